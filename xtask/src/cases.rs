//! `cargo xtask cases`.

#[path = "../../tests/llvm/written.rs"]
mod written;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use irkit::Input;
use irkit::report::printable;
use irkit_text::llvm as text;
use rayon::prelude::*;

use self::written::Written;
use crate::figure::Figure;
use crate::formats::Template;
use crate::progress::progress;
use crate::reference::run;

/// Have each release of LLVM assemble and judge the verifier's cases, and compare our verdicts on its files
#[derive(Args)]
pub struct Cases {
    /// Take only these releases
    #[arg(short, long, value_delimiter = ',', value_name = "N")]
    release: Vec<u8>,
    /// Keep the texts and the files on which the two disagree in this folder
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// One way in which a release writes and judges a file.
struct Tools {
    /// What stands for `ptr` in its text.
    pointer: &'static str,
    /// Makes `{module}` of the text `{file}`, and does not verify it.
    assemble: Template,
    verify: Template,
}

/// Each release with its tools, of which a case takes the first that can parse it.
const RELEASES: [(u8, &[Tools]); 4] = [
    (
        14,
        &[
            Tools {
                pointer: "i8*",
                assemble: "llvm-as-14 -disable-verify {file} -o {module}",
                verify: "opt-14 -disable-debug-info-type-map -passes=verify -disable-output {file}",
            },
            Tools {
                pointer: "ptr",
                assemble: "llvm-as-14 -opaque-pointers -disable-verify {file} -o {module}",
                verify: "opt-14 -opaque-pointers -disable-debug-info-type-map -passes=verify -disable-output {file}",
            },
        ],
    ),
    (
        19,
        &[Tools {
            pointer: "ptr",
            assemble: "llvm-as-19 -disable-verify {file} -o {module}",
            verify: "opt-19 -disable-auto-upgrade-debug-info -disable-debug-info-type-map -passes=verify \
                -disable-output {file}",
        }],
    ),
    (
        22,
        &[Tools {
            pointer: "ptr",
            assemble: "llvm-as-22 -disable-verify {file} -o {module}",
            verify: "opt-22 -disable-auto-upgrade-debug-info -disable-debug-info-type-map -passes=verify \
                -disable-output {file}",
        }],
    ),
    (
        23,
        &[Tools {
            pointer: "ptr",
            assemble: "{probe} libllvm write {file} {module}",
            verify: "{probe} libllvm verify {file} -",
        }],
    ),
];

enum Outcome {
    Unparsed,
    /// The release crashes on its own file, without a verdict.
    Unjudged,
    Same,
    /// With both verdicts.
    Differs(String),
}

impl Cases {
    pub fn run(self) -> Result<Figure> {
        let (cases, scratch) = (written::cases(), tempfile::tempdir()?);
        let mut all = Vec::new();
        for (major, tools) in RELEASES.iter().filter(|(it, _)| self.release.is_empty() || self.release.contains(it)) {
            let folder = self.out.as_deref().unwrap_or(scratch.path()).join(major.to_string());
            fs::create_dir_all(&folder)?;
            let bar = progress(cases.len());
            let compare = |(number, case)| compare(case, tools, &folder.join(format!("{number}.ll")));
            let outcomes = cases.par_iter().enumerate().map(compare).inspect(|_| bar.inc(1));
            let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
            drop(bar);
            summarize(*major, &cases, &outcomes)?;
            all.extend(outcomes);
        }
        let hits = all.iter().filter(|outcome| matches!(outcome, Outcome::Same)).count();
        let misses = all.iter().filter(|outcome| matches!(outcome, Outcome::Differs(_))).count();
        Ok(Figure::Share { hits, of: hits + misses })
    }
}

fn summarize(major: u8, cases: &[Written], outcomes: &[Outcome]) -> Result<()> {
    let (mut same, mut judged, mut unjudged) = (0, 0, 0);
    for (number, (case, outcome)) in cases.iter().zip(outcomes).enumerate() {
        match outcome {
            Outcome::Unparsed => {}
            Outcome::Unjudged => unjudged += 1,
            Outcome::Same => (same, judged) = (same + 1, judged + 1),
            Outcome::Differs(verdicts) => {
                judged += 1;
                println!("{major}/{number}: {}\n{verdicts}", case.source);
            }
        }
    }
    ensure!(judged > 0, "LLVM {major} judges no case");
    let (share, parsed, all) = (100.0 * f64::from(same) / f64::from(judged), judged + unjudged, cases.len());
    println!(
        "LLVM {major} parses {parsed} of {all} cases and crashes on {unjudged}; {same} of {judged} agree ({share:.2}%)"
    );
    Ok(())
}

/// `input` is where the text goes. The file is put beside it, and both stay only if the verdicts differ.
fn compare(case: &Written, tools: &[Tools], input: &Path) -> Result<Outcome> {
    let module = input.with_extension("bc");
    let outcome = match assemble(case, tools, input, &module)? {
        Some(tools) => judge(tools, &module)?,
        None => Outcome::Unparsed,
    };
    if !matches!(outcome, Outcome::Differs(_)) {
        fs::remove_file(input)?;
        _ = fs::remove_file(module);
    }
    Ok(outcome)
}

/// The tools that have made a file of the case, if any could.
fn assemble<'a>(case: &Written, tools: &'a [Tools], input: &Path, module: &Path) -> Result<Option<&'a Tools>> {
    // Our printer declares the intrinsics that a case only calls, as LLVM 14 demands.
    let mut printed = Vec::new();
    text::print(&case.module(), &text::Options::default(), &mut printed)?;
    for text in [&case.text, &String::from_utf8(printed)?] {
        for tools in tools {
            fs::write(input, with_pointer(text, tools.pointer))?;
            if run(tools.assemble, input, module)?.is_success() {
                return Ok(Some(tools));
            }
        }
    }
    Ok(None)
}

fn with_pointer(text: &str, pointer: &str) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || "._".contains(letter);
    let pieces = text.split_inclusive(|letter| !is_in_word(letter));
    let replaced = pieces.map(|piece| match piece.strip_prefix("ptr") {
        Some(rest) if !rest.starts_with(is_in_word) => format!("{pointer}{rest}"),
        _ => piece.into(),
    });
    replaced.collect()
}

fn judge(tools: &Tools, module: &Path) -> Result<Outcome> {
    let run = run(tools.verify, module, Path::new(""))?;
    // LLVM 14 verifies a module with debug info as it loads it. It then aborts, or drops the debug info.
    let is_broken = ["Broken module found", "ignoring invalid debug info"].iter().any(|it| run.stderr.contains(it));
    if run.has_crashed() && !is_broken {
        return Ok(Outcome::Unjudged);
    }
    let theirs = (is_broken || !run.is_success()).then(|| run.first_error());
    let verdict = Input::open(module)?.verify(&Default::default())?;
    let ours = verdict.errors().next().map(|error| format!("{}: {}", error.rule.id, error.message));
    if theirs.is_some() == ours.is_some() {
        return Ok(Outcome::Same);
    }
    let [theirs, ours] = [theirs, ours].map(|error| error.unwrap_or_else(|| "valid".into()));
    Ok(Outcome::Differs(format!("    LLVM: {}\n    irkit: {}", printable(&theirs), printable(&ours))))
}
