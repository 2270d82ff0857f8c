//! Compiles the rules into functions of the passes that own them.

use std::fmt::Write;

use anyhow::Result;

use super::code::{Generator, citation};
use super::paths::{Scope, variable};
use super::statements::Statements;
use super::vocabulary::{GIVENS, Sort};
use super::wording::Message;
use crate::File;
use crate::catalog::Catalog;
use crate::llvm::instructions::{self, Count, opcode, parts};
use crate::llvm::words::rows_of;
use crate::rows::Row;

/// The passes that have rows, and their files.
const FILES: [(&str, &str); 4] = [
    ("Layout", "crates/verifier/src/llvm/passes/layout/generated/rows.rs"),
    ("Instructions", "crates/verifier/src/llvm/passes/instructions/generated/rows.rs"),
    ("Metadata", "crates/verifier/src/llvm/passes/metadata/generated/rows.rs"),
    ("DebugInfo", "crates/verifier/src/llvm/passes/debug_info/generated/rows.rs"),
];

const HEADER: &str = "#![allow(unused, unused_comparisons, clippy::all)]

use irkit_model::llvm::*;
use irkit_spec::llvm::check::*;
use irkit_spec::llvm::{ChecksumKind, DebugFlag, DwarfEncoding, DwarfTag, EmissionKind, LanguageDialect, MacroKind};

use crate::llvm::check::{Check, Context, describe, fits, rules};
use crate::llvm::facts::{CallSite, Site, as_metadata, excerpt, is_defined_elsewhere, is_definition};
";

/// All rows with one head become one function, which chooses among them by a key.
struct Family {
    head: &'static str,
    givens: &'static str,
    key: &'static str,
    /// The rule that is broken, unless a row names another.
    rule: &'static str,
}

#[rustfmt::skip]
const FAMILIES: [Family; 9] = [
    Family { head: "operation", givens: "opcode,result:type,operands", key: "opcode", rule: "instruction/type" },
    Family { head: "intrinsic", givens: "call,operands,row:number", key: "row", rule: "intrinsic/argument" },
    Family { head: "bundle", givens: "call,tag:text,operands,count:number", key: "tag", rule: "call/bundle" },
    Family { head: "assumption", givens: "tag:text,operands", key: "tag", rule: "intrinsic/argument" },
    Family { head: "attachment", givens: "instruction,kind:text,node:metadata-id", key: "kind", rule: "metadata/attachment" },
    Family { head: "global", givens: "global,id:global-id,kind:text,node:metadata-id,count:number", key: "kind", rule: "metadata/attachment" },
    Family { head: "named", givens: "name:text,position:number,node:metadata-id", key: "name", rule: "metadata/named" },
    Family { head: "flag", givens: "name:text,behaviour:metadata,value:metadata", key: "name", rule: "metadata/module-flag" },
    Family { head: "node", givens: "node,id:metadata-id,kinds", key: "node.kind", rule: "debug-info/field" },
];

/// The parameters of a function.
struct Givens<'a> {
    sorts: Vec<(&'a str, Sort)>,
    declarations: String,
}

impl<'a> Givens<'a> {
    /// Each of the list is `NAME:SORT`, or a name that is also its sort.
    fn read(row: &Row, list: &'a str) -> Result<Self> {
        let mut givens = Self { sorts: Vec::new(), declarations: String::new() };
        for given in list.split(',') {
            let (name, sort) = given.split_once(':').unwrap_or((given, given));
            let known = GIVENS.iter().find(|(own, ..)| *own == sort);
            let &(_, sort, ty) = known.ok_or_else(|| row.error(format!("`{sort}` cannot be given")))?;
            givens.sorts.push((name, sort));
            write!(givens.declarations, ", {}: {ty}", variable(name))?;
        }
        Ok(givens)
    }

    fn scope(&self) -> Scope<'_> {
        Scope { givens: &self.sorts, operands: &[], operand_sort: Sort::Value, node: None, needed: 0.into() }
    }

    fn function(&self, attribute: &str, name: &str, body: &str) -> String {
        format!(
            "\n#[{attribute}]\npub fn {name}(cx: &Context{}) -> Check {{\n{body}    Ok(())\n}}\n",
            self.declarations
        )
    }
}

