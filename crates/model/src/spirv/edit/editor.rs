//! Changing a module that exists.

use foldhash::HashSet;

use super::draft::{Draft, Sameness};
use super::uses::{Role, Use, Uses};
use super::{Cursor, Result};
use crate::spirv::spec::{ExtSet, Section};
use crate::spirv::{Encoder, Id, Instruction, InstructionId, Lookup, Module, Op, Operands, view};
use crate::{EditError, EditErrorKind, Position};

/// Changes a module, at a cost in proportion to what each edit touches. An edit that fails changes no behaviour.
///
/// An [`InstructionId`] from before the editor was made holds until it is finished or dropped. Then the module has
/// the changes, and its instructions are numbered anew. An [`Id`] never changes.
#[derive(Debug)]
pub struct Editor<'m, 'a> {
    module: &'m mut Module<'a>,
    pub(super) cursor: Cursor,
}

impl<'a> Module<'a> {
    /// Starts to edit. This sweeps the module once, so make many edits with one editor.
    pub fn edit(&mut self) -> Editor<'_, 'a> {
        let end = self.end();
        let mut cursor = Cursor::new(std::mem::replace(self, Module::new(self.header)).into_owned());
        cursor.draft.uses = Some(Uses::default());
        (0..end.0).for_each(|at| cursor.draft.add_uses(InstructionId(at)));
        Editor { module: self, cursor }
    }
}

impl Drop for Editor<'_, '_> {
    fn drop(&mut self) {
        *self.module = self.cursor.draft.finish();
    }
}

impl Lookup for Editor<'_, '_> {
    fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.cursor.definition(id)
    }

    fn ext_set(&self, import: Id) -> Option<ExtSet> {
        self.cursor.ext_set(import)
    }
}

impl Editor<'_, '_> {
    /// Gives the module back, as dropping the editor does.
    pub fn finish(self) {}

