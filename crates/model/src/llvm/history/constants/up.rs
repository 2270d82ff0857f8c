//! The types and the constants that LLVM has lost.

use crate::llvm::history::converter::Converter;
use crate::llvm::*;

impl Converter {
    pub fn refuse_types(&mut self) {
        let unions = self.module.types.iter().filter(|(_, ty)| matches!(ty, Type::Union(_)));
        for union in unions.map(|(id, _)| id).collect::<Vec<_>>() {
            self.refuse(0, |this| {
                let name = this.module.type_names.iter().find(|&&(id, _)| id == union);
                let name = name.map_or("a type".into(), |&(_, name)| format!("%{}", this.module.excerpt(name)));
                format!("{name} is a union, which only LLVM 2.7 had")
            });
        }
    }
}

/// The value of an operator that constants have lost, if its operands are plain integers. LLVM folded such on load.
pub fn folded(scope: Scope, opcode: Opcode, operands: &[ValueId]) -> Option<u64> {
    let &[left, right] = operands else { return None };
    let Type::Integer(bits @ ..=64) = scope.module.types[scope.type_of(left)] else { return None };
    let (left, right) = (scope.unsigned(left)?, scope.unsigned(right)?);
    match opcode {
        Opcode::Shl if right < bits.into() => Some(left << right),
        Opcode::LShr if right < bits.into() => Some(left >> right),
        Opcode::Mul => Some(left.wrapping_mul(right)),
        Opcode::And => Some(left & right),
        Opcode::Or => Some(left | right),
        _ => None,
    }
}
