//! A list of attributes against the function type that it is used on.

use std::sync::atomic::Ordering::Relaxed;

use irkit_model::llvm::{AttributeKind as Kind, *};
use irkit_spec::llvm::AttributeShape;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{self, AttributeSet};

use super::rows::{exclusive, name};
use super::{groups, strings};
use crate::llvm::check::*;
use crate::llvm::facts::kinds_of;

/// What a list of attributes is used on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bearer {
    Plain,
    Intrinsic,
    Asm,
}

#[derive(Clone, Copy)]
pub struct List<'a> {
    pub id: AttributeListId,
    pub ty: TypeId,
    pub signature: Signature<'a>,
    /// The arguments after the parameters.
    pub extra: &'a [ValueId],
    pub bearer: Bearer,
}

impl List<'_> {
    #[inline(never)]
    pub fn check(self, cx: &Context) -> Check {
        let Some(id) = cx.searchable(Some(self.id)) else { return Ok(()) };
        let mut seen = AttributeSet::NONE;
        cx.module.attributes.lists[id].iter().for_each(|&group| cx.report(self.group(cx, group, &mut seen)));
        Ok(())
    }

    /// `seen` is what the parameters so far have.
    fn group(self, cx: &Context, id: AttributeGroupId, seen: &mut AttributeSet) -> Check {
        let (group, facts) = (&cx.module.attributes.groups[id], &cx.attributes.groups[id]);
        if !facts.is_sound.load(Relaxed) {
            facts.is_used.store(true, Relaxed);
            let mut check = Ok(());
            let has_no_warning = cx.is_clean(|| {
                check = groups::check(cx, group);
                Ok(())
            });
            check?;
            facts.is_sound.store(has_no_warning, Relaxed);
        }
        let parameters = self.signature.parameters;
        let ty = match group.target {
            _ if group.attributes.iter().all(Attribute::is_absent) => return Ok(()),
            AttributeTarget::Function => return self.function(cx, group),
            AttributeTarget::Result
                if cx.era < since::NAMED_STRUCTS && facts.kinds.intersects(check::ONCE_ON_RESULT_ATTRIBUTES) =>
            {
                return Ok(());
            }
            AttributeTarget::Result => self.signature.result,
            AttributeTarget::Parameter(position) => {
                let extra = || Some(cx.type_of(*self.extra.get(position as usize - parameters.len())?));
                let Some(ty) = parameters.get(position as usize).copied().or_else(extra) else {
                    return fail!(
                        cx,
                        ATTRIBUTE_POSITION,
                        "parameter {position} has attributes, but is not there",
                        position
                    );
                };
                ty
            }
        };
        let present = group.attributes.iter().filter(|attribute| !attribute.is_absent());
        if let Some(unsuited) = present.clone().find(|attribute| !attribute.suits(ty, cx.types)) {
            let (name, ty) = (name(unsuited.kind), cx.name_of(ty));
            match cx.era < since::NAMED_STRUCTS {
                true => fail!(cx, ATTRIBUTE_TYPE, "{name} does not suit {ty}", name, ty)?,
                false => {
                    fail!(cx, REPAIRED_ON_LOAD_ATTRIBUTE, "{name} does not suit {ty}, so LLVM drops it", name, ty)?
                }
            }
        }
        let kept = present.filter(|attribute| attribute.suits(ty, cx.types));
        kept.clone().try_for_each(|kept| attribute(cx, kept, group.target, ty))?;
        let kinds = kinds_of(kept);
        exclusive(cx, kinds)?;
        let AttributeTarget::Parameter(position) = group.target else { return Ok(()) };
        let is_declared = (position as usize) < parameters.len();
        let unique = if is_declared { check::UNIQUE_ATTRIBUTES } else { check::UNIQUE_ARGUMENT_ATTRIBUTES };
        let repeated = (kinds & *seen & unique).iter().next();
        *seen |= kinds;
        if let Some(kind) = repeated {
            fail!(cx, ATTRIBUTE_CONFLICT, "only one parameter can be {name}", name = name(kind))?;
        }
        self.parameter(cx, kinds, position as usize, ty)
    }

    fn parameter(self, cx: &Context, kinds: AttributeSet, position: usize, ty: TypeId) -> Check {
        let count = self.signature.parameters.len();
        let (is_declared, is_intrinsic) = (position < count, self.bearer == Bearer::Intrinsic);
        if kinds.has(Kind::IMMARG) {
            let is_alone = kinds.without(AttributeSet::of(&[Kind::IMMARG, Kind::RANGE])) == AttributeSet::NONE;
            ensure!(cx, is_alone, ATTRIBUTE_CONFLICT, "immarg goes with no attribute but range")?;
            ensure!(cx, is_intrinsic || !is_declared, ATTRIBUTE_POSITION, "immarg is only for intrinsics")?;
        }
        let is_misplaced = kinds.has(Kind::ELEMENTTYPE) && self.bearer == Bearer::Plain && is_declared;
        ensure!(cx, !is_misplaced, ATTRIBUTE_POSITION, "elementtype is only for intrinsics and inline assembly")?;
        if kinds.has(Kind::RETURNED) && !is_lossless(cx, ty, self.signature.result) {
            let (ty, result) = (cx.name_of(ty), cx.name_of(self.signature.result));
            fail!(
                cx,
                ATTRIBUTE_TYPE,
                "a returned parameter of the type {ty} cannot be the result {result}",
                ty,
                result
            )?;
        }
        let fits = !kinds.has(Kind::SRET) || position < count.min(2) || is_intrinsic && !is_declared;
        ensure!(cx, fits, ATTRIBUTE_POSITION, "only the first or second declared parameter can be sret")?;
        let is_last = position + 1 == if is_declared { count } else { count + self.extra.len() };
        ensure!(
            cx,
            is_last || !kinds.has(Kind::INALLOCA),
            ATTRIBUTE_POSITION,
            "only the last parameter can be inalloca"
        )?;
        let fits = !kinds.has(Kind::WRITABLE) || cx.memory(Some(self.id)).may_write(MemoryLocation::ARGMEM);
        ensure!(cx, fits, ATTRIBUTE_CONFLICT, "writable needs a memory attribute that lets arguments be written")
    }

    fn function(self, cx: &Context, group: &AttributeGroup) -> Check {
        let sizes = group.attributes.iter().find(|attribute| attribute.kind == Kind::ALLOCSIZE);
        if let Some(&Attribute { value: AttributeValue::Integer(packed), .. }) = sizes {
            let (size, count) = ((packed >> 32) as u32, Some(packed as u32).filter(|&it| it != u32::MAX));
            for position in [size].into_iter().chain(count) {
                let fits = self.signature.parameters.get(position as usize).is_some_and(|&ty| cx.is(ty, INTEGER));
                ensure!(
                    cx,
                    fits,
                    ATTRIBUTE_VALUE,
                    "allocsize names {position}, which is no integer parameter",
                    position
                )?;
            }
        }
        let mut strings = strings::strings_of(cx.module, group);
        strings.try_for_each(|(key, value)| strings::check(cx, self.id, self.ty, self.signature, key, value))
    }
}

