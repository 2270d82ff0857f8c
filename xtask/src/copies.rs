//! `cargo xtask copies`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::Args;
use irkit::{CopyOptions, Input};
use rayon::prelude::*;

use crate::corpus::{self, Case};
use crate::figure::Figure;

/// Have a release of LLVM write each file that it reads, and compare our canonical and stripped copies with that
#[derive(Args)]
pub struct Copies {
    /// Folders, files or manifests
    #[arg(value_name = "DIR", required = true)]
    paths: Vec<PathBuf>,
    /// The `opt` of the release
    #[arg(long, value_name = "PROGRAM")]
    opt: PathBuf,
}

/// Which copies of a file are the same module to the release.
struct Likeness {
    canonical: bool,
    stripped: bool,
}

impl Copies {
    pub fn run(self) -> Result<Figure> {
        let cases = corpus::load_all(&self.paths)?;
        let outcomes: Vec<_> = cases.par_iter().map(|case| self.check(case)).collect::<Result<_>>()?;
        let (mut written, mut canonical, mut stripped) = (0, 0, 0);
        for (case, likeness) in cases.iter().zip(outcomes) {
            let Some(likeness) = likeness else { continue };
            written += 1;
            for (count, is_same, name) in
                [(&mut canonical, likeness.canonical, "canonical"), (&mut stripped, likeness.stripped, "stripped")]
            {
                *count += usize::from(is_same);
                if !is_same {
                    println!("{}: the {name} copy differs", case.path.display());
                }
            }
        }
        println!(
            "the release writes {written} files: {canonical} canonical and {stripped} stripped copies are the same"
        );
        Ok(Figure::Share { hits: canonical + stripped, of: 2 * written })
    }

    fn check(&self, case: &Case) -> Result<Option<Likeness>> {
        let Some(file) = self.opt(&case.read()?, &[])? else { return Ok(None) };
        let Some(wanted) = self.text(&file, &[])? else { return Ok(None) };
        let copy = |options| self.text(&copy(&case.path, &file, options), &[]);
        let canonical = copy(CopyOptions { canonical: true, strip_debug: false })?;
        let stripped = copy(CopyOptions { canonical: true, strip_debug: true })?;
        let wanted_stripped = self.text(&file, &["-strip-debug"])?;
        Ok(Some(Likeness {
            canonical: canonical == Some(wanted),
            stripped: stripped.is_some() && stripped.map(code) == wanted_stripped.map(code),
        }))
    }

    /// What `opt` makes of a file, unless it refuses that.
    fn opt(&self, file: &[u8], flags: &[&str]) -> Result<Option<Vec<u8>>> {
        let input = tempfile::NamedTempFile::new()?;
        std::fs::write(&input, file)?;
        let run = Command::new(&self.opt).args(flags).args(["-", "-o", "-"]).stdin(input.reopen()?).output()?;
        Ok(run.status.success().then_some(run.stdout))
    }

    /// The lines of the text. The order of a block's predecessors means nothing.
    fn text(&self, file: &[u8], flags: &[&str]) -> Result<Option<Vec<String>>> {
        let line = |line: &str| line.split("; preds = ").next().unwrap_or(line).trim_end().to_owned();
        let text = self.opt(file, &[flags, &["-S"]].concat())?;
        Ok(text.map(|text| String::from_utf8_lossy(&text).lines().map(line).collect()))
    }
}

/// A copy that fails is empty, and so differs.
fn copy(path: &Path, file: &[u8], options: CopyOptions) -> Vec<u8> {
    let mut copy = Vec::new();
    _ = Input::new(path, file).copy(&options, &irkit::Limits::default(), &mut copy);
    copy
}

/// The globals and instructions alone. LLVM leaves more metadata and declarations, and so numbers the rest differently.
fn code(lines: Vec<String>) -> Vec<String> {
    let is_code = |line: &String| {
        let is_table = ["!", "attributes ", "; Function Attrs"].iter().any(|start| line.starts_with(start));
        !line.is_empty() && !is_table && !line.contains("llvm.dbg.")
    };
    let unnumbered = |line: String| {
        let mut pieces = line.split(['!', '#']);
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| piece.trim_start_matches(|letter: char| letter.is_ascii_digit()));
        // A loop's metadata goes if it held nothing but source lines.
        String::from_iter(std::iter::once(first).chain(rest)).replace(", llvm.loop ", "")
    };
    lines.into_iter().filter(is_code).map(unnumbered).collect()
}
