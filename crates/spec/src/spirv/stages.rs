//! Regular rules as data: what depends on the execution model. See `spec/spirv/stages.spec` and `builtins.spec`.

use std::fmt;

use super::{Capability, Decoration, ExecutionMode, ExecutionModel, Kind, StorageClass, VuidNumber};

/// A set of execution models.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Models(pub(crate) u32);

impl Models {
    /// The set of just `model`, or the empty set if the model is unknown.
    pub fn of(model: ExecutionModel) -> Self {
        let position = Kind::ExecutionModel.enumerants().iter().position(|entry| entry.number == model.0);
        Self(position.map_or(0, |position| 1 << position))
    }

    /// Whether `model` is in the set.
    pub fn contains(self, model: ExecutionModel) -> bool {
        self.0 & Self::of(model).0 != 0
    }

    /// The models of both sets.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The models, in order.
    pub fn iter(self) -> impl Iterator<Item = ExecutionModel> {
        let all = Kind::ExecutionModel.enumerants().iter().enumerate();
        all.filter(move |(position, _)| self.0 >> position & 1 != 0).map(|(_, entry)| ExecutionModel(entry.number))
    }
}

impl fmt::Display for Models {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|model| model.to_string()).collect::<Vec<_>>().join(", "))
    }
}

/// Something that a function may do only for some entry points.
#[derive(Debug)]
pub struct Limit {
    /// A number below 64 that no other limit has.
    pub index: u8,
    /// What the function does, as a noun phrase.
    pub what: &'static str,
    /// The models that may do it.
    pub allowed: Models,
    /// The models that also need one of [`Self::modes`].
    pub when: Models,
    /// The modes for those.
    pub modes: &'static [ExecutionMode],
    /// Whether it may regroup invocations, which maximal reconvergence rules out.
    pub repacks: bool,
    /// Whether only Vulkan has the limit.
    pub vulkan_only: bool,
    /// Its number in the Vulkan specification.
    pub vuid: VuidNumber,
}

/// Execution modes that exclude each other.
#[derive(Debug)]
pub struct Choice {
    /// The models that have the choice.
    pub models: Models,
    /// Whether one of the modes must be chosen.
    pub required: bool,
    /// The modes.
    pub modes: &'static [ExecutionMode],
}

/// What Vulkan demands of one built-in, besides its type.
#[derive(Debug)]
pub struct BuiltInRules {
    /// Its storage classes. Empty means any.
    pub storage: (&'static [StorageClass], VuidNumber),
    /// The models that may use it.
    pub models: (Models, VuidNumber),
    /// Further demands.
    pub extras: &'static [BuiltInExtra],
    /// Whether `spirv-val` lets every breach of these pass.
    pub is_beyond_reference: bool,
}

/// A demand that only some built-ins have.
#[derive(Debug)]
pub enum BuiltInExtra {
    /// In these models, a variable may be an array of the type.
    Arrayed(Models),
    /// These models may not have it in this storage class.
    Never(StorageClass, Models, VuidNumber),
    /// These models may use it only with one of these capabilities.
    Needs(Models, &'static [Capability], VuidNumber),
    /// Every entry point that uses it has this mode.
    Mode(ExecutionMode, VuidNumber),
    /// It also has this decoration.
    Decorated(Decoration, VuidNumber),
    /// It is never a member of a block.
    Variable,
    /// A mesh shader has one for each primitive.
    PerPrimitive {
        /// The rule for its type.
        ty: VuidNumber,
        /// The rule for its length.
        length: VuidNumber,
        /// The rule for the length of an array of blocks.
        block_length: VuidNumber,
        /// The rule that it is decorated `PerPrimitiveEXT`.
        decoration: VuidNumber,
    },
    /// It holds a mesh shader's vertex indices.
    Indices {
        /// The mode that chooses this kind of primitive.
        mode: ExecutionMode,
        /// The rule that the entry point has that mode.
        has_mode: VuidNumber,
        /// The rule for its length.
        length: VuidNumber,
    },
}
