//! Development tasks. Run them with `cargo xtask`.

mod assemble;
mod bench;
mod build;
#[cfg(feature = "llvm")]
mod cases;
mod conform;
mod convert;
#[cfg(feature = "llvm")]
mod copies;
mod corpus;
mod damage;
mod figure;
mod figures;
mod floors;
mod formats;
mod guard;
mod measurement;
mod mutate;
mod progress;
mod reference;
mod roundtrip;
mod sample;
mod text;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;

/// Development tasks for irkit
#[derive(Parser)]
enum Task {
    /// Rewrite spec/FORMAT/imported/ from the format's own definitions, then generate code
    Import {
        /// spirv, vulkan or llvm
        format: String,
        /// The folder with Khronos' grammar, with vk.xml, or with LLVM's headers
        source: PathBuf,
    },
    /// Rewrite the tables of irkit-spec from spec/
    Codegen,
    Figures(figures::Figures),
    #[command(flatten)]
    Measure(measurement::Measurement),
}

fn workspace() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

/// The generator is a program and not a dependency, because `cargo package` refuses one that is not published.
fn specgen(args: &[&OsStr]) -> anyhow::Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package=irkit-specgen", "--manifest-path"]).arg(workspace().join("Cargo.toml"));
    anyhow::ensure!(cargo.arg("--").args(args).status()?.success(), "irkit-specgen failed");
    Ok(())
}

fn main() -> anyhow::Result<()> {
    guard::install();
    match Task::parse() {
        Task::Import { format, source } => specgen(&[format.as_ref(), source.as_ref()]).and_then(|()| specgen(&[])),
        Task::Codegen => specgen(&[]),
        Task::Figures(task) => task.run(),
        Task::Measure(task) => task.run().map(drop),
    }
}
