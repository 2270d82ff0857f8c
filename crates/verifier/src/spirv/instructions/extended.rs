//! Calls into extended instruction sets.

use irkit_model::spirv::{Id, LiteralString, Op};
use irkit_spec::spirv::constraints::limits;
use irkit_spec::spirv::stages::Models;
use irkit_spec::spirv::{ExecutionModel, ExtOp, ExtSet, StorageClass, clspv, glsl, graph_debug_info};

use super::{debug_info, graphs};
use crate::spirv::analysis::Facts;
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

pub(super) fn call(facts: &Facts, site: &Site) -> Check {
    let (import, op, operands): (Id, ExtOp, &[u32]) = site.fields();
    let Some(import) = facts.preamble.import(import) else { return Ok(()) };
    ensure!(
        !import.set.is_debug_info() || import.set == ExtSet::DebugInfo || site.ty.op == Op::TypeVoid,
        INSTRUCTIONS_DEBUG_INFO,
        "debug information has the type OpTypeVoid, not {}",
        site.ty
    );
    let site = &Site { operands, ..*site };
    match (import.set, op) {
        (ExtSet::Glsl, glsl::IMix) => Err(fault!(INSTRUCTIONS_GLSL, "IMix is reserved")),
        (ExtSet::Glsl, glsl::InterpolateAtCentroid | glsl::InterpolateAtSample | glsl::InterpolateAtOffset) => {
            interpolate(facts, site)
        }
        (ExtSet::ShaderDebugInfo | ExtSet::OpenClDebugInfo, _) => debug_info::check(facts, site, import, op),
        (ExtSet::ClspvReflection, clspv::Kernel) => reflected_kernel(facts, site),
        (ExtSet::GraphDebugInfo, graph_debug_info::DebugOperation) => graph_operation(facts, site),
        (ExtSet::GraphDebugInfo, graph_debug_info::DebugTensor) => graph_tensor(facts, site),
        _ => Ok(()),
    }
}

fn interpolate(facts: &Facts, site: &Site) -> Check {
    site.require(&limits::FRAGMENT);
    // Before legalization, HLSL front ends pass the loaded value.
    let given: Id = site.fields();
    let loaded = facts.options.before_hlsl_legalization && facts.op(given) == Op::Load;
    let pointer = facts.type_of(if loaded { facts.fields(given) } else { given });
    ensure!(
        pointer.storage == StorageClass::Input && pointer.element == site.ty.id,
        INSTRUCTIONS_GLSL,
        "the interpolant must point to an input of the type {}, but is {pointer}",
        site.ty
    );
    Ok(())
}

fn reflected_kernel(facts: &Facts, site: &Site) -> Check {
    let [function, name]: [Id; 2] = site.fields();
    let name: LiteralString = facts.fields(name);
    ensure!(
        facts.preamble.models(function) == Models::of(ExecutionModel::GLCompute),
        INSTRUCTIONS_REFLECTION,
        "the kernel {function} must be a GLCompute entry point and no other"
    );
    let named = facts.preamble.is_named(function, name);
    ensure!(named, INSTRUCTIONS_REFLECTION, "the kernel {function} is not an entry point named `{name}`");
    Ok(())
}

fn graph_operation(facts: &Facts, site: &Site) -> Check {
    let ([described, _], members): ([Id; 2], &[u32]) = site.fields();
    let graph = facts.fields::<[Id; 3]>(described)[2];
    let extent = graphs::extent(facts, facts.at(graph));
    let inside = !members.is_empty() && members.iter().all(|&id| extent.contains(&facts.at(Id(id))));
    ensure!(
        inside,
        INSTRUCTIONS_DEBUG_INFO,
        "DebugOperation must list one or more instructions, all of the graph {graph}"
    );
    Ok(())
}

fn graph_tensor(facts: &Facts, site: &Site) -> Check {
    let ([tensor, _], index): ([Id; 2], Option<Id>) = site.fields();
    let (ty, is_tensor) = (facts.type_of(tensor), |id| facts.op(id) == Op::TypeTensorARM);
    let several = ty.is_array() && is_tensor(ty.element)
        || ty.op == Op::TypeStruct
            && facts.work.allows(ty.operands.len(), "a struct of tensors", site.at)
            && ty.operands.iter().all(|&member| is_tensor(Id(member)));
    ensure!(
        if index.is_some() { several } else { is_tensor(ty.id) },
        INSTRUCTIONS_DEBUG_INFO,
        "DebugTensor describes a tensor, or with an index one of several, but {tensor} has the type {ty}"
    );
    Ok(())
}
