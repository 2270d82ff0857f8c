//! The subprogram that each debug node lies in.

use super::{DebugField, DebugId, DebugKind, Identities, Module};
use crate::Table;

/// The subprogram that each debug node lies in. For inlined code, that is the one of the outermost caller.
#[derive(Clone, Debug)]
pub struct Subprograms(Table<DebugId, Result<Option<DebugId>, DebugId>>);

impl Subprograms {
    /// Follows the scopes of all nodes. Equal subprograms count as one.
    pub fn new(module: &Module, identities: &Identities) -> Self {
        let is_part_of_subprogram =
            |kind| matches!(kind, DebugKind::Subprogram | DebugKind::CompileUnit | DebugKind::File);
        let classes = identities.debug_nodes(module, is_part_of_subprogram);
        let mut scopes = Table::from(vec![Ok(None); module.debug.nodes.len() + 1]);
        for &id in classes.order() {
            scopes[id] = classes.get(id).and_then(|same| {
                let node = module.debug.node(id).ok_or(id)?;
                node.children().try_for_each(|child| scopes[child].map(drop))?;
                let outer = match node.kind {
                    DebugKind::Subprogram if node.has_reserved_flags() => return Err(id),
                    DebugKind::Subprogram => return Ok(Some(same)),
                    DebugKind::CallSite => node.get(DebugField::Caller),
                    _ => node.get(DebugField::Scope),
                };
                outer.map_or(Ok(None), |outer| scopes[DebugId(outer)])
            });
        }
        Self(scopes)
    }

    /// The subprogram of a node if it has one, or else as the error the node that keeps it from having a meaning.
    #[inline]
    pub fn of(&self, id: DebugId) -> Result<Option<DebugId>, DebugId> {
        self.0.get(id).copied().unwrap_or(Err(id))
    }
}
