//! The layout pass: the order of sections, and the structure of functions, blocks and graphs.
//!
//! It gives the [`Outline`] that other passes work from, and mends what it can so that one misplaced instruction is one
//! fault.

mod functions;
mod graphs;

use std::ops::Range;

use irkit_model::spirv::{Id, Instruction, InstructionId, Module, Op};
use irkit_spec::spirv::{ExtOp, Section, debug_info};

use super::analysis::{NOWHERE, Preamble};
use super::fault::{Check, Fault};

#[derive(Default)]
pub(super) struct Outline {
    pub functions: Vec<Function>,
    pub blocks: Vec<Block>,
    /// From each `OpGraphARM` to just after its end.
    pub graphs: Vec<Range<InstructionId>>,
}

impl Outline {
    /// The instructions of a function, as its blocks with their indices, and what stands around them.
    pub fn parts(&self, function: &Function) -> impl Iterator<Item = (Range<InstructionId>, Option<u32>)> {
        let (mut next, mut blocks, end) = (function.start, function.blocks.clone().peekable(), function.end);
        std::iter::from_fn(move || {
            let block = blocks.peek().map_or(Block { start: end, end }, |&index| self.blocks[index as usize]);
            let (until, index) =
                if next < block.start { (block.start, None) } else { (block.end, Some(blocks.next()?)) };
            Some((std::mem::replace(&mut next, until)..until, index))
        })
    }
}

pub(super) struct Function {
    /// The `OpFunction`.
    pub start: InstructionId,
    /// Just after its last instruction.
    pub end: InstructionId,
    pub blocks: Range<u32>,
    /// Whether its blocks are whole enough to form a graph.
    pub sound: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The `OpLabel`.
    pub start: InstructionId,
    /// Just after the terminator.
    pub end: InstructionId,
}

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

#[inline(always)]
fn home(preamble: &Preamble, instruction: Instruction) -> Home {
    match instruction.op {
        Op::Variable | Op::UntypedVariableKHR | Op::Undef | Op::PoisonKHR => Home::DeclarationOrBlock,
        Op::Line | Op::NoLine => Home::Line,
        Op::ExtInst | Op::ExtInstWithForwardRefsKHR => extended_home(preamble, instruction),
        op => op.section().map_or(Home::Block, Home::Only),
    }
}

#[inline]
fn extended_home(preamble: &Preamble, instruction: Instruction) -> Home {
    let (import, op): (Id, ExtOp) = instruction.fields();
    match preamble.import(import).map(|import| import.set) {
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
    preamble: &'a Preamble<'a>,
    outline: Outline,
    section: Section,
    /// The instruction that opened the current section.
    section_start: InstructionId,
    memory_model: InstructionId,
    handle_width: InstructionId,
    previous: Op,
    function: functions::State,
    graph: graphs::Stage,
}

pub(super) fn scan(module: &Module, preamble: &Preamble, mut report: impl FnMut(Fault)) -> Outline {
    let mut scanner = Scanner {
        preamble,
        outline: Outline::default(),
        section: Section::Capabilities,
        section_start: NOWHERE,
        memory_model: NOWHERE,
        handle_width: NOWHERE,
        previous: Op::Nop,
        function: functions::State::default(),
        graph: graphs::Stage::Outside,
    };
    // After a fault, its neighbours tend to be out of place for the same reason.
    let mut quiet = false;
    let mut instructions = module.range(InstructionId(0)..module.end());
    let mut next = instructions.next();
    while let Some((at, instruction)) = next {
        match scanner.step(at, instruction) {
            Ok(()) => quiet = false,
            Err(fault) if !std::mem::replace(&mut quiet, true) => report(fault.at(at)),
            Err(_) => {}
        }
        scanner.previous = instruction.op;
        // In the body of a block, other instructions change nothing.
        let skips = !quiet && scanner.in_body();
        next = instructions.find(|(_, instruction)| !skips || instruction.op.is_placed());
    }
    let last = InstructionId(module.end().0.wrapping_sub(1));
    let unfinished = [scanner.end_of_functions(module.end()), scanner.end_of_graphs()];
    unfinished.into_iter().filter_map(Result::err).for_each(|fault| report(fault.at(last)));
    if scanner.memory_model == NOWHERE {
        let later =
            |instruction| matches!(home(preamble, instruction), Home::Only(section) if section < Section::MemoryModel);
        let at = module
            .instructions()
            .position(|instruction| !later(instruction))
            .map_or(NOWHERE, |at| InstructionId(at as u32));
        report(fault!(LAYOUT_MEMORY_MODEL, "the module has no OpMemoryModel").at(at));
    }
    scanner.outline
}

impl Scanner<'_> {
    #[inline]
    fn step(&mut self, at: InstructionId, instruction: Instruction) -> Check {
        let (op, home) = (instruction.op, home(self.preamble, instruction));
        if self.function.is_open() || op == Op::Function {
            return self.step_function(at, instruction, home);
        }
        match home {
            _ if self.section == Section::Graphs || home == Home::Only(Section::Graphs) => {
                self.step_graph(at, op, home)
            }
            Home::Only(section) => {
                let once = self.check_once(at, op);
                self.enter(at, op, section).and(once)
            }
            Home::Line | Home::NonSemantic if self.section == Section::Functions => Ok(()),
            Home::NonSemantic if self.section < Section::Declarations => {
                Err(fault!(LAYOUT_SECTION_ORDER, "a non-semantic instruction cannot come before the types"))
            }
            Home::Line | Home::NonSemantic | Home::DeclarationOrBlock => self.enter(at, op, Section::Declarations),
            Home::Function | Home::Block if op.entry().is_none() => Ok(()),
            Home::Function | Home::Block => Err(fault!(LAYOUT_FUNCTION, "{op} stands outside any function")),
        }
    }

    fn enter(&mut self, at: InstructionId, op: Op, section: Section) -> Check {
        let (was, start) = (self.section, self.section_start);
        if section != was {
            (self.section, self.section_start) = (section, at);
        }
        if section < was {
            let fault = fault!(
                LAYOUT_SECTION_ORDER,
                "{op} belongs with {}, which must come before {}",
                section.name(),
                was.name()
            );
            return Err(fault.see(start, "the later section starts here"));
        }
        Ok(())
    }

    fn check_once(&mut self, at: InstructionId, op: Op) -> Check {
        let first = match op {
            Op::MemoryModel => &mut self.memory_model,
            Op::SamplerImageAddressingModeNV => &mut self.handle_width,
            Op::SourceContinued if !matches!(self.previous, Op::Source | Op::SourceContinued) => {
                return Err(fault!(
                    LAYOUT_ADJACENCY,
                    "{op} must follow OpSource or another {op}, not {}",
                    self.previous
                ));
            }
            _ => return Ok(()),
        };
        match std::mem::replace(first, at) {
            NOWHERE => Ok(()),
            first => Err(fault!(LAYOUT_MEMORY_MODEL, "the module has a second {op}").see(first, "the first is here")),
        }
    }
}

#[test]
fn an_instruction_that_is_not_placed_may_stand_in_a_block() {
    let module = Module::new(irkit_model::spirv::Header::new(irkit_model::spirv::Version::LATEST));
    let (preamble, _) = Preamble::scan(&module, &super::analysis::Work::new(&module, &Default::default()));
    for op in Op::all().filter(|op| !op.is_placed()) {
        let home = home(&preamble, Instruction { op, words: &[] });
        std::assert_matches!(home, Home::Block | Home::DeclarationOrBlock, "{op}");
    }
}
