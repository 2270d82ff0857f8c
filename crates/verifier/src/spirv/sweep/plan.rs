//! What holds for every instruction of one opcode, worked out when the first is seen.

use foldhash::HashMap;
use irkit_model::spirv::{Id, Instruction, Op};
use irkit_spec::spirv::stages::Limit;
use irkit_spec::spirv::terms::Constraint;
use irkit_spec::spirv::{Entry, ExtOp, ExtSet, Kind, OperandDef, Quantifier, constraints};

use super::signature::{Signature, Signatures};
use crate::Pass;
use crate::spirv::analysis::{Facts, Import, Role};
use crate::spirv::instructions::{self, Irregular};
use crate::spirv::{capabilities, id};

/// Rows, then a function for what they cannot say.
pub(super) struct Checks {
    pub rows: Vec<Constraint>,
    pub irregular: Option<Irregular>,
}

/// The part of a plan that every instruction needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Brief {
    /// The one before any operand. The default stands for a plan that has yet to be made.
    pub signature: Signature,
    /// The index of the whole plan.
    pub plan: u32,
    /// How many words from the first operand on are ids, if the instruction has so many.
    pub ids: u16,
    /// The roles of an operand that the checks know by more than its type.
    pub by_identity: Role,
    /// The index of the first word after the result, or after the number of an extended instruction.
    pub first_operand: u8,
    pub typed: bool,
    pub literals: Literals,
    /// Whether nothing is left to do for an instruction whose signature has passed.
    pub settled: bool,
}

/// What a signature holds of the words after the ids.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Literals {
    #[default]
    Values,
    /// They are a number, of which the decoder sees only the length.
    Count,
    /// They are a string, which is unlikely to come again, so the instruction gets no signature.
    Unique,
}

pub(super) struct Plan {
    pub brief: Brief,
    /// The roles of an operand that need a closer look.
    pub watched: Role,
    pub available: bool,
    pub limit: Option<&'static Limit>,
    /// The row of the grammar, and for an extended instruction its set.
    pub entry: Option<&'static Entry>,
    pub import: Option<Import>,
    pub rows: &'static [Constraint],
    pub irregular: Option<Irregular>,
    /// Those of the checks that a signature does not decide.
    pub undecided: Checks,
}

pub(super) struct Plans {
    pub all: Vec<Plan>,
    /// By opcode slot. Those of extended instructions stay empty.
    core: Box<[Brief; Op::SLOTS]>,
    /// By opcode, import and number, the index into `all`.
    extended: HashMap<(Op, Id, ExtOp), u32>,
}

impl Plans {
    pub fn new() -> Self {
        Self { all: Vec::with_capacity(32), core: Box::new([Brief::default(); _]), extended: HashMap::default() }
    }

    #[inline(always)]
    pub fn of(&mut self, facts: &Facts, instruction: Instruction, signatures: &mut Signatures) -> &Brief {
        let slot = instruction.op.slot();
        if self.core[slot].signature == Signature::default() {
            return self.find_or_make(facts, instruction.op, instruction.words, signatures);
        }
        &self.core[slot]
    }

    #[inline(never)]
    fn find_or_make(&mut self, facts: &Facts, op: Op, words: &[u32], signatures: &mut Signatures) -> &Brief {
        let (import, called): (Id, ExtOp) = Instruction { op, words }.fields();
        let index = match self.extended.get(&(op, import, called)) {
            Some(&index) => index,
            None => self.make(facts, op, (import, called), signatures.fresh()),
        };
        &self.all[index as usize].brief
    }

    #[cold]
    fn make(&mut self, facts: &Facts, op: Op, (import, called): (Id, ExtOp), signature: Signature) -> u32 {
        let mut plan = Plan::new(facts, op, facts.preamble.import(import).filter(|_| op.is_extended()), called);
        plan.brief = Brief { signature, plan: self.all.len() as u32, ..plan.brief };
        if op.is_extended() {
            self.extended.insert((op, import, called), plan.brief.plan);
        } else {
            self.core[op.slot()] = plan.brief;
        }
        self.all.push(plan);
        self.all.len() as u32 - 1
    }
}

impl Plan {
    #[cold]
    fn new(facts: &Facts, op: Op, import: Option<Import>, called: ExtOp) -> Self {
        let (shape, set, checked) = (op.shape(), import.map(|import| import.set), facts.runs(Pass::Instructions));
        let results = u8::from(shape.has_type) + u8::from(shape.has_result);
        let entry = set.map_or(op.entry(), |set| set.instruction(called));
        let operands =
            entry.map_or(&[][..], |entry| &entry.operands()[if set.is_some() { 0 } else { results.into() }..]);
        let rows = set.map_or(constraints::of_op(op), |set| constraints::of_ext_op(set, called));
        let (rows, irregular) = if checked { (rows, instructions::irregular(op)) } else { Default::default() };
        let decided = |row: &Constraint| row.clause.any.iter().all(|atom| atom.test.follows_from_types());
        let by_identity = instructions::signature_decides(op, set);
        let undecided = Checks {
            rows: rows.iter().copied().filter(|row| !decided(row)).collect(),
            irregular: irregular.filter(|_| by_identity.is_none()),
        };
        let limit = constraints::limit_of_op(op);
        let has = |kind| operands.iter().any(|operand| operand.kind == kind);
        let brief = Brief {
            ids: leading_ids(operands, set.is_some_and(ExtSet::is_non_semantic)),
            by_identity: by_identity.unwrap_or_default(),
            first_operand: if set.is_some() { results + 2 } else { results },
            typed: shape.has_type,
            literals: match () {
                () if has(Kind::LiteralString) => Literals::Unique,
                () if has(Kind::LiteralContextDependentNumber) => Literals::Count,
                () => Literals::Values,
            },
            settled: undecided.rows.is_empty()
                && undecided.irregular.is_none()
                && limit.is_none()
                && !super::is_noted(op),
            ..Brief::default()
        };
        Self {
            brief,
            watched: id::watched_roles(op, set),
            available: !facts.runs(Pass::Capabilities) || capabilities::check_opcode(facts, op).is_ok(),
            limit,
            entry,
            import,
            rows,
            irregular,
            undecided,
        }
    }
}

/// A non-semantic set is `open`: any operand beyond those that it lists is an id.
fn leading_ids(operands: &[OperandDef], open: bool) -> u16 {
    for (operand, count) in operands.iter().zip(0..) {
        match operand.kind {
            Kind::IdRef | Kind::PairIdRefIdRef if operand.quantifier == Quantifier::Any => return u16::MAX,
            Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics => {}
            _ => return count,
        }
    }
    if open { u16::MAX } else { operands.len() as u16 }
}
