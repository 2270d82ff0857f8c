//! Adding operations to a block, and setting their fields.

use irkit_spec::tile::{DebugField, DebugKind, Field, FieldKind, Opcode, Slot, TypeKind};

use super::draft::{Draft, Point};
use super::{Builder, Result};
use crate::tile::{Arg, Attribute, Body, DebugId, Function, FunctionId, OpId, StringId, Type, TypeId, ValueId};
use crate::{EditError, EditErrorKind};

/// What a field is set to.
#[derive(Clone, Debug, PartialEq)]
pub enum Content<'a> {
    /// Nothing, or the default.
    Absent,
    /// A flag that is set.
    Set,
    /// A value of an enumeration. [`Rounding`](crate::tile::Rounding) and its like convert into this.
    Choice(u32),
    /// An operand.
    Value(ValueId),
    /// A list of operands.
    Values(&'a [ValueId]),
    /// A string or a symbol.
    String(&'a [u8]),
    /// The little-endian elements of a constant.
    Constant(&'a [u8]),
    /// Any other attribute.
    Attribute(Attribute),
}

impl Builder {
    /// Adds a kernel. `build` gets its block and its parameters.
    pub fn entry(
        &mut self,
        name: &str,
        parameters: &[TypeId],
        build: impl FnOnce(&mut BlockBuilder, &[ValueId]),
    ) -> FunctionId {
        let (function, ()) = self.draft_entry(name, parameters, build);
        self.module.functions.push(function)
    }

    /// Like [`Self::entry`], for a `build` that can fail. Then no kernel is added.
    pub fn try_entry(
        &mut self,
        name: &str,
        parameters: &[TypeId],
        build: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>,
    ) -> Result<FunctionId> {
        let (function, outcome) = self.draft_entry(name, parameters, build);
        outcome.map(|()| self.module.functions.push(function))
    }

    fn draft_entry<T>(
        &mut self,
        name: &str,
        parameters: &[TypeId],
        build: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> T,
    ) -> (Function, T) {
        let types = Vec::from_iter(parameters.iter().map(|&ty| self.first(ty)));
        let signature = self.ty(Type { parameters: types.clone(), ..Type::new(TypeKind::Function) });
        let types = self.module.ty(signature).map_or(types, |ty| ty.parameters.clone());
        let body = Body { parameters: types.len() as u32, types: types.into(), ..Body::default() };
        let (name, id, values) = (self.string(name), self.module.functions.next_id(), Vec::from_iter(body.types.ids()));
        let mut draft = Draft::new(body, |_| DebugId::UNKNOWN);
        let outcome = build(&mut BlockBuilder::new(self, &mut draft, id, name, Point::default()), &values);
        let (body, locations) = draft.finish();
        let is_located = locations.iter().any(|&location| location != DebugId::UNKNOWN);
        let debug_list = if is_located { self.debug_list(locations) } else { None };
        (Function { name, signature, entry: true, debug_list, body, ..Function::default() }, outcome)
    }
}

/// Adds operations at a point of a block, each after the one before.
///
/// It has a method for each operation, which works out the result types that follow from the operands. A method
/// whose name ends in `_with` also takes the fields that may be left out, as a struct of
/// [`options`](crate::tile::options). A region is a function that gets its builder and the arguments of its block.
#[derive(Debug)]
pub struct BlockBuilder<'m> {
    /// The builder of the module, for more types, strings and constants.
    pub builder: &'m mut Builder,
    pub(super) draft: &'m mut Draft,
    function: FunctionId,
    name: StringId,
    pub(super) point: Point,
    location: DebugId,
}

impl<'m> BlockBuilder<'m> {
    pub(super) fn new(
        builder: &'m mut Builder,
        draft: &'m mut Draft,
        function: FunctionId,
        name: StringId,
        point: Point,
    ) -> Self {
        Self { location: draft.location_at(point), builder, draft, function, name, point }
    }

    /// The type of a value.
    pub fn type_of(&self, value: ValueId) -> Result<TypeId> {
        let missing = || EditError::new(EditErrorKind::NotFound, format!("the function has no value {}", value.0));
        self.draft.body.type_of(value).ok_or_else(missing)
    }

    /// Sets the source position of the operations that follow. The first one is also that of the function.
    pub fn locate(&mut self, file: &str, line: u32, column: u32) {
        use DebugField::*;
        let (builder, name) = (&mut *self.builder, self.name.0);
        let path = builder.string(file).0;
        let known = builder.module.debug.node(self.draft.location).and_then(|location| location.get(Scope));
        let scope = known.unwrap_or_else(|| {
            let directory = builder.string("").0;
            let file = builder.debug_node(DebugKind::File, &[(Name, path), (Directory, directory)]).0;
            let unit = builder.debug_node(DebugKind::CompileUnit, &[(File, file)]).0;
            let fields = [(File, file), (Line, line), (Name, name), (LinkageName, name), (CompileUnit, unit)];
            builder.debug_node(DebugKind::Subprogram, &fields).0
        });
        self.location =
            builder.debug_node(DebugKind::Location, &[(Scope, scope), (Name, path), (Line, line), (Column, column)]);
        if known.is_none() {
            (self.draft.location, self.draft.is_touched) = (self.location, true);
        }
    }

    /// Adds an operation of any opcode, whose fields are absent or at their defaults until they are set.
    pub fn op(&mut self, opcode: Opcode) -> OpBuilder<'_, 'm> {
        let id = self.push(opcode);
        OpBuilder { block: self, id }
    }

    pub(super) fn push(&mut self, opcode: Opcode) -> OpId {
        let id = self.draft.body.push(opcode);
        self.draft.place(id, self.point, self.location);
        self.point.after = Some(id);
        id
    }

    pub(super) fn slot(&self, op: OpId, field: Field) -> Result<Slot> {
        let opcode = self.draft.op(op)?.opcode;
        let missing = || EditError::new(EditErrorKind::Operands, format!("`{opcode}` has no field {field:?}"));
        opcode.spec().slot(field).ok_or_else(missing)
    }

    /// Sets an attribute or an operand.
    pub(super) fn set(&mut self, op: OpId, slot: Slot, content: Content) -> Result<()> {
        let (opcode, draft) = (self.draft.body.op(op).opcode, &mut *self.draft);
        if opcode.spec().results().contains(&slot) || opcode.spec().regions().contains(&slot) {
            let name = opcode.spec().fields[slot].name;
            return Err(EditError::new(
                EditErrorKind::Operands,
                format!("`{name}` of `{opcode}` is no attribute or operand"),
            ));
        }
        let arg = match content {
            Content::Absent | Content::Values([]) => Arg::Absent,
            Content::Set => Arg::Set,
            Content::Choice(value) => Arg::Enum(value),
            Content::Value(value) => {
                draft.note_use(op, value);
                Arg::Value(value)
            }
            Content::Values(values) => {
                values.iter().for_each(|&value| draft.note_use(op, value));
                draft.body.list(values.iter().copied())
            }
            Content::String(text) => {
                if names_symbol(opcode, slot) {
                    self.builder.symbol_users.entry(text.into()).or_default().push(self.function.key(op));
                }
                Arg::String(self.builder.string(text))
            }
            Content::Constant(elements) => Arg::Constant(self.builder.constant(elements)),
            Content::Attribute(attribute) => Arg::Attribute(draft.body.attributes.push(attribute)),
        };
        draft.is_touched = true;
        draft.body.try_set(op, slot, arg)
    }

    /// Gives an operation a region of one block, which `build` fills.
    pub(super) fn set_region(
        &mut self,
        op: OpId,
        slot: Slot,
        arguments: &[TypeId],
        build: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>,
    ) -> Result<()> {
        let values = Vec::from_iter(arguments.iter().map(|&ty| self.draft.body.types.push(ty)));
        let arguments = self.draft.body.values.add(values.iter().copied());
        let (region, point) = self.draft.add_region(arguments);
        self.draft.body.try_set(op, slot, Arg::Region(region))?;
        let mut inner = BlockBuilder { builder: &mut *self.builder, draft: &mut *self.draft, point, ..*self };
        let outcome = build(&mut inner, &values);
        self.location = inner.location;
        outcome
    }

    /// Gives an operation its results, in order.
    pub(super) fn set_results(&mut self, op: OpId, types: &[TypeId]) -> Vec<ValueId> {
        let body = &mut self.draft.body;
        let (opcode, values) = (body.op(op).opcode, Vec::from_iter(types.iter().map(|&ty| body.types.push(ty))));
        match &opcode.spec().fields[opcode.spec().results()] {
            [row] if row.list => {
                let list = body.list(values.iter().copied());
                body.set(op, 0, list);
            }
            rows if values.len() <= rows.len() => {
                values.iter().enumerate().for_each(|(slot, &value)| body.set(op, slot, Arg::Value(value)));
            }
            rows => body
                .refuse(EditError::new(EditErrorKind::Operands, format!("`{opcode}` has only {} results", rows.len()))),
        }
        values
    }
}

/// Whether a field names a global or a function.
pub(super) fn names_symbol(opcode: Opcode, slot: Slot) -> bool {
    let kind = opcode.spec().fields.get(slot).map(|row| row.kind);
    matches!((opcode, kind), (_, Some(FieldKind::Symbol)) | (Opcode::Call, Some(FieldKind::String)))
}

/// Sets the fields of an operation of any opcode.
///
/// If the operation has no such field, or one of another kind, verifying, printing and writing the module fail.
#[derive(Debug)]
pub struct OpBuilder<'b, 'm> {
    block: &'b mut BlockBuilder<'m>,
    id: OpId,
}

impl OpBuilder<'_, '_> {
    fn change(self, field: Field, change: impl FnOnce(&mut BlockBuilder, OpId, Slot) -> Result<()>) -> Self {
        if let Err(error) = self.block.slot(self.id, field).and_then(|slot| change(self.block, self.id, slot)) {
            self.block.draft.body.refuse(error);
        }
        self
    }

    fn set(self, field: Field, content: Content) -> Self {
        self.change(field, |block, op, slot| block.set(op, slot, content))
    }

    /// Sets an operand.
    pub fn operand(self, field: Field, value: ValueId) -> Self {
        self.set(field, Content::Value(value))
    }

    /// Sets a list of operands.
    pub fn operands(self, field: Field, values: &[ValueId]) -> Self {
        self.set(field, Content::Values(values))
    }

    /// Sets a flag.
    pub fn flag(self, field: Field) -> Self {
        self.set(field, Content::Set)
    }

    /// Sets an enumeration, such as [`Rounding`](crate::tile::Rounding).
    pub fn choice(self, field: Field, value: impl Into<u32>) -> Self {
        self.set(field, Content::Choice(value.into()))
    }

    /// Sets a string, or the name of a global.
    pub fn string(self, field: Field, text: impl AsRef<[u8]>) -> Self {
        self.set(field, Content::String(text.as_ref()))
    }

    /// Sets the little-endian elements of `constant`.
    pub fn data(self, elements: &[u8]) -> Self {
        self.set(Field::Data, Content::Constant(elements))
    }

    /// Sets any other attribute.
    pub fn attribute(self, field: Field, attribute: Attribute) -> Self {
        self.set(field, Content::Attribute(attribute))
    }

    /// Sets a region. `build` gets its block and the arguments of the block.
    pub fn region(self, field: Field, arguments: &[TypeId], build: impl FnOnce(&mut BlockBuilder, &[ValueId])) -> Self {
        self.change(field, |block, op, slot| {
            block.set_region(op, slot, arguments, |inner, values| {
                build(inner, values);
                Ok(())
            })
        })
    }

    /// Gives the operation its results, in order.
    pub fn result_list(self, types: &[TypeId]) -> Vec<ValueId> {
        self.block.set_results(self.id, types)
    }

    /// Like [`Self::result_list`], for a fixed number of results.
    pub fn results<const N: usize>(self, types: [TypeId; N]) -> [ValueId; N] {
        let values = self.result_list(&types);
        std::array::from_fn(|index| values[index])
    }

    /// Like [`Self::result_list`], for one result.
    pub fn result(self, ty: TypeId) -> ValueId {
        self.results([ty])[0]
    }
}
