//! Views, typed builders, the editor and the analyses.

#[path = "../../crates/cli/examples/change_binding.rs"]
#[allow(dead_code)]
mod change_binding;
#[path = "../../crates/cli/examples/compute_loop.rs"]
#[allow(dead_code)]
pub mod compute_loop;
#[path = "../../crates/cli/examples/trace_calls.rs"]
#[allow(dead_code)]
mod trace_calls;

use irkit_model::graph::Node;
use irkit_model::spirv::spec::{Capability, FPEncoding, FunctionControl, StorageClass};
use irkit_model::spirv::typed::{Decoration, ImageOperands, MemoryAccess};
use irkit_model::spirv::{Builder, Id, Instruction, InstructionId, Lookup, Module, Op, Version, view};
use irkit_model::{Dominators, EditError, EditErrorKind as Kind, Literal, Position};
use irkit_reader::ErrorKind;
use irkit_reader::spirv::read;
use irkit_verifier::spirv::{Environment, verify};

use super::{assemble, sample};
use crate::edit_sequences::lines_of;
use crate::support::{irkit, property, snapshot};

pub fn flow() -> Module<'static> {
    read(&assemble(include_str!("editing/flow.spvasm"))).unwrap().into_owned()
}

fn named(module: &Module, name: &str) -> Id {
    let mut names = module.instructions().filter_map(Instruction::view::<view::Name>);
    names.find(|it| it.name().to_string() == name).unwrap().target()
}

#[track_caller]
fn valid_text(module: &Module) -> String {
    assert_eq!(verify(module, &"vulkan1.3".parse::<Environment>().unwrap().into()).errors().next(), None);
    irkit("print --no-header -", irkit_writer::spirv::write(module)).text()
}

fn kind<T>(outcome: Result<T, EditError>) -> Option<Kind> {
    outcome.err().map(|error| error.kind)
}

#[test]
fn the_examples_are_short() {
    assert!(lines_of("change_binding", include_str!("../../crates/cli/examples/change_binding.rs")) <= 8);
    assert!(lines_of("trace_calls", include_str!("../../crates/cli/examples/trace_calls.rs")) <= 15);
    assert!(lines_of("compute_loop", include_str!("../../crates/cli/examples/compute_loop.rs")) <= 50);
}

#[test]
fn the_example_changes_a_binding() {
    let file = sample("blur.frag.spv");
    let mut module = read(&file).unwrap();
    let before = valid_text(&module);
    change_binding::change_binding(&mut module, 1, 7).unwrap();
    assert!(before.contains("Binding 1"));
    assert_eq!(valid_text(&module), before.replace("Binding 1", "Binding 7"));
}

#[test]
fn the_example_traces_each_function() {
    for file in ["blur.frag.spv", "reduce.comp.spv"].map(sample) {
        let mut module = read(&file).unwrap();
        trace_calls::trace_calls(&mut module).unwrap();
        valid_text(&module);
        for function in module.functions() {
            let mut entry = function.blocks().next().unwrap().instructions();
            assert!(entry.any(|(_, it)| it.ext_view::<view::debug_printf::DebugPrintf>(&module).is_some()));
        }
    }
}

#[test]
fn the_example_builds_a_loop() {
    snapshot("spirv/editing/compute_loop", valid_text(&compute_loop::compute_loop().unwrap()));
}

#[test]
fn edits_keep_phis_loops_lines_and_annotations_right() -> Result<(), EditError> {
    let mut module = flow();
    let [half, sum, spare, idle, case] = ["half", "sum", "spare", "idle", "case"].map(|name| named(&module, name));
    let mut editor = module.edit();
    editor.split_block(editor.position(half).unwrap())?;
    editor.split_block(editor.position(sum).unwrap())?;
    editor.remove_global(spare)?;
    editor.remove_global(idle)?;

    let float = editor.get_or_declare(Op::TypeFloat, None, 32)?;
    let b = editor.at(Position::End(case))?;
    let pointer = b.type_pointer(StorageClass::Function, float)?;
    let (local, two) = (b.variable(pointer, StorageClass::Function, None)?, b.constant_number(float, 2)?);
    b.store(local, two, Some(MemoryAccess { aligned: Some(4), volatile: true, ..MemoryAccess::default() }))?;
    let root = editor.at(Position::After(editor.position(half).unwrap()))?.glsl().sqrt(float, half)?;
    editor.replace_all_uses(half, root)?;
    editor.decorate(root, Decoration::RelaxedPrecision)?;
    assert_eq!(editor.users(half), [editor.position(root).unwrap()]);
    editor.finish();
    snapshot("spirv/editing/edited", valid_text(&module));
    Ok(())
}

