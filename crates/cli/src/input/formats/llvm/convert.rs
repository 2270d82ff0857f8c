//! `irkit convert` for bitcode.

use irkit_model::llvm::{Era, GlobalId, Module, Source};
use irkit_model::{Diagnostic, Limits, Place};
use irkit_reader::llvm as reader;
use irkit_spec::llvm::rules;
use irkit_verifier::Settings;
use irkit_writer::llvm as writer;

use crate::input::formats::driver::{Failure, Outcome, Rewritten};
use crate::options::Target;

pub fn convert(file: &[u8], target: Target, limits: Limits) -> Outcome<Rewritten> {
    let (oldest, newest) = (writer::OLDEST_TARGET, Era::NEWEST);
    let target = match target {
        Target::Llvm { major } if (oldest.major..=newest.major).contains(&major) => Era::new(major, 0),
        _ => {
            return Err(Failure::Usage(format!(
                "bitcode converts to llvm{oldest} up to llvm{newest}, not to `{target}`"
            )));
        }
    };
    if writer::Archive::is_start_of(file) { archive(file, target, limits) } else { modules(file, target, limits) }
}

/// Converts the members that are bitcode, and keeps the others.
fn archive(file: &[u8], target: Era, limits: Limits) -> Outcome<Rewritten> {
    let (mut archive, mut warnings) =
        (writer::Archive::parse(file).map_err(Failure::invalid)?, Vec::<Diagnostic>::new());
    for member in archive.members.iter_mut().filter(|member| is_bitcode(&member.contents)) {
        let in_member = |mut fault: Diagnostic| {
            fault.message = format!("in the member at byte {}, {}", member.offset, fault.message);
            fault
        };
        let converted = modules(&member.contents, target, limits).map_err(|failure| match failure {
            Failure::Invalid(faults) => Failure::Invalid(faults.into_iter().map(in_member).collect()),
            other => other,
        })?;
        member.contents = converted.bytes.into();
        for warning in converted.warnings {
            if !warnings.iter().any(|earlier| earlier.message == warning.message) {
                warnings.push(warning);
            }
        }
    }
    Ok(Rewritten { bytes: archive.write().map_err(Failure::invalid)?, warnings })
}

fn modules(file: &[u8], target: Era, limits: Limits) -> Outcome<Rewritten> {
    let options = reader::Options { limits, ..reader::Options::default() };
    let open = |file| reader::modules(file, &options.limits)?.into_iter().map(|entry| entry.open(&options)).collect();
    let opened: Result<Vec<_>, reader::Error> = open(file);
    let mut sources = opened.map_err(Failure::invalid)?;
    let writer::ConvertedFile { bytes, mut warnings } =
        writer::write_converted_to(&mut sources, target, &options.limits).map_err(Failure::Invalid)?;
    for (written, source) in open(&bytes).map_err(Failure::invalid)?.iter().zip(&sources) {
        warnings.extend(judge(written, &source.module)?);
    }
    Ok(Rewritten { bytes, warnings })
}

/// Refuses a converted module that breaks a rule of its new release, as one that was valid in its own time may.
///
/// As it loads a module, LLVM upgrades or drops old debug info, and upgrades old signatures. So those give a warning.
fn judge(written: &dyn Source, module: &Module) -> Result<Option<Diagnostic>, Failure> {
    let era = written.module().era;
    let obstacles = |allow: Vec<String>| {
        let report = irkit_verifier::llvm::verify(written, &Settings { allow, ..Settings::default() });
        Vec::from_iter(report.errors().map(|fault| obstacle(fault, module, era)))
    };
    let all = obstacles(Vec::new());
    let Some(first) = all.first() else { return Ok(None) };
    let left = match era >= Era::BASELINE {
        true => obstacles(vec!["llvm/debug-info".into(), rules::INTRINSIC_SIGNATURE.id.into()]),
        false => all.clone(),
    };
    let message =
        format!("{}; LLVM repairs or drops that as it loads the file, but `irkit verify` refuses it", first.message);
    if left.is_empty() {
        Ok(Some(Diagnostic::warning(&rules::CONVERT_DROPPED, first.place, message)))
    } else {
        Err(Failure::Invalid(left))
    }
}

/// The place in the input is known only for the global.
fn obstacle(fault: &Diagnostic, module: &Module, era: Era) -> Diagnostic {
    let global = fault.place.function.and_then(|id| module.globals.get(GlobalId(id)));
    let name = global.map(|global| module.excerpt(global.name)).filter(|name| !name.is_empty());
    let owner = name.map_or("the module".into(), |name| format!("@{name}"));
    let place = Place::at_offset(global.map_or(0, |global| global.offset.into()));
    let message = format!("{owner} breaks a rule of LLVM {era}: {}", fault.message);
    let mut obstacle = Diagnostic::error(&rules::CONVERT_UNSUPPORTED, place, message);
    obstacle.source = fault.source.clone();
    obstacle
}

fn is_bitcode(file: &[u8]) -> bool {
    crate::detect(file) == Some(crate::FileKind::Binary(crate::Format::Llvm))
}
