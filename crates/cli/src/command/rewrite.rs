//! The commands that turn one file into another: `print`, `dump`, `copy` and `convert`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::flags::{PrintFlags, ThreadFlags};
use super::output::protect_input;
use super::session::Session;
use crate::{CopyOptions, Error, FileKind, Input, Member, PrintOptions, Target};

#[derive(Args)]
pub struct Print {
    /// The module, or a container of modules
    file: PathBuf,
    /// Where to write the text
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    threads: ThreadFlags,
    #[command(flatten)]
    flags: PrintFlags,
}

impl Print {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let Some(name) = &self.flags.function else {
            return session.describe(&self.file, &self.output, |member, out| {
                out.write_all(member.heading().as_bytes())?;
                let threads = (member.size() >= Member::THREADED_BYTES).then(|| self.threads.count());
                member.print(&PrintOptions { threads, ..self.flags.options(out.audience) }, out)
            });
        };
        protect_input(&self.file, &self.output)?;
        let (input, limits) = (session.open(&self.file)?, session.limits);
        session.write(&self.output, |out| {
            let mut is_found = false;
            for member in input.members(&limits) {
                let member = member?;
                let mut text = member.heading().into_bytes();
                match member.print(&self.flags.options(out.audience), &mut text) {
                    Err(Error::NoSuchFunction) => continue,
                    Err(Error::Invalid(verdict)) if verdict.is_valid() && member.format().is_none() => continue,
                    Err(Error::Invalid(verdict)) if verdict.is_valid() => {}
                    result => result?,
                }
                is_found = true;
                out.write_all(&text)?;
            }
            let missing = || Error::Usage(format!("no function is named {name}; `irkit info --all` lists them"));
            is_found.ok_or_else(missing)
        })
    }
}

#[derive(Args)]
pub struct Dump {
    /// The module, a container of modules, or any LLVM bitstream
    file: PathBuf,
}

impl Dump {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let (input, limits) = (session.open(&self.file)?, session.limits);
        session.write("-".as_ref(), |out| input.dump(&limits, out))
    }
}

#[derive(Args)]
pub struct Copy {
    /// The module
    file: PathBuf,
    /// Where to write it; may be the input
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Forget how the input was encoded, and write from its meaning alone
    #[arg(long)]
    canonical: bool,
    /// Leave out debug information
    #[arg(long)]
    strip_debug: bool,
}

impl Copy {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let (input, limits) = (session.open(&self.file)?, session.limits);
        protect_text(&input, &self.output)?;
        let options = CopyOptions { canonical: self.canonical, strip_debug: self.strip_debug };
        session.save_with(&self.output, |out| input.copy(&options, &limits, out))
    }
}

#[derive(Args)]
pub struct Convert {
    /// The module, or an archive of bitcode
    file: PathBuf,
    /// The version to write: llvm5 to llvm23, or tile13.N
    #[arg(long, value_name = "VERSION")]
    to: Target,
    /// Where to write it; may be the input
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let input = session.open(&self.file)?;
        protect_text(&input, &self.output)?;
        let converted = input.convert(self.to, &session.limits)?;
        session.show(&converted.warnings);
        session.save(&self.output, &converted.bytes)
    }
}

/// A binary module may take its own place, but not that of its text.
fn protect_text(input: &Input, output: &Path) -> Result<(), Error> {
    match input.kind() {
        Some(FileKind::Text(_)) | None => protect_input(input.path(), output),
        _ => Ok(()),
    }
}
