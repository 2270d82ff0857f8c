//! Compares the type of a declaration with the patterns of an intrinsic.

use irkit_spec::llvm::{Choice, Pattern};

use super::{FloatKind, Signature, Type, TypeId, Types};

/// Where a declaration first departs from the patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// In its result.
    Result,
    /// In the parameter at this position.
    Parameter(usize),
    /// In the number of its parameters.
    Count,
}

/// A type can be derived from one that comes later, so the patterns are gone through twice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    /// Notes each overloaded type.
    Choose,
    /// Checks the types that are derived from those.
    Derive,
}

impl Signature<'_> {
    /// Compares it with the patterns of an intrinsic's definition.
    pub fn compare(self, types: &Types, patterns: &'static [Pattern]) -> Result<(), Mismatch> {
        let mut matcher = Matcher { types, patterns, chosen: [None; 32], round: Round::Choose };
        for round in [Round::Choose, Round::Derive] {
            matcher.patterns = patterns;
            matcher.round = round;
            for (position, &ty) in [self.result].iter().chain(self.parameters).enumerate() {
                if matches!(matcher.patterns[0], Pattern::End | Pattern::Variadic) {
                    return Err(Mismatch::Count);
                }
                if !matcher.fits(ty) {
                    return Err(position.checked_sub(1).map_or(Mismatch::Result, Mismatch::Parameter));
                }
            }
            let end = if self.variadic { Pattern::Variadic } else { Pattern::End };
            if matcher.patterns[0] != end {
                return Err(Mismatch::Count);
            }
        }
        Ok(())
    }
}

/// The length of a vector.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Lanes {
    count: u64,
    scalable: bool,
}

struct Matcher<'a> {
    types: &'a Types,
    /// The patterns that are still to be matched.
    patterns: &'static [Pattern],
    chosen: [Option<TypeId>; 32],
    round: Round,
}

