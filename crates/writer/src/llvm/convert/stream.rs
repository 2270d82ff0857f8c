//! Converting and writing one body at a time.

use std::mem::{swap, take};

use irkit_model::llvm::{Body, Era, GlobalId, Module, Source};
use irkit_model::{Diagnostic, Limits};

use super::{Conversion, Converter, SETTLED, convert_checked, is_converted};
use crate::llvm::canonical::Writer;
use crate::llvm::{Error, Options};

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
/// or not. Of a module from 3.8 on, it holds only one body at a time, unless the target is older than its reference.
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
            writer.module(source, Options::default()).map_err(faults)?;
            continue;
        }
        source.module().check_with_bodies(limits).map_err(|malformed| vec![*malformed])?;
        let conversion = if source.module().era < SETTLED || target < source.module().era.reference() {
            whole(source, &mut writer, target, limits)
        } else {
            by_body(source, &mut writer, target, limits)
        }?;
        *source.as_mut() = conversion.module;
        warnings.extend(conversion.warnings);
    }
    Ok(ConvertedFile { bytes: writer.finish(), warnings })
}

fn faults(error: Error) -> Vec<Diagnostic> {
    vec![error.into()]
}

fn defined(module: &Module) -> Vec<GlobalId> {
    module.functions().filter(|function| function.global.has_body).map(|function| function.id).collect()
}

/// Moves or reads a body into `buffer`.
fn fetch(source: &mut (impl Source + AsMut<Module>), function: GlobalId, buffer: &mut Body) -> Result<()> {
    match source.as_mut().globals[function].body.take() {
        Some(body) => *buffer = *body,
        None => _ = source.body(function, buffer).map_err(|fault| vec![*fault])?,
    }
    Ok(())
}

fn whole(
    source: &mut (impl Source + AsMut<Module>),
    writer: &mut Writer,
    target: Era,
    limits: &Limits,
) -> Result<Conversion> {
    let mut buffer = Body::default();
    for function in defined(source.module()) {
        fetch(source, function, &mut buffer)?;
        source.as_mut().globals[function].body = Some(Box::new(buffer.clone()));
    }
    let conversion = convert_checked(take(source.as_mut()), target, limits)?;
    writer.module(&conversion.module, Options { drop_unused: true }).map_err(faults)?;
    Ok(conversion)
}

fn by_body(
    source: &mut (impl Source + AsMut<Module>),
    writer: &mut Writer,
    target: Era,
    limits: &Limits,
) -> Result<Conversion> {
    let (mut converter, mut body) = (Converter::new(take(source.as_mut()), target, limits), Body::default());
    converter.before_bodies();
    writer.begin_converted(&converter.module, target).map_err(faults)?;
    for function in defined(&converter.module) {
        // The source needs its module back to read a body.
        swap(source.as_mut(), &mut converter.module);
        fetch(source, function, &mut body)?;
        swap(source.as_mut(), &mut converter.module);
        converter.body(function, &mut body);
        writer.body(&converter.module, function, &body).map_err(faults)?;
    }
    converter.after_bodies();
    writer.end(&converter.module).map_err(faults)?;
    converter.finish()
}
