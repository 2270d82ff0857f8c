//! The types and the constants of older releases.

use irkit_spec::llvm::ConstantCode;

use crate::llvm::history::converter::Converter;
use crate::llvm::*;

/// From this release on, a number can have the type of a vector.
const SPLATS: u8 = 19;

impl Converter {
    pub fn find_foreign_types(&mut self) {
        for ty in self.module.types.parts_first() {
            let name = match self.module.types[ty] {
                // Integers held raw memory before.
                Type::Byte(bits) if self.lacks(23) => {
                    self.replace_type(ty, Type::Integer(bits));
                    None
                }
                Type::Pointer { .. } => None,
                Type::Vector { scalable: true, .. } if self.lacks(9) => Some("a scalable vector".into()),
                Type::Target { .. } if self.module.types[ty].since() > self.target => Some("a target type".into()),
                Type::X86Amx if self.module.types[ty].since() > self.target => Some("x86_amx".into()),
                Type::Float(FloatKind::BFloat) if self.module.types[ty].since() > self.target => Some("bfloat".into()),
                ref whole => whole.parts().find_map(|part| self.descent.foreign_types.get(&part).cloned()),
            };
            self.descent.foreign_types.extend(name.map(|name| (ty, name)));
        }
    }

    /// Why the target cannot have a value of this type in memory, if it cannot.
    pub fn foreign_in_memory(&self, ty: TypeId) -> Option<String> {
        // The padding after a single integer does not matter.
        if let Type::Integer(_) = self.module.types[ty] { None } else { self.foreign_element(ty) }
    }

    /// Why the target cannot compute the addresses of such elements and their fields, if it cannot.
    pub fn foreign_element(&self, ty: TypeId) -> Option<String> {
        let is_moved = self.descent.moved_types.contains(&ty);
        self.descent
            .foreign_types
            .get(&ty)
            .cloned()
            .or(is_moved.then(|| "a type that only a newer data layout aligns so".into()))
    }

    /// Respells the constants of a store, and names one that cannot be. `id` gives the id of an entry of that store.
    pub fn lower_constants(&mut self, store: &mut Store, id: fn(usize) -> ValueId) -> Option<String> {
        let (era, mut foreign) = (self.target, None);
        for expression in store.expressions.values_mut() {
            expression.flags = expression.opcode.flags_in(expression.flags, era);
            if self.lacks(19) && matches!(expression.in_range, Some(InRange::Offsets(_))) {
                expression.in_range = None;
                self.descent.drop("inrange");
            }
            if expression.opcode == Opcode::PtrToAddr && self.lacks(22) {
                expression.opcode = Opcode::PtrToInt;
            }
            foreign = foreign.or_else(|| self.foreign_element(expression.source));
        }
        for index in 0..store.values.len() {
            let Value { ty, kind: ValueKind::Constant(constant) } = store.values[index] else { continue };
            let lacks = |code: ConstantCode| code.since() > era;
            let mut refuse = |what: &str| _ = foreign.get_or_insert_with(|| what.into());
            let lowered = match (constant, &self.module.types[ty]) {
                _ if let Some(name) = self.descent.foreign_types.get(&ty) => {
                    refuse(name);
                    continue;
                }
                (Constant::Poison, _) if lacks(ConstantCode::POISON) => Constant::Undef,
                (
                    Constant::Integer(_) | Constant::WideInteger(_) | Constant::Float(_) | Constant::WideFloat(_),
                    &Type::Vector { element, length, scalable },
                ) if self.lacks(SPLATS) => {
                    if scalable || !self.spend(length as usize, 0) {
                        refuse("a splat of this length");
                        continue;
                    }
                    store.values.push(Value { ty: element, kind: ValueKind::Constant(constant) });
                    Constant::Aggregate(
                        store.operands.add(std::iter::repeat_n(id(store.values.len() - 1), length as usize)),
                    )
                }
                _ => {
                    match constant {
                        Constant::DsoLocalEquivalent(_) if era < since::OPAQUE_POINTERS => {
                            refuse("dso_local_equivalent")
                        }
                        Constant::NoCfi(_) if era < since::OPAQUE_POINTERS => refuse("no_cfi"),
                        Constant::PtrAuth(_) if lacks(ConstantCode::PTRAUTH) => refuse("a ptrauth constant"),
                        Constant::InlineAsm(asm) if store.inline_asm[asm].can_unwind && lacks(ConstantCode::ASM_13) => {
                            refuse("inline assembly that unwinds");
                        }
                        _ => {}
                    }
                    continue;
                }
            };
            store.values[index].kind = ValueKind::Constant(lowered);
        }
        foreign
    }
}
