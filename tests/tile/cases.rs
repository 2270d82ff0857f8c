//! The modules that `verifiers.rs` holds the verifier to: those of `rules.rs`, and random uses of each operation.

use fastrand::Rng;
use irkit_model::tile::TypeKind::*;
use irkit_model::tile::{
    Attribute, BlockBuilder, Builder, DYNAMIC, Module, Opcode, Padding, PtrAttr, Type, TypeId, TypeKind, ValueId,
    Version,
};
use irkit_spec::tile::{Class, FieldKind, FieldSpec};

use crate::verifiers::Case;

const ELEMENTS: [TypeKind; 15] =
    [I1, I4, I8, I32, I64, F16, Bf16, F32, Tf32, F64, F8E4M3FN, F8E8M0FNU, F4E2M1FN, Fnv8E5M3FNU, Ptr];
const SHAPES: [&[i64]; 7] = [&[], &[1], &[4], &[512], &[2, 2], &[2, 4], &[2, 2, 2]];

pub fn all() -> Vec<Case> {
    let written = super::rules::modules().into_iter().enumerate().map(|(index, it)| (format!("case {index}"), it));
    let types = [("random types".to_owned(), random_types(&mut Rng::with_seed(1)))];
    let ops = Opcode::ALL.iter().map(|&opcode| (format!("random `{opcode}`"), random_uses(opcode)));
    let case = |(name, module): (String, Module)| Case {
        name,
        verify: Box::new(move |settings| irkit_verifier::tile::verify(&module, settings)),
    };
    written.chain(types).chain(ops).map(case).collect()
}

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())].clone()
}

fn numbers(rng: &mut Rng, values: &[i64]) -> Vec<i64> {
    (0..rng.usize(..3)).map(|_| pick(rng, values)).collect()
}

/// One function for each type, which takes it as its parameter.
fn random_types(rng: &mut Rng) -> Module {
    let mut builder = Builder::new(Version::V13_4);
    let element = builder.scalar(I8);
    let tensor = builder.tensor_view(element, &[8], &[1]);
    for index in 0..200 {
        let kind = pick(rng, &[Tile, TensorView, PartitionView, StridedView, GatherScatterView]);
        let ty = builder.ty(Type {
            inner: if matches!(kind, Tile | TensorView) { element } else { tensor },
            shape: numbers(rng, &[2, 2, 4, 1 << 30]),
            strides: if matches!(kind, TensorView | StridedView) { numbers(rng, &[0, 1]) } else { Vec::new() },
            dim_map: if matches!(kind, PartitionView | StridedView) { numbers(rng, &[0]) } else { Vec::new() },
            sparse_dim: if kind == GatherScatterView { rng.u32(..2) } else { 0 },
            padding: pick(rng, &[None, None, None, Some(Padding(9))]).filter(|_| !matches!(kind, Tile | TensorView)),
            ..Type::new(kind)
        });
        builder.entry(&format!("k{index}"), &[ty], |block, _| _ = block.op(Opcode::Return));
    }
    builder.finish()
}

/// A type, and what makes it go with others.
#[derive(Clone)]
struct Sample {
    id: TypeId,
    class: Class,
    element: TypeKind,
    shape: &'static [i64],
}

fn samples(builder: &mut Builder) -> Vec<Sample> {
    let (token, class) = (builder.scalar(Token), Class::of(Token, Token, true, false));
    let mut samples = vec![Sample { id: token, class, element: Token, shape: &[] }];
    for (element, shape) in ELEMENTS.into_iter().flat_map(|element| SHAPES.map(|shape| (element, shape))) {
        let inner = builder.scalar(if element == Ptr { F32 } else { element });
        let mut add = |id, kind, multicast| {
            samples.push(Sample { id, class: Class::of(kind, element, shape.is_empty(), multicast), element, shape })
        };
        if element == Ptr {
            let pointer = builder.pointer(inner);
            add(builder.tile(pointer, shape), Tile, false);
            continue;
        }
        if element != F4E2M1FN || shape.iter().product::<i64>() > 1 {
            add(builder.tile(inner, shape), Tile, false);
        }
        for ptr_attr in [None, Some(PtrAttr::MULTICAST)].into_iter().filter(|_| element != I4 && !shape.is_empty()) {
            let sizes = vec![DYNAMIC; shape.len()];
            let tensor =
                builder.ty(Type { inner, shape: sizes.clone(), strides: sizes, ptr_attr, ..Type::new(TensorView) });
            add(tensor, TensorView, ptr_attr.is_some());
            add(builder.partition_view(tensor, shape, None), PartitionView, ptr_attr.is_some());
            let sparse = Type { inner: tensor, shape: shape.into(), ..Type::new(GatherScatterView) };
            add(builder.ty(sparse), GatherScatterView, ptr_attr.is_some());
        }
    }
    samples
}

