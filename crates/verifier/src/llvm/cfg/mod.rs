//! The entry block, phis, and exception handling.

mod funclets;
mod pads;

use irkit_model::Idx;
use irkit_model::llvm::*;

pub use self::funclets::blocks_in_funclets;
use super::fault::{Outcome, ensure, fault};
use super::function::{Function, Site};
use crate::sink::Sink;

#[derive(Default)]
pub struct Buffers {
    incoming: Vec<(BlockId, usize)>,
    /// The first instruction of each block that is no phi.
    heads: Vec<InstructionId>,
}

pub fn check(function: &Function, Buffers { incoming, heads }: &mut Buffers, sink: &mut Sink) {
    let body = function.body;
    if let Some(from) = function.flow.predecessors(BlockId(0)).next() {
        let fault = fault!(CFG_ENTRY, "nothing can branch to the entry block");
        function.blame(sink, function.terminator(from).id, Err(fault));
    }
    heads.clear();
    heads.extend(body.block_ends.ids().map(|block| {
        let phis = body.block(block).iter().take_while(|instruction| instruction.opcode == Opcode::Phi).count();
        InstructionId::from_index(body.block_range(block).start + phis)
    }));
    let mut pads = pads::Pads::new(function, heads);
    for (id, instruction) in body.instructions.iter() {
        use Opcode::*;
        let outcome = match instruction.opcode {
            Phi => phi(function, function.site(id), heads, incoming),
            Invoke | LandingPad | Resume | CatchSwitch | CatchPad | CleanupPad | CleanupRet => {
                pads.check(function.site(id))
            }
            _ => continue,
        };
        function.blame(sink, id, outcome);
    }
    if pads.has_sound_funclets() {
        funclets::check(&pads, sink);
    }
}

fn phi(function: &Function, site: Site, heads: &[InstructionId], incoming: &mut Vec<(BlockId, usize)>) -> Outcome {
    ensure!(site.id < heads[site.block.index()], CFG_PHI, "a phi must come before all other instructions of its block");
    incoming.clear();
    incoming.extend(function.targets(site).iter().copied().zip(0..));
    incoming.sort_unstable();
    let edges = function.flow.predecessors(site.block);
    let (found, wanted) = (incoming.len(), edges.len());
    ensure!(found == wanted, CFG_PHI, "the phi has {found} entries, but {wanted} edges lead to its block");
    if let Some((&(block, position), from)) = incoming.iter().zip(edges).find(|(entry, from)| entry.0 != *from) {
        ensure!(block > from, CFG_PHI, "entry {position} names a block that has no edge left to this one");
        let branch = function.place(function.terminator(from).id);
        return Err(fault!(CFG_PHI, "the phi has no entry for an edge").with_related(branch, "the edge starts here"));
    }
    let differs =
        |pair: &&[(BlockId, usize)]| pair[0].0 == pair[1].0 && site.operands[pair[0].1] != site.operands[pair[1].1];
    if let Some(&[(_, first), (_, second)]) = incoming.windows(2).find(differs) {
        let message = format!("entries {first} and {second} give one block different values");
        ensure!(function.era >= Era::new(3, 0), CFG_PHI, "{message}");
        return Err(fault!(REPAIRED_ON_LOAD_PHI, "{message}, so LLVM drops the later value"));
    }
    Ok(())
}

/// Whether LLVM replaces an entry of a phi, because an entry shortly before it is for the same block.
#[cold]
pub fn is_overridden(function: &Function, phi: Site, position: usize) -> bool {
    let blocks = function.targets(phi);
    blocks[position.saturating_sub(function.depth_limit())..position].contains(&blocks[position])
}
