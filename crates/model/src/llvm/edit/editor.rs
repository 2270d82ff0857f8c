//! The editor, and its changes to functions and instructions.

use foldhash::{HashMap, HashSet};
use indexmap::{IndexMap, IndexSet};

use super::builder::{BodyBuilder, Held};
use super::draft::{Cursor, Draft};
use super::uses::Uses;
use crate::llvm::*;
use crate::{EditError, EditErrorKind, Idx};

/// Where a builder puts its instructions. The start of a block is after its phis and its pad.
pub type Position = crate::Position<BlockKey, InstructionKey>;

/// Changes a module, at a cost in proportion to what each change touches.
///
/// A body is taken out of the module when it is first changed, and is indexed when its uses are first asked for. Keys and
/// ids hold for as long as the editor lives. Once it is finished or dropped, the instructions of each changed function
/// are numbered anew, and so are the globals if one was removed.
///
/// ```
/// use irkit_model::llvm::{Module, Position, TypeId};
///
/// let mut module = Module::new("hooked");
/// let plain = module.function_type(TypeId::VOID, &[], false);
/// let main = module.add_function("main", plain);
/// let mut body = module.define(main);
/// body.ret(None);
/// body.finish()?;
///
/// let entry = module.function(main.id).and_then(|main| main.entry()).unwrap().key;
/// let mut editor = module.edit();
/// let hook = editor.get_or_declare("hook", plain)?;
/// editor.at(Position::Start(entry))?.call(hook, &[]);
/// assert_eq!(editor.users(hook)?.len(), 1);
/// editor.finish()?;
/// # Ok::<(), irkit_model::EditError>(())
/// ```
#[derive(Debug)]
pub struct Editor<'m> {
    pub(super) module: &'m mut Module,
    pub(super) drafts: IndexMap<GlobalId, Draft>,
    pub(super) uses: Uses,
    /// The functions that may have gained uses which are not in the index.
    pub(super) unindexed: IndexSet<GlobalId>,
    pub(super) removed: HashSet<GlobalId>,
    pub(super) attribute_lists: HashMap<Vec<AttributeGroup>, AttributeListId>,
    names: Names,
}

/// The addresses of the globals by their names, as far as the module's values have been looked at.
#[derive(Debug, Default)]
struct Names {
    addresses: HashMap<Vec<u8>, ValueId>,
    seen: usize,
}

impl Module {
    /// Starts to change the module. That drops its link-time summary, its hash and the orders of its use lists.
    pub fn edit(&mut self) -> Editor<'_> {
        self.forget_summary();
        self.use_list_orders.clear();
        Editor {
            module: self,
            drafts: IndexMap::new(),
            uses: Uses::default(),
            unindexed: IndexSet::new(),
            removed: HashSet::default(),
            attribute_lists: HashMap::default(),
            names: Names::default(),
        }
    }
}

pub(super) fn not_found(message: impl Into<String>) -> EditError {
    EditError::new(EditErrorKind::NotFound, message)
}

