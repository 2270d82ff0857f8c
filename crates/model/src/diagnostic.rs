//! What a reader or verifier says about a module.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;

use irkit_spec::{Origin, Rule};

/// Whether a diagnostic makes the module invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// The module is invalid.
    Error,
    /// The module is valid, but probably not what its author meant.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// A position in a module. Places order as they stand in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// Bytes from the start of the module.
    pub offset: u64,
    /// The position of the function in the module's function table, in formats that have one.
    pub function: Option<u32>,
    /// The instruction, counted from 1: within `function` if that is set, and otherwise within the module.
    pub instruction: Option<NonZeroU32>,
}

impl Place {
    /// A place that is known only by its offset.
    pub fn at_offset(offset: u64) -> Self {
        Self { offset, ..Self::default() }
    }
}

/// Another place that takes part in a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Related {
    /// The part that it takes, such as "defined here".
    pub message: String,
    /// Where it is.
    pub place: Place,
}

/// A position in the program that a module was compiled from, according to its debug info.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLocation {
    /// The file name, as the module spells it.
    pub file: String,
    /// The folder from which a relative file name counts, if the module says.
    pub directory: Option<String>,
    /// The line, counted from 1.
    pub line: u32,
    /// The column, counted from 1, if the producer recorded one.
    pub column: Option<NonZeroU32>,
    /// The text of the line, if the module embeds its source.
    pub text: Option<String>,
}

/// A whole Vulkan valid-usage id, such as `VUID-StandaloneSpirv-Location-06672`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vuid(pub &'static str);

impl fmt::Display for Vuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// What a part of a message stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// An id of the module.
    Id(u32),
    /// A type: its id in SPIR-V, and otherwise its position in the table of types.
    Type(u32),
    /// A member of a struct type.
    Member {
        /// The struct, as in [`Self::Type`].
        of: u32,
        /// The position of the member, counted from 0.
        index: u32,
    },
    /// A number, such as an offset or a count.
    Number(i128),
    /// Anything else, such as an opcode or a storage class. The message spells it.
    Text,
}

/// A part of a message that stands for a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Its part in the fault, such as `pointer` or `offset`.
    pub name: &'static str,
    /// What it stands for.
    pub value: Value,
    /// The bytes of [`Diagnostic::message`] that spell it.
    pub range: Range<usize>,
}

/// One fault of a module.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it makes the module invalid.
    pub severity: Severity,
    /// The rule that is broken.
    pub rule: &'static Rule,
    /// What was found and what was expected. It may quote names from the module, unescaped.
    pub message: String,
    /// The ids, types and values that the message speaks of, in its order.
    pub mentions: Vec<Mention>,
    /// A flag or a feature of the device that would allow the module.
    pub help: Option<String>,
    /// Where the fault is.
    pub place: Place,
    /// The rule's id in the Vulkan specification, under a Vulkan environment.
    pub vuid: Option<Vuid>,
    /// Other places that take part.
    pub related: Vec<Related>,
    /// The line of the user's program that the place was compiled from.
    pub source: Option<SourceLocation>,
    /// The check that found the fault. It changes from release to release.
    pub origin: Option<Origin>,
}

impl Diagnostic {
    /// A fault that makes the module invalid.
    #[cold]
    pub fn error(rule: &'static Rule, place: Place, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            rule,
            message: message.into(),
            mentions: Vec::new(),
            help: None,
            place,
            vuid: None,
            related: Vec::new(),
            source: None,
            origin: None,
        }
    }

    /// A fault that leaves the module valid.
    #[cold]
    pub fn warning(rule: &'static Rule, place: Place, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(rule, place, message) }
    }

    /// Adds a related place.
    #[must_use]
    pub fn with_related(mut self, place: Place, message: impl Into<String>) -> Self {
        self.related.push(Related { message: message.into(), place });
        self
    }

    /// Puts `text` before the message.
    pub fn prefix(&mut self, text: &str) {
        self.message.insert_str(0, text);
        for Mention { range, .. } in &mut self.mentions {
            *range = range.start.saturating_add(text.len())..range.end.saturating_add(text.len());
        }
    }

    /// Spells anew each mention for which `spelling` gives a text.
    pub fn respell(&mut self, spelling: impl Fn(Value) -> Option<String>) {
        let old = std::mem::take(&mut self.message);
        let mut copied = 0;
        for Mention { value, range, .. } in &mut self.mentions {
            // The fields are public, so a range may no longer fit the message.
            let Some((before, own)) = old.get(copied..range.start).zip(old.get(range.clone())) else { continue };
            copied = range.end;
            self.message += before;
            range.start = self.message.len();
            self.message += spelling(*value).as_deref().unwrap_or(own);
            range.end = self.message.len();
        }
        self.message += &old[copied..];
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {} (at byte {})", self.severity, self.rule.id, self.message, self.place.offset)?;
        self.help.iter().try_for_each(|help| write!(f, "; help: {help}"))
    }
}

/// Text from a module, for a message: its first `most` bytes, and `...` if it has more.
pub fn excerpt(text: &[u8], most: usize) -> Cow<'_, str> {
    let start = String::from_utf8_lossy(&text[..text.len().min(most)]);
    if text.len() > most { format!("{}...", start.trim_end_matches(char::REPLACEMENT_CHARACTER)).into() } else { start }
}

#[test]
fn excerpts_end_between_characters() {
    assert_eq!(excerpt("größe".as_bytes(), 7), "größe");
    assert_eq!(excerpt("größe".as_bytes(), 5), "grö...");
}
