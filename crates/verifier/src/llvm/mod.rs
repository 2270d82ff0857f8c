//! Verifies LLVM modules as LLVM does when it loads and verifies their bitcode.
//!
//! What LLVM's reader drops or repairs is a warning. So is, in an older module, what only a later release refuses.

mod check;
mod facts;
mod newer;
mod nodes;
mod passes;
mod walk;

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::sync::Mutex;

use irkit_model::llvm::{Body, Era, GlobalId, Module, Source, since};
use irkit_model::{Diagnostic, Limit, Limits, Place};

use self::check::{Context, Links, rules};
use self::facts::{Facts, Function, Mark, View};
use self::nodes::NodeWalk;
use self::passes::{cfg, debug_info, decorations, id, instructions, layout, metadata};
use self::walk::Walk;
use crate::budget::Budget;
use crate::sink::Sink;
use crate::{Pass, Report, Settings};

/// What a pass checks besides single instructions and nodes, which `walk` and `nodes` hand out.
struct Hooks {
    pass: Pass,
    /// Runs first, outside any function.
    module: Option<fn(&Context)>,
    /// Runs on each body, before its instructions.
    function: Option<fn(&Context, &Function)>,
    /// Runs last, on the links that the bodies have noted.
    links: Option<fn(&Context, &Links)>,
}

#[rustfmt::skip]
const PASSES: [Hooks; 8] = [
    Hooks { pass: Pass::Layout, module: Some(layout::module), function: None, links: None },
    Hooks { pass: Pass::Id, module: Some(id::module), function: Some(id::function), links: Some(id::links) },
    Hooks { pass: Pass::Decorations, module: Some(decorations::module), function: None, links: Some(decorations::unused) },
    Hooks { pass: Pass::Instructions, module: Some(instructions::module), function: Some(instructions::function), links: Some(instructions::links) },
    Hooks { pass: Pass::Cfg, module: None, function: Some(cfg::function), links: None },
    Hooks { pass: Pass::Dominance, module: None, function: None, links: None },
    Hooks { pass: Pass::Metadata, module: Some(metadata::module), function: Some(metadata::function), links: None },
    Hooks { pass: Pass::DebugInfo, module: Some(debug_info::module), function: Some(debug_info::function), links: Some(debug_info::links) },
];

/// The buffers of one thread.
#[derive(Default)]
struct Scratch {
    buffer: Body,
    marks: Vec<Mark>,
    walk: Walk,
}

fn chosen(settings: &Settings) -> impl Iterator<Item = &'static Hooks> {
    PASSES.iter().filter(|hooks| settings.passes.contains(hooks.pass))
}

/// Verifies a module, whose bodies may be in memory or read as they are needed.
///
/// The passes are [`Pass::Layout`] (with the rules for globals), [`Pass::Id`] (types and constants),
/// [`Pass::Decorations`] (attributes), [`Pass::Instructions`], [`Pass::Cfg`], [`Pass::Dominance`], [`Pass::Metadata`]
/// and [`Pass::DebugInfo`].
///
/// In a diagnostic's place, `function` is the id of a global of any kind.
pub fn verify(source: &dyn Source, settings: &Settings) -> Report {
    verify_for(source, source.module().era, settings)
}

/// Tells whether a release will load a module: it must be able to read it, and its own rules count as errors.
///
/// No release promises to read the files of a later one, so those are refused.
pub fn verify_for(source: &dyn Source, release: Era, settings: &Settings) -> Report {
    let (module, era) = (source.module(), source.module().era);
    if era > release || era < since::NAMED_STRUCTS && release > since::NAMED_STRUCTS {
        let message = format!("LLVM {release} does not read the bitcode of LLVM {era}");
        let mut diagnostic = Diagnostic::error(&rules::READ_RELEASE, Place::default(), message);
        diagnostic.help = Some(format!("`irkit convert --to llvm{release}` rewrites it"));
        return diagnostic.into();
    }
    if let Err(malformed) = module.check(&settings.limits) {
        return (*malformed).into();
    }
    let mut facts = Facts::new(module, budget(module, &settings.limits));
    facts.release = release;
    let report = if facts.unpaid.get().is_none() { run(source, &facts, settings) } else { Report::default() };
    match facts.unpaid.get() {
        None if module.era > Era::NEWEST => newer::judge(&facts, report),
        None => report,
        // Threads spend the budget in no fixed order, so one alone finds the place to report.
        Some(_) if settings.threads.get() > 1 => {
            verify_for(source, release, &Settings { threads: NonZeroUsize::MIN, ..settings.clone() })
        }
        Some(&(search, place)) => {
            let what = search.description();
            let message = format!("{what} are used so often that checking them would take far too long");
            let mut diagnostic = Diagnostic::error(&rules::READ_LIMIT, place, message);
            diagnostic.help = Some(Limit::ItemsPerByte.help());
            diagnostic.into()
        }
    }
}

/// For each entry that may be created, as many may be looked at as a search has for free.
fn budget(module: &Module, limits: &Limits) -> Budget {
    // A module that was built has no input to be measured against.
    let items = if module.input_size == 0 { u64::MAX } else { limits.item_budget(module.input_size) };
    let looks = limits.items_per_byte.max(1);
    Budget::new(items.saturating_mul(looks.into()), looks as usize)
}

fn run(source: &dyn Source, facts: &Facts, settings: &Settings) -> Report {
    let (module, links) = (facts.module, Mutex::<Links>::default());
    let sink = RefCell::new(Sink::new(settings));
    let push = |diagnostic| sink.borrow_mut().push(diagnostic);
    let cx = Context::new(View::new(facts, None, &[]), settings, &links, &push);
    for check in chosen(settings).filter_map(|hooks| hooks.module) {
        cx.look_at(Place::default());
        check(&cx);
    }
    NodeWalk::default().module(&cx, settings.passes);

    let defined: Vec<GlobalId> = module.functions().filter(|it| it.global.has_body).map(|it| it.id).collect();
    cx.links().outlines.reserve(defined.len());
    sink.borrow_mut().for_each(defined.len(), Scratch::default, |Scratch { buffer, marks, walk }, index, sink| {
        let sink = RefCell::new(sink);
        let push = |diagnostic| sink.borrow_mut().push(diagnostic);
        let body = match source.body(defined[index], buffer) {
            Ok(body) => body,
            Err(unreadable) => return push(*unreadable),
        };
        if let Some(record) = body.unknown_record {
            push(record.diagnostic(module.era));
        }
        marks.clear();
        marks.extend(Mark::for_each_in(module.scope_of(body)));
        let cx = Context::new(View::new(facts, Some((defined[index], body)), marks), settings, &links, &push);
        walk.body(&cx, settings.passes, chosen(settings).filter_map(|hooks| hooks.function));
    });

    let noted = std::mem::take(&mut *cx.links());
    for check in chosen(settings).filter_map(|hooks| hooks.links) {
        cx.look_at(Place::default());
        check(&cx, &noted);
    }
    if let Some(record) = module.unknown_record {
        push(record.diagnostic(module.era));
    }
    sink.into_inner().finish()
}
