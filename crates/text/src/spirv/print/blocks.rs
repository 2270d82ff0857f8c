//! The order and nesting in which the blocks of structured control flow read best.

use std::ops::Range;

use foldhash::HashMap;
use irkit_model::spirv::{Id, InstructionId, Lookup, Module, Op, view};

/// A label and the instructions up to the next.
pub struct Block {
    pub instructions: Range<InstructionId>,
    /// The byte offset of the label.
    pub offset: u64,
    /// How many steps it is indented.
    pub level: usize,
}

/// Where a block leads, and by how many steps each target is nested below it.
#[derive(Default)]
struct Exits {
    /// The continue target, then the merge block.
    structure: Vec<(Id, usize)>,
    branches: Vec<(Id, usize)>,
}

/// Sets the level of each block of one function. Gives their positions such that each construct stands in one piece,
/// with the true branch before the false one and its merge block last. Unreachable blocks follow.
pub fn arrange(module: &Module, lookup: &impl Lookup, blocks: &mut [Block]) -> Vec<usize> {
    let labels = blocks
        .iter()
        .enumerate()
        .filter_map(|(index, block)| Some((module.get(block.instructions.start)?.result()?, index)));
    let positions: HashMap<Id, usize> = labels.collect();
    let (mut levels, mut seen) = (vec![None; blocks.len()], vec![false; blocks.len()]);
    let (mut stack, mut order) = (vec![(0, false)], Vec::new());
    while let Some((index, is_done)) = stack.pop() {
        if is_done {
            order.push(index);
        } else if !std::mem::replace(&mut seen[index], true) {
            stack.push((index, true));
            let level = *levels[index].get_or_insert(0);
            let Exits { structure, branches } = exits(module, lookup, &blocks[index]);
            for (target, depth) in structure.iter().rev().chain(&branches) {
                positions.get(target).inspect(|&&target| _ = levels[target].get_or_insert(level + depth));
            }
            stack.extend(
                branches.iter().chain(&structure).filter_map(|(target, _)| Some((*positions.get(target)?, false))),
            );
        }
    }
    blocks.iter_mut().zip(levels).for_each(|(block, level)| block.level = level.unwrap_or(0));
    order.reverse();
    order.extend((0..blocks.len()).filter(|&index| !seen[index]));
    order
}

fn exits(module: &Module, lookup: &impl Lookup, block: &Block) -> Exits {
    let mut last = module.range(block.instructions.clone()).rev().map(|(_, instruction)| instruction);
    let (branch, merge) = (last.next().unwrap_or_default(), last.next().unwrap_or_default());
    let structure = match merge.op {
        Op::LoopMerge => vec![(view::LoopMerge(merge).continue_target(), 1), (view::LoopMerge(merge).merge_block(), 0)],
        Op::SelectionMerge => vec![(view::SelectionMerge(merge).merge_block(), 0)],
        _ => Vec::new(),
    };
    let depth = if branch.op == Op::Branch && structure.is_empty() { 0 } else { 2 };
    let branches = branch.successors(lookup).into_iter().map(|target| (target, depth)).collect();
    Exits { structure, branches }
}
