//! Tile IR, beside `tileirdisasm`.

mod edits;
mod shapes;

use fastrand::Rng;
use irkit::Format;

use super::{Benchmark, Listing, Mutant, Shape, SmallReference, Subject, Template, command, library};

pub struct Tile;

const VERIFY: Template = "tileirdisasm {file}";

const BENCHMARKS: &[Benchmark] = &[
    command("verify and print", &["verify -j1 {file}", "print {file}"], VERIFY),
    command("verify", &["verify -j1 {file}"], VERIFY),
    command("print", &["print {file}"], VERIFY),
    command("print -g", &["print -g {file}"], "tileirdisasm -g {file}"),
    command("assemble", &["assemble {text} -o /dev/null"], VERIFY),
    command("copy", &["copy {file} -o {out}"], VERIFY),
    command("copy --strip-debug", &["copy --strip-debug {file} -o {out}"], VERIFY),
    command("convert", &["convert {file} --to tile13.5 -o {out}"], VERIFY),
    command("info --all", &["info --all {file}"], VERIFY),
    command("dump", &["dump {file}"], VERIFY),
    command("cfg", &["cfg {file}"], VERIFY),
    library("outline()", "outline {file}", VERIFY),
    library("read()", "read {file}", VERIFY),
    library("write()", "write {file}", VERIFY),
    library("verify()", "verify {file}", VERIFY),
    library("print()", "print {file}", VERIFY),
    library("parse()", "parse {text}", VERIFY),
    library("canonicalize()", "canonicalize {file}", VERIFY),
    library("strip_debug()", "strip_debug {file}", VERIFY),
    library("convert()", "convert {file}", VERIFY),
    library("edit()", "edit {file}", VERIFY),
    library("build()", "build {file}", VERIFY),
];

impl Subject for Tile {
    fn format(&self) -> Format {
        Format::Tile
    }

    fn extension(&self) -> &'static str {
        "tileirbc"
    }

    fn reference(&self) -> Template {
        VERIFY
    }

    /// The opcodes of the module.
    fn targets(&self, file: &[u8]) -> Vec<u32> {
        let Ok(module) = irkit_reader::tile::read(file) else { return Vec::new() };
        let ops = module.functions.values().iter().flat_map(|function| function.body.all_ops());
        let mut opcodes = Vec::from_iter(ops.map(|op| op.opcode as u32));
        opcodes.sort_unstable();
        opcodes.dedup();
        opcodes
    }

    fn mutate(&self, file: &[u8], target: u32, rng: &mut Rng) -> Option<Mutant> {
        let (bytes, edit) = edits::mutate(file, target, rng)?;
        Some(Mutant { bytes, edit: edit.into() })
    }

    fn listings(&self, _: &[u8]) -> &'static [Listing] {
        &[
            Listing { ours: "print {file}", reference: VERIFY, stored: Some("mlir") },
            Listing { ours: "print -g {file}", reference: "tileirdisasm -g {file}", stored: Some("g.mlir") },
        ]
    }

    fn own_commands(&self) -> &'static [&'static str] {
        &["convert - --to tile13.1 -o -", "copy --strip-debug - -o -"]
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        BENCHMARKS
    }

    fn shapes(&self) -> &'static [Shape] {
        shapes::SHAPES
    }

    fn small_reference(&self) -> Option<SmallReference> {
        Some(SmallReference::Command)
    }

    fn large_module(&self) -> u32 {
        1500
    }
}
