//! Which values and metadata are written, and the number that each gets.

use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_model::{Idx, Table};

/// The state of an entry before it has a number.
pub const UNUSED: u32 = u32::MAX;
const USED: u32 = u32::MAX - 1;
/// A global, an argument or a result, which is written whether it is used or not.
const UNNUMBERED: u32 = u32::MAX - 2;

/// The numbers of the entries of one store.
#[derive(Default)]
pub struct StoreNumbers {
    pub values: Vec<u32>,
    pub metadata: Vec<u32>,
    /// The positions of the constants and of the metadata, in the order in which they are written.
    pub constant_order: Vec<usize>,
    pub metadata_order: Vec<usize>,
}

impl StoreNumbers {
    fn reset(&mut self, store: &Store, state: u32) {
        self.values.clear();
        self.values.extend(store.values.iter().map(|value| match value.kind {
            ValueKind::Constant(_) => state,
            ValueKind::Detached => UNUSED,
            _ => UNNUMBERED,
        }));
        self.metadata.clear();
        self.metadata.resize(store.metadata.len(), state);
    }

    /// Numbers the constants and the metadata that are used, and returns the next number of each.
    fn assign(&mut self, store: &Store, (mut next_value, mut next_metadata): (u32, u32)) -> (u32, u32) {
        self.constant_order.clear();
        let is_constant = |index: usize| matches!(store.values[index].kind, ValueKind::Constant(_));
        let used = (0..store.values.len()).filter(|&index| self.values[index] == USED && is_constant(index));
        self.constant_order.extend(used);
        self.constant_order.iter().for_each(|&index| self.values[index] = post_increment(&mut next_value));
        // Strings share one record, and an argument list must follow its values.
        let rank = |index: usize| match store.metadata[index] {
            Metadata::String(_) => 0,
            Metadata::Value(_) => 1,
            Metadata::Node(_) => 2,
        };
        self.metadata_order.clear();
        for wanted in 0..3 {
            self.metadata_order.extend(
                (0..store.metadata.len()).filter(|&index| self.metadata[index] == USED && rank(index) == wanted),
            );
        }
        self.metadata_order.iter().for_each(|&index| self.metadata[index] = post_increment(&mut next_metadata));
        (next_value, next_metadata)
    }
}

fn post_increment(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

/// A global that is written.
pub struct NumberedGlobal<'m> {
    pub id: GlobalId,
    pub number: u32,
    pub global: &'m Global,
}

/// The numbers of the module and of the current body.
#[derive(Default)]
pub struct Numbering {
    pub module: StoreNumbers,
    pub local: StoreNumbers,
    globals: Table<GlobalId, u32>,
    /// The first numbers of a body's values and metadata.
    first_local: (u32, u32),
    work: Vec<ValueId>,
    /// Whether nodes hold values in themselves.
    has_typed_nodes: bool,
}

impl Numbering {
    /// Starts with everything of the module in use, or with only what the module outside its bodies refers to.
    pub fn new(module: &Module, era: Era, keeps_unused: bool) -> Self {
        let mut numbering = Self { has_typed_nodes: era < since::UNTYPED_METADATA, ..Self::default() };
        numbering.module.reset(&module.store, if keeps_unused { USED } else { UNUSED });
        // Such nodes need no entry for a value.
        if numbering.has_typed_nodes {
            let entries = numbering.module.metadata.iter_mut().zip(&module.store.metadata);
            entries.filter(|(_, entry)| matches!(entry, Metadata::Value(_))).for_each(|(state, _)| *state = UNUSED);
        }
        // A summary knows the globals by their numbers, so none may go.
        let is_summary = |code| matches!(code, BlockCode::SUMMARY | BlockCode::FULL_LTO_SUMMARY);
        let keeps_globals = keeps_unused || module.kept.iter().any(|block| is_summary(block.code));
        numbering.globals = Table::from(vec![UNUSED; module.globals.len()]);
        for (id, global) in module.globals.iter() {
            if keeps_globals || !module.serves_debug_info(global) {
                numbering.reach_global(id, global);
            }
        }
        for (state, value) in numbering.module.values.iter_mut().zip(&module.store.values) {
            if matches!(value.kind, ValueKind::Global(id) if numbering.globals[id] == UNUSED) {
                *state = UNUSED;
            }
        }
        module.named_metadata.iter().flat_map(|named| &named.nodes).for_each(|&node| numbering.reach(node.into()));
        numbering.close(module.scope());
        numbering
    }

    #[inline(always)]
    fn reach(&mut self, id: ValueId) {
        if id.entry(&self.module.values, &self.local.values).is_some_and(|&state| state != UNUSED) {
            return;
        }
        let state = match id.home() {
            ValueHome::Module(index) => &mut self.module.values[index],
            ValueHome::Local(index) => &mut self.local.values[index],
            ValueHome::Metadata(id) if id.is_local() => &mut self.local.metadata[id.index()],
            ValueHome::Metadata(id) => &mut self.module.metadata[id.index()],
            ValueHome::Block(_) => return,
        };
        if *state == UNUSED {
            *state = USED;
            self.work.push(id);
        }
    }

    fn reach_global(&mut self, id: GlobalId, global: &Global) {
        self.globals[id] = USED;
        global.constants().for_each(|value| self.reach(value));
        self.reach_attachments(&global.attachments);
    }

