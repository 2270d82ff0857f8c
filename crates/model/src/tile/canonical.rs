//! Reducing a module to its meaning.

use std::hash::Hash;
use std::mem::{replace, take};
use std::num::NonZeroU32;

use indexmap::IndexSet;
use irkit_spec::tile::{DebugValue, FieldKind};

use super::identity::post_order;
use super::{Attribute, ConstantId, DebugId, DebugInfo, Identities, Module, StringId, TypeId, ValueId};
use crate::{Idx, Table};

/// The new id of an entry that was never in its table.
const MISSING: u32 = u32::MAX;

enum Use<'a> {
    String(&'a mut StringId),
    Type(&'a mut TypeId),
    Constant(&'a mut ConstantId),
}

/// Moves the entries of a table to a new one as they are first used, merging equal ones.
struct Mover<I, T> {
    old: Table<I, Result<I, Option<T>>>,
    new: IndexSet<T, foldhash::fast::RandomState>,
}

impl<I: Idx, T: Eq + Hash> Mover<I, T> {
    fn new(table: &mut Table<I, T>) -> Self {
        Self {
            old: take(table.values_mut()).into_iter().map(|entry| Err(Some(entry))).collect(),
            new: IndexSet::default(),
        }
    }

    fn renumber(&mut self, id: &mut I) {
        let missing = I::from_index(MISSING as usize);
        let Some(slot) = self.old.get_mut(*id) else { return *id = missing };
        *id = match slot {
            Ok(new) => *new,
            Err(entry) => entry.take().map_or(missing, |entry| I::from_index(self.new.insert_full(entry).0)),
        };
        *slot = Ok(*id);
    }
}

/// Moves each entry to its new position, and drops those that have none. Entries are large, so this is done in place.
fn rearrange<T>(entries: &mut Vec<T>, position: impl Fn(usize) -> u32) {
    let mut targets = Vec::from_iter((0..entries.len()).map(position));
    for index in 0..entries.len() {
        while targets[index] != MISSING && targets[index] as usize != index {
            let target = targets[index] as usize;
            entries.swap(index, target);
            targets.swap(index, target);
        }
    }
    entries.truncate(targets.iter().take_while(|&&target| target != MISSING).count());
}

/// For each of `count` old ids, its position in `order`.
fn positions<I: Idx>(count: usize, order: &[I]) -> impl Fn(I) -> u32 + use<I> {
    let mut positions = vec![MISSING; count];
    order.iter().zip(0..).for_each(|(id, position)| positions[id.index()] = position);
    move |id| positions.get(id.index()).map_or(MISSING, |&position| position)
}

impl Module {
    /// Forgets the recorded encoding, drops the entries that nothing uses, merges equal ones, and numbers the rest in
    /// the order of their first use.
    pub fn canonicalize(&mut self) {
        let identities = Identities::of(self);
        self.canonicalize_debug(&identities);
        self.encoding = Default::default();

        let same = |id| identities.types.get(id).unwrap_or(id);
        let (mut roots, mut is_root) = (Vec::new(), Table::from(vec![false; self.types.len()]));
        self.for_each_use(&mut |used| {
            if let Use::Type(&mut id) = used
                && is_root.get_mut(id).is_some_and(|is_root| !replace(is_root, true))
            {
                roots.push(same(id));
            }
        });
        let children = |id| self.ty(id).into_iter().flat_map(|ty| ty.children()).map(same);
        let order = post_order(self.types.len(), roots, children);
        let position = positions(self.types.len(), &order);
        let renumber = |id: &mut TypeId| *id = TypeId(position(same(*id)));
        rearrange(self.types.values_mut(), |index| position(TypeId::from_index(index)));
        self.types.values_mut().iter_mut().flatten().for_each(|ty| ty.children_mut().for_each(renumber));

        let (mut strings, mut constants) = (Mover::new(&mut self.strings), Mover::new(&mut self.constants));
        self.for_each_use(&mut |used| match used {
            Use::String(id) => strings.renumber(id),
            Use::Type(id) => renumber(id),
            Use::Constant(id) => constants.renumber(id),
        });
        (self.strings, self.constants) = (strings.new.into_iter().collect(), constants.new.into_iter().collect());
        self.functions.values_mut().iter_mut().for_each(|function| function.body.spellings.clear());
    }

    /// Removes the source locations, and makes the rest canonical so that no file name stays behind in the strings.
    pub fn strip_debug(&mut self) {
        self.debug = DebugInfo::default();
        self.functions.values_mut().iter_mut().for_each(|function| function.debug_list = None);
        self.canonicalize();
    }

    fn canonicalize_debug(&mut self, identities: &Identities) {
        let classes = identities.debug_nodes(self, |_| true);
        let same = |id| classes.get(id).unwrap_or(id);
        let mut debug = DebugInfo::default();
        for id in self.functions.ids() {
            let (function, start) = (&self.functions[id], debug.locations.len());
            let ops = [None].into_iter().chain(function.body.ops.ids().map(Some));
            debug.locations.extend(ops.map(|op| self.location(function, op).map_or(DebugId(MISSING), same)));
            let located = debug.locations[start..].iter().any(|&location| location != DebugId::UNKNOWN);
            if located {
                debug.starts.push(start as u32);
            } else {
                debug.locations.truncate(start);
            }
            self.functions[id].debug_list = NonZeroU32::new(debug.starts.len() as u32).filter(|_| located);
        }

        let count = self.debug.nodes.len() + 1;
        let children = |id| self.debug.node(id).into_iter().flat_map(|node| node.children()).map(same);
        let order = post_order(count, [DebugId::UNKNOWN].iter().chain(&debug.locations).copied(), children);
        let position = positions(count, &order);
        debug.locations.iter_mut().for_each(|location| *location = DebugId(position(*location)));
        debug.nodes = take(&mut self.debug.nodes);
        rearrange(&mut debug.nodes, |index| match position(DebugId::from_index(index + 1)) {
            MISSING => MISSING,
            id => id - 1,
        });
        for node in debug.nodes.iter_mut().flatten() {
            for (row, field) in node.kind.spec().fields.iter().zip(&mut node.fields) {
                if let DebugValue::Node(_) = row.kind {
                    *field = position(same(DebugId(*field)));
                }
            }
        }
        self.debug = debug;
    }

    /// Visits each use of a string, type or constant, except those of types by types.
    fn for_each_use(&mut self, visit: &mut impl FnMut(Use)) {
        for global in &mut self.globals {
            [Use::String(&mut global.name), Use::Type(&mut global.ty), Use::Constant(&mut global.value)]
                .into_iter()
                .for_each(&mut *visit);
        }
        for function in self.functions.values_mut() {
            visit(Use::String(&mut function.name));
            visit(Use::Type(&mut function.signature));
            let body = &mut function.body;
            body.types.values_mut().iter_mut().for_each(|id| visit(Use::Type(id)));
            for op in body.ops.values() {
                let spec = op.opcode.spec();
                for slot in spec.attributes().filter(|slot| op.present >> slot & 1 != 0) {
                    let Some(ValueId(word)) = body.fields.get_mut(op.fields as usize + slot) else { continue };
                    match spec.fields[slot].kind {
                        FieldKind::String | FieldKind::Symbol => visit_word(word, |id| visit(Use::String(id))),
                        FieldKind::Constant => visit_word(word, |id| visit(Use::Constant(id))),
                        _ => {}
                    }
                }
            }
            let own = function.hints.iter_mut().chain(&mut function.argument_attributes);
            own.chain(body.attributes.values_mut()).for_each(|attribute| attribute_uses(attribute, visit));
        }
        for node in self.debug.nodes.iter_mut().flatten() {
            for (row, field) in node.kind.spec().fields.iter().zip(&mut node.fields) {
                if let DebugValue::String = row.kind {
                    visit_word(field, |id| visit(Use::String(id)));
                }
            }
        }
        self.producer.iter_mut().for_each(|id| visit(Use::String(id)));
    }
}

/// Visits an id that is stored as a bare word.
fn visit_word<I: Idx>(word: &mut u32, visit: impl FnOnce(&mut I)) {
    let mut id = I::from_index(*word as usize);
    visit(&mut id);
    *word = id.index() as u32;
}

fn attribute_uses(root: &mut Attribute, visit: &mut impl FnMut(Use)) {
    let (mut next, mut pending) = (Some((None, root)), Vec::new());
    while let Some((key, attribute)) = next {
        key.into_iter().for_each(|key| visit(Use::String(key)));
        match attribute {
            Attribute::Integer(id, _) | Attribute::Float(id, _) | Attribute::Type(id) => visit(Use::Type(id)),
            Attribute::String(id) => visit(Use::String(id)),
            Attribute::Array(items) => pending.extend(items.iter_mut().rev().map(|item| (None, item))),
            Attribute::Dictionary(entries) | Attribute::Hints(entries) => {
                pending.extend(entries.iter_mut().rev().map(|(key, value)| (Some(key), value)));
            }
            _ => {}
        }
        next = pending.pop();
    }
}
