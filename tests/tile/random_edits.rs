//! No sequence of edits panics or makes the file differ from the module, and right edits keep a module valid.

use std::sync::LazyLock;

use irkit_model::tile::encoding::{Form, Spelling};
use irkit_model::tile::{
    Arg, Attribute, AttributeId, BlockId, Content, DebugId, Editor, Field, FunctionId, Key, ListId, Module, OpId,
    Opcode, Padding, RegionId, Rounding, StringId, TypeId, TypeKind, ValueId, Version,
};
use irkit_model::{Dominators, EditError, Position};
use irkit_reader::tile::read;
use irkit_text::tile::{Options, print};
use irkit_verifier::tile::verify;

use super::editing::tile_matmul::matmul;
use super::kernels::maximum;
use crate::edit_sequences::{self, Edit, Kind, Pick, Sequence};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Print,
    Wrap,
    AddRegion,
    EraseUnused,
    Round,
    AddEntry,
    AddGlobal,
    Remove,
    Reopen,
    InsertAny,
    InsertTyped,
    EraseAny,
    ReplaceAny,
    SetAny,
    SetOp,
    SetArg,
    SetTables,
    SetType,
    SetModule,
    Rewrite,
}

use Step::*;

impl Kind for Step {
    const RIGHT: &[Self] = &[Print, Wrap, AddRegion, EraseUnused, Round, AddEntry, AddGlobal, Remove, Reopen];
    const WRONG: &[Self] =
        &[InsertAny, InsertTyped, EraseAny, ReplaceAny, SetAny, SetOp, SetArg, SetTables, SetType, SetModule, Rewrite];
}

static STARTS: LazyLock<[Module; 5]> = LazyLock::new(|| {
    let sample = read(include_bytes!("../../samples/maximum.tileirbc")).unwrap();
    [maximum(Version::V13_1), maximum(Version::V13_4), maximum(Version::V13_5), matmul().unwrap(), sample]
});

/// An edit that finds nothing to work on, or is refused, is passed over.
fn edit_rightly(editor: &mut Editor, kind: Step, [a, b, c, d]: [Pick; 4]) -> Result<(), EditError> {
    let blocks = editor.functions().into_iter().flat_map(|function| editor.blocks(function).unwrap());
    let Some(block) = a.of(blocks) else { return Ok(()) };
    let Some(at) = b.of(editor.instructions(block)?) else { return Ok(()) };
    let op = editor.get(at).unwrap();
    let (opcode, result, is_terminator) = (op.opcode, op.results().next(), op.spec.exit.is_some());
    let is_reduction = |parent| editor.get(block.function.key(parent)).unwrap().spec.reduces();
    let may_have_effects = !matches!(block.id, BlockId::Of(parent, _) if is_reduction(parent));
    let position = c.of([Position::Start(block), Position::End(block), Position::Before(at)]).unwrap();
    let name = format!("added{}", d.0 % 3);
    match (kind, result) {
        (Print, _) if may_have_effects => {
            let mut builder = editor.at(position)?;
            let (x, _, _) = builder.get_tile_block_id()?;
            builder.print_tko("%d\n", &[x])?;
        }
        (Wrap, Some(value)) if matches!(opcode, Opcode::Addf | Opcode::Maxf | Opcode::Mmaf | Opcode::Negf) => {
            let negated = editor.at(Position::After(at))?.negf(value)?;
            editor.replace_all_uses(at.function.key(value), negated)?;
        }
        (AddRegion, _) if may_have_effects => {
            let mut builder = editor.at(position)?;
            let index = builder.builder.tile_of(TypeKind::I32, &[]);
            let bound = builder.constant(index, &[d.0])?;
            builder.for_(bound, bound, bound, &[bound], |inner, arguments| inner.continue_(&arguments[..1]))?;
        }
        (EraseUnused, _) if !is_terminator => editor.erase(at)?,
        (Round, _) if opcode == Opcode::Addf => {
            editor.set_attribute(at, Field::Rounding, Rounding((d.0 % 4).into()))?
        }
        (AddEntry, _) => {
            editor.add_entry(&name, &[], |builder, _| {
                builder.locate("added.py", 1, 1);
                builder.return_(&[])
            })?;
        }
        (AddGlobal, _) => {
            let ty = editor.at(position)?.builder.tile_of(TypeKind::F16, &[2]);
            editor.add_global(&name, ty, &[0.5, f64::from(c.0)])?;
        }
        (Remove, _) => editor.remove_global(if c.0 % 2 == 0 { &name } else { "range" })?,
        _ => {}
    }
    Ok(())
}

