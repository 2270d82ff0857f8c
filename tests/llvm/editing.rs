//! Views, the builder, the editor and the analyses.

#[path = "../../crates/cli/examples/call_graph.rs"]
#[allow(dead_code)]
mod call_graph;
#[path = "../../crates/cli/examples/debug_program.rs"]
#[allow(dead_code)]
pub mod debug_program;
#[path = "../../crates/cli/examples/instrument.rs"]
#[allow(dead_code)]
mod instrument;

use irkit_model::graph::Node as FlowNode;
use irkit_model::llvm::debug::{self, DwarfEncoding, DwarfLanguage};
use irkit_model::llvm::{EditErrorKind as Kind, *};
use irkit_model::{Dominators, Literal};
use irkit_reader::llvm::read;
use irkit_text::llvm::print;
use irkit_verifier::llvm::verify;
use irkit_writer::llvm::write;

use super::text::{DEBUG_INFO, SUMMARY};
use crate::edit_sequences::lines_of;
use crate::support::{irkit, snapshot};

pub fn calls() -> Module {
    read(&irkit("assemble - -o -", include_str!("editing/calls.ll")).bytes()).unwrap()
}

#[track_caller]
fn valid_text(module: &Module) -> String {
    assert_eq!(verify(module, &Default::default()).diagnostics, []);
    irkit("print -", write(module).unwrap()).text()
}

fn kind<T>(outcome: Result<T, EditError>) -> Option<Kind> {
    outcome.err().map(|error| error.kind)
}

fn first(module: &Module, function: &str, opcode: Opcode) -> InstructionKey {
    let function = module.function(module.find(function).unwrap()).unwrap();
    function.instructions().find(|instruction| instruction.opcode == opcode).unwrap().key
}

#[test]
fn the_examples_are_short() {
    assert!(lines_of("call_graph", include_str!("../../crates/cli/examples/call_graph.rs")) <= 30);
    assert!(lines_of("instrument", include_str!("../../crates/cli/examples/instrument.rs")) <= 25);
    assert!(lines_of("debug_program", include_str!("../../crates/cli/examples/debug_program.rs")) <= 80);
}

#[test]
fn the_example_gives_a_call_graph() {
    let graph = call_graph::call_graph(&calls());
    assert_eq!(graph["main"], ["slow at calls.c:7", "a pointer at calls.c:8"]);
    assert_eq!(Vec::from_iter(graph.keys()), ["main", "slow"]);
}

#[test]
fn the_example_hooks_and_replaces_functions() {
    let mut module = calls();
    instrument::instrument(&mut module, "slow", "fast").unwrap();
    snapshot("llvm/editing/instrumented", valid_text(&module));
}

#[test]
fn the_example_builds_a_program_with_debug_info() {
    snapshot("llvm/editing/program", valid_text(&debug_program::debug_program().unwrap()));
}

#[test]
fn edits_keep_phis_records_and_metadata_right() {
    let mut module = calls();
    let [unused, call, store] = [Opcode::Mul, Opcode::Call, Opcode::Store].map(|it| first(&module, "main", it));
    let mut editor = module.edit();
    let (count, slow) = (editor.find("count").unwrap(), editor.find("slow").unwrap());
    assert_eq!(editor.users(count).unwrap(), [User::Instruction(store)]);
    assert_eq!(kind(editor.remove_global(count.id)), Some(Kind::InUse));
    assert_eq!(kind(editor.erase(call)), Some(Kind::InUse));
    editor.erase(unused).unwrap();
    editor.erase(store).unwrap();
    assert_eq!(kind(editor.erase(store)), Some(Kind::NotFound));
    editor.remove_global(count.id).unwrap();

    let old = editor.instruction(call).unwrap().result().unwrap();
    let tail = editor.split_block(call).unwrap();
    let mut b = editor.at(Position::After(call)).unwrap();
    let frozen = b.freeze(old);
    let freeze = User::Instruction(b.last_key().unwrap());
    editor.replace_uses_if(old.within(tail.function), frozen.within(tail.function), |user| user != freeze).unwrap();
    editor.set_attribute(call, AttributeTarget::Parameter(0), AttributeKind::NOUNDEF).unwrap();
    for processor in ["znver3", "znver4"] {
        let attribute = editor.module_mut().string_attribute("target-cpu", processor);
        editor.set_attribute(slow.id, AttributeTarget::Function, attribute).unwrap();
    }
    editor.finish().unwrap();
    snapshot("llvm/editing/edited", valid_text(&module));
}

