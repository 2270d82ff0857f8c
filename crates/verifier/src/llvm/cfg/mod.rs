//! The entry block, phis, and exception handling.

mod funclets;
mod pads;

use irkit_model::llvm::*;

pub use self::funclets::blocks_in_funclets;
use super::fault::Outcome;
use super::function::{Function, Site};
use crate::sink::Sink;

/// What a thread reuses between functions.
#[derive(Default)]
pub struct State {
    /// The block and the position of each entry of a phi.
    incoming: Vec<(BlockId, usize)>,
}

#[inline(never)]
pub fn check(function: &Function, State { incoming }: &mut State, sink: &mut Sink) {
    let body = function.body;
    if let Some(from) = function.flow.predecessors(BlockId(0)).next() {
        let fault = fault!(CFG_ENTRY, "nothing can branch to the entry block");
        function.blame(sink, function.terminator(from).id, Err(fault));
    }
    let mut pads = pads::Pads::new(function);
    for (id, instruction) in body.instructions.iter() {
        use Opcode::*;
        let outcome = match instruction.opcode {
            Phi => phi(function, function.site(id), incoming),
            Invoke | LandingPad | Resume | CatchSwitch | CatchPad | CleanupPad | CleanupRet => {
                pads.check(function.site(id))
            }
            _ => continue,
        };
        function.blame(sink, id, outcome);
    }
    if pads.has_sound_funclets() {
        funclets::check(function, sink);
    }
}

fn phi(function: &Function, site: Site, incoming: &mut Vec<(BlockId, usize)>) -> Outcome {
    ensure!(
        site.id < function.flow.head(site.block),
        CFG_PHI,
        "a phi must come before all other instructions of its block"
    );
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

/// Whether LLVM replaces an entry of a phi, because an earlier one is for the same block.
#[cold]
pub fn is_overridden(function: &Function, phi: Site, position: usize) -> bool {
    let blocks = function.targets(phi);
    function.budget.list(&blocks[..position]).contains(&blocks[position])
}
