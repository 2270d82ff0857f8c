//! Reads CUDA Tile IR bytecode.
//!
//! [`read`] decodes a whole module. [`LazyModule`] decodes all but the function bodies, and then each body on demand.

mod attributes;
mod body;

mod input;
mod sections;
mod tables;

pub use crate::Error;
use input::Budget;
use irkit_model::tile::{Body, FunctionId, Module, Source};
use irkit_model::{Diagnostic, Limits};

/// Reads a module under the default limits.
pub fn read(bytes: &[u8]) -> Result<Module, Error> {
    read_with(bytes, &Limits::default())
}

/// Reads a module.
pub fn read_with(bytes: &[u8], limits: &Limits) -> Result<Module, Error> {
    let (module, outcome) = read_partly(bytes, limits);
    outcome.map(|()| module)
}

/// Reads as much of a module as it can, and says what stopped it.
///
/// After an error the module is only fit for looking at: its last operations may lack fields.
pub fn read_partly(bytes: &[u8], limits: &Limits) -> (Module, Result<(), Error>) {
    let (mut module, budget) = (Module::default(), Budget::new(limits, bytes.len()));
    let outline = sections::read(bytes, &budget, &mut module);
    let bodies = module.functions.ids().try_for_each(|id| {
        let mut body = Body::default();
        let outcome = body::read(bytes, limits, &module, id, &mut body);
        module.functions[id].body = body;
        outcome
    });
    (module, outline.and(bodies))
}

/// A module whose function bodies are decoded on demand, through [`Source`].
///
/// The verifier and the printer take it in place of a [`Module`], and then hold only one body at a time.
#[derive(Clone, Debug)]
pub struct LazyModule<'a> {
    bytes: &'a [u8],
    limits: Limits,
    module: Module,
}

impl<'a> LazyModule<'a> {
    /// Reads the header, the tables and the list of functions.
    pub fn read(bytes: &'a [u8], limits: &Limits) -> Result<Self, Error> {
        let mut module = Module::default();
        sections::read(bytes, &Budget::new(limits, bytes.len()), &mut module)?;
        Ok(Self { bytes, limits: *limits, module })
    }
}

impl Source for LazyModule<'_> {
    /// The module, with empty bodies.
    fn module(&self) -> &Module {
        &self.module
    }

    fn check(&self) -> Result<(), Box<Diagnostic>> {
        Ok(())
    }

    fn body<'a>(&'a self, function: FunctionId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        if self.module.function(function).is_none() {
            return self.module.checked_body(function);
        }
        body::read(self.bytes, &self.limits, &self.module, function, buffer).map_err(|error| error.0)?;
        Ok(buffer)
    }
}
