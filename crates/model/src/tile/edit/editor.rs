//! Changing a module that exists.

use std::mem::take;

use foldhash::{HashMap, HashSet};
use irkit_spec::tile::Field;

use super::block::names_symbol;
use super::draft::{ChainId, Draft, Point};
use super::{BlockBuilder, Builder, Content, Result};
use crate::tile::{Arg, BlockId, DebugId, Function, FunctionId, Key, Module, OpId, OpRef, Type, TypeId, ValueId};
use crate::{EditError, EditErrorKind, Idx, Literal, Position, Table};

/// Changes a module, at a cost in proportion to what each edit touches. An edit that fails changes no behaviour.
///
/// The ids of functions and operations hold until the editor is finished or dropped. Then the module has the changes,
/// and those are numbered anew. The ids of values and types never change.
#[derive(Debug)]
pub struct Editor<'m> {
    module: &'m mut Module,
    builder: Builder,
    functions: Table<FunctionId, State>,
    symbols: HashMap<Box<[u8]>, Symbol>,
    removed_globals: HashSet<usize>,
}

#[derive(Debug)]
enum State {
    Open(Box<Draft>),
    /// The body was changed by hand so that it fails its check. It is left as it is.
    Broken,
    Removed,
}

#[derive(Clone, Copy, Debug)]
enum Symbol {
    Global(usize),
    Function(FunctionId),
}

impl Module {
    /// Starts to edit. This sweeps the module once, so make many edits with one editor.
    pub fn edit(&mut self) -> Editor<'_> {
        let builder = Builder::continuing(take(self));
        let (functions, symbols, removed_globals) = Default::default();
        let mut editor = Editor { module: self, builder, functions, symbols, removed_globals };
        let module = &editor.builder.module;
        let globals = module.globals.iter().enumerate().map(|(index, global)| (global.name, Symbol::Global(index)));
        editor.symbols = globals.filter_map(|(name, symbol)| Some((module.string(name)?.into(), symbol))).collect();
        editor.open_added();
        editor
    }
}

impl Drop for Editor<'_> {
    fn drop(&mut self) {
        self.open_added();
        let module = &mut self.builder.module;
        let is_touched = |state: &State| !matches!(state, State::Open(draft) if !draft.is_touched);
        let is_changed = self.functions.values().iter().any(is_touched);
        let (mut kept, mut lists) = (Vec::new(), Vec::new());
        for (mut function, state) in
            take(module.functions.values_mut()).into_iter().zip(take(self.functions.values_mut()))
        {
            let locations = match state {
                State::Open(draft) => {
                    let (body, locations) = draft.finish();
                    function.body = body;
                    locations
                }
                State::Broken => {
                    let parts = [None].into_iter().chain(function.body.ops.ids().map(Some));
                    parts.map(|op| location(module, &function, op)).collect()
                }
                State::Removed => continue,
            };
            kept.push(function);
            lists.push(locations);
        }
        // The lists of locations lie one after the other, so a change to one moves them all.
        if is_changed {
            (module.debug.starts, module.debug.locations) = Default::default();
            for (function, locations) in kept.iter_mut().zip(lists) {
                let is_located = locations.iter().any(|&location| location != DebugId::UNKNOWN);
                function.debug_list = if is_located { self.builder.debug_list(locations) } else { None };
            }
        }
        *self.module = take(&mut self.builder.module);
        self.module.functions = kept.into();
        let mut is_removed = (0..).map(|index| self.removed_globals.contains(&index));
        self.module.globals.retain(|_| is_removed.next() == Some(false));
    }
}

