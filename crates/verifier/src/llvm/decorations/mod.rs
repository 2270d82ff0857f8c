//! Attributes against what they describe.

mod groups;
mod vector_variant;

use std::sync::atomic::Ordering::Relaxed;

use foldhash::HashSet;
use irkit_model::Place;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{AttributeSet, ONCE_ON_RESULT_ATTRIBUTES, POINTEE_ATTRIBUTES, UNIQUE_ATTRIBUTES};
use irkit_spec::llvm::{AllocKind, AttributeKind as Kind};

pub use self::groups::{decimal, dependent_strings, group};
use self::groups::{exclusive, name};
use super::analysis::kinds_of;
use super::context::View;
use super::fault::{Outcome, excerpt};
use crate::sink::Sink;

/// What a list of attributes is used on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bearer {
    Plain,
    Intrinsic,
    Asm,
}

/// The lists that were found flawless on a function type.
pub type Passed = HashSet<(AttributeListId, TypeId, Bearer)>;

/// The positions of the parameters that have an attribute which suits them.
pub fn parameters_with<'a>(
    view: &'a View,
    list: Option<AttributeListId>,
    parameters: &'a [TypeId],
    kind: Kind,
) -> impl Iterator<Item = usize> + 'a {
    let list = list.filter(|_| view.attributes.of(list).parameters.has(kind));
    view.module.attributes.groups_of(view.afford(list)).filter_map(move |group| {
        let AttributeTarget::Parameter(position) = group.target else { return None };
        let ty = *parameters.get(position as usize)?;
        group.attributes.iter().any(|it| it.kind == kind && it.suits(ty, view.types)).then_some(position as usize)
    })
}

/// The value of a string attribute of a function.
fn string<'a>(view: &'a View, list: Option<AttributeListId>, name: &str) -> Option<&'a [u8]> {
    let module = view.module;
    module.attributes.on(view.afford(list), AttributeTarget::Function).find_map(|attribute| match attribute.value {
        AttributeValue::String { key, value } if module.str(key) == name.as_bytes() => Some(module.str(value)),
        _ => None,
    })
}

/// The value of an integer attribute of a function.
pub fn integer(view: &View, list: Option<AttributeListId>, kind: Kind) -> Option<u64> {
    if let AttributeValue::Integer(value) =
        view.module.attributes.get(view.afford(list), AttributeTarget::Function, kind)?
    {
        Some(*value)
    } else {
        None
    }
}

/// What the function attributes of a list allow to be done to memory.
pub fn memory(view: &View, list: Option<AttributeListId>) -> MemoryEffects {
    let attributes = view.module.attributes.on(view.afford(list), AttributeTarget::Function);
    attributes.filter_map(MemoryEffects::of_attribute).fold(MemoryEffects::ANY, |all, one| all & one)
}

/// Reports the groups that LLVM cannot read, unless a function or a call has been blamed for them.
pub fn unreadable_groups(view: &View, sink: &mut Sink) {
    for (id, facts) in view.attributes.groups.iter() {
        if facts.outcome.is_err() && !facts.is_reported.load(Relaxed) {
            view.report(sink, Place::default(), groups::readable(&view.module.attributes.groups[id]));
        }
    }
}

pub fn function(view: &View, id: GlobalId, passed: &mut Passed, report: &mut dyn FnMut(Outcome)) {
    let global = &view.module.globals[id];
    let (Some(list), Some(signature)) = (view.afford(global.attributes), view.types.signature(global.ty)) else {
        return;
    };
    let bearer = match &view.callees[id] {
        // LLVM replaces these with the attributes of the definition.
        Some(callee) if callee.fits() || callee.intrinsic.is_some() && view.era < Era::BASELINE => {
            return;
        }
        Some(_) => Bearer::Intrinsic,
        None => Bearer::Plain,
    };
    check(view, list, global.ty, &[], bearer, passed, report);
    report(declaration(view, global, list, signature, bearer == Bearer::Intrinsic));
}

