//! Changing the attributes of a global or a call.

use super::editor::{Editor, not_found};
use crate::llvm::*;
use crate::{EditError, EditErrorKind};

/// What has a list of attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeHolder {
    /// A function or a variable.
    Global(GlobalId),
    /// A `call`, an `invoke` or a `callbr`.
    Call(InstructionKey),
}

impl From<GlobalId> for AttributeHolder {
    fn from(global: GlobalId) -> Self {
        Self::Global(global)
    }
}

impl From<InstructionKey> for AttributeHolder {
    fn from(call: InstructionKey) -> Self {
        Self::Call(call)
    }
}

impl Editor<'_> {
    /// Gives an attribute to a function or a call, or to its result or a parameter. It replaces one of the same name.
    pub fn set_attribute(
        &mut self,
        holder: impl Into<AttributeHolder>,
        target: AttributeTarget,
        attribute: impl Into<Attribute>,
    ) -> Result<(), EditError> {
        let attribute = attribute.into();
        self.change_attributes(holder.into(), target, |module, attributes| {
            attributes.retain(|other| !has_same_name(module, other, &attribute));
            attributes.push(attribute);
        })
    }

    /// Takes away the attribute that has the name of this one, whatever its value.
    pub fn remove_attribute(
        &mut self,
        holder: impl Into<AttributeHolder>,
        target: AttributeTarget,
        attribute: impl Into<Attribute>,
    ) -> Result<(), EditError> {
        let attribute = attribute.into();
        self.change_attributes(holder.into(), target, |module, attributes| {
            attributes.retain(|other| !has_same_name(module, other, &attribute));
        })
    }

    /// Lists are shared, so the holder gets another one.
    fn change_attributes(
        &mut self,
        holder: AttributeHolder,
        target: AttributeTarget,
        change: impl FnOnce(&Module, &mut Vec<Attribute>),
    ) -> Result<(), EditError> {
        let old = *self.list_of(holder)?;
        let all = &self.module.attributes;
        let mut attributes = Vec::from_iter(all.on(old, target).cloned());
        change(self.module, &mut attributes);
        let mut groups = Vec::from_iter(all.groups_of(old).filter(|group| group.target != target).cloned());
        groups.extend((!attributes.is_empty()).then_some(AttributeGroup { target, attributes }));
        let new = (!groups.is_empty()).then(|| {
            let known = self.attribute_lists.entry(groups);
            *known.or_insert_with_key(|groups| self.module.attributes.add(groups.iter().cloned()))
        });
        *self.list_of(holder)? = new;
        Ok(())
    }

    fn list_of(&mut self, holder: AttributeHolder) -> Result<&mut Option<AttributeListId>, EditError> {
        let misplaced =
            || EditError::new(EditErrorKind::Misplaced, "only functions, variables and calls have attributes");
        match holder {
            AttributeHolder::Global(id) => {
                let global = self.module.globals.get_mut(id).filter(|_| !self.removed.contains(&id));
                let global = global.ok_or_else(|| not_found(format!("there is no global {}", id.0)))?;
                let can_hold = matches!(global.kind, GlobalKind::Function | GlobalKind::Variable);
                can_hold.then_some(&mut global.attributes).ok_or_else(misplaced)
            }
            AttributeHolder::Call(key) => {
                self.instruction(key).ok_or_else(|| self.no_instruction(key))?;
                match self.draft(key.function)?.get_mut(key.id).map(|instruction| &mut instruction.detail) {
                    Some(Detail::Call(call)) => Ok(&mut call.attributes),
                    _ => Err(misplaced()),
                }
            }
        }
    }
}

fn has_same_name(module: &Module, first: &Attribute, second: &Attribute) -> bool {
    let key = |attribute: &Attribute| match attribute.value {
        AttributeValue::String { key, .. } => Some(module.str(key)),
        _ => None,
    };
    first.kind == second.kind && key(first) == key(second)
}
