//! The debug info pass: each location is sound, and lies in the subprogram of its function.

use irkit_model::Table;
use irkit_model::tile::{DebugField, DebugId, DebugKind, Identities, Module, OpId, StringId};

use super::fault::{Fault, Outcome};
use super::walk::Walk;

/// The only flag of a subprogram.
const DECLARATION: u32 = 1;

/// For each debug node, the subprogram that it lies in, or else the node that keeps it from having a meaning.
pub(super) struct Scopes(Table<DebugId, Result<Option<DebugId>, DebugId>>);

impl Scopes {
    pub(super) fn new(module: &Module, identities: &Identities) -> Self {
        let is_part_of_subprogram =
            |kind| matches!(kind, DebugKind::Subprogram | DebugKind::CompileUnit | DebugKind::File);
        let classes = identities.debug_nodes(module, is_part_of_subprogram);
        let mut scopes = Table::from(vec![Ok(None); module.debug.nodes.len() + 1]);
        for &id in classes.order() {
            scopes[id] = classes.get(id).and_then(|same| {
                let node = module.debug.node(id).ok_or(id)?;
                node.children().try_for_each(|child| scopes[child].map(drop))?;
                let outer = match node.kind {
                    DebugKind::Subprogram if node.get(DebugField::Flags) > Some(DECLARATION) => return Err(id),
                    DebugKind::Subprogram => return Ok(Some(same)),
                    DebugKind::CallSite => node.get(DebugField::Caller),
                    _ => node.get(DebugField::Scope),
                };
                outer.map_or(Ok(None), |outer| scopes[DebugId(outer)])
            });
        }
        Self(scopes)
    }

    /// The subprogram of an operation or a function, if it has one.
    #[inline]
    fn of(&self, walk: &Walk, op: Option<OpId>) -> Outcome<Option<DebugId>> {
        let module = walk.context.module;
        let missing = || fault!(DEBUG_LOCATION, "the debug section has no location for it");
        let id = module.location(walk.function, op).ok_or_else(missing)?;
        let scope = self.0.get(id).copied().unwrap_or(Err(id)).map_err(|culprit| broken(module, culprit))?;
        let kind = module.debug.node(id).map_or(DebugKind::Unknown, |node| node.kind);
        let is_location = matches!(kind, DebugKind::Unknown | DebugKind::Location | DebugKind::CallSite);
        ensure!(is_location, DEBUG_LOCATION, "its location is debug node {}, which is a {kind}", id.0);
        Ok(scope)
    }
}

#[cold]
fn broken(module: &Module, DebugId(id): DebugId) -> Box<Fault> {
    let reason = match module.debug.nodes.get(id as usize - 1) {
        None => "does not exist".into(),
        Some(Err(malformed)) => format!("cannot be decoded: {}", malformed.reason),
        Some(Ok(node)) if node.get(DebugField::Flags) > Some(DECLARATION) => "has reserved flags".into(),
        Some(Ok(node)) => {
            format!("is a {} that contains itself, a missing string or a node of the wrong kind", node.kind)
        }
    };
    fault!(DEBUG_LOCATION, "its location needs debug node {id}, which {reason}")
}

fn linkage_name(module: &Module, subprogram: DebugId) -> StringId {
    StringId(module.debug.node(subprogram).and_then(|node| node.get(DebugField::LinkageName)).unwrap_or_default())
}

pub(super) fn function(walk: &mut Walk, scopes: &Scopes) {
    if walk.function.debug_list.is_none() {
        return;
    }
    let own = match own_scope(walk, scopes) {
        Ok(own) => own,
        Err(fault) => return walk.report(None, &fault),
    };
    let module = walk.context.module;
    let check = |op| {
        if let Some(scope) = scopes.of(walk, Some(op))?.filter(|&scope| Some(scope) != own) {
            let name = module.excerpt(linkage_name(module, scope));
            let other = if own.is_some() { "another one" } else { "none" };
            return Err(fault!(DEBUG_SCOPE, "it lies in a subprogram named `{name}`, but its function has {other}"));
        }
        Ok(())
    };
    // One bad node or list is shared by many operations, so the first stands for them all.
    if let Some((op, fault)) = walk.body.ops.ids().find_map(|op| Some((op, check(op).err()?))) {
        walk.report(Some(op), &fault);
    }
}

fn own_scope(walk: &Walk, scopes: &Scopes) -> Outcome<Option<DebugId>> {
    let (module, strings) = (walk.context.module, &walk.context.identities.strings);
    let subprogram = scopes.of(walk, None)?;
    let Some(location) = module.location(walk.function, None).and_then(|id| module.debug.node(id)) else {
        return Ok(None);
    };
    ensure!(location.kind != DebugKind::CallSite, DEBUG_SCOPE, "its location is a call site");
    if let Some((subprogram, scope)) = subprogram.zip(location.get(DebugField::Scope)) {
        let direct = module.debug.node(DebugId(scope)).is_some_and(|scope| scope.kind == DebugKind::Subprogram);
        ensure!(direct, DEBUG_SCOPE, "its scope is a lexical block, not a subprogram");
        let name = linkage_name(module, subprogram);
        let same = strings.get(walk.function.name).is_none_or(|own| Some(own) == strings.get(name));
        ensure!(same, DEBUG_SCOPE, "its subprogram has the linkage name `{}`", module.excerpt(name));
    }
    Ok(subprogram)
}
