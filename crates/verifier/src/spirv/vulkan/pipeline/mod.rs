//! Whether the stages of a pipeline fit together.

mod blocks;
mod interfaces;
mod stage;

use irkit_model::Diagnostic;
use irkit_spec::spirv::ExecutionModel as Model;
use irkit_spec::vulkan::{rules, vuid};

use self::stage::{Faults, Stage};
use super::reflection::Reflection;

/// The graphics stages, in the order in which data flows.
const ORDER: [&[Model]; 7] = [
    &[Model::Vertex],
    &[Model::TessellationControl],
    &[Model::TessellationEvaluation],
    &[Model::Geometry],
    &[Model::TaskEXT, Model::TaskNV],
    &[Model::MeshEXT, Model::MeshNV],
    &[Model::Fragment],
];

/// The faults of each module. A mismatch is a fault of both sides.
///
/// `allows_wider_outputs` says whether a vector may have more components than the input that it feeds.
pub fn mismatches(modules: &[Reflection], allows_wider_outputs: bool) -> Vec<Vec<Diagnostic>> {
    let mut faults = Faults::new(modules.len());
    let by_module = modules.iter().enumerate();
    let stages = Vec::from_iter(
        by_module.flat_map(|(module, it)| it.entry_points.iter().map(move |entry| Stage { module, entry })),
    );
    if let Some(graphics) = graphics_stages(&stages, &mut faults) {
        for &[producer, consumer] in graphics.array_windows() {
            interfaces::check(producer, consumer, allows_wider_outputs, &mut faults);
        }
    }
    blocks::check_descriptors(&stages, &mut faults);
    blocks::check_push_constants(&stages, &mut faults);
    faults.finish()
}

/// The graphics stages in order, unless they make no pipeline.
fn graphics_stages<'a>(stages: &[Stage<'a>], faults: &mut Faults) -> Option<Vec<Stage<'a>>> {
    let mut found = [None::<Stage>; ORDER.len()];
    let mut is_sound = true;
    let mut clash = |one: Stage, other: Stage, vuid, reason: &str| {
        let message = format!("{one} and {other} cannot be in one pipeline: {reason}");
        faults.both(&rules::PIPELINE_STAGES, Some(vuid), &message, [one.whole(), other.whole()]);
        is_sound = false;
    };
    for &stage in stages {
        let Some(position) = ORDER.iter().position(|models| models.contains(&stage.entry.model)) else { continue };
        match found[position] {
            Some(first) => clash(first, stage, vuid::REPEATED_STAGE, "it has each stage once"),
            None => found[position] = Some(stage),
        }
    }
    let [vertex, control, evaluation, geometry, task, mesh, _] = found;
    if let Some((one, other)) = vertex.or(control).or(evaluation).or(geometry).zip(task.or(mesh)) {
        clash(one, other, vuid::MIXED_STAGES, "it draws either vertices or meshes");
    }
    let lone = match (control, evaluation, task, mesh) {
        (Some(stage), None, ..) => Some((stage, "tessellation evaluation", Some(vuid::LONE_CONTROL))),
        (None, Some(stage), ..) => Some((stage, "tessellation control", Some(vuid::LONE_EVALUATION))),
        (.., Some(stage), None) => Some((stage, "mesh", None)),
        _ => None,
    };
    if let Some((stage, partner, vuid)) = lone {
        faults.one(
            &rules::PIPELINE_STAGES,
            vuid,
            &format!("{stage} needs a {partner} shader in its pipeline"),
            stage.whole(),
        );
    }
    (is_sound && lone.is_none()).then(|| found.into_iter().flatten().collect())
}
