//! LLVM bitcode.

use irkit_model::{Diagnostic, Format, Place, Rule};
use irkit_verifier::Report;

use super::{Driver, Member, UNKNOWN_FORMAT, VerifyOptions};

/// The driver for LLVM bitcode.
pub struct Llvm;

impl Driver for Llvm {
    fn format(&self) -> Format {
        Format::Llvm
    }

    fn rules(&self) -> &'static [&'static Rule] {
        irkit_spec::llvm::rules::ALL
    }

    fn extension(&self) -> &'static str {
        "bc"
    }

    fn verify(&self, _module: &Member, _options: &VerifyOptions) -> Report {
        Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), "this build cannot verify LLVM bitcode").into()
    }
}
