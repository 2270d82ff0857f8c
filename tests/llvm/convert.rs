//! `irkit convert --to llvm22`, on modules that are built as old releases had them.

use irkit_model::llvm::*;
use irkit_model::{Limits, Span};
use irkit_reader::llvm::{open, read};
use irkit_writer::llvm::{convert, write, write_converted};

use crate::support::{irkit, snapshot};

const SPACE: AddressSpace = AddressSpace(0);

fn old_module(major: u8, minor: u8) -> Module {
    Module { era: Era::new(major, minor), has_typed_pointers: true, ..Module::default() }
}

fn declare(module: &mut Module, name: &str, result: TypeId, parameters: &[TypeId]) -> Symbol {
    module.add_function(name, module.function_type(result, parameters, false))
}

/// Ends the block with an `invoke`, and goes on in the block that it unwinds to.
fn invoke(body: &mut BodyBuilder, callee: Symbol, arguments: &[ValueId], targets: [BlockId; 2]) {
    let call = Call { ty: callee.ty, convention: Convention::default(), attributes: None, bundles: Span::EMPTY };
    body.push(Opcode::Invoke, TypeId::VOID, &[&[callee.address], arguments].concat(), &targets, Detail::Call(call));
    body.switch_to(targets[1]);
}

fn cast(module: &mut Module, opcode: Opcode, value: ValueId, to: TypeId) -> ValueId {
    let expression = Expression::new(opcode, module.store.operands.add([value]));
    let expression = module.store.expressions.push(expression);
    module.add_constant(to, Constant::Expression(expression))
}

/// Takes a snapshot of what the command says, and of the module that it writes.
pub fn check(name: &str, file: &[u8]) {
    let run = irkit("convert - --to llvm22 -o -", file);
    let mut text = run.stderr.clone();
    if run.status == irkit::Status::Success {
        let converted = run.bytes();
        let module = read(&converted).unwrap();
        assert_eq!((module.era, module.has_typed_pointers), (Era::BASELINE, false));
        text += &irkit("print -", converted).text();
    }
    snapshot(&format!("llvm/snapshots/convert_{name}"), text);
}

/// The text of a converted module, which is the same whether it is converted whole or body by body.
fn converted_text(module: &Module) -> String {
    let (file, limits) = (write(module).unwrap(), Limits::default());
    let whole = convert(read(&file).unwrap(), &limits).unwrap().module;
    let streamed = write_converted(&mut [open(&file).unwrap()], &limits).unwrap().bytes;
    let [whole, streamed] = [write(&whole).unwrap(), streamed].map(|file| irkit("print -", file).text());
    assert_eq!(whole, streamed);
    whole
}

fn check_module(name: &str, module: &Module) {
    check(name, &write(module).unwrap());
}

#[test]
fn replaces_the_instructions_of_2_6() {
    check("2.6", &super::eras::file_of_2_6());
}

/// `main` gives 7 if `unwind` reaches it through a function that catches it and unwinds again.
#[test]
fn catches_unwind() {
    let mut module = old_module(2, 6);
    let [raise, pass] = ["raise", "pass"].map(|name| declare(&mut module, name, TypeId::VOID, &[]));
    let main = declare(&mut module, "main", TypeId::I32, &[]);
    let [one, seven] = [1, 7].map(|value| module.add_integer(TypeId::I32, value));
    let mut body = module.define(raise);
    body.push(Opcode::Unwind, TypeId::VOID, &[], &[], Detail::None);
    body.finish().unwrap();

    let mut body = module.define(pass);
    let both = body.add_block();
    invoke(&mut body, raise, &[], [both, both]);
    let phi = body.phi(TypeId::I32);
    (0..2).for_each(|_| body.add_incoming(phi, one, BlockId(0)));
    body.push(Opcode::Unwind, TypeId::VOID, &[], &[], Detail::None);
    body.finish().unwrap();

    let mut body = module.define(main);
    let [returned, end] = [(); 2].map(|()| body.add_block());
    invoke(&mut body, pass, &[], [returned, end]);
    let status = body.phi(TypeId::I32);
    body.add_incoming(status, seven, BlockId(0));
    body.add_incoming(status, one, returned);
    body.ret(Some(status));
    body.switch_to(returned);
    body.jump(end);
    body.finish().unwrap();
    check_module("unwind", &module);
}

