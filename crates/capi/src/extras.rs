//! The functions of `irkit/spirv.h`, which give what libspirv's interface cannot.

use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};

use irkit::model::Severity;
use irkit::model::spirv::{InstructionId, Op, SpecId};
use irkit::reader::spirv::Stream;
use irkit::{Diagnostic, Input, Verdict, VerifyOptions};

use crate::boundary::{Failure, In, InOut, Name, Out, Outcome, Owned, guard};
use crate::environment::ContextIn;
use crate::options::ValidatorOptions;
use crate::result::{Code, foremost};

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

/// Judges words as a binary module, even if they happen to spell a text or another format.
fn judge(words: &[u32], options: &VerifyOptions) -> Outcome<Verdict> {
    Stream::from_words(words)?;
    let input = Input::new("", bytemuck::cast_slice::<_, u8>(words));
    input.verify(options).map_err(|error| Failure::new(Code::INTERNAL, error.to_string()))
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
        let defaults = ValidatorOptions::new();
        let validator_options = validator_options.optional("validator_options")?.unwrap_or(&defaults);
        let mut options = options.optional("options")?.cloned().unwrap_or_default();
        options.spirv = validator_options.for_environment(context.environment()?);
        let verdict = judge(words, &options)?;
        report.set(Box::into_raw(Box::new(Report::new(&verdict))), "report")?;
        let Some(error) = foremost(verdict.errors()) else { return Ok(()) };
        let (module, _) = Stream::from_words(words)?.into_module();
        let instruction = error.place.instruction.and_then(|number| module.get(InstructionId(number.get() - 1)));
        Err(Failure::at(Code::of(error, instruction.map_or(Op::Nop, |it| it.op)), error))
    })
}

#[unsafe(export_name = "irkit_report_destroy")]
extern "C" fn destroy_report(_report: Owned<Report>) {}
