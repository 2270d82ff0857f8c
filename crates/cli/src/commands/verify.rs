//! `irkit verify`.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use annotate_snippets::Level;
use clap::Args;
use irkit_model::Rule;
use rayon::prelude::*;

use super::{Session, explain};
use crate::formats::VerifyOptions;
use crate::judge::judge;
use crate::report::{counted, json, sarif, terminal};
use crate::{Failure, Status, files};

/// How many files are judged before their reports are written. It bounds the memory of a run.
const BATCH: usize = 512;
/// Below this size, starting threads costs a module more than they save.
const THREADED_BYTES: usize = 256 << 10;
/// Fewer files than this are judged one after another.
const POOLED_FILES: usize = 8;

#[derive(Args)]
pub struct Verify {
    /// Modules, containers, SPIR-V assembly text, or folders to search for modules
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one line of JSON per file
    #[arg(long, conflicts_with = "sarif")]
    json: bool,
    /// Print a SARIF 2.1.0 log
    #[arg(long)]
    sarif: bool,
    /// Print no closing summary
    #[arg(short, long)]
    quiet: bool,
    /// How many threads to use [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    options: VerifyOptions,
}

enum Input {
    Named(PathBuf),
    Found(PathBuf),
    Standard(files::Contents),
}

/// What is kept of a file once it is judged.
struct Outcome {
    valid: bool,
    text: String,
    rules: Vec<&'static Rule>,
}

#[derive(Default)]
struct Tally {
    valid: usize,
    invalid: usize,
    unreadable: usize,
    rules: BTreeMap<&'static str, &'static Rule>,
}

impl Verify {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        for entry in self.options.allow.iter().filter(|entry| !entry.starts_with("VUID-")) {
            explain::rules_under(entry)?;
        }
        let mut inputs = self.inputs(session.console.stdin);
        let (total, started, color) = (inputs.len(), Instant::now(), session.console.stderr.color);
        let pool = (total >= POOLED_FILES).then(|| self.threads().get().min(total)).filter(|&threads| threads > 1);
        let pool = pool.and_then(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok());
        let (mut tally, mut bar) = (Tally::default(), None);

        self.emit(session, if self.sarif { sarif::OPENING } else { "" })?;
        while inputs.len() > 0 {
            let check = |input: io::Result<Input>| self.check(input?, pool.is_none(), color);
            let outcomes: Vec<_> = match &pool {
                Some(pool) => {
                    let batch: Vec<_> = inputs.by_ref().take(BATCH).collect();
                    pool.install(|| batch.into_par_iter().with_max_len(1).map(check).collect())
                }
                None => inputs.by_ref().take(BATCH / 8).map(check).collect(),
            };
            if bar.is_none() && session.console.stderr.terminal && started.elapsed() > files::PATIENCE {
                bar = Some(files::progress(total));
            }
            match bar.as_ref().inspect(|bar| bar.set_position((total - inputs.len()) as u64)) {
                Some(bar) => bar.suspend(|| self.record(session, &mut tally, outcomes))?,
                None => self.record(session, &mut tally, outcomes)?,
            }
        }
        drop(bar);
        self.close(session, &tally)
    }

    fn threads(&self) -> NonZeroUsize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    fn inputs(&self, stdin: &mut dyn Read) -> std::vec::IntoIter<io::Result<Input>> {
        let mut inputs = Vec::new();
        for path in &self.paths {
            if files::is_standard(path) {
                inputs.push(files::read(path, stdin).map(Input::Standard));
            } else if path.is_dir() {
                inputs.extend(files::walk(path).map(|found| found.map(Input::Found)));
            } else {
                inputs.push(Ok(Input::Named(path.clone())));
            }
        }
        inputs.into_iter()
    }

    /// Judges one file, unless a walk found it and it holds no module.
    fn check(&self, input: Input, may_thread: bool, color: bool) -> io::Result<Option<Outcome>> {
        let owned;
        let (path, file): (&Path, &[u8]) = match &input {
            Input::Standard(bytes) => ("-".as_ref(), bytes),
            Input::Named(path) => {
                owned = files::read(path, &mut io::empty())?;
                (path, &owned)
            }
            Input::Found(path) => {
                let Some(bytes) = files::read_if_module(path)? else { return Ok(None) };
                owned = bytes;
                (path, &owned)
            }
        };
        let verdict = if may_thread && file.len() >= THREADED_BYTES {
            judge(file, &VerifyOptions { threads: Some(self.threads()), ..self.options.clone() })
        } else {
            judge(file, &self.options)
        };
        if matches!(input, Input::Found(_)) && verdict.is_foreign() && !files::is_named_as_module(path) {
            return Ok(None);
        }
        let text = match (self.json, self.sarif) {
            (true, _) => json::verdict(path, &verdict),
            (_, true) => sarif::results(path, &verdict),
            _ => terminal::verdict(path, &verdict, color),
        };
        let rules = verdict.modules.iter().flat_map(|(_, report)| &report.diagnostics).map(|it| it.rule).collect();
        Ok(Some(Outcome { valid: verdict.is_valid(), text, rules }))
    }

    fn record(
        &self,
        session: &mut Session,
        tally: &mut Tally,
        outcomes: Vec<io::Result<Option<Outcome>>>,
    ) -> Result<(), Failure> {
        let mut text = String::new();
        for outcome in outcomes.into_iter().filter_map(Result::transpose) {
            match outcome {
                Ok(outcome) => {
                    if self.sarif && !outcome.rules.is_empty() && !tally.rules.is_empty() {
                        text.push(',');
                    }
                    text += &outcome.text;
                    tally.rules.extend(outcome.rules.into_iter().map(|rule| (rule.id, rule)));
                    *if outcome.valid { &mut tally.valid } else { &mut tally.invalid } += 1;
                    session.raise(if outcome.valid { Status::Success } else { Status::Invalid });
                }
                Err(error) => {
                    tally.unreadable += 1;
                    self.emit(session, &std::mem::take(&mut text))?;
                    session.complain(&error.into());
                }
            }
        }
        self.emit(session, &text)
    }

    fn emit(&self, session: &mut Session, text: &str) -> Result<(), Failure> {
        let stream = if self.json || self.sarif { &mut session.console.stdout } else { &mut session.console.stderr };
        match stream.writer.write_all(text.as_bytes()) {
            // The status is a verdict on all files, whether or not anyone still reads about them.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => Ok(result?),
        }
    }

    fn close(&self, session: &mut Session, tally: &Tally) -> Result<(), Failure> {
        let Tally { valid, invalid, unreadable, rules } = tally;
        if self.sarif {
            self.emit(session, &sarif::closing(rules.values().copied(), *unreadable == 0))?;
        }
        if valid + invalid + unreadable == 0 {
            return Err(Failure::Usage("nothing to check: found no SPIR-V, LLVM bitcode or Tile IR file".into()));
        }
        if !(self.json || self.sarif || self.quiet) && valid + invalid > 0 {
            let mut summary = format!("{}: {valid} valid", counted(valid + invalid + unreadable, "file"));
            for (count, kind) in [(invalid, "invalid"), (unreadable, "unreadable")] {
                if *count > 0 {
                    summary += &format!(", {count} {kind}");
                }
            }
            let level = if invalid + unreadable == 0 { Level::NOTE } else { Level::ERROR };
            let stderr = &mut session.console.stderr;
            stderr.say(&terminal::message(level.with_name("checked"), &summary, stderr.color));
        }
        Ok(())
    }
}