/// A function with many uses of one operation. Its parameters supply a value of each type.
fn random_uses(opcode: Opcode) -> Module {
    let rng = &mut Rng::with_seed(opcode.spec().code.into());
    let mut builder = Builder::new(Version::V13_5);
    let samples = samples(&mut builder);
    builder.entry("k", &Vec::from_iter(samples.iter().map(|sample| sample.id)), |block, values| {
        for _ in 0..4 + 12 * opcode.spec().rules.len().pow(2) {
            random_use(block, opcode, &samples, values, rng);
        }
        block.op(Opcode::Return);
    });
    builder.finish()
}

/// A function with those random uses of one operation in which the verifier finds no fault.
pub fn valid_uses(opcode: Opcode, rng: &mut Rng) -> Module {
    let build = |seeds: &[u64]| {
        let mut builder = Builder::new(Version::V13_5);
        let samples = samples(&mut builder);
        builder.entry("k", &Vec::from_iter(samples.iter().map(|sample| sample.id)), |block, values| {
            seeds.iter().for_each(|&seed| random_use(block, opcode, &samples, values, &mut Rng::with_seed(seed)));
            block.op(Opcode::Return);
        });
        builder.finish()
    };
    let seeds = Vec::from_iter((0..20).map(|_| rng.u64(..)));
    let (module, mut settings) = (build(&seeds), irkit_verifier::Settings::default());
    settings.limits.diagnostics = u32::MAX;
    let report = irkit_verifier::tile::verify(&module, &settings);
    let faulty = Vec::from_iter(report.errors().filter_map(|error| Some(error.place.instruction?.get() - 1)));
    let body = &module.functions.values()[0].body;
    let uses = body.ops_of(&body.top()).zip(seeds);
    let valid = uses.filter(|(op, _)| !faulty.iter().any(|id| (op.id.0..op.end().0).contains(id)));
    build(&Vec::from_iter(valid.map(|(_, seed)| seed)))
}

fn random_use(block: &mut BlockBuilder, opcode: Opcode, samples: &[Sample], values: &[ValueId], rng: &mut Rng) {
    // Most values are like one model, so that the later rows of an operation get their turn.
    let model = Sample { element: if rng.bool() { F32 } else { pick(rng, &ELEMENTS) }, ..pick(rng, samples) };
    let choose = |rng: &mut Rng, class: Class| {
        let (same_shape, same_element) = (rng.u8(..6) > 0, rng.u8(..6) > 0);
        let likeness = |&index: &usize| {
            let Sample { shape, element, .. } = samples[index];
            u8::from(same_shape && shape == model.shape) * 2 + u8::from(same_element && element == model.element)
        };
        let start = rng.usize(..samples.len());
        let all = (start..samples.len()).chain(0..start);
        all.filter(|&index| class.contains(samples[index].class)).max_by_key(likeness).unwrap_or(0)
    };
    let identity = Attribute::Integer(block.builder.scalar(I32), 0);
    let (mut op, mut results) = (block.op(opcode), Vec::new());
    for &FieldSpec { field, kind, optional, list, .. } in opcode.spec().fields {
        let count = if list { pick(rng, &[0, 1, 2, model.shape.len()]) } else { usize::from(!optional || rng.bool()) };
        let mut chosen = |class| Vec::from_iter((0..count).map(|_| choose(rng, class)));
        op = match kind {
            FieldKind::Result(class, _) => {
                results.extend(chosen(class).into_iter().map(|index| samples[index].id));
                op
            }
            FieldKind::Operand(class) if list => {
                op.operands(field, &Vec::from_iter(chosen(class).into_iter().map(|index| values[index])))
            }
            _ if count == 0 => op,
            FieldKind::Operand(class) => op.operand(field, values[chosen(class)[0]]),
            FieldKind::Region(..) => op.region(field, &[], |block, _| _ = block.op(Opcode::Yield)),
            FieldKind::Flag => op.flag(field),
            FieldKind::Enum(choices, _) => op.choice(field, rng.u32(..choices.values.len() as u32)),
            FieldKind::I32 | FieldKind::I64 => op.attribute(field, Attribute::Number(rng.i64(-1..4))),
            FieldKind::I32s | FieldKind::Bools => op.attribute(field, Attribute::Numbers(numbers(rng, &[0, 1]))),
            FieldKind::Bool => op.attribute(field, Attribute::Bool(rng.bool())),
            FieldKind::String | FieldKind::Symbol => op.string(field, pick(rng, &["%d", "%", ""])),
            FieldKind::Constant => op.data(&[0; 4]),
            FieldKind::Predicate => op.attribute(field, predicate(rng)),
            FieldKind::Array => op.attribute(field, Attribute::Array(vec![identity.clone(); rng.usize(1..3)])),
            FieldKind::Hints => op,
        };
    }
    op.result_list(&results);
}

fn predicate(rng: &mut Rng) -> Attribute {
    let mut bound = || pick(rng, &[None, Some(0), Some(1)]);
    let (first, second) = (bound(), bound());
    match rng.u8(..3) {
        0 => Attribute::DivBy { divisor: rng.u64(2..5), every: first, along: second },
        1 => Attribute::SameElements(numbers(rng, &[1, 8])),
        _ => Attribute::Bounded { lower: first, upper: second },
    }
}
