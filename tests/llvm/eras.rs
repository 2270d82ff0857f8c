//! Modules in the records of old releases.

use irkit_model::llvm::Era;

use super::records::{block, module, record, text};
use crate::support::{irkit, snapshot};

fn check(name: &str, era: Era, file: &[u8]) {
    let (printed, canonical) = (irkit("print -", file).text(), irkit("copy --canonical - -o -", file).bytes());
    for file in [file, &canonical] {
        assert_eq!(irkit_reader::llvm::read(file).unwrap().era, era);
        assert_eq!(irkit("print -", file).text(), printed);
    }
    snapshot(&format!("llvm/snapshots/{name}"), printed);
}

#[test]
fn reads_2_6() {
    check("2.6", Era::new(2, 6), &file_of_2_6());
}

pub fn file_of_2_6() -> Vec<u8> {
    // 0: %list*, 1: %list, 2: i32, 3: { i32, i32 }, 4: 3 (%list*), 5: 4*, 6: metadata
    let types = [
        record(8, &[1, 0]),
        record(10, &[0, 2, 0]),
        record(7, &[32]),
        record(10, &[0, 2, 2]),
        record(9, &[0, 0, 3, 0]),
        record(8, &[4, 0]),
        record(16, &[]),
    ];
    // Values: 0 @walk, 1 the constant 1, 2 the argument.
    let body = [
        record(1, &[2]),
        record(17, &[0, 1, 0]),
        record(18, &[2]),
        record(22, &[0, 0, 0, 3]),
        record(25, &[4, 1]),
        record(10, &[5, 1]),
        record(14, &[]),
    ];
    module([
        block(9, [record(1, &[u32::MAX.into(), 1 << 5 | 1 << 10, 1, 1 << 7 | 8 << 16])]),
        block(10, types),
        record(8, &[5, 0, 0, 6, 1, 0, 0, 0]),
        block(11, [record(1, &[2]), record(4, &[2])]),
        block(15, [record(2, &[2, 1, 6, 1]), text(1, &[], "one"), text(3, &[], "notes"), record(4, &[0])]),
        block(12, body),
        block(13, [text(1, &[1], "list")]),
        block(14, [text(1, &[0], "walk")]),
    ])
}

#[test]
fn reads_2_7_whose_local_metadata_is_numbered_on() {
    // 0: void, 1: metadata, 2: i32, 3: void (metadata), 4: 3*, 5: void (i32), 6: 5*
    let types = [
        record(2, &[]),
        record(16, &[]),
        record(7, &[32]),
        record(9, &[0, 0, 0, 1]),
        record(8, &[3, 0]),
        record(9, &[0, 0, 0, 2]),
        record(8, &[5, 0]),
    ];
    let body = |node| {
        block(12, [record(1, &[1]), block(15, [record(3, &[2, 3])]), record(22, &[0, 0, 0, node]), record(10, &[])])
    };
    let function = |ty, is_declaration| record(8, &[ty, 0, is_declaration, 0, 0, 0, 0, 0]);
    let file = module([
        block(10, types),
        function(4, 1),
        function(6, 0),
        function(6, 0),
        block(15, [text(6, &[1], "dbg")]),
        body(0),
        body(1),
    ]);
    check("2.7", Era::new(2, 7), &file);
}

#[test]
fn keeps_the_metadata_of_3_4_in_the_records_that_llvm_upgrades() {
    // 0: void, 1: metadata, 2: i32, 3: void (metadata), 4: 3*, 5: void (i32), 6: 5*
    let types = [
        record(2, &[]),
        record(16, &[]),
        record(7, &[32]),
        record(21, &[0, 0, 1]),
        record(8, &[3, 0]),
        record(21, &[0, 0, 2]),
        record(8, &[5, 0]),
    ];
    let local_node = block(15, [record(9, &[2, 2, 2, 2])]);
    let file = module([
        block(17, types),
        record(8, &[4, 0, 1, 0, 0, 0, 0, 0]),
        record(8, &[6, 0, 0, 0, 0, 0, 0, 0]),
        block(15, [text(1, &[], "llvm.vectorizer.unroll"), record(8, &[1, 0]), text(4, &[], "hint"), record(10, &[1])]),
        block(12, [record(1, &[1]), local_node, record(34, &[0, 0, 0, 2]), record(10, &[])]),
        block(14, [text(1, &[0], "llvm.take")]),
    ]);
    let canonical = irkit("copy --canonical - -o -", &file).bytes();
    assert_eq!(irkit("print -", &canonical).text(), irkit("print -", &file).text());
    let records = irkit("dump -", canonical).text();
    assert!(records.contains("old-string") && records.contains("typed-local-tuple"), "{records}");
    super::convert::check("3.4", &file);
}

#[test]
fn reads_3_2() {
    // 0: i32, 1: i32*, 2: i32 (i32*), 3: 2*, 4: i1, 5: { i32* }
    let types = [
        record(7, &[32]),
        record(8, &[0, 0]),
        record(21, &[0, 0, 1]),
        record(8, &[2, 0]),
        record(7, &[1]),
        record(18, &[0, 1]),
    ];
    // Values: 0 @weak, 1 @swap, 2 the argument, 3 null, 4 `icmp ne (@weak, null)`, 5 `zext` of that.
    let constants = block(
        11,
        [
            record(1, &[1]),
            record(2, &[]),
            record(1, &[4]),
            record(17, &[1, 0, 3, 33]),
            record(1, &[0]),
            record(11, &[1, 4, 4]),
        ],
    );
    let body = [
        record(1, &[3]),
        constants,
        record(37, &[4, 1, 1, 0, 5, 1]),
        record(12, &[0x4b5 << 16, 0, 1, 1, 1, 2, 1, 14, 1, 3, 2]),
        record(40, &[5, 6, 1, 0]),
        record(39, &[1]),
        record(10, &[2]),
    ];
    let names = block(14, [text(1, &[0], "weak"), text(1, &[1], "swap")]);
    let file = module([
        record(1, &[1]),
        block(17, types),
        record(7, &[1, 0, 0, 7, 0, 0]),
        record(8, &[3, 0, 0, 11, 0, 0, 0, 0]),
        names,
        block(12, body),
    ]);
    let printed = irkit("print -", &file).text();
    assert_eq!(irkit_reader::llvm::read(&file).unwrap().era, Era::new(3, 2));
    assert_eq!(irkit("print -", irkit("copy --canonical - -o -", &file).bytes()).text(), printed);
    snapshot("llvm/snapshots/3.2", printed);
}
