//! What LLVM makes of a global whose name starts with `llvm.`.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{self, FormerRule, IntrinsicRule, Pattern};
use irkit_spec::llvm::{Intrinsic, IntrinsicAttribute};

/// How the type of a declaration compares with the intrinsic's definition.
#[derive(Clone, Copy)]
pub enum Match {
    Fits,
    /// It is a form that the intrinsic had once.
    Former(&'static FormerRule),
    /// The intrinsic is unknown, or so is the release whose definition counts.
    Unjudged,
    /// With the first release that is sure to refuse it.
    Wrong(Mismatch, Era),
}

#[derive(Clone, Copy)]
pub enum Mismatch {
    Result,
    Parameter(usize),
    Count,
}

pub struct Callee {
    pub intrinsic: Option<Intrinsic>,
    /// The name of the intrinsic, after `llvm.` and without any types.
    pub name: Option<&'static str>,
    pub signature: Match,
    /// The rest is known only if the signature fits.
    pub rules: Vec<&'static IntrinsicRule>,
    /// The position of each `immarg` parameter, and any range that it has.
    pub immediates: Vec<(usize, Option<(i64, i64)>)>,
    pub needs_funclet: bool,
    pub takes_amx: bool,
}

impl Callee {
    pub fn of(module: &Module, global: &Global) -> Option<Box<Self>> {
        let name = module.str(global.name);
        let is_reserved =
            || matches!(name, b"llvm.used" | b"llvm.compiler.used" | b"llvm.global_ctors" | b"llvm.global_dtors");
        let signature = module.types.signature(global.ty).filter(|_| global.kind == GlobalKind::Function);
        if !name.starts_with(b"llvm.") || signature.is_none() && !is_reserved() {
            return None;
        }
        let intrinsic = signature.and_then(|_| Intrinsic::find(name).or_else(|| renamed(name)));
        let mut callee = Self {
            intrinsic,
            name: intrinsic.map(Intrinsic::name),
            signature: Match::Unjudged,
            rules: vec![],
            immediates: vec![],
            needs_funclet: false,
            takes_amx: false,
        };
        if let Some((intrinsic, signature)) = intrinsic.zip(signature) {
            callee.define(module, intrinsic, signature);
        }
        Some(Box::new(callee))
    }

    fn define(&mut self, module: &Module, intrinsic: Intrinsic, signature: Signature) {
        if let Err(mismatch) = compare(&module.types, intrinsic.signature(), signature) {
            self.signature = as_older(module, intrinsic, signature, mismatch);
            return;
        }
        self.signature = Match::Fits;
        self.rules.extend(check::INTRINSICS.iter().filter(|rule| rule.names.contains(intrinsic)));
        self.takes_amx = signature.parameters.iter().any(|&ty| module.types[ty] == Type::X86Amx);
        self.needs_funclet = check::RUNTIME_INTRINSICS.contains(intrinsic);
        for (target, set) in intrinsic.attributes() {
            let find = |kind| set.iter().find(|attribute: &&IntrinsicAttribute| attribute.kind == kind);
            let range = find(AttributeKind::RANGE).map(|range| (range.values[0], range.values[1]));
            self.immediates.extend(find(AttributeKind::IMMARG).map(|_| (target as usize - 1, range)));
        }
    }

    /// Whether it is declared as LLVM 22 defines it.
    #[inline]
    pub fn fits(&self) -> bool {
        matches!(self.signature, Match::Fits)
    }

    /// The numbers of an attribute that the definition gives to the function.
    pub fn attribute(&self, kind: AttributeKind) -> Option<&'static [i64]> {
        let (_, set) = self.intrinsic.filter(|_| self.fits())?.attributes().find(|&(target, _)| target == u32::MAX)?;
        Some(set.iter().find(|attribute| attribute.kind == kind)?.values)
    }
}