    /// An instruction, unless it was erased.
    pub fn get(&self, at: InstructionId) -> Option<Instruction<'_>> {
        self.draft().order.contains(at).then(|| self.draft().get(at))
    }

    /// The instruction that defines `id`.
    pub fn position(&self, id: Id) -> Option<InstructionId> {
        self.draft().position(id)
    }

    /// The result of each `OpFunction`.
    pub fn functions(&self) -> Vec<Id> {
        self.results_of(Op::Function, self.draft().order.starting_at(Section::Prototypes))
    }

    /// The label of each block of a function.
    pub fn blocks(&self, function: Id) -> Result<Vec<Id>> {
        Ok(self.results_of(Op::Label, self.extent(self.cursor.find(function, Op::Function)?).into_iter()))
    }

    /// The instructions of a block, the label first.
    pub fn instructions(&self, block: Id) -> Result<Vec<InstructionId>> {
        Ok(self.extent(self.cursor.find(block, Op::Label)?))
    }

    /// The label of the block that an instruction is in.
    pub fn block_of(&self, at: InstructionId) -> Option<Id> {
        let head = self.draft().order.run(self.cursor.existing(at).ok()?).head;
        Some(self.draft().get(head).view::<view::Label>()?.result())
    }

    /// The instructions that use `id`, each once. Its names and decorations do not count.
    ///
    /// An instruction that does not fit the grammar counts if any word that is left over equals the id.
    pub fn users(&self, id: Id) -> Vec<InstructionId> {
        users_in(self.uses(id))
    }

    /// The names and decorations of `id` and of its members.
    pub fn annotations(&self, id: Id) -> Vec<InstructionId> {
        users_in(self.draft().uses.iter().flat_map(|uses| uses.targets(id)))
    }

    /// A builder at a position. A block is named by its label.
    pub fn at(&mut self, position: Position<Id, InstructionId>) -> Result<&mut Cursor> {
        self.globals().move_to(position)
    }

    /// A builder outside all functions, for types, constants, variables and new functions.
    pub fn globals(&mut self) -> &mut Cursor {
        (self.cursor.after, self.cursor.reserved) = (None, None);
        &mut self.cursor
    }

    /// The type, constant, string or import with this opcode and these operands, which is added if there is none.
    ///
    /// The methods of a builder, such as [`Cursor::type_int`], do the same with named operands.
    pub fn get_or_declare(&mut self, op: Op, ty: Option<Id>, operands: impl Operands) -> Result<Id> {
        if Sameness::of(op) == Sameness::Never || !op.shape().has_result {
            return Err(EditError::new(EditErrorKind::Operands, format!("{op} gives no result that can be reused")));
        }
        let at = self.globals().insert(op, ty, operands)?;
        Ok(self.draft().get(at).result().unwrap_or_default())
    }

    /// Makes every user of `old` use `new`, which must have the same type. Names and decorations stay with `old`.
    ///
    /// The definition of `new` is left alone unless it is a phi, so `new` may be computed from `old`.
    pub fn replace_all_uses(&mut self, old: Id, new: Id) -> Result<()> {
        let definition = self.position(new).filter(|&at| self.draft().get(at).op != Op::Phi);
        let uses = self.uses(old).filter(|it| Some(it.user) != definition).collect();
        self.replace(uses, old, new)
    }

    /// Like [`Self::replace_all_uses`], in one instruction.
    pub fn replace_uses_in(&mut self, at: InstructionId, old: Id, new: Id) -> Result<()> {
        let mut uses = Vec::new();
        super::uses::find(self.cursor.existing(at)?, self.draft().get(at), self, &mut uses);
        uses.retain(|it| it.id == old);
        self.replace(uses, old, new)
    }

    /// Removes an instruction with its names and decorations, unless its result is still used.
    ///
    /// An `OpLabel` takes its block with it, and an `OpFunction` its function.
    pub fn erase(&mut self, at: InstructionId) -> Result<()> {
        if self.draft().get(self.cursor.existing(at)?).op == Op::FunctionEnd {
            return Err(EditError::new(EditErrorKind::Misplaced, "OpFunctionEnd goes only with its function"));
        }
        self.erase_all(self.extent(at), |_| false)
    }

    /// Removes a function, a global variable, a type or a constant, unless it is still used. A variable also leaves the
    /// interface of each entry point.
    pub fn remove_global(&mut self, id: Id) -> Result<()> {
        let at = self.defined(id)?;
        let op = self.draft().get(at).op;
        if self.draft().order.run(at).function.is_some() && op != Op::Function {
            return Err(EditError::new(EditErrorKind::NotFound, format!("{id} is local to a function")));
        }
        self.erase_all(self.extent(at), |user| op.is_variable() && user.op == Op::EntryPoint)
    }

    /// Lists a global variable in the interface of an `OpEntryPoint`, unless it is there already.
    pub fn add_to_interface(&mut self, entry_point: InstructionId, variable: Id) -> Result<()> {
        self.defined(variable)?;
        let missing =
            || EditError::new(EditErrorKind::NotFound, format!("instruction {} is no entry point", entry_point.0));
        let view = self.get(entry_point).and_then(Instruction::view::<view::EntryPoint>).ok_or_else(missing)?;
        let words = with_interface(view, view.interface().chain([variable]));
        self.cursor.draft.rewrite(entry_point, &words)
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.cursor.draft
    }

    pub(super) fn uses(&self, id: Id) -> impl Iterator<Item = Use> {
        self.draft().uses.iter().flat_map(move |uses| uses.operands(id))
    }

    pub(super) fn defined(&self, id: Id) -> Result<InstructionId> {
        self.position(id).ok_or_else(|| EditError::new(EditErrorKind::NotFound, format!("{id} is not defined")))
    }

    fn results_of(&self, op: Op, all: impl Iterator<Item = InstructionId>) -> Vec<Id> {
        all.map(|at| self.draft().get(at)).filter(|it| it.op == op).filter_map(Instruction::result).collect()
    }

    /// An instruction, with the rest of the block or function that it starts.
    fn extent(&self, at: InstructionId) -> Vec<InstructionId> {
        let (draft, order) = (self.draft(), &self.draft().order);
        let mut last = if matches!(draft.get(at).op, Op::Label | Op::Function) { order.run(at).last } else { at };
        if draft.get(at).op == Op::Function {
            while draft.get(order.next(last)).op == Op::Label {
                last = order.run(order.next(last)).last;
            }
            last = Some(order.next(last)).filter(|&end| draft.get(end).op == Op::FunctionEnd).unwrap_or(last);
        }
        order.span(at, last).collect()
    }

    fn replace(&mut self, uses: Vec<Use>, old: Id, new: Id) -> Result<()> {
        let (from, to) = (self.definition(old), self.draft().get(self.defined(new)?));
        if from.is_some_and(|from| sort_of(from) != sort_of(to)) {
            return Err(EditError::new(EditErrorKind::Type, format!("{new} has another type than {old}")));
        }
        if let Some(unclear) = uses.iter().find(|it| it.role == Role::Unexplained) {
            let op = self.draft().get(unclear.user).op;
            let message = format!("{op} does not fit the grammar, so it is unclear whether it uses {old}");
            return Err(EditError::new(EditErrorKind::Operands, message));
        }
        self.redirect(&uses, new)
    }

    /// The uses of one instruction must stand together, as they do in the list of an id.
    pub(super) fn redirect(&mut self, uses: &[Use], new: Id) -> Result<()> {
        for uses in uses.chunk_by(|one, other| one.user == other.user) {
            let user = self.draft().get(uses[0].user);
            let mut words = user.words.to_vec();
            uses.iter().for_each(|it| words[usize::from(it.word)] = new.0);
            if let Some(entry_point) = (Instruction { op: user.op, words: &words }).view::<view::EntryPoint>() {
                words = with_interface(entry_point, entry_point.interface());
            }
            self.cursor.draft.rewrite(uses[0].user, &words)?;
        }
        Ok(())
    }

    /// A user that `may_let_go` picks drops the result from its list, and is no obstacle.
    fn erase_all(&mut self, doomed: Vec<InstructionId>, may_let_go: impl Fn(Instruction) -> bool) -> Result<()> {
        let inside = HashSet::from_iter(doomed.iter().copied());
        let mut mentions = Vec::new();
        for &at in &doomed {
            let Some(id) = self.draft().get(at).result().filter(|&id| self.position(id) == Some(at)) else { continue };
            for Use { user, .. } in self.uses(id).filter(|it| !inside.contains(&it.user)) {
                if !may_let_go(self.draft().get(user)) {
                    let message = format!("{id} is still used by an {}", self.draft().get(user).op);
                    return Err(EditError::new(EditErrorKind::InUse, message));
                }
                mentions.push((user, id));
            }
            mentions.extend(self.annotations(id).into_iter().map(|annotation| (annotation, id)));
        }
        for (at, id) in mentions {
            match self.get(at).and_then(|mention| without(mention, id)) {
                Some(words) => self.cursor.draft.rewrite(at, &words)?,
                None => self.cursor.draft.remove(at),
            }
        }
        doomed.into_iter().rev().for_each(|at| self.cursor.draft.remove(at));
        Ok(())
    }
}

