//! What the `memory` attribute says.

use std::ops::BitAnd;

use super::{Attribute, AttributeKind, AttributeValue, Era, MemoryAccess, MemoryLocation, since};

/// What a function or a call may do to each kind of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemoryEffects(u32);

/// The top byte of the stored value tells which locations it has.
const VERSION_SHIFT: u32 = 56;

impl MemoryEffects {
    /// It touches no memory.
    pub const NONE: Self = Self(0);
    /// It may read and write anything, as is assumed without the attribute.
    pub const ANY: Self = Self((1 << (2 * MemoryLocation::ALL.len())) - 1);

    /// The effects with the access that `access` gives for each location.
    pub fn from_fn(access: impl Fn(MemoryLocation) -> MemoryAccess) -> Self {
        Self(MemoryLocation::ALL.iter().map(|&location| (access(location).0 & 3) << (2 * location.0)).sum())
    }

    /// The effects that the definition of an intrinsic states.
    pub fn from_bits(bits: i64) -> Self {
        Self(bits as u32) & Self::ANY
    }

    /// The effects that a stored `memory` attribute has.
    pub fn from_stored(stored: u64) -> Self {
        let effects = Self::from_bits(stored as i64);
        if stored >> VERSION_SHIFT != 0 {
            return effects;
        }
        // The first version has three locations, of which the last stands for all the later ones.
        Self::from_fn(|location| effects.access(location.min(MemoryLocation::ERRNOMEM)))
    }

    /// What an attribute of a function allows: `memory`, or one of those that it has replaced.
    pub fn of_attribute(attribute: &Attribute) -> Option<Self> {
        use MemoryLocation as Location;
        let only = |locations: &[Location]| {
            Self::from_fn(|it| if locations.contains(&it) { MemoryAccess::READWRITE } else { MemoryAccess::NONE })
        };
        Some(match (attribute.kind, &attribute.value) {
            (AttributeKind::MEMORY, &AttributeValue::Integer(stored)) => Self::from_stored(stored),
            (AttributeKind::READNONE, _) => Self::NONE,
            (AttributeKind::READONLY, _) => Self::from_fn(|_| MemoryAccess::READ),
            (AttributeKind::WRITEONLY, _) => Self::from_fn(|_| MemoryAccess::WRITE),
            (AttributeKind::ARGMEMONLY, _) => only(&[Location::ARGMEM]),
            (AttributeKind::INACCESSIBLEMEMONLY, _) => only(&[Location::INACCESSIBLEMEM]),
            (AttributeKind::INACCESSIBLEMEM_OR_ARGMEMONLY, _) => only(&[Location::ARGMEM, Location::INACCESSIBLEMEM]),
            _ => return None,
        })
    }

    /// The `memory` attribute that says this to a release. A location that the release lacks counts as part of the
    /// one that held it then.
    pub fn to_attribute(self, era: Era) -> Attribute {
        let stored = if era >= since::ERRNO_MEMORY {
            let version: u64 = if era >= since::TARGET_MEMORY { 2 } else { 1 };
            version << VERSION_SHIFT | u64::from(self.0)
        } else {
            let other = self.access(MemoryLocation::OTHER).0 | self.access(MemoryLocation::ERRNOMEM).0;
            u64::from(other << 4 | self.0 & 0xf)
        };
        Attribute { kind: AttributeKind::MEMORY, value: AttributeValue::Integer(stored) }
    }

    /// What may be done to one kind of memory.
    pub fn access(self, location: MemoryLocation) -> MemoryAccess {
        MemoryAccess(self.0.unbounded_shr(location.0.saturating_mul(2)) & 3)
    }

    /// Whether this kind of memory may be read.
    pub fn may_read(self, location: MemoryLocation) -> bool {
        self.access(location).0 & MemoryAccess::READ.0 != 0
    }

    /// Whether this kind of memory may be written.
    pub fn may_write(self, location: MemoryLocation) -> bool {
        self.access(location).0 & MemoryAccess::WRITE.0 != 0
    }
}

impl BitAnd for MemoryEffects {
    type Output = Self;

    /// What both allow.
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
