//! The commands that turn one file into another: `print`, `dump`, `copy` and `convert`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::flags::PrintFlags;
use super::session::Session;
use crate::{CopyOptions, Error, Target};

#[derive(Args)]
pub struct Print {
    /// The module, or a container of modules
    file: PathBuf,
    /// Where to write the text
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    flags: PrintFlags,
}

impl Print {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        session.describe(&self.file, &self.output, |member, out| {
            out.write_all(member.heading().as_bytes())?;
            member.print(&self.flags.options(out.audience), out)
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
        let options = CopyOptions { canonical: self.canonical, strip_debug: self.strip_debug };
        session.save_with(&self.output, |out| input.copy(&options, &limits, out))
    }
}

#[derive(Args)]
pub struct Convert {
    /// The module
    file: PathBuf,
    /// The version to write: llvmN or tile13.N
    #[arg(long, value_name = "VERSION")]
    to: Target,
    /// Where to write it; may be the input
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let converted = session.open(&self.file)?.convert(self.to, &session.limits)?;
        session.show(&converted.warnings);
        session.save(&self.output, &converted.bytes)
    }
}
