//! CUDA Tile IR bytecode.

mod flow;
mod jobs;
mod text;

use std::collections::BTreeMap;
use std::io::Write;

use irkit_model::tile::{Body, FunctionId, Module, OpId, Source};
use irkit_model::{Diagnostic, Format, Limits, Place};
use irkit_reader::tile::{LazyModule, read_with};
use irkit_verifier::{Report, Settings};

use self::jobs::{flow, listed, print, version_of, write};
pub use self::text::TileText;
use super::driver::{Driver, Encoded, Failure, Findings, Outcome, Rewritten, places_of};
use crate::input::module;
use crate::options::{CopyOptions, PrintOptions, Target, VerifyOptions};
use crate::verdict::Quote;
use crate::views::{Flow, Function, Info};

pub struct Tile;

fn outline<'a>(module: &Encoded<'a>) -> Outcome<LazyModule<'a>> {
    Ok(LazyModule::read(module.bytes, &module.limits)?)
}

/// Fails on the errors of a module, and gives its warnings.
fn judge(module: &Module, limits: Limits) -> Outcome<Vec<Diagnostic>> {
    let report = irkit_verifier::tile::verify(module, &Settings { limits, ..Settings::default() });
    if report.is_valid() { Ok(report.diagnostics) } else { Err(Failure::Invalid(report.diagnostics)) }
}

impl Driver for Tile {
    fn format(&self) -> Format {
        Format::Tile
    }

    fn open<'a>(&self, module: Encoded<'a>) -> Outcome<module::Module<'a>> {
        Ok(module::Module::Tile(Box::new(outline(&module)?)))
    }

    fn verify(&self, module: &Encoded, options: &VerifyOptions) -> Findings {
        match LazyModule::read(module.bytes, &options.settings.limits) {
            Ok(outline) => irkit_verifier::tile::verify(&outline, &options.settings).into(),
            Err(error) => Report::from(Diagnostic::from(error)).into(),
        }
    }

    fn quote(&self, module: &Encoded, diagnostics: &mut [Diagnostic]) -> BTreeMap<Place, Quote> {
        let Ok(outline) = outline(module) else { return BTreeMap::new() };
        let places = places_of(diagnostics);
        let (module, mut buffer) = (outline.module(), Body::default());
        let op_at = |place: &Place| Some((FunctionId(place.function?), OpId(place.instruction?.get() - 1)));
        let mut wanted = Vec::from_iter(places.iter().filter_map(op_at));
        wanted.retain(|&(function, _)| module.functions.get(function).is_some());
        wanted.sort_unstable();
        wanted.dedup();
        let mut quotes = BTreeMap::new();
        for group in wanted.chunk_by(|a, b| a.0 == b.0) {
            let (function, ops) = (group[0].0, Vec::from_iter(group.iter().map(|place| place.1)));
            let name = Some(module.excerpt(module.functions[function].name));
            let Ok(body) = outline.body(function, &mut buffer) else { continue };
            let texts = irkit_text::tile::quote(module, body, &ops).into_iter();
            quotes.extend(group.iter().zip(texts.map(|text| Quote::Printed { text, function: name.clone() })));
        }
        places.iter().filter_map(|place| Some((*place, quotes.get(&op_at(place)?)?.clone()))).collect()
    }

    fn print(&self, encoded: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome {
        print(&outline(encoded)?, encoded.limits, options, out)
    }

    fn copy(&self, file: &Encoded, options: &CopyOptions, out: &mut dyn Write) -> Outcome {
        let mut module = read_with(file.bytes, &file.limits)?;
        if options.strip_debug {
            module.strip_debug();
        } else if options.canonical {
            module.canonicalize();
        }
        Ok(out.write_all(&write(&module)?)?)
    }

    fn convert(&self, file: &Encoded, target: Target) -> Outcome<Rewritten> {
        let version = version_of(target)?;
        let module = read_with(file.bytes, &file.limits)?;
        let warnings = judge(&module, file.limits)?;
        let module = irkit_writer::tile::convert(module, version, &file.limits).map_err(Failure::Invalid)?;
        judge(&module, file.limits)?;
        Ok(Rewritten { bytes: write(&module)?, warnings })
    }

    fn info(&self, encoded: &Encoded) -> Outcome<Info> {
        let outline = outline(encoded)?;
        let module = outline.module();
        let counts = [
            ("globals", module.globals.len()),
            ("types", module.types.len()),
            ("constants", module.constants.len()),
            ("strings", module.strings.len()),
            ("debug nodes", module.debug.nodes.len()),
        ];
        let functions = module.functions.values().iter().map(|function| Function {
            name: listed(module, function.name),
            kind: (if function.entry { "entry" } else { "function" }).into(),
            bytes: function.extent.len() as u64,
        });
        let mut sizes = BTreeMap::new();
        for section in &module.encoding.sections {
            *sizes.entry(section.kind).or_default() += section.payload.len() as u64;
        }
        let framing = ("headers and padding".into(), encoded.bytes.len() as u64 - sizes.values().sum::<u64>());
        Ok(Info {
            format: Format::Tile,
            version: module.version.to_string(),
            producer: module.producer.map(|name| listed(module, name)),
            facts: counts.into_iter().map(|(name, count)| (name, count.to_string())).collect(),
            functions: functions.collect(),
            sizes: sizes.into_iter().map(|(kind, size)| (kind.to_string(), size)).chain([framing]).collect(),
        })
    }

    fn dump(&self, encoded: &Encoded, out: &mut dyn Write) -> Outcome {
        let (module, outcome) = irkit_reader::tile::read_partly(encoded.bytes, &encoded.limits);
        let outcome = outcome.map_err(Diagnostic::from);
        if outcome.is_ok() || !module.encoding.sections.is_empty() {
            irkit_text::tile::dump(&module, &encoded.limits, out)?;
        }
        outcome.map_err(Failure::invalid)
    }

    fn flow(&self, encoded: &Encoded, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow> {
        Ok(flow(&read_with(encoded.bytes, &encoded.limits)?, &options.settings, wanted))
    }
}
