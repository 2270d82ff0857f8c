//! `irkit links`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::in_context;
use super::session::Session;
use super::stand_ins::NAMES;
use crate::Error;

#[derive(Args)]
pub struct Links {
    /// The folder for the links, which is created if need be
    folder: PathBuf,
}

impl Links {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let irkit = std::env::current_exe()?.canonicalize()?;
        let links = NAMES.map(|name| self.folder.join(name).with_extension(std::env::consts::EXE_EXTENSION));
        let is_ours = |link: &Path| link.canonicalize().is_ok_and(|target| target == irkit);
        if let Some(taken) = links.iter().find(|link| link.symlink_metadata().is_ok() && !is_ours(link)) {
            return Err(Error::Usage(format!("{} exists already, so no link was made", taken.display())));
        }
        std::fs::create_dir_all(&self.folder).map_err(|error| in_context(error, "create", &self.folder))?;
        for link in &links {
            if !is_ours(link) {
                #[cfg(unix)]
                let made = std::os::unix::fs::symlink(&irkit, link);
                #[cfg(not(unix))]
                let made = std::fs::hard_link(&irkit, link);
                made.map_err(|error| in_context(error, "create", link))?;
            }
            session.console.stdout.say(&format!("{} -> {}\n", link.display(), irkit.display()));
        }
        Ok(())
    }
}
