//! What some steps work out once, and keep for the bodies.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};
use irkit_spec::llvm::{Intrinsic, OlderForm};

use crate::llvm::*;

/// The position of a parameter, an attribute of it that has to state a type, and that type.
pub type Pointee = (u32, AttributeKind, TypeId);

/// What is worked out once, so that a call costs no more than its arguments.
#[derive(Default)]
pub struct Pointees {
    pub lists: HashMap<Option<AttributeListId>, Typing>,
    /// The arguments that need `elementtype`, by the callee and, if that is a constant of a body, its function.
    pub elements: HashMap<(ValueId, Option<GlobalId>), Vec<usize>>,
    /// Each attribute list that had to state pointees, by the old list and those.
    pub typed: HashMap<(Option<AttributeListId>, Vec<Pointee>), AttributeListId>,
}

/// What a list says about the pointees of parameters.
#[derive(Default)]
pub struct Typing {
    /// The attributes that lack a type, by position.
    pub untyped: Vec<(u32, AttributeKind)>,
    /// The positions that have `elementtype`.
    pub elements: HashSet<u32>,
}

/// What is kept while a module moves down.
#[derive(Default)]
pub struct Descent {
    /// What has been left out, for the summary.
    pub dropped: BTreeSet<String>,
    /// Why the target cannot have a type, for each that it cannot.
    pub foreign_types: HashMap<TypeId, String>,
    pub layout: DataLayout,
    /// The types that are laid out differently under the target's data layout.
    pub moved_types: HashSet<TypeId>,
    /// The `DIExpression`s of the module that have lost an operation.
    pub emptied_expressions: HashSet<MetadataId>,
    /// Whether each file of the module embeds its source.
    pub embeds_sources: bool,
    pub intrinsics: Declarations,
    /// The types that have been replaced in the table, each with what it was.
    pub replaced_types: Vec<(TypeId, Type)>,
    /// The results of the current body that other values stand in for.
    pub replaced: HashMap<ValueId, ValueId>,
}

impl Descent {
    pub fn drop(&mut self, what: &str) {
        if !self.dropped.contains(what) {
            self.dropped.insert(what.into());
        }
    }
}

/// The intrinsics of a module that moves down.
#[derive(Default)]
pub struct Declarations {
    /// What the addresses of the module's declarations stood for, with its type. The declarations themselves are gone.
    pub old: HashMap<ValueId, (Intrinsic, TypeId)>,
    /// The declaration of each intrinsic for a function type, unless the target has none.
    pub new: HashMap<(Intrinsic, TypeId), Option<ValueId>>,
    /// What stands for each intrinsic that cannot stay.
    pub forms: HashMap<Intrinsic, Option<OlderForm>>,
}
