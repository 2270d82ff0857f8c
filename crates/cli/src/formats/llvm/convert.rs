//! `irkit convert` for bitcode.

use irkit_model::llvm::{GlobalId, Module, Source};
use irkit_model::{Diagnostic, Limits, Place, excerpt};
use irkit_reader::llvm as reader;
use irkit_spec::llvm::rules;
use irkit_verifier::Settings;
use irkit_writer::llvm as writer;

use super::copy::unwritable;
use crate::Failure;
use crate::formats::Converted;

pub fn convert(file: &[u8], target: &str) -> Result<Converted, Failure> {
    if target != "llvm22" {
        return Err(Failure::Usage(format!("bitcode converts to llvm22, not to `{target}`")));
    }
    super::require_bare(file, "convert changes sizes, so it takes")?;
    let options = reader::Options::default();
    let (mut modules, mut warnings) = (Vec::new(), Vec::new());
    for entry in reader::modules(file, &options.limits).map_err(Failure::invalid)? {
        let module = entry.open(&options).and_then(reader::LazyModule::load_all).map_err(Failure::invalid)?;
        let conversion = writer::convert(module, &options.limits).map_err(Failure::Invalid)?;
        modules.push(conversion.module);
        warnings.extend(conversion.warnings);
    }
    let sources: Vec<_> = modules.iter().map(|module| module as &dyn Source).collect();
    let bytes = writer::write_all(&sources, writer::Options { drop_unused: true }).map_err(unwritable)?;
    for (entry, module) in reader::modules(&bytes, &options.limits).map_err(Failure::invalid)?.into_iter().zip(&modules)
    {
        judge(&entry.open(&options).map_err(Failure::invalid)?, module)?;
    }
    Ok(Converted { bytes, warnings })
}

/// Refuses a converted module that breaks a rule of LLVM 22, as one that was valid in its own time may.
fn judge(written: &dyn Source, module: &Module) -> Result<(), Failure> {
    // As it loads a module, LLVM upgrades or drops old debug info, and upgrades old signatures.
    let allow = vec!["llvm/debug-info".into(), rules::INTRINSIC_SIGNATURE.id.into()];
    let report = irkit_verifier::llvm::verify(written, &Settings { allow, ..Settings::default() });
    // The place in the input is known only for the global.
    let obstacle = |fault: &Diagnostic| {
        let global = fault.place.function.and_then(|id| module.globals.get(GlobalId(id)));
        let name = global.map_or(&[][..], |global| module.str(global.name));
        let owner =
            if name.is_empty() { "the module".into() } else { format!("@{}", excerpt(name, Limits::QUOTED_NAME)) };
        let message = format!("LLVM 22 would refuse {owner}: {}", fault.message);
        Diagnostic::error(
            &rules::CONVERT_UNSUPPORTED,
            Place::at_offset(global.map_or(0, |global| global.offset.into())),
            message,
        )
    };
    if report.is_valid() { Ok(()) } else { Err(Failure::Invalid(report.errors().map(obstacle).collect())) }
}
