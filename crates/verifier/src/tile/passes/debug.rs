//! The debug info pass: each location is sound, and lies in the subprogram of its function.

use irkit_model::tile::{DebugField, DebugId, DebugKind, Module, OpId, StringId};

use crate::tile::check::{Check, Reporter, Site, Subject, ensure, fail, rules};
use crate::tile::facts::{DECLARATION, Subprograms};

/// The subprogram that something lies in, as far as its location tells.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    /// The location is faulty.
    Unknown,
    Outside,
    In(DebugId),
}

pub fn function(site: &Site, reporter: &mut Reporter) {
    if site.function.debug_list.is_none() {
        return;
    }
    let subprograms = site.context.facts.subprograms();
    let own = match home(site, subprograms, None).and_then(|own| check_own(site, own).map(|()| own)) {
        Ok(own) => own,
        Err(fault) => return reporter.report(Err(fault)),
    };
    // One bad node or list is shared by many operations, so the first stands for them all.
    for op in site.body.ops.ids() {
        if let Err(fault) = check_op(site, subprograms, op, own) {
            return reporter.report_on(Subject::Op(site, op), Err(fault));
        }
    }
}

/// Checks the location of an operation, or else that of the function.
#[inline(always)]
fn home(site: &Site, subprograms: &Subprograms, op: Option<OpId>) -> Check<Home> {
    let module = site.context.module;
    let Some(id) = module.location(site.function, op) else {
        return fail!(site, DEBUG_LOCATION, "the debug section has no location for it").map(|()| Home::Unknown);
    };
    let subprogram = match subprograms.of(id) {
        Ok(subprogram) => subprogram,
        Err(culprit) => return broken(site, culprit).map(|()| Home::Unknown),
    };
    let kind = module.debug.node(id).map_or(DebugKind::Unknown, |node| node.kind);
    let fits = matches!(kind, DebugKind::Unknown | DebugKind::Location | DebugKind::CallSite);
    ensure!(site, fits, DEBUG_LOCATION, "its location is debug node {node}, which is a {kind}", node = id.0, kind)?;
    Ok(subprogram.map_or(Home::Outside, Home::In))
}

#[cold]
fn broken(site: &Site, DebugId(node): DebugId) -> Check {
    let reason = match site.context.module.debug.nodes.get(node as usize - 1) {
        None => "does not exist".into(),
        Some(Err(malformed)) => format!("cannot be decoded: {}", malformed.reason),
        Some(Ok(node)) if node.get(DebugField::Flags) > Some(DECLARATION) => "has reserved flags".into(),
        Some(Ok(node)) => {
            format!("is a {} that contains itself, a missing string or a node of the wrong kind", node.kind)
        }
    };
    fail!(site, DEBUG_LOCATION, "its location needs debug node {node}, which {reason}", node, reason)
}

fn linkage_name(module: &Module, subprogram: DebugId) -> StringId {
    StringId(module.debug.node(subprogram).and_then(|node| node.get(DebugField::LinkageName)).unwrap_or_default())
}

#[inline(always)]
fn check_op(site: &Site, subprograms: &Subprograms, op: OpId, own: Home) -> Check {
    let module = site.context.module;
    let Home::In(subprogram) = home(site, subprograms, Some(op))? else { return Ok(()) };
    ensure!(
        site,
        own == Home::In(subprogram) || own == Home::Unknown,
        DEBUG_SCOPE,
        "it lies in a subprogram named `{name}`, but its function has {other}",
        name = module.excerpt(linkage_name(module, subprogram)),
        other = if own == Home::Outside { "none" } else { "another one" }
    )
}

fn check_own(site: &Site, own: Home) -> Check {
    let (module, strings) = (site.context.module, &site.context.facts.identities.strings);
    let Some(location) = module.location(site.function, None).and_then(|id| module.debug.node(id)) else {
        return Ok(());
    };
    ensure!(site, location.kind != DebugKind::CallSite, DEBUG_SCOPE, "its location is a call site")?;
    let (Home::In(subprogram), Some(scope)) = (own, location.get(DebugField::Scope)) else { return Ok(()) };
    let direct = module.debug.node(DebugId(scope)).is_some_and(|scope| scope.kind == DebugKind::Subprogram);
    ensure!(site, direct, DEBUG_SCOPE, "its scope is a lexical block, not a subprogram")?;
    let name = linkage_name(module, subprogram);
    let same = strings.get(site.function.name).is_none_or(|own| Some(own) == strings.get(name));
    ensure!(site, same, DEBUG_SCOPE, "its subprogram has the linkage name `{name}`", name = module.excerpt(name))
}
