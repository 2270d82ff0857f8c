//! SPIR-V.

use irkit_model::{Diagnostic, Format, Place, Rule};
use irkit_verifier::Report;

use super::{Driver, Member, UNKNOWN_FORMAT, VerifyOptions};

/// The driver for SPIR-V.
pub struct Spirv;

impl Driver for Spirv {
    fn format(&self) -> Format {
        Format::Spirv
    }

    fn rules(&self) -> &'static [&'static Rule] {
        irkit_spec::spirv::rules::ALL
    }

    fn extension(&self) -> &'static str {
        "spv"
    }

    fn verify(&self, _module: &Member, _options: &VerifyOptions) -> Report {
        Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), "this build cannot verify SPIR-V").into()
    }
}

/// The flags of `spirv-val`.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct VerifyFlags {}

/// The flags of `spirv-dis`.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct PrintFlags {}
