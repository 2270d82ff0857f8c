//! What every command does alike: open its input and output, report faults, and end with the right status.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use annotate_snippets::{Group, Level, Renderer};

use super::console::{Console, Status};
use super::output::{Output, in_context, protect_input};
use crate::report::{self, printable};
use crate::{Error, Input, Limits, Member, Verdict};

pub struct Session<'a> {
    pub console: Console<'a>,
    /// What `--limit` has set.
    pub limits: Limits,
    status: Status,
}

impl<'a> Session<'a> {
    pub fn new(console: Console<'a>) -> Self {
        Self { console, limits: Limits::default(), status: Status::Success }
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Reports how a job ended, and gives the status of the run so far.
    pub fn finish(&mut self, result: Result<(), Error>) -> Status {
        match result {
            Ok(()) => {}
            // Whoever read the output has seen enough.
            Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(Error::Invalid(verdict)) => {
                self.show(&verdict);
                self.raise(Status::Invalid);
            }
            Err(error) => {
                self.tell(Level::ERROR, &error.to_string());
                self.raise(Status::Trouble);
            }
        }
        self.status
    }

    /// Shows clap's help, version or complaint.
    pub fn usage(&mut self, error: &clap::Error) -> Status {
        let stream = if error.use_stderr() { &mut self.console.stderr } else { &mut self.console.stdout };
        stream.say(&if stream.color { error.render().ansi().to_string() } else { error.render().to_string() });
        if error.use_stderr() { Status::Trouble } else { Status::Success }
    }

    /// Shows a message that concerns no place in a module.
    pub fn tell(&mut self, level: Level, message: &str) {
        let stderr = &mut self.console.stderr;
        let renderer = if stderr.color { Renderer::styled() } else { Renderer::plain() };
        stderr.say(&(renderer.render(&[Group::with_title(level.primary_title(printable(message)))]) + "\n"));
    }

    pub fn show(&mut self, verdict: &Verdict) {
        let stderr = &mut self.console.stderr;
        stderr.say(&report::text(verdict, stderr.style()));
    }

    /// Opens a file, or reads standard input for `-`.
    pub fn open(&mut self, path: &Path) -> io::Result<Input<'static>> {
        if path.as_os_str() != "-" {
            return Input::open(path);
        }
        let mut bytes = Vec::new();
        self.console.stdin.read_to_end(&mut bytes).map_err(|error| in_context(error, "read", path))?;
        Ok(Input::new(path, bytes))
    }

    /// Lets `fill` write to a file, or to standard output for `-`. If it fails, a file stays as it was.
    pub fn write(&mut self, path: &Path, fill: impl FnOnce(&mut Output) -> Result<(), Error>) -> Result<(), Error> {
        let mut out = Output::open(path, &mut self.console)?;
        if let Err(error) = fill(&mut out) {
            // What was written belongs before the message.
            _ = out.flush();
            return Err(error);
        }
        Ok(out.finish()?)
    }

    /// Lets `each` write something about each module of `input` to `output`.
    pub fn describe(
        &mut self,
        input: &Path,
        output: &Path,
        mut each: impl FnMut(&Member, &mut Output) -> Result<(), Error>,
    ) -> Result<(), Error> {
        protect_input(input, output)?;
        let input = self.open(input)?;
        let (mut warnings, limits) = (Vec::new(), self.limits);
        let result = self.write(output, |out| {
            for member in input.members(&limits) {
                match each(&member?, out) {
                    Err(Error::Invalid(verdict)) if verdict.is_valid() => warnings.push(verdict),
                    result => result?,
                }
            }
            Ok(())
        });
        warnings.iter().for_each(|verdict| self.show(verdict));
        result
    }

    /// Writes text to standard output.
    pub fn print(&mut self, text: &[u8]) -> Result<(), Error> {
        self.write("-".as_ref(), |out| Ok(out.write_all(text)?))
    }

    /// Writes a binary file.
    pub fn save(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.save_with(path, |out| Ok(out.write_all(bytes)?))
    }

    /// Lets `fill` write a binary file.
    pub fn save_with(&mut self, path: &Path, fill: impl FnOnce(&mut Output) -> Result<(), Error>) -> Result<(), Error> {
        self.write(path, |out| {
            if out.audience.is_terminal {
                return Err(Error::Usage("the output is binary: give -o a file, or redirect it".into()));
            }
            fill(out)
        })
    }
}
