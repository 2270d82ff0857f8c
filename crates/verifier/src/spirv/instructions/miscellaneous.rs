//! Single instructions with one irregular rule each.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::constraints::limits;
use irkit_spec::spirv::{Capability, Extension, LoopControl, Quantifier, RayFlags};

use super::constants;
use crate::spirv::analysis::Facts;
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

pub(super) fn member_name(facts: &Facts, site: &Site) -> Check {
    let (structure, member): (Id, u32) = site.fields();
    let count = facts.ty(structure).members().len();
    ensure!(
        (member as usize) < count,
        INSTRUCTIONS_DEBUG,
        "member {member} is named, but {structure} has only {count}"
    );
    Ok(())
}

pub(super) fn conditional_branch(facts: &Facts, site: &Site) -> Check {
    let ([_, taken, not_taken], weights): ([Id; 3], &[u32]) = site.fields();
    ensure!(
        matches!(weights.len(), 0 | 2),
        INSTRUCTIONS_CONTROL_FLOW,
        "a branch has no weights or two, not {}",
        weights.len()
    );
    ensure!(
        taken != not_taken || !facts.since(6),
        INSTRUCTIONS_CONTROL_FLOW,
        "from SPIR-V 1.6 on, the two targets of a branch must differ"
    );
    Ok(())
}

pub(super) fn switch(facts: &Facts, site: &Site) -> Check {
    let ([selector, _], cases): ([Id; 2], &[u32]) = site.fields();
    let (ty, limit) = (facts.type_of(selector), facts.options.limits.switch_branches);
    let mut cases = cases.chunks_exact(ty.width.div_ceil(32).max(1) as usize + 1);
    ensure!(
        cases.len() <= limit as usize,
        LIMIT_UNIVERSAL,
        "a switch has {} cases, but at most {limit} are allowed",
        cases.len()
    );
    cases.try_for_each(|case| constants::literal(ty, &case[..case.len() - 1]))
}

pub(super) fn loop_control(_: &Facts, site: &Site) -> Check {
    let (_, control, parameters): ([Id; 2], LoopControl, &[u32]) = site.fields();
    let unrolls = LoopControl(control.0 & (LoopControl::Unroll | LoopControl::PeelCount | LoopControl::PartialCount).0);
    ensure!(
        unrolls.0 == 0 || !control.has(LoopControl::DontUnroll),
        INSTRUCTIONS_CONTROL_FLOW,
        "a loop cannot have both DontUnroll and {unrolls}"
    );
    let earlier =
        control.0 & (LoopControl::DependencyLength | LoopControl::MinIterations | LoopControl::MaxIterations).0;
    let zero = control.has(LoopControl::IterationMultiple) && parameters.get(earlier.count_ones() as usize) == Some(&0);
    ensure!(!zero, INSTRUCTIONS_CONTROL_FLOW, "the IterationMultiple of a loop must be at least 1");
    Ok(())
}

pub(super) fn bitcast_extract(facts: &Facts, site: &Site) -> Check {
    let base = facts.type_of(site.fields());
    ensure!(
        base.width > site.ty.width,
        INSTRUCTIONS_CONVERSION,
        "the base {base} must be wider than the result {}",
        site.ty
    );
    Ok(())
}

pub(super) fn integer_dot(facts: &Facts, site: &Site) -> Check {
    let [left, right] = site.fields::<[Id; 2]>().map(|id| facts.type_of(id));
    let packed = left.op == Op::TypeInt;
    let alike = packed == (right.op == Op::TypeInt) && (left.dim == right.dim || left.dim == 0 || right.dim == 0);
    ensure!(alike, INSTRUCTIONS_DOT_PRODUCT, "the two vectors must have the same length, but are {left} and {right}");
    let width = if packed { 8 } else { left.width };
    ensure!(
        site.ty.width >= width,
        INSTRUCTIONS_DOT_PRODUCT,
        "the result {} is narrower than the {width}-bit components",
        site.ty
    );
    let has_format = site.operands.len() > site.op.shape().leading_ids.into();
    ensure!(!packed || has_format, INSTRUCTIONS_DOT_PRODUCT, "vectors packed into scalars need a packed vector format");
    let needed = match (packed, left.dim, width) {
        (true, ..) => Capability::DotProductInput4x8BitPacked,
        (false, 4, 8) if !facts.has(Capability::DotProductInputAll) => Capability::DotProductInput4x8Bit,
        _ => Capability::DotProductInputAll,
    };
    ensure!(facts.has(needed), CAPABILITY_MISSING, "a dot product of {left} needs the capability {needed}");
    Ok(())
}

pub(super) fn ray_flags(facts: &Facts, site: &Site) -> Check {
    let flags = Id(site.operands[if site.op == Op::TraceRayKHR { 1 } else { 2 }]);
    let (flag, needed) = (RayFlags::ForceOpacityMicromap2StateKHR, Capability::RayTracingOpacityMicromapKHR);
    ensure!(
        !RayFlags(facts.int32(flags).unwrap_or(0)).has(flag) || facts.has(needed),
        CAPABILITY_MISSING,
        "the ray flag {flag} needs the capability {needed}"
    );
    Ok(())
}

pub(super) fn reorder_hint(_: &Facts, site: &Site) -> Check {
    let required = site
        .op
        .entry()
        .map_or(0, |entry| entry.operands().iter().filter(|operand| operand.quantifier == Quantifier::One).count());
    ensure!(site.operands.len() != required + 1, INSTRUCTIONS_HIT_OBJECT, "a hint needs its number of bits");
    Ok(())
}

pub(super) fn derivative(facts: &Facts, site: &Site) -> Check {
    if facts.has_extension(Extension::SPV_KHR_compute_shader_derivatives) {
        site.require(&limits::DERIVATIVE_GROUP);
    }
    Ok(())
}
