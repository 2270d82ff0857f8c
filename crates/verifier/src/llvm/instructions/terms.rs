//! The one checker of the terms in `spec/llvm/checks/`.

use irkit_model::Rule;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::{Subject, Term, Test};

use crate::llvm::context::{View, as_metadata};
use crate::llvm::fault::{Fault, Outcome};
use crate::message::alternatives;

/// What terms are about.
#[derive(Clone, Copy)]
pub struct Operands<'a> {
    pub result: TypeId,
    pub values: &'a [ValueId],
}

/// Says what a message calls an operand, given its position.
pub type Naming<'a> = &'a dyn Fn(Option<usize>) -> String;

impl Operands<'_> {
    #[inline]
    fn position(self, subject: Subject) -> Option<usize> {
        let Subject::Operand(index) = subject else { return None };
        Some(if index < 0 { self.values.len().wrapping_add_signed(index.into()) } else { index as usize })
    }

    #[inline(always)]
    fn type_of(self, view: &View, subject: Subject) -> Option<TypeId> {
        match self.position(subject) {
            None => Some(self.result),
            Some(position) => Some(view.type_of(*self.values.get(position)?)),
        }
    }

    pub fn check(self, view: &View, terms: &[Term], rule: &'static Rule, naming: Naming) -> Outcome {
        terms.iter().try_for_each(|term| self.check_one(view, term, rule, naming))
    }

    #[inline(always)]
    pub fn check_one(self, view: &View, term: &Term, rule: &'static Rule, naming: Naming) -> Outcome {
        if self.holds(view, term) == Some(false) { Err(self.fault(view, term, rule, naming)) } else { Ok(()) }
    }

    /// `None` if the term is about an operand that is not there.
    #[inline(always)]
    fn holds(self, view: &View, &Term(subject, ref test): &Term) -> Option<bool> {
        let ty = self.type_of(view, subject)?;
        let (types, value) = (view.types, || self.values.get(self.position(subject)?).copied());
        let facts = |other| Some(view.facts(self.type_of(view, other)?));
        Some(match *test {
            Test::Is(any) => view.is(ty, any.set),
            Test::Same(other) => ty == self.type_of(view, other)?,
            Test::Element(other) => types.scalar(ty) == types.scalar(self.type_of(view, other)?),
            Test::Member(other) => ty == types.scalar(self.type_of(view, other)?),
            Test::Shaped(other) => view.facts(ty).is_shaped_like(facts(other)?),
            Test::Narrower(other) => view.facts(ty).bits < facts(other)?.bits,
            Test::Wider(other) => view.facts(ty).bits > facts(other)?.bits,
            Test::Bits(bits) => types[ty] == Type::Integer(bits),
            Test::LeastBits(bits) => view.facts(ty).bits >= bits,
            Test::Within(low, high) => {
                let number = if low < 0 {
                    view.scope.integer(value()?)
                } else {
                    view.scope.unsigned(value()?).map(|it| it as i64)
                };
                number.is_some_and(|number| (low..=high).contains(&number))
            }
            Test::Multiple(factor) => view.scope.unsigned(value()?).is_some_and(|it| it % u64::from(factor) == 0),
            Test::Text(words) => view
                .string(as_metadata(value()?))
                .is_some_and(|text| words.is_empty() || words.iter().any(|word| word.as_bytes() == text)),
            Test::From(opcodes) => view.is_from(view.without_casts(value()?), opcodes),
            Test::Call(name) => view.call_of(value()?, name).is_some(),
            Test::Constant => view.is_constant(value()?),
            Test::Function => view.function_of(view.without_casts(value()?)).is_some(),
        })
    }

    #[cold]
    fn fault(self, view: &View, &Term(subject, test): &Term, rule: &'static Rule, naming: Naming) -> Box<Fault> {
        let name = |subject| view.name_of(self.type_of(view, subject).unwrap_or_default());
        let (it, found) = (naming(self.position(subject)), name(subject));
        let message = match test {
            Test::Is(set) => format!("{it} must be {}, not {found}", set.text),
            Test::Same(other) => format!("{it} must be {}, not {found}", name(other)),
            Test::Element(other) => format!("{it} is {found}, but must have the elements of {}", name(other)),
            Test::Member(other) => format!("{it} is {found}, but must be an element of {}", name(other)),
            Test::Shaped(other) => format!("{it} is {found}, but must have as many elements as {}", name(other)),
            Test::Narrower(other) => format!("{it} is {found}, but must be narrower than {}", name(other)),
            Test::Wider(other) => format!("{it} is {found}, but must be wider than {}", name(other)),
            Test::Bits(bits) => format!("{it} must be `i{bits}`, not {found}"),
            Test::LeastBits(bits) => format!("{it} is {found}, but its scalars need at least {bits} bits"),
            Test::Within(i64::MIN, _) | Test::Constant => format!("{it} must be a constant"),
            Test::Within(low, i64::MAX) => format!("{it} must be a constant of at least {low}"),
            Test::Within(low, high) => format!("{it} must be a constant from {low} to {high}"),
            Test::Multiple(factor) => format!("{it} must be a multiple of {factor}"),
            Test::Text([]) => format!("{it} must be a metadata string"),
            Test::Text(words) => format!("{it} must be the string {}", alternatives(words.iter().copied())),
            Test::From(opcodes) => format!("{it} must come from {}", alternatives(opcodes.iter().map(|it| it.name()))),
            Test::Call(name) => format!("{it} must come from llvm.{name}"),
            Test::Function => format!("{it} must be a function"),
        };
        Fault::new(rule, message)
    }
}
