//! A module that breaks each rule, and what the verifier says about it.

use std::fmt::Write;

use irkit_model::tile::Field::*;
use irkit_model::tile::TypeKind::{F4E2M1FN, F16, F32, F64, I1, I8, I32, I64};
use irkit_model::tile::{
    Arg, AtomicMode, Attribute, BlockBuilder, ConstantId, DebugId, Field, FunctionId, MemoryOrder, MemoryScope, Module,
    OpId, Opcode, Overflow, Padding, Rounding, StringId, Type, TypeId, TypeKind, ValueId, Version,
};
use irkit_model::{Diagnostic, Limits};
use irkit_spec::tile::rules;
use irkit_verifier::Settings;

use super::kernels::{bytes, kernel, maximum, pointers, tile, view, zeros};
use crate::support::{irkit, snapshot};

type Build = fn(&mut BlockBuilder);

const FIRST: FunctionId = FunctionId(0);

/// An operation from one tile of zeros to another tile.
fn unary(block: &mut BlockBuilder, opcode: Opcode, from: (TypeKind, &[i64]), to: (TypeKind, &[i64])) {
    let ((source, _), result) = (zeros(block, from.0, from.1), tile(block, to.0, to.1));
    block.op(opcode).operand(Source, source).result(result);
}

/// Uses a type, as that of a loop's block.
fn carry(block: &mut BlockBuilder, ty: TypeId) {
    block.op(Opcode::Loop).region(Body, &[], |block, _| _ = block.op(Opcode::Continue)).result(ty);
}

fn reduce(block: &mut BlockBuilder, dim: i64, inside: Build) {
    let ((row, _), one, i32) = (zeros(block, I32, &[4]), tile(block, I32, &[]), block.builder.scalar(I32));
    let op = block.op(Opcode::Reduce).attribute(Dim, Attribute::Number(dim)).operands(Operands, &[row]);
    let op = op.attribute(Identities, Attribute::Array(vec![Attribute::Integer(i32, 0)]));
    op.region(Body, &[one; 2], |block, sides| {
        inside(block);
        block.op(Opcode::Yield).operands(Operands, &sides[..1]);
    })
    .result(one);
}

fn load(block: &mut BlockBuilder, order: MemoryOrder, element: TypeKind) {
    let (from, ty, token) =
        (pointers(block, F32, &[]), tile(block, element, &[]), block.builder.scalar(TypeKind::Token));
    block.op(Opcode::LoadPtrTko).choice(Order, order).operand(Pointers, from).results([ty, token]);
}

fn assume(block: &mut BlockBuilder, predicate: Attribute) {
    let (value, ty) = zeros(block, I8, &[4]);
    block.op(Opcode::Assume).attribute(Predicate, predicate).operand(Value, value).result(ty);
}

