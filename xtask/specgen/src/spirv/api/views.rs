//! A struct for each instruction, with a method for each operand.

use std::fmt::Write;

use anyhow::Result;

use super::operands::{fields, is_irregular};
use super::{has, needs, sets};
use crate::naming::camel;
use crate::spirv::grammar::{Entry, Grammar};

const HEAD: &str = "//! A view of each instruction, with a method for each operand. [`Instruction::view`] gives one.
//!
//! No method panics: a word that is missing reads as 0. Each extended set has a module, whose views
//! [`Instruction::ext_view`] gives.

use super::{ExtView, Id, Instruction, List, LiteralString, Op, View, spec, typed};
";

pub fn generate(grammar: &Grammar) -> Result<String> {
    let mut code = HEAD.to_owned();
    for entry in &grammar.instructions {
        let name = &entry.name;
        writeln!(code, "\n/// `Op{name}`.{}", needs(entry))?;
        writeln!(code, "#[derive(Clone, Copy, Debug)]\npub struct {name}<'a>(pub Instruction<'a>);")?;
        writeln!(
            code,
            "impl<'a> View<'a> for {name}<'a> {{ const OP: Op = Op::{name}; #[inline] fn of(it: Instruction<'a>) -> Self {{ Self(it) }} }}"
        )?;
        let results = [("IdResultType", "result_type"), ("IdResult", "result")];
        let results = results.into_iter().filter(|(kind, _)| has(entry, kind)).map(|(_, name)| name);
        accessors(&mut code, grammar, entry, name, &Vec::from_iter(results), 0)?;
    }
    for (set, module) in sets(grammar) {
        // The model reads source lines with these views, so they are always there.
        let feature = if module == "debug_info" { "" } else { "#[cfg(feature = \"edit\")]\n" };
        writeln!(
            code,
            "\n/// The instructions of `{}`.\n{feature}pub mod {module} {{\nuse super::*;",
            set.row.word(2)?
        )?;
        for entry in &set.instructions {
            let name = camel(&entry.name);
            writeln!(code, "\n/// `{}`.{}", entry.name, needs(entry))?;
            writeln!(code, "#[derive(Clone, Copy, Debug)]\npub struct {name}<'a>(pub Instruction<'a>);")?;
            write!(
                code,
                "impl<'a> ExtView<'a> for {name}<'a> {{ const SET: spec::ExtSet = spec::ExtSet::{}; ",
                set.name
            )?;
            writeln!(
                code,
                "const OP: spec::ExtOp = spec::ExtOp({}); #[inline] fn of(it: Instruction<'a>) -> Self {{ Self(it) }} }}",
                entry.number
            )?;
            accessors(&mut code, grammar, entry, &name, &["result_type", "result"], 2)?;
        }
        writeln!(code, "}}")?;
    }
    Ok(code)
}

/// `skipped` words stand between the results and the first operand.
fn accessors(
    code: &mut String,
    grammar: &Grammar,
    entry: &Entry,
    name: &str,
    results: &[&str],
    skipped: usize,
) -> Result<()> {
    let mut methods = String::new();
    for (word, result) in results.iter().enumerate() {
        writeln!(methods, "    /// The {}.", result.replace('_', " "))?;
        writeln!(methods, "    #[inline] pub fn {result}(self) -> Id {{ self.0.field({word}) }}")?;
    }
    // After an operand whose length varies, the later ones are found by decoding from there.
    let (mut word, mut passed) = (results.len() + skipped, Vec::new());
    for field in fields(grammar, entry).into_iter().filter(|field| !is_irregular(field.operand)) {
        let body = match passed.len() {
            0 => format!("self.0.field({word})"),
            count => format!("self.0.field::<({}, _)>({word}).{count}", passed.join(", ")),
        };
        let title = if field.operand.name.is_empty() { &field.operand.kind } else { &field.operand.name };
        writeln!(methods, "    /// The operand `{title}`.")?;
        writeln!(methods, "    #[inline] pub fn {}(self) -> {} {{ {body} }}", field.name, field.read)?;
        if field.is_one_word && passed.is_empty() {
            word += 1;
        } else {
            passed.push(field.read);
        }
    }
    if !methods.is_empty() {
        let head = if methods.contains("'a") { format!("<'a> {name}<'a>") } else { format!(" {name}<'_>") };
        writeln!(code, "impl{head} {{\n{methods}}}")?;
    }
    Ok(())
}
