//! The dominance pass. Control flow is structured, so a value dominates just the rest of its block.

use irkit_model::tile::{Block, OpRef, ValueId};
use irkit_spec::tile::Slot;

use super::walk::Walk;

/// Puts the parameters in scope, and nothing else.
pub(super) fn start(walk: &mut Walk) {
    let live = walk.scratch.live.values_mut();
    live.clear();
    live.resize(walk.body.parameters as usize, true);
    live.resize(walk.body.types.len(), false);
}

/// Takes the values of a block out of scope.
pub(super) fn leave(walk: &mut Walk, block: &Block) {
    let results = walk.body.ops_of(block).flat_map(OpRef::results);
    results.chain(walk.body.values[block.arguments].iter().copied()).for_each(|value| walk.scratch.live[value] = false);
}

#[inline]
pub(super) fn op(walk: &mut Walk, op: OpRef) {
    for slot in op.spec.operands() {
        if let Some(&value) = op.values_at(slot).iter().find(|&&value| walk.scratch.live.get(value) != Some(&true)) {
            undefined(walk, op, slot, value);
        }
    }
}

#[cold]
fn undefined(walk: &mut Walk, op: OpRef, slot: Slot, value: ValueId) {
    let (name, number) = (op.spec.fields[slot].name, value.undefined_number().unwrap_or(value.0));
    let fault =
        fault!(DOMINANCE_USE_BEFORE_DEFINITION, "`{name}` uses value {number}, which is not defined at this point");
    walk.report(Some(op.id), &fault);
}
