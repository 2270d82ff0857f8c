//! Every job on a tiny module, a large one and one ten times larger, all made for the run.

use std::collections::HashMap;

use anyhow::{Result, ensure};

use super::rig::Rig;
use super::{Bench, STEEPEST};
use crate::figure::Figure;
use crate::formats::{Job, SUBJECTS};

/// The least ratio to the reference at each size.
const TARGETS: [f64; 3] = [1.0, 4.0, 4.0];

/// Prints a Markdown table for each format. The figure sums up the ratios on the large modules.
pub fn run(bench: &Bench, rig: &Rig, seed: u64) -> Result<Figure> {
    let (mut short, mut large_ratios) = (Vec::new(), Vec::new());
    for &subject in SUBJECTS {
        let (format, large) = (subject.format(), subject.large_module());
        let cases = [1, large, 10 * large].map(|functions| rig.generate(subject, functions, seed));
        let cases = cases.into_iter().collect::<Result<Vec<_>>>()?;
        print!("\n| `{format}` | Beside |");
        for case in &cases {
            let kilobytes = case.path.metadata()?.len() as f64 / 1e3;
            let size =
                if kilobytes < 1e3 { format!("{kilobytes:.1} kB") } else { format!("{:.1} MB", kilobytes / 1e3) };
            print!(" {size}: ms | MB | Ratio |");
        }
        println!("\n| --- | --- |{}", " ---: |".repeat(9));
        let mut references = HashMap::new();
        for benchmark in
            bench.benchmarks(subject).filter(|benchmark| !matches!(benchmark.job, Job::Command([_, _, ..])))
        {
            print!("| `{}` | `{}` |", benchmark.name, benchmark.reference.split(' ').next().unwrap_or_default());
            let mut times = Vec::new();
            for (case, target) in cases.iter().zip(TARGETS) {
                let (ours, key) = (rig.ours(subject, benchmark, case)?, (benchmark.reference, &case.path));
                let theirs = references.get(&key).copied().map_or_else(|| rig.theirs(subject, benchmark, case), Ok)?;
                references.insert(key, theirs);
                let ratio = theirs.milliseconds / ours.milliseconds;
                let over = if theirs.stopped { ">" } else { "" };
                print!(" {:.1} | {:.0} | {over}{ratio:.1}x |", ours.milliseconds, ours.megabytes);
                short.extend((ratio < target).then(|| format!("{format} {} is under {target}x", benchmark.name)));
                large_ratios.extend((!times.is_empty()).then_some(ratio));
                times.push(ours.milliseconds);
            }
            println!();
            short.extend(
                (times[2] > STEEPEST * times[1]).then(|| format!("{format} {} grows too fast", benchmark.name)),
            );
        }
    }
    ensure!(short.is_empty(), "{}", short.join("\n"));
    Ok(Figure::speed(&large_ratios))
}
