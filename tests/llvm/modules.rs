//! Built modules, and lazy bodies.

use fastrand::Rng;
use irkit_model::llvm::*;
use irkit_reader::llvm::{open, read};
use irkit_writer::llvm::write;

use super::text::{DEBUG_INFO, INSTRUCTIONS};
use crate::support::property;

fn text(source: &dyn Source) -> String {
    let mut text = Vec::new();
    irkit_text::llvm::print(source, &Default::default(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn random_name(rng: &mut Rng) -> String {
    let letters: String =
        (0..rng.usize(1..6)).map(|_| if rng.bool() { rng.alphanumeric() } else { rng.char(..) }).collect();
    // A text cannot have two things of one name.
    format!("{letters}{}", rng.u32(..))
}

fn random_module(rng: &mut Rng) -> Module {
    let mut module = Module::new(&random_name(rng));
    let word = module.types.add(Type::Integer(rng.u32(1..=64)));
    let pair = module.add_struct(&random_name(rng), &[word, TypeId::PTR]);
    let bytes = module.add_bytes(random_name(rng).as_bytes());
    let string = module.add_variable(&random_name(rng), bytes);
    let function = module.add_function(&random_name(rng), module.function_type(word, &[word], rng.bool()));
    let mut body = module.define(function);
    let blocks: Vec<_> = std::iter::once(BlockId(0)).chain((0..rng.usize(..5)).map(|_| body.add_block())).collect();
    let (mut values, mut phis) = (vec![body.argument(0).unwrap()], Vec::new());
    // Filling the blocks out of order makes uses that come before their definitions.
    let mut order = blocks.clone();
    rng.shuffle(&mut order);
    for block in order {
        body.switch_to(block);
        phis.push(body.phi(word));
        values.extend(phis.last());
        for _ in 0..rng.usize(..8) {
            let [left, right] = [(); 2].map(|()| values[rng.usize(..values.len())]);
            let value = match rng.u8(..6) {
                0 => body.module.add_constant(
                    word,
                    Constant::Integer(rng.i64(..) >> rng.u32(..64)).fitted(&body.module.types[word]),
                ),
                1 => body.call(function, &[left]).unwrap(),
                2 => {
                    let slot = body.alloca(pair);
                    body.store(left, slot);
                    let loaded = body.load(pair, slot);
                    let changed = body.insert(loaded, string.address, &[1]);
                    body.extract(changed, &[0])
                }
                3 => {
                    let address = body.element_address(word, string.address, &[left]);
                    body.cast(Opcode::PtrToInt, address, word)
                }
                _ => {
                    let sum = body.operation([Opcode::Add, Opcode::Mul, Opcode::Shl][rng.usize(..3)], &[left, right]);
                    body.last().unwrap().flags = Flags::NUW.when(rng.bool()) | Flags::NSW.when(rng.bool());
                    body.name(sum, &random_name(rng));
                    sum
                }
            };
            values.push(value);
        }
        let (value, [then, otherwise]) =
            (values[rng.usize(..values.len())], [(); 2].map(|()| blocks[rng.usize(..blocks.len())]));
        match rng.u8(..4) {
            0 => body.ret(Some(value)),
            1 => body.jump(then),
            2 => {
                let case = body.module.add_integer(word, 0);
                body.switch(value, then, &[(case, otherwise)]);
            }
            _ => {
                let test = body.compare(Predicate::SLT, value, values[0]);
                body.branch(test, then, otherwise);
            }
        }
    }
    for phi in phis {
        blocks.iter().for_each(|&from| body.add_incoming(phi, values[rng.usize(..values.len())], from));
    }
    body.finish().unwrap();
    module
}

#[test]
fn random_modules_survive_writing_and_reading() {
    let survives = |seed: u64| {
        let module = random_module(&mut Rng::with_seed(seed));
        let file = write(&module).unwrap();
        assert_eq!(text(&read(&file).unwrap()), text(&module));
        assert_eq!(text(&open(&file).unwrap()), text(&module));
    };
    property(300, survives as fn(u64));
}

#[test]
fn random_modules_survive_printing_and_assembling() {
    let survives = |seed: u64| {
        let printed = text(&random_module(&mut Rng::with_seed(seed)));
        let parsed = irkit_text::llvm::parse(&printed, &Default::default()).unwrap();
        assert_eq!(text(&read(&write(&parsed).unwrap()).unwrap()), printed);
    };
    property(300, survives as fn(u64));
}

#[test]
fn a_damaged_body_harms_no_other() {
    let whole = read(INSTRUCTIONS).unwrap();
    let [memory, flow] = ["memory", "flow"].map(|name| whole.find(name).unwrap());
    let start = whole.globals[memory].body.as_ref().unwrap().instructions[InstructionId(0)].offset as usize;
    let mut file = INSTRUCTIONS.to_vec();
    file[start..start + 16].fill(0xff);
    let mut lazy = open(&file).unwrap();
    assert!(lazy.load(memory).unwrap_err().offset() >= start as u64);
    assert_eq!(lazy.load(flow).unwrap().blocks().len(), 6);
    assert!(lazy.module.globals[flow].body.take().is_some());
    assert_eq!(lazy.load(flow).unwrap().blocks().len(), 6);
}

#[test]
fn bodies_are_read_from_several_threads() {
    let (lazy, whole) = (&open(INSTRUCTIONS).unwrap(), read(INSTRUCTIONS).unwrap());
    std::thread::scope(|threads| {
        for FunctionRef { id, global: function, .. } in whole.functions().filter(|it| it.global.has_body) {
            threads.spawn(move || {
                let mut body = Body::default();
                lazy.read_body(id, &mut body).unwrap();
                assert_eq!(body.instructions, function.body.as_ref().unwrap().instructions);
            });
        }
    });
}

#[test]
fn types_can_be_added_through_a_shared_reference() {
    let mut types = Types::default();
    let ids: Vec<_> = (100..200).map(|bits| types.intern(Type::Integer(bits))).collect();
    assert!(ids.iter().zip(100..).all(|(&id, bits)| types[id] == Type::Integer(bits)));
    assert_eq!(types.add(Type::Integer(150)), ids[50]);
    assert_eq!(types[ids[99]], Type::Integer(199));
}

#[test]
fn data_layouts_gain_what_their_targets_now_state() {
    for (triple, stored, current) in [
        (
            "i686-pc-windows-msvc",
            "e-m:x-p:32:32-i64:64-f80:32-S32",
            "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-S32",
        ),
        ("arm64-apple-macosx", "e-m:o-i64:64", "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-Fn32"),
        ("riscv64", "e-n64-S128", "e-n32:64-S128"),
        ("wasm32", "e-i64:64-S128", "e-i64:64-i128:128-S128"),
        ("r600", "", "m:e-G1"),
        ("avr", "e-P1", "e-P1"),
    ] {
        let mut module = Module::default();
        (module.triple, module.data_layout) = (module.store.add_str(triple), module.store.add_str(stored));
        module.upgrade_as_on_load(&Default::default());
        assert_eq!(module.str(module.data_layout), current.as_bytes(), "{triple}");
    }
}

/// Only a structure that is a parameter has to be listed before its use, so this chain is as deep as it is long.
#[test]
fn a_long_chain_of_types_keeps_its_pointees() {
    let mut module = Module { era: Era::new(8, 0), has_typed_pointers: true, ..Module::default() };
    let ty = (0..20_000).fold(TypeId::I8, |inner, _| {
        let callback = module.pointer_to(module.function_type(TypeId::VOID, &[inner], false), AddressSpace(0));
        module.add_struct("", &[callback])
    });
    module.add_global(Global { ty, ..Global::default() });
    let copy = read(&write(&module).unwrap()).unwrap();
    let inner = |&ty: &TypeId| copy.types[ty].parts().last();
    assert_eq!(std::iter::successors(Some(copy.globals[GlobalId(0)].ty), inner).count(), 60_001);
}

#[test]
fn bodies_are_stripped_as_they_are_read() {
    let mut whole = read(DEBUG_INFO).unwrap();
    assert!(text(&whole).contains("!dbg"));
    whole.strip_debug().unwrap();
    assert!(!text(&whole).contains("!dbg"));
    assert_eq!(write(&Stripped::new(open(DEBUG_INFO).unwrap())).unwrap(), write(&whole).unwrap());
}
