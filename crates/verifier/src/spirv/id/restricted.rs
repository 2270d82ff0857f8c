//! Results that only some instructions may use.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::Capability;

use crate::spirv::analysis::{Facts, Role};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

/// `roles` are those of `id` that the opcode does not take as a matter of course.
pub(super) fn check(facts: &Facts, site: &Site, position: usize, id: Id, roles: Role) -> Check {
    let op = site.op;
    ensure!(!roles.has(Role::FUNCTION), ID_RESTRICTED_USE, "{op} cannot use the function {id}");
    ensure!(!roles.has(Role::GROUP), ID_RESTRICTED_USE, "{op} cannot use the decoration group {id}");
    if roles.has(Role::FUNCTION_TYPE) {
        let function_pointer = op == Op::TypePointer && facts.has(Capability::FunctionPointersINTEL);
        ensure!(function_pointer, ID_RESTRICTED_USE, "{op} cannot use the function type {id}");
    }
    if roles.has(Role::SAMPLED_IMAGE) && facts.at(id) < site.at {
        site.look_beyond_signature();
        let bindless = op == Op::Store && facts.has(Capability::BindlessTextureNV);
        ensure!(
            op.is_sampled_image_user() || bindless,
            ID_RESTRICTED_USE,
            "{op} cannot use {id}, the result of OpSampledImage"
        );
        ensure!(
            facts.def(id).block == site.block,
            ID_RESTRICTED_USE,
            "{id}, the result of OpSampledImage, can be used only in its own block"
        );
    }
    if roles.has(Role::ROUNDED) && facts.op(id) == Op::FConvert {
        let pointer = facts.type_of(site.fields());
        let (pointee, storage) = (facts.pointee(pointer), pointer.storage);
        let stored = op == Op::Store && position == 1 && pointee.is_floats() && pointee.width == 16;
        ensure!(
            stored && (storage.is_laid_out() || storage.is_interface()),
            ID_RESTRICTED_USE,
            "{id} has a rounding mode, so a shader can only store it as 16-bit floats in a buffer, push constant, input or output"
        );
    }
    ensure!(
        !roles.has(Role::SMALL),
        ID_RESTRICTED_USE,
        "{op} cannot use {id} of type {}: without Int8, Int16 or Float16 it can only be copied, stored or converted",
        facts.type_of(id)
    );
    if roles.has(Role::POINTER) {
        let storage = facts.type_of(id).storage;
        ensure!(
            op.is_variable_pointer_user(),
            INSTRUCTIONS_LOGICAL_POINTER,
            "{op} cannot use the logical pointer {id}"
        );
        ensure!(
            facts.has_variable_pointers(storage),
            INSTRUCTIONS_LOGICAL_POINTER,
            "{op} can use the logical pointer {id} only if variable pointers are enabled for {storage} storage"
        );
    }
    Ok(())
}
