// Generated from spec/tile/ by `cargo xtask codegen`. Do not edit.
//! Every rule that a module can break.

use crate::*;

/// `tile/read/header`
pub static READ_HEADER: Rule = Rule { id: "tile/read/header", meaning: "A file starts with the magic number and a version from 13.1 to 13.5.", clause: "Tile IR specification, Binary Format", level: Level::Unchecked, pass: None, once: false };
/// `tile/read/section`
pub static READ_SECTION: Rule = Rule { id: "tile/read/section", meaning: "Sections are known, aligned and inside the file, the string and function sections are present, and a lone 0 ends the file.", clause: "Tile IR specification, Binary Format", level: Level::Unchecked, pass: None, once: false };
/// `tile/read/truncated`
pub static READ_TRUNCATED: Rule = Rule { id: "tile/read/truncated", meaning: "Every field, count and length fits in the bytes that are left.", clause: "Tile IR specification, Binary Format", level: Level::Unchecked, pass: None, once: false };
/// `tile/read/operation`
pub static READ_OPERATION: Rule = Rule { id: "tile/read/operation", meaning: "Every operation has a known opcode, and the number of results, operands and regions that the opcode takes.", clause: "Tile IR specification, Binary Format", level: Level::Unchecked, pass: None, once: false };
/// `tile/read/attribute`
pub static READ_ATTRIBUTE: Rule = Rule { id: "tile/read/attribute", meaning: "Every attribute has a known tag, and a value that its type can hold.", clause: "Tile IR specification, Binary Format", level: Level::Unchecked, pass: None, once: false };
/// `tile/read/model`
pub static READ_MODEL: Rule = Rule { id: "tile/read/model", meaning: "A module that was built or changed by hand has only what the bytecode of its version can hold.", clause: "irkit's model", level: Level::Unchecked, pass: None, once: false };
/// `tile/text/syntax`
pub static TEXT_SYNTAX: Rule = Rule { id: "tile/text/syntax", meaning: "A text follows the grammar, and its numbers fit their fields.", clause: "Tile IR specification, Syntax", level: Level::Unchecked, pass: None, once: false };
/// `tile/text/name`
pub static TEXT_NAME: Rule = Rule { id: "tile/text/name", meaning: "Each value and alias of a text is defined exactly once, and a value before its uses.", clause: "Tile IR specification, Syntax", level: Level::Unchecked, pass: None, once: false };
/// `tile/text/type`
pub static TEXT_TYPE: Rule = Rule { id: "tile/text/type", meaning: "The types that a text states are those of its operands, and suit its constants and sizes.", clause: "Tile IR specification, Syntax", level: Level::Unchecked, pass: None, once: false };
/// `tile/limit/exceeded`
pub static LIMIT_EXCEEDED: Rule = Rule { id: "tile/limit/exceeded", meaning: "Nesting, ranks and the number of entries stay within the limits, which lie well above real use.", clause: "irkit's limits", level: Level::Unchecked, pass: None, once: false };
/// `tile/layout/version`
pub static LAYOUT_VERSION: Rule = Rule { id: "tile/layout/version", meaning: "A file uses only the operations, types, fields and values that its version has.", clause: "Tile IR specification, Binary Format", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `tile/layout/flags`
pub static LAYOUT_FLAGS: Rule = Rule { id: "tile/layout/flags", meaning: "No reserved bit is set in a header, function, type or debug node.", clause: "Tile IR specification, Binary Format", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `tile/layout/preview`
pub static LAYOUT_PREVIEW: Rule = Rule { id: "tile/layout/preview", meaning: "Preview content is not part of any released version.", clause: "Tile IR specification, Binary Format", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `tile/layout/varint`
pub static LAYOUT_VARINT: Rule = Rule { id: "tile/layout/varint", meaning: "A varint has no bits past the 64th, which NVIDIA's reader drops.", clause: "Tile IR specification, Binary Format", level: Level::Warning, pass: Some(Pass::Layout), once: false };
/// `tile/layout/field`
pub static LAYOUT_FIELD: Rule = Rule { id: "tile/layout/field", meaning: "An operation has each field that its opcode needs.", clause: "Tile IR specification, Binary Format", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `tile/layout/region`
pub static LAYOUT_REGION: Rule = Rule { id: "tile/layout/region", meaning: "A region has exactly one block; only the else region of `if` may have none.", clause: "Tile IR specification, Binary Format", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `tile/layout/terminator`
pub static LAYOUT_TERMINATOR: Rule = Rule { id: "tile/layout/terminator", meaning: "A block ends in a terminator, and has no other.", clause: "Tile IR specification, Binary Format", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `tile/id/index`
pub static ID_INDEX: Rule = Rule { id: "tile/id/index", meaning: "A string, type or constant is in its table, and can be decoded.", clause: "Tile IR specification, Binary Format and Modules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `tile/id/name`
pub static ID_NAME: Rule = Rule { id: "tile/id/name", meaning: "The name of a function, a global or a symbol is not empty.", clause: "Tile IR specification, Binary Format and Modules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `tile/id/duplicate`
pub static ID_DUPLICATE: Rule = Rule { id: "tile/id/duplicate", meaning: "No two functions or globals have the same name.", clause: "Tile IR specification, Binary Format and Modules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `tile/id/global`
pub static ID_GLOBAL: Rule = Rule { id: "tile/id/global", meaning: "A global is a tile of numbers of rank 1, and `get_global` gives a pointer to the elements of a global.", clause: "Tile IR specification, Binary Format and Modules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `tile/id/entry`
pub static ID_ENTRY: Rule = Rule { id: "tile/id/entry", meaning: "A function is a public entry whose parameters are tiles of rank 0, and it has no results.", clause: "Tile IR specification, Binary Format and Modules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `tile/type/element`
pub static TYPE_ELEMENT: Rule = Rule { id: "tile/type/element", meaning: "A pointer, tile or view is of a type that it can hold.", clause: "Tile IR specification, Type System", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/type/tile`
pub static TYPE_TILE: Rule = Rule { id: "tile/type/tile", meaning: "The sides of a tile are powers of two, and it has at most 2^24 elements.", clause: "Tile IR specification, Type System", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/type/tensor-view`
pub static TYPE_TENSOR_VIEW: Rule = Rule { id: "tile/type/tensor-view", meaning: "A tensor view has one stride for each dimension, and its static sizes and strides are positive.", clause: "Tile IR specification, Type System", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/type/view`
pub static TYPE_VIEW: Rule = Rule { id: "tile/type/view", meaning: "The tile, dimension map, strides and padding of a view fit its tensor view.", clause: "Tile IR specification, Type System", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/dominance/use-before-definition`
pub static DOMINANCE_USE_BEFORE_DEFINITION: Rule = Rule { id: "tile/dominance/use-before-definition", meaning: "An operand is defined earlier in its block or in a block around it.", clause: "Tile IR specification, Values", level: Level::Error, pass: Some(Pass::Dominance), once: false };
/// `tile/cfg/parent`
pub static CFG_PARENT: Rule = Rule { id: "tile/cfg/parent", meaning: "A terminator stands inside an operation that it can leave.", clause: "Tile IR specification, Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `tile/cfg/arguments`
pub static CFG_ARGUMENTS: Rule = Rule { id: "tile/cfg/arguments", meaning: "The arguments of a block have the types that its operation passes in.", clause: "Tile IR specification, Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `tile/cfg/carried`
pub static CFG_CARRIED: Rule = Rule { id: "tile/cfg/carried", meaning: "A terminator passes on the types that the operation which it leaves expects.", clause: "Tile IR specification, Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `tile/cfg/view`
pub static CFG_VIEW: Rule = Rule { id: "tile/cfg/view", meaning: "No view is carried by a loop, or is the result of a loop or an `if`.", clause: "Tile IR specification, Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `tile/cfg/else`
pub static CFG_ELSE: Rule = Rule { id: "tile/cfg/else", meaning: "An `if` with results has an else region.", clause: "Tile IR specification, Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `tile/cfg/effect`
pub static CFG_EFFECT: Rule = Rule { id: "tile/cfg/effect", meaning: "The body of `reduce` or `scan` touches no memory.", clause: "Tile IR specification, Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `tile/attribute/enum`
pub static ATTRIBUTE_ENUM: Rule = Rule { id: "tile/attribute/enum", meaning: "An enumeration has a known value.", clause: "Tile IR specification, Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `tile/attribute/kind`
pub static ATTRIBUTE_KIND: Rule = Rule { id: "tile/attribute/kind", meaning: "An attribute is of the kind that its place takes.", clause: "Tile IR specification, Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `tile/attribute/key`
pub static ATTRIBUTE_KEY: Rule = Rule { id: "tile/attribute/key", meaning: "The keys of a dictionary are distinct and not empty.", clause: "Tile IR specification, Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `tile/attribute/constant`
pub static ATTRIBUTE_CONSTANT: Rule = Rule { id: "tile/attribute/constant", meaning: "A constant holds one element or every element of its tile.", clause: "Tile IR specification, Attributes", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `tile/operand/type`
pub static OPERAND_TYPE: Rule = Rule { id: "tile/operand/type", meaning: "Each operand and result is of the class of types that the operation takes.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/operand/match`
pub static OPERAND_MATCH: Rule = Rule { id: "tile/operand/match", meaning: "Operands and results agree in type, shape, rank or element type where the operation demands it.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/operand/element`
pub static OPERAND_ELEMENT: Rule = Rule { id: "tile/operand/element", meaning: "The element types of an operation are a combination that it supports.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/operand/count`
pub static OPERAND_COUNT: Rule = Rule { id: "tile/operand/count", meaning: "An operation has the number of operands, results and indices that its types call for.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/operand/assumption`
pub static OPERAND_ASSUMPTION: Rule = Rule { id: "tile/operand/assumption", meaning: "The predicate of `assume` fits the type of its value.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/operand/format`
pub static OPERAND_FORMAT: Rule = Rule { id: "tile/operand/format", meaning: "The format of `print_tko` is complete, and has one operand for each conversion.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/shape/rank`
pub static SHAPE_RANK: Rule = Rule { id: "tile/shape/rank", meaning: "A tile has a rank that the operation takes.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/shape/result`
pub static SHAPE_RESULT: Rule = Rule { id: "tile/shape/result", meaning: "The shape of a result follows from the shapes of the operands.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/shape/matrix`
pub static SHAPE_MATRIX: Rule = Rule { id: "tile/shape/matrix", meaning: "The shapes of a matrix product and of its scales fit each other.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/shape/reduction`
pub static SHAPE_REDUCTION: Rule = Rule { id: "tile/shape/reduction", meaning: "The dimension, identities and results of `reduce` and `scan` fit their operands.", clause: "Tile IR specification, Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/numeric/rounding`
pub static NUMERIC_ROUNDING: Rule = Rule { id: "tile/numeric/rounding", meaning: "An operation supports its rounding mode for its types.", clause: "Tile IR specification, Floating Point and Integer Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/numeric/flush-to-zero`
pub static NUMERIC_FLUSH_TO_ZERO: Rule = Rule { id: "tile/numeric/flush-to-zero", meaning: "Only operations on f32 flush to zero.", clause: "Tile IR specification, Floating Point and Integer Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/numeric/overflow`
pub static NUMERIC_OVERFLOW: Rule = Rule { id: "tile/numeric/overflow", meaning: "An operation supports its overflow flag.", clause: "Tile IR specification, Floating Point and Integer Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/numeric/width`
pub static NUMERIC_WIDTH: Rule = Rule { id: "tile/numeric/width", meaning: "A conversion changes or keeps the width of its elements as its opcode demands.", clause: "Tile IR specification, Floating Point and Integer Operations", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/memory/ordering`
pub static MEMORY_ORDERING: Rule = Rule { id: "tile/memory/ordering", meaning: "An access has an ordering that its kind of access supports.", clause: "Tile IR specification, Memory Model", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/memory/scope`
pub static MEMORY_SCOPE: Rule = Rule { id: "tile/memory/scope", meaning: "A weak access has no scope, and any other has one that it supports.", clause: "Tile IR specification, Memory Model", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/memory/pointee`
pub static MEMORY_POINTEE: Rule = Rule { id: "tile/memory/pointee", meaning: "A pointer points to the element type of what is read, written or viewed through it.", clause: "Tile IR specification, Memory Model", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/memory/atomic`
pub static MEMORY_ATOMIC: Rule = Rule { id: "tile/memory/atomic", meaning: "An atomic operation supports its mode for its element type.", clause: "Tile IR specification, Memory Model", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/memory/view`
pub static MEMORY_VIEW: Rule = Rule { id: "tile/memory/view", meaning: "A view is built from, and accessed with, values of the types that it names.", clause: "Tile IR specification, Memory Model", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/memory/allocation`
pub static MEMORY_ALLOCATION: Rule = Rule { id: "tile/memory/allocation", meaning: "`alloca` has a count that is not negative, and a power-of-two alignment of at least its element's size.", clause: "Tile IR specification, Memory Model", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `tile/debug/location`
pub static DEBUG_LOCATION: Rule = Rule { id: "tile/debug/location", meaning: "Each function and operation has a location, made of nodes of the right kinds.", clause: "Tile IR specification, Debug Info", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };
/// `tile/debug/scope`
pub static DEBUG_SCOPE: Rule = Rule { id: "tile/debug/scope", meaning: "A function's scope is a subprogram of its name, and its operations lie in that subprogram.", clause: "Tile IR specification, Debug Info", level: Level::Error, pass: Some(Pass::DebugInfo), once: false };

/// Every rule, by group.
pub static ALL: &[&Rule] = &[
    &READ_HEADER,
    &READ_SECTION,
    &READ_TRUNCATED,
    &READ_OPERATION,
    &READ_ATTRIBUTE,
    &READ_MODEL,
    &TEXT_SYNTAX,
    &TEXT_NAME,
    &TEXT_TYPE,
    &LIMIT_EXCEEDED,
    &LAYOUT_VERSION,
    &LAYOUT_FLAGS,
    &LAYOUT_PREVIEW,
    &LAYOUT_VARINT,
    &LAYOUT_FIELD,
    &LAYOUT_REGION,
    &LAYOUT_TERMINATOR,
    &ID_INDEX,
    &ID_NAME,
    &ID_DUPLICATE,
    &ID_GLOBAL,
    &ID_ENTRY,
    &TYPE_ELEMENT,
    &TYPE_TILE,
    &TYPE_TENSOR_VIEW,
    &TYPE_VIEW,
    &DOMINANCE_USE_BEFORE_DEFINITION,
    &CFG_PARENT,
    &CFG_ARGUMENTS,
    &CFG_CARRIED,
    &CFG_VIEW,
    &CFG_ELSE,
    &CFG_EFFECT,
    &ATTRIBUTE_ENUM,
    &ATTRIBUTE_KIND,
    &ATTRIBUTE_KEY,
    &ATTRIBUTE_CONSTANT,
    &OPERAND_TYPE,
    &OPERAND_MATCH,
    &OPERAND_ELEMENT,
    &OPERAND_COUNT,
    &OPERAND_ASSUMPTION,
    &OPERAND_FORMAT,
    &SHAPE_RANK,
    &SHAPE_RESULT,
    &SHAPE_MATRIX,
    &SHAPE_REDUCTION,
    &NUMERIC_ROUNDING,
    &NUMERIC_FLUSH_TO_ZERO,
    &NUMERIC_OVERFLOW,
    &NUMERIC_WIDTH,
    &MEMORY_ORDERING,
    &MEMORY_SCOPE,
    &MEMORY_POINTEE,
    &MEMORY_ATOMIC,
    &MEMORY_VIEW,
    &MEMORY_ALLOCATION,
    &DEBUG_LOCATION,
    &DEBUG_SCOPE,
];
