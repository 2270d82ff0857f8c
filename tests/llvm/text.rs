//! Modules that LLVM 22 or 23 wrote: each `.bc` under `text/` is what its tools make of the `.ll` beside it, and each
//! snapshot is what its `llvm-dis` prints.

use std::num::NonZeroUsize;

use irkit_model::llvm::{Body, InstructionId, Source};
use irkit_text::llvm::{Options, Quoter, print};

use crate::support::{fixtures, irkit, snapshot};

pub const INSTRUCTIONS: &[u8] = include_bytes!("text/instructions.bc");
pub const DEBUG_INFO: &[u8] = include_bytes!("text/debug_info.bc");
pub const GLOBALS: &[u8] = include_bytes!("text/globals.bc");
pub const SUMMARY: &[u8] = include_bytes!("text/summary.bc");

#[test]
fn prints_and_copies() {
    fixtures("llvm/text", "*.bc", |_, file| {
        let (text, canonical) = (irkit("print -", file).text(), irkit("copy --canonical - -o -", file).bytes());
        assert_eq!(irkit("copy - -o -", file).bytes(), file);
        assert_eq!(irkit("print -", &canonical).text(), text);
        assert_eq!(irkit("copy --canonical - -o -", &canonical).bytes(), canonical);
        assert!(canonical.len() < file.len());
        text
    });
}

#[test]
fn strips_debug_info() {
    let stripped = irkit("copy --strip-debug - -o -", DEBUG_INFO).bytes();
    assert!(!stripped.windows(5).any(|bytes| bytes == b"again"), "the name of a label is left");
    let text = irkit("print -", stripped).text();
    snapshot("llvm/snapshots/stripped", text.split("!others").next().unwrap());
}

/// The module under `strip/` is the work of LLVM 14.
#[test]
fn strips_what_only_debug_info_needed() {
    fixtures("llvm/strip", "*.bc", |_, file| {
        let stripped = irkit("copy --strip-debug - -o -", file).bytes();
        assert!(!stripped.windows(6).any(|bytes| bytes == b"secret"), "a path is left");
        irkit("verify -", &stripped).bytes();
        irkit("print -", stripped).text()
    });
}

#[test]
fn shows_what_is_inside() {
    snapshot("llvm/snapshots/info", irkit("info -", INSTRUCTIONS));
    snapshot("llvm/snapshots/cfg", irkit("cfg --function flow -", INSTRUCTIONS));
    snapshot("llvm/snapshots/dump", irkit("dump -", irkit("copy --canonical - -o -", SUMMARY).bytes()));
}

#[test]
fn quotes_single_things_on_one_line() {
    let (lazy, mut buffer) = (irkit_reader::llvm::open(INSTRUCTIONS).unwrap(), Body::default());
    let function = lazy.module.find("flow").unwrap();
    let (body, mut quoter) = (lazy.body(function, &mut buffer).unwrap(), Quoter::new(&lazy));
    assert_eq!(quoter.global(function), "define i32 @flow(i32, ptr)");
    assert_eq!(
        quoter.instruction((function, body), InstructionId(0)),
        "switch i32 %n, label %use [ i32 0, label %define i32 1, label %asm ]"
    );
    assert_eq!(quoter.ty(lazy.module.globals[function].ty), "i32 (i32, ptr)");
}

/// Nodes, groups of attributes and structures get their numbers from body to body.
fn many_functions() -> Vec<u8> {
    let mut text = String::from("declare void @callee()\n");
    for index in 0..300 {
        let node = 299 - index;
        text += &format!("%{index} = type {{ i8 }}\n!{node} = !{{i32 {index}}}\ndeclare void @between{index}()\n");
        text += &format!("define void @f{index}(i8) {{ %slot = alloca %{node}, !note !{node} br label %end\n");
        text += &format!("end: call void @callee() \"place\"=\"{index}\" ret void }}\n");
    }
    irkit("assemble - -o -", text).bytes()
}

/// What is written, and the error that ends it.
fn printed_on(threads: usize, source: &dyn Source) -> (Vec<u8>, Option<String>) {
    let options = Options { threads: NonZeroUsize::new(threads).unwrap(), ..Options::default() };
    let mut text = Vec::new();
    let error = print(source, &options, &mut text).err();
    (text, error.map(|error| error.to_string()))
}

#[test]
fn the_text_is_the_same_on_any_number_of_threads() {
    let file = many_functions();
    let (lazy, loaded) = (irkit_reader::llvm::open(&file).unwrap(), irkit_reader::llvm::read(&file).unwrap());
    let mut damaged = file.clone();
    let body = loaded.globals[loaded.find("f200").unwrap()].body.as_ref().unwrap();
    damaged[body.instructions.values()[0].offset as usize..][..8].fill(0xff);
    let damaged = irkit_reader::llvm::open(&damaged).unwrap();
    assert!(printed_on(1, &lazy).1.is_none() && printed_on(1, &damaged).1.is_some());
    for source in [&lazy as &dyn Source, &loaded, &damaged] {
        for threads in [2, 3, 16] {
            assert!(printed_on(threads, source) == printed_on(1, source), "{threads} threads");
        }
    }
    assert_eq!(irkit("print -j3 -", &file).text(), irkit("print -j1 -", &file).text());
}
