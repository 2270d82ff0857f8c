//! Types that differ in their ids, but not in what they are made of.

use std::sync::{Mutex, PoisonError};

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::Decoration;

use super::{Applied, Facts, Type};

/// The pairs of types that have been found to match.
pub(super) type Alike = Mutex<HashSet<(Likeness, Id, Id)>>;

/// What two types must have in common besides their arrays and structs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Likeness {
    Logical,
    Offsets,
    Decorations,
}

impl Likeness {
    pub fn holds(self, facts: &Facts, found: &Type, wanted: &Type) -> bool {
        let counterpart = |own: &Applied| facts.decorations.on_member(found.id, own.member, own.decoration);
        match self {
            Self::Logical => true,
            Self::Offsets => {
                let mut offsets = facts.decorations.find(wanted.id, Decoration::Offset).iter();
                found.op == Op::TypeStruct
                    && offsets.all(|own| counterpart(own).is_none_or(|other| other.value() == own.value()))
            }
            Self::Decorations => {
                let mut all = facts.decorations.of(wanted.id).iter();
                all.all(|own| counterpart(own).is_some_and(|other| other.operands == own.operands))
            }
        }
    }
}

impl Facts<'_> {
    /// Whether two types are the same, or are arrays or structs that are alike and whose parts match in turn.
    pub fn types_match(&self, a: Id, b: Id, likeness: Likeness) -> bool {
        let mut alike = self.lazy().alike.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut pending, mut seen) = (vec![(a, b)], HashSet::default());
        let agree = |a, b| likeness.holds(self, a, b);
        while let Some((a, b)) = pending.pop() {
            let (key, a, b) = ((likeness, a, b), self.ty(a), self.ty(b));
            let is_settled = a.id == b.id || alike.contains(&key) || !seen.insert(key);
            if is_settled || !self.work.allows(1 + a.operands.len(), "types that must match", self.at(a.id)) {
                continue;
            }
            match (a.op, b.op) {
                (Op::TypeArray, Op::TypeArray) if a.operands.get(1) == b.operands.get(1) && agree(a, b) => {
                    pending.push((a.element, b.element))
                }
                (Op::TypeStruct, Op::TypeStruct) if a.operands.len() == b.operands.len() && agree(a, b) => {
                    pending.extend(a.operands.iter().zip(b.operands).map(|(&a, &b)| (Id(a), Id(b))));
                }
                _ => return false,
            }
        }
        alike.extend(seen);
        true
    }
}
