//! The stages of a pipeline, and the faults between them.

use std::fmt;

use irkit_model::spirv::InstructionId;
use irkit_model::{Diagnostic, Level, Limits, Rule, Vuid, excerpt};

use crate::spirv::vulkan::reflection::EntryPoint;
use crate::spirv::vulkan::shader::place;

/// An entry point, and the position of its module.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub module: usize,
    pub entry: &'a EntryPoint,
}

/// An instruction of one of the modules.
#[derive(Clone, Copy)]
pub struct Side {
    module: usize,
    at: InstructionId,
}

impl Stage<'_> {
    pub fn at(self, at: InstructionId) -> Side {
        Side { module: self.module, at }
    }

    pub fn whole(self) -> Side {
        self.at(self.entry.declaration)
    }
}

impl fmt::Display for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} shader{}", self.entry.model, quoted(&self.entry.name))
    }
}

/// A name to follow a noun, or nothing if it is empty.
pub fn quoted(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!(" `{}`", excerpt(name.as_bytes(), Limits::QUOTED_NAME)) }
}

pub struct Faults(Vec<Vec<Diagnostic>>);

impl Faults {
    pub fn new(modules: usize) -> Self {
        Self(vec![Vec::new(); modules])
    }

    pub fn one(
        &mut self,
        rule: &'static Rule,
        vuid: Option<&'static str>,
        message: &str,
        side: Side,
    ) -> &mut Diagnostic {
        let make = if rule.level == Level::Warning { Diagnostic::warning } else { Diagnostic::error };
        let fault = self.0[side.module].push_mut(make(rule, place(side.at), message));
        fault.vuid = vuid.map(Vuid);
        fault
    }

    /// A report shows one module, so each side gets the fault, unless both are in the same.
    pub fn both(&mut self, rule: &'static Rule, vuid: Option<&'static str>, message: &str, [first, second]: [Side; 2]) {
        let fault = self.one(rule, vuid, message, second);
        if first.module == second.module {
            *fault = fault.clone().with_related(place(first.at), "the other side");
        } else {
            self.one(rule, vuid, message, first);
        }
    }

    pub fn finish(self) -> Vec<Vec<Diagnostic>> {
        self.0
    }
}
