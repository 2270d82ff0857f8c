//! Text in: each `.ll` under `parse/` has as its snapshot what it assembles to, or else its faults.

use irkit::Status;
use irkit_model::llvm::Era;
use irkit_text::llvm::{ParseOptions, parse};

use super::text::{DEBUG_INFO, GLOBALS, INSTRUCTIONS, SUMMARY};
use crate::support::{Folder, fixtures, irkit, snapshot};

const OLDER: &str = include_str!("parse/older.ll");

fn assembled(text: impl AsRef<[u8]>) -> Vec<u8> {
    irkit("assemble - -o -", text).bytes()
}

fn without_predecessors(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.split("; preds").next().unwrap()).collect()
}

#[test]
fn texts_assemble_or_show_their_faults() {
    fixtures("llvm/parse", "*.ll", |_, text| {
        let run = irkit("assemble - -o -", text);
        assert_eq!(run.status, irkit("verify -", text).status);
        if run.status == Status::Success { irkit("print -", run.bytes()).text() } else { run.stderr }
    });
}

#[test]
fn what_is_printed_assembles_to_the_same() {
    for file in [INSTRUCTIONS, DEBUG_INFO, GLOBALS, SUMMARY] {
        let text = irkit("print -", file).text();
        let again = irkit("print -", irkit("assemble --no-verify - -o -", &text).bytes()).text();
        let unhashed = |text: &str| Vec::from_iter(text.lines().filter(|line| !line.starts_with("^0"))).join("\n");
        assert_eq!(without_predecessors(&unhashed(&again)), without_predecessors(&unhashed(&text)));
    }
}

#[test]
fn line_ends_tabs_and_a_byte_order_mark_change_nothing() {
    let text = format!("{OLDER}\n@lines = global [3 x i8] c\"a\nb\"");
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n").replace("  ", "\t"));
    assert_eq!(assembled(saved), assembled(text));
}

#[test]
fn the_release_is_22_unless_the_text_needs_23() {
    let release = |text: &str, release| parse(text, &ParseOptions { release, ..Default::default() }).unwrap().era.major;
    assert_eq!(release(OLDER, None), 22);
    assert_eq!(release(OLDER, Some(Era::new(23, 0))), 23);
    assert_eq!(release("@a = global float 0.1", None), 23);
    assert_eq!(release("@a = global float 0.1", Some(Era::new(22, 0))), 22);
    assert_eq!(release("@a = global b8 1", Some(Era::new(22, 0))), 23);
    // Only a rule tells that this needs 23.
    let relaxed =
        "define void @f(ptr %p) { atomicrmw add ptr %p, <2 x i32> zeroinitializer monotonic, align 8 ret void }";
    assert_eq!(irkit_reader::llvm::read(&assembled(relaxed)).unwrap().era.major, 23);
    assert_eq!(irkit("assemble --to llvm22 - -o -", relaxed).status, Status::Invalid);
    assert_eq!(irkit("assemble --to tile13.1 - -o -", relaxed).status, Status::Trouble);
}

#[test]
fn the_order_of_a_global_is_kept_as_the_reader_needs_it() {
    let calls = "call void @later() call void @later() ret void";
    let text = |order: &str| {
        format!(
            "define void @f() {{ {calls} }} define void @later() {{ {calls} }} uselistorder ptr @later, {{ {order} }}"
        )
    };
    let kept = |order| {
        let module = irkit_reader::llvm::read(&assembled(text(order))).unwrap();
        let body = module.globals[module.find("later").unwrap()].body.as_ref().unwrap();
        Vec::from_iter(body.use_list_orders.iter().map(|order| order.positions.clone()))
    };
    // The parser has the two uses before the definition the other way round.
    assert_eq!(kept("1, 0, 2, 3"), [[1, 0, 3, 2]]);
    assert!(kept("0, 1, 3, 2").is_empty());
    let error = parse(text("1, 0"), &ParseOptions::default()).unwrap_err();
    assert_eq!(error.errors[0].diagnostic.message, "`@later` has 4 uses, but its order has 2");
}