#[test]
fn a_removed_global_takes_its_unused_constants_along() {
    let mut module = calls();
    let call = first(&module, "main", Opcode::Call);
    let mut editor = module.edit();
    let [table, slow, fast] = ["table", "slow", "fast"].map(|name| editor.find(name).unwrap());
    editor.replace_uses_if(slow, fast, |user| user == User::Instruction(call)).unwrap();
    assert_eq!(editor.remove_global(slow.id).unwrap_err().message, "@slow is still used by @table");
    editor.remove_global(table.id).unwrap();
    editor.remove_global(slow.id).unwrap();
    editor.finish().unwrap();
    let text = valid_text(&module);
    assert!(!text.contains("@slow") && text.contains("!{ptr poison}"), "{text}");
}

#[test]
fn a_summary_is_left_out_once_a_field_is_set() {
    let changes: [fn(&mut Module); 3] = [
        |module| module.globals.values_mut()[0].dso_local ^= true,
        |module| module.triple = module.source_filename,
        |module| {
            let mut bodies = module.globals.values_mut().iter_mut().filter_map(|global| global.body.as_mut());
            bodies.next().unwrap().instructions_mut()[0].offset += 1;
        },
    ];
    let written = |module: &Module| read(&write(module).unwrap()).unwrap();
    assert!(valid_text(&written(&read(SUMMARY).unwrap())).contains("^0 = module"));
    for change in changes {
        let mut module = read(SUMMARY).unwrap();
        change(&mut module);
        assert!(!valid_text(&module).contains("^0"));
        assert!(written(&module).hash.is_none() && written(&module).kept.is_empty());
    }
}

#[test]
fn an_edit_drops_the_summary_and_the_hash() {
    let mut module = read(SUMMARY).unwrap();
    assert!(valid_text(&module).contains("^0 = module"));
    module.edit().finish().unwrap();
    assert!(module.hash.is_none() && !valid_text(&module).contains("^0"));
}

/// Each mistake is refused by the builder, and then by the verifier, the printer and the writer alike.
#[test]
fn mistakes_are_refused_by_everything() {
    let mistakes: &[fn(&mut BodyBuilder, ValueId)] = &[
        |b, x| _ = b.operation(Opcode::Add, &[x]),
        |b, x| _ = b.operation(Opcode::Select, &[x, x]),
        |b, _| _ = b.push(Opcode::Br, TypeId::VOID, &[], &[], Detail::None),
        |b, x| _ = b.add(x, ValueId::local(99)),
        |b, _| b.jump(BlockId(9)),
        |b, _| b.unreachable(),
        |b, x| _ = b.extract(x, &[0]),
        |b, x| _ = b.load(TypeId(99), x),
        |b, x| _ = b.add(x, b.current_block().into()),
        |b, x| _ = b.call(b.module.symbol(b.module.find("fast").unwrap()).unwrap(), &[x, x]),
        |b, x| {
            let too_large = b.constant(TypeId::I32, 1i64 << 32);
            b.add(x, too_large);
        },
        |b, x| {
            b.udiv(x, x);
            b.last().unwrap().flags = Flags::NSW;
        },
        |b, _| {
            let (next, _) = (b.add_block(), b.add_block());
            b.switch_to(BlockId(next.0 + 1));
            b.unreachable();
        },
    ];
    let lines = mistakes.iter().map(|mistake| {
        let mut module = calls();
        let ret = first(&module, "fast", Opcode::Ret);
        let mut editor = module.edit();
        let mut b = editor.at(Position::Before(ret)).unwrap();
        let x = b.argument(0).unwrap();
        mistake(&mut b, x);
        let error = editor.finish().unwrap_err();
        format!("{:?}: {error}\n    {}\n", error.kind, refusal(&module))
    });
    snapshot("llvm/editing/mistakes", String::from_iter(lines));
}

#[track_caller]
fn refusal(module: &Module) -> String {
    let fault = verify(module, &Default::default()).diagnostics.remove(0);
    assert!(print(module, &Default::default(), &mut Vec::new()).is_err() && write(module).is_err());
    fault.message
}

#[test]
fn fields_that_do_not_fit_together_are_refused() {
    let changes: &[fn(&mut Module)] = &[
        |module| _ = module.globals.values_mut().pop(),
        |module| module.globals[GlobalId(0)].space = AddressSpace(1),
        |module| module.globals[GlobalId(0)].convention = Convention::FASTCC,
        |module| _ = module.add_integer(TypeId::I8, 256),
        |module| {
            let float = module.types.intern(Type::Float(FloatKind::Float));
            module.add_constant(float, Constant::Float(1.5f64.to_bits()));
        },
        |module| _ = module.add_aggregate(TypeId::PTR, &[ValueId::module(module.store.values.len())]),
        |module| _ = module.types.add(Type::Array { element: TypeId(module.types.len() as u32), length: 1 }),
        |module| module.store.metadata.truncate(3),
    ];
    let lines = changes.iter().map(|change| {
        let mut module = calls();
        change(&mut module);
        refusal(&module) + "\n"
    });
    snapshot("llvm/editing/malformed", String::from_iter(lines));
}

