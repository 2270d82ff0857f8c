//! The regular rules: one checker for the rule rows of every operation.

use std::fmt;

use irkit_model::tile::TypeKind;
use irkit_model::{Origin, Rule};
use irkit_spec::tile::{Aspect, FieldKind, OpRule, Slot, Term, Test};

use super::typed::Typed;
use crate::fault::Fault;
use crate::message::Message;
use crate::tile::check::{Check, Content, alternatives, rules};
use crate::tile::facts::TypeInfo;

#[inline]
pub fn check(typed: &Typed, rule: &OpRule, origin: Origin) -> Check {
    match *rule {
        OpRule::Same(aspect, slots) => same(typed, aspect, slots, origin),
        OpRule::Compare(rule, left, relation, right)
            if let Some((found, bound)) = value(typed, left).zip(value(typed, right))
                && !relation.holds(found, bound) =>
        {
            let message = Message::default();
            let (left, right) = (describe(typed, left, &message), describe(typed, right, &message));
            message.write(format_args!("{left} must be {} {right}", relation.name()));
            Fault::raise(typed.op, rule, 0, origin, &message)
        }
        OpRule::Need(rule, premises, demand)
            if passes(typed, demand) == Some(false)
                && premises.iter().all(|&test| passes(typed, test) == Some(true)) =>
        {
            unmet(typed, rule, premises, demand, origin)
        }
        _ => Ok(()),
    }
}

#[inline]
fn value(typed: &Typed, term: Term) -> Option<i64> {
    match term {
        Term::Number(number) => Some(number),
        Term::Field(slot) => Some(typed.op.number(typed.op.spec.fields[slot].field)),
        Term::Length(slot) => typed.op.length_at(slot).map(|length| length as i64),
        Term::Aspect(aspect, slot) => Some(typed.first[slot]?.measure(aspect)),
    }
}

fn describe(typed: &Typed, term: Term, message: &Message) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let found = value(typed, term).unwrap_or_default();
        let number = message.mention("number", &found);
        match term {
            Term::Field(slot) => write!(f, "`{}` ({number})", typed.name(slot)),
            Term::Length(slot) => write!(f, "the number of `{}` ({number})", typed.name(slot)),
            Term::Aspect(aspect, slot) if let Some(ty) = typed.first[slot] => {
                let (name, ty) = (typed.name(slot), message.mention(typed.name(slot), ty));
                match aspect.is_amount() {
                    true => write!(f, "the {} of `{name}` ({number} in {ty})", aspect.name()),
                    false => write!(f, "the {} of `{name}` ({ty})", aspect.name()),
                }
            }
            _ => write!(f, "{number}"),
        }
    })
}

#[inline]
fn same<'a>(typed: &Typed<'a>, aspect: Aspect, slots: &[Slot], origin: Origin) -> Check {
    let mut model = None;
    let mut compare = |slot, ty: &'a TypeInfo<'a>| {
        let (first_slot, first) = *model.get_or_insert((slot, ty));
        match first.measure(aspect) == ty.measure(aspect) {
            true => Ok(()),
            false => mismatch(typed, aspect, [(first_slot, first), (slot, ty)], origin),
        }
    };
    slots.iter().try_for_each(|&slot| match typed.op.spec.fields[slot].list {
        true => typed.op.types_at(slot).flatten().try_for_each(|ty| compare(slot, ty)),
        false => typed.first[slot].map_or(Ok(()), |ty| compare(slot, ty)),
    })
}

#[cold]
fn mismatch(typed: &Typed, aspect: Aspect, [(a, first), (b, second)]: [(Slot, &TypeInfo); 2], origin: Origin) -> Check {
    let rule = if aspect == Aspect::Width { &rules::NUMERIC_WIDTH } else { &rules::OPERAND_MATCH };
    let message = Message::default();
    let (first, second) = (message.mention(typed.name(a), first), message.mention(typed.name(b), second));
    let (a, b, aspect) = (typed.name(a), typed.name(b), aspect.name());
    message.write(format_args!("`{a}` is {first} and `{b}` is {second}, but they must have the same {aspect}"));
    Fault::raise(typed.op, rule, 0, origin, &message)
}

/// What a test looks at. `None` for an unknown value of an enumeration, which is a fault of its own.
#[inline]
fn tested(typed: &Typed, slot: Slot) -> Option<u32> {
    match (typed.op.content_at(slot), typed.op.spec.fields[slot].kind) {
        (Some(Content::Choice(values, value)), _) => values.name_of(value).map(|_| value),
        (_, FieldKind::Enum(_, Some(default))) => Some(default),
        (_, FieldKind::Flag) if typed.op.has(slot) => Some(0),
        _ => Some(typed.first[slot].map_or(Test::ABSENT, |info| info.element as u32)),
    }
}

#[inline]
fn passes(typed: &Typed, test: Test) -> Option<bool> {
    tested(typed, test.field).map(|value| test.mask >> value & 1 != 0)
}

#[cold]
fn unmet(typed: &Typed, rule: &'static Rule, premises: &[Test], demand: Test, origin: Origin) -> Check {
    let name = |slot: Slot, value: u32| match typed.op.spec.fields[slot].kind {
        FieldKind::Enum(values, _) => values.name_of(value),
        FieldKind::Flag => (value == 0).then_some("set"),
        FieldKind::Operand(class) | FieldKind::Result(class, _) => {
            let kind = TypeKind::ALL.get(value as usize).filter(|&&kind| class.elements().contains(kind));
            kind.map(|kind| kind.spec().name)
        }
        _ => None,
    };
    let state = |slot: Slot| {
        let verb = if typed.first[slot].is_some() { "holds" } else { "is" };
        let found = tested(typed, slot).and_then(|value| name(slot, value)).unwrap_or("absent");
        format!("`{}` {verb} {found}", typed.name(slot))
    };
    let allowed = (0..Test::ABSENT).filter(|value| demand.mask >> value & 1 != 0);
    let allowed = alternatives(allowed.filter_map(|value| name(demand.field, value)));
    let allowed = if allowed.is_empty() { "it must be absent".into() } else { format!("only {allowed} is allowed") };
    let premises = Vec::from_iter(premises.iter().map(|test| state(test.field))).join(" and ");
    let when = if premises.is_empty() { "" } else { " when " };
    let message = Message::default();
    message.write(format_args!("{}, but {allowed}{when}{premises}", state(demand.field)));
    Fault::raise(typed.op, rule, 0, origin, &message)
}
