//! No sequence of edits panics or makes the file differ from the module, and right edits keep a module valid.

use std::sync::LazyLock;

use irkit_model::spirv::spec::{self, FunctionControl, StorageClass};
use irkit_model::spirv::typed::Decoration;
use irkit_model::spirv::{Editor, Id, Instruction, InstructionId, LiteralString, Lookup, Module, Op, Operand, view};
use irkit_model::{Dominators, EditError, Literal, Position};
use irkit_reader::spirv::{read, read_words};
use irkit_text::spirv::{AssembleOptions, PrintOptions, assemble, print};
use irkit_verifier::spirv::verify;

use super::editing::{compute_loop::compute_loop, flow};
use super::sample;
use crate::edit_sequences::{self, Edit, Kind, Pick, Sequence};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Split,
    Print,
    CopyValue,
    EraseValue,
    AddLocal,
    AddFunction,
    AddGlobal,
    RemoveUnused,
    Bind,
    Reopen,
    InsertAny,
    InsertLike,
    EraseAny,
    ReplaceAny,
    ReplaceOne,
    RemoveAny,
    DecorateAny,
    SplitAny,
    ConstantAny,
    SetWord,
    Splice,
    SetBound,
    Strip,
}

use Step::*;

impl Kind for Step {
    const RIGHT: &[Self] =
        &[Split, Print, CopyValue, EraseValue, AddLocal, AddFunction, AddGlobal, RemoveUnused, Bind, Reopen];
    const WRONG: &[Self] = &[
        InsertAny,
        InsertLike,
        EraseAny,
        ReplaceAny,
        ReplaceOne,
        RemoveAny,
        DecorateAny,
        SplitAny,
        ConstantAny,
        SetWord,
        Splice,
        SetBound,
        Strip,
    ];
}

static STARTS: LazyLock<[Module; 5]> = LazyLock::new(|| {
    let samples = ["triangle.vert.spv", "blur.frag.spv", "reduce.comp.spv"];
    let [plain, lines, debug_info] = samples.map(|name| read(&sample(name)).unwrap().into_owned());
    [flow(), compute_loop().unwrap(), plain, lines, debug_info]
});

fn blocks(editor: &Editor) -> Vec<Id> {
    editor.functions().into_iter().flat_map(|function| editor.blocks(function).unwrap_or_default()).collect()
}

