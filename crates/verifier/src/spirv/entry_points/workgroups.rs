//! The size of a workgroup.

use irkit_model::spirv::Id;
use irkit_spec::spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel};

use crate::spirv::analysis::{EntryPoint, Facts};
use crate::spirv::fault::Check;

const QUADS: ExecutionMode = ExecutionMode::DerivativeGroupQuadsKHR;
const LINEAR: ExecutionMode = ExecutionMode::DerivativeGroupLinearKHR;

/// Whether a constant gives the size for every entry point.
pub(super) fn has_constant_size(facts: &Facts) -> bool {
    let mut built_ins = facts.decorations.all.iter().filter(|applied| applied.decoration == Decoration::BuiltIn);
    built_ins.any(|applied| BuiltIn(applied.value()) == BuiltIn::WorkgroupSize)
}

pub(super) fn check(facts: &Facts, &EntryPoint { function, model, .. }: &EntryPoint, constant: bool) -> Check {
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
        let sized = constant
            || facts.preamble.uses_mode(ExecutionMode::LocalSizeId)
            || find(ExecutionMode::TileShadingRateQCOM).is_some();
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

/// Checks a size that holds for every entry point.
pub fn check_constant_size(facts: &Facts, size: [Option<u64>; 3]) -> Check {
    let grouped = facts.preamble.uses_mode(QUADS) || facts.preamble.uses_mode(LINEAR);
    let entries = facts
        .preamble
        .entry_points
        .iter()
        .take_while(|entry| grouped && facts.work.allows(1, "workgroup sizes", entry.at));
    entries
        .map(|entry| entry.function)
        .chain([Id::NONE])
        .try_for_each(|function| check_size(facts, function, size.into_iter()))
}

/// Checks x, y and z for one entry point, if all are known.
fn check_size(facts: &Facts, function: Id, mut size: impl Iterator<Item = Option<u64>>) -> Check {
    let [Some(Some(x)), Some(Some(y)), Some(Some(z)), None] = [(); 4].map(|()| size.next()) else { return Ok(()) };
    let has = |mode| facts.preamble.has_mode(function, mode);
    ensure!(x != 0 && y != 0 && z != 0, ENTRY_POINT_WORKGROUP_SIZE, "a workgroup of {x} x {y} x {z} is empty");
    ensure!(
        !has(QUADS) || x % 2 == 0 && y % 2 == 0,
        ENTRY_POINT_WORKGROUP_SIZE[10151],
        "{QUADS} needs an even width and height, not {x} x {y}"
    );
    ensure!(
        !has(LINEAR) || x.wrapping_mul(y).wrapping_mul(z) % 4 == 0,
        ENTRY_POINT_WORKGROUP_SIZE[10152],
        "{LINEAR} needs a multiple of 4 invocations, not {x} x {y} x {z}"
    );
    Ok(())
}