    fn close(&mut self, scope: Scope) {
        while let Some(id) = self.work.pop() {
            match &scope.value(id).kind {
                ValueKind::Constant(constant) => {
                    scope.store_of(id).operands_of(constant).iter().for_each(|&operand| self.reach(operand))
                }
                &ValueKind::Global(id) => self.reach_global(id, &scope.module.globals[id]),
                &ValueKind::Metadata(id) => {
                    scope.wrapped(id).into_iter().for_each(|value| self.reach(value));
                    for &reference in scope.node(id).into_iter().flat_map(|node| node.references).flatten() {
                        let inline = scope.wrapped(reference).filter(|_| self.has_typed_nodes);
                        self.reach(inline.unwrap_or(reference.into()));
                    }
                }
                _ => {}
            }
        }
    }

    /// Notes everything that a body refers to.
    pub fn reach_from(&mut self, scope: Scope, body: &Body) {
        self.local.reset(&body.store, UNUSED);
        for (id, instruction) in body.instructions.iter() {
            for &operand in body.operands(instruction) {
                self.reach(operand);
            }
            if !instruction.attachments.is_empty() {
                self.reach_attachments(&body.attachments[instruction.attachments]);
            }
            match instruction.detail {
                Detail::Call(call) if !call.bundles.is_empty() => {
                    let operands =
                        body.bundles[call.bundles].iter().flat_map(|bundle| &body.store.operands[bundle.operands]);
                    operands.for_each(|&operand| self.reach(operand));
                }
                Detail::Personality(personality) => self.reach(personality),
                _ => {}
            }
            if let Some(location) = instruction.location.map(|location| &body.locations[location]) {
                [location.scope, location.inlined_at].into_iter().flatten().for_each(|node| self.reach(node.into()));
            }
            if !instruction.debug_records.is_empty() {
                for record in &body.debug_records[instruction.debug_records] {
                    let direct = direct_value(scope, record, id);
                    let nodes = record.metadata().take(if direct.is_some() { 3 } else { usize::MAX });
                    nodes.map(ValueId::from).chain(direct).for_each(|value| self.reach(value));
                }
            }
        }
        self.reach_attachments(&body.attachments[body.function_attachments]);
        self.close(scope);
    }

    fn reach_attachments(&mut self, attachments: &[Attachment]) {
        attachments.iter().for_each(|attachment| self.reach(attachment.node.into()));
    }

    /// Numbers the globals, then the module's constants and metadata.
    pub fn assign_module(&mut self, module: &Module) {
        let mut count = 0;
        for number in self.globals.values_mut().iter_mut().filter(|state| **state == USED) {
            *number = post_increment(&mut count);
        }
        self.first_local = self.module.assign(&module.store, (count, 0));
        for (number, value) in self.module.values.iter_mut().zip(&module.store.values) {
            if let ValueKind::Global(global) = value.kind {
                *number = self.globals[global];
            }
        }
    }

    /// The globals that are written, each with its number.
    pub fn globals<'m>(&self, module: &'m Module) -> Vec<NumberedGlobal<'m>> {
        let all = module.globals.iter().map(|(id, global)| NumberedGlobal { id, number: self.globals[id], global });
        all.filter(|it| it.number != UNUSED).collect()
    }

    /// Leaves numbers out before those of the next body. Before 2.8, named lists and earlier bodies had some.
    pub fn skip_metadata(&mut self, count: usize) {
        self.first_local.1 += count as u32;
    }

    /// Numbers what [`Self::reach_from`] found in a body, and returns the number of its first result.
    pub fn assign_body(&mut self, body: &Body, parameters: usize) -> u32 {
        let (first, metadata) = self.first_local;
        let (first_result, _) = self.local.assign(&body.store, (first + parameters as u32, metadata));
        for (number, value) in self.local.values.iter_mut().zip(&body.store.values) {
            match value.kind {
                ValueKind::Argument(index) => *number = first + index,
                ValueKind::Instruction(_) => *number = UNUSED,
                _ => {}
            }
        }
        let mut next = first_result;
        for instruction in body.instructions.values().iter().filter(|instruction| instruction.ty != TypeId::VOID) {
            let number = post_increment(&mut next);
            if let Some(ValueHome::Local(index)) = instruction.result().map(ValueId::home) {
                self.local.values[index] = number;
            }
        }
        first_result
    }

    #[inline(always)]
    pub fn value(&self, id: ValueId) -> u32 {
        id.entry(&self.module.values, &self.local.values).copied().unwrap_or_else(|| self.other_operand(id))
    }

    #[cold]
    fn other_operand(&self, id: ValueId) -> u32 {
        match id.home() {
            ValueHome::Block(block) => block.0,
            ValueHome::Metadata(id) => self.metadata(id) as u32,
            ValueHome::Module(_) | ValueHome::Local(_) => UNUSED,
        }
    }

    #[inline]
    pub fn metadata(&self, id: MetadataId) -> u64 {
        (if id.is_local() { &self.local } else { &self.module }).metadata[id.index()].into()
    }

    #[inline]
    pub fn nullable(&self, id: Option<MetadataId>) -> u64 {
        id.map_or(0, |id| self.metadata(id) + 1)
    }
}

/// The value that a `#dbg_value` before `instruction` can name directly, without metadata around it.
pub fn direct_value(scope: Scope, record: &DebugRecord, instruction: InstructionId) -> Option<ValueId> {
    let DebugRecordKind::Value(operand) = record.kind else { return None };
    scope.wrapped(operand.value).filter(|&value| !matches!(scope.value(value).kind, ValueKind::Instruction(defined) if defined.index() > instruction.index()))
}
