//! LLVM bitcode.

mod convert;
mod copy;
mod dump;
mod flow;
mod info;
mod verify;

use std::io::Write;

use irkit_model::llvm::Module;
use irkit_model::{Diagnostic, Format, Limits, Place, Rule};
use irkit_reader::llvm::{self as reader, LazyModule};
use irkit_text::llvm as text;
use irkit_verifier::Report;

use super::{CopyOptions, Driver, Flow, Info, Member, PrintOptions, Quote, VerifyOptions};
use crate::Failure;

/// The driver for LLVM bitcode.
pub struct Llvm;

/// Reads a member's module, without its bodies.
fn open<'a>(member: &Member<'a>, options: &reader::Options) -> Result<LazyModule<'a>, reader::Error> {
    reader::modules(member.bytes, &options.limits)?.swap_remove(member.index).open(options)
}

/// How much of a name a listing shows: all of it, unless names overlap so that they add up to far more than the file.
fn listed_bytes(module: &Module) -> usize {
    let total: u64 = module.globals.values().iter().map(|global| global.name.len() as u64).sum();
    if total <= Limits::default().item_budget(module.input_size) { usize::MAX } else { Limits::QUOTED_LINE }
}

/// Refuses a container, in which a module that changes its size would not fit.
fn require_bare(file: &[u8], reason: &str) -> Result<(), Failure> {
    let refusal = || Failure::Usage(format!("{reason} a bitcode file and not a container of one"));
    Format::detect(file).map(drop).ok_or_else(refusal)
}

impl Driver for Llvm {
    fn format(&self) -> Format {
        Format::Llvm
    }

    fn rules(&self) -> &'static [&'static Rule] {
        irkit_spec::llvm::rules::ALL
    }

    fn extension(&self) -> &'static str {
        "bc"
    }

    fn claims(&self, start: &[u8]) -> bool {
        reader::may_hold_bitcode(start)
    }

    fn members<'a>(&self, file: &'a [u8]) -> Result<Vec<Member<'a>>, Box<Diagnostic>> {
        let mut members = Vec::new();
        for reader::Embedded { name, bytes, offset } in reader::embedded(file, &Default::default())? {
            // Damage is reported when the member is read, under its name.
            let count = reader::modules(bytes, &Limits::default()).map_or(1, |modules| modules.len());
            let numbered =
                |index| name.iter().cloned().chain([format!("module {index}")]).collect::<Vec<_>>().join(", ");
            members.extend((0..count).map(|index| Member {
                name: if count == 1 { name.clone() } else { Some(numbered(index)) },
                bytes,
                offset,
                index,
            }));
        }
        Ok(members)
    }

    fn verify(&self, member: &Member, options: &VerifyOptions) -> Report {
        verify::verify(member, options)
    }

    fn quote(&self, member: &Member, places: &[Place]) -> Vec<Option<Quote>> {
        verify::quote(member, places)
    }

    fn print(&self, member: &Member, options: &PrintOptions, out: &mut dyn Write) -> Result<(), Failure> {
        let mut lazy = open(member, &reader::Options::default()).map_err(Failure::invalid)?;
        lazy.module.upgrade_as_on_load(&Default::default());
        let name = if options.path == "-" { "<stdin>" } else { &options.path };
        Ok(text::print(&lazy, &text::Options { name, ..text::Options::default() }, out)?)
    }

    fn copy(&self, file: &[u8], options: &CopyOptions, out: &mut dyn Write) -> Result<(), Failure> {
        let is_exact = !options.canonical && !options.strip_debug;
        Ok(out.write_all(&if is_exact { copy::exact(file) } else { copy::canonical(file, options.strip_debug) }?)?)
    }

    fn convert(&self, file: &[u8], target: &str) -> Result<super::Converted, Failure> {
        convert::convert(file, target)
    }

    fn info(&self, member: &Member) -> Result<Info, Failure> {
        info::info(member).map_err(Failure::invalid)
    }

    fn dump(&self, member: &Member, out: &mut dyn Write) -> Result<(), Failure> {
        member.list(out, |out| dump::dump(member, out))
    }

    fn cfg(&self, member: &Member, options: &VerifyOptions, wanted: &dyn Fn(&str) -> bool) -> Result<Flow, Failure> {
        let lazy = open(member, &reader::Options::default()).map_err(Failure::invalid)?;
        Ok(flow::trace(&lazy, &options.settings(), wanted)?)
    }
}
