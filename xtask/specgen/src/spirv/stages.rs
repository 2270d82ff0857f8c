//! Compiles `stages.spec` and `builtins.spec`.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};

use super::grammar::{Entry, Grammar};
use super::signatures::halves;
use super::terms::{Terms, split_vuid};
use crate::catalog::constant;
use crate::rows::{self, Row};

struct Stages<'a> {
    grammar: &'a Grammar,
    /// Each model and each named set of models, as a mask.
    masks: HashMap<String, u32>,
}

pub fn generate(terms: &mut Terms, spec: &Path) -> Result<String> {
    let grammar = terms.grammar;
    let models = grammar.enumerants("ExecutionModel");
    let mut masks: HashMap<_, _> = models.iter().zip(0..).map(|(model, bit)| (model.name.clone(), 1 << bit)).collect();
    masks.insert("any".to_owned(), (1 << models.len()) - 1);
    let (mut stages, mut code) = (Stages { grammar, masks }, String::new());
    for section in rows::read(&spec.join("stages.spec"))? {
        match section.head() {
            "models" => {
                for row in &section.children {
                    stages.masks.insert(row.head().to_owned(), stages.mask(row, &row.words[1..].join(","))?);
                }
            }
            "limits" => stages.limits(&mut code, &section.children)?,
            "modes" => stages.modes(&mut code, &section.children)?,
            _ => stages.choices(&mut code, &section.children)?,
        }
    }
    writeln!(code, "\n/// What Vulkan demands of a built-in.")?;
    writeln!(
        code,
        "pub fn of_built_in(built_in: BuiltIn) -> Option<&'static BuiltInRules> {{\n    Some(match built_in {{"
    )?;
    for row in rows::read(&spec.join("builtins.spec"))? {
        let rules = stages.built_in(terms, &row)?;
        let names = stages.list(&row, "BuiltIn", row.head())?.join(" | ");
        writeln!(code, "        {names} => &{},", terms.intern("BuiltInRules", rules))?;
    }
    writeln!(code, "        _ => return None,\n    }})\n}}")?;
    Ok(code)
}