/// Whether a value of one type can become one of the other without a change of its bits.
fn is_lossless(cx: &Context, source: TypeId, target: TypeId) -> bool {
    let (from, to) = (cx.info(source), cx.info(target));
    let are_vectors = from.is(VECTOR | AMX) && to.is(VECTOR | AMX) && from.is(SCALABLE) == to.is(SCALABLE);
    source == target
        || are_vectors && from.total_bits() == to.total_bits()
        || from.is(POINTER) && to.is(POINTER) && cx.space(source) == cx.space(target)
}

/// An attribute of a result or a parameter of the type `ty`.
fn attribute(cx: &Context, attribute: &Attribute, target: AttributeTarget, ty: TypeId) -> Check {
    let Some(definition) = attribute.kind.definition() else { return Ok(()) };
    let name = definition.name;
    // A result must also have only what a parameter could.
    let is_typed_result = attribute.kind == AttributeKind::ELEMENTTYPE && cx.era > Era::BASELINE;
    let fits = target != AttributeTarget::Result || definition.on_result || is_typed_result;
    ensure!(cx, fits, ATTRIBUTE_POSITION, "{name} cannot be on a result", name)?;
    ensure!(cx, definition.on_parameter, ATTRIBUTE_POSITION, "{name} cannot be on a parameter", name)?;
    let pointee = match attribute.value {
        _ if definition.shape != AttributeShape::Type => return Ok(()),
        AttributeValue::Type(named) => named,
        _ if let Some(pointee) = cx.types.pointee(ty) => pointee,
        _ => return fail!(cx, ATTRIBUTE_VALUE, "{name} needs a type", name),
    };
    let (is_same, named) = (cx.types.pointee(ty).is_none_or(|own| own == pointee), cx.name_of(pointee));
    ensure!(
        &cx.since(12),
        is_same,
        ATTRIBUTE_TYPE,
        "{name} names {named}, but is on {ty}",
        name,
        named,
        ty = cx.name_of(ty)
    )?;
    if !check::POINTEE_ATTRIBUTES.has(attribute.kind) {
        return Ok(());
    }
    let (info, size, ty) = (cx.info(pointee), cx.sizes.of(pointee), cx.name_of(pointee));
    ensure!(cx, info.is(SIZED), ATTRIBUTE_TYPE, "{name} needs a type with a size, not {ty}", name, ty)?;
    let is_local = attribute.kind != Kind::BYVAL || !info.is(NOT_LOCAL);
    ensure!(&cx.since(20), is_local, ATTRIBUTE_TYPE, "the target does not allow {ty} on the stack", ty)?;
    let fits = size.is_none_or(|size| size.bytes < 1 << 32);
    ensure!(&cx.since(19), fits, ATTRIBUTE_TYPE, "{ty} is too large for {name}", ty, name)
}
