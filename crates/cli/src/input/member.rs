//! One module of a file, and the jobs on it.

use std::borrow::Cow;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use irkit_model::{Diagnostic, Format, Limits, Severity};
use irkit_text::buffer::Text;
use irkit_verifier::Report;

use super::formats::{self, Driver, Encoded, Failure, Findings, Payload, Position, Rewritten};
use super::unknown;
use crate::error::Error;
use crate::options::{AssembleOptions, CopyOptions, PrintOptions, Target, VerifyOptions};
use crate::verdict::{ModuleVerdict, Origin, Verdict};
use crate::views::{Flow, Info};

/// One module of an [`Input`](crate::Input), or a part of it that cannot be opened.
#[derive(Clone)]
pub struct Member<'a> {
    path: &'a Path,
    name: Option<String>,
    origin: Origin,
    limits: Limits,
    /// The modules of one bitcode file share its bytes.
    bytes: Arc<Cow<'a, [u8]>>,
    position: Option<Position>,
    driver: Result<&'static dyn Driver, Box<Diagnostic>>,
}

impl<'a> Member<'a> {
    /// A smaller module is worth only the calling thread, because starting more would cost more than they save.
    pub const THREADED_BYTES: usize = 256 << 10;

    pub(super) fn whole(path: &'a Path, format: Format, bytes: impl Into<Cow<'a, [u8]>>, limits: Limits) -> Self {
        let driver = formats::driver(format).ok_or_else(|| unknown::missing_feature(format).into());
        Self {
            path,
            name: None,
            origin: Origin::default(),
            limits,
            bytes: Arc::new(bytes.into()),
            position: None,
            driver,
        }
    }

    pub(super) fn text(path: &'a Path, format: Format, text: &'a [u8], limits: Limits) -> Self {
        let driver = formats::text_driver(format).ok_or_else(|| unknown::missing_feature(format).into());
        Self { driver, ..Self::whole(path, format, text, limits) }
    }

    pub(super) fn faulty(path: &'a Path, fault: Diagnostic) -> Self {
        let (origin, limits, bytes) = Default::default();
        Self { path, name: None, origin, limits, bytes, position: None, driver: Err(fault.into()) }
    }

    pub(super) fn within(self, name: Option<String>, origin: Origin) -> Self {
        Self { name, origin, ..self }
    }

    /// A member for each module in the bytes.
    pub(super) fn split(self) -> Vec<Self> {
        let positions = self.driver.as_ref().map_or_else(|_| Vec::new(), |driver| driver.positions(&self.encoded()));
        let name_of = |index| match (&self.name, positions.len()) {
            (name, 1) => name.clone(),
            (Some(name), _) => Some(format!("{name}, module {index}")),
            (None, _) => Some(format!("module {index}")),
        };
        let member = |(index, position): (usize, &Position)| Self {
            name: name_of(index),
            position: Some(position.clone()),
            ..self.clone()
        };
        if positions.is_empty() { vec![self] } else { positions.iter().enumerate().map(member).collect() }
    }

