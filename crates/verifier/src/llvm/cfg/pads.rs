//! Where pads stand, and which edges lead to them.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;

use crate::llvm::fault::Outcome;
use crate::llvm::function::{Function, Site};

pub const FUNCLET_PADS: [Opcode; 3] = [Opcode::CatchSwitch, Opcode::CatchPad, Opcode::CleanupPad];

/// The block that a terminator unwinds to.
pub fn unwind_target(function: &Function, site: Site) -> Option<BlockId> {
    let unwinds = site.instruction.opcode == Opcode::Invoke || site.instruction.flags.contains(Flags::UNWINDS);
    function.targets(site).last().copied().filter(|_| unwinds)
}

pub struct Pads<'a> {
    function: &'a Function<'a>,
    /// The type of the exception, as the first landingpad or resume has it.
    exception: Option<TypeId>,
    has_funclet: bool,
    has_fault: bool,
}

impl<'a> Pads<'a> {
    pub fn new(function: &'a Function<'a>) -> Self {
        Self { function, exception: None, has_funclet: false, has_fault: false }
    }

    pub fn has_sound_funclets(&self) -> bool {
        self.has_funclet && !self.has_fault
    }

    pub fn check(&mut self, site: Site) -> Outcome {
        let outcome = self.instruction(site);
        self.has_fault |= outcome.is_err();
        outcome
    }

    fn instruction(&mut self, site: Site) -> Outcome {
        let (function, opcode) = (self.function, site.instruction.opcode);
        let name = opcode.name();
        if let Some(target) = unwind_target(function, site).filter(|_| function.era >= Era::new(3, 0)) {
            let head = function.head(target).instruction.opcode;
            let fits = FUNCLET_PADS.contains(&head) || head == Opcode::LandingPad && opcode == Opcode::Invoke;
            ensure!(fits, CFG_UNWIND_EDGE, "{name} cannot unwind to a block that starts with {}", head.name());
        }
        if matches!(opcode, Opcode::Invoke | Opcode::CleanupRet) {
            return Ok(());
        }
        // Before 3.7, each landingpad names the personality.
        let has_personality = function.global.personality.is_some() || function.era < Era::new(3, 8);
        ensure!(has_personality, CFG_PAD, "{name} needs a function with a personality");
        if matches!(opcode, Opcode::LandingPad | Opcode::Resume) {
            let ty = if opcode == Opcode::Resume { function.type_of(site.operands[0]) } else { site.instruction.ty };
            let first = *self.exception.get_or_insert(ty);
            let (found, wanted) = (function.name_of(ty), function.name_of(first));
            ensure!(since 4, ty == first, CFG_PAD, "the exception is {found} here, but {wanted} earlier in the function");
        }
        if opcode == Opcode::Resume {
            return Ok(());
        }
        ensure!(function.head(site.block).id == site.id, CFG_PAD, "only phis can stand before {name} in its block");
        ensure!(site.block != BlockId(0), CFG_PAD, "{name} cannot be in the entry block");
        if opcode == Opcode::LandingPad { self.clauses(site) } else { self.funclet_pad(site) }?;
        function.flow.predecessors(site.block).try_for_each(|from| self.edge(function.terminator(from), site))
    }

    fn clauses(&self, site: Site) -> Outcome {
        let function = self.function;
        let has_purpose = !site.operands.is_empty() || site.instruction.flags.contains(Flags::CLEANUP);
        ensure!(has_purpose, CFG_PAD, "a landingpad needs a clause, or to be a cleanup");
        for (position, &clause) in site.operands.iter().enumerate() {
            let fits = match function.types[function.type_of(clause)] {
                Type::Array { .. } => {
                    matches!(function.scope.constant(clause), Some(Constant::Aggregate(_) | Constant::Null))
                }
                _ => function.is(function.type_of(clause), POINTER),
            };
            ensure!(fits, CFG_PAD, "clause {position} must catch a pointer, or filter by a constant array");
        }
        Ok(())
    }

    fn funclet_pad(&mut self, site: Site) -> Outcome {
        let (function, opcode, parent) = (self.function, site.instruction.opcode, site.operands[0]);
        self.has_funclet = true;
        let fits = match opcode {
            Opcode::CatchPad => function.is_from(parent, &[Opcode::CatchSwitch]),
            _ => {
                function.is_from(parent, &FUNCLET_PADS[1..])
                    || function.type_of(parent) == TypeId::TOKEN && function.is_zero(parent)
            }
        };
        ensure!(fits, CFG_PAD, "{} cannot be within this value", opcode.name());
        if opcode == Opcode::CatchSwitch {
            let targets = function.targets(site);
            let handlers = &targets[..targets.len() - usize::from(unwind_target(function, site).is_some())];
            let fits = !handlers.is_empty()
                && handlers.iter().all(|&it| function.head(it).instruction.opcode == Opcode::CatchPad);
            ensure!(fits, CFG_PAD, "a catchswitch needs handlers, each of which starts with a catchpad");
        }
        Ok(())
    }

    fn edge(&self, from: Site, pad: Site) -> Outcome {
        let (function, opcode) = (self.function, pad.instruction.opcode);
        let unwinds = unwind_target(function, from) == Some(pad.block);
        let (fits, way) = match from.instruction.opcode {
            _ if opcode == Opcode::CatchPad => {
                (from.instruction.result == Some(pad.operands[0]) && !unwinds, "as a handler of its catchswitch")
            }
            Opcode::Invoke => (unwinds && function.targets(from)[0] != pad.block, "by unwinding"),
            _ => (unwinds, "by unwinding"),
        };
        if fits {
            return Ok(());
        }
        let fault = fault!(CFG_UNWIND_EDGE, "{} can only be reached {way}", opcode.name());
        Err(fault.with_related(function.place(from.id), "reached from here"))
    }
}