/// `main` throws an `int` as C++ does, and gives 7 if the selector is that of `int`.
#[test]
fn makes_clauses_of_the_selector() {
    let mut module = old_module(2, 8);
    let bytes = module.pointer_to(TypeId::I8, SPACE);
    let name = module.store.add_str("_ZTIi");
    let (_, int) = module.add_global(Global { name, ty: TypeId::I8, ..Global::default() });
    let personality = declare(&mut module, "__gxx_personality_v0", TypeId::I32, &[]);
    let personality = cast(&mut module, Opcode::BitCast, personality.address, bytes);
    let allocate = declare(&mut module, "__cxa_allocate_exception", bytes, &[TypeId::I64]);
    let throw = declare(&mut module, "__cxa_throw", TypeId::VOID, &[bytes; 3]);
    let exception = declare(&mut module, "llvm.eh.exception", bytes, &[]);
    let selector = module.add_function("llvm.eh.selector.i64", module.function_type(TypeId::I64, &[bytes; 2], true));
    let type_id = declare(&mut module, "llvm.eh.typeid.for.i64", TypeId::I64, &[bytes]);
    let main = declare(&mut module, "main", TypeId::I32, &[]);
    let [zero, two, seven] = [0, 2, 7].map(|value| module.add_integer(TypeId::I32, value));
    let (size, null) = (module.add_integer(TypeId::I64, 4), module.add_constant(bytes, Constant::Null));

    let mut body = module.define(main);
    let [returned, edge, handler] = [(); 3].map(|()| body.add_block());
    let thrown = body.call(allocate, &[size]).unwrap();
    invoke(&mut body, throw, &[thrown, int, null], [returned, edge]);
    body.jump(handler);
    body.switch_to(handler);
    let caught = body.call(exception, &[]).unwrap();
    let selected = body.call(selector, &[caught, personality, int, two, int, zero]).unwrap();
    let expected = body.call(type_id, &[int]).unwrap();
    let is_int = body.compare(Predicate::EQ, selected, expected);
    let status = body.operation(Opcode::Select, &[seven, two, is_int]);
    body.ret(Some(status));
    body.switch_to(returned);
    body.ret(Some(zero));
    body.finish().unwrap();
    check_module("selector", &module);
}

#[test]
fn replaces_retired_intrinsics_and_drops_debug_info() {
    let mut module = old_module(2, 6);
    let (bytes, int, void) = (module.pointer_to(TypeId::I8, SPACE), TypeId::I32, TypeId::VOID);
    let mmx = module.types.intern(Type::Vector { element: int, length: 2, scalable: false });
    let (four, byte) = (module.add_integer(int, 4), module.add_integer(TypeId::I8, 1));
    let unit = module.add_variable("llvm.dbg.compile_unit", byte).address;
    let ty = module.function_type(void, &[bytes, mmx], false);
    let function = module.add_function("all", ty);
    let code = cast(&mut module, Opcode::BitCast, function.address, bytes);
    let mut body = module.define(function);
    let [pointer, vector] = [0, 1].map(|position| body.argument(position).unwrap());
    let calls: [(&str, TypeId, &[ValueId]); 10] = [
        ("dbg.stoppoint", void, &[four, four, unit]),
        ("memcpy.i32", void, &[pointer, pointer, four, four]),
        ("memset.i32", void, &[pointer, byte, four, four]),
        ("atomic.cmp.swap.i8.p0i8", TypeId::I8, &[pointer, byte, byte]),
        ("atomic.load.umax.i8.p0i8", TypeId::I8, &[pointer, byte]),
        ("memory.barrier", void, &[]),
        ("init.trampoline", bytes, &[pointer, code, pointer]),
        ("x86.mmx.padd.d", mmx, &[vector; 2]),
        ("x86.sse42.crc32.8", int, &[four, byte]),
        ("arm.neon.vld1.v2i32", mmx, &[pointer]),
    ];
    for (name, result, arguments) in calls {
        let types: Vec<_> = arguments.iter().map(|&value| body.scope().type_of(value)).collect();
        let intrinsic = declare(body.module, &format!("llvm.{name}"), result, &types);
        body.call(intrinsic, arguments);
    }
    body.ret(None);
    body.finish().unwrap();
    check_module("intrinsics", &module);
}

