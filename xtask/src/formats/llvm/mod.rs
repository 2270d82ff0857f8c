//! LLVM bitcode, beside the programs of LLVM 22 and the newer library of the Rust toolchain.

mod edits;
mod shapes;

use fastrand::Rng;
use irkit::{Format, Input, Limits, Module};
use irkit_reader::llvm as reader;
use irkit_spec::llvm::Era;

use super::{Benchmark, Listing, Mutant, Shape, SmallReference, Subject, Template, command, library};
use crate::corpus::Case;

pub struct Llvm;

const VERIFY: Template =
    "opt-22 -disable-auto-upgrade-debug-info -disable-debug-info-type-map -passes=verify -disable-output {file}";
const COPY: Template = "opt-22 -disable-verify -disable-auto-upgrade-debug-info {file} -o /dev/null";
const PRINT: Template = "llvm-dis-22 -disable-auto-upgrade-debug-info {file} -o -";
const LIST: Template = "llvm-nm-22 {file}";
const STRIP: Template = "opt-22 -disable-verify -disable-auto-upgrade-debug-info -strip-debug {file} -o /dev/null";
const READ: Template = "opt-22 -disable-verify -disable-auto-upgrade-debug-info -disable-output {file}";
const CONVERT: Template = "opt-22 {file} -o /dev/null";

const ASSEMBLE: Template = "llvm-as-22 -disable-verify {text} -o /dev/null";
const BENCHMARKS: &[Benchmark] = &[
    command("verify", &["verify -j1 {file}"], VERIFY),
    command("print", &["print -j1 {file}"], PRINT),
    command("assemble", &["assemble {text} -o /dev/null"], ASSEMBLE),
    command("assemble --no-verify", &["assemble --no-verify {text} -o /dev/null"], ASSEMBLE),
    command("copy", &["copy {file} -o /dev/null"], COPY),
    command("copy --canonical", &["copy --canonical {file} -o /dev/null"], COPY),
    command("copy --strip-debug", &["copy --strip-debug {file} -o /dev/null"], STRIP),
    command("convert", &["convert {file} --to llvm22 -o /dev/null"], CONVERT),
    command("convert-to-19", &["convert {file} --to llvm19 -o /dev/null"], CONVERT),
    command("convert-to-14", &["convert {file} --to llvm14 -o /dev/null"], CONVERT),
    command("convert-to-7", &["convert {file} --to llvm7 -o /dev/null"], CONVERT),
    command("info --all", &["info --all {file}"], LIST),
    command("dump", &["dump {file}"], "llvm-bcanalyzer-22 -dump {file}"),
    command("cfg", &["cfg {file}"], VERIFY),
    library("open()", "open {file}", LIST),
    library("read()", "read {file}", READ),
    library("write_tree()", "write_tree {file}", COPY),
    library("write()", "write {file}", COPY),
    library("verify()", "verify {file}", VERIFY),
    library("print()", "print {file}", PRINT),
    library("parse()", "parse {text}", ASSEMBLE),
    library("strip_debug()", "strip_debug {file}", STRIP),
    library("convert()", "convert {file}", CONVERT),
    library("write_converted()", "write_converted {file}", CONVERT),
    library("edit()", "edit {file}", COPY),
    library("build()", "build {file}", COPY),
];

/// The release that the first module of a file names, even if the module is damaged.
fn era(file: &[u8]) -> Option<Era> {
    let limits = Limits::default();
    let first = reader::embedded(file, &limits).ok()?.into_iter().next()?;
    Era::of_producer(reader::modules(first.bytes, &limits).ok()?.first()?.producer())
}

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

    fn for_release(&self, usual: Template, file: &[u8]) -> Template {
        match usual {
            _ if era(file) <= Some(Era::BASELINE) => usual,
            VERIFY => "{probe} libllvm verify {file} -",
            PRINT => "{probe} libllvm print {file} -",
            COPY | STRIP | CONVERT => "{probe} libllvm write {file} /dev/null",
            ASSEMBLE => "{probe} libllvm write {text} /dev/null",
            READ | LIST => "{probe} libllvm read {file} -",
            _ => usual,
        }
    }

    fn first_error(&self, stderr: &str) -> String {
        stderr.lines().next().unwrap_or_default().trim_start_matches("Error: ").into()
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
        let is_current = era(file) >= Some(Era::BASELINE);
        if is_current { &[Listing { ours: "print {file}", reference: PRINT, stored: None }] } else { &[] }
    }

    fn own_commands(&self) -> &'static [&'static str] {
        &["convert - --to llvm22 -o -", "convert - --to llvm7 -o -", "copy --strip-debug - -o -"]
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        BENCHMARKS
    }

    fn shapes(&self) -> &'static [Shape] {
        shapes::SHAPES
    }

    fn small_reference(&self) -> Option<SmallReference> {
        Some(SmallReference::Library("LLVMVerifyModule"))
    }

    /// The library is of the newest release, and must not spend its time on upgrades.
    fn is_ordinary(&self, case: &Case) -> bool {
        case.read().is_ok_and(|file| era(&file) == Some(Era::NEWEST))
    }

    fn large_module(&self) -> u32 {
        3000
    }
}
