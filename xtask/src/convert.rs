//! `cargo xtask convert`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use irkit::{Input, Target};
use rayon::prelude::*;

use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::guard::guarded;
use crate::{formats, reference};

/// Convert every valid module under the folders, and have the reference judge the result
#[derive(Args)]
pub struct Convert {
    /// Folders, files or manifests
    #[arg(value_name = "DIR", required = true)]
    paths: Vec<PathBuf>,
    /// The version to write, as for `irkit convert`
    #[arg(long, value_name = "VERSION")]
    to: Target,
    /// The `opt` of an older release, to judge bitcode in place of the usual reference
    #[arg(long, value_name = "PROGRAM")]
    opt: Option<PathBuf>,
}

enum Outcome {
    Accepted,
    Refused(String),
    /// The reference takes no file of that sort.
    Unjudged(String),
    Failed(String),
}

/// How `opt` turns down a file without verifying it.
const BEYOND_OPT: [&str; 2] = ["Expected a single module", "unrecognized architecture"];

impl Convert {
    pub fn run(self) -> Result<Figure> {
        let mut cases = corpus::load_all(&self.paths)?;
        cases.retain(|case| case.valid != Some(false));
        let outcomes: Vec<_> = cases.par_iter().map(|case| self.check(case)).collect::<Result<_>>()?;
        let (mut refused, mut unjudged, mut failed) = (0, 0, 0);
        for (case, outcome) in cases.iter().zip(outcomes) {
            let (count, verb, why) = match outcome {
                Outcome::Accepted => continue,
                Outcome::Refused(why) => (&mut refused, "refused", why),
                Outcome::Unjudged(why) => (&mut unjudged, "not judged", why),
                Outcome::Failed(why) => (&mut failed, "failed", why),
            };
            *count += 1;
            println!("{}: {verb}: {why}", case.path.display());
        }
        let accepted = cases.len() - refused - unjudged - failed;
        println!(
            "{} files: {accepted} converted and accepted, {refused} refused, {unjudged} not judged, {failed} failed",
            cases.len()
        );
        Ok(Figure::Share { hits: accepted, of: accepted + failed })
    }

    fn check(&self, case: &Case) -> Result<Outcome> {
        let file = case.read()?;
        let Some(subject) = formats::detect(&file) else { return Ok(Outcome::Refused("not in a known format".into())) };
        let converted = match guarded(|| Input::new(&case.path, &file).convert(self.to, &irkit::Limits::default())) {
            Err(panic) => return Ok(Outcome::Failed(panic)),
            Ok(Err(failure)) => return Ok(Outcome::Refused(failure.to_string())),
            Ok(Ok(converted)) => converted,
        };
        let output = tempfile::NamedTempFile::new()?;
        let is_archive = converted.bytes.starts_with(b"!<arch>");
        std::fs::write(&output, converted.bytes)?;
        if let Some(opt) = &self.opt {
            let run = std::process::Command::new(opt).arg("-disable-output").arg(output.path()).output()?;
            let complaint = String::from_utf8_lossy(&run.stderr);
            // An `opt` that drops broken debug info only warns.
            let is_accepted = run.status.success() && !complaint.contains("ignoring invalid debug info");
            return Ok(match subject.first_error(&complaint) {
                _ if is_accepted => Outcome::Accepted,
                why if is_archive || BEYOND_OPT.iter().any(|words| why.contains(words)) => Outcome::Unjudged(why),
                why => Outcome::Failed(why),
            });
        }
        let mut judged = Case { path: output.path().into(), ..case.clone() };
        reference::ask(subject, &mut judged)?;
        Ok(match judged.valid {
            Some(true) => Outcome::Accepted,
            Some(false) => Outcome::Failed(judged.message),
            None => Outcome::Failed("the reference gives no verdict".into()),
        })
    }
}
