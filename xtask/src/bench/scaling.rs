//! How time grows with the size of a module.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use irkit::{AssembleOptions, Input};

use super::rig::Rig;
use super::{Bench, STEEPEST};
use crate::corpus::Case;
use crate::figure::Figure;
use crate::formats::{self, SUBJECTS};

/// The smaller size of each of the project's own shapes.
const SIZE: usize = 20_000;

/// A way to make a module of any size.
struct Generator<'a> {
    name: String,
    size: usize,
    module: Box<dyn Fn(usize) -> Result<Vec<u8>> + 'a>,
}

fn own_generators() -> Vec<Generator<'static>> {
    let shapes = SUBJECTS.iter().flat_map(|subject| subject.shapes().iter().map(|shape| (subject.format(), shape)));
    let generator = |(format, shape): (_, &'static formats::Shape)| Generator {
        name: format!("{format} {}", shape.name),
        size: SIZE,
        module: Box::new(|size| {
            Ok(Input::new(shape.name, (shape.text)(size).into_bytes()).assemble(&AssembleOptions::default())?.bytes)
        }),
    };
    shapes.map(generator).collect()
}

fn generators_of(script: &Path) -> Result<Vec<Generator<'_>>> {
    let run = move |args: &[&str]| {
        let output = Command::new("python3").arg(script).args(args).output().context("cannot run python3")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(output.stdout)
    };
    let generator = |line: &str| {
        let (name, size) = line.split_once(' ').context("a shape has no size")?;
        let shape = name.to_owned();
        let module = Box::new(move |size: usize| run(&[&shape, &size.to_string()]));
        Ok(Generator { name: name.into(), size: size.trim().parse()?, module })
    };
    String::from_utf8(run(&["--list"])?)?.lines().map(generator).collect()
}

pub fn run(bench: &Bench, rig: &Rig, script: Option<&Path>) -> Result<Figure> {
    println!(
        "{:28}{:22}{:>9}{:>10}{:>12}{:>8}{:>11}",
        "shape", "job", "N", "ms at N", "ms at 10 N", "growth", "MB at 10 N"
    );
    let (mut steep, mut steepest) = (Vec::new(), 0.0);
    for Generator { name: shape, size, module } in script.map_or_else(|| Ok(own_generators()), generators_of)? {
        let generate = |size: usize| {
            let path = rig.scratch.path().join(format!("{shape}-{size}"));
            std::fs::write(&path, module(size).with_context(|| format!("cannot generate {shape} at {size}"))?)?;
            anyhow::Ok(Case { path, ..Case::default() })
        };
        let (small, large) = (generate(size)?, generate(size * 10)?);
        let subject = formats::detect(&small.read()?).context("the generator gave no module")?;
        for benchmark in bench.benchmarks(subject) {
            let (before, after) = (rig.ours(subject, benchmark, &small)?, rig.ours(subject, benchmark, &large)?);
            let (name, growth) = (benchmark.name, after.milliseconds / before.milliseconds);
            println!(
                "{shape:28}{name:22}{size:>9}{:>10.2}{:>12.2}{growth:>7.1}x{:>11.1}",
                before.milliseconds, after.milliseconds, after.megabytes
            );
            steepest = growth.max(steepest);
            steep.extend((growth > STEEPEST).then(|| format!("{name} on {shape}")));
        }
    }
    ensure!(steep.is_empty(), "these grow faster than their input: {}", steep.join(", "));
    Ok(Figure::Growth(steepest))
}
