//! What a check is written with.

mod mentions;
mod reporter;
pub mod rows;
mod site;

use std::hash::Hash;

use foldhash::HashMap;
use irkit_model::spirv::InstructionId;
use irkit_model::{Level, Place, Vuid};
use irkit_spec::spirv::VuidNumber;
pub use irkit_spec::spirv::rules;

pub use self::mentions::Member;
pub use self::reporter::{Reporter, Unsound};
pub use self::site::{About, Call, Site};
use super::facts::Facts;
use crate::Settings;
pub use crate::fault::{Blame, Check};
use crate::fault::{Fault, Judge, Located};
pub(super) use crate::fault::{ensure, fail};
pub use crate::message::alternatives;

impl Judge for Facts<'_> {
    fn settings(&self) -> &Settings {
        &self.options.settings
    }

    fn vuid(&self, number: u16) -> Option<Vuid> {
        VuidNumber(number).id().filter(|_| self.vulkan).map(Vuid)
    }

    /// A fault that may become a warning still ends its check, so such a rule comes after all others in a check.
    fn admit(&self, fault: Fault) -> Check {
        let is_tolerated = self.options.as_spirv_val && fault.diagnostic().rule.level == Level::BeyondReference;
        let is_warning = is_tolerated || fault.diagnostic().rule.level == Level::Warning;
        match (is_warning && self.options.without_warnings, is_tolerated) {
            (true, _) => Ok(()),
            (_, true) => Err(fault).tolerate(format_args!("spirv-val accepts this")),
            _ => Err(fault),
        }
    }
}

impl Located for InstructionId {
    /// The offset is filled in once the report is final.
    fn place(self) -> Option<Place> {
        Some(Place { instruction: Some(self.0.checked_add(1)?.try_into().ok()?), ..Place::default() })
    }
}

/// Whether a module with this fault can be valid, so that it must not keep other checks from running.
pub fn is_minor(fault: &Fault) -> bool {
    matches!(fault.diagnostic().rule.level, Level::Warning | Level::BeyondReference)
}

/// The position of each key that came before, with the position of its first.
pub fn repeats<K: Hash + Eq>(keys: impl Iterator<Item = (K, InstructionId)>) -> Vec<(InstructionId, InstructionId)> {
    let most = keys.size_hint().1.unwrap_or(0);
    if most == 1 {
        return Vec::new();
    }
    let mut firsts = HashMap::with_capacity_and_hasher(most.min(64), Default::default());
    keys.map(|(key, at)| (at, *firsts.entry(key).or_insert(at))).filter(|(at, first)| at != first).collect()
}