#[test]
fn deep_types_are_refused_and_not_followed() {
    let mut module = Module::new("deep");
    let deep = (0..100_000).fold(TypeId::I8, |element, _| module.types.add(Type::Array { element, length: 1 }));
    let zero = module.add_constant(deep, Constant::Null);
    module.add_variable("deep", zero);
    assert!(print(&module, &Default::default(), &mut Vec::new()).is_err());
    assert_eq!(verify(&module, &Default::default()).diagnostics[0].rule.id, "llvm/read/limit");
}

#[test]
fn the_writer_makes_no_other_instruction_of_a_mistyped_one() {
    let module = super::built::built(|b, it| _ = b.fadd(it.int, it.int));
    assert_eq!(write(&module).unwrap_err().to_string(), "instruction 1 of @f has operands that no fadd has");
}

#[test]
fn numbers_take_the_encoding_of_their_type() {
    use FloatKind::*;
    let floats = [Half, BFloat, Float, Double, X86Fp80, Fp128, PpcFp128].map(Type::Float);
    let types = floats.into_iter().chain([1, 8, 64, 65, 200].map(Type::Integer));
    let numbers: [Literal; 7] =
        [1.5.into(), (-5e-324).into(), 1.into(), (-1).into(), 256.into(), u64::MAX.into(), i128::MIN.into()];
    let mut module = Module::new("numbers");
    for ty in Vec::from_iter(types.map(|ty| module.types.add(ty))) {
        for number in numbers {
            if let Ok(value) = module.add_number(ty, number) {
                module.add_variable(&format!("{:.12}.{}", number.to_string(), ty.0), value);
            }
        }
    }
    assert_eq!(kind(module.add_number(TypeId::PTR, 0)), Some(Kind::Literal));
    snapshot("llvm/editing/numbers", valid_text(&module));
}

#[test]
fn a_size_that_is_set_on_a_type_is_written() {
    let mut module = read(DEBUG_INFO).unwrap();
    let (id, node) = super::built::first_node(&module, NodeKind::BasicType);
    module.set_number(id, Number::Size, 16).unwrap();
    assert!(irkit("print -", write(&module).unwrap()).text().contains(r#"!DIBasicType(name: "int", size: 16"#));
    *module.store.number_mut(&node, Number::Size).unwrap() = 8;
    assert_eq!(refusal(&module), "metadata of the module has a field set for which its layout has no place");
}

#[test]
fn debug_info_is_read_by_the_names_of_its_fields() {
    let mut module = calls();
    let unit = module.add_compile_unit(DwarfLanguage::C11, "more.c", "");
    let count = module.symbol(module.find("count").unwrap()).unwrap();
    let mut builder = module.debug_info(unit);
    let short = builder.basic_type("short", 16, DwarfEncoding::SIGNED);
    let alias = builder.typedef("small", 2, short);
    let (array, pointer) = (builder.array_type(alias, 2), builder.pointer_type(None));
    builder.globals(&[(count, 3, array)]).unwrap();
    assert!(valid_text(&module).contains(r#"!DIGlobalVariable(name: "count""#));

    let node = |ty: debug::DebugType| module.scope().debug(ty.0).unwrap();
    let array: debug::CompositeType = node(array).view().unwrap();
    let range: debug::Subrange = array.elements().unwrap().items().flatten().next().unwrap().view().unwrap();
    let element: debug::DerivedType = array.base_type().unwrap().view().unwrap();
    assert_eq!((array.size(), range.count(), element.name().as_ref()), (Some(32), Some(2), "small"));
    assert_eq!(node(pointer).view::<debug::DerivedType>().unwrap().size(), Some(64));
    let main = module.function(module.find("main").unwrap()).unwrap().subprogram().unwrap();
    assert_eq!((main.line(), main.file().unwrap().view::<debug::File>().unwrap().filename().as_ref()), (5, "calls.c"));
}

#[test]
fn any_function_has_dominators() {
    let module = calls();
    let dominators = Dominators::of(&module.flow(module.find("main").unwrap()).unwrap());
    assert_eq!(
        [0, 1, 2].map(|block| dominators.immediate(FlowNode(block))),
        [None, Some(FlowNode(0)), Some(FlowNode(1))]
    );
}
