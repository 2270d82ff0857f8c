//! Values that may be used only in certain ways.

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;

use super::call::CallSite;
use crate::llvm::decorations::parameters_with;
use crate::llvm::fault::Outcome;
use crate::llvm::function::{Function, Site};
use crate::sink::Sink;

pub fn check(function: &Function, sink: &mut Sink) {
    let (list, parameters) = (function.global.attributes, function.signature.parameters);
    let errors = HashSet::from_iter(parameters_with(function, list, parameters, AttributeKind::SWIFTERROR));
    let is_naked = function.attributes.of(list).function.has(AttributeKind::NAKED);
    let mut calls = HashMap::default();
    for site in function.sites() {
        let outcome = function.used_by(site).enumerate().try_for_each(|(position, value)| {
            match function.scope.value(value).kind {
                ValueKind::Argument(index) => {
                    ensure!(since 20, !is_naked, INSTRUCTION_ARGUMENT, "a naked function cannot use its arguments");
                    if errors.contains(&(index as usize)) { swift_error(function, site, position) } else { Ok(()) }
                }
                ValueKind::Instruction(id) => {
                    let definition = function.site(id);
                    match function.intrinsic_name(definition.instruction) {
                        Some("experimental.gc.statepoint") => statepoint(function, site, position),
                        Some("call.preallocated.setup") => {
                            let is_first = |site: Site| *calls.entry(id).or_insert(site.id) == site.id;
                            preallocation(function, site, definition, is_first)
                        }
                        _ if definition.instruction.flags.contains(Flags::SWIFTERROR) => {
                            swift_error(function, site, position)
                        }
                        _ => Ok(()),
                    }
                }
                _ => Ok(()),
            }
        });
        function.blame(sink, site.id, outcome);
    }
}

fn swift_error(function: &Function, site: Site, position: usize) -> Outcome {
    let fits = match site.instruction.opcode {
        Opcode::Load => true,
        Opcode::Store => site.operands[0] == site.operands[position],
        Opcode::Call | Opcode::Invoke if !(1..site.operands.len()).contains(&position) => true,
        Opcode::Call | Opcode::Invoke => {
            CallSite::of(function, site).is_some_and(|call| call.has(position - 1, AttributeKind::SWIFTERROR))
        }
        _ => false,
    };
    ensure!(fits, INSTRUCTION_ARGUMENT, "a swifterror value can only be loaded, stored to, or passed as swifterror");
    Ok(())
}

fn statepoint(function: &Function, site: Site, position: usize) -> Outcome {
    let name = function.intrinsic_name(site.instruction);
    let fits = position == 1 && matches!(name, Some("experimental.gc.result" | "experimental.gc.relocate"));
    ensure!(fits, INTRINSIC_STATEPOINT, "only gc.result and gc.relocate can use the token of a statepoint");
    Ok(())
}

fn preallocation(function: &Function, site: Site, setup: Site, is_first: impl FnOnce(Site) -> bool) -> Outcome {
    let call = require!(CallSite::of(function, site), INTRINSIC_CONTEXT, "only calls can use a preallocation");
    let integer = |site: Site, position: usize| function.scope.integer(*site.operands.get(position)?);
    let count = integer(setup, 1).unwrap_or(0);
    match function.intrinsic_name(site.instruction) {
        Some("call.preallocated.teardown") => {}
        Some("call.preallocated.arg") => {
            let fits = integer(site, 2).is_some_and(|index| (0..count).contains(&index));
            ensure!(fits, INTRINSIC_ARGUMENT, "the index must be a constant below the {count} that were preallocated");
        }
        _ => {
            ensure!(is_first(site), INTRINSIC_CONTEXT, "a preallocation serves only one call");
            let found = HashSet::from_iter(call.with(AttributeKind::PREALLOCATED)).len() as i64;
            ensure!(
                found == count && found != 0,
                INTRINSIC_CONTEXT,
                "{found} arguments are preallocated, but {count} were set up"
            );
            let is_bundled = call.bundle("preallocated").and_then(|it| it.first().copied()) == setup.instruction.result;
            ensure!(is_bundled, INTRINSIC_CONTEXT, "a call takes its preallocation in a \"preallocated\" bundle");
        }
    }
    Ok(())
}
