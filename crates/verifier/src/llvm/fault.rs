//! A broken rule that has no place yet.

use std::borrow::Cow;

use irkit_model::llvm::Era;
use irkit_model::{Diagnostic, Limits, Place, Related, Severity};

pub type Fault = super::dated::DatedFault<Era>;
pub type Outcome<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    /// Adds another instruction that takes part, and its part.
    pub fn with_related(mut self: Box<Self>, place: Place, part: &'static str) -> Box<Self> {
        self.diagnostic.related.push(Related { message: part.into(), place });
        self
    }

    /// The diagnostic for a module of this era.
    #[cold]
    pub fn at(self, era: Era, place: Place) -> Diagnostic {
        let refusing = self.since.unwrap_or(era).reference();
        let (is_allowed, mut diagnostic) = (self.is_allowed_by(era), self.diagnostic);
        diagnostic.place = place;
        if diagnostic.rule.level == irkit_model::Level::Warning {
            diagnostic.severity = Severity::Warning;
        } else if is_allowed {
            diagnostic.severity = Severity::Warning;
            diagnostic.message += &format!("; LLVM {era} allowed this, but LLVM {refusing} does not");
        }
        diagnostic
    }
}

/// A [`Fault`] of the rule with this name. After `since N`, it is one that releases before N let pass.
macro_rules! fault {
    (since $major:literal, $($fault:tt)+) => {
        fault!($($fault)+).since(irkit_model::llvm::Era::new($major, 0))
    };
    ($rule:ident, $($message:tt)+) => {
        $crate::llvm::fault::Fault::new(&irkit_spec::llvm::rules::$rule, format_args!($($message)+))
    };
}

/// The content of an option, or else returns a `fault!`.
macro_rules! require {
    ($option:expr, $($fault:tt)+) => {
        match $option {
            Some(value) => value,
            None => return Err(fault!($($fault)+)),
        }
    };
}

/// A name or a string of the module, for a message.
pub fn excerpt(text: &[u8]) -> Cow<'_, str> {
    irkit_model::excerpt(text, Limits::QUOTED_NAME)
}
