//! The traits of each type, and its name in a message.

use std::fmt;

use irkit_model::Idx;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{TargetType, Traits};

use super::excerpt;

#[derive(Clone, Copy, Debug, Default)]
pub struct TypeInfo {
    pub traits: Traits,
    /// The width of a scalar, or of a vector's elements.
    pub bits: u32,
    /// The length of a vector, and otherwise 0.
    pub lanes: u32,
    /// Whether it is a structure that holds itself.
    pub is_endless: bool,
}

impl TypeInfo {
    /// Whether it has any of some traits.
    #[inline]
    pub fn is(self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// Its length and whether that is fixed. All types that are no vectors have the same shape.
    #[inline]
    pub fn shape(self) -> (u32, bool) {
        (self.lanes, self.is(FIXED_VECTOR))
    }

    /// The bits of a scalar or a whole vector.
    pub fn total_bits(self) -> u64 {
        u64::from(self.bits) * u64::from(self.lanes.max(1))
    }

    fn add(&mut self, traits: Traits, applies: bool) {
        self.traits |= if applies { traits } else { Traits::NONE };
    }
}

pub struct TypeInfos(Vec<TypeInfo>);

impl TypeInfos {
    pub fn new(module: &Module, layout: &DataLayout, sizes: &Sizes) -> Self {
        let order = module.types.parts_first();
        // A part that comes after its whole lies on a cycle, and so passes this on.
        let endless = TypeInfo { traits: SELECTABLE, is_endless: true, ..TypeInfo::default() };
        let mut infos = vec![endless; order.len()];
        for ty in order {
            let mut info = describe(&module.types[ty], layout, |part| infos[part.index()]);
            info.add(OVERALIGNED, sizes.of(ty).is_some_and(|size| size.align > 1 << 32));
            // At first, a target type could go anywhere that a pointer can.
            if module.era < since::TOKEN_LIKE_TYPES && !info.is(TOKEN) {
                info.traits = info.traits.without(TOKEN_LIKE);
            }
            infos[ty.index()] = info;
        }
        Self(infos)
    }

    /// The types that the file lists, by their ids.
    pub fn listed(&self) -> &[TypeInfo] {
        &self.0
    }

    /// A result type that the file does not list. Of its parts, only pointers can be unlisted in a valid module.
    #[cold]
    pub fn late(&self, ty: TypeId, types: &Types, layout: &DataLayout) -> TypeInfo {
        let shallow = |part: TypeId| describe(&types[part], layout, |_| TypeInfo::default());
        describe(&types[ty], layout, |part| self.0.get(part.index()).copied().unwrap_or_else(|| shallow(part)))
    }
}

fn describe(ty: &Type, layout: &DataLayout, part: impl Fn(TypeId) -> TypeInfo) -> TypeInfo {
    const INHERITED: Traits = SCALABLE.or(NOT_LOCAL).or(NOT_GLOBAL);
    let plain = |traits: Traits| TypeInfo { traits: traits | SELECTABLE, ..TypeInfo::default() };
    let scalar = |traits: Traits, bits| TypeInfo { bits, ..plain(traits | SIZED) };
    match *ty {
        Type::Void | Type::Function { .. } | Type::Opaque { .. } => plain(VALUELESS),
        Type::Label => plain(Traits::NONE),
        Type::Metadata => plain(METADATA),
        Type::Token => TypeInfo { traits: TOKEN | TOKEN_LIKE, ..TypeInfo::default() },
        Type::X86Mmx => scalar(Traits::NONE, 64),
        Type::X86Amx => scalar(AMX, 8192),
        Type::Integer(1) => scalar(INTEGER | LANE | BOOL, 1),
        Type::Integer(bits) => scalar(INTEGER | LANE, bits),
        Type::Byte(bits) => scalar(BYTES | LANE, bits),
        Type::Float(kind) => scalar(FLOAT | LANE, kind.bits()),
        Type::Pointer { space, .. } => scalar(POINTER | LANE, layout.pointer(space).bits),
        Type::Vector { element, length, scalable } => {
            let TypeInfo { traits, bits, .. } = part(element);
            let own = VECTOR | if scalable { SCALABLE } else { FIXED_VECTOR };
            TypeInfo { bits, lanes: length, ..plain(traits.in_vector() | traits & (SIZED | BYTES) | own) }
        }
        Type::Array { element, .. } => {
            let element = part(element);
            let mut info = TypeInfo { is_endless: element.is_endless, ..plain(element.traits & (INHERITED | SIZED)) };
            info.add(FLOAT_ARRAY, element.is(FLOAT | FLOAT_VECTOR | FLOAT_ARRAY));
            info
        }
        Type::Struct { ref fields, .. } | Type::Union(ref fields) => {
            let (mut info, mut is_sized) = (plain(Traits::NONE), true);
            for field in fields.iter().map(|&field| part(field)) {
                info.traits |= field.traits & INHERITED;
                info.is_endless |= field.is_endless;
                is_sized &= field.is(SIZED);
            }
            let is_uniform = |traits| {
                fields.first().is_some_and(|&first| part(first).is(traits) && fields.iter().all(|&it| it == first))
            };
            // Of structures with scalable parts, only those of one vector type have a size.
            info.add(SIZED, is_sized && (!info.is(SCALABLE) || is_uniform(VECTOR)));
            info.add(FLOAT_STRUCT, ty.identity().is_none() && is_uniform(FLOAT | FLOAT_VECTOR));
            info
        }
        Type::Target { ref name, .. } => plain(TargetType::named(name).traits),
    }
}

/// Shows a type in backquotes, with `…` for the parts of a large one.
#[derive(Clone, Copy)]
pub struct TypeName<'a>(pub &'a Module, pub TypeId);