fn renamed(name: &[u8]) -> Option<Intrinsic> {
    let name = name.strip_prefix(b"llvm.")?;
    let (_, new) = check::RENAMED_INTRINSICS.iter().find(|(old, _)| name.starts_with(old.as_bytes()))?;
    Intrinsic::find(format!("llvm.{new}").as_bytes())
}

/// Judges a declaration that does not fit today's definition.
fn as_older(module: &Module, intrinsic: Intrinsic, signature: Signature, mismatch: Mismatch) -> Match {
    let era = module.era;
    let is_former = |row: &&FormerRule| {
        row.before.is_none_or(|end| era < end)
            && row.names.contains(intrinsic)
            && compare(&module.types, row.signature, signature).is_ok()
    };
    if let Some(row) = check::FORMER_INTRINSICS.iter().find(is_former) {
        return Match::Former(row);
    }
    let producer = module.str(module.producer);
    let is_foreign = !producer.is_empty() && Era::of_producer(producer).is_none();
    let has_changed = check::CHANGED_INTRINSICS.contains(intrinsic)
        || (era < Era::new(9, 0) || is_foreign) && check::CHANGED_EARLY_INTRINSICS.contains(intrinsic);
    match has_changed {
        false => Match::Wrong(mismatch, Era::OLDEST),
        // LLVM 22 reads no 2.x file, and a producer that names no release may follow any.
        true if era < Era::new(3, 0) || is_foreign && era == Era::CURRENT => Match::Unjudged,
        true => Match::Wrong(mismatch, Era::CURRENT),
    }
}

/// The first round chooses the overloaded types, and the second checks those that are derived from them.
fn compare(types: &Types, patterns: &'static [Pattern], signature: Signature) -> Result<(), Mismatch> {
    let mut matcher = Matcher { types, patterns, chosen: [None; 32], is_choosing: true };
    for is_choosing in [true, false] {
        (matcher.patterns, matcher.is_choosing) = (patterns, is_choosing);
        for (position, &ty) in [signature.result].iter().chain(signature.parameters).enumerate() {
            if matches!(matcher.patterns[0], Pattern::End | Pattern::Variadic) {
                return Err(Mismatch::Count);
            } else if !matcher.fits(ty) {
                return Err(position.checked_sub(1).map_or(Mismatch::Result, Mismatch::Parameter));
            }
        }
        if matcher.patterns[0] != if signature.variadic { Pattern::Variadic } else { Pattern::End } {
            return Err(Mismatch::Count);
        }
    }
    Ok(())
}

struct Matcher<'a> {
    types: &'a Types,
    patterns: &'static [Pattern],
    chosen: [Option<TypeId>; 32],
    is_choosing: bool,
}