impl Editor<'_> {
    /// The module, without the bodies that are being changed.
    pub fn module(&self) -> &Module {
        self.module
    }

    /// The same, for adding types, constants and globals, and for setting the properties of a global.
    pub fn module_mut(&mut self) -> &mut Module {
        self.module
    }

    /// An instruction as it is now, unless it has been erased.
    pub fn instruction(&self, key: InstructionKey) -> Option<InstructionRef<'_>> {
        match self.drafts.get(&key.function) {
            Some(draft) => draft.get(key.id).and(InstructionRef::new(self.module, &draft.body, key)),
            None => self.module.instruction(key),
        }
    }

    pub(super) fn body(&self, function: GlobalId) -> Option<&Body> {
        self.drafts.get(&function).map(|draft| &draft.body).or_else(|| self.module.function(function)?.body)
    }

    pub(super) fn no_body(&self, function: GlobalId) -> EditError {
        not_found(format!("{} has no body in memory", self.module.describe(function)))
    }

    pub(super) fn draft(&mut self, function: GlobalId) -> Result<&mut Draft, EditError> {
        if !self.drafts.contains_key(&function) {
            let body = self.module.globals.get_mut(function).and_then(|global| global.body.take());
            let body = body.ok_or_else(|| self.no_body(function))?;
            self.drafts.insert(function, Draft::open(*body));
        }
        self.unindexed.insert(function);
        Ok(&mut self.drafts[&function])
    }

    pub(super) fn no_instruction(&self, key: InstructionKey) -> EditError {
        not_found(format!("{} has no instruction {}", self.module.describe(key.function), key.id.index() + 1))
    }

    fn builder(&mut self, function: GlobalId, cursor: Cursor) -> BodyBuilder<'_> {
        let mut builder = BodyBuilder::new(self.module, function, Held::Lent(&mut self.drafts[&function]), cursor);
        builder.inherit_location();
        builder
    }

    /// A builder that inserts at a position. New instructions get the source location of their neighbour.
    pub fn at(&mut self, position: Position) -> Result<BodyBuilder<'_>, EditError> {
        let (function, cursor) = match position {
            Position::Start(block) => (block.function, self.draft(block.function)?.start(block.id)),
            Position::End(block) => (block.function, self.draft(block.function)?.end(block.id)),
            Position::Before(next) => (next.function, self.draft(next.function)?.before(next.id)),
            Position::After(previous) => (previous.function, self.draft(previous.function)?.after(previous.id)),
        };
        let missing = || not_found(format!("{} has no such block or instruction", self.module.describe(function)));
        let cursor = cursor.ok_or_else(missing)?;
        Ok(self.builder(function, cursor))
    }

    /// Gives a declared function a body, and a builder in its entry block.
    pub fn define(&mut self, function: Symbol) -> Result<BodyBuilder<'_>, EditError> {
        let declared = self.module.function(function.id).ok_or_else(|| not_found("the symbol is no function"))?;
        if declared.global.has_body || self.drafts.contains_key(&function.id) {
            let message = format!("{} has a body already", self.module.describe(function.id));
            return Err(EditError::new(EditErrorKind::Duplicate, message));
        }
        self.drafts.insert(function.id, Draft::open(self.module.empty_body(function.id)));
        self.unindexed.insert(function.id);
        Ok(self.builder(function.id, Cursor { block: BlockId(0), next: None }))
    }

    /// Moves an instruction and those after it to a new block, to which the old one then jumps.
    pub fn split_block(&mut self, first: InstructionKey) -> Result<BlockKey, EditError> {
        let instruction = *self.instruction(first).ok_or_else(|| self.no_instruction(first))?;
        if instruction.opcode == Opcode::CatchSwitch || Draft::comes_first(&instruction) {
            let message = format!("a {} has to stay at the start of its block", instruction.opcode.name());
            return Err(EditError::new(EditErrorKind::Misplaced, message));
        }
        let draft = self.draft(first.function)?;
        let (old, new) = draft.split(first.id);
        let mut builder = self.builder(first.function, Cursor { block: old, next: None });
        builder.location = instruction.location;
        builder.jump(new);
        Ok(BlockKey { function: first.function, id: new })
    }

    /// The global of this name.
    pub fn find(&mut self, name: &str) -> Option<Symbol> {
        let (module, names) = (&*self.module, &mut self.names);
        let address_of = |index| Some((module.scope().global(ValueId::module(index))?, ValueId::module(index)));
        let seen = std::mem::replace(&mut names.seen, module.store.values.len());
        let new = (seen..names.seen).filter_map(address_of);
        names.addresses.extend(new.map(|(global, address)| (module.str(global.name).to_vec(), address)));
        let address = *names.addresses.get(name.as_bytes())?;
        let ValueKind::Global(id) = module.scope().value(address).kind else { return None };
        let global = module.globals.get(id).filter(|global| module.str(global.name) == name.as_bytes())?;
        (!name.is_empty()).then_some(Symbol { id, address, ty: global.ty })
    }

    /// The function of this name and type, which is declared if the module has no global of the name.
    pub fn get_or_declare(&mut self, name: &str, ty: TypeId) -> Result<Symbol, EditError> {
        let mistyped = |what| Err(EditError::new(EditErrorKind::Type, format!("@{} {what}", name.escape_debug())));
        match self.find(name) {
            Some(symbol) if symbol.ty == ty => Ok(symbol),
            Some(_) => mistyped("has another type already"),
            None if self.module.types.signature(ty).is_none() => mistyped("needs a function type"),
            None => Ok(self.module.add_function(name, ty)),
        }
    }

    /// Ends the editing, and reports the first mistake of a builder or the first body that is left malformed.
    pub fn finish(mut self) -> Result<(), EditError> {
        self.close()
    }

    fn close(&mut self) -> Result<(), EditError> {
        let mut outcome = Ok(());
        for (function, mut draft) in std::mem::take(&mut self.drafts) {
            outcome = outcome.and(draft.error.take().map_or(Ok(()), Err));
            let closed = draft.close();
            outcome = outcome.and_then(|()| closed.check(self.module, function));
            closed.install(self.module, function);
        }
        let removed = std::mem::take(&mut self.removed);
        if !removed.is_empty() {
            self.module.retain_globals(|id| !removed.contains(&id), ValueKind::Detached);
        }
        outcome
    }
}

impl Drop for Editor<'_> {
    fn drop(&mut self) {
        // What is left malformed is refused by whatever takes the module next.
        _ = self.close();
    }
}
