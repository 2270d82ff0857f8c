//! The dominance pass: a definition is reached on every path to each of its uses.

use irkit_model::spirv::{Id, InstructionId, Op};

use super::analysis::{Def, Facts};
use super::cfg::Flow;
use super::fault::Check;
use super::layout::Function;
use super::sweep::Site;
use crate::Pass;

/// An instruction that uses an id.
pub(super) struct User<'a> {
    pub at: InstructionId,
    pub op: Op,
    pub function: &'a Function,
    pub block: u32,
}

/// Checks a use of the function-local `id` that does not directly follow its definition in one block.
#[inline]
pub(super) fn check_use(facts: &Facts, flow: &Flow, site: &User, id: Id) -> Check {
    let (def, function) = (facts.def(id), site.function);
    let own = (function.start..function.end).contains(&def.at);
    let in_block = def.block != Def::NO_BLOCK && def.op != Op::Label;
    // A phi's operands are checked with its predecessors, and other forward references by the id pass.
    let fine = match in_block {
        false => own,
        true if own => site.op == Op::Phi || def.at > site.at || flow.dominates_if_reached(def.block, site.block),
        true => !flow.is_reached(site.block),
    };
    if fine || !facts.runs(Pass::Dominance) { Ok(()) } else { Err(explain(facts, site, id, own)) }
}

#[cold]
fn explain(facts: &Facts, site: &User, id: Id, own: bool) -> super::fault::Fault {
    let (functions, at) = (&facts.outline.functions, facts.at(id));
    let fault = if own {
        fault!(DOMINANCE_USE_BEFORE_DEFINITION, "{id} is used here, but some paths to this block miss its definition")
    } else {
        let owner = &functions[functions.partition_point(|function| function.start <= at) - 1];
        fault!(DOMINANCE_OTHER_FUNCTION, "{id} belongs to another function")
            .see(owner.start, "that function starts here")
    };
    let block = facts.outline.blocks.get(site.block as usize);
    block.into_iter().fold(fault.see(at, "defined here"), |fault, block| fault.see(block.start, "the block of the use"))
}

/// A phi's `value` must be available at the end of the predecessor `parent`.
pub(super) fn check_incoming(facts: &Facts, flow: &Flow, site: &Site, value: Id, parent: Id) -> Check {
    let def = facts.def(value);
    let local = site.function.is_some_and(|function| function.blocks.contains(&def.block)) && def.op != Op::Function;
    if local && flow.is_reached(site.block) && !flow.dominates_if_reached(def.block, facts.def(parent).block) {
        let fault = fault!(
            DOMINANCE_USE_BEFORE_DEFINITION,
            "the phi takes {value} from {parent}, but some paths to that block miss its definition"
        );
        return Err(fault.see(def.at, "defined here").see(facts.at(parent), "the predecessor"));
    }
    Ok(())
}
