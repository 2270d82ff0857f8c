//! The fields of debug-info nodes that hold names.

use crate::llvm::TextFormat;
use crate::llvm::metadata::NODES;

/// For each kind of node, a bit for each slot that LLVM reads as a string.
pub static STRING_SLOTS: [u32; NODES.len()] = {
    let mut table = [0; _];
    let mut kind = 0;
    while kind < table.len() {
        let mut fields = NODES[kind].text;
        while let [field, rest @ ..] = fields {
            if let (TextFormat::String | TextFormat::PresentString, Some(slot)) = (field.format, field.reference) {
                table[kind] |= 1 << slot;
            }
            fields = rest;
        }
        kind += 1;
    }
    table
};
