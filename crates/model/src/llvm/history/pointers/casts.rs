//! The values of a body that gain a pointee.

use crate::llvm::*;

/// What is known of each value that a body had before its pointers were typed.
pub struct Casts(Vec<Entry>);

#[derive(Clone, Copy, Default)]
struct Entry {
    is_defined: bool,
    /// Whether some use needs the value as a pointer to bytes.
    is_needed: bool,
    /// The value that has taken its place.
    typed: Option<ValueId>,
}

impl Casts {
    pub fn of(body: &Body) -> Self {
        let mut casts = Self(vec![Entry::default(); body.store.values.len()]);
        for instruction in body.instructions.values() {
            // An address is given the pointee that it needs, provided that its own is known by then.
            let has_address =
                matches!(instruction.detail, Detail::Access(_)) || instruction.opcode == Opcode::GetElementPtr;
            for (position, &operand) in body.operands(instruction).iter().enumerate() {
                if let Some(entry) = casts.entry_mut(operand) {
                    entry.is_needed |= !(has_address && position == 0 && entry.is_defined);
                }
            }
            if let Some(entry) = instruction.result().and_then(|result| casts.entry_mut(result)) {
                entry.is_defined = true;
            }
        }
        for &operand in body.bundles.values().iter().flat_map(|bundle| &body.store.operands[bundle.operands]) {
            if let Some(entry) = casts.entry_mut(operand) {
                entry.is_needed = true;
            }
        }
        casts
    }

    /// Whether the value has to stay, as a cast of the one that takes its place.
    pub fn is_needed(&self, old: ValueId) -> bool {
        self.entry(old).is_some_and(|entry| entry.is_needed)
    }

    pub fn replace(&mut self, old: ValueId, new: ValueId) {
        if let Some(entry) = self.entry_mut(old) {
            entry.typed = Some(new);
        }
    }

    /// The value that has taken the place of this one, or else this one.
    pub fn typed(&self, value: ValueId) -> ValueId {
        self.entry(value).and_then(|entry| entry.typed).unwrap_or(value)
    }

    fn entry(&self, value: ValueId) -> Option<&Entry> {
        if let ValueHome::Local(index) = value.home() { self.0.get(index) } else { None }
    }

    fn entry_mut(&mut self, value: ValueId) -> Option<&mut Entry> {
        if let ValueHome::Local(index) = value.home() { self.0.get_mut(index) } else { None }
    }
}
