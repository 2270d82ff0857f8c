//! The functions of `irkit/spirv.h`, which give what libspirv's interface cannot.

use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};

use irkit::model::Severity;
use irkit::model::spirv::{InstructionId, Op, SpecId};
use irkit::reader::spirv::Stream;
use irkit::report::reflection_json;
use irkit::{Diagnostic, Input, Profiles, Verdict, VerifyOptions};

use crate::boundary::{Failure, In, InOut, Name, Out, Outcome, Owned, Position, guard};
use crate::diagnostic::{DiagnosticOut, report};
use crate::environment::ContextIn;
use crate::heap::Block;
use crate::options::ValidatorOptions;
use crate::result::{Code, foremost};
use crate::text::Text;
use crate::validate::ConstBinary;

/// `irkit_fault`
#[repr(C)]
struct Fault {
    is_error: bool,
    rule: *const c_char,
    vuid: *const c_char,
    message: *const c_char,
    instruction: usize,
    offset: usize,
    file: *const c_char,
    line: u32,
}

/// `irkit_report`, and after the fields that C sees, what they point into.
#[repr(C)]
struct Report {
    faults: *const Fault,
    count: usize,
    is_truncated: bool,
    json: *const c_char,
    fault_storage: Vec<Fault>,
    text_storage: Vec<CString>,
}

impl Report {
    fn new(verdict: &Verdict) -> Self {
        let mut texts = Vec::new();
        let mut keep = |text: &str| {
            let text = CString::new(text.replace('\0', "\\0")).unwrap_or_default();
            texts.push_mut(text).as_ptr()
        };
        let json = keep(&irkit::report::json(verdict));
        let describe = |fault: &Diagnostic| Fault {
            is_error: fault.severity == Severity::Error,
            rule: keep(fault.rule.id),
            vuid: fault.vuid.map_or(null(), |vuid| keep(vuid.0)),
            message: keep(&fault.message),
            instruction: fault.place.instruction.map_or(0, |number| number.get() as usize),
            offset: fault.place.offset as usize,
            file: fault.source.as_ref().map_or(null(), |source| keep(&source.file)),
            line: fault.source.as_ref().map_or(0, |source| source.line),
        };
        let faults = Vec::from_iter(verdict.diagnostics().map(describe));
        let is_truncated = verdict.modules.iter().any(|module| module.report.truncated);
        Self {
            faults: faults.as_ptr(),
            count: faults.len(),
            is_truncated,
            json,
            fault_storage: faults,
            text_storage: texts,
        }
    }
}

fn code_of(body: impl FnOnce() -> Outcome) -> Code {
    guard(body).map_or_else(|failure| failure.code, |()| Code::SUCCESS)
}

#[unsafe(export_name = "irkit_options_create")]
extern "C" fn create_options() -> *mut VerifyOptions {
    Box::into_raw(Box::default())
}

#[unsafe(export_name = "irkit_options_destroy")]
extern "C" fn destroy_options(_options: Owned<VerifyOptions>) {}

#[unsafe(export_name = "irkit_options_allow")]
extern "C" fn allow(mut options: InOut<VerifyOptions>, rule: Name) -> Code {
    code_of(|| {
        let name = rule.text("rule")?;
        if !irkit::rules::vuids().any(|vuid| vuid == name) && !irkit::rules::all().any(|rule| rule.is_under(name)) {
            return Err(Failure::new(Code::INVALID_VALUE, "no rule has this name"));
        }
        options.get("options")?.settings.allow.push(name.into());
        Ok(())
    })
}

#[unsafe(export_name = "irkit_options_specialize")]
extern "C" fn specialize(mut options: InOut<VerifyOptions>, spec_id: u32, value: Name) -> Code {
    code_of(|| {
        let value = value.text("value")?.parse().map_err(|_| Failure::new(Code::INVALID_VALUE, "this is no value"))?;
        options.get("options")?.specialize.push((SpecId(spec_id), value));
        Ok(())
    })
}

#[unsafe(export_name = "irkit_options_set_device")]
extern "C" fn set_device(
    mut options: InOut<VerifyOptions>,
    files: In<Name>,
    count: usize,
    profile: Name,
    diagnostic: DiagnosticOut,
) -> Code {
    report(&diagnostic, || {
        let mut profiles = Profiles::default();
        // SAFETY: the count belongs to the pointer.
        let files = unsafe { files.array(count, "files") }?;
        for (index, file) in files.iter().enumerate() {
            profiles.add(&String::from_utf8_lossy(file.bytes("files")?)).map_err(|error| {
                let position = Position { line: error.line.saturating_sub(1), column: error.column - 1, index };
                Failure { position, ..Failure::new(Code::INVALID_TEXT, error.message) }
            })?;
        }
        let name = (!profile.is_null()).then(|| profile.text("profile")).transpose()?;
        let device = profiles.device(name).map_err(|error| Failure::new(Code::INVALID_VALUE, error.to_string()))?;
        options.get("options")?.spirv.device = Some(device.into());
        Ok(())
    })
}

