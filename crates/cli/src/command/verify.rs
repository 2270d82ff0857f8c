//! `irkit verify`.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use annotate_snippets::Level;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::console::Status;
use super::explain;
use super::flags::{ThreadFlags, VerifyFlags};
use super::session::Session;
use super::walk::{is_named_as_module, walk};
use crate::model::Severity;
use crate::report::{self, SarifLog, Style};
use crate::{Error, FileKind, Input, Member, Verdict, VerifyOptions, rules};

/// How many files each thread judges before their reports are written. It bounds the memory of a run.
const BATCH_PER_THREAD: usize = 128;
/// Fewer files than this are judged one after another.
const POOLED_FILES: usize = 8;
/// How long a run goes on before it shows its progress.
const PATIENCE: Duration = Duration::from_millis(300);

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
    #[command(flatten)]
    threads: ThreadFlags,
    #[command(flatten)]
    flags: VerifyFlags,
    #[cfg(feature = "spirv")]
    #[command(flatten)]
    vulkan: super::vulkan_flags::VulkanFlags,
}

/// A file that is still to be judged.
enum Job {
    Named(PathBuf),
    /// A walk found it, so it may be of any kind.
    Found(PathBuf),
    Standard(Input<'static>),
}

enum Outcome {
    /// The verdict, and its report unless that is SARIF. Rendering takes long enough to be done on the same thread.
    Judged(Verdict, String),
    /// A walk found a container that cannot be opened. This says which.
    Unopened(String),
    /// A walk found a file that holds no module.
    Skipped,
}

/// What has been reported so far.
#[derive(Default)]
struct Tally {
    valid: usize,
    invalid: usize,
    unreadable: usize,
    unopened: usize,
    sarif: SarifLog,
}

impl Verify {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        for entry in &self.flags.allow {
            explain::check_name(entry)?;
        }
        let options = self.options(session)?;
        let mut jobs = self.jobs(session).into_iter();
        let total = jobs.len();
        let pool = self.pool(total);
        let judge =
            Judge { command: &self, options, may_start_threads: pool.is_none(), style: session.console.stderr.style() };
        let mut tally = Tally::default();
        #[cfg(feature = "spirv")]
        if self.vulkan.pipeline {
            self.record(session, &mut tally, judge.check_pipeline(jobs)?)?;
            return self.close(session, tally);
        }
        let mut bar = None;
        let started = Instant::now();
        while jobs.len() > 0 {
            let outcomes: Vec<_> = match &pool {
                Some(pool) => {
                    let batch: Vec<_> = jobs.by_ref().take(BATCH_PER_THREAD * pool.current_num_threads()).collect();
                    pool.install(|| batch.into_par_iter().with_max_len(1).map(|job| judge.check(job?)).collect())
                }
                None => jobs.by_ref().take(BATCH_PER_THREAD).map(|job| judge.check(job?)).collect(),
            };
            if bar.is_none() && session.console.stderr.terminal && started.elapsed() > PATIENCE {
                bar = Some(progress_bar(total));
            }
            match &bar {
                Some(bar) => {
                    bar.set_position((total - jobs.len()) as u64);
                    bar.suspend(|| self.record(session, &mut tally, outcomes))?;
                }
                None => self.record(session, &mut tally, outcomes)?,
            }
        }
        drop(bar);
        self.close(session, tally)
    }

    fn options(&self, session: &mut Session) -> Result<VerifyOptions, Error> {
        #[cfg_attr(not(feature = "spirv"), expect(unused_mut))]
        let mut options = self.flags.options(session.limits);
        #[cfg(feature = "spirv")]
        if let Some(device) = self.vulkan.device(session)? {
            options.spirv.set_device(device);
            options.spirv.environment = self.flags.spirv.target_env.unwrap_or(options.spirv.environment);
        }
        Ok(options)
    }

    /// Threads that judge one file each, if there are enough files.
    fn pool(&self, files: usize) -> Option<ThreadPool> {
        let threads =
            (files >= POOLED_FILES).then(|| self.threads.count().get().min(files)).filter(|&count| count > 1)?;
        ThreadPoolBuilder::new().num_threads(threads).build().ok()
    }

    fn jobs(&self, session: &mut Session) -> Vec<io::Result<Job>> {
        let mut jobs = Vec::new();
        for path in &self.paths {
            if path.as_os_str() == "-" {
                jobs.push(session.open(path).map(Job::Standard));
            } else if path.is_dir() {
                jobs.extend(walk(path).map(|found| found.map(Job::Found)));
            } else {
                jobs.push(Ok(Job::Named(path.clone())));
            }
        }
        jobs
    }

    fn record(&self, session: &mut Session, tally: &mut Tally, outcomes: Vec<io::Result<Outcome>>) -> io::Result<()> {
        let mut text = Vec::new();
        for outcome in outcomes {
            match outcome {
                Ok(Outcome::Skipped) => {}
                Ok(Outcome::Judged(verdict, report)) => {
                    text.extend(report.into_bytes());
                    if self.sarif {
                        tally.sarif.add(&verdict, &mut text)?;
                    }
                    *if verdict.is_valid() { &mut tally.valid } else { &mut tally.invalid } += 1;
                    session.raise(status_of(&verdict));
                }
                Ok(Outcome::Unopened(message)) => {
                    tally.unopened += 1;
                    self.emit(session, &std::mem::take(&mut text))?;
                    session.tell(Level::WARNING, &message);
                    tally.sarif.notify(Severity::Warning, message);
                }
                Err(error) => {
                    tally.unreadable += 1;
                    self.emit(session, &std::mem::take(&mut text))?;
                    tally.sarif.notify(Severity::Error, error.to_string());
                    session.finish(Err(error.into()));
                }
            }
        }
        self.emit(session, &text)
    }

