//! What every command does alike: open its input, report faults, and end with the right status.

use std::io::{ErrorKind, Write};
use std::path::Path;

use annotate_snippets::Level;
use irkit_model::Diagnostic;

use crate::formats::{self, Driver, Member};
use crate::report::terminal;
use crate::{Console, Failure, Status, files, judge};

pub struct Session<'a> {
    pub console: Console<'a>,
    status: Status,
}

impl<'a> Session<'a> {
    pub fn new(console: Console<'a>) -> Self {
        Self { console, status: Status::Success }
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn finish(&mut self, result: Result<(), Failure>) -> Status {
        match result {
            // Whoever read the output has seen enough.
            Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(Failure::Invalid(unreported)) if unreported.is_empty() => self.raise(Status::Invalid),
            Err(failure) => self.complain(&failure),
            Ok(()) => {}
        }
        self.status
    }

    /// Shows clap's help, version or complaint.
    pub fn usage(&mut self, error: &clap::Error) -> Status {
        let stream = if error.use_stderr() { &mut self.console.stderr } else { &mut self.console.stdout };
        stream.say(&if stream.color { error.render().ansi().to_string() } else { error.render().to_string() });
        if error.use_stderr() { Status::Trouble } else { Status::Success }
    }

    pub fn complain(&mut self, failure: &Failure) {
        self.raise(if matches!(failure, Failure::Invalid(_)) { Status::Invalid } else { Status::Trouble });
        let stderr = &mut self.console.stderr;
        stderr.say(&terminal::message(Level::ERROR, &failure.to_string(), stderr.color));
    }

    pub fn show(&mut self, path: &Path, member: &Member, diagnostics: Vec<Diagnostic>) {
        let stderr = &mut self.console.stderr;
        stderr.say(&terminal::diagnostics(path, formats::detect(member.bytes), member, diagnostics, stderr.color));
    }

    /// Shows the faults that `result` has found in `member`, and leaves a failure with nothing more to say.
    pub fn report<T>(&mut self, path: &Path, member: &Member, result: Result<T, Failure>) -> Result<T, Failure> {
        match result {
            Err(Failure::Invalid(diagnostics)) => {
                self.show(path, member, diagnostics);
                Err(Failure::Invalid(Vec::new()))
            }
            other => other,
        }
    }

    pub fn read(&mut self, path: &Path) -> Result<files::Contents, Failure> {
        Ok(files::read(path, self.console.stdin)?)
    }

    pub fn open<'f>(&mut self, path: &Path, file: &'f [u8]) -> Result<(&'static dyn Driver, Vec<Member<'f>>), Failure> {
        self.report(path, &Member::whole(file), judge::open(file).map_err(Failure::from))
    }

    /// Reads `input`, and lets `each` write something about each of its modules to `output`.
    pub fn describe(
        &mut self,
        input: &Path,
        output: &Path,
        mut each: impl FnMut(&dyn Driver, &Member, &mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        files::protect_input(input, output)?;
        let file = self.read(input)?;
        let (driver, members) = self.open(input, &file)?;
        let mut current = &members[0];
        let result = files::write(output, self.console.stdout.writer, |out| {
            members.iter().try_for_each(|member| {
                current = member;
                each(driver, member, out)
            })
        });
        self.report(input, current, result)
    }

    /// Writes text to standard output.
    pub fn print(&mut self, text: &[u8]) -> Result<(), Failure> {
        files::write("-".as_ref(), self.console.stdout.writer, |out| Ok(out.write_all(text)?))
    }

    /// Writes a binary file.
    pub fn save(&mut self, output: &Path, bytes: &[u8]) -> Result<(), Failure> {
        self.save_with(output, |out| Ok(out.write_all(bytes)?))
    }

    /// Lets `fill` write a binary file.
    pub fn save_with(
        &mut self,
        output: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if files::is_standard(output) && self.console.stdout.terminal {
            return Err(Failure::Usage("the output is binary: give -o a file, or redirect it".into()));
        }
        files::write(output, self.console.stdout.writer, fill)
    }
}
