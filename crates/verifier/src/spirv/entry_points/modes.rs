//! Execution modes. Which models have which is in `spec/spirv/stages.spec`.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::stages::Models;
use irkit_spec::spirv::{Capability, ExecutionMode, ExecutionModel, FPFastMathMode, Version, constraints};

use crate::message::alternatives;
use crate::spirv::analysis::{EntryPoint, Facts, Mode};
use crate::spirv::decorations::check_fast_math;
use crate::spirv::fault::Check;
use crate::spirv::instructions::repeats;
use crate::spirv::reporter::Reporter;

pub(super) fn check_all(facts: &Facts, reporter: &mut Reporter) {
    let modes = &facts.preamble.modes;
    for mode in modes {
        reporter.check(
            mode.at,
            check_models(facts, mode)
                .and_then(|()| check_operands(facts, mode))
                .and_then(|()| check_client(facts, mode)),
        );
    }
    let key =
        |mode: &Mode| (mode.function, mode.mode, mode.operands.first().copied().filter(|_| mode.mode.is_per_type()));
    for (at, first) in repeats(modes.iter().map(|mode| (key(mode), mode.at))) {
        reporter.report(
            fault!(ENTRY_POINT_MODE, "the entry point has this execution mode twice").at(at).see(first, "first here"),
        );
    }
}

fn check_models(facts: &Facts, &Mode { function, mode, .. }: &Mode) -> Check {
    let models = facts.preamble.models(function);
    ensure!(
        models != Models::default(),
        ENTRY_POINT_MODE,
        "{function} has an execution mode, but is not an entry point"
    );
    if let Some(allowed) = constraints::models_of_mode(mode) {
        for model in models.iter() {
            ensure!(
                allowed.contains(model),
                ENTRY_POINT_MODE,
                "{mode} is for {} entry points, not {model}",
                alternatives(allowed.iter())
            );
        }
    }
    Ok(())
}

fn check_operands(facts: &Facts, &Mode { at, function, mode, operands }: &Mode) -> Check {
    let by_id = facts.instruction(at).op == Op::ExecutionModeId;
    if by_id != mode.is_by_id() {
        let fault =
            fault!(ENTRY_POINT_MODE, "{mode} needs {}", if by_id { "OpExecutionMode" } else { "OpExecutionModeId" });
        let overlooked = matches!(mode, ExecutionMode::OpacityMicromapIdKHR | ExecutionMode::MaximumRegistersIdINTEL);
        return Err(if overlooked { fault.tolerated() } else { fault });
    }
    if let (ExecutionMode::FPFastMathDefault, &[ty, flags]) = (mode, operands) {
        ensure!(
            facts.op(Id(ty)) == Op::TypeFloat,
            ENTRY_POINT_MODE,
            "{mode} is for a float scalar type, but {} is not one",
            Id(ty)
        );
        let Some(flags) = facts.int32(Id(flags)).map(FPFastMathMode) else {
            return Err(fault!(ENTRY_POINT_MODE, "the flags of {mode} must be a 32-bit OpConstant"));
        };
        ensure!(
            flags.0 < 2 * FPFastMathMode::AllowTransform.0 && !flags.has(FPFastMathMode::Fast),
            ENTRY_POINT_MODE,
            "{mode} cannot have the flags {flags}"
        );
        for other in [ExecutionMode::ContractionOff, ExecutionMode::SignedZeroInfNanPreserve] {
            ensure!(
                !facts.preamble.has_mode(function, other),
                ENTRY_POINT_MODE,
                "an entry point cannot have both {mode} and {other}"
            );
        }
        return check_fast_math(flags);
    }
    for id in operands.iter().map(|&id| Id(id)).filter(|_| by_id && mode != ExecutionMode::MaximumRegistersIdINTEL) {
        let boolean = mode == ExecutionMode::OpacityMicromapIdKHR;
        if !facts.op(id).is_constant() || boolean && facts.type_of(id).op != Op::TypeBool {
            let fault = fault!(
                ENTRY_POINT_MODE,
                "{mode} needs a {}constant, but {id} is not one",
                if boolean { "Boolean " } else { "" }
            );
            return Err(fault.see(facts.at(id), "defined here"));
        }
    }
    Ok(())
}

fn check_client(facts: &Facts, &Mode { mode, operands, .. }: &Mode) -> Check {
    let empty_mesh = operands.first() == Some(&0) && facts.has(Capability::MeshShadingEXT);
    let vuid = match mode {
        _ if !facts.vulkan => return Ok(()),
        ExecutionMode::LocalSizeId
            if facts.options.environment.release() < Version::new(1, 3) && !facts.options.allow_local_size_id =>
        {
            return Err(fault!(
                ENTRY_POINT_MODE,
                "before Vulkan 1.3, {mode} needs maintenance4 and --allow-localsizeid"
            ));
        }
        ExecutionMode::TileShadingRateQCOM if operands.iter().take(2).any(|rate| rate.count_ones() > 1) => {
            return Err(fault!(ENTRY_POINT_MODE, "the x and y of {mode} must be powers of two"));
        }
        ExecutionMode::OutputVertices | ExecutionMode::OutputPrimitivesEXT if empty_mesh => {
            return Err(fault!(
                ENTRY_POINT_MODE[if mode == ExecutionMode::OutputVertices { 7330 } else { 7331 }],
                "{mode} must be at least 1"
            ));
        }
        ExecutionMode::OriginLowerLeft => 4653,
        ExecutionMode::PixelCenterInteger => 4654,
        _ => return Ok(()),
    };
    Err(fault!(ENTRY_POINT_MODE[vuid], "Vulkan does not have the mode {mode}"))
}

pub(super) fn check_choices(facts: &Facts, &EntryPoint { function, model, .. }: &EntryPoint) -> Check {
    let has = |mode| facts.preamble.has_mode(function, mode);
    for choice in constraints::CHOICES.iter().filter(|choice| facts.shader && choice.models.contains(model)) {
        let count = choice.modes.iter().filter(|&&mode| has(mode)).count();
        let demand = if choice.required { "needs exactly" } else { "has at most" };
        ensure!(
            count == 1 || count == 0 && !choice.required,
            ENTRY_POINT_MODE,
            "a {model} entry point {demand} one of the modes {}, but has {count}",
            alternatives(choice.modes)
        );
    }
    if !facts.vulkan {
        return Ok(());
    }
    let (compute, fragment, tiles) =
        (model == ExecutionModel::GLCompute, model == ExecutionModel::Fragment, facts.has(Capability::TileShadingQCOM));
    let (rate, non_coherent) = (ExecutionMode::TileShadingRateQCOM, ExecutionMode::NonCoherentTileAttachmentReadQCOM);
    ensure!(compute || !has(rate), ENTRY_POINT_MODE[10688], "{rate} is for GLCompute entry points, not {model}");
    ensure!(
        !has(rate) || !(has(ExecutionMode::LocalSize) || has(ExecutionMode::LocalSizeId)),
        ENTRY_POINT_MODE[10692],
        "an entry point with {rate} cannot have a local size"
    );
    ensure!(
        fragment || !has(non_coherent),
        ENTRY_POINT_MODE[10687],
        "{non_coherent} is for Fragment entry points, not {model}"
    );
    ensure!(
        compute || fragment || !tiles,
        ENTRY_POINT_MODE[10686],
        "TileShadingQCOM is for GLCompute and Fragment entry points, not {model}"
    );
    Ok(())
}
