//! The `.ll` text of modules of every era.
//!
//! A module is printed as the `llvm-dis` of its [reference](irkit_model::llvm::Era::reference) prints it, once
//! [`Module::upgrade_as_on_load`] has made the changes that loading makes there. The intrinsics of an older module are
//! printed as they are stored: LLVM's parser upgrades those itself. A comment marks where something unknown is left out.

mod attributes;
mod bodies;
mod constants;
mod debug_info;
mod floats;
mod function;
mod globals;
mod instruction;
mod locals;
mod metadata;
mod parse;
mod quote;
mod retired;
mod spelling;
mod summary;
mod types;

use std::io;
use std::num::NonZeroUsize;

use irkit_model::llvm::history::Loaded;
use irkit_model::llvm::{Body, Era, GlobalId, GlobalKind, Module, Source};
use irkit_model::{Limits, Table};

pub use parse::{ParseOptions, is_assembly, parse};
pub use quote::{BlockNames, Quoter, Within};

use self::bodies::Bodies;
use crate::buffer::{Output, Piece, Text};
use crate::error::{Error, Result};

/// How a module is printed.
#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// What to call the module, usually its path.
    pub name: &'a str,
    /// The bound on the size of the text.
    pub limits: Limits,
    /// How many threads may work on the module, with the calling one. The text is the same for any number.
    pub threads: NonZeroUsize,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self { name: "", limits: Limits::default(), threads: NonZeroUsize::MIN }
    }
}

/// Prints a module, whose bodies may be in memory or not. One thread reads one body at a time.
pub fn print(source: &dyn Source, options: &Options, out: &mut dyn io::Write) -> Result<(), Error> {
    source.module().check(&options.limits)?;
    let source = &Loaded::new(source);
    let mut printer = Printer::new(source, Some(out), &options.limits);
    std::thread::scope(|threads| printer.module(options.name, Bodies::new(source, threads, options.threads)))?;
    printer.summary(options.name);
    printer.flush();
    printer.failure.map_or(Ok(()), Err)
}

/// Prints one function and its groups of attributes, and reads no other body unless a `blockaddress` names a block of it.
///
/// Groups, metadata nodes and structures without a name are numbered as they come, since their numbers in the whole
/// text depend on the other bodies.
pub fn print_function(
    source: &dyn Source,
    function: GlobalId,
    options: &Options,
    out: &mut dyn io::Write,
) -> Result<(), Error> {
    source.module().check(&options.limits)?;
    let source = &Loaded::new(source);
    let (mut printer, mut buffer) = (Printer::new(source, Some(out), &options.limits), Body::default());
    // What is no function has no body either, and asking for that gives the error.
    let has_body = source.module().function(function).is_none_or(|function| function.global.has_body);
    let body = has_body.then(|| source.body(function, &mut buffer)).transpose()?;
    if let Some(body) = body {
        printer.locals.enter(body);
    }
    printer.function(function, body);
    printer.attribute_groups();
    printer.flush();
    printer.failure.map_or(Ok(()), Err)
}

/// How much text is held back for each byte of input, to save reading bodies twice.
const HELD_PER_BYTE: usize = 2;

struct Printer<'a> {
    source: &'a dyn Source,
    module: &'a Module,
    /// The release whose text is printed.
    era: Era,
    limits: Limits,
    out: Output<'a>,
    failure: Option<Error>,
    /// While `out` is text that is kept for later, how much of it has been counted against its budget.
    held: Option<usize>,
    /// Text that is made once and used often, and how large it may grow.
    cache: Text,
    cache_budget: u64,
    global_names: Table<GlobalId, Piece>,
    types: types::TypeNames,
    attributes: attributes::AttributeTexts,
    constants: constants::ConstantTexts,
    slots: metadata::Slots,
    locals: locals::Locals,
    /// Whether the current function takes further arguments.
    is_in_variadic: bool,
    /// Whether functions and calls state their address space even if it is 0.
    states_program_space: bool,
}

impl<'a> Printer<'a> {
    fn new(source: &'a dyn Source, sink: Option<&'a mut dyn io::Write>, limits: &Limits) -> Self {
        let module = source.module();
        // A module that was built has no input to be measured against.
        let measured = |budget| if module.input_size == 0 { u64::MAX } else { budget };
        let cache_budget = measured(limits.item_budget(module.input_size).saturating_add(Limits::FREE_TEXT));
        let mut printer = Self {
            source,
            module,
            era: module.era.reference(),
            limits: *limits,
            out: Output::new(sink, measured(limits.text_budget(module.input_size))),
            failure: None,
            held: None,
            cache: Text::default(),
            // Escapes can triple what has been counted.
            cache_budget: cache_budget.min(Piece::RANGE / 4),
            global_names: Table::default(),
            types: Default::default(),
            attributes: Default::default(),
            constants: Default::default(),
            slots: metadata::Slots::new(module),
            locals: Default::default(),
            is_in_variadic: false,
            states_program_space: module.stated_layout().program_space.0 != 0,
        };
        printer.name_globals();
        printer
    }

