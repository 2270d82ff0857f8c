//! Small modules, and a short way to build more.

use irkit_model::tile::{
    Attribute, BlockBuilder, Builder, DYNAMIC, Field, MemoryOrder, Module, Opcode, Padding, Rounding, TypeId, TypeKind,
    ValueId, Version,
};

pub fn bytes(module: &Module) -> Vec<u8> {
    irkit_writer::tile::write(module).unwrap()
}

/// A module with one kernel, `k`, whose last operation is an added `return`.
pub fn kernel(version: Version, build: impl FnOnce(&mut BlockBuilder)) -> Module {
    let mut builder = Builder::new(version);
    builder.entry("k", &[], |block, _| {
        build(block);
        block.op(Opcode::Return);
    });
    builder.finish()
}

pub fn tile(block: &mut BlockBuilder, element: TypeKind, shape: &[i64]) -> TypeId {
    let element = block.builder.scalar(element);
    block.builder.tile(element, shape)
}

/// A tile of zeros, and its type.
pub fn zeros(block: &mut BlockBuilder, element: TypeKind, shape: &[i64]) -> (ValueId, TypeId) {
    let ty = tile(block, element, shape);
    (block.op(Opcode::Constant).data(&vec![0; element.spec().bits.div_ceil(8) as usize]).result(ty), ty)
}

/// A tile of null pointers.
pub fn pointers(block: &mut BlockBuilder, pointee: TypeKind, shape: &[i64]) -> ValueId {
    let ((addresses, _), pointee) = (zeros(block, TypeKind::I64, shape), block.builder.scalar(pointee));
    let pointer = block.builder.pointer(pointee);
    let ty = block.builder.tile(pointer, shape);
    block.op(Opcode::IntToPtr).operand(Field::Source, addresses).result(ty)
}

/// A view of 64 floats in tiles of 8, and its type.
pub fn view(block: &mut BlockBuilder) -> (ValueId, TypeId) {
    let (base, f32) = (pointers(block, TypeKind::F32, &[]), block.builder.scalar(TypeKind::F32));
    let tensor = block.builder.tensor_view(f32, &[64], &[1]);
    let tiles = block.builder.partition_view(tensor, &[8], None);
    let tensor = block.op(Opcode::MakeTensorView).operand(Field::Base, base).result(tensor);
    (block.op(Opcode::MakePartitionView).operand(Field::Source, tensor).result(tiles), tiles)
}

/// Finds the largest element of a vector. It has regions, views, a global, hints and locations, and fits any version.
pub fn maximum(version: Version) -> Module {
    let mut builder = Builder::new(version);
    let [f32, i32, i1, token] =
        [TypeKind::F32, TypeKind::I32, TypeKind::I1, TypeKind::Token].map(|kind| builder.scalar(kind));
    let to_f32 = builder.pointer(f32);
    let [pointer, index, number, truth] = [to_f32, i32, f32, i1].map(|element| builder.tile(element, &[]));
    let (row, pair) = (builder.tile(f32, &[16]), builder.tile(f32, &[2]));
    let vector = builder.tensor_view(f32, &[DYNAMIC], &[1]);
    let rows = builder.partition_view(vector, &[16], Some(Padding::NEG_INF));
    builder.global("range", pair, &[0.1f32, 1e30].map(f32::to_le_bytes).concat()).alignment = 8;
    let lowest = f32::NEG_INFINITY.to_bits();

    let kernel = builder.entry("maximum", &[pointer, index], |block, parameters| {
        block.locate("maximum.py", 3, 1);
        let positive = Attribute::Bounded { lower: Some(0), upper: None };
        let op = block.op(Opcode::Assume).attribute(Field::Predicate, positive);
        let length = op.operand(Field::Value, parameters[1]).result(index);
        let op = block.op(Opcode::MakeTensorView).operand(Field::Base, parameters[0]);
        let whole = op.operands(Field::Shape, &[length]).result(vector);
        let view = block.op(Opcode::MakePartitionView).operand(Field::Source, whole).result(rows);
        let [count] = block.op(Opcode::GetIndexSpaceShape).operand(Field::Source, view).results([index]);
        let [zero, one] = [0i32, 1].map(|value| block.op(Opcode::Constant).data(&value.to_le_bytes()).result(index));
        let start = block.op(Opcode::Constant).data(&lowest.to_le_bytes()).result(number);

        block.locate("maximum.py", 4, 5);
        let op =
            block.op(Opcode::For).operand(Field::Lower, zero).operand(Field::Upper, count).operand(Field::Step, one);
        let op = op.operands(Field::Operands, &[start]).region(Field::Body, &[index, number], |block, carried| {
            block.locate("maximum.py", 5, 9);
            let op = block.op(Opcode::LoadViewTko).choice(Field::Order, MemoryOrder::WEAK).operand(Field::View, view);
            let [loaded, _] = op.operands(Field::Indices, &carried[..1]).results([row, token]);
            let identities = Attribute::Array(vec![Attribute::Float(f32, lowest.into())]);
            let op = block.op(Opcode::Reduce).attribute(Field::Dim, Attribute::Number(0));
            let op = op.attribute(Field::Identities, identities).operands(Field::Operands, &[loaded]);
            let op = op.region(Field::Body, &[number; 2], |block, sides| {
                let op = block.op(Opcode::Maxf).operand(Field::Lhs, sides[0]).operand(Field::Rhs, sides[1]);
                let larger = op.result(number);
                block.op(Opcode::Yield).operands(Field::Operands, &[larger]);
            });
            let peak = op.result(number);
            let op = block.op(Opcode::Maxf).flag(Field::PropagateNan).operand(Field::Lhs, carried[1]);
            let best = op.operand(Field::Rhs, peak).result(number);
            block.op(Opcode::Continue).operands(Field::Operands, &[best]);
        });
        let best = op.result(number);

        block.locate("maximum.py", 6, 5);
        let op = block.op(Opcode::Addf).choice(Field::Rounding, Rounding::ZERO).operand(Field::Lhs, best);
        let twice = op.operand(Field::Rhs, best).result(number);
        let verbose = block.op(Opcode::Constant).data(&[0xFF]).result(truth);
        block.op(Opcode::If).operand(Field::Condition, verbose).region(Field::Then, &[], |block, _| {
            let op = block.op(Opcode::PrintTko).string(Field::Message, "%f\n").operands(Field::Operands, &[twice]);
            op.result_list(if version > Version::V13_1 { std::slice::from_ref(&token) } else { &[] });
            block.op(Opcode::Yield);
        });
        block.op(Opcode::GetGlobal).string(Field::Name, "range").result(pointer);
        block.op(Opcode::Return);
    });
    let hints = Attribute::Dictionary(vec![(builder.string("occupancy"), Attribute::Integer(i32, 2))]);
    builder.module.functions[kernel].hints = Some(Attribute::Hints(vec![(builder.string("sm_100"), hints)]));
    builder.finish()
}
