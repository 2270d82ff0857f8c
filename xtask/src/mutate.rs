//! `cargo xtask mutate`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use fastrand::Rng;
use rayon::prelude::*;

use crate::conform::Listing;
use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::guard::guarded;
use crate::progress::progress;
use crate::sample::Sample;
use crate::{formats, reference};

/// Make single edits of valid modules, have the installed reference judge them, and group our disagreements by cause
#[derive(Args)]
pub struct Mutate {
    #[command(flatten)]
    sample: Sample,
    /// Keep the mutants and their manifest in this new folder, for `conform` to judge again
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    listing: Listing,
}

/// The valid cases of each group.
type Groups<'a> = Vec<Vec<&'a Case>>;

/// What mutants are drawn from.
struct Seeds<'a> {
    by_target: Vec<(u32, Groups<'a>)>,
    by_group: Vec<Vec<(&'a Case, Vec<u32>)>>,
}

impl Mutate {
    pub fn run(mut self) -> Result<Figure> {
        let cases = corpus::load_all(&self.sample.paths)?;
        let seeds = Seeds::new(&cases, self.sample.largest)?;
        let scratch = tempfile::tempdir()?;
        let folder = self.out.as_deref().unwrap_or(scratch.path());
        fs::create_dir_all(folder)?;
        ensure!(fs::read_dir(folder)?.next().is_none(), "{} is not empty", folder.display());

        let bar = progress(self.sample.count as usize);
        let mutants = (0..self.sample.count)
            .into_par_iter()
            .map(|index| self.make(&seeds, folder, index))
            .inspect(|_| bar.inc(1));
        let mut mutants = mutants.collect::<Result<Vec<_>>>()?;
        drop(bar);
        mutants.retain(|mutant| mutant.valid.is_some());
        corpus::save(folder, &mutants)?;

        self.listing.causes = true;
        let [(agreed, judged), ..] = self.listing.measure(&mutants)?;
        let valid = mutants.iter().filter(|mutant| mutant.valid == Some(true)).count();
        let (share, unjudged) = (100.0 * agreed as f64 / judged.max(1) as f64, self.sample.count - judged as u64);
        println!(
            "{share:.3}% agreement on {judged} mutants, {valid} of them valid; the reference gave no verdict on {unjudged} more"
        );
        Ok(Figure::Share { hits: agreed, of: judged })
    }

    fn make(&self, seeds: &Seeds, folder: &Path, index: u64) -> Result<Case> {
        let mut rng = self.sample.rng(index);
        for _ in 0..1000 {
            let (seed, target) = seeds.draw(&mut rng);
            let file = seed.read()?;
            let Some(subject) = formats::detect(&file) else { continue };
            let Some(mutant) = subject.mutate(&file, target, &mut rng).filter(|mutant| mutant.bytes != file) else {
                continue;
            };
            fs::create_dir_all(folder.join(&mutant.edit))?;
            let origin: String = seed.path.file_stem().unwrap_or_default().to_string_lossy().chars().take(60).collect();
            let path = folder.join(&mutant.edit).join(format!("{index}-{origin}.{}", subject.extension()));
            fs::write(&path, &mutant.bytes)?;
            let mut case = Case { path, args: seed.args.clone(), group: mutant.edit, ..Case::default() };
            reference::ask(subject, &mut case)?;
            return Ok(case);
        }
        bail!("these modules give no mutant")
    }
}

impl<'a> Seeds<'a> {
    fn new(cases: &'a [Case], largest: usize) -> Result<Self> {
        let targets = cases.par_iter().filter(|case| case.valid != Some(false)).map(|case| {
            let file = case.read()?;
            let subject = formats::detect(&file).filter(|_| file.len() <= largest);
            Ok((case, subject.and_then(|subject| guarded(|| subject.targets(&file)).ok()).unwrap_or_default()))
        });
        let mut by_target = BTreeMap::<u32, BTreeMap<&str, Vec<_>>>::new();
        let mut by_group = BTreeMap::<&str, Vec<_>>::new();
        for (case, targets) in targets.collect::<Result<Vec<_>>>()?.into_iter().filter(|(_, it)| !it.is_empty()) {
            for &target in &targets {
                by_target.entry(target).or_default().entry(&case.group).or_default().push(case);
            }
            by_group.entry(&case.group).or_default().push((case, targets));
        }
        ensure!(!by_group.is_empty(), "found no valid module to start from");
        let by_target = by_target.into_iter().map(|(target, groups)| (target, groups.into_values().collect()));
        Ok(Self { by_target: by_target.collect(), by_group: by_group.into_values().collect() })
    }

    /// Half of the draws are even over targets, and half over groups.
    fn draw(&self, rng: &mut Rng) -> (&'a Case, u32) {
        fn pick<'t, T>(rng: &mut Rng, items: &'t [T]) -> &'t T {
            &items[rng.usize(..items.len())]
        }
        if rng.bool() {
            let (target, groups) = pick(rng, &self.by_target);
            let group = pick(rng, groups);
            (group[rng.usize(..group.len())], *target)
        } else {
            let group = pick(rng, &self.by_group);
            let (case, targets) = pick(rng, group);
            (case, *pick(rng, targets))
        }
    }
}
