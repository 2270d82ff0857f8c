//! Tile IR, beside `tileirdisasm`.

use irkit::formats::Driver;

use super::{Benchmark, Subject, Template};

pub struct Tile;

const VERIFY: Template = "tileirdisasm {file}";

impl Subject for Tile {
    fn driver(&self) -> &'static dyn Driver {
        &irkit::formats::tile::Tile
    }

    fn reference(&self) -> Template {
        VERIFY
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        &[Benchmark { name: "verify and print", ours: &["verify -j1 {file}", "print {file}"], reference: VERIFY }]
    }
}
