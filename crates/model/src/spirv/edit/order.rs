//! The order of the instructions while a module is edited, as a ring in which each keeps its id.
//!
//! The ring is divided into runs. One starts at the marker of each section, and at each `OpFunction`, `OpLabel` and
//! `OpFunctionEnd`. So the ends of a section or a block, and the block of an instruction, are found in one step.

use crate::spirv::spec::Section;
use crate::spirv::{InstructionId, Module, Op};
use crate::{Idx, Table, index_type};

index_type! {
    /// A position in [`Order::runs`].
    RunId
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    previous: InstructionId,
    next: InstructionId,
    run: RunId,
    /// False for a marker, and for what was erased.
    is_instruction: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub head: InstructionId,
    pub last: InstructionId,
    pub section: Section,
    /// The `OpFunction` that it is in.
    pub function: Option<InstructionId>,
}

#[derive(Clone, Debug)]
pub struct Order {
    links: Table<InstructionId, Link>,
    runs: Table<RunId, Run>,
    markers: [InstructionId; Section::ALL.len()],
}

impl Order {
    /// A ring of only the markers, which take their ids from `module`.
    pub fn new(module: &mut Module) -> Self {
        let markers = Section::ALL.map(|_| module.push_nop());
        let (mut links, mut runs) = (Table::from(vec![Link::default(); module.len()]), Table::default());
        for (index, (section, head)) in Section::ALL.into_iter().zip(markers).enumerate() {
            let [previous, next] = [markers.len() - 1, 1].map(|step| markers[(index + step) % markers.len()]);
            let run = runs.push(Run { head, last: head, section, function: None });
            links[head] = Link { previous, next, run, is_instruction: false };
        }
        Self { links, runs, markers }
    }

    pub fn contains(&self, at: InstructionId) -> bool {
        self.links.get(at).is_some_and(|link| link.is_instruction)
    }

    pub fn next(&self, at: InstructionId) -> InstructionId {
        self.links[at].next
    }

    pub fn previous(&self, at: InstructionId) -> InstructionId {
        self.links[at].previous
    }

    pub fn run(&self, at: InstructionId) -> Run {
        self.runs[self.links[at].run]
    }

    /// The last instruction of a section, or its marker if it is empty.
    pub fn end_of(&self, section: Section) -> InstructionId {
        self.previous(self.markers[(section as usize + 1) % self.markers.len()])
    }

    /// From `first` to `last`, both included.
    pub fn span(&self, first: InstructionId, last: InstructionId) -> impl Iterator<Item = InstructionId> {
        std::iter::successors(Some(first), move |&at| (at != last).then(|| self.next(at)))
    }

    /// The instructions from a section on.
    pub fn starting_at(&self, section: Section) -> impl Iterator<Item = InstructionId> {
        self.span(self.markers[section as usize], self.end_of(Section::Graphs)).filter(|&at| self.contains(at))
    }

    /// Puts the instruction `at`, whose opcode is `op`, after `previous`.
    pub fn link(&mut self, at: InstructionId, op: Op, previous: InstructionId) {
        if at.index() >= self.links.len() {
            self.links.values_mut().resize(at.index() + 1, Link::default());
        }
        let Link { next, run, .. } = self.links[previous];
        self.links[at] = Link { previous, next, run, is_instruction: true };
        self.links[previous].next = at;
        self.links[next].previous = at;
        if self.runs[run].last == previous {
            self.runs[run].last = at;
        }
        match op {
            Op::Function => self.divide(at, Some(at)),
            Op::Label => self.divide(at, self.runs[run].function),
            Op::FunctionEnd => self.divide(at, None),
            _ => {}
        }
    }

    /// Takes an instruction out. If it starts a run, what follows joins the run before.
    pub fn unlink(&mut self, at: InstructionId) {
        let Link { previous, next, run, .. } = self.links[at];
        if self.runs[run].head == at {
            let (last, earlier) = (self.runs[run].last, self.links[previous].run);
            self.assign(at, last, earlier);
            self.runs[earlier].last = last;
        }
        let run = self.links[at].run;
        if self.runs[run].last == at {
            self.runs[run].last = previous;
        }
        self.links[previous].next = next;
        self.links[next].previous = previous;
        self.links[at].is_instruction = false;
    }

    /// Starts a run at `head`. Only the shorter part is renumbered, so that splitting a block often stays cheap.
    fn divide(&mut self, head: InstructionId, function: Option<InstructionId>) {
        let (id, whole) = (self.links[head].run, self.run(head));
        let (front, back) = (Run { last: self.previous(head), ..whole }, Run { head, function, ..whole });
        let shorter = self.span(front.head, front.last).zip(self.span(back.head, back.last)).last();
        let (moved, kept) = if shorter.is_some_and(|(_, at)| at == back.last) { (back, front) } else { (front, back) };
        self.runs[id] = kept;
        let new = self.runs.push(moved);
        self.assign(moved.head, moved.last, new);
    }

    fn assign(&mut self, mut at: InstructionId, last: InstructionId, run: RunId) {
        self.links[at].run = run;
        while at != last {
            at = self.next(at);
            self.links[at].run = run;
        }
    }
}
