//! The built-ins that can change while a ray tracing stage runs.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, ExecutionModel, MemoryAccess};

use crate::spirv::check::{Blame, Reporter, fail, rules};
use crate::spirv::facts::{Facts, Usage};

pub(super) fn check(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    if !facts.preamble.entry_points.iter().any(|entry| entry.model.is_repackable()) {
        return;
    }
    for (index, function) in facts.outline.functions.iter().enumerate() {
        let models = usage.models(facts, index);
        let changing = |variable: Id| match facts.decorations.built_in(variable)? {
            name @ BuiltIn::RayTmaxKHR => models.contains(ExecutionModel::IntersectionKHR).then_some(name),
            name => (name.is_movable() && models.iter().any(ExecutionModel::is_repackable)).then_some(name),
        };
        let uses = usage.summaries[index].globals.iter();
        let mut uses = uses.filter_map(|&(variable, at)| Some((variable, at, changing(variable)?)));
        if !facts.has(Capability::VulkanMemoryModel) {
            for (variable, at, name) in
                uses.filter(|&(variable, ..)| !facts.decorations.has(variable, Decoration::Volatile))
            {
                let fault = fail!(
                    facts,
                    BUILT_IN_VOLATILE[4678],
                    "{name} can change in this stage, so it must be decorated Volatile",
                    name
                );
                reporter.report(facts.at(variable), fault.see(at, "used here"));
            }
        } else if uses.next().is_some() {
            for (at, load) in facts.module.range(function.start..function.end).filter(|(_, it)| it.op == Op::Load) {
                let (pointer, access): (Id, MemoryAccess) = load.fields();
                if let Some(name) = changing(facts.root(pointer).typed).filter(|_| !access.has(MemoryAccess::Volatile))
                {
                    reporter.report(
                        at,
                        fail!(
                            facts,
                            BUILT_IN_VOLATILE[4679],
                            "{name} can change in this stage, so its load must be Volatile",
                            name
                        ),
                    );
                }
            }
        }
    }
}
