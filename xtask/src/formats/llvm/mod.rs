//! LLVM bitcode, beside `opt-22`.

mod edits;

use fastrand::Rng;
use irkit::Failure;
use irkit::formats::{CopyOptions, Driver};
use irkit_reader::llvm as reader;

use super::{Benchmark, Mutant, Subject, Template, Trip};

pub struct Llvm;

const VERIFY: Template =
    "opt-22 -disable-auto-upgrade-debug-info -disable-debug-info-type-map -passes=verify -disable-output {file}";

const COPY: Template = "opt-22 -disable-verify -disable-auto-upgrade-debug-info {file} -o /dev/null";

impl Subject for Llvm {
    fn driver(&self) -> &'static dyn Driver {
        &irkit::formats::llvm::Llvm
    }

    /// Each module must also load whole, since the copy alone looks only at the bitstream.
    fn roundtrip<'a>(&self, file: &'a [u8]) -> Result<Vec<Trip<'a>>, Failure> {
        let options = reader::Options::default();
        for part in reader::embedded(file).map_err(Failure::invalid)? {
            for module in reader::modules(part.bytes, &options.limits).map_err(Failure::invalid)? {
                module.open(&options).and_then(reader::LazyModule::load_all).map_err(Failure::invalid)?;
            }
        }
        Ok(vec![(file, self.driver().copy(file, &CopyOptions::default())?)])
    }

    fn reference(&self) -> Template {
        VERIFY
    }

    fn targets(&self, file: &[u8]) -> Vec<u32> {
        edits::targets(file)
    }

    fn mutate(&self, file: &[u8], target: u32, rng: &mut Rng) -> Option<Mutant> {
        let (bytes, edit) = edits::mutate(file, target, rng)?;
        Some(Mutant { bytes, edit: edit.into() })
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        &[
            Benchmark { name: "verify", ours: &["verify -j1 {file}"], reference: VERIFY },
            Benchmark {
                name: "print",
                ours: &["print {file}"],
                reference: "llvm-dis-22 -disable-auto-upgrade-debug-info {file} -o -",
            },
            Benchmark { name: "copy", ours: &["copy {file} -o /dev/null"], reference: COPY },
            Benchmark { name: "canonical", ours: &["copy --canonical {file} -o /dev/null"], reference: COPY },
            Benchmark { name: "list", ours: &["info --all {file}"], reference: "llvm-nm-22 {file}" },
            Benchmark {
                name: "convert",
                ours: &["convert {file} --to llvm22 -o /dev/null"],
                reference: "opt-22 {file} -o /dev/null",
            },
            Benchmark { name: "dump", ours: &["dump {file}"], reference: "llvm-bcanalyzer-22 -dump {file}" },
            Benchmark { name: "cfg", ours: &["cfg {file}"], reference: VERIFY },
        ]
    }
}
