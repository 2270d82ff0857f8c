//! Compiles `stages.spec`.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Context, Result};

use super::grammar::{Entry, Grammar};
use super::signatures::halves;
use crate::catalog::constant;
use crate::rows::{Folder, Row};

pub struct Stages<'a> {
    pub grammar: &'a Grammar,
    /// Each model and each named set of models, as a mask.
    masks: HashMap<String, u32>,
}

impl<'a> Stages<'a> {
    pub fn generate(grammar: &'a Grammar, spec: &Folder, code: &mut String) -> Result<Self> {
        let models = grammar.enumerants("ExecutionModel");
        let mut masks: HashMap<_, _> =
            models.iter().zip(0..).map(|(model, bit)| (model.name.clone(), 1 << bit)).collect();
        masks.insert("any".to_owned(), (1 << models.len()) - 1);
        let mut stages = Self { grammar, masks };
        for section in spec.read("stages")? {
            match section.one_of(section.head(), &["models", "limits", "modes", "choices"])? {
                "models" => {
                    for row in &section.children {
                        stages.masks.insert(row.head().to_owned(), stages.mask(row, &row.rest(1))?);
                    }
                }
                "limits" => stages.limits(code, &section.children)?,
                "modes" => stages.modes(code, &section.children)?,
                _ => stages.choices(code, &section.children)?,
            }
        }
        Ok(stages)
    }

    fn mask(&self, row: &Row, names: &[&str]) -> Result<u32> {
        names.iter().try_fold(0, |mask, &name| {
            Ok(mask | self.masks.get(name).with_context(|| row.error(format!("`{name}` is no execution model")))?)
        })
    }

    /// The code of a set of models.
    pub fn models(&self, row: &Row, names: &[&str]) -> Result<String> {
        Ok(format!("Models({:#x})", self.mask(row, names)?))
    }

    /// The code of each opcode or enumerant that the patterns name.
    pub fn list(&self, row: &Row, kind: &str, patterns: &[&str]) -> Result<Vec<String>> {
        let entries: &[Entry] = if kind == "Op" { &self.grammar.instructions } else { self.grammar.enumerants(kind) };
        Ok(self.grammar.select(entries, row, patterns)?.map(|entry| format!("{kind}::{}", entry.name)).collect())
    }

    fn limits(&self, code: &mut String, rows: &[Row]) -> Result<()> {
        let mut triggers = [("ops", "Op", "op", String::new()), ("storage", "StorageClass", "storage", String::new())];
        writeln!(
            code,
            "\n/// What functions may do only for some entry points.\npub mod limits {{\n    use super::*;"
        )?;
        for (index, row) in rows.iter().enumerate() {
            let (name, value) = (constant(row.head()), |key| Vec::from_iter(row.list(key)));
            let only = if row.value("only").is_some() { value("only") } else { vec!["any"] };
            let allowed = self.mask(row, &only)? & !self.mask(row, &value("never"))?;
            writeln!(
                code,
                "    pub static {name}: Limit = Limit {{ index: {index}, what: {:?}, allowed: Models({allowed:#x}), when: {}, modes: &[{}], repacks: {}, vulkan_only: {}, vuid: VuidNumber({}) }};",
                row.word(1)?,
                self.models(row, &value("when"))?,
                self.list(row, "ExecutionMode", &value("modes"))?.join(", "),
                row.has("repacks"),
                row.has("vulkan"),
                self.grammar.vuid(row, "vuid")?,
            )?;
            for (key, kind, _, arms) in triggers.iter_mut().filter(|(key, ..)| row.value(key).is_some()) {
                writeln!(arms, "        {} => Some(&limits::{name}),", self.list(row, kind, &value(key))?.join(" | "))?;
            }
        }
        writeln!(code, "}}")?;
        for (_, kind, name, arms) in triggers {
            writeln!(code, "\n/// The limit that any use of `{name}` sets off.")?;
            writeln!(code, "pub const fn limit_of_{name}({name}: {kind}) -> Option<&'static Limit> {{")?;
            writeln!(code, "    match {name} {{\n{arms}        _ => None,\n    }}\n}}")?;
        }
        Ok(())
    }

    fn modes(&self, code: &mut String, rows: &[Row]) -> Result<()> {
        writeln!(code, "\n/// The execution models that may have a mode, unless all may.")?;
        writeln!(code, "pub fn models_of_mode(mode: ExecutionMode) -> Option<Models> {{\n    match mode {{")?;
        for row in rows {
            let (modes, models) = halves(row, 0);
            let modes = self.list(row, "ExecutionMode", &modes)?.join(" | ");
            writeln!(code, "        {modes} => Some({}),", self.models(row, &models)?)?;
        }
        Ok(writeln!(code, "        _ => None,\n    }}\n}}")?)
    }

    fn choices(&self, code: &mut String, rows: &[Row]) -> Result<()> {
        writeln!(code, "\n/// The modes that a shader chooses between.\npub static CHOICES: &[Choice] = &[")?;
        for row in rows {
            let (models, modes) = halves(row, 0);
            let (count, modes) = modes.split_first().ok_or_else(|| row.error("expected a `:` and modes"))?;
            let required = row.one_of(count, &["one", "at-most-one"])? == "one";
            let (models, modes) = (self.models(row, &models)?, self.list(row, "ExecutionMode", modes)?.join(", "));
            writeln!(code, "    Choice {{ models: {models}, required: {required}, modes: &[{modes}] }},")?;
        }
        Ok(writeln!(code, "];")?)
    }
}
