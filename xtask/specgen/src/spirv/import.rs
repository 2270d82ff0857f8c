//! Turns Khronos' JSON grammars and generator registry into rows.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::File;

const NOTICE: &str = "# Facts from the Khronos Group's SPIRV-Headers, written by `cargo xtask import`. Do not edit.\n";
const OPERANDS: &str =
    "# An indented row lists operands as KIND, KIND? (optional) or KIND* (any number), then :NAME.\n";

pub fn import(source: &Path) -> Result<Vec<File>> {
    let core = read_json(&source.join("spirv.core.grammar.json"))?;
    let (mut instructions, mut kinds) = (format!("{NOTICE}{OPERANDS}\n"), format!("{NOTICE}{OPERANDS}"));
    for instruction in items(&core, "instructions") {
        write_entry(&mut instructions, "", text(instruction, "opname").trim_start_matches("Op"), instruction)?;
    }
    for kind in items(&core, "operand_kinds") {
        write_kind(&mut kinds, "", kind)?;
    }
    Ok(vec![
        ("instructions.spec", instructions),
        ("kinds.spec", kinds),
        ("extended.spec", extended_sets(source)?),
        ("generators.spec", generators(source)?),
    ])
}

fn extended_sets(source: &Path) -> Result<String> {
    let mut paths = fs::read_dir(source)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut out = format!("{NOTICE}{OPERANDS}");
    for path in paths {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(name) = file.strip_prefix("extinst.").and_then(|name| name.strip_suffix(".grammar.json")) else {
            continue;
        };
        let set = read_json(&path)?;
        writeln!(out, "\nset {name} version={} revision={}", set["version"].as_u64().unwrap_or(0), set["revision"])?;
        for instruction in items(&set, "instructions") {
            write_entry(&mut out, "  ", text(instruction, "opname"), instruction)?;
        }
        for kind in items(&set, "operand_kinds") {
            write_kind(&mut out, "  ", kind)?;
        }
    }
    Ok(out)
}

fn generators(source: &Path) -> Result<String> {
    let xml = fs::read_to_string(source.join("spir-v.xml")).context("cannot read spir-v.xml")?;
    let mut out = format!("{NOTICE}\n");
    for id in roxmltree::Document::parse(&xml)?.descendants().filter(|node| node.has_tag_name("id")) {
        let name: Vec<_> = ["vendor", "tool"].into_iter().filter_map(|key| id.attribute(key)).collect();
        writeln!(out, "{} {:?}", id.attribute("value").context("a generator has no value")?, name.join(" "))?;
    }
    Ok(out)
}

fn write_kind(out: &mut String, indent: &str, kind: &Value) -> Result<()> {
    writeln!(out, "\n{indent}kind {} {}", text(kind, "kind"), text(kind, "category"))?;
    items(kind, "enumerants")
        .try_for_each(|enumerant| write_entry(out, &format!("{indent}  "), text(enumerant, "enumerant"), enumerant))
}

/// Instructions and enumerants have the same shape: a number, what enables them, and operands.
fn write_entry(out: &mut String, indent: &str, name: &str, entry: &Value) -> Result<()> {
    let number = entry.get("opcode").unwrap_or(&entry["value"]);
    write!(out, "{indent}{name} {}", number.as_str().map_or_else(|| number.to_string(), str::to_owned))?;
    for (key, json) in [("class", "class"), ("since", "version"), ("until", "lastVersion")] {
        if let Some(value) = entry[json].as_str() {
            write!(out, " {key}={}", if value == "None" { "never" } else { value.trim_start_matches('@') })?;
        }
    }
    for key in ["capabilities", "extensions", "aliases"] {
        let prefix = if entry.get("opname").is_some() && key == "aliases" { "Op" } else { "" };
        let values: Vec<_> = items(entry, key).filter_map(|value| value.as_str()?.strip_prefix(prefix)).collect();
        if !values.is_empty() {
            write!(out, " {key}={}", values.join(","))?;
        }
    }
    let operands: Vec<_> = items(entry, "operands").chain(items(entry, "parameters")).map(operand).collect();
    if !operands.is_empty() {
        write!(out, "\n{indent}  {}", operands.join(" "))?;
    }
    Ok(writeln!(out)?)
}

fn operand(operand: &Value) -> String {
    let shape = format!("{}{}", text(operand, "kind"), text(operand, "quantifier"));
    // A list is named as "Member 0 type, member 1 type, ...": keep the first item, without its number.
    let name = text(operand, "name");
    let first = name.split(',').next().unwrap_or(name);
    let words = first.split_whitespace().filter(|word| first == name || word.parse::<u32>().is_err());
    match words.collect::<Vec<_>>().join(" ").replace(['\'', '~'], "") {
        name if name.is_empty() => shape,
        name if name.contains(' ') => format!("{shape}:{name:?}"),
        name => format!("{shape}:{name}"),
    }
}

fn read_json(path: &Path) -> Result<Value> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    serde_json::from_slice(&bytes).with_context(|| format!("{} is not JSON", path.display()))
}

fn items<'a>(value: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    value[key].as_array().into_iter().flatten()
}

fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap_or_default()
}
