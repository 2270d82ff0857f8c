//! Compiles rows to the Rust functions that the verifier's passes call. They need no set-up, and no interpreter.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::Result;

use super::demands::{self, Demand};
use super::grammar::{Entry, Grammar};
use super::paths::{Slot, Start};
use super::subjects::instances;
use super::vocabulary::{Atom, Scope, Terms, code, tests};
use super::wording::{Mood, say};
use crate::File;
use crate::catalog::{Catalog, Rule};
use crate::rows::Row;
use crate::rows::condition::Condition;

/// The passes that have rows, and the file that gets their code.
const FILES: [(&str, &str); 6] = [
    ("BuiltIns", "crates/verifier/src/spirv/passes/built_ins/generated/rows.rs"),
    ("Capabilities", "crates/verifier/src/spirv/passes/capabilities/generated/rows.rs"),
    ("Decorations", "crates/verifier/src/spirv/passes/decorations/generated/rows.rs"),
    ("EntryPoints", "crates/verifier/src/spirv/passes/entry_points/generated/rows.rs"),
    ("Interfaces", "crates/verifier/src/spirv/passes/interfaces/generated/rows.rs"),
    ("Instructions", "crates/verifier/src/spirv/passes/instructions/generated/rows.rs"),
];

const HEADER: &str = "#![allow(unused, clippy::all)]

use irkit_model::spirv::Id;
use irkit_spec::spirv::traits::{Content, Traits};
use irkit_spec::spirv::{Capability, Decoration, ExecutionMode, Extension, Kind, Version};

use crate::spirv::check::rows::{Aspect, At, Demand, Rows, Shown, Span, Table};
use crate::spirv::check::{Check, Site};
use crate::spirv::facts::{Facts, Role};
";

/// An instruction, a decoration or a built-in that rows are about.
pub struct Target<'a> {
    /// The function that gives its rows by its number.
    pub table: String,
    pub number: u32,
    pub slots: Vec<Slot>,
    pub has_result: bool,
    /// The instructions of its extended set.
    pub set: &'a [Entry],
}

/// The code for one target.
#[derive(Default, PartialEq)]
struct Body {
    /// That of each group of rows, and of each function that goes on once the rows hold.
    blocks: Vec<(Stage, String)>,
}

/// The order within a [`Body`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Rows,
    Calls,
    /// A breach ends the check, so those that can leave the module valid come last.
    MinorRows,
    MinorCalls,
}

/// The code of one group of rows for one target.
#[derive(Default)]
struct Block {
    rows: String,
    calls: Vec<String>,
}

/// A block with this many demands becomes a function of its own, if this many different targets have it.
const SHARED: (usize, usize) = (2, 3);

/// The code for one pass.
#[derive(Default)]
struct Output {
    tables: BTreeMap<String, BTreeMap<u32, Body>>,
    demands: Vec<Demand>,
}

pub struct Checks<'a> {
    pub grammar: &'a Grammar,
    terms: &'a Terms,
    catalog: &'a Catalog,
    passes: BTreeMap<&'static str, Output>,
}

/// Compiles some rows for one target after another.
struct Compiler<'a> {
    /// The index of their rule in the catalog.
    rule: usize,
    output: &'a mut Output,
    /// The rows that have applied to some target, by their line, and each subject that has.
    used: BTreeSet<(u32, String)>,
}

/// A row, taken apart.
struct Parsed {
    subjects: Vec<String>,
    /// A row that refuses everything has none.
    condition: Option<Condition>,
}

fn parse(row: &Row) -> Result<Parsed> {
    let condition = |first| row.condition(first).map(Some);
    let (subjects, condition) = match row.words[0].as_str() {
        "require" | "when" => (Vec::new(), condition(1)?),
        "if" => (Vec::new(), condition(0)?),
        "refuse" | "check" => (Vec::new(), None),
        _ => {
            let last = row.words.iter().position(|word| word.ends_with(':'));
            let last = last.ok_or_else(|| row.error(format!("`{}` starts no kind of row", row.words[0])))?;
            let subject = |index| Ok(row.word(index)?.trim_end_matches([',', ':']).to_owned());
            ((0..=last).map(subject).collect::<Result<_>>()?, condition(last + 1)?)
        }
    };
    row.head();
    Ok(Parsed { subjects, condition })
}

impl<'a> Checks<'a> {
    pub fn new(grammar: &'a Grammar, terms: &'a Terms, catalog: &'a Catalog) -> Self {
        Self { grammar, terms, catalog, passes: BTreeMap::new() }
    }

