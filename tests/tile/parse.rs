//! Text in: each `.mlir` under `parse/` has as its snapshot what it assembles to, or else its faults.

use fastrand::Rng;
use irkit::Status;
use irkit_model::Limits;
use irkit_model::tile::{Module, Opcode, Version};
use irkit_reader::tile::read;
use irkit_text::ParseError;
use irkit_text::tile::{Options, parse, print};

use super::cases::valid_uses;
use super::kernels::{bytes, maximum};
use crate::support::{fixtures, irkit, property, snapshot};

const BY_HAND: &str = include_str!("parse/by-hand.mlir");

#[test]
fn texts_assemble_or_show_their_faults() {
    fixtures("tile/parse", "*.mlir", |_, text| {
        let run = irkit("assemble - -o -", text);
        assert_eq!(run.status, irkit("verify -", text).status);
        if run.status == Status::Success { irkit("print -g -", run.bytes()).text() } else { run.stderr }
    });
}

#[test]
fn what_is_printed_assembles_to_the_same_bytes() {
    for &version in Version::ALL {
        let file = bytes(&maximum(version));
        let text = irkit("print -g -", &file).text();
        let again = irkit(&format!("assemble --to tile{version} - -o -"), &text).bytes();
        assert_eq!(irkit("print -g -", again).text(), text);
        let saved = format!("\u{feff}{}", text.replace('\n', "\r\n").replace("  ", "\t"));
        assert_eq!(irkit("assemble - -o -", saved), irkit("assemble - -o -", &text));
    }
}

fn text(module: &Module) -> String {
    let mut text = Vec::new();
    print(module, &Options::default(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// The result types that a text leaves out follow from the rules, so this holds for the valid uses.
#[test]
fn printing_and_then_parsing_keeps_the_meaning() {
    let holds = |seed: u64| {
        let opcode = Opcode::ALL[seed as usize % Opcode::ALL.len()];
        let module = valid_uses(opcode, &mut Rng::with_seed(seed));
        let printed = text(&module);
        let line = |error: ParseError<_>| format!("{error} in {:?}", Vec::from_iter(printed.lines().skip(1)));
        let mut parsed = parse(&printed, &Limits::default()).map_err(line).unwrap();
        assert_eq!(text(&parsed), printed);
        // These may have results of several types, of which the text states only the first.
        if matches!(opcode, Opcode::GetIndexSpaceShape | Opcode::GetTensorShape) {
            return;
        }
        parsed.canonicalize();
        let value_types = |module: &Module| module.functions.values()[0].body.types.clone();
        assert_eq!(value_types(&parsed), value_types(&module), "{opcode}");
    };
    property(200, holds as fn(u64));
}

#[test]
fn the_version_is_the_oldest_that_holds_the_text() {
    let version = |text: &str| read(&irkit("assemble - -o -", text).bytes()).unwrap().version.to_string();
    let power = |operation| format!("entry @k(%x: tile<f32>) {{ {operation} %x, %x : tile<f32> }}");
    assert_eq!(version(&power("fpowf")), "13.1");
    assert_eq!(version(&power("atan2")), "13.2");
    assert_eq!(version(BY_HAND), "13.3");
    snapshot("tile/snapshots/too-old", irkit("assemble --to tile13.1 - -o -", power("atan2")));
}

#[test]
fn every_command_takes_text() {
    let binary = irkit("assemble - -o -", BY_HAND).bytes();
    assert_eq!(irkit("copy - -o -", BY_HAND).bytes(), binary);
    assert_eq!(irkit("convert --to tile13.3 - -o -", BY_HAND).bytes(), binary);
    for command in ["print -g -", "cfg -", "dump -", "print --function k -"] {
        assert_eq!(irkit(command, BY_HAND).text(), irkit(command, &binary).text());
    }
    assert!(irkit("info -", BY_HAND).text().contains("13.3"));
}

#[test]
fn one_function_is_printed_alone() {
    let text = "global @g <i8: 0> : tile<1xi8> entry @a() {} entry @b() {}";
    assert_eq!(irkit("print --function b -", text).text(), "entry @b() {\n  return\n}\n");
    assert_eq!(irkit("print --function c -", text).status, Status::Trouble);
}

#[test]
fn deep_nesting_is_refused() {
    let starts = ["entry @k() { ", "!t = ", "#l = ", "global @g <i8: ", "entry @k() optimization_hints=<a = "];
    for (start, level) in starts.into_iter().zip(["loop { ", "tile<", "loc(", "[", "["]) {
        let error = parse(format!("{start}{}", level.repeat(100_000)), &Limits::default()).unwrap_err();
        assert_eq!(error.errors[0].diagnostic.rule.id, "tile/limit/exceeded");
    }
}

#[test]
fn no_prefix_of_a_text_is_trouble() {
    assert_eq!((0..BY_HAND.len()).find(|&end| irkit("verify -", &BY_HAND[..end]).status == Status::Trouble), None);
}
