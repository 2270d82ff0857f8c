//! The verifier. `verify/assemble.py` explains the cases; what LLVM's parser will not take is built here.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::num::NonZeroUsize;

use irkit_model::llvm::*;
use irkit_reader::llvm as reader;
use irkit_spec::llvm::rules;
use irkit_verifier::llvm::verify;
use irkit_verifier::{Pass, Passes, Report, Settings, Severity};

use super::text::{DEBUG_INFO, INSTRUCTIONS};
use crate::support::{fixtures, irkit, property, snapshot};

const FLOW: &[u8] = include_bytes!("verify/flow.a");

fn judge(module: &Module) -> Report {
    verify(module, &Settings::default())
}

fn lines(report: &Report) -> String {
    report.diagnostics.iter().map(|it| format!("    {}[{}]: {}\n", it.severity, it.rule.id, it.message)).collect()
}

#[test]
fn cases_get_the_verdicts_of_llvm() {
    fixtures("llvm/verify", "*.a", |path, archive| {
        let source = std::fs::read_to_string(path.with_extension("cases")).unwrap();
        let cases = Vec::from_iter(source.lines().filter(|line| line.starts_with(['!', '~', '='])));
        let members = reader::embedded(archive, &Default::default()).unwrap();
        assert_eq!(cases.len(), members.len(), "run assemble.py");
        let mut text = String::new();
        for (case, member) in cases.into_iter().zip(members) {
            let report = verify(&reader::open(member.bytes).unwrap(), &Settings::default());
            let verdict = report.diagnostics.iter().map(|it| it.severity).min();
            let sign = verdict.map_or('=', |severity| if severity == Severity::Error { '!' } else { '~' });
            assert!(case.starts_with(sign), "{case}\n{}", lines(&report));
            write!(text, "{case}\n{}", lines(&report)).unwrap();
        }
        text
    });
}

/// The arguments of the function that a case fills, and some constants.
struct Parts {
    pointer: ValueId,
    int: ValueId,
    vector: ValueId,
    pair: ValueId,
    one: ValueId,
    callee: Symbol,
}

