//! Building a module from nothing.

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use irkit_spec::spirv::{self as spec, Section, StorageClass};

use super::{Header, Id, Instruction, LiteralString, Module, Op, TooLong, Version};

/// What can be written as operands: one-word values, numbers, strings, and options, slices, arrays and tuples of these.
pub trait Operands {
    /// Appends the words.
    fn encode(&self, words: &mut Vec<u32>);
}

/// The function that is being built is kept after the sections: first up to its variables, then the rest.
const PROLOGUE: usize = Section::Graphs as usize + 1;
const BODY: usize = PROLOGUE + 1;

/// Makes a module from instructions in any order of sections.
///
/// It allocates ids, puts each instruction in its section and each local variable at the start of its function, and
/// reuses types and constants. It does not judge what it is given; `irkit-verifier` does.
///
/// ```
/// use irkit_model::spirv::{Builder, Op, Version};
///
/// let mut builder = Builder::new(Version::new(1, 3));
/// let float = builder.ty(Op::TypeFloat, 32);
/// let half = builder.constant(Op::Constant, float, 0.5f32);
/// builder.add(Op::Name, (half, "half"));
/// assert_eq!(builder.ty(Op::TypeFloat, 32), float);
///
/// let order: Vec<Op> = builder.finish()?.instructions().map(|instruction| instruction.op).collect();
/// assert_eq!(order, [Op::Name, Op::TypeFloat, Op::Constant]);
/// # Ok::<(), irkit_model::spirv::TooLong>(())
/// ```
#[derive(Clone, Debug)]
pub struct Builder {
    module: Module<'static>,
    sections: [Module<'static>; BODY + 1],
    /// The id of each reusable instruction, by its opcode and its words without the result.
    shared: IndexMap<Vec<u32>, Id, RandomState>,
    words: Vec<u32>,
    has_block: bool,
    fits: Result<(), TooLong>,
}

impl Builder {
    /// A builder of an empty module.
    pub fn new(version: Version) -> Self {
        let module = Module::new(Header::new(version));
        let sections = std::array::from_fn(|_| module.clone());
        Self { module, sections, shared: IndexMap::default(), words: Vec::new(), has_block: false, fits: Ok(()) }
    }

    /// An id for something that is used before it is defined, such as a label. [`Self::add`] defines it.
    pub fn id(&mut self) -> Id {
        self.module.fresh_id()
    }

    /// Adds an instruction with all of its operands, result type and result included.
    pub fn add(&mut self, op: Op, operands: impl Operands) {
        self.words.clear();
        operands.encode(&mut self.words);
        let instruction = Instruction { op, words: &self.words };
        let section = self.section(instruction);
        self.has_block |= op == Op::Label;
        self.fits = self.fits.and(self.sections[section].push(instruction).map(drop));
        if op == Op::FunctionEnd {
            self.end_function();
        }
    }

    /// Adds an instruction that has a result and no result type, and gives the result. A struct that is made this way
    /// is distinct from all others.
    pub fn define(&mut self, op: Op, operands: impl Operands) -> Id {
        let result = self.id();
        self.add(op, (result, operands));
        result
    }

    /// Adds an instruction that has a result of the type `ty`, and gives the result.
    pub fn value(&mut self, op: Op, ty: Id, operands: impl Operands) -> Id {
        let result = self.id();
        self.add(op, (ty, result, operands));
        result
    }

    /// The type with this opcode and these operands, which is added the first time.
    pub fn ty(&mut self, op: Op, operands: impl Operands) -> Id {
        self.reuse(op, None, operands)
    }

    /// The constant with this opcode, type and operands, which is added the first time.
    pub fn constant(&mut self, op: Op, ty: Id, operands: impl Operands) -> Id {
        self.reuse(op, Some(ty), operands)
    }

    /// The import of an extended instruction set, which is added the first time.
    pub fn import(&mut self, name: &str) -> Id {
        self.reuse(Op::ExtInstImport, None, name)
    }

    /// The module, unless an instruction was too long.
    pub fn finish(mut self) -> Result<Module<'static>, TooLong> {
        self.end_function();
        self.fits?;
        self.sections.iter().try_for_each(|section| append(&mut self.module, section))?;
        Ok(self.module)
    }

