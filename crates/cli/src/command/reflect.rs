//! `irkit reflect`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::session::Session;
use super::spirv_flags::specialization;
use crate::model::spirv::{SpecId, SpecValue};
use crate::report::{printable, reflection_json, reflection_text, title};
use crate::{Error, VerifyOptions};

#[derive(Args)]
pub struct Reflect {
    /// SPIR-V modules or assembly text
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON per module
    #[arg(long)]
    json: bool,
    /// Give the sizes that follow from this value of a specialization constant
    #[arg(long, value_name = "ID=VALUE", value_parser = specialization, value_delimiter = ',')]
    specialize: Vec<(SpecId, SpecValue)>,
}

impl Reflect {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let mut options = VerifyOptions { specialize: self.specialize, ..VerifyOptions::default() };
        options.settings.limits = session.limits;
        for path in &self.files {
            let result = session.describe(path, "-".as_ref(), |member, out| {
                let reflection = member.reflect(&options)?;
                let name = title(path, member.name());
                let text = match self.json {
                    true => reflection_json(&reflection, Some(&name)),
                    false => format!("{}\n{}", printable(&name), reflection_text(&reflection)),
                };
                Ok(out.write_all(text.as_bytes())?)
            });
            session.finish(result);
        }
        Ok(())
    }
}
