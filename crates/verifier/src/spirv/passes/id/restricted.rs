//! Results that only some instructions may use.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::Capability;

use crate::spirv::check::{Blame, Check, Site, ensure, rules};
use crate::spirv::facts::{Facts, Role};

/// `roles` are those of `id` that the opcode does not take as a matter of course.
pub fn restricted(facts: &Facts, site: &Site, position: usize, id: Id, roles: Role) -> Check {
    check(facts, site, position, id, roles).see(facts.at(id), "defined here")
}

fn check(facts: &Facts, site: &Site, position: usize, id: Id, roles: Role) -> Check {
    let op = site.op;
    ensure!(facts, !roles.has(Role::FUNCTION), ID_RESTRICTED_USE, "{op} cannot use the function {id}", op, id)?;
    ensure!(facts, !roles.has(Role::GROUP), ID_RESTRICTED_USE, "{op} cannot use the decoration group {id}", op, id)?;
    if roles.has(Role::FUNCTION_TYPE) {
        let function_pointer = op == Op::TypePointer && facts.has(Capability::FunctionPointersINTEL);
        ensure!(facts, function_pointer, ID_RESTRICTED_USE, "{op} cannot use the function type {id}", op, id)?;
    }
    if roles.has(Role::SAMPLED_IMAGE) && facts.at(id) < site.at {
        let bindless = op == Op::Store && facts.has(Capability::BindlessTextureNV);
        ensure!(
            facts,
            op.is_sampled_image_user() || bindless,
            ID_RESTRICTED_USE,
            "{op} cannot use {id}, the result of OpSampledImage",
            op,
            id
        )?;
        ensure!(
            facts,
            facts.def(id).block == site.block,
            ID_RESTRICTED_USE,
            "{id}, the result of OpSampledImage, can be used only in its own block",
            id
        )?;
    }
    if roles.has(Role::ROUNDED) && facts.op(id) == Op::FConvert {
        let pointer = facts.type_of(site.fields());
        let (pointee, storage) = (facts.pointee(pointer), pointer.storage);
        let stored = op == Op::Store && position == 1 && pointee.is_floats() && pointee.width == 16;
        ensure!(
            facts,
            stored && (storage.is_laid_out() || storage.is_interface()),
            ID_RESTRICTED_USE,
            "{id} has a rounding mode, so a shader can only store it as 16-bit floats in a buffer, push constant, input or output",
            id
        )?;
    }
    ensure!(
        facts,
        !roles.has(Role::SMALL),
        ID_RESTRICTED_USE,
        "{op} cannot use {id} of type {ty}: without Int8, Int16 or Float16 it can only be copied, stored or converted",
        op,
        id,
        ty = facts.type_of(id)
    )
}
