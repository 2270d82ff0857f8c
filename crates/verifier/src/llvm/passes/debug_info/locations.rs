//! The source locations of instructions.

use irkit_model::llvm::*;

use super::rows;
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

fn check_scopes(cx: &Context, function: &Function, location: &Location) -> Check {
    rows::location(cx, location.scope, location.inlined_at, location.atom_group)?;
    belongs(cx, function, location.inlined_at.or(location.scope))
}

/// A scope or a location is in the function's subprogram.
#[inline]
pub fn belongs(cx: &Context, function: &Function, start: Option<MetadataId>) -> Check {
    let fits = function.subprogram.is_none() || cx.subprogram_of(start) == function.subprogram;
    ensure!(cx, fits, DEBUG_INFO_LOCATION, "the location is not in the subprogram of this function")
}