#[test]
fn a_refused_edit_has_a_kind_and_changes_nothing() {
    let mut module = flow();
    let [main, twice, sum, spare, entry, merge] =
        ["main", "twice", "sum", "spare", "entry", "merge"].map(|name| named(&module, name));
    let mut editor = module.edit();
    let phi = editor.instructions(merge).unwrap()[1];
    let float = editor.get_or_declare(Op::TypeFloat, None, 32).unwrap();
    let refusals = [
        (kind(editor.erase(editor.position(sum).unwrap())), Kind::InUse),
        (kind(editor.erase(InstructionId(9999))), Kind::NotFound),
        (kind(editor.remove_global(twice)), Kind::InUse),
        (kind(editor.remove_global(main)), Kind::InUse),
        (kind(editor.remove_global(sum)), Kind::NotFound),
        (kind(editor.replace_all_uses(sum, spare)), Kind::Type),
        (kind(editor.split_block(phi)), Kind::Misplaced),
        (kind(editor.decorate(spare, Decoration::RelaxedPrecision)), Kind::Duplicate),
        (kind(editor.get_or_declare(Op::TypeVector, None, float)), Kind::Operands),
        (kind(editor.at(Position::Start(main))), Kind::NotFound),
        (kind(editor.globals().f_add(float, sum, sum)), Kind::Misplaced),
        (kind(editor.globals().name(sum, "a\0b")), Kind::Literal),
        (kind(editor.globals().name(Id(9999), "a")), Kind::NotFound),
        (kind(editor.globals().defining(sum).undef(float)), Kind::Duplicate),
        (kind(editor.at(Position::End(entry)).unwrap().function_end()), Kind::Misplaced),
        (kind(editor.globals().untyped_variable_khr(float, StorageClass::Private, None, Some(sum))), Kind::Operands),
    ];
    assert_eq!(refusals.map(|it| it.0), refusals.map(|it| Some(it.1)));
    editor.finish();
    assert_eq!(module, flow());
}

#[test]
fn a_new_declaration_goes_before_the_functions() -> Result<(), EditError> {
    let mut module = flow();
    let mut editor = module.edit();
    let b = editor.globals();
    let void = b.type_void()?;
    let signature = b.type_function(void, &[])?;
    let declared = b.function(void, FunctionControl::None, signature)?;
    b.function_end()?;
    editor.finish();
    assert_eq!(module.functions().next().unwrap().id(), declared);
    Ok(())
}

#[test]
fn what_a_decoration_tells_apart_is_not_reused() -> Result<(), EditError> {
    let mut b = Builder::new(Version::LATEST);
    let float = b.type_float(32, None)?;
    let array = b.type_runtime_array(float)?;
    assert_eq!(b.type_runtime_array(float)?, array);
    b.decorate(array, Decoration::ArrayStride(4))?;
    assert_ne!(b.type_runtime_array(float)?, array);
    assert_ne!(b.type_struct(&[float])?, b.type_struct(&[float])?);
    assert_ne!(b.spec_constant(float, 1)?, b.spec_constant(float, 1)?);
    assert_ne!(b.constant(Op::SpecConstant, float, 1.0), b.constant(Op::SpecConstant, float, 1.0));
    Ok(())
}

#[test]
fn literals_take_the_encoding_of_their_type_or_fail() -> Result<(), EditError> {
    let mut b = Builder::new(Version::LATEST);
    let [half, float, double] = [b.type_float(16, None)?, b.type_float(32, None)?, b.type_float(64, None)?];
    let (tiny, byte, long) = (b.type_float(8, Some(FPEncoding::Float8E4M3EXT))?, b.type_int(8, 0)?, b.type_int(64, 1)?);
    let fitting: [(Id, Literal, &[u32]); 7] = [
        (float, 1.into(), &[0x3F80_0000]),
        (half, (-2.5).into(), &[0xC100]),
        (half, f64::INFINITY.into(), &[0x7C00]),
        (double, 1.5.into(), &[0, 0x3FF8_0000]),
        (tiny, 448.into(), &[0x7E]),
        (byte, 255.into(), &[255]),
        (long, (-2).into(), &[0xFFFF_FFFE, 0xFFFF_FFFF]),
    ];
    for (ty, value, words) in fitting {
        let id = b.constant_number(ty, value)?;
        let constant = view::Constant(b.definition(id).unwrap());
        assert_eq!(constant.0.arguments(), words, "{value}");
        let again = constant.value(&*b).unwrap();
        assert_eq!(b.constant_number(ty, again)?, id);
    }
    let misfits: [(Id, Literal); 6] = [
        (half, 65520.into()),
        (float, 1e-50.into()),
        (tiny, 480.into()),
        (byte, 256.into()),
        (byte, (-1).into()),
        (long, 1.0.into()),
    ];
    assert_eq!(misfits.map(|(ty, value)| kind(b.constant_number(ty, value))), [Some(Kind::Literal); 6]);
    b.capability(Capability::Kernel)?;
    assert_eq!(b.constant_number(byte, -1)?, b.constant_number(byte, 255)?);
    assert_eq!(b.constant(Op::Constant, double, 1.5f32), b.constant_number(double, 1.5)?);

    let mut other = b.clone();
    b.constant(Op::Constant, float, 1);
    other.value(Op::Store, float, (float, float));
    assert_eq!([kind(b.finish()), kind(other.finish())], [Some(Kind::Literal), Some(Kind::Operands)]);
    Ok(())
}

