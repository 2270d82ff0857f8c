//! The words of conditions, and the Rust that each stands for. In that, `@` is what the word is said of.

use self::Sort::*;

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Module,
    Global,
    GlobalId,
    Signature,
    Instruction,
    Call,
    /// The details of a load, a store or an atomic operation.
    Access,
    /// The position of an argument of a call.
    Argument,
    Value,
    Operands,
    Type,
    /// Whether a type is a vector, and of which length.
    Lanes,
    Space,
    /// An operand of a node, which may be null.
    Metadata,
    MetadataId,
    Node,
    NodeKind,
    /// The operands of a tuple.
    Items,
    Text,
    Number,
    Signed,
    Opcode,
    /// The name of an intrinsic.
    Intrinsic,
    /// An open enumeration with this name.
    Enum(&'static str),
    /// Something that only `has` can test, with this code. In it, `#` is the constant for the word and `$` its text.
    Set(&'static str),
}

/// The sorts that `given=` can name, with their types.
pub const GIVENS: &[(&str, Sort, &str)] = &[
    ("global", Global, "&Global"),
    ("global-id", GlobalId, "GlobalId"),
    ("instruction", Instruction, "Site"),
    ("call", Call, "&CallSite"),
    ("access", Access, "Access"),
    ("value", Value, "ValueId"),
    ("operands", Operands, "&[ValueId]"),
    ("type", Type, "TypeId"),
    ("traits", TRAITS, "Traits"),
    ("space", Space, "AddressSpace"),
    ("metadata", Metadata, "Option<MetadataId>"),
    ("metadata-id", MetadataId, "MetadataId"),
    ("node", Node, "NodeRef"),
    ("kinds", Operands, "&[Kinds]"),
    ("text", Text, "&[u8]"),
    ("number", Number, "u64"),
    ("opcode", Opcode, "Opcode"),
];

const TRAITS: Sort = Set("@.intersects(traits::#)");

/// Whether a step always leads somewhere, or gives an `Option`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Always,
    Perhaps,
}
use Reach::{Always, Perhaps};

