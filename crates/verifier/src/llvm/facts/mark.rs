//! What has been found out about a piece of metadata.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};

use irkit_model::llvm::MetadataId;
use irkit_spec::llvm::check::Shape;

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
    walked: [AtomicU8; 2],
    /// The number of the last [`Form`] that it was found to have, or 0.
    passed: AtomicU8,
    /// 0 until it is known, then 1 for none, and otherwise an id.
    subprogram: AtomicU32,
}

impl Mark {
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
