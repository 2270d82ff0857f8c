//! Metadata: strings, wrapped values, and nodes whose fields `spec/llvm/metadata.spec` names.

use std::fmt;
use std::num::NonZeroU32;

use irkit_spec::llvm::NodeLayout;

use super::{Era, Location, NodeKind, Number, Reference, Store, Str, ValueId};
use crate::Span;

/// An entry of the `metadata` of the module's store or of the body's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MetadataId(NonZeroU32);

impl MetadataId {
    /// The bound on an index.
    pub const LIMIT: usize = (1 << 29) - 1;
    const LOCAL: u32 = 1 << 29;

    /// An entry of the module's store.
    #[inline]
    pub fn module(index: usize) -> Self {
        Self::from_bits((index as u32).saturating_add(1))
    }

    /// An entry of the body's store.
    #[inline]
    pub fn local(index: usize) -> Self {
        Self::from_bits(Self::LOCAL | (index as u32).saturating_add(1))
    }

    /// Whether it is in the body's store.
    #[inline]
    pub fn is_local(self) -> bool {
        self.bits() & Self::LOCAL != 0
    }

    /// Its position in its store.
    #[inline]
    pub fn index(self) -> usize {
        ((self.bits() & !Self::LOCAL) as usize).wrapping_sub(1)
    }

    #[inline]
    pub(super) fn bits(self) -> u32 {
        self.0.get()
    }

    #[inline]
    pub(super) fn from_bits(bits: u32) -> Self {
        Self(NonZeroU32::new(bits).unwrap_or(NonZeroU32::MIN))
    }
}

impl fmt::Debug for MetadataId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", if self.is_local() { "Local" } else { "Module" }, self.index())
    }
}

/// A piece of metadata. Its lists are in the same store as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metadata {
    /// A string.
    String(Str),
    /// A value.
    Value(ValueId),
    /// A node.
    Node(Node),
}

/// A metadata node. Read its fields through a [`NodeRef`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// What kind it is.
    pub kind: NodeKind,
    /// Whether it stays apart from nodes with the same contents.
    pub distinct: bool,
    /// Which of its kind's layouts it was read from and will be written in. The current one is 0.
    pub layout: u8,
    /// One entry for each reference of its kind, then any others. For a tuple, the operands.
    pub references: Span<Option<MetadataId>>,
    /// One entry for each number of its kind, then any others, such as the elements of an expression.
    pub numbers: Span<u64>,
    /// Where its record starts, in bytes.
    pub offset: u32,
}

impl Node {
    /// The fields that were numbers before they could be any metadata.
    pub const ONCE_NUMBERS: [(Reference, Number); 4] = [
        (Reference::Size, Number::Size),
        (Reference::Offset, Number::Offset),
        (Reference::Count, Number::Count),
        (Reference::LowerBound, Number::LowerBound),
    ];
}

/// A node with its lists.
#[derive(Clone, Copy, Debug)]
pub struct NodeRef<'a> {
    /// What kind it is.
    pub kind: NodeKind,
    /// The node itself.
    pub node: &'a Node,
    /// Its references, by slot.
    pub references: &'a [Option<MetadataId>],
    /// Its numbers, by slot.
    pub numbers: &'a [u64],
}

impl<'a> NodeRef<'a> {
    /// A reference, unless it is null or this kind of node has no such field.
    #[inline]
    pub fn reference(&self, field: Reference) -> Option<MetadataId> {
        *self.references.get(self.kind.reference_slot(field)?)?
    }

    /// A number, or 0 if this kind of node has no such field. Sizes, offsets and bounds are numbers in old layouts
    /// and references in new ones.
    #[inline]
    pub fn number(&self, field: Number) -> u64 {
        self.kind.number_slot(field).and_then(|slot| self.numbers.get(slot).copied()).unwrap_or(0)
    }