fn alias(module: &mut Module, name: &str, linkage: Linkage, of: Symbol) -> ValueId {
    let (name, initializer) = (module.store.add_str(name), Some(of.address));
    module.add_global(Global { kind: GlobalKind::Alias, name, ty: of.ty, linkage, initializer, ..Global::default() }).1
}

#[test]
fn follows_weak_references() {
    let mut module = old_module(2, 7);
    module.data_layout = module.store.add_str("-e-f80:128:128:n8");
    let target = declare(&mut module, "pthread_once", TypeId::VOID, &[]);
    let weak = alias(&mut module, "maybe_once", Linkage::OLD_WEAK, target);
    module.add_variable("user", weak);
    check_module("weak", &module);
}

#[test]
fn names_what_cannot_be_carried_over() {
    let mut module = old_module(2, 7);
    let select = declare(&mut module, "llvm.part.select.i32", TypeId::I32, &[]);
    let target = declare(&mut module, "elsewhere", TypeId::VOID, &[]);
    alias(&mut module, "exported", Linkage::EXTERNAL, target);
    let address = cast(&mut module, Opcode::PtrToInt, target.address, TypeId::I32);
    let wide = cast(&mut module, Opcode::ZExt, address, TypeId::I64);
    module.add_variable("wide", wide);
    let function = declare(&mut module, "bits", TypeId::I32, &[]);
    let mut body = module.define(function);
    let bits = body.call(select, &[]);
    body.ret(bits);
    body.finish().unwrap();
    check_module("refusals", &module);

    let mut module = old_module(2, 6);
    let opaque = module.types.reserve();
    let undefined = module.add_constant(opaque, Constant::Undef);
    module.add_variable("unsized", undefined);
    check_module("unsized", &module);
}

#[test]
fn follows_weak_references_through_any_number_of_aliases() {
    let mut module = old_module(2, 7);
    let mut target = declare(&mut module, "pthread_once", TypeId::VOID, &[]);
    for index in 0..5000 {
        target.address = alias(&mut module, &format!("once{index}"), Linkage::OLD_WEAK, target);
    }
    module.add_variable("user", target.address);
    let text = converted_text(&module);
    assert!(
        text.contains("@user = global ptr bitcast (ptr @pthread_once to ptr)") && !text.contains("alias"),
        "{text}"
    );
}

#[test]
fn calls_state_their_pointees() {
    let mut module = old_module(8, 0);
    let pair = module.add_struct("pair", &[module.pointer_to(TypeId::I8, SPACE), TypeId::I32]);
    let (pointer, word) = (module.pointer_to(pair, SPACE), module.pointer_to(TypeId::I32, SPACE));
    let by_value = vec![Attribute { kind: AttributeKind::BYVAL, value: AttributeValue::None }];
    let attributes =
        Some(module.attributes.add([AttributeGroup { target: AttributeTarget::Parameter(0), attributes: by_value }]));
    let function = declare(&mut module, "pass", TypeId::VOID, &[pointer]);
    let exclusive = declare(&mut module, "llvm.arm.ldrex.p0", TypeId::I32, &[word]);
    let [zero, one] = [0, 1].map(|value| module.add_integer(TypeId::I32, value));
    let mut body = module.define(function);
    let argument = body.argument(0).unwrap();
    let call = Detail::Call(Call { ty: function.ty, attributes, ..Call::default() });
    body.push(Opcode::Call, TypeId::VOID, &[function.address, argument], &[], call);
    let field = body.element_address(pair, argument, &[zero, one]);
    body.call(exclusive, &[field]);
    body.ret(None);
    body.finish().unwrap();
    let text = converted_text(&module);
    assert!(text.contains("@pass(ptr byval(%pair) %0)") && text.contains("(ptr elementtype(i32) %2)"), "{text}");
}
