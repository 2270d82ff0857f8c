//! The type table, which lists a type once something has used it.

use irkit_model::Idx;
use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::history::OpaqueTypes;
use irkit_model::llvm::{Era, Module, Type, TypeId, Types, since};
use irkit_spec::llvm::TypeCode as Code;

use super::blocks::BlockWriter;

#[derive(Default)]
pub struct TypeNumbers {
    /// What is written in place of the module's types.
    opaque: Option<OpaqueTypes>,
    listing: Listing,
}

#[derive(Default)]
struct Listing {
    era: Era,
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

    pub fn set_era(&mut self, era: Era) {
        self.listing.era = era;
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
                // In 2.x any type may come after its use.
                Some((_, true)) if self.era < since::NAMED_STRUCTS => {}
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
        let is_2x = self.era < since::NAMED_STRUCTS;
        self.pending.extend(module.type_names.iter().filter(|_| is_2x).map(|&(ty, _)| ty));
        while let Some(ty) = self.pending.pop() {
            self.list(types, ty);
        }
        // The table is what tells a file of 2.x from later ones, so that has one even if it is empty.
        if self.order.is_empty() && self.era >= since::RELATIVE_OPERANDS {
            return;
        }
        out.enter(if is_2x { BlockCode::OLD_TYPES } else { BlockCode::TYPES });
        out.record(Code::COUNT.0, &[self.order.len() as u64]);
        for (&id, own) in self.order.iter().zip(0..) {
            let ty = &types[id];
            let name =
                if let Type::Target { name, .. } = ty { name } else { module.str(ty.identity().unwrap_or_default()) };
            if !name.is_empty() && !is_2x {
                out.record(Code::STRUCT_NAME.0, name);
            }
            // A cycle that passes through no structure cannot be written, and is cut by an opaque pointer.
            let number = |part: TypeId| match self.state(part) {
                number if number < own || is_2x || types[part].identity().is_some() => number,
                _ => self.state(TypeId::PTR),
            };
            let (code, operands) = record(ty, ty.parts().map(|part| number(part).into()).collect(), self.era);
            out.record(code.0, &operands);
        }
        out.end();
        if is_2x {
            self.write_names(module, types, out);
        }
    }

    /// The table of 2.x has no names. They follow it, and any type may have several.
    fn write_names(&self, module: &Module, types: &Types, out: &mut BlockWriter) {
        const ENTRY: u32 = 1;
        let named = foldhash::HashSet::from_iter(module.type_names.iter().map(|&(ty, _)| ty));
        let own_name = |&ty: &TypeId| Some((ty, types[ty].identity().filter(|name| !name.is_empty())?));
        let others = self.order.iter().filter(|ty| !named.contains(ty)).filter_map(own_name);
        let record = |(ty, name)| {
            let letters = module.str(name).iter().map(|&byte| byte.into());
            (ENTRY, Vec::<u32>::from_iter([self.state(ty)].into_iter().chain(letters)))
        };
        out.block(BlockCode::OLD_TYPE_NAMES, module.type_names.iter().copied().chain(others).map(record));
    }
}

fn record(ty: &Type, parts: Vec<u64>, era: Era) -> (Code, Vec<u64>) {
    let is_2x = era < since::NAMED_STRUCTS;
    let (code, before, after): (_, &[u64], Vec<u64>) = match *ty {
        Type::Void | Type::Label | Type::Metadata | Type::Token | Type::X86Mmx | Type::X86Amx | Type::Float(_) => {
            (Type::PLAIN.iter().find(|plain| plain.1 == *ty).map_or(Code::VOID, |plain| plain.0), &[], vec![])
        }
        Type::Integer(bits) => (Code::INTEGER, &[bits.into()], vec![]),
        Type::Byte(bits) => (Code::BYTE, &[bits.into()], vec![]),
        Type::Pointer { pointee, space } => {
            (if pointee.is_some() { Code::TYPED_POINTER } else { Code::POINTER }, &[], vec![space.0.into()])
        }
        Type::Array { length, .. } => (Code::ARRAY, &[length], vec![]),
        Type::Vector { length, scalable, .. } => {
            (Code::VECTOR, &[length.into()], Vec::from_iter(scalable.then_some(1)))
        }
        Type::Struct { packed, .. } if is_2x => (Code::OLD_STRUCT, &[packed.into()], vec![]),
        Type::Struct { name: Some(_), packed, .. } => (Code::NAMED_STRUCT, &[packed.into()], vec![]),
        Type::Struct { name: None, packed, .. } => (Code::LITERAL_STRUCT, &[packed.into()], vec![]),
        Type::Opaque { .. } => (Code::OPAQUE, if is_2x { &[] } else { &[0] }, vec![]),
        Type::Union(_) => (Code::OLD_UNION, &[], vec![]),
        Type::Function { variadic, .. } if era < Code::FUNCTION.since() => {
            (Code::OLD_FUNCTION, &[variadic.into(), 0], vec![])
        }
        Type::Function { variadic, .. } => (Code::FUNCTION, &[variadic.into()], vec![]),
        Type::Target { ref integers, .. } => {
            (Code::TARGET, &[parts.len() as u64], integers.iter().map(|&integer| integer.into()).collect())
        }
    };
    (code, [before, &parts, &after].concat())
}
