//! The attachments, named metadata and module flags of `metadata.spec`.

use std::fmt::Write;

use anyhow::Result;

use super::code::{Generator, citation, names};
use super::items::either;
use crate::llvm::words::{rows_of, variant};
use crate::rows::Row;
use crate::rows::condition::{Condition, Test};

/// One demand of the rows below an owner.
enum Demand {
    /// `SUBJECT is NAMES`.
    Is(String, Vec<String>),
    /// `check NAME`, with the name as a variant.
    Check(String),
}

/// What `code` makes of each demand below `owner`. It gives `None` for one that means nothing there.
fn demands(owner: &Row, code: impl Fn(&Row, Demand) -> Option<Result<String>>) -> Result<Vec<String>> {
    let mut all = Vec::new();
    for row in &owner.children {
        let meaningless = || row.error(format!("`{}` cannot have such a rule", owner.words[0]));
        if row.one_of(row.head(), &["require", "check"])? == "check" {
            all.push(code(row, Demand::Check(variant(row.word(1)?))).ok_or_else(meaningless)??);
            continue;
        }
        for conjunct in row.condition(1)?.conjuncts() {
            let Condition::Test(Test::Is(path, names)) = conjunct else { return Err(meaningless()) };
            all.push(code(row, Demand::Is(path.to_string(), names.clone())).ok_or_else(meaningless)??);
        }
    }
    Ok(all)
}

fn attachment_demand(generator: &Generator, row: &Row, demand: Demand) -> Option<Result<String>> {
    let demand = match demand {
        Demand::Check(check) => Ok(format!("Check(AttachmentCheck::{check})")),
        Demand::Is(subject, names) => match (subject.as_str(), &names[..]) {
            ("instruction", _) => {
                generator.opcodes(row, &names).map(|all| format!("Instruction(&[{}])", all.join(", ")))
            }
            ("result", [set]) => generator.cite(row, "set", set).map(|set| format!("Result(&{set})")),
            ("node", _) => either(generator, row, &names).map(|item| format!("Node({item})")),
            _ => return None,
        },
    };
    Some(demand.and_then(|demand| Ok(format!("({}, AttachmentDemand::{demand})", citation(row)?))))
}

fn global_demand(generator: &Generator, row: &Row, demand: Demand) -> Option<Result<String>> {
    let demand = match demand {
        Demand::Check(check) => Ok(format!("Check(GlobalCheck::{check})")),
        Demand::Is(subject, names) if subject == "node" => {
            either(generator, row, &names).map(|it| format!("Node({it})"))
        }
        Demand::Is(..) => return None,
    };
    Some(demand.and_then(|demand| Ok(format!("({}, GlobalDemand::{demand})", citation(row)?))))
}

/// The fields that the rules of named metadata and of flags share.
fn fields(generator: &Generator, owner: &Row, row: &Row, items: &[String]) -> Result<String> {
    Ok(format!("row: {}, names: {}, item: {}", citation(row)?, names(owner), either(generator, row, items)?))
}

pub fn generate(generator: &mut Generator) -> Result<()> {
    generator.checks("AttachmentCheck", "attachment")?;
    generator.checks("GlobalCheck", "global")?;
    let mut arms = String::new();
    for owner in rows_of(generator.rows, "attachment") {
        let kinds = Vec::from_iter(owner.rest(1).iter().map(|kind| format!("b{kind:?}"))).join(" | ");
        let demands = demands(owner, |row, demand| attachment_demand(generator, row, demand))?.join(", ");
        writeln!(arms, "        {kinds} => const {{ &[{demands}] }},")?;
    }
    let signature = "pub fn attachment_rules(kind: &[u8]) -> &'static [(Row, AttachmentDemand)]";
    generator.item("attachment", &format!("{signature} {{\n    match kind {{\n{arms}        _ => &[],\n    }}\n}}"))?;

    generator.table("pub static GLOBAL_ATTACHMENTS: &[GlobalRule]", "global", |generator, owner| {
        let reach = variant(["first", "functions"].into_iter().find(|word| owner.has(word)).unwrap_or("all"));
        let demands = demands(owner, |row, demand| global_demand(generator, row, demand))?.join(", ");
        Ok(vec![format!("GlobalRule {{ kind: {:?}, reach: Reach::{reach}, demands: &[{demands}] }}", owner.word(1)?)])
    })?;
    generator.table("pub static NAMED_METADATA: &[NamedRule]", "named", |generator, owner| {
        demands(owner, |row, demand| match demand {
            Demand::Is(subject, items) if subject == "node" => {
                Some(fields(generator, owner, row, &items).map(|fields| format!("NamedRule {{ {fields} }}")))
            }
            _ => None,
        })
    })?;
    generator.table("pub static MODULE_FLAGS: &[FlagRule]", "flag", |generator, owner| {
        demands(owner, |row, demand| match demand {
            Demand::Is(part, items) if part == "value" || part == "behaviour" => {
                let rule = |fields| format!("FlagRule {{ {fields}, part: FlagPart::{} }}", variant(&part));
                Some(fields(generator, owner, row, &items).map(rule))
            }
            _ => None,
        })
    })
}
