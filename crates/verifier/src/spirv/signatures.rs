//! Remembers which combinations of opcode and operand types have passed their rows. A large module has few distinct ones.

use super::analysis::{Def, Role};

/// An opcode, a length, and the type of each id operand, 16 bits each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Signature(u128);

impl Signature {
    const MAX_WORDS: usize = 7;

    /// Whether an instruction of so many words has a signature, in a module of so many types.
    #[inline]
    pub fn fits(words: usize, types: usize) -> bool {
        words < Self::MAX_WORDS && types < 1 << 15
    }

    #[inline]
    pub fn add(&mut self, def: &Def) {
        self.0 = self.0 << 16 | u128::from(def.slot << 1 | u32::from(def.role.has(Role::TYPE)));
    }

    #[inline]
    pub fn finish(self, opcode: u16, words: usize) -> Self {
        Self(self.0 << 32 | u128::from(u32::from(opcode) << 16 | words.min(Self::MAX_WORDS) as u32 | 1 << 15))
    }
}

/// A table in which a signature replaces any other with the same hash.
pub(super) struct Passed([Signature; 512]);

impl Default for Passed {
    fn default() -> Self {
        Self([Signature::default(); _])
    }
}

impl Passed {
    #[inline]
    pub fn entry(&mut self, signature: Signature) -> &mut Signature {
        let hash =
            (signature.0 as u64 ^ ((signature.0 >> 64) as u64).rotate_left(7)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        &mut self.0[(hash >> 55) as usize]
    }
}
