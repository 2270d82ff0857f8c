//! `irkit print` for bitcode.

use std::io::Write;
use std::sync::OnceLock;

use irkit_model::llvm::{Body, GlobalId, Module, Source, UnknownRecord};
use irkit_model::{Diagnostic, Severity};
use irkit_text::llvm as text;

use super::open::open;
use crate::input::formats::driver::{Encoded, Failure, Outcome};

/// Writes all the text, and then fails with a warning if that had to leave something out.
pub fn print(module: &Encoded, out: &mut dyn Write) -> Outcome {
    let mut lazy = open(module)?;
    lazy.module.upgrade_as_on_load(&module.limits);
    let path = module.path.to_string_lossy();
    let name = if path == "-" { "<stdin>" } else { &path };
    let watched = Watched { source: &lazy, unknown: OnceLock::new() };
    text::print(&watched, &text::Options { name, limits: module.limits }, out)?;
    let Some(record) = lazy.module.unknown_record.or(watched.unknown.into_inner()) else { return Ok(()) };
    let mut warning = record.diagnostic(lazy.module.era);
    warning.severity = Severity::Warning;
    Err(Failure::invalid(warning))
}

/// A module that notes an unknown record in the bodies that are asked for.
struct Watched<'a> {
    source: &'a dyn Source,
    unknown: OnceLock<UnknownRecord>,
}

impl Source for Watched<'_> {
    fn module(&self) -> &Module {
        self.source.module()
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        let body = self.source.body(function, buffer)?;
        if let Some(record) = body.unknown_record {
            self.unknown.get_or_init(|| record);
        }
        Ok(body)
    }
}
