//! The call graph: what each function does must suit every entry point that reaches it.

use foldhash::HashMap;
use irkit_model::spirv::{Id, InstructionId};
use irkit_spec::spirv::stages::{Limit, Models};
use irkit_spec::spirv::{Decoration, ExecutionMode, FPFastMathMode};

use crate::spirv::check::{Blame, Check, Reporter, alternatives, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts, Role, Usage};

pub(super) fn check(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let functions = &facts.outline.functions;
    let id_of = |index: usize| facts.function_id(&functions[index]);
    for (index, summary) in usage.summaries.iter().enumerate() {
        let (start, entries) = (functions[index].start, usage.entry_points(facts, index));
        let mut for_each_entry = |at: InstructionId, check: &dyn Fn(&EntryPoint) -> Check| {
            let checked = entries.clone().try_for_each(|entry| {
                check(entry).see(start, "in this function").see(entry.at, "reached from this entry point")
            });
            reporter.report(at, checked);
        };
        for &(limit, at) in summary.limits.iter().filter(|(limit, _)| facts.vulkan || !limit.vulkan_only) {
            for_each_entry(at, &|entry| check_limit(facts, limit, entry));
        }
        for &at in summary
            .mesh_outputs
            .iter()
            .take_while(|&&at| facts.work.allows(entries.len(), "mesh outputs that entry points share", at))
        {
            for_each_entry(at, &|entry| check_mesh_outputs(facts, facts.instruction(at).fields(), entry));
        }
        for callee in summary
            .callees
            .iter()
            .map(|&callee| id_of(callee as usize))
            .filter(|&callee| facts.preamble.models(callee) != Models::default())
        {
            reporter.report(
                facts.at(callee),
                fail!(facts, ENTRY_POINT_FUNCTION, "{callee} is an entry point, so it cannot be called", callee)
                    .see(start, "this function calls it"),
            );
        }
    }
    if (facts.vulkan || facts.opencl)
        && let Some((function, entry)) = find_recursion(facts, usage)
    {
        let (name, id) = (entry.name, id_of(function));
        let fault = if facts.vulkan {
            fail!(
                facts,
                ENTRY_POINT_RECURSION[4634],
                "the entry point `{name}` reaches a cycle of calls, which leads to {function}",
                name,
                function = id
            )
        } else {
            fail!(
                facts,
                ENTRY_POINT_KERNEL_RECURSION,
                "the kernel `{name}` reaches a cycle of calls, which leads to {function}",
                name,
                function = id
            )
        };
        reporter.report(facts.at(entry.function), fault.see(functions[function].start, "the function"));
    }
    if facts.preamble.uses_mode(ExecutionMode::FPFastMathDefault) {
        check_fast_math(facts, usage, reporter);
    }
}

fn check_limit(facts: &Facts, limit: &Limit, &EntryPoint { model, function, name, .. }: &EntryPoint) -> Check {
    let (what, vuid) = (limit.what, limit.vuid.0);
    ensure!(
        facts,
        limit.allowed.contains(model),
        ENTRY_POINT_STAGE[vuid],
        "{what} is not for {model} entry points such as `{name}`, only for {allowed}",
        what,
        model,
        name,
        allowed = alternatives(limit.allowed.iter())
    )?;
    let maximal = ExecutionMode::MaximallyReconvergesKHR;
    ensure!(
        facts,
        !limit.repacks || !facts.preamble.has_mode(function, maximal),
        ENTRY_POINT_STAGE[9565],
        "{what} may regroup invocations, so `{name}` cannot have the mode {maximal}",
        what,
        name,
        maximal
    )?;
    let enabled =
        !limit.when.contains(model) || limit.modes.iter().any(|&mode| facts.preamble.has_mode(function, mode));
    ensure!(
        facts,
        enabled,
        ENTRY_POINT_STAGE[vuid],
        "for {what}, the {model} entry point `{name}` needs the mode {allowed}",
        what,
        model,
        name,
        allowed = alternatives(limit.modes)
    )
}

fn check_mesh_outputs(facts: &Facts, counts: [Id; 2], entry: &EntryPoint) -> Check {
    for (count, mode) in counts.into_iter().zip([ExecutionMode::OutputVertices, ExecutionMode::OutputPrimitivesEXT]) {
        let (count, most) = (facts.unsigned(count).unwrap_or(0), facts.preamble.mode_value(entry.function, mode));
        ensure!(
            facts,
            count <= most.into(),
            ENTRY_POINT_STAGE,
            "a count of {count} is set, but {mode} of `{name}` is {most}",
            count,
            mode,
            name = entry.name,
            most
        )?;
    }
    Ok(())
}

/// A function that a cycle leads to, and an entry point that reaches the cycle.
fn find_recursion<'a>(facts: &'a Facts, usage: &Usage) -> Option<(usize, &'a EntryPoint<'a>)> {
    if usage.summaries.iter().all(|summary| summary.callees.is_empty()) {
        return None;
    }
    // Taking away the functions that nothing calls, again and again, leaves the cycles and what they call.
    let reached = |function: usize| usage.entry_points(facts, function).next().is_some();
    let live = || (0..usage.summaries.len()).filter(|&function| reached(function));
    let mut callers = vec![0u32; usage.summaries.len()];
    live().flat_map(|function| &usage.summaries[function].callees).for_each(|&callee| callers[callee as usize] += 1);
    let mut uncalled: Vec<_> = live().filter(|&function| callers[function] == 0).collect();
    while let Some(function) = uncalled.pop() {
        for &callee in &usage.summaries[function].callees {
            callers[callee as usize] -= 1;
            uncalled.extend((callers[callee as usize] == 0).then_some(callee as usize));
        }
    }
    let calls_on =
        |function: &usize| usage.summaries[*function].callees.iter().any(|&callee| callers[callee as usize] != 0);
    let function = live().filter(|&function| callers[function] != 0).find(calls_on)?;
    Some((function, usage.entry_points(facts, function).next()?))
}

/// `FPFastMathDefault` replaces the older ways to control float optimizations.
fn check_fast_math(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let defaults = |entry: &&EntryPoint| facts.preamble.has_mode(entry.function, ExecutionMode::FPFastMathDefault);
    let functions = &facts.outline.functions;
    let entries: Vec<_> =
        (0..functions.len()).map(|function| usage.entry_points(facts, function).find(defaults)).collect();
    let mut users = HashMap::default();
    for (summary, entry) in usage.summaries.iter().zip(&entries) {
        users.extend(summary.globals.iter().filter_map(|&(id, _)| Some((id, (*entry)?))));
    }
    for applied in &facts.decorations.all {
        let (def, decoration) = (facts.def(applied.target), applied.decoration);
        let fast =
            decoration == Decoration::FPFastMathMode && FPFastMathMode(applied.value()).has(FPFastMathMode::Fast);
        if !fast && decoration != Decoration::NoContraction {
            continue;
        }
        let entry = if def.role.has(Role::LOCAL) {
            entries[facts.outline.function_at(def.at)]
        } else {
            users.get(&applied.target).copied()
        };
        if let Some(entry) = entry {
            let what = if fast { "FPFastMathMode Fast" } else { "NoContraction" };
            let fault = fail!(
                facts,
                ENTRY_POINT_STAGE,
                "{target} is decorated {what}, but `{name}` has the mode FPFastMathDefault",
                target = applied.target,
                what,
                name = entry.name
            );
            reporter.report(def.at, fault.see(applied.at, "decorated here"));
        }
    }
}
