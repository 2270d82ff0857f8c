//! Execution modes. Which models have which is in `spec/spirv/stages.spec`.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::stages::Models;
use irkit_spec::spirv::{Capability, ExecutionMode, ExecutionModel, FPFastMathMode, Version, constraints};

use crate::spirv::check::{Blame, Check, Reporter, alternatives, ensure, fail, repeats, rules, tolerated};
use crate::spirv::facts::{EntryPoint, Facts, Mode};

pub(super) fn check_all(facts: &Facts, reporter: &mut Reporter) {
    let modes = &facts.preamble.modes;
    for mode in modes {
        reporter.report(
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
            at,
            fail!(facts, ENTRY_POINT_MODE, "the entry point has this execution mode twice").see(first, "first here"),
        );
    }
}

fn check_models(facts: &Facts, &Mode { function, mode, .. }: &Mode) -> Check {
    let models = facts.preamble.models(function);
    ensure!(
        facts,
        models != Models::default(),
        ENTRY_POINT_MODE,
        "{function} has an execution mode, but is not an entry point",
        function
    )?;
    if let Some(allowed) = constraints::models_of_mode(mode) {
        for model in models.iter() {
            ensure!(
                facts,
                allowed.contains(model),
                ENTRY_POINT_MODE,
                "{mode} is for {allowed} entry points, not {model}",
                mode,
                allowed = alternatives(allowed.iter()),
                model
            )?;
        }
    }
    Ok(())
}

fn check_operands(facts: &Facts, &Mode { at, function, mode, operands }: &Mode) -> Check {
    let by_id = facts.instruction(at).op == Op::ExecutionModeId;
    if by_id != mode.is_by_id() {
        let needed = if by_id { Op::ExecutionMode } else { Op::ExecutionModeId };
        let fault = fail!(facts, ENTRY_POINT_MODE, "{mode} needs {needed}", mode, needed);
        let overlooked = matches!(mode, ExecutionMode::OpacityMicromapIdKHR | ExecutionMode::MaximumRegistersIdINTEL);
        return if overlooked { tolerated(fault) } else { fault };
    }
    if let (ExecutionMode::FPFastMathDefault, &[ty, flags]) = (mode, operands) {
        ensure!(
            facts,
            facts.op(Id(ty)) == Op::TypeFloat,
            ENTRY_POINT_MODE,
            "{mode} is for a float scalar type, but {ty} is not one",
            mode,
            ty = Id(ty)
        )?;
        let Some(flags) = facts.int32(Id(flags)).map(FPFastMathMode) else {
            return fail!(facts, ENTRY_POINT_MODE, "the flags of {mode} must be a 32-bit OpConstant", mode);
        };
        ensure!(
            facts,
            flags.0 < 2 * FPFastMathMode::AllowTransform.0 && !flags.has(FPFastMathMode::Fast),
            ENTRY_POINT_MODE,
            "{mode} cannot have the flags {flags}",
            mode,
            flags
        )?;
        for other in [ExecutionMode::ContractionOff, ExecutionMode::SignedZeroInfNanPreserve] {
            ensure!(
                facts,
                !facts.preamble.has_mode(function, other),
                ENTRY_POINT_MODE,
                "an entry point cannot have both {mode} and {other}",
                mode,
                other
            )?;
        }
        return ensure!(
            facts,
            flags.is_consistent(),
            ENTRY_POINT_MODE,
            "AllowTransform needs AllowContract and AllowReassoc"
        );
    }
    for id in operands.iter().map(|&id| Id(id)).filter(|_| by_id && mode != ExecutionMode::MaximumRegistersIdINTEL) {
        let boolean = mode == ExecutionMode::OpacityMicromapIdKHR;
        if !facts.op(id).is_constant() || boolean && facts.type_of(id).op != Op::TypeBool {
            let fault = fail!(
                facts,
                ENTRY_POINT_MODE,
                "{mode} needs a {which}constant, but {id} is not one",
                mode,
                which = if boolean { "Boolean " } else { "" },
                id
            );
            fault.see(facts.at(id), "defined here")?;
        }
    }
    Ok(())
}

fn check_client(facts: &Facts, &Mode { mode, operands, .. }: &Mode) -> Check {
    let is_empty_mesh = operands.first() == Some(&0) && facts.has(Capability::MeshShadingEXT);
    let options = facts.options;
    match mode {
        _ if !facts.vulkan => Ok(()),
        ExecutionMode::LocalSizeId
            if options.environment.release() < Version::new(1, 3) && !options.allow_local_size_id =>
        {
            fail!(facts, ENTRY_POINT_MODE, "Vulkan has {mode} only from 1.3 on", mode)
                .help("--allow-localsizeid allows this, for a device with the feature maintenance4")
        }
        ExecutionMode::TileShadingRateQCOM if operands.iter().take(2).any(|rate| rate.count_ones() > 1) => {
            fail!(facts, ENTRY_POINT_MODE, "the x and y of {mode} must be powers of two", mode)
        }
        ExecutionMode::OutputVertices | ExecutionMode::OutputPrimitivesEXT if is_empty_mesh => {
            let vuid = if mode == ExecutionMode::OutputVertices { 7330 } else { 7331 };
            fail!(facts, ENTRY_POINT_MODE[vuid], "{mode} must be at least 1", mode)
        }
        ExecutionMode::OriginLowerLeft | ExecutionMode::PixelCenterInteger => {
            let vuid = if mode == ExecutionMode::OriginLowerLeft { 4653 } else { 4654 };
            fail!(facts, ENTRY_POINT_MODE[vuid], "Vulkan does not have the mode {mode}", mode)
        }
        _ => Ok(()),
    }
}

pub(super) fn check_choices(facts: &Facts, &EntryPoint { function, model, .. }: &EntryPoint) -> Check {
    let has = |mode| facts.preamble.has_mode(function, mode);
    for choice in constraints::CHOICES.iter().filter(|choice| facts.shader && choice.models.contains(model)) {
        let count = choice.modes.iter().filter(|&&mode| has(mode)).count();
        let demand = if choice.required { "needs exactly" } else { "has at most" };
        ensure!(
            facts,
            count == 1 || count == 0 && !choice.required,
            ENTRY_POINT_MODE,
            "a {model} entry point {demand} one of the modes {allowed}, but has {count}",
            model,
            demand,
            allowed = alternatives(choice.modes),
            count
        )?;
    }
    if !facts.vulkan {
        return Ok(());
    }
    let (compute, fragment, tiles) =
        (model == ExecutionModel::GLCompute, model == ExecutionModel::Fragment, facts.has(Capability::TileShadingQCOM));
    let (rate, non_coherent) = (ExecutionMode::TileShadingRateQCOM, ExecutionMode::NonCoherentTileAttachmentReadQCOM);
    ensure!(
        facts,
        compute || !has(rate),
        ENTRY_POINT_MODE[10688],
        "{rate} is for GLCompute entry points, not {model}",
        rate,
        model
    )?;
    ensure!(
        facts,
        !has(rate) || !(has(ExecutionMode::LocalSize) || has(ExecutionMode::LocalSizeId)),
        ENTRY_POINT_MODE[10692],
        "an entry point with {rate} cannot have a local size",
        rate
    )?;
    ensure!(
        facts,
        fragment || !has(non_coherent),
        ENTRY_POINT_MODE[10687],
        "{non_coherent} is for Fragment entry points, not {model}",
        non_coherent,
        model
    )?;
    ensure!(
        facts,
        compute || fragment || !tiles,
        ENTRY_POINT_MODE[10686],
        "TileShadingQCOM is for GLCompute and Fragment entry points, not {model}",
        model
    )
}
