// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
//! Every rule that a module can break.

use crate::*;

/// `llvm/convert/unsupported`
pub static CONVERT_UNSUPPORTED: Rule = Rule { id: "llvm/convert/unsupported", meaning: "A module that is converted has nothing for which the target release lacks a form.", clause: "LLVM Developer Policy, IR Backwards Compatibility", level: Level::Error, pass: None, once: false };
/// `llvm/convert/dropped`
pub static CONVERT_DROPPED: Rule = Rule { id: "llvm/convert/dropped", meaning: "Converting a module leaves out nothing that it says, such as debug info from 2.x.", clause: "LLVM Developer Policy, IR Backwards Compatibility", level: Level::Error, pass: None, once: false };
/// `llvm/read/container`
pub static READ_CONTAINER: Rule = Rule { id: "llvm/read/container", meaning: "A wrapper, archive, object or DXBC file is whole, and holds bitcode.", clause: "LLVM Bitcode File Format, Bitcode Wrapper Format", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/bitstream`
pub static READ_BITSTREAM: Rule = Rule { id: "llvm/read/bitstream", meaning: "Blocks, abbreviations and records are well formed and end within the file.", clause: "LLVM Bitcode File Format, Bitstream Format", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/structure`
pub static READ_STRUCTURE: Rule = Rule { id: "llvm/read/structure", meaning: "A module has the blocks that it needs, in an order that can be read, and a body for each function that it defines.", clause: "LLVM Bitcode File Format", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/record`
pub static READ_RECORD: Rule = Rule { id: "llvm/read/record", meaning: "A record has a known code and the operands that its code calls for.", clause: "LLVM Bitcode File Format", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/reference`
pub static READ_REFERENCE: Rule = Rule { id: "llvm/read/reference", meaning: "Every type, value, block, attribute and metadata node that a record names is defined.", clause: "LLVM Bitcode File Format", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/result-type`
pub static READ_RESULT_TYPE: Rule = Rule { id: "llvm/read/result-type", meaning: "The type of an instruction's result follows from its operands, and is the type that earlier uses gave it.", clause: "LLVM Bitcode File Format", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/model`
pub static READ_MODEL: Rule = Rule { id: "llvm/read/model", meaning: "The parts of a module that a program has built or changed fit together as those of a file do.", clause: "irkit library", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/release`
pub static READ_RELEASE: Rule = Rule { id: "llvm/read/release", meaning: "The release that is asked about reads the bitcode of the module's own.", clause: "LLVM Developer Policy, IR Backwards Compatibility", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/newer-release`
pub static READ_NEWER_RELEASE: Rule = Rule { id: "llvm/read/newer-release", meaning: "A module from a release that irkit does not know yet has nothing that is new.", clause: "irkit limits", level: Level::Unchecked, pass: None, once: false };
/// `llvm/read/limit`
pub static READ_LIMIT: Rule = Rule { id: "llvm/read/limit", meaning: "A module stays within the limits on nesting and size.", clause: "irkit limits", level: Level::Unchecked, pass: None, once: false };
/// `llvm/text/syntax`
pub static TEXT_SYNTAX: Rule = Rule { id: "llvm/text/syntax", meaning: "A text follows the grammar, and its numbers fit their fields.", clause: "LLVM Language Reference, Syntax", level: Level::Unchecked, pass: None, once: false };
/// `llvm/text/name`
pub static TEXT_NAME: Rule = Rule { id: "llvm/text/name", meaning: "Each name and number that a text uses is defined exactly once, and numbers ascend.", clause: "LLVM Language Reference, Identifiers", level: Level::Unchecked, pass: None, once: false };
/// `llvm/text/type`
pub static TEXT_TYPE: Rule = Rule { id: "llvm/text/type", meaning: "Each value of a text has the type that its use states, and that its operation calls for.", clause: "LLVM Language Reference, Type System", level: Level::Unchecked, pass: None, once: false };
/// `llvm/text/limit`
pub static TEXT_LIMIT: Rule = Rule { id: "llvm/text/limit", meaning: "A text stays within the limits on nesting and size.", clause: "irkit limits", level: Level::Unchecked, pass: None, once: false };
/// `llvm/layout/data-layout`
pub static LAYOUT_DATA_LAYOUT: Rule = Rule { id: "llvm/layout/data-layout", meaning: "The data layout is a list of known, well-formed specifications.", clause: "LLVM Language Reference, Data Layout", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/layout/terminator`
pub static LAYOUT_TERMINATOR: Rule = Rule { id: "llvm/layout/terminator", meaning: "Every block ends in a terminator.", clause: "LLVM Language Reference, Functions", level: Level::Unchecked, pass: Some(Pass::Layout), once: false };
/// `llvm/id/type`
pub static ID_TYPE: Rule = Rule { id: "llvm/id/type", meaning: "A type is made of types that may be its parts, and a structure does not hold itself.", clause: "LLVM Language Reference, Type System", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `llvm/id/constant`
pub static ID_CONSTANT: Rule = Rule { id: "llvm/id/constant", meaning: "A constant has the form and the members that its type calls for.", clause: "LLVM Language Reference, Constants", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `llvm/id/block-address`
pub static ID_BLOCK_ADDRESS: Rule = Rule { id: "llvm/id/block-address", meaning: "A blockaddress names a block of a defined function, other than its entry.", clause: "LLVM Language Reference, Addresses of Basic Blocks", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `llvm/id/address-taken`
pub static ID_ADDRESS_TAKEN: Rule = Rule { id: "llvm/id/address-taken", meaning: "Intrinsics and inline assembly are only called, and nothing uses the lists that LLVM reserves.", clause: "LLVM Language Reference, Intrinsic Functions", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `llvm/global/linkage`
pub static GLOBAL_LINKAGE: Rule = Rule { id: "llvm/global/linkage", meaning: "The linkage suits the kind of global, and whether it is defined.", clause: "LLVM Language Reference, Linkage Types", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/dll-storage`
pub static GLOBAL_DLL_STORAGE: Rule = Rule { id: "llvm/global/dll-storage", meaning: "A DLL storage class agrees with the linkage and the visibility.", clause: "LLVM Language Reference, DLL Storage Classes", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/comdat`
pub static GLOBAL_COMDAT: Rule = Rule { id: "llvm/global/comdat", meaning: "Only definitions are in a comdat, and in COFF its leader is not private.", clause: "LLVM Language Reference, Comdats", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/variable`
pub static GLOBAL_VARIABLE: Rule = Rule { id: "llvm/global/variable", meaning: "A variable has a type that can be stored, and an initializer of that type.", clause: "LLVM Language Reference, Global Variables", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/reserved`
pub static GLOBAL_RESERVED: Rule = Rule { id: "llvm/global/reserved", meaning: "llvm.used, llvm.global_ctors and their like have the form that LLVM reads.", clause: "LLVM Language Reference, Intrinsic Global Variables", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/alias`
pub static GLOBAL_ALIAS: Rule = Rule { id: "llvm/global/alias", meaning: "An alias leads, without a cycle, to definitions that the linker cannot replace.", clause: "LLVM Language Reference, Aliases", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/ifunc`
pub static GLOBAL_IFUNC: Rule = Rule { id: "llvm/global/ifunc", meaning: "The resolver of an ifunc is a defined function that returns a pointer.", clause: "LLVM Language Reference, IFuncs", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/function`
pub static GLOBAL_FUNCTION: Rule = Rule { id: "llvm/global/function", meaning: "Only intrinsics take or return tokens and metadata, and they have no body.", clause: "LLVM Language Reference, Functions", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/global/convention`
pub static GLOBAL_CONVENTION: Rule = Rule { id: "llvm/global/convention", meaning: "A function meets the demands of its calling convention.", clause: "LLVM Language Reference, Calling Conventions", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `llvm/attribute/position`
pub static ATTRIBUTE_POSITION: Rule = Rule { id: "llvm/attribute/position", meaning: "An attribute stands on something that it can describe.", clause: "LLVM Language Reference, Parameter Attributes and Function Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `llvm/attribute/conflict`
pub static ATTRIBUTE_CONFLICT: Rule = Rule { id: "llvm/attribute/conflict", meaning: "Attributes that exclude each other do not meet, and those that need each other do.", clause: "LLVM Language Reference, Parameter Attributes and Function Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `llvm/attribute/value`
pub static ATTRIBUTE_VALUE: Rule = Rule { id: "llvm/attribute/value", meaning: "An attribute is known, and has a value that it allows.", clause: "LLVM Language Reference, Parameter Attributes and Function Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `llvm/attribute/type`
pub static ATTRIBUTE_TYPE: Rule = Rule { id: "llvm/attribute/type", meaning: "The type that an attribute names or describes suits it.", clause: "LLVM Language Reference, Parameter Attributes and Function Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `llvm/instruction/type`
pub static INSTRUCTION_TYPE: Rule = Rule { id: "llvm/instruction/type", meaning: "The operands and the result have the types that the operation calls for.", clause: "LLVM Language Reference, Instruction Reference", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/instruction/cast`
pub static INSTRUCTION_CAST: Rule = Rule { id: "llvm/instruction/cast", meaning: "A conversion is one that its opcode can make.", clause: "LLVM Language Reference, Conversion Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/instruction/index`
pub static INSTRUCTION_INDEX: Rule = Rule { id: "llvm/instruction/index", meaning: "Indices and masks select something that exists.", clause: "LLVM Language Reference, Instruction Reference", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/instruction/memory`
pub static INSTRUCTION_MEMORY: Rule = Rule { id: "llvm/instruction/memory", meaning: "What is allocated, loaded or stored has a size, and is in the right address space.", clause: "LLVM Language Reference, Memory Access and Addressing Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/instruction/atomic`
pub static INSTRUCTION_ATOMIC: Rule = Rule { id: "llvm/instruction/atomic", meaning: "An atomic access has an ordering, a type and a size that it supports.", clause: "LLVM Language Reference, Atomic Memory Ordering Constraints", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/instruction/return`
pub static INSTRUCTION_RETURN: Rule = Rule { id: "llvm/instruction/return", meaning: "A ret gives what its function returns.", clause: "LLVM Language Reference, Instruction Reference", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/instruction/switch`
pub static INSTRUCTION_SWITCH: Rule = Rule { id: "llvm/instruction/switch", meaning: "The cases of a switch are distinct constants of the type that it tests.", clause: "LLVM Language Reference, Instruction Reference", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/instruction/argument`
pub static INSTRUCTION_ARGUMENT: Rule = Rule { id: "llvm/instruction/argument", meaning: "The arguments of a naked function are unused, and a swifterror value is only loaded, stored to or passed on.", clause: "LLVM Language Reference, Instruction Reference", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/call/signature`
pub static CALL_SIGNATURE: Rule = Rule { id: "llvm/call/signature", meaning: "A call passes what its function type asks for.", clause: "LLVM Language Reference, 'call' Instruction", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/call/convention`
pub static CALL_CONVENTION: Rule = Rule { id: "llvm/call/convention", meaning: "A call has a convention by which functions can be called.", clause: "LLVM Language Reference, Calling Conventions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/call/argument`
pub static CALL_ARGUMENT: Rule = Rule { id: "llvm/call/argument", meaning: "An argument is what its attributes promise.", clause: "LLVM Language Reference, 'call' Instruction", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/call/musttail`
pub static CALL_MUSTTAIL: Rule = Rule { id: "llvm/call/musttail", meaning: "A musttail call is followed by its ret, and matches its caller.", clause: "LLVM Language Reference, 'call' Instruction", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/call/bundle`
pub static CALL_BUNDLE: Rule = Rule { id: "llvm/call/bundle", meaning: "An operand bundle has the operands of its tag, and is not repeated.", clause: "LLVM Language Reference, Operand Bundles", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/call/asm`
pub static CALL_ASM: Rule = Rule { id: "llvm/call/asm", meaning: "The constraints of inline assembly are well formed, and match its type and its call.", clause: "LLVM Language Reference, Inline Assembler Expressions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/call/convergence`
pub static CALL_CONVERGENCE: Rule = Rule { id: "llvm/call/convergence", meaning: "Convergence tokens come from the control intrinsics, and a function uses them everywhere or nowhere.", clause: "LLVM Convergent Operation Semantics", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/intrinsic/signature`
pub static INTRINSIC_SIGNATURE: Rule = Rule { id: "llvm/intrinsic/signature", meaning: "An intrinsic is declared and called with a type that its definition allows.", clause: "LLVM Language Reference, Intrinsic Functions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/intrinsic/immediate`
pub static INTRINSIC_IMMEDIATE: Rule = Rule { id: "llvm/intrinsic/immediate", meaning: "An immarg argument is a constant within its range.", clause: "LLVM Language Reference, Intrinsic Functions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/intrinsic/argument`
pub static INTRINSIC_ARGUMENT: Rule = Rule { id: "llvm/intrinsic/argument", meaning: "The arguments and the result of an intrinsic meet its own conditions.", clause: "LLVM Language Reference, Intrinsic Functions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/intrinsic/context`
pub static INTRINSIC_CONTEXT: Rule = Rule { id: "llvm/intrinsic/context", meaning: "An intrinsic is called in a place, and in a way, that it allows.", clause: "LLVM Language Reference, Intrinsic Functions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/intrinsic/statepoint`
pub static INTRINSIC_STATEPOINT: Rule = Rule { id: "llvm/intrinsic/statepoint", meaning: "A statepoint wraps a well-typed call, and its token reaches only gc.result and gc.relocate.", clause: "LLVM Garbage Collection Safepoints", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `llvm/cfg/entry`
pub static CFG_ENTRY: Rule = Rule { id: "llvm/cfg/entry", meaning: "Nothing branches to the entry block.", clause: "LLVM Language Reference, Functions", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `llvm/cfg/phi`
pub static CFG_PHI: Rule = Rule { id: "llvm/cfg/phi", meaning: "Phis come first in their block, with one entry for each edge into it.", clause: "LLVM Language Reference, 'phi' Instruction", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `llvm/cfg/pad`
pub static CFG_PAD: Rule = Rule { id: "llvm/cfg/pad", meaning: "A pad comes first in its block, in a function with a personality, and has well-formed operands.", clause: "LLVM Exception Handling", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `llvm/cfg/unwind-edge`
pub static CFG_UNWIND_EDGE: Rule = Rule { id: "llvm/cfg/unwind-edge", meaning: "Unwind edges, and only they, lead to pads.", clause: "LLVM Exception Handling", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `llvm/cfg/funclet`
pub static CFG_FUNCLET: Rule = Rule { id: "llvm/cfg/funclet", meaning: "Funclets nest, and all ways to unwind out of one lead to the same place.", clause: "LLVM Exception Handling, Funclet transitions", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `llvm/dominance/use-before-definition`
pub static DOMINANCE_USE_BEFORE_DEFINITION: Rule = Rule { id: "llvm/dominance/use-before-definition", meaning: "Every path to a use passes the definition. The result of an invoke exists only on its normal edge.", clause: "LLVM Language Reference, Well-Formedness", level: Level::Error, pass: Some(Pass::Dominance), once: false };
/// `llvm/metadata/operand`
pub static METADATA_OPERAND: Rule = Rule { id: "llvm/metadata/operand", meaning: "A node holds no value of a function, and source locations only where they can be stripped.", clause: "LLVM Language Reference, Metadata", level: Level::Error, pass: Some(Pass::Metadata), once: false };
/// `llvm/metadata/attachment`
pub static METADATA_ATTACHMENT: Rule = Rule { id: "llvm/metadata/attachment", meaning: "A known attachment is on something that it can describe, and has its form.", clause: "LLVM Language Reference, Metadata", level: Level::Error, pass: Some(Pass::Metadata), once: false };
/// `llvm/metadata/range`
pub static METADATA_RANGE: Rule = Rule { id: "llvm/metadata/range", meaning: "Ranges are pairs of the right type, ascending, apart and not empty.", clause: "LLVM Language Reference, 'range' Metadata", level: Level::Error, pass: Some(Pass::Metadata), once: false };
/// `llvm/metadata/profile`
pub static METADATA_PROFILE: Rule = Rule { id: "llvm/metadata/profile", meaning: "Profile data is of a known kind that suits its instruction or function.", clause: "LLVM Branch Weight Metadata", level: Level::Error, pass: Some(Pass::Metadata), once: false };
/// `llvm/metadata/named`
pub static METADATA_NAMED: Rule = Rule { id: "llvm/metadata/named", meaning: "Named metadata that LLVM reads has its form.", clause: "LLVM Language Reference, Metadata", level: Level::Error, pass: Some(Pass::Metadata), once: false };
/// `llvm/metadata/module-flag`
pub static METADATA_MODULE_FLAG: Rule = Rule { id: "llvm/metadata/module-flag", meaning: "A module flag has a known behaviour, a unique name and a value that suits both.", clause: "LLVM Language Reference, Module Flags Metadata", level: Level::Error, pass: Some(Pass::Metadata), once: false };
/// `llvm/debug-info/tag`
pub static DEBUG_INFO_TAG: Rule = Rule { id: "llvm/debug-info/tag", meaning: "A node has a tag of its kind, and only the fields and flags of that tag.", clause: "LLVM Language Reference, Specialized Metadata Nodes", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/debug-info/field`
pub static DEBUG_INFO_FIELD: Rule = Rule { id: "llvm/debug-info/field", meaning: "Each field of a node holds what it is meant to hold.", clause: "LLVM Language Reference, Specialized Metadata Nodes", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/debug-info/expression`
pub static DEBUG_INFO_EXPRESSION: Rule = Rule { id: "llvm/debug-info/expression", meaning: "A DIExpression is well formed, and a fragment is a proper part of its variable.", clause: "LLVM Language Reference, Specialized Metadata Nodes", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/debug-info/unit`
pub static DEBUG_INFO_UNIT: Rule = Rule { id: "llvm/debug-info/unit", meaning: "Definitions belong to a compile unit, and llvm.dbg.cu lists every unit.", clause: "LLVM Language Reference, Specialized Metadata Nodes", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/debug-info/attachment`
pub static DEBUG_INFO_ATTACHMENT: Rule = Rule { id: "llvm/debug-info/attachment", meaning: "A !dbg or !DIAssignID attachment is of the right kind, and belongs to one function.", clause: "LLVM Language Reference, Specialized Metadata Nodes", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/debug-info/location`
pub static DEBUG_INFO_LOCATION: Rule = Rule { id: "llvm/debug-info/location", meaning: "A location is in a scope of its function, and calls that can be inlined have one.", clause: "LLVM Language Reference, Specialized Metadata Nodes", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/debug-info/record`
pub static DEBUG_INFO_RECORD: Rule = Rule { id: "llvm/debug-info/record", meaning: "A debug record names a value, a variable and an expression, in the scope of its location.", clause: "LLVM Source Level Debugging, Debug Records", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/repaired-on-load/attribute`
pub static REPAIRED_ON_LOAD_ATTRIBUTE: Rule = Rule { id: "llvm/repaired-on-load/attribute", meaning: "Attributes suit their type. LLVM drops those that do not.", clause: "The behaviour of LLVM's bitcode reader", level: Level::Warning, pass: Some(Pass::Decorations), once: false };
/// `llvm/repaired-on-load/tbaa`
pub static REPAIRED_ON_LOAD_TBAA: Rule = Rule { id: "llvm/repaired-on-load/tbaa", meaning: "TBAA tags are well formed. If one is not, LLVM drops every tag of the module.", clause: "LLVM Language Reference, 'tbaa' Metadata", level: Level::Warning, pass: Some(Pass::Metadata), once: false };
/// `llvm/repaired-on-load/branch-weights`
pub static REPAIRED_ON_LOAD_BRANCH_WEIGHTS: Rule = Rule { id: "llvm/repaired-on-load/branch-weights", meaning: "There is one weight for each successor. LLVM drops the weights if not.", clause: "The behaviour of LLVM's bitcode reader", level: Level::Warning, pass: Some(Pass::Metadata), once: false };
/// `llvm/repaired-on-load/phi`
pub static REPAIRED_ON_LOAD_PHI: Rule = Rule { id: "llvm/repaired-on-load/phi", meaning: "Entries of a phi for the same block agree. LLVM keeps the first value.", clause: "The behaviour of LLVM's bitcode reader", level: Level::Warning, pass: Some(Pass::Cfg), once: false };
/// `llvm/repaired-on-load/bundle`
pub static REPAIRED_ON_LOAD_BUNDLE: Rule = Rule { id: "llvm/repaired-on-load/bundle", meaning: "A clang.arc.attachedcall bundle names a function. LLVM drops an empty one.", clause: "The behaviour of LLVM's bitcode reader", level: Level::Warning, pass: Some(Pass::Instructions), once: false };
/// `llvm/repaired-on-load/name`
pub static REPAIRED_ON_LOAD_NAME: Rule = Rule { id: "llvm/repaired-on-load/name", meaning: "Globals have distinct names. LLVM renames the later one.", clause: "The behaviour of LLVM's bitcode reader", level: Level::Warning, pass: Some(Pass::Layout), once: false };
/// `llvm/repaired-on-load/debug-info`
pub static REPAIRED_ON_LOAD_DEBUG_INFO: Rule = Rule { id: "llvm/repaired-on-load/debug-info", meaning: "The module flag \"Debug Info Version\" is 3. LLVM drops all debug info if not.", clause: "The behaviour of LLVM's bitcode reader", level: Level::Warning, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/unchecked/name`
pub static UNCHECKED_NAME: Rule = Rule { id: "llvm/unchecked/name", meaning: "The names in debug nodes are strings. LLVM takes anything for one, and may crash when it reads it.", clause: "LLVM Language Reference, Specialized Metadata Nodes", level: Level::Warning, pass: Some(Pass::DebugInfo), once: false };
/// `llvm/unchecked/attribute`
pub static UNCHECKED_ATTRIBUTE: Rule = Rule { id: "llvm/unchecked/attribute", meaning: "Each attribute is one that the module's own release can load again.", clause: "LLVM Bitcode File Format", level: Level::Warning, pass: Some(Pass::Decorations), once: false };
/// `llvm/unchecked/record`
pub static UNCHECKED_RECORD: Rule = Rule { id: "llvm/unchecked/record", meaning: "Each record is known in full. LLVM passes over what it does not know, and so does irkit.", clause: "LLVM Bitcode File Format", level: Level::Warning, pass: None, once: false };

/// Every rule, by group.
pub static ALL: &[&Rule] = &[
    &CONVERT_UNSUPPORTED,
    &CONVERT_DROPPED,
    &READ_CONTAINER,
    &READ_BITSTREAM,
    &READ_STRUCTURE,
    &READ_RECORD,
    &READ_REFERENCE,
    &READ_RESULT_TYPE,
    &READ_MODEL,
    &READ_RELEASE,
    &READ_NEWER_RELEASE,
    &READ_LIMIT,
    &TEXT_SYNTAX,
    &TEXT_NAME,
    &TEXT_TYPE,
    &TEXT_LIMIT,
    &LAYOUT_DATA_LAYOUT,
    &LAYOUT_TERMINATOR,
    &ID_TYPE,
    &ID_CONSTANT,
    &ID_BLOCK_ADDRESS,
    &ID_ADDRESS_TAKEN,
    &GLOBAL_LINKAGE,
    &GLOBAL_DLL_STORAGE,
    &GLOBAL_COMDAT,
    &GLOBAL_VARIABLE,
    &GLOBAL_RESERVED,
    &GLOBAL_ALIAS,
    &GLOBAL_IFUNC,
    &GLOBAL_FUNCTION,
    &GLOBAL_CONVENTION,
    &ATTRIBUTE_POSITION,
    &ATTRIBUTE_CONFLICT,
    &ATTRIBUTE_VALUE,
    &ATTRIBUTE_TYPE,
    &INSTRUCTION_TYPE,
    &INSTRUCTION_CAST,
    &INSTRUCTION_INDEX,
    &INSTRUCTION_MEMORY,
    &INSTRUCTION_ATOMIC,
    &INSTRUCTION_RETURN,
    &INSTRUCTION_SWITCH,
    &INSTRUCTION_ARGUMENT,
    &CALL_SIGNATURE,
    &CALL_CONVENTION,
    &CALL_ARGUMENT,
    &CALL_MUSTTAIL,
    &CALL_BUNDLE,
    &CALL_ASM,
    &CALL_CONVERGENCE,
    &INTRINSIC_SIGNATURE,
    &INTRINSIC_IMMEDIATE,
    &INTRINSIC_ARGUMENT,
    &INTRINSIC_CONTEXT,
    &INTRINSIC_STATEPOINT,
    &CFG_ENTRY,
    &CFG_PHI,
    &CFG_PAD,
    &CFG_UNWIND_EDGE,
    &CFG_FUNCLET,
    &DOMINANCE_USE_BEFORE_DEFINITION,
    &METADATA_OPERAND,
    &METADATA_ATTACHMENT,
    &METADATA_RANGE,
    &METADATA_PROFILE,
    &METADATA_NAMED,
    &METADATA_MODULE_FLAG,
    &DEBUG_INFO_TAG,
    &DEBUG_INFO_FIELD,
    &DEBUG_INFO_EXPRESSION,
    &DEBUG_INFO_UNIT,
    &DEBUG_INFO_ATTACHMENT,
    &DEBUG_INFO_LOCATION,
    &DEBUG_INFO_RECORD,
    &REPAIRED_ON_LOAD_ATTRIBUTE,
    &REPAIRED_ON_LOAD_TBAA,
    &REPAIRED_ON_LOAD_BRANCH_WEIGHTS,
    &REPAIRED_ON_LOAD_PHI,
    &REPAIRED_ON_LOAD_BUNDLE,
    &REPAIRED_ON_LOAD_NAME,
    &REPAIRED_ON_LOAD_DEBUG_INFO,
    &UNCHECKED_NAME,
    &UNCHECKED_ATTRIBUTE,
    &UNCHECKED_RECORD,
];
