//! One walk over a function, which hands each operation to the passes that are running.

use foldhash::{HashMap, HashSet};
use irkit_model::tile::{Block, Body, Function, FunctionId, OpId, OpRef, Signature, StringId, TypeId, ValueId};
use irkit_model::{Diagnostic, Place, Table};

use super::context::Context;
use super::fault::{Fault, Outcome};
use super::types::TypeInfo;
use super::{attributes, cfg, debug, dominance, id, instructions, layout};
use crate::Pass;
use crate::sink::Sink;

/// Buffers that serve one function after another.
#[derive(Default)]
pub(super) struct Scratch {
    /// Whether each value is in scope.
    pub(super) live: Table<ValueId, bool>,
    /// The operations around the current one, outermost first.
    pub(super) parents: Vec<OpId>,
    /// How many conversions each format string has, unless the last one is cut short.
    pub(super) formats: HashMap<StringId, Option<usize>>,
    /// Whether each key of an argument's attribute names a dialect.
    pub(super) dotted: HashMap<StringId, bool>,
    passed: Recent,
}

/// Some of the signatures of operations that had no fault. A new one pushes out an old one.
struct Recent(Vec<Signature>);

impl Default for Recent {
    fn default() -> Self {
        Self(vec![[u32::MAX; _]; 1 << u8::BITS])
    }
}

impl Recent {
    #[inline]
    fn position(signature: &Signature) -> usize {
        let hash = signature[..4].iter().fold(0, |hash: u32, &word| (hash ^ word).wrapping_mul(0x9E37_79B1));
        hash.to_be_bytes()[0].into()
    }

    #[inline]
    fn contains(&self, signature: &Signature) -> bool {
        self.0[Self::position(signature)].iter().zip(signature).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
    }

    fn insert(&mut self, signature: Signature) {
        self.0[Self::position(&signature)] = signature;
    }
}

pub(super) struct Walk<'a, 's> {
    pub(super) context: &'a Context<'a>,
    pub(super) function: &'a Function,
    pub(super) body: &'a Body,
    pub(super) scratch: &'a mut Scratch,
    /// The nearest `reduce` or `scan` around the current operation.
    pub(super) reduction: Option<OpId>,
    pub(super) sink: &'a mut Sink<'s>,
    id: FunctionId,
    /// How many faults have been reported.
    faults: usize,
    /// The types whose faults have been reported for this function.
    blamed: HashSet<TypeId>,
}

pub(super) fn function(context: &Context, id: FunctionId, body: &Body, scratch: &mut Scratch, sink: &mut Sink) {
    let function = &context.module.functions[id];
    let blamed = HashSet::default();
    let mut walk = Walk { context, function, body, scratch, reduction: None, id, faults: 0, sink, blamed };
    walk.use_type(None, function.signature);
    if context.runs(Pass::Layout) {
        layout::function(&mut walk);
    }
    if context.runs(Pass::Id) {
        walk.check(None, id::function(&walk));
    }
    if context.runs(Pass::Decorations) {
        attributes::function(&mut walk);
    }
    if let Some(scopes) = &context.scopes {
        debug::function(&mut walk, scopes);
    }
    dominance::start(&mut walk);
    walk.block(None, &body.top());
}

