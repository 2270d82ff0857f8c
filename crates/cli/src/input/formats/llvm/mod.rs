//! LLVM bitcode.

mod convert;
mod copy;
mod dump;
mod flow;
mod info;
mod open;
mod print;
mod text;
mod verify;

use std::collections::BTreeMap;
use std::io::Write;

pub use dump::starts_like_bitstream;
use irkit_model::{Diagnostic, Format, Place};
use irkit_reader::llvm as reader;
use open::open;
pub use text::LlvmText;

use super::driver::{Driver, Encoded, Findings, Outcome, Position, Rewritten, places_of};
use crate::input::module::Module;
use crate::options::{CopyOptions, PrintOptions, Target, VerifyOptions};
use crate::verdict::Quote;
use crate::views::{Flow, Info};

pub struct Llvm;

impl Driver for Llvm {
    fn format(&self) -> Format {
        Format::Llvm
    }

    fn positions(&self, file: &Encoded) -> Vec<Position> {
        reader::places(file.bytes, &file.limits).unwrap_or_default()
    }

    fn open<'a>(&self, module: Encoded<'a>) -> Outcome<Module<'a>> {
        Ok(Module::Llvm(Box::new(open(&module)?)))
    }

    fn verify(&self, module: &Encoded, options: &VerifyOptions) -> Findings {
        verify::verify(module, options)
    }

    fn quote(&self, module: &Encoded, diagnostics: &mut [Diagnostic]) -> BTreeMap<Place, Quote> {
        verify::quote(module, places_of(diagnostics))
    }

    fn print(&self, module: &Encoded, options: &PrintOptions, out: &mut dyn Write) -> Outcome {
        print::print(&mut open(module)?, module, options, out)
    }

    fn info(&self, module: &Encoded) -> Outcome<Info> {
        Ok(info::info(module)?)
    }

    fn flow(&self, module: &Encoded, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Outcome<Flow> {
        Ok(flow::trace(&open(module)?, &options.settings, wanted)?)
    }

    fn dump(&self, file: &Encoded, out: &mut dyn Write) -> Outcome {
        file.list(out, |out| dump::dump(file, out))
    }

    fn copy(&self, file: &Encoded, options: &CopyOptions, out: &mut dyn Write) -> Outcome {
        let is_exact = *options == CopyOptions::default();
        let written = if is_exact { copy::exact(file) } else { copy::canonical(file, options.strip_debug) };
        Ok(out.write_all(&written?)?)
    }

    fn convert(&self, file: &Encoded, target: Target) -> Outcome<Rewritten> {
        convert::convert(file.bytes, target, file.limits)
    }
}
