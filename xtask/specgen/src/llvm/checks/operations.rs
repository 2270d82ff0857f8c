//! The rows of `operations.spec` and `intrinsics.spec`.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;

use super::code::{Generator, citation, constants, names, union};
use super::terms::terms;
use crate::catalog::{self, Catalog};
use crate::llvm::instructions::{self, Count, parts};
use crate::llvm::words::{constant, option, pattern, release, rows_of, variant};
use crate::rows::Row;

fn traits(words: Vec<&str>) -> String {
    union("Traits", words.into_iter().map(|name| format!("traits::{}", constant(name))))
}

/// The sets of types, and the target types.
pub fn types(generator: &mut Generator) -> Result<()> {
    for row in rows_of(generator.rows, "set") {
        let (name, text, set) = (constant(row.word(1)?), row.word(2)?, traits(row.rest(3)));
        writeln!(generator.code, "const SET_{name}: AnyOf<Traits> = AnyOf {{ set: {set}, text: {text:?} }};")?;
    }
    generator.table("pub(super) static TARGET_TYPES: &[TargetType]", "target", |_, row| {
        let parameters = option(row.value("parameters").map(|counts| format!("({counts})")));
        let (names, traits) = (Vec::from_iter(row.word(1)?.split(',')), traits(row.rest(2)));
        Ok(vec![format!("TargetType {{ names: Names(&{names:?}), traits: {traits}, parameters: {parameters} }}")])
    })
}

pub fn opcodes(generator: &mut Generator, catalog: &Catalog) -> Result<()> {
    let mut arms = String::new();
    for row in rows_of(generator.rows, "operation") {
        let rule = row.value("rule").ok_or_else(|| row.error("an operation needs `rule=`"))?;
        let rule = catalog::constant(&catalog.rule(row, rule)?.id);
        // Opcodes share an arm, so their operands must have the same names in the same places.
        let names = row.rest(1);
        let terms_of =
            |name| terms(generator, row, &parts(instructions::find(generator.instructions, row, name)?, "operands"));
        let mut lists = names.iter().map(|name| terms_of(name)).collect::<Result<Vec<_>>>()?;
        lists.dedup();
        let [terms] = &lists[..] else { return Err(row.error("these opcodes differ in their operands")) };
        writeln!(arms, "        {} => {{", generator.opcodes(row, &names)?.join(" | "))?;
        for term in terms {
            writeln!(arms, "            check(&rules::{rule}, const {{ &{term} }})?;")?;
        }
        writeln!(arms, "        }}")?;
    }
    Ok(writeln!(
        generator.code,
        "/// Shows `check` each condition on the operands of an opcode, with its rule. Each call has constant\n\
         /// arguments, so that an inlined `check` shrinks to the one test.\n#[inline(always)]\n\
         pub fn for_each_operation_term<E>(opcode: Opcode, check: impl Fn(&'static Rule, &'static Term) -> Result<(), E>) \
         -> Result<(), E> {{\n    match opcode {{\n{arms}        _ => {{}}\n    }}\n    Ok(())\n}}"
    )?)
}

fn bundle(generator: &Generator, row: &Row) -> Result<Vec<String>> {
    let (citation, tag, operands) = (citation(row)?, row.word(1)?, parts(row, "operands"));
    let least = operands.iter().filter(|operand| operand.count == Count::One).count();
    let is_open = operands.iter().any(|operand| operand.count == Count::Any);
    let most = if is_open { "usize::MAX".to_owned() } else { operands.len().to_string() };
    let terms = terms(generator, row, &operands)?.join(", ");
    Ok(vec![format!("BundleRule {{ row: {citation}, tag: {tag:?}, count: {least}..={most}, terms: &[{terms}] }}")])
}

/// The bundles and the calling conventions.
pub fn calls(generator: &mut Generator) -> Result<()> {
    generator.table("pub static BUNDLES: &[BundleRule]", "bundle", bundle)?;
    generator.table("pub static ASSUMPTIONS: &[BundleRule]", "assumption", bundle)?;
    let mut by_demand = BTreeMap::<_, Vec<_>>::new();
    for row in rows_of(generator.rows, "convention") {
        for demand in row.rest(2) {
            by_demand.entry(demand).or_default().extend(row.word(1)?.split(','));
        }
    }
    for (demand, names) in by_demand {
        let (name, members) = (constant(demand), constants("Convention", &names));
        let item = format!("pub const {name}_CONVENTIONS: &[Convention] = &[{members}];");
        generator.item(&format!("convention ... {demand}"), &item)?;
    }
    Ok(())
}

pub fn intrinsics(generator: &mut Generator) -> Result<()> {
    generator.checks("IntrinsicCheck", "intrinsic")?;
    generator.table("pub static INTRINSICS: &[IntrinsicRule]", "intrinsic", |generator, row| {
        let check = |row| Ok(format!("({}, IntrinsicCheck::{})", citation(row)?, variant(row.word(1)?)));
        let checks = rows_of(&row.children, "check").map(check).collect::<Result<Vec<_>>>()?.join(", ");
        let (names, terms) = (names(row), terms(generator, row, &parts(row, "operands"))?.join(", "));
        Ok(vec![format!("IntrinsicRule {{ names: {names}, terms: &[{terms}], checks: &[{checks}] }}")])
    })?;
    for row in rows_of(generator.rows, "names") {
        let (list, names) = (row.word(1)?, row.rest(2));
        let item = format!("pub const {}_INTRINSICS: Names = Names(&{names:?});", constant(list));
        generator.item(&format!("names {list}"), &item)?;
    }
    generator.table("pub static RENAMED_INTRINSICS: &[(&str, &str)]", "renamed", |_, row| {
        Ok(vec![format!("{:?}", (row.word(1)?, row.word(2)?))])
    })?;
    generator.table("pub static FORMER_INTRINSICS: &[FormerRule]", "former", |_, row| {
        let prefix = row.value("under").unwrap_or("");
        let names = Vec::from_iter(row.word(1)?.split(',').map(|name| format!("{prefix}{name}")));
        let signature = String::from_iter(row.rest(2).into_iter().map(|word| format!("Pattern::{}, ", pattern(word))));
        let constants = row.value("constants").unwrap_or("");
        let before = option(row.value("before").map(|word| release(row, word)).transpose()?);
        Ok(vec![format!(
            "FormerRule {{ names: Names(&{names:?}), signature: &[{signature}Pattern::End], constants: &[{constants}], \
             before: {before} }}"
        )])
    })
}
