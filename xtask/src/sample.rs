//! The arguments of the tasks that make random variants of a corpus's modules.

use std::path::PathBuf;

use clap::Args;
use fastrand::Rng;

#[derive(Args)]
pub struct Sample {
    /// Folders or manifests with the modules to start from
    #[arg(required = true, value_name = "DIR")]
    pub paths: Vec<PathBuf>,
    /// How many files to make
    #[arg(short = 'n', long, default_value_t = 1000)]
    pub count: u64,
    /// The same seed and corpus give the same files
    #[arg(short, long, default_value_t = 1)]
    seed: u64,
    /// Leave out modules larger than this
    #[arg(long, value_name = "BYTES", default_value_t = 64 << 10)]
    pub largest: usize,
}

impl Sample {
    /// The random numbers for one file of a run, whichever thread makes it.
    pub fn rng(&self, index: u64) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(!index).u64(..))
    }
}
