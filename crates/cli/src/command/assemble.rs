//! `irkit assemble`.

use std::path::PathBuf;

use clap::Args;

use super::output::protect_input;
use super::session::Session;
use super::spirv_flags::SpirvAssembleFlags;
use crate::{AssembleOptions, Error};

#[derive(Args)]
pub struct Assemble {
    /// The text
    file: PathBuf,
    /// Where to write the module
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    flags: SpirvAssembleFlags,
}

impl Assemble {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        protect_input(&self.file, &self.output)?;
        let module = session.open(&self.file)?.assemble(&AssembleOptions { spirv: self.flags.options() })?;
        session.save(&self.output, &module)
    }
}
