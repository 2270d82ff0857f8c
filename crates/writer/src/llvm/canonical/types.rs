//! The type table, which lists a type once something has used it.

use irkit_model::Idx;
use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::{Module, Type, TypeId, Types};
use irkit_spec::llvm::TypeCode as Code;

use super::blocks::BlockWriter;
use crate::llvm::convert::OpaqueTypes;

#[derive(Default)]
pub struct TypeNumbers {
    /// What is written in place of the module's types.
    opaque: Option<OpaqueTypes>,
    listing: Listing,
}

#[derive(Default)]
struct Listing {
    numbers: Vec<u32>,
    order: Vec<TypeId>,
    /// Structures with an identity that other types refer to. Only these may be listed after their use.
    pending: Vec<TypeId>,
}

const UNSEEN: u32 = u32::MAX;
const OPEN: u32 = u32::MAX - 1;

impl TypeNumbers {
    pub fn through(opaque: OpaqueTypes) -> Self {
        Self { opaque: Some(opaque), ..Self::default() }
    }

    pub fn table<'a>(&'a self, module: &'a Module) -> &'a Types {
        self.opaque.as_ref().map_or(&module.types, |opaque| &opaque.types)
    }

    #[inline]
    pub fn of(&mut self, module: &Module, ty: TypeId) -> u64 {
        let (ty, types) = match &mut self.opaque {
            Some(opaque) => (opaque.map(&module.types, ty), &opaque.types),
            None => (ty, &module.types),
        };
        match self.listing.state(ty) {
            UNSEEN => self.listing.list(types, ty),
            number => number,
        }
        .into()
    }

    pub fn write(&mut self, module: &Module, out: &mut BlockWriter) {
        let types = self.opaque.as_ref().map_or(&module.types, |opaque| &opaque.types);
        self.listing.write(module, types, out);
    }
}

impl Listing {
    #[inline]
    fn state(&self, ty: TypeId) -> u32 {
        self.numbers.get(ty.index()).copied().unwrap_or(UNSEEN)
    }

    /// Gives a type its number, after those of its parts that need one first.
    #[inline(never)]
    fn list(&mut self, types: &Types, root: TypeId) -> u32 {
        let (mut open, mut next) = (Vec::new(), Some(root));
        loop {
            if let Some(ty) = next.take().filter(|&ty| self.state(ty) == UNSEEN) {
                self.numbers.resize(self.numbers.len().max(ty.index() + 1), UNSEEN);
                self.numbers[ty.index()] = OPEN;
                open.push((ty, types[ty].parts()));
            }
            let Some((ty, parts)) = open.last_mut() else { return self.state(root) };
            // Until its record, LLVM takes a structure for opaque, and refuses that as a parameter.
            let can_wait = !matches!(types[*ty], Type::Function { .. });
            match parts.next().map(|part| (part, self.state(part) == OPEN)) {
                Some((part, is_open)) if types[part].identity().is_some() && (can_wait || is_open) => {
                    self.pending.push(part)
                }
                Some((part, is_open)) => next = Some(if is_open { TypeId::PTR } else { part }),
                None => {
                    self.numbers[ty.index()] = self.order.len() as u32;
                    self.order.push(*ty);
                    open.pop();
                }
            }
        }
    }

    fn write(&mut self, module: &Module, types: &Types, out: &mut BlockWriter) {
        while let Some(ty) = self.pending.pop() {
            self.list(types, ty);
        }
        if self.order.is_empty() {
            return;
        }
        out.enter(BlockCode::TYPES);
        out.record(Code::COUNT.0, &[self.order.len() as u64]);
        for (&id, own) in self.order.iter().zip(0..) {
            let ty = &types[id];
            let name =
                if let Type::Target { name, .. } = ty { name } else { module.str(ty.identity().unwrap_or_default()) };
            if !name.is_empty() {
                out.record(Code::STRUCT_NAME.0, name);
            }
            // A cycle that passes through no structure cannot be written, and is cut by an opaque pointer.
            let number = |part: TypeId| {
                self.numbers.get(part.index()).filter(|&&number| number < own || types[part].identity().is_some())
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
        Type::Void | Type::Label | Type::Metadata | Type::Token | Type::X86Mmx | Type::X86Amx | Type::Float(_) => {
            (Type::PLAIN.iter().find(|plain| plain.1 == *ty).map_or(Code::VOID, |plain| plain.0), None, vec![])
        }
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
