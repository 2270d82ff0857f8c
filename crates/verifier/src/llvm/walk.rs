//! The one walk over a body, which hands each instruction to the passes that it concerns.

use std::ops::Range;

use irkit_model::Idx;
use irkit_model::llvm::*;

use super::check::{Context, Outline};
use super::facts::{CallSite, Flow, Function, Site};
use super::nodes::NodeWalk;
use super::passes::{debug_info, decorations, dominance, id, instructions, layout, metadata};
use crate::{Pass, Passes};

/// What a thread reuses between bodies.
#[derive(Default)]
pub struct Walk {
    flow: Flow,
    states: States,
}

#[derive(Default)]
struct States {
    nodes: NodeWalk,
    decorations: decorations::State,
    instructions: instructions::State,
    debug_info: debug_info::State,
}

impl Walk {
    /// Checks the body that the context is in. `hooks` run before its instructions.
    pub fn body(&mut self, cx: &Context, passes: Passes, hooks: impl Iterator<Item = fn(&Context, &Function)>) {
        let Some((id, body)) = cx.body else { return };
        let (global, place) = (&cx.module.globals[id], cx.global_place(id));
        let Some(signature) = cx.types.signature(global.ty) else { return };
        cx.look_at(place);
        // A block without a terminator has no known edges, on which all other checks depend.
        if !cx.is_clean(|| layout::terminators(cx, global, body)) {
            return;
        }
        self.flow.compute(body);
        let attachments = &body.attachments[body.function_attachments];
        let subprogram = attachments.iter().find(|it| it.kind == FixedKind::DBG.into()).map(|it| it.node);
        let subprogram = subprogram.filter(|&node| cx.node_of(node, NodeKind::Subprogram).is_some());
        let function = &Function { id, global, signature, body, flow: &self.flow, subprogram };
        cx.links().outlines.insert(id, Outline { blocks: body.blocks().len(), has_subprogram: subprogram.is_some() });
        for check in hooks {
            cx.look_at(place);
            check(cx, function);
        }

        let states = &mut self.states;
        states.nodes.global(cx, passes, global, attachments);
        for block in body.blocks() {
            let start = InstructionId::from_index(body.block_range(block).start);
            for (instruction, id) in body.block(block).iter().zip((start.0..).map(InstructionId)) {
                let site = Site { function, id, block, instruction, operands: body.operands(instruction) };
                // A phi uses its operands at the end of other blocks, so what stands before it counts for nothing.
                let earlier = if instruction.opcode == Opcode::Phi { id..id } else { start..id };
                states.instruction(cx, passes, site, &earlier);
            }
        }
        if passes.contains(Pass::Instructions) {
            states.instructions.finish(cx, function);
        }
        states.debug_info.finish(cx, function);
    }
}

impl States {
    /// `earlier` has the instructions that plainly dominate this one.
    #[inline(always)]
    fn instruction(&mut self, cx: &Context, passes: Passes, site: Site, earlier: &Range<InstructionId>) {
        cx.enter(site);
        operands(cx, passes, site, 0, site.operands, earlier);
        if passes.contains(Pass::Instructions) {
            cx.report(instructions::instruction(cx, site, &mut self.instructions));
        }
        if let Detail::Call(_) = site.instruction.detail {
            self.call(cx, passes, site, earlier);
        }
        if !site.instruction.attachments.is_empty() {
            self.attachments(cx, passes, site);
        }
        let has_debug_info = site.instruction.location.is_some() || !site.instruction.debug_records.is_empty();
        // Before LLVM 3.7, debug info was made of plain tuples, which have no rules.
        if has_debug_info && cx.era >= since::EXPLICIT_TYPES {
            if passes.contains(Pass::DebugInfo) {
                debug_info::instruction(cx, site, &mut self.debug_info);
            }
            self.nodes.debug_info(cx, passes, site);
        }
    }

    #[inline(never)]
    fn call(&mut self, cx: &Context, passes: Passes, site: Site, earlier: &Range<InstructionId>) {
        let body = site.function.body;
        for bundle in body.bundles_of(site.instruction) {
            operands(cx, passes, site, site.operands.len(), &body.store.operands[bundle.operands], earlier);
        }
        let call = CallSite::of(cx, site);
        if passes.contains(Pass::Instructions) {
            cx.report(instructions::call(cx, call.as_ref(), &mut self.instructions));
        }
        let Some(call) = &call else { return };
        if passes.contains(Pass::Decorations) {
            decorations::call(cx, call, &mut self.decorations);
        }
        if passes.contains(Pass::DebugInfo) && cx.era >= since::EXPLICIT_TYPES {
            cx.report(debug_info::call(cx, call, &mut self.debug_info));
        }
        self.nodes.arguments(cx, passes, call);
    }

    #[inline(never)]
    fn attachments(&mut self, cx: &Context, passes: Passes, site: Site) {
        for attachment in site.attachments() {
            if passes.contains(Pass::Metadata) {
                cx.report(metadata::attachment(cx, site, attachment));
            }
            if passes.contains(Pass::DebugInfo) {
                cx.report(debug_info::attachment(cx, site, attachment));
            }
            self.nodes.attachment(cx, passes, site, attachment);
        }
    }
}

/// Shows each operand to the one pass that has rules for its kind. `first` is the position of the first.
#[inline(always)]
fn operands(
    cx: &Context,
    passes: Passes,
    site: Site,
    first: usize,
    values: &[ValueId],
    earlier: &Range<InstructionId>,
) {
    for (position, &operand) in (first..).zip(values) {
        let Some(value) = cx.value(operand) else { continue };
        match value.kind {
            ValueKind::Instruction(id) if !earlier.contains(&id) && passes.contains(Pass::Dominance) => {
                cx.report(dominance::operand(cx, site, position, id));
            }
            ValueKind::Global(global) if cx.callees[global].is_some() && passes.contains(Pass::Id) => {
                cx.report(id::reserved_operand(cx, site, position, global));
            }
            ValueKind::Constant(Constant::InlineAsm(_)) if passes.contains(Pass::Id) => {
                cx.report(id::asm_operand(cx, site, position));
            }
            _ => {}
        }
    }
}
