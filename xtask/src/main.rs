//! Development tasks. Run them with `cargo xtask`.

mod bench;
mod conform;
mod corpus;
mod floors;
mod formats;
mod guard;
mod mutate;
mod reference;
mod roundtrip;

use std::path::{Path, PathBuf};

use clap::Parser;

/// Development tasks for irkit
#[derive(Parser)]
enum Task {
    /// Rewrite spec/FORMAT/imported/ from the format's own definitions, then generate code
    Import {
        /// spirv or llvm
        format: String,
        /// The folder with Khronos' grammar, or with LLVM's headers
        source: PathBuf,
    },
    /// Rewrite the tables of irkit-spec from spec/
    Codegen,
    Roundtrip(roundtrip::Roundtrip),
    Conform(conform::Conform),
    Mutate(mutate::Mutate),
    Bench(bench::Bench),
}

fn workspace() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

fn main() -> anyhow::Result<()> {
    guard::install();
    match Task::parse() {
        Task::Import { format, source } => {
            irkit_specgen::import(&format, &source).and_then(|()| irkit_specgen::codegen())
        }
        Task::Codegen => irkit_specgen::codegen(),
        Task::Roundtrip(task) => task.run(),
        Task::Conform(task) => task.run(),
        Task::Mutate(task) => task.run(),
        Task::Bench(task) => task.run(),
    }
}
