//! Single instructions with one irregular rule each.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::LoopControl;

use super::constants;
use crate::spirv::check::{Check, Site, ensure, rules};
use crate::spirv::facts::Facts;

pub(super) fn conditional_branch(facts: &Facts, site: &Site) -> Check {
    let ([_, taken, not_taken], weights): ([Id; 3], &[u32]) = site.fields();
    ensure!(
        facts,
        matches!(weights.len(), 0 | 2),
        INSTRUCTIONS_CONTROL_FLOW,
        "a branch has no weights or two, not {count}",
        count = weights.len()
    )?;
    ensure!(
        facts,
        taken != not_taken || !facts.since(6),
        INSTRUCTIONS_CONTROL_FLOW,
        "from SPIR-V 1.6 on, the two targets of a branch must differ"
    )
}

pub(super) fn switch(facts: &Facts, site: &Site) -> Check {
    let ([selector, _], cases): ([Id; 2], &[u32]) = site.fields();
    let ty = facts.type_of(selector);
    let mut cases = cases.chunks_exact(ty.width.div_ceil(32).max(1) as usize + 1);
    cases.try_for_each(|case| constants::literal(facts, ty, &case[..case.len() - 1]))
}

pub(super) fn loop_control(facts: &Facts, site: &Site) -> Check {
    let (_, control, parameters): ([Id; 2], LoopControl, &[u32]) = site.fields();
    let unrolls = LoopControl(control.0 & (LoopControl::Unroll | LoopControl::PeelCount | LoopControl::PartialCount).0);
    ensure!(
        facts,
        unrolls.0 == 0 || !control.has(LoopControl::DontUnroll),
        INSTRUCTIONS_CONTROL_FLOW,
        "a loop cannot have both DontUnroll and {unrolls}",
        unrolls
    )?;
    let earlier =
        control.0 & (LoopControl::DependencyLength | LoopControl::MinIterations | LoopControl::MaxIterations).0;
    let zero = control.has(LoopControl::IterationMultiple) && parameters.get(earlier.count_ones() as usize) == Some(&0);
    ensure!(facts, !zero, INSTRUCTIONS_CONTROL_FLOW, "the IterationMultiple of a loop must be at least 1")
}

pub(super) fn integer_dot(facts: &Facts, site: &Site) -> Check {
    let [left, right] = site.fields::<[Id; 2]>().map(|id| facts.type_of(id));
    let packed = left.op == Op::TypeInt;
    let alike = packed == (right.op == Op::TypeInt) && (left.dim == right.dim || left.dim == 0 || right.dim == 0);
    ensure!(
        facts,
        alike,
        INSTRUCTIONS_DOT_PRODUCT,
        "the two vectors must have the same length, but are {left} and {right}",
        left,
        right
    )?;
    let width = if packed { 8 } else { left.width };
    ensure!(
        facts,
        site.ty.width >= width,
        INSTRUCTIONS_DOT_PRODUCT,
        "the result {result} is narrower than the {width}-bit components",
        result = site.ty,
        width
    )?;
    let has_format = !site.optional().is_empty();
    ensure!(
        facts,
        !packed || has_format,
        INSTRUCTIONS_DOT_PRODUCT,
        "vectors packed into scalars need a packed vector format"
    )
}
