//! The intrinsics of each release from LLVM 5 on, by name.

use super::intrinsics::{ATTRIBUTES, DEFINITIONS, ENDS, NAMES, OLDEST, PATTERNS};
use super::{AttributeKind, AttributeTarget, Era, Pattern};

/// A name that some release gives to an intrinsic. Its number is its position in the order of the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Intrinsic(u16);

/// What an intrinsic is in some releases that follow each other.
///
/// The fields are the first and the last of those releases, its list of attributes and its first pattern.
#[derive(Debug, PartialEq, Eq)]
pub struct IntrinsicDef(pub(super) u8, pub(super) u8, pub(super) u16, pub(super) u16);

/// An attribute that the declaration of an intrinsic has.
#[derive(Debug)]
pub struct IntrinsicAttribute {
    /// What it applies to.
    pub target: AttributeTarget,
    /// Which it is.
    pub kind: AttributeKind,
    /// Nothing, its integer, or the bounds of its range. The bits of `memory` have no version.
    pub values: &'static [i64],
}

impl Intrinsic {
    /// The oldest release whose intrinsics are known. It stands for those before it.
    pub const OLDEST_KNOWN: Era = OLDEST;

    /// The intrinsic that a function of this name declares in a release. An overloaded one may have its types after
    /// its name.
    pub fn find(name: &[u8], era: Era) -> Option<Self> {
        let name = name.strip_prefix(b"llvm.")?;
        let mut ends = (0..=name.len()).rev().filter(|&end| name.get(end).is_none_or(|&letter| letter == b'.'));
        let (found, definition) = ends.find_map(|end| {
            let intrinsic = Self::named(&name[..end])?;
            Some((intrinsic, intrinsic.definition(era)?))
        })?;
        (found.name().len() == name.len() || definition.is_overloaded()).then_some(found)
    }

    /// The intrinsic with exactly this name after `llvm.`, in any release.
    pub fn named(name: &[u8]) -> Option<Self> {
        let (mut low, mut high) = (0, ENDS.len() as u16);
        while low < high {
            let middle = Self(low.midpoint(high));
            match middle.name().as_bytes().cmp(name) {
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Less => low = middle.0 + 1,
                std::cmp::Ordering::Greater => high = middle.0,
            }
        }
        None
    }

    /// Where its name and its definitions start and end in their tables.
    fn bounds(self) -> [(u32, u16); 2] {
        let index = usize::from(self.0);
        [index.checked_sub(1).map_or((0, 0), |previous| ENDS[previous]), ENDS[index]]
    }

    /// Its name after `llvm.`, without any types.
    pub fn name(self) -> &'static str {
        let [(start, _), (end, _)] = self.bounds();
        &NAMES[start as usize..end as usize]
    }

    /// Each definition that it has had, the oldest first.
    pub fn history(self) -> &'static [IntrinsicDef] {
        let [(_, start), (_, end)] = self.bounds();
        &DEFINITIONS[start.into()..end.into()]
    }

    /// What it is in a release, if that has it.
    pub fn definition(self, era: Era) -> Option<&'static IntrinsicDef> {
        let era = era.clamp(OLDEST, Era::NEWEST);
        self.history().iter().find(|definition| (definition.since()..=definition.until()).contains(&era))
    }
}

impl IntrinsicDef {
    /// The first release that has this definition.
    pub fn since(&self) -> Era {
        Era::new(self.0, 0)
    }

    /// The last release that has this definition.
    pub fn until(&self) -> Era {
        Era::new(self.1, 0)
    }

    /// The attributes of its declaration, in the order of their targets. They are known from [`Era::BASELINE`] on,
    /// which stands for the releases before it.
    pub fn attributes(&self) -> &'static [IntrinsicAttribute] {
        ATTRIBUTES[usize::from(self.2)]
    }

    /// The patterns of its result and then of its parameters, up to and beyond a [`Pattern::End`].
    pub fn signature(&self) -> &'static [Pattern] {
        &PATTERNS[self.3.into()..]
    }

    /// Whether it is declared once for each choice of some of its types.
    pub fn is_overloaded(&self) -> bool {
        self.signature().iter().take_while(|&&pattern| pattern != Pattern::End).any(|it| it.chosen().is_some())
    }
}
