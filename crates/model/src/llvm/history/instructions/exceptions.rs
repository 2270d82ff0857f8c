//! Landing pads for the exceptions of 2.x.
//!
//! An `invoke` could unwind to any block, and intrinsics somewhere after it said what was caught. So each one gets a
//! block of its own, whose landing pad leaves its values on the stack for those intrinsics and goes on to the old one.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};
use irkit_spec::llvm::Replacement;

use crate::llvm::history::rewriter::{Rewriter, Slots};
use crate::llvm::*;
use crate::{Idx, Span};

/// The personality of a function that names none. That of C would run cleanups, and never catch.
const PERSONALITY: &[u8] = b"__gxx_personality_v0";
/// Room for the unwinder's header of an exception, which is largest on ARM, with 88 bytes.
const HEADER_BYTES: u64 = 128;

/// A landing pad that is yet to be added.
pub struct Pad {
    target: BlockId,
    clauses: Clauses,
}

#[derive(Clone, Copy)]
struct Clauses {
    values: Span<ValueId>,
    is_cleanup: bool,
}

impl Rewriter<'_> {
    /// Leads each `invoke` without a landing pad to a new block, and returns what those blocks are to hold.
    pub fn plan_pads(&mut self) -> Vec<Pad> {
        let body = &*self.body;
        let is_pad = |block| body.block(block).iter().any(|instruction| instruction.opcode == Opcode::LandingPad);
        let is_pad: Vec<_> = body.blocks().map(is_pad).collect();
        let invokes = body.blocks().filter_map(|block| {
            let last = body.block(block).last().filter(|last| last.opcode == Opcode::Invoke)?;
            let &[_, target] = &body.targets[last.targets] else { return None };
            (!is_pad[target.index()]).then_some((block, last.targets, target))
        });
        let invokes: Vec<_> = invokes.collect();
        if invokes.is_empty() {
            return Vec::new();
        }
        let clauses = self.nearest_clauses();
        let anything = self.constant(TypeId::PTR, Constant::Null);
        let catch_all = Clauses { values: self.body.store.operands.add([anything]), is_cleanup: false };
        let (mut pads, mut edges) = (Vec::new(), HashMap::default());
        for (block, targets, target) in invokes {
            let pad = BlockId::from_index(self.body.blocks().len() + pads.len());
            self.body.targets[targets][1] = pad;
            edges.insert((block, target), pad);
            pads.push(Pad { target, clauses: clauses[target.index()].unwrap_or(catch_all) });
        }
        for block in self.body.blocks() {
            let instructions = &self.body.instructions.values()[self.body.block_range(block)];
            for phi in instructions.iter().filter(|instruction| instruction.opcode == Opcode::Phi) {
                // Where both edges of an invoke lead here, one entry stays for the normal edge.
                let mut moved = HashSet::default();
                for from in &mut self.body.targets[phi.targets] {
                    if let Some(&pad) = edges.get(&(*from, block)).filter(|&&pad| moved.insert(pad)) {
                        *from = pad;
                    }
                }
            }
        }
        pads
    }

    /// For each block, the clauses of the first call of the selector that it reaches without unwinding again.
    fn nearest_clauses(&mut self) -> Vec<Option<Clauses>> {
        let count = self.body.blocks().len();
        let (mut clauses, mut sources, mut work) = (vec![None; count], vec![Vec::new(); count], VecDeque::new());
        for block in self.body.blocks() {
            let instructions = self.body.block(block);
            let unwinds = instructions.last().is_some_and(|last| last.opcode == Opcode::Invoke);
            for target in self.body.successors(block).iter().take(if unwinds { 1 } else { usize::MAX }) {
                sources[target.index()].push(block.index());
            }
            let is_selector =
                |call: &&Instruction| matches!(self.retired_callee(call), Some((_, Replacement::Selector)));
            if let Some(&selector) = instructions.iter().find(is_selector) {
                self.old = selector;
                clauses[block.index()] = self.clauses();
                if clauses[block.index()].is_none() {
                    self.refuse(|_| "calls @llvm.eh.selector with arguments that make no landing pad".into());
                }
                work.push_back(block.index());
            }
        }
        while let Some(block) = work.pop_front() {
            for source in std::mem::take(&mut sources[block]) {
                if clauses[source].is_none() {
                    clauses[source] = clauses[block];
                    work.push_back(source);
                }
            }
        }
        clauses
    }

    /// Reads a call of the selector. After the personality, a pointer is a type to catch, 0 is a cleanup, and any
    /// other number is one more than the number of types in the filter that follows it.
    fn clauses(&mut self) -> Option<Clauses> {
        let operands = self.body.operands(&self.old).to_vec();
        let ([_, _, personality], mut rest) = operands.split_first_chunk()?;
        let personality = self.scope().without_casts(*personality);
        self.scope().global(personality)?;
        self.set_personality(personality);
        let (mut values, mut is_cleanup) = (Vec::new(), rest.is_empty());
        while let Some(&first) = rest.split_off_first() {
            match self.scope().unsigned(first) {
                None => values.push(self.type_info(first)?),
                Some(0) => is_cleanup = true,
                Some(count) => {
                    let types = rest.split_off(..usize::try_from(count - 1).ok()?)?;
                    let types = types.iter().map(|&ty| self.type_info(ty)).collect::<Option<Vec<_>>>()?;
                    let filter = if types.is_empty() {
                        Constant::Null
                    } else {
                        Constant::Aggregate(self.body.store.operands.add(types))
                    };
                    let ty = self.types().intern(Type::Array { element: TypeId::PTR, length: count - 1 });
                    values.push(self.constant(ty, filter));
                }
            }
        }
        Some(Clauses { values: self.body.store.operands.add(values), is_cleanup })
    }

    fn type_info(&self, value: ValueId) -> Option<ValueId> {
        let (scope, value) = (self.scope(), self.scope().without_casts(value));
        matches!(self.types()[scope.type_of(value)], Type::Pointer { space: AddressSpace(0), .. }).then_some(())?;
        match scope.global(value) {
            // This variable holds what its language uses to catch everything.
            Some(global) if scope.module.str(global.name).ends_with(b"llvm.eh.catch.all.value") => global.initializer,
            Some(_) => Some(value),
            None => scope.constant(value).map(|_| value),
        }
    }

    pub fn set_personality(&mut self, personality: ValueId) {
        if *self.converter.module.globals[self.function].personality.get_or_insert(personality) != personality {
            self.refuse(|_| "has two personalities, and a function of LLVM 22 has one".into());
        }
    }

    /// Starts the entry block with the slots.
    pub fn add_slots(&mut self) {
        let one = self.constant(TypeId::I32, Constant::Integer(1));
        let [exception, selector] = [TypeId::PTR, TypeId::I32].map(|ty| {
            let detail = Detail::Allocation(Allocation { ty, ..Allocation::default() });
            let (slot, zero) =
                (self.value(Opcode::Alloca, TypeId::PTR, &[one], detail), self.constant(ty, Constant::Null));
            self.store(zero, slot, Align::NONE);
            slot
        });
        self.slots = Some(Slots { exception, selector });
    }

    pub fn add_pads(&mut self, pads: Vec<Pad>) {
        let Some(slots) = self.slots else { return };
        if self.converter.module.globals[self.function].personality.is_none() {
            let personality =
                self.converter.declare(PERSONALITY, self.converter.module.function_type(TypeId::I32, &[], true));
            self.set_personality(personality);
        }
        for Pad { target, clauses } in pads {
            let is_affordable = self.converter.spend(clauses.values.len(), self.old.offset);
            let values = if is_affordable { self.body.store.operands[clauses.values].to_vec() } else { Vec::new() };
            let pair = self.value(Opcode::LandingPad, self.pair_type(TypeId::PTR, TypeId::I32), &values, Detail::None);
            if let Some(pad) = self.body.instructions_mut().last_mut().filter(|_| clauses.is_cleanup) {
                pad.flags = Flags::CLEANUP;
            }
            for (index, ty, slot) in [(0, TypeId::PTR, slots.exception), (1, TypeId::I32, slots.selector)] {
                let value = self.extract(ty, pair, index);
                self.store(value, slot, Align::NONE);
            }
            self.effect(Opcode::Br, &[], &[target], Detail::None);
        }
    }

    /// Appends an instruction that gives what the last landing pad left in a slot, or zero before the first.
    pub fn received(&mut self, slot: fn(Slots) -> ValueId, ty: TypeId) {
        if let Some(slots) = self.slots {
            self.load(ty, slot(slots), Align::NONE);
        } else {
            let zero = self.constant(ty, Constant::Null);
            self.value(Opcode::Freeze, ty, &[zero], Detail::None);
        }
    }

    /// `unwind` passes on the exception that the function has received, or else raises one of no language.
    pub fn unwind(&mut self) {
        let header = Global {
            ty: self.types().intern(Type::Array { element: TypeId::I8, length: HEADER_BYTES }),
            linkage: Linkage::LINKONCE_ODR,
            thread_local: ThreadLocal(1),
            align: Align::of_bytes(16),
            ..Global::default()
        };
        let mut exception = self.converter.symbol(b"irkit.unwind", |module| Global {
            initializer: Some(module.add_constant(header.ty, Constant::Null)),
            ..header
        });
        if let Some(slots) = self.slots {
            let (received, null) =
                (self.load(TypeId::PTR, slots.exception, Align::NONE), self.constant(TypeId::PTR, Constant::Null));
            let is_new = self.value(Opcode::ICmp, TypeId::I1, &[received, null], Detail::Compare(Predicate::EQ));
            exception = self.value(Opcode::Select, TypeId::PTR, &[exception, received, is_new], Detail::None);
        }
        self.raise(exception);
        self.effect(Opcode::Unreachable, &[], &[], Detail::None);
    }

    /// Unlike `resume`, this may follow a pad that has caught. The call returns only if nothing else catches.
    pub fn raise(&mut self, exception: ValueId) {
        self.call(b"_Unwind_Resume_or_Rethrow", TypeId::I32, &[exception]);
        self.call(b"llvm.trap", TypeId::VOID, &[]);
    }
}
