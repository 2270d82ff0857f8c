//! The regular rules: one checker for the rule rows of every operation.

use irkit_model::Rule;
use irkit_model::tile::{Arg, TypeKind};
use irkit_spec::tile::{Aspect, FieldKind, OpRule, Slot, Test, rules};

use super::{Typed, irregular};
use crate::fault::alternatives;
use crate::tile::fault::{Fault, Outcome};
use crate::tile::types::TypeInfo;

#[inline]
pub(super) fn check(op: &Typed, rule: &OpRule) -> Outcome {
    let pair = |a: Slot, b: Slot| op.first[a].zip(op.first[b]);
    match *rule {
        OpRule::Same(aspect, slots) => same(op, aspect, slots)?,
        OpRule::Differ(aspect, a, b) => {
            let differ = pair(a, b).is_none_or(|(a, b)| measure(a, aspect) != measure(b, aspect));
            let (aspect, names) = (aspect_name(aspect), [a, b].map(|slot| op.name(slot)));
            ensure!(differ, NUMERIC_WIDTH, "`{}` and `{}` must differ in {aspect}", names[0], names[1]);
        }
        OpRule::Wider(a, b) => {
            let Some((wide, narrow)) = pair(a, b) else { return Ok(()) };
            let (a, b, wider) = (op.name(a), op.name(b), wide.bits() > narrow.bits());
            ensure!(wider, NUMERIC_WIDTH, "`{a}` ({}) must be wider than `{b}` ({})", wide.element, narrow.element);
        }
        OpRule::Pointee(a, b) => {
            let Some((pointer, value)) = pair(a, b) else { return Ok(()) };
            let (a, b, fits) = (op.name(a), op.name(b), pointer.pointee == Some(value.element));
            ensure!(fits, MEMORY_POINTEE, "`{a}` is {}, but `{b}` is {}", op.text(pointer), op.text(value));
        }
        OpRule::Rank(slot, least, most) => {
            let (name, rank) = (op.name(slot), op.first[slot].map_or(least, |info| info.rank() as u32));
            ensure!(rank >= least, SHAPE_RANK, "`{name}` has rank {rank}, but must have at least {least}");
            ensure!(rank <= most, SHAPE_RANK, "`{name}` has rank {rank}, but must have at most {most}");
        }
        OpRule::Need(rule, conditions, demand) => {
            if passes(op, demand) == Some(false) && conditions.iter().all(|&test| passes(op, test) == Some(true)) {
                return Err(unmet(op, rule, conditions, demand));
            }
        }
        OpRule::Check(check) => irregular(op, check)?,
    }
    Ok(())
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
fn same(op: &Typed, aspect: Aspect, slots: &[Slot]) -> Outcome {
    let mut model = None;
    let mut compare = |slot, info| {
        let (first_slot, first) = *model.get_or_insert((slot, info));
        if measure(first, aspect) == measure(info, aspect) {
            return Ok(());
        }
        Err(mismatch(op, aspect, [(first_slot, first), (slot, info)]))
    };
    for &slot in slots {
        if op.op.spec.fields[slot].list {
            op.all_at(slot).try_for_each(|info| compare(slot, info))?;
        } else if let Some(info) = op.first[slot] {
            compare(slot, info)?;
        }
    }
    Ok(())
}

#[cold]
fn mismatch(op: &Typed, aspect: Aspect, values: [(Slot, &TypeInfo); 2]) -> Box<Fault> {
    let [first, second] = values.map(|(slot, info)| format!("`{}` is {}", op.name(slot), op.text(info)));
    let rule = if aspect == Aspect::Width { &rules::NUMERIC_WIDTH } else { &rules::OPERAND_MATCH };
    Fault::new(rule, format_args!("{first} and {second}, but they must have the same {}", aspect_name(aspect)))
}

/// What a test looks at. `None` for an unknown value of an enumeration, which is a fault of its own.
#[inline]
fn tested(op: &Typed, slot: Slot) -> Option<u32> {
    match (op.op.arg_at(slot), op.op.spec.fields[slot].kind) {
        (Arg::Enum(value), FieldKind::Enum(values, _)) => values.name_of(value).map(|_| value),
        (_, FieldKind::Enum(_, Some(default))) => Some(default),
        (Arg::Set, _) => Some(0),
        _ => Some(op.first[slot].map_or(Test::ABSENT, |info| info.element as u32)),
    }
}

#[inline]
fn passes(op: &Typed, test: Test) -> Option<bool> {
    tested(op, test.field).map(|value| test.mask >> value & 1 != 0)
}

#[cold]
fn unmet(op: &Typed, rule: &'static Rule, conditions: &[Test], demand: Test) -> Box<Fault> {
    let name = |slot: Slot, value: u32| match op.op.spec.fields[slot].kind {
        FieldKind::Enum(values, _) => values.name_of(value),
        FieldKind::Flag => (value == 0).then_some("set"),
        FieldKind::Operand(class) | FieldKind::Result(class, _) => {
            let kind = TypeKind::ALL.get(value as usize).filter(|&&kind| class.elements().contains(kind));
            kind.map(|kind| kind.spec().name)
        }
        _ => None,
    };
    let state = |slot: Slot| {
        let verb = if op.first[slot].is_some() { "holds" } else { "is" };
        format!(
            "`{}` {verb} {}",
            op.name(slot),
            tested(op, slot).and_then(|value| name(slot, value)).unwrap_or("absent")
        )
    };
    let allowed = (0..Test::ABSENT).filter(|value| demand.mask >> value & 1 != 0);
    let allowed = alternatives(allowed.filter_map(|value| name(demand.field, value)));
    let allowed = if allowed.is_empty() { "it must be absent".into() } else { format!("only {allowed} is allowed") };
    let conditions = Vec::from_iter(conditions.iter().map(|test| state(test.field))).join(" and ");
    let when = if conditions.is_empty() { "" } else { " when " };
    Fault::new(rule, format_args!("{}, but {allowed}{when}{conditions}", state(demand.field)))
}
