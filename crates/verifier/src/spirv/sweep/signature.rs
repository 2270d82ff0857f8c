//! Remembers which instructions have passed, by all that most checks can see of them. A large module has few distinct ones.

use irkit_model::spirv::InstructionId;

use crate::spirv::analysis::{Def, Role};

/// Stands for a plan and the operands so far: literals as they are, and ids by their type, opcode and roles.
///
/// Equal signatures mean equal such parts. The same parts may get a new signature, once the table has forgotten them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Signature(u32);

#[derive(Clone, Copy, Default)]
struct Step {
    part: u64,
    from: Signature,
    to: Signature,
}

/// A step is in the place that its hash names, or has been moved aside to another of these many.
const GROUP: usize = 4;

/// A trie of signatures, in a table of a fixed size that forgets steps when it must.
pub(super) struct Signatures {
    steps: Box<[Step]>,
    /// The bits of a hash that do not choose a step.
    shift: u32,
    last: Signature,
    /// By signature, whether it has passed outside functions, and inside.
    passed: Vec<[bool; 2]>,
}

impl Signatures {
    pub fn new(instructions: usize) -> Self {
        let bits = (instructions / 4).clamp(256, 8192).ilog2();
        let steps = vec![Step::default(); 1 << bits].into();
        Self { steps, shift: u64::BITS - bits, last: Signature::default(), passed: Vec::new() }
    }

    /// One that equals no other. Should the numbers run out, the last is never said to have passed.
    #[inline]
    pub fn fresh(&mut self) -> Signature {
        self.last.0 = self.last.0.saturating_add(1);
        self.last
    }

    /// An id with one of the roles `by_identity` counts as unlike all others.
    #[inline(always)]
    pub fn with_id(&mut self, from: Signature, def: &Def, user: InstructionId, by_identity: Role) -> Signature {
        let what = std::hint::select_unpredictable(def.role.has(by_identity), def.at.0, def.slot);
        let kind = u32::from(def.op.0) | u32::from(def.role.bits()) << 16;
        self.with(from, u64::from(kind) << 32 | u64::from(what) | u64::from(def.at >= user) << 63)
    }

    #[inline(always)]
    pub fn with(&mut self, from: Signature, part: u64) -> Signature {
        let index =
            (part.wrapping_add(u64::from(from.0) << 13).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize;
        match self.steps[index] {
            step if (step.from, step.part) == (from, part) => step.to,
            _ => self.find_beside_or_add(index, from, part),
        }
    }

    #[cold]
    #[inline(never)]
    fn find_beside_or_add(&mut self, index: usize, from: Signature, part: u64) -> Signature {
        let mut group = (0..GROUP).map(|offset| index ^ offset);
        let found = group.clone().find(|&other| (self.steps[other].from, self.steps[other].part) == (from, part));
        let to = found.map(|other| self.steps[other].to).unwrap_or_else(|| self.fresh());
        // An arbitrary victim keeps steps that come in turn from always evicting each other.
        let vacant = found.or_else(|| group.find(|&other| self.steps[other].from == Signature::default()));
        self.steps[vacant.unwrap_or(index ^ (to.0 as usize % GROUP))] = self.steps[index];
        self.steps[index] = Step { part, from, to };
        to
    }

    #[inline(always)]
    pub fn has_passed(&self, signature: Signature, in_function: bool) -> bool {
        self.passed.get(signature.0 as usize).is_some_and(|passed| passed[usize::from(in_function)])
    }

    pub fn pass(&mut self, signature: Signature, in_function: bool) {
        if signature.0 != u32::MAX {
            self.passed.resize(self.last.0 as usize + 1, [false; 2]);
            self.passed[signature.0 as usize][usize::from(in_function)] = true;
        }
    }
}
