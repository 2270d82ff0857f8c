//! A module whose bodies may be in memory or not.

use irkit_spec::llvm::rules;

use super::*;
use crate::{Diagnostic, Place};

/// A module, and a way to get each of its bodies. The lazy reader is one, and so is a module with its bodies in memory.
pub trait Source: Sync {
    /// The module.
    fn module(&self) -> &Module;

    /// The body of a defined function: the one in memory, or else one that is read into `buffer`.
    ///
    /// It must be one that [`Module::check_body`] accepts, or one that the reader gave.
    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>>;
}

impl AsMut<Module> for Module {
    fn as_mut(&mut self) -> &mut Module {
        self
    }
}

impl Source for Module {
    fn module(&self) -> &Module {
        self
    }

    fn body<'a>(&'a self, function: GlobalId, _: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        let global = self.globals.get(function);
        let Some(body) = global.and_then(|global| global.body.as_deref()) else {
            let message = format!("the body of {} is not in memory", self.describe(function));
            let place = Place::at_offset(global.map_or(0, |global| global.offset.into()));
            return Err(Box::new(Diagnostic::error(&rules::READ_STRUCTURE, place, message)));
        };
        self.check_body(function, body)?;
        Ok(body)
    }
}
