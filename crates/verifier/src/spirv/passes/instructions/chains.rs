//! Pointers that are derived from other pointers.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::StorageClass;
use irkit_spec::spirv::traits::Content;

use crate::spirv::check::{Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Chain, Facts, Type};

/// The part of `ty` that `index` selects, if it selects one.
#[inline]
pub(super) fn step<'a>(facts: &'a Facts, ty: &Type, index: Id) -> Option<&'a Type<'a>> {
    match ty.op {
        Op::TypeStruct => {
            ty.operands.get(usize::try_from(facts.unsigned(index)?).ok()?).map(|&member| facts.ty(Id(member)))
        }
        op => (op.is_composite_type() || op == Op::TypeNodePayloadArrayAMDX).then(|| facts.ty(ty.element)),
    }
}

#[cold]
fn explain_step(facts: &Facts, ty: &Type, index: Id) -> Check {
    let (id, count) = (ty.id, ty.operands.len());
    match facts.unsigned(index) {
        _ if ty.op != Op::TypeStruct => {
            fail!(facts, INSTRUCTIONS_POINTER, "the index {index} goes into {ty}, which is not a composite", index, ty)
        }
        None => fail!(
            facts,
            INSTRUCTIONS_POINTER,
            "the index {index} goes into the struct {id}, so it must be an OpConstant",
            index,
            id
        ),
        Some(member) => fail!(
            facts,
            INSTRUCTIONS_POINTER,
            "the index {index} selects member {member}, but {id} has only {count}",
            index,
            member,
            id,
            count
        ),
    }
}

pub(super) fn chain(facts: &Facts, site: &Site) -> Check {
    let (chain, storage) = (Chain::new(facts, site.op, site.operands), site.ty.storage);
    let untyped = site.op.is_untyped_chain();
    if untyped {
        check_block_arrays(facts, &chain)?;
    }
    let is_logical = facts.strict_pointers && storage != StorageClass::PhysicalStorageBuffer;
    let mut reached = chain.start;
    for index in chain.indexes.iter().map(|&index| Id(index)) {
        if is_logical && facts.is_negative(index) {
            fail!(facts, INSTRUCTIONS_POINTER, "the index {index} of a logical pointer is negative", index)?;
        }
        let Some(part) = step(facts, reached, index) else { return explain_step(facts, reached, index) };
        reached = part;
    }
    ensure!(
        facts,
        untyped || reached.id == site.ty.element,
        INSTRUCTIONS_POINTER,
        "the indexes lead to {reached}, but the result points to {pointee}",
        reached,
        pointee = facts.pointee(site.ty)
    )
}

/// An array of blocks is several buffers, so no other type can be laid over it.
fn check_block_arrays(facts: &Facts, chain: &Chain) -> Check {
    let variable = facts.root(chain.base).copied;
    let declared = facts.variable_type(variable);
    let blocks = |ty: &Type| ty.op == Op::TypeArray && ty.holds(Content::BLOCK);
    ensure!(
        facts,
        !facts.op(variable).is_variable()
            || declared.op == Op::Nop
            || declared.id == chain.start.id
            || !(blocks(declared) || blocks(chain.start)),
        INSTRUCTIONS_POINTER,
        "{variable} holds {declared} and is indexed as {start}, but an array of blocks has only its own type",
        variable,
        declared,
        start = chain.start
    )
}
