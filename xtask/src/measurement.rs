//! The tasks that measure something.

use anyhow::Result;
use clap::Parser;

use crate::figure::Figure;
use crate::{assemble, bench, conform, convert, damage, mutate, roundtrip, text};
#[cfg(feature = "llvm")]
use crate::{cases, copies};

#[derive(Parser)]
pub enum Measurement {
    Roundtrip(roundtrip::Roundtrip),
    Conform(conform::Conform),
    #[cfg(feature = "llvm")]
    Cases(cases::Cases),
    #[cfg(feature = "llvm")]
    Copies(copies::Copies),
    Text(text::Text),
    Assemble(assemble::Assemble),
    Convert(convert::Convert),
    Mutate(mutate::Mutate),
    Damage(damage::Damage),
    Bench(bench::Bench),
}

impl Measurement {
    /// Prints the details, and gives the result in brief.
    pub fn run(self) -> Result<Figure> {
        match self {
            Self::Roundtrip(task) => task.run(),
            Self::Conform(task) => task.run(),
            #[cfg(feature = "llvm")]
            Self::Cases(task) => task.run(),
            #[cfg(feature = "llvm")]
            Self::Copies(task) => task.run(),
            Self::Text(task) => task.run(),
            Self::Assemble(task) => task.run(),
            Self::Convert(task) => task.run(),
            Self::Mutate(task) => task.run(),
            Self::Damage(task) => task.run(),
            Self::Bench(task) => task.run(),
        }
    }
}
