//! `spvValidate` and its kin.

use irkit::model::Value;
use irkit::model::spirv::{InstructionId, Module, Op};
use irkit::report::printable;
use irkit::text::spirv::{Disassembler, PrintOptions};
use irkit::{Diagnostic, reader, verifier};

use crate::boundary::{Failure, In, Outcome};
use crate::diagnostic::{DiagnosticOut, report};
use crate::environment::ContextIn;
use crate::options::ValidatorOptions;
use crate::result::{Code, foremost};

/// `spv_const_binary_t`
#[repr(C)]
pub struct ConstBinary {
    code: In<u32>,
    word_count: usize,
}

impl ConstBinary {
    pub fn words(&self) -> Outcome<&[u32]> {
        // SAFETY: the count belongs to the pointer.
        unsafe { self.code.array(self.word_count, "code") }
    }
}

fn validate(context: &ContextIn, options: &ValidatorOptions, binary: &ConstBinary) -> Outcome {
    let verifier_options = verifier::spirv::Options {
        as_spirv_val: true,
        without_warnings: true,
        ..options.for_environment(context.environment()?)
    };
    let module = reader::spirv::read_words(binary.words()?)?;
    let report = verifier::spirv::verify(&module, &verifier_options);
    foremost(report.errors()).map_or(Ok(()), |error| Err(describe(&module, error.clone(), options)))
}

/// The message, then the instruction, and then the shader's line if that is known.
#[cold]
fn describe(module: &Module, mut error: Diagnostic, options: &ValidatorOptions) -> Failure {
    let print_options = PrintOptions { raw_ids: !options.friendly_names, ..PrintOptions::default() };
    let disassembler = Disassembler::new(module, &print_options);
    error.respell(|value| match value {
        Value::Id(id) | Value::Type(id) if !options.friendly_names => Some(format!("%{id}")),
        _ => None,
    });
    error.message = printable(&error.message);
    let instruction = error.place.instruction.and_then(|number| module.get(InstructionId(number.get() - 1)));
    if let Some(instruction) = instruction {
        error.message += &format!("\n  {}\n", printable(&disassembler.instruction(instruction)));
    }
    if let Some(source) = &error.source {
        error.message += &format!("\n{}", irkit::report::shader_line(source));
    }
    Failure::at(Code::of(&error, instruction.map_or(Op::Nop, |it| it.op)), &error)
}

#[unsafe(export_name = symbol!("spvValidate"))]
extern "C" fn with_defaults(context: ContextIn, binary: In<ConstBinary>, diagnostic: DiagnosticOut) -> Code {
    report(&diagnostic, || validate(&context, &ValidatorOptions::new(), binary.get("binary")?))
}

#[unsafe(export_name = symbol!("spvValidateWithOptions"))]
extern "C" fn with_options(
    context: ContextIn,
    options: In<ValidatorOptions>,
    binary: In<ConstBinary>,
    diagnostic: DiagnosticOut,
) -> Code {
    report(&diagnostic, || validate(&context, options.get("options")?, binary.get("binary")?))
}

#[unsafe(export_name = symbol!("spvValidateBinary"))]
extern "C" fn of_words(context: ContextIn, code: In<u32>, word_count: usize, diagnostic: DiagnosticOut) -> Code {
    report(&diagnostic, || validate(&context, &ValidatorOptions::new(), &ConstBinary { code, word_count }))
}
