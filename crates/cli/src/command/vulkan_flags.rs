//! The flags of `irkit verify` that name a device, or make a pipeline of the files.
//!
//! The group has a plain comment, because clap would show a doc comment as the summary of the command.

use std::path::PathBuf;

use clap::Args;

use super::session::Session;
use crate::verifier::spirv::Device;
use crate::{Error, NoSuchProfile, Profiles};

// Where the modules are to run.
#[derive(Args)]
#[command(next_help_heading = "Vulkan")]
pub struct VulkanFlags {
    /// Check SPIR-V against the device of a Vulkan Profiles file; may be repeated for profiles that build on others
    #[arg(long, value_name = "FILE")]
    device: Vec<PathBuf>,
    /// The profile to take from the files of --device, if they have several
    #[arg(long, value_name = "NAME", requires = "device")]
    profile: Option<String>,
    /// Check that the SPIR-V modules also fit together as the stages of one pipeline
    #[arg(long)]
    pub pipeline: bool,
}

impl VulkanFlags {
    pub fn device(&self, session: &mut Session) -> Result<Option<Device>, Error> {
        if self.device.is_empty() {
            return Ok(None);
        }
        let mut profiles = Profiles::default();
        for path in &self.device {
            let file = session.open(path)?;
            let added = profiles.add(&String::from_utf8_lossy(file.bytes()?));
            added.map_err(|error| Error::Usage(format!("{}:{error}", path.display())))?;
        }
        profiles.device(self.profile.as_deref()).map(Some).map_err(|error| match error {
            NoSuchProfile::Ambiguous(_) => Error::Usage(format!("{error} with --profile")),
            NoSuchProfile::MissingBase { .. } => Error::Usage(format!("{error}, as a further --device")),
            _ => Error::Usage(error.to_string()),
        })
    }
}
