//! The names of DWARF, of debug-info flags and of metadata kinds, from LLVM's headers.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;

use super::tables::read;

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

pub fn import(source: &Path) -> Result<String> {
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
        writeln!(text, "\nenum {name} u32 bits \"Bits of a debug-info node's flags.\" prefix={prefix}")?;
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