    /// The path of its file.
    pub fn path(&self) -> &'a Path {
        self.path
    }

    /// Its name in the container. A file that is just one module has none.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Where it is in the file.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Its format, unless it cannot be opened.
    pub fn format(&self) -> Option<Format> {
        self.driver.as_ref().ok().map(|driver| driver.format())
    }

    /// The bytes that hold it, from which its places count. A bitcode file may hold other modules too.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many of those bytes are its own.
    pub fn size(&self) -> usize {
        self.encoded().size()
    }

    /// A comment line that sets it apart in a listing of its container. It is empty if the member has no name.
    pub fn heading(&self) -> String {
        let Some(name) = &self.name else { return String::new() };
        let mut line = Text::default();
        line.put("; member ").printable(name).put(" at byte ").number(self.origin.start()).put("\n");
        line.to_string_lossy()
    }

    /// Whether it is a part that cannot be opened, and that is unlikely to hold a module.
    pub(super) fn is_passed_over(&self) -> bool {
        self.driver.as_ref().is_err_and(|fault| fault.severity == Severity::Warning)
    }

    /// Reads it with its format's reader.
    #[cfg(any(feature = "spirv", feature = "llvm", feature = "tile"))]
    pub fn open(&self) -> Result<super::module::Module<'_>, Error> {
        self.run(|driver| driver.open(self.encoded()))
    }

    /// Judges it. Damage is a fault like any other.
    pub fn verify(&self, options: &VerifyOptions) -> Verdict {
        self.verdict(self.judge(options).0)
    }

    /// Judges it, and gives the containers that it carries as data.
    pub(super) fn judge(&self, options: &VerifyOptions) -> (ModuleVerdict, Vec<Payload>) {
        let mut options = Cow::Borrowed(options);
        if self.size() < Self::THREADED_BYTES && options.settings.threads > NonZeroUsize::MIN {
            options.to_mut().settings.threads = NonZeroUsize::MIN;
        }
        let Findings { report, payloads } = match &self.driver {
            Ok(driver) => driver.verify(&self.encoded(), &options),
            Err(fault) if self.is_passed_over() && options.settings.allows(fault) => Findings::default(),
            Err(fault) => Report::from(Diagnostic::clone(fault)).into(),
        };
        (self.explain(report), payloads)
    }

    /// Writes it as text, in the syntax of its format's own tools.
    pub fn print(&self, options: &PrintOptions, out: &mut dyn Write) -> Result<(), Error> {
        self.run(|driver| driver.print(&self.encoded(), options, out))
    }

    /// Sums it up, without decoding function bodies.
    pub fn info(&self) -> Result<Info, Error> {
        self.run(|driver| driver.info(&self.encoded()))
    }

    /// The control flow of each function that has a body and whose name is `wanted`, and the module's faults.
    pub fn flow(&self, options: &VerifyOptions, wanted: impl Fn(&str) -> bool) -> Result<Flow, Error> {
        self.run(|driver| driver.flow(&self.encoded(), options, &wanted))
    }

    /// Lets `fill` write a listing about it, within the limit on text for its size.
    pub fn list(
        &self,
        out: &mut dyn Write,
        fill: impl FnOnce(&mut irkit_text::buffer::Output) -> Result<(), irkit_text::Error>,
    ) -> Result<(), Error> {
        self.run(|_| self.encoded().list(out, |out| Ok(fill(out)?)))
    }

    pub(super) fn dump(&self, out: &mut dyn Write) -> Result<(), Error> {
        self.run(|driver| driver.dump(&self.encoded(), out))
    }

    pub(super) fn copy(&self, options: &CopyOptions, out: &mut dyn Write) -> Result<(), Error> {
        self.run(|driver| driver.copy(&self.encoded(), options, out))
    }

    pub(super) fn convert(&self, target: Target) -> Result<(Vec<u8>, Verdict), Error> {
        self.rewrite(|driver| driver.convert(&self.encoded(), target))
    }

    pub(super) fn assemble(&self, options: &AssembleOptions) -> Result<(Vec<u8>, Verdict), Error> {
        self.rewrite(|driver| driver.assemble(&self.encoded(), options))
    }

    /// The new module, and the warnings about the old one.
    fn rewrite(
        &self,
        job: impl FnOnce(&dyn Driver) -> Result<Rewritten, Failure>,
    ) -> Result<(Vec<u8>, Verdict), Error> {
        let Rewritten { bytes, warnings } = self.run(job)?;
        Ok((bytes, self.verdict(self.explain(Report { diagnostics: warnings, truncated: false }))))
    }

    /// The error of a member that cannot be opened.
    pub(super) fn error(&self) -> Error {
        self.invalid(self.driver.as_ref().err().map(|fault| Diagnostic::clone(fault)).into_iter().collect())
    }

    fn encoded(&self) -> Encoded<'_> {
        let (position, limits) = (self.position.as_ref(), self.limits);
        Encoded { path: self.path, bytes: &self.bytes, position, origin: self.origin, limits }
    }

    pub(super) fn run<T>(&self, job: impl FnOnce(&dyn Driver) -> Result<T, Failure>) -> Result<T, Error> {
        let Ok(driver) = self.driver else { return Err(self.error()) };
        job(driver).map_err(|failure| match failure {
            Failure::Invalid(diagnostics) => self.invalid(diagnostics),
            Failure::Usage(message) => Error::Usage(message),
            Failure::NoSuchFunction => Error::NoSuchFunction,
            Failure::Io(error) => Error::Io(error),
        })
    }

    fn invalid(&self, diagnostics: Vec<Diagnostic>) -> Error {
        Error::Invalid(Box::new(self.verdict(self.explain(Report { diagnostics, truncated: false }))))
    }

    fn verdict(&self, module: ModuleVerdict) -> Verdict {
        Verdict { path: self.path.into(), format: self.format(), modules: vec![module] }
    }

    /// Adds to a report what is needed to show it without the module.
    pub(super) fn explain(&self, mut report: Report) -> ModuleVerdict {
        let quotes = match self.driver {
            Ok(driver) if !report.diagnostics.is_empty() => driver.quote(&self.encoded(), &mut report.diagnostics),
            _ => Default::default(),
        };
        ModuleVerdict { member: self.name.clone(), origin: self.origin, report, quotes }
    }
}

impl std::fmt::Debug for Member<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Member");
        fields.field("name", &self.name).field("origin", &self.origin).field("format", &self.format());
        fields.finish_non_exhaustive()
    }
}
