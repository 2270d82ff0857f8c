//! The driver for the text of a format whose parser gives a module: LLVM IR and Tile IR.

use std::collections::BTreeMap;
use std::io::Write;
use std::marker::PhantomData;

use irkit_model::{Diagnostic, Format, Limits, Place, Severity};
use irkit_text::ParseError;
use irkit_verifier::{Report, Settings};

use super::driver::{Driver, Encoded, Failure, Findings, Outcome, Rewritten, places_of};
use crate::input::lines::Lines;
use crate::input::module;
use crate::options::{AssembleOptions, CopyOptions, PrintOptions, Target, VerifyOptions};
use crate::verdict::Quote;
use crate::views::{Flow, Info};

/// What is particular to the text of one format. The places of its modules count bytes of the text.
pub trait Syntax: Sync {
    type Module;

    fn is_text(start: &[u8]) -> bool;

    /// Refuses a version that the format does not have.
    fn check_target(target: Target) -> Outcome;

    fn parse(text: &Encoded, target: Option<Target>) -> Result<Self::Module, ParseError<Self::Module>>;

    /// Judges a module of `text`. Without a target, it may be replaced by one of the version that the text needs.
    fn verify(module: &mut Self::Module, text: &Encoded, target: Option<Target>, settings: &Settings) -> Report;

    fn write(module: Self::Module, target: Option<Target>, limits: Limits) -> Outcome<Rewritten>;

    /// Does what [`Self::write`] does, for a module that [`Self::verify`] has found valid.
    fn write_valid(module: Self::Module, target: Option<Target>, limits: Limits) -> Outcome<Rewritten> {
        Self::write(module, target, limits)
    }

    fn opened(module: Self::Module) -> module::Module<'static>;

    fn print(module: Self::Module, text: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome;

    fn flow(module: &Self::Module, settings: &Settings, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow>;
}

pub struct TextDriver<S> {
    /// The driver of the format's binary modules.
    binary: &'static dyn Driver,
    syntax: PhantomData<S>,
}

/// The faults of a text, each with its line and column.
fn diagnostics<M>(text: &[u8], error: &ParseError<M>) -> Vec<Diagnostic> {
    let lines = Lines::new(text);
    let with_source = |mut diagnostic: Diagnostic| {
        diagnostic.source = Some(lines.position(diagnostic.place.offset as usize));
        diagnostic
    };
    error.errors.iter().map(|error| with_source(error.diagnostic.clone())).collect()
}

impl<S: Syntax> TextDriver<S> {
    pub const fn beside(binary: &'static dyn Driver) -> Self {
        Self { binary, syntax: PhantomData }
    }

    fn parse(text: &Encoded, target: Option<Target>) -> Outcome<S::Module> {
        S::parse(text, target).map_err(|error| Failure::Invalid(diagnostics(text.bytes, &error)))
    }

    /// Every fault of a text, and its module if it parses.
    fn judge(text: &Encoded, target: Option<Target>, settings: &Settings) -> (Option<S::Module>, Report) {
        let text = &Encoded { limits: settings.limits, ..*text };
        let (module, mut report) = match S::parse(text, target) {
            Ok(mut module) => {
                let report = S::verify(&mut module, text, target, settings);
                (Some(module), report)
            }
            Err(mut error) => {
                let rest = error.remainder.as_mut().map(|module| S::verify(module, text, target, settings));
                let mut report = rest.unwrap_or_default();
                report.diagnostics.extend(diagnostics(text.bytes, &error));
                (None, report)
            }
        };
        report.diagnostics.sort_by_key(|diagnostic| diagnostic.place.offset);
        // The parser and the verifier have each kept to the limit, and their sum has to as well.
        let is_error = |(_, diagnostic): &(usize, &Diagnostic)| diagnostic.severity == Severity::Error;
        let last =
            report.diagnostics.iter().enumerate().filter(is_error).nth(settings.limits.diagnostics.max(1) as usize - 1);
        if let (Some((last, _)), None) = (last, &module) {
            report.diagnostics.truncate(last + 1);
            report.truncated = true;
        }
        (module, report)
    }

    fn verified(text: &Encoded, target: Option<Target>) -> Outcome<Rewritten> {
        let limits = text.limits;
        target.map_or(Ok(()), S::check_target)?;
        match Self::judge(text, target, &Settings { limits, ..Settings::default() }) {
            (Some(module), report) if report.is_valid() => {
                let Rewritten { bytes, warnings } = S::write_valid(module, target, limits)?;
                Ok(Rewritten { bytes, warnings: [report.diagnostics, warnings].concat() })
            }
            (_, report) => Err(Failure::Invalid(report.diagnostics)),
        }
    }

    /// Runs a job that is about the encoding on the binary module that the text assembles to.
    fn as_binary<T>(text: &Encoded, job: impl FnOnce(&Encoded) -> Outcome<T>) -> Outcome<T> {
        let binary = S::write(Self::parse(text, None)?, None, text.limits)?.bytes;
        job(&Encoded { bytes: &binary, ..*text })
    }
}

impl<S: Syntax> Driver for TextDriver<S> {
    fn format(&self) -> Format {
        self.binary.format()
    }

    fn is_text(&self, start: &[u8]) -> bool {
        S::is_text(start)
    }

    fn open<'a>(&self, text: Encoded<'a>) -> Outcome<module::Module<'a>> {
        Self::parse(&text, None).map(S::opened)
    }

    fn verify(&self, text: &Encoded, options: &VerifyOptions) -> Findings {
        Self::judge(text, None, &options.settings).1.into()
    }

    fn quote(&self, text: &Encoded, diagnostics: &mut [Diagnostic]) -> BTreeMap<Place, Quote> {
        let lines = Lines::new(text.bytes);
        // What is about the module as a whole has the offset 0, and no line.
        let has_line = |place: &Place| place.offset != 0 || place.function.is_some();
        for diagnostic in diagnostics.iter_mut().filter(|diagnostic| has_line(&diagnostic.place)) {
            if diagnostic.source.as_ref().is_none_or(|source| !source.file.is_empty()) {
                diagnostic.source = Some(lines.line(diagnostic.place.offset as usize));
            }
        }
        let places = places_of(diagnostics).into_iter().filter(has_line);
        places.map(|place| (place, Quote::Line(lines.line(place.offset as usize)))).collect()
    }

    fn print(&self, text: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome {
        S::print(Self::parse(text, None)?, text, options, out)
    }

    fn info(&self, text: &Encoded) -> Outcome<Info> {
        let info = Self::as_binary(text, |binary| self.binary.info(binary))?;
        Ok(Info { producer: None, ..info })
    }

    fn flow(&self, text: &Encoded, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow> {
        S::flow(&Self::parse(text, None)?, &options.settings, wanted)
    }

    fn dump(&self, text: &Encoded, out: &mut dyn Write) -> Outcome {
        Self::as_binary(text, |binary| self.binary.dump(binary, out))
    }

    fn copy(&self, text: &Encoded, options: &CopyOptions, out: &mut dyn Write) -> Outcome {
        let binary = Self::verified(text, None)?.bytes;
        self.binary.copy(&Encoded { bytes: &binary, ..*text }, options, out)
    }

    fn convert(&self, text: &Encoded, target: Target) -> Outcome<Rewritten> {
        Self::verified(text, Some(target))
    }

    fn assemble(&self, text: &Encoded, options: &AssembleOptions) -> Outcome<Rewritten> {
        if !options.skips_verifier {
            return Self::verified(text, options.target);
        }
        options.target.map_or(Ok(()), S::check_target)?;
        S::write(Self::parse(text, options.target)?, options.target, text.limits)
    }
}
