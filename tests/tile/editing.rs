//! Views, typed builders, the editor and the analyses.

#[path = "../../crates/cli/examples/tile_matmul.rs"]
#[allow(dead_code)]
pub mod tile_matmul;

use irkit_model::graph::Node;
use irkit_model::tile::TypeKind::{F8E4M3FN, F16, F32, I1, I8, I32, I64, Tf32};
use irkit_model::tile::{
    Arg, BlockId, Builder, Comparison, Field, FunctionId, Key, MemoryOrder, Module, OpId, Opcode, Rounding, Signedness,
    Type, TypeKind, ValueId, Version, options, view,
};
use irkit_model::{Dominators, EditError, EditErrorKind as Kind, Position};
use irkit_reader::tile::read;
use irkit_verifier::tile::verify;

use super::kernels::{bytes, kernel, maximum};
use crate::edit_sequences::lines_of;
use crate::support::{irkit, snapshot};

const FIRST: FunctionId = FunctionId(0);

#[track_caller]
fn valid_text(module: &Module) -> String {
    assert_eq!(verify(module, &Default::default()).diagnostics, []);
    irkit("print -", bytes(module)).text()
}

fn find(module: &Module, opcode: Opcode) -> Key<OpId> {
    FIRST.key(module.functions[FIRST].body.all_ops().find(|op| op.opcode == opcode).unwrap().id)
}

fn kind<T>(outcome: Result<T, EditError>) -> Option<Kind> {
    outcome.err().map(|error| error.kind)
}

#[test]
fn the_example_multiplies_matrices() {
    assert!(lines_of("matmul", include_str!("../../crates/cli/examples/tile_matmul.rs")) <= 40);
    snapshot("tile/snapshots/matmul", valid_text(&tile_matmul::matmul().unwrap()));
}

#[test]
fn result_types_follow_from_the_rules() -> Result<(), EditError> {
    let mut builder = Builder::new(Version::V13_3);
    let (table, identity) = (builder.tile_of(I32, &[2, 4]), builder.number(I32, 0)?);
    let float = builder.scalar(F32);
    let to_float = builder.pointer(float);
    let pointer = builder.tile(to_float, &[]);
    builder.try_entry("k", &[pointer], |b, parameters| {
        let numbers = b.constant(table, &[1, 2, 3, 4, 5, 6, 7, -8])?;
        let joined = b.cat(1, numbers, numbers)?;
        let turned = b.permute(&[1, 0], joined)?;
        let sums = b.reduce(0, &[identity], &[turned], |b, sides| {
            let sum = b.addi(sides[0], sides[1])?;
            b.yield_(&[sum])
        })?;
        let column = b.reshape(&[2, 1], sums[0])?;
        let spread = b.broadcast(&[2, 4], column)?;
        b.cmpi(Comparison::LESS_THAN, Signedness::SIGNED, spread, numbers)?;
        b.exti(I64, Signedness::SIGNED, spread)?;
        let (value, token) = b.load_ptr_tko(MemoryOrder::WEAK, parameters[0])?;
        let twice = b.addf_with(value, value, options::Addf { rounding: Some(Rounding::ZERO), flush_to_zero: true })?;
        let ordered = options::StorePtrTko { token: Some(token), ..Default::default() };
        b.store_ptr_tko_with(MemoryOrder::WEAK, parameters[0], twice, ordered)?;
        let truth = b.builder.tile_of(I1, &[]);
        let (condition, ty) = (b.constant(truth, &[1])?, b.type_of(value)?);
        b.if_else(&[ty], condition, |b, _| b.yield_(&[value]), |b, _| b.yield_(&[twice]))?;
        b.return_(&[])
    })?;
    snapshot("tile/snapshots/inferred", valid_text(&builder.finish()));
    Ok(())
}

#[test]
fn literals_take_the_encoding_of_their_type_or_fail() {
    let mut builder = Builder::new(Version::LATEST);
    let mut encode = |kind, value: f64| {
        let ty = builder.tile_of(kind, &[4]);
        let encoded =
            if kind.is_float() { builder.elements(ty, &[value]) } else { builder.elements(ty, &[value as i64]) };
        encoded.map_err(|error| error.kind)
    };
    let fitting: [(TypeKind, f64, &[u8]); 7] = [
        (F16, -2.5, &[0, 0xC1]),
        (Tf32, 1.0, &[0, 0xFC, 1]),
        (F8E4M3FN, 448.0, &[0x7E]),
        (TypeKind::F8E8M0FNU, 2.0, &[128]),
        (TypeKind::F4E2M1FN, -6.0, &[0xF]),
        (I8, -1.0, &[0xFF]),
        (I1, 1.0, &[0xFF]),
    ];
    for (kind, value, expected) in fitting {
        assert_eq!(encode(kind, value).unwrap(), expected, "{kind}");
    }
    for (kind, value) in
        [(F16, 1e5), (F32, 1e-50), (I8, 256.0), (TypeKind::F8E8M0FNU, 3.0), (TypeKind::Fnv8E5M3FNU, -1.0)]
    {
        assert_eq!(encode(kind, value), Err(Kind::Literal), "{kind}");
    }
}

