//! What the generated methods of a [`Cursor`] do, and the few methods that the grammar alone does not explain.

use super::draft::Sameness;
use super::{Cursor, Result};
use crate::spirv::spec::{Class, ExtOp, ExtSet, Section};
use crate::spirv::{Encoder, Id, Instruction, InstructionId, Lookup, NumberType, Op, Operand, Operands, Version};
use crate::{EditError, EditErrorKind, Literal};

/// An extended set, and the name by which it is imported if the module lacks it.
#[derive(Clone, Copy)]
pub struct SetImport {
    pub set: ExtSet,
    pub name: &'static str,
}

impl Cursor {
    /// Gives the next instruction a result that [`Self::id`] has reserved, as in `b.defining(exit).label()`.
    pub fn defining(&mut self, result: Id) -> &mut Self {
        self.reserved = Some(result);
        self
    }

    /// Adds an instruction whose opcode is known only at run time. The operands are those after the result.
    pub fn insert(&mut self, op: Op, ty: Option<Id>, operands: impl Operands) -> Result<InstructionId> {
        match (ty, op.shape().has_type) {
            (Some(ty), true) => self.make(op, &[&ty, &operands]),
            (None, false) => self.make(op, &[&operands]),
            (_, has_type) => {
                let message = format!("{op} has {} result type", if has_type { "a" } else { "no" });
                Err(EditError::new(EditErrorKind::Operands, message))
            }
        }
    }

    /// Adds `OpConstant`. The number takes the encoding of the type.
    pub fn constant_number(&mut self, result_type: Id, value: impl Into<Literal>) -> Result<Id> {
        let words = self.literal(result_type, value.into())?;
        self.make_value(Op::Constant, &[&result_type, &words])
    }

    /// Adds `OpSpecConstant`. The number takes the encoding of the type.
    pub fn spec_constant(&mut self, result_type: Id, default: impl Into<Literal>) -> Result<Id> {
        let words = self.literal(result_type, default.into())?;
        self.make_value(Op::SpecConstant, &[&result_type, &words])
    }

    /// Adds `OpSpecConstantOp`, with the operands that `op` has after its result.
    pub fn spec_constant_op(&mut self, result_type: Id, op: Op, operands: impl Operands) -> Result<Id> {
        self.make_value(Op::SpecConstantOp, &[&result_type, &op, &operands])
    }

    /// Adds `OpSwitch`. The value of each case takes the encoding of the selector's type.
    pub fn switch(&mut self, selector: Id, default: Id, cases: &[(i128, Id)]) -> Result<InstructionId> {
        let ty = self.definition(selector).and_then(Instruction::result_type).unwrap_or_default();
        let mut words = Vec::new();
        for &(value, label) in cases {
            words.extend(self.literal(ty, value.into())?);
            words.push(label.0);
        }
        self.make(Op::Switch, &[&selector, &default, &words])
    }

    fn literal(&mut self, ty: Id, value: Literal) -> Result<Vec<u32>> {
        let no_number = || EditError::new(EditErrorKind::Type, format!("{ty} is not a scalar number type"));
        let mut words = Vec::new();
        let encode = |ty: NumberType| ty.encode(value, self.draft.is_kernel(), &mut words);
        let outcome = self.number_type(ty).ok_or_else(no_number).and_then(encode);
        // A call that fails must not leave its result to the next.
        outcome.inspect_err(|_| self.reserved = None).map(|()| words)
    }

    pub(in crate::spirv) fn make_value(&mut self, op: Op, operands: &[&dyn Operands]) -> Result<Id> {
        let at = self.make(op, operands)?;
        Ok(self.draft.get(at).result().unwrap_or_default())
    }

    /// An instruction of a set whose results are all void has no `ty`.
    pub(in crate::spirv) fn make_extended(
        &mut self,
        SetImport { set, name }: SetImport,
        op: ExtOp,
        ty: Option<Id>,
        operands: &[&dyn Operands],
    ) -> Result<Id> {
        let reserved = self.reserved.take();
        let import = self.draft.import_of(set).map_or_else(|| self.import_set(set, name), Ok)?;
        let ty = ty.map_or_else(|| self.make_value(Op::TypeVoid, &[]), Ok)?;
        self.reserved = reserved;
        self.make_value(Op::ExtInst, &[&[&ty as &dyn Operands, &import, &op], operands].concat())
    }

    fn import_set(&mut self, set: ExtSet, name: &str) -> Result<Id> {
        if set.is_non_semantic() && self.draft.header().version < Version::new(1, 6) {
            self.make(Op::Extension, &[&"SPV_KHR_non_semantic_info"])?;
        } else if name.starts_with("SPV_") {
            self.make(Op::Extension, &[&name])?;
        }
        self.make_value(Op::ExtInstImport, &[&name])
    }

