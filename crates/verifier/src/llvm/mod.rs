//! Verifies LLVM modules as LLVM does when it loads and verifies their bitcode.
//!
//! What LLVM's reader drops or repairs is a warning. So is, in an older module, what only a later release refuses.

#[macro_use]
mod dated;
#[macro_use]
mod fault;

mod analysis;
mod cfg;
mod context;
mod debug_info;
mod decorations;
mod dominance;
mod function;
mod globals;
mod id;
mod instructions;
mod links;
mod metadata;
mod newer;

use irkit_model::llvm::{Body, Era, Source};
use irkit_model::{Diagnostic, Place};
use irkit_spec::llvm::rules;

use self::context::Context;
use self::function::Scratch;
use crate::budget::Budget;
use crate::sink::Sink;
use crate::{Pass, Report, Settings};

/// Verifies a module, whose bodies may be in memory or read as they are needed.
///
/// The passes are [`Pass::Layout`] (with the rules for globals), [`Pass::Id`] (types and constants),
/// [`Pass::Decorations`] (attributes), [`Pass::Instructions`], [`Pass::Cfg`], [`Pass::Dominance`], [`Pass::Metadata`]
/// and [`Pass::DebugInfo`].
///
/// In a diagnostic's place, `function` is the id of a global of any kind.
pub fn verify(source: &dyn Source, settings: &Settings) -> Report {
    let module = source.module();
    let budget = Budget::for_bitcode(module, &settings.limits);
    // Names can overlap in the string table.
    let names = module.globals.values().iter().map(|global| global.name.len()).sum();
    let has_room = budget.spend(names) && !budget.is_spent();
    has_room.then(|| run(source, settings, &budget)).filter(|_| !budget.is_spent()).unwrap_or_else(|| {
        let message =
            "long lists or chains are used so often that checking them would take far longer than the file's size warrants";
        Diagnostic::error(&rules::READ_LIMIT, Place::default(), message).into()
    })
}

fn run(source: &dyn Source, settings: &Settings, budget: &Budget) -> Report {
    let module = source.module();
    let (context, mut sink) = (Context::new(module, settings, budget), Sink::new(settings));
    let view = context.view();
    if context.runs(Pass::Id) {
        id::module(&view, &mut sink);
    }
    globals::check(&view, &mut sink);
    metadata::module(&view, &mut sink);

    let defined = Vec::from_iter(module.functions().filter(|(_, function)| function.has_body).map(|(id, _)| id));
    sink.for_each(defined.len(), <(Body, Scratch)>::default, |(buffer, scratch), index, sink| {
        match source.body(defined[index], buffer) {
            Ok(body) => function::check(&context, defined[index], body, scratch, sink),
            Err(unreadable) => sink.push(*unreadable),
        }
    });
    links::check(&view, &mut sink);
    if context.runs(Pass::Decorations) {
        decorations::unreadable_groups(&view, &mut sink);
    }
    if let Some(record) = module.unknown_record {
        sink.push(record.diagnostic(module.era));
    }
    if module.era > Era::NEWEST { newer::judge(&context, sink.finish()) } else { sink.finish() }
}
