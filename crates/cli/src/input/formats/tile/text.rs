//! Tile IR as text.

use std::io::Write;

use irkit_model::Limits;
use irkit_model::tile::Module;
use irkit_text::ParseError;
use irkit_text::tile::{is_assembly, parse};
use irkit_verifier::{Report, Settings};
use irkit_writer::tile::{convert, move_to, oldest_version};

use super::jobs::{flow, print, version_of, write};
use crate::input::formats::driver::{Encoded, Failure, Outcome, Rewritten};
use crate::input::formats::text::Syntax;
use crate::input::module;
use crate::options::{PrintOptions, Target};
use crate::views::Flow;

pub struct TileText;

impl Syntax for TileText {
    type Module = Module;

    fn is_text(start: &[u8]) -> bool {
        is_assembly(start)
    }

    fn check_target(target: Target) -> Outcome {
        version_of(target).map(drop)
    }

    fn parse(text: &Encoded, target: Option<Target>) -> Result<Module, ParseError<Module>> {
        let mut parsed = parse(text.bytes, &text.limits);
        // The rules depend on the version. What does not fit the target is reported when the module is written.
        if let Some(module) = parsed.as_mut().map_or_else(|error| error.remainder.as_deref_mut(), Some) {
            let wanted = target.and_then(|target| version_of(target).ok()).unwrap_or_default();
            move_to(module, oldest_version(module).max(wanted));
        }
        parsed
    }

    fn verify(module: &mut Module, _: &Encoded, _: Option<Target>, settings: &Settings) -> Report {
        irkit_verifier::tile::verify(module, settings)
    }

    fn write(module: Module, target: Option<Target>, limits: Limits) -> Outcome<Rewritten> {
        let version = target.map_or(Ok(module.version), version_of)?;
        let module = convert(module, version, &limits).map_err(Failure::Invalid)?;
        Ok(Rewritten { bytes: write(&module)?, warnings: Vec::new() })
    }

    fn opened(module: Module) -> module::Module<'static> {
        module::Module::TileText(Box::new(module))
    }

    fn print(module: Module, text: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome {
        print(&module, text.limits, options, out)
    }

    fn flow(module: &Module, settings: &Settings, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow> {
        Ok(flow(module, settings, wanted))
    }
}
