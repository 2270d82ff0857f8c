//! Modules of a release after the last that is known.

use irkit_model::llvm::{GlobalKind, newer_release};
use irkit_model::{Diagnostic, Severity};
use irkit_spec::llvm::rules::READ_NEWER_RELEASE;

use super::facts::Facts;
use crate::{Pass, Report};

/// No release can loosen the rules that define what a function is. Any other fault may be something new, so the first
/// stands for all, and is not called a breach of a rule.
pub fn judge(facts: &Facts, mut report: Report) -> Report {
    let era = facts.module.era;
    let is_certain = |diagnostic: &Diagnostic| matches!(diagnostic.rule.pass, Some(Pass::Cfg | Pass::Dominance));
    let is_doubtful = |diagnostic: &mut Diagnostic| diagnostic.severity == Severity::Error && !is_certain(diagnostic);
    let doubtful = Vec::from_iter(report.diagnostics.extract_if(.., is_doubtful));
    let first = doubtful.into_iter().next().map(|fault| match fault.rule.id == READ_NEWER_RELEASE.id {
        true => fault,
        false => newer_release(era, fault.place, &fault.message),
    });
    report.diagnostics.extend(first.or_else(|| unknown_intrinsic(facts)));
    report.diagnostics.sort_by_key(|diagnostic| diagnostic.place);
    report
}

fn unknown_intrinsic(facts: &Facts) -> Option<Diagnostic> {
    let module = facts.module;
    let is_unknown = |id| facts.callees[id].as_ref().is_some_and(|callee| callee.intrinsic.is_none());
    let (id, global) = module.globals.iter().find(|&(id, it)| it.kind == GlobalKind::Function && is_unknown(id))?;
    let detail = format!("the intrinsic {} is unknown", facts.global_name(global));
    Some(newer_release(module.era, facts.global_place(id), &detail))
}
