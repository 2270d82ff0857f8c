//! The size of a workgroup.

use irkit_model::spirv::Id;
use irkit_spec::spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel};

use crate::spirv::analysis::{EntryPoint, Facts};
use crate::spirv::fault::Check;

/// Whether a constant gives the size for every entry point, and whether any entry point gives its own by ids.
pub(super) fn has_size_elsewhere(facts: &Facts) -> (bool, bool) {
    let constant =
        facts.decorations.all.iter().any(|applied| {
            applied.decoration == Decoration::BuiltIn && BuiltIn(applied.value()) == BuiltIn::WorkgroupSize
        });
    (constant, facts.preamble.modes.iter().any(|mode| mode.mode == ExecutionMode::LocalSizeId))
}

pub(super) fn check(
    facts: &Facts,
    &EntryPoint { function, model, .. }: &EntryPoint,
    (constant, by_id): (bool, bool),
) -> Check {
    let find = |mode| facts.preamble.mode(function, mode);
    let last =
        find(ExecutionMode::LocalSize).into_iter().chain(find(ExecutionMode::LocalSizeId)).max_by_key(|mode| mode.at);
    let Some(mode) = last.filter(|_| !constant) else {
        let grouped = matches!(
            model,
            ExecutionModel::GLCompute
                | ExecutionModel::MeshEXT
                | ExecutionModel::MeshNV
                | ExecutionModel::TaskEXT
                | ExecutionModel::TaskNV
        );
        let sized = constant || by_id || find(ExecutionMode::TileShadingRateQCOM).is_some();
        ensure!(
            sized || !grouped || !facts.vulkan,
            ENTRY_POINT_WORKGROUP_SIZE[10685],
            "a {model} entry point needs LocalSize, LocalSizeId or a WorkgroupSize constant"
        );
        return Ok(());
    };
    let size =
        |&word: &u32| if mode.mode == ExecutionMode::LocalSize { Some(word.into()) } else { facts.unsigned(Id(word)) };
    check_size(facts, function, mode.operands.iter().map(size)).map_err(|fault| fault.at(mode.at))
}

/// Checks x, y and z for one entry point, if all are known.
pub fn check_size(facts: &Facts, function: Id, size: impl Iterator<Item = Option<u64>>) -> Check {
    let Some(&[x, y, z]) = size.collect::<Option<Vec<_>>>().as_deref() else { return Ok(()) };
    let has = |mode| facts.preamble.has_mode(function, mode);
    ensure!(x != 0 && y != 0 && z != 0, ENTRY_POINT_WORKGROUP_SIZE, "a workgroup of {x} x {y} x {z} is empty");
    let (quads, linear) = (ExecutionMode::DerivativeGroupQuadsKHR, ExecutionMode::DerivativeGroupLinearKHR);
    ensure!(
        !has(quads) || x % 2 == 0 && y % 2 == 0,
        ENTRY_POINT_WORKGROUP_SIZE[10151],
        "{quads} needs an even width and height, not {x} x {y}"
    );
    ensure!(
        !has(linear) || x.wrapping_mul(y).wrapping_mul(z) % 4 == 0,
        ENTRY_POINT_WORKGROUP_SIZE[10152],
        "{linear} needs a multiple of 4 invocations, not {x} x {y} x {z}"
    );
    Ok(())
}
