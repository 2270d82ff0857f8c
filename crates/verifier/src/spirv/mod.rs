//! The SPIR-V verifier.

mod options;

use irkit_model::spirv::{Definitions, Module};
use irkit_model::{Diagnostic, Place};
pub use irkit_spec::spirv::Environment;
use irkit_spec::spirv::rules;
pub use options::{DescriptorLayout, Options, UniversalLimits};

use crate::Report;
use crate::sink::Sink;

/// Checks that every instruction of `module` fits the grammar.
pub fn verify(module: &Module, options: &Options) -> Report {
    let (definitions, mut sink) = (Definitions::new(module), Sink::new(&options.settings));
    for ((instruction, offset), number) in module.instructions().zip(module.offsets()).zip(1u32..) {
        if let Err(error) = instruction.visit_operands(&definitions, |_, _| {}) {
            let place = Place { offset, function: None, instruction: number.try_into().ok() };
            sink.push(Diagnostic::error(&rules::BINARY_OPERANDS, place, error.to_string()));
        }
    }
    sink.finish()
}
