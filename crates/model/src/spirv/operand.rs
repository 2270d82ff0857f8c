//! The one decoder of operands: it splits an instruction's words as the grammar says.

use irkit_spec::spirv::{Category, Entry, ExtOp, ExtSet, FPEncoding, FromWord, Kind, OperandDef, Quantifier, Tail};

use super::{Id, Instruction, LiteralString, Op, view};

/// What decoding needs to know about the rest of the module. [`Definitions`](super::Definitions) provides it.
pub trait Lookup {
    /// The instruction that defines `id`.
    fn definition(&self, id: Id) -> Option<Instruction<'_>>;

    /// The set that the `OpExtInstImport` with this result names.
    fn ext_set(&self, import: Id) -> Option<ExtSet>;

    /// How literals of the type `ty` are written, if it is a scalar number.
    #[inline]
    fn number_type(&self, ty: Id) -> Option<NumberType> {
        NumberType::declared_by(self.definition(ty)?)
    }
}

/// The type of a literal number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberType {
    /// An `OpTypeInt`.
    Int {
        /// The number of bits.
        width: u32,
        /// Whether the top bit is a sign.
        signed: bool,
    },
    /// An `OpTypeFloat`.
    Float {
        /// The number of bits.
        width: u32,
        /// The encoding, unless it is IEEE 754's.
        encoding: Option<FPEncoding>,
    },
}

impl NumberType {
    /// The type that an `OpTypeInt` or `OpTypeFloat` declares.
    #[inline]
    pub fn declared_by(instruction: Instruction) -> Option<Self> {
        match instruction.op {
            Op::TypeInt => {
                // A type that lacks its signedness declares no number.
                let (width, signedness): (u32, Option<u32>) = instruction.fields();
                Some(Self::Int { width, signed: signedness? != 0 })
            }
            Op::TypeFloat => {
                let float = view::TypeFloat(instruction);
                Some(Self::Float { width: float.width(), encoding: float.floating_point_encoding() })
            }
            _ => None,
        }
    }

    /// The number of bits.
    pub fn width(self) -> u32 {
        let (Self::Int { width, .. } | Self::Float { width, .. }) = self;
        width
    }
}

