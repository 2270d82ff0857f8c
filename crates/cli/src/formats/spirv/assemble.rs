//! `irkit assemble`.

use std::path::PathBuf;

use clap::Args;
use irkit_model::spirv::Header;
use irkit_text::spirv::assemble;

use super::text::{self, Spelling};
use super::{AssembleFlags, Spirv};
use crate::commands::Session;
use crate::formats::{Driver, Member, unknown_format};
use crate::{Failure, files};

#[derive(Args)]
pub struct Assemble {
    /// The text
    file: PathBuf,
    /// Where to write the module
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    flags: AssembleFlags,
}

impl Assemble {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        files::protect_input(&self.file, &self.output)?;
        let file = session.read(&self.file)?;
        if Spirv.claims(&file) {
            return Err(Failure::Usage(format!("{} is a binary module already", self.file.display())));
        }
        let module = assemble(&*file, &self.flags.options()).map_err(|error| {
            let hint = crate::formats::guess(&file).filter(|_| Spelling::of(&file) != Spelling::Assembly);
            Failure::invalid(
                hint.map_or_else(|| text::fault(&file, error.offset, error.message), |_| unknown_format(&file)),
            )
        });
        let module = module.and_then(|words| match words.len() {
            Header::WORDS => Err(Failure::invalid(text::fault(&file, 0, "the text has no instruction"))),
            _ => Ok(words),
        });
        let module = session.report(&self.file, &Member::whole(&file), module)?;
        session.save(&self.output, bytemuck::cast_slice(&module))
    }
}
