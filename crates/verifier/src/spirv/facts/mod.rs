//! What the passes know about a module. It is built once, never fails, and does not change afterwards.
//!
//! Every query answers for any id, even one that is undefined or of the wrong kind, so that no pass depends on another
//! having found no fault.

mod constants;
mod constructs;
mod decorations;
mod definitions;
mod flow;
mod likeness;
mod outline;
mod pointers;
mod preamble;
mod recorder;
mod scopes;
mod sources;
mod types;
mod usage;
mod work;

use std::sync::OnceLock;

use foldhash::HashMap;
use irkit_model::spirv::{Fields, Id, IdMap, Instruction, InstructionId, Lookup, Module, Op, Operand};
use irkit_spec::spirv::{AddressingModel, Capability, Client, ExtOp, ExtSet, Extension, StorageClass, Version};

pub use self::constructs::{Construct, ConstructKind, Constructs};
pub use self::decorations::{Applied, Decorations};
pub use self::definitions::{Def, Role};
pub use self::flow::{Flow, FlowBlock, Naming, Shape};
pub use self::likeness::Likeness;
pub use self::outline::{Function, Outline};
pub use self::pointers::Chain;
pub use self::preamble::{EntryPoint, Import, Mode, Preamble};
pub use self::recorder::{Recorder, Summary, Use};
pub use self::scopes::Scopes;
pub use self::types::{Image, Type};
pub use self::usage::Usage;
pub use self::work::{Excess, Work};
use super::options::Options;

/// `by_opcode!(filler, |op| value)` is an array by [`Op::slot`], which is worked out when the crate is compiled.
macro_rules! by_opcode {
    ($filler:expr, |$op:ident| $value:expr) => {{
        let (mut table, mut slot) = ([$filler; Op::SLOTS], 0);
        while slot < Op::SLOTS {
            let $op = Op::in_slot(slot);
            table[slot] = $value;
            slot += 1;
        }
        table
    }};
}

pub(super) use by_opcode;

/// Sorts by up to four numbers, and keeps equal items in their order.
///
/// The standard sorts take kilobytes of code for each type. Here all types share the code that sorts their keys.
pub fn sort<T, const N: usize>(items: &mut [T], key: impl Fn(&T) -> [u32; N]) {
    const { assert!(N <= 4) };
    let packed = |item: &T| key(item).into_iter().fold(0, |packed, part| packed << 32 | u128::from(part));
    if !items.is_sorted_by_key(packed) {
        items.sort_by_cached_key(packed);
    }
}

/// The position of what is not defined.
pub const NOWHERE: InstructionId = InstructionId(u32::MAX);

pub struct Facts<'a> {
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
    /// The variables in functions, in file order.
    pub locals: Vec<Id>,
    /// Pairs of a global id and a [tracked](Role::TRACKED) one that it is made of, in order.
    pub parts: Vec<(Id, Id)>,
    /// The position and storage class of the `OpTypeForwardPointer` for each id that has one.
    pub forward_pointers: HashMap<Id, (InstructionId, StorageClass)>,
    /// The instructions whose result is out of bounds or taken.
    pub misnumbered: Vec<InstructionId>,
    pub work: Work,
    /// What few modules need is worked out on first use.
    lazy: OnceLock<Box<Lazy>>,
    pub defs: IdMap<Def>,
}

#[derive(Default)]
struct Lazy {
    roots: OnceLock<pointers::Roots>,
    line_ends: OnceLock<HashMap<Id, Vec<u32>>>,
    alike: likeness::Alike,
    /// The index of the entry point whose local size is the last to be known.
    sized_last: OnceLock<Option<usize>>,
}

impl<'a> Facts<'a> {
    #[inline(always)]
    pub fn new(module: &'a Module<'a>, options: &'a Options) -> Self {
        let client = options.environment.client();
        let mut facts = Self {
            module,
            options,
            version: module.header.version,
            vulkan: client == Client::Vulkan,
            opencl: matches!(client, Client::OpenCl | Client::OpenClEmbedded),
            shader: false,
            strict_pointers: false,
            types: Vec::new(),
            globals: Vec::new(),
            preamble: Preamble::new(module),
            outline: Outline::default(),
            decorations: Decorations::new(module),
            locals: Vec::new(),
            parts: Vec::new(),
            forward_pointers: HashMap::default(),
            misnumbered: Vec::new(),
            work: Work::new(module, &options.settings.limits),
            lazy: OnceLock::new(),
            defs: IdMap::for_module(module),
        };
        facts.preamble.scan(module, &mut facts.decorations);
        facts.decorations.finish(&facts.work);
        let logical =
            matches!(facts.preamble.addressing, AddressingModel::Logical | AddressingModel::PhysicalStorageBuffer64);
        facts.strict_pointers = logical && !options.relax_logical_pointer && !options.before_hlsl_legalization;
        facts.shader = facts.has(Capability::Shader);
        facts.define_all();
        facts
    }

    fn lazy(&self) -> &Lazy {
        self.lazy.get_or_init(Box::default)
    }

    #[inline]
    pub fn has(&self, capability: Capability) -> bool {
        self.preamble.has(capability)
    }

    #[inline]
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

    #[inline]
    pub fn no_type(&self) -> &Type<'a> {
        &self.types[0]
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

    pub fn instructions(&self) -> impl Iterator<Item = (InstructionId, Instruction<'a>)> + use<'a> {
        self.module.range(InstructionId(0)..self.module.end())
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
