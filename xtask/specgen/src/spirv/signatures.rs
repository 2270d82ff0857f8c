//! Reads `signatures/*.spec` and `decorations.spec`, and finds what their rows are about.

use std::fmt::Write;

use anyhow::Result;

use super::checks::{Checks, Target};
use super::grammar::{Entry, Operand};
use super::paths::{Slot, snake_case};
use crate::catalog::Catalog;
use crate::rows::{Folder, Row};

/// An instruction's rows are checked in the order of these files.
const FILES: [&str; 12] = [
    "declarations",
    "variables",
    "arithmetic",
    "memory",
    "semantics",
    "images",
    "image-operands",
    "parallel",
    "extended",
    "capabilities",
    "annotations",
    "modes",
];

/// Takes the words of a row from `first` on, and gives those before and after its `:`.
pub fn halves(row: &Row, first: usize) -> (Vec<&str>, Vec<&str>) {
    let words = row.rest(first);
    let mut halves = words.splitn(2, |&word| word == ":").map(<[_]>::to_vec);
    (halves.next().unwrap_or_default(), halves.next().unwrap_or_default())
}

pub fn instructions(spec: &Folder, catalog: &Catalog, checks: &mut Checks) -> Result<()> {
    let grammar = checks.grammar;
    for family in spec.read_all(&FILES.map(|file| format!("signatures/{file}")))? {
        family.one_of(family.head(), &["rule"])?;
        let rule = catalog.rule(&family, family.word(1)?)?;
        let mut sets = Vec::new();
        for name in family.list("set") {
            let set = grammar.sets.iter().find(|set| set.name == name);
            let set = set.ok_or_else(|| family.error(format!("`{name}` is no extended set")))?;
            sets.push((snake_case(name), &set.instructions[..]));
        }
        let is_core = sets.is_empty();
        sets.extend(is_core.then(|| ("core".to_owned(), &grammar.instructions[..])));

        // Sets that share rows also share names, but each has a few instructions of its own.
        let all = Vec::from_iter(sets.iter().flat_map(|(_, entries)| entries.iter().cloned()));
        for row in &family.children {
            row.one_of(row.head(), &["op"])?;
            let (patterns, names) = halves(row, 1);
            let chosen = Vec::from_iter(grammar.select(&all, row, &patterns)?.map(|entry| &entry.name));
            let mut targets = Vec::new();
            for (table, entries) in &sets {
                targets.extend(entries.iter().filter(|entry| chosen.contains(&&entry.name)).map(|entry| Target {
                    table: table.clone(),
                    number: entry.number,
                    slots: slots(entry, &names),
                    has_result: !is_core || entry.operands.iter().any(|operand| operand.kind == "IdResultType"),
                    set: if is_core { &[] } else { entries },
                }));
            }
            checks.add(rule, row, &row.children, &targets)?;
        }
    }
    Ok(())
}

/// `names` are given by position. A last one that ends in `...` names all further operands too.
fn slots(entry: &Entry, names: &[&str]) -> Vec<Slot> {
    let operands = entry.operands.iter().filter(|operand| !operand.kind.starts_with("IdResult"));
    let slot = |(position, operand): (usize, &Operand)| {
        let given = names.get(position).or(names.last().filter(|last| last.ends_with("...")));
        let given = given.map(|name| name.trim_end_matches('.').to_owned());
        let own = snake_case(if operand.name.is_empty() { &operand.kind } else { &operand.name });
        Slot { names: given.into_iter().chain([own]).collect(), position, operand: operand.clone() }
    };
    operands.enumerate().map(slot).collect()
}

/// A decoration or a built-in. Its rows are about one id, which they call `name`.
pub fn enumerant(entry: &Entry, name: &str) -> Target<'static> {
    let operand = Operand { kind: "IdRef".into(), quantifier: "One", name: name.into() };
    let slots = vec![Slot { names: vec![name.into()], position: 0, operand }];
    Target { table: "of".into(), number: entry.number, slots, has_result: false, set: &[] }
}

/// The rows of `interfaces.spec` are about one variable that an entry point lists.
pub fn interfaces(spec: &Folder, catalog: &Catalog, checks: &mut Checks) -> Result<()> {
    for row in spec.read("interfaces")? {
        row.one_of(row.head(), &["rule"])?;
        let slot = |((name, kind), position): ((&str, &str), usize)| {
            let operand = Operand { kind: kind.into(), quantifier: "One", name: name.into() };
            Slot { names: vec![name.into()], position, operand }
        };
        let operands = [("variable", "IdRef"), ("model", "ExecutionModel"), ("entry_point", "IdRef")];
        let (rule, slots) = (catalog.rule(&row, row.word(1)?)?, operands.into_iter().zip(0..).map(slot).collect());
        // The other rows are only for what the list may hold.
        let table = if rule.id == "interface/list" { "list" } else { "variable" }.to_owned();
        checks.add(rule, &row, &row.children, &[Target { table, number: 0, slots, has_result: false, set: &[] }])?;
    }
    Ok(())
}

pub fn decorations(spec: &Folder, catalog: &Catalog, checks: &mut Checks, code: &mut String) -> Result<()> {
    let grammar = checks.grammar;
    let select = |row, first| grammar.select(grammar.enumerants("Decoration"), row, &Row::rest(row, first));
    writeln!(code, "\n/// The decoration that a target with this one cannot have.\n#[inline]")?;
    writeln!(code, "pub fn conflict_of(decoration: Decoration) -> Option<Decoration> {{\n    match decoration {{")?;
    let sections = spec.read("decorations")?;
    for section in &sections {
        let is_rule = section.one_of(section.head(), &["rule", "conflicts"])? == "rule";
        for row in &section.children {
            if is_rule {
                row.one_of(row.head(), &["decoration"])?;
                let targets = Vec::from_iter(select(row, 1)?.map(|entry| enumerant(entry, "target")));
                checks.add(catalog.rule(section, section.word(1)?)?, row, &row.children, &targets)?;
            } else if let [first, second] = select(row, 0)?.as_slice() {
                writeln!(code, "        Decoration::{} => Some(Decoration::{}),", first.name, second.name)?;
            } else {
                return Err(row.error("expected two decorations"));
            }
        }
    }
    Ok(writeln!(code, "        _ => None,\n    }}\n}}")?)
}
