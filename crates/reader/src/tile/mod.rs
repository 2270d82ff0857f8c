//! Reads CUDA Tile IR bytecode.
//!
//! [`read`] decodes a whole module. [`Outline`] decodes all but the function bodies, and then each body on demand.

mod attributes;
mod body;
mod error;
mod input;
mod sections;
mod tables;

pub use error::Error;
use input::Budget;
use irkit_model::Limits;
use irkit_model::tile::{Body, FunctionId, Module};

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
    let mut scope = Vec::new();
    let bodies = module.functions.ids().try_for_each(|id| {
        let (body, outcome) = body::read(bytes, &budget, &module, id, &mut scope);
        module.functions[id].body = body;
        outcome
    });
    (module, outline.and(bodies))
}

/// A module whose function bodies have not been decoded.
#[derive(Clone, Debug)]
pub struct Outline<'a> {
    bytes: &'a [u8],
    limits: Limits,
    module: Module,
}

impl<'a> Outline<'a> {
    /// Reads the header, the tables and the list of functions.
    pub fn read(bytes: &'a [u8], limits: &Limits) -> Result<Self, Error> {
        let mut module = Module::default();
        sections::read(bytes, &Budget::new(limits, bytes.len()), &mut module)?;
        Ok(Self { bytes, limits: *limits, module })
    }

    /// The module, with empty bodies.
    pub fn module(&self) -> &Module {
        &self.module
    }

    /// Decodes the body of one of the module's functions.
    pub fn body(&self, function: FunctionId) -> Result<Body, Error> {
        let budget = Budget::new(&self.limits, self.bytes.len());
        let (body, outcome) = body::read(self.bytes, &budget, &self.module, function, &mut Vec::new());
        outcome.map(|()| body)
    }
}
