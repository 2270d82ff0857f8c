//! The intrinsics of LLVM 22, by name.

use super::AttributeKind;
use super::intrinsics::{ENTRIES, LISTS, NAMES, SETS};

/// An intrinsic of LLVM 22. Its number is its position in the order of the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Intrinsic(u16);

/// An attribute that the declaration of an intrinsic has.
#[derive(Debug)]
pub struct IntrinsicAttribute {
    /// Which it is.
    pub kind: AttributeKind,
    /// Nothing, its integer, or the bounds of its range.
    pub values: &'static [i64],
}

impl Intrinsic {
    /// The intrinsic that a function of this name declares. An overloaded one may have its types after its name.
    pub fn find(name: &[u8]) -> Option<Self> {
        let name = name.strip_prefix(b"llvm.")?;
        let ends = (0..=name.len()).rev().filter(|&end| name.get(end).is_none_or(|&letter| letter == b'.'));
        let (found, end) = ends.into_iter().find_map(|end| Some((Self::named(&name[..end])?, end)))?;
        (end == name.len() || found.is_overloaded()).then_some(found)
    }

    fn named(name: &[u8]) -> Option<Self> {
        let (mut low, mut high) = (0, ENTRIES.len() as u16);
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

    /// Its position in the order of the names.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its name after `llvm.`, without any types.
    pub fn name(self) -> &'static str {
        &NAMES[self.index().checked_sub(1).map_or(0, |previous| ENTRIES[previous].0 as usize)
            ..ENTRIES[self.index()].0 as usize]
    }

    /// Whether it is declared once for each choice of some of its types.
    fn is_overloaded(self) -> bool {
        ENTRIES[self.index()].2
    }

    /// The attributes of its declaration. A target is numbered as in bitcode: `u32::MAX` is the function, 0 the
    /// result, and 1 the first parameter.
    pub fn attributes(self) -> impl Iterator<Item = (u32, &'static [IntrinsicAttribute])> {
        let list = LISTS[usize::from(ENTRIES[self.index()].1)];
        list.iter()
            .map(|&(target, set)| (if target == u8::MAX { u32::MAX } else { target.into() }, SETS[usize::from(set)]))
    }
}
