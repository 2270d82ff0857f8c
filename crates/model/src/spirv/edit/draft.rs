//! A module that is being changed, with the indexes that each change keeps up to date.

use foldhash::HashMap;

use super::Result;
use super::order::Order;
#[cfg(feature = "edit")]
use super::uses::Uses;
use crate::spirv::spec::{Capability, ExtSet, Section};
use crate::spirv::{Header, Id, IdMap, Instruction, InstructionId, Lookup, Module, Op, view};
use crate::{EditError, EditErrorKind};

/// Whether two equal instructions are one and the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sameness {
    /// They are distinct, as two structs or two specialization constants are.
    Never,
    /// They may be told apart by their decorations, as two arrays by their strides.
    UnlessDecorated,
    /// A module has at most one.
    Always,
}

impl Sameness {
    pub fn of(op: Op) -> Self {
        match op {
            Op::TypeStruct | Op::GraphConstantARM | Op::AsmINTEL | Op::SpecConstantStringAMDX => Self::Never,
            Op::TypeArray | Op::TypeRuntimeArray | Op::TypeNodePayloadArrayAMDX => Self::UnlessDecorated,
            Op::TypePointer | Op::TypeUntypedPointerKHR | Op::String => Self::UnlessDecorated,
            Op::Capability | Op::Extension | Op::ExtInstImport => Self::Always,
            _ if op.is_type() => Self::Always,
            _ if op.is_constant() && !op.is_spec_constant() => Self::UnlessDecorated,
            _ => Self::Never,
        }
    }
}

/// Every instruction that the module has had, and which of them defines each id.
#[derive(Clone, Debug)]
pub struct Store {
    /// Its order means nothing until [`Draft::finish`].
    pub module: Module<'static>,
    definitions: IdMap<Option<InstructionId>>,
    imports: HashMap<Id, ExtSet>,
}

impl Lookup for Store {
    fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.module.get(self.definitions[id]?)
    }

    fn ext_set(&self, import: Id) -> Option<ExtSet> {
        self.imports.get(&import).copied()
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub store: Store,
    pub order: Order,
    /// Only an editor asks for these.
    #[cfg(feature = "edit")]
    pub uses: Option<Uses>,
    /// Whether the module has had an `OpLine`.
    pub has_lines: bool,
    /// The instructions that can be reused, by their opcode and their words without the result.
    shared: HashMap<Vec<u32>, InstructionId>,
    decorated: IdMap<bool>,
}

impl Draft {
    pub fn new(mut module: Module<'static>) -> Self {
        let end = module.end();
        let order = Order::new(&mut module);
        let mut draft = Self {
            store: Store { module, definitions: IdMap::growing(), imports: HashMap::default() },
            order,
            #[cfg(feature = "edit")]
            uses: None,
            has_lines: false,
            shared: HashMap::default(),
            decorated: IdMap::growing(),
        };
        // Sections only advance, so the instructions keep their order even where it is wrong.
        let mut section = Section::Capabilities;
        for at in (0..end.0).map(InstructionId) {
            let op = draft.get(at).op;
            let in_function = draft.order.run(draft.order.end_of(section)).function.is_some();
            section = section.max(match op {
                Op::Function if draft.has_body(at) => Section::Functions,
                Op::Function => Section::Prototypes,
                _ if in_function || op.entry().is_none() => section,
                _ => op.section().unwrap_or(Section::Declarations),
            });
            draft.order.link(at, op, draft.order.end_of(section));
            draft.index(at);
            if Sameness::of(op) == Sameness::UnlessDecorated && !draft.is_decorated(at) {
                draft.shared.entry(key(draft.get(at))).or_insert(at);
            }
        }
        draft
    }

