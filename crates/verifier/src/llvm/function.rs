//! One walk over a body, which hands each instruction to the passes that it concerns.

use std::num::NonZeroU32;
use std::ops::{Deref, Range};

use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Idx, Place};
use irkit_spec::llvm::rules;

use super::analysis::{Flow, Mark};
use super::context::{Context, View};
use super::decorations::parameters_with;
use super::fault::{Fault, Outcome};
use super::links::Summary;
use super::{cfg, debug_info, dominance, globals, id, instructions, metadata};
use crate::Pass;
use crate::sink::Sink;

/// The buffers of one thread.
#[derive(Default)]
pub struct Scratch {
    flow: Flow,
    marks: Vec<Mark>,
    cfg: cfg::State,
    instructions: instructions::State,
    debug_info: debug_info::State,
    walk: metadata::Walk,
}

/// A defined function with its analyses.
pub struct Function<'a> {
    view: View<'a>,
    pub id: GlobalId,
    pub global: &'a Global,
    pub signature: Signature<'a>,
    pub body: &'a Body,
    pub flow: &'a Flow,
    /// Its `!dbg` attachment, if that is a subprogram.
    pub subprogram: Option<MetadataId>,
}

/// An instruction where it stands.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub id: InstructionId,
    pub block: BlockId,
    pub instruction: &'a Instruction,
    pub operands: &'a [ValueId],
}

impl<'a> Deref for Function<'a> {
    type Target = View<'a>;

    #[inline]
    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl<'a> Function<'a> {
    #[inline]
    pub fn site(&self, id: InstructionId) -> Site<'a> {
        let instruction = &self.body.instructions[id];
        Site { id, block: self.flow.block_of(id), instruction, operands: self.body.operands(instruction) }
    }

    #[inline]
    pub fn sites(&self) -> impl Iterator<Item = Site<'a>> {
        self.body.instructions.ids().map(|id| self.site(id))
    }

    pub fn terminator(&self, block: BlockId) -> Site<'a> {
        self.site(InstructionId(self.body.block_ends[block].0 - 1))
    }

    /// The first instruction of a block that is no phi.
    pub fn head(&self, block: BlockId) -> Site<'a> {
        self.site(self.flow.head(block))
    }

    /// The instruction after one that is no terminator.
    pub fn next(&self, site: Site) -> Option<Site<'a>> {
        (!site.instruction.opcode.is_terminator()).then(|| self.site(InstructionId(site.id.0 + 1)))
    }

    #[inline]
    pub fn targets(&self, site: Site) -> &'a [BlockId] {
        &self.body.targets[site.instruction.targets]
    }

    /// The operands of an instruction and of its bundles.
    #[inline]
    pub fn used_by(&self, site: Site<'a>) -> impl Iterator<Item = ValueId> {
        let bundles = self.body.bundles_of(site.instruction).iter();
        site.operands.iter().chain(bundles.flat_map(|bundle| &self.body.store.operands[bundle.operands])).copied()
    }

    /// The tag and the operands of each bundle.
    pub fn bundles(&self, instruction: &Instruction) -> impl Iterator<Item = (&'a [u8], &'a [ValueId])> + Clone {
        let (module, body) = (self.view.context.module, self.body);
        let parts =
            |bundle: &Bundle| (module.str(module.bundle_tags[bundle.tag]), &body.store.operands[bundle.operands]);
        body.bundles_of(instruction).iter().map(parts)
    }

    pub fn bundle(&self, instruction: &Instruction, tag: &str) -> Option<&'a [ValueId]> {
        let mut bundles = self.budget.list(self.body.bundles_of(instruction)).iter();
        let bundle = bundles.find(|bundle| self.module.str(self.module.bundle_tags[bundle.tag]) == tag.as_bytes())?;
        Some(&self.body.store.operands[bundle.operands])
    }

    /// Whether an argument of the function has an attribute, if the value is an argument.
    pub fn argument_has(&self, value: ValueId, kind: AttributeKind) -> Option<bool> {
        let ValueKind::Argument(index) = self.scope.value(value).kind else { return None };
        let mut positions = parameters_with(self, self.global.attributes, self.signature.parameters, kind);
        Some(positions.any(|position| position == index as usize))
    }

    pub fn place(&self, id: InstructionId) -> Place {
        let offset = self.body.instructions[id].offset.into();
        Place { offset, function: Some(self.id.0), instruction: NonZeroU32::new(id.0 + 1) }
    }

    #[cold]
    pub fn diagnostic(&self, id: InstructionId, fault: Fault) -> Diagnostic {
        let mut diagnostic = fault.at(self.era, self.place(id));
        let location = self.body.instructions[id].location.map(|location| self.body.locations[location]);
        diagnostic.source = location.and_then(|location| debug_info::source(self, location, diagnostic.severity));
        diagnostic
    }

    #[inline]
    pub fn blame(&self, sink: &mut Sink, id: InstructionId, outcome: Outcome) {
        if let Err(fault) = outcome {
            sink.push(self.diagnostic(id, *fault));
        }
    }
}