impl Matcher<'_> {
    fn next(&mut self) -> Pattern {
        self.patterns.split_off_first().copied().unwrap_or(Pattern::End)
    }

    /// Passes over the patterns of one type.
    fn skip(&mut self) {
        let mut left = 1;
        while left > 0 {
            left = left - 1 + self.next().part_count();
        }
    }

    fn choose(&mut self, number: u8, ty: TypeId) -> bool {
        *self.chosen[usize::from(number)].get_or_insert(ty) == ty
    }

    /// Takes the patterns of one type. The depth is that of the table's patterns.
    fn fits(&mut self, ty: TypeId) -> bool {
        let types = self.types;
        let pattern = self.next();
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
            (Pattern::Externref, Type::Target { name, .. }) => **name == *b"wasm.externref",
            (Pattern::Funcref, Type::Target { name, .. }) => **name == *b"wasm.funcref",
            (Pattern::Int(wanted), &Type::Integer(bits)) => bits == wanted.into(),
            (Pattern::Ptr(wanted), Type::Pointer { space, .. }) => space.0 == wanted.into(),
            // Later releases load the declaration whatever its pointers point to.
            (Pattern::Typed(wanted), Type::Pointer { space, .. }) => {
                self.skip();
                space.0 == wanted.into()
            }
            (Pattern::PointerTo(_) | Pattern::PointerToElement(_), Type::Pointer { space, .. }) => space.0 == 0,
            (Pattern::Vector(wanted), &Type::Vector { element, length, scalable: false })
            | (Pattern::Scalable(wanted), &Type::Vector { element, length, scalable: true }) => {
                length == wanted.into() && self.fits(element)
            }
            (Pattern::Struct(count), Type::Struct { fields, .. }) => {
                fields.len() == count.into() && fields.iter().all(|&field| self.fits(field))
            }
            (Pattern::Any(number, choice), _) => self.is_among(ty, choice) && self.choose(number, ty),
            (Pattern::ElementPointer(number, _), Type::Pointer { .. }) => self.choose(number, ty),
            (Pattern::ElementPointers(number, model), _) => {
                self.is_among(ty, Choice::PointerVector)
                    && self.choose(number, ty)
                    && self.is_derived(model, pattern, ty)
            }
            (Pattern::Shaped(model), _) => self.is_derived(model, pattern, ty) && self.fits(types.scalar(ty)),
            (Pattern::Same(model) | Pattern::Wider(model) | Pattern::Narrower(model) | Pattern::Element(model), _)
            | (Pattern::Part(model, _) | Pattern::Split(model, _) | Pattern::Integers(model), _) => {
                self.is_derived(model, pattern, ty)
            }
            _ => false,
        }
    }

    fn is_among(&self, ty: TypeId, choice: Choice) -> bool {
        let scalar = &self.types[self.types.scalar(ty)];
        let is_vector = matches!(self.types[ty], Type::Vector { .. });
        let has_integers = matches!(scalar, Type::Integer(_));
        let has_floats = matches!(scalar, Type::Float(_));
        let has_pointers = matches!(scalar, Type::Pointer { .. });
        match choice {
            Choice::Type => true,
            Choice::Integers => has_integers,
            Choice::Floats => has_floats,
            Choice::Integer => has_integers && !is_vector,
            Choice::Float => has_floats && !is_vector,
            Choice::Pointer => has_pointers && !is_vector,
            Choice::Vector => is_vector,
            Choice::IntegerVector => has_integers && is_vector,
            Choice::FloatVector => has_floats && is_vector,
            Choice::PointerVector => has_pointers && is_vector,
        }
    }

    /// The length of a vector, multiplied by a factor.
    fn lanes(&self, ty: TypeId, factor: u8) -> Option<Lanes> {
        let Type::Vector { length, scalable, .. } = self.types[ty] else { return None };
        Some(Lanes { count: u64::from(length) * u64::from(factor), scalable })
    }

    /// Whether `wide` is `factor` times as wide as `narrow`, and the same kind of scalar.
    fn is_scaled(&self, narrow: TypeId, wide: TypeId, factor: u32) -> bool {
        match (&self.types[narrow], &self.types[wide]) {
            (&Type::Integer(narrow), &Type::Integer(wide)) => narrow.checked_mul(factor) == Some(wide),
            (&Type::Float(narrow), &Type::Float(wide)) => {
                narrow.bits() * factor == wide.bits() && narrow != FloatKind::BFloat
            }
            _ => false,
        }
    }

    /// Whether a type is what the pattern makes of the overloaded type with this number.
    fn is_derived(&self, number: u8, pattern: Pattern, ty: TypeId) -> bool {
        if self.round == Round::Choose {
            return true;
        }
        let Some(model) = self.chosen[usize::from(number)] else { return false };
        let (scalar, model_scalar) = (self.types.scalar(ty), self.types.scalar(model));
        let is_vector = scalar != ty;
        let is_as_long = self.lanes(ty, 1) == self.lanes(model, 1);
        match pattern {
            Pattern::Same(_) => ty == model,
            Pattern::Wider(_) => is_as_long && self.is_scaled(model_scalar, scalar, 2),
            Pattern::Narrower(_) => is_as_long && self.is_scaled(scalar, model_scalar, 2),
            Pattern::Part(_, factor) => {
                is_vector && scalar == model_scalar && self.lanes(ty, factor) == self.lanes(model, 1)
            }
            Pattern::Split(_, factor) => {
                is_vector
                    && self.lanes(ty, 1) == self.lanes(model, factor)
                    && self.is_scaled(scalar, model_scalar, factor.into())
            }
            Pattern::Element(_) => model != model_scalar && ty == model_scalar,
            Pattern::Integers(_) => {
                let is_as_wide = match self.types[model_scalar] {
                    Type::Float(kind) => self.types[scalar] == Type::Integer(kind.bits()),
                    _ => scalar == model_scalar,
                };
                is_vector && is_as_long && is_as_wide
            }
            _ => is_as_long,
        }
    }
}
