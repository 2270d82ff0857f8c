//! Checking that the parts of a module fit together.
//!
//! The reader gives only modules whose ids name something and whose instructions have the shape of their opcode. The
//! verifier, the printer and the writer count on that, and so they first ask it of a module that may have been changed.

mod body;
mod module;
mod nesting;
mod store;

use irkit_spec::llvm::rules;

use super::{Body, GlobalId, Module};
use crate::{Diagnostic, Limits, Place};

pub use self::store::StoreLevel;

/// What is wrong with a part, as the end of a sentence about it.
pub(super) type Flaw = &'static str;
type Check = Result<(), Flaw>;

const FOREIGN_TYPE: Flaw = "names a type that the module does not have";
const FOREIGN_VALUE: Flaw = "uses a value that is not there, or one of another function";
const FOREIGN_METADATA: Flaw = "names metadata that is not there";
const FOREIGN_LIST: Flaw = "has a list or a string from another store";

#[inline(always)]
fn require(holds: bool, flaw: Flaw) -> Check {
    if holds { Ok(()) } else { Err(flaw) }
}

#[cold]
fn malformed(part: &str, flaw: Flaw, place: Place) -> Box<Diagnostic> {
    Box::new(Diagnostic::error(&rules::READ_MODEL, place, format!("{part} {flaw}")))
}

impl Module {
    /// Checks that everything outside the bodies is something that bitcode can hold.
    ///
    /// Each id has to name something, each constant has to fit its type, and no global may have a field that its kind
    /// lacks. Only a module whose fields were set by hand can fail. Whether it is valid is for the verifier to say.
    pub fn check(&self, limits: &Limits) -> Result<(), Box<Diagnostic>> {
        module::check(self, limits)
    }

    /// Checks the same of a body of a function, in which each instruction also has the shape of its opcode.
    pub fn check_body(&self, function: GlobalId, body: &Body) -> Result<(), Box<Diagnostic>> {
        body::check(self, function, body)
    }

    /// Checks the module, and each body that is in memory.
    pub fn check_with_bodies(&self, limits: &Limits) -> Result<(), Box<Diagnostic>> {
        self.check(limits)?;
        let mut bodies = self.globals.iter().filter_map(|(id, global)| Some((id, global.body.as_deref()?)));
        bodies.try_for_each(|(function, body)| self.check_body(function, body))
    }
}
