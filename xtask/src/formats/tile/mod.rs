//! Tile IR, beside `tileirdisasm`.

mod edits;

use fastrand::Rng;
use irkit::formats::Driver;

use super::{Benchmark, Mutant, Subject, Template};

pub struct Tile;

const VERIFY: Template = "tileirdisasm {file}";

impl Subject for Tile {
    fn driver(&self) -> &'static dyn Driver {
        &irkit::formats::tile::Tile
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

    fn benchmarks(&self) -> &'static [Benchmark] {
        &[
            Benchmark { name: "verify and print", ours: &["verify -j1 {file}", "print {file}"], reference: VERIFY },
            Benchmark { name: "verify", ours: &["verify -j1 {file}"], reference: VERIFY },
            Benchmark { name: "print -g", ours: &["print -g {file}"], reference: "tileirdisasm -g {file}" },
            Benchmark { name: "copy", ours: &["copy {file} -o {out}"], reference: VERIFY },
            Benchmark { name: "convert", ours: &["convert {file} --to tile13.5 -o {out}"], reference: VERIFY },
            Benchmark { name: "info", ours: &["info --all {file}"], reference: VERIFY },
            Benchmark { name: "dump", ours: &["dump {file}"], reference: VERIFY },
            Benchmark { name: "cfg", ours: &["cfg {file}"], reference: VERIFY },
        ]
    }
}
