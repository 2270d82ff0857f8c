//! The dominance pass: each operand is in scope.

use irkit_model::tile::OpRef;

use crate::tile::check::{Context, Reporter, fail, rules};
use crate::tile::facts::Scope;

#[inline]
pub fn op(context: &Context, scope: &Scope, op: OpRef, reporter: &mut Reporter) {
    for slot in op.spec.operands() {
        if let Some(&value) = op.values_at(slot).iter().find(|&&value| !scope.has(value)) {
            reporter.report(fail!(
                context,
                DOMINANCE_USE_BEFORE_DEFINITION,
                "`{field}` uses value {value}, which is not defined at this point",
                field = op.spec.fields[slot].name,
                value = value.undefined_number().unwrap_or(value.0)
            ));
        }
    }
}
