//! `cargo xtask text`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;
use irkit::{Console, Stream};
use rayon::prelude::*;

use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::floors::Floors;
use crate::formats::{self, Listing, Template};
use crate::reference::expand;

/// Compare what `irkit print` makes of every valid module with the reference's text
#[derive(Args)]
pub struct Text {
    /// A folder, a file or a manifest
    #[arg(value_name = "DIR")]
    path: PathBuf,
    /// Compare only with the texts that the corpus keeps beside its modules, and run no reference
    #[arg(long)]
    stored: bool,
    #[command(flatten)]
    floors: Floors,
}

/// The number of the first line that differs.
type Difference = Option<usize>;

impl Text {
    pub fn run(self) -> Result<Figure> {
        let mut cases = corpus::load(&self.path)?;
        cases.retain(|case| case.valid != Some(false));
        let outcomes: Vec<_> = cases.par_iter().map(|case| self.compare(case)).collect::<Result<_>>()?;
        let (mut same, mut all) = (0, 0);
        for (case, outcomes) in cases.iter().zip(outcomes) {
            for (listing, difference) in outcomes {
                (same, all) = (same + usize::from(difference.is_none()), all + 1);
                if let Some(line) = difference {
                    println!("{}: line {line} of `{}` differs", case.path.display(), listing.ours);
                }
            }
        }
        println!("{same} of {all} texts are the same");
        ensure!(same == all || self.floors.floors.is_some(), "some texts differ");
        self.floors.check(&self.path, &[("text", same)])?;
        Ok(Figure::Share { hits: same, of: all })
    }

    fn compare(&self, case: &Case) -> Result<Vec<(&'static Listing, Difference)>> {
        let (file, mut outcomes) = (case.read()?, Vec::new());
        let Some(subject) = formats::detect(&file) else { return Ok(outcomes) };
        for listing in subject.listings(&file) {
            let reference = subject.for_release(listing.reference, &file);
            let Some(expected) = self.expected(listing, reference, case)? else { continue };
            let args = [OsString::from("irkit")].into_iter().chain(expand(listing.ours, case, "".as_ref()));
            let (mut text, mut messages) = (Vec::new(), Vec::new());
            let (stdout, stderr) = (Stream::plain(&mut text), Stream::plain(&mut messages));
            irkit::run(args, Console { stdin: &mut std::io::empty(), stdout, stderr });
            let common = text.iter().zip(&expected).take_while(|(ours, theirs)| ours == theirs);
            outcomes
                .push((listing, (text != expected).then(|| common.filter(|(byte, _)| **byte == b'\n').count() + 1)));
        }
        Ok(outcomes)
    }

    /// The reference's text, unless it cannot print the module.
    fn expected(&self, listing: &Listing, reference: Template, case: &Case) -> Result<Option<Vec<u8>>> {
        let stored = listing.stored.and_then(|extension| std::fs::read(case.path.with_added_extension(extension)).ok());
        if stored.is_some() || self.stored {
            return Ok(stored);
        }
        let words = expand(reference, case, "".as_ref());
        let output = Command::new(&words[0]).args(&words[1..]).output();
        let output = output.with_context(|| format!("cannot run {}", words[0].display()))?;
        Ok(output.status.success().then_some(output.stdout))
    }
}
