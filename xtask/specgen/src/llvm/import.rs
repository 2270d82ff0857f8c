//! Facts from LLVM's headers.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};

pub const NOTICE: &str = "# Imported from LLVM's headers by `cargo xtask import`. Do not edit.\n";

pub fn read(source: &Path, name: &str) -> Result<String> {
    let path = source.join(name);
    std::fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// A header without its comments.
fn header(source: &Path, name: &str) -> Result<String> {
    Ok(read(source, name)?.lines().flat_map(|line| [line.split("//").next().unwrap_or(""), "\n"]).collect())
}

/// The name and value of each line `PREFIXname = value,`.
fn enumerators<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.lines().filter_map(move |line| line.trim().trim_end_matches(',').strip_prefix(prefix)?.split_once(" = "))
}

/// The arguments of each use of a macro at the start of a line.
fn uses<'a>(text: &'a str, name: &str) -> Vec<Vec<&'a str>> {
    let opening = format!("\n{name}(");
    let arguments = |rest: &'a str| rest.split(',').take(3).map(|word| word.trim().split('\n').next().unwrap_or(""));
    text.split(&opening)
        .skip(1)
        .map(|rest| arguments(rest).map(|word| word.trim_end_matches([')', ' '])).collect())
        .collect()
}

/// The attributes, in the order in which LLVM prints them: by shape, then by their name in its source.
/// With them comes the spelling of each of those names.
pub fn attributes(source: &Path) -> Result<(String, HashMap<String, String>)> {
    const SHAPES: [(&str, &str); 5] = [
        ("EnumAttr", "Flag"),
        ("TypeAttr", "Type"),
        ("IntAttr", "Integer"),
        ("ConstantRangeAttr", "Range"),
        ("ConstantRangeListAttr", "Ranges"),
    ];
    let codes = header(source, "Bitcode/LLVMBitCodes.h")?;
    let mut codes: HashMap<_, _> =
        enumerators(&codes, "ATTR_KIND_").map(|(name, code)| (name.replace('_', ""), code)).collect();
    codes
        .extend(codes.get("COROONLYDESTROYWHENCOMPLETE").map(|&code| ("CORODESTROYONLYWHENCOMPLETE".to_owned(), code)));
    let (mut rows, mut booleans, mut spellings) = (Vec::new(), String::new(), HashMap::new());
    for definition in header(source, "IR/Attributes.td")?.split("\ndef ").skip(1) {
        let definition = definition.split(';').next().unwrap_or("");
        let Some((name, (class, arguments))) =
            definition.split_once(':').and_then(|(name, rest)| Some((name, rest.split_once('<')?)))
        else {
            continue;
        };
        let (name, class, spelling) = (name.trim(), class.trim(), arguments.split('"').nth(1).unwrap_or(""));
        if class == "StrBoolAttr" {
            writeln!(booleans, "boolean {spelling}")?;
        } else if let Some(shape) = SHAPES.iter().position(|(known, _)| *known == class) {
            let code = codes.get(&name.to_uppercase()).with_context(|| format!("attribute {name} has no code"))?;
            spellings.insert(name.to_owned(), spelling.to_owned());
            let places = [("FnAttr", "function"), ("ParamAttr", "parameter"), ("RetAttr", "result")];
            let on: Vec<_> = places.iter().filter(|(word, _)| arguments.contains(word)).map(|place| place.1).collect();
            rows.push((
                shape,
                name.to_owned(),
                format!("attribute {spelling} {code} {} on={}\n", SHAPES[shape].1, on.join(",")),
            ));
        }
    }
    rows.sort();
    Ok((rows.into_iter().map(|row| row.2).collect::<String>() + &booleans, spellings))
}

pub fn enums(source: &Path) -> Result<String> {
    let mut text = String::new();
    let dwarf = header(source, "BinaryFormat/Dwarf.def")?;
    for (name, group, doc) in [
        ("DwarfTag", "TAG", "The tag of a debug-info node."),
        ("DwarfEncoding", "ATE", "The encoding of a basic type."),
        ("DwarfLanguage", "LANG", "A source language."),
        ("DwarfLanguageName", "LNAME", "A source language, without its version."),
        ("DwarfConvention", "CC", "The calling convention of a subroutine type."),
        ("DwarfEnumKind", "APPLE_ENUM_KIND", "Whether an enumeration is open."),
        ("DwarfOperation", "OP", "An operation of a debug-info expression."),
    ] {
        writeln!(text, "\nenum {name} u32 {doc:?} prefix=DW_{group}_")?;
        for arguments in uses(&dwarf, &format!("HANDLE_DW_{group}")) {
            writeln!(text, "  {} {}", arguments[1], arguments[0])?;
        }
    }
    for (name, value) in enumerators(&header(source, "BinaryFormat/Dwarf.h")?, "DW_OP_LLVM_") {
        writeln!(text, "  LLVM_{name} {value}")?;
    }
    let flags = header(source, "IR/DebugInfoFlags.def")?;
    for (name, group, prefix) in [("DebugFlag", "DI", "DIFlag"), ("SubprogramFlag", "DISP", "DISPFlag")] {
        writeln!(text, "\nenum {name} u32 \"Bits of a debug-info node's flags.\" prefix={prefix}")?;
        for arguments in
            uses(&flags, &format!("HANDLE_{group}_FLAG")).iter().filter(|arguments| arguments[1] != "Largest")
        {
            writeln!(text, "  {} {:#x}", arguments[1], evaluate(arguments[0])?)?;
        }
    }
    writeln!(text, "\nenum FixedKind u32 \"A kind of metadata attachment that LLVM knows.\"")?;
    for arguments in uses(&header(source, "IR/FixedMetadataKinds.def")?, "LLVM_FIXED_MD_KIND") {
        writeln!(text, "  {} {}", arguments[1].trim_matches('"'), arguments[2])?;
    }
    Ok(text)
}

/// The value of text such as `(1u << 2) | (1 << 5)`.
fn evaluate(expression: &str) -> Result<u32> {
    expression.replace(['(', ')', 'u', ' '], "").split('|').try_fold(0, |sum, term| {
        let (value, shift) = term.split_once("<<").unwrap_or((term, "0"));
        Ok(sum | value.parse::<u32>()? << shift.parse::<u32>()?)
    })
}
