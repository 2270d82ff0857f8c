//! Gives the Rust for the rules below one row.

use std::fmt::Write;

use anyhow::Result;

use super::code::{Generator, citation};
use super::conditions::Reader;
use super::paths::Scope;
use super::wording::Message;
use crate::catalog::{self, Catalog};
use crate::rows::Row;
use crate::rows::condition::{Condition, Test};

pub struct Statements<'a> {
    pub generator: &'a Generator<'a>,
    pub catalog: &'a Catalog,
    pub scope: Scope<'a>,
    /// The first word of the owner.
    pub head: &'a str,
}

impl Statements<'_> {
    /// `rule` is broken by the rows that name no other.
    pub fn below(&self, parent: &Row, rule: &str, depth: usize) -> Result<String> {
        let (mut code, indent) = (String::new(), "    ".repeat(depth));
        for row in &parent.children {
            let (reader, rule) = (self.reader(row), row.value("rule").unwrap_or(rule));
            if row.is("check") {
                let (citation, call) = (citation(row)?, self.call(row)?);
                let applies = self.guarded(format!("const {{ {citation} }}.applies(cx.era)"));
                writeln!(code, "{indent}if {applies} {{ cx.row(const {{ &{citation} }}).excuse({call})?; }}")?;
            } else if row.is("when") {
                let premise = self.guarded(reader.condition(&row.condition(1)?)?);
                writeln!(code, "{indent}if {premise} {{\n{}{indent}}}", self.below(row, rule, depth + 1)?)?;
            } else {
                for (condition, message) in self.demands(reader)? {
                    let breach = self.breach(row, &format!("!{}", reader.condition(&condition)?), rule, &message)?;
                    writeln!(code, "{indent}{breach}")?;
                }
            }
        }
        Ok(code)
    }

    pub fn reader<'a>(&'a self, row: &'a Row) -> Reader<'a> {
        Reader { generator: self.generator, scope: &self.scope, row }
    }

    /// The statement that reports a breach if `is_broken`.
    pub fn breach(&self, row: &Row, is_broken: &str, rule: &str, message: &Message) -> Result<String> {
        let (rule, citation) = (catalog::constant(&self.catalog.rule(row, rule)?.id), citation(row)?);
        let values =
            Vec::from_iter(message.values.iter().map(|(name, code)| format!("({name:?}, &{code})"))).join(", ");
        let (is_broken, text) = (self.guarded(is_broken.into()), &message.text);
        Ok(format!("if {is_broken} {{ cx.breach(&rules::{rule}, const {{ &{citation} }}, {text:?}, &[{values}])?; }}"))
    }

    /// A rule about an operand that is not there does not apply.
    fn guarded(&self, condition: String) -> String {
        match self.scope.needed.take() {
            0 => condition,
            needed => format!("operands.len() >= {needed} && {condition}"),
        }
    }

    /// The function that a `check` row names, called with the paths after it, or else with `it`.
    fn call(&self, row: &Row) -> Result<String> {
        let (function, mut paths) = (row.word(1)?.replace('.', "::"), row.rest(2));
        paths.extend(paths.is_empty().then_some("it"));
        let arguments = paths.iter().map(|path| Ok(self.scope.term(row, path)?.code)).collect::<Result<Vec<_>>>()?;
        Ok(format!("super::{function}(cx, {})", arguments.join(", ")))
    }

    /// A row with a text is one demand. Without one, each test of it is a demand with its usual message.
    fn demands(&self, reader: Reader) -> Result<Vec<(Condition, Message)>> {
        let row = reader.row;
        let condition = row.condition(usize::from(row.is("require")))?;
        if let [text] = row.texts()[..] {
            return Ok(vec![(condition, Message::new(reader, text, &[])?)]);
        }
        // Two bounds of one value make one demand, whose message names both.
        let are_bounds = |low: &&Condition, high: &&Condition| match (low, high) {
            (Condition::Test(Test::Compare(low, ">=", _)), Condition::Test(Test::Compare(high, "<=", _))) => {
                low == high
            }
            _ => false,
        };
        let demand = |tests: &[&Condition]| {
            let test = if let [only] = tests {
                (*only).clone()
            } else {
                Condition::And(tests.iter().copied().cloned().collect())
            };
            let message = Message::usual(reader, self.head, &test)?;
            // Each demand has a guard of its own.
            self.scope.needed.take();
            Ok((test, message))
        };
        condition.conjuncts().chunk_by(are_bounds).map(demand).collect()
    }
}
