//! The choices of each job. A module takes those of its own format, and ignores the others.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use irkit_model::Limits;
#[cfg(feature = "spirv")]
use irkit_model::spirv::{SpecId, SpecValue};
use irkit_verifier::Settings;

/// How to judge a module.
#[derive(Clone, Debug, Default)]
pub struct VerifyOptions {
    /// Passes, muted rules, threads and limits.
    pub settings: Settings,
    /// The release of LLVM that is to load bitcode, unless that is the one which wrote it.
    #[cfg(feature = "llvm")]
    pub release: Option<irkit_model::llvm::Era>,
    /// The environment and its features. [`Self::settings`] takes the place of the settings in here.
    #[cfg(feature = "spirv")]
    pub spirv: irkit_verifier::spirv::Options,
    /// Values for specialization constants. With any, the folded module is verified too.
    #[cfg(feature = "spirv")]
    pub specialize: Vec<(SpecId, SpecValue)>,
}

/// How to print a module.
#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    /// Only the function of this name, with or without its sigil.
    pub function: Option<String>,
    /// How many threads may work on a large LLVM module, if not just the calling one. The text stays the same.
    pub threads: Option<NonZeroUsize>,
    /// The choices of `spirv-dis`.
    #[cfg(feature = "spirv")]
    pub spirv: irkit_text::spirv::PrintOptions,
    /// The choices of `tileirdisasm`.
    #[cfg(feature = "tile")]
    pub tile: irkit_text::tile::Options,
}

/// How to make a module of text.
#[derive(Clone, Debug, Default)]
pub struct AssembleOptions {
    /// The version of LLVM or of Tile IR to write. Without it, that is the oldest which can hold the text, and for
    /// LLVM at least 22.
    pub target: Option<Target>,
    /// Writes LLVM IR or Tile IR even if it is invalid. SPIR-V is never verified here, as `spirv-as` does not.
    pub skips_verifier: bool,
    /// The bounds on the work that a text may cause.
    pub limits: Limits,
    /// The choices of `spirv-as`.
    #[cfg(feature = "spirv")]
    pub spirv: irkit_text::spirv::AssembleOptions,
}

/// How to write a module again. The default reproduces it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CopyOptions {
    /// Forgets how the input was encoded, and writes from its meaning alone.
    pub canonical: bool,
    /// Leaves out debug information.
    pub strip_debug: bool,
}

/// A version of a format to write. It parses from names such as `llvm22` and `tile13.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// A release of LLVM.
    Llvm {
        /// Its major number.
        major: u8,
    },
    /// A version of Tile IR bytecode.
    Tile {
        /// Its major number.
        major: u8,
        /// Its minor number.
        minor: u8,
    },
}

/// A name is not that of a [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a version such as llvm22 or tile13.2")]
pub struct UnknownTarget;

impl FromStr for Target {
    type Err = UnknownTarget;

    fn from_str(name: &str) -> Result<Self, UnknownTarget> {
        let number = |digits: &str| digits.parse().map_err(|_| UnknownTarget);
        if let Some(major) = name.strip_prefix("llvm") {
            return Ok(Self::Llvm { major: number(major)? });
        }
        let (major, minor) = name.strip_prefix("tile").and_then(|it| it.split_once('.')).ok_or(UnknownTarget)?;
        Ok(Self::Tile { major: number(major)?, minor: number(minor)? })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Llvm { major } => write!(f, "llvm{major}"),
            Self::Tile { major, minor } => write!(f, "tile{major}.{minor}"),
        }
    }
}