    /// Gives the module, after which nothing else may be called.
    pub fn finish(&mut self) -> Module<'static> {
        let empty = Module::new(self.header());
        let mut module = std::mem::replace(&mut self.store.module, empty);
        module.reorder(self.order.starting_at(Section::Capabilities));
        module
    }

    pub fn header(&self) -> Header {
        self.store.module.header
    }

    pub fn get(&self, at: InstructionId) -> Instruction<'_> {
        self.store.module.get(at).unwrap_or_default()
    }

    pub fn position(&self, id: Id) -> Option<InstructionId> {
        self.store.definitions[id]
    }

    pub fn fresh_id(&mut self) -> Result<Id> {
        if self.header().bound == u32::MAX {
            return Err(EditError::new(EditErrorKind::TooLarge, "the bound of the module leaves no id"));
        }
        Ok(self.store.module.fresh_id())
    }

    pub fn is_kernel(&self) -> bool {
        self.shared.contains_key(&[Op::Capability.0.into(), Capability::Kernel.0][..])
    }

    /// The instruction that can be reused for an equal one.
    pub fn find_equal(&self, instruction: Instruction) -> Option<InstructionId> {
        self.shared.get(&key(instruction)).copied()
    }

    /// Makes this the instruction that is reused from now on.
    pub fn share(&mut self, at: InstructionId) {
        self.shared.insert(key(self.get(at)), at);
    }

    pub fn is_decorated(&self, at: InstructionId) -> bool {
        self.get(at).result().is_some_and(|id| self.decorated[id])
    }

    pub fn insert(&mut self, instruction: Instruction, previous: InstructionId) -> Result<InstructionId> {
        let at = self.store.module.push(instruction)?;
        self.order.link(at, instruction.op, previous);
        self.index(at);
        #[cfg(feature = "edit")]
        self.add_uses(at);
        Ok(at)
    }

    fn has_body(&self, function: InstructionId) -> bool {
        let mut later = self.store.module.opcodes_from(InstructionId(function.0 + 1));
        later.find(|&op| matches!(op, Op::Label | Op::Function | Op::FunctionEnd)) == Some(Op::Label)
    }

    fn index(&mut self, at: InstructionId) {
        let Store { module, definitions, imports } = &mut self.store;
        let instruction = module.get(at).unwrap_or_default();
        self.has_lines |= instruction.op == Op::Line;
        if Sameness::of(instruction.op) == Sameness::Always {
            self.shared.entry(key(instruction)).or_insert(at);
        }
        if let Some(group) = instruction.view::<view::GroupDecorate>() {
            group.targets().for_each(|target| *self.decorated.entry(target) = true);
        } else if let Some(target) = instruction.target().filter(|_| instruction.op.is_annotation()) {
            *self.decorated.entry(target) = true;
        }
        let Some(id) = instruction.result().filter(|&id| definitions[id].is_none()) else { return };
        *definitions.entry(id) = Some(at);
        if let Some(import) = instruction.view::<view::ExtInstImport>() {
            imports.extend(ExtSet::named(import.name().bytes()).map(|set| (id, set)));
        }
        // A fresh id must not be one that is taken.
        module.header.bound = module.header.bound.max(id.0.saturating_add(1));
    }
}

#[cfg(feature = "edit")]
impl Draft {
    /// The lowest id that imports a set.
    pub fn import_of(&self, set: ExtSet) -> Option<Id> {
        self.store.imports.iter().filter(|&(_, &imported)| imported == set).map(|(&id, _)| id).min()
    }

    pub fn add_uses(&mut self, at: InstructionId) {
        if let Some(uses) = &mut self.uses {
            uses.add(at, self.store.module.get(at).unwrap_or_default(), &self.store);
        }
    }

    pub fn remove(&mut self, at: InstructionId) {
        if self.order.contains(at) {
            self.unindex(at);
            self.order.unlink(at);
        }
    }

    /// Gives an instruction other words.
    pub fn rewrite(&mut self, at: InstructionId, words: &[u32]) -> Result<()> {
        let op = self.get(at).op;
        self.unindex(at);
        let outcome = self.store.module.replace(at, Instruction { op, words });
        self.index(at);
        self.add_uses(at);
        outcome
    }

    fn unindex(&mut self, at: InstructionId) {
        let instruction = self.store.module.get(at).unwrap_or_default();
        if instruction.op.section().is_some() && self.find_equal(instruction) == Some(at) {
            self.shared.remove(&key(instruction));
        }
        if let Some(id) = instruction.result().filter(|&id| self.position(id) == Some(at)) {
            *self.store.definitions.entry(id) = None;
            self.store.imports.remove(&id);
        }
        if let Some(uses) = &mut self.uses {
            uses.remove(at);
        }
    }
}

fn key(instruction: Instruction) -> Vec<u32> {
    let head = [Some(instruction.op.0.into()), instruction.result_type().map(u32::from)];
    head.into_iter().flatten().chain(instruction.arguments().iter().copied()).collect()
}
