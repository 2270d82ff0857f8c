//! The instructions pass: the operands and result of each instruction, type and constant.
//!
//! Most rules are rows in `spec/spirv/signatures/`. A `check` row there names a function here, which adds the irregular
//! rules and runs only on an instruction that satisfies its rows.

mod access;
mod branches;
mod chains;
mod composites;
mod constants;
mod cooperative;
mod cooperative_memory;
mod debug_info;
mod declarations;
mod extended;
mod functions;
mod graphs;
mod images;
mod module;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod scopes;
mod tensors;
mod variable_pointers;

pub use self::module::module;
pub use self::rows::core as rows_of;
pub use self::scopes::scopes;
pub use self::variable_pointers::pointer_use;
use crate::spirv::check::rows::Rows;
use crate::spirv::check::{Check, Site, is_minor, rules};
use crate::spirv::facts::{Facts, Role};

/// `rows` are those of the opcode.
#[inline(always)]
pub fn instruction(facts: &Facts, site: &Site, rows: Rows) -> Check {
    let checked = rows(facts, site);
    if site.ty.value_role.has(Role::POINTER) && checked.as_ref().err().is_none_or(is_minor) {
        variable_pointers::pointer_result(facts, site)?;
    }
    checked
}

/// Whether a fault of [`instruction`] means that it declares a type which nothing can be concluded from.
pub fn spoils_result(fault: &irkit_model::Diagnostic) -> bool {
    fault.rule == &rules::INSTRUCTIONS_TYPE_OPERAND
}
