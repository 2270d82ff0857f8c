//! Verifying a whole file, whatever its format and however many modules it holds.

use irkit_model::{Diagnostic, Place};
use irkit_verifier::Report;

use crate::formats::{self, Driver, Member, UNKNOWN_FORMAT, VerifyOptions, unknown_format};

/// Everything that was found in one file.
pub struct Verdict<'a> {
    /// The file's format, if it has a known one.
    pub driver: Option<&'static dyn Driver>,
    /// Each module with its report. A fault of the file as a whole stands under [`Member::whole`].
    pub modules: Vec<(Member<'a>, Report)>,
}

impl Verdict<'_> {
    /// Whether no module has an error.
    pub fn is_valid(&self) -> bool {
        self.modules.iter().all(|(_, report)| report.is_valid())
    }

    /// The errors of all modules, in file order.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.modules.iter().flat_map(|(_, report)| report.errors())
    }

    /// Whether the file holds no module of any format, not even a damaged one.
    pub fn is_foreign(&self) -> bool {
        self.errors().any(|error| std::ptr::eq(error.rule, &UNKNOWN_FORMAT))
    }
}

/// Verifies each module of a file.
pub fn judge<'a>(file: &'a [u8], options: &VerifyOptions) -> Verdict<'a> {
    let modules = match open(file) {
        Ok((driver, members)) => {
            let reports: Vec<_> = members.iter().map(|member| driver.verify(member, options)).collect();
            return Verdict { driver: Some(driver), modules: members.into_iter().zip(reports).collect() };
        }
        Err(fault) => vec![(Member::whole(file), (*fault).into())],
    };
    Verdict { driver: formats::detect(file), modules }
}

/// The format of a file and its modules, of which there is at least one.
pub fn open(file: &[u8]) -> Result<(&'static dyn Driver, Vec<Member<'_>>), Box<Diagnostic>> {
    let driver = formats::detect(file).ok_or_else(|| unknown_format(file))?;
    let members = driver.members(file)?;
    if members.is_empty() {
        let message = format!("this is an archive or object file with no {} module in it", driver.format());
        return Err(Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), message).into());
    }
    Ok((driver, members))
}
