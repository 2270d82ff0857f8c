//! Pointers that are derived from other pointers.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, StorageClass};

use crate::spirv::check::{Blame, Check, Reporter, Site, ensure, fail, rules};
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

#[inline]
pub(super) fn built_ins(facts: &Facts, site: &Site) -> Check {
    if site.ty.storage.is_interface() { check_built_ins(facts, site) } else { Ok(()) }
}

/// A block declares its built-ins whether they are used or not, so it is the way into one that counts.
fn check_built_ins(facts: &Facts, site: &Site) -> Check {
    let chain = Chain::new(facts, site.op, site.operands);
    let (mut reached, mut built_in) = (chain.start, facts.decorations.built_in(chain.base));
    for index in chain.indexes.iter().map(|&index| Id(index)) {
        let Some(part) = step(facts, reached, index) else { break };
        if reached.op == Op::TypeStruct {
            built_in = on_member(facts, reached, index, Decoration::BuiltIn).map(BuiltIn);
        } else if let Some(name @ (BuiltIn::PositionPerViewNV | BuiltIn::ViewportMaskPerViewNV)) = built_in {
            // A mesh shader loops over its views, whose count it learns only when it runs.
            let is_view = reached.is_array() && !part.is_array() && !facts.has(Capability::MeshShadingNV);
            ensure!(
                facts,
                !is_view || !facts.vulkan || facts.op(index).is_constant(),
                INSTRUCTIONS_BUILT_IN_ACCESS[if name == BuiltIn::PositionPerViewNV { 4326 } else { 4417 }],
                "{name} is indexed by constants, but {index} is not one",
                name,
                index
            )?;
        }
        reached = part;
    }
    let needed = match built_in {
        Some(BuiltIn::ClipDistance) => Capability::ClipDistance,
        Some(BuiltIn::CullDistance) => Capability::CullDistance,
        _ => return Ok(()),
    };
    ensure!(
        facts,
        facts.has(needed),
        INSTRUCTIONS_BUILT_IN_ACCESS,
        "using the built-in {needed} needs the capability of that name",
        needed
    )
}

/// The elements of a column of a row-major matrix are not adjacent, which only its access chain can tell.
pub(super) fn check_row_major_uses(facts: &Facts, reporter: &mut Reporter) {
    let mut columns = HashSet::default();
    for (at, instruction) in facts.module.range(facts.preamble.end..facts.module.end()) {
        let op = instruction.op;
        if op.is_access_chain() {
            let chain = Chain::new(facts, op, instruction.arguments());
            columns.extend(instruction.result().filter(|_| enters_row_major_matrix(facts, &chain)));
        } else if !columns.is_empty() && op != Op::Load && !op.is_extended() {
            let written = (op == Op::Store).then(|| instruction.fields());
            facts.visit_ids(instruction, |id| {
                if Some(id) != written && columns.contains(&id) {
                    let fault = fail!(
                        facts,
                        INSTRUCTIONS_ROW_MAJOR_USE[4709],
                        "{id} leads into a RowMajor matrix, so {op} cannot use it",
                        id,
                        op
                    );
                    reporter.report(at, fault.see(facts.at(id), "defined here"));
                }
            });
        }
    }
}

fn enters_row_major_matrix(facts: &Facts, chain: &Chain) -> bool {
    let (mut reached, mut is_row_major) = (chain.start, false);
    for index in chain.indexes.iter().map(|&index| Id(index)) {
        match reached.op {
            Op::TypeMatrix => return is_row_major,
            Op::TypeStruct => is_row_major = on_member(facts, reached, index, Decoration::RowMajor).is_some(),
            _ => {}
        }
        reached = step(facts, reached, index).unwrap_or(facts.no_type());
    }
    false
}

/// The operand of a decoration on the member that `index` selects.
fn on_member(facts: &Facts, structure: &Type, index: Id, decoration: Decoration) -> Option<u32> {
    let member = facts.unsigned(index)?.try_into().ok()?;
    facts.decorations.on_member(structure.id, Some(member), decoration).map(|applied| applied.value())
}
