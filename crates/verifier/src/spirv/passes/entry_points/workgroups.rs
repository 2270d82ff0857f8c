//! The size of a workgroup.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel};

use crate::spirv::check::{Blame, Check, Reporter, ensure, rules};
use crate::spirv::facts::{Applied, EntryPoint, Facts};

const QUADS: ExecutionMode = ExecutionMode::DerivativeGroupQuadsKHR;
const LINEAR: ExecutionMode = ExecutionMode::DerivativeGroupLinearKHR;

/// Checks each constant that gives the size for every entry point, and tells whether there is one.
pub(super) fn check_constants(facts: &Facts, reporter: &mut Reporter) -> bool {
    let is_size = |it: &&Applied| it.decoration == Decoration::BuiltIn && BuiltIn(it.value()) == BuiltIn::WorkgroupSize;
    let sizes = facts.decorations.all.iter().filter(is_size);
    for &Applied { target, at, .. } in sizes.clone().filter(|it| facts.op(it.target) == Op::ConstantComposite) {
        let size = facts.fields::<[Id; 3]>(target).map(|id| facts.unsigned(id));
        reporter.report(facts.at(target), check_constant_size(facts, size).see(at, "declared here"));
    }
    sizes.count() > 0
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
            facts,
            sized || !grouped || !facts.vulkan,
            ENTRY_POINT_WORKGROUP_SIZE[10685],
            "a {model} entry point needs LocalSize, LocalSizeId or a WorkgroupSize constant",
            model
        )?;
        return Ok(());
    };
    let size =
        |&word: &u32| if mode.mode == ExecutionMode::LocalSize { Some(word.into()) } else { facts.unsigned(Id(word)) };
    check_size(facts, function, mode.operands.iter().map(size)).at(mode.at)
}

fn check_constant_size(facts: &Facts, size: [Option<u64>; 3]) -> Check {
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
    ensure!(
        facts,
        x != 0 && y != 0 && z != 0,
        ENTRY_POINT_WORKGROUP_SIZE,
        "a workgroup of {x} x {y} x {z} is empty",
        x,
        y,
        z
    )?;
    ensure!(
        facts,
        !has(QUADS) || x % 2 == 0 && y % 2 == 0,
        ENTRY_POINT_WORKGROUP_SIZE[10151],
        "DerivativeGroupQuadsKHR needs an even width and height, not {x} x {y}",
        x,
        y
    )?;
    ensure!(
        facts,
        !has(LINEAR) || x.wrapping_mul(y).wrapping_mul(z) % 4 == 0,
        ENTRY_POINT_WORKGROUP_SIZE[10152],
        "DerivativeGroupLinearKHR needs a multiple of 4 invocations, not {x} x {y} x {z}",
        x,
        y,
        z
    )
}
