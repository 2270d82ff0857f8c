//! The layout pass: the order of sections, and the structure of functions, blocks and graphs.
//!
//! It goes on from where a misplaced instruction leaves it, so that one such instruction is one fault.

mod functions;
mod graphs;

use irkit_model::spirv::{Id, Instruction, InstructionId, Lookup, Op};
use irkit_spec::spirv::{ExtOp, Section, debug_info};

use crate::spirv::check::{Blame, Check, Reporter, ensure, fail, rules};
use crate::spirv::facts::{Facts, NOWHERE, by_opcode};

/// Where an instruction may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Home {
    /// Outside functions, in this section.
    Only(Section),
    /// Among the declarations, or in a block.
    DeclarationOrBlock,
    /// From the declarations on, except between the blocks of a function.
    NonSemantic,
    /// Anywhere from the declarations on.
    Line,
    /// Anywhere in a function.
    Function,
    Block,
}

/// By opcode slot. That of an extended instruction depends on its set.
static HOMES: [Home; Op::SLOTS] = by_opcode!(Home::Block, |op| match (op, op.section()) {
    (Op::Variable | Op::UntypedVariableKHR | Op::Undef | Op::PoisonKHR, _) => Home::DeclarationOrBlock,
    (Op::Line | Op::NoLine, _) => Home::Line,
    (_, Some(section)) => Home::Only(section),
    (_, None) => Home::Block,
});

#[inline(always)]
fn home(facts: &Facts, instruction: Instruction) -> Home {
    if instruction.op.is_extended() { extended_home(facts, instruction) } else { HOMES[instruction.op.slot()] }
}

#[inline]
fn extended_home(facts: &Facts, instruction: Instruction) -> Home {
    let (import, op): (Id, ExtOp) = instruction.fields();
    match facts.ext_set(import) {
        Some(set) if set.is_debug_info() => match op {
            debug_info::DebugScope
            | debug_info::DebugNoScope
            | debug_info::DebugDeclare
            | debug_info::DebugValue
            | debug_info::DebugLine
            | debug_info::DebugNoLine
            | debug_info::DebugFunctionDefinition => Home::Function,
            _ => Home::Only(Section::Declarations),
        },
        Some(set) if !set.is_non_semantic() => Home::Block,
        // An unknown set is another pass's fault.
        _ => Home::NonSemantic,
    }
}

struct Scanner<'a> {
    facts: &'a Facts<'a>,
    section: Section,
    /// The instruction that opened the current section.
    section_start: InstructionId,
    memory_model: InstructionId,
    handle_width: InstructionId,
    previous: Op,
    function: functions::State,
    graph: graphs::Stage,
}

pub fn module(facts: &Facts, reporter: &mut Reporter) {
    let mut scanner = Scanner {
        facts,
        section: Section::Capabilities,
        section_start: NOWHERE,
        memory_model: NOWHERE,
        handle_width: NOWHERE,
        previous: Op::Nop,
        function: functions::State::default(),
        graph: graphs::Stage::Outside,
    };
    // After a fault, its neighbours tend to be out of place for the same reason.
    let mut follows_fault = false;
    let mut at = InstructionId(0);
    while let Some(instruction) = facts.module.get(at) {
        match scanner.step(at, instruction) {
            Ok(()) => follows_fault = false,
            Err(fault) if !std::mem::replace(&mut follows_fault, true) => reporter.report_always(at, Err(fault)),
            Err(_) => {}
        }
        scanner.previous = instruction.op;
        at.0 += 1;
        at.0 += if follows_fault { 0 } else { scanner.count_routine(at) as u32 };
    }
    let last = InstructionId(facts.module.end().0.wrapping_sub(1));
    reporter.report_always(last, scanner.end_of_functions());
    reporter.report_always(last, scanner.end_of_graphs());
    if scanner.memory_model == NOWHERE {
        let is_earlier = |instruction| matches!(home(facts, instruction), Home::Only(it) if it < Section::MemoryModel);
        let at = facts.instructions().find(|&(_, instruction)| !is_earlier(instruction)).map(|(at, _)| at);
        reporter.report_always(NOWHERE, fail!(facts, LAYOUT_MEMORY_MODEL, "the module has no OpMemoryModel").at(at));
    }
}