impl TypeName<'_> {
    fn text(&self, ty: TypeId, depth: u8) -> String {
        const MOST: usize = 6;
        let Some(depth) = depth.checked_sub(1) else { return "…".into() };
        let text = |ty| self.text(ty, depth);
        let list = |types: &[TypeId], last: Option<&str>| {
            let last = if types.len() > MOST { Some("…") } else { last };
            Vec::from_iter(types.iter().take(MOST).map(|&ty| text(ty)).chain(last.map(Into::into))).join(", ")
        };
        match self.0.types[ty] {
            Type::Integer(bits) => format!("i{bits}"),
            Type::Byte(bits) => format!("b{bits}"),
            Type::Float(FloatKind::X86Fp80) => "x86_fp80".into(),
            Type::Float(FloatKind::PpcFp128) => "ppc_fp128".into(),
            Type::Float(kind) => format!("{kind:?}").to_lowercase(),
            Type::X86Mmx => "x86_mmx".into(),
            Type::X86Amx => "x86_amx".into(),
            Type::Pointer { pointee, space: AddressSpace(space) } => {
                let space = if space == 0 { String::new() } else { format!(" addrspace({space})") };
                pointee.map_or_else(|| format!("ptr{space}"), |pointee| format!("{}{space}*", text(pointee)))
            }
            Type::Array { element, length } => format!("[{length} x {}]", text(element)),
            Type::Vector { element, length, scalable } => {
                format!("<{}{length} x {}>", if scalable { "vscale x " } else { "" }, text(element))
            }
            Type::Struct { name: Some(name), .. } | Type::Opaque { name } if !name.is_empty() => {
                format!("%{}", excerpt(self.0.str(name)))
            }
            Type::Opaque { .. } => "opaque".into(),
            Type::Struct { ref fields, packed: true, .. } => format!("<{{ {} }}>", list(fields, None)),
            Type::Struct { ref fields, .. } | Type::Union(ref fields) => format!("{{ {} }}", list(fields, None)),
            Type::Function { result, ref parameters, variadic } => {
                format!("{} ({})", text(result), list(parameters, variadic.then_some("...")))
            }
            Type::Target { ref name, .. } => format!("target(\"{}\")", excerpt(name)),
            ref simple => format!("{simple:?}").to_lowercase(),
        }
    }
}

impl fmt::Display for TypeName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.text(self.1, 4))
    }
}
