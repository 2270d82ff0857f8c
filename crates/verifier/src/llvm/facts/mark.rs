//! What has been found out about a piece of metadata.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};

use irkit_model::llvm::{Metadata, MetadataId, Scope, ValueKind};
use irkit_spec::llvm::check::{Kinds, Shape};

/// What a walk over nodes is for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To check each node.
    Rules,
    /// To find source locations where there may be none.
    Locations,
}

/// What a node can be checked to be.
#[derive(Clone, Copy)]
pub enum Form {
    Shape(&'static Shape),
    TbaaTag,
    /// A scalar TBAA type whose offsets, up to the root, are all `i64`.
    TbaaScalar,
    /// Ranges that are not empty and not full.
    Ranges,
}

impl Form {
    fn number(self) -> u8 {
        match self {
            Self::TbaaTag => 1,
            Self::TbaaScalar => 2,
            Self::Ranges => 3,
            Self::Shape(shape) => 4 + shape.position,
        }
    }
}

/// Threads share the marks of the module. A mark only saves work: if one is missed, the work is done twice, with the
/// same result.
#[derive(Debug, Default)]
pub struct Mark {
    /// What the metadata is. Most rules ask only that, and marks take far less of the cache than metadata does.
    kind: u8,
    walked: [AtomicU8; 2],
    /// The number of the last [`Form`] that it was found to have, or 0.
    passed: AtomicU8,
    /// 0 until it is known, then 1 for none, and otherwise an id.
    subprogram: AtomicU32,
}

impl Mark {
    /// A new mark for each piece of metadata in the local store of a scope.
    pub fn for_each_in(scope: Scope<'_>) -> impl Iterator<Item = Self> {
        scope.local.metadata.iter().map(move |metadata| {
            let kind = match metadata {
                Metadata::Node(node) => Kinds::node(node.kind),
                Metadata::String(_) => Kinds::STRING,
                &Metadata::Value(value) => match scope.value(value).kind {
                    ValueKind::Global(_) | ValueKind::Constant(_) => Kinds::CONSTANT,
                    _ => Kinds::VALUE,
                },
            };
            Self { kind: kind.to_byte(), ..Self::default() }
        })
    }

    #[inline]
    pub fn kind(&self) -> Kinds {
        Kinds::from_byte(self.kind)
    }

    /// Marks the node as seen by such a walk, and says whether that is new.
    #[inline]
    pub fn visit(&self, purpose: Purpose) -> bool {
        let walked = &self.walked[purpose as usize];
        let is_new = walked.load(Relaxed) == 0;
        if is_new {
            walked.store(1, Relaxed);
        }
        is_new
    }

    /// Whether the node is known to have this form.
    #[inline]
    pub fn has(&self, form: Form) -> bool {
        self.passed.load(Relaxed) == form.number()
    }

    #[inline]
    pub fn set(&self, form: Form) {
        self.passed.store(form.number(), Relaxed);
    }

    /// The subprogram at the end of its chain of scopes, if that has been looked for.
    #[inline]
    pub fn subprogram(&self) -> Option<Option<MetadataId>> {
        let bits = self.subprogram.load(Relaxed).checked_sub(1)?;
        let id = |bits: u32| if bits & 1 == 1 { MetadataId::local } else { MetadataId::module }(bits as usize >> 1);
        Some(bits.checked_sub(1).map(id))
    }

    pub fn set_subprogram(&self, id: Option<MetadataId>) {
        self.subprogram.store(id.map_or(1, |id| 2 + ((id.index() as u32) << 1 | u32::from(id.is_local()))), Relaxed);
    }
}
