//! `cargo xtask bench --small`: many ordinary modules, read and verified in one process.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::Bench;
use super::rig::Rig;
use crate::build::build;
use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::formats::{self, SmallReference, Subject};

/// An ordinary module has fewer bytes.
const SMALL: usize = 100_000;

pub fn run(bench: &Bench) -> Result<Figure> {
    let probe = build("irkit-probe", "downstream")?;
    let scratch = tempfile::tempdir()?;
    let list = scratch.path().join("modules");
    let cases = corpus::load_all(&bench.paths)?;
    println!("{:8}{:>9}{:>9}{:>10}{:>10}{:>8}  reference", "format", "modules", "MB", "ms", "ref ms", "ratio");
    let mut ratios = Vec::new();
    for &subject in formats::SUBJECTS {
        let Some(reference) = subject.small_reference() else { continue };
        let (mut chosen, mut lines, mut bytes) = (Vec::new(), String::new(), 0);
        for case in cases.iter().filter(|case| case.valid == Some(true) && subject.is_ordinary(case)) {
            let file = case.read()?;
            if file.len() < SMALL && irkit::Format::detect(&file) == Some(subject.format()) {
                writeln!(lines, "{}\t{}", case.path.display(), case.args)?;
                bytes += file.len();
                chosen.push(case);
            }
        }
        if chosen.is_empty() {
            continue;
        }
        std::fs::write(&list, lines)?;
        let ours = in_process(&probe, subject, "batch", &list, bench.runs)?;
        let (theirs, name) = match reference {
            SmallReference::Library(name) => (in_process(&probe, subject, "reference", &list, bench.runs)?, name),
            SmallReference::Command => {
                (as_commands(&Rig::for_references(&probe, bench.runs)?, subject, &chosen)?, "a process each")
            }
        };
        let format = subject.format().name();
        let megabytes = bytes as f64 / 1e6;
        println!(
            "{format:8}{:>9}{megabytes:>9.1}{ours:>10.2}{theirs:>10.2}{:>7.1}x  {name}",
            chosen.len(),
            theirs / ours
        );
        ratios.push(theirs / ours);
    }
    ensure!(!ratios.is_empty(), "found no ordinary module");
    Ok(Figure::speed(&ratios))
}

fn in_process(probe: &Path, subject: &dyn Subject, call: &str, list: &Path, rounds: u32) -> Result<f64> {
    let format = subject.format().name();
    let output = Command::new(probe).args([format, call]).arg(list).arg(rounds.to_string()).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(str::from_utf8(&output.stdout)?.trim().parse()?)
}

fn as_commands(rig: &Rig, subject: &dyn Subject, cases: &[&Case]) -> Result<f64> {
    cases.iter().map(|case| Ok(rig.best(&[], subject.reference(), case)?.milliseconds)).sum()
}