    /// `operands` start with the result type, if there is one, and leave out the result.
    pub(in crate::spirv) fn make(&mut self, op: Op, operands: &[&dyn Operands]) -> Result<InstructionId> {
        let (reserved, mut encoder) = (self.reserved.take(), std::mem::take(&mut self.encoder));
        let outcome =
            self.encode(op, operands, &mut encoder).and_then(|()| self.add_new(op, &mut encoder.words, reserved));
        self.encoder = encoder;
        outcome
    }

    /// Gives the words of an instruction whose result is still 0, if they fit the grammar.
    pub(super) fn encode(&self, op: Op, operands: &[&dyn Operands], encoder: &mut Encoder) -> Result<()> {
        let misfit =
            |fault: &dyn std::fmt::Display| EditError::new(EditErrorKind::Operands, format!("in {op}, {fault}"));
        let (ty, rest) = operands.split_at(usize::from(op.shape().has_type));
        encoder.clear();
        (ty, op.shape().has_result.then_some(Id::NONE)).encode(encoder);
        let mut is_cut_short = false;
        for operand in rest {
            let start = encoder.words.len();
            operand.encode(encoder);
            if is_cut_short && encoder.words.len() > start {
                return Err(misfit(&"an operand follows one that is left out"));
            }
            is_cut_short |= encoder.words.len() == start;
        }
        encoder.check_strings()?;
        self.encode_number(op, encoder)?;
        let mut unknown = None;
        let decoded = Instruction { op, words: &encoder.words }.visit_operands(self, |_, operand| match operand {
            Operand::ResultType(id) | Operand::Id(id) if !self.has_given(id) => unknown = Some(id),
            _ => {}
        });
        decoded.map_err(|error| misfit(&error))?;
        unknown.map_or(Ok(()), |id| Err(not_given(id)))
    }

    fn has_given(&self, id: Id) -> bool {
        (1..self.draft.header().bound).contains(&id.0)
    }

    fn add_new(&mut self, op: Op, words: &mut [u32], reserved: Option<Id>) -> Result<InstructionId> {
        let (instruction, sameness) = (Instruction { op, words }, Sameness::of(op));
        self.check_position(instruction)?;
        if sameness != Sameness::Never
            && reserved.is_none()
            && let Some(equal) = self.draft.find_equal(instruction)
            && (sameness == Sameness::Always || !self.draft.is_decorated(equal))
        {
            return Ok(equal);
        }
        match (reserved, op.shape().has_result) {
            (None, false) => {}
            (Some(_), false) => return Err(EditError::new(EditErrorKind::Operands, format!("{op} has no result"))),
            (Some(id), true) if !self.has_given(id) => return Err(not_given(id)),
            (Some(id), true) if self.draft.position(id).is_some() => {
                return Err(EditError::new(EditErrorKind::Duplicate, format!("{id} is defined already")));
            }
            (_, true) => {
                words[usize::from(op.shape().has_type)] = reserved.map_or_else(|| self.draft.fresh_id(), Ok)?.0
            }
        }
        let at = self.place(Instruction { op, words })?;
        if sameness == Sameness::UnlessDecorated {
            self.draft.share(at);
        }
        Ok(at)
    }

    fn check_position(&self, instruction: Instruction) -> Result<()> {
        use Class::*;
        let (op, order) = (instruction.op, &self.draft.order);
        let run = self.after.map(|after| order.run(after));
        let head = run.filter(|run| run.function.is_some()).map(|run| self.draft.get(run.head).op);
        let (fits, place) = match (op, op.shape().class) {
            _ if op == Op::Function || self.section_of(instruction).is_some() => return Ok(()),
            _ if run.is_some_and(|run| run.section == Section::Graphs) => return Ok(()),
            (Op::FunctionParameter, _) => (head == Some(Op::Function), "before the blocks of a function"),
            (Op::Label, _) => (head.is_some(), "in a function"),
            (Op::FunctionEnd, _) => {
                (head.is_some() && self.after == Some(order.end_of(Section::Functions)), "at the end of a new function")
            }
            (_, Arithmetic | Atomic | Barrier | Bit | Composite | ControlFlow | Conversion | Derivative | Function)
            | (_, Image | Memory | RelationalAndLogical) => (head == Some(Op::Label), "in a block"),
            _ => return Ok(()),
        };
        if fits { Ok(()) } else { Err(EditError::new(EditErrorKind::Misplaced, format!("{op} must stand {place}"))) }
    }
}

fn not_given(id: Id) -> EditError {
    EditError::new(EditErrorKind::NotFound, format!("{id} is not an id of this module"))
}