/// One decoded operand. The halves of a pair, and the operands that an enumerant calls for, each count as one.
#[derive(Clone, Copy, Debug)]
pub enum Operand<'a> {
    /// The type of the result.
    ResultType(Id),
    /// The id that the instruction defines.
    Result(Id),
    /// A use of an id, as a plain operand, a scope or memory semantics.
    Id(Id),
    /// A 32-bit integer literal.
    Integer(u32),
    /// A 32-bit float literal, as its bits.
    Float(u32),
    /// A literal whose type is stated elsewhere. The low word comes first.
    Number(NumberType, &'a [u32]),
    /// A string literal.
    String(LiteralString<'a>),
    /// One value of an enumeration.
    Enumerant(Kind, &'static Entry),
    /// A set of bits, each of which is known.
    Mask(Kind, u32),
    /// The instruction of an extended set. Only in a non-semantic set may it be unknown.
    ExtOp(ExtSet, ExtOp),
    /// The operation of an `OpSpecConstantOp`.
    SpecOp(Op),
}

/// Why an instruction's words do not fit the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OperandFault {
    /// The opcode is not in the grammar.
    #[error("opcode {0} is not known")]
    UnknownOpcode(u16),
    /// The instruction ends before this operand does.
    #[error("the instruction ends where its {0} operand is expected")]
    Missing(&'static str),
    /// This many words follow the last operand.
    #[error("the instruction has {0} more word(s) than its operands need")]
    Surplus(usize),
    /// A value or bit is not in its enumeration.
    #[error("{1} is not a known {kind}", kind = .0.name())]
    UnknownEnumerant(Kind, u32),
    /// The width of a literal cannot be told.
    #[error("the width of the literal is unknown, because {0} does not give it a scalar number type")]
    NotANumber(Id),
    /// The set operand is not a known import.
    #[error("{0} is not the import of a known extended instruction set")]
    UnknownSet(Id),
    /// The set has no such instruction.
    #[error("{set} has no instruction {1}", set = .0.name())]
    UnknownExtOp(ExtSet, u32),
    /// The opcode cannot be that of an `OpSpecConstantOp`.
    #[error("{0} cannot be the operation of OpSpecConstantOp")]
    NotFoldable(Op),
}

/// An [`OperandFault`] with its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct OperandError {
    /// What is wrong.
    pub fault: OperandFault,
    /// The index into [`Instruction::words`] at which decoding stopped.
    pub word: usize,
}

impl<'a> Instruction<'a> {
    /// Calls `visit` with each operand in order, and its index into [`Self::words`], as far as the words fit the grammar.
    #[inline]
    pub fn visit_operands(
        self,
        lookup: &impl Lookup,
        mut visit: impl FnMut(usize, Operand<'a>),
    ) -> Result<(), OperandError> {
        let (shape, ids) = (self.op.shape(), self.leading_ids());
        let results = usize::from(shape.has_type) + usize::from(shape.has_result);
        for (position, &id) in ids.iter().enumerate() {
            let operand = match position {
                _ if position >= results => Operand::Id(Id(id)),
                0 if shape.has_type => Operand::ResultType(Id(id)),
                _ => Operand::Result(Id(id)),
            };
            visit(position, operand);
        }
        self.visit_further_operands(lookup, visit)
    }

    /// The first words, as far as they are certain to be ids, with the result type and the result. Most instructions
    /// have no others.
    #[inline(always)]
    pub fn leading_ids(self) -> &'a [u32] {
        let shape = self.op.shape();
        let count = if shape.tail == Tail::Ids { usize::MAX } else { shape.certain_ids() };
        &self.words[..count.min(self.words.len())]
    }

    /// Like [`Self::visit_operands`], for what follows the [leading ids](Self::leading_ids).
    #[inline(always)]
    pub fn visit_further_operands(
        self,
        lookup: &impl Lookup,
        mut visit: impl FnMut(usize, Operand<'a>),
    ) -> Result<(), OperandError> {
        let (shape, length) = (self.op.shape(), self.words.len());
        let at = shape.certain_ids();
        match shape.tail {
            Tail::Optional if length == at => Ok(()),
            Tail::Ids if length >= at => Ok(()),
            Tail::Integers if length >= at => {
                (at..).zip(&self.words[at..]).for_each(|(position, &word)| visit(position, Operand::Integer(word)));
                Ok(())
            }
            Tail::String
                if let Some(string) = self.words.get(at..).and_then(LiteralString::starting)
                    && at + string.0.len() == length =>
            {
                visit(at, Operand::String(string));
                Ok(())
            }
            _ => Decoder { instruction: self, at: at.min(length), lookup, visit }.finish(),
        }
    }
}

struct Decoder<'a, 'b, L, V> {
    instruction: Instruction<'a>,
    at: usize,
    lookup: &'b L,
    visit: V,
}

type Decoded = Result<(), OperandFault>;

impl<'a, L: Lookup, V: FnMut(usize, Operand<'a>)> Decoder<'a, '_, L, V> {
    #[inline(never)]
    fn finish(mut self) -> Result<(), OperandError> {
        self.rest().map_err(|fault| OperandError { fault, word: self.at })
    }

    #[inline(always)]
    fn rest(&mut self) -> Decoded {
        let op = self.instruction.op;
        self.sequence(&op.entry().ok_or(OperandFault::UnknownOpcode(op.0))?.operands()[self.at..])?;
        match self.remaining().len() {
            0 => Ok(()),
            surplus => Err(OperandFault::Surplus(surplus)),
        }
    }

    #[inline]
    fn remaining(&self) -> &'a [u32] {
        &self.instruction.words[self.at..]
    }

    /// Recurses only as deep as enumerants nest in the grammar.
    #[inline(never)]
    fn nested(&mut self, operands: &[OperandDef]) -> Decoded {
        self.sequence(operands)
    }

    #[inline(always)]
    fn sequence(&mut self, operands: &[OperandDef]) -> Decoded {
        for operand in operands {
            if operand.quantifier == Quantifier::One && self.remaining().is_empty() {
                return Err(OperandFault::Missing(operand.name()));
            }
            while let Some(&word) = self.remaining().first() {
                self.operand(operand, word)?;
                if operand.kind == Kind::LiteralExtInstInteger {
                    // The extended instruction's own operands stand in for the list that the core grammar gives.
                    return Ok(());
                } else if operand.quantifier != Quantifier::Any {
                    break;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn emit(&mut self, words: usize, operand: Operand<'a>) {
        (self.visit)(self.at, operand);
        self.at += words;
    }

    #[inline(always)]
    fn operand(&mut self, operand: &OperandDef, word: u32) -> Decoded {
        let missing = || OperandFault::Missing(operand.name());
        let next = |decoder: &Self| decoder.remaining().first().copied().ok_or_else(missing);
        match operand.kind {
            Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics => self.emit(1, Operand::Id(Id(word))),
            Kind::IdResultType => self.emit(1, Operand::ResultType(Id(word))),
            Kind::IdResult => self.emit(1, Operand::Result(Id(word))),
            Kind::LiteralInteger => self.emit(1, Operand::Integer(word)),
            Kind::LiteralFloat => self.emit(1, Operand::Float(word)),
            Kind::LiteralString => {
                let string =
                    LiteralString::starting(self.remaining()).ok_or(OperandFault::Missing("terminated string"))?;
                self.emit(string.0.len(), Operand::String(string));
            }
            Kind::LiteralContextDependentNumber => {
                let ty = self.instruction.result_type().unwrap_or_default();
                self.number(self.lookup.number_type(ty).ok_or(OperandFault::NotANumber(ty))?, operand)?;
            }
            Kind::PairLiteralIntegerIdRef => {
                let selector = view::Switch(self.instruction).selector();
                let ty =
                    self.lookup.definition(selector).and_then(|value| self.lookup.number_type(value.result_type()?));
                let ty = ty.filter(|ty| matches!(ty, NumberType::Int { .. }));
                self.number(ty.ok_or(OperandFault::NotANumber(selector))?, operand)?;
                self.emit(1, Operand::Id(Id(next(self)?)));
            }
            Kind::PairIdRefLiteralInteger => {
                self.emit(1, Operand::Id(Id(word)));
                self.emit(1, Operand::Integer(next(self)?));
            }
            Kind::PairIdRefIdRef => {
                self.emit(1, Operand::Id(Id(word)));
                // Extended sets list members as pairs, and producers do not always complete the last one.
                if !self.instruction.op.is_extended() {
                    self.emit(1, Operand::Id(Id(next(self)?)));
                }
            }
            Kind::LiteralExtInstInteger => self.extended(ExtOp(word))?,
            Kind::LiteralSpecConstantOpInteger => {
                let op = Op::from_word(word);
                let entry = op.entry().filter(|_| op.is_foldable()).ok_or(OperandFault::NotFoldable(op))?;
                self.emit(1, Operand::SpecOp(op));
                self.nested(&entry.operands()[2..])?;
            }
            kind if kind.category() == Category::BitEnum => self.mask(kind, word)?,
            kind => {
                let entry = kind.enumerant(word).ok_or(OperandFault::UnknownEnumerant(kind, word))?;
                self.emit(1, Operand::Enumerant(kind, entry));
                match (entry.operands(), self.remaining()) {
                    ([], _) => {}
                    ([OperandDef { kind: Kind::LiteralInteger, quantifier: Quantifier::One, .. }], &[value, ..]) => {
                        self.emit(1, Operand::Integer(value))
                    }
                    (parameters, _) => self.nested(parameters)?,
                }
            }
        }
        Ok(())
    }

    fn number(&mut self, ty: NumberType, operand: &OperandDef) -> Decoded {
        let count = ty.width().div_ceil(32).max(1) as usize;
        let words = self.remaining().get(..count).ok_or_else(|| OperandFault::Missing(operand.name()))?;
        self.emit(count, Operand::Number(ty, words));
        Ok(())
    }

    fn mask(&mut self, kind: Kind, mask: u32) -> Decoded {
        let bits = Kind::bits(mask);
        if let Some(bit) = bits.clone().find(|&bit| kind.enumerant(bit).is_none()) {
            return Err(OperandFault::UnknownEnumerant(kind, bit));
        }
        self.emit(1, Operand::Mask(kind, mask));
        bits.filter_map(|bit| kind.enumerant(bit)).try_for_each(|entry| self.nested(entry.operands()))
    }

    fn extended(&mut self, op: ExtOp) -> Decoded {
        let import = view::ExtInst(self.instruction).set();
        let set = self.lookup.ext_set(import).ok_or(OperandFault::UnknownSet(import))?;
        let entry = set.instruction(op);
        if entry.is_none() && !set.is_non_semantic() {
            return Err(OperandFault::UnknownExtOp(set, op.0));
        }
        self.emit(1, Operand::ExtOp(set, op));
        self.nested(entry.map_or(&[], Entry::operands))?;
        if set.is_non_semantic() {
            // Later revisions of a non-semantic set may add operands, which are always ids.
            self.remaining().iter().for_each(|&id| self.emit(1, Operand::Id(Id(id))));
        }
        Ok(())
    }
}