    /// Hands on the text if there is much of it, and says whether printing is to go on.
    #[inline]
    fn proceed(&mut self) -> bool {
        if self.out.len() >= self.held.unwrap_or(0) + Output::CHUNK {
            self.flush();
        }
        self.failure.is_none()
    }

    /// Takes a step with the output, unless an earlier one has failed.
    fn attempt(&mut self, step: impl FnOnce(&mut Output) -> Result) {
        if self.failure.is_none() {
            self.failure = step(&mut self.out).err();
        }
    }

    fn flush(&mut self) {
        match self.held {
            Some(counted) => {
                self.held = Some(self.out.len());
                self.attempt(|out| out.spend(out.len() - counted));
            }
            None => {
                self.attempt(|out| out.flush());
                // After a failure, only the start is of use, to a quoter.
                self.out.truncate(Output::CHUNK);
            }
        }
    }

    /// Counts text that is about to be kept for reuse, and says whether it may be.
    fn may_keep(&mut self, bytes: usize) -> bool {
        let fits = (self.cache.len() + bytes) as u64 <= self.cache_budget;
        let too_large = || {
            Error::too_large(
                irkit_model::Limit::ItemsPerByte,
                "names, types and attributes would be far larger than the module",
            )
        };
        self.attempt(|out| if fits { out.spend(bytes) } else { Err(too_large()) });
        self.failure.is_none()
    }

    /// Hands on text that was held back.
    fn release(&mut self, text: &[u8]) {
        if text.len() >= Output::CHUNK {
            self.attempt(|out| out.flush_with(text));
        } else if self.failure.is_none() {
            self.out.put(text);
        }
    }

    fn module(&mut self, name: &str, mut bodies: Bodies) -> Result {
        let (module, source, mut buffer) = (self.module, self.source, Body::default());
        // The structures come first in the text, in an order that only a walk of the bodies gives. So that those need
        // not be read twice, their text is held back until all structures are found or there is too much of it.
        let mut finder = types::Finder::new(module);
        self.number_structures(&mut finder);
        self.held = Some(0);
        self.before_functions();
        let mut functions = module.functions().map(|function| (function.id, function.global));
        while !finder.is_done() && self.out.len() < HELD_PER_BYTE * module.input_size && self.proceed() {
            let Some((id, function)) = functions.next() else { break };
            let body = function.has_body.then(|| bodies.next(id, &mut self.locals)).transpose()?;
            finder.function(function, body);
            self.number_structures(&mut finder);
            self.function(id, body);
        }
        for (id, function) in functions.clone() {
            if finder.is_done() || self.failure.is_some() {
                break;
            }
            finder.function(function, function.has_body.then(|| source.body(id, &mut buffer)).transpose()?);
        }
        finder.finish();
        let held = std::mem::take(&mut self.out.text);
        self.held = None;
        self.header(name);
        self.type_definitions(finder);
        self.release(&held);
        drop(held);

        while let (Some((id, function)), true) = (functions.next(), self.proceed()) {
            let body = function.has_body.then(|| bodies.next(id, &mut self.locals)).transpose()?;
            self.function(id, body);
        }
        self.attribute_groups();
        self.metadata_definitions();
        Ok(())
    }

    fn before_functions(&mut self) {
        let module = self.module;
        self.comdats();
        for kind in [GlobalKind::Variable, GlobalKind::Alias, GlobalKind::IFunc] {
            for (position, (id, _)) in module.globals.iter().filter(|(_, global)| global.kind == kind).enumerate() {
                self.out.put_if(position == 0, "\n");
                self.global(id);
                self.out.put("\n");
                if !self.proceed() {
                    return;
                }
            }
        }
        // Numbers go to named metadata and to the attributes of functions before anything in a body.
        module
            .named_metadata
            .iter()
            .flat_map(|named| &named.nodes)
            .for_each(|&node| _ = self.slots.number(module.scope(), node));
        module.functions().for_each(|function| _ = self.group_number(function.global.attributes));
        self.set_aside_nodes(module.scope());
    }
}