fn any_attribute(a: Pick, b: Pick) -> Attribute {
    let (ty, number) = (TypeId(a.near(16)), i64::from(b.near(4)));
    let plain = [
        Attribute::Integer(ty, number as u64),
        Attribute::Float(ty, number as u64),
        Attribute::Number(number),
        Attribute::Numbers(vec![number; usize::from(a.0 % 3)]),
        Attribute::Bool(true),
        Attribute::Bounded { lower: Some(number), upper: None },
        Attribute::DivBy { divisor: number as u64, every: None, along: a.0.is_multiple_of(2).then_some(0) },
    ];
    let inner = Pick(b.0 / 7).of(plain).unwrap();
    let key = StringId(b.near(8));
    let hints = Attribute::Hints(vec![(key, Attribute::Dictionary(vec![(key, inner.clone())]))]);
    Pick(a.0 / 5).of([Attribute::Array(vec![inner.clone()]), hints, inner]).unwrap()
}

fn edit_wrongly(editor: &mut Editor, kind: Step, picks: [Pick; 4]) -> Result<(), EditError> {
    let [a, b, c, d] = picks;
    let function = FunctionId((a.0 % 16 == 0).into());
    let (at, values) = (function.key(OpId(a.near(30))), [c, d].map(|pick| ValueId(pick.near(30))));
    let position =
        d.of([Position::Before(at), Position::After(at), Position::End(function.key(BlockId::Of(at.id, 0)))]).unwrap();
    let ([x, y], ty) = (values, TypeId(b.near(16)));
    match kind {
        InsertAny => {
            let (mut builder, opcode) = (editor.at(position)?, *b.of(Opcode::ALL).unwrap());
            let operands = opcode.spec().fields[opcode.spec().operands()].iter().zip(values);
            let op = operands.fold(builder.op(opcode), |op, (row, value)| match row.list {
                true => op.operands(row.field, &[value]),
                false => op.operand(row.field, value),
            });
            op.result_list(&vec![TypeId(c.near(16)); opcode.spec().results().len() + usize::from(d.0 % 16 == 0)]);
        }
        InsertTyped => {
            let mut builder = editor.at(position)?;
            match b.0 % 8 {
                0 => builder.addf(x, y).map(drop),
                1 => builder.cat(i64::from(c.0 % 3), x, y).map(drop),
                2 => builder.reshape(&[i64::from(d.near(16))], x).map(drop),
                3 => builder.constant(TypeId(c.near(16)), &[d.0]).map(drop),
                4 => builder.assume(any_attribute(c, d), x).map(drop),
                5 => {
                    builder.reduce(0, &[any_attribute(c, d)], &[x], |inner, sides| inner.yield_(&sides[..1])).map(drop)
                }
                6 => builder.loop_(&[ty], &[x], |inner, _| inner.break_(&[y])).map(drop),
                _ => builder.get_index_space_shape(*c.of(TypeKind::ALL).unwrap(), y).map(drop),
            }?;
        }
        EraseAny => editor.erase(at)?,
        ReplaceAny => editor.replace_all_uses(function.key(x), y)?,
        SetAny => {
            let Some(row) = editor.get(at).and_then(|op| b.of(op.spec.fields)) else { return Ok(()) };
            let contents = [
                Content::Absent,
                Content::Set,
                Content::Choice(d.near(6)),
                y.into(),
                values[..].into(),
                "a".into(),
                any_attribute(b, d).into(),
            ];
            // The first that the field takes, from any of them on.
            contents
                .iter()
                .cycle()
                .skip((c.0 % 7).into())
                .take(7)
                .any(|it| editor.set_attribute(at, row.field, it.clone()).is_ok());
        }
        _ => edit_rightly(editor, kind, picks)?,
    }
    Ok(())
}

