//! The entry points pass: their functions, their modes, and what the functions that they reach may do.

mod calls;
mod meshes;
mod modes;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod workgroups;

use irkit_model::spirv::Op;
use irkit_spec::spirv::{Capability, ExecutionModel};

use crate::spirv::check::{Blame, Reporter, fail, repeats, rules};
use crate::spirv::facts::{Facts, NOWHERE, Usage};

pub fn module(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let entries = &facts.preamble.entry_points;
    if entries.is_empty() && !facts.has(Capability::Linkage) && !facts.has(Capability::GraphARM) {
        reporter.report(
            NOWHERE,
            fail!(
                facts,
                ENTRY_POINT_MISSING,
                "the module has no OpEntryPoint, and is not a library with the capability Linkage"
            ),
        );
    }
    if facts.has(Capability::GraphARM) && facts.module.instructions().all(|it| it.op != Op::GraphEntryPointARM) {
        reporter.report(
            NOWHERE,
            fail!(facts, ENTRY_POINT_MISSING, "a module with GraphARM must have an OpGraphEntryPointARM"),
        );
    }
    let plain = entries.iter().filter(|entry| !entry.conditional);
    for (at, first) in repeats(plain.clone().map(|entry| ((entry.model, entry.name.bytes()), entry.at))) {
        reporter.report(
            at,
            fail!(facts, ENTRY_POINT_FUNCTION, "two entry points have the same name and execution model")
                .see(first, "the other"),
        );
    }
    let of = |models: [ExecutionModel; 2]| entries.iter().find(|entry| models.contains(&entry.model));
    if let Some((old, new)) =
        of([ExecutionModel::TaskNV, ExecutionModel::MeshNV]).zip(of([ExecutionModel::TaskEXT, ExecutionModel::MeshEXT]))
    {
        let fault = fail!(
            facts,
            ENTRY_POINT_FUNCTION[7102],
            "one module cannot have both {old} and {new} entry points",
            old = old.model,
            new = new.model
        );
        reporter.report(new.at, fault.see(old.at, "the other"));
    }

    let constant_size = workgroups::check_constants(facts, reporter);
    for entry in plain {
        if reporter.report_rows(entry.at, rows::core) {
            reporter.report(entry.at, modes::check_choices(facts, entry));
            reporter.report(entry.at, workgroups::check(facts, entry, constant_size));
        }
    }
    modes::check_all(facts, reporter);
    calls::check(facts, usage, reporter);
    if facts.vulkan && facts.has(Capability::MeshShadingEXT) {
        meshes::check(facts, usage, reporter);
    }
}
