//! `!prof` on instructions.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{Item, SHAPE_UNKNOWN_PROFILE};

use crate::llvm::fault::{Outcome, excerpt};
use crate::llvm::function::{Function, Site};

pub fn check(function: &Function, site: Site, node: MetadataId, operands: &[Option<MetadataId>]) -> Outcome {
    check_all(function, site, node, operands).map_err(|fault| fault.since(Era::new(10, 0)))
}

fn check_all(function: &Function, site: Site, node: MetadataId, operands: &[Option<MetadataId>]) -> Outcome {
    let opcode = site.instruction.opcode;
    let name = require!(
        operands.first().and_then(|&it| function.string(it)),
        METADATA_PROFILE,
        "!prof must start with a string"
    );
    let wanted = match opcode {
        Opcode::Br | Opcode::Switch | Opcode::IndirectBr | Opcode::CallBr | Opcode::Invoke => {
            site.instruction.targets.len()
        }
        Opcode::Call => 1,
        Opcode::Select => 2,
        _ => 0,
    };
    match name {
        b"branch_weights" => {
            let has_origin = operands.len() > 2 && function.string(operands[1]).is_some();
            let weights = &operands[1 + usize::from(has_origin)..];
            let count = weights.len();
            ensure!(wanted != 0, METADATA_PROFILE, "{} cannot have branch weights", opcode.name());
            if count != wanted && (opcode, count) != (Opcode::Invoke, 1) {
                let is_kept = matches!(opcode, Opcode::Invoke | Opcode::CallBr);
                ensure!(!is_kept, METADATA_PROFILE, "there are {count} weights for {wanted} successors");
                return Err(fault!(
                    REPAIRED_ON_LOAD_BRANCH_WEIGHTS,
                    "there are {count} weights, not {wanted}, so LLVM drops them"
                ));
            }
            ensure!(
                weights.iter().all(|&it| function.integer(it).is_some()),
                METADATA_PROFILE,
                "each weight must be an integer"
            );
        }
        b"unknown" => {
            let fits = wanted != 0 && super::fits(function, None, Some(node), &Item::Tuple(&SHAPE_UNKNOWN_PROFILE));
            ensure!(fits, METADATA_PROFILE, "an unknown profile stands for branch weights, and names a pass");
        }
        b"VP" => {
            let kind = operands.get(1).and_then(|&it| function.integer(it)).map(|it| it.0);
            let fits = operands.len() >= 5 && operands.len() % 2 == 1 && matches!(kind, Some(0..=2));
            ensure!(since 21, fits, METADATA_PROFILE, "a value profile is a kind from 0 to 2, a total, and pairs");
            let fits = kind == Some(2) || matches!(site.instruction.detail, Detail::Call(_));
            ensure!(since 21, fits, METADATA_PROFILE, "only a call can have a profile of targets or sizes");
        }
        _ => {
            return Err(
                fault!(since 21, METADATA_PROFILE, "\"{}\" is no kind of profile for an instruction", excerpt(name)),
            );
        }
    }
    Ok(())
}
