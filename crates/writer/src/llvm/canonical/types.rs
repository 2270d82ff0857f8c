//! The type table, which lists a type once something has used it.

use irkit_model::Idx;
use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::{FloatKind, Module, Type, TypeId};
use irkit_spec::llvm::TypeCode as Code;

use super::blocks::BlockWriter;

pub struct TypeNumbers<'m> {
    module: &'m Module,
    numbers: Vec<u32>,
    order: Vec<TypeId>,
    /// Structures with an identity that other types refer to. Only these may be listed after their use.
    pending: Vec<TypeId>,
}

const UNSEEN: u32 = u32::MAX;
const OPEN: u32 = u32::MAX - 1;
/// Only pointers of 2.x that lead back to themselves nest deeper.
const MAX_DEPTH: u32 = 1024;

impl<'m> TypeNumbers<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self { module, numbers: Vec::new(), order: Vec::new(), pending: Vec::new() }
    }

    #[inline]
    pub fn of(&mut self, ty: TypeId) -> u64 {
        if self.numbers.get(ty.index()).is_none_or(|&number| number == UNSEEN) {
            self.list(ty, 0);
        }
        self.numbers[ty.index()].into()
    }

    fn list(&mut self, ty: TypeId, depth: u32) {
        self.numbers.resize(self.numbers.len().max(ty.index() + 1), UNSEEN);
        if self.numbers[ty.index()] != UNSEEN {
            return;
        }
        self.numbers[ty.index()] = OPEN;
        let types = &self.module.types;
        for part in types[ty].parts() {
            // Until its record, LLVM takes a structure for opaque, and refuses that as a parameter.
            let can_wait = !matches!(types[ty], Type::Function { .. }) || depth >= MAX_DEPTH;
            match self.numbers.get(part.index()) {
                state if types[part].identity().is_some() && (can_wait || state == Some(&OPEN)) => {
                    self.pending.push(part)
                }
                state if state == Some(&OPEN) || depth >= MAX_DEPTH => self.list(TypeId::PTR, 0),
                _ => self.list(part, depth + 1),
            }
        }
        self.numbers[ty.index()] = self.order.len() as u32;
        self.order.push(ty);
    }

    pub fn write(mut self, out: &mut BlockWriter) {
        while let Some(ty) = self.pending.pop() {
            self.of(ty);
        }
        if self.order.is_empty() {
            return;
        }
        out.enter(BlockCode::TYPES);
        out.record(Code::COUNT.0, &[self.order.len() as u64]);
        for (&id, own) in self.order.iter().zip(0..) {
            let ty = &self.module.types[id];
            let name = if let Type::Target { name, .. } = ty {
                name
            } else {
                self.module.str(ty.identity().unwrap_or_default())
            };
            if !name.is_empty() {
                out.record(Code::STRUCT_NAME.0, name);
            }
            // A cycle that passes through no structure cannot be written, and is cut by an opaque pointer.
            let number = |part: TypeId| {
                self.numbers
                    .get(part.index())
                    .filter(|&&number| number < own || self.module.types[part].identity().is_some())
            };
            let parts = ty.parts().map(|part| number(part).unwrap_or_else(|| &self.numbers[TypeId::PTR.index()]));
            let (code, operands) = record(ty, parts.map(|&number| number.into()).collect());
            out.record(code.0, &operands);
        }
        out.end();
    }
}

fn record(ty: &Type, parts: Vec<u64>) -> (Code, Vec<u64>) {
    let (code, before, after): (_, Option<u64>, Vec<u64>) = match *ty {
        Type::Void => (Code::VOID, None, vec![]),
        Type::Label => (Code::LABEL, None, vec![]),
        Type::Metadata => (Code::METADATA, None, vec![]),
        Type::Token => (Code::TOKEN, None, vec![]),
        Type::X86Mmx => (Code::X86_MMX, None, vec![]),
        Type::X86Amx => (Code::X86_AMX, None, vec![]),
        Type::Float(FloatKind::Half) => (Code::HALF, None, vec![]),
        Type::Float(FloatKind::BFloat) => (Code::BFLOAT, None, vec![]),
        Type::Float(FloatKind::Float) => (Code::FLOAT, None, vec![]),
        Type::Float(FloatKind::Double) => (Code::DOUBLE, None, vec![]),
        Type::Float(FloatKind::X86Fp80) => (Code::X86_FP80, None, vec![]),
        Type::Float(FloatKind::Fp128) => (Code::FP128, None, vec![]),
        Type::Float(FloatKind::PpcFp128) => (Code::PPC_FP128, None, vec![]),
        Type::Integer(bits) => (Code::INTEGER, Some(bits.into()), vec![]),
        Type::Pointer { pointee, space } => {
            (if pointee.is_some() { Code::TYPED_POINTER } else { Code::POINTER }, None, vec![space.0.into()])
        }
        Type::Array { length, .. } => (Code::ARRAY, Some(length), vec![]),
        Type::Vector { length, scalable, .. } => {
            (Code::VECTOR, Some(length.into()), scalable.then_some(1).into_iter().collect())
        }
        Type::Struct { name, packed, .. } => {
            (if name.is_some() { Code::NAMED_STRUCT } else { Code::LITERAL_STRUCT }, Some(packed.into()), vec![])
        }
        Type::Opaque { .. } => (Code::OPAQUE, Some(0), vec![]),
        Type::Union(_) => (Code::OLD_UNION, None, vec![]),
        Type::Function { variadic, .. } => (Code::FUNCTION, Some(variadic.into()), vec![]),
        Type::Target { ref integers, .. } => {
            (Code::TARGET, Some(parts.len() as u64), integers.iter().map(|&integer| integer.into()).collect())
        }
    };
    (code, before.into_iter().chain(parts).chain(after).collect())
}
