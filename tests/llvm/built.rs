//! Faulty modules that no text can spell.

use irkit_model::llvm::*;
use irkit_reader::llvm as reader;

use super::text::DEBUG_INFO;

pub fn modules() -> Vec<Module> {
    let edited = EDITS.iter().map(|edit| {
        let mut module = built(|_, _| {});
        edit(&mut module);
        module
    });
    BODIES.iter().map(built).chain(edited).collect()
}

/// The arguments of the function that a case fills, and some constants.
pub struct Parts {
    pointer: ValueId,
    pub int: ValueId,
    vector: ValueId,
    pair: ValueId,
    one: ValueId,
    callee: Symbol,
}

pub fn built(fill: impl FnOnce(&mut BodyBuilder, &Parts)) -> Module {
    let mut module = Module::new("case");
    let vector = module.types.intern(Type::Vector { element: TypeId::I32, length: 4, scalable: false });
    let pair = module.add_struct("pair", &[TypeId::I8, TypeId::PTR]);
    let ty = module.function_type(TypeId::VOID, &[TypeId::PTR, TypeId::I32, vector, pair], false);
    let callee = module.add_function("g", module.function_type(TypeId::VOID, &[TypeId::I8], false));
    let (function, one) = (module.add_function("f", ty), module.add_integer(TypeId::I32, 1));
    let mut body = module.define(function);
    let [pointer, int, vector, pair] = [0, 1, 2, 3].map(|position| body.argument(position).unwrap());
    fill(&mut body, &Parts { pointer, int, vector, pair, one, callee });
    if !body.last().is_some_and(|last| last.opcode.is_terminator()) {
        body.ret(None);
    }
    body.finish().unwrap();
    module
}

const BODIES: &[fn(&mut BodyBuilder, &Parts)] = &[
    |body, it| _ = body.operation(Opcode::Add, &[it.int, it.vector]),
    |body, it| _ = body.operation(Opcode::FMul, &[it.int, it.int]),
    |body, it| _ = body.operation(Opcode::Select, &[it.int, it.int, it.int]),
    |body, it| _ = body.operation(Opcode::InsertElement, &[it.vector, it.pointer, it.int]),
    |body, it| _ = body.operation(Opcode::ShuffleVector, &[it.vector, it.vector, it.vector]),
    |body, it| _ = body.compare(Predicate::EQ, it.pair, it.pair),
    |body, it| _ = body.compare(Predicate(99), it.int, it.int),
    |body, it| _ = body.cast(Opcode::Trunc, it.int, TypeId::I64),
    |body, it| _ = body.cast(Opcode::ZExt, it.vector, TypeId::I64),
    |body, it| _ = body.cast(Opcode::BitCast, it.vector, TypeId::I64),
    |body, it| _ = body.cast(Opcode::BitCast, it.pointer, TypeId::I64),
    |body, it| _ = body.cast(Opcode::AddrSpaceCast, it.pointer, TypeId::PTR),
    |body, it| _ = body.load(TypeId::I8, it.int),
    |body, it| _ = body.load(TypeId::TOKEN, it.pointer),
    |body, _| _ = body.alloca(TypeId::LABEL),
    |body, it| _ = body.element_address(TypeId::I8, it.pointer, &[it.pointer]),
    |body, it| _ = body.element_address(TypeId::I8, it.pointer, &[it.one, it.one]),
    |body, it| _ = body.insert(it.pair, it.int, &[0]),
    |body, it| _ = body.insert(it.pair, it.int, &[2]),
    |body, it| _ = body.call(it.callee, &[it.int]),
    |body, it| body.ret(Some(it.int)),
    |body, it| body.branch(it.int, BlockId(0), BlockId(0)),
    |body, it| body.switch(it.int, BlockId(0), &[(it.int, BlockId(0))]),
    |body, it| body.switch(it.int, BlockId(0), &[(it.one, BlockId(0)), (it.one, BlockId(0))]),
    |body, it| {
        body.store(it.int, it.pointer);
        body.last().unwrap().detail = Detail::Access(Access { ordering: Ordering::ACQUIRE, ..Access::default() });
    },
];

pub fn give(module: &mut Module, target: AttributeTarget, kind: AttributeKind) {
    let attributes = vec![Attribute { kind, value: AttributeValue::None }];
    module.globals[GlobalId(0)].attributes = Some(module.attributes.add([AttributeGroup { target, attributes }]));
}