#[test]
fn an_error_has_its_line_and_column() {
    let error = parse("\n@\"ä\" = globl i8 0", &ParseOptions::default()).unwrap_err();
    assert_eq!(error.to_string(), "2:8: expected `global`, `constant`, `alias` or `ifunc`, found `globl`");
}

#[test]
fn every_command_takes_text() {
    let binary = assembled(OLDER);
    assert_eq!(irkit("copy - -o -", OLDER).bytes(), binary);
    assert_eq!(irkit("convert --to llvm22 - -o -", OLDER).bytes(), binary);
    for command in ["print -", "cfg -", "dump -"] {
        assert_eq!(irkit(command, OLDER).text(), irkit(command, &binary).text());
    }
    assert!(irkit("info -", OLDER).text().contains("later"));
    let folder = Folder::with(&[("a.ll", OLDER.as_bytes())]);
    assert_eq!(folder.irkit("copy DIR/a.ll -o DIR/a.ll").status, Status::Trouble);
    assert_eq!(folder.read("a.ll"), OLDER.as_bytes());
}

#[test]
fn one_function_is_printed_without_reading_another() {
    let whole = irkit_reader::llvm::read(INSTRUCTIONS).unwrap();
    let other = whole.globals[whole.find("memory").unwrap()].body.as_ref().unwrap();
    let mut damaged = INSTRUCTIONS.to_vec();
    damaged[other.instructions.values()[0].offset as usize..][..16].fill(0xff);
    assert_eq!(irkit("print -", &damaged).status, Status::Invalid);
    snapshot("llvm/snapshots/function", irkit("print --function @flow -", &damaged));
    assert_eq!(irkit("print --function missing -", INSTRUCTIONS).status, Status::Trouble);
}

#[test]
fn constants_nest_to_any_depth() {
    const DEPTH: usize = 100_000;
    let sum = format!("{}ptrtoint (ptr @a to i64){}", "add (i64 ".repeat(DEPTH), ", i64 1)".repeat(DEPTH));
    let module = parse(format!("@a = global i64 {sum}"), &ParseOptions::default()).unwrap();
    assert_eq!(module.store.expressions.len(), DEPTH + 1);
    let file = irkit_writer::llvm::write(&module).unwrap();
    assert!(irkit("print -", &file).text().contains(&sum));
    for command in ["verify -", "copy --strip-debug - -o -", "convert --to llvm23 - -o -"] {
        irkit(command, &file).bytes();
    }
}

#[test]
fn other_nesting_and_huge_counts_are_refused() {
    let aliases: String = (0..1000).map(|level| format!("%t{} = type [1 x %t{level}]\n", level + 1)).collect();
    for text in [
        format!("%t = type {}", "[1 x ".repeat(100_000)),
        format!("!0 = {}", "!{".repeat(100_000)),
        format!("^0 = gv: {}", "(".repeat(100_000)),
        format!("%t0 = type i8\n{aliases}"),
        "@a = global <4000000000 x ptr> splat (ptr @a)".into(),
        format!("@a = global i8388608 {}", "9".repeat(100_000)),
    ] {
        let error = parse(text, &ParseOptions::default()).unwrap_err();
        assert_eq!(error.errors[0].diagnostic.rule.id, "llvm/text/limit");
    }
    assembled("define void @4000000000(i8 %4000000000) { ret void, !a !4000000000 } !4000000000 = !{}");
}

#[test]
fn no_prefix_of_a_text_is_trouble() {
    for text in [OLDER, include_str!("parse/newest.ll"), include_str!("parse/index.ll")] {
        assert_eq!((0..text.len()).find(|&end| irkit("verify -", &text[..end]).status == Status::Trouble), None);
    }
}
