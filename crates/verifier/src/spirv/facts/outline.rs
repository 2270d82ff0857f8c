//! Where the functions, blocks and graphs are. It makes the best of a faulty layout, which the layout pass reports.

use std::ops::Range;

use irkit_model::spirv::{Id, InstructionId, Module, Op};

use super::Facts;

#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    /// From each `OpLabel` to just after its terminator.
    pub blocks: Vec<Range<InstructionId>>,
    /// From each `OpGraphARM` to just after its end.
    graphs: Vec<Range<InstructionId>>,
    inside: Inside,
}

/// What the latest instruction stands in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Inside {
    #[default]
    Module,
    Function,
    Block,
}

pub struct Function {
    /// The `OpFunction`.
    pub start: InstructionId,
    /// Just after its last instruction.
    pub end: InstructionId,
    pub blocks: Range<u32>,
    /// Whether its blocks are whole enough to form a graph.
    pub sound: bool,
}

impl Outline {
    pub fn blocks_of(&self, function: &Function) -> &[Range<InstructionId>] {
        &self.blocks[function.blocks.start as usize..function.blocks.end as usize]
    }

    /// The instructions of a function, as its blocks with their indices, and what stands around them.
    pub fn parts(&self, function: &Function) -> impl Iterator<Item = (Range<InstructionId>, Option<u32>)> {
        let (mut next, mut blocks, end) = (function.start, function.blocks.clone().peekable(), function.end);
        std::iter::from_fn(move || {
            let block = blocks.peek().map_or(end..end, |&index| self.blocks[index as usize].clone());
            let (until, index) =
                if next < block.start { (block.start, None) } else { (block.end, Some(blocks.next()?)) };
            Some((std::mem::replace(&mut next, until)..until, index))
        })
    }

    /// The index of the function that the instruction `at` stands in or after.
    pub fn function_at(&self, at: InstructionId) -> usize {
        self.functions.partition_point(|function| function.start <= at).saturating_sub(1)
    }

    /// The instructions of the graph that starts at `at`.
    pub fn graph(&self, at: InstructionId) -> Range<InstructionId> {
        let index = self.graphs.binary_search_by_key(&at, |graph| graph.start);
        index.map_or(InstructionId(0)..InstructionId(0), |index| self.graphs[index].clone())
    }

    pub(super) fn is_in_function(&self) -> bool {
        self.inside != Inside::Module
    }

    pub(super) fn open_block(&self) -> Option<u32> {
        (self.inside == Inside::Block).then(|| self.blocks.len() as u32 - 1)
    }

    #[inline]
    pub(super) fn step(&mut self, module: &Module, at: InstructionId, op: Op) {
        let next = InstructionId(at.0 + 1);
        match (op, self.inside) {
            (Op::Function, _) => {
                self.cut_off(at);
                let first = self.blocks.len() as u32;
                self.functions.push(Function { start: at, end: at, blocks: first..first, sound: true });
                self.inside = Inside::Function;
            }
            (_, Inside::Module) => {}
            (Op::FunctionEnd, _) => self.close_function(next),
            (Op::Label, _) => {
                self.cut_off_block(at);
                self.blocks.push(at..at);
                self.inside = Inside::Block;
            }
            (Op::SelectionMerge | Op::LoopMerge, _) if !module.get(next).is_some_and(|it| op.may_precede(it.op)) => {
                self.spoil()
            }
            (_, Inside::Block) if op.is_terminator() => self.close_block(next),
            _ if op.is_terminator() => self.spoil(),
            _ => {}
        }
    }

    pub(super) fn finish(&mut self, module: &Module, has_graphs: bool) {
        self.cut_off(module.end());
        for (at, instruction) in module.range(InstructionId(0)..module.end()).take_while(|_| has_graphs) {
            match (instruction.op, self.graphs.last_mut()) {
                (Op::GraphARM, _) => self.graphs.push(at..at),
                (Op::GraphEndARM, Some(graph)) if graph.is_empty() => graph.end = InstructionId(at.0 + 1),
                _ => {}
            }
        }
    }

    fn close_block(&mut self, end: InstructionId) {
        self.inside = Inside::Function;
        self.blocks.last_mut().into_iter().for_each(|block| block.end = end);
    }

    fn close_function(&mut self, end: InstructionId) {
        self.cut_off_block(end);
        self.inside = Inside::Module;
        if let Some(function) = self.functions.last_mut() {
            (function.end, function.blocks.end) = (end, self.blocks.len() as u32);
        }
    }

    /// Ends a block that lacks its terminator.
    fn cut_off_block(&mut self, end: InstructionId) {
        if self.inside == Inside::Block {
            self.spoil();
            self.close_block(end);
        }
    }

    /// Ends a function that lacks its `OpFunctionEnd`.
    fn cut_off(&mut self, end: InstructionId) {
        if self.is_in_function() {
            self.spoil();
            self.close_function(end);
        }
    }

    fn spoil(&mut self) {
        self.functions.last_mut().into_iter().for_each(|function| function.sound = false);
    }
}

impl Facts<'_> {
    pub fn function_id(&self, function: &Function) -> Id {
        self.instruction(function.start).result().unwrap_or_default()
    }

    pub fn parameters(&self, function: &Function) -> impl Iterator<Item = (InstructionId, Id)> {
        let end = self.outline.blocks_of(function).first().map_or(function.end, |first| first.start);
        let is_affordable = self.work.allows((end.0 - function.start.0) as usize - 1, "parameters", function.start);
        let header = self.module.range(function.start..if is_affordable { end } else { function.start });
        let parameters = header.filter(|(_, instruction)| instruction.op == Op::FunctionParameter);
        parameters.map(|(at, parameter)| (at, parameter.result().unwrap_or_default()))
    }
}
