//! The scopes and memory semantics of an instruction, wherever its operands have them.

use irkit_model::spirv::{Id, Instruction, Op, Operand};
use irkit_spec::spirv::{Decoration, ImageOperands, Kind, MemoryAccess};

use super::Facts;

const POINTER: u32 = MemoryAccess::MakePointerAvailable.0 | MemoryAccess::MakePointerVisible.0;
const TEXEL: u32 = ImageOperands::MakeTexelAvailable.0 | ImageOperands::MakeTexelVisible.0;

#[derive(Default)]
pub struct Scopes {
    pub execution: Option<Id>,
    pub memory: Vec<Id>,
    /// A comparison has the second for when it fails.
    pub semantics: [Option<Id>; 2],
}

impl Scopes {
    /// Whether any of the operands after a mask is a scope.
    #[inline]
    pub fn follow(kind: Kind, mask: u32) -> bool {
        kind == Kind::MemoryAccess && mask & POINTER != 0 || kind == Kind::ImageOperands && mask & TEXEL != 0
    }
}

impl Facts<'_> {
    pub fn scopes(&self, instruction: Instruction) -> Scopes {
        let (op, [first, second, third, fourth]) = (instruction.op, instruction.fields::<[Id; 4]>());
        let ordered = |scope, semantics| Scopes { execution: None, memory: vec![scope], semantics };
        match op {
            Op::DecorateId if Decoration(second.0) == Decoration::UniformId => {
                Scopes { execution: Some(third), ..Scopes::default() }
            }
            Op::MemoryBarrier => ordered(first, [Some(second), None]),
            Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak => ordered(second, [Some(third), Some(fourth)]),
            _ if op.is_subgroup() => Scopes { execution: Some(first), ..Scopes::default() },
            _ if op.is_scoped() => {
                Scopes { execution: op.is_control_barrier().then_some(first), ..ordered(second, [Some(third), None]) }
            }
            _ => Scopes { memory: self.scopes_after_masks(instruction), ..Scopes::default() },
        }
    }

    /// The scopes at which an access makes its memory available or visible.
    fn scopes_after_masks(&self, instruction: Instruction) -> Vec<Id> {
        let mut scopes = Vec::new();
        // The ids since the latest mask, and which of them are scopes.
        let (mut count, mut wanted) = (0, 0..0);
        self.visit_operands(instruction, &mut |operand| match operand {
            Operand::Mask(Kind::MemoryAccess, mask) => (count, wanted) = (0, 0..(mask & POINTER).count_ones()),
            Operand::Mask(Kind::ImageOperands, mask) => {
                let earlier = mask & (ImageOperands::MakeTexelAvailable.0 - 1);
                let first = earlier.count_ones() + u32::from(ImageOperands(mask).has(ImageOperands::Grad));
                (count, wanted) = (0, first..first + (mask & TEXEL).count_ones());
            }
            Operand::Id(id) => {
                scopes.extend(wanted.contains(&count).then_some(id));
                count += 1;
            }
            _ => {}
        });
        scopes
    }
}
