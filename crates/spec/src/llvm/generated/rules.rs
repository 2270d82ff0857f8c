// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
//! Every rule that a module can break.

use crate::Rule;

/// `llvm/read/container`
pub static READ_CONTAINER: Rule = Rule { id: "llvm/read/container", meaning: "A wrapper, archive, object or DXBC file is whole, and holds bitcode.", clause: "LLVM Bitcode File Format, Bitcode Wrapper Format" };
/// `llvm/read/bitstream`
pub static READ_BITSTREAM: Rule = Rule { id: "llvm/read/bitstream", meaning: "Blocks, abbreviations and records are well formed and end within the file.", clause: "LLVM Bitcode File Format, Bitstream Format" };
/// `llvm/read/structure`
pub static READ_STRUCTURE: Rule = Rule { id: "llvm/read/structure", meaning: "A module has the blocks that it needs, in an order that can be read, and a body for each function that it defines.", clause: "LLVM Bitcode File Format" };
/// `llvm/read/record`
pub static READ_RECORD: Rule = Rule { id: "llvm/read/record", meaning: "A record has a known code and the operands that its code calls for.", clause: "LLVM Bitcode File Format" };
/// `llvm/read/reference`
pub static READ_REFERENCE: Rule = Rule { id: "llvm/read/reference", meaning: "Every type, value, block, attribute and metadata node that a record names is defined.", clause: "LLVM Bitcode File Format" };
/// `llvm/read/result-type`
pub static READ_RESULT_TYPE: Rule = Rule { id: "llvm/read/result-type", meaning: "The type of an instruction's result follows from its operands, and is the type that earlier uses gave it.", clause: "LLVM Bitcode File Format" };
/// `llvm/read/limit`
pub static READ_LIMIT: Rule = Rule { id: "llvm/read/limit", meaning: "A module stays within the limits on nesting and size.", clause: "irkit limits" };

/// Every rule, by group.
pub static ALL: &[&Rule] = &[
    &READ_CONTAINER,
    &READ_BITSTREAM,
    &READ_STRUCTURE,
    &READ_RECORD,
    &READ_REFERENCE,
    &READ_RESULT_TYPE,
    &READ_LIMIT,
];