    /// The references after those with a name.
    pub fn other_references(&self) -> &'a [Option<MetadataId>] {
        self.references.get(self.kind.definition().references.len()..).unwrap_or_default()
    }

    /// The numbers after those with a name, as stored.
    pub fn other_numbers(&self) -> &'a [u64] {
        self.numbers.get(self.kind.definition().numbers.len()..).unwrap_or_default()
    }

    /// The location that it states, if it is a `DILocation`.
    #[inline]
    pub fn as_location(&self) -> Option<Location> {
        (self.kind == NodeKind::Location).then(|| Location {
            line: self.number(Number::Line) as u32,
            column: self.number(Number::Column) as u32,
            scope: self.reference(Reference::Scope),
            inlined_at: self.reference(Reference::InlinedAt),
            atom_group: self.number(Number::AtomGroup),
            atom_rank: self.number(Number::AtomRank) as u8,
            is_implicit: self.number(Number::IsImplicitCode) != 0,
        })
    }

    /// Whether a layout of its kind has a place for each field that is set.
    #[inline]
    pub fn fits(&self, layout: &NodeLayout) -> bool {
        let defaults = self.kind.definition().defaults;
        let is_null = |&slot: &u8| self.references.get(usize::from(slot)).is_none_or(Option::is_none);
        let is_default = |&slot: &u8| self.numbers.get(usize::from(slot)) == defaults.get(usize::from(slot));
        layout.absent_references.iter().all(is_null) && layout.absent_numbers.iter().all(is_default)
    }

    /// The position of the newest layout of a release that it [fits](Self::fits).
    pub fn layout_in(&self, era: Era) -> Option<u8> {
        let position =
            self.kind.definition().layouts.iter().position(|layout| layout.since <= era && self.fits(layout));
        position.map(|position| position as u8)
    }
}

impl Store {
    /// A node of this store with its lists.
    #[inline]
    pub fn node<'a>(&'a self, node: &'a Node) -> NodeRef<'a> {
        NodeRef {
            kind: node.kind,
            node,
            references: self.references.list(node.references),
            numbers: self.numbers.list(node.numbers),
        }
    }

    /// Stores the operands of a tuple, and returns the node to be pushed to `metadata`.
    pub fn new_tuple(&mut self, operands: impl IntoIterator<Item = Option<MetadataId>>) -> Node {
        let references = self.references.add(operands);
        Node { kind: NodeKind::Tuple, distinct: false, layout: 0, references, numbers: Span::EMPTY, offset: 0 }
    }

    /// Stores the default fields of a debug-info node, and returns the node to be pushed to `metadata`.
    #[inline]
    pub fn new_node(&mut self, kind: NodeKind) -> Node {
        let definition = kind.definition();
        let references = self.references.add(std::iter::repeat_n(None, definition.references.len()));
        let numbers = self.numbers.add(definition.defaults.iter().copied());
        Node { kind, distinct: false, layout: 0, references, numbers, offset: 0 }
    }

    /// The same, with these fields set. Those that its kind lacks are passed over.
    pub fn new_node_with(
        &mut self,
        kind: NodeKind,
        references: &[(Reference, Option<MetadataId>)],
        numbers: &[(Number, u64)],
    ) -> Node {
        let node = self.new_node(kind);
        for &(field, value) in references {
            self.reference_mut(&node, field).into_iter().for_each(|reference| *reference = value);
        }
        for &(field, value) in numbers {
            self.number_mut(&node, field).into_iter().for_each(|number| *number = value);
        }
        node
    }

    /// A reference of a node of this store, to be changed, if its kind has the field.
    pub fn reference_mut(&mut self, node: &Node, field: Reference) -> Option<&mut Option<MetadataId>> {
        self.references.list_mut(node.references).get_mut(node.kind.reference_slot(field)?)
    }

    /// A number of a node of this store, to be changed, if its kind has the field.
    ///
    /// Its layout has to have it too. [`Module::set_number`](super::Module::set_number) works with any.
    pub fn number_mut(&mut self, node: &Node, field: Number) -> Option<&mut u64> {
        self.numbers.list_mut(node.numbers).get_mut(node.kind.number_slot(field)?)
    }
}

/// What an attachment means: a fixed kind, or after those a position in the module's `custom_kinds`.
///
/// The reader renumbers kinds as LLVM does, so that a kind that LLVM knows equals its [`FixedKind`](super::FixedKind).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttachmentKind(pub u32);

impl From<super::FixedKind> for AttachmentKind {
    fn from(kind: super::FixedKind) -> Self {
        Self(kind.0)
    }
}

/// Metadata that is attached to a global or an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attachment {
    /// What it means.
    pub kind: AttachmentKind,
    /// The metadata, which should be a node.
    pub node: MetadataId,
}

/// A list of nodes with a name, such as `llvm.dbg.cu`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedMetadata {
    /// Its name.
    pub name: Str,
    /// The nodes.
    pub nodes: Vec<MetadataId>,
    /// Where its record starts, in bytes.
    pub offset: u32,
}
