//! The one checker of the terms in `spec/llvm/checks/`.

use irkit_model::Rule;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::{BundleRule, Subject, Term, Test};

use super::{Check, Context, alternatives, describe, fits};
use crate::fault::Fault;
use crate::llvm::facts::{CallSite, View, as_metadata};
use crate::message::Message;

/// What has the operands that terms are about.
#[derive(Clone, Copy)]
pub enum Whose<'a> {
    Opcode(Opcode),
    Call(&'a CallSite<'a>),
    Bundle(&'static str),
}

/// The operands and the result that terms are applied to.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub whose: Whose<'a>,
    pub result: TypeId,
    pub operands: &'a [ValueId],
}

impl Terms<'_> {
    #[inline(always)]
    fn operand(self, subject: Subject) -> Option<ValueId> {
        match subject {
            Subject::Result => None,
            Subject::Operand(position) => self.operands.get(usize::from(position)).copied(),
            Subject::FromEnd(later) => self.operands.iter().nth_back(later.into()).copied(),
        }
    }

    #[inline(always)]
    fn type_of(self, view: &View, subject: Subject) -> Option<TypeId> {
        if subject == Subject::Result { Some(self.result) } else { Some(view.type_of(self.operand(subject)?)) }
    }

    pub fn check_all(self, cx: &Context, rule: &'static Rule, terms: &[Term]) -> Check {
        terms.iter().try_for_each(|term| self.check(cx, rule, term))
    }

    #[inline(always)]
    pub fn check(self, cx: &Context, rule: &'static Rule, term: &Term) -> Check {
        if self.holds(cx, term) == Some(false) { self.fail(cx, rule, term) } else { Ok(()) }
    }

    /// Checks the operands of a bundle against its row.
    pub fn check_bundle(cx: &Context, rule: &'static Rule, bundle: &BundleRule, operands: &[ValueId]) -> Check {
        let (tag, least, most) = (bundle.tag, bundle.count.start(), bundle.count.end());
        if !bundle.count.contains(&operands.len()) {
            let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
            let (message, count) = (Message::default(), operands.len());
            let count = message.mention("count", &count);
            message.write(format_args!("the \"{tag}\" bundle has {count} operands, not {wanted}"));
            Fault::raise(&cx.row(&bundle.row), rule, 0, bundle.row.origin, &message)?;
        }
        Terms { whose: Whose::Bundle(tag), result: TypeId::VOID, operands }.check_all(cx, rule, bundle.terms)
    }

    /// Gives `None` if the term is about an operand that is not there.
    #[inline(always)]
    fn holds(self, view: &View, term: &Term) -> Option<bool> {
        let (types, ty) = (view.types, self.type_of(view, term.subject)?);
        let value = || self.operand(term.subject);
        let info = |other| Some(view.info(self.type_of(view, other)?));
        let unsigned = || view.scope.unsigned(value()?);
        Some(match term.test {
            Test::Is(any) => view.is(ty, any.set),
            Test::Same(other) => ty == self.type_of(view, other)?,
            Test::Element(other) => types.scalar(ty) == types.scalar(self.type_of(view, other)?),
            Test::Member(other) => ty == types.scalar(self.type_of(view, other)?),
            Test::Shaped(other) => view.info(ty).is_shaped_like(info(other)?),
            Test::Narrower(other) => view.info(ty).bits < info(other)?.bits,
            Test::Wider(other) => view.info(ty).bits > info(other)?.bits,
            Test::Bits(bits) => types[ty] == Type::Integer(bits),
            Test::LeastBits(bits) => view.info(ty).bits >= bits,
            Test::MostBits(bits) => view.info(ty).bits <= bits,
            Test::Within(low @ ..0, high) => view.scope.integer(value()?).is_some_and(|it| low <= it && it <= high),
            Test::Within(low, high) => unsigned().is_some_and(|it| (low..=high).contains(&(it as i64))),
            Test::Among(numbers) => unsigned().is_some_and(|it| numbers.contains(&it)),
            Test::Multiple(factor) => unsigned().is_some_and(|it| it.is_multiple_of(factor.into())),
            Test::Text(words) => view
                .string(as_metadata(value()?))
                .is_some_and(|text| words.is_empty() || words.iter().any(|word| word.as_bytes() == text)),
            Test::Node(item) => fits(view, as_metadata(value()?), item),
            Test::From(opcodes) => view.is_from(view.without_casts(value()?), opcodes),
            Test::Call(names) => value().map(|value| names.iter().any(|name| view.call_of(value, name).is_some()))?,
            Test::Constant => view.is_constant(value()?),
            Test::Function => view.function_of(view.without_casts(value()?)).is_some(),
        })
    }

    #[cold]
    #[inline(never)]
    fn fail(self, cx: &Context, rule: &'static Rule, term: &Term) -> Check {
        let (message, part) = (Message::default(), term.name);
        let owner = match self.whose {
            Whose::Opcode(opcode) => opcode.name().to_owned(),
            Whose::Call(call) => call.name(),
            Whose::Bundle(tag) => format!("the \"{tag}\" bundle"),
        };
        match (term.subject, self.whose) {
            (Subject::Result, _) => message.write(format_args!("the result of {owner} ")),
            (Subject::Operand(at), Whose::Call(_)) => {
                message.write(format_args!("argument {at} (`{part}`) of {owner} "))
            }
            _ => message.write(format_args!("`{part}` of {owner} ")),
        }
        let name = |subject| cx.name_of(self.type_of(cx, subject).unwrap_or_default());
        let found = name(term.subject);
        let found = message.mention("found", &found);
        let compare = |relation: &str, other| {
            message.write(format_args!("is {found}, but must {relation} {}", message.mention("wanted", &name(other))));
        };
        let demand = |demand: &str| message.write(format_args!("must {demand}"));
        match term.test {
            Test::Is(set) => message.write(format_args!("is {found}, but must be {}", set.text)),
            Test::Same(other) => compare("be", other),
            Test::Element(other) => compare("have the elements of", other),
            Test::Member(other) => compare("be an element of", other),
            Test::Shaped(other) => compare("have as many elements as", other),
            Test::Narrower(other) => compare("be narrower than", other),
            Test::Wider(other) => compare("be wider than", other),
            Test::Bits(bits) => message.write(format_args!("is {found}, but must be `i{bits}`")),
            Test::LeastBits(bits) => message.write(format_args!("is {found}, but needs at least {bits} bits")),
            Test::MostBits(bits) => message.write(format_args!("is {found}, but can have at most {bits} bits")),
            Test::Within(i64::MIN, _) | Test::Constant => demand("be a constant"),
            Test::Within(low, i64::MAX) => demand(&format!("be a constant of at least {low}")),
            Test::Within(low, high) => demand(&format!("be a constant from {low} to {high}")),
            Test::Among(numbers) => demand(&format!("be the constant {}", alternatives(numbers))),
            Test::Multiple(factor) => demand(&format!("be a multiple of {factor}")),
            Test::Text([]) => demand("be a metadata string"),
            Test::Text(words) => demand(&format!("be the string {}", alternatives(words))),
            Test::Node(item) => demand(&format!("be {}", describe(item))),
            Test::From(opcodes) => demand(&format!("come from {}", alternatives(opcodes.iter().map(|it| it.name())))),
            Test::Call(names) => demand(&format!("come from a call of llvm.{}", alternatives(names))),
            Test::Function => demand("be a function"),
        }
        Fault::raise(&cx.row(&term.row), rule, 0, term.row.origin, &message)
    }
}
