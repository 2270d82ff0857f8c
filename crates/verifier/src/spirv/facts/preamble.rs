//! What a module says about itself before its first function.

use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashSet;
use irkit_model::spirv::{Id, Instruction, InstructionId, LiteralString, Module, Op};
use irkit_spec::spirv::stages::Models;
use irkit_spec::spirv::{AddressingModel, Capability, ExecutionMode, ExecutionModel, ExtSet, Extension, MemoryModel};

use super::{Decorations, sort};

/// Every known capability is below 64 times self.
const CAPABILITY_WORDS: usize = 128;

pub struct Preamble<'a> {
    capabilities: [u64; CAPABILITY_WORDS],
    pub extensions: [bool; Extension::ALL.len()],
    /// In order of id.
    imports: Vec<Import>,
    pub addressing: AddressingModel,
    pub memory_model: MemoryModel,
    /// The bits of a bindless image or sampler handle.
    pub handle_width: u32,
    pub entry_points: Vec<EntryPoint<'a>>,
    /// In order of function, mode and position.
    pub modes: Vec<Mode<'a>>,
    /// The known modes that any function has.
    used_modes: Vec<ExecutionMode>,
    /// The models of each function that is an entry point, in order.
    models: Vec<(Id, Models)>,
    /// The function and name of each entry point.
    names: OnceLock<HashSet<(Id, Vec<u8>)>>,
    /// The position of the first function.
    pub end: InstructionId,
    /// From the first annotation to just after the last.
    pub annotations: Range<InstructionId>,
    pub type_count: usize,
    pub variable_count: usize,
}

#[derive(Clone, Copy)]
pub struct Import {
    pub id: Id,
    pub set: ExtSet,
    /// The number that ends the name, if that is all that follows the set's own name.
    pub revision: Option<u32>,
}

pub struct EntryPoint<'a> {
    pub at: InstructionId,
    pub model: ExecutionModel,
    pub function: Id,
    pub name: LiteralString<'a>,
    pub interface: &'a [u32],
    pub conditional: bool,
}

pub struct Mode<'a> {
    pub at: InstructionId,
    pub function: Id,
    pub mode: ExecutionMode,
    pub operands: &'a [u32],
}

impl<'a> Preamble<'a> {
    #[inline(always)]
    pub(super) fn new(module: &Module) -> Self {
        Self {
            capabilities: [0; _],
            extensions: [false; _],
            imports: Vec::new(),
            addressing: AddressingModel::Logical,
            memory_model: MemoryModel::Simple,
            handle_width: 0,
            entry_points: Vec::new(),
            modes: Vec::new(),
            used_modes: Vec::new(),
            models: Vec::new(),
            annotations: module.end()..module.end(),
            type_count: 0,
            variable_count: 0,
            names: OnceLock::new(),
            end: module.end(),
        }
    }

    pub(super) fn scan(&mut self, module: &'a Module, decorations: &mut Decorations<'a>) {
        for (at, instruction) in module.range(InstructionId(0)..module.end()) {
            let op = instruction.op;
            if op.is_annotation() {
                self.annotations = self.annotations.start.min(at)..InstructionId(at.0 + 1);
                decorations.add(at, instruction);
                continue;
            } else if op.is_type() | op.is_variable() | op.is_constant() | op.is_debug() {
                self.type_count += usize::from(op.is_type());
                self.variable_count += usize::from(op.is_variable());
                continue;
            }
            // A conditional declaration is the plain one behind a condition.
            let conditional = matches!(
                op,
                Op::ConditionalCapabilityINTEL | Op::ConditionalExtensionINTEL | Op::ConditionalEntryPointINTEL
            );
            let plain =
                Instruction { op, words: instruction.words.get(usize::from(conditional)..).unwrap_or_default() };
            match op {
                Op::Function => {
                    self.end = at;
                    break;
                }
                Op::Capability | Op::ConditionalCapabilityINTEL => self.declare(plain.fields()),
                Op::Extension | Op::ConditionalExtensionINTEL => {
                    if let Some(extension) = Extension::named(plain.fields::<LiteralString>().bytes()) {
                        self.extensions[extension as usize] = true;
                    }
                }
                Op::ExtInstImport => {
                    let import = Import::named(
                        instruction.result().unwrap_or_default(),
                        &instruction.fields::<LiteralString>().bytes(),
                    );
                    self.imports.extend(import);
                }
                Op::MemoryModel => (self.addressing, self.memory_model) = instruction.fields(),
                Op::SamplerImageAddressingModeNV => self.handle_width = instruction.fields(),
                Op::EntryPoint | Op::ConditionalEntryPointINTEL => {
                    let (model, function, name, interface) = plain.fields();
                    self.entry_points.push(EntryPoint { at, model, function, name, interface, conditional });
                    self.models.push((function, Models::of(model)));
                }
                Op::ExecutionMode | Op::ExecutionModeId => {
                    let (function, mode, operands) = instruction.fields();
                    self.modes.push(Mode { at, function, mode, operands });
                    if mode.entry().is_some() && !self.uses_mode(mode) {
                        self.used_modes.push(mode);
                    }
                }
                _ => {}
            }
        }
        sort(&mut self.imports, |import| [import.id.0]);
        sort(&mut self.modes, |mode| [mode.function.0, mode.mode.0]);
        sort(&mut self.models, |(function, _)| [function.0]);
        self.models.dedup_by(|later, first| {
            first.1 = if later.0 == first.0 { first.1.or(later.1) } else { first.1 };
            later.0 == first.0
        });
    }

