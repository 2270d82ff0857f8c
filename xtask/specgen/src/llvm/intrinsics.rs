//! The name of each intrinsic, and the attributes that LLVM gives its declaration.
//!
//! ```text
//! set NUMBER ATTRIBUTE[=VALUE[:UPPER]]...
//! NAME [overloaded] [function=SET] [result=SET] [POSITION=SET]...
//! ```

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Context, Result};

use super::{constant, rows_of};
use crate::rows::Row;

/// The text between two markers.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Result<&'a str> {
    let rest = text.split_once(start).with_context(|| format!("the intrinsic tables lack `{start}`"))?.1;
    Ok(rest.split(end).next().unwrap_or(rest))
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|letter: char| !letter.is_ascii_digit() && letter != '-').filter_map(|word| word.parse().ok()).collect()
}

/// The words of each attribute set that a generated function returns.
fn sets(function: &str, spellings: &HashMap<String, String>) -> Result<Vec<String>> {
    let word = |line: &str| {
        Ok(if line.contains("getWithCaptureInfo") {
            " captures=0".to_owned()
        } else if line.contains("getWithMemoryEffects") {
            format!(" memory={:#x}", numbers(line)[0] | 1 << 56)
        } else {
            let name = between(line, "C, Attribute::", ")")?.split(',').next().unwrap_or("");
            let values: Vec<_> = numbers(line).iter().map(i64::to_string).collect();
            format!(
                " {}{}{}",
                spellings.get(name).with_context(|| format!("unknown attribute {name}"))?,
                if values.is_empty() { "" } else { "=" },
                values.join(":")
            )
        })
    };
    function
        .split("\n  case ")
        .skip(1)
        .map(|case| case.lines().filter(|line| line.contains("Attribute::get")).map(word).collect())
        .collect()
}

/// `tables` is `IR/IntrinsicImpl.inc`, and `spellings` has each attribute by its name in LLVM's source.
pub fn import(tables: &str, spellings: &HashMap<String, String>) -> Result<String> {
    let on_arguments = sets(between(tables, "getIntrinsicArgAttributeSet(LLVM", "\n}")?, spellings)?;
    let on_functions = sets(between(tables, "getIntrinsicFnAttributeSet(LLVM", "\n}")?, spellings)?;
    let mut text = String::new();
    on_arguments
        .iter()
        .chain(&on_functions)
        .enumerate()
        .try_for_each(|(number, words)| writeln!(text, "set {number}{words}"))?;
    let lines = |name| {
        Ok::<_, anyhow::Error>(between(tables, name, "\n};")?.split('{').skip(2).map(numbers).collect::<Vec<_>>())
    };
    let (pairs, lists) = (lines("ArgAttrIdTable[] =")?, lines("ArgAttributesInfoTable[] =")?);
    let overloaded: Vec<_> = between(tables, "OTable[] = {", "}")?.split(',').collect();
    for (line, id) in between(tables, "IntrinsicsToAttributesMap[] = {\n", "\n}")?.lines().zip(1..) {
        let (packed, name) = line.split_once("// ").context("an intrinsic has no name")?;
        let [function, _, list] = numbers(packed)[..] else { anyhow::bail!("cannot read `{line}`") };
        write!(
            text,
            "{name}{}",
            if overloaded[id / 8].contains(&format!("<<{})", id % 8)) { " overloaded" } else { "" }
        )?;
        if (function as usize) < on_functions.len() {
            write!(text, " function={}", on_arguments.len() + function as usize)?;
        }
        for pair in pairs.iter().skip(lists[list as usize][0] as usize).take(lists[list as usize][1] as usize) {
            write!(
                text,
                " {}={}",
                if pair[0] == 0 { "result".to_owned() } else { (pair[0] - 1).to_string() },
                pair[1]
            )?;
        }
        text.push('\n');
    }
    Ok(text)
}

/// The large tables hold no pointer, so that they need no work at start-up.
pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from(
        "use super::{AttributeKind, IntrinsicAttribute};\n\npub static SETS: &[&[IntrinsicAttribute]] = &[\n",
    );
    for row in rows_of(rows, "set") {
        let attribute = |word: &String| {
            let (name, values) = word.split_once('=').unwrap_or((word, ""));
            format!(
                "IntrinsicAttribute {{ kind: AttributeKind::{}, values: &[{}] }}",
                constant(name),
                values.replace(':', ", ")
            )
        };
        writeln!(code, "    &[{}],", row.words[2..].iter().map(attribute).collect::<Vec<_>>().join(", "))?;
    }
    let mut intrinsics: Vec<_> = rows.iter().filter(|row| row.head() != "set").collect();
    intrinsics.sort_by_key(|row| row.head());
    let (mut names, mut entries, mut lists, mut end) = (String::new(), Vec::new(), Vec::new(), 0);
    for row in intrinsics {
        let target = |name: &str| match name {
            "function" => Ok(255),
            "result" => Ok(0),
            _ => name.parse::<u8>().map(|position| position + 1),
        };
        let list = row
            .words
            .iter()
            .filter_map(|word| word.split_once('='))
            .map(|(name, set)| Ok(format!("({}, {set})", target(name)?)));
        let list = list.collect::<Result<Vec<_>>>()?.join(", ");
        let place = lists.iter().position(|known| *known == list).unwrap_or_else(|| {
            lists.push(list);
            lists.len() - 1
        });
        let name =
            row.head().strip_prefix("llvm.").ok_or_else(|| row.error("an intrinsic's name starts with `llvm.`"))?;
        end += name.len();
        writeln!(names, "{name}\\")?;
        entries.push(format!("({end}, {place}, {}),", row.has("overloaded")));
    }
    writeln!(
        code,
        "];\n\n/// Pairs of a target and a set.\npub static LISTS: &[&[(u8, u16)]] = &[\n    &[{}],\n];",
        lists.join("],\n    &[")
    )?;
    writeln!(
        code,
        "\n/// The end of each name, its list, and whether it is overloaded.\npub static ENTRIES: &[(u32, u16, bool)] = &["
    )?;
    entries.chunks(6).try_for_each(|line| writeln!(code, "    {}", line.join(" ")))?;
    writeln!(code, "];\n\n/// The names after `llvm.`, in order.\npub static NAMES: &str = \"\\\n{names}\";")?;
    Ok(code)
}
