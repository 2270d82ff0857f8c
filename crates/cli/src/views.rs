//! Summaries of a module that are alike in every format. Text in them is raw, and has to be escaped for a terminal.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use irkit_model::graph::{Graph, Node};
use irkit_model::{Format, Place};
use irkit_verifier::Report;

/// A summary of a module.
#[derive(Clone, Debug)]
pub struct Info {
    /// Its format.
    pub format: Format,
    /// The version of the format.
    pub version: String,
    /// The tool that wrote the module, if it says.
    pub producer: Option<String>,
    /// Further facts of this format, under lower-case names such as `target triple`.
    pub facts: Vec<(&'static str, String)>,
    /// The functions and entry points, in file order.
    pub functions: Vec<Function>,
    /// Where the bytes go: the name and size of each part. Parts do not overlap.
    pub sizes: Vec<(String, u64)>,
}

/// A function in an [`Info`].
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// What it is, such as `declaration`, `function` or `Fragment entry point`.
    pub kind: Cow<'static, str>,
    /// The size of its body.
    pub bytes: u64,
}

/// The control flow of a module.
#[derive(Clone, Debug, Default)]
pub struct Flow {
    /// That of each function, in file order.
    pub functions: Vec<FlowGraph>,
    /// The faults that mark blocks.
    pub report: Report,
}

/// The control flow of one function.
#[derive(Clone, Debug, Default)]
pub struct FlowGraph {
    /// The function's name.
    pub name: String,
    /// Its blocks, entry first. A [`Node`] is a position in this list.
    pub blocks: Vec<Block>,
    /// Where control may go from each of them.
    pub successors: Graph,
}

/// A block of a [`FlowGraph`].
#[derive(Clone, Debug)]
pub struct Block {
    /// What to call it.
    pub label: String,
    /// From its first instruction to its last. A diagnostic with a place in this range marks the block.
    pub places: RangeInclusive<Place>,
    /// Edges that only state structure, with labels such as `merge`. They take no part in dominance.
    pub structure: Vec<(Node, &'static str)>,
}