#[test]
fn floats_round_as_the_processor_does() {
    fn holds(bits: u32, beyond: u32) -> bool {
        let value = f64::from_bits(f64::from(f32::from_bits(bits)).to_bits() | u64::from(beyond >> 29) << 26);
        let mut b = Builder::new(Version::LATEST);
        let float = b.type_float(32, None).unwrap();
        let ours = b.constant_number(float, value).ok().map(|id| b.definition(id).unwrap().fields::<f32>());
        let is_near = (value as f32).is_finite() == value.is_finite() && (value as f32 == 0.0) == (value == 0.0);
        value.is_nan() || ours == is_near.then_some(value as f32)
    }
    property(2000, holds as fn(_, _) -> _);
}

#[test]
fn views_find_operands_after_those_of_varying_length() {
    let copy = view::CopyMemory(Instruction { op: Op::CopyMemory, words: &[1, 2, 3, 16, 4] });
    assert_eq!(copy.memory_access().unwrap().aligned, Some(16));
    assert!(copy.memory_access_2().unwrap().nontemporal);
    let fetch = view::ImageFetch(Instruction { op: Op::ImageFetch, words: &[1, 2, 3, 4, 0xC, 5, 6, 7] });
    let expected = ImageOperands { grad: Some((Id(5), Id(6))), const_offset: Some(Id(7)), ..Default::default() };
    assert_eq!(fetch.image_operands(), Some(expected));

    let module = flow();
    let entry_point = module.instructions().find_map(Instruction::view::<view::EntryPoint>).unwrap();
    assert_eq!(entry_point.interface().last(), Some(named(&module, "spare")));
    let switch = module.instructions().find_map(Instruction::view::<view::Switch>).unwrap();
    assert_eq!(switch.cases(&module), [(-5, named(&module, "case"))]);
}

#[test]
fn a_function_has_a_graph_and_dominators() {
    let module = flow();
    let graph = module.flow(named(&module, "main")).unwrap();
    let successors =
        Vec::from_iter(graph.nodes().map(|node| Vec::from_iter(graph.successors(node).iter().map(|to| to.0))));
    assert_eq!(successors, [&[2, 1][..], &[2], &[3], &[3, 4], &[]]);
    assert_eq!(Dominators::of(&graph).immediate(Node(2)), Some(Node(0)));
}

#[test]
fn an_instruction_has_a_source_place() {
    let mut module = flow();
    let line_of = |module: &Module, name| Some(module.source_place(module.position(named(module, name))?)?.line);
    assert_eq!([line_of(&module, "half"), line_of(&module, "sum")], [Some(3), None]);
    module.retain(|instruction| instruction.op != Op::Line);
    assert_eq!(line_of(&module, "half"), None);

    let file = sample("reduce.comp.spv");
    let module = read(&file).unwrap();
    let (barrier, _) = module.numbered().find(|(_, it)| it.op == Op::ControlBarrier).unwrap();
    assert!(module.source_place(barrier).unwrap().text.unwrap().contains("barrier()"));
}

#[test]
fn errors_of_reading_have_a_kind() {
    let file = sample("blur.frag.spv");
    assert_eq!(
        [&file[4..], &file[..25]].map(|file| read(file).unwrap_err().kind()),
        [ErrorKind::Header, ErrorKind::Framing]
    );
    assert!("vulkan9".parse::<Environment>().unwrap_err().to_string().contains("vulkan1.3"));
}
