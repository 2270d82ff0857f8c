//! What each body notes for the rules that span several. Those are judged once all bodies have been seen.

use foldhash::HashMap;
use irkit_model::Place;
use irkit_model::llvm::{BlockId, GlobalId, MetadataId};

/// A body that has no outline could not be checked, and is taken to suit every link.
#[derive(Clone, Copy)]
pub struct Outline {
    pub blocks: usize,
    pub has_subprogram: bool,
}

/// A use of a node of the module that only one function may use: a subprogram, or a `DIAssignID`.
pub struct Owner {
    pub node: MetadataId,
    pub place: Place,
    /// Whether it is an attachment, which alone makes the function the owner.
    pub is_attached: bool,
}

/// A call of `llvm.localrecover`.
pub struct Recovery {
    pub parent: GlobalId,
    pub index: u64,
    pub place: Place,
}

#[derive(Default)]
pub struct Links {
    pub outlines: HashMap<GlobalId, Outline>,
    pub block_addresses: Vec<(GlobalId, BlockId, Place)>,
    pub owners: Vec<Owner>,
    /// The calls without a location, with their callees.
    pub unlocated_calls: Vec<(GlobalId, Place)>,
    /// How many values each function passes to `llvm.localescape`.
    pub escapes: HashMap<GlobalId, usize>,
    pub recoveries: Vec<Recovery>,
    pub functions_with_records: Vec<GlobalId>,
    /// The functions that call `llvm.dbg.*`.
    pub functions_with_debug_calls: Vec<GlobalId>,
}
