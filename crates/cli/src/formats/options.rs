//! The flags that reach a driver.
//!
//! The groups have plain comments, because clap would show a doc comment as the summary of the command.

use std::num::NonZeroUsize;
use std::path::Path;

use clap::{Args, Command, FromArgMatches};
use irkit_verifier::Settings;

use crate::{Stream, files};

// How to judge a module.
#[derive(Args, Clone, Debug, Default)]
pub struct VerifyOptions {
    /// Do not report this rule, group of rules (spirv/cfg) or VUID; may be repeated
    #[arg(long, value_name = "RULE")]
    pub allow: Vec<String>,
    /// How many threads one module may use, if more than the calling one.
    #[arg(skip)]
    pub threads: Option<NonZeroUsize>,
    /// The flags of `spirv-val`.
    #[cfg(feature = "spirv")]
    #[command(flatten)]
    pub spirv: super::spirv::VerifyFlags,
}

impl VerifyOptions {
    /// Reads flags as `irkit verify` takes them, separated by spaces.
    pub fn parse(flags: &str) -> Result<Self, clap::Error> {
        let command = Self::augment_args(Command::new("verify").no_binary_name(true).args_override_self(true));
        Self::from_arg_matches(&command.try_get_matches_from(flags.split_whitespace())?)
    }

    /// The part that every format's verifier takes.
    pub fn settings(&self) -> Settings {
        Settings {
            allow: self.allow.clone(),
            threads: self.threads.unwrap_or(NonZeroUsize::MIN),
            ..Settings::default()
        }
    }
}

// How to print a module.
#[derive(Args, Clone, Debug, Default)]
pub struct PrintOptions {
    /// Tile IR: show source locations
    #[arg(short = 'g')]
    pub locations: bool,
    /// The path of the input as it was given, by which LLVM's text names a module.
    #[arg(skip)]
    pub path: String,
    /// Whether the text goes to a terminal, which no string of the module may steer.
    #[arg(skip)]
    pub to_terminal: bool,
    /// Whether the text goes to a named file.
    #[arg(skip)]
    pub to_file: bool,
    /// Whether the destination wants colour.
    #[arg(skip)]
    pub wants_color: bool,
    /// The flags of `spirv-dis`.
    #[cfg(feature = "spirv")]
    #[command(flatten)]
    pub spirv: super::spirv::PrintFlags,
}

impl PrintOptions {
    /// Notes what kind of place `output` is.
    pub(crate) fn aim(&mut self, output: &Path, stdout: &Stream) {
        self.to_file = !files::is_standard(output);
        self.to_terminal = stdout.terminal && !self.to_file;
        self.wants_color = stdout.color && !self.to_file;
    }
}

// How to write a module again. The default reproduces it.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct CopyOptions {
    /// Forget how the input was encoded, and write from its meaning alone
    #[arg(long)]
    pub canonical: bool,
    /// Leave out debug information
    #[arg(long)]
    pub strip_debug: bool,
}
