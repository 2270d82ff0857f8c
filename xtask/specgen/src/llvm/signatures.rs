//! The signature of each intrinsic.
//!
//! ```text
//! signature PATTERN...    The result, then the parameters, in the words of `irkit_spec::llvm::check::Pattern`.
//!   NAME                  Each intrinsic that has it.
//! ```

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, bail};

use super::variant;
use crate::rows::Row;

fn table<'a>(tables: &'a str, name: &str) -> Result<&'a str> {
    let rest = tables.split_once(&format!("{name}[] = {{\n")).with_context(|| format!("the tables lack {name}"))?.1;
    Ok(rest.split("\n}").next().unwrap_or(rest))
}

/// `tables` is `IR/IntrinsicImpl.inc`, and `definitions` is `IR/Intrinsics.td`, which numbers its type codes.
pub fn import(tables: &str, definitions: &str) -> Result<String> {
    let code = |line: &str| {
        let (name, class) = line.strip_prefix("def IIT_")?.split_once(':')?;
        let number = class.split('>').next()?.rsplit(['<', ',']).next()?.trim().parse::<u8>().ok()?;
        Some((number, name.trim().to_owned()))
    };
    let codes: BTreeMap<_, _> = definitions.lines().filter_map(code).collect();
    let rows = table(tables, "IIT_LongEncodingTable")?.lines().filter_map(|line| line.rsplit("*/").next());
    let long: Vec<u8> = rows.flat_map(|row| row.split(',')).filter_map(|word| word.trim().parse().ok()).collect();
    let names = table(tables, "IntrinsicsToAttributesMap")?.lines().filter_map(|line| Some(line.split_once("// ")?.1));

    let mut signatures = BTreeMap::<_, String>::new();
    for (name, entry) in names.zip(table(tables, "IIT_Table")?.split(',').map(str::trim)) {
        let short;
        let mut bytes = match entry.split_once("| ") {
            Some((_, start)) => &long[start.parse()?..],
            None => {
                let nibbles = u16::from_str_radix(entry.trim_start_matches("0x"), 16)?;
                short = [0, 4, 8, 12].map(|shift| (nibbles >> shift & 15) as u8);
                &short[..]
            }
        };
        let mut words = decode(&mut bytes, &codes)?;
        while bytes.first().is_some_and(|&byte| byte != 0) {
            words = format!("{words} {}", decode(&mut bytes, &codes)?);
        }
        writeln!(signatures.entry(words).or_default(), "  {name}")?;
    }
    Ok(signatures.into_iter().map(|(words, names)| format!("signature {words}\n{names}")).collect())
}

/// The words for one type.
fn decode(bytes: &mut &[u8], codes: &BTreeMap<u8, String>) -> Result<String> {
    let mut next = || bytes.split_off_first().copied().unwrap_or(0);
    let code = codes.get(&next()).context("an intrinsic has an unknown type code")?.as_str();
    let is_sized = |letter| code.strip_prefix(letter).is_some_and(|size| size.parse::<u16>().is_ok());
    let (word, parts) = match code {
        "ARG" => {
            let info = next();
            let kinds = ["any", "any-int", "any-float", "any-vector", "any-ptr"];
            (format!("{}:{}", kinds.get(usize::from(info & 7)).unwrap_or(&"same"), info >> 3), 0)
        }
        "EXTEND_ARG" => (format!("wider:{}", next() >> 3), 0),
        "TRUNC_ARG" => (format!("narrower:{}", next() >> 3), 0),
        "VEC_ELEMENT" => (format!("element:{}", next() >> 3), 0),
        "VEC_OF_BITCASTS_TO_INT" => (format!("integers:{}", next() >> 3), 0),
        "SUBDIVIDE2_ARG" => (format!("split:{}:2", next() >> 3), 0),
        "SUBDIVIDE4_ARG" => (format!("split:{}:4", next() >> 3), 0),
        "SAME_VEC_WIDTH_ARG" => (format!("shaped:{}", next() >> 3), 1),
        "ONE_NTH_ELTS_VEC_ARG" => (format!("part:{}:{}", next(), next()), 0),
        "VEC_OF_ANYPTRS_TO_ELT" => (format!("pointers:{}:{}", next(), next()), 0),
        "ANYPTR" => (format!("ptr:{}", next()), 0),
        "STRUCT" => {
            let count = next() + 2;
            (format!("struct:{count}"), count)
        }
        "SCALABLE_VEC" => return Ok(decode(bytes, codes)?.replacen("vector", "scalable", 1)),
        _ if is_sized('I') => (format!("int:{}", &code[1..]), 0),
        _ if is_sized('V') => (format!("vector:{}", &code[1..]), 1),
        _ => (plain(code)?.to_owned(), 0),
    };
    (0..parts).try_fold(word, |words, _| Ok(format!("{words} {}", decode(bytes, codes)?)))
}

fn plain(code: &str) -> Result<&'static str> {
    Ok(match code {
        "Done" => "void",
        "VARARG" => "variadic",
        "MMX" => "mmx",
        "AMX" => "amx",
        "TOKEN" => "token",
        "METADATA" => "metadata",
        "F16" => "half",
        "BF16" => "bfloat",
        "F32" => "float",
        "F64" => "double",
        "F128" => "fp128",
        "PPCF128" => "ppc-fp128",
        "AARCH64_SVCOUNT" => "svcount",
        "PTR" => "ptr:0",
        "EXTERNREF" => "ptr:10",
        "FUNCREF" => "ptr:20",
        "EMPTYSTRUCT" => "struct:0",
        _ => bail!("the type code {code} is new"),
    })
}

/// Neither table holds a pointer, so they need no work at start-up.
pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::check::Pattern::{self, *};\n\npub static PATTERNS: &[Pattern] = &[\n");
    let (mut starts, mut start) = (BTreeMap::new(), 0);
    for row in rows {
        let pattern = |word: &String| match word.split_once(':') {
            Some((name, numbers)) => format!("{}({}), ", variant(name), numbers.replace(':', ", ")),
            None => variant(word) + ", ",
        };
        writeln!(code, "    {}End,", row.words[1..].iter().map(pattern).collect::<String>())?;
        starts.extend(row.children.iter().map(|child| (child.head(), format!("{start},"))));
        start += row.words.len();
    }
    writeln!(code, "];\n\n/// Where the patterns of each intrinsic start.\npub static STARTS: &[u16] = &[")?;
    Vec::from_iter(starts.into_values()).chunks(18).try_for_each(|line| writeln!(code, "    {}", line.join(" ")))?;
    Ok(code + "];\n")
}
