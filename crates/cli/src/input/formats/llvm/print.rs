//! `irkit print` for bitcode.

use std::borrow::Cow;
use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use irkit_model::llvm::{Body, GlobalId, GlobalKind, Module, Source, UnknownRecord};
use irkit_model::{Diagnostic, Severity};
use irkit_text::llvm as text;

use crate::input::formats::driver::{Encoded, Failure, Outcome, function_name};
use crate::options::PrintOptions;

/// What LLVM's tools call the module of a file.
pub fn module_name<'a>(file: &Encoded<'a>) -> Cow<'a, str> {
    if file.path == "-" { "<stdin>".into() } else { file.path.to_string_lossy() }
}

/// Writes all the text, and then fails with a warning if that had to leave something out.
pub fn print(
    source: &mut (impl Source + AsMut<Module>),
    file: &Encoded,
    options: &PrintOptions,
    out: &mut dyn Write,
) -> Outcome {
    source.as_mut().upgrade_as_on_load(&file.limits);
    let threads = options.threads.unwrap_or(NonZeroUsize::MIN);
    let settings = text::Options { name: &module_name(file), limits: file.limits, threads };
    let (module, watched) = (source.module(), Watched { source, unknown: Mutex::default() });
    match function_name(options) {
        Some(name) => {
            text::print_function(&watched, find(module, name).ok_or(Failure::NoSuchFunction)?, &settings, out)?
        }
        None => text::print(&watched, &settings, out)?,
    }
    let in_bodies = watched.unknown.into_inner().unwrap_or_else(PoisonError::into_inner);
    let Some(record) = module.unknown_record.or(in_bodies) else { return Ok(()) };
    let mut warning = record.diagnostic(module.era);
    warning.severity = Severity::Warning;
    Err(Failure::invalid(warning))
}

/// The function with a name, or else the one without any that has this number in the text.
fn find(module: &Module, name: &str) -> Option<GlobalId> {
    let named = module.functions().find(|it| !name.is_empty() && module.str(it.global.name) == name.as_bytes());
    let numbered = || {
        let others = module.globals.values().iter().filter(|it| it.name.is_empty() && it.kind != GlobalKind::Function);
        let position = name.parse::<usize>().ok()?.checked_sub(others.count())?;
        module.functions().filter(|it| it.global.name.is_empty()).nth(position)
    };
    named.or_else(numbered).map(|function| function.id)
}

/// A module that notes the first unknown record of the bodies that are asked for.
struct Watched<'a> {
    source: &'a dyn Source,
    unknown: Mutex<Option<UnknownRecord>>,
}

impl Source for Watched<'_> {
    fn module(&self) -> &Module {
        self.source.module()
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        let body = self.source.body(function, buffer)?;
        if let Some(record) = body.unknown_record {
            // Threads ask for the bodies in no fixed order.
            let mut first = self.unknown.lock().unwrap_or_else(PoisonError::into_inner);
            *first = first.filter(|first| first.offset < record.offset).or(Some(record));
        }
        Ok(body)
    }
}
