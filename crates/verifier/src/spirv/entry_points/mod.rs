//! The entry points pass: their functions, their modes, and what the functions that they reach may do.

mod calls;
mod modes;
mod workgroups;

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Decoration, ExecutionModel};

pub(super) use self::workgroups::check_constant_size;
use super::analysis::{EntryPoint, Facts, Usage};
use super::fault::Check;
use super::instructions::repeats;
use super::reporter::Reporter;

pub(super) fn check(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let entries = &facts.preamble.entry_points;
    if entries.is_empty() && !facts.has(Capability::Linkage) && !facts.has(Capability::GraphARM) {
        reporter.report(fault!(
            ENTRY_POINT_MISSING,
            "the module has no OpEntryPoint, and is not a library with the capability Linkage"
        ));
    }
    let plain = entries.iter().filter(|entry| !entry.conditional);
    for (at, first) in repeats(plain.clone().map(|entry| ((entry.model, entry.name.bytes()), entry.at))) {
        reporter.report(
            fault!(ENTRY_POINT_FUNCTION, "two entry points have the same name and execution model")
                .at(at)
                .see(first, "the other"),
        );
    }
    let of = |models: [ExecutionModel; 2]| entries.iter().find(|entry| models.contains(&entry.model));
    if let Some((old, new)) =
        of([ExecutionModel::TaskNV, ExecutionModel::MeshNV]).zip(of([ExecutionModel::TaskEXT, ExecutionModel::MeshEXT]))
    {
        let fault = fault!(
            ENTRY_POINT_FUNCTION[7102],
            "one module cannot have both {} and {} entry points",
            old.model,
            new.model
        );
        reporter.report(fault.at(new.at).see(old.at, "the other"));
    }

    let constant_size = workgroups::has_constant_size(facts);
    for entry in plain {
        if reporter.check(entry.at, check_function(facts, entry)) {
            reporter.check(entry.at, modes::check_choices(facts, entry));
            reporter.check(entry.at, workgroups::check(facts, entry, constant_size));
        }
    }
    modes::check_all(facts, reporter);
    calls::check(facts, usage, reporter);
}

fn check_function(facts: &Facts, entry: &EntryPoint) -> Check {
    let (id, returns) = (entry.function, facts.type_of(entry.function));
    ensure!(
        facts.op(id) == Op::Function,
        ENTRY_POINT_FUNCTION,
        "an entry point is a function, but {id} comes from {}",
        facts.op(id)
    );
    let parameters = facts.ty(facts.fields::<(u32, Id)>(id).1).members().len() > 1;
    let fault = if parameters && entry.model != ExecutionModel::Kernel {
        fault!(
            ENTRY_POINT_FUNCTION[4633],
            "only a kernel has parameters, but the {} entry point {id} has some",
            entry.model
        )
    } else if !matches!(returns.op, Op::TypeVoid | Op::Nop) {
        fault!(ENTRY_POINT_FUNCTION[4633], "an entry point returns nothing, but {id} returns {returns}")
    } else if facts.decorations.has(id, Decoration::LinkageAttributes) {
        fault!(DECORATION_LINKAGE, "the entry point {id} cannot have LinkageAttributes")
    } else {
        return Ok(());
    };
    Err(fault.see(facts.at(id), "the function"))
}