fn declaration(
    view: &View,
    global: &Global,
    list: AttributeListId,
    signature: Signature,
    is_intrinsic: bool,
) -> Outcome {
    let kinds = view.attributes.of(Some(list)).function;
    let has = |kind| parameters_with(view, Some(list), signature.parameters, kind).next().is_some();
    ensure!(
        signature.result == TypeId::VOID || !has(Kind::SRET),
        ATTRIBUTE_CONFLICT,
        "a function with sret must return void"
    );
    ensure!(!kinds.has(Kind::BUILTIN), ATTRIBUTE_POSITION, "builtin can only be on a call");
    ensure!(!is_intrinsic || !has(Kind::ELEMENTTYPE), ATTRIBUTE_POSITION, "elementtype can only be on a call");
    let mut strings = view.module.attributes.lists[list].iter().flat_map(|&id| &view.attributes.groups[id].dependent);
    let is_misplaced = strings.any(|&(key, _)| view.module.str(key) == b"aarch64_zt0_undef");
    ensure!(since 21, !is_misplaced, ATTRIBUTE_POSITION, "\"aarch64_zt0_undef\" can only be on a call");
    let is_mergeable = !kinds.has(Kind::JUMPTABLE) || global.unnamed_addr == UnnamedAddr::GLOBAL;
    ensure!(is_mergeable, ATTRIBUTE_CONFLICT, "jumptable needs unnamed_addr");
    Ok(())
}

/// Checks a list on a function or a call of the type `ty`. `extra` are the arguments after the parameters.
#[inline]
pub fn check(
    view: &View,
    list: AttributeListId,
    ty: TypeId,
    extra: &[ValueId],
    bearer: Bearer,
    passed: &mut Passed,
    report: &mut dyn FnMut(Outcome),
) {
    if extra.is_empty() && passed.contains(&(list, ty, bearer)) {
        return;
    }
    let Some(signature) = view.afford(Some(list)).and(view.types.signature(ty)) else { return };
    let mut checker = Checker { view, list, ty, signature, extra, bearer, seen: AttributeSet::NONE, repair: Ok(()) };
    let outcome = view.module.attributes.lists[list].iter().try_for_each(|&group| checker.group(group));
    if outcome.is_ok() && checker.repair.is_ok() && extra.is_empty() {
        passed.insert((list, ty, bearer));
    }
    report(outcome);
    report(checker.repair);
}

struct Checker<'a> {
    view: &'a View<'a>,
    list: AttributeListId,
    ty: TypeId,
    signature: Signature<'a>,
    extra: &'a [ValueId],
    bearer: Bearer,
    /// What the parameters so far have.
    seen: AttributeSet,
    repair: Outcome,
}

