//! Definitions dominate their uses. A use in unreachable code is exempt.

use irkit_model::llvm::{InstructionId, Opcode};

use crate::llvm::check::*;
use crate::llvm::facts::Site;

/// Checks a use of a definition that is not earlier in the same block, or that a phi makes.
#[inline(always)]
pub fn operand(cx: &Context, site: Site, position: usize, definition: InstructionId) -> Check {
    let (body, flow) = (site.function.body, site.function.flow);
    let (home, defining) = (flow.block_of(definition), &body.instructions[definition]);
    let is_phi = site.opcode() == Opcode::Phi;
    // A phi uses its operand at the end of the block that it comes from.
    let block = if is_phi { site.targets()[position] } else { site.block };
    let is_dominated = match body.targets[defining.targets] {
        [normal, _] if defining.opcode == Opcode::Invoke => {
            is_phi && block == home && site.block == normal || flow.edge_dominates(home, normal, block)
        }
        _ => (is_phi || home != block) && flow.dominates(home, block),
    };
    if is_dominated || !flow.is_reachable(block) { Ok(()) } else { explain(cx, site, position, definition) }
}

#[cold]
fn explain(cx: &Context, site: Site, position: usize, definition: InstructionId) -> Check {
    let is_phi = site.opcode() == Opcode::Phi;
    let reason = match site.function.site(definition).opcode() {
        _ if is_phi && site.is_overridden(cx, position) => return Ok(()),
        _ if definition == site.id && !is_phi => {
            return fail!(cx, DOMINANCE_USE_BEFORE_DEFINITION, "only a phi can use its own result");
        }
        Opcode::Invoke => "the result of an invoke is used where its normal edge need not have been taken",
        _ if is_phi => "an incoming value is not defined on every path to the end of its block",
        _ => "an operand is not defined on every path to this use",
    };
    fail!(cx, DOMINANCE_USE_BEFORE_DEFINITION, "{reason}", reason).see(cx.place_of(definition), "defined here")
}
