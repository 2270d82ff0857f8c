//! Building a module from nothing.

use std::num::NonZeroU32;

use irkit_spec::tile::{DebugField, DebugKind, Field, Opcode, Padding, TypeKind, Version};

use super::{
    Arg, Attribute, Block, Body, ConstantId, DebugId, DebugNode, Function, FunctionId, Global, Module, OpId, StringId,
    Type, TypeId, ValueId,
};

/// Builds a module. It checks nothing: that is the verifier's job.
///
/// ```
/// use irkit_model::tile::{Builder, Field, Opcode, TypeKind, Version};
///
/// let mut builder = Builder::new(Version::V13_3);
/// let f32 = builder.scalar(TypeKind::F32);
/// let number = builder.tile(f32, &[]);
/// builder.entry("square", &[number], |block, parameters| {
///     let x = parameters[0];
///     block.op(Opcode::Mulf).operand(Field::Lhs, x).operand(Field::Rhs, x).result(number);
///     block.op(Opcode::Return);
/// });
/// assert_eq!(builder.finish().functions.values()[0].body.ops.len(), 2);
/// ```
#[derive(Debug)]
pub struct Builder {
    /// The module so far. Its tables may repeat entries until [`Self::finish`] merges them.
    pub module: Module,
}

impl Builder {
    /// Starts an empty module.
    pub fn new(version: Version) -> Self {
        Self { module: Module { version, ..Module::default() } }
    }

    /// The module, in its canonical form. The ids that the builder gave out do not apply to it.
    pub fn finish(mut self) -> Module {
        self.module.canonicalize();
        self.module
    }

    /// Adds a string.
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> StringId {
        self.module.strings.push(text.as_ref().into())
    }

    /// Adds the little-endian elements of a constant. One element alone fills a whole tile.
    pub fn constant(&mut self, elements: &[u8]) -> ConstantId {
        self.module.constants.push(Ok(elements.into()))
    }

    /// Adds any type.
    pub fn ty(&mut self, ty: Type) -> TypeId {
        self.module.types.push(Ok(ty))
    }

    /// Adds a type that has no fields: a number or the token.
    pub fn scalar(&mut self, kind: TypeKind) -> TypeId {
        self.ty(Type::new(kind))
    }

    /// Adds a pointer type.
    pub fn pointer(&mut self, pointee: TypeId) -> TypeId {
        self.ty(Type { inner: pointee, ..Type::new(TypeKind::Ptr) })
    }

    /// Adds a tile type.
    pub fn tile(&mut self, element: TypeId, shape: &[i64]) -> TypeId {
        self.ty(Type { inner: element, shape: shape.into(), ..Type::new(TypeKind::Tile) })
    }

    /// Adds a tensor view type. Sizes and strides may be [`DYNAMIC`](super::DYNAMIC).
    pub fn tensor_view(&mut self, element: TypeId, shape: &[i64], strides: &[i64]) -> TypeId {
        self.ty(Type {
            inner: element,
            shape: shape.into(),
            strides: strides.into(),
            ..Type::new(TypeKind::TensorView)
        })
    }

    /// Adds the type of a view that cuts a tensor view into tiles, keeping the order of its dimensions.
    pub fn partition_view(&mut self, tensor_view: TypeId, tile: &[i64], padding: Option<Padding>) -> TypeId {
        let (shape, dim_map) = (tile.into(), (0..tile.len() as i64).collect());
        self.ty(Type { inner: tensor_view, shape, dim_map, padding, ..Type::new(TypeKind::PartitionView) })
    }

    /// Adds a public, writable global, whose other fields can then be set.
    pub fn global(&mut self, name: &str, ty: TypeId, elements: &[u8]) -> &mut Global {
        let global = Global { name: self.string(name), ty, value: self.constant(elements), ..Global::default() };
        self.module.globals.push_mut(global)
    }

    /// Adds a debug node.
    pub fn debug_node(&mut self, kind: DebugKind, fields: &[(DebugField, u32)]) -> DebugId {
        self.module.debug.nodes.push(Ok(DebugNode::new(kind, fields)));
        DebugId(self.module.debug.nodes.len() as u32)
    }

    /// Adds a kernel. `build` gets its block and its parameters.
    pub fn entry(
        &mut self,
        name: &str,
        parameters: &[TypeId],
        build: impl FnOnce(&mut BlockBuilder, &[ValueId]),
    ) -> FunctionId {
        let signature = self.ty(Type { parameters: parameters.into(), ..Type::new(TypeKind::Function) });
        let name = self.string(name);
        let body = Body { parameters: parameters.len() as u32, types: parameters.to_vec().into(), ..Body::default() };
        let values = Vec::from_iter(body.types.ids());
        let locations = vec![DebugId::UNKNOWN];
        let mut block = BlockBuilder { builder: self, body, name, locations, scope: None, location: DebugId::UNKNOWN };
        build(&mut block, &values);

        let BlockBuilder { body, locations, .. } = block;
        let debug = &mut self.module.debug;
        debug.starts.push(debug.locations.len() as u32);
        debug.locations.extend(locations);
        let debug_list = NonZeroU32::new(debug.starts.len() as u32);
        self.module.functions.push(Function { name, signature, entry: true, debug_list, body, ..Function::default() })
    }
}