const BODIES: &[Build] = &[
    |block| unary(block, Opcode::Absf, (I32, &[4]), (F32, &[4])),
    |block| unary(block, Opcode::Absf, (F32, &[4]), (F32, &[8])),
    |block| unary(block, Opcode::Itof, (I32, &[4]), (F32, &[4])),
    |block| unary(block, Opcode::Broadcast, (F32, &[2]), (F32, &[4])),
    |block| unary(block, Opcode::Reshape, (F32, &[2]), (F32, &[4])),
    |block| unary(block, Opcode::Extract, (F32, &[4]), (F32, &[2])),
    |block| unary(block, Opcode::Pack, (F32, &[2, 2]), (I8, &[4, 4])),
    |block| unary(block, Opcode::Pack, (F32, &[2]), (I8, &[4])),
    |block| unary(block, Opcode::Trunci, (I8, &[]), (I32, &[])),
    |block| unary(block, Opcode::Bitcast, (I8, &[]), (F16, &[])),
    |block| unary(block, Opcode::Ftof, (F32, &[]), (TypeKind::F8E8M0FNU, &[])),
    |block| _ = zeros(block, F32, &[3]),
    |block| _ = zeros(block, F4E2M1FN, &[]),
    |block| _ = pointers(block, TypeKind::I4, &[]),
    |block| _ = pointers(block, F4E2M1FN, &[2]),
    |block| {
        let i8 = block.builder.scalar(I8);
        let tensor = block.builder.tensor_view(i8, &[4], &[0]);
        carry(block, tensor);
    },
    |block| {
        let i8 = block.builder.scalar(I8);
        let tensor = block.builder.tensor_view(i8, &[4], &[1]);
        let padded = block.builder.partition_view(tensor, &[4], Some(Padding::NAN));
        carry(block, padded);
    },
    |block| {
        let (_, ty) = view(block);
        carry(block, ty);
    },
    |block| {
        let (x, ty) = zeros(block, F64, &[]);
        let op = block.op(Opcode::Divf).flag(FlushToZero).choice(Field::Rounding, Rounding::APPROX);
        op.operand(Lhs, x).operand(Rhs, x).result(ty);
        block.op(Opcode::Sqrt).choice(Field::Rounding, Rounding(9)).operand(Source, x).result(ty);
    },
    |block| {
        let (x, ty) = zeros(block, I32, &[]);
        block.op(Opcode::Negi).choice(Field::Overflow, Overflow::NO_UNSIGNED_WRAP).operand(Source, x).result(ty);
    },
    |block| {
        let ((x, _), (acc, ty)) = (zeros(block, F32, &[2, 4]), zeros(block, F16, &[2, 2]));
        block.op(Opcode::Mmaf).operand(Lhs, x).operand(Rhs, x).operand(Acc, acc).result(ty);
    },
    |block| {
        let ty = tile(block, F32, &[4]);
        block.op(Opcode::Constant).data(&[0; 8]).result(ty);
    },
    |block| load(block, MemoryOrder::WEAK, I32),
    |block| load(block, MemoryOrder::RELEASE, F32),
    |block| {
        let (to, (value, ty), token) =
            (pointers(block, F32, &[]), zeros(block, F32, &[]), block.builder.scalar(TypeKind::Token));
        let op = block.op(Opcode::AtomicRmwTko).choice(Order, MemoryOrder::RELAXED).choice(Scope, MemoryScope::SYS);
        op.choice(Mode, AtomicMode::XOR).operand(Pointers, to).operand(Value, value).results([ty, token]);
    },
    |block| {
        let ((view, _), (index, _), ty) = (view(block), zeros(block, I32, &[2]), tile(block, F32, &[8]));
        let token = block.builder.scalar(TypeKind::Token);
        let op = block.op(Opcode::LoadViewTko).choice(Order, MemoryOrder::WEAK).operand(View, view);
        op.operands(Indices, &[index]).results([ty, token]);
    },
    |block| {
        let i64 = block.builder.scalar(I64);
        let pointer = block.builder.pointer(i64);
        let ty = block.builder.tile(pointer, &[]);
        block
            .op(Opcode::Alloca)
            .attribute(NumElem, Attribute::Number(1))
            .attribute(Alignment, Attribute::Number(4))
            .result(ty);
    },
    |block| assume(block, Attribute::Bounded { lower: None, upper: Some(128) }),
    |block| assume(block, Attribute::DivBy { divisor: 4, every: Some(8), along: Some(0) }),
    |block| assume(block, Attribute::Bool(true)),
    |block| assume(block, Attribute::DivBy { divisor: 3, every: None, along: None }),
    |block| assume(block, Attribute::Bounded { lower: Some(1), upper: Some(0) }),
    |block| unary(block, Opcode::Extract, (F32, &[2]), (F32, &[4])),
    |block| _ = block.op(Opcode::Loop).region(Body, &[], |_, _| {}),
    |block| _ = block.op(Opcode::Loop).region(Body, &[], |block, _| _ = zeros(block, I1, &[])),
    |block| {
        let ((x, _), (y, ty)) = (zeros(block, F32, &[2, 2]), zeros(block, F32, &[4, 4]));
        block.op(Opcode::Cat).attribute(Dim, Attribute::Number(0)).operand(Lhs, x).operand(Rhs, y).result(ty);
    },
    |block| {
        let ((x, _), (acc, ty)) = (zeros(block, F64, &[2, 2]), zeros(block, F32, &[2, 2]));
        block.op(Opcode::Mmaf).operand(Lhs, x).operand(Rhs, x).operand(Acc, acc).result(ty);
    },
    |block| {
        let token = block.builder.scalar(TypeKind::Token);
        block.op(Opcode::PrintTko).string(Message, "100%% of %5d").result(token);
    },
    |block| reduce(block, 1, |_| {}),
    |block| reduce(block, 0, |block| load(block, MemoryOrder::WEAK, F32)),
    |block| _ = block.op(Opcode::Break),
    |block| _ = block.op(Opcode::Loop),
    |block| _ = block.op(Opcode::Call).string(Name, "k").attribute(Constants, Attribute::Array(Vec::new())),
    |block| {
        let (condition, ty) = zeros(block, I1, &[]);
        let op = block.op(Opcode::If).operand(Condition, condition);
        op.region(Then, &[ty], |block, _| _ = block.op(Opcode::Yield)).result(ty);
    },
];

