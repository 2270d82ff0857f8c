//! SPIR-V.

mod binary;
mod inspect;
mod pipeline;
mod quote;

use std::collections::BTreeMap;
use std::io::Write;

use binary::Binary;
use irkit_model::spirv::{ByteOrder, Header, Module};
use irkit_model::{Diagnostic, Format, Place};
use irkit_text::spirv::{is_assembly, stated_version};
use irkit_verifier::Report;
use irkit_verifier::spirv::{Options, verify};
pub use pipeline::{reflect, verify_pipeline};

use super::driver::{Driver, Encoded, Failure, Findings, Outcome, Rewritten, function_name};
use crate::input::lines::syntax_fault;
use crate::input::module;
use crate::options::{AssembleOptions, CopyOptions, PrintOptions, VerifyOptions};
use crate::rules::SPECIALIZATION;
use crate::verdict::Quote;
use crate::views::{Flow, Info};

pub struct Spirv;

impl Driver for Spirv {
    fn format(&self) -> Format {
        Format::Spirv
    }

    fn is_text(&self, start: &[u8]) -> bool {
        is_assembly(start)
    }

    fn open<'a>(&self, module: Encoded<'a>) -> Outcome<module::Module<'a>> {
        let read = if binary::is_text(module.bytes) {
            Binary::with(module.bytes, |binary| Ok(binary.module()?.into_owned()))?
        } else {
            irkit_reader::spirv::read(module.bytes)?
        };
        Ok(module::Module::Spirv(read))
    }

    fn verify(&self, module: &Encoded, options: &VerifyOptions) -> Findings {
        let binary = match Binary::new(module.bytes, options.spirv.environment) {
            Ok(binary) => binary,
            Err(fault) => return Report::from(*fault).into(),
        };
        let mut report = match irkit_reader::spirv::read(&binary.bytes) {
            Ok(module) => verify_specialized(&module, options),
            Err(damage) => Diagnostic::from(damage).into(),
        };
        binary.relocate(&mut report.diagnostics);
        report.into()
    }

    fn quote(&self, module: &Encoded, diagnostics: &mut [Diagnostic]) -> BTreeMap<Place, Quote> {
        if binary::is_text(module.bytes) {
            quote::lines(module.bytes, diagnostics)
        } else {
            quote::instructions(module.bytes, diagnostics)
        }
    }

    fn print(&self, module: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome {
        let settings = irkit_text::spirv::PrintOptions { limits: module.limits, ..options.spirv };
        Binary::with(module.bytes, |binary| {
            let module = binary.module()?;
            let Some(name) = function_name(options) else {
                return Ok(irkit_text::spirv::print(&module, &settings, out)?);
            };
            let function = inspect::find_function(binary, &module, name).ok_or(Failure::NoSuchFunction)?;
            Ok(irkit_text::spirv::print_part(&module, function.range(), &settings, out)?)
        })
    }

    fn info(&self, module: &Encoded) -> Outcome<Info> {
        Binary::with(module.bytes, |binary| Ok(inspect::info(&binary.module()?)))
    }

    fn flow(&self, module: &Encoded, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow> {
        let functions = Binary::with(module.bytes, |binary| inspect::flow_graphs(binary, wanted))?;
        Ok(Flow { functions, report: self.verify(module, options).report })
    }

    fn dump(&self, file: &Encoded, out: &mut dyn Write) -> Outcome {
        Binary::with(file.bytes, |binary| inspect::dump(&binary.bytes, &file.limits, out))
    }

    fn copy(&self, file: &Encoded, options: &CopyOptions, out: &mut dyn Write) -> Outcome {
        if binary::is_text(file.bytes) {
            return Binary::with(file.bytes, |binary| {
                self.copy(&Encoded { bytes: &binary.bytes, ..*file }, options, out)
            });
        }
        let mut module = irkit_reader::spirv::read(file.bytes)?;
        if options.canonical {
            module.header.byte_order = ByteOrder::Little;
        }
        if options.strip_debug {
            module.strip_debug();
        }
        Ok(irkit_writer::spirv::write_to(&module, out)?)
    }

    fn assemble(&self, file: &Encoded, options: &AssembleOptions) -> Outcome<Rewritten> {
        let text = file.bytes;
        if let Some(target) = options.target {
            return Err(Failure::Usage(format!("SPIR-V cannot become `{target}`; --target-env gives its version")));
        }
        match irkit_text::spirv::assemble(text, &options.spirv) {
            // What is printed for a module without instructions is just its header.
            Ok(words) if words.len() > Header::WORDS || stated_version(text).is_some() => {
                Ok(Rewritten { bytes: bytemuck::cast_slice(&words).to_vec(), warnings: Vec::new() })
            }
            Ok(_) => Err(Failure::invalid(syntax_fault(text, 0, "the text has no instruction"))),
            Err(error) => Err(Failure::invalid(syntax_fault(text, error.offset, error.message))),
        }
    }
}

/// Verifies the module, and if it is valid and values are given, what it becomes with them.
fn verify_specialized(module: &Module, options: &VerifyOptions) -> Report {
    let values = &options.specialize;
    let options = Options { settings: options.settings.clone(), ..options.spirv.clone() };
    // The device is asked about the values that are given, and not about the defaults.
    let device = options.device.clone().filter(|_| values.is_empty());
    let report = verify(module, &Options { device, ..options.clone() });
    if values.is_empty() || !report.is_valid() {
        return report;
    }
    let specialized = match module.specialize(values, &options.settings.limits) {
        Ok(specialized) => specialized,
        Err(error) => return Diagnostic::error(&SPECIALIZATION, error.place, error.to_string()).into(),
    };
    let mut report = verify(&specialized.module, &options);
    report.diagnostics.iter_mut().for_each(|diagnostic| specialized.relocate(diagnostic));
    let unused = specialized.unused.iter().map(|spec_id| {
        Diagnostic::warning(&SPECIALIZATION, Place::default(), format!("no constant has SpecId {}", spec_id.0))
    });
    report.diagnostics.splice(..0, unused.filter(|warning| !options.settings.allows(warning)));
    report
}
