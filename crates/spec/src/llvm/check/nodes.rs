//! Conditions on debug-info nodes.

use super::{AnyOf, Kinds, Row};
use crate::llvm::metadata::NODES;
use crate::llvm::{DebugFlag, DwarfTag, NodeKind, Number, Reference, TextFormat};

/// A field of one kind of node.
#[derive(Clone, Copy, Debug)]
pub struct NodeField {
    /// Its position among the node's references, or among its numbers.
    pub slot: usize,
    /// Its spelling.
    pub name: &'static str,
}

impl NodeField {
    pub(super) const fn reference(kind: NodeKind, field: Reference, name: &'static str) -> Self {
        Self { slot: kind.reference_slot(field).expect("the node has the field"), name }
    }

    pub(super) const fn number(kind: NodeKind, field: Number, name: &'static str) -> Self {
        Self { slot: kind.number_slot(field).expect("the node has the field"), name }
    }
}

/// Something that may be true of a node.
#[derive(Clone, Copy, Debug)]
pub enum NodeTest {
    /// The reference is of one of these kinds.
    Holds(NodeField, AnyOf<Kinds>),
    /// If the reference is a tuple, each of its operands is of one of these kinds.
    Items(NodeField, AnyOf<Kinds>),
    /// The number is one of these tags.
    Tag(NodeField, &'static [DwarfTag]),
    /// The number has this flag.
    Flag(NodeField, DebugFlag),
    /// The number lacks this flag.
    NoFlag(NodeField, DebugFlag),
    /// The number is not zero.
    Set(NodeField),
}

/// A condition on one kind of debug-info node.
#[derive(Clone, Copy, Debug)]
pub struct NodeRule {
    /// Where it is stated.
    pub row: Row,
    /// The nodes that it is for, unless it is for all, and how a message then describes the demand.
    pub premise: Option<(NodeTest, &'static str)>,
    /// What it demands.
    pub demand: NodeTest,
}

/// For each kind of node, a bit for each slot that LLVM reads as a string.
pub static STRING_SLOTS: [u32; NODES.len()] = {
    let mut table = [0; _];
    let mut kind = 0;
    while kind < table.len() {
        let mut fields = NODES[kind].text;
        while let [field, rest @ ..] = fields {
            if let (TextFormat::String | TextFormat::PresentString, Some(slot)) = (field.format, field.reference) {
                table[kind] |= 1 << slot;
            }
            fields = rest;
        }
        kind += 1;
    }
    table
};