fn edit_directly(module: &mut Module, kind: Step, [a, b, c, d]: [Pick; 4]) {
    let Some(function) = module.functions.values_mut().first_mut() else { return };
    let (body, small) = (&mut function.body, d.near(30));
    match kind {
        SetOp if let Some(op) = a.of(body.ops.values_mut()) => match b.0 % 4 {
            0 => op.present ^= 1 << (c.0 % 12),
            1 => op.fields = c.near(100),
            _ => op.opcode = *c.of(Opcode::ALL).unwrap(),
        },
        SetArg => {
            let stored =
                [Arg::Values(ListId(small)), Arg::Region(RegionId(small % 4)), Arg::Attribute(AttributeId(small % 4))];
            let plain = [Arg::Absent, Arg::Set, Arg::Enum(small), Arg::Value(ValueId(small))];
            let arg = c.of(stored.into_iter().chain(plain)).unwrap();
            _ = body.try_set(OpId(a.near(30)), b.near(6) as usize, arg);
        }
        SetTables => match (b.0 % 8, a.of(body.regions.values_mut().iter_mut().flatten())) {
            (0, Some(block)) => block.ops.start = OpId(small),
            (1, Some(block)) => block.ops.end = OpId(small),
            (2, _) => _ = body.types.values_mut().pop(),
            (3, _) => _ = body.ops.values_mut().pop(),
            (4, _) => body.values.values_mut().truncate(small as usize),
            (5, _) => body.parameters = small % 6,
            (6, _) => a.of(body.types.values_mut()).into_iter().for_each(|ty| *ty = TypeId(small)),
            _ => a.of(&mut body.fields).into_iter().for_each(|word| *word = ValueId(small)),
        },
        SetType if let Some(ty) = a.of(module.types.values_mut().iter_mut().flatten()) => match b.0 % 6 {
            0 => ty.kind = *c.of(TypeKind::ALL).unwrap(),
            1 => ty.inner = TypeId(small),
            2 => ty.shape.push(i64::from(small)),
            3 => ty.padding = Some(Padding(small % 6)),
            4 => ty.parameters.reverse(),
            _ => _ = ty.shape.pop(),
        },
        SetModule => match b.0 % 10 {
            0 => module.version = *c.of(Version::ALL).unwrap(),
            1 => function.hints = Some(any_attribute(c, d)),
            2 => function.argument_attributes = Some(any_attribute(c, d)),
            3 => function.reserved_flags = 1 << (c.0 % 8),
            4 => function.signature = TypeId(small),
            5 => a.of(&mut module.debug.locations).into_iter().for_each(|location| *location = DebugId(small)),
            6 => module.globals.iter_mut().for_each(|global| global.constant = true),
            7 => a.of(&mut module.encoding.sections).into_iter().for_each(|it| it.alignment = Some(small.into())),
            8 => module.producer = Some(StringId(small)),
            _ => {
                let bytes = [0x80 | (c.0 % 4) as u8, 0].into();
                body.spellings = vec![Spelling {
                    offset: function.extent.start + small % 32,
                    form: Form::Index,
                    value: (a.0 % 4).into(),
                    bytes,
                }];
            }
        },
        Rewrite => match b.0 % 3 {
            0 => module.canonicalize(),
            1 => module.strip_debug(),
            _ => {
                let converted =
                    irkit_writer::tile::convert(module.clone(), *c.of(Version::ALL).unwrap(), &Default::default());
                converted.into_iter().for_each(|converted| *module = converted);
            }
        },
        _ => {}
    }
}

/// The users of the first values, by what they are and not by where.
fn users(editor: &Editor) -> Vec<Vec<Opcode>> {
    let users_of = |value: Key<ValueId>| {
        let mut users = Vec::from_iter(editor.users(value).into_iter().map(|op| editor.get(op).unwrap().opcode));
        users.sort();
        users
    };
    (0..48).map(|value| users_of(FunctionId(0).key(ValueId(value)))).collect()
}

fn text_of(module: &Module) -> Option<String> {
    let mut text = Vec::new();
    print(module, &Options { locations: true, ..Options::default() }, &mut text).ok()?;
    Some(String::from_utf8_lossy(&text).into())
}

fn holds(sequence: Sequence<Step>) {
    let mut module = sequence.start.of(&*STARTS).unwrap().clone();
    let ends_session =
        |edit: &Edit<Step>| matches!(edit.kind, Reopen | SetOp | SetArg | SetTables | SetType | SetModule | Rewrite);
    for session in sequence.edits.split_inclusive(ends_session) {
        let mut editor = module.edit();
        session.iter().for_each(|edit| _ = edit_wrongly(&mut editor, edit.kind, edit.picks));
        let kept_up = users(&editor);
        editor.finish();
        assert!(!sequence.is_right() || kept_up == users(&module.edit()), "the index of users has gone stale");
        session.iter().for_each(|edit| edit_directly(&mut module, edit.kind, edit.picks));
    }
    module.functions().for_each(|function| _ = Dominators::of(&function.flow()));
    module.source_place(FunctionId(0).key(OpId(sequence.start.near(30))));

    let (report, text) = (verify(&module, &Default::default()), text_of(&module));
    assert!(report.is_valid() || !sequence.is_right(), "{}", report.diagnostics[0]);
    let file = match irkit_writer::tile::write(&module) {
        Ok(file) => file,
        Err(error) => return assert!(!report.is_valid(), "a valid module is not written: {error}"),
    };
    let again = read(&file).unwrap();
    assert_eq!(verify(&again, &Default::default()).is_valid(), report.is_valid());
    if report.is_valid() {
        assert_eq!(text_of(&again).unwrap(), text.unwrap());
        // The reference of 13.4 cannot judge a file of 13.5.
        if module.version < Version::V13_5 {
            edit_sequences::keep_sample(&file, "tileirbc");
        }
    }
}

#[test]
fn any_sequence_of_edits_is_sound() {
    edit_sequences::check(holds as fn(_));
}