impl<'a> Walk<'a, '_> {
    fn block(&mut self, parent: Option<OpId>, block: &Block) {
        let (context, body) = (self.context, self.body);
        let arguments = &body.values[block.arguments];
        for &argument in arguments {
            self.define(parent, argument);
        }
        if context.runs(Pass::Layout) && block.ops.is_empty() {
            self.report(parent, &fault!(LAYOUT_TERMINATOR, "a block is empty, so it has no terminator"));
        }
        for op in body.ops_of(block) {
            self.op(op, op.end() == block.ops.end);
            if !op.spec.regions().is_empty() {
                self.regions(op);
            }
            for slot in op.spec.results() {
                op.values_at(slot).iter().for_each(|&result| self.define(Some(op.id), result));
            }
        }
        if parent.is_some() {
            dominance::leave(self, block);
        }
    }

    fn regions(&mut self, op: OpRef<'a>) {
        if self.scratch.parents.len() >= self.context.settings.limits.nesting_depth as usize {
            let fault = fault!(LIMIT_EXCEEDED, "regions nest deeper than the limit");
            return self.report(Some(op.id), &fault);
        }
        let outer = self.reduction;
        self.reduction = cfg::is_reduction(op.opcode).then_some(op.id).or(outer);
        self.scratch.parents.push(op.id);
        op.blocks().for_each(|block| self.block(Some(op.id), block));
        self.scratch.parents.pop();
        self.reduction = outer;
    }

    #[inline(always)]
    fn op(&mut self, op: OpRef<'a>, last: bool) {
        let (context, at) = (self.context, Some(op.id));
        let fields = layout::fields(context, op);
        let complete = fields.is_ok();
        if context.runs(Pass::Layout) {
            self.check(at, fields);
            layout::op(self, op, last);
        }
        if context.runs(Pass::Dominance) {
            dominance::op(self, op);
        }
        if !complete {
            return;
        }
        if context.runs(Pass::Cfg) {
            cfg::op(self, op);
        }
        // A kernel has few distinct operations, and one that was fine before is fine again.
        let Some(signature) = op.signature() else { return self.contents(op) };
        if !self.scratch.passed.contains(&signature) {
            let faults = self.faults;
            self.contents(op);
            if self.faults == faults {
                self.scratch.passed.insert(signature);
            }
        }
    }

    /// The passes that look at nothing but an operation's own types and attributes.
    #[inline(never)]
    fn contents(&mut self, op: OpRef<'a>) {
        let (context, at) = (self.context, Some(op.id));
        if !op.spec.attributes().is_empty() {
            if context.runs(Pass::Id) {
                self.check(at, id::op(self, op));
            }
            if context.runs(Pass::Decorations) {
                attributes::op(self, op);
            }
        }
        if context.runs(Pass::Instructions) {
            instructions::op(self, op);
        }
    }

    #[inline(always)]
    fn define(&mut self, op: Option<OpId>, value: ValueId) {
        self.scratch.live[value] = true;
        self.use_type(op, self.body.types[value]);
    }

    /// Reports the fault of a type, at its first use in the function.
    #[inline(always)]
    pub(super) fn use_type(&mut self, op: Option<OpId>, id: TypeId) {
        if !self.context.types.is_clean(id) {
            self.blame(op, id);
        }
    }

    #[cold]
    fn blame(&mut self, op: Option<OpId>, id: TypeId) {
        if self.blamed.insert(id) {
            let diagnostic = self.context.types.blame(self.context, id, |fault| self.locate(op, fault));
            diagnostic.into_iter().for_each(|diagnostic| self.sink.push(diagnostic));
        }
    }

    /// The type of a value, unless that has an error or the value is undefined.
    #[inline]
    pub(super) fn info(&self, value: ValueId) -> Option<&'a TypeInfo<'a>> {
        self.context.types.get(self.body.type_of(value)?)
    }

    /// The text of a type, for a message.
    #[cold]
    pub(super) fn text(&self, info: &TypeInfo) -> String {
        self.context.module.type_excerpt(info.id)
    }

    /// Reports a fault of an operation, or else of the function.
    #[inline]
    pub(super) fn check(&mut self, op: Option<OpId>, outcome: Outcome) {
        if let Err(fault) = outcome {
            self.report(op, &fault);
        }
    }

    #[cold]
    pub(super) fn report(&mut self, op: Option<OpId>, fault: &Fault) {
        self.faults += 1;
        self.sink.push(self.locate(op, fault));
    }

    /// Reports a fault that another operation takes part in.
    #[cold]
    pub(super) fn report_with(&mut self, op: OpId, fault: &Fault, other: OpId, role: &str) {
        self.faults += 1;
        let related = self.place(Some(other));
        self.sink.push(self.locate(Some(op), fault).with_related(related, role));
    }

    /// The place of the operation that holds a byte of the file.
    pub(super) fn place_at(&self, offset: u32) -> Place {
        let ops = self.body.ops.values().partition_point(|op| op.offset <= offset);
        self.place(ops.checked_sub(1).map(|op| OpId(op as u32)))
    }

    fn place(&self, op: Option<OpId>) -> Place {
        op.map_or_else(|| self.context.module.place(self.id), |op| self.body.place(self.id, op))
    }

    fn locate(&self, op: Option<OpId>, fault: &Fault) -> Diagnostic {
        let (module, name) = (self.context.module, self.function.name);
        let subject = op.map_or_else(
            || format!("function `{}`", module.excerpt(name)),
            |op| format!("`{}`", self.body.ops[op].opcode),
        );
        fault.at(module.version, self.place(op), subject)
    }
}
