//! The groups of flags that several commands take.
//!
//! The groups have plain comments, because clap would show a doc comment as the summary of the command.

use std::num::NonZeroUsize;

use clap::{Args, Command, FromArgMatches};

use super::output::Audience;
#[cfg(feature = "spirv")]
use super::spirv_flags::{SpirvPrintFlags, SpirvVerifyFlags};
#[cfg(feature = "llvm")]
use crate::model::llvm::Era;
use crate::model::{Limit, Limits};
use crate::verifier::Settings;
use crate::{PrintOptions, VerifyOptions};

// How many threads to use.
#[derive(Args)]
pub struct ThreadFlags {
    /// How many threads to use [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl ThreadFlags {
    /// Without the flag this counts the cores, which takes longer than a small module does.
    pub fn count(&self) -> NonZeroUsize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

// How to judge a module.
#[derive(Args)]
pub struct VerifyFlags {
    /// Do not report this rule, group of rules (spirv/cfg) or VUID; may be repeated
    #[arg(long, value_name = "RULE")]
    pub allow: Vec<String>,
    /// Judge bitcode as this release of LLVM would when it loads the file
    #[cfg(feature = "llvm")]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(5..=i64::from(Era::NEWEST.major)))]
    pub release: Option<u8>,
    /// Give the verdict of spirv-val, with the rules that it lacks as warnings
    #[cfg(feature = "spirv")]
    #[arg(long, help_heading = "SPIR-V")]
    pub as_spirv_val: bool,
    #[cfg(feature = "spirv")]
    #[command(flatten)]
    pub spirv: SpirvVerifyFlags,
}

impl VerifyFlags {
    pub fn options(&self, limits: Limits) -> VerifyOptions {
        VerifyOptions {
            settings: Settings { allow: self.allow.clone(), limits, ..Settings::default() },
            #[cfg(feature = "llvm")]
            release: self.release.map(|major| Era::new(major, 0)),
            #[cfg(feature = "spirv")]
            spirv: crate::verifier::spirv::Options { as_spirv_val: self.as_spirv_val, ..self.spirv.options() },
            #[cfg(feature = "spirv")]
            specialize: self.spirv.specialize.clone(),
        }
    }
}

/// Reads the flags of `irkit verify` that decide what a fault is, such as `--target-env vulkan1.3`.
pub fn verify_options<'a>(flags: impl IntoIterator<Item = &'a str>) -> Result<VerifyOptions, clap::Error> {
    let command = VerifyFlags::augment_args(Command::new("verify").no_binary_name(true).args_override_self(true));
    Ok(VerifyFlags::from_arg_matches(&command.try_get_matches_from(flags)?)?.options(Limits::default()))
}

/// Reads a value of `--limit`.
pub fn limit(text: &str) -> Result<(Limit, u32), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=N")?;
    let names = || Vec::from_iter(Limit::ALL.iter().map(|limit| limit.name())).join(", ");
    let limit = Limit::ALL.iter().find(|limit| limit.name() == name);
    let limit = limit.ok_or_else(|| format!("the limits are {}", names()))?;
    Ok((*limit, value.parse().map_err(|error| format!("{error}"))?))
}

// How to print a module.
#[derive(Args)]
pub struct PrintFlags {
    /// Print only this function
    #[arg(short, long, value_name = "NAME")]
    pub function: Option<String>,
    /// Tile IR: show source locations
    #[arg(short = 'g')]
    locations: bool,
    #[cfg(feature = "spirv")]
    #[command(flatten)]
    spirv: SpirvPrintFlags,
}

impl PrintFlags {
    #[cfg_attr(not(any(feature = "spirv", feature = "tile")), expect(unused_variables))]
    pub fn options(&self, audience: Audience) -> PrintOptions {
        PrintOptions {
            function: self.function.clone(),
            threads: None,
            #[cfg(feature = "spirv")]
            spirv: self.spirv.options(audience),
            #[cfg(feature = "tile")]
            tile: crate::text::tile::Options {
                locations: self.locations,
                escape_bare_text: audience.is_terminal,
                ..Default::default()
            },
        }
    }
}
