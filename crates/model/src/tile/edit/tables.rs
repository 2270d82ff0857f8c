//! Building a module: its types, strings, constants, globals and debug nodes.

use std::num::NonZeroU32;

use foldhash::HashMap;
use irkit_spec::tile::{DebugField, DebugKind, Padding, TypeKind, Version};

use crate::Table;
use crate::tile::{ConstantId, DebugId, DebugNode, Global, Identities, Key, Module, OpId, StringId, Type, TypeId};

/// Builds a module. Whether it is valid is for the verifier to say.
///
/// ```
/// use irkit_model::tile::{Builder, TypeKind, Version};
///
/// let mut builder = Builder::new(Version::V13_3);
/// let number = builder.tile_of(TypeKind::F32, &[]);
/// builder.try_entry("square", &[number], |b, parameters| {
///     b.mulf(parameters[0], parameters[0])?;
///     b.return_(&[])
/// })?;
/// assert_eq!(builder.finish().functions.values()[0].body.ops.len(), 2);
/// # Ok::<(), irkit_model::EditError>(())
/// ```
#[derive(Debug)]
pub struct Builder {
    /// The module so far. Its tables may repeat entries until [`Self::finish`] merges them.
    pub module: Module,
    /// The id of each type, by the first ids of its parts.
    types: HashMap<Type, TypeId>,
    /// For each type that the module came with, the first that is equal to it.
    firsts: Table<TypeId, TypeId>,
    /// The operations that have named each symbol. Some may have been erased or changed since.
    pub(super) symbol_users: HashMap<Box<[u8]>, Vec<Key<OpId>>>,
}

impl Builder {
    /// Starts an empty module.
    pub fn new(version: Version) -> Self {
        Self::continuing(Module { version, ..Module::default() })
    }

    /// Adds to a module that exists.
    pub fn continuing(module: Module) -> Self {
        let classes = Identities::of(&module).types;
        let firsts = module.types.ids().map(|id| classes.get(id).unwrap_or(id)).collect();
        let mut builder = Self { module, types: HashMap::default(), firsts, symbol_users: HashMap::default() };
        for id in builder.module.types.ids() {
            if let Some(ty) = builder.module.ty(id).filter(|_| classes.get(id) == Ok(id)) {
                builder.types.insert(builder.normal(ty.clone()), id);
            }
        }
        builder
    }

    /// The one id that stands for all equal types.
    pub(super) fn first(&self, id: TypeId) -> TypeId {
        self.firsts.get(id).copied().unwrap_or(id)
    }

    fn normal(&self, mut ty: Type) -> Type {
        ty.children_mut().for_each(|child| *child = self.first(*child));
        ty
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

    /// Any type, which is added the first time.
    pub fn ty(&mut self, ty: Type) -> TypeId {
        let normal = self.normal(ty);
        // The module is public, so the entry may have been changed.
        let is_intact =
            |id: &TypeId| self.module.ty(*id).is_some_and(|it| *it == normal || self.normal(it.clone()) == normal);
        self.types.get(&normal).copied().filter(is_intact).unwrap_or_else(|| {
            let id = self.module.types.push(Ok(normal.clone()));
            self.types.insert(normal, id);
            id
        })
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

    /// Adds the type of a tile of numbers.
    pub fn tile_of(&mut self, element: TypeKind, shape: &[i64]) -> TypeId {
        let element = self.scalar(element);
        self.tile(element, shape)
    }

    /// Adds a tensor view type. Sizes and strides may be [`DYNAMIC`](crate::tile::DYNAMIC).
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

    /// Adds the locations of a function and of its operations, and gives the number of the list.
    pub(super) fn debug_list(&mut self, locations: Vec<DebugId>) -> Option<NonZeroU32> {
        let debug = &mut self.module.debug;
        debug.starts.push(debug.locations.len() as u32);
        debug.locations.extend(locations);
        NonZeroU32::new(debug.starts.len() as u32)
    }
}