#[test]
fn edits_keep_regions_and_locations_right() -> Result<(), EditError> {
    let mut module = maximum(Version::V13_4);
    let [reduce, add, print, global] =
        [Opcode::Reduce, Opcode::Addf, Opcode::If, Opcode::GetGlobal].map(|it| find(&module, it));
    let peak = module.functions[FIRST].body.op(reduce.id).view::<view::Reduce>().unwrap().results()[0];
    let mut editor = module.edit();
    let magnitude = editor.at(Position::After(reduce))?.absf(peak)?;
    editor.replace_all_uses(FIRST.key(peak), magnitude)?;
    editor.set_attribute(add, Field::Rounding, Rounding::POSITIVE_INF)?;
    editor.erase(print)?;
    editor.erase(global)?;
    editor.remove_global("range")?;
    editor.at(Position::End(FIRST.key(BlockId::Top)))?.print_tko("done\n", &[])?;
    editor.add_entry("idle", &[], |b, _| b.return_(&[]))?;
    assert_eq!(editor.users(FIRST.key(peak)).len(), 1);
    editor.finish();
    snapshot("tile/snapshots/edited", valid_text(&module));
    let lines = [Opcode::Absf, Opcode::Addf].map(|opcode| module.source_place(find(&module, opcode)).unwrap().line);
    assert_eq!(lines, [5, 6]);
    Ok(())
}

#[test]
fn a_refused_edit_has_a_kind_and_changes_nothing() {
    let mut module = maximum(Version::V13_4);
    let (before, add) = (valid_text(&module), find(&module, Opcode::Addf));
    let mut editor = module.edit();
    let token = editor.get_or_declare(Type::new(TypeKind::Token));
    let refusals = [
        (kind(editor.erase(add)), Kind::InUse),
        (kind(editor.erase(FIRST.key(OpId(999)))), Kind::NotFound),
        (kind(editor.remove_global("range")), Kind::InUse),
        (kind(editor.add_entry("range", &[], |_, _| Ok(()))), Kind::Duplicate),
        (kind(editor.replace_all_uses(FIRST.key(ValueId(0)), ValueId(1))), Kind::Type),
        (kind(editor.set_attribute(add, Field::Rounding, "zero")), Kind::Operands),
        (kind(editor.at(Position::Start(FIRST.key(BlockId::Of(add.id, 0))))), Kind::NotFound),
        (kind(editor.at(Position::After(add)).unwrap().absf(ValueId(999))), Kind::NotFound),
        (
            kind(editor.at(Position::After(add)).unwrap().loop_(&[], &[], |b, _| b.constant(token, &[1]).map(drop))),
            Kind::Type,
        ),
    ];
    assert_eq!(refusals.map(|it| it.0), refusals.map(|it| Some(it.1)));
    editor.finish();
    assert_eq!(valid_text(&module), before);
}

#[test]
fn an_idle_editor_leaves_the_bytes_alone() {
    let file = include_bytes!("../../samples/maximum.tileirbc");
    let mut module = read(file).unwrap();
    module.edit().finish();
    assert_eq!(bytes(&module), file);
}

#[test]
fn a_change_that_cannot_be_made_is_not_lost() {
    let mut changed = maximum(Version::V13_4);
    changed.functions[FIRST].body.set(OpId(0), 0, Arg::Set);
    let built = kernel(Version::V13_4, |block| _ = block.op(Opcode::MakeToken).flag(Field::Global));
    for module in [changed, built] {
        assert_eq!(verify(&module, &Default::default()).diagnostics[0].rule.id, "tile/read/model");
        assert!(irkit_writer::tile::write(&module).is_err());
        assert!(irkit_text::tile::print(&module, &Default::default(), &mut std::io::sink()).is_err());
    }
}

#[test]
fn regions_of_any_depth_are_written() {
    let mut module = kernel(Version::V13_4, |_| {});
    let (mut editor, mut block) = (module.edit(), BlockId::Top);
    for _ in 0..20_000 {
        editor.at(Position::Start(FIRST.key(block))).unwrap().loop_(&[], &[], |b, _| b.break_(&[])).unwrap();
        block = BlockId::Of(editor.instructions(FIRST.key(block)).unwrap()[0].id, 0);
    }
    editor.finish();
    assert_eq!(read(&bytes(&module)).unwrap_err().kind(), irkit_reader::ErrorKind::Limit);
}

#[test]
fn a_function_has_blocks_a_graph_and_dominators() {
    let module = tile_matmul::matmul().unwrap();
    let function = module.functions().next().unwrap();
    assert_eq!(Vec::from_iter(function.blocks().map(|block| block.arguments().len())), [0, 2]);
    let graph = module.flow(function.id()).unwrap();
    assert_eq!(graph.successors(Node(1)), [Node(1), Node(2)]);
    assert_eq!(Dominators::of(&graph).immediate(Node(2)), Some(Node(0)));
}