pub fn generate(generator: &Generator, catalog: &Catalog) -> Result<Vec<File>> {
    let mut files = FILES.map(|(_, path)| (path, HEADER.to_owned()));
    let mut add = |row: &Row, rule: &str, function: String| {
        let pass = catalog.rule(row, rule)?.pass.as_deref();
        let position = FILES.iter().position(|&(own, _)| Some(own) == pass);
        files[position.ok_or_else(|| row.error(format!("the pass of `{rule}` has no rows")))?].1 += &function;
        anyhow::Ok(())
    };
    for row in rows_of(generator.rows, "rules") {
        let setting = |key| row.value(key).ok_or_else(|| row.error(format!("`rules` needs `{key}=`")));
        let (givens, rule) = (Givens::read(row, setting("given")?)?, setting("rule")?);
        let body = Statements { generator, catalog, scope: givens.scope(), head: "rules" }.below(row, rule, 1)?;
        add(row, rule, givens.function("inline", row.word(1)?, &body))?;
    }
    for family in &FAMILIES {
        if let Some(first) = rows_of(generator.rows, family.head).next() {
            add(first, family.rule, family.function(generator, catalog, &Givens::read(first, family.givens)?)?)?;
        }
    }
    Ok(files.into())
}

impl Family {
    fn function(&self, generator: &Generator, catalog: &Catalog, givens: &Givens) -> Result<String> {
        // The rows for one key add up, and keys with the same rules share an arm.
        let mut by_key = Vec::<(String, String)>::new();
        for (position, owner) in rows_of(generator.rows, self.head).enumerate() {
            for key in self.keys(owner, position) {
                let (pattern, body) = self.arm(generator, catalog, givens, owner, &key)?;
                match by_key.iter_mut().find(|(own, _)| *own == pattern) {
                    Some((_, earlier)) => *earlier += &body,
                    None => by_key.push((pattern, body)),
                }
            }
        }
        let mut body = format!("    match {} {{\n", self.key);
        for alike in by_key.chunk_by(|(a, first), (b, second)| first == second && !(a.clone() + b).contains(" if ")) {
            let patterns = Vec::from_iter(alike.iter().map(|(pattern, _)| pattern.as_str())).join(" | ");
            writeln!(body, "        {patterns} => {{\n{}        }}", alike[0].1)?;
        }
        body += "        _ => {}\n    }\n";
        Ok(givens.function(if self.head == "operation" { "inline(always)" } else { "inline" }, self.head, &body))
    }

    /// The verifier finds the rows of an intrinsic once, and then knows them by their positions.
    fn keys(&self, owner: &Row, position: usize) -> Vec<String> {
        match self.head {
            "intrinsic" => vec![position.to_string()],
            _ => owner.rest(1).into_iter().chain(owner.texts()).map(String::from).collect(),
        }
    }

    /// The pattern for a key, and the statements that `owner` has for it.
    fn arm(
        &self,
        generator: &Generator,
        catalog: &Catalog,
        givens: &Givens,
        owner: &Row,
        key: &str,
    ) -> Result<(String, String)> {
        let is_operation = self.head == "operation";
        let declaration = if is_operation { instructions::find(generator.instructions, owner, key)? } else { owner };
        let operands = parts(declaration, "operands");
        let mut scope = Scope { operands: &operands, ..givens.scope() };
        let mut pattern = match self.head {
            "operation" => opcode(generator.instructions, owner, key)?,
            "intrinsic" => {
                scope.operand_sort = Sort::Argument;
                key.to_owned()
            }
            "node" => {
                scope.node = Some(key);
                format!("NodeKind::{key}")
            }
            _ if key == "*" => "_".to_owned(),
            _ => format!("b{key:?}"),
        };
        if owner.value("from").or(owner.value("before")).is_some() {
            write!(pattern, " if const {{ {} }}.applies(cx.era)", citation(owner)?)?;
        }
        let statements = Statements { generator, catalog, scope, head: self.head };
        let rule = owner.value("rule").unwrap_or(self.rule);
        let mut body = String::new();
        if self.key == "tag" && key != "*" {
            self.counts(&statements, owner, &mut body)?;
        }
        Ok((pattern, body + &statements.below(owner, rule, 3)?))
    }

    /// The rules that the list of a bundle's operands implies.
    fn counts(&self, statements: &Statements, owner: &Row, body: &mut String) -> Result<()> {
        let (reader, operands) = (statements.reader(owner), statements.scope.operands);
        let mut add = |is_broken: &str, text: &str| {
            let message = Message::new(reader, text, &[("found", "operands.len()".into())])?;
            anyhow::Ok(writeln!(body, "            {}", statements.breach(owner, is_broken, self.rule, &message)?)?)
        };
        if self.head == "bundle" {
            add("count > 1", "a call has at most one \"{tag}\" bundle")?;
        }
        if operands.iter().all(|operand| operand.count != Count::Any) {
            let (least, most) = (operands.iter().filter(|it| it.count == Count::One).count(), operands.len());
            let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
            let text = format!("the \"{{tag}}\" bundle has {{found}} operands, not {wanted}");
            add(&format!("!({least}..={most}).contains(&operands.len())"), &text)?;
        }
        Ok(())
    }
}
