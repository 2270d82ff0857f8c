//! SPIR-V.

mod assemble;
mod flags;
mod input;
mod inspect;
mod stand_ins;
mod text;

use std::io::Write;
use std::sync::LazyLock;

pub(crate) use assemble::Assemble;
use flags::AssembleFlags;
pub use flags::{PrintFlags, VerifyFlags};
use input::Input;
use irkit_model::spirv::{ByteOrder, Module};
use irkit_model::{Diagnostic, Format, Level, Place, Rule, SourceLocation};
use irkit_spec::spirv::rules;
use irkit_verifier::Report;
use irkit_verifier::spirv::verify;
pub(crate) use stand_ins::{Links, stand_in};
use text::Spelling;

use super::{CopyOptions, Driver, Flow, Info, Member, PrintOptions, Quote, VerifyOptions};
use crate::Failure;

static SPECIALIZATION: Rule = Rule::new(
    "spirv/specialize/value",
    Level::Error,
    "A value of --specialize fits the type of a constant with that SpecId.",
    "SPIR-V 2.12, Specialization",
);

/// The driver for SPIR-V.
pub struct Spirv;

impl Driver for Spirv {
    fn format(&self) -> Format {
        Format::Spirv
    }

    fn rules(&self) -> &'static [&'static Rule] {
        static ALL: LazyLock<Vec<&Rule>> = LazyLock::new(|| [rules::ALL, &[&text::SYNTAX, &SPECIALIZATION]].concat());
        &ALL
    }

    fn extension(&self) -> &'static str {
        "spv"
    }

    fn claims_text(&self, file: &[u8]) -> bool {
        Spelling::of(file) != Spelling::Binary
    }

    fn verify(&self, module: &Member, options: &VerifyOptions) -> Report {
        let input = match Input::new(module.bytes, options.spirv.target_env) {
            Ok(input) => input,
            Err(fault) => return (*fault).into(),
        };
        let mut report = match irkit_reader::spirv::read(&input.binary) {
            Ok(module) => verify_specialized(&module, options),
            Err(damage) => Diagnostic::from(damage).into(),
        };
        input.relocate(&mut report.diagnostics);
        report
    }

    fn quote(&self, module: &Member, places: &[Place]) -> Vec<Option<Quote>> {
        input::quote(module.bytes, places)
    }

    fn lines(&self, module: &Member, places: &[Place]) -> Vec<Option<SourceLocation>> {
        input::lines(module.bytes, places)
    }

    fn use_friendly_names(&self, module: &Member, diagnostics: &mut [Diagnostic]) {
        input::use_friendly_names(module.bytes, diagnostics);
    }

    fn print(&self, module: &Member, options: &PrintOptions, out: &mut dyn Write) -> Result<(), Failure> {
        let options = options.spirv.options(options);
        Input::with(module.bytes, |input| Ok(irkit_text::spirv::print(&input.module()?, &options, out)?))
    }

    fn copy(&self, file: &[u8], options: &CopyOptions, out: &mut dyn Write) -> Result<(), Failure> {
        if Spelling::of(file) == Spelling::Assembly {
            return Err(Failure::Usage("this is assembly text; `irkit assemble` makes a module of it".into()));
        }
        Input::with(file, |input| {
            let mut module = input.module()?;
            if options.canonical {
                module.header.byte_order = ByteOrder::Little;
            }
            if options.strip_debug {
                module.strip_debug();
            }
            Ok(irkit_writer::spirv::write_to(&module, out)?)
        })
    }

    fn info(&self, module: &Member) -> Result<Info, Failure> {
        Input::with(module.bytes, |input| Ok(inspect::info(&input.module()?)))
    }

    fn dump(&self, module: &Member, out: &mut dyn Write) -> Result<(), Failure> {
        Input::with(module.bytes, |input| inspect::dump(&input.binary, out))
    }

    fn cfg(&self, module: &Member, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Result<Flow, Failure> {
        let functions = Input::with(module.bytes, |input| inspect::flow_graphs(input, wanted))?;
        Ok(Flow { functions, report: self.verify(module, options) })
    }
}

/// Verifies the module, and if it is valid and values are given, what it becomes with them.
fn verify_specialized(module: &Module, options: &VerifyOptions) -> Report {
    let (values, options) = (&options.spirv.specialize, options.spirv.options(options.settings()));
    let report = verify(module, &options);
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
