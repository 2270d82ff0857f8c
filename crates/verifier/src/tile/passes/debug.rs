//! The debug info pass: each location is sound, and lies in the subprogram of its function.

use irkit_model::tile::view::debug::{CallSite, Location, Subprogram};
use irkit_model::tile::{DebugId, DebugKind, OpId, Subprograms};

use crate::tile::check::{Check, Reporter, Site, Subject, ensure, fail, rules};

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
    let own = match home(site, subprograms, None).and_then(|own| check_own(site).map(|()| own)) {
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
        Some(Ok(node)) if node.has_reserved_flags() => "has reserved flags".into(),
        Some(Ok(node)) => {
            format!("is a {} that contains itself, a missing string or a node of the wrong kind", node.kind)
        }
    };
    fail!(site, DEBUG_LOCATION, "its location needs debug node {node}, which {reason}", node, reason)
}

#[inline(always)]
fn check_op(site: &Site, subprograms: &Subprograms, op: OpId, own: Home) -> Check {
    let home @ Home::In(subprogram) = home(site, subprograms, Some(op))? else { return Ok(()) };
    if own == home || own == Home::Unknown {
        return Ok(());
    }
    let module = site.context.module;
    let name = module.debug.view::<Subprogram>(subprogram).map_or_default(|it| module.excerpt(it.linkage_name));
    fail!(site, DEBUG_SCOPE, "it lies in a subprogram named `{name}`, which is not that of its function", name)
}

fn check_own(site: &Site) -> Check {
    let (module, strings) = (site.context.module, &site.context.facts.identities.strings);
    let (debug, own) = (&module.debug, module.location(site.function, None).unwrap_or_default());
    ensure!(site, debug.view::<CallSite>(own).is_none(), DEBUG_SCOPE, "its location is a call site")?;
    let Some(Location { scope, .. }) = debug.view(own) else { return Ok(()) };
    let Some(Subprogram { linkage_name: name, .. }) = debug.view(scope) else {
        return fail!(site, DEBUG_SCOPE, "its scope is a lexical block, not a subprogram");
    };
    let same = strings.get(site.function.name).is_none_or(|own| Some(own) == strings.get(name));
    ensure!(site, same, DEBUG_SCOPE, "its subprogram has the linkage name `{name}`", name = module.excerpt(name))
}
