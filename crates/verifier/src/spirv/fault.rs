//! How a check says that it failed.

use std::fmt;

use irkit_model::spirv::InstructionId;
use irkit_model::{Diagnostic, Place, Severity, Vuid};
use irkit_spec::Rule;
use irkit_spec::spirv::VuidNumber;

/// A diagnostic in the making. It is one pointer, so that passing checks stay cheap.
#[derive(Clone)]
pub(super) struct Fault(pub Box<Diagnostic>);

pub(super) type Check<T = ()> = Result<T, Fault>;

/// Offsets are filled in once the report is final.
pub(super) fn place(at: InstructionId) -> Place {
    Place { offset: 0, function: None, instruction: at.0.wrapping_add(1).try_into().ok() }
}

impl Fault {
    #[cold]
    #[inline(never)]
    pub fn new(rule: &'static Rule, message: fmt::Arguments) -> Self {
        Self(Box::new(Diagnostic::error(rule, Place::default(), message.to_string())))
    }

    #[cold]
    pub fn vuid(mut self, number: VuidNumber) -> Self {
        self.0.vuid = number.id().map(Vuid);
        self
    }

    /// Makes it a warning, for a breach of the specification that `spirv-val` lets pass.
    #[cold]
    pub fn tolerated(mut self) -> Self {
        self.0.severity = Severity::Warning;
        self
    }

    /// Places the fault, unless it has a place already.
    #[cold]
    pub fn at(mut self, at: InstructionId) -> Self {
        if self.0.place.instruction.is_none() {
            self.0.place = place(at);
        }
        self
    }

    /// Adds a related place, if there is such an instruction.
    #[cold]
    pub fn see(self, at: InstructionId, message: impl Into<String>) -> Self {
        match place(at) {
            Place { instruction: None, .. } => self,
            place => Self(Box::new(self.0.with_related(place, message))),
        }
    }
}

/// `fault!(RULE, "message")` or `fault!(RULE[vuid], "message")`, where `RULE` is in the catalog.
macro_rules! fault {
    ($rule:ident, $($message:tt)*) => {
        $crate::spirv::fault::Fault::new(&irkit_spec::spirv::rules::$rule, format_args!($($message)*))
    };
    ($rule:ident[$vuid:expr], $($message:tt)*) => {
        fault!($rule, $($message)*).vuid(irkit_spec::spirv::VuidNumber($vuid))
    };
}

/// Returns a `fault!` unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err(fault!($($fault)+));
        }
    };
}
