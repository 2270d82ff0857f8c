//! CUDA Tile IR bytecode.

mod flow;

use std::collections::BTreeMap;
use std::io::Write;

use irkit_model::tile::{Bodies, Body, FunctionId, Module, OpId, StringId, Version};
use irkit_model::{Diagnostic, Format, Limits, Place, Rule, excerpt};
use irkit_reader::tile::Outline;
use irkit_spec::tile::rules;
use irkit_text::tile as text;
use irkit_verifier::{Report, Settings};

use super::{Converted, CopyOptions, Driver, Flow, Function, Info, Member, PrintOptions, Quote, VerifyOptions};
use crate::Failure;

/// The driver for CUDA Tile IR bytecode.
pub struct Tile;

fn read(bytes: &[u8]) -> Result<Module, Failure> {
    irkit_reader::tile::read(bytes).map_err(Failure::invalid)
}

fn outline(bytes: &[u8]) -> Result<Outline<'_>, Failure> {
    Outline::read(bytes, &Limits::default()).map_err(Failure::invalid)
}

fn write(module: &Module) -> Result<Vec<u8>, Failure> {
    let invalid =
        |error: irkit_writer::tile::Error| Diagnostic::error(&rules::LAYOUT_FIELD, Place::default(), error.to_string());
    irkit_writer::tile::write(module).map_err(invalid).map_err(Failure::invalid)
}

/// A string for a listing. Any number of functions may have it as their name.
fn listed(module: &Module, id: StringId) -> String {
    module.string(id).map_or_else(|| module.excerpt(id), |name| excerpt(name, Limits::QUOTED_LINE).into())
}

/// Fails on the errors of a module, and gives its warnings.
fn judge(module: &Module) -> Result<Vec<Diagnostic>, Failure> {
    let report = irkit_verifier::tile::verify(module, &Settings::default());
    if report.is_valid() { Ok(report.diagnostics) } else { Err(Failure::Invalid(report.diagnostics)) }
}

impl Driver for Tile {
    fn format(&self) -> Format {
        Format::Tile
    }

    fn rules(&self) -> &'static [&'static Rule] {
        rules::ALL
    }

    fn extension(&self) -> &'static str {
        "tileirbc"
    }

    fn verify(&self, member: &Member, options: &VerifyOptions) -> Report {
        match Outline::read(member.bytes, &Limits::default()) {
            Ok(outline) => irkit_verifier::tile::verify(&outline, &options.settings()),
            Err(error) => Diagnostic::from(error).into(),
        }
    }

    fn quote(&self, member: &Member, places: &[Place]) -> Vec<Option<Quote>> {
        let Ok(outline) = outline(member.bytes) else { return Vec::new() };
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
            let texts = text::quote(module, body, &ops).into_iter();
            quotes.extend(group.iter().zip(texts.map(|text| Quote { text, function: name.clone() })));
        }
        places.iter().map(|place| quotes.get(&op_at(place)?).cloned()).collect()
    }

    fn print(&self, member: &Member, options: &PrintOptions, out: &mut dyn Write) -> Result<(), Failure> {
        let options =
            text::Options { locations: options.locations, escape_bare_text: options.to_terminal, ..Default::default() };
        Ok(text::print(&outline(member.bytes)?, &options, out)?)
    }

    fn copy(&self, file: &[u8], options: &CopyOptions, out: &mut dyn Write) -> Result<(), Failure> {
        let mut module = read(file)?;
        if options.strip_debug {
            module.strip_debug();
        } else if options.canonical {
            module.canonicalize();
        }
        Ok(out.write_all(&write(&module)?)?)
    }

    fn convert(&self, file: &[u8], target: &str) -> Result<Converted, Failure> {
        let version = target.strip_prefix("tile").and_then(Version::from_name).ok_or_else(|| {
            let (first, latest) = (Version::FIRST, Version::LATEST);
            Failure::Usage(format!("a Tile IR file converts to tile{first} up to tile{latest}, not to `{target}`"))
        })?;
        let module = read(file)?;
        let warnings = judge(&module)?;
        let module = irkit_writer::tile::convert(module, version, &Limits::default()).map_err(Failure::Invalid)?;
        judge(&module)?;
        Ok(Converted { bytes: write(&module)?, warnings })
    }

    fn info(&self, member: &Member) -> Result<Info, Failure> {
        let outline = outline(member.bytes)?;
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
        let framing = ("headers and padding".into(), member.bytes.len() as u64 - sizes.values().sum::<u64>());
        Ok(Info {
            version: module.version.to_string(),
            producer: module.producer.map(|name| listed(module, name)),
            facts: counts.into_iter().map(|(name, count)| (name, count.to_string())).collect(),
            functions: functions.collect(),
            sizes: sizes.into_iter().map(|(kind, size)| (kind.to_string(), size)).chain([framing]).collect(),
        })
    }

    fn dump(&self, member: &Member, out: &mut dyn Write) -> Result<(), Failure> {
        let (module, outcome) = irkit_reader::tile::read_partly(member.bytes, &Limits::default());
        let outcome = outcome.map_err(Diagnostic::from);
        if outcome.is_ok() || !module.encoding.sections.is_empty() {
            text::dump(&module, &Limits::default(), out)?;
        }
        outcome.map_err(Failure::invalid)
    }

    fn cfg(&self, member: &Member, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Result<Flow, Failure> {
        let module = read(member.bytes)?;
        let names = module.functions.iter().map(|(id, function)| (id, listed(&module, function.name)));
        let functions = names.filter(|(_, name)| wanted(name)).map(|(id, name)| flow::graph(&module, id, name));
        Ok(Flow { functions: functions.collect(), report: irkit_verifier::tile::verify(&module, &options.settings()) })
    }
}
