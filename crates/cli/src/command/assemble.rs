//! `irkit assemble`.

use std::path::PathBuf;

use clap::Args;

use super::output::protect_input;
use super::session::Session;
#[cfg(feature = "spirv")]
use super::spirv_flags::SpirvAssembleFlags;
use crate::{AssembleOptions, Error, Target};

#[derive(Args)]
pub struct Assemble {
    /// The text
    file: PathBuf,
    /// Where to write the module
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The version to write: llvmN or tile13.N
    #[arg(long, value_name = "VERSION")]
    to: Option<Target>,
    /// Write LLVM IR or Tile IR even if it is invalid
    #[arg(long)]
    no_verify: bool,
    #[cfg(feature = "spirv")]
    #[command(flatten)]
    flags: SpirvAssembleFlags,
}

impl Assemble {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        protect_input(&self.file, &self.output)?;
        let options = AssembleOptions {
            target: self.to,
            skips_verifier: self.no_verify,
            limits: session.limits,
            #[cfg(feature = "spirv")]
            spirv: self.flags.options(),
        };
        let assembled = session.open(&self.file)?.assemble(&options)?;
        session.show(&assembled.warnings);
        session.save(&self.output, &assembled.bytes)
    }
}
