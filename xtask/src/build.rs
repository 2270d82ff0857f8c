//! Builds the programs that the tasks run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};

/// `irkit-probe`, built when it is first needed. If that fails, cargo has said why, and running it is an error.
pub static PROBE: LazyLock<PathBuf> = LazyLock::new(|| build("irkit-probe", "quick").unwrap_or_default());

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
    let xtask = std::env::current_exe()?;
    Ok(xtask.parent().and_then(Path::parent).context("xtask is not in a target folder")?.join(profile).join(package))
}