impl Editor<'_> {
    /// Gives the module back, as dropping the editor does.
    pub fn finish(self) {}

    /// The tables of the module. Its bodies are empty while it is edited.
    pub fn tables(&self) -> &Module {
        &self.builder.module
    }

    /// An operation, unless it was erased. Its blocks seem empty: [`Self::instructions`] has what is in them.
    pub fn get(&self, op: Key<OpId>) -> Option<OpRef<'_>> {
        self.draft(op.function).ok()?.op(op.id).ok()
    }

    /// The functions that can be edited.
    pub fn functions(&self) -> Vec<FunctionId> {
        self.functions.ids().filter(|&id| self.draft(id).is_ok()).collect()
    }

    /// A function's own block, and then those of its operations.
    pub fn blocks(&self, function: FunctionId) -> Result<Vec<Key<BlockId>>> {
        let draft = self.draft(function)?;
        let of = |op| draft.body.op(op).blocks().zip(0..).map(move |(_, index)| BlockId::Of(op, index));
        let nested = draft.all_in([ChainId(0)]).into_iter().flat_map(of);
        Ok([BlockId::Top].into_iter().chain(nested).map(|id| function.key(id)).collect())
    }

    /// The operations that stand in a block itself.
    pub fn instructions(&self, block: Key<BlockId>) -> Result<Vec<Key<OpId>>> {
        let draft = self.draft(block.function)?;
        Ok(draft.ops_in(draft.chain(block.id)?).map(|op| block.function.key(op)).collect())
    }

    /// The operations that use a value, each once.
    pub fn users(&self, value: Key<ValueId>) -> Vec<Key<OpId>> {
        let users = self.draft(value.function).into_iter().flat_map(|draft| draft.users(value.id));
        let mut users = Vec::from_iter(users.map(|op| value.function.key(op)));
        users.sort_unstable();
        users.dedup();
        users
    }

    /// A builder at a position. What it adds has the source location of its neighbour.
    pub fn at(&mut self, position: Position<Key<BlockId>, Key<OpId>>) -> Result<BlockBuilder<'_>> {
        let (Position::Start(Key { function, .. })
        | Position::End(Key { function, .. })
        | Position::Before(Key { function, .. })
        | Position::After(Key { function, .. })) = position;
        let draft = self.functions.get_mut(function).and_then(State::open).ok_or_else(|| no_function(function))?;
        let point = match position {
            Position::Start(block) => Point { chain: draft.chain(block.id)?, after: None },
            Position::End(block) => draft.end(draft.chain(block.id)?),
            Position::Before(op) => draft.before(op.id)?,
            Position::After(op) => Point { after: Some(op.id), ..draft.before(op.id)? },
        };
        let name = self.builder.module.functions.get(function).ok_or_else(|| no_function(function))?.name;
        Ok(BlockBuilder::new(&mut self.builder, draft, function, name, point))
    }

    /// The id of a type, which is added if the module lacks it.
    pub fn get_or_declare(&mut self, ty: Type) -> TypeId {
        self.builder.ty(ty)
    }

    /// Adds a kernel, as [`Builder::try_entry`] does.
    pub fn add_entry(
        &mut self,
        name: &str,
        parameters: &[TypeId],
        build: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>,
    ) -> Result<FunctionId> {
        self.check_free(name)?;
        let id = self.builder.try_entry(name, parameters, build)?;
        self.open_added();
        self.draft_mut(id)?.is_touched = true;
        Ok(id)
    }

    /// Adds a public, writable global, whose numbers take the encoding of its type.
    pub fn add_global(&mut self, name: &str, ty: TypeId, values: &[impl Into<Literal> + Copy]) -> Result<()> {
        self.check_free(name)?;
        let elements = self.builder.elements(ty, values)?;
        self.symbols.insert(name.as_bytes().into(), Symbol::Global(self.builder.module.globals.len()));
        self.builder.global(name, ty, &elements);
        Ok(())
    }

    /// Removes the global or the function of a name, unless it is still used.
    pub fn remove_global(&mut self, name: &str) -> Result<()> {
        let missing = || EditError::new(EditErrorKind::NotFound, format!("there is no symbol {name:?}"));
        let symbol = *self.symbols.get(name.as_bytes()).ok_or_else(missing)?;
        let is_inside = |user: &Key<OpId>| matches!(symbol, Symbol::Function(function) if function == user.function);
        let names_it = |op: &OpRef| {
            let mut strings = op.spec.attributes().filter_map(|slot| op.string_at(slot));
            strings.any(|id| self.tables().string(id) == Some(name.as_bytes()))
        };
        let listed = self.builder.symbol_users.get(name.as_bytes()).into_iter().flatten();
        if let Some(user) = listed.filter(|user| !is_inside(user)).filter_map(|&user| self.get(user)).find(names_it) {
            return Err(EditError::new(EditErrorKind::InUse, format!("{name:?} is still used by a `{}`", user.opcode)));
        }
        match symbol {
            Symbol::Global(index) => _ = self.removed_globals.insert(index),
            Symbol::Function(id) => self.functions[id] = State::Removed,
        }
        self.symbols.remove(name.as_bytes());
        Ok(())
    }

    /// Sets an attribute or an operand, as in `set_attribute(op, Field::Rounding, Rounding::ZERO)`.
    pub fn set_attribute<'c>(&mut self, op: Key<OpId>, field: Field, content: impl Into<Content<'c>>) -> Result<()> {
        let mut block = self.at(Position::Before(op))?;
        block.set(op.id, block.slot(op.id, field)?, content.into())
    }

    /// Makes every user of `old` use `new`, which is of the same function and must have the same type.
    ///
    /// The operation that gives `new` is left alone, so `new` may be computed from `old`.
    pub fn replace_all_uses(&mut self, old: Key<ValueId>, new: ValueId) -> Result<()> {
        let block = self.at(Position::Start(old.function.key(BlockId::Top)))?;
        if block.builder.first(block.type_of(old.id)?) != block.builder.first(block.type_of(new)?) {
            return Err(EditError::new(
                EditErrorKind::Type,
                format!("value {} has another type than {}", new.0, old.id.0),
            ));
        }
        let users = Vec::from_iter(self.users(old).into_iter().map(|user| user.id));
        let draft = self.draft_mut(old.function)?;
        let (spared, users): (Vec<_>, Vec<_>) =
            users.into_iter().partition(|&op| draft.body.op(op).results().any(|it| it == new));
        draft.reset_users(old.id, &spared);
        for user in users {
            for slot in draft.body.op(user).spec.operands() {
                let op = draft.body.op(user);
                let values = op.values_at(slot).iter().map(|&value| if value == old.id { new } else { value });
                let arg = match op.arg_at(slot) {
                    _ if !op.values_at(slot).contains(&old.id) => continue,
                    Arg::Value(_) => Arg::Value(new),
                    _ => {
                        let values = Vec::from_iter(values);
                        draft.body.list(values)
                    }
                };
                draft.body.try_set(user, slot, arg)?;
            }
            draft.note_use(user, new);
            draft.is_touched = true;
        }
        Ok(())
    }

    /// Removes an operation with its regions, unless a value that they define is still used.
    pub fn erase(&mut self, op: Key<OpId>) -> Result<()> {
        let draft = self.draft_mut(op.function)?;
        draft.op(op.id)?;
        let doomed = HashSet::from_iter(draft.extent(op.id));
        let mut results = doomed.iter().flat_map(|&op| draft.body.op(op).results());
        if results.any(|result| draft.users(result).any(|user| !doomed.contains(&user))) {
            let opcode = draft.body.op(op.id).opcode;
            return Err(EditError::new(EditErrorKind::InUse, format!("a result of the `{opcode}` is still used")));
        }
        drop(results);
        draft.erase(op.id);
        Ok(())
    }

    /// Takes each function into the indexes that is not there yet. A builder may add one through its module.
    fn open_added(&mut self) {
        (self.functions.len()..self.tables().functions.len())
            .for_each(|index| self.open(FunctionId::from_index(index)));
    }

    fn open(&mut self, id: FunctionId) {
        let Builder { module, symbol_users, .. } = &mut self.builder;
        self.symbols.extend(module.string(module.functions[id].name).map(|name| (name.into(), Symbol::Function(id))));
        for op in module.functions[id].body.all_ops() {
            let symbols = op.spec.attributes().filter(|&slot| names_symbol(op.opcode, slot));
            for name in symbols.filter_map(|slot| module.string(op.string_at(slot)?)) {
                symbol_users.entry(name.into()).or_default().push(id.key(op.id));
            }
        }
        if module.functions[id].body.check().is_err() {
            self.functions.push(State::Broken);
            return;
        }
        let body = take(&mut module.functions[id].body);
        let locate = |op| location(module, &module.functions[id], op);
        self.functions.push(State::Open(Box::new(Draft::new(body, locate))));
    }

    fn check_free(&self, name: &str) -> Result<()> {
        let taken = || EditError::new(EditErrorKind::Duplicate, format!("the name {name:?} is taken"));
        if self.symbols.contains_key(name.as_bytes()) { Err(taken()) } else { Ok(()) }
    }

    fn draft(&self, function: FunctionId) -> Result<&Draft> {
        if let Some(State::Open(draft)) = self.functions.get(function) { Ok(draft) } else { Err(no_function(function)) }
    }

    fn draft_mut(&mut self, function: FunctionId) -> Result<&mut Draft> {
        self.functions.get_mut(function).and_then(State::open).ok_or_else(|| no_function(function))
    }
}

impl State {
    fn open(&mut self) -> Option<&mut Draft> {
        if let Self::Open(draft) = self { Some(draft) } else { None }
    }
}

/// A location that the list lacks stays one that names nothing.
fn location(module: &Module, function: &Function, op: Option<OpId>) -> DebugId {
    module.location(function, op).unwrap_or(DebugId(u32::MAX))
}

fn no_function(id: FunctionId) -> EditError {
    EditError::new(EditErrorKind::NotFound, format!("there is no function {} with a consistent body", id.0))
}
