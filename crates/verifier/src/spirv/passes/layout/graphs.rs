//! The graphs of `SPV_ARM_graph`, which follow the functions.

use irkit_model::spirv::{InstructionId, Op};
use irkit_spec::spirv::Section;

use super::{Home, Scanner};
use crate::spirv::check::{Check, ensure, fail, rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Outside,
    Inputs,
    Body,
    Outputs,
}

impl Scanner<'_> {
    pub(super) fn step_graph(&mut self, at: InstructionId, op: Op, home: Home) -> Check {
        use Stage::*;
        self.enter(at, op, Section::Graphs)?;
        let (allowed, next, demand): (&[Stage], _, _) = match op {
            Op::GraphEntryPointARM => (&[Outside], self.graph, "outside any graph"),
            Op::GraphARM => (&[Outside], Inputs, "outside any other graph"),
            Op::GraphInputARM => (&[Inputs], self.graph, "at the start of a graph"),
            Op::GraphSetOutputARM => (&[Inputs, Body, Outputs], Outputs, "in a graph"),
            Op::GraphEndARM => (&[Outputs], Outside, "after a graph's outputs"),
            Op::ExtInst if home != Home::Block => return Ok(()),
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR | Op::CompositeExtract => {
                (&[Inputs, Body], Body, "before a graph's outputs")
            }
            _ => return fail!(self.facts, LAYOUT_SECTION_ORDER, "{op} cannot stand among the graphs", op),
        };
        let was = self.graph;
        if was != Outside || op == Op::GraphARM {
            self.graph = next;
        }
        ensure!(self.facts, allowed.contains(&was), LAYOUT_GRAPH, "{op} must stand {demand}", op, demand)
    }

    pub(super) fn end_of_graphs(&self) -> Check {
        ensure!(self.facts, self.graph == Stage::Outside, LAYOUT_GRAPH, "a graph is not closed by OpGraphEndARM")
    }
}