/// A way from one sort to another.
pub type Step = (Reach, Sort, &'static str);

/// What a sort is also taken for, if a word means nothing for the sort itself.
pub const VIEWS: &[(Sort, Step)] = &[
    (Global, (Perhaps, Signature, "cx.types.signature(@.ty)")),
    (Global, (Always, Set("cx.attributes.of(@.attributes).function.has(AttributeKind::#)"), "@")),
    (Call, (Always, Signature, "@.signature")),
    (Call, (Always, Instruction, "@.site")),
    (Call, (Always, Set("@.is(AttributeKind::#)"), "@")),
    (Argument, (Always, Set("call.has(@, AttributeKind::#)"), "@")),
    (Argument, (Always, Value, "operands[@]")),
    (Value, (Always, Type, "cx.type_of(@)")),
    (Type, (Always, TRAITS, "cx.info(@).traits")),
    (Space, (Always, Number, "u64::from(@.0)")),
    (MetadataId, (Always, Metadata, "Some(@)")),
    (Metadata, (Perhaps, Node, "cx.node(@)")),
];

#[rustfmt::skip]
pub const FIELDS: &[(Sort, &str, Step)] = &[
    (Module, "stack_space", (Always, Space, "@.layout.stack_space")),
    (Module, "global_space", (Always, Space, "@.layout.global_space")),

    (Global, "name", (Always, Text, "cx.module.str(@.name)")),
    (Global, "type", (Always, Type, "@.ty")),
    (Global, "address", (Always, Type, "cx.module.pointer_to(@.ty, @.space)")),
    (Global, "space", (Always, Space, "@.space")),
    (Global, "initializer", (Perhaps, Value, "@.initializer")),
    (Global, "personality", (Perhaps, Value, "@.personality")),
    (Global, "comdat", (Perhaps, Operands, "@.comdat")),
    (Global, "linkage", (Always, Enum("Linkage"), "@.linkage.current()")),
    (Global, "visibility", (Always, Enum("Visibility"), "@.visibility")),
    (Global, "dll_storage", (Always, Enum("DllStorage"), "@.dll_storage")),
    (Global, "code_model", (Always, Enum("CodeModel"), "@.code_model")),
    (Global, "convention", (Always, Enum("Convention"), "@.convention")),
    (Global, "parameters", (Always, Set("cx.positions_with(@, AttributeKind::#).next().is_some()"), "@")),
    (Global, "first_parameter", (Always, Set("cx.positions_with(@, AttributeKind::#).any(|it| it == 0)"), "@")),
    (Signature, "result", (Always, Type, "@.result")),
    (Signature, "first_type", (Perhaps, Type, "@.parameters.first().copied()")),

    (Instruction, "opcode", (Always, Opcode, "@.opcode()")),
    (Instruction, "result", (Always, Type, "@.instruction.ty")),
    (Instruction, "second", (Perhaps, Value, "@.operands.get(1).copied()")),
    (Instruction, "function", (Always, Global, "@.function.global")),
    (Instruction, "call", (Perhaps, Call, "CallSite::of(cx, @)")),
    (Instruction, "intrinsic", (Perhaps, Intrinsic, "cx.intrinsic_name(@.instruction)")),
    (Instruction, "next", (Perhaps, Instruction, "@.next()")),
    (Instruction, "flags", (Always, Set("@.has(Flags::#)"), "@")),
    (Instruction, "attachments", (Always, Set("@.iter().any(|it| it.kind == FixedKind::#.into())"), "@.attachments()")),
    (Call, "convention", (Always, Enum("Convention"), "@.detail.convention")),
    (Call, "bundles", (Always, Set("@.bundle($).is_some()"), "@")),
    (Call, "result_attributes", (Always, Set("@.result_has(AttributeKind::#)"), "@")),
    (Access, "ordering", (Always, Enum("Ordering"), "@.ordering")),
    (Access, "failure_ordering", (Always, Enum("Ordering"), "@.failure_ordering")),
    (Access, "operation", (Always, Enum("RmwOperation"), "@.operation")),

    (Argument, "element", (Perhaps, Type, "call.element_type(@)")),
    (Argument, "align", (Perhaps, Number, "call.alignment(@)")),
    (Argument, "parameter", (Always, Set("call.site.function.argument_has(cx, @, AttributeKind::#) == Some(true)"), "operands[@]")),
    (Value, "value", (Perhaps, Number, "cx.scope.unsigned(@)")),
    (Value, "signed", (Perhaps, Signed, "cx.scope.integer(@)")),
    (Value, "text", (Perhaps, Text, "cx.string(as_metadata(@))")),
    (Value, "node", (Always, Metadata, "as_metadata(@)")),
    (Value, "global", (Perhaps, Global, "cx.scope.global(@)")),
    (Value, "uncast", (Always, Value, "cx.without_casts(@)")),
    (Value, "unaliased", (Always, Value, "cx.without_aliases(@)")),
    (Value, "opcode", (Perhaps, Opcode, "cx.definition(@).map(|it| it.opcode)")),
    (Value, "intrinsic", (Perhaps, Intrinsic, "cx.definition(@).and_then(|it| cx.intrinsic_name(it))")),
    (Value, "allocated", (Perhaps, Type, "cx.allocated_type(@)")),

    (Type, "type", (Always, Type, "@")),
    (Type, "scalar", (Always, Type, "cx.types.scalar(@)")),
    (Type, "pointee", (Perhaps, Type, "cx.types.pointee(@)")),
    (Type, "space", (Perhaps, Space, "cx.space(@)")),
    (Type, "lanes", (Always, Lanes, "cx.info(@).shape()")),
    (Type, "length", (Always, Number, "u64::from(cx.info(@).lanes)")),
    (Type, "bits", (Always, Number, "u64::from(cx.info(@).bits)")),
    (Type, "total_bits", (Always, Number, "cx.info(@).total_bits()")),
    (Space, "pointer_bits", (Always, Number, "u64::from(cx.layout.pointer(@).bits)")),
    (Space, "index_bits", (Always, Number, "u64::from(cx.layout.pointer(@).index_bits)")),

    (Metadata, "text", (Perhaps, Text, "cx.string(@)")),
    (Metadata, "value", (Perhaps, Number, "cx.unsigned(@)")),
    (Metadata, "items", (Always, Items, "@")),
    (Metadata, "subprogram", (Always, Metadata, "cx.subprogram_of(@)")),
    (Node, "kind", (Always, NodeKind, "@.kind")),
    (Node, "layout", (Always, Number, "u64::from(@.node.layout)")),
    (Node, "length", (Always, Number, "(@.references.len() as u64)")),
    (Node, "first", (Perhaps, Metadata, "@.references.first().copied()")),
    (Text, "length", (Always, Number, "(@.len() as u64)")),
    (Number, "factors", (Always, Set("@.is_multiple_of($)"), "@")),
];

/// The numbers of debug nodes. Any other field of a node is a reference.
pub const NUMBERS: &[(&str, Sort, &str)] = &[
    ("tag", Enum("DwarfTag"), "DwarfTag(@ as u32 & 0xffff)"),
    ("encoding", Enum("DwarfEncoding"), "DwarfEncoding(@ as u32)"),
    ("emissionKind", Enum("EmissionKind"), "EmissionKind(@ as u32)"),
    ("dialect", Enum("LanguageDialect"), "LanguageDialect(@ as u32)"),
    ("macroKind", Enum("MacroKind"), "MacroKind(@ as u32)"),
    ("checksumKind", Enum("ChecksumKind"), "ChecksumKind(@ as u32)"),
    ("flags", Set("@ & DebugFlag::#.0 != 0"), "(@ as u32)"),
    ("line", Number, "u64::from(@ as u32)"),
    ("column", Number, "u64::from(@ as u32)"),
    ("addressSpacePlusOne", Number, "u64::from(@ as u32)"),
    ("isDefinition", Number, "@"),
    ("keyInstructions", Number, "@"),
];

/// What can follow `is`, besides the names that rows define.
pub const PREDICATES: &[(Sort, &str, &str)] = &[
    (Module, "amdgpu", "@.target.is_amdgpu()"),
    (Module, "logical", "@.has_logical_pointers"),
    (Module, "typed", "@.module.has_typed_pointers"),
    (Global, "variable", "@.kind == GlobalKind::Variable"),
    (Global, "function", "@.kind == GlobalKind::Function"),
    (Global, "alias", "@.kind == GlobalKind::Alias"),
    (Global, "ifunc", "@.kind == GlobalKind::IFunc"),
    (Global, "declaration", "@.is_declaration()"),
    (Global, "defined-elsewhere", "is_defined_elsewhere(@)"),
    (Global, "interposable", "cx.is_interposable(@)"),
    (Global, "local", "@.is_local()"),
    (Global, "dso_local", "@.dso_local"),
    (Global, "constant", "@.is_constant"),
    (Global, "externally_initialized", "@.is_externally_initialized"),
    (Global, "thread_local", "@.thread_local != Default::default()"),
    (Global, "collected", "!@.gc.is_empty()"),
    (GlobalId, "reserved", "cx.callees[@].is_some()"),
    (Signature, "variadic", "@.variadic"),
    (Call, "direct", "@.target.is_some()"),
    (Call, "intrinsic", "@.callee.is_some()"),
    (Call, "writing", "@.may_write_memory()"),
    (Call, "pure", "@.memory() == MemoryEffects::NONE"),
    (Access, "aligned", "@.align != Align::NONE"),
    (Value, "constant", "cx.is_constant(@)"),
    (Value, "number", "cx.scope.integer(@).is_some()"),
    (Value, "string", "cx.string(as_metadata(@)).is_some()"),
    (Value, "function", "cx.function_of(@).is_some()"),
    (Value, "zero", "cx.is_zero(@)"),
    (Value, "poison", "cx.scope.constant(@) == Some(Constant::Poison)"),
    (Value, "aggregate", "matches!(cx.scope.constant(@), Some(Constant::Aggregate(_)))"),
    (Value, "expression", "cx.scope.expression(@).is_some()"),
    (Value, "parameter", "matches!(cx.scope.value(@).kind, ValueKind::Argument(_))"),
    (Type, "void", "@ == TypeId::VOID"),
    (Type, "array", "matches!(cx.types[@], Type::Array { .. })"),
    (Type, "struct", "matches!(cx.types[@], Type::Struct { .. })"),
    (MetadataId, "listed-unit", "cx.units.contains(&@)"),
    (Node, "distinct", "@.node.distinct"),
    (Node, "definition", "is_definition(@)"),
    (Text, "hexadecimal", "@.iter().all(u8::is_ascii_hexdigit)"),
    (Number, "power-of-two", "@.is_power_of_two()"),
];

/// How a message shows a sort.
pub fn shown(sort: Sort) -> Option<&'static str> {
    Some(match sort {
        Number | Signed | Opcode | NodeKind => "@",
        Global => "cx.global_name(@)",
        Call => "@.name()",
        Type => "cx.name_of(@)",
        Metadata => "cx.describe(@)",
        Text => "excerpt(@)",
        Enum(_) => "@.name().map_or_else(|| @.0.to_string(), String::from)",
        _ => return None,
    })
}
