//! How time grows with the size of a module.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::rig::Rig;
use super::{Bench, STEEPEST};
use crate::corpus::Case;
use crate::formats;

pub fn run(bench: &Bench, rig: &Rig, script: &Path) -> Result<()> {
    let list = Command::new("python3").arg(script).arg("--list").output().context("cannot run python3")?;
    ensure!(list.status.success(), "{}", String::from_utf8_lossy(&list.stderr));
    println!(
        "{:28}{:22}{:>9}{:>10}{:>12}{:>8}{:>11}",
        "shape", "job", "N", "ms at N", "ms at 10 N", "growth", "MB at 10 N"
    );
    let mut steep = Vec::new();
    for line in String::from_utf8(list.stdout)?.lines() {
        let mut fields = line.split_whitespace();
        let (shape, size) = fields.next().zip(fields.next()).context("a shape has no size")?;
        let generate = |size: u64| {
            let path = rig.scratch.path().join(format!("{shape}-{size}"));
            let status = Command::new("python3")
                .arg(script)
                .args([shape, &size.to_string()])
                .stdout(File::create(&path)?)
                .status()?;
            ensure!(status.success(), "cannot generate {shape} at {size}");
            Ok(Case { path, ..Case::default() })
        };
        let (small, large) = (generate(size.parse()?)?, generate(size.parse::<u64>()? * 10)?);
        let subject = formats::detect(&std::fs::read(&small.path)?).context("the script gave no module")?;
        for benchmark in bench.benchmarks(subject) {
            let (before, after) = (rig.ours(subject, benchmark, &small)?, rig.ours(subject, benchmark, &large)?);
            let (name, growth) = (benchmark.name, after.milliseconds / before.milliseconds);
            println!(
                "{shape:28}{name:22}{size:>9}{:>10.2}{:>12.2}{growth:>7.1}x{:>11.1}",
                before.milliseconds, after.milliseconds, after.megabytes
            );
            steep.extend((growth > STEEPEST).then(|| format!("{name} on {shape}")));
        }
    }
    ensure!(steep.is_empty(), "these grow faster than their input: {}", steep.join(", "));
    Ok(())
}