const EDITS: &[fn(&mut Module)] = &[
    |module| module.tag = 2,
    |module| module.tag = 1,
    |module| module.globals[0].name = module.functions[FIRST].name,
    |module| module.globals[0].name = module.strings.push(Box::default()),
    |module| module.producer = Some(StringId(99)),
    |module| module.functions[FIRST].name = module.strings.push(b"other"[..].into()),
    |module| (module.functions[FIRST].entry, module.functions[FIRST].hints) = (false, None),
    |module| module.functions[FIRST].body.ops[OpId(0)].opcode = Opcode::For,
    |module| module.functions[FIRST].private = true,
    |module| module.functions[FIRST].body.set(OpId(0), 2, Arg::Value(ValueId::undefined(7).unwrap())),
    |module| module.debug.locations[2] = DebugId(1),
    |module| module.debug.locations.truncate(4),
    |module| {
        let hints = module.functions[FIRST].hints.as_ref().unwrap().entries()[0].clone();
        module.functions[FIRST].hints = Some(Attribute::Hints(vec![hints; 2]));
    },
    |module| {
        let id = module.globals[0].ty;
        module.types[id] = Ok(Type { inner: id, ..Type::new(TypeKind::Ptr) });
    },
    |module| {
        let id = module.globals[0].ty;
        module.types[id].as_mut().unwrap().shape = vec![1; Limits::default().nesting_depth as usize + 1];
    },
    |module| module.globals[0].ty = TypeId(99),
    |module| module.globals[0].value = ConstantId(99),
    |module| global_type(module).inner = TypeId(99),
    |module| global_type(module).shape = vec![1, 2],
    |module| global_type(module).inner = module.types.push(Ok(Type::new(I32))),
    |module| {
        *module = kernel(Version::V13_5, |_| {});
        module.functions[FIRST].signature = module.types.push(Ok(Type::new(I32)));
    },
    |module| {
        let (signature, result) = (module.functions[FIRST].signature, module.globals[0].ty);
        module.types[signature].as_mut().unwrap().results = vec![result];
    },
    |module| module.functions[FIRST].reserved_flags = 0x80,
    |module| module.debug.locations[2] = DebugId(99),
    |module| module.debug.locations[0] = DebugId(0),
    |module| {
        let empty = module.strings.push(Box::default());
        module.functions[FIRST].hints = Some(Attribute::Hints(vec![(empty, Attribute::Dictionary(Vec::new()))]));
    },
    |module| {
        let attributes = Attribute::Dictionary(vec![(module.globals[0].name, Attribute::Bool(true))]);
        module.functions[FIRST].argument_attributes = Some(Attribute::Array(vec![attributes]));
    },
];

fn global_type(module: &mut Module) -> &mut Type {
    let id = module.globals[0].ty;
    module.types[id].as_mut().unwrap()
}

fn judge(file: &[u8]) -> Vec<Diagnostic> {
    match irkit_reader::tile::read(file) {
        Ok(module) => irkit_verifier::tile::verify(&module, &Settings::default()).diagnostics,
        Err(error) => vec![error.into()],
    }
}

