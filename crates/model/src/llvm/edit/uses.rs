//! The index of who uses each value.

use foldhash::HashMap;
use irkit_spec::llvm::GlobalConstant;

use crate::llvm::*;
use crate::{Idx, Span};

/// Names a value of the module, or one of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValueKey {
    /// The function, if the value is local to one.
    pub function: Option<GlobalId>,
    /// The value.
    pub id: ValueId,
}

impl ValueId {
    /// The key of what this id names within a function.
    pub fn within(self, function: GlobalId) -> ValueKey {
        ValueKey::new(Some(function), self)
    }
}

impl ValueKey {
    fn new(function: Option<GlobalId>, id: ValueId) -> Self {
        Self { function: function.filter(|_| !matches!(id.home(), ValueHome::Module(_))), id }
    }
}

impl From<ValueId> for ValueKey {
    /// The key of a constant or an address of the module.
    fn from(id: ValueId) -> Self {
        Self { function: None, id }
    }
}

impl From<Symbol> for ValueKey {
    fn from(symbol: Symbol) -> Self {
        symbol.address.into()
    }
}

/// What uses a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum User {
    /// An instruction, as an operand or in a bundle.
    Instruction(InstructionKey),
    /// A constant, as one of its parts.
    Constant(ValueKey),
    /// A global, as its initializer, aliasee, resolver, personality, prefix or prologue.
    Global(GlobalId),
    /// Metadata that wraps it, as debug records have.
    Metadata {
        /// The function, if the metadata is local to one.
        function: Option<GlobalId>,
        /// The metadata.
        id: MetadataId,
    },
}

impl User {
    /// The function in whose body it is.
    pub fn function(self) -> Option<GlobalId> {
        match self {
            Self::Instruction(key) => Some(key.function),
            Self::Constant(ValueKey { function, .. }) | Self::Metadata { function, .. } => function,
            Self::Global(_) => None,
        }
    }
}

/// One place at which a value was seen. It may have been overwritten since.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    pub user: User,
    slot: Slot,
}

#[derive(Clone, Copy, Debug)]
enum Slot {
    /// One operand in the pool of the user's store.
    Listed(Span<ValueId>),
    /// The only value that the user holds in itself.
    Own,
    Field(GlobalConstant),
}

impl Use {
    /// The place, in the module or in the user's body.
    pub fn place<'a>(self, module: &'a mut Module, body: Option<&'a mut Body>) -> Option<&'a mut ValueId> {
        let (store, instructions) = match body {
            Some(body) => (&mut body.store, body.instructions.list.values_mut().as_mut_slice()),
            None => (&mut module.store, Default::default()),
        };
        match (self.user, self.slot) {
            (User::Global(id), Slot::Field(field)) => module.globals.get_mut(id)?.constant_mut(field).as_mut(),
            (User::Instruction(key), Slot::Own) => match &mut instructions.get_mut(key.id.index())?.detail {
                Detail::Personality(value) => Some(value),
                _ => None,
            },
            (User::Metadata { id, .. }, _) => match store.metadata.get_mut(id.index())? {
                Metadata::Value(value) => Some(value),
                _ => None,
            },
            (User::Constant(key), slot) => match (&mut store.values.get_mut(key.id.index()?)?.kind, slot) {
                (ValueKind::Constant(_), Slot::Listed(span)) => store.operands.list_mut(span).first_mut(),
                (ValueKind::Constant(constant), _) => constant.global_mut(),
                _ => None,
            },
            (_, Slot::Listed(span)) => store.operands.list_mut(span).first_mut(),
            _ => None,
        }
    }
}

/// How much of a store's tables is in the index. Edits only append to them.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    values: usize,
    metadata: usize,
    /// The instructions of a body, or the globals of the module.
    holders: usize,
}

#[derive(Debug, Default)]
pub struct Uses {
    by_value: HashMap<ValueKey, Vec<Use>>,
    progress: HashMap<Option<GlobalId>, Progress>,
}

impl Uses {
    pub fn take(&mut self, value: ValueKey) -> Vec<Use> {
        self.by_value.remove(&value).unwrap_or_default()
    }

    pub fn extend(&mut self, value: ValueKey, uses: impl IntoIterator<Item = Use>) {
        self.by_value.entry(value).or_default().extend(uses);
    }

    /// Takes in what the module has gained outside its bodies, and gives the new globals.
    pub fn add_module(&mut self, module: &Module) -> impl Iterator<Item = GlobalId> + use<> {
        let new = self.add_store(None, &module.store, module.globals.len()).map(GlobalId::from_index);
        for id in new.clone() {
            for &field in GlobalConstant::ALL {
                let value = module.globals[id].constant(field);
                value.into_iter().for_each(|value| self.add(User::Global(id), Slot::Field(field), value));
            }
        }
        new
    }

    /// Takes in what a body has gained, and the instructions whose operands are new.
    pub fn add_body(&mut self, function: GlobalId, body: &Body, changed: Vec<InstructionId>) {
        let new = self.add_store(Some(function), &body.store, body.instructions.len());
        for id in new.map(InstructionId::from_index).chain(changed) {
            let Some(instruction) = body.instructions.get(id) else { continue };
            let user = User::Instruction(InstructionKey { function, id });
            self.add_list(user, &body.store, instruction.operands);
            body.bundles_of(instruction).iter().for_each(|bundle| self.add_list(user, &body.store, bundle.operands));
            if let Detail::Personality(personality) = instruction.detail {
                self.add(user, Slot::Own, personality);
            }
        }
    }

    /// Takes in the new constants and metadata of a store, and gives the positions of its new holders.
    fn add_store(&mut self, function: Option<GlobalId>, store: &Store, holders: usize) -> std::ops::Range<usize> {
        let now = Progress { values: store.values.len(), metadata: store.metadata.len(), holders };
        let before = self.progress.insert(function, now).unwrap_or_default();
        for index in before.values..now.values {
            let ValueKind::Constant(mut constant) = store.values[index].kind else { continue };
            let id = if function.is_some() { ValueId::local(index) } else { ValueId::module(index) };
            let user = User::Constant(ValueKey { function, id });
            self.add_list(user, store, store.listed_parts(&constant));
            constant.global_mut().into_iter().for_each(|global| self.add(user, Slot::Own, *global));
        }
        for (index, &metadata) in store.metadata.iter().enumerate().skip(before.metadata) {
            let Metadata::Value(value) = metadata else { continue };
            let id = if function.is_some() { MetadataId::local(index) } else { MetadataId::module(index) };
            self.add(User::Metadata { function, id }, Slot::Own, value);
        }
        before.holders..holders
    }

    fn add_list(&mut self, user: User, store: &Store, list: Span<ValueId>) {
        for (position, &value) in store.operands.list(list).iter().enumerate() {
            self.add(user, Slot::Listed(list.slice(position, 1).unwrap_or_default()), value);
        }
    }

    fn add(&mut self, user: User, slot: Slot, value: ValueId) {
        self.extend(ValueKey::new(user.function(), value), [Use { user, slot }]);
    }
}
