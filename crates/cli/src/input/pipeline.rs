//! The jobs that only SPIR-V has: reflection, and files as the stages of one pipeline.

use irkit_model::{Diagnostic, Format, Severity};
use irkit_verifier::spirv::reflection::Reflection;

use super::formats::{Failure, spirv};
use super::member::Member;
use crate::error::Error;
use crate::options::VerifyOptions;
use crate::rules::SPECIALIZATION;
use crate::verdict::Verdict;

fn not_spirv(member: &Member) -> String {
    format!("{} is not SPIR-V", member.path().display())
}

impl Member<'_> {
    /// What a SPIR-V module takes, gives and needs. Of the options, only the settings and the specialization count.
    ///
    /// After specialization, positions of instructions are those in the folded module.
    pub fn reflect(&self, options: &VerifyOptions) -> Result<Reflection, Error> {
        self.run(|driver| match driver.format() {
            Format::Spirv => spirv::reflect(self.bytes(), options),
            _ => Err(Failure::Usage(not_spirv(self))),
        })
    }
}

/// Judges the members of each file, and then all of them as one pipeline.
pub fn verify(files: Vec<Vec<Member>>, options: &VerifyOptions) -> Result<Vec<Verdict>, Error> {
    let mut verdicts = Vec::new();
    let mut members = Vec::new();
    for own in files {
        let path = own.first().map(|member| member.path().into()).unwrap_or_default();
        let modules = own.iter().map(|member| member.judge(options).0).collect();
        verdicts.push(Verdict { path, format: own.iter().find_map(Member::format), modules });
        members.extend(own);
    }
    if let Some(foreign) = members.iter().find(|member| member.format().is_some_and(|it| it != Format::Spirv)) {
        return Err(Error::Usage(format!("{}, so it is no stage of a pipeline", not_spirv(foreign))));
    }
    let is_stage = |member: &&Member| !member.is_passed_over();
    let files = Vec::from_iter(members.iter().filter(is_stage).map(Member::bytes));
    let reports = spirv::verify_pipeline(&files, options).unwrap_or_default();
    let modules = verdicts.iter_mut().flat_map(|verdict| &mut verdict.modules);
    for ((member, module), report) in members.iter().zip(modules).filter(|(member, _)| is_stage(member)).zip(reports) {
        let mut added = member.explain(report);
        added.report.diagnostics.retain(|fault| !module.report.diagnostics.contains(fault));
        module.report.diagnostics.append(&mut added.report.diagnostics);
        module.report.diagnostics.sort_by_key(|fault| fault.place);
        module.report.truncated |= added.report.truncated;
        module.quotes.append(&mut added.quotes);
    }
    drop_idle_warnings(&mut verdicts);
    Ok(verdicts)
}

/// A value is for whichever stages have its constant, so it is unused only if none has.
fn drop_idle_warnings(verdicts: &mut [Verdict]) {
    let is_unused = |fault: &Diagnostic| fault.rule == &SPECIALIZATION && fault.severity == Severity::Warning;
    let modules = || verdicts.iter().flat_map(|verdict| &verdict.modules);
    let first = modules().take(1).flat_map(|module| &module.report.diagnostics).filter(|fault| is_unused(fault));
    let everywhere =
        Vec::from_iter(first.filter(|fault| modules().all(|it| it.report.diagnostics.contains(fault))).cloned());
    for module in verdicts.iter_mut().flat_map(|verdict| &mut verdict.modules) {
        module.report.diagnostics.retain(|fault| !is_unused(fault) || everywhere.contains(fault));
    }
}
