//! `irkit convert` for bitcode.

use irkit_model::llvm::{Era, GlobalId, Module, Source};
use irkit_model::{Diagnostic, Place};
use irkit_reader::llvm as reader;
use irkit_spec::llvm::rules;
use irkit_verifier::Settings;
use irkit_writer::llvm as writer;

use crate::input::formats::driver::{Failure, Outcome, Rewritten};
use crate::options::Target;

pub fn convert(file: &[u8], target: Target, limits: irkit_model::Limits) -> Outcome<Rewritten> {
    let (oldest, newest) = (Era::BASELINE, Era::NEWEST);
    let target = match target {
        Target::Llvm { major } if (oldest.major..=newest.major).contains(&major) => Era::new(major, 0),
        _ => {
            return Err(Failure::Usage(format!(
                "bitcode converts to llvm{oldest} up to llvm{newest}, not to `{target}`"
            )));
        }
    };
    let options = reader::Options { limits, ..reader::Options::default() };
    let open = |file| reader::modules(file, &options.limits)?.into_iter().map(|entry| entry.open(&options)).collect();
    let opened: Result<Vec<_>, reader::Error> = open(file);
    let mut sources = opened.map_err(Failure::invalid)?;
    let writer::ConvertedFile { bytes, warnings } =
        writer::write_converted_to(&mut sources, target, &options.limits).map_err(Failure::Invalid)?;
    for (written, source) in open(&bytes).map_err(Failure::invalid)?.iter().zip(&sources) {
        judge(written, &source.module)?;
    }
    Ok(Rewritten { bytes, warnings })
}

/// Refuses a converted module that breaks a rule of its new release, as one that was valid in its own time may.
fn judge(written: &dyn Source, module: &Module) -> Result<(), Failure> {
    // As it loads a module, LLVM upgrades or drops old debug info, and upgrades old signatures.
    let allow = vec!["llvm/debug-info".into(), rules::INTRINSIC_SIGNATURE.id.into()];
    let report = irkit_verifier::llvm::verify(written, &Settings { allow, ..Settings::default() });
    // The place in the input is known only for the global.
    let obstacle = |fault: &Diagnostic| {
        let global = fault.place.function.and_then(|id| module.globals.get(GlobalId(id)));
        let name = global.map(|global| module.excerpt(global.name)).filter(|name| !name.is_empty());
        let owner = name.map_or("the module".into(), |name| format!("@{name}"));
        let message = format!("LLVM {} would refuse {owner}: {}", written.module().era, fault.message);
        Diagnostic::error(
            &rules::CONVERT_UNSUPPORTED,
            Place::at_offset(global.map_or(0, |global| global.offset.into())),
            message,
        )
    };
    if report.is_valid() { Ok(()) } else { Err(Failure::Invalid(report.errors().map(obstacle).collect())) }
}