    fn reuse(&mut self, op: Op, ty: Option<Id>, operands: impl Operands) -> Id {
        self.words.clear();
        (op, ty, &operands).encode(&mut self.words);
        if let Some(&known) = self.shared.get(&self.words) {
            return known;
        }
        let result = self.id();
        self.shared.insert(self.words.clone(), result);
        self.add(op, (ty, result, operands));
        result
    }

    /// The index into `sections`.
    fn section(&self, instruction: Instruction) -> usize {
        let (op, in_function) = (instruction.op, !self.sections[PROLOGUE].is_empty());
        let global = op.is_variable() && instruction.fields::<StorageClass>() != StorageClass::Function;
        match op.section() {
            Some(section) => section as usize,
            None if op == Op::Function => PROLOGUE,
            None if !global && self.in_graph() => Section::Graphs as usize,
            None if global || !in_function => Section::Declarations as usize,
            None if op.is_variable() || !self.has_block => PROLOGUE,
            None => BODY,
        }
    }

    fn in_graph(&self) -> bool {
        let last = self.sections[Section::Graphs as usize].instructions().next_back();
        last.is_some_and(|last| !matches!(last.op, Op::GraphEndARM | Op::GraphEntryPointARM))
    }

    fn end_function(&mut self) {
        let target = if std::mem::take(&mut self.has_block) { Section::Functions } else { Section::Prototypes };
        for part in [PROLOGUE, BODY] {
            let part = std::mem::replace(&mut self.sections[part], Module::new(self.module.header));
            self.fits = self.fits.and(append(&mut self.sections[target as usize], &part));
        }
    }
}

fn append(module: &mut Module, more: &Module) -> Result<(), TooLong> {
    module.splice(module.end()..module.end(), more.instructions())
}

macro_rules! operands {
    ($($($ty:ty),+ => |$value:ident| $words:expr;)*) => {$($(
        impl Operands for $ty {
            fn encode(&self, words: &mut Vec<u32>) {
                let $value = self;
                words.extend($words);
            }
        }
    )+)*};
}

operands! {
    u32 => |value| [*value];
    i32 => |value| [*value as u32];
    f32 => |value| [value.to_bits()];
    u64, i64 => |value| [*value as u32, (*value >> 32) as u32];
    f64 => |value| [value.to_bits() as u32, (value.to_bits() >> 32) as u32];
    str => |text| LiteralString::encode(text.as_bytes());
    Op => |op| [u32::from(op.0)];
    Id, spec::ExtOp, spec::AccessQualifier, spec::AddressingModel, spec::BuiltIn, spec::Capability, spec::Decoration,
    spec::Dim, spec::ExecutionMode, spec::ExecutionModel, spec::FPEncoding, spec::FPFastMathMode, spec::FPRoundingMode,
    spec::FunctionControl, spec::GroupOperation, spec::ImageFormat, spec::ImageOperands, spec::LinkageType,
    spec::LoopControl, spec::MemoryAccess, spec::MemoryModel, spec::MemorySemantics, spec::Scope,
    spec::SelectionControl, spec::SourceLanguage, spec::StorageClass => |value| [value.0];
}

impl<T: Operands + ?Sized> Operands for &T {
    fn encode(&self, words: &mut Vec<u32>) {
        T::encode(self, words);
    }
}

impl<T: Operands> Operands for [T] {
    fn encode(&self, words: &mut Vec<u32>) {
        self.iter().for_each(|item| item.encode(words));
    }
}

impl<T: Operands, const N: usize> Operands for [T; N] {
    fn encode(&self, words: &mut Vec<u32>) {
        self[..].encode(words);
    }
}

impl<T: Operands> Operands for Option<T> {
    fn encode(&self, words: &mut Vec<u32>) {
        self.as_slice().encode(words);
    }
}

impl Operands for () {
    fn encode(&self, _: &mut Vec<u32>) {}
}

macro_rules! tuples {
    ($($($part:ident $index:tt),*;)*) => {$(
        impl<$($part: Operands),*> Operands for ($($part,)*) {
            fn encode(&self, words: &mut Vec<u32>) {
                $(self.$index.encode(words);)*
            }
        }
    )*};
}

tuples! {
    A 0, B 1;
    A 0, B 1, C 2;
    A 0, B 1, C 2, D 3;
    A 0, B 1, C 2, D 3, E 4;
    A 0, B 1, C 2, D 3, E 4, F 5;
    A 0, B 1, C 2, D 3, E 4, F 5, G 6;
}
