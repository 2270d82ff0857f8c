//! What the rows cannot say about structs and variables.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{BuiltIn, Decoration, StorageClass};

use super::access::can_store;
use crate::spirv::check::{Check, Site, ensure, rules};
use crate::spirv::facts::Facts;

pub(super) fn structure(facts: &Facts, site: &Site) -> Check {
    let (count, decorations) = (site.operands.len(), &facts.decorations);
    let built_ins = |id| {
        let all = decorations.find(id, Decoration::BuiltIn).iter();
        all.filter(|applied| {
            applied.member.is_some()
                && !matches!(BuiltIn(applied.value()), BuiltIn::ResourceHeapEXT | BuiltIn::SamplerHeapEXT)
        })
    };
    for (index, member) in site.operands.iter().map(|&member| facts.ty(Id(member))).enumerate() {
        ensure!(
            facts,
            member.op != Op::TypeStruct || built_ins(member.id).next().is_none(),
            INSTRUCTIONS_TYPE,
            "member {index} is {member}, a struct of built-ins, which cannot be inside another struct",
            index,
            member = member.id
        )?;
        let is_misplaced = facts.vulkan && member.op == Op::TypeRuntimeArray && index + 1 != count;
        ensure!(
            facts,
            !is_misplaced,
            INSTRUCTIONS_TYPE[4680],
            "member {index} is a runtime array, but is not the last",
            index
        )?;
    }
    let mut members: Vec<_> = built_ins(site.id).map(|applied| applied.member).collect();
    members.dedup();
    ensure!(
        facts,
        members.is_empty() || members.len() == count,
        INSTRUCTIONS_TYPE,
        "{other} of the {count} members are built-ins, but all or none must be",
        other = members.len(),
        count
    )
}

/// Without the arithmetic capability, an 8- or 16-bit type needs the one for its storage class.
#[inline]
pub(super) fn narrow_variable(facts: &Facts, site: &Site) -> Check {
    let (mut storage, mut ty) = (site.fields::<StorageClass>(), site.held(facts));
    let content = ty.content;
    if !facts.shader || !content.has(Content::SMALL.or(Content::SUB_BYTE)) {
        return Ok(());
    }
    while ty.op == Op::TypePointer && facts.work.allows(1, "pointers to pointers", site.at) {
        (storage, ty) = (ty.storage, facts.pointee(ty));
    }
    let is_buffer =
        storage == StorageClass::Uniform && facts.decorations.has(facts.without_array(ty).id, Decoration::BufferBlock);
    for (_, width) in [(Content::SMALL_16, 16), (Content::SMALL_8, 8)].into_iter().filter(|it| content.has(it.0)) {
        let is_held =
            can_store(facts, storage, width) || is_buffer && can_store(facts, StorageClass::StorageBuffer, width);
        ensure!(
            facts,
            is_held,
            INSTRUCTIONS_VARIABLE,
            "no declared capability lets {storage} storage hold a {width}-bit type",
            storage,
            width
        )?;
    }
    let fits = storage.is_invocation_local() || !content.has(Content::SUB_BYTE);
    ensure!(
        facts,
        fits,
        INSTRUCTIONS_VARIABLE,
        "only Function and Private storage can hold a float of under 8 bits, not {storage}",
        storage
    )
}