impl Scanner<'_> {
    /// How many instructions from `at` on change nothing: they are in the body of a block, or go on with a section.
    #[inline]
    fn count_routine(&self, at: InstructionId) -> usize {
        let opcodes = self.facts.module.opcodes_from(at);
        let (own, is_open) = (Home::Only(self.section), self.function.is_open());
        match self.section {
            _ if self.in_body() => opcodes.take_while(|op| !op.is_placed()).count(),
            _ if self.function.is_at_variables() => opcodes.take_while(|&op| op == Op::Variable).count(),
            Section::Names | Section::Annotations if !is_open => {
                opcodes.take_while(|op| HOMES[op.slot()] == own).count()
            }
            Section::Declarations if !is_open => {
                opcodes.take_while(|op| [own, Home::DeclarationOrBlock].contains(&HOMES[op.slot()])).count()
            }
            _ => 0,
        }
    }

    #[inline]
    fn step(&mut self, at: InstructionId, instruction: Instruction) -> Check {
        let (facts, op, home) = (self.facts, instruction.op, home(self.facts, instruction));
        if self.function.is_open() || op == Op::Function {
            return self.step_function(at, instruction, home);
        }
        match home {
            _ if self.section == Section::Graphs || home == Home::Only(Section::Graphs) => {
                self.step_graph(at, op, home)
            }
            Home::Only(section) => {
                let once = self.check_once(at, op);
                self.enter(at, op, section)?;
                once
            }
            Home::Line | Home::NonSemantic if self.section == Section::Functions => Ok(()),
            Home::NonSemantic if self.section < Section::Declarations => {
                fail!(facts, LAYOUT_SECTION_ORDER, "a non-semantic instruction cannot come before the types")
            }
            Home::Line | Home::NonSemantic | Home::DeclarationOrBlock => self.enter(at, op, Section::Declarations),
            Home::Function | Home::Block if op.entry().is_none() => Ok(()),
            Home::Function | Home::Block => fail!(facts, LAYOUT_FUNCTION, "{op} stands outside any function", op),
        }
    }

    #[inline(always)]
    fn enter(&mut self, at: InstructionId, op: Op, section: Section) -> Check {
        if section == self.section {
            return Ok(());
        }
        let (was, start) = (self.section, self.section_start);
        (self.section, self.section_start) = (section, at);
        if section > was { Ok(()) } else { self.out_of_order(op, was).see(start, "the later section starts here") }
    }

    #[cold]
    fn out_of_order(&self, op: Op, was: Section) -> Check {
        let (own, later) = (self.section.name(), was.name());
        fail!(
            self.facts,
            LAYOUT_SECTION_ORDER,
            "{op} belongs with {own}, which must come before {later}",
            op,
            own,
            later
        )
    }

    #[inline]
    fn check_once(&mut self, at: InstructionId, op: Op) -> Check {
        let (facts, previous) = (self.facts, self.previous);
        let first = match op {
            Op::MemoryModel => std::mem::replace(&mut self.memory_model, at),
            Op::SamplerImageAddressingModeNV => std::mem::replace(&mut self.handle_width, at),
            Op::SourceContinued if !matches!(previous, Op::Source | Op::SourceContinued) => {
                return fail!(
                    facts,
                    LAYOUT_ADJACENCY,
                    "{op} must follow OpSource or another {op}, not {previous}",
                    op,
                    previous
                );
            }
            _ => return Ok(()),
        };
        ensure!(facts, first == NOWHERE, LAYOUT_MEMORY_MODEL, "the module has a second {op}", op)
            .see(first, "the first is here")
    }
}

#[test]
fn an_instruction_that_is_not_placed_may_stand_in_a_block() {
    for op in Op::all().filter(|op| !op.is_placed()) {
        std::assert_matches!(HOMES[op.slot()], Home::Block | Home::DeclarationOrBlock, "{op}");
    }
}
