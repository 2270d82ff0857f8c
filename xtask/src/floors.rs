//! Counts that may only rise. A file of floors has lines of `CORPUS MEASURE COUNT`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;

#[derive(Args)]
pub struct Floors {
    /// Fail if a count is below its floor in this file, and not otherwise
    #[arg(long, value_name = "FILE")]
    pub floors: Option<PathBuf>,
    /// Raise the floors to the counts reached
    #[arg(long, requires = "floors")]
    raise: bool,
}

impl Floors {
    /// Holds the counts that were reached on `corpus` against their floors.
    pub fn check(&self, corpus: &Path, counts: &[(&str, usize)]) -> Result<()> {
        let Some(path) = &self.floors else { return Ok(()) };
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut lines: Vec<String> = text.lines().map(Into::into).collect();
        let corpus = corpus.file_name().unwrap_or_default().to_string_lossy();
        for (measure, count) in counts {
            let key = format!("{corpus} {measure} ");
            match lines.iter_mut().find(|line| line.starts_with(&key)) {
                Some(line) => {
                    let floor: usize =
                        line[key.len()..].trim().parse().with_context(|| format!("bad floor: {line}"))?;
                    if *count < floor {
                        bail!("{corpus}: {measure} is {count}, below its floor of {floor}");
                    }
                    *line = format!("{key}{count}");
                }
                None if self.raise => lines.push(format!("{key}{count}")),
                None => bail!("{} has no floor for `{corpus} {measure}`; --raise adds it", path.display()),
            }
        }
        if self.raise {
            fs::write(path, lines.join("\n") + "\n")?;
        }
        Ok(())
    }
}