const EDITS: &[fn(&mut Module)] = &[
    |module| module.data_layout = module.store.add_str("e-p:64:7"),
    |module| module.globals[GlobalId(1)].body.as_mut().unwrap().instructions_mut()[0].opcode = Opcode::Fence,
    |module| module.globals[GlobalId(1)].body.as_mut().unwrap().retain(|_, _| false),
    |module| _ = module.types.add(Type::Array { element: TypeId::VOID, length: 1 }),
    |module| _ = module.types.add(Type::Vector { element: TypeId::I8, length: 0, scalable: false }),
    |module| {
        let id = module.types.reserve();
        module.types.replace(id, Type::Struct { name: Some(Str::EMPTY), fields: [id].into(), packed: false });
    },
    |module| _ = module.add_constant(TypeId::PTR, Constant::Integer(1)),
    |module| {
        _ = module.add_constant(TypeId::PTR, Constant::BlockAddress { function: ValueId::module(1), block: BlockId(9) })
    },
    |module| {
        let one = module.add_integer(TypeId::I8, 1);
        let product = Expression::new(Opcode::Mul, module.store.operands.add([one, one]));
        let product = Constant::Expression(module.store.expressions.push(product));
        let product = module.add_constant(TypeId::I8, product);
        module.add_variable("product", product);
    },
    |module| {
        let asm = InlineAsm {
            ty: module.globals[GlobalId(0)].ty,
            constraints: module.store.add_str("=r"),
            ..InlineAsm::default()
        };
        let asm = Constant::InlineAsm(module.store.inline_asm.push(asm));
        module.add_constant(TypeId::PTR, asm);
    },
    |module| module.globals[GlobalId(0)].name = module.globals[GlobalId(1)].name,
    |module| module.globals[GlobalId(0)].linkage = Linkage::INTERNAL,
    |module| module.unknown_record = Some(UnknownRecord { offset: 40, part: "a record of the module" }),
    |module| give(module, AttributeTarget::Function, AttributeKind::BUILTIN),
    |module| give(module, AttributeTarget::Function, AttributeKind::NOALIAS),
    |module| give(module, AttributeTarget::Function, AttributeKind(999)),
    |module| give(module, AttributeTarget::Function, AttributeKind::HYBRID_PATCHABLE),
    |module| give(module, AttributeTarget::Function, AttributeKind::ALIGNSTACK),
    |module| give(module, AttributeTarget::Parameter(0), AttributeKind::COLD),
    |module| module.globals[GlobalId(0)].kind = GlobalKind::Alias,
    |module| module.globals[GlobalId(0)].kind = GlobalKind::IFunc,
    |module| module.globals[GlobalId(0)].ty = TypeId::I8,
    |module| module.globals[GlobalId(0)].ty = module.function_type(TypeId::VOID, &[TypeId::VOID], false),
    |module| {
        let one = module.add_integer(TypeId::I8, 1);
        module.add_constant(TypeId::PTR, Constant::BlockAddress { function: one, block: BlockId(1) });
    },
    |module| {
        let one = module.add_integer(TypeId::I8, 1);
        module.add_variable("wide", one);
        module.globals[GlobalId(2)].ty = TypeId::I32;
    },
    |module| {
        let name = module.store.add_str("name");
        let node = module.add_metadata(Metadata::String(name));
        module.globals[GlobalId(0)].attachments =
            [FixedKind::DBG, FixedKind::TYPE].map(|kind| Attachment { kind: kind.into(), node }).into();
        module.named_metadata.push(NamedMetadata { name, nodes: vec![node], offset: 0 });
    },
    |module| give(module, AttributeTarget::Result, AttributeKind::COLD),
    |module| give(module, AttributeTarget::Parameter(1), AttributeKind::INREG),
    |module| {
        *module = reader::read(DEBUG_INFO).unwrap();
        module.named_metadata.retain(|named| &module.store.bytes[named.name] != b"llvm.module.flags");
    },
    |module| {
        let kinds = [
            (AttributeTarget::Function, AttributeKind::READONLY),
            (AttributeTarget::Parameter(0), AttributeKind::WRITABLE),
        ];
        let group = |(target, kind)| AttributeGroup {
            target,
            attributes: vec![Attribute { kind, value: AttributeValue::None }],
        };
        module.globals[GlobalId(1)].attributes = Some(module.attributes.add(kinds.map(group)));
    },
    |module| {
        give(module, AttributeTarget::Result, AttributeKind::ARGMEMONLY);
        module.globals[GlobalId(0)].attributes = None;
    },
    |module| {
        give(module, AttributeTarget::Function, AttributeKind(999));
        module.globals[GlobalId(0)].attributes = None;
    },
    |module| {
        *module = reader::read(DEBUG_INFO).unwrap();
        let (id, node) = first_node(module, NodeKind::BasicType);
        *module.store.reference_mut(&node, Reference::Name).unwrap() = Some(id);
    },
    |module| {
        *module = reader::read(DEBUG_INFO).unwrap();
        let (node, _) = first_node(module, NodeKind::BasicType);
        let callee =
            module.add_function("llvm.dbg.label", module.function_type(TypeId::VOID, &[TypeId::METADATA], false));
        let caller = module.add_function("caller", module.function_type(TypeId::VOID, &[], false));
        let mut body = module.define(caller);
        body.call(callee, &[node.into()]);
        body.ret(None);
        body.finish().unwrap();
    },
];

pub fn first_node(module: &Module, kind: NodeKind) -> (MetadataId, Node) {
    let mut ids = (0..module.store.metadata.len()).map(MetadataId::module);
    ids.find_map(|id| Some((id, *module.scope().node(id).filter(|node| node.kind == kind)?.node))).unwrap()
}
