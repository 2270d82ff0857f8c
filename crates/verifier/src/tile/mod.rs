//! Verifies CUDA Tile IR modules.
//!
//! Files up to 13.4 are judged as NVIDIA's 13.4 tools judge them, and newer ones as 13.5 does. What only 13.5 refuses
//! is a warning in an older file.

#[macro_use]
mod fault;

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
use irkit_model::tile::{Bodies, Body, FunctionId};

use self::context::Context;
use self::walk::Scratch;
use crate::sink::Sink;
use crate::{Pass, Report, Settings};

/// Verifies a module, or the outline of one whose bodies are decoded as they are needed.
///
/// The passes are [`Pass::Layout`], [`Pass::Id`], [`Pass::Dominance`], [`Pass::Cfg`], [`Pass::Decorations`] (for
/// attributes), [`Pass::Instructions`] and [`Pass::DebugInfo`].
pub fn verify(bodies: &dyn Bodies, settings: &Settings) -> Report {
    let module = bodies.module();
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
    sink.for_each(module.functions.len(), <(Body, Scratch)>::default, |(buffer, scratch), index, sink| {
        let id = FunctionId::from_index(index);
        match bodies.body(id, buffer) {
            Ok(body) => walk::function(&context, id, body, scratch, sink),
            Err(unreadable) => sink.push(*unreadable),
        }
    });
    let mut report = sink.finish();
    report
        .diagnostics
        .iter_mut()
        .for_each(|diagnostic| diagnostic.source = module.source(diagnostic.place, &settings.limits));
    report
}
