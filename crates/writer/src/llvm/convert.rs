//! Writing modules for another release.

use irkit_model::llvm::history::{Progress, convert_source, is_converted};
use irkit_model::llvm::{Body, Era, GlobalId, Module, Source};
use irkit_model::{Diagnostic, Limits};

use super::Options;
use super::canonical::Writer;

type Result<T> = std::result::Result<T, Vec<Diagnostic>>;

/// A file that the target reads, and what was left out of it.
#[derive(Debug)]
pub struct ConvertedFile {
    /// The file.
    pub bytes: Vec<u8>,
    /// For each module, one warning for each kind of thing that was dropped.
    pub warnings: Vec<Diagnostic>,
}

/// Writes modules for the newest of their [reference releases](Era::reference), as [`write_converted_to`] does.
pub fn write_converted<S: Source + AsMut<Module>>(sources: &mut [S], limits: &Limits) -> Result<ConvertedFile> {
    let target = sources.iter().map(|source| source.module().era.reference()).max().unwrap_or_default();
    write_converted_to(sources, target, limits)
}

/// Does what [`convert_to`](super::convert_to) and then [`write_all`](crate::llvm::write_all) do, for modules whose bodies may be in memory
/// or not. It mostly holds only one body at a time: see [`convert_source`].
///
/// This uses the modules up. On success their globals are those of the file, and still have their names and offsets.
pub fn write_converted_to<S: Source + AsMut<Module>>(
    sources: &mut [S],
    target: Era,
    limits: &Limits,
) -> Result<ConvertedFile> {
    let (mut writer, mut warnings) = (Writer::new(sources.iter().map(S::module)), Vec::new());
    for source in sources {
        if is_converted(source.module(), target) {
            writer.module(source, Options::default()).map_err(|error| vec![error.into()])?;
            continue;
        }
        warnings.extend(convert_source(source, target, limits, |progress| {
            let written = match progress {
                Progress::Whole(module) => writer.module(&Converted(module), Options { drop_unused: true }),
                Progress::Start(module, types) => writer.begin_converted(module, target, types),
                Progress::Body(module, function, body) => writer.body(module, function, body),
                Progress::End(module) => writer.end(module),
            };
            written.map_err(|error| Box::new(error.into()))
        })?);
    }
    Ok(ConvertedFile { bytes: writer.finish(), warnings })
}

/// A module whose bodies were checked before they were converted, and so need not be again.
struct Converted<'a>(&'a Module);

impl Source for Converted<'_> {
    fn module(&self) -> &Module {
        self.0
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> std::result::Result<&'a Body, Box<Diagnostic>> {
        self.0.globals[function].body.as_deref().map_or_else(|| self.0.body(function, buffer), Ok)
    }
}
