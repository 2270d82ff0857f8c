//! Modules, globals, functions and types.

use std::fmt;
use std::io::Write;

use foldhash::HashMap;
use irkit_model::tile::{
    Attribute, Body, ConstantId, Function, FunctionId, Global, Module, OpId, Source, StringId, TypeId, TypeKind,
    Visibility,
};
use irkit_model::{Limits, Table};

use super::attributes::{Splat, Typing};
use super::locations::Aliases;
use super::names::Names;
use super::{Error, Options, Result};
use crate::buffer::{Output, Text};

pub(super) struct Printer<'a> {
    pub(super) module: &'a Module,
    pub(super) options: Options,
    pub(super) out: Output<'a>,
    pub(super) names: Names,
    pub(super) aliases: Option<Aliases>,
    /// How many regions and attributes are open.
    pub(super) depth: u32,
    /// Whether regions are left out.
    pub(super) shallow: bool,
    /// What is known of a constant as so many elements of a kind.
    pub(super) splats: HashMap<(ConstantId, TypeKind, u64), Splat>,
    pub(super) floats: HashMap<(TypeKind, u64), String>,
    /// The text of each type that has been printed.
    types: Table<TypeId, Option<Box<str>>>,
    /// How much more text `types` may hold. Function types can double at each level.
    type_budget: u64,
}

impl<'a> Printer<'a> {
    pub(super) fn new(module: &'a Module, options: &Options, sink: Option<&'a mut dyn Write>) -> Self {
        // A module that was built has no size, but it would have at least this one.
        let ops = module.functions.values().iter().map(|function| function.body.ops.len());
        let constants = module.constants.values().iter().flatten().map(|elements| elements.len());
        let size =
            ops.chain(constants).chain([module.types.len() * 8]).sum::<usize>().max(module.encoding.size as usize);
        let budget = if sink.is_some() { options.limits.text_budget(size) } else { Limits::QUOTED_LINE as u64 };
        Self {
            module,
            options: *options,
            out: Output::new(sink, budget),
            names: Names::new(),
            aliases: None,
            depth: 0,
            shallow: false,
            splats: HashMap::default(),
            floats: HashMap::default(),
            types: vec![None; module.types.len()].into(),
            type_budget: options.limits.item_budget(size),
        }
    }

    /// Prints the whole module, or `only` one function of it.
    pub(super) fn module(mut self, bodies: &dyn Source, only: Option<FunctionId>) -> Result {
        let (module, mut buffer) = (self.module, Body::default());
        bodies.check()?;
        self.aliases = self.options.locations.then(|| Aliases::new(bodies, only, &mut buffer)).transpose()?;
        if let Some(producer) = module.producer.filter(|&name| only.is_none() && module.string(name) != Some(b"")) {
            self.out.put("// Producer: ");
            self.bare(producer);
            self.out.put("\n");
        }
        module.globals.iter().filter(|_| only.is_none()).try_for_each(|global| self.global(global))?;
        for (id, function) in module.functions.iter().filter(|&(id, _)| only.is_none_or(|only| only == id)) {
            self.function(function, bodies.body(id, &mut buffer)?)?;
        }
        if module.globals.is_empty() && module.functions.is_empty() {
            self.out.put("\n");
        }
        if let Some(aliases) = &self.aliases {
            aliases.define(module, &mut self.out)?;
        }
        self.out.flush()
    }

    pub(super) fn quote(mut self, body: &Body, ops: &[OpId]) -> Vec<String> {
        let mut quotes = Vec::new();
        if body.check().is_err() {
            return quotes;
        }
        self.shallow = true;
        self.names.start(body);
        self.quote_block(body, &body.top(), ops, &mut quotes);
        quotes
    }

    fn global(&mut self, global: &Global) -> Result {
        self.out.put(if global.visibility == Visibility::PUBLIC { "global  " } else { "global private  " });
        self.out.put_if(global.constant, "constant ");
        self.symbol(global.name);
        if global.alignment != 0 {
            self.out.put(" alignment = ");
            self.out.number(global.alignment as i64);
        }
        self.out.put(" ");
        self.constant(global.value, global.ty)?;
        self.out.put(" : ");
        self.ty(global.ty)?;
        self.end_line(None, None)
    }

