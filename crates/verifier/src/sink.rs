//! Where passes put their diagnostics, from one thread or several.

use std::sync::atomic::{AtomicUsize, Ordering};

use foldhash::HashSet;
use irkit_model::Diagnostic;

use crate::{Report, Settings};

/// Keeps the first diagnostics in file order, errors before warnings, whatever order they arrive in.
pub(crate) struct Sink<'a> {
    settings: &'a Settings,
    report: Report,
}

impl<'a> Sink<'a> {
    pub(crate) fn new(settings: &'a Settings) -> Self {
        Self { settings, report: Report::default() }
    }

    /// A pass that runs only because another needs it is not heard.
    #[cold]
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let is_wanted = diagnostic.rule.pass.is_none_or(|pass| self.settings.passes.contains(pass));
        if is_wanted && !self.settings.allows(&diagnostic) {
            self.report.diagnostics.push(diagnostic);
            if self.report.diagnostics.len() > self.cap().saturating_mul(4) {
                self.prune();
            }
        }
    }

    /// Calls `check` for each of `0..count`, on as many threads as the settings allow. Each thread has one `scratch`.
    pub(crate) fn for_each<S>(
        &mut self,
        count: usize,
        scratch: impl Fn() -> S + Sync,
        check: impl Fn(&mut S, usize, &mut Sink<'a>) + Sync,
    ) {
        let (settings, next) = (self.settings, AtomicUsize::new(0));
        let threads = settings.threads.get().min(count);
        if threads <= 1 {
            let mut scratch = scratch();
            return (0..count).for_each(|index| check(&mut scratch, index, self));
        }
        let batch = (count / (threads * 64)).max(1);
        let work = |sink: &mut Sink<'a>| {
            let mut scratch = scratch();
            while let Some(start) = Some(next.fetch_add(batch, Ordering::Relaxed)).filter(|&start| start < count) {
                (start..count.min(start + batch)).for_each(|index| check(&mut scratch, index, sink));
            }
        };
        std::thread::scope(|scope| {
            let helper = || {
                let mut sink = Sink::new(settings);
                work(&mut sink);
                sink.report
            };
            // If the system has no thread to give, this one does the work.
            let helpers: Vec<_> =
                (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, helper).ok()).collect();
            work(self);
            for helper in helpers {
                let report = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                self.report.truncated |= report.truncated;
                self.report.diagnostics.extend(report.diagnostics);
            }
        });
    }

    pub(crate) fn finish(mut self) -> Report {
        if self.report.diagnostics.is_empty() {
            return self.report;
        }
        self.prune();
        self.report.diagnostics.sort_by_key(|diagnostic| diagnostic.place);
        self.report
    }

    fn cap(&self) -> usize {
        self.settings.limits.diagnostics.max(1) as usize
    }

    fn prune(&mut self) {
        fn key(diagnostic: &Diagnostic) -> impl Ord + use<'_> {
            let Diagnostic { severity, place, rule, message, vuid, related, .. } = diagnostic;
            (severity, place, rule.id, message, vuid, related.first().map(|related| related.place))
        }
        let (cap, diagnostics) = (self.cap(), &mut self.report.diagnostics);
        diagnostics.sort_by(|a, b| key(a).cmp(&key(b)));
        diagnostics.dedup_by(|a, b| key(a) == key(b));
        // Repeats go before the cap is applied, so that they do not push other faults out.
        let mut seen = HashSet::default();
        diagnostics.retain(|it| !it.rule.once || seen.insert((it.rule.id, it.message.clone())));
        self.report.truncated |= diagnostics.len() > cap;
        diagnostics.truncate(cap);
    }
}
