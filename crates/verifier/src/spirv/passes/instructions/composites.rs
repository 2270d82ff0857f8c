//! Building composites and taking them apart.

use irkit_model::spirv::{Id, Op};

use crate::spirv::check::{Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Likeness, Type};

/// How many parts a type has, unless that is not known yet.
fn part_count(facts: &Facts, ty: &Type) -> Option<u64> {
    match ty.op {
        Op::TypeStruct => Some(ty.operands.len() as u64),
        Op::TypeArray => facts.length(ty),
        _ => (ty.dim != 0).then_some(ty.dim.into()),
    }
}

#[inline]
fn part(ty: &Type, index: usize) -> Id {
    if ty.op == Op::TypeStruct { ty.member(index) } else { ty.element }
}

#[inline]
fn check_part(facts: &Facts, site: &Site, index: usize, id: Id) -> Check {
    let (expected, found) = (part(site.ty, index), facts.type_of(id));
    ensure!(
        facts,
        found.id == expected,
        INSTRUCTIONS_COMPOSITE,
        "constituent {index} must have the type {expected}, but {id} has {found}",
        index,
        expected = facts.ty(expected),
        id,
        found
    )
}

fn check_count(facts: &Facts, ty: &Type, found: u64) -> Check {
    let expected = if ty.is_cooperative_matrix() { 1 } else { part_count(facts, ty).unwrap_or(found) };
    ensure!(
        facts,
        found == expected,
        INSTRUCTIONS_COMPOSITE,
        "{ty} has {expected} constituent(s), but {found} are given",
        ty,
        expected,
        found
    )
}

/// One operand for each part of the result.
pub(super) fn constituents(facts: &Facts, site: &Site) -> Check {
    check_count(facts, site.ty, site.operands.len() as u64)?;
    site.operands.iter().enumerate().try_for_each(|(index, &id)| check_part(facts, site, index, Id(id)))
}

pub(super) fn construct(facts: &Facts, site: &Site) -> Check {
    let ty = site.ty;
    if ty.op == Op::TypeArray && facts.length(ty).is_none() {
        return Ok(());
    } else if !ty.is_vector() {
        return constituents(facts, site);
    }
    let mut components = 0;
    for (index, &id) in site.operands.iter().enumerate() {
        let given = facts.type_of(Id(id));
        if given.op != Op::TypeVector || given.element != ty.element {
            check_part(facts, site, index, Id(id))?;
        }
        components += u64::from(given.dim.max(1));
    }
    check_count(facts, ty, components)
}

pub(super) fn replicate(facts: &Facts, site: &Site) -> Check {
    let parts = if site.ty.op == Op::TypeStruct { site.ty.operands.len() } else { 1 };
    (0..parts)
        .take_while(|_| facts.work.allows(1, "replicated members", site.at))
        .try_for_each(|index| check_part(facts, site, index, site.fields()))
}

/// The type that literal `indexes` select from `composite`.
#[inline]
fn select<'a>(facts: &'a Facts, composite: Id, indexes: &[u32]) -> Check<&'a Type<'a>> {
    indexes.iter().try_fold(facts.type_of(composite), |ty, &index| {
        ensure!(
            facts,
            ty.op.is_composite_type() || ty.op == Op::TypeNodePayloadArrayAMDX,
            INSTRUCTIONS_COMPOSITE,
            "index {index} goes into {ty}, which is not a composite",
            index,
            ty
        )?;
        if let Some(count) = part_count(facts, ty) {
            ensure!(
                facts,
                u64::from(index) < count,
                INSTRUCTIONS_COMPOSITE,
                "index {index} is out of range: {ty} has {count} part(s)",
                index,
                ty,
                count
            )?;
        }
        Ok(facts.ty(part(ty, index as usize)))
    })
}

pub(super) fn extract(facts: &Facts, site: &Site) -> Check {
    let (composite, indexes) = site.fields();
    let selected = select(facts, composite, indexes)?;
    ensure!(
        facts,
        selected.id == site.ty.id,
        INSTRUCTIONS_COMPOSITE,
        "the indexes select {selected}, but the result has the type {result}",
        selected,
        result = site.ty
    )
}

pub(super) fn insert(facts: &Facts, site: &Site) -> Check {
    let (object, composite, indexes): (Id, _, _) = site.fields();
    let (selected, given) = (select(facts, composite, indexes)?, facts.type_of(object));
    ensure!(
        facts,
        selected.id == given.id,
        INSTRUCTIONS_COMPOSITE,
        "the indexes select {selected}, but {object} has the type {given}",
        selected,
        object,
        given
    )
}

pub(super) fn shuffle(facts: &Facts, site: &Site) -> Check {
    let (sources, components): ([Id; 2], &[u32]) = site.fields();
    check_count(facts, site.ty, components.len() as u64)?;
    let [first, second] = sources.map(|id| facts.type_of(id).dim);
    let available = if first == 0 || second == 0 { u32::MAX } else { first.saturating_add(second) };
    match components.iter().find(|&&component| component >= available && component != u32::MAX) {
        Some(component) => fail!(
            facts,
            INSTRUCTIONS_COMPOSITE,
            "component {component} is out of range: the two vectors have {available}",
            component,
            available
        ),
        None => Ok(()),
    }
}

fn check_logical_match(facts: &Facts, value: Id, expected: &Type) -> Check {
    let found = facts.type_of(value);
    ensure!(
        facts,
        found.op != Op::Nop && facts.types_match(found.id, expected.id, Likeness::Logical),
        INSTRUCTIONS_COMPOSITE,
        "{value} has the type {found}, which is not built of the same arrays and structs as {expected}",
        value,
        found,
        expected
    )
}

pub(super) fn copy_logical(facts: &Facts, site: &Site) -> Check {
    check_logical_match(facts, site.fields(), site.ty)
}

pub(super) fn abort(facts: &Facts, site: &Site) -> Check {
    let [ty, message] = site.fields();
    check_logical_match(facts, message, facts.ty(ty))
}

pub(super) fn array_cast(facts: &Facts, site: &Site) -> Check {
    let bits = |array: &Type| Some(facts.length(array)?.saturating_mul(facts.ty(array.element).width.into()));
    if let (Some(from), Some(to)) = (bits(facts.type_of(site.fields())), bits(site.ty)) {
        ensure!(
            facts,
            from == to,
            INSTRUCTIONS_CONVERSION,
            "the source array has {from} bits, but the result has {to}",
            from,
            to
        )?;
    }
    Ok(())
}
