//! What the command asks of a format. Each format answers in a module of its own.

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

mod options;
mod unknown;
mod views;

use std::io::Write;

use irkit_model::{Diagnostic, Format, Place, Rule, SourceLocation};
use irkit_verifier::Report;

use crate::Failure;
pub use options::{CopyOptions, PrintOptions, VerifyOptions};
#[cfg(feature = "spirv")]
use unknown::guess;
pub(crate) use unknown::{UNKNOWN_FORMAT, unknown_format};
pub use views::{Block, Converted, FlowGraph, Function, Info, Quote};

/// The formats of this build.
pub static DRIVERS: &[&dyn Driver] = &[
    #[cfg(feature = "spirv")]
    &spirv::Spirv,
    #[cfg(feature = "llvm")]
    &llvm::Llvm,
    #[cfg(feature = "tile")]
    &tile::Tile,
];

pub(crate) static TOO_LARGE: Rule = Rule {
    id: "input/limit",
    meaning: "A module causes no more work or text than its size warrants.",
    clause: "irkit_model::Limits",
};

/// The driver of the format that `file` is in, judged by its content.
pub fn detect(file: &[u8]) -> Option<&'static dyn Driver> {
    let find = |claims: &dyn Fn(&dyn Driver) -> bool| DRIVERS.iter().copied().find(|&driver| claims(driver));
    find(&|driver| driver.claims(file)).or_else(|| find(&|driver| driver.claims_text(file)))
}

/// One module of a file.
#[derive(Clone, Debug, Default)]
pub struct Member<'a> {
    /// Its name in the container. A file that is just one module has none.
    pub name: Option<String>,
    /// The bytes that hold it. A driver's places count from their start.
    pub bytes: &'a [u8],
    /// Where `bytes` start in the file.
    pub offset: u64,
    /// Which module of `bytes` is meant, where they hold several.
    pub index: usize,
}

impl<'a> Member<'a> {
    /// The module that is the whole file.
    pub fn whole(bytes: &'a [u8]) -> Self {
        Self { bytes, ..Self::default() }
    }
}

/// One format, as the command sees it. No method may panic, whatever the bytes.
pub trait Driver: Sync {
    /// Which format this is.
    fn format(&self) -> Format;

    /// Every rule that its diagnostics can cite.
    fn rules(&self) -> &'static [&'static Rule];

    /// The usual file extension. A folder walk reports such a file even if its content is in no known format.
    fn extension(&self) -> &'static str;

    /// Whether a file is a module of this format, or a container that may hold some. `start` is the whole file, or at
    /// least its first 4096 bytes.
    fn claims(&self, start: &[u8]) -> bool {
        Format::detect(start) == Some(self.format())
    }

    /// Whether a file that no format claims is text that this driver reads. Folder walks do not ask.
    fn claims_text(&self, _file: &[u8]) -> bool {
        false
    }

    /// The modules of a claimed file. A folder walk passes over a container that has none.
    fn members<'a>(&self, file: &'a [u8]) -> Result<Vec<Member<'a>>, Box<Diagnostic>> {
        Ok(vec![Member::whole(file)])
    }

    /// Reads and judges a module. A reader's error is a diagnostic like any other.
    fn verify(&self, module: &Member, options: &VerifyOptions) -> Report;

    /// What stands at each of `places`, for showing beside a diagnostic. Missing entries are not shown.
    fn quote(&self, _module: &Member, _places: &[Place]) -> Vec<Option<Quote>> {
        Vec::new()
    }

    /// If the file is text, its line at each of `places`.
    fn lines(&self, _module: &Member, _places: &[Place]) -> Vec<Option<SourceLocation>> {
        Vec::new()
    }

    /// Rewrites messages to call things what [`Self::quote`] calls them.
    fn use_friendly_names(&self, _module: &Member, _diagnostics: &mut [Diagnostic]) {}

    /// Writes the module as text. `out` is buffered.
    fn print(&self, _module: &Member, _options: &PrintOptions, _out: &mut dyn Write) -> Result<(), Failure> {
        Err(unsupported(self.format(), "print"))
    }

    /// Reads a whole file and writes it again.
    fn copy(&self, _file: &[u8], _options: &CopyOptions) -> Result<Vec<u8>, Failure> {
        Err(unsupported(self.format(), "copy"))
    }

    /// Rewrites a whole file as the version that `target` names, such as `llvm22` or `tile13.2`.
    fn convert(&self, _file: &[u8], _target: &str) -> Result<Converted, Failure> {
        Err(unsupported(self.format(), "convert"))
    }

    /// Sums a module up, without decoding function bodies.
    fn info(&self, _module: &Member) -> Result<Info, Failure> {
        Err(unsupported(self.format(), "info"))
    }

    /// Writes the raw structure with offsets, up to any damage. Strings from the module must be escaped.
    fn dump(&self, _module: &Member, _out: &mut dyn Write) -> Result<(), Failure> {
        Err(unsupported(self.format(), "dump"))
    }

    /// The control flow of each function that has a body, and whose name is `wanted`.
    fn cfg(&self, _module: &Member, _wanted: &dyn Fn(&str) -> bool) -> Result<Vec<FlowGraph>, Failure> {
        Err(unsupported(self.format(), "cfg"))
    }
}

fn unsupported(format: Format, command: &str) -> Failure {
    Failure::Usage(format!("`irkit {command}` does not apply to {format} files"))
}
