//! `!prof` on instructions.

use foldhash::HashSet;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::{Item, SHAPE_UNKNOWN_PROFILE};

use crate::llvm::check::*;
use crate::llvm::facts::{ListCheck, Operands, Site, excerpt};

/// The kind of value profile that is not about a call.
const VIRTUAL_TABLES: u64 = 2;

pub fn check(cx: &Context, site: Site, node: MetadataId) -> Check {
    let operands = cx.operands(node).unwrap_or_default();
    match operands.first().and_then(|&name| cx.string(name)) {
        None => fail!(cx, METADATA_PROFILE, "!prof must start with a string"),
        Some(b"branch_weights") => weights(cx, site, operands),
        Some(b"VP") => cx.since(21).excuse(values(cx, site, node, operands)),
        Some(b"unknown") => {
            let is_shaped = outcomes(site) != 0 && fits(cx, Some(node), &Item::Tuple(&SHAPE_UNKNOWN_PROFILE));
            ensure!(cx, is_shaped, METADATA_PROFILE, "an unknown profile stands for branch weights, and names a pass")
        }
        Some(name) => fail!(
            &cx.since(21),
            METADATA_PROFILE,
            "\"{name}\" is no kind of profile for an instruction",
            name = excerpt(name)
        ),
    }
}

/// How many weights an instruction takes.
fn outcomes(site: Site) -> usize {
    match site.opcode() {
        Opcode::Br | Opcode::Switch | Opcode::IndirectBr | Opcode::CallBr | Opcode::Invoke => site.targets().len(),
        Opcode::Call => 1,
        Opcode::Select => 2,
        _ => 0,
    }
}

fn weights(cx: &Context, site: Site, operands: Operands) -> Check {
    let has_origin = operands.len() > 2 && cx.string(operands[1]).is_some();
    let weights = &operands[1 + usize::from(has_origin)..];
    let (opcode, count, wanted) = (site.opcode(), weights.len(), outcomes(site));
    ensure!(cx, wanted != 0, METADATA_PROFILE, "{opcode} cannot have branch weights", opcode)?;
    match opcode {
        _ if count == wanted => {}
        Opcode::Invoke if count == 1 => {}
        Opcode::Invoke | Opcode::CallBr => {
            return fail!(cx, METADATA_PROFILE, "there are {count} weights for {wanted} successors", count, wanted);
        }
        _ => {
            return fail!(
                cx,
                REPAIRED_ON_LOAD_BRANCH_WEIGHTS,
                "there are {count} weights, not {wanted}, so LLVM drops them",
                count,
                wanted
            );
        }
    }
    ensure!(
        cx,
        weights.iter().all(|&weight| cx.integer(weight).is_some()),
        METADATA_PROFILE,
        "each weight must be an integer"
    )
}

fn values(cx: &Context, site: Site, node: MetadataId, operands: Operands) -> Check {
    let kind = operands.get(1).and_then(|&kind| cx.unsigned(kind));
    let fits = operands.len() >= 5 && operands.len() % 2 == 1 && matches!(kind, Some(..=VIRTUAL_TABLES));
    ensure!(cx, fits, METADATA_PROFILE, "a value profile is a kind from 0 to 2, a total, and pairs")?;
    let fits = kind == Some(VIRTUAL_TABLES) || matches!(site.instruction.detail, Detail::Call(_));
    ensure!(cx, fits, METADATA_PROFILE, "only a call can have a profile of targets or sizes")?;
    let are_distinct = cx.passes(Some(node), ListCheck::ValueProfile, |operands| {
        let mut seen = HashSet::default();
        operands.iter().skip(3).step_by(2).all(|&value| cx.unsigned(value).is_some_and(|value| seen.insert(value)))
    });
    ensure!(&cx.since(23), are_distinct, METADATA_PROFILE, "the values of a profile must be distinct integers")
}
