//! What the passes know about a module. It is built once, never fails, and does not change afterwards.
//!
//! Every query answers for any id, even one that is undefined or of the wrong kind, so that no pass depends on another
//! having found no fault.

mod constants;
mod decorations;
mod definitions;
mod preamble;
mod types;
mod usage;
mod work;

use std::sync::{Mutex, OnceLock};

use foldhash::{HashMap, HashSet};
use irkit_model::spirv::{Fields, Id, IdMap, Instruction, InstructionId, Lookup, Module, Op, Operand};
use irkit_spec::spirv::{AddressingModel, Capability, Client, ExtOp, ExtSet, Extension, StorageClass, Version};

pub(super) use self::decorations::{Applied, Decorations};
pub(super) use self::definitions::{Def, Role};
pub(super) use self::preamble::{EntryPoint, Import, Mode, Preamble};
pub(super) use self::types::Type;
pub(super) use self::usage::{Summary, Usage};
pub(super) use self::work::{Excess, Work};
use super::Options;
use super::instructions::{Likeness, Roots, SourceLines};
use super::layout::{self, Outline};
use crate::Pass;
use crate::sink::Sink;

/// The position of what is not defined.
pub(super) const NOWHERE: InstructionId = InstructionId(u32::MAX);

pub(super) struct Facts<'a> {
    pub module: &'a Module<'a>,
    pub options: &'a Options,
    pub version: Version,
    pub vulkan: bool,
    pub opencl: bool,
    pub shader: bool,
    /// Whether the rules for logical pointers apply in full.
    pub strict_pointers: bool,
    pub preamble: Preamble<'a>,
    pub outline: Outline,
    pub decorations: Decorations<'a>,
    /// Every type in file order, after one that stands for "no type".
    pub types: Vec<Type<'a>>,
    /// The variables outside functions, in file order.
    pub globals: Vec<Id>,
    /// Pairs of a global id and a [tracked](Role::TRACKED) one that it is made of, in order.
    pub parts: Vec<(Id, Id)>,
    /// The position and storage class of the `OpTypeForwardPointer` for each id that has one.
    pub forward_pointers: HashMap<Id, (InstructionId, StorageClass)>,
    /// The instructions whose result is out of bounds or taken.
    pub misnumbered: Vec<InstructionId>,
    pub work: Work,
    /// The pairs of types that have been found to be alike.
    pub alike: Mutex<HashSet<(Likeness, Id, Id)>>,
    /// The index of the entry point whose local size is the last to be known.
    pub sized_last: OnceLock<Option<usize>>,
    pub roots: OnceLock<Roots>,
    pub source_lines: OnceLock<SourceLines>,
    defs: IdMap<Def>,
}

impl<'a> Facts<'a> {
    /// Also runs the layout pass, which finds the functions and blocks as it checks them.
    pub fn new(module: &'a Module<'a>, options: &'a Options, sink: &mut Sink) -> Self {
        let work = Work::new(module, &options.settings.limits);
        let (preamble, decorations) = Preamble::scan(module, &work);
        let outline = layout::scan(module, &preamble, |fault| {
            if options.settings.passes.contains(Pass::Layout) {
                sink.push(*fault.0);
            }
        });
        let client = options.environment.client();
        let logical =
            matches!(preamble.addressing, AddressingModel::Logical | AddressingModel::PhysicalStorageBuffer64);
        let mut facts = Self {
            module,
            options,
            version: module.header.version,
            vulkan: client == Client::Vulkan,
            opencl: matches!(client, Client::OpenCl | Client::OpenClEmbedded),
            shader: preamble.has(Capability::Shader),
            strict_pointers: logical && !options.relax_logical_pointer && !options.before_hlsl_legalization,
            preamble,
            outline,
            decorations,
            types: vec![Type::NONE],
            globals: Vec::new(),
            parts: Vec::new(),
            forward_pointers: HashMap::default(),
            misnumbered: Vec::new(),
            work,
            alike: Mutex::default(),
            sized_last: OnceLock::new(),
            roots: OnceLock::new(),
            source_lines: OnceLock::new(),
            defs: IdMap::for_module(module),
        };
        facts.define_all();
        facts
    }

    #[inline]
    pub fn runs(&self, pass: Pass) -> bool {
        self.options.settings.passes.contains(pass)
    }

    #[inline]
    pub fn has(&self, capability: Capability) -> bool {
        self.preamble.has(capability)
    }

    pub fn has_extension(&self, extension: Extension) -> bool {
        self.preamble.extensions[extension as usize]
    }

    pub fn since(&self, minor: u8) -> bool {
        self.version >= Version::new(1, minor)
    }

    #[inline]
    pub fn def(&self, id: Id) -> &Def {
        &self.defs[id]
    }

    /// The opcode that defines `id`, or `OpNop`.
    #[inline]
    pub fn op(&self, id: Id) -> Op {
        self.def(id).op
    }

    #[inline]
    pub fn at(&self, id: Id) -> InstructionId {
        self.def(id).at
    }

    #[inline]
    pub fn instruction(&self, at: InstructionId) -> Instruction<'a> {
        self.module.get(at).unwrap_or_default()
    }

    /// The first operands of the instruction that defines `id`.
    #[inline]
    pub fn fields<F: Fields<'a>>(&self, id: Id) -> F {
        self.instruction(self.at(id)).fields()
    }

    /// The type that `id` declares, or the type of the value `id`.
    #[inline]
    pub fn ty(&self, id: Id) -> &Type<'a> {
        &self.types[self.def(id).slot as usize]
    }

    /// The type of the value `id`. A type has none.
    #[inline]
    pub fn type_of(&self, id: Id) -> &Type<'a> {
        let def = self.def(id);
        &self.types[if def.role.has(Role::TYPE) { 0 } else { def.slot as usize }]
    }

    /// The set and number of the extended instruction that defines `id`, and its operands.
    #[inline]
    pub fn extended(&self, id: Id) -> Option<(ExtSet, ExtOp, &'a [u32])> {
        let (import, op, operands) = self.op(id).is_extended().then(|| self.fields::<(Id, ExtOp, &[u32])>(id))?;
        Some((self.ext_set(import)?, op, operands))
    }

    /// Calls `visit` with each id that `instruction` uses, and tells whether all of it could be decoded.
    pub fn visit_ids(&self, instruction: Instruction, mut visit: impl FnMut(Id)) -> bool {
        let visit: &mut dyn FnMut(Id) = &mut visit;
        self.visit_operands(instruction, &mut |operand| {
            if let Operand::Id(id) | Operand::ResultType(id) = operand {
                visit(id);
            }
        })
    }

    /// One copy of the decoder for all code that is not hot.
    #[inline(never)]
    pub fn visit_operands<'b>(&self, instruction: Instruction<'b>, visit: &mut dyn FnMut(Operand<'b>)) -> bool {
        instruction.visit_operands(self, |_, operand| visit(operand)).is_ok()
    }

    /// The instructions before the first function.
    pub fn declarations(&self) -> impl Iterator<Item = (InstructionId, Instruction<'a>)> + use<'a> {
        self.module.range(InstructionId(0)..self.preamble.end)
    }
}

impl Lookup for Facts<'_> {
    #[inline]
    fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.module.get(self.at(id))
    }

    #[inline]
    fn ext_set(&self, import: Id) -> Option<ExtSet> {
        self.preamble.import(import).map(|import| import.set)
    }
}
