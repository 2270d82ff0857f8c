//! Blocks and operations: one printer, driven by the text of each row.

use irkit_model::tile::{
    Arg, Attribute, Block, Body, DYNAMIC, Field, Function, OpId, OpRef, Opcode, Type, TypeId, ValueId,
};
use irkit_model::{Limits, excerpt};
use irkit_spec::tile::{Custom, FieldKind, Piece, Slot};

use super::Result;
use super::attributes::Typing;
use super::printer::Printer;
use crate::buffer::Text;

/// Runs through the pieces of a row, leaving out the groups whose test fails.
#[inline]
pub(super) fn selected(pieces: &'static [Piece], is_present: impl Fn(Slot) -> bool) -> impl Iterator<Item = Piece> {
    let mut pieces = pieces.iter();
    std::iter::from_fn(move || {
        loop {
            match *pieces.next()? {
                Piece::Group { field, present, len } if is_present(field) != present => _ = pieces.nth(len - 1),
                Piece::Group { .. } => {}
                piece => return Some(piece),
            }
        }
    })
}

/// The terminator of a block in the region at `slot`, if the text leaves it out.
pub(super) fn implicit_terminator(op: OpRef, slot: Slot, block: &Block) -> Option<OpId> {
    let FieldKind::Region(implicit @ Some(_), _) = op.spec.fields[slot].kind else { return None };
    let last = op.body.ops_of(block).last()?;
    (Some(last.opcode) == implicit && last.operands().next().is_none()).then_some(last.id)
}

