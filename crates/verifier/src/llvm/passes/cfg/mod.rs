//! The entry block, phis, and exception handling.

mod funclets;
mod pads;

use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::{FUNCLET_PADS, Function, Site};

/// An entry of a phi.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    block: BlockId,
    position: usize,
}

pub fn function(cx: &Context, function: &Function) {
    if let Some(from) = function.flow.predecessors(BlockId(0)).next() {
        cx.enter(function.terminator(from));
        cx.report(fail!(cx, CFG_ENTRY, "nothing can branch to the entry block"));
    }
    let (mut entries, mut exception) = (Vec::new(), None);
    let (mut has_funclet, mut are_pads_sound) = (false, true);
    for (id, instruction) in function.body.instructions.iter() {
        use Opcode::*;
        let enter = || {
            let site = function.site(id);
            cx.enter(site);
            site
        };
        match instruction.opcode {
            Phi => cx.report(phi(cx, enter(), &mut entries)),
            Invoke | LandingPad | Resume | CatchSwitch | CatchPad | CatchRet | CleanupPad | CleanupRet => {
                has_funclet |= FUNCLET_PADS.contains(&instruction.opcode);
                let check = pads::check(cx, enter(), &mut exception);
                are_pads_sound &= check.is_ok();
                cx.report(check);
            }
            _ => {}
        }
    }
    if has_funclet && are_pads_sound {
        funclets::check(cx, function);
    }
}

fn phi(cx: &Context, site: Site, entries: &mut Vec<Entry>) -> Check {
    let function = site.function;
    let is_first = site.id < function.flow.head(site.block);
    ensure!(cx, is_first, CFG_PHI, "a phi must come before all other instructions of its block")?;
    entries.clear();
    entries.extend(site.targets().iter().zip(0..).map(|(&block, position)| Entry { block, position }));
    entries.sort_unstable();
    let edges = function.flow.predecessors(site.block);
    let (found, wanted) = (entries.len(), edges.len());
    if found != wanted {
        fail!(cx, CFG_PHI, "the phi has {found} entries, but {wanted} edges lead to its block", found, wanted)?;
    }
    match entries.iter().zip(edges).find(|(entry, from)| entry.block != *from) {
        Some((&Entry { block, position }, from)) if block < from => {
            fail!(cx, CFG_PHI, "entry {position} names a block that has no edge left to this one", position)?;
        }
        Some((_, from)) => {
            let branch = cx.place_of(function.terminator(from).id);
            fail!(cx, CFG_PHI, "the phi has no entry for an edge").see(branch, "the edge starts here")?;
        }
        None => {}
    }
    let differ = |[a, b]: &&[Entry; 2]| a.block == b.block && site.operands[a.position] != site.operands[b.position];
    let Some([first, second]) = entries.array_windows().find(differ) else { return Ok(()) };
    let conflict = format!("entries {} and {} give one block different values", first.position, second.position);
    match cx.era < Era::new(15, 0) {
        true => fail!(cx, CFG_PHI, "{conflict}", conflict),
        false => fail!(cx, REPAIRED_ON_LOAD_PHI, "{conflict}, so LLVM drops the later value", conflict),
    }
}
