//! The regular rules: one checker for the rule rows of every operation.

use irkit_model::tile::TypeKind;
use irkit_model::{Origin, Rule};
use irkit_spec::tile::{Aspect, FieldKind, OpRule, Slot, Test};

use super::typed::Typed;
use crate::fault::Fault;
use crate::message::Message;
use crate::tile::check::{Check, Content, alternatives, ensure, rules};
use crate::tile::facts::TypeInfo;

#[inline]
pub fn check(typed: &Typed, rule: &OpRule, origin: Origin) -> Check {
    let op = typed.op;
    let pair = |a: Slot, b: Slot| typed.first[a].zip(typed.first[b]);
    match *rule {
        OpRule::Same(aspect, slots) => same(typed, aspect, slots, origin),
        OpRule::Differ(aspect, a, b) => {
            let differ = pair(a, b).is_none_or(|(a, b)| measure(a, aspect) != measure(b, aspect));
            let (a, b, aspect) = (typed.name(a), typed.name(b), aspect_name(aspect));
            ensure!(op, differ, NUMERIC_WIDTH, "`{a}` and `{b}` must differ in {aspect}", a, b, aspect)
        }
        OpRule::Wider(a, b) if let Some((wide, narrow)) = pair(a, b) => {
            let fits = wide.bits() > narrow.bits();
            let (a, b, wide, narrow) = (typed.name(a), typed.name(b), wide.element, narrow.element);
            ensure!(op, fits, NUMERIC_WIDTH, "`{a}` ({wide}) must be wider than `{b}` ({narrow})", a, wide, b, narrow)
        }
        OpRule::Pointee(a, b) if let Some((pointer, value)) = pair(a, b) => {
            let (a, b, fits) = (typed.name(a), typed.name(b), pointer.pointee == Some(value.element));
            ensure!(op, fits, MEMORY_POINTEE, "`{a}` is {pointer}, but `{b}` is {value}", a, pointer, b, value)
        }
        OpRule::Rank(slot, least, most) if let Some(ty) = typed.first[slot] => {
            let (name, rank) = (typed.name(slot), ty.rank() as u32);
            let (side, bound) = if rank < least { ("least", least) } else { ("most", most) };
            let fits = (least..=most).contains(&rank);
            ensure!(
                op,
                fits,
                SHAPE_RANK,
                "`{name}` has rank {rank}, but must have at {side} {bound}",
                name,
                rank,
                side,
                bound
            )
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
fn measure(info: &TypeInfo, aspect: Aspect) -> u64 {
    match aspect {
        Aspect::Type => info.id.0.into(),
        Aspect::Shape => info.shape_id.into(),
        Aspect::Rank => info.rank() as u64,
        Aspect::Element => info.element_id.0.into(),
        Aspect::Count => info.count,
        Aspect::Width => info.bits().into(),
    }
}

fn aspect_name(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::Type => "type",
        Aspect::Shape => "shape",
        Aspect::Rank => "rank",
        Aspect::Element => "element type",
        Aspect::Count => "number of elements",
        Aspect::Width => "element width",
    }
}

#[inline]
fn same(typed: &Typed, aspect: Aspect, slots: &[Slot], origin: Origin) -> Check {
    let mut model = None;
    let mut compare = |slot, ty| {
        let (first_slot, first) = *model.get_or_insert((slot, ty));
        match measure(first, aspect) == measure(ty, aspect) {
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
    let (a, b, aspect) = (typed.name(a), typed.name(b), aspect_name(aspect));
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
        format!(
            "`{}` {verb} {}",
            typed.name(slot),
            tested(typed, slot).and_then(|value| name(slot, value)).unwrap_or("absent")
        )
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
