//! The dominance pass: a definition is reached on every path to each of its uses.

use irkit_model::spirv::{Id, Op};

use crate::spirv::check::{Blame, Check, Site, fail, rules};
use crate::spirv::facts::{Def, Facts, Flow};

/// Checks a use of the function-local `id` that does not directly follow its definition in one block.
#[inline]
pub fn operand(facts: &Facts, flow: &Flow, site: &Site, id: Id) -> Check {
    let (def, Some(function)) = (facts.def(id), site.function) else { return Ok(()) };
    let is_own = (function.start..function.end).contains(&def.at);
    let is_in_block = def.block != Def::NO_BLOCK && def.op != Op::Label;
    // A phi's operands are checked with its predecessors, and other forward references by the id pass.
    let is_fine = match is_in_block {
        false => is_own,
        true if is_own => site.op == Op::Phi || def.at > site.at || flow.dominates_if_reached(def.block, site.block),
        true => !flow.is_reached(site.block),
    };
    if is_fine {
        return Ok(());
    }
    let outline = &facts.outline;
    let fault = if is_own {
        fail!(
            facts,
            DOMINANCE_USE_BEFORE_DEFINITION,
            "{id} is used here, but some paths to this block miss its definition",
            id
        )
    } else {
        fail!(facts, DOMINANCE_OTHER_FUNCTION, "{id} belongs to another function", id)
            .see(outline.functions[outline.function_at(def.at)].start, "that function starts here")
    };
    let block = outline.blocks.get(site.block as usize).map(|block| block.start);
    fault.see(def.at, "defined here").see(block, "the block of the use")
}

/// Each value of a phi must be available at the end of its predecessor.
pub fn phi(facts: &Facts, flow: &Flow, site: &Site) -> Check {
    let Some(function) = site.function.filter(|_| flow.is_reached(site.block)) else { return Ok(()) };
    for [value, parent] in site.operands.as_chunks().0.iter().map(|pair: &[u32; 2]| pair.map(Id)) {
        let (def, from) = (facts.def(value), facts.def(parent));
        let is_local = function.blocks.contains(&def.block) && def.op != Op::Function;
        if is_local && from.op == Op::Label && !flow.dominates_if_reached(def.block, from.block) {
            fail!(
                facts,
                DOMINANCE_USE_BEFORE_DEFINITION,
                "some paths to {parent} miss the definition of {value}, which the phi takes from it",
                parent,
                value
            )
            .see(def.at, "defined here")
            .see(from.at, "the predecessor")?;
        }
    }
    Ok(())
}
