//! The operations of a `DIExpression`.

use std::borrow::Cow;

use irkit_spec::llvm::DwarfOperation as Op;

use super::NodeRef;

impl<'a> NodeRef<'a> {
    /// The elements of a `DIExpression`, with those of an old layout rewritten to mean the same today.
    pub fn expression_elements(&self) -> Cow<'a, [u64]> {
        let version = 3 - self.node.layout.min(3);
        if version == 3 {
            return Cow::Borrowed(self.other_numbers());
        }
        let (mut old, mut new) = (self.other_numbers().to_vec(), Vec::new());
        let code = |operation: Op| u64::from(operation.0);
        if let (0, [.., piece, _, _]) = (version, &mut old[..])
            && *piece == code(Op::BIT_PIECE)
        {
            *piece = code(Op::LLVM_FRAGMENT);
        }
        if version <= 1 && old.first() == Some(&code(Op::DEREF)) {
            let end =
                old.len() - if matches!(old[..], [.., last, _, _] if last == code(Op::LLVM_FRAGMENT)) { 3 } else { 0 };
            old[..end].rotate_left(1);
        }
        let mut rest = &old[..];
        while let Some(&first) = rest.split_off_first() {
            let count = match Op(first as u32) {
                Op::CONSTU | Op::PLUS | Op::MINUS => 1,
                Op::LLVM_FRAGMENT => 2,
                _ => 0,
            };
            // Addition and subtraction had their operand behind them.
            new.push(if first == code(Op::PLUS) {
                code(Op::PLUS_UCONST)
            } else if first == code(Op::MINUS) {
                code(Op::CONSTU)
            } else {
                first
            });
            new.extend(rest.split_off(..count.min(rest.len())).unwrap_or_default());
            new.extend((first == code(Op::MINUS)).then_some(first));
        }
        Cow::Owned(new)
    }
}

fn argument_count(operation: Op) -> usize {
    match operation {
        Op::LLVM_CONVERT | Op::LLVM_FRAGMENT | Op::LLVM_EXTRACT_BITS_SEXT | Op::LLVM_EXTRACT_BITS_ZEXT | Op::BREGX => 2,
        Op::CONSTU | Op::CONSTS | Op::DEREF_SIZE | Op::PLUS_UCONST | Op::REGX => 1,
        Op::LLVM_TAG_OFFSET | Op::LLVM_ENTRY_VALUE | Op::LLVM_ARG => 1,
        _ => (Op::BREG0..=Op::BREG31).contains(&operation).into(),
    }
}

/// Each operation of a `DIExpression` with its arguments, of which the last may have too few.
pub fn expression_operations(mut elements: &[u64]) -> impl Iterator<Item = (Op, &[u64])> {
    std::iter::from_fn(move || {
        let operation = Op(u32::try_from(*elements.split_off_first()?).unwrap_or(u32::MAX));
        Some((operation, elements.split_off(..argument_count(operation).min(elements.len()))?))
    })
}

/// Whether the elements of a `DIExpression` are operations that LLVM allows, each in a place where it may stand.
pub fn is_well_formed_expression(elements: &[u64]) -> bool {
    #[rustfmt::skip]
    const ANYWHERE: &[Op] = &[
        Op::PLUS_UCONST, Op::DEREF, Op::CONSTU, Op::CONSTS, Op::PLUS, Op::MINUS, Op::MUL, Op::DIV, Op::MOD, Op::OR,
        Op::AND, Op::XOR, Op::NOT, Op::NEG, Op::ABS, Op::SHL, Op::SHR, Op::SHRA, Op::DEREF_SIZE, Op::XDEREF, Op::LIT0,
        Op::DUP, Op::OVER, Op::ROT, Op::REGX, Op::BREGX, Op::PUSH_OBJECT_ADDRESS, Op::EQ, Op::NE, Op::GT, Op::GE,
        Op::LT, Op::LE, Op::LLVM_ARG, Op::LLVM_CONVERT, Op::LLVM_TAG_OFFSET, Op::LLVM_IMPLICIT_POINTER,
        Op::LLVM_EXTRACT_BITS_SEXT, Op::LLVM_EXTRACT_BITS_ZEXT,
    ];
    let mut operations = expression_operations(elements).enumerate().peekable();
    while let Some((position, (operation, arguments))) = operations.next() {
        let next = operations.peek().map(|&(_, (next, _))| next);
        match operation {
            _ if arguments.len() < argument_count(operation) => return false,
            // Nothing after a register is looked at.
            _ if (Op::REG0..=Op::BREG31).contains(&operation) => return true,
            Op::LLVM_FRAGMENT => return next.is_none(),
            Op::LLVM_ENTRY_VALUE => {
                return arguments == [1] && position == usize::from(elements.starts_with(&[Op::LLVM_ARG.0.into(), 0]));
            }
            Op::STACK_VALUE if next.is_none_or(|next| next == Op::LLVM_FRAGMENT) => {}
            Op::SWAP if elements.len() > 1 => {}
            _ if ANYWHERE.contains(&operation) => {}
            _ => return false,
        }
    }
    true
}
