//! The types and decorations of inputs and outputs.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, ExecutionModel, StorageClass};

use crate::spirv::check::{Blame, Check, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts};

pub(super) fn check_declaration(facts: &Facts, variable: Id) -> Check {
    let address =
        facts.type_of(variable).storage.is_interface() && facts.variable_type(variable).holds(Content::BUFFER_ADDRESS);
    ensure!(facts, !address, INTERFACE_VARIABLE[9557], "an input or output cannot hold a PhysicalStorageBuffer pointer")
}

pub(super) fn check_for_stage(facts: &Facts, entry: &EntryPoint, variable: Id) -> Check {
    let (storage, ty, model) = (facts.type_of(variable).storage, facts.variable_type(variable), entry.model);
    let (input, output) = (storage == StorageClass::Input, storage == StorageClass::Output);
    let has = |decoration| facts.decorations.has(variable, decoration);
    if matches!(model, ExecutionModel::MeshEXT | ExecutionModel::Fragment) && facts.has(Capability::MeshShadingEXT) {
        let mesh = model == ExecutionModel::MeshEXT;
        let passed = if mesh { output } else { input };
        ensure!(
            facts,
            passed || !has(Decoration::PerPrimitiveEXT),
            INTERFACE_VARIABLE[if mesh { 4336 } else { 0 }],
            "a {model} entry point cannot have PerPrimitiveEXT on {storage} storage",
            model,
            storage
        )?;
        ensure!(
            facts,
            !mesh || !output || ty.op == Op::TypeArray || has(Decoration::BuiltIn),
            INTERFACE_VARIABLE,
            "the output of a mesh shader is an array, not {ty}",
            ty
        )?;
    }
    // Task payloads of the NV mesh stages are laid out explicitly.
    let payload = facts.has(Capability::MeshShadingNV);
    if storage.is_interface() && facts.shader && !payload && facts.decorations.has(ty.id, Decoration::Offset) {
        let captured = output && facts.has(Capability::TransformFeedback);
        ensure!(
            facts,
            captured,
            INTERFACE_VARIABLE[if input { 12509 } else { 4716 }],
            "the members of {variable} can have an Offset only as outputs for transform feedback",
            variable
        )?;
    }
    if !facts.vulkan || !storage.is_interface() {
        return Ok(());
    }
    if let Some(applied) = facts.decorations.of(variable).iter().find(|applied| applied.decoration.is_interpolation()) {
        let shared = facts.preamble.models(entry.function).iter().count() > 1;
        let end = if input { ExecutionModel::Vertex } else { ExecutionModel::Fragment };
        ensure!(
            facts,
            model != end && !shared,
            INTERFACE_VARIABLE[if input { 6202 } else { 6201 }],
            "{storage} variables of a {end} entry point are not interpolated, so {variable} cannot be {decoration}",
            storage,
            end,
            variable,
            decoration = applied.decoration
        )?;
    }
    let flat_only = model == ExecutionModel::Fragment && input && (ty.is_ints() || ty.is_float(64));
    ensure!(
        facts,
        !flat_only || has(Decoration::Flat),
        INTERFACE_VARIABLE[4744],
        "{ty} cannot be interpolated, so the fragment input {variable} must be Flat",
        ty,
        variable
    )?;
    ensure!(facts, !ty.holds(Content::BFLOAT), INTERFACE_VARIABLE[10370], "an input or output cannot hold a bfloat")?;
    ensure!(
        facts,
        !ty.holds(Content::FLOAT8.or(Content::MICROSCALING)),
        INTERFACE_VARIABLE[10823],
        "an input or output cannot hold a float of 8 bits or fewer"
    )
}

pub(super) fn check_built_ins(facts: &Facts, listed: &[Id]) -> Check {
    let (mut seen, mut blocks) = (Vec::new(), [0; 2]);
    for &variable in listed {
        let (storage, ty, at) = (facts.type_of(variable).storage, facts.variable_type(variable), facts.at(variable));
        let block = ty.op == Op::TypeStruct;
        let built_ins = facts.decorations.find(if block { ty.id } else { variable }, Decoration::BuiltIn);
        if built_ins.is_empty() || !facts.work.allows(built_ins.len(), "blocks of built-ins", at) {
            continue;
        }
        let mut names = built_ins
            .iter()
            .map(|applied| BuiltIn(applied.value()))
            .filter(|it| facts.vulkan && storage.is_interface() && it.entry().is_some());
        if let Some(repeated) = names.find(|&built_in| !insert(&mut seen, (storage, built_in))) {
            let vuid = if storage == StorageClass::Input { 9658 } else { 9659 };
            fail!(
                facts,
                INTERFACE_VARIABLE[vuid],
                "the entry point has the built-in {repeated} twice in {storage} storage",
                repeated,
                storage
            )
            .at(at)?;
        }
        let has = |decoration| facts.decorations.has(variable, decoration);
        if facts.vulkan && (has(Decoration::Location) || has(Decoration::Component)) {
            fail!(
                facts,
                INTERFACE_VARIABLE[4915],
                "the built-in {variable} cannot have a Location or a Component",
                variable
            )
            .at(at)?;
        }
        if block && !facts.decorations.has(ty.id, Decoration::Block) {
            fail!(facts, INTERFACE_VARIABLE[4919], "{ty} has built-in members, so it must be decorated Block", ty)
                .at(facts.at(ty.id))?;
        }
        if block && storage.is_interface() {
            let count = &mut blocks[usize::from(storage == StorageClass::Output)];
            *count += 1;
            ensure!(
                facts,
                *count == 1,
                INTERFACE_VARIABLE,
                "an entry point has at most one block of built-ins in {storage} storage",
                storage
            )?;
        }
    }
    Ok(())
}

/// Tells whether `item` is new. There are too few built-ins for a hash table to pay.
fn insert<T: PartialEq>(seen: &mut Vec<T>, item: T) -> bool {
    let is_new = !seen.contains(&item);
    seen.extend(is_new.then_some(item));
    is_new
}