impl Printer<'_> {
    fn name_results(&mut self, body: &Body, block: &Block) {
        for op in body.ops_of(block) {
            let stem = (op.opcode == Opcode::Constant).then(|| self.constant_stem(op)).flatten();
            self.names.results(op, stem);
        }
    }

    fn name_arguments(&mut self, op: OpRef, slot: Slot, block: &Block) {
        if let FieldKind::Region(_, style) = op.spec.fields[slot].kind {
            self.names.arguments(op.body, block, style);
        }
    }

    /// Prints the lines of a block, except that of the operation `hidden`.
    pub(super) fn block(&mut self, function: &Function, body: &Body, block: &Block, hidden: Option<OpId>) -> Result {
        self.name_results(body, block);
        self.nested(|printer| {
            for op in body.ops_of(block).filter(|op| Some(op.id) != hidden) {
                printer.indent();
                printer.op(Some(function), op)?;
                printer.end_line(Some(function), Some(op.id))?;
            }
            Ok(())
        })
    }

    /// Appends the text of each operation in the block that is `wanted`.
    pub(super) fn quote_block(&mut self, body: &Body, block: &Block, wanted: &[OpId], quotes: &mut Vec<String>) {
        self.name_results(body, block);
        for op in body.ops_of(block) {
            if wanted.get(quotes.len()) == Some(&op.id) {
                // An output with no destination fails when it is full, and keeps its text.
                _ = self.op(None, op);
                quotes.push(excerpt(&self.out, Limits::QUOTED_LINE).into());
                self.out.clear();
            }
            for (slot, block) in op.spec.regions().flat_map(|slot| op.blocks_at(slot).iter().map(move |it| (slot, it)))
            {
                let saved = self.names.save();
                self.name_arguments(op, slot, block);
                _ = self.nested(|printer| {
                    printer.quote_block(body, block, wanted, quotes);
                    Ok(())
                });
                self.names.restore(saved);
            }
        }
    }

    #[inline]
    fn indent(&mut self) {
        self.out.spaces(2 * self.depth as usize);
    }

    /// Ends the line of an operation, of a function, or else of a global.
    #[inline]
    pub(super) fn end_line(&mut self, function: Option<&Function>, op: Option<OpId>) -> Result {
        if let Some(aliases) = &self.aliases {
            let location = function.and_then(|function| self.module.location(function, op));
            self.out.put(" loc(");
            aliases.write_node(self.module, &mut self.out, location.unwrap_or_default());
            self.out.put(")");
        }
        self.out.put("\n");
        self.out.spill()
    }

    /// Prints an operation, and its regions if its function is given.
    fn op(&mut self, function: Option<&Function>, op: OpRef) -> Result {
        self.results(op);
        self.out.short(op.spec.name);
        let saved = self.names.save();
        if let Some((slot, block)) = op.spec.regions().next().and_then(|slot| Some((slot, op.blocks_at(slot).first()?)))
        {
            self.name_arguments(op, slot, block);
        }
        for piece in selected(op.spec.text, |slot| !op.is_default(slot)) {
            match piece {
                Piece::Text(text) => self.out.short(text),
                Piece::Field(slot) if slot >= op.spec.regions().start => {
                    self.region(function, op, slot)?;
                    self.names.restore(saved);
                }
                Piece::Field(slot) => self.field(op, slot)?,
                Piece::Types(slot) => self.types(op.body, op.values_at(slot))?,
                Piece::FirstType(slot) => self.types(op.body, op.values_at(slot).get(..1).unwrap_or_default())?,
                Piece::Custom(custom) => self.custom(op, custom)?,
                Piece::Group { .. } => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn results(&mut self, op: OpRef) {
        for slot in op.spec.results() {
            match op.values_at(slot) {
                [] => {
                    let Some(number) = self.names.implied_result(op.id) else { return };
                    self.out.put("%").number(number);
                }
                group @ [first, ..] => {
                    if self.names.write_group(&mut self.out, *first).is_some() {
                        self.out.put(":").number(group.len());
                    }
                }
            }
            if slot + 1 < op.spec.results().end {
                self.out.put(", ");
            } else {
                self.out.put(" = ");
            }
        }
    }

    #[inline(never)]
    fn region(&mut self, function: Option<&Function>, op: OpRef, slot: Slot) -> Result {
        let Some(function) = function else {
            self.out.put("{...}");
            return Ok(());
        };
        self.out.put("{\n");
        for (index, block) in op.blocks_at(slot).iter().enumerate() {
            if index > 0 {
                self.indent();
                writeln!(self.out, "^bb{index}:");
            }
            if index > 0 || slot > op.spec.regions().start {
                self.name_arguments(op, slot, block);
            }
            self.block(function, op.body, block, implicit_terminator(op, slot, block))?;
        }
        self.indent();
        self.out.put("}");
        Ok(())
    }

    #[inline]
    fn field(&mut self, op: OpRef, slot: Slot) -> Result {
        let row = &op.spec.fields[slot];
        match (op.arg_at(slot), row.kind) {
            (Arg::Value(value), _) => self.names.write(&mut self.out, value),
            (Arg::Values(_), _) => self.list(op.values_at(slot), |printer, &value| printer.value(value))?,
            (Arg::Set, _) => _ = self.out.put(row.name),
            (_, FieldKind::Enum(values, _)) => match op.choice_at(slot).map(|value| values.name_of(value).ok_or(value))
            {
                Some(Ok(name)) => _ = self.out.put(name),
                Some(Err(value)) => _ = write!(self.out, "<<{} {value}>>", values.name),
                None => {}
            },
            (Arg::String(id), FieldKind::Symbol) => self.symbol(id),
            (Arg::String(id), _) => self.string(id, Text::quoted),
            (Arg::Constant(id), _) => op.results().try_for_each(|result| self.constant(id, op.body.types[result]))?,
            (Arg::Attribute(id), kind) => match (&op.body.attributes[id], kind) {
                (hints, FieldKind::Hints) => self.hints(hints)?,
                (predicate, FieldKind::Predicate) => self.predicate(predicate)?,
                (Attribute::Numbers(flags), FieldKind::Bools) => self
                    .bracketed(flags, |printer, &flag| printer.attribute(&Attribute::Bool(flag != 0), Typing::Never))?,
                (other, _) => self.attribute(other, Typing::Always)?,
            },
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn value(&mut self, value: ValueId) -> Result {
        self.names.write(&mut self.out, value);
        Ok(())
    }

    #[inline(always)]
    fn types(&mut self, body: &Body, values: &[ValueId]) -> Result {
        self.list(values, |printer, &value| printer.ty(body.type_of(value).unwrap_or(TypeId(u32::MAX))))
    }

    /// `%name: type`
    pub(super) fn declaration(&mut self, body: &Body, value: ValueId) -> Result {
        self.value(value)?;
        self.out.put(": ");
        self.types(body, &[value])
    }

    #[inline(never)]
    fn custom(&mut self, op: OpRef, custom: Custom) -> Result {
        let body = op.body;
        let arguments = op.blocks().next().map_or(&[][..], |block| &body.values[block.arguments]);
        let result = || op.results().next().and_then(|result| self.module.ty(body.types[result]));
        match custom {
            Custom::Arguments => {
                if !self.shallow {
                    self.out.put("\n");
                    self.indent();
                }
                self.out.put("(");
                self.list(arguments, |printer, &argument| printer.declaration(body, argument))?;
                self.out.put(")");
                Ok(())
            }
            Custom::Induction => arguments.first().map_or(Ok(()), |&first| self.value(first)),
            Custom::Carried => {
                let pairs = arguments.iter().skip(op.values(Field::Lower).len()).zip(op.values(Field::Operands));
                self.list(pairs, |printer, (&argument, &initial)| {
                    printer.value(argument)?;
                    printer.out.put(" = ");
                    printer.value(initial)
                })
            }
            Custom::IndexTypes => self.index_types(body, op.values(Field::Indices)),
            Custom::Shape => self.sizes(result().map(|ty: &Type| &ty.shape[..]), op.values(Field::Shape)),
            Custom::Strides => self.sizes(result().map(|ty: &Type| &ty.strides[..]), op.values(Field::Strides)),
            Custom::ViewSources => {
                let base = op.values(Field::Base).iter().filter(|_| result().is_some_and(|ty| ty.ptr_attr.is_some()));
                let size = op.values(Field::Shape).iter().chain(op.values(Field::Strides)).take(1);
                let sources = Vec::from_iter(base.chain(size).copied());
                self.types(body, &sources)?;
                self.out.put_if(!sources.is_empty(), " -> ");
                Ok(())
            }
            Custom::Position => Ok(()),
        }
    }

    fn index_types(&mut self, body: &Body, indices: &[ValueId]) -> Result {
        // Indices are tiles of integers, whose element kind and shape say everything.
        let (module, rank) = (self.module, self.options.limits.nesting_depth as usize);
        let same = |a, b| {
            let parts = |id| {
                module
                    .ty(id)
                    .map(|ty| (ty.shape.get(..ty.shape.len().min(rank)), module.ty(ty.inner).map(|it| it.kind)))
            };
            a == b || parts(a) == parts(b)
        };
        let types = || indices.iter().filter_map(|&index| body.type_of(index));
        let uniform = types().zip(types().skip(1)).all(|(a, b)| same(a, b));
        self.out.put_if(!indices.is_empty(), ", ");
        self.types(body, if uniform { indices.get(..1).unwrap_or_default() } else { indices })
    }

    /// The sizes of a type, with an operand in place of each dynamic one.
    fn sizes(&mut self, sizes: Option<&[i64]>, operands: &[ValueId]) -> Result {
        let mut operands = operands.iter();
        self.list(sizes.unwrap_or_default(), |printer, &size| match size {
            DYNAMIC => match operands.next() {
                Some(&operand) => printer.value(operand),
                None => {
                    printer.out.put("?");
                    Ok(())
                }
            },
            _ => printer.attribute(&Attribute::Number(size), Typing::Never),
        })
    }
}
