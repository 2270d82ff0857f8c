//! Which opcodes the assembler takes in each version.

use irkit_spec::spirv::{Entry, Version};

/// Whether a module of this version could have the opcode, be it through a capability or an extension.
#[inline]
pub fn has_opcode(version: Version, entry: &Entry) -> bool {
    let is_core =
        entry.since().is_some_and(|since| since <= version) && entry.until().is_none_or(|until| version <= until);
    is_core || !entry.capabilities().is_empty() || !entry.extensions().is_empty()
}
