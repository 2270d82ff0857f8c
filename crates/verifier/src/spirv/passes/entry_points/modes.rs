//! Execution modes. Which models have which is in `spec/spirv/stages.spec`.

use irkit_model::spirv::Id;
use irkit_spec::spirv::stages::Models;
use irkit_spec::spirv::{ExecutionMode, constraints};

use crate::spirv::check::{Blame, Check, Reporter, Site, alternatives, ensure, fail, repeats, rules};
use crate::spirv::facts::{EntryPoint, Facts, Mode};

pub(super) fn check_all(facts: &Facts, reporter: &mut Reporter) {
    let modes = &facts.preamble.modes;
    for mode in modes {
        if reporter.report(mode.at, check_models(facts, mode)) {
            reporter.report_rows(mode.at, super::rows::core);
        }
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

pub(super) fn float_controls(facts: &Facts, site: &Site) -> Check {
    let (function, mode, width): (Id, ExecutionMode, u32) = site.fields();
    let other = match mode {
        ExecutionMode::DenormPreserve => ExecutionMode::DenormFlushToZero,
        ExecutionMode::RoundingModeRTE => ExecutionMode::RoundingModeRTZ,
        _ => return Ok(()),
    };
    let mut modes =
        facts.preamble.modes_of(function).iter().take_while(|_| facts.work.allows(1, "execution modes", site.at));
    let Some(found) = modes.find(|it| it.mode == other && it.operands == [width]) else { return Ok(()) };
    fail!(
        facts,
        ENTRY_POINT_FLOAT_CONTROLS,
        "{width}-bit floats cannot have both {mode} and {other}",
        width,
        mode,
        other
    )
    .see(found.at, "the other")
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
    Ok(())
}