/// Takes words as a binary module, even if they happen to spell a text or another format.
fn input(words: &[u32]) -> Outcome<Input<'_>> {
    Stream::from_words(words)?;
    Ok(Input::new("", bytemuck::cast_slice::<_, u8>(words)))
}

fn failure(error: impl Into<irkit::Error>) -> Failure {
    match &error.into() {
        irkit::Error::Invalid(verdict) if let Some(fault) = verdict.errors().next() => {
            Failure::at(Code::of(fault, Op::Nop), fault)
        }
        other => Failure::new(Code::INTERNAL, other.to_string()),
    }
}

/// All that a call was told about how to judge. Without a context, the device gives the environment.
fn combine(
    context: &ContextIn,
    validator_options: &In<ValidatorOptions>,
    options: &In<VerifyOptions>,
) -> Outcome<VerifyOptions> {
    let defaults = ValidatorOptions::new();
    let mut options = options.optional("options")?.cloned().unwrap_or_default();
    let device = options.spirv.device.take();
    options.spirv =
        validator_options.optional("validator_options")?.unwrap_or(&defaults).for_environment(Default::default());
    let needs_context = device.is_none();
    device.into_iter().for_each(|device| options.spirv.set_device(device));
    if needs_context || !context.is_null() {
        options.spirv.environment = context.environment()?;
    }
    Ok(options)
}

/// Fails with the code of a verdict's foremost error.
fn judge(verdict: &Verdict, words: &[u32]) -> Outcome {
    let Some(error) = foremost(verdict.errors()) else { return Ok(()) };
    let (module, _) = Stream::from_words(words)?.into_module();
    let instruction = error.place.instruction.and_then(|number| module.get(InstructionId(number.get() - 1)));
    Err(Failure::at(Code::of(error, instruction.map_or(Op::Nop, |it| it.op)), error))
}

#[unsafe(export_name = "irkit_verify")]
extern "C" fn verify(
    context: ContextIn,
    validator_options: In<ValidatorOptions>,
    options: In<VerifyOptions>,
    words: In<u32>,
    word_count: usize,
    report: Out<*mut Report>,
) -> Code {
    code_of(|| {
        report.set(null_mut(), "report")?;
        // SAFETY: the count belongs to the pointer.
        let words = unsafe { words.array(word_count, "words") }?;
        let verdict = input(words)?.verify(&combine(&context, &validator_options, &options)?).map_err(failure)?;
        report.set(Box::into_raw(Box::new(Report::new(&verdict))), "report")?;
        judge(&verdict, words)
    })
}

#[unsafe(export_name = "irkit_verify_pipeline")]
extern "C" fn verify_pipeline(
    context: ContextIn,
    validator_options: In<ValidatorOptions>,
    options: In<VerifyOptions>,
    modules: In<ConstBinary>,
    count: usize,
    reports: Out<*mut Report>,
) -> Code {
    code_of(|| {
        // SAFETY: the count belongs to both arrays.
        let (modules, reports) = unsafe { (modules.array(count, "modules")?, reports.array(count, "reports")?) };
        reports.iter().try_for_each(|report| report.set(null_mut(), "reports"))?;
        let modules = modules.iter().map(ConstBinary::words).collect::<Outcome<Vec<_>>>()?;
        let inputs = modules.iter().map(|words| input(words)).collect::<Outcome<Vec<_>>>()?;
        let verdicts =
            irkit::verify_pipeline(&inputs, &combine(&context, &validator_options, &options)?).map_err(failure)?;
        for (report, verdict) in reports.iter().zip(&verdicts) {
            report.set(Box::into_raw(Box::new(Report::new(verdict))), "reports")?;
        }
        verdicts.iter().zip(modules).try_for_each(|(verdict, words)| judge(verdict, words))
    })
}

#[unsafe(export_name = "irkit_reflect")]
extern "C" fn reflect(
    options: In<VerifyOptions>,
    words: In<u32>,
    word_count: usize,
    json: Out<*mut Text>,
    diagnostic: DiagnosticOut,
) -> Code {
    report(&diagnostic, || {
        json.set(null_mut(), "json")?;
        // SAFETY: the count belongs to the pointer.
        let input = input(unsafe { words.array(word_count, "words") }?)?;
        let options = options.optional("options")?.cloned().unwrap_or_default();
        let mut text = Block::new();
        for member in input.members(&options.settings.limits) {
            let reflection = member.map_err(failure)?.reflect(&options).map_err(failure)?;
            text.append(reflection_json(&reflection, None).as_bytes())?;
        }
        json.set(Text::of(text)?, "json")
    })
}

#[unsafe(export_name = "irkit_report_destroy")]
extern "C" fn destroy_report(_report: Owned<Report>) {}
