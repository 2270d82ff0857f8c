//! What a check is written with.

mod mentions;
mod reporter;
pub mod rows;
mod site;

use irkit_model::spirv::InstructionId;
use irkit_model::{Place, Vuid};
use irkit_spec::spirv::VuidNumber;
pub use irkit_spec::spirv::rules;

pub use self::mentions::Member;
pub use self::reporter::{Reporter, Unsound};
pub use self::site::{About, Call, Site};
use super::facts::Facts;
use crate::Settings;
pub use crate::fault::{Blame, Check};
use crate::fault::{Judge, Located};
pub(super) use crate::fault::{ensure, fail};
pub use crate::message::alternatives;

impl Judge for Facts<'_> {
    fn settings(&self) -> &Settings {
        &self.options.settings
    }

    fn vuid(&self, number: u16) -> Option<Vuid> {
        VuidNumber(number).id().filter(|_| self.vulkan).map(Vuid)
    }
}

impl Located for InstructionId {
    /// The offset is filled in once the report is final.
    fn place(self) -> Option<Place> {
        Some(Place { instruction: Some(self.0.checked_add(1)?.try_into().ok()?), ..Place::default() })
    }
}

/// Makes the fault a warning. It breaks the specification, but `spirv-val` lets it pass.
pub fn tolerated(check: Check) -> Check {
    check.tolerate(format_args!("spirv-val accepts this"))
}

/// The position of each key that came before, with the position of its first.
pub fn repeats<K: Ord>(keys: impl Iterator<Item = (K, InstructionId)>) -> Vec<(InstructionId, InstructionId)> {
    if keys.size_hint().1.is_some_and(|most| most < 2) {
        return Vec::new();
    }
    let mut sorted = Vec::with_capacity(keys.size_hint().1.unwrap_or(0).min(64));
    sorted.extend(keys);
    sorted.sort_unstable();
    let (mut repeated, mut first) = (Vec::new(), 0);
    for (index, (key, at)) in sorted.iter().enumerate().skip(1) {
        if *key == sorted[first].0 { repeated.push((*at, sorted[first].1)) } else { first = index }
    }
    repeated
}
