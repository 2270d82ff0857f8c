//! LLVM bitcode, beside `opt-22`.

mod edits;

use fastrand::Rng;
use irkit::{Format, Input, Limits, Module};
use irkit_reader::llvm as reader;
use irkit_spec::llvm::Era;

use super::{Benchmark, Listing, Mutant, Subject, Template, command, library};

pub struct Llvm;

const VERIFY: Template =
    "opt-22 -disable-auto-upgrade-debug-info -disable-debug-info-type-map -passes=verify -disable-output {file}";
const COPY: Template = "opt-22 -disable-verify -disable-auto-upgrade-debug-info {file} -o /dev/null";
const PRINT: Template = "llvm-dis-22 -disable-auto-upgrade-debug-info {file} -o -";
const LIST: Template = "llvm-nm-22 {file}";
const STRIP: Template = "opt-22 -disable-verify -disable-auto-upgrade-debug-info -strip-debug {file} -o /dev/null";
const CONVERT: Template = "opt-22 {file} -o /dev/null";

const BENCHMARKS: &[Benchmark] = &[
    command("verify", &["verify -j1 {file}"], VERIFY),
    command("print", &["print {file}"], PRINT),
    command("copy", &["copy {file} -o /dev/null"], COPY),
    command("copy --canonical", &["copy --canonical {file} -o /dev/null"], COPY),
    command("copy --strip-debug", &["copy --strip-debug {file} -o /dev/null"], STRIP),
    command("convert", &["convert {file} --to llvm22 -o /dev/null"], CONVERT),
    command("info --all", &["info --all {file}"], LIST),
    command("dump", &["dump {file}"], "llvm-bcanalyzer-22 -dump {file}"),
    command("cfg", &["cfg {file}"], VERIFY),
    library("open()", "open {file}", LIST),
    library("read()", "read {file}", "opt-22 -disable-verify -disable-auto-upgrade-debug-info -disable-output {file}"),
    library("write_tree()", "write_tree {file}", COPY),
    library("write()", "write {file}", COPY),
    library("verify()", "verify {file}", VERIFY),
    library("print()", "print {file}", PRINT),
    library("strip_debug_info()", "strip_debug_info {file}", STRIP),
    library("convert()", "convert {file}", CONVERT),
    library("write_converted()", "write_converted {file}", CONVERT),
    library("build()", "build {file}", COPY),
];

impl Subject for Llvm {
    fn format(&self) -> Format {
        Format::Llvm
    }

    fn extension(&self) -> &'static str {
        "bc"
    }

    /// Each module must also load whole, since the copy alone looks only at the bitstream.
    fn load(&self, file: &Input) -> anyhow::Result<()> {
        for member in file.members(&Limits::default()) {
            if let Module::Llvm(lazy) = member?.open()? {
                lazy.load_all()?;
            }
        }
        Ok(())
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

    /// `llvm-dis-22` upgrades older modules as it reads them, where irkit prints what they hold.
    fn listings(&self, file: &[u8]) -> &'static [Listing] {
        let is_current = reader::open(file).is_ok_and(|lazy| lazy.module.era == Era::CURRENT);
        if is_current { &[Listing { ours: "print {file}", reference: PRINT, stored: None }] } else { &[] }
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        BENCHMARKS
    }

    fn large_module(&self) -> u32 {
        3000
    }
}
