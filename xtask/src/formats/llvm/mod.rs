//! LLVM bitcode, beside `opt-22`.

use irkit::formats::Driver;

use super::{Benchmark, Subject, Template};

pub struct Llvm;

const VERIFY: Template =
    "opt-22 -disable-auto-upgrade-debug-info -disable-debug-info-type-map -passes=verify -disable-output {file}";

impl Subject for Llvm {
    fn driver(&self) -> &'static dyn Driver {
        &irkit::formats::llvm::Llvm
    }

    fn reference(&self) -> Template {
        VERIFY
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        &[
            Benchmark { name: "verify", ours: &["verify -j1 {file}"], reference: VERIFY },
            Benchmark {
                name: "print",
                ours: &["print {file}"],
                reference: "llvm-dis-22 -disable-auto-upgrade-debug-info {file} -o -",
            },
        ]
    }
}
