//! `cargo xtask assemble`.

mod edits;
mod texts;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use irkit::{AssembleOptions, Error, Input};
use rayon::prelude::*;

use self::texts::Text;
use crate::figure::Figure;
use crate::guard::guarded;
use crate::progress::progress;
use crate::reference::{Run, run};
use crate::sample::Sample;

/// Compare what `irkit assemble` makes of texts with what the reference does
///
/// The texts are the `.ll` and `.mlir` files in the folders, and those of the valid bitcode modules there.
#[derive(Args)]
pub struct Assemble {
    #[command(flatten)]
    sample: Sample,
    /// Instead, make COUNT single edits of the LLVM texts, and compare only the verdicts
    #[arg(long)]
    edits: bool,
    /// Keep the texts on which the two disagree in this folder
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// How our result compares with the reference's.
enum Outcome {
    Same,
    BothRefuse,
    /// The reference crashes, or cannot print its own module.
    Unjudged,
    Differs(Difference, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Difference {
    WePanic,
    WeRefuse,
    WeAccept,
    OurModuleIsUnreadable,
    OurModuleDiffers,
}

impl Assemble {
    pub fn run(self) -> Result<Figure> {
        let mut texts = texts::load(&self.sample.paths)?;
        if self.edits {
            texts = edits::make(&texts, &self.sample)?;
        }
        let bar = progress(texts.len());
        let outcomes = texts.par_iter().map(|text| self.compare(text)).inspect(|_| bar.inc(1));
        let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
        drop(bar);
        let (mut same, mut refused, mut causes) = (0, 0, BTreeMap::<_, Vec<_>>::new());
        for (number, (text, outcome)) in texts.iter().zip(outcomes).enumerate() {
            match outcome {
                Outcome::Same => same += 1,
                Outcome::BothRefuse => refused += 1,
                Outcome::Unjudged => {}
                Outcome::Differs(kind, message) => {
                    let path = self.keep(text, number)?;
                    let cause = String::from_iter(message.chars().filter(|it| !it.is_ascii_digit()).take(40));
                    causes.entry((kind, cause)).or_default().push(format!("{}: {message}", path.display()));
                }
            }
        }
        for ((kind, _), examples) in &causes {
            println!("{:5} {kind:?} {}", examples.len(), examples[0]);
        }
        let judged = same + refused + causes.values().map(Vec::len).sum::<usize>();
        ensure!(judged > 0, "found no text that the reference judges");
        let share = 100.0 * (same + refused) as f64 / judged as f64;
        println!("{share:.2}% agreement on {judged} texts: {same} are assembled alike, and both refuse {refused}");
        Ok(Figure::Share { hits: same + refused, of: judged })
    }

    /// Where a text can be looked at.
    fn keep(&self, text: &Text, number: usize) -> Result<PathBuf> {
        let Some(folder) = &self.out else { return Ok(text.origin.clone()) };
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{number}.{}", text.tools.extension));
        fs::write(&path, &text.bytes)?;
        Ok(path)
    }

    fn compare(&self, text: &Text) -> Result<Outcome> {
        let scratch = tempfile::tempdir()?;
        let [input, module] = ["text", "module"].map(|name| scratch.path().join(name));
        fs::write(&input, &text.bytes)?;
        let print = || run(text.tools.print, &module, Path::new("")).map(Run::output);
        let refusal = match text.tools.assemble.map(|assemble| run(assemble, &input, &module)).transpose()? {
            Some(run) if run.has_crashed() => return Ok(Outcome::Unjudged),
            run => run.and_then(|run| run.output().err()),
        };
        let ours = match (assemble(text, &input), refusal) {
            (Err((Difference::WeRefuse, _)), Some(_)) => return Ok(Outcome::BothRefuse),
            (Err((kind, message)), _) => return Ok(Outcome::Differs(kind, message)),
            (Ok(_), Some(message)) => return Ok(Outcome::Differs(Difference::WeAccept, message)),
            (Ok(_), None) if self.edits => return Ok(Outcome::Same),
            (Ok(ours), None) => ours,
        };
        // Without an assembler of the reference, the text is what its printer made.
        let expected = if text.tools.assemble.is_some() { print()? } else { Ok(text.bytes.clone()) };
        let Ok(expected) = expected else { return Ok(Outcome::Unjudged) };
        fs::write(&module, ours)?;
        Ok(match print()? {
            Ok(printed) => first_difference(&expected, &printed),
            Err(message) => Outcome::Differs(Difference::OurModuleIsUnreadable, message),
        })
    }
}

fn assemble(text: &Text, path: &Path) -> Result<Vec<u8>, (Difference, String)> {
    let options = AssembleOptions { target: Some(text.tools.target), ..AssembleOptions::default() };
    match guarded(|| Input::new(path, &*text.bytes).assemble(&options)) {
        Ok(Ok(assembled)) => Ok(assembled.bytes),
        Ok(Err(Error::Invalid(verdict))) => {
            let first = verdict.errors().next().map(|error| format!("{}: {}", error.rule.id, error.message));
            Err((Difference::WeRefuse, first.unwrap_or_default()))
        }
        Ok(Err(error)) => Err((Difference::WeRefuse, error.to_string())),
        Err(message) => Err((Difference::WePanic, message)),
    }
}

/// Compares two texts, but for the comments that list predecessors, whose order is that of a use list.
fn first_difference(expected: &[u8], printed: &[u8]) -> Outcome {
    let [expected, printed] = [expected, printed].map(String::from_utf8_lossy);
    let [mut expected, mut printed] =
        [&expected, &printed].map(|text| text.lines().map(|line| line.split("; preds = ").next()));
    loop {
        match (expected.next().flatten(), printed.next().flatten()) {
            (None, None) => return Outcome::Same,
            (theirs, ours) if theirs == ours => {}
            (theirs, ours) => {
                let [theirs, ours] = [theirs, ours].map(Option::unwrap_or_default);
                return Outcome::Differs(Difference::OurModuleDiffers, format!("`{theirs:.120}` became `{ours:.120}`"));
            }
        }
    }
}