/// An edit that finds nothing to work on, or is refused, is passed over.
fn edit_rightly(editor: &mut Editor, kind: Step, [a, b, c, _]: [Pick; 4]) -> Result<(), EditError> {
    let Some(block) = a.of(blocks(editor)) else { return Ok(()) };
    let code = editor.instructions(block)?;
    let is_arithmetic = |&at: &InstructionId| editor.get(at).unwrap().op.shape().class == spec::Class::Arithmetic;
    let arithmetic = b.of(code.iter().copied().filter(is_arithmetic));
    let position = if c.0 % 2 == 0 { Position::Start(block) } else { Position::End(block) };
    let uint = editor.get_or_declare(Op::TypeInt, None, (32, 0))?;
    match (kind, arithmetic) {
        (Split, _) => {
            // The definition of a function for debug info has to stay in the entry block.
            let is_definition = |&at: &InstructionId| {
                editor.get(at).unwrap().ext_view::<view::debug_info::DebugFunctionDefinition>(editor).is_some()
            };
            let first = code.iter().rposition(is_definition).map_or(0, |index| index + 1);
            b.of(&code[first..]).map(|&at| editor.split_block(at)).transpose()?;
        }
        (Print, _) => {
            let cursor = editor.at(position)?;
            let (format, number) = (cursor.string("%u")?, cursor.constant_number(uint, b.0)?);
            cursor.debug_printf().debug_printf(format, &[number])?;
        }
        (CopyValue, Some(at)) => {
            let value = editor.get(at).unwrap();
            let (ty, id) = (value.result_type().unwrap_or_default(), value.result().unwrap_or_default());
            let copy = editor.at(Position::After(at))?.copy_object(ty, id)?;
            editor.replace_all_uses(id, copy)?;
        }
        (EraseValue, Some(at)) => {
            let value = editor.get(at).unwrap();
            let (ty, id) = (value.result_type().unwrap_or_default(), value.result().unwrap_or_default());
            let null = editor.globals().constant_null(ty)?;
            editor.replace_all_uses(id, null)?;
            editor.erase(at)?;
        }
        (AddLocal, _) => {
            let cursor = editor.at(position)?;
            let pointer = cursor.type_pointer(StorageClass::Function, uint)?;
            let local = cursor.variable(pointer, StorageClass::Function, None)?;
            cursor.load(uint, local, None)?;
        }
        (AddFunction, _) => {
            let cursor = editor.globals();
            let signature = cursor.type_function(uint, &[])?;
            let function = cursor.function(uint, FunctionControl::None, signature)?;
            cursor.label()?;
            let result = cursor.constant_number(uint, b.0)?;
            cursor.return_value(result)?;
            cursor.function_end()?;
            if b.0 % 2 == 0 {
                editor.at(position)?.function_call(uint, function, &[])?;
            }
        }
        (AddGlobal, _) => {
            let pointer = editor.globals().type_pointer(StorageClass::Private, uint)?;
            let global = editor.globals().variable(pointer, StorageClass::Private, None)?;
            editor.globals().name(global, "added")?;
        }
        (RemoveUnused, _) => {
            let is_global =
                |&id: &Id| editor.definition(id).is_some_and(|it| matches!(it.op, Op::Function | Op::Variable));
            b.of((0..512).map(Id).filter(is_global)).map(|id| editor.remove_global(id)).transpose()?;
        }
        (Bind, _) => {
            let decorations = (0..256).filter_map(|at| editor.get(InstructionId(at))?.view::<view::Decorate>());
            let bound =
                decorations.filter(|it| matches!(it.decoration(), Decoration::Binding(_))).map(|it| it.target());
            b.of(bound).map(|variable| editor.decorate(variable, Decoration::Binding(c.0.into()))).transpose()?;
        }
        _ => {}
    }
    Ok(())
}

fn edit_wrongly(
    editor: &mut Editor,
    (length, bound): (u32, u32),
    kind: Step,
    picks: [Pick; 4],
) -> Result<(), EditError> {
    let [a, b, c, d] = picks;
    let (at, [first, second, third]) = (InstructionId(a.near(length + 40)), [b, c, d].map(|pick| Id(pick.near(bound))));
    let positions = [Position::Before(at), Position::After(at), Position::Start(first), Position::End(first)];
    let position = positions[usize::from(d.0) % 4];
    match kind {
        InsertAny => {
            let op = b.of(Op::all().take(360)).unwrap();
            let ty = op.shape().has_type.then_some(first);
            editor.at(position)?.insert(op, ty, &[second, third, Id(1), second][..usize::from(c.0) % 5])?;
        }
        InsertLike => {
            let model = editor.get(InstructionId(b.near(length))).unwrap_or_default();
            let (op, ty, operands) = (model.op, model.result_type(), model.arguments().to_vec());
            editor.at(position)?.insert(op, ty, operands)?;
        }
        EraseAny => editor.erase(at)?,
        ReplaceAny => editor.replace_all_uses(first, Id(first.0 ^ u32::from(c.0 % 8)))?,
        ReplaceOne => {
            let old = Id(editor.get(at).and_then(|it| b.of(it.words.iter().copied())).unwrap_or(0));
            let ty = editor.definition(old).map(Instruction::result_type);
            let alike = (0..512).map(Id).filter(|&id| editor.definition(id).map(Instruction::result_type) == ty);
            editor.replace_uses_in(at, old, c.of(alike).unwrap_or(second))?;
            editor.add_to_interface(at, second)?;
        }
        RemoveAny => editor.remove_global(first)?,
        DecorateAny => {
            let decoration = Instruction { op: Op::Nop, words: &[u32::from(c.0 % 50), u32::from(d.0 % 5)] }.fields();
            if a.0 % 2 == 0 {
                editor.decorate(first, decoration)
            } else {
                editor.decorate_member(first, 0, decoration)
            }?;
        }
        SplitAny => _ = editor.split_block(at)?,
        ConstantAny => {
            let values =
                [Literal::Int(i128::from(c.0) << (d.0 % 70)), Literal::Float(f64::from(c.0) / f64::from(d.0 % 9))];
            editor.globals().defining(second).constant_number(first, values[0]).ok();
            editor.globals().constant_number(first, values[usize::from(a.0) % 2])?;
        }
        _ => edit_rightly(editor, kind, picks)?,
    }
    Ok(())
}

