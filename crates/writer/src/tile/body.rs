//! Function bodies: one encoder, driven by the row of each operation.

use std::ops::Range;

use irkit_model::tile::encoding::Form;
use irkit_model::tile::{Arg, Attribute, Block, Body, Field, Function, Module, OpId, OpRef, ValueId};
use irkit_model::{Span, Table};
use irkit_spec::tile::{FieldKind, Slot};

use super::output::Output;
use super::{Error, Result, attributes, within};

/// What is left to write. Regions may nest deeper than a stack would allow.
enum Step<'a> {
    Ops(Range<OpId>),
    Region(&'a [Block]),
    Enter(&'a Block),
    /// The end of a block, with the number of values that were in scope before it.
    Leave(usize),
    /// The results of an operation come into scope after its regions.
    Define(OpRef<'a>),
}

/// Encodes one body after another, in the same buffers.
pub(super) struct Writer<'a> {
    module: &'a Module,
    out: Output<'a>,
    /// The number in the file of each value that is in scope.
    numbers: Table<ValueId, Option<u32>>,
    /// The values in scope, by number.
    scope: Vec<ValueId>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(module: &'a Module) -> Self {
        Self { module, out: Output::new(0, &[]), numbers: Table::default(), scope: Vec::new() }
    }

    pub(super) fn write(&mut self, function: &'a Function) -> Result<&[u8]> {
        let body = &function.body;
        self.out.restart(function.extent.start, &body.spellings);
        self.numbers.values_mut().clear();
        self.numbers.values_mut().resize(body.types.len(), None);
        self.scope.clear();
        (0..body.parameters).for_each(|parameter| self.define(ValueId(parameter)));
        let mut pending = vec![Step::Ops(body.top().ops)];
        while let Some(step) = pending.pop() {
            match step {
                Step::Ops(ops) => self.ops(body, ops, &mut pending)?,
                Step::Region(blocks) => {
                    self.out.count(blocks.len());
                    pending.extend(blocks.iter().rev().map(Step::Enter));
                }
                Step::Enter(block) => {
                    pending.extend([Step::Leave(self.scope.len()), Step::Ops(block.ops.clone())]);
                    self.enter(body, block);
                }
                Step::Leave(outer) => self.scope.drain(outer..).for_each(|value| self.numbers[value] = None),
                Step::Define(op) => self.define_results(op),
            }
        }
        Ok(&self.out.bytes)
    }

    #[inline(always)]
    fn define(&mut self, value: ValueId) {
        self.numbers[value] = Some(self.scope.len() as u32);
        self.scope.push(value);
    }

    #[inline(always)]
    fn define_results(&mut self, op: OpRef) {
        for slot in op.spec.results() {
            op.values_at(slot).iter().for_each(|&result| self.define(result));
        }
    }

    /// Writes operations up to the first that has regions, and leaves those and the rest in `pending`.
    fn ops(&mut self, body: &'a Body, ops: Range<OpId>, pending: &mut Vec<Step<'a>>) -> Result {
        for op in body.ops_of(&Block { arguments: Span::EMPTY, ops: ops.clone() }) {
            self.fields(op).map_err(|error| within(format_args!("`{}`", op.opcode), error))?;
            if !op.spec.regions().is_empty() {
                self.out.count(op.spec.regions().len());
                pending.extend([Step::Ops(op.end()..ops.end), Step::Define(op)]);
                pending.extend(op.spec.regions().rev().map(|slot| Step::Region(op.blocks_at(slot))));
                break;
            }
            self.define_results(op);
        }
        Ok(())
    }

    fn enter(&mut self, body: &Body, block: &Block) {
        let arguments = body.arguments(block);
        self.out.count(arguments.len());
        arguments.iter().for_each(|&argument| self.out.id(body.types[argument]));
        arguments.iter().for_each(|&argument| self.define(argument));
        self.out.count(body.ops_of(block).count());
    }

    fn fields(&mut self, op: OpRef) -> Result {
        let (spec, version) = (op.spec, self.module.version);
        match op.misfit(version) {
            Some(row) if row.since > version => {
                return Err(Error::Malformed(format!("`{}` needs version {}", row.name, row.since)));
            }
            Some(row) => return Err(Error::Malformed(format!("`{}` is missing", row.name))),
            None => {}
        }

        self.out.varint(spec.code);
        if spec.counts_results {
            self.out.count(op.results().count());
        }
        for slot in spec.results() {
            op.values_at(slot).iter().for_each(|&result| self.out.id(op.body.types[result]));
        }
        if spec.flags.is_some_and(|since| since <= version) {
            let (mut flags, mut slots) = (0, spec.flag_slots);
            while slots != 0 {
                let slot = slots.trailing_zeros() as Slot;
                flags |= if op.has(slot) { spec.fields[slot].bit } else { 0 };
                slots &= slots - 1;
            }
            self.out.number(Form::Flags(spec.flag_bits), flags);
        }
        for slot in spec.attributes().filter(|&slot| spec.fields[slot].since <= version) {
            self.attribute(op, slot);
        }
        if spec.shares_count {
            self.out.count(op.operands().count());
        }
        for slot in spec.operands() {
            let operands = op.values_at(slot);
            if spec.fields[slot].list && !spec.shares_count {
                self.out.count(operands.len());
            }
            for &operand in operands {
                let number = self.numbers.get(operand).copied().flatten();
                let undefined = || operand.undefined_number().filter(|&number| number as usize >= self.scope.len());
                let out_of_scope =
                    || Error::Malformed(format!("`{}` is not defined at this point", spec.fields[slot].name));
                self.out.varint(number.or_else(undefined).ok_or_else(out_of_scope)?);
            }
        }
        Ok(())
    }

    fn attribute(&mut self, op: OpRef, slot: Slot) {
        let out = &mut self.out;
        match (op.spec.fields[slot].kind, op.arg_at(slot), op.attribute_at(slot)) {
            (FieldKind::Enum(..), ..) => {
                op.choice_at(slot).into_iter().for_each(|value| out.number(Form::Low32, value))
            }
            (_, Arg::String(id), _) => out.id(id),
            (_, Arg::Constant(id), _) => out.id(id),
            (FieldKind::I32, _, Some(&Attribute::Number(number))) => out.varint(number as u32),
            (FieldKind::Bools, _, Some(Attribute::Numbers(flags))) => {
                out.count(flags.len());
                flags.iter().for_each(|&flag| out.bool(flag != 0));
            }
            (FieldKind::Bools, ..) => {
                let indices = op.values(Field::Indices);
                out.count(indices.len());
                indices.iter().for_each(|_| out.bool(false));
            }
            (FieldKind::Predicate, _, Some(predicate)) => attributes::tagged(out, self.module, predicate),
            (_, _, Some(attribute)) => attributes::untagged(out, self.module, attribute),
            _ => {}
        }
    }
}
