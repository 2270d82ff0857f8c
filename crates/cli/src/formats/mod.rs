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

use irkit_model::{Diagnostic, Format, Limits, Place, Rule, SourceLocation};
use irkit_text::buffer::Output;
use irkit_verifier::Report;

use crate::Failure;
pub use options::{CopyOptions, PrintOptions, VerifyOptions};
#[cfg(feature = "spirv")]
use unknown::guess;
pub(crate) use unknown::{UNKNOWN_FORMAT, unknown_format};
pub use views::{Block, Converted, Flow, FlowGraph, Function, Info, Quote};

/// The formats of this build.
pub static DRIVERS: &[&dyn Driver] = &[
    #[cfg(feature = "spirv")]
    &spirv::Spirv,
    #[cfg(feature = "llvm")]
    &llvm::Llvm,
    #[cfg(feature = "tile")]
    &tile::Tile,
];

/// How much of the start of a file tells what it is.
pub(crate) const SNIFFED_BYTES: usize = 4096;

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

    /// Lets `fill` write a listing about the module, within the limit on text for its size.
    pub(crate) fn list(
        &self,
        out: &mut dyn Write,
        fill: impl FnOnce(&mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        Output::with(out, Limits::default().text_budget(self.bytes.len()), fill)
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
    /// least its first `SNIFFED_BYTES`.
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

    /// Writes the module as text.
    fn print(&self, module: &Member, options: &PrintOptions, out: &mut dyn Write) -> Result<(), Failure>;

    /// Reads a whole file and writes it again. Nothing is written if the file is at fault.
    fn copy(&self, file: &[u8], options: &CopyOptions, out: &mut dyn Write) -> Result<(), Failure>;

    /// Rewrites a whole file as the version that `target` names, such as `llvm22` or `tile13.2`.
    fn convert(&self, _file: &[u8], _target: &str) -> Result<Converted, Failure> {
        Err(Failure::Usage(format!("`irkit convert` does not apply to {} files", self.format())))
    }

    /// Sums a module up, without decoding function bodies.
    fn info(&self, module: &Member) -> Result<Info, Failure>;

    /// Writes the raw structure with offsets, up to any damage. Strings from the module must be escaped.
    fn dump(&self, module: &Member, out: &mut dyn Write) -> Result<(), Failure>;

    /// The control flow of each function that has a body and whose name is `wanted`, and the module's faults.
    fn cfg(&self, module: &Member, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Result<Flow, Failure>;
}