pub fn check(context: &Context, id: GlobalId, body: &Body, scratch: &mut Scratch, sink: &mut Sink) {
    let (module, global) = (context.module, &context.module.globals[id]);
    let Some(signature) = module.types.signature(global.ty) else { return };
    if let Some(record) = body.unknown_record {
        sink.push(record.diagnostic(module.era));
    }
    let is_open = |&block: &BlockId| body.block(block).last().is_none_or(|last| !last.opcode.is_terminator());
    if let Some(block) = body.block_ends.ids().find(is_open).or(body.block_ends.is_empty().then_some(BlockId(0))) {
        // Without every edge, nothing else can be judged.
        let message = format!("block {} of {} does not end in a terminator", block.0, context.global_name(global));
        let fault = Diagnostic::error(&rules::LAYOUT_TERMINATOR, context.global_place(id), message);
        if context.runs(Pass::Layout) {
            sink.push(fault);
        }
        return;
    }
    let Scratch { flow, marks, cfg, instructions, debug_info, walk } = scratch;
    flow.compute(body);
    marks.clear();
    marks.resize_with(body.store.metadata.len(), Mark::default);
    let view = View::new(context, Some((id, body)), marks);
    let attachments = &body.attachments[body.function_attachments];
    let subprogram = attachments.iter().find(|it| it.kind == FixedKind::DBG.into()).map(|it| it.node);
    let subprogram = subprogram.filter(|&node| view.node_of(node, NodeKind::Subprogram).is_some());
    let function = &Function { view, id, global, signature, body, flow, subprogram };

    globals::attachments(function, id, attachments, walk, sink);
    let runs = |pass| context.runs(pass);
    if runs(Pass::Id) {
        id::constants(function, context.global_place(id), sink);
    }
    if runs(Pass::Cfg) {
        cfg::check(function, cfg, sink);
    }
    instructions.enter(function);
    debug_info.enter();
    let (checks_types, checks_debug_info) =
        (runs(Pass::Instructions), runs(Pass::DebugInfo) && body.era >= Era::new(3, 7));
    for block in body.block_ends.ids() {
        let start = InstructionId::from_index(body.block_range(block).start);
        for (instruction, id) in body.block(block).iter().zip((start.0..).map(InstructionId)) {
            let site = Site { id, block, instruction, operands: body.operands(instruction) };
            // A phi uses nothing in its own block.
            let earlier = if instruction.opcode == Opcode::Phi { id } else { start }..id;
            operands(function, site, site.operands, 0, &earlier, sink);
            if checks_types {
                instructions::check(function, site, instructions, sink);
            }
            if let Detail::Call(call) = instruction.detail {
                for bundle in &body.bundles[call.bundles] {
                    operands(
                        function,
                        site,
                        &body.store.operands[bundle.operands],
                        site.operands.len(),
                        &earlier,
                        sink,
                    );
                }
                instructions::call_attributes(function, site, call, instructions, sink);
                metadata::arguments(function, site, walk, sink);
            }
            if !instruction.attachments.is_empty() {
                metadata::instruction(function, site, walk, sink);
            }
            if checks_debug_info {
                debug_info::instruction(function, site, debug_info, walk, sink);
            }
        }
    }
    if checks_types {
        instructions::finish(function, instructions, sink);
    }
    let summary = Summary {
        blocks: body.block_ends.len(),
        escapes: instructions.escapes.unwrap_or(0),
        has_subprogram: subprogram.is_some(),
        has_debug_record: debug_info.has_record,
        has_debug_call: debug_info.has_call,
    };
    context.links.summarize(id, summary);
}

/// Shows each operand to the one pass that has rules for its kind. `first` is the position of the first, and `earlier`
/// has the instructions that plainly dominate the use.
#[inline(always)]
fn operands(
    function: &Function,
    site: Site,
    values: &[ValueId],
    first: usize,
    earlier: &Range<InstructionId>,
    sink: &mut Sink,
) {
    for (position, &operand) in (first..).zip(values) {
        let (pass, outcome) = match function.value(operand).map(|value| &value.kind) {
            Some(ValueKind::Instruction(definition)) if !earlier.contains(definition) => {
                (Pass::Dominance, dominance::operand(function, site, position, *definition))
            }
            Some(&ValueKind::Global(global)) if function.callees[global].is_some() => {
                (Pass::Id, id::reserved_operand(function, site, position, global))
            }
            Some(ValueKind::Constant(Constant::InlineAsm(_))) => (Pass::Id, id::asm_operand(site, position)),
            _ => continue,
        };
        if outcome.is_err() && function.runs(pass) {
            function.blame(sink, site.id, outcome);
        }
    }
}
