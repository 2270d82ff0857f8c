//! Damaged and extreme files.

use fastrand::Rng;
use irkit::Status;
use irkit_model::Limits;
use irkit_model::llvm::bitstream::TreeEntry;
use irkit_model::llvm::{Global, Module, TypeId};

use super::records::{Item, block, module, record};
use super::text::{DEBUG_INFO, GLOBALS, INSTRUCTIONS, SUMMARY};
use crate::support::{irkit, snapshot};

/// A module of version 1 with these types, and then these items.
fn with_types(types: impl IntoIterator<Item = Item>, items: impl IntoIterator<Item = Item>) -> Vec<u8> {
    module([record(1, &[1]), block(17, types)].into_iter().chain(items))
}

/// A function `i32 (i32)`, whose argument is value 1. Type 2 is `i8`.
fn with_body(records: impl IntoIterator<Item = Item>) -> Vec<u8> {
    with_types(
        [record(7, &[32]), record(21, &[0, 0, 0]), record(7, &[8])],
        [record(8, &[1, 0, 0, 0, 0, 0, 0, 0]), block(12, records)],
    )
}

/// A typed `getelementptr` into a structure, whose index is constant 3: an aggregate of the value `member`.
fn indexed_by(member: u64) -> Vec<u8> {
    let types = [record(7, &[32]), record(18, &[0, 0]), record(8, &[1, 0]), record(21, &[0, 0, 2])];
    let constants = block(11, [record(2, &[]), record(7, &[member])]);
    with_types(
        types,
        [record(8, &[3, 0, 0, 0, 0, 0, 0, 0]), block(12, [record(1, &[1]), constants, record(43, &[0, 1, 3, 2, 1])])],
    )
}

/// Each of many variables is named by a part of one long string.
fn names_that_overlap() -> Vec<u8> {
    let mut module = Module::default();
    let name = module.store.add_str("n".repeat(20_000));
    (0..1000).for_each(|_| _ = module.add_global(Global { name, ty: TypeId::I8, ..Global::default() }));
    irkit_writer::llvm::write(&module).unwrap()
}

#[test]
fn only_an_exact_copy_takes_records_of_a_later_release() {
    let variable = record(7, &[[0, 2].as_slice(), &[0; 20], &[1]].concat());
    let body = with_body([record(1, &[1]), block(15, [record(99, &[])]), record(10, &[1])]);
    for file in [with_types([], [record(99, &[1])]), with_types([record(7, &[8])], [variable]), body] {
        assert_eq!(irkit("copy - -o -", &file).bytes(), file);
        for command in ["copy --canonical - -o -", "convert - --to llvm22 -o -", "convert - --to llvm7 -o -"] {
            assert!(irkit(command, &file).stderr.contains("only an exact copy"), "{command}");
        }
    }
}

#[test]
fn a_body_cannot_take_away_the_abbreviations_of_its_copy() {
    let file = with_body([
        record(1, &[1]),
        block(0, []),
        block(11, [record(4, &[2])]),
        record(10, &[2]),
        block(14, [super::records::text(1, &[1], "x")]),
    ]);
    let twice = irkit("copy --canonical - -o -", irkit("copy --canonical - -o -", &file).bytes()).bytes();
    assert!(irkit("print -", twice).text().contains("ret i32 %x"));
}

#[test]
fn each_refusal_names_its_cause() {
    let one_block = || record(1, &[1]);
    let (integer, variable) = (|| record(7, &[32]), |ty, initializer| record(7, &[ty, 2, initializer, 0, 0, 0]));
    let cases = [
        ("a value that never comes", with_body([one_block(), record(10, &[u32::MAX.into(), 0])])),
        (
            "a value of another type than its use gave",
            with_body([one_block(), record(58, &[u32::MAX.into(), 2]), record(58, &[2]), record(10, &[1])]),
        ),
        ("a block that is not declared", with_body([one_block(), record(11, &[1])])),
        ("more blocks than bits", with_body([record(1, &[1 << 31])])),
        ("a member of an integer", with_body([one_block(), record(26, &[1, 0])])),
        ("an unknown instruction", with_body([one_block(), record(99, &[])])),
        ("a body without a function", with_types([], [block(12, [])])),
        ("metadata that never comes", with_types([], [block(15, [record(3, &[9])])])),
        ("an initializer that never comes", with_types([integer()], [variable(0, 5)])),
        ("a constant inside itself", with_types([integer()], [block(11, [record(10, &[0, 0, 0])])])),
        ("a type that never comes", with_types([record(11, &[1, 1])], [])),
        (
            "types that nest deeply",
            with_types(std::iter::once(integer()).chain((0..300).map(|part| record(11, &[1, part]))), []),
        ),
        ("blocks that nest deeply", module([(0..300).fold(record(1, &[]), |inner, _| block(40, [inner]))])),
        (
            "types that double",
            with_types(
                std::iter::once(integer()).chain((0..60).map(|part| record(18, &[0, part, part]))),
                [variable(60, 0)],
            ),
        ),
        (
            "arguments that multiply",
            with_types(
                [integer(), record(21, &[0; 3000])],
                (0..3000).flat_map(|_| [record(8, &[1, 0, 0, 0, 0, 0, 0, 0]), block(12, [])]),
            ),
        ),
        ("an index inside itself", indexed_by(3)),
        ("an index of a value that never comes", indexed_by(9)),
        ("names that overlap", names_that_overlap()),
        ("a file that is cut short", INSTRUCTIONS[..200].to_vec()),
    ];
    let refusal = |(name, file): (&str, Vec<u8>)| {
        let run = irkit("print -", file);
        assert_eq!(run.status, Status::Invalid, "{name}");
        format!("{name}:\n{}", run.stderr)
    };
    snapshot("llvm/snapshots/refusals", cases.map(refusal).concat());
}

/// Changing operands gets past the bitstream layer, where flipped bits mostly stop.
#[test]
fn changed_operands_cause_no_panic() {
    let (mut rng, mut printed) = (Rng::with_seed(1), 0);
    for file in [INSTRUCTIONS, DEBUG_INFO, GLOBALS, SUMMARY] {
        let canonical = irkit("copy --canonical - -o -", file).bytes();
        let original = irkit_reader::llvm::bitstream::read_tree(&canonical, &Limits::default()).unwrap();
        for _ in 0..300 {
            let mut tree = original.clone();
            let position = rng.usize(..tree.entries.len());
            let TreeEntry::Record { abbreviation, operands, .. } = &mut tree.entries.values_mut()[position] else {
                continue;
            };
            let Some(operand) = tree.operands[*operands].get_mut(rng.usize(..operands.len().max(1))) else { continue };
            (*abbreviation, *operand) = (3, [rng.u32(..40), operand.wrapping_add(1), rng.u32(..)][rng.usize(..3)]);
            let Ok(file) = irkit_writer::llvm::write_tree(&tree) else { continue };
            let runs = ["print -", "info -", "copy --strip-debug - -o -"].map(|command| irkit(command, &file).status);
            assert!(runs.iter().all(|status| matches!(status, Status::Success | Status::Invalid)));
            printed += usize::from(runs[0] == Status::Success);
        }
    }
    assert!(printed > 200);
}
