//! The decorations that resources and linked functions must have.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Client, Decoration, StorageClass};

use crate::spirv::check::{Blame, Check, Reporter, ensure, fail, rules};
use crate::spirv::facts::{EntryPoint, Facts, Usage};

pub(super) fn check(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    for function in facts.outline.functions.iter().filter(|function| function.sound) {
        let id = facts.function_id(function);
        if function.blocks.is_empty() != facts.decorations.is_imported(id) {
            let problem =
                if function.blocks.is_empty() { "has no body, so it needs" } else { "has a body, so it cannot have" };
            reporter.report(
                function.start,
                fail!(facts, DECORATION_LINKAGE, "the function {id} {problem} the linkage type Import", id, problem),
            );
        }
    }

    for EntryPoint { at, function, .. } in facts.preamble.entry_points.iter().filter(|entry| !entry.conditional) {
        if facts.op(*function) == Op::Function && facts.decorations.has(*function, Decoration::LinkageAttributes) {
            let fault =
                fail!(facts, DECORATION_LINKAGE, "the entry point {function} cannot have LinkageAttributes", function);
            reporter.report(*at, fault.see(facts.at(*function), "the function"));
        }
    }

    // Before legalization, unused resources have no bindings yet. OpenGL never needs them for those.
    let opengl = facts.options.environment.client() == Client::OpenGl;
    let used: Option<HashSet<Id>> = (opengl || facts.options.before_hlsl_legalization)
        .then(|| usage.variables(facts, &|_| true).into_iter().map(|(id, _)| id).collect());
    for &variable in &facts.globals {
        let (at, needs_binding) = (facts.at(variable), used.as_ref().is_none_or(|used| used.contains(&variable)));
        if facts.vulkan && needs_binding {
            reporter.report(at, check_binding(facts, variable));
        } else if opengl && needs_binding {
            reporter.report(at, check_opengl_binding(facts, variable));
        }
    }
}

fn check_binding(facts: &Facts, variable: Id) -> Check {
    let (storage, has) = (facts.type_of(variable).storage, |decoration| facts.decorations.has(variable, decoration));
    if storage.is_descriptor() && !facts.is_in_descriptor_heap(variable) {
        for decoration in [Decoration::DescriptorSet, Decoration::Binding] {
            ensure!(
                facts,
                has(decoration),
                DECORATION_RESOURCE[6677],
                "{variable} is in {storage} storage, so it needs a {decoration}",
                variable,
                storage,
                decoration
            )?;
        }
    }
    Ok(())
}

fn check_opengl_binding(facts: &Facts, variable: Id) -> Check {
    let (storage, ty) = (facts.type_of(variable).storage, facts.without_array(facts.variable_type(variable)));
    let buffer =
        matches!(storage, StorageClass::Uniform | StorageClass::StorageBuffer) && facts.decorations.is_block(ty.id);
    ensure!(
        facts,
        !buffer || facts.decorations.has(variable, Decoration::Binding),
        DECORATION_RESOURCE,
        "the buffer {variable} needs a Binding",
        variable
    )
}
