//! The types and decorations of inputs and outputs.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::terms::Content;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, ExecutionModel, StorageClass};

use crate::spirv::analysis::{EntryPoint, Facts};
use crate::spirv::fault::Check;

pub(super) fn check_declaration(facts: &Facts, variable: Id) -> Check {
    let address =
        facts.type_of(variable).storage.is_interface() && facts.variable_type(variable).holds(Content::BUFFER_ADDRESS);
    ensure!(!address, INTERFACE_VARIABLE[9557], "an input or output cannot hold a PhysicalStorageBuffer pointer");
    Ok(())
}

pub(super) fn check_for_stage(facts: &Facts, entry: &EntryPoint, variable: Id) -> Check {
    let (storage, ty, model) = (facts.type_of(variable).storage, facts.variable_type(variable), entry.model);
    let (input, output) = (storage == StorageClass::Input, storage == StorageClass::Output);
    let has = |decoration| facts.decorations.has(variable, decoration);
    if matches!(model, ExecutionModel::MeshEXT | ExecutionModel::Fragment) && facts.has(Capability::MeshShadingEXT) {
        let mesh = model == ExecutionModel::MeshEXT;
        let passed = if mesh { output } else { input };
        ensure!(
            passed || !has(Decoration::PerPrimitiveEXT),
            INTERFACE_VARIABLE[if mesh { 4336 } else { 0 }],
            "a {model} entry point cannot have PerPrimitiveEXT on {storage} storage"
        );
        ensure!(
            !mesh || !output || ty.op == Op::TypeArray || has(Decoration::BuiltIn),
            INTERFACE_VARIABLE,
            "the output of a mesh shader is an array, not {ty}"
        );
    }
    // Task payloads of the NV mesh stages are laid out explicitly.
    let payload = facts.has(Capability::MeshShadingNV);
    if storage.is_interface() && facts.shader && !payload && facts.decorations.has(ty.id, Decoration::Offset) {
        let captured = output && facts.has(Capability::TransformFeedback);
        ensure!(
            captured,
            INTERFACE_VARIABLE[if input { 12509 } else { 4716 }],
            "the members of {variable} can have an Offset only as outputs for transform feedback"
        );
    }
    if !facts.vulkan || !storage.is_interface() {
        return Ok(());
    }
    if let Some(applied) = facts.decorations.of(variable).iter().find(|applied| applied.decoration.is_interpolation()) {
        let shared = facts.preamble.models(entry.function).iter().count() > 1;
        let end = if input { ExecutionModel::Vertex } else { ExecutionModel::Fragment };
        ensure!(
            model != end && !shared,
            INTERFACE_VARIABLE[if input { 6202 } else { 6201 }],
            "{storage} variables of a {end} entry point are not interpolated, so {variable} cannot be {}",
            applied.decoration
        );
    }
    let flat_only = model == ExecutionModel::Fragment && input && (ty.is_ints() || ty.is_float(64));
    ensure!(
        !flat_only || has(Decoration::Flat),
        INTERFACE_VARIABLE[4744],
        "{ty} cannot be interpolated, so the fragment input {variable} must be Flat"
    );
    ensure!(!ty.holds(Content::BFLOAT), INTERFACE_VARIABLE[10370], "an input or output cannot hold a bfloat");
    ensure!(
        !ty.holds(Content::FLOAT8.or(Content::MICROSCALING)),
        INTERFACE_VARIABLE[10823],
        "an input or output cannot hold a float of 8 bits or fewer"
    );
    Ok(())
}

pub(super) fn check_built_ins(facts: &Facts, listed: &[Id]) -> Check {
    let (mut seen, mut blocks) = (HashSet::default(), [0; 2]);
    for &variable in listed {
        let (storage, ty, at) = (facts.type_of(variable).storage, facts.variable_type(variable), facts.at(variable));
        let block = ty.op == Op::TypeStruct;
        let built_ins = facts.decorations.find(if block { ty.id } else { variable }, Decoration::BuiltIn);
        if built_ins.is_empty() || !facts.work.allows(built_ins.len(), "blocks of built-ins", at) {
            continue;
        }
        let mut names =
            built_ins.iter().map(|applied| BuiltIn(applied.value())).filter(|_| facts.vulkan && storage.is_interface());
        if let Some(repeated) = names.find(|&built_in| !seen.insert((storage, built_in))) {
            let vuid = if storage == StorageClass::Input { 9658 } else { 9659 };
            return Err(fault!(
                INTERFACE_VARIABLE[vuid],
                "the entry point has the built-in {repeated} twice in {storage} storage"
            )
            .at(at));
        } else if facts.vulkan
            && [Decoration::Location, Decoration::Component]
                .iter()
                .any(|&decoration| facts.decorations.has(variable, decoration))
        {
            return Err(fault!(
                INTERFACE_VARIABLE[4915],
                "the built-in {variable} cannot have a Location or a Component"
            )
            .at(at));
        } else if block && !facts.decorations.has(ty.id, Decoration::Block) {
            return Err(fault!(
                INTERFACE_VARIABLE[4919],
                "{} has built-in members, so it must be decorated Block",
                ty.id
            )
            .at(facts.at(ty.id)));
        }
        if block && storage.is_interface() {
            let count = &mut blocks[usize::from(storage == StorageClass::Output)];
            *count += 1;
            ensure!(
                *count == 1,
                INTERFACE_VARIABLE,
                "an entry point has at most one block of built-ins in {storage} storage"
            );
        }
    }
    Ok(())
}
