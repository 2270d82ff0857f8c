//! What surrounds the operation that the walk has reached.

use irkit_model::Table;
use irkit_model::tile::{Block, Body, OpId, OpRef, ValueId};

#[derive(Default)]
pub struct Scope {
    /// Whether each value is in scope. Control flow is structured, so a value dominates just the rest of its block.
    live: Table<ValueId, bool>,
    /// The operations around, outermost first, each with the nearest reduction up to it.
    parents: Vec<(OpId, Option<OpId>)>,
}

impl Scope {
    /// Puts the parameters in scope, and nothing else.
    pub fn enter_function(&mut self, body: &Body) {
        let live = self.live.values_mut();
        live.clear();
        live.resize(body.parameters as usize, true);
        live.resize(body.types.len(), false);
    }

    pub fn enter(&mut self, op: OpRef) {
        self.parents.push((op.id, op.spec.reduces().then_some(op.id).or(self.reduction())));
    }

    pub fn leave_block(&mut self, body: &Body, block: &Block) {
        let results = body.ops_of(block).flat_map(OpRef::results);
        results.chain(body.values[block.arguments].iter().copied()).for_each(|value| self.live[value] = false);
    }

    pub fn leave(&mut self) {
        self.parents.pop();
    }

    #[inline]
    pub fn define(&mut self, value: ValueId) {
        self.live[value] = true;
    }

    #[inline]
    pub fn has(&self, value: ValueId) -> bool {
        self.live.get(value) == Some(&true)
    }

    pub fn depth(&self) -> usize {
        self.parents.len()
    }

    /// The operations around, innermost first.
    pub fn parents(&self) -> impl Iterator<Item = OpId> {
        self.parents.iter().rev().map(|&(parent, _)| parent)
    }

    /// The nearest `reduce` or `scan`.
    #[inline]
    pub fn reduction(&self) -> Option<OpId> {
        self.parents.last()?.1
    }
}