    fn function(&mut self, function: &Function, body: &Body) -> Result {
        self.names.start(body);
        self.out.put(if function.entry { "entry " } else { "func " });
        self.symbol(function.name);
        self.out.put("(");
        let attributes = function.argument_attributes.as_ref().map_or(&[][..], Attribute::items);
        self.list(body.types.ids().take(body.parameters as usize), |printer, parameter| {
            printer.declaration(body, parameter)?;
            let Some(dictionary) = attributes.get(parameter.0 as usize).filter(|it| !it.entries().is_empty()) else {
                return Ok(());
            };
            printer.out.put(" ");
            printer.attribute(dictionary, Typing::Always)
        })?;
        self.out.put(")");
        if let Some(results @ [_, ..]) = self.module.ty(function.signature).map(|ty| &ty.results[..]) {
            self.out.put(" -> (");
            self.list(results, |printer, &result| printer.ty(result))?;
            self.out.put(")");
        }
        if let Some(hints) = function.hints.as_ref().filter(|hints| !hints.entries().is_empty()) {
            self.out.put(" optimization_hints=");
            self.hints(hints)?;
        }
        self.out.put(" {\n");
        self.block(function, body, &body.top(), None)?;
        self.out.put(if function.private { "} {sym_visibility = \"private\"}" } else { "}" });
        self.end_line(Some(function), None)
    }

    /// Does something one level deeper.
    pub(super) fn nested(&mut self, print: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.depth > self.options.limits.nesting_depth.saturating_add(1) {
            return Err(Error::too_large(
                irkit_model::Limit::NestingDepth,
                "regions and attributes nest deeper than the limit",
            ));
        }
        self.depth += 1;
        let outcome = print(self);
        self.depth -= 1;
        outcome
    }

    /// Prints items with commas between them.
    #[inline(always)]
    pub(super) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> Result,
    ) -> Result {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.out.put(", ");
                self.out.spill()?;
            }
            print(self, item)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn ty(&mut self, id: TypeId) -> Result {
        if let Some(Some(text)) = self.types.get(id) {
            self.out.put(&**text);
            return Ok(());
        }
        self.new_type(id)
    }

    #[cold]
    fn new_type(&mut self, id: TypeId) -> Result {
        struct Bounded<'b>(String, &'b mut u64);
        impl fmt::Write for Bounded<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                *self.1 = self.1.checked_sub(text.len() as u64).ok_or(fmt::Error)?;
                self.0.write_str(text)
            }
        }
        let text = self.module.type_text(id, self.options.limits.nesting_depth);
        let Some(slot) = self.types.get_mut(id) else {
            write!(self.out, "{text}");
            return Ok(());
        };
        let mut bounded = Bounded(String::new(), &mut self.type_budget);
        let too_long = |_| {
            Error::too_large(
                irkit_model::Limit::ItemsPerByte,
                "the text of the types is longer than the limit for a module of this size",
            )
        };
        fmt::write(&mut bounded, format_args!("{text}")).map_err(too_long)?;
        self.out.put(&**slot.insert(bounded.0.into()));
        Ok(())
    }

    pub(super) fn string(&mut self, id: StringId, write: impl for<'t> FnOnce(&'t mut Text, &[u8]) -> &'t mut Text) {
        match self.module.string(id) {
            Some(text) => write(&mut self.out, text),
            None => write!(self.out, "<<string {}>>", id.0),
        };
    }

    pub(super) fn symbol(&mut self, id: StringId) {
        self.out.put("@");
        self.string(id, Text::identifier);
    }

    /// A string without quotes.
    pub(super) fn bare(&mut self, id: StringId) {
        let escape = self.options.escape_bare_text;
        self.string(id, |out, text| if escape { out.escaped(text) } else { out.put(text) });
    }
}