impl Checker<'_> {
    fn group(&mut self, id: AttributeGroupId) -> Outcome {
        let (view, parameters) = (self.view, self.signature.parameters);
        let (group, facts) = (&view.module.attributes.groups[id], &view.attributes.groups[id]);
        facts.outcome.clone().inspect_err(|_| facts.is_reported.store(true, Relaxed))?;
        let (position, ty) = match group.target {
            _ if group.attributes.iter().all(Attribute::is_absent) => return Ok(()),
            AttributeTarget::Function => return self.function(facts.kinds, &facts.dependent),
            // Before 2.4, the attributes of a function stood with those of its result.
            AttributeTarget::Result
                if view.era < Era::new(3, 0) && facts.kinds.intersects(ONCE_ON_RESULT_ATTRIBUTES) =>
            {
                return Ok(());
            }
            AttributeTarget::Result => (None, self.signature.result),
            AttributeTarget::Parameter(position) => {
                let (position, count) = (position as usize, parameters.len() + self.extra.len());
                ensure!(
                    position < count,
                    ATTRIBUTE_POSITION,
                    "parameter {position} has attributes, but there are only {count}"
                );
                let extra = || view.type_of(self.extra[position - parameters.len()]);
                (Some(position), parameters.get(position).copied().unwrap_or_else(extra))
            }
        };
        let present = group.attributes.iter().filter(|attribute| !attribute.is_absent());
        let suits = |attribute: &&Attribute| attribute.suits(ty, view.types);
        let mut kinds = facts.kinds;
        if let Some(unsuited) = present.clone().find(|attribute| !suits(attribute)) {
            let (name, ty) = (name(unsuited.kind), view.name_of(ty));
            ensure!(view.era >= Era::new(3, 0), ATTRIBUTE_TYPE, "{name} does not suit {ty}");
            self.repair = Err(fault!(REPAIRED_ON_LOAD_ATTRIBUTE, "{name} does not suit {ty}, so LLVM drops it"));
            kinds = kinds_of(group.attributes.iter().filter(suits));
        }
        for attribute in present.filter(suits) {
            self.attribute(attribute, position, ty)?;
        }
        exclusive(kinds)?;
        position.map_or(Ok(()), |position| self.parameter(kinds, position, ty))
    }

    fn attribute(&self, attribute: &Attribute, position: Option<usize>, ty: TypeId) -> Outcome {
        let (view, Some(definition)) = (self.view, attribute.kind.definition()) else { return Ok(()) };
        let name = definition.name;
        // A result must also have only what a parameter could.
        ensure!(position.is_some() || definition.on_result, ATTRIBUTE_POSITION, "{name} cannot be on a result");
        ensure!(definition.on_parameter, ATTRIBUTE_POSITION, "{name} cannot be on a parameter");
        let named = if let AttributeValue::Type(named) = attribute.value { Some(named) } else { None };
        if definition.shape == irkit_spec::llvm::AttributeShape::Type {
            let pointee = require!(named.or(view.types.pointee(ty)), ATTRIBUTE_VALUE, "{name} needs a type");
            let (facts, pointee) = (view.facts(pointee), view.name_of(pointee));
            if POINTEE_ATTRIBUTES.has(attribute.kind) {
                ensure!(facts.is(SIZED), ATTRIBUTE_TYPE, "{name} needs a type with a size, not {pointee}");
                let is_local = attribute.kind != Kind::BYVAL || !facts.is(NOT_LOCAL);
                ensure!(since 20, is_local, ATTRIBUTE_TYPE, "the target does not allow {pointee} on the stack");
                ensure!(since 19, facts.size < 1 << 32, ATTRIBUTE_TYPE, "{pointee} is too large for {name}");
            }
        }
        Ok(())
    }

    fn parameter(&mut self, kinds: AttributeSet, position: usize, ty: TypeId) -> Outcome {
        let (view, count) = (self.view, self.signature.parameters.len());
        if let Some(kind) = (kinds & self.seen & UNIQUE_ATTRIBUTES).iter().next() {
            return Err(fault!(ATTRIBUTE_CONFLICT, "only one parameter can be {}", name(kind)));
        }
        self.seen |= kinds;
        if kinds.has(Kind::IMMARG) {
            let is_alone = kinds.without(AttributeSet::of(&[Kind::IMMARG, Kind::RANGE])) == AttributeSet::NONE;
            ensure!(is_alone, ATTRIBUTE_CONFLICT, "immarg goes with no attribute but range");
            ensure!(
                self.bearer == Bearer::Intrinsic || position >= count,
                ATTRIBUTE_POSITION,
                "immarg is only for intrinsics"
            );
        }
        let is_misplaced = kinds.has(Kind::ELEMENTTYPE) && self.bearer == Bearer::Plain && position < count;
        ensure!(!is_misplaced, ATTRIBUTE_POSITION, "elementtype is only for intrinsics and inline assembly");
        if kinds.has(Kind::RETURNED) {
            let result = self.signature.result;
            let (from, to) = (view.facts(ty), view.facts(result));
            let are_vectors = from.is(VECTOR) && to.is(VECTOR) && from.is(SCALABLE) == to.is(SCALABLE);
            let is_alike = ty == result
                || are_vectors && from.total_bits() == to.total_bits()
                || from.is(POINTER) && to.is(POINTER) && view.space(ty) == view.space(result);
            let (ty, result) = (view.name_of(ty), view.name_of(result));
            ensure!(is_alike, ATTRIBUTE_TYPE, "a returned parameter of the type {ty} cannot be the result {result}");
        }
        if kinds.has(Kind::SRET) && (position < count || self.bearer != Bearer::Intrinsic) {
            ensure!(
                position < count.min(2),
                ATTRIBUTE_POSITION,
                "only the first or second declared parameter can be sret"
            );
        }
        let is_last = position + 1 == if position < count { count } else { count + self.extra.len() };
        ensure!(is_last || !kinds.has(Kind::INALLOCA), ATTRIBUTE_POSITION, "only the last parameter can be inalloca");
        if kinds.has(Kind::WRITABLE) {
            let may_write = memory(view, Some(self.list)).may_write(MemoryLocation::ARGMEM);
            ensure!(may_write, ATTRIBUTE_CONFLICT, "writable needs a memory attribute that lets arguments be written");
        }
        Ok(())
    }

    fn function(&self, kinds: AttributeSet, strings: &[(Str, Str)]) -> Outcome {
        let (module, parameters) = (self.view.module, self.signature.parameters);
        if kinds.has(Kind::ALLOCSIZE) {
            let packed = integer(self.view, Some(self.list), Kind::ALLOCSIZE).unwrap_or(0);
            for position in [(packed >> 32) as u32].into_iter().chain(Some(packed as u32).filter(|&it| it != u32::MAX))
            {
                let is_integer = parameters.get(position as usize).is_some_and(|&ty| self.view.is(ty, INTEGER));
                ensure!(
                    is_integer,
                    ATTRIBUTE_VALUE,
                    "allocsize names parameter {position}, which is no integer parameter"
                );
            }
        }
        for &(key, value) in strings.iter().filter(|(_, value)| self.view.budget.spend(value.len())) {
            match module.str(key) {
                b"alloc-variant-zeroed" => self.zeroed_variant(module.str(value))?,
                b"modular-format" => {
                    let parts = Vec::from_iter(module.str(value).split(|&byte| byte == b',').take(5));
                    let first = parts.get(2).and_then(|part| decimal(part)).unwrap_or(0) as usize;
                    let fits = parts.len() == 5
                        && (1..=parameters.len() + usize::from(self.signature.variadic)).contains(&first);
                    ensure!(since 22, fits, ATTRIBUTE_VALUE, "\"modular-format\" needs five parts, the third of them an argument's number");
                }
                b"vector-function-abi-variant" => {
                    vector_variant::check(self.view, module.str(value), self.signature).map_err(|reason| {
                        fault!(since 19, ATTRIBUTE_VALUE, "the vector variant \"{}\" {reason}", excerpt(module.str(value)))
                    })?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn zeroed_variant(&self, name: &[u8]) -> Outcome {
        let module = self.view.module;
        let variant = self.view.names.get(name).map(|&id| &module.globals[id]);
        let Some(variant) = variant.filter(|global| global.kind == GlobalKind::Function) else { return Ok(()) };
        let family = string(self.view, Some(self.list), "alloc-family");
        let kind = integer(self.view, variant.attributes, Kind::ALLOCKIND).unwrap_or(0);
        let fits = (family.is_none() || family == string(self.view, variant.attributes, "alloc-family"))
            && kind & u64::from(AllocKind::ZEROED.0) != 0
            && variant.ty == self.ty;
        ensure!(since 21, fits, ATTRIBUTE_VALUE, "@{} is no zeroing allocator of the same family and type", excerpt(name));
        Ok(())
    }
}