impl Matcher<'_> {
    fn shape(&self, ty: TypeId) -> Option<(u32, bool)> {
        if let Type::Vector { length, scalable, .. } = self.types[ty] { Some((length, scalable)) } else { None }
    }

    /// Takes the patterns of one type. The depth is that of the table's patterns.
    fn fits(&mut self, ty: TypeId) -> bool {
        let (types, pattern) = (self.types, self.patterns[0]);
        self.patterns = &self.patterns[1..];
        let scalar = &types[types.scalar(ty)];
        let mut choose = |number: u8| *self.chosen[usize::from(number)].get_or_insert(ty) == ty;
        match (pattern, &types[ty]) {
            (Pattern::Void, Type::Void)
            | (Pattern::Token, Type::Token)
            | (Pattern::Metadata, Type::Metadata)
            | (Pattern::Mmx, Type::X86Mmx | Type::Vector { element: TypeId::I64, length: 1, scalable: false })
            | (Pattern::Amx, Type::X86Amx)
            | (Pattern::Half, Type::Float(FloatKind::Half))
            | (Pattern::Bfloat, Type::Float(FloatKind::BFloat))
            | (Pattern::Float, Type::Float(FloatKind::Float))
            | (Pattern::Double, Type::Float(FloatKind::Double))
            | (Pattern::Fp128, Type::Float(FloatKind::Fp128))
            | (Pattern::PpcFp128, Type::Float(FloatKind::PpcFp128)) => true,
            (Pattern::Svcount, Type::Target { name, .. }) => **name == *b"aarch64.svcount",
            (Pattern::Int(wanted), &Type::Integer(bits)) => bits == wanted.into(),
            (Pattern::Ptr(wanted), Type::Pointer { space, .. }) => space.0 == wanted.into(),
            (Pattern::Vector(wanted), &Type::Vector { element, length, scalable: false })
            | (Pattern::Scalable(wanted), &Type::Vector { element, length, scalable: true }) => {
                length == wanted.into() && self.fits(element)
            }
            (Pattern::Struct(count), Type::Struct { fields, .. }) => {
                fields.len() == count.into() && fields.iter().all(|&field| self.fits(field))
            }
            (Pattern::Any(number), _)
            | (Pattern::AnyVector(number), Type::Vector { .. })
            | (Pattern::AnyPtr(number), Type::Pointer { .. }) => choose(number),
            (Pattern::AnyInt(number), _) => matches!(scalar, Type::Integer(_)) && choose(number),
            (Pattern::AnyFloat(number), _) => matches!(scalar, Type::Float(_)) && choose(number),
            (Pattern::Pointers(number, like), Type::Vector { .. }) => {
                matches!(scalar, Type::Pointer { .. }) && choose(number) && self.derived(like, pattern, ty)
            }
            (Pattern::Shaped(like), _) => self.derived(like, pattern, ty) && self.fits(types.scalar(ty)),
            (Pattern::Same(like) | Pattern::Wider(like) | Pattern::Narrower(like) | Pattern::Element(like), _)
            | (Pattern::Part(like, _) | Pattern::Split(like, _) | Pattern::Integers(like), _) => {
                self.derived(like, pattern, ty)
            }
            _ => false,
        }
    }

    fn derived(&self, number: u8, pattern: Pattern, ty: TypeId) -> bool {
        let Some(model) = self.chosen[usize::from(number)].filter(|_| !self.is_choosing) else {
            return self.is_choosing;
        };
        let (types, shape, model_shape) = (self.types, self.shape(ty), self.shape(model));
        let (scalar, model_scalar) = (types.scalar(ty), types.scalar(model));
        let is_scaled = |narrow: TypeId, wide: TypeId, factor: u32| match (&types[narrow], &types[wide]) {
            (&Type::Integer(narrow), &Type::Integer(wide)) => narrow * factor == wide,
            (&Type::Float(narrow), &Type::Float(wide)) => {
                narrow.bits() * factor == wide.bits() && narrow != FloatKind::BFloat
            }
            _ => false,
        };
        let times = |shape: Option<(u32, bool)>, factor: u8| {
            shape.map(|(length, scalable)| (u64::from(length) * u64::from(factor), scalable))
        };
        match pattern {
            Pattern::Wider(_) => shape == model_shape && is_scaled(model_scalar, scalar, 2),
            Pattern::Narrower(_) => shape == model_shape && is_scaled(scalar, model_scalar, 2),
            Pattern::Part(_, factor) => {
                shape.is_some() && scalar == model_scalar && times(shape, factor) == times(model_shape, 1)
            }
            Pattern::Split(_, factor) => {
                shape.is_some()
                    && times(shape, 1) == times(model_shape, factor)
                    && is_scaled(scalar, model_scalar, factor.into())
            }
            Pattern::Element(_) => model_shape.is_some() && ty == model_scalar,
            Pattern::Integers(_) => {
                let bits = if let Type::Float(kind) = types[model_scalar] { Some(kind.bits()) } else { None };
                let is_as_wide = bits.map_or(scalar == model_scalar, |bits| types[scalar] == Type::Integer(bits));
                shape.is_some() && shape == model_shape && is_as_wide
            }
            Pattern::Same(_) => ty == model,
            _ => shape == model_shape,
        }
    }
}
