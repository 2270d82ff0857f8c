//! Verifies CUDA Tile IR modules.
//!
//! Files up to 13.4 are judged as NVIDIA's 13.4 tools judge them, and newer ones as 13.5 does. What only 13.5 refuses
//! is a warning in an older file.

mod check;
mod facts;
mod passes;

use irkit_model::tile::{Block, Body, FunctionId, OpRef, Source, TypeId, ValueId};
use irkit_model::{Idx, Limit};

use self::check::{Blame, Cache, Check, Context, Reporter, Site, Subject, fail, rules};
use self::facts::{Facts, Scope};
use self::passes::{attributes, cfg, debug, dominance, id, instructions, layout};
use crate::sink::Sink;
use crate::{Pass, Report, Settings};

/// What a pass checks besides single operations, which [`Walk::op`] hands out.
struct Hooks {
    pass: Pass,
    /// Checks a type whose parts are sound. Every pass needs the outcome, so it runs whichever passes are chosen.
    ty: Option<fn(&Context, TypeId) -> Check>,
    module: Option<fn(&Context, &mut Reporter)>,
    function: Option<fn(&Site, &mut Reporter)>,
}

#[rustfmt::skip]
const PASSES: [Hooks; 7] = [
    Hooks { pass: Pass::Id, ty: Some(id::ty), module: Some(id::module), function: Some(id::function) },
    Hooks { pass: Pass::Layout, ty: Some(layout::ty), module: Some(layout::module), function: Some(layout::function) },
    Hooks { pass: Pass::Decorations, ty: Some(attributes::ty), module: Some(attributes::module), function: Some(attributes::function) },
    Hooks { pass: Pass::Instructions, ty: Some(instructions::ty), module: None, function: None },
    Hooks { pass: Pass::DebugInfo, ty: None, module: None, function: Some(debug::function) },
    Hooks { pass: Pass::Dominance, ty: None, module: None, function: None },
    Hooks { pass: Pass::Cfg, ty: None, module: None, function: None },
];

/// Verifies a module, or a lazily read one whose bodies are decoded as they are needed.
///
/// The passes are [`Pass::Layout`], [`Pass::Id`], [`Pass::Dominance`], [`Pass::Cfg`], [`Pass::Decorations`] (for
/// attributes), [`Pass::Instructions`] and [`Pass::DebugInfo`].
pub fn verify(bodies: &dyn Source, settings: &Settings) -> Report {
    if let Err(malformed) = bodies.check() {
        return (*malformed).into();
    }
    let module = bodies.module();
    let facts = Facts::new(module);
    let context = Context::new(&facts, settings, &PASSES.map(|hooks| hooks.ty));
    let chosen = || PASSES.iter().filter(|hooks| settings.passes.contains(hooks.pass));
    let mut sink = Sink::new(settings);

    let mut reporter = Reporter::new(&context, &mut sink);
    for global in &module.globals {
        reporter.subject = Subject::Global(global);
        reporter.blame_type(global.ty);
    }
    chosen().filter_map(|hooks| hooks.module).for_each(|check| check(&context, &mut reporter));

    sink.for_each(module.functions.len(), <(Body, Scope, Cache)>::default, |(buffer, scope, cache), index, sink| {
        let id = FunctionId::from_index(index);
        let body = match bodies.body(id, buffer) {
            Ok(body) => body,
            Err(unreadable) => return sink.push(*unreadable),
        };
        let site = Site { context: &context, id, function: &module.functions[id], body };
        let mut reporter = Reporter::new(&context, sink);
        reporter.subject = Subject::Function(&site);
        reporter.use_type(site.function.signature);
        for check in chosen().filter_map(|hooks| hooks.function) {
            reporter.subject = Subject::Function(&site);
            check(&site, &mut reporter);
        }
        scope.enter_function(body);
        Walk { site: &site, scope, cache, reporter }.block(Subject::Function(&site), &body.top());
    });

    let mut report = sink.finish();
    for diagnostic in &mut report.diagnostics {
        diagnostic.source = module.source(diagnostic.place, &settings.limits);
    }
    report
}

/// The one walk over a function.
struct Walk<'a, 'b> {
    site: &'a Site<'a>,
    scope: &'a mut Scope,
    cache: &'a mut Cache,
    reporter: Reporter<'a, 'b>,
}

impl<'a> Walk<'a, '_> {
    #[inline]
    fn runs(&self, pass: Pass) -> bool {
        self.site.context.settings.passes.contains(pass)
    }

    fn block(&mut self, owner: Subject<'a>, block: &Block) {
        let body = self.site.body;
        self.reporter.subject = owner;
        body.values[block.arguments].iter().for_each(|&argument| self.define(argument));
        if self.runs(Pass::Layout) {
            self.reporter.report(layout::block(self.site, block));
        }
        for op in body.ops_of(block) {
            self.reporter.subject = Subject::Op(self.site, op.id);
            self.op(op, block);
            if !op.spec.regions().is_empty() {
                self.regions(op);
            }
            for slot in op.spec.results() {
                op.values_at(slot).iter().for_each(|&result| self.define(result));
            }
        }
    }

    fn regions(&mut self, op: OpRef<'a>) {
        let (context, subject) = (self.site.context, self.reporter.subject);
        let limit = context.settings.limits.nesting_depth;
        if self.scope.depth() >= limit as usize {
            let too_deep = fail!(context, LIMIT_EXCEEDED, "regions nest more than {limit} deep", limit);
            return self.reporter.report(too_deep.past(Limit::NestingDepth));
        }
        self.scope.enter(op);
        for block in op.blocks() {
            self.block(subject, block);
            self.scope.leave_block(op.body, block);
        }
        self.scope.leave();
        self.reporter.subject = subject;
    }

    #[inline(always)]
    fn op(&mut self, op: OpRef<'a>, block: &Block) {
        let (site, context) = (self.site, self.site.context);
        let misfit = op.misfit(context.module.version);
        if self.runs(Pass::Layout) {
            layout::op(context, op, misfit, block, &mut self.reporter);
        }
        if self.runs(Pass::Dominance) {
            dominance::op(context, self.scope, op, &mut self.reporter);
        }
        // The other passes rely on each field that the operation needs.
        if misfit.is_some() {
            return;
        }
        if self.runs(Pass::Cfg) {
            cfg::op(site, self.scope, op, &mut self.reporter);
        }
        self.cache.check(context, op, &mut self.reporter, |op, reporter| {
            let passes = op.context.settings.passes;
            for content in op.spec.attributes().filter_map(|slot| op.content_at(slot)) {
                if passes.contains(Pass::Layout) {
                    reporter.report(layout::content(op, content));
                }
                if passes.contains(Pass::Id) {
                    id::content(op, content, reporter);
                }
                if passes.contains(Pass::Decorations) {
                    reporter.report(attributes::content(op, content));
                }
            }
            if passes.contains(Pass::Instructions) {
                instructions::op(op, reporter);
            }
        });
    }

    #[inline(always)]
    fn define(&mut self, value: ValueId) {
        self.scope.define(value);
        self.reporter.use_type(self.site.body.types[value]);
    }
}
