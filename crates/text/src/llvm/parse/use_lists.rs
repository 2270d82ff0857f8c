//! The orders of use lists.
//!
//! An order moves the uses from where LLVM's parser has put them, but in bitcode from where its reader does. For a local
//! value or a block those are the same places. For a global they are not, and so its order is worked out anew.

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;
use irkit_spec::llvm::rules::{TEXT_NAME, TEXT_SYNTAX, TEXT_TYPE};

use super::Parser;
use crate::parsing::{Fault, Marks, Result, fault};

/// An order for a global, as it stands in the text.
pub struct StatedOrder {
    offset: usize,
    positions: Vec<u32>,
}

/// The instructions that use a global.
#[derive(Default)]
struct Users {
    /// The offset of the instruction, for each use.
    offsets: Vec<u32>,
    last_function: Option<GlobalId>,
}

impl Parser<'_> {
    /// The orders at the end of a body.
    pub(super) fn local_use_list_orders(&mut self) -> Result {
        let mut counts = None;
        while self.lexer.eat_word("uselistorder") {
            let ty = self.ty()?;
            let (offset, is_local) = (self.lexer.at, self.lexer.next == b'%');
            let value = if is_local { self.local(ty)? } else { self.constant(ty)? };
            let positions = self.use_positions()?;
            if !is_local {
                self.note_order(value, StatedOrder { offset, positions });
                continue;
            }
            let count = counts.get_or_insert_with(|| count_uses(&self.body)).get(&value);
            // The address of a block is one more use of it.
            let (count, extra) = (count.copied().unwrap_or(0), usize::from(ty == TypeId::LABEL));
            if !(count..=count + extra).contains(&positions.len()) {
                return Err(self.miscounted(offset, count, &positions));
            }
            self.body.use_list_orders.push(UseListOrder { value, positions });
        }
        Ok(())
    }

    /// `uselistorder` or `uselistorder_bb` outside a function.
    pub(super) fn global_use_list_order(&mut self) -> Result {
        if self.lexer.eat_word("uselistorder") {
            let ty = self.ty()?;
            let (offset, value, positions) = (self.lexer.at, self.constant(ty)?, self.use_positions()?);
            self.note_order(value, StatedOrder { offset, positions });
            return Ok(());
        }
        self.lexer.skip_word();
        let (start, name) = (self.lexer.at, self.lexer.name_after(b'@', "the name of a function")?);
        let function = self.globals.names.get_mut(&name).map(|entry| entry.value);
        if !function.and_then(|function| self.module.scope().global(function)).is_some_and(|it| it.has_body) {
            return Err(fault(&TEXT_TYPE, start, format!("{} is no function with a body", self.token(start))));
        }
        self.lexer.expect(b',')?;
        let (start, label) = (self.lexer.at, self.lexer.name_after(b'%', "the name of a block")?);
        self.constants.block_addresses.extend(function.map(|function| ((function, label), start)));
        self.use_positions().map(drop)
    }

    fn note_order(&mut self, value: ValueId, order: StatedOrder) {
        if self.lexer.byte(order.offset) == b'@' {
            self.globals.orders.entry(value).or_default().push(order);
        }
    }

    /// `, { 1, 0 }`
    fn use_positions(&mut self) -> Result<Vec<u32>> {
        self.lexer.expect(b',')?;
        let start = self.lexer.at;
        self.lexer.expect(b'{')?;
        let mut positions = vec![self.lexer.u32()?];
        while self.lexer.continues(b'}')? {
            positions.push(self.lexer.u32()?);
        }
        let mut sorted = positions.clone();
        sorted.sort_unstable();
        if sorted == positions || sorted.iter().zip(0..).any(|(&position, wanted)| position != wanted) {
            return Err(fault(&TEXT_SYNTAX, start, "an order lists each position from 0 on once, and moves some"));
        }
        Ok(positions)
    }

    #[cold]
    fn miscounted(&self, offset: usize, count: usize, positions: &[u32]) -> Fault {
        fault(
            &TEXT_NAME,
            offset,
            format!("{} has {count} uses, but its order has {}", self.token(offset), positions.len()),
        )
    }

    /// Keeps the order of each global that only instructions use. LLVM reads it from the last function that does.
    pub(super) fn finish_use_list_orders(&mut self) -> Result {
        let orders = std::mem::take(&mut self.globals.orders);
        if orders.is_empty() || !self.locals.failed.is_empty() {
            return Ok(());
        }
        let mut users = users_of(&self.module, orders.keys().copied());
        for (value, stated) in orders {
            let (Some(users), Some(global)) = (users.remove(&value), self.module.scope().global(value)) else {
                continue;
            };
            let positions = self.positions_for_reader(&users.offsets, global.offset, &stated)?;
            let body = users.last_function.and_then(|function| self.module.globals[function].body.as_mut());
            if let Some(body) = body.filter(|_| !positions.is_sorted()) {
                body.use_list_orders.push(UseListOrder { value, positions });
            }
        }
        Ok(())
    }

    /// Follows what LLVM's parser does to the list of a global that has these uses, and is defined at this offset.
    fn positions_for_reader(&self, uses: &[u32], definition: u32, stated: &[StatedOrder]) -> Result<Vec<u32>> {
        let uses_before = |offset: usize| uses.partition_point(|&it| (it as usize) < offset);
        // LLVM puts each new use first, and so the end of this list is the start of its own.
        let mut list = Vec::from_iter(0..uses.len());
        let mut early_uses = Some(uses_before(definition as usize));
        // The definition takes over the uses that came before it, which turns them around.
        let mut define = |list: &mut [usize]| list[..early_uses.take().unwrap_or(0)].reverse();
        for StatedOrder { offset, positions } in stated {
            if *offset > definition as usize {
                define(&mut list);
            }
            let count = uses_before(*offset);
            if count != positions.len() {
                return Err(self.miscounted(*offset, count, positions));
            }
            let before = list[..count].to_vec();
            for (&used, &position) in before.iter().rev().zip(positions) {
                list[count - 1 - position as usize] = used;
            }
        }
        define(&mut list);
        // The reader has every global before its uses, and so has the last use first.
        let mut positions = vec![0; uses.len()];
        for (&used, position) in list.iter().rev().zip(0..) {
            positions[uses.len() - 1 - used] = position;
        }
        Ok(positions)
    }
}

