//! The traits and the size of each type.

use std::fmt;

use irkit_model::Idx;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{TargetType, Traits};

use super::DataLayout;
use crate::llvm::fault::excerpt;

#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub traits: Traits,
    /// The width of a scalar, or of a vector's elements.
    pub bits: u32,
    /// The length of a vector, and otherwise 0.
    pub lanes: u32,
    align_log: u8,
    /// Whether it is a structure that holds itself.
    pub is_endless: bool,
    /// The bytes that it takes in an array.
    pub size: u64,
}

impl Facts {
    /// Whether it has any of some traits.
    #[inline]
    pub fn is(self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// Whether both are no vectors, or vectors of one length.
    #[inline]
    pub fn is_shaped_like(self, other: Self) -> bool {
        self.lanes == other.lanes && self.is(FIXED_VECTOR) == other.is(FIXED_VECTOR)
    }

    /// The bits of a scalar or a whole vector.
    pub fn total_bits(self) -> u64 {
        u64::from(self.bits) * u64::from(self.lanes.max(1))
    }

    fn scalar(traits: Traits, bits: u32, align_bits: u64) -> Self {
        let mut facts = Self { traits: traits | SIZED | SELECTABLE, bits, ..Self::default() };
        facts.lay_out(u64::from(bits).div_ceil(8), align_bits.div_ceil(8));
        facts
    }

    fn add(&mut self, traits: Traits, applies: bool) {
        self.traits |= if applies { traits } else { Traits::NONE };
    }

    fn lay_out(&mut self, bytes: u64, align: u64) {
        let align = align.next_power_of_two();
        (self.align_log, self.size) = (align.ilog2() as u8, bytes.checked_next_multiple_of(align).unwrap_or(u64::MAX));
        self.add(OVERALIGNED, self.align_log > 32);
    }
}

pub struct TypeFacts(Vec<Facts>);

impl TypeFacts {
    pub fn new(types: &Types, layout: &DataLayout, era: Era) -> Self {
        let count = types.len();
        let endless = Facts { traits: SELECTABLE, is_endless: true, ..Facts::default() };
        let (mut facts, mut is_seen, mut stack) = (vec![endless; count], vec![false; count], Vec::new());
        // A part that is still open when its whole is closed lies on a cycle, and so keeps the facts of `endless`.
        for root in 0..count {
            stack.push((TypeId::from_index(root), false));
            while let Some((ty, is_closing)) = stack.pop() {
                if is_closing {
                    facts[ty.index()] = describe(&types[ty], layout, |part| facts[part.index()]);
                } else if !std::mem::replace(&mut is_seen[ty.index()], true) {
                    stack.push((ty, true));
                    let is_whole = !matches!(types[ty], Type::Pointer { .. } | Type::Function { .. });
                    stack.extend(types[ty].parts().filter(|_| is_whole).map(|part| (part, false)));
                }
            }
        }
        // At first, a target type could go anywhere that a pointer can.
        facts
            .iter_mut()
            .filter(|it| era < since::TOKEN_LIKE_TYPES && !it.is(TOKEN))
            .for_each(|it| it.traits = it.traits.without(TOKEN_LIKE));
        Self(facts)
    }

    /// The facts of the types that the file lists, by their ids.
    pub fn listed(&self) -> &[Facts] {
        &self.0
    }

    /// A result type that the file does not list. Of its parts, only pointers can be unlisted in a valid module.
    #[cold]
    pub fn late(&self, ty: TypeId, types: &Types, layout: &DataLayout) -> Facts {
        let shallow = |part: TypeId| describe(&types[part], layout, |_| Facts::default());
        describe(&types[ty], layout, |part| self.0.get(part.index()).copied().unwrap_or_else(|| shallow(part)))
    }
}

fn describe(ty: &Type, layout: &DataLayout, part: impl Fn(TypeId) -> Facts) -> Facts {
    const INHERITED: Traits = SIZED.or(SCALABLE).or(NOT_LOCAL).or(NOT_GLOBAL);
    let plain = |traits| Facts { traits, ..Facts::default() };
    match *ty {
        Type::Void | Type::Function { .. } | Type::Opaque { .. } => plain(VALUELESS | SELECTABLE),
        Type::Label => plain(SELECTABLE),
        Type::Metadata => plain(METADATA | SELECTABLE),
        Type::Token => plain(TOKEN | TOKEN_LIKE),
        Type::X86Mmx => Facts::scalar(Traits::NONE, 64, 64),
        Type::X86Amx => Facts::scalar(AMX, 8192, 512),
        Type::Integer(bits) => Facts::scalar(
            if bits == 1 { INTEGER | LANE | BOOL } else { INTEGER | LANE },
            bits,
            layout.integer_align_bits(bits).into(),
        ),
        Type::Byte(bits) => Facts::scalar(BYTES | LANE, bits, layout.integer_align_bits(bits).into()),
        Type::Float(kind) => Facts::scalar(FLOAT | LANE, kind.bits(), kind.bits().into()),
        Type::Pointer { space, .. } => {
            Facts::scalar(POINTER | LANE, layout.pointer(space).bits, layout.pointer(space).align_bits.into())
        }
        Type::Vector { element, length, scalable } => {
            let Facts { traits, bits, .. } = part(element);
            let traits =
                traits.in_vector() | traits & (SIZED | BYTES) | VECTOR | if scalable { SCALABLE } else { FIXED_VECTOR };
            let mut facts = Facts { bits, lanes: length, ..plain(traits | SELECTABLE) };
            facts.lay_out(facts.total_bits().div_ceil(8), facts.total_bits().div_ceil(8));
            facts
        }
        Type::Array { element, length } => {
            let element = part(element);
            let mut facts = Facts { is_endless: element.is_endless, ..plain(element.traits & INHERITED | SELECTABLE) };
            facts.lay_out(element.size.saturating_mul(length), 1 << element.align_log);
            facts.add(FLOAT_ARRAY, element.is(FLOAT | FLOAT_VECTOR | FLOAT_ARRAY));
            facts
        }
        Type::Struct { ref fields, .. } | Type::Union(ref fields) => {
            let (mut facts, mut is_sized) = (plain(SELECTABLE), true);
            let (mut end, mut align) = (0u64, 1);
            for field in fields.iter().map(|&field| part(field)) {
                let own = if matches!(ty, Type::Struct { packed: true, .. }) { 1 } else { 1 << field.align_log };
                end = end.checked_next_multiple_of(own).unwrap_or(u64::MAX).saturating_add(field.size);
                align = align.max(own);
                facts.traits |= field.traits & INHERITED.without(SIZED);
                facts.is_endless |= field.is_endless;
                is_sized &= field.is(SIZED);
            }
            let is_all = |traits| matches!(**fields, [first, ..] if part(first).is(traits) && fields.iter().all(|&it| it == first));
            // Of structures with scalable parts, only those of one vector type have a size.
            facts.add(SIZED, is_sized && (!facts.is(SCALABLE) || is_all(VECTOR)));
            facts.add(FLOAT_STRUCT, ty.identity().is_none() && is_all(FLOAT | FLOAT_VECTOR));
            facts.lay_out(end, align);
            facts
        }
        Type::Target { ref name, .. } => plain(SELECTABLE | TargetType::named(name).traits),
    }
}

/// Shows a type in backquotes, with `…` for the parts of a large one.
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
