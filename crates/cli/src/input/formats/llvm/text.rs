//! LLVM IR as text.

use std::io::Write;

use irkit_model::llvm::{Body, Era, GlobalId, Module, Source};
use irkit_model::{Diagnostic, Limits, Severity};
use irkit_spec::llvm::rules;
use irkit_text::ParseError;
use irkit_text::llvm::{ParseOptions, is_assembly, parse};
use irkit_verifier::{Report, Settings};
use irkit_writer::llvm as writer;

use super::{flow, print};
use crate::input::formats::driver::{Encoded, Failure, Outcome, Rewritten};
use crate::input::formats::text::Syntax;
use crate::input::module;
use crate::options::{PrintOptions, Target};
use crate::views::Flow;

pub struct LlvmText;

fn release(target: Target) -> Option<Era> {
    match target {
        Target::Llvm { major } if major <= Era::NEWEST.major => Some(Era::new(major, 0)),
        _ => None,
    }
}

/// What LLVM's bitcode reader would repair, its parser hands to the verifier as it is.
fn verify_strictly(module: &Module, settings: &Settings) -> Report {
    let mut report = irkit_verifier::llvm::verify(&Checked(module), settings);
    for repair in report.diagnostics.iter_mut().filter(|it| it.rule.id.starts_with("llvm/repaired-on-load/")) {
        // The parser drops debug info of another version too.
        if repair.rule != &rules::REPAIRED_ON_LOAD_DEBUG_INFO {
            repair.severity = Severity::Error;
        }
    }
    report
}

/// A module whose bodies are known to pass [`Module::check_body`], as those of the parser do. A plain one checks each
/// body every time that it gives it.
struct Checked<'a>(&'a Module);

impl Source for Checked<'_> {
    fn module(&self) -> &Module {
        self.0
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        debug_assert_eq!(self.0.body(function, buffer).err(), None);
        self.0.globals[function].body.as_deref().map_or_else(|| self.0.body(function, buffer), Ok)
    }
}

impl Checked<'_> {
    fn write(&self) -> Outcome<Vec<u8>> {
        writer::write_all(&[self], writer::Options { drop_unused: true }).map_err(Failure::invalid)
    }
}

impl Syntax for LlvmText {
    type Module = Module;

    fn is_text(start: &[u8]) -> bool {
        is_assembly(start)
    }

    fn check_target(target: Target) -> Outcome {
        let refusal = || format!("LLVM IR is written as a release up to llvm{}, not as `{target}`", Era::NEWEST);
        release(target).map(drop).ok_or_else(|| Failure::Usage(refusal()))
    }

    fn parse(text: &Encoded, target: Option<Target>) -> Result<Module, ParseError<Module>> {
        let name = print::module_name(text);
        parse(text.bytes, &ParseOptions { name: &name, release: target.and_then(release), limits: text.limits })
    }

    fn verify(module: &mut Module, text: &Encoded, target: Option<Target>, settings: &Settings) -> Report {
        let report = verify_strictly(module, settings);
        // A text may need the newest release only for a rule that it has relaxed, or for an intrinsic's signature.
        if !report.is_valid()
            && target.is_none()
            && module.era < Era::NEWEST
            && let Ok(newest) = Self::parse(text, Some(Target::Llvm { major: Era::NEWEST.major }))
            && let relaxed = verify_strictly(&newest, settings)
            && relaxed.is_valid()
        {
            *module = newest;
            return relaxed;
        }
        report
    }

    fn write(module: Module, target: Option<Target>, limits: Limits) -> Outcome<Rewritten> {
        let era = target.and_then(release).unwrap_or(module.era);
        let writer::Conversion { module, warnings } =
            writer::convert_to(module, era, &limits).map_err(Failure::Invalid)?;
        module.check_with_bodies(&Limits::without_depth()).map_err(|flaw| Failure::Invalid(vec![*flaw]))?;
        Ok(Rewritten { bytes: Checked(&module).write()?, warnings })
    }

    fn write_valid(module: Module, target: Option<Target>, limits: Limits) -> Outcome<Rewritten> {
        if target.and_then(release).is_some_and(|era| era != module.era) {
            return Self::write(module, target, limits);
        }
        Ok(Rewritten { bytes: Checked(&module).write()?, warnings: Vec::new() })
    }

    fn opened(module: Module) -> module::Module<'static> {
        module::Module::LlvmText(Box::new(module))
    }

    fn print(mut module: Module, text: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome {
        print::print(&mut module, text, options, out)
    }

    fn flow(module: &Module, settings: &Settings, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow> {
        Ok(flow::trace(module, settings, wanted)?)
    }
}