    /// Adds the `rows` below `parent` to each of `targets`. A row is left out where it names a missing operand.
    pub fn add(&mut self, rule: &Rule, parent: &Row, rows: &[Row], targets: &[Target]) -> Result<()> {
        let pass = FILES.iter().map(|file| file.0).find(|&pass| rule.pass.as_deref() == Some(pass));
        let pass = pass.ok_or_else(|| parent.error(format!("the pass of `{}` has no rows", rule.id)))?;
        let mut compiler = Compiler {
            rule: self.catalog.index(rule),
            output: self.passes.entry(pass).or_default(),
            used: BTreeSet::new(),
        };
        for target in targets {
            let (grammar, terms) = (self.grammar, self.terms);
            let scope = Scope { grammar, terms, row: parent, slots: &target.slots, set: target.set, it: None };
            let mut new = Block::default();
            compiler.rows(&scope, target, rows, &[], &mut new)?;
            let body =
                compiler.output.tables.entry(target.table.clone()).or_default().entry(target.number).or_default();
            let (rows, calls) =
                if rule.may_pass { (Stage::MinorRows, Stage::MinorCalls) } else { (Stage::Rows, Stage::Calls) };
            body.blocks.push((rows, new.rows));
            body.blocks.extend(new.calls.iter().map(|call| (calls, format!("super::{call}(facts, site)?;\n"))));
            body.blocks.sort_by_key(|&(stage, _)| stage);
        }
        compiler.check_used(rows)
    }

