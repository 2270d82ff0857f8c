//! What a check is written with.

mod context;
mod items;
mod links;

use irkit_model::Value;
use irkit_model::llvm::{NodeKind, Opcode};
pub use irkit_spec::llvm::rules;

pub use self::context::Context;
pub use self::items::{describe, fits};
pub use self::links::{Links, Outline, Owner, Recovery};
use super::facts::TypeName;
pub use crate::fault::{Blame, Check};
pub(super) use crate::fault::{ensure, fail};
pub use crate::message::alternatives;
use crate::message::{Mentioned, Message, mentioned};

mentioned!(TypeName<'_>: |name| Value::Type(name.1.0));

impl Mentioned for Opcode {
    fn add_to(&self, message: &Message, name: &'static str) {
        self.name().add_to(message, name);
    }
}

impl Mentioned for NodeKind {
    fn add_to(&self, message: &Message, name: &'static str) {
        self.definition().name.add_to(message, name);
    }
}

/// A number as attributes write one.
pub fn decimal(text: &[u8]) -> Option<u32> {
    str::from_utf8(text).ok().filter(|text| !text.starts_with('+'))?.parse().ok()
}
