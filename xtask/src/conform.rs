//! `cargo xtask conform`.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use irkit::report::printable;
use irkit::{Input, VerifyOptions};
use irkit_model::Diagnostic;
use rayon::prelude::*;

use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::floors::Floors;
use crate::guard::guarded;
use crate::progress::progress;
use crate::{formats, reference};

/// Compare our verdicts, VUIDs and places with the reference's, from a manifest or else by running it
#[derive(Args)]
pub struct Conform {
    /// Folders or manifests
    #[arg(required = true, value_name = "DIR")]
    paths: Vec<PathBuf>,
    /// Take only these groups
    #[arg(short, long, value_delimiter = ',')]
    group: Vec<String>,
    #[command(flatten)]
    listing: Listing,
    #[command(flatten)]
    floors: Floors,
}

/// What to print besides the totals.
#[derive(Args)]
pub struct Listing {
    /// List each miss of these kinds (or of any) on one line: kind, path, flags, the reference's message and ours
    #[arg(short, long, value_name = "KIND", num_args = 0.., require_equals = true, value_delimiter = ',')]
    misses: Option<Vec<Miss>>,
    /// List misses by cause: how many, then one of them
    #[arg(short, long)]
    pub causes: bool,
    /// Show the groups without a miss too
    #[arg(long)]
    all_groups: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
enum Miss {
    /// We panicked
    Panic,
    /// We refuse a valid module
    Refused,
    /// We accept an invalid module
    Accepted,
    /// None of our errors has the reference's VUID
    Vuid,
    /// None of our errors is at the instruction that the reference blames
    Place,
}

/// How one case went. A measure that does not apply to it is `None`.
struct Outcome {
    measures: [Option<bool>; 3],
    miss: Option<Miss>,
    ours: String,
    cause: String,
}

/// Hits and cases for each of [`MEASURES`].
pub type Score = [(usize, usize); 3];
const MEASURES: [&str; 3] = ["verdict", "vuid", "place"];

impl Conform {
    pub fn run(self) -> Result<Figure> {
        let mut cases = corpus::load_all(&self.paths)?;
        cases.retain(|case| self.group.is_empty() || self.group.contains(&case.group));
        ensure!(!cases.is_empty(), "no case is in those groups");
        cases.par_iter_mut().filter(|case| case.valid.is_none()).try_for_each(|case| {
            formats::detect(&case.read()?).map_or(Ok(()), |subject| reference::ask(subject, case))
        })?;
        cases.retain(|case| case.valid.is_some());
        let score = self.listing.measure(&cases)?;
        let counts = MEASURES.into_iter().zip(score).filter(|(_, (_, of))| *of > 0);
        self.floors.check(&self.paths[0], &counts.map(|(measure, (hits, _))| (measure, hits)).collect::<Vec<_>>())?;
        let [(hits, of), ..] = score;
        Ok(Figure::Share { hits, of })
    }
}

/// The flags that ask for the verdicts of the references.
const AS_REFERENCE: &[&str] = if cfg!(feature = "spirv") { &["--as-spirv-val"] } else { &[] };

impl Listing {
    /// Judges the cases, and prints how we compare.
    pub fn measure(&self, cases: &[Case]) -> Result<Score> {
        let mut options = HashMap::new();
        for Case { args, .. } in cases {
            if !options.contains_key(args) {
                options.insert(
                    args,
                    irkit::verify_options(args.split_whitespace().chain(AS_REFERENCE.iter().copied()))
                        .with_context(|| format!("bad flags: {args}"))?,
                );
            }
        }
        let bar = progress(cases.len());
        let outcomes = cases.par_iter().map(|case| compare(case, &options[&case.args])).inspect(|_| bar.inc(1));
        let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
        drop(bar);

        let (mut text, mut total) = (Vec::new(), Score::default());
        let mut groups = BTreeMap::<&str, Score>::new();
        let mut causes = BTreeMap::new();
        for (case, outcome) in cases.iter().zip(&outcomes) {
            for score in [&mut total, groups.entry(&case.group).or_default()] {
                for ((hits, of), measure) in score.iter_mut().zip(outcome.measures) {
                    *hits += usize::from(measure == Some(true));
                    *of += usize::from(measure.is_some());
                }
            }
            let kinds = self.misses.as_deref().unwrap_or_default();
            if let Some(miss) = outcome.miss.filter(|miss| kinds.is_empty() || kinds.contains(miss)) {
                causes.entry((miss, &outcome.cause)).or_insert((0, case, outcome)).0 += 1;
                if self.misses.is_some() && !self.causes {
                    writeln!(text, "{}", describe(miss, case, outcome))?;
                }
            }
        }
        if self.causes {
            let mut causes: Vec<_> = causes.into_iter().collect();
            causes.sort_by_key(|&((miss, _), (count, ..))| (miss, std::cmp::Reverse(count)));
            for ((miss, _), (count, case, outcome)) in causes {
                writeln!(text, "{count}\t{}", describe(miss, case, outcome))?;
            }
        }
        writeln!(text, "{:28}{:>16}{:>16}{:>16}", "group", "verdict", "same VUID", "same place")?;
        groups.retain(|_, score| self.all_groups || score.iter().any(|(hits, of)| hits < of));
        for (group, score) in groups.into_iter().chain([("total", total)]) {
            let cells =
                score.map(|(hits, of)| format!("{:>16}", if of == 0 { "-".into() } else { format!("{hits}/{of}") }));
            writeln!(text, "{group:28}{}", cells.concat())?;
        }
        let count = |kind| outcomes.iter().filter(|outcome| outcome.miss == Some(kind)).count();
        let (refused, accepted, panics) = (count(Miss::Refused), count(Miss::Accepted), count(Miss::Panic));
        writeln!(text, "{refused} valid refused, {accepted} invalid accepted, {panics} panics")?;
        // A closed pipe only means that the reader has seen enough.
        _ = std::io::stdout().write_all(&text);
        Ok(total)
    }
}

fn describe(miss: Miss, case: &Case, outcome: &Outcome) -> String {
    let (kind, path) = (format!("{miss:?}").to_lowercase(), case.path.display());
    format!("{kind}\t{path}\t{}\t{}\t{}", case.args, printable(&case.message), printable(&outcome.ours))
}

fn compare(case: &Case, options: &VerifyOptions) -> Result<Outcome> {
    let file = case.read()?;
    let blame = formats::detect(&file).map(|subject| subject.blame(&case.message)).unwrap_or_default();
    let verdict = guarded(|| Input::new(&case.path, &file).verify(options));
    let verdict = verdict.and_then(|verdict| verdict.map_err(|error| error.to_string()));
    let errors: Vec<&Diagnostic> = verdict.iter().flat_map(|verdict| verdict.errors()).collect();
    let places = || errors.iter().flat_map(|error| error.related.iter().map(|it| it.place).chain([error.place]));
    let measures = [
        Some(verdict.is_ok() && case.valid == Some(errors.is_empty())),
        blame.vuid.map(|vuid| errors.iter().any(|error| error.vuid.is_some_and(|ours| ours.0 == vuid))),
        blame.instruction.map(|number| places().any(|place| place.instruction == Some(number))),
    ];
    let miss = match measures {
        _ if verdict.is_err() => Some(Miss::Panic),
        [Some(false), ..] => Some(if errors.is_empty() { Miss::Accepted } else { Miss::Refused }),
        [_, Some(false), _] => Some(Miss::Vuid),
        [.., Some(false)] => Some(Miss::Place),
        _ => None,
    };
    let (ours, cause) = match (&verdict, errors.first().filter(|_| miss.is_some())) {
        (Err(panic), _) => (panic.clone(), panic.split(' ').take(3).collect()),
        (_, Some(Diagnostic { place, vuid, rule, message, .. })) => {
            let number = place.instruction.map_or(0, |number| number.get());
            let vuid = vuid.map(|vuid| format!("[{vuid}] ")).unwrap_or_default();
            let cause = if miss == Some(Miss::Refused) {
                format!("{} {}", rule.id, gist(message))
            } else {
                gist(&case.message)
            };
            (format!("{number}: {vuid}{}: {message}", rule.id), cause)
        }
        _ => ("valid".into(), if miss.is_some() { gist(&case.message) } else { String::new() }),
    };
    Ok(Outcome { measures, miss, ours, cause })
}

/// A message without what varies between cases of one cause: numbers, ids and names.
fn gist(message: &str) -> String {
    let is_plain = |word: &&str| {
        word.starts_with("[VUID") || word.trim_end_matches([',', '.']).bytes().all(|byte| byte.is_ascii_lowercase())
    };
    message.split_whitespace().filter(is_plain).take(12).collect::<Vec<_>>().join(" ")
}
