//! The source locations of instructions.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::KINDS_LOCAL;

use super::scopes::holds_code;
use super::state::State;
use crate::llvm::check::*;
use crate::llvm::facts::Function;

#[inline(always)]
pub fn check(cx: &Context, function: &Function, location: &Location, state: &mut State) {
    // Neighbours mostly differ only in their lines and columns.
    let scopes = Some([location.scope, location.inlined_at]);
    if state.passed != scopes || location.atom_group != 0 {
        state.passed = scopes.filter(|_| cx.is_clean(|| check_scopes(cx, function, location)));
    }
}

fn check_scopes(
    cx: &Context,
    function: &Function,
    &Location { scope, inlined_at, atom_group, .. }: &Location,
) -> Check {
    let is_local = cx.kind_of(scope).intersects(KINDS_LOCAL);
    ensure!(cx, is_local, DEBUG_INFO_LOCATION, "the scope of the location is {found}", found = cx.describe(scope))?;
    let fits = inlined_at.is_none() || cx.node_of(inlined_at, NodeKind::Location).is_some();
    ensure!(cx, fits, DEBUG_INFO_LOCATION, "the location is inlined at {found}", found = cx.describe(inlined_at))?;
    holds_code(cx, scope)?;
    if atom_group != 0 {
        let subprogram = cx.node_of(cx.subprogram_of(scope), NodeKind::Subprogram);
        let fits = subprogram.is_none_or(|it| it.number(Number::KeyInstructions) != 0);
        ensure!(
            cx,
            fits,
            DEBUG_INFO_LOCATION,
            "the location has an atom group, but its subprogram has no key instructions"
        )?;
    }
    belongs(cx, function, inlined_at.or(scope))
}

/// A scope or a location is in the function's subprogram.
#[inline]
pub fn belongs(cx: &Context, function: &Function, start: Option<MetadataId>) -> Check {
    let fits = function.subprogram.is_none() || cx.subprogram_of(start) == function.subprogram;
    ensure!(cx, fits, DEBUG_INFO_LOCATION, "the location is not in the subprogram of this function")
}
