//! Calls into extended instruction sets.

use irkit_model::spirv::{Id, LiteralString, Op};
use irkit_spec::spirv::stages::Models;
use irkit_spec::spirv::{ExecutionModel, ExtOp, ExtSet, StorageClass};

use super::rows;
use crate::spirv::check::{About, Call, Check, Site, ensure, fail, rules};
use crate::spirv::facts::Facts;

pub(super) fn call(facts: &Facts, site: &Site) -> Check {
    let (import, op, operands): (Id, ExtOp, &[u32]) = site.fields();
    let Some(import) = facts.preamble.import(import) else { return Ok(()) };
    let rows = match import.set {
        ExtSet::Glsl => rows::glsl(op.0),
        ExtSet::OpenCl => rows::open_cl(op.0),
        ExtSet::OpenClDebugInfo => rows::open_cl_debug_info(op.0),
        ExtSet::ShaderDebugInfo => rows::shader_debug_info(op.0),
        ExtSet::GraphDebugInfo => rows::graph_debug_info(op.0),
        ExtSet::ClspvReflection => rows::clspv_reflection(op.0),
        ExtSet::DebugPrintf => rows::debug_printf(op.0),
        _ => return Ok(()),
    };
    let result = site.ty;
    // An instruction of a later revision has no rows.
    if import.set.is_debug_info() && result.op != Op::TypeVoid {
        fail!(facts, INSTRUCTIONS_DEBUG_INFO, "debug information has the type OpTypeVoid, not {result}", result)?;
    }
    rows(facts, &Site { operands, about: About::Call(&Call { import, op }), ..*site })
}

pub(super) fn interpolate(facts: &Facts, site: &Site) -> Check {
    // Before legalization, HLSL front ends pass the loaded value.
    let given: Id = site.fields();
    let loaded = facts.options.before_hlsl_legalization && facts.op(given) == Op::Load;
    let pointer = facts.type_of(if loaded { facts.fields(given) } else { given });
    ensure!(
        facts,
        pointer.storage == StorageClass::Input && pointer.element == site.ty.id,
        INSTRUCTIONS_GLSL,
        "the interpolant must point to an input of the type {result}, but is {pointer}",
        result = site.ty,
        pointer
    )
}

pub(super) fn reflected_kernel(facts: &Facts, site: &Site) -> Check {
    let [function, name]: [Id; 2] = site.fields();
    let name: LiteralString = facts.fields(name);
    ensure!(
        facts,
        facts.preamble.models(function) == Models::of(ExecutionModel::GLCompute),
        INSTRUCTIONS_REFLECTION,
        "the kernel {function} must be a GLCompute entry point and no other",
        function
    )?;
    let named = facts.preamble.is_named(function, name);
    ensure!(
        facts,
        named,
        INSTRUCTIONS_REFLECTION,
        "the kernel {function} is not an entry point named `{name}`",
        function,
        name
    )
}

pub(super) fn graph_operation(facts: &Facts, site: &Site) -> Check {
    let ([described, _], members): ([Id; 2], &[u32]) = site.fields();
    let graph = facts.fields::<[Id; 3]>(described)[2];
    let extent = facts.outline.graph(facts.at(graph));
    let inside = !members.is_empty() && members.iter().all(|&id| extent.contains(&facts.at(Id(id))));
    ensure!(
        facts,
        inside,
        INSTRUCTIONS_DEBUG_INFO,
        "DebugOperation must list one or more instructions, all of the graph {graph}",
        graph
    )
}

pub(super) fn graph_tensor(facts: &Facts, site: &Site) -> Check {
    let ([tensor, _], index): ([Id; 2], Option<Id>) = site.fields();
    let (ty, is_tensor) = (facts.type_of(tensor), |id| facts.op(id) == Op::TypeTensorARM);
    let several = ty.is_array() && is_tensor(ty.element)
        || ty.op == Op::TypeStruct
            && facts.work.allows(ty.operands.len(), "a struct of tensors", site.at)
            && ty.operands.iter().all(|&member| is_tensor(Id(member)));
    ensure!(
        facts,
        if index.is_some() { several } else { is_tensor(ty.id) },
        INSTRUCTIONS_DEBUG_INFO,
        "DebugTensor describes a tensor, or with an index one of several, but {tensor} has the type {ty}",
        tensor,
        ty
    )
}
