//! A node of debug info, and how its fields are read.

use std::borrow::Cow;

use irkit_spec::llvm::Slot;

use crate::llvm::bitstream::decode_signed;
use crate::llvm::{MetadataId, NodeKind, NodeRef, Number, Reference, Scope};

/// A metadata node, from which others can be reached.
#[derive(Clone, Copy, Debug)]
pub struct DebugNode<'a> {
    /// Which it is.
    pub id: MetadataId,
    /// Its kind, and its fields as they are stored.
    pub stored: NodeRef<'a>,
    scope: Scope<'a>,
}

/// A kind of debug-info node.
pub trait NodeView<'a>: Sized {
    /// The node as one of this kind, if it is one.
    fn of(node: DebugNode<'a>) -> Option<Self>;
}

impl<'a> Scope<'a> {
    /// The node that metadata is, for reading it as debug info.
    pub fn debug(self, id: MetadataId) -> Option<DebugNode<'a>> {
        Some(DebugNode { id, stored: self.node(id)?, scope: self })
    }
}

impl<'a> DebugNode<'a> {
    /// The node with its fields by name, if it is of that kind.
    pub fn view<V: NodeView<'a>>(self) -> Option<V> {
        V::of(self)
    }

    /// The items of a tuple, such as the members of a type. An item that is null or no node is `None`.
    pub fn items(self) -> impl Iterator<Item = Option<DebugNode<'a>>> {
        self.stored.other_references().iter().map(move |&item| self.scope.debug(item?))
    }

    pub(super) fn child(self, field: Reference) -> Option<Self> {
        self.scope.debug(self.stored.reference(field)?)
    }

    pub(super) fn text(self, field: Reference) -> Cow<'a, str> {
        String::from_utf8_lossy(self.stored.reference(field).and_then(|id| self.scope.string(id)).unwrap_or_default())
    }

    /// Old layouts store a size as a number, and new ones as a constant or as the way to compute it.
    pub(super) fn size(self, reference: Reference, number: Number) -> Option<u64> {
        match self.stored.reference(reference) {
            Some(id) => self.scope.unsigned(self.scope.wrapped(id)?),
            None => Some(self.stored.number(number)),
        }
    }

    pub(super) fn bound(self, reference: Reference, number: Option<Number>) -> Option<i64> {
        match self.stored.reference(reference) {
            Some(id) => self.scope.integer(self.scope.wrapped(id)?),
            None => self.stored.stored_bound(number?),
        }
    }

    pub(super) fn enumerator(self) -> Option<i64> {
        match self.stored.other_numbers() {
            [] => self.stored.stored_bound(Number::Value),
            &[word] => Some(decode_signed(word)),
            _ => None,
        }
    }
}

impl NodeRef<'_> {
    /// A bound or an enumerator's value, if the node's layout is an old one that stores it as a number.
    pub fn stored_bound(&self, field: Number) -> Option<i64> {
        let layout = self.kind.definition().layouts.get(usize::from(self.node.layout))?;
        let slot = Slot::Number(self.kind.number_slot(field)? as u8);
        let stored = layout.slots.contains(&slot).then(|| self.number(field))?;
        // Only a count is plain. The others have the sign in the lowest bit, and the rest inverted if that is set.
        let is_plain = self.kind == NodeKind::Subrange && field == Number::Count;
        Some(if is_plain { stored as i64 } else { (stored >> 1) as i64 ^ -((stored & 1) as i64) })
    }
}
