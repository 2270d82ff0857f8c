//! CUDA Tile IR bytecode.

use irkit_model::{Diagnostic, Format, Place, Rule};
use irkit_verifier::Report;

use super::{Driver, Member, UNKNOWN_FORMAT, VerifyOptions};

/// The driver for CUDA Tile IR bytecode.
pub struct Tile;

impl Driver for Tile {
    fn format(&self) -> Format {
        Format::Tile
    }

    fn rules(&self) -> &'static [&'static Rule] {
        irkit_spec::tile::rules::ALL
    }

    fn extension(&self) -> &'static str {
        "tileirbc"
    }

    fn verify(&self, _module: &Member, _options: &VerifyOptions) -> Report {
        Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), "this build cannot verify CUDA Tile IR bytecode").into()
    }
}