impl Stages<'_> {
    fn mask(&self, row: &Row, names: &str) -> Result<u32> {
        names.split_terminator(',').try_fold(0, |mask, name| {
            Ok(mask | self.masks.get(name).with_context(|| row.error(format!("`{name}` is no execution model")))?)
        })
    }

    fn models(&self, row: &Row, names: &str) -> Result<String> {
        Ok(format!("Models({:#x})", self.mask(row, names)?))
    }

    /// The code of each opcode or enumerant that the comma-separated patterns name.
    fn list(&self, row: &Row, kind: &str, patterns: &str) -> Result<Vec<String>> {
        let entries: &[Entry] = if kind == "Op" { &self.grammar.instructions } else { self.grammar.enumerants(kind) };
        let patterns: Vec<_> = patterns.split_terminator(',').collect();
        Ok(self.grammar.select(entries, row, &patterns)?.map(|entry| format!("{kind}::{}", entry.name)).collect())
    }

    fn vuid(&self, row: &Row, number: &str) -> Result<String> {
        Ok(split_vuid(self.grammar, row, &format!("#{number}"))?.1)
    }

    fn limits(&self, code: &mut String, rows: &[Row]) -> Result<()> {
        let mut triggers = [("ops", "Op", "op", String::new()), ("storage", "StorageClass", "storage", String::new())];
        writeln!(
            code,
            "\n/// What functions may do only for some entry points.\npub mod limits {{\n    use super::*;"
        )?;
        for (index, row) in rows.iter().enumerate() {
            let (name, value) = (constant(row.head()), |key| row.value(key).unwrap_or_default());
            let allowed = self.mask(row, row.value("only").unwrap_or("any"))? & !self.mask(row, value("never"))?;
            writeln!(
                code,
                "    pub static {name}: Limit = Limit {{ index: {index}, what: {:?}, allowed: Models({allowed:#x}), when: {}, modes: &[{}], repacks: {}, vulkan_only: {},  vuid: {} }};",
                row.word(1)?,
                self.models(row, value("when"))?,
                self.list(row, "ExecutionMode", value("modes"))?.join(", "),
                row.has("repacks"),
                row.has("vulkan"),
                self.vuid(row, row.value("vuid").unwrap_or("0"))?,
            )?;
            for (key, kind, _, arms) in triggers.iter_mut().filter(|(key, ..)| row.value(key).is_some()) {
                writeln!(arms, "        {} => Some(&limits::{name}),", self.list(row, kind, value(key))?.join(" | "))?;
            }
        }
        writeln!(code, "}}")?;
        for (_, kind, name, arms) in triggers {
            writeln!(code, "\n/// The limit that any use of `{name}` sets off.")?;
            writeln!(code, "pub fn limit_of_{name}({name}: {kind}) -> Option<&'static Limit> {{")?;
            writeln!(code, "    match {name} {{\n{arms}        _ => None,\n    }}\n}}")?;
        }
        Ok(())
    }

    fn modes(&self, code: &mut String, rows: &[Row]) -> Result<()> {
        writeln!(code, "\n/// The execution models that may have a mode, unless all may.")?;
        writeln!(code, "pub fn models_of_mode(mode: ExecutionMode) -> Option<Models> {{\n    match mode {{")?;
        for row in rows {
            let (modes, models) = halves(row)?;
            let modes = self.list(row, "ExecutionMode", &modes.join(","))?.join(" | ");
            writeln!(code, "        {modes} => Some({}),", self.models(row, &models.join(","))?)?;
        }
        Ok(writeln!(code, "        _ => None,\n    }}\n}}")?)
    }

    fn choices(&self, code: &mut String, rows: &[Row]) -> Result<()> {
        writeln!(code, "\n/// The modes that a shader chooses between.\npub static CHOICES: &[Choice] = &[")?;
        for row in rows {
            let (models, modes) =
                (self.models(row, row.head())?, self.list(row, "ExecutionMode", &row.words[3..].join(","))?);
            writeln!(
                code,
                "    Choice {{ models: {models}, required: {}, modes: &[{}] }},",
                row.has("one"),
                modes.join(", ")
            )?;
        }
        Ok(writeln!(code, "];")?)
    }

    fn built_in(&self, terms: &mut Terms, row: &Row) -> Result<String> {
        let mut extras = Vec::new();
        for extra in &row.children {
            let (last, vuid) = split_vuid(self.grammar, extra, &extra.words[extra.words.len() - 1])?;
            let number = |index| self.vuid(extra, extra.word(index)?);
            let code = match extra.head() {
                "arrayed" => format!("Arrayed({})", self.models(extra, last)?),
                "never" => format!("Never(StorageClass::{}, {}, {vuid})", extra.word(1)?, self.models(extra, last)?),
                "needs" => format!(
                    "Needs({}, {})",
                    self.models(extra, extra.word(1)?)?,
                    terms.compile(extra, extra.word(2)?, &[])?.concat()
                ),
                "mode" => format!("Mode(ExecutionMode::{last}, {vuid})"),
                "decorated" => format!("Decorated(Decoration::{last}, {vuid})"),
                "variable" => "Variable".to_owned(),
                "per-primitive" => format!(
                    "PerPrimitive {{ ty: {}, length: {}, block_length: {}, decoration: {} }}",
                    number(1)?,
                    number(2)?,
                    number(3)?,
                    number(4)?
                ),
                "indices" => format!(
                    "Indices {{ mode: ExecutionMode::{}, has_mode: {}, length: {} }}",
                    extra.word(1)?,
                    number(2)?,
                    number(3)?
                ),
                other => return Err(extra.error(format!("`{other}` is not a demand"))),
            };
            extras.push(format!("BuiltInExtra::{code}"));
        }
        let (storage, storage_vuid) = split_vuid(self.grammar, row, row.word(2)?)?;
        let (models, models_vuid) = split_vuid(self.grammar, row, row.word(3)?)?;
        Ok(format!(
            "BuiltInRules {{ ty: &[{}], storage: (&[{}], {storage_vuid}), models: ({}, {models_vuid}), extras: &[{}] }}",
            terms.compile(row, row.word(1)?, &[])?.join(", "),
            self.list(row, "StorageClass", storage.trim_start_matches("any"))?.join(", "),
            self.models(row, models)?,
            extras.join(", "),
        ))
    }
}