    pub fn finish(self) -> Result<Vec<File>> {
        let file = |&(pass, path): &(&str, &'static str)| Ok((path, self.passes[pass].generate()?));
        FILES.iter().map(file).collect()
    }
}

impl Compiler<'_> {
    fn rows(
        &mut self,
        scope: &Scope,
        target: &Target,
        rows: &[Row],
        premises: &[Condition<Atom>],
        body: &mut Block,
    ) -> Result<()> {
        for row in rows {
            let (scope, Parsed { subjects, condition }) = (Scope { row, ..scope.clone() }, parse(row)?);
            if condition.as_ref().is_some_and(|condition| !scope.applies(condition)) {
                continue;
            }
            self.used.insert((row.line, String::new()));
            match (row.head(), &condition) {
                ("check", _) => body.calls.push(row.word(1)?.to_owned()),
                (_, None) => body.rows += &format!("{}\n", self.demand(&scope, None, premises)?),
                ("when", Some(condition)) => {
                    let premise = scope.compile(condition)?;
                    writeln!(body.rows, "if {} {{", code(&premise))?;
                    self.rows(&scope, target, &row.children, &[premises, &[premise]].concat(), body)?;
                    body.rows += "}\n";
                }
                (_, Some(condition)) if subjects.is_empty() => {
                    body.rows += &self.demands(&scope, condition, premises)?
                }
                (_, Some(condition)) => {
                    for name in &subjects {
                        for (header, it) in instances(&scope, name, target) {
                            self.used.insert((row.line, name.clone()));
                            let demands =
                                self.demands(&Scope { it: Some(it), ..scope.clone() }, condition, premises)?;
                            writeln!(body.rows, "{header}{{\n{demands}}}")?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Each part that must hold gets a message of its own.
    fn demands(&mut self, scope: &Scope, condition: &Condition, premises: &[Condition<Atom>]) -> Result<String> {
        let mut text = String::new();
        for part in condition.conjuncts() {
            let part = scope.compile(part)?;
            writeln!(text, "if !{} {{ {} }}", code(&part), self.demand(scope, Some(&part), premises)?)?;
        }
        Ok(text)
    }

    /// The statement that reports the breach of a condition.
    fn demand(
        &mut self,
        scope: &Scope,
        condition: Option<&Condition<Atom>>,
        premises: &[Condition<Atom>],
    ) -> Result<String> {
        let row = scope.row;
        let (mut premises, mut demand) = (premises.to_vec(), condition);
        while let Some(Condition::If(premise, rest)) = demand {
            premises.push((**premise).clone());
            demand = Some(rest);
        }
        let text = match (&row.texts()[..], demand) {
            (&[text], _) => text.to_owned(),
            ([], Some(demand)) if premises.is_empty() => say(demand, Mood::Demand),
            ([], Some(demand)) => {
                format!("{} if {}", say(demand, Mood::Demand), say(&Condition::And(premises.clone()), Mood::Premise))
            }
            _ => return Err(row.error("expected one message in quotes")),
        };

        let atoms = demand.map(tests).unwrap_or_default();
        let mut shown: Vec<&(Start, _)> = Vec::new();
        for candidate in atoms.iter().flat_map(|atom| &atom.shown) {
            shown.extend(shown.iter().all(|earlier| earlier.0.at != candidate.0.at).then_some(candidate));
        }
        let shown = shown.iter().map(|(Start { name, at, literal, .. }, aspect)| {
            let aspect = literal.as_ref().map_or(aspect.code(), |kind| format!("Literal(Kind::{kind})"));
            (name.clone(), format!("at: {at}, aspect: Aspect::{aspect}"))
        });
        let shown = Vec::from_iter(shown);
        let help = premises.iter().flat_map(tests).chain(atoms).find_map(|atom| atom.flags.first());
        let (vuid, help) = (scope.grammar.vuid(row, "vuid")?, help.cloned().unwrap_or_default());
        let value = Demand { rule: self.rule, vuid, file: row.file.to_string(), line: row.line, text, shown, help };
        let index = intern(&mut self.output.demands, value);
        let each = scope.it.as_ref().and_then(|it| it.start.as_ref()).is_some_and(|start| start.at == "At::Each");
        Ok(format!("breach(facts, site, {index}, {})?;", if each { "each" } else { "0" }))
    }

    /// A row or a subject that applies to no target is a typo.
    fn check_used(&self, rows: &[Row]) -> Result<()> {
        for row in rows {
            let is_used = |name: &str| self.used.contains(&(row.line, name.to_owned()));
            if !is_used("") {
                return Err(row.error("nothing here has the operands that this row names"));
            } else if let Some(name) = parse(row)?.subjects.iter().find(|name| !is_used(name)) {
                return Err(row.error(format!("nothing here has an id named `{name}`")));
            }
            self.check_used(&row.children)?;
        }
        Ok(())
    }
}

/// The index of `item`, which is added unless it is there.
fn intern<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

impl Output {
    fn generate(&self) -> Result<String> {
        let (mut code, mut functions, mut distinct) = (HEADER.to_owned(), Vec::new(), Vec::new());
        self.tables.values().flat_map(BTreeMap::values).for_each(|body| _ = intern(&mut distinct, body));
        let is_shared = |block: &String| {
            block.matches("breach(").count() >= SHARED.0
                && distinct.iter().filter(|body| body.blocks.iter().any(|(_, own)| own == block)).count() >= SHARED.1
        };
        for (table, bodies) in &self.tables {
            let mut arms = BTreeMap::<usize, Vec<String>>::new();
            for (number, body) in bodies {
                let mut rows = String::new();
                for (_, block) in &body.blocks {
                    match is_shared(block) {
                        true => writeln!(rows, "f{}(facts, site)?;", intern(&mut functions, function(block)))?,
                        false => rows += block,
                    }
                }
                arms.entry(intern(&mut functions, function(&rows))).or_default().push(number.to_string());
            }
            writeln!(code, "\n#[inline]\npub const fn {table}(number: u32) -> Rows {{\nmatch number {{")?;
            for (index, numbers) in arms {
                writeln!(code, "{} => f{index},", numbers.join(" | "))?;
            }
            code += "_ => |_, _| Ok(()),\n}\n}\n";
            let numbers = Vec::from_iter(bodies.keys().map(u32::to_string)).join(" | ");
            writeln!(code, "\npub const fn is_in_{table}(number: u32) -> bool {{\nmatches!(number, {numbers})\n}}")?;
        }
        for (index, function) in functions.iter().enumerate() {
            writeln!(code, "\n#[inline(never)]\nfn f{index}(facts: &Facts, site: &Site) -> Check {{\n{function}}}")?;
        }
        Ok(code + &demands::generate(&self.demands)?)
    }
}

/// The body of a function. The types and images that the rows speak of are looked up once, before them.
fn function(rows: &str) -> String {
    let mut code = format!("{rows}Ok(())\n");
    let mut bind = |name: String, value: String| {
        code = code.replace(&value, &name);
        if code.contains(&name) {
            code = format!("let {name} = {value};\n{code}");
        }
    };
    for position in 0..32 {
        bind(format!("image_{position}_"), format!("facts.image(type_{position}_)"));
        bind(format!("type_{position}_"), format!("facts.ty(site.operand({position}))"));
    }
    bind("held_".into(), "site.held(facts)".into());
    bind("texel_".into(), "site.texel(facts)".into());
    code
}
