//! Reflection, and modules as the stages of a pipeline.

use irkit_model::Diagnostic;
use irkit_model::spirv::{Module, Specialized};
use irkit_verifier::Report;
use irkit_verifier::spirv::reflection::Reflection;
use irkit_verifier::spirv::{self as verifier, Options};

use super::binary::Binary;
use crate::input::formats::driver::{Failure, Outcome};
use crate::options::VerifyOptions;
use crate::rules::SPECIALIZATION;

/// The module with the given values, if there are any.
fn specialize(module: &Module, options: &VerifyOptions) -> Outcome<Option<Specialized>> {
    let values = Some(&options.specialize).filter(|values| !values.is_empty());
    let specialized = values.map(|values| module.specialize(values, &options.settings.limits)).transpose();
    specialized.map_err(|error| Failure::invalid(Diagnostic::error(&SPECIALIZATION, error.place, error.to_string())))
}

pub fn reflect(file: &[u8], options: &VerifyOptions) -> Outcome<Reflection> {
    let reflect =
        |module: &Module| verifier::reflect(module, &options.settings).map_err(|it| Failure::Invalid(it.diagnostics));
    Binary::with(file, |binary| {
        let module = binary.module()?;
        let reflection = reflect(&module)?;
        let Some(specialized) = specialize(&module, options)? else { return Ok(reflection) };
        let mut folded = reflect(&specialized.module)?;
        folded.specialization_constants = reflection.specialization_constants;
        Ok(folded)
    })
}

/// The faults between the files, for each of them. It gives nothing if one cannot be read, which is a fault of its own.
pub fn verify_pipeline(files: &[&[u8]], options: &VerifyOptions) -> Option<Vec<Report>> {
    let binaries =
        files.iter().map(|file| Binary::new(file, options.spirv.environment).ok()).collect::<Option<Vec<_>>>()?;
    let modules = binaries.iter().map(|binary| binary.module().ok()).collect::<Option<Vec<_>>>()?;
    let specialized = modules.iter().map(|module| specialize(module, options).ok()).collect::<Option<Vec<_>>>()?;
    let stages =
        modules.iter().zip(&specialized).map(|(module, folded)| folded.as_ref().map_or(module, |it| &it.module));
    let options = Options { settings: options.settings.clone(), ..options.spirv.clone() };
    let mut reports = verifier::verify_pipeline(&Vec::from_iter(stages), &options);
    for ((report, binary), specialized) in reports.iter_mut().zip(&binaries).zip(&specialized) {
        if let Some(specialized) = specialized {
            report.diagnostics.iter_mut().for_each(|diagnostic| specialized.relocate(diagnostic));
        }
        binary.relocate(&mut report.diagnostics);
    }
    Some(reports)
}
