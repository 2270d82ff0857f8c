//! `catalog.spec`: every rule of a format. `spec/README.md` describes its rows.

use std::fmt::Write;

use anyhow::Result;

use crate::File;
use crate::rows::{Folder, Row};

/// The variants of `irkit_spec::Pass`.
const PASSES: [&str; 14] = [
    "Layout",
    "Id",
    "Instructions",
    "Cfg",
    "Dominance",
    "Decorations",
    "Capabilities",
    "EntryPoints",
    "Interfaces",
    "BuiltIns",
    "ExplicitLayout",
    "Metadata",
    "DebugInfo",
    "Limits",
];

/// The name of the static for the rule `group/name`.
pub fn constant(id: &str) -> String {
    id.replace(['/', '-'], "_").to_uppercase()
}

pub struct Rule {
    /// `group/name`.
    pub id: String,
    pub pass: Option<String>,
    /// Whether a breach can leave the module valid.
    pub may_pass: bool,
    /// The code of the fields after the id.
    fields: String,
}

pub struct Catalog(Vec<Rule>);

impl Catalog {
    pub fn read(spec: &Folder) -> Result<Self> {
        let groups = spec.read("catalog")?;
        let rules = groups.iter().flat_map(|group| group.children.iter().map(move |row| rule(group, row)));
        Ok(Self(rules.collect::<Result<_>>()?))
    }

    /// The index of a rule in the generated `ALL`.
    pub fn index(&self, rule: &Rule) -> usize {
        self.0.iter().take_while(|other| other.id != rule.id).count()
    }

    /// The rule that `row` cites.
    pub fn rule(&self, row: &Row, id: &str) -> Result<&Rule> {
        self.0.iter().find(|rule| rule.id == id).ok_or_else(|| row.error(format!("the catalog has no rule `{id}`")))
    }

    pub fn generate(&self, format: &str) -> Result<File> {
        let mut code = String::from("//! Every rule that a module can break.\n\nuse crate::*;\n\n");
        let mut all = String::new();
        for Rule { id, fields, .. } in &self.0 {
            let name = constant(id);
            writeln!(code, "/// `{format}/{id}`")?;
            writeln!(code, "pub static {name}: Rule = Rule {{ id: \"{format}/{id}\", {fields} }};")?;
            writeln!(all, "    &{name},")?;
        }
        writeln!(code, "\n/// Every rule, by group.\npub static ALL: &[&Rule] = &[\n{all}];")?;
        Ok(("rules.rs", code))
    }
}

/// A rule has the clause, the pass and the marks of its group, unless it states its own.
fn rule(group: &Row, row: &Row) -> Result<Rule> {
    let (meaning, clause) = match (&row.texts()[..], &group.texts()[..]) {
        (&[meaning], &[clause]) | (&[meaning, clause], &[_]) => (meaning, clause),
        _ => return Err(row.error("a rule needs a meaning, and its group a clause")),
    };
    let pass = row.value("pass").or(group.value("pass")).map(|pass| row.one_of(pass, &PASSES)).transpose()?;
    let has = |mark| group.has(mark) | row.has(mark);
    let level = match (has("warning"), has("unchecked"), has("beyond-reference")) {
        (false, false, false) => "Error",
        (true, false, false) => "Warning",
        (false, true, false) => "Unchecked",
        (false, false, true) => "BeyondReference",
        _ => return Err(row.error("a rule has one of `warning`, `unchecked` and `beyond-reference` at most")),
    };
    let owner = pass.map_or("None".to_owned(), |pass| format!("Some(Pass::{pass})"));
    let once = has("once");
    Ok(Rule {
        id: format!("{}/{}", group.head(), row.head()),
        pass: pass.map(str::to_owned),
        may_pass: matches!(level, "Warning" | "BeyondReference"),
        fields: format!("meaning: {meaning:?}, clause: {clause:?}, level: Level::{level}, pass: {owner}, once: {once}"),
    })
}