fn built(fill: impl FnOnce(&mut BodyBuilder, &Parts)) -> Module {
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

fn give(module: &mut Module, target: AttributeTarget, kind: AttributeKind) {
    let attributes = vec![Attribute { kind, value: AttributeValue::None }];
    module.globals[GlobalId(0)].attributes = Some(module.attributes.add([AttributeGroup { target, attributes }]));
}

const EDITS: &[fn(&mut Module)] = &[
    |module| module.data_layout = module.store.add_str("e-p:64:7"),
    |module| module.globals[GlobalId(1)].body.as_mut().unwrap().instructions.values_mut()[0].opcode = Opcode::Fence,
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

fn first_node(module: &Module, kind: NodeKind) -> (MetadataId, Node) {
    let mut ids = (0..module.store.metadata.len()).map(MetadataId::module);
    ids.find_map(|id| Some((id, *module.scope().node(id).filter(|node| node.kind == kind)?.node))).unwrap()
}

/// A module that calls a function with zeros.
fn calling(major: u8, name: &str, result: TypeId, parameters: &[TypeId]) -> Module {
    let mut module = Module { era: Era::new(major, 0).max(Era::OLDEST), ..Module::new("call") };
    let callee = module.add_function(name, module.function_type(result, parameters, false));
    let caller = module.add_function("f", module.function_type(TypeId::VOID, &[], false));
    let zeros = Vec::from_iter(parameters.iter().map(|&ty| module.add_constant(ty, Constant::Null)));
    let mut body = module.define(caller);
    body.call(callee, &zeros);
    body.ret(None);
    body.finish().unwrap();
    module
}

#[test]
fn a_call_cannot_be_a_jump_table() {
    let mut module = calling(22, "g", TypeId::VOID, &[]);
    give(&mut module, AttributeTarget::Function, AttributeKind::JUMPTABLE);
    let attributes = module.globals[GlobalId(0)].attributes.take();
    let instruction = &mut module.globals[GlobalId(1)].body.as_mut().unwrap().instructions.values_mut()[0];
    let Detail::Call(call) = &mut instruction.detail else { unreachable!() };
    call.attributes = attributes;
    assert_eq!(lines(&judge(&module)), "    error[llvm/attribute/position]: jumptable can only be on a function\n");
}

#[test]
fn intrinsics_are_judged_by_their_release() {
    const I8: TypeId = TypeId::I8;
    const I32: TypeId = TypeId::I32;
    let calls: &[(u8, &str, TypeId, &[TypeId])] = &[
        (22, "llvm.nvvm.fma.rn.bf16x2", I32, &[I32, I32, I32]),
        (22, "llvm.riscv.aes32dsi", I32, &[I32, I32, I8]),
        (22, "llvm.riscv.aes32dsi", I32, &[I32, I8, I8]),
        (14, "llvm.riscv.aes32dsi", I32, &[I32, I8, I8]),
        (14, "llvm.ctlz.i32", I32, &[I32]),
        (14, "llvm.ctlz.i32", I32, &[I8]),
        (14, "llvm.x86.sse42.crc32.32.8", I32, &[I32, I32]),
        (6, "llvm.x86.sse42.crc32.32.8", I32, &[I32, I32]),
        (2, "llvm.bswap.i32", I32, &[I32, I32]),
        (14, "llvm.flt.rounds", I8, &[]),
    ];
    let judged = calls.iter().map(|&(major, name, result, parameters)| {
        format!("{name} in LLVM {major}\n{}", lines(&judge(&calling(major, name, result, parameters))))
    });
    snapshot("llvm/verify/releases", String::from_iter(judged));
}

#[test]
fn data_layouts_are_read_as_llvm_reads_them() {
    let is_valid = |text: &str| {
        let mut module = Module::new("layout");
        module.data_layout = module.store.add_str(text);
        judge(&module).is_valid()
    };
    for text in ["a:0:64", "pue3(far):32:32-p1(near):16:16", "ni:1:2", "i8:8:32"] {
        assert!(is_valid(text), "{text}");
    }
    for text in ["a:0:7", "A+1", "ni", "i8:16", "pu:8:8", "p1(A):8:8", "p1(a:8:8", "p1(a):8:8-p2(a):8:8"] {
        assert!(!is_valid(text), "{text}");
    }
}

/// A module that guards its stack with the end of a chain of addresses, so many times.
fn chained(links: usize, uses: usize) -> Module {
    let mut module = Module { input_size: 1, ..Module::new("chain") };
    let ty = module.function_type(TypeId::VOID, &[TypeId::PTR; 2], false);
    let (guard, function) = (module.add_function("llvm.stackprotector", ty), module.add_function("f", ty));
    let mut body = module.define(function);
    let slot = body.alloca(TypeId::PTR);
    let slot = (0..links).fold(slot, |slot, _| body.element_address(TypeId::I8, slot, &[]));
    (0..uses).for_each(|_| _ = body.call(guard, &[slot, slot]));
    body.ret(None);
    body.finish().unwrap();
    module
}

#[test]
fn shared_ranges_are_checked_once() {
    let mut module = Module { input_size: 1, ..Module::new("ranges") };
    let bounds = Vec::from_iter((0..10_000).map(|bound| {
        let bound = module.add_integer(TypeId::I32, bound);
        Some(module.add_metadata(Metadata::Value(bound)))
    }));
    let tuple = module.store.new_tuple(bounds);
    let range = Attachment { kind: FixedKind::RANGE.into(), node: module.add_metadata(Metadata::Node(tuple)) };
    let function = module.add_function("f", module.function_type(TypeId::VOID, &[TypeId::PTR], false));
    let mut body = module.define(function);
    let pointer = body.argument(0).unwrap();
    (0..5_000).for_each(|_| _ = body.load(TypeId::I32, pointer));
    body.ret(None);
    body.finish().unwrap();
    let body = module.globals[GlobalId(0)].body.as_mut().unwrap();
    let attachments = body.attachments.add([range]);
    body.instructions.values_mut()[..5_000].iter_mut().for_each(|load| load.attachments = attachments);
    assert_eq!(judge(&module), Report::default());
}

#[test]
fn a_long_chain_is_followed_unless_it_is_used_everywhere() {
    assert_eq!(judge(&chained(10_000, 1)), Report::default());
    assert_eq!(judge(&chained(10_000, 2_000)).diagnostics[0].rule.id, "llvm/read/limit");
}

#[test]
fn built_modules_are_judged() {
    assert_eq!(judge(&built(|_, _| {})), Report::default());
    let edited = EDITS.iter().map(|edit| {
        let mut module = built(|_, _| {});
        edit(&mut module);
        module
    });
    let reports = BODIES.iter().map(built).chain(edited).map(|module| lines(&judge(&module)));
    snapshot("llvm/verify/built", reports.inspect(|lines| assert!(!lines.is_empty())).collect::<Vec<_>>().join("\n"));
}

#[test]
fn every_rule_has_a_case() {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/llvm/verify")).unwrap().map(|it| it.unwrap().path());
    let snapshots = files.filter(|path| path.extension().is_some_and(|it| it == "snap"));
    let text: String = snapshots.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let ids = rules::ALL
        .iter()
        .map(|rule| rule.id)
        .filter(|id| !["llvm/read/", "llvm/text/", "llvm/convert/"].iter().any(|group| id.starts_with(group)));
    assert_eq!(BTreeSet::from_iter(ids.filter(|id| !text.contains(&format!("[{id}]")))), BTreeSet::new());
}

#[test]
fn an_error_shows_its_function_instruction_and_source_line() {
    let members = reader::embedded(include_bytes!("verify/debug-info.a"), &Default::default()).unwrap();
    let shown = members.iter().map(|member| irkit("verify -", member.bytes).to_string());
    let kinds = ["own result", "two variables", "of a variable must", "with a column"];
    snapshot(
        "llvm/verify/shown",
        Vec::from_iter(shown.filter(|text| kinds.iter().any(|it| text.contains(it)))).join("\n"),
    );
    assert!(irkit("verify -", FLOW).to_string().contains("flow-6.bc"), "a member of an archive is named");
}

#[test]
fn a_later_rule_is_a_warning_in_an_older_module() {
    let mut module = built(|_, _| {});
    (module.globals[GlobalId(1)].visibility, module.globals[GlobalId(1)].dll_storage) =
        (Visibility::HIDDEN, DllStorage::DLLEXPORT);
    assert!(!judge(&module).is_valid());
    module.era = Era::new(15, 0);
    let warning = "    warning[llvm/global/dll-storage]: dllexport cannot be hidden; LLVM 15 allowed this, but LLVM 22 does not\n";
    assert_eq!(lines(&judge(&module)), warning);
}

#[test]
fn a_pass_runs_alone() {
    let module = built(|body, it| body.branch(it.int, BlockId(0), BlockId(0)));
    for (pass, rule) in [(Pass::Cfg, "llvm/cfg/entry"), (Pass::Instructions, "llvm/instruction/type")] {
        let report = verify(&module, &Settings { passes: Passes::only([pass]), ..Settings::default() });
        assert_eq!(Vec::from_iter(report.diagnostics.iter().map(|it| it.rule.id)), [rule]);
    }
}

#[test]
fn a_long_list_that_is_used_everywhere_is_refused() {
    let mut module = Module { input_size: 1, ..Module::new("wide") };
    let ty = module.function_type(TypeId::VOID, &[TypeId::I8; 100_000], false);
    (0..10_000).for_each(|index| _ = module.add_function(&format!("f{index}"), ty));
    assert_eq!(judge(&module).diagnostics[0].rule.id, "llvm/read/limit");
}

#[test]
fn damage_gets_one_report_on_any_number_of_threads() {
    fn holds(choice: u8, position: usize, bit: u8) -> bool {
        let mut file = [INSTRUCTIONS, DEBUG_INFO][usize::from(choice % 2)].to_vec();
        let position = position % file.len();
        file[position] ^= 1 << (bit % 8);
        let threaded = Settings { threads: NonZeroUsize::new(3).unwrap(), ..Settings::default() };
        reader::open(&file).ok().is_none_or(|lazy| verify(&lazy, &Settings::default()) == verify(&lazy, &threaded))
    }
    property(1500, holds as fn(u8, usize, u8) -> bool);
}
