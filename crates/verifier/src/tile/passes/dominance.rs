//! The dominance pass: each operand is in scope.

use irkit_model::tile::OpRef;

use crate::tile::check::{Check, Context, Reporter, fail, rules};
use crate::tile::facts::Scope;

#[inline]
pub fn op(context: &Context, scope: &Scope, op: OpRef, reporter: &mut Reporter) {
    for slot in op.spec.operands() {
        if let Some(&value) = op.values_at(slot).iter().find(|&&value| !scope.has(value)) {
            let (field, value) = (op.spec.fields[slot].name, value.undefined_number().unwrap_or(value.0));
            reporter.report(undefined(context, field, value));
        }
    }
}

fn undefined(context: &Context, field: &str, value: u32) -> Check {
    fail!(context, DOMINANCE_USE_BEFORE_DEFINITION, "`{field}` uses value {value}, which is not in scope", field, value)
}
