//! How funclets nest, and where they unwind to.

use std::iter::successors;

use foldhash::HashMap;
use indexmap::IndexMap;
use irkit_model::Idx;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::WORDS_FUNCLET_PERSONALITIES;

use super::pads::{FUNCLET_PADS, unwind_target};
use crate::llvm::fault::Outcome;
use crate::llvm::function::{Function, Site};
use crate::sink::Sink;

/// A pad, or `None` for the function itself.
type Pad = Option<InstructionId>;

struct Funclets<'a> {
    function: &'a Function<'a>,
    /// Where each pad unwinds to, and the first instruction that says so.
    exits: IndexMap<InstructionId, (Pad, InstructionId), foldhash::fast::RandomState>,
}

/// Checks a function whose pads are each well formed.
pub fn check(function: &Function, sink: &mut Sink) {
    let mut funclets = Funclets { function, exits: IndexMap::default() };
    for site in function.sites() {
        function.blame(sink, site.id, funclets.instruction(site));
    }
    if let Some(pad) = funclets.sibling_cycle() {
        function.blame(sink, pad, Err(fault!(CFG_FUNCLET, "pads unwind to each other in a cycle")));
    }
}

fn as_pad(function: &Function, value: ValueId) -> Pad {
    let ValueKind::Instruction(id) = function.scope.value(value).kind else { return None };
    function.is_from(value, &FUNCLET_PADS).then_some(id)
}

fn parent(function: &Function, pad: InstructionId) -> Pad {
    as_pad(function, function.site(pad).operands[0])
}

/// A pad and those that it is within.
fn ancestors(function: &Function, pad: Pad) -> impl Iterator<Item = InstructionId> {
    pad.into_iter().flat_map(|pad| function.budget.chain(pad, |pad| parent(function, pad)))
}

impl Funclets<'_> {
    fn instruction(&mut self, site: Site) -> Outcome {
        let (function, opcode) = (self.function, site.instruction.opcode);
        let can_use = matches!(opcode, Opcode::Call | Opcode::Invoke | Opcode::CatchRet | Opcode::CleanupRet);
        let uses_pad = site.operands.iter().any(|&operand| function.is_from(operand, &FUNCLET_PADS[1..]));
        let is_child = matches!(opcode, Opcode::CatchSwitch | Opcode::CleanupPad);
        ensure!(
            can_use || is_child || !uses_pad,
            CFG_FUNCLET,
            "{} cannot use a catchpad or a cleanuppad",
            opcode.name()
        );
        // Each cycle has a pad whose parent does not come before it.
        if opcode == Opcode::CleanupPad && parent(function, site.id) >= Some(site.id) {
            let is_cleanup = |&pad: &InstructionId| function.site(pad).instruction.opcode == Opcode::CleanupPad;
            let mut cleanups = ancestors(function, Some(site.id)).take_while(is_cleanup);
            let is_within_itself = cleanups.any(|pad| parent(function, pad) == Some(site.id));
            ensure!(!is_within_itself, CFG_FUNCLET, "the pad is within itself");
        }
        let target = unwind_target(function, site).map(|block| function.head(block));
        let from = match opcode {
            _ if target.is_some_and(|it| matches!(it.instruction.opcode, Opcode::LandingPad | Opcode::CatchPad)) => {
                return Ok(());
            }
            Opcode::Invoke => {
                function.bundle(site.instruction, "funclet").and_then(|it| as_pad(function, *it.first()?))
            }
            Opcode::CleanupRet => as_pad(function, site.operands[0]),
            Opcode::CatchSwitch if target.is_some() => Some(site.id),
            _ => return Ok(()),
        };
        self.unwind(site, from, target.map(|target| target.id))
    }

    /// Whether it invokes an intrinsic that cannot throw, and so may name any pad as its target.
    fn is_inert(&self, invoke: Site) -> bool {
        let callee =
            self.function.function_of(invoke.operands[0]).and_then(|(id, _)| self.function.callees[id].as_ref());
        callee.is_some_and(|callee| callee.attribute(AttributeKind::NOUNWIND).is_some() && !callee.needs_funclet)
    }

    /// An edge leaves pads until it is in the parent of its target.
    fn unwind(&mut self, site: Site, mut from: Pad, to: Pad) -> Outcome {
        let (function, outer) = (self.function, to.and_then(|to| parent(self.function, to)));
        let stays = site.instruction.opcode == Opcode::CleanupRet && to.is_some() && from == outer;
        ensure!(!stays, CFG_FUNCLET, "cleanupret must leave its cleanup");
        let is_inert = site.instruction.opcode == Opcode::Invoke && self.is_inert(site);
        let mut is_recorded = true;
        for pad in ancestors(function, from).take_while(|&pad| Some(pad) != outer) {
            ensure!(from != to || is_inert, CFG_FUNCLET, "a pad cannot handle an exception that is raised within it");
            let left = function.site(pad);
            let first = match left.instruction.opcode {
                // What leaves a catch must go where its catchswitch goes, which then speaks for both.
                Opcode::CatchSwitch if pad != site.id && std::mem::take(&mut is_recorded) => {
                    (unwind_target(function, left).map(|block| function.head(block).id), pad)
                }
                _ if is_recorded => *self.exits.entry(pad).or_insert((to, site.id)),
                _ => (to, pad),
            };
            if first.0 != to {
                let fault = fault!(CFG_FUNCLET, "a funclet is left for two different places");
                return Err(fault.with_related(function.place(first.1), "the other way out"));
            }
            from = parent(function, pad);
        }
        let is_direct = from == outer || to.is_none() || is_inert;
        ensure!(is_direct, CFG_FUNCLET, "the edge enters more than one pad");
        Ok(())
    }

    fn sibling_cycle(&self) -> Option<InstructionId> {
        let function = self.function;
        let next =
            |&pad: &InstructionId| self.exits.get(&pad)?.0.filter(|&to| parent(function, to) == parent(function, pad));
        let mut first_reached_from = HashMap::default();
        self.exits.keys().find_map(|&start| {
            let (pad, earlier) =
                successors(Some(start), next).find_map(|pad| Some((pad, first_reached_from.insert(pad, start)?)))?;
            (earlier == start).then_some(pad)
        })
    }
}

/// Finds the blocks that a catchpad or a cleanuppad runs.
pub fn blocks_in_funclets(function: &Function, inside: &mut Vec<bool>) {
    let body = function.body;
    inside.resize(body.block_ends.len(), false);
    let personality = function.global.personality.and_then(|it| function.scope.global(function.without_casts(it)));
    let name = personality.map_or(&[][..], |global| function.module.str(global.name));
    if !WORDS_FUNCLET_PERSONALITIES.iter().any(|known| known.as_bytes() == name) {
        return;
    }
    let head = |block| function.head(block).instruction.opcode;
    let mut stack = Vec::from_iter(
        function.flow.reverse_postorder().filter(|&it| matches!(head(it), Opcode::CatchPad | Opcode::CleanupPad)),
    );
    while let Some(block) = stack.pop() {
        let last = function.terminator(block);
        // A catchret goes on in the parent of its catchswitch.
        let parent = |value| function.definition(value).and_then(|it| body.operands(it).first().copied());
        let returns_outside = last.instruction.opcode == Opcode::CatchRet
            && parent(last.operands[0]).and_then(parent).is_none_or(|outer| function.is_constant(outer));
        if !std::mem::replace(&mut inside[block.index()], true) && !returns_outside {
            stack.extend(function.targets(last).iter().filter(|&&to| head(to) != Opcode::CatchSwitch));
        }
    }
}
