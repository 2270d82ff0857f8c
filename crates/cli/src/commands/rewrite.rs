//! The commands that turn one file into another: `print`, `dump`, `copy` and `convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::Session;
use crate::formats::{CopyOptions, Member, PrintOptions};
use crate::{Failure, printable};

#[derive(Args)]
pub struct Print {
    /// The module, or a container of modules
    file: PathBuf,
    /// Where to write the text
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    options: PrintOptions,
}

impl Print {
    pub fn run(mut self, session: &mut Session) -> Result<(), Failure> {
        self.options.aim(&self.output, &session.console.stdout);
        self.options.path = self.file.to_string_lossy().into_owned();
        session.describe(&self.file, &self.output, |driver, member, out| {
            introduce(member, out)?;
            driver.print(member, &self.options, out)
        })
    }
}

fn introduce(member: &Member, out: &mut dyn Write) -> io::Result<()> {
    let line = member.name.as_ref().map(|name| format!("; member {} at byte {}\n", printable(name), member.offset));
    out.write_all(line.unwrap_or_default().as_bytes())
}

#[derive(Args)]
pub struct Dump {
    /// The module, or a container of modules
    file: PathBuf,
}

impl Dump {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        session.describe(&self.file, "-".as_ref(), |driver, member, out| {
            introduce(member, out)?;
            driver.dump(member, out)
        })
    }
}

#[derive(Args)]
pub struct Copy {
    /// The module
    file: PathBuf,
    /// Where to write it; may be the input
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    options: CopyOptions,
}

impl Copy {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        let file = session.read(&self.file)?;
        let (driver, _) = session.open(&self.file, &file)?;
        let copied = session.save_with(&self.output, |out| driver.copy(&file, &self.options, out));
        session.report(&self.file, &Member::whole(&file), copied)
    }
}

#[derive(Args)]
pub struct Convert {
    /// The module
    file: PathBuf,
    /// The version to write: llvm22 or tile13.N
    #[arg(long, value_name = "VERSION")]
    to: String,
    /// Where to write it; may be the input
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        let file = session.read(&self.file)?;
        let (driver, _) = session.open(&self.file, &file)?;
        let converted = session.report(&self.file, &Member::whole(&file), driver.convert(&file, &self.to))?;
        if !converted.warnings.is_empty() {
            session.show(&self.file, &Member::whole(&file), converted.warnings);
        }
        session.save(&self.output, &converted.bytes)
    }
}
