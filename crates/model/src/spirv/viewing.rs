//! From an instruction to its [view](super::view), and the operands that only the rest of the module explains.

use super::spec::{ExtOp, ExtSet};
use super::{Id, Instruction, Lookup, Op, Operand, view};
use crate::Literal;

/// A [view](super::view) of a core instruction.
pub trait View<'a> {
    /// The opcode that it is for.
    const OP: Op;

    /// Reads any instruction as this one. [`Instruction::view`] checks the opcode first.
    fn of(instruction: Instruction<'a>) -> Self;
}

/// A [view](super::view) of an instruction of an extended set.
pub trait ExtView<'a> {
    /// The set that it is in.
    const SET: ExtSet;
    /// Its number in that set.
    const OP: ExtOp;

    /// Reads any instruction as this one. [`Instruction::ext_view`] checks the set and the number first.
    fn of(instruction: Instruction<'a>) -> Self;
}

impl<'a> Instruction<'a> {
    /// The instruction with named operands, if it has the opcode of that view.
    ///
    /// ```
    /// use irkit_model::spirv::{Id, Instruction, Op, view};
    ///
    /// let store = Instruction { op: Op::Store, words: &[7, 9] };
    /// assert_eq!(store.view::<view::Store>().unwrap().pointer(), Id(7));
    /// assert!(store.view::<view::Load>().is_none());
    /// ```
    #[inline]
    pub fn view<V: View<'a>>(self) -> Option<V> {
        (self.op == V::OP).then(|| V::of(self))
    }

    /// Like [`Self::view`], for an instruction of an extended set. `lookup` is the module or its editor.
    pub fn ext_view<V: ExtView<'a>>(self, lookup: &impl Lookup) -> Option<V> {
        (self.ext_op(lookup)? == (V::SET, V::OP)).then(|| V::of(self))
    }

    /// The set and the number of an extended instruction.
    #[inline]
    pub fn ext_op(self, lookup: &impl Lookup) -> Option<(ExtSet, ExtOp)> {
        let call = self.op.is_extended().then_some(view::ExtInst(self))?;
        Some((lookup.ext_set(call.set())?, call.instruction()))
    }

    /// The id that a name or a decoration is about. A group decoration has several, and gives none.
    #[inline]
    pub fn target(self) -> Option<Id> {
        match self.op {
            Op::GroupDecorate | Op::GroupMemberDecorate => None,
            Op::Name | Op::MemberName => Some(view::Name(self).target()),
            op => op.is_annotation().then(|| view::Decorate(self).target()),
        }
    }

    /// The labels that a branch may go to, in the order of its operands. Any other instruction has none.
    pub fn successors(self, lookup: &impl Lookup) -> Vec<Id> {
        match self.op {
            Op::Branch => vec![view::Branch(self).target_label()],
            Op::BranchConditional => {
                let branch = view::BranchConditional(self);
                vec![branch.true_label(), branch.false_label()]
            }
            Op::Switch => {
                let switch = view::Switch(self);
                [switch.default()].into_iter().chain(switch.cases(lookup).into_iter().map(|(_, label)| label)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn literal(self, lookup: &impl Lookup) -> Option<Literal> {
        lookup.number_type(self.result_type()?)?.decode(self.arguments())
    }
}

impl view::Constant<'_> {
    /// The number, if its type is one of at most 64 bits.
    pub fn value(self, lookup: &impl Lookup) -> Option<Literal> {
        self.0.literal(lookup)
    }
}

impl view::SpecConstant<'_> {
    /// The default, if its type is a number of at most 64 bits.
    pub fn value(self, lookup: &impl Lookup) -> Option<Literal> {
        self.0.literal(lookup)
    }
}

impl<'a> view::SpecConstantOp<'a> {
    /// The operands of the operation, which are ids and, for an operation on a composite, indexes.
    pub fn operands(self) -> &'a [u32] {
        self.0.fields::<(Op, _)>().1
    }
}

impl view::Switch<'_> {
    /// Each value with its label, as far as the type of the selector explains them. A value that is wider than 64 bits
    /// reads as 0.
    pub fn cases(self, lookup: &impl Lookup) -> Vec<(i128, Id)> {
        let (mut cases, mut value) = (Vec::new(), None);
        _ = self.0.visit_operands(lookup, |_, operand| match operand {
            Operand::Number(ty, words) => {
                value = Some(if let Some(Literal::Int(it)) = ty.decode(words) { it } else { 0 })
            }
            Operand::Id(label) => cases.extend(value.take().map(|value| (value, label))),
            _ => {}
        });
        cases
    }
}
