//! Putting each new instruction where it belongs.

use foldhash::HashMap;

use super::Result;
use super::draft::Draft;
use crate::spirv::spec::{ExtSet, Section, StorageClass, debug_info};
use crate::spirv::{Encoder, Id, Instruction, InstructionId, Lookup, Module, NumberType, Op, view};
use crate::{EditError, EditErrorKind, Literal, Position};

/// Adds instructions to a module, with a method for each. A [`Builder`](super::Builder) is one, and an editor lends one.
///
/// An instruction of a function goes to the cursor's position, which then moves past it. Any other goes to the end of
/// its section, and a local variable to the start of its function. Types, constants, strings, imports, capabilities and
/// extensions are reused, except for structs, specialization constants and whatever is told apart by a decoration.
///
/// A method refuses operands that do not fit the grammar. Whether they make sense is for `irkit-verifier` to say.
#[derive(Clone, Debug)]
pub struct Cursor {
    pub(super) draft: Draft,
    /// The instruction after which the next one goes, unless the cursor is at the level of the module.
    pub(super) after: Option<InstructionId>,
    /// The result that the next instruction is to have.
    #[cfg(feature = "edit")]
    pub(super) reserved: Option<Id>,
    pub(super) encoder: Encoder,
    /// For a label, a phi or variable of its block up to which [`Self::start_of`] has searched.
    starts: HashMap<InstructionId, InstructionId>,
}

impl Cursor {
    pub(super) fn new(module: Module<'static>) -> Self {
        Self {
            draft: Draft::new(module),
            after: None,
            #[cfg(feature = "edit")]
            reserved: None,
            encoder: Encoder::default(),
            starts: HashMap::default(),
        }
    }

    /// An id for something that is used before it is defined, such as a label.
    pub fn id(&mut self) -> Id {
        self.draft.store.module.fresh_id()
    }

    /// Moves the cursor. A block is named by its label.
    pub fn move_to(&mut self, position: Position<Id, InstructionId>) -> Result<&mut Self> {
        self.after = Some(match position {
            Position::Start(block) => self.start_of(self.find(block, Op::Label)?),
            Position::End(block) => self.end_of(self.find(block, Op::Label)?),
            Position::Before(at) => self.draft.order.previous(self.existing(at)?),
            Position::After(at) => self.existing(at)?,
        });
        Ok(self)
    }

    pub(super) fn existing(&self, at: InstructionId) -> Result<InstructionId> {
        let missing = || EditError::new(EditErrorKind::NotFound, format!("there is no instruction {}", at.0));
        self.draft.order.contains(at).then_some(at).ok_or_else(missing)
    }

    /// The instruction that defines `id`, which must have this opcode.
    pub(super) fn find(&self, id: Id, op: Op) -> Result<InstructionId> {
        let missing = || EditError::new(EditErrorKind::NotFound, format!("{id} is not the result of an {op}"));
        self.draft.position(id).filter(|&at| self.draft.get(at).op == op).ok_or_else(missing)
    }

    /// The instruction at `at`, and those after it, as long as they may stand among the phis and variables of a block.
    pub(super) fn prologue(&self, at: InstructionId) -> impl Iterator<Item = (InstructionId, Instruction<'_>)> {
        let all = std::iter::successors(Some(at), |&at| Some(self.draft.order.next(at)));
        all.map(|at| (at, self.draft.get(at))).take_while(|(_, it)| match it.op {
            Op::Phi | Op::Line | Op::NoLine => true,
            op => op.is_variable() || it.ext_op(self).is_some_and(|(set, _)| set.is_debug_info()),
        })
    }

    /// The last phi or variable at the start of a block, or else its label.
    fn start_of(&mut self, label: InstructionId) -> InstructionId {
        let order = &self.draft.order;
        let is_in_block = |&at: &InstructionId| order.contains(at) && order.run(at).head == label;
        let known = self.starts.get(&label).copied().filter(is_in_block).unwrap_or(label);
        let leading = self.prologue(order.next(known)).filter(|(_, it)| it.op == Op::Phi || it.op.is_variable());
        let start = leading.last().map_or(known, |(at, _)| at);
        self.starts.insert(label, start);
        start
    }