/// Appends operations to a block.
#[derive(Debug)]
pub struct BlockBuilder<'m> {
    /// The builder of the module, for more types, strings and constants.
    pub builder: &'m mut Builder,
    body: Body,
    name: StringId,
    locations: Vec<DebugId>,
    scope: Option<DebugId>,
    location: DebugId,
}

impl<'m> BlockBuilder<'m> {
    /// Sets the source position of the operations that follow. The first one is also that of the function.
    pub fn locate(&mut self, file: &str, line: u32, column: u32) {
        use DebugField::*;
        let (builder, name, first) = (&mut *self.builder, self.name.0, self.scope.is_none());
        let path = builder.string(file).0;
        let scope = self.scope.get_or_insert_with(|| {
            let directory = builder.string("").0;
            let file = builder.debug_node(DebugKind::File, &[(Name, path), (Directory, directory)]).0;
            let unit = builder.debug_node(DebugKind::CompileUnit, &[(File, file)]).0;
            let fields = [(File, file), (Line, line), (Name, name), (LinkageName, name), (CompileUnit, unit)];
            builder.debug_node(DebugKind::Subprogram, &fields)
        });
        let fields = [(Scope, scope.0), (Name, path), (Line, line), (Column, column)];
        self.location = builder.debug_node(DebugKind::Location, &fields);
        if first {
            self.locations[0] = self.location;
        }
    }

    /// Appends an operation whose fields are absent or at their defaults until they are set.
    pub fn op(&mut self, opcode: Opcode) -> OpBuilder<'_, 'm> {
        let id = self.body.push(opcode);
        self.locations.push(self.location);
        OpBuilder { block: self, id }
    }
}

/// Sets the fields of an operation. Each method panics if the operation has no such field, or one of another kind.
#[derive(Debug)]
pub struct OpBuilder<'b, 'm> {
    block: &'b mut BlockBuilder<'m>,
    id: OpId,
}

impl OpBuilder<'_, '_> {
    fn set(self, field: Field, arg: Arg) -> Self {
        let opcode = self.block.body.ops[self.id].opcode;
        let slot = opcode.spec().slot(field).unwrap_or_else(|| panic!("`{opcode}` has no field {field:?}"));
        self.block.body.set(self.id, slot, arg);
        self
    }

    /// Sets an operand.
    pub fn operand(self, field: Field, value: ValueId) -> Self {
        self.set(field, Arg::Value(value))
    }

    /// Sets a list of operands.
    pub fn operands(self, field: Field, values: &[ValueId]) -> Self {
        let list = self.block.body.list(values.iter().copied());
        self.set(field, list)
    }

    /// Sets a flag.
    pub fn flag(self, field: Field) -> Self {
        self.set(field, Arg::Set)
    }

    /// Sets an enumeration, such as [`Rounding`](super::Rounding).
    pub fn choice(self, field: Field, value: impl Into<u32>) -> Self {
        self.set(field, Arg::Enum(value.into()))
    }

    /// Sets a string, or the name of a global.
    pub fn string(self, field: Field, text: impl AsRef<[u8]>) -> Self {
        let string = self.block.builder.string(text);
        self.set(field, Arg::String(string))
    }

    /// Sets the little-endian elements of `constant`.
    pub fn data(self, elements: &[u8]) -> Self {
        let constant = self.block.builder.constant(elements);
        self.set(Field::Data, Arg::Constant(constant))
    }

    /// Sets any other attribute.
    pub fn attribute(self, field: Field, attribute: Attribute) -> Self {
        let attribute = self.block.body.attributes.push(attribute);
        self.set(field, Arg::Attribute(attribute))
    }

    /// Sets a region. `build` gets its block and the arguments of the block.
    ///
    /// # Panics
    /// If a later region of the operation is set already.
    pub fn region(self, field: Field, arguments: &[TypeId], build: impl FnOnce(&mut BlockBuilder, &[ValueId])) -> Self {
        let body = &mut self.block.body;
        let op = body.op(self.id);
        let mut later = op.spec.slot(field).unwrap_or(op.spec.fields.len())..op.spec.fields.len();
        assert!(later.all(|slot| !op.has(slot)), "the regions of `{}` are set in order", op.opcode);
        let values = Vec::from_iter(arguments.iter().map(|&ty| body.types.push(ty)));
        let (arguments, start) = (body.values.add(values.iter().copied()), body.ops.next_id());
        build(self.block, &values);
        let body = &mut self.block.body;
        let end = body.ops.next_id();
        let region = body.regions.push(vec![Block { arguments, ops: start..end }]);
        self.set(field, Arg::Region(region))
    }

    /// Gives the operation its results, in order.
    ///
    /// # Panics
    /// If the operation has fewer.
    pub fn result_list(self, types: &[TypeId]) -> Vec<ValueId> {
        let body = &mut self.block.body;
        let opcode = body.ops[self.id].opcode;
        let rows = &opcode.spec().fields[opcode.spec().results()];
        let values = Vec::from_iter(types.iter().map(|&ty| body.types.push(ty)));
        if rows.first().is_some_and(|row| row.list) {
            let list = body.list(values.iter().copied());
            body.set(self.id, 0, list);
        } else {
            assert!(values.len() <= rows.len(), "`{opcode}` has only {} results", rows.len());
            values.iter().enumerate().for_each(|(slot, &value)| body.set(self.id, slot, Arg::Value(value)));
        }
        values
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
