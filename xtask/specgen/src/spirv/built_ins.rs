//! Compiles `builtins.spec`.

use std::fmt::Write;

use anyhow::Result;

use super::checks::Checks;
use super::signatures::enumerant;
use super::stages::Stages;
use crate::catalog::Catalog;
use crate::rows::{Folder, Row};

pub fn generate(
    stages: &Stages,
    spec: &Folder,
    catalog: &Catalog,
    checks: &mut Checks,
    code: &mut String,
) -> Result<()> {
    let grammar = stages.grammar;
    writeln!(code, "\n/// What Vulkan demands of a built-in, besides its type.")?;
    writeln!(
        code,
        "pub fn of_built_in(built_in: BuiltIn) -> Option<&'static BuiltInRules> {{\n    Some(match built_in {{"
    )?;
    for row in spec.read("builtins")? {
        row.one_of(row.head(), &["built-in"])?;
        let patterns = row.rest(1);
        let (mut storage, mut extras) = ("&[], VuidNumber(0)".to_owned(), Vec::new());
        let mut models = format!("{}, VuidNumber(0)", stages.models(&row, &["any"])?);
        let is_beyond_reference = row.children.iter().any(|demand| demand.head() == "beyond-reference");
        let rule = catalog.rule(&row, if is_beyond_reference { "built-in/vendor" } else { "built-in/type" })?;
        for demand in &row.children {
            let vuid = || vuid(stages, demand, "vuid");
            match demand.head() {
                "type:" | "refuse" => {
                    let entries = grammar.select(grammar.enumerants("BuiltIn"), &row, &patterns)?;
                    let targets = Vec::from_iter(entries.map(|entry| enumerant(entry, "type")));
                    checks.add(rule, &row, std::slice::from_ref(demand), &targets)?;
                }
                "beyond-reference" => {}
                "storage" => {
                    let classes = stages.list(demand, "StorageClass", &demand.rest(1))?;
                    storage = format!("&[{}], {}", classes.join(", "), vuid()?);
                }
                "stages" => models = format!("{}, {}", stages.models(demand, &demand.rest(1))?, vuid()?),
                _ => extras.push(format!("BuiltInExtra::{}", extra(stages, demand)?)),
            }
        }
        let (names, extras) = (stages.list(&row, "BuiltIn", &patterns)?.join(" | "), extras.join(", "));
        writeln!(
            code,
            "        {names} => &BuiltInRules {{ storage: ({storage}), models: ({models}), extras: &[{extras}], is_beyond_reference: {is_beyond_reference} }},"
        )?;
    }
    Ok(writeln!(code, "        _ => return None,\n    }})\n}}")?)
}

fn vuid(stages: &Stages, row: &Row, key: &str) -> Result<String> {
    Ok(format!("VuidNumber({})", stages.grammar.vuid(row, key)?))
}

fn extra(stages: &Stages, row: &Row) -> Result<String> {
    let vuid = |key| vuid(stages, row, key);
    let one = |kind, name: &str| stages.list(row, kind, &[name]).map(|names| names.concat());
    let words = row.rest(0);
    Ok(match words[..] {
        ["arrayed", ref models @ ..] => format!("Arrayed({})", stages.models(row, models)?),
        ["never", class, "in", ref models @ ..] => {
            format!("Never({}, {}, {})", one("StorageClass", class)?, stages.models(row, models)?, vuid("vuid")?)
        }
        ["in", ref rest @ ..] if let Some(middle) = rest.iter().position(|&word| word == "needs") => {
            let capabilities = stages.list(row, "Capability", &rest[middle + 1..])?.join(", ");
            format!("Needs({}, &[{capabilities}], {})", stages.models(row, &rest[..middle])?, vuid("vuid")?)
        }
        ["mode", mode] => format!("Mode({}, {})", one("ExecutionMode", mode)?, vuid("vuid")?),
        ["decorated", name] => format!("Decorated({}, {})", one("Decoration", name)?, vuid("vuid")?),
        ["variable"] => "Variable".to_owned(),
        ["per-primitive"] => format!(
            "PerPrimitive {{ ty: {}, length: {}, block_length: {}, decoration: {} }}",
            vuid("type")?,
            vuid("length")?,
            vuid("block-length")?,
            vuid("decoration")?
        ),
        ["indices", mode] => {
            let mode = one("ExecutionMode", mode)?;
            format!("Indices {{ mode: {mode}, has_mode: {}, length: {} }}", vuid("mode")?, vuid("length")?)
        }
        _ => return Err(row.error(format!("`{}` is not a demand", words.join(" ")))),
    })
}
