//! Builds the programs that the tasks run.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};

/// `irkit-probe`, built when it is first needed. If that fails, cargo has said why, and running it is an error.
pub static PROBE: LazyLock<PathBuf> = LazyLock::new(|| build("irkit-probe", "quick").unwrap_or_default());

/// Our C library as a shared one, which is built when it is first needed. Without it, the reference would run in its place.
pub static C_LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| build_c_library().expect("the C library is needed"));

fn build_c_library() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--profile=capi", "--package=irkit-capi", "--crate-type=cdylib"]);
    ensure!(cargo.current_dir(crate::workspace()).status()?.success(), "cannot build the C library");
    Ok(output_folder("capi")?.join(format!("{DLL_PREFIX}irkit_spirv{DLL_SUFFIX}")))
}

fn output_folder(profile: &str) -> Result<PathBuf> {
    let xtask = std::env::current_exe()?;
    Ok(xtask.parent().and_then(Path::parent).context("xtask is not in a target folder")?.join(profile))
}

/// Builds a package in a profile, with the formats that this program has.
pub fn build(package: &str, profile: &str) -> Result<PathBuf> {
    let mut features: Vec<_> = crate::formats::SUBJECTS.iter().map(|subject| subject.format().name()).collect();
    if package == "irkit" {
        features.push("cli");
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--profile",
        profile,
        "--package",
        package,
        "--no-default-features",
        "--features",
        &features.join(","),
    ]);
    ensure!(cargo.current_dir(crate::workspace()).status()?.success(), "cannot build {package}");
    Ok(output_folder(profile)?.join(package))
}
