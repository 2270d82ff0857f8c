//! Looking ids up in a module and one of its bodies.

use std::num::NonZeroU32;

use super::*;
use crate::{Limits, SourceLocation, excerpt};

/// The stores in which ids are looked up: a module's and, within a function, its body's.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    /// The module.
    pub module: &'a Module,
    /// The store of local ids. Outside a function there are none, and this is the module's.
    pub local: &'a Store,
}

impl Module {
    /// The scope outside any function.
    #[inline]
    pub fn scope(&self) -> Scope<'_> {
        Scope { module: self, local: &self.store }
    }

    /// The scope within a body.
    #[inline]
    pub fn scope_of<'a>(&'a self, body: &'a Body) -> Scope<'a> {
        Scope { module: self, local: &body.store }
    }
}

/// What an operand is that no store holds.
#[cold]
fn unstored(id: ValueId) -> Value {
    match id.home() {
        ValueHome::Module(_) | ValueHome::Local(_) => Value { ty: TypeId::VOID, kind: ValueKind::Detached },
        ValueHome::Block(block) => Value { ty: TypeId::LABEL, kind: ValueKind::Block(block) },
        ValueHome::Metadata(metadata) => Value { ty: TypeId::METADATA, kind: ValueKind::Metadata(metadata) },
    }
}

impl<'a> Scope<'a> {
    /// What an operand is. An id that names nothing gives a [detached](ValueKind::Detached) value of type `void`.
    #[inline]
    pub fn value(self, id: ValueId) -> Value {
        self.stored(id).copied().unwrap_or_else(|| unstored(id))
    }

    #[inline(always)]
    fn stored(self, id: ValueId) -> Option<&'a Value> {
        id.entry(&self.module.store.values, &self.local.values)
    }

    /// The type of an operand.
    #[inline(always)]
    pub fn type_of(self, id: ValueId) -> TypeId {
        self.stored(id).map_or_else(|| unstored(id).ty, |value| value.ty)
    }

    /// The store that holds a value and its lists.
    #[inline]
    pub fn store_of(self, id: ValueId) -> &'a Store {
        if let ValueHome::Local(_) = id.home() { self.local } else { &self.module.store }
    }

    /// The global whose address an operand is.
    #[inline]
    pub fn global(self, id: ValueId) -> Option<&'a Global> {
        if let ValueKind::Global(global) = self.value(id).kind { self.module.globals.get(global) } else { None }
    }

    /// The constant that an operand is.
    #[inline]
    pub fn constant(self, id: ValueId) -> Option<Constant> {
        if let ValueKind::Constant(constant) = self.value(id).kind { Some(constant) } else { None }
    }

    /// The constant expression that an operand is, with its operands.
    pub fn expression(self, id: ValueId) -> Option<(&'a Expression, &'a [ValueId])> {
        let Constant::Expression(expression) = self.constant(id)? else { return None };
        let store = self.store_of(id);
        let expression = store.expressions.get(expression)?;
        Some((expression, store.operands.list(expression.operands)))
    }

    /// A constant without the casts between typed pointers around it.
    pub fn without_casts(self, value: ValueId) -> ValueId {
        let inner = |&value: &ValueId| match self.expression(value)? {
            (Expression { opcode: Opcode::BitCast, .. }, &[inner]) => Some(inner),
            _ => None,
        };
        // An edit may have made a cast its own operand.
        let longest = 1 + self.module.store.expressions.len() + self.local.expressions.len();
        std::iter::successors(Some(value), inner).take(longest).last().unwrap_or(value)
    }

    /// The value of a constant of an integer type, extended by its sign. Of a wider one, the lowest word.
    #[inline]
    pub fn integer(self, id: ValueId) -> Option<i64> {
        let value = self.value(id);
        let Type::Integer(bits) = self.module.types[value.ty] else { return None };
        let unused = 64 - bits.clamp(1, 64);
        Some(self.integer_bits(id)? << unused >> unused)
    }

    /// The value of a constant of an integer type, extended by zeros. Of a wider one, the lowest word.
    #[inline]
    pub fn unsigned(self, id: ValueId) -> Option<u64> {
        let Type::Integer(bits) = self.module.types[self.type_of(id)] else { return None };
        Some(self.integer_bits(id)? as u64 & u64::MAX >> (64 - bits.clamp(1, 64)))
    }

    /// The lowest word of an integer constant, or of the first element of a vector of them.
    #[inline]
    pub(super) fn integer_bits(self, id: ValueId) -> Option<i64> {
        let known = |id: ValueId| Some((self.constant(id)?, self.store_of(id)));
        let (constant, store) = match known(id)? {
            (Constant::Aggregate(elements), store) => known(*store.operands.list(elements).first()?)?,
            scalar => scalar,
        };
        match constant {
            Constant::Null => Some(0),
            Constant::Integer(value) => Some(value),
            Constant::WideInteger(words) | Constant::Data(words) => {
                store.numbers.list(words).first().map(|&word| word as i64)
            }
            _ => None,
        }
    }

    /// The store that holds metadata and its lists.
    #[inline]
    pub fn metadata_store(self, id: MetadataId) -> &'a Store {
        if id.is_local() { self.local } else { &self.module.store }
    }

    /// Whether an id names metadata of this scope.
    #[inline]
    pub fn has(self, id: MetadataId) -> bool {
        let is_in_function = !std::ptr::eq(self.local, &self.module.store);
        (is_in_function || !id.is_local()) && id.index() < self.metadata_store(id).metadata.len()
    }

    /// A piece of metadata. An id that names nothing gives an empty string.
    #[inline]
    pub fn metadata(self, id: MetadataId) -> &'a Metadata {
        self.metadata_store(id).metadata.get(id.index()).unwrap_or(&Metadata::String(Str::EMPTY))
    }

    /// The node that metadata is.
    #[inline]
    pub fn node(self, id: MetadataId) -> Option<NodeRef<'a>> {
        if let Metadata::Node(node) = self.metadata(id) { Some(self.metadata_store(id).node(node)) } else { None }
    }

    /// The string that metadata is.
    #[inline]
    pub fn string(self, id: MetadataId) -> Option<&'a [u8]> {
        if let Metadata::String(text) = *self.metadata(id) { self.metadata_store(id).bytes.get(text) } else { None }
    }

    /// The location that a `DILocation` node states.
    #[inline]
    pub fn location(self, id: MetadataId) -> Option<Location> {
        self.node(id)?.as_location()
    }

    /// The file, line and column of a location. Code that the compiler added has line 0, and so has none.
    pub fn source_location(self, location: Location) -> Option<SourceLocation> {
        let file = self.node(self.node(location.scope?)?.reference(Reference::File)?)?;
        let text = |field| Some(excerpt(self.string(file.reference(field)?)?, Limits::QUOTED_LINE).into_owned());
        Some(SourceLocation {
            file: text(Reference::Filename)?,
            directory: text(Reference::Directory).filter(|directory| !directory.is_empty()),
            line: NonZeroU32::new(location.line)?.get(),
            column: NonZeroU32::new(location.column),
            text: None,
        })
    }

    /// The value that metadata wraps.
    #[inline]
    pub fn wrapped(self, id: MetadataId) -> Option<ValueId> {
        if let Metadata::Value(value) = *self.metadata(id) { Some(value) } else { None }
    }
}
