//! Compiles `signatures/*.spec` and `decorations.spec`.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::Result;

use super::grammar::{Entry, Operand};
use super::terms::{Terms, subject};
use crate::catalog::constant;
use crate::rows::{self, Row};

/// The code of each constraint, by opcode.
type Constraints = BTreeMap<u32, Vec<String>>;

/// The words before and after a row's `:`.
pub fn halves(row: &Row) -> Result<(&[String], &[String])> {
    let colon = row.words.iter().position(|word| word == ":").ok_or_else(|| row.error("expected a `:`"))?;
    Ok((&row.words[..colon], &row.words[colon + 1..]))
}

pub fn generate(terms: &mut Terms, spec: &Path) -> Result<String> {
    let grammar = terms.grammar;
    let (mut core, mut extended) = (Constraints::new(), BTreeMap::<&str, Constraints>::new());
    for file in ["declarations", "arithmetic", "memory", "parallel", "extended"] {
        for family in rows::read(&spec.join(format!("signatures/{file}.spec")))? {
            let rule = constant(&format!("instructions/{}", family.head()));
            let sets: Vec<_> =
                grammar.sets.iter().filter(|set| family.list("set").any(|name| name == set.name)).collect();
            for row in &family.children {
                if sets.is_empty() {
                    let entries = grammar.select(&grammar.instructions, row, halves(row)?.0)?;
                    entries.into_iter().try_for_each(|entry| {
                        add(terms, &rule, row, entry, &[], core.entry(entry.number).or_default())
                    })?;
                    continue;
                }
                // Sets that share rows also share numbers, but each has a few instructions of its own.
                let all: Vec<_> = sets.iter().flat_map(|set| set.instructions.iter().cloned()).collect();
                let names: Vec<_> = grammar.select(&all, row, halves(row)?.0)?.map(|entry| &entry.name).collect();
                for set in &sets {
                    for entry in set.instructions.iter().filter(|entry| names.contains(&&entry.name)) {
                        let constraints = extended.entry(&set.name).or_default().entry(entry.number).or_default();
                        add(terms, &rule, row, entry, &set.instructions, constraints)?;
                    }
                }
            }
        }
    }

    let mut code = String::from("\n/// What an opcode demands of its result and operands.\n#[inline]\n");
    writeln!(code, "pub fn of_op(op: Op) -> &'static [Constraint] {{\n    match op.0 {{")?;
    arms(terms, &mut code, "", &core)?;
    writeln!(
        code,
        "        _ => &[],\n    }}\n}}\n\n/// What an extended instruction demands of its result and operands."
    )?;
    writeln!(code, "pub fn of_ext_op(set: ExtSet, op: ExtOp) -> &'static [Constraint] {{\n    match (set, op.0) {{")?;
    for (set, constraints) in &extended {
        arms(terms, &mut code, set, constraints)?;
    }
    writeln!(code, "        _ => &[],\n    }}\n}}")?;
    Ok(code + &decorations(terms, spec)?)
}

fn arms(terms: &mut Terms, code: &mut String, set: &str, all: &Constraints) -> Result<()> {
    for (number, constraints) in all.iter().filter(|(_, constraints)| !constraints.is_empty()) {
        let name = terms.intern("&[Constraint]", format!("&[{}]", constraints.join(", ")));
        let pattern = if set.is_empty() { number.to_string() } else { format!("(ExtSet::{set}, {number})") };
        writeln!(code, "        {pattern} => {name},")?;
    }
    Ok(())
}

/// Adds what one row demands of one instruction.
fn add(
    terms: &mut Terms,
    rule: &str,
    row: &Row,
    entry: &Entry,
    set: &[Entry],
    constraints: &mut Vec<String>,
) -> Result<()> {
    let words = halves(row)?.1;
    let (positional, result) = words.split_at(words.iter().position(|word| word == "->").unwrap_or(words.len()));
    let operands: Vec<_> = entry.operands.iter().filter(|operand| !operand.kind.starts_with("IdResult")).collect();
    let mut demands: Vec<(&str, Option<(usize, &Operand)>)> = Vec::new();
    if !set.is_empty() || entry.operands.first().is_some_and(|first| first.kind == "IdResultType") {
        demands.extend(result.get(1).map(|term| (term.as_str(), None)));
    }
    for (index, &operand) in operands.iter().enumerate() {
        let term = positional.get(index).or(positional.last().filter(|last| last.ends_with("...")));
        demands.extend(term.map(|term| (term.strip_suffix("...").unwrap_or(term), Some((index, operand)))));
        for named in &row.children {
            if let (names, [term]) = halves(named)?
                && names.contains(&operand.name)
            {
                demands.push((term, Some((index, operand))));
            }
        }
    }
    for (term, operand) in demands {
        if operand.is_none_or(|(_, operand)| operand.kind.starts_with("Id")) {
            let subject = subject(&operand.map_or("r".to_owned(), |(index, _)| index.to_string()));
            let repeats = operand.is_some_and(|(_, operand)| operand.quantifier == "Any");
            constraints.extend(terms.compile(row, term, set)?.into_iter().map(|clause| {
                format!(
                    "Constraint {{ subject: {subject}, repeats: {repeats}, clause: {clause}, rule: &rules::{rule} }}"
                )
            }));
        }
    }
    Ok(())
}

fn decorations(terms: &mut Terms, spec: &Path) -> Result<String> {
    let (grammar, mut targets, mut conflicts) = (terms.grammar, BTreeMap::<_, Vec<_>>::new(), String::new());
    for section in rows::read(&spec.join("decorations.spec"))? {
        for row in &section.children {
            if section.head() == "conflict" {
                writeln!(conflicts, "    (Decoration::{}, Decoration::{}),", row.head(), row.word(1)?)?;
                continue;
            }
            let (names, term) = halves(row)?;
            for entry in grammar.select(grammar.enumerants("Decoration"), row, names)? {
                targets.entry(&entry.name).or_default().extend(terms.compile(row, &term.concat(), &[])?);
            }
        }
    }
    let mut code = String::from("\n/// What a decoration demands of its target, unless that is a member.\n");
    writeln!(
        code,
        "pub fn of_decoration(decoration: Decoration) -> &'static [&'static Clause] {{\n    match decoration {{"
    )?;
    for (name, clauses) in targets {
        writeln!(
            code,
            "        Decoration::{name} => {},",
            terms.intern("&[&Clause]", format!("&[{}]", clauses.join(", ")))
        )?;
    }
    writeln!(code, "        _ => &[],\n    }}\n}}\n\n/// Pairs of decorations that exclude each other.")?;
    writeln!(code, "pub static CONFLICTS: &[(Decoration, Decoration)] = &[\n{conflicts}];")?;
    Ok(code)
}
