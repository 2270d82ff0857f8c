//! A broken rule that has no place yet.

use std::borrow::Cow;
use std::fmt::Display;

use irkit_model::llvm::Era;
use irkit_model::{Diagnostic, Limits, Place, Rule};

#[derive(Clone, Debug)]
pub struct Fault {
    rule: &'static Rule,
    message: String,
    /// The first release that refuses it.
    since: Era,
    /// Another instruction that takes part, and its part.
    related: Option<(Place, &'static str)>,
}

pub type Outcome<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    #[cold]
    pub fn new(rule: &'static Rule, message: impl Display) -> Box<Self> {
        Box::new(Self { rule, message: message.to_string(), since: Era::OLDEST, related: None })
    }

    pub fn since(mut self: Box<Self>, era: Era) -> Box<Self> {
        self.since = self.since.max(era);
        self
    }

    pub fn with_related(mut self: Box<Self>, place: Place, part: &'static str) -> Box<Self> {
        self.related = Some((place, part));
        self
    }

    /// The diagnostic for a module of this era.
    #[cold]
    pub fn at(self, era: Era, place: Place) -> Diagnostic {
        let Self { rule, message, since, related } = self;
        let diagnostic = if ["llvm/repaired-on-load/", "llvm/unchecked/"].iter().any(|group| rule.id.starts_with(group))
        {
            Diagnostic::warning(rule, place, message)
        } else if era < since {
            Diagnostic::warning(rule, place, format!("{message}; LLVM {era} allowed this, but LLVM 22 does not"))
        } else {
            Diagnostic::error(rule, place, message)
        };
        related.into_iter().fold(diagnostic, |diagnostic, (place, part)| diagnostic.with_related(place, part))
    }
}

/// A [`Fault`]. After `since N`, it is one that releases before N let pass.
macro_rules! fault {
    (since $major:literal, $rule:ident, $($message:tt)+) => {
        $crate::llvm::fault::fault!($rule, $($message)+).since(irkit_model::llvm::Era::new($major, 0))
    };
    ($rule:ident, $($message:tt)+) => {
        $crate::llvm::fault::Fault::new(
            &irkit_spec::llvm::rules::$rule,
            format_args!($($message)+),
        )
    };
}

/// Returns a [`fault!`] unless the condition holds.
macro_rules! ensure {
    (since $major:literal, $condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err($crate::llvm::fault::fault!(since $major, $($fault)+));
        }
    };
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err($crate::llvm::fault::fault!($($fault)+));
        }
    };
}

/// The content of an option, or else returns a [`fault!`].
macro_rules! require {
    ($option:expr, $($fault:tt)+) => {
        match $option {
            Some(value) => value,
            None => return Err($crate::llvm::fault::fault!($($fault)+)),
        }
    };
}

pub(super) use {ensure, fault, require};

/// A name or a string of the module, for a message.
pub fn excerpt(text: &[u8]) -> Cow<'_, str> {
    irkit_model::excerpt(text, Limits::QUOTED_NAME)
}

/// `a, b or c`.
pub fn alternatives<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    let items = Vec::from_iter(items);
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