/// A `reduce` whose identity is minus infinity, written as a varint of 65 bits.
fn wide_varint() -> Vec<u8> {
    let mut file = bytes(&kernel(Version::V13_3, |block| {
        let ((row, _), one, f64) = (zeros(block, F64, &[4]), tile(block, F64, &[]), block.builder.scalar(F64));
        let op = block.op(Opcode::Reduce).attribute(Dim, Attribute::Number(0)).operands(Operands, &[row]);
        let op = op.attribute(Identities, Attribute::Array(vec![Attribute::Float(f64, f64::INFINITY.to_bits())]));
        op.region(Body, &[one; 2], |block, sides| _ = block.op(Opcode::Yield).operands(Operands, &sides[..1]))
            .result(one);
    }));
    let end = file.windows(3).position(|window| window == [0xF0, 0xFF, 0x01]).unwrap();
    file[end + 2] = 3;
    file
}

pub fn modules() -> Vec<Module> {
    let built = BODIES.iter().map(|&build| kernel(Version::V13_4, build));
    let old = kernel(Version::V13_1, |block| _ = zeros(block, F4E2M1FN, &[2]));
    let edited = EDITS.iter().map(|edit| {
        let mut module = maximum(Version::V13_5);
        edit(&mut module);
        module
    });
    built.chain([old]).chain(edited).collect()
}

#[test]
fn every_rule_is_reported() {
    let modules = modules().into_iter().map(|module| match irkit_writer::tile::write(&module) {
        Ok(file) => judge(&file),
        Err(_) => irkit_verifier::tile::verify(&module, &Settings::default()).diagnostics,
    });

    let file = bytes(&maximum(Version::V13_4));
    let start = irkit_reader::tile::read(&file).unwrap().functions[FIRST].extent.start as usize;
    let damaged = [(9, 9), (12, 9), (start - 1, 0xFF), (start, 30), (start + 2, 99)].map(|(offset, byte)| {
        let mut file = file.clone();
        file[offset] = byte;
        judge(&file)
    });

    let (mut text, mut unseen) = (String::new(), rules::ALL.to_vec());
    // The texts under `parse/` break these.
    unseen.retain(|rule| !rule.id.starts_with("tile/text/"));
    for diagnostics in modules.chain(damaged).chain([judge(&wide_varint())]) {
        assert!(!diagnostics.is_empty(), "the case after these is accepted:\n{text}");
        for Diagnostic { severity, rule, message, .. } in &diagnostics {
            writeln!(text, "{severity}[{}]: {message}", rule.id).unwrap();
            unseen.retain(|other| other != rule);
        }
        text.push('\n');
    }
    assert_eq!(Vec::from_iter(unseen.iter().map(|rule| rule.id)), [""; 0]);
    snapshot("tile/snapshots/rules", text);
}

#[test]
fn an_error_shows_its_operation_and_its_source_line() {
    let mut module = maximum(Version::V13_4);
    let body = &mut module.functions[FIRST].body;
    let add = body.all_ops().find(|op| op.opcode == Opcode::Addf).unwrap();
    body.set(add.id, add.spec.slot(Rhs).unwrap(), Arg::Value(ValueId(1)));
    snapshot("tile/snapshots/error", irkit("verify -", bytes(&module)));
}

#[test]
fn what_only_13_5_refuses_is_a_warning_before() {
    for (version, valid) in [(Version::V13_4, true), (Version::V13_5, false)] {
        let mut module = maximum(version);
        module.functions[FIRST].private = true;
        let report = irkit_verifier::tile::verify(&module, &Settings::default());
        assert_eq!((report.is_valid(), report.diagnostics.len()), (valid, 1));
    }
}

#[test]
fn the_whole_key_of_an_argument_is_searched_for_its_dialect() {
    for (end, valid) in [(".x", true), ("x", false)] {
        let mut module = maximum(Version::V13_5);
        let key = module.strings.push(("a".repeat(5000) + end).as_bytes().into());
        let attributes = Attribute::Dictionary(vec![(key, Attribute::Bool(true))]);
        module.functions[FIRST].argument_attributes = Some(Attribute::Array(vec![attributes]));
        assert_eq!(irkit_verifier::tile::verify(&module, &Settings::default()).is_valid(), valid);
    }
}

#[test]
fn a_varint_of_65_bits_is_kept() {
    assert_eq!(irkit("copy - -o -", wide_varint()).bytes(), wide_varint());
}