    /// Recurses only as deep as capabilities imply each other.
    fn declare(&mut self, capability: Capability) {
        if let Some(entry) = capability.entry().filter(|_| !self.has(capability)) {
            self.capabilities[capability.0 as usize / 64] |= 1 << (capability.0 % 64);
            entry.capabilities().iter().for_each(|&implied| self.declare(implied));
        }
    }

    #[inline]
    pub fn has(&self, capability: Capability) -> bool {
        self.capabilities.get(capability.0 as usize / 64).is_some_and(|word| word >> (capability.0 % 64) & 1 != 0)
    }

    #[inline]
    pub fn import(&self, id: Id) -> Option<Import> {
        self.imports.binary_search_by_key(&id, |import| import.id).ok().map(|index| self.imports[index])
    }

    /// The models for which `function` is an entry point.
    pub fn models(&self, function: Id) -> Models {
        self.models.binary_search_by_key(&function, |it| it.0).map_or(Models::default(), |index| self.models[index].1)
    }

    /// Whether `function` is an entry point with this name.
    pub fn is_named(&self, function: Id, name: LiteralString) -> bool {
        let all = || self.entry_points.iter().map(|entry| (entry.function, entry.name.bytes().into())).collect();
        self.names.get_or_init(all).contains(&(function, name.bytes().into()))
    }

    pub fn modes_of(&self, function: Id) -> &[Mode<'a>] {
        let rest = &self.modes[self.modes.partition_point(|mode| mode.function < function)..];
        &rest[..rest.partition_point(|mode| mode.function == function)]
    }

    pub fn mode(&self, function: Id, mode: ExecutionMode) -> Option<&Mode<'a>> {
        let key = |it: &Mode| (it.function, it.mode);
        let first = self.uses_mode(mode).then(|| self.modes.partition_point(|it| key(it) < (function, mode)))?;
        self.modes.get(first).filter(|it| key(it) == (function, mode))
    }

    pub fn has_mode(&self, function: Id, mode: ExecutionMode) -> bool {
        self.mode(function, mode).is_some()
    }

    /// Whether any function has the mode.
    pub fn uses_mode(&self, mode: ExecutionMode) -> bool {
        self.used_modes.contains(&mode)
    }

    /// The first operand of a mode, or 0.
    pub fn mode_value(&self, function: Id, mode: ExecutionMode) -> u32 {
        self.mode(function, mode).and_then(|mode| mode.operands.first().copied()).unwrap_or(0)
    }
}

impl Import {
    fn named(id: Id, name: &[u8]) -> Option<Self> {
        let set = ExtSet::named(name)?;
        Some(Self { id, set, revision: String::from_utf8_lossy(&name[set.name().len()..]).parse().ok() })
    }
}

#[test]
fn every_capability_has_a_bit() {
    let highest = irkit_spec::spirv::Kind::Capability.enumerants().last().unwrap();
    assert!((highest.number as usize) < CAPABILITY_WORDS * 64);
}