    fn emit(&self, session: &mut Session, text: &[u8]) -> io::Result<()> {
        let stream = if self.json || self.sarif { &mut session.console.stdout } else { &mut session.console.stderr };
        match stream.writer.write_all(text) {
            // The status is a verdict on all files, whether or not anyone still reads about them.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => result,
        }
    }

    fn close(&self, session: &mut Session, tally: Tally) -> Result<(), Error> {
        let Tally { valid, invalid, unreadable, unopened, sarif } = tally;
        if self.sarif {
            let mut text = Vec::new();
            sarif.finish(&mut text)?;
            self.emit(session, &text)?;
        }
        if valid + invalid + unreadable == 0 {
            return Err(Error::Usage("nothing to check: found no SPIR-V, LLVM bitcode or Tile IR file".into()));
        }
        if self.json || self.sarif || self.quiet || valid + invalid == 0 {
            return Ok(());
        }
        let files = valid + invalid + unreadable + unopened;
        let mut summary = format!("{files} {}: {valid} valid", if files == 1 { "file" } else { "files" });
        for (count, kind) in [(invalid, "invalid"), (unreadable, "unreadable"), (unopened, "not opened")] {
            if count > 0 {
                summary += &format!(", {count} {kind}");
            }
        }
        let level = if invalid + unreadable == 0 { Level::NOTE } else { Level::ERROR };
        session.tell(level.with_name("checked"), &summary);
        Ok(())
    }
}

/// All that a thread needs to judge a file.
struct Judge<'a> {
    command: &'a Verify,
    options: VerifyOptions,
    may_start_threads: bool,
    style: Style,
}

impl Judge<'_> {
    fn check(&self, job: Job) -> io::Result<Outcome> {
        let (input, must_hold_module) = match job {
            Job::Standard(input) => (input, true),
            Job::Named(path) => (Input::open(path)?, true),
            Job::Found(path) => {
                let is_promised = is_named_as_module(&path);
                (Input::open(path)?, is_promised)
            }
        };
        let unopened = |reason: &str| Outcome::Unopened(format!("{} was not opened: {reason}", input.path().display()));
        if !must_hold_module && !matches!(input.kind(), Some(FileKind::Binary(_) | FileKind::Container)) {
            return Ok(input.packaging().map_or(Outcome::Skipped, |packaging| unopened(&format!("it is {packaging}"))));
        }
        let verdict = self.verify(&input)?;
        if !must_hold_module && verdict.is_foreign() {
            let warning = verdict.diagnostics().find(|diagnostic| diagnostic.severity == Severity::Warning);
            return Ok(warning.map_or(Outcome::Skipped, |warning| unopened(&warning.message)));
        }
        Ok(self.render(verdict))
    }

    /// Judges the files as one pipeline, of which no stage may be missing.
    #[cfg(feature = "spirv")]
    fn check_pipeline(&self, jobs: impl Iterator<Item = io::Result<Job>>) -> Result<Vec<io::Result<Outcome>>, Error> {
        let mut inputs = Vec::new();
        for job in jobs {
            match job? {
                Job::Standard(input) => inputs.push(input),
                Job::Named(path) => inputs.push(Input::open(path)?),
                Job::Found(path) => {
                    let input = Input::open(path)?;
                    let is_stage = input.kind() == Some(FileKind::Binary(crate::Format::Spirv));
                    inputs.extend((is_stage || is_named_as_module(input.path())).then_some(input));
                }
            }
        }
        Ok(crate::verify_pipeline(&inputs, &self.options)?.into_iter().map(|it| Ok(self.render(it))).collect())
    }

    fn render(&self, verdict: Verdict) -> Outcome {
        let report = match self.command {
            Verify { sarif: true, .. } => String::new(),
            Verify { json: true, .. } => report::json(&verdict),
            _ => report::text(&verdict, self.style),
        };
        Outcome::Judged(verdict, report)
    }

    fn verify(&self, input: &Input) -> io::Result<Verdict> {
        // Even counting the cores takes longer than a small module does.
        if !self.may_start_threads || input.size() < Member::THREADED_BYTES as u64 {
            return input.verify(&self.options);
        }
        let mut options = self.options.clone();
        options.settings.threads = self.command.threads.count();
        input.verify(&options)
    }
}

fn status_of(verdict: &Verdict) -> Status {
    // A value that does not suit its constant is a fault of the command line, and not of the module.
    if verdict.errors().any(|error| error.rule == &rules::SPECIALIZATION) {
        Status::Trouble
    } else if verdict.is_valid() {
        Status::Success
    } else {
        Status::Invalid
    }
}

fn progress_bar(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
