// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
//! Every rule that a module can break.

use crate::Rule;

/// `spirv/binary/header`
pub static BINARY_HEADER: Rule = Rule { id: "spirv/binary/header", meaning: "A module starts with the magic number and four more header words.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction" };
/// `spirv/binary/framing`
pub static BINARY_FRAMING: Rule = Rule { id: "spirv/binary/framing", meaning: "A module is a whole number of words, and each instruction's word count is at least 1 and ends inside it.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction" };
/// `spirv/binary/version`
pub static BINARY_VERSION: Rule = Rule { id: "spirv/binary/version", meaning: "The header names a released version that the environment accepts.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction" };
/// `spirv/binary/operands`
pub static BINARY_OPERANDS: Rule = Rule { id: "spirv/binary/operands", meaning: "An instruction has a known opcode, and exactly the operands that its opcode and enumerants call for.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction" };

/// Every rule, by group.
pub static ALL: &[&Rule] = &[
    &BINARY_HEADER,
    &BINARY_FRAMING,
    &BINARY_VERSION,
    &BINARY_OPERANDS,
];