fn edit_directly(module: &mut Module, kind: Step, [a, b, c, d]: [Pick; 4]) {
    let (at, bound) = (InstructionId(a.near(module.len() as u32)), module.header.bound);
    match kind {
        SetWord => {
            module.words_mut(at).and_then(|words| b.of(words)).into_iter().for_each(|word| *word = c.near(bound))
        }
        Splice => {
            let model = module.get(InstructionId(b.near(module.len() as u32))).unwrap_or_default();
            let (op, words) = (model.op, model.words.to_vec());
            let end = InstructionId(at.0.wrapping_add((c.0 % 3).into()));
            _ = module.splice(at..end, (d.0 % 2 == 0).then_some(Instruction { op, words: &words }));
        }
        SetBound => module.header.bound = a.near(bound.saturating_mul(2)),
        Strip => module.strip_debug(),
        _ => {}
    }
}

/// The users of the lowest ids, by what they are and not by where.
fn users(editor: &Editor) -> Vec<Vec<(Op, Vec<u32>)>> {
    let users_of = |id| {
        let users = editor.users(Id(id)).into_iter().chain(editor.annotations(Id(id)));
        let mut users = Vec::from_iter(users.map(|at| editor.get(at).map(|it| (it.op, it.words.to_vec())).unwrap()));
        users.sort();
        users
    };
    (0..128).map(users_of).collect()
}

/// The instructions of a module, without the bytes that pad a string after its end.
fn meaning(module: &Module) -> Vec<(Op, Vec<u32>)> {
    let plain = |instruction: Instruction| {
        let mut words = instruction.words.to_vec();
        _ = instruction.visit_operands(module, |start, operand| {
            if let Operand::String(string) = operand {
                words[start..].iter_mut().zip(LiteralString::encode(&string.bytes())).for_each(|(old, new)| *old = new);
            }
        });
        (instruction.op, words)
    };
    module.instructions().map(plain).collect()
}

fn holds(sequence: Sequence<Step>) {
    let mut module = sequence.start.of(&*STARTS).unwrap().clone();
    let ends_session = |edit: &Edit<Step>| matches!(edit.kind, Reopen | SetWord | Splice | SetBound | Strip);
    for session in sequence.edits.split_inclusive(ends_session) {
        let size = (module.len() as u32, module.header.bound);
        let mut editor = module.edit();
        session.iter().for_each(|edit| _ = edit_wrongly(&mut editor, size, edit.kind, edit.picks));
        let kept_up = users(&editor);
        editor.finish();
        assert!(!sequence.is_right() || kept_up == users(&module.edit()), "the index of users has gone stale");
        session.iter().for_each(|edit| edit_directly(&mut module, edit.kind, edit.picks));
    }
    module.functions().for_each(|function| _ = Dominators::of(&function.flow()));
    module.source_place(InstructionId(sequence.start.near(module.len() as u32)));

    let (report, file) = (verify(&module, &Default::default()), irkit_writer::spirv::write(&module));
    assert_eq!(read(&file).unwrap(), module);
    assert!(report.is_valid() || !sequence.is_right(), "{}", report.diagnostics[0]);
    let mut text = Vec::new();
    let printed = print(&module, &PrintOptions { raw_ids: true, ..PrintOptions::default() }, &mut text);
    if report.is_valid() {
        printed.unwrap();
        let words = assemble(text, &AssembleOptions { preserve_numeric_ids: true, ..Default::default() }).unwrap();
        assert!(meaning(&read_words(&words).unwrap()) == meaning(&module), "the text is another module");
        edit_sequences::keep_sample(&file, "spv");
    }
}

#[test]
fn any_sequence_of_edits_is_sound() {
    edit_sequences::check(holds as fn(_));
}
