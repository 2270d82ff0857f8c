//! Definitions dominate their uses. A use in unreachable code is exempt.

use irkit_model::llvm::{InstructionId, Opcode};

use super::fault::Outcome;
use super::function::{Function, Site};

/// Checks a use of a definition that is not earlier in the same block, or that a phi makes.
#[inline(always)]
pub fn operand(function: &Function, site: Site, position: usize, definition: InstructionId) -> Outcome {
    let (flow, home) = (function.flow, function.flow.block_of(definition));
    let is_phi = site.instruction.opcode == Opcode::Phi;
    // A phi uses its operand at the end of the block that it comes from.
    let block = if is_phi { function.targets(site)[position] } else { site.block };
    let defining = &function.body.instructions[definition];
    let is_dominated = match function.body.targets[defining.targets] {
        [normal, _] if defining.opcode == Opcode::Invoke => {
            is_phi && block == home && site.block == normal || flow.edge_dominates(home, normal, block)
        }
        _ => (is_phi || home != block) && flow.dominates(home, block),
    };
    if is_dominated || !flow.is_reachable(block) { Ok(()) } else { explain(function, site, position, definition) }
}

#[cold]
fn explain(function: &Function, site: Site, position: usize, definition: InstructionId) -> Outcome {
    let is_phi = site.instruction.opcode == Opcode::Phi;
    if is_phi && super::cfg::is_overridden(function, site, position) {
        return Ok(());
    }
    ensure!(definition != site.id || is_phi, DOMINANCE_USE_BEFORE_DEFINITION, "only a phi can use its own result");
    let message = match function.body.instructions[definition].opcode {
        Opcode::Invoke => "the result of an invoke is used where its normal edge need not have been taken",
        _ if is_phi => "an incoming value is not defined on every path to the end of its block",
        _ => "an operand is not defined on every path to this use",
    };
    Err(fault!(DOMINANCE_USE_BEFORE_DEFINITION, "{message}").with_related(function.place(definition), "defined here"))
}