fn users_in(uses: impl Iterator<Item = Use>) -> Vec<InstructionId> {
    let mut users = Vec::from_iter(uses.map(|it| it.user));
    users.sort_unstable();
    users.dedup();
    users
}

/// What two ids must share for one to stand for the other.
#[derive(PartialEq, Eq)]
enum Sort {
    Type,
    Value(Id),
    Function(Id),
    Other(Op),
}

fn sort_of(definition: Instruction) -> Sort {
    match (definition.op, definition.result_type()) {
        (Op::Function, _) => Sort::Function(view::Function(definition).function_type()),
        (_, Some(ty)) => Sort::Value(ty),
        (op, None) if op.is_type() => Sort::Type,
        (op, None) => Sort::Other(op),
    }
}

/// The words of an entry point with another interface, in which no id repeats.
fn with_interface(entry_point: view::EntryPoint, interface: impl Iterator<Item = Id>) -> Vec<u32> {
    let (words, mut seen) = (entry_point.0.words, HashSet::default());
    let head = &words[..words.len() - entry_point.interface().count()];
    head.iter().copied().chain(interface.filter(|&id| seen.insert(id)).map(u32::from)).collect()
}

/// The words of an instruction that lists several ids, after `id` has left the list.
fn without(list: Instruction, id: Id) -> Option<Vec<u32>> {
    let mut encoder = Encoder::default();
    if let Some(entry_point) = list.view::<view::EntryPoint>() {
        return Some(with_interface(entry_point, entry_point.interface().filter(|&other| other != id)));
    } else if let Some(it) = list.view::<view::GroupDecorate>() {
        (it.decoration_group(), Vec::from_iter(it.targets().filter(|&other| other != id))).encode(&mut encoder);
    } else {
        let it = list.view::<view::GroupMemberDecorate>()?;
        (it.decoration_group(), Vec::from_iter(it.targets().filter(|&(other, _)| other != id))).encode(&mut encoder);
    }
    Some(encoder.words)
}
