//! Source locations and their scopes.

use irkit_spec::tile::{DebugField, DebugKind, DebugValue};

use super::Entry;
use crate::index_type;

index_type! {
    /// A debug node, counted from 1.
    pub DebugId
}

impl DebugId {
    /// The unknown location, which is in no table.
    pub const UNKNOWN: Self = Self(0);
}

/// The debug section.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DebugInfo {
    /// Where each function's list starts in `locations`.
    pub starts: Vec<u32>,
    /// The lists: the location of a function, then that of each of its operations in the order of their ids.
    pub locations: Vec<DebugId>,
    /// The nodes, from the one with id 1.
    pub nodes: Vec<Entry<DebugNode>>,
}

/// A [view](super::view::debug) of a debug node.
pub trait DebugView {
    /// The kind that it is for.
    const KIND: DebugKind;

    /// Reads any node as this one. [`DebugInfo::view`] checks the kind first.
    fn of(node: DebugNode) -> Self;
}

impl DebugInfo {
    /// A node with named fields, if it is of the kind of that view.
    #[inline]
    pub fn view<V: DebugView>(&self, id: DebugId) -> Option<V> {
        self.node(id).filter(|node| node.kind == V::KIND).map(|&node| V::of(node))
    }

    /// A node, if the id is in range and the entry could be decoded.
    #[inline]
    pub fn node(&self, id: DebugId) -> Option<&DebugNode> {
        match id.0.checked_sub(1) {
            None => Some(&DebugNode::UNKNOWN),
            Some(index) => self.nodes.get(index as usize)?.as_ref().ok(),
        }
    }
}

/// A location, a scope or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DebugNode {
    /// Its kind.
    pub kind: DebugKind,
    /// Its numbers, string ids and node ids, in the order of its kind's row.
    pub fields: [u32; 7],
}

impl DebugNode {
    /// The unknown location.
    pub const UNKNOWN: Self = Self { kind: DebugKind::Unknown, fields: [0; 7] };

    /// A node with the given fields. The others are 0.
    pub fn new(kind: DebugKind, fields: &[(DebugField, u32)]) -> Self {
        let mut node = Self { kind, ..Self::UNKNOWN };
        for (row, slot) in kind.spec().fields.iter().zip(&mut node.fields) {
            *slot = fields.iter().find(|field| field.0 == row.field).map_or(0, |field| field.1);
        }
        node
    }

    /// A field, if this kind has it.
    #[inline]
    pub fn get(&self, field: DebugField) -> Option<u32> {
        self.kind.spec().fields.iter().position(|row| row.field == field).map(|slot| self.fields[slot])
    }

    /// Whether it has flags besides the one that makes a subprogram a declaration.
    pub fn has_reserved_flags(&self) -> bool {
        self.get(DebugField::Flags) > Some(1)
    }

    /// The nodes that this one refers to.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = DebugId> + use<> {
        let fields = self.kind.spec().fields.iter().zip(self.fields);
        fields.filter(|(row, _)| matches!(row.kind, DebugValue::Node(_))).map(|(_, id)| DebugId(id))
    }
}
