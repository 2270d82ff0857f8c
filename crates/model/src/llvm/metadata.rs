//! Metadata: strings, wrapped values, and nodes whose fields `spec/llvm/metadata.spec` names.

use std::fmt;
use std::num::NonZeroU32;

use super::{NodeKind, Number, Reference, Store, Str, ValueId};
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
        Self::from_bits(index as u32 + 1)
    }

    /// An entry of the body's store.
    #[inline]
    pub fn local(index: usize) -> Self {
        Self::from_bits(Self::LOCAL | (index as u32 + 1))
    }

    /// Whether it is in the body's store.
    #[inline]
    pub fn is_local(self) -> bool {
        self.bits() & Self::LOCAL != 0
    }

    /// Its position in its store.
    #[inline]
    pub fn index(self) -> usize {
        (self.bits() & !Self::LOCAL) as usize - 1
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metadata {
    /// A string.
    String(Str),
    /// A value.
    Value(ValueId),
    /// A node.
    Node(Node),
}

/// A metadata node. Read its fields through a [`NodeRef`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        self.references[self.kind.reference_slot(field)?]
    }

    /// A number, or 0 if this kind of node has no such field. Sizes, offsets and bounds are numbers in old layouts
    /// and references in new ones.
    #[inline]
    pub fn number(&self, field: Number) -> u64 {
        self.kind.number_slot(field).map_or(0, |slot| self.numbers[slot])
    }

    /// The references after those with a name.
    pub fn other_references(&self) -> &'a [Option<MetadataId>] {
        &self.references[self.kind.definition().references.len()..]
    }

    /// The numbers after those with a name, as stored.
    pub fn other_numbers(&self) -> &'a [u64] {
        &self.numbers[self.kind.definition().numbers.len()..]
    }
}

impl Store {
    /// A node of this store with its lists.
    #[inline]
    pub fn node<'a>(&'a self, node: &'a Node) -> NodeRef<'a> {
        NodeRef {
            kind: node.kind,
            node,
            references: &self.references[node.references],
            numbers: &self.numbers[node.numbers],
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

    /// A reference of a node of this store, to be changed, if its kind has the field.
    pub fn reference_mut(&mut self, node: &Node, field: Reference) -> Option<&mut Option<MetadataId>> {
        self.references[node.references].get_mut(node.kind.reference_slot(field)?)
    }

    /// A number of a node of this store, to be changed, if its kind has the field.
    pub fn number_mut(&mut self, node: &Node, field: Number) -> Option<&mut u64> {
        self.numbers[node.numbers].get_mut(node.kind.number_slot(field)?)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attachment {
    /// What it means.
    pub kind: AttachmentKind,
    /// The metadata, which should be a node.
    pub node: MetadataId,
}

/// A list of nodes with a name, such as `llvm.dbg.cu`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMetadata {
    /// Its name.
    pub name: Str,
    /// The nodes.
    pub nodes: Vec<MetadataId>,
    /// Where its record starts, in bytes.
    pub offset: u32,
}
