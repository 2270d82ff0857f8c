//! Building composites and taking them apart.

use std::sync::PoisonError;

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::Decoration;

use crate::spirv::analysis::{Applied, Facts, Type};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

const MAX_INDEXES: usize = 255;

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
        found.id == expected,
        INSTRUCTIONS_COMPOSITE,
        "constituent {index} must have the type {}, but {id} has {found}",
        facts.ty(expected)
    );
    Ok(())
}

fn check_count(facts: &Facts, ty: &Type, found: u64) -> Check {
    let expected = if ty.is_cooperative_matrix() { 1 } else { part_count(facts, ty).unwrap_or(found) };
    ensure!(found == expected, INSTRUCTIONS_COMPOSITE, "{ty} has {expected} constituent(s), but {found} are given");
    Ok(())
}

fn check_composite(site: &Site) -> Check {
    let shaped_tensor =
        site.ty.op == Op::TypeTensorARM && site.ty.operands.len() == 3 && site.op != Op::CompositeConstruct;
    let sized = site.ty.op.is_composite_type() && (site.ty.op != Op::TypeRuntimeArray || site.op.is_constant());
    ensure!(
        sized || shaped_tensor,
        INSTRUCTIONS_COMPOSITE,
        "the result of {} must be a composite, not {}",
        site.op,
        site.ty
    );
    Ok(())
}

/// One operand for each part of the result.
pub(super) fn constituents(facts: &Facts, site: &Site) -> Check {
    check_composite(site)?;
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
    let several =
        site.operands.len() > 1 || ty.op != Op::TypeVector || facts.has(irkit_spec::spirv::Capability::LongVectorEXT);
    ensure!(several, INSTRUCTIONS_COMPOSITE, "a vector is constructed from at least two constituents");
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
    check_composite(site)?;
    let parts = if site.ty.op == Op::TypeStruct { site.ty.operands.len() } else { 1 };
    (0..parts)
        .take_while(|_| facts.work.allows(1, "replicated members", site.at))
        .try_for_each(|index| check_part(facts, site, index, site.fields()))
}

/// The type that literal `indexes` select from `composite`.
#[inline]
fn select<'a>(facts: &'a Facts, composite: Id, indexes: &[u32]) -> Check<&'a Type<'a>> {
    ensure!(
        (1..=MAX_INDEXES).contains(&indexes.len()),
        INSTRUCTIONS_COMPOSITE,
        "there must be 1 to {MAX_INDEXES} indexes, not {}",
        indexes.len()
    );
    indexes.iter().try_fold(facts.type_of(composite), |ty, &index| {
        ensure!(
            ty.op.is_composite_type() || ty.op == Op::TypeNodePayloadArrayAMDX,
            INSTRUCTIONS_COMPOSITE,
            "index {index} goes into {ty}, which is not a composite"
        );
        if let Some(count) = part_count(facts, ty) {
            ensure!(
                u64::from(index) < count,
                INSTRUCTIONS_COMPOSITE,
                "index {index} is out of range: {ty} has {count} part(s)"
            );
        }
        Ok(facts.ty(part(ty, index as usize)))
    })
}

pub(super) fn extract(facts: &Facts, site: &Site) -> Check {
    let (composite, indexes) = site.fields();
    let selected = select(facts, composite, indexes)?;
    ensure!(
        selected.id == site.ty.id,
        INSTRUCTIONS_COMPOSITE,
        "the indexes select {selected}, but the result has the type {}",
        site.ty
    );
    Ok(())
}

pub(super) fn insert(facts: &Facts, site: &Site) -> Check {
    let (object, composite, indexes): (Id, _, _) = site.fields();
    let (selected, given) = (select(facts, composite, indexes)?, facts.type_of(object));
    ensure!(
        selected.id == given.id,
        INSTRUCTIONS_COMPOSITE,
        "the indexes select {selected}, but {object} has the type {given}"
    );
    Ok(())
}

pub(super) fn shuffle(facts: &Facts, site: &Site) -> Check {
    let (sources, components): ([Id; 2], &[u32]) = site.fields();
    check_count(facts, site.ty, components.len() as u64)?;
    let [first, second] = sources.map(|id| facts.type_of(id).dim);
    let available = if first == 0 || second == 0 { u32::MAX } else { first.saturating_add(second) };
    match components.iter().find(|&&component| component >= available && component != u32::MAX) {
        Some(component) => Err(fault!(
            INSTRUCTIONS_COMPOSITE,
            "component {component} is out of range: the two vectors have {available}"
        )),
        None => Ok(()),
    }
}

/// What two types must have in common besides their arrays and structs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Likeness {
    Logical,
    Offsets,
    Decorations,
}

impl Likeness {
    pub fn holds(self, facts: &Facts, found: &Type, wanted: &Type) -> bool {
        let counterpart = |own: &Applied| facts.decorations.on_member(found.id, own.member, own.decoration);
        match self {
            Self::Logical => true,
            Self::Offsets => {
                let mut offsets = facts.decorations.find(wanted.id, Decoration::Offset).iter();
                found.op == Op::TypeStruct
                    && offsets.all(|own| counterpart(own).is_none_or(|other| other.value() == own.value()))
            }
            Self::Decorations => {
                let mut all = facts.decorations.of(wanted.id).iter();
                all.all(|own| counterpart(own).is_some_and(|other| other.operands == own.operands))
            }
        }
    }
}

/// Whether two types are the same, or are arrays or structs that are alike and whose parts match in turn.
pub(super) fn types_match(facts: &Facts, a: Id, b: Id, likeness: Likeness) -> bool {
    let mut alike = facts.alike.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut pending, mut seen) = (vec![(a, b)], HashSet::default());
    let agree = |a, b| likeness.holds(facts, a, b);
    while let Some((a, b)) = pending.pop() {
        let (key, a, b) = ((likeness, a, b), facts.ty(a), facts.ty(b));
        let is_settled = a.id == b.id || alike.contains(&key) || !seen.insert(key);
        if is_settled || !facts.work.allows(1 + a.operands.len(), "types that must match", facts.at(a.id)) {
            continue;
        }
        match (a.op, b.op) {
            (Op::TypeArray, Op::TypeArray) if a.operands.get(1) == b.operands.get(1) && agree(a, b) => {
                pending.push((a.element, b.element))
            }
            (Op::TypeStruct, Op::TypeStruct) if a.operands.len() == b.operands.len() && agree(a, b) => {
                pending.extend(a.operands.iter().zip(b.operands).map(|(&a, &b)| (Id(a), Id(b))));
            }
            _ => return false,
        }
    }
    alike.extend(seen);
    true
}

fn check_logical_match(facts: &Facts, value: Id, expected: &Type) -> Check {
    let found = facts.type_of(value);
    ensure!(
        found.op != Op::Nop && types_match(facts, found.id, expected.id, Likeness::Logical),
        INSTRUCTIONS_COMPOSITE,
        "{value} has the type {found}, which is not built of the same arrays and structs as {expected}"
    );
    Ok(())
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
        ensure!(from == to, INSTRUCTIONS_CONVERSION, "the source array has {from} bits, but the result has {to}");
    }
    Ok(())
}