    /// The last instruction of a block before its merge instruction and terminator.
    pub(super) fn end_of(&self, label: InstructionId) -> InstructionId {
        let order = &self.draft.order;
        let last = order.run(label).last;
        let backwards = std::iter::successors(Some(last), |&at| Some(order.previous(at)));
        let mut code = backwards.filter(|&at| !matches!(self.draft.get(at).op, Op::Line | Op::NoLine));
        let Some(terminator) = code.next().filter(|&at| self.draft.get(at).op.is_terminator()) else { return last };
        let merge = code.next().filter(|&at| matches!(self.draft.get(at).op, Op::LoopMerge | Op::SelectionMerge));
        order.previous(merge.unwrap_or(terminator))
    }

    /// The section that an instruction has to be in, unless it may stand in a function.
    pub(super) fn section_of(&self, instruction: Instruction) -> Option<Section> {
        let is_global = match instruction.ext_op(self) {
            Some((_, debug_info::DebugScope | debug_info::DebugNoScope)) => false,
            Some((_, debug_info::DebugDeclare | debug_info::DebugValue)) => false,
            Some((ExtSet::ShaderDebugInfo, debug_info::DebugLine | debug_info::DebugNoLine)) => false,
            Some((ExtSet::ShaderDebugInfo, debug_info::DebugFunctionDefinition)) => false,
            Some((set, _)) => set.is_debug_info(),
            None => {
                instruction.op.is_variable() && view::Variable(instruction).storage_class() != StorageClass::Function
            }
        };
        if is_global { Some(Section::Declarations) } else { instruction.op.section() }
    }

    /// Adds an instruction as it is.
    pub(super) fn place(&mut self, instruction: Instruction) -> Result<InstructionId> {
        let (op, previous) = (instruction.op, self.anchor(instruction));
        let at = self.draft.insert(instruction, previous)?;
        match op {
            Op::FunctionEnd => self.end_function(at),
            Op::GraphEndARM | Op::GraphEntryPointARM => self.after = None,
            Op::Function | Op::GraphARM => self.after = Some(at),
            _ if self.after == Some(previous) => self.after = Some(at),
            _ => {}
        }
        Ok(at)
    }

    /// The instruction after which a new one goes.
    fn anchor(&mut self, instruction: Instruction) -> InstructionId {
        let order = &self.draft.order;
        let here = self.after.map(|after| (after, order.run(after)));
        match (self.section_of(instruction), here) {
            _ if instruction.op == Op::Function => order.end_of(Section::Functions),
            (Some(section), Some((after, run))) if run.section == section => after,
            (Some(section), _) => order.end_of(section),
            (None, None) => order.end_of(Section::Declarations),
            (None, Some((after, run))) => {
                let function = run.function.filter(|&at| instruction.op.is_variable() && order.contains(at));
                let entry = function.map(|function| order.next(order.run(function).last));
                entry.filter(|&at| self.draft.get(at).op == Op::Label).map_or(after, |entry| self.start_of(entry))
            }
        }
    }

    /// A function turns out to be a declaration only at its end, and then moves before those that have a body.
    fn end_function(&mut self, end: InstructionId) {
        self.after = None;
        let head = self.draft.order.run(self.draft.order.previous(end)).head;
        if self.draft.get(head).op == Op::Function {
            let instructions = Vec::from_iter(self.draft.order.span(head, end).map(|at| (at, self.draft.get(at).op)));
            let order = &mut self.draft.order;
            instructions.iter().rev().for_each(|&(at, _)| order.unlink(at));
            instructions.iter().for_each(|&(at, op)| order.link(at, op, order.end_of(Section::Prototypes)));
        }
    }

    /// Gives the number of a scalar constant the encoding of its type.
    pub(super) fn encode_number(&self, op: Op, encoder: &mut Encoder) -> Result<()> {
        const AFTER_RESULTS: usize = 2;
        let ty = Instruction { op, words: &encoder.words }.result_type().and_then(|ty| self.number_type(ty));
        let (Op::Constant | Op::SpecConstant, Some(ty), Some((number, AFTER_RESULTS))) = (op, ty, encoder.number)
        else {
            return Ok(());
        };
        if let (NumberType::Float { .. }, Literal::Int(_)) = (ty, number) {
            let message = format!("{number} may be a float's value or its bits: give a float, or the bits in a slice");
            return Err(EditError::new(EditErrorKind::Literal, message));
        }
        encoder.words.truncate(AFTER_RESULTS);
        ty.encode(number, self.draft.is_kernel(), &mut encoder.words)
    }
}

impl Lookup for Cursor {
    fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.draft.store.definition(id)
    }

    fn ext_set(&self, import: Id) -> Option<ExtSet> {
        self.draft.store.ext_set(import)
    }
}
