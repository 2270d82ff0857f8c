//! The jobs that are the same for bytecode and for text.

use std::io::Write;

use irkit_model::tile::{Module, Source, StringId, Version};
use irkit_model::{Diagnostic, Limits, Place, excerpt};
use irkit_spec::tile::rules;
use irkit_verifier::Settings;

use super::flow::graph;
use crate::input::formats::driver::{Failure, Outcome, function_name};
use crate::options::{PrintOptions, Target};
use crate::views::Flow;

pub fn write(module: &Module) -> Outcome<Vec<u8>> {
    let invalid =
        |error: irkit_writer::Error| Diagnostic::error(&rules::LAYOUT_FIELD, Place::default(), error.to_string());
    irkit_writer::tile::write(module).map_err(invalid).map_err(Failure::invalid)
}

/// A string for a listing. Any number of functions may have it as their name.
pub fn listed(module: &Module, id: StringId) -> String {
    module.string(id).map_or_else(|| module.excerpt(id), |name| excerpt(name, Limits::QUOTED_LINE).into())
}

pub fn version_of(target: Target) -> Outcome<Version> {
    let version = if let Target::Tile { major, minor } = target { Version::from_bytes([major, minor]) } else { None };
    version.ok_or_else(|| {
        let (first, latest) = (Version::FIRST, Version::LATEST);
        Failure::Usage(format!("a Tile IR file converts to tile{first} up to tile{latest}, not to `{target}`"))
    })
}

pub fn print(bodies: &impl Source, limits: Limits, options: &PrintOptions, out: &mut dyn Write) -> Outcome {
    let (module, settings) = (bodies.module(), irkit_text::tile::Options { limits, ..options.tile });
    let Some(name) = function_name(options) else { return Ok(irkit_text::tile::print(bodies, &settings, out)?) };
    let function = module.functions.iter().find(|(_, function)| module.string(function.name) == Some(name.as_bytes()));
    Ok(irkit_text::tile::print_function(bodies, function.ok_or(Failure::NoSuchFunction)?.0, &settings, out)?)
}

pub fn flow(module: &Module, settings: &Settings, wanted: &dyn Fn(&str) -> bool) -> Flow {
    let names = module.functions().map(|function| (function, listed(module, module.functions[function.id()].name)));
    let functions = names.filter(|(_, name)| wanted(name)).map(|(function, name)| graph(module, function, name));
    Flow { functions: functions.collect(), report: irkit_verifier::tile::verify(module, settings) }
}
