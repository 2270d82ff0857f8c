//! Questions about metadata.

use std::sync::PoisonError;

use irkit_model::llvm::*;
use irkit_spec::llvm::SubprogramFlag;
use irkit_spec::llvm::check::Kinds;

use super::{Search, View};

/// The operands of a node.
pub type Operands<'a> = &'a [Option<MetadataId>];

/// A list of no more operands is checked faster than it is looked up.
const SHORT_LIST: usize = 64;

/// A check of all operands of a list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ListCheck {
    /// They are of these kinds.
    Kinds(Kinds),
    /// They suit this field of a compile unit.
    UnitField(Reference),
    /// They are the fields of a TBAA type, with this many operands for each.
    TbaaFields(usize),
    /// They are a value profile without a repeated value.
    ValueProfile,
}

impl<'a> View<'a> {
    /// The node that metadata is, with the store of its lists.
    #[inline(always)]
    fn stored_node(&self, id: Option<MetadataId>) -> Option<(&'a Node, &'a Store)> {
        let store = self.scope.metadata_store(id?);
        if let Metadata::Node(node) = &store.metadata[id?.index()] { Some((node, store)) } else { None }
    }

    #[inline(always)]
    pub fn node(&self, id: impl Into<Option<MetadataId>>) -> Option<NodeRef<'a>> {
        self.stored_node(id.into()).map(|(node, store)| store.node(node))
    }

    /// The operands of a node.
    #[inline(always)]
    pub fn operands(&self, id: impl Into<Option<MetadataId>>) -> Option<Operands<'a>> {
        self.stored_node(id.into()).map(|(node, store)| &store.references[node.references])
    }

    #[inline(always)]
    pub fn node_of(&self, id: impl Into<Option<MetadataId>>, kind: NodeKind) -> Option<NodeRef<'a>> {
        self.stored_node(id.into()).filter(|(node, _)| node.kind == kind).map(|(node, store)| store.node(node))
    }

    /// Whether LLVM takes two nodes for one. A text may spell the same node twice, under two numbers.
    #[inline]
    pub fn is_same_node(&self, first: Option<MetadataId>, second: Option<MetadataId>) -> bool {
        let contents = |id| {
            let node = self.node(id).filter(|it| !it.node.distinct)?;
            Some((node.kind, self.list(Search::Nodes, node.references), node.numbers))
        };
        first == second || contents(first).is_some_and(|own| Some(own) == contents(second))
    }

    pub fn string(&self, id: Option<MetadataId>) -> Option<&'a [u8]> {
        self.scope.string(id?)
    }

    /// The constant or global that metadata wraps.
    pub fn constant(&self, id: Option<MetadataId>) -> Option<ValueId> {
        self.scope.wrapped(id?).filter(|&value| self.is_constant(value))
    }

    /// The integer that metadata wraps, extended by its sign, and its type.
    pub fn integer(&self, id: Option<MetadataId>) -> Option<(i64, TypeId)> {
        let value = self.constant(id)?;
        Some((self.scope.integer(value)?, self.type_of(value)))
    }

    /// The integer that metadata wraps, extended by zeros.
    pub fn unsigned(&self, id: Option<MetadataId>) -> Option<u64> {
        self.scope.unsigned(self.constant(id)?)
    }

    /// What an operand is.
    #[inline(always)]
    pub fn kind_of(&self, id: Option<MetadataId>) -> Kinds {
        id.map_or(Kinds::NULL, |id| self.mark(id).kind())
    }

    /// What an operand is, for a message.
    #[cold]
    pub fn describe(&self, id: impl Into<Option<MetadataId>>) -> String {
        match id.into().map(|id| self.scope.metadata(id)) {
            None => "null".into(),
            Some(Metadata::Node(Node { kind: NodeKind::Tuple, .. })) => "a tuple".into(),
            Some(Metadata::Node(node)) => format!("a {}", node.kind.definition().name),
            Some(Metadata::String(_)) => "a string".into(),
            Some(Metadata::Value(_)) => "a value".into(),
        }
    }

    /// The operands of a node that others may share, if they may be looked at.
    #[inline]
    pub fn items(&self, id: impl Into<Option<MetadataId>>) -> Operands<'a> {
        self.list(Search::Nodes, self.operands(id).unwrap_or_default())
    }

    /// Whether the operands of a node pass a check. A long list that passes is checked once, however often it is used.
    #[inline]
    pub fn passes(&self, id: Option<MetadataId>, name: ListCheck, check: impl Fn(Operands<'a>) -> bool) -> bool {
        let Some((id, operands)) = id.zip(self.operands(id)) else { return true };
        if operands.len() <= SHORT_LIST {
            return check(operands);
        }
        let passed = || self.passed_lists.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (self.key(id), name);
        if passed().contains(&key) {
            return true;
        }
        let passes = self.afford(Search::Nodes, operands.len()) && check(operands);
        if passes {
            passed().insert(key);
        }
        passes
    }

    /// The kinds that an operand counts as in debug info. Before 3.9, a type could be named by its identifier.
    #[inline]
    pub fn in_debug_info(&self, kind: Kinds) -> Kinds {
        let is_identifier = kind == Kinds::STRING && self.era < since::STRING_BLOB;
        if is_identifier { kind | Kinds::node(NodeKind::CompositeType) } else { kind }
    }

    /// The position of the first operand of a list of debug info that is of none of some kinds.
    pub fn stray_item(&self, list: Option<MetadataId>, wanted: Kinds) -> Option<usize> {
        let find =
            |items: Operands| items.iter().position(|&it| !self.in_debug_info(self.kind_of(it)).intersects(wanted));
        if self.passes(list, ListCheck::Kinds(wanted), |items| find(items).is_none()) {
            None
        } else {
            find(self.items(list))
        }
    }

    /// The subprogram that a scope is in, or that a location is in once all inlining is undone.
    #[inline]
    pub fn subprogram_of(&self, start: Option<MetadataId>) -> Option<MetadataId> {
        let start = start?;
        self.mark(start).subprogram().unwrap_or_else(|| self.find_subprogram(start))
    }

    fn find_subprogram(&self, start: MetadataId) -> Option<MetadataId> {
        let outer = |id| {
            let node = self.node(id).filter(|_| self.mark(id).subprogram().is_none())?;
            match node.kind {
                NodeKind::Location => node.reference(Reference::InlinedAt).or(node.reference(Reference::Scope)),
                NodeKind::LexicalBlock | NodeKind::LexicalBlockFile => node.reference(Reference::Scope),
                _ => None,
            }
        };
        let last = self.chain(Search::Scopes, start, outer).last()?;
        let found = self.mark(last).subprogram().unwrap_or(self.node_of(last, NodeKind::Subprogram).and(Some(last)));
        // Each successor is found before its node is marked, and a marked node has none.
        std::iter::successors(Some(start), |&id| outer(id)).for_each(|id| self.mark(id).set_subprogram(found));
        found
    }
}

/// Whether a subprogram is a definition.
#[inline]
pub fn is_definition(subprogram: NodeRef) -> bool {
    subprogram.number(Number::SpFlags) & u64::from(SubprogramFlag::DEFINITION.0) != 0
}
