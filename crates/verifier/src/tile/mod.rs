//! Verifies CUDA Tile IR modules.
//!
//! Files up to 13.4 are judged as NVIDIA's 13.4 tools judge them, and newer ones as 13.5 does. What only 13.5 refuses
//! is a warning in an older file.

mod attributes;
mod cfg;
mod context;
mod debug;
mod dominance;
mod id;
mod instructions;
mod layout;
mod types;
mod walk;

use irkit_model::Idx;
use irkit_model::tile::{FunctionId, Module};

use self::context::Context;
use self::walk::Scratch;
use crate::sink::Sink;
use crate::{Pass, Report, Settings};

/// Verifies a module.
///
/// The passes are [`Pass::Layout`], [`Pass::Id`], [`Pass::Dominance`], [`Pass::Cfg`], [`Pass::Decorations`] (for
/// attributes), [`Pass::Instructions`] and [`Pass::DebugInfo`].
pub fn verify(module: &Module, settings: &Settings) -> Report {
    let (context, mut sink) = (Context::new(module, settings), Sink::new(settings));
    if context.runs(Pass::Layout) {
        layout::module(&context, &mut sink);
    }
    context.types.report_globals(&context, &mut sink);
    if context.runs(Pass::Id) {
        id::module(&context, &mut sink);
    }
    if context.runs(Pass::Decorations) {
        attributes::globals(&context, &mut sink);
    }
    sink.for_each(module.functions.len(), Scratch::default, |scratch, index, sink| {
        walk::function(&context, FunctionId::from_index(index), scratch, sink);
    });
    let mut report = sink.finish();
    report.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.source = module.source(diagnostic.place));
    report
}
