//! How funclets nest, and where they unwind to.

use std::iter::successors;

use foldhash::HashMap;
use indexmap::IndexMap;
use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, FUNCLET_PADS, Function, Search, Site};

/// A pad, or `None` for the function itself.
type Pad = Option<InstructionId>;

/// Where a pad unwinds to, and the first instruction that says so.
#[derive(Clone, Copy)]
struct Exit {
    to: Pad,
    through: InstructionId,
}

struct Funclets<'a> {
    cx: &'a Context<'a>,
    function: &'a Function<'a>,
    exits: IndexMap<InstructionId, Exit, foldhash::fast::RandomState>,
}

pub fn check(cx: &Context, function: &Function) {
    let mut funclets = Funclets { cx, function, exits: IndexMap::default() };
    for site in function.sites() {
        cx.enter(site);
        cx.report(funclets.instruction(site));
    }
    if let Some(pad) = funclets.sibling_cycle() {
        cx.enter(function.site(pad));
        cx.report(fail!(cx, CFG_FUNCLET, "pads unwind to each other in a cycle"));
    }
}

impl<'a> Funclets<'a> {
    /// The pad that the first of some operands is.
    fn first_pad(&self, operands: &[ValueId]) -> Pad {
        let definition = self.function.definition(self.cx, *operands.first()?)?;
        FUNCLET_PADS.contains(&definition.opcode()).then_some(definition.id)
    }

    fn parent(&self, pad: InstructionId) -> Pad {
        self.first_pad(self.function.site(pad).operands)
    }

    /// A pad and those that it is within, up to `outer`.
    fn ancestors(&self, pad: Pad, outer: Pad) -> Vec<InstructionId> {
        let chain = pad.into_iter().flat_map(|pad| self.cx.chain(Search::Funclets, pad, |pad| self.parent(pad)));
        chain.take_while(|&pad| Some(pad) != outer).collect()
    }

    fn instruction(&mut self, site: Site<'a>) -> Check {
        use Opcode::*;
        let (cx, opcode) = (self.cx, site.opcode());
        let can_use = matches!(opcode, Call | Invoke | CatchRet | CleanupRet | CatchSwitch | CleanupPad);
        let uses_pad = site.operands.iter().any(|&operand| cx.is_from(operand, &[CatchPad, CleanupPad]));
        ensure!(cx, can_use || !uses_pad, CFG_FUNCLET, "{opcode} cannot use a catchpad or a cleanuppad", opcode)?;
        // Each cycle has a pad whose parent does not come before it.
        if opcode == CleanupPad && self.parent(site.id) >= Some(site.id) {
            let is_cleanup = |&pad: &InstructionId| self.function.site(pad).opcode() == CleanupPad;
            let mut cleanups = self.ancestors(Some(site.id), None).into_iter().take_while(is_cleanup);
            let is_within_itself = cleanups.any(|pad| self.parent(pad) == Some(site.id));
            ensure!(cx, !is_within_itself, CFG_FUNCLET, "the pad is within itself")?;
        }
        let target = site.unwind_target().map(|block| self.function.head(block));
        let from = match opcode {
            _ if target.is_some_and(|target| matches!(target.opcode(), LandingPad | CatchPad)) => return Ok(()),
            Invoke => site.bundle(cx, "funclet").and_then(|operands| self.first_pad(operands)),
            CleanupRet => self.first_pad(site.operands),
            CatchSwitch if target.is_some() => Some(site.id),
            _ => return Ok(()),
        };
        self.unwind(site, from, target.map(|target| target.id))
    }

    /// An edge leaves pads until it is in the parent of its target.
    fn unwind(&mut self, site: Site, mut from: Pad, to: Pad) -> Check {
        let (cx, outer) = (self.cx, to.and_then(|to| self.parent(to)));
        let stays = site.opcode() == Opcode::CleanupRet && to.is_some() && from == outer;
        ensure!(cx, !stays, CFG_FUNCLET, "cleanupret must leave its cleanup")?;
        // From LLVM 18 on, an intrinsic that cannot throw may name any pad as its target.
        let callee = CallSite::of(cx, site).and_then(|call| call.callee).filter(|_| cx.era >= Era::new(18, 0));
        let is_inert = callee.is_some_and(|it| it.attribute(AttributeKind::NOUNWIND).is_some() && !it.needs_funclet);
        let (own, mut is_recorded) = (Exit { to, through: site.id }, true);
        for pad in self.ancestors(from, outer) {
            let is_outside = from != to || is_inert;
            ensure!(cx, is_outside, CFG_FUNCLET, "a pad cannot handle an exception that is raised within it")?;
            let left = self.function.site(pad);
            let first = match left.opcode() {
                // What leaves a catch must go where its catchswitch goes, which then speaks for both.
                Opcode::CatchSwitch if pad != site.id && std::mem::take(&mut is_recorded) => {
                    Exit { to: left.unwind_target().map(|block| self.function.head(block).id), through: pad }
                }
                _ if is_recorded => *self.exits.entry(pad).or_insert(own),
                _ => own,
            };
            ensure!(cx, first.to == to, CFG_FUNCLET, "a funclet is left for two different places")
                .see(cx.place_of(first.through), "the other way out")?;
            from = self.parent(pad);
        }
        ensure!(cx, from == outer || to.is_none() || is_inert, CFG_FUNCLET, "the edge enters more than one pad")
    }

    fn sibling_cycle(&self) -> Option<InstructionId> {
        let next = |&pad: &InstructionId| self.exits.get(&pad)?.to.filter(|&to| self.parent(to) == self.parent(pad));
        let mut first_reached_from = HashMap::default();
        self.exits.keys().find_map(|&start| {
            let (pad, earlier) =
                successors(Some(start), next).find_map(|pad| Some((pad, first_reached_from.insert(pad, start)?)))?;
            (earlier == start).then_some(pad)
        })
    }
}
