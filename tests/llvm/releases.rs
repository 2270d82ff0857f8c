//! The newest release, and those that are yet to come.

use std::process::Command;

use irkit::Status;
use irkit_model::llvm::*;

use super::built::{built, give};
use crate::support::irkit;

/// This fails when the Rust toolchain moves to an LLVM that irkit does not know.
#[test]
fn the_installed_rustc_writes_what_we_know() {
    let folder = tempfile::tempdir().unwrap();
    let (source, output) = (folder.path().join("main.rs"), folder.path().join("main.bc"));
    let program = r#"fn main() { println!("{:?}", std::env::args().map(|it| it.len() as f32).collect::<Vec<_>>()) }"#;
    std::fs::write(&source, program).unwrap();
    for level in ["-Copt-level=0", "-Copt-level=2"] {
        let mut rustc = Command::new("rustc");
        assert!(
            rustc.args(["--emit=llvm-bc", "-g", level]).arg(&source).arg("-o").arg(&output).status().unwrap().success()
        );
        let file = std::fs::read(&output).unwrap();
        let module = irkit_reader::llvm::read(&file).unwrap();
        assert!(module.era <= Era::NEWEST, "rustc writes LLVM {}", module.era);
        assert_eq!(irkit_verifier::llvm::verify(&module, &Default::default()), Default::default());
        assert_eq!(irkit("copy - -o -", &file).bytes(), file);
        irkit("verify -", irkit("copy --canonical - -o -", &file).bytes()).bytes();
    }
}

#[test]
fn a_newer_release_is_named_if_something_is_unknown() {
    let mut module = Module { era: Era::new(Era::NEWEST.major + 1, 0), ..built(|_, _| {}) };
    irkit("verify -", irkit_writer::llvm::write(&module).unwrap()).bytes();

    give(&mut module, AttributeTarget::Function, AttributeKind(999));
    let file = irkit_writer::llvm::write(&module).unwrap();
    let verdict = irkit("verify -", &file);
    assert_ne!(verdict.status, Status::Success);
    assert_eq!(verdict.stderr.matches("error[").count(), 1, "{verdict}");
    assert!(verdict.stderr.contains("llvm/read/newer-release"), "{verdict}");
    assert_eq!(irkit("copy - -o -", &file).bytes(), file);
    for command in ["info -", "dump -"] {
        irkit(command, &file).bytes();
    }
}
