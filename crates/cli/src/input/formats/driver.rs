//! What is asked of a format.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use irkit_model::{Diagnostic, Format, Limits, Place};
use irkit_text::buffer::Output;
use irkit_verifier::Report;

use crate::options::{AssembleOptions, CopyOptions, PrintOptions, Target, VerifyOptions};
use crate::verdict::{Origin, Quote};
use crate::views::{Flow, Info};

/// Which module of some bytes is meant. Only bitcode can hold several.
#[cfg(feature = "llvm")]
pub type Position = irkit_reader::llvm::ModulePlace;
#[cfg(not(feature = "llvm"))]
#[derive(Clone)]
pub enum Position {}

/// A module that has not been read, as a binary or as text.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "llvm"), allow(dead_code))]
pub struct Encoded<'a> {
    /// The path of its file.
    pub path: &'a Path,
    /// A driver's places count from their start.
    pub bytes: &'a [u8],
    /// Without one, all of the bytes are meant.
    pub position: Option<&'a Position>,
    pub origin: Origin,
    pub limits: Limits,
}

impl Encoded<'_> {
    /// How many of the bytes are the module's own.
    pub fn size(&self) -> usize {
        #[cfg(feature = "llvm")]
        if let Some(position) = self.position {
            return position.size();
        }
        self.bytes.len()
    }

    /// Lets `fill` write a listing about the module, within the limit on text for its size.
    pub fn list(&self, out: &mut dyn Write, fill: impl FnOnce(&mut Output) -> Outcome) -> Outcome {
        Output::with(out, self.limits.text_budget(self.size()), fill)
    }
}

/// What verifying a module brings to light.
#[derive(Default)]
pub struct Findings {
    pub report: Report,
    pub payloads: Vec<Payload>,
}

/// A container that a module carries as data, as a host's module does the code of its devices.
pub struct Payload {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl From<Report> for Findings {
    fn from(report: Report) -> Self {
        Self { report, payloads: Vec::new() }
    }
}

/// A module that is made from text, or from another version of its format.
pub struct Rewritten {
    pub bytes: Vec<u8>,
    /// What was dropped on the way.
    pub warnings: Vec<Diagnostic>,
}

/// An [`Error`](crate::Error) that does not know its file yet.
pub enum Failure {
    Invalid(Vec<Diagnostic>),
    Usage(String),
    /// The module lacks the function that is to be printed.
    NoSuchFunction,
    Io(io::Error),
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    /// The failure for one fault of the input, such as a reader's error.
    pub fn invalid(fault: impl Into<Diagnostic>) -> Self {
        Self::Invalid(vec![fault.into()])
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Box<Diagnostic>> for Failure {
    fn from(fault: Box<Diagnostic>) -> Self {
        Self::invalid(*fault)
    }
}

impl From<irkit_reader::Error> for Failure {
    fn from(error: irkit_reader::Error) -> Self {
        Self::invalid(error)
    }
}

impl From<irkit_text::Error> for Failure {
    fn from(error: irkit_text::Error) -> Self {
        match error {
            irkit_text::Error::Invalid(fault) => fault.into(),
            irkit_text::Error::Io(error) => error.into(),
        }
    }
}

/// The name of the one function to print, without its sigil.
pub fn function_name(options: &PrintOptions) -> Option<&str> {
    options.function.as_deref().map(|name| name.strip_prefix(['%', '@']).unwrap_or(name))
}

/// The places that diagnostics name, in file order and each once.
pub fn places_of(diagnostics: &[Diagnostic]) -> Vec<Place> {
    let related = diagnostics.iter().flat_map(|diagnostic| &diagnostic.related).map(|related| related.place);
    let mut places: Vec<_> = diagnostics.iter().map(|diagnostic| diagnostic.place).chain(related).collect();
    places.sort_unstable();
    places.dedup();
    places
}

/// One format. No method may panic, whatever the bytes.
pub trait Driver: Sync {
    fn format(&self) -> Format;

    /// Whether a file starts like this format's assembly text. If it does, the other methods are given that text.
    fn is_text(&self, _start: &[u8]) -> bool {
        false
    }

    /// Where each module is, if the bytes can hold several. Damage gives none, and is reported by the next job.
    fn positions(&self, _file: &Encoded) -> Vec<Position> {
        Vec::new()
    }

    #[cfg(any(feature = "spirv", feature = "llvm", feature = "tile"))]
    fn open<'a>(&self, module: Encoded<'a>) -> Outcome<crate::input::module::Module<'a>>;

    /// Reads and judges a module. A reader's error is a diagnostic like any other.
    fn verify(&self, module: &Encoded, options: &VerifyOptions) -> Findings;

    /// What stands at the places of diagnostics. It may add the line of a text to each.
    fn quote(&self, module: &Encoded, diagnostics: &mut [Diagnostic]) -> BTreeMap<Place, Quote>;

    fn print(&self, module: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome;

    /// Sums a module up, without decoding function bodies.
    fn info(&self, module: &Encoded) -> Outcome<Info>;

    /// The control flow of each function that has a body and whose name is `wanted`, and the module's faults.
    fn flow(&self, module: &Encoded, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow>;

    /// Writes the raw structure with offsets, up to any damage. Strings from the module must be escaped.
    fn dump(&self, file: &Encoded, out: &mut dyn Write) -> Outcome;

    /// Reads a file and writes it again. Nothing is written if the file is at fault.
    fn copy(&self, file: &Encoded, options: &CopyOptions, out: &mut dyn Write) -> Outcome;

    fn convert(&self, _file: &Encoded, _target: Target) -> Outcome<Rewritten> {
        Err(Failure::Usage(format!("`irkit convert` does not apply to {} files", self.format())))
    }

    fn assemble(&self, _text: &Encoded, _options: &AssembleOptions) -> Outcome<Rewritten> {
        Err(Failure::Usage(format!("`irkit assemble` does not apply to {} text", self.format())))
    }
}
