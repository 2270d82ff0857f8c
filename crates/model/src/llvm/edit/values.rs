//! The changes that depend on who uses a value.

use foldhash::HashSet;

use super::editor::{Editor, not_found};
use super::uses::{Use, User, ValueKey};
use crate::llvm::*;
use crate::{EditError, EditErrorKind};

impl Editor<'_> {
    /// What uses a value directly, each once. For a global or a constant of the module, every body has to be in memory.
    pub fn users(&mut self, value: impl Into<ValueKey>) -> Result<Vec<User>, EditError> {
        let mut users = Vec::from_iter(self.uses_of(value.into())?.into_iter().map(|it| it.user));
        users.sort_unstable();
        users.dedup();
        Ok(users)
    }

    /// Makes everything that uses a value use another of the same type, debug info included.
    pub fn replace_all_uses(&mut self, old: impl Into<ValueKey>, new: impl Into<ValueKey>) -> Result<(), EditError> {
        self.replace_uses_if(old, new, |_| true)
    }

    /// Does the same for the users that are chosen.
    pub fn replace_uses_if(
        &mut self,
        old: impl Into<ValueKey>,
        new: impl Into<ValueKey>,
        is_chosen: impl Fn(User) -> bool,
    ) -> Result<(), EditError> {
        let (old, new) = (old.into(), new.into());
        if self.value(old)?.ty != self.value(new)?.ty {
            return Err(EditError::new(EditErrorKind::Type, "a value can only be replaced by one of its type"));
        }
        let mut uses = self.uses_of(old)?;
        uses.retain(|it| is_chosen(it.user));
        let is_constant = matches!(self.value(new)?.kind, ValueKind::Constant(_) | ValueKind::Global(_));
        let can_use = |it: &Use| {
            let is_visible = new.function.is_none_or(|function| it.user.function() == Some(function));
            is_visible && (is_constant || !matches!(it.user, User::Constant(_)))
        };
        if !uses.iter().all(can_use) {
            let message = "the old value is used by a constant or in another function, which cannot use the new one";
            return Err(EditError::new(EditErrorKind::Misplaced, message));
        }
        self.redirect(uses, new);
        Ok(())
    }

    /// Removes an instruction whose result no other one uses. Variables that the result described lose their value.
    pub fn erase(&mut self, key: InstructionKey) -> Result<(), EditError> {
        let instruction = *self.instruction(key).ok_or_else(|| self.no_instruction(key))?;
        if let Some(result) = instruction.result() {
            let mut uses = self.uses_of(result.within(key.function))?;
            uses.retain(|it| it.user != User::Instruction(key));
            if uses.iter().any(|it| matches!(it.user, User::Instruction(_))) {
                let message = format!("the result of the {} is still used", instruction.opcode.name());
                return Err(EditError::new(EditErrorKind::InUse, message));
            }
            self.poison(uses, instruction.ty);
        }
        self.draft(key.function)?.erase(key.id);
        Ok(())
    }

    /// Removes a global that only itself, metadata and unused constants refer to.
    pub fn remove_global(&mut self, id: GlobalId) -> Result<(), EditError> {
        let symbol = self.module.symbol(id).ok_or_else(|| not_found(format!("there is no global {}", id.0)))?;
        let mut pending = vec![ValueKey::from(symbol)];
        let (mut doomed, mut is_seen) = (Vec::new(), HashSet::from_iter([pending[0]]));
        while let Some(value) = pending.pop() {
            let mut described = Vec::new();
            for found in self.uses_of(value)? {
                match found.user {
                    user if user == User::Global(id) || user.function() == Some(id) => {}
                    User::Constant(constant) => pending.extend(is_seen.insert(constant).then_some(constant)),
                    User::Metadata { .. } => described.push(found),
                    User::Global(user) | User::Instruction(InstructionKey { function: user, .. }) => {
                        let [used, user] = [id, user].map(|global| self.module.describe(global));
                        return Err(EditError::new(EditErrorKind::InUse, format!("{used} is still used by {user}")));
                    }
                }
            }
            doomed.push((value, self.value(value)?.ty, described));
        }
        for (value, ty, described) in doomed {
            self.poison(described, ty);
            self.detach(value);
        }
        self.drafts.swap_remove(&id);
        self.module.globals[id] = Global::default();
        self.removed.insert(id);
        Ok(())
    }

    fn value(&self, key: ValueKey) -> Result<Value, EditError> {
        let scope = match (key.function, key.id.home()) {
            (None, ValueHome::Module(_)) => self.module.scope(),
            (Some(function), ValueHome::Local(_)) => {
                self.module.scope_of(self.body(function).ok_or_else(|| self.no_body(function))?)
            }
            _ => return Err(not_found("a key names a value of the module, or a local one within its function")),
        };
        let value = Some(scope.value(key.id)).filter(|value| value.kind != ValueKind::Detached);
        value.ok_or_else(|| not_found("the value is not there, or has been removed"))
    }

    /// Brings the index up to date for a value, and gives its uses.
    fn uses_of(&mut self, value: ValueKey) -> Result<Vec<Use>, EditError> {
        self.value(value)?;
        match value.function {
            Some(function) => self.index(function)?,
            None => {
                self.unindexed.extend(self.uses.add_module(self.module));
                while let Some(&function) = self.unindexed.last() {
                    self.index(function)?;
                    self.unindexed.pop();
                }
            }
        }
        let mut uses = self.uses.take(value);
        uses.retain(|&it| self.with_place(it, |place| *place == value.id) == Some(true));
        self.uses.extend(value, uses.iter().copied());
        Ok(uses)
    }

    fn index(&mut self, function: GlobalId) -> Result<(), EditError> {
        if let Some(draft) = self.drafts.get_mut(&function) {
            draft.settle_phis();
            self.uses.add_body(function, &draft.body, std::mem::take(&mut draft.grown));
        } else if let Some(defined) = self.module.function(function).filter(|it| it.global.has_body) {
            self.uses.add_body(function, defined.body.ok_or_else(|| self.no_body(function))?, Vec::new());
        }
        Ok(())
    }

    /// Works on the module and the body of a function at once, whether that is being changed or not.
    fn with_body<T>(
        &mut self,
        function: Option<GlobalId>,
        work: impl FnOnce(&mut Module, Option<&mut Body>) -> Option<T>,
    ) -> Option<T> {
        let Some(function) = function else { return work(self.module, None) };
        if let Some(draft) = self.drafts.get_mut(&function) {
            return work(self.module, Some(&mut draft.body));
        }
        let mut body = self.module.globals.get_mut(function)?.body.take()?;
        let outcome = work(self.module, Some(&mut body));
        self.module.globals[function].body = Some(body);
        outcome
    }

    /// Works on the place of a use, unless its user is gone.
    fn with_place<T>(&mut self, found: Use, work: impl FnOnce(&mut ValueId) -> T) -> Option<T> {
        if let User::Instruction(key) = found.user {
            self.instruction(key)?;
        }
        self.with_body(found.user.function(), |module, body| found.place(module, body).map(work))
    }

    fn redirect(&mut self, uses: Vec<Use>, new: ValueKey) {
        uses.iter().for_each(|&it| _ = self.with_place(it, |place| *place = new.id));
        self.uses.extend(new, uses);
    }

    /// Makes metadata wrap a value that says nothing.
    fn poison(&mut self, uses: Vec<Use>, ty: TypeId) {
        if !uses.is_empty() {
            let nothing = if ty == TypeId::TOKEN { Constant::Null } else { Constant::Poison };
            let nothing = self.module.add_constant(ty, nothing);
            self.redirect(uses, nothing.into());
        }
    }

    fn detach(&mut self, key: ValueKey) {
        self.with_body(key.function, |module, body| {
            let store = body.map_or(&mut module.store, |body| &mut body.store);
            store.values.get_mut(key.id.index()?).map(|value| value.kind = ValueKind::Detached)
        });
    }
}
