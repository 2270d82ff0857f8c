//! What holds for any module, sensible or not.

use fastrand::Rng;
use irkit::Status;
use irkit_model::tile::{Attribute, BlockBuilder, Module, Opcode, TypeKind, ValueId, Version};
use irkit_reader::tile::read;
use irkit_spec::tile::FieldKind;

use super::kernels::{bytes, kernel, maximum, pointers, tile, view, zeros};
use crate::support::{irkit, property, snapshot};

/// Appends an operation with each field that its version has. With no `rng`, every one is there and differs from its
/// default; with one, they are drawn.
fn any_op(block: &mut BlockBuilder, opcode: Opcode, values: &mut Vec<ValueId>, mut rng: Option<&mut Rng>) {
    let mut draw = |count: usize| rng.as_mut().map_or(1 % count, |rng| rng.usize(..count));
    let version = block.builder.module.version;
    let ty = tile(block, [TypeKind::I32, TypeKind::F32, TypeKind::I1][draw(3)], [&[][..], &[4], &[2, 2]][draw(3)]);
    let (key, token) = (block.builder.string("sm_90"), block.builder.scalar(TypeKind::Token));
    let (mut op, mut results) = (block.op(opcode), Vec::new());
    for row in opcode.spec().fields.iter().filter(|row| row.since <= version) {
        if row.optional && draw(2) == 0 {
            continue;
        }
        let (field, mut value) = (row.field, || values[draw(values.len())]);
        op = match row.kind {
            FieldKind::Result(class, _) => {
                results.extend(vec![
                    if class.kinds().iter().eq([TypeKind::Token]) { token } else { ty };
                    1 + usize::from(row.list)
                ]);
                op
            }
            FieldKind::Operand(_) if row.list => op.operands(field, &[value(), value()]),
            FieldKind::Operand(_) => op.operand(field, value()),
            FieldKind::Region(..) => op.region(field, &[ty; 3], |block, _| _ = block.op(Opcode::Yield)),
            FieldKind::Flag => op.flag(field),
            FieldKind::Enum(values, _) => op.choice(field, draw(values.values.len()) as u32),
            FieldKind::I32 | FieldKind::I64 => op.attribute(field, Attribute::Number(draw(3) as i64)),
            FieldKind::Bool => op.attribute(field, Attribute::Bool(draw(2) == 1)),
            FieldKind::String | FieldKind::Symbol => op.string(field, "a \"b\""),
            FieldKind::Constant => op.data(&[0, 0, 0x80, 0x3F]),
            FieldKind::Predicate => op.attribute(field, Attribute::SameElements(vec![2])),
            FieldKind::Array => op.attribute(field, Attribute::Array(vec![Attribute::Bool(true)])),
            FieldKind::Hints => op.attribute(field, Attribute::Hints(vec![(key, Attribute::Dictionary(Vec::new()))])),
            FieldKind::I32s | FieldKind::Bools => op.attribute(field, Attribute::Numbers(vec![draw(2) as i64, 0])),
        };
    }
    values.extend(op.result_list(&results));
}

fn some_values(block: &mut BlockBuilder) -> Vec<ValueId> {
    vec![
        zeros(block, TypeKind::I32, &[]).0,
        zeros(block, TypeKind::F32, &[4]).0,
        pointers(block, TypeKind::F32, &[4]),
        view(block).0,
    ]
}

fn any_module(rng: &mut Rng) -> Module {
    kernel(Version::ALL[rng.usize(..Version::ALL.len())], |block| {
        let mut values = some_values(block);
        (0..rng.u8(..20))
            .for_each(|_| any_op(block, Opcode::ALL[rng.usize(..Opcode::ALL.len())], &mut values, Some(rng)));
    })
}

/// No command fails in any way but by refusing the file, and whatever can be read is written back.
fn survives(file: &[u8]) {
    for command in
        ["verify", "print", "print -g", "info", "dump", "cfg", "copy --canonical -o -", "convert --to tile13.2 -o -"]
    {
        let status = irkit(&format!("{command} -"), file).status;
        assert!(status as u8 <= 1, "{command} ends with {status:?} on {file:?}");
    }
    if let Ok(module) = read(file) {
        assert_eq!(bytes(&module), file);
    }
}

#[test]
fn every_operation_has_its_text() {
    let module = kernel(Version::LATEST, |block| {
        let mut values = some_values(block);
        Opcode::ALL.iter().for_each(|&opcode| any_op(block, opcode, &mut values, None));
    });
    snapshot("tile/snapshots/operations", irkit("print -", bytes(&module)).text());
}

#[test]
fn the_reader_mirrors_the_writer() {
    property(
        150,
        (|seed| {
            let module = any_module(&mut Rng::with_seed(seed));
            let (file, mut text) = (bytes(&module), Vec::new());
            irkit_text::tile::print(&module, &Default::default(), &mut text).unwrap();
            assert_eq!(irkit("print -", &file).bytes(), text);
            survives(&file);
        }) as fn(u64),
    );
}

#[test]
fn every_prefix_is_refused() {
    let file = bytes(&maximum(Version::V13_4));
    for length in 8..file.len() {
        assert_eq!(irkit("verify -", &file[..length]).status, Status::Invalid);
        survives(&file[..length]);
    }
}

fn damaged(rng: &mut Rng) -> Vec<u8> {
    let mut file = bytes(&maximum(Version::ALL[rng.usize(..Version::ALL.len())]));
    for _ in 0..rng.u8(1..4) {
        let offset = rng.usize(8..file.len());
        file[offset] = [rng.u8(..), rng.u8(..20), file[offset] ^ 0x80][rng.usize(..3)];
    }
    file
}

#[test]
fn damage_is_survived_and_kept() {
    property(400, (|seed| survives(&damaged(&mut Rng::with_seed(seed)))) as fn(u64));
}

#[test]
fn the_canonical_form_keeps_the_meaning_and_is_final() {
    property(
        400,
        (|seed| {
            let file = damaged(&mut Rng::with_seed(seed));
            if irkit("verify -", &file).status == Status::Success {
                let canonical = irkit("copy - --canonical -o -", &file).bytes();
                assert_eq!(irkit("verify -", &canonical).status, Status::Success);
                assert_eq!(irkit("print -g -", &canonical), irkit("print -g -", &file));
                assert_eq!(irkit("copy - --canonical -o -", &canonical).bytes(), canonical);
            }
        }) as fn(u64),
    );
}

#[test]
fn an_edit_of_an_oddly_spelled_module_comes_out_right() {
    property(
        400,
        (|seed| {
            let Ok(mut module) = read(&damaged(&mut Rng::with_seed(seed))) else { return };
            module.strings.values_mut().iter_mut().for_each(|string| *string = [&string[..], b"!"].concat().into());
            module.globals.extend(module.globals.first().cloned());
            let again = read(&bytes(&module)).unwrap();
            assert_eq!((again.strings, again.globals.len()), (module.strings, module.globals.len()));
            assert!(module.types.iter().all(|(id, ty)| ty.is_err() || *ty == again.types[id]));
        }) as fn(u64),
    );
}