/// The values and blocks that an instruction uses. The blocks of a phi are no uses.
fn used_by<'b>(body: &'b Body, instruction: &'b Instruction) -> impl Iterator<Item = ValueId> {
    let targets = body.targets[instruction.targets].iter().filter(|_| instruction.opcode != Opcode::Phi);
    let bundled = body.bundles_of(instruction).iter().flat_map(|bundle| &body.store.operands[bundle.operands]);
    body.operands(instruction).iter().chain(bundled).copied().chain(targets.map(|&it| it.into()))
}

fn count_uses(body: &Body) -> HashMap<ValueId, usize> {
    let mut counts = HashMap::default();
    for value in body.instructions.values().iter().flat_map(|instruction| used_by(body, instruction)) {
        *counts.entry(value).or_default() += 1;
    }
    counts
}

/// The users of those among some globals that no constant and no other global holds.
fn users_of(module: &Module, globals: impl Iterator<Item = ValueId>) -> HashMap<ValueId, Users> {
    let held = HashSet::from_iter(super::held_values(module));
    let mut users = HashMap::from_iter(globals.filter(|it| !held.contains(it)).map(|it| (it, Users::default())));
    for (function, body) in module.globals.iter().filter_map(|(id, global)| Some((id, global.body.as_deref()?))) {
        for instruction in body.instructions.values() {
            for value in used_by(body, instruction) {
                if let Some(users) = users.get_mut(&value) {
                    users.offsets.push(instruction.offset);
                    users.last_function = Some(function);
                }
            }
        }
    }
    users
}
