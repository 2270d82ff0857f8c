//! The aliases of locations and scopes, and their definitions at the end of the text.
//!
//! Aliases are numbered by how deep their definitions nest, and then in the order of their first use.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use irkit_model::Table;
use irkit_model::tile::{
    Body, Classes, DebugField, DebugId, DebugKind, DebugNode, Function, FunctionId, Identities, Module, Source,
    StringId,
};
use irkit_spec::tile::{DebugValue, Piece};

use super::Result;
use super::ops::{implicit_terminator, selected};
use crate::buffer::{Output, Text};

/// A file name, a line and a column.
type Position = (StringId, u32, u32);

#[derive(Clone, Copy)]
enum Target {
    Node(DebugId),
    /// An index into `positions`.
    Position(usize),
}

pub(super) struct Aliases {
    strings: Table<StringId, StringId>,
    classes: Classes<DebugId>,
    /// What has an alias: its depth, the stem of the alias, and itself.
    targets: Vec<(u32, &'static str, Target)>,
    /// The number of each alias among those of its stem.
    nodes: Table<DebugId, Option<u32>>,
    positions: IndexMap<Position, u32, RandomState>,
    /// For each location, the index of its position.
    position_of: Table<DebugId, u32>,
}

fn write_alias(out: &mut Text, stem: &str, number: u32) {
    out.put("#").put(stem);
    if number > 0 {
        out.number(number);
    }
}

impl Aliases {
    pub(super) fn new(bodies: &dyn Source, only: Option<FunctionId>, buffer: &mut Body) -> Result<Self> {
        let module = bodies.module();
        let identities = Identities::of(module);
        let (classes, count) = (identities.debug_nodes(module, |_| true), module.debug.nodes.len() + 1);
        let (strings, nodes) = (identities.strings, vec![None; count].into());
        let mut aliases = Self {
            strings,
            classes,
            targets: Vec::new(),
            nodes,
            positions: IndexMap::default(),
            position_of: vec![0; count].into(),
        };

        let mut depths = Table::from(vec![0; count]);
        for &id in aliases.classes.order().iter().filter(|&&id| aliases.classes.get(id).is_ok()) {
            let children = module.debug.node(id).into_iter().flat_map(DebugNode::children);
            depths[id] = 1 + children.map(|child| depths[child]).max().unwrap_or(0);
        }
        let mut pending = Vec::new();
        let mut visit = |location| {
            pending.push(location);
            aliases.visit(module, &mut pending, &depths);
        };
        if only.is_none() && (!module.globals.is_empty() || module.functions.is_empty()) {
            visit(DebugId::UNKNOWN);
        }
        for (id, function) in module.functions.iter().filter(|&(id, _)| only.is_none_or(|only| only == id)) {
            shown_locations(module, function, bodies.body(id, buffer)?, &mut visit);
        }

        aliases.targets.sort_by_key(|&(depth, stem, _)| (depth, stem));
        let mut counts = HashMap::<_, u32>::default();
        for &(_, stem, target) in &aliases.targets {
            let number = *counts.entry(stem).and_modify(|count| *count += 1).or_default();
            match target {
                Target::Node(id) => aliases.nodes[id] = Some(number),
                Target::Position(index) => aliases.positions[index] = number,
            }
        }
        Ok(aliases)
    }

    /// The node that stands for this one. One that has no meaning is shown as unknown.
    fn resolve<'m>(&self, module: &'m Module, id: DebugId) -> Option<(DebugId, &'m DebugNode)> {
        let id = self.classes.get(id).unwrap_or_default();
        Some((id, module.debug.node(id)?))
    }

    fn position(&self, node: &DebugNode) -> Option<Position> {
        let name = node.get(DebugField::Name).filter(|_| node.kind == DebugKind::Location)?;
        Some((self.strings[StringId(name)], node.get(DebugField::Line)?, node.get(DebugField::Column)?))
    }

    /// Notes the pending nodes and all that they refer to, each before its parts.
    fn visit(&mut self, module: &Module, pending: &mut Vec<DebugId>, depths: &Table<DebugId, u32>) {
        while let Some((id, node)) = pending.pop().and_then(|id| self.resolve(module, id)) {
            if self.nodes[id].replace(0).is_none() {
                self.targets.push((depths[id], node.kind.spec().alias, Target::Node(id)));
                if let Some(position) = self.position(node) {
                    let (index, old) = self.positions.insert_full(position, 0);
                    self.position_of[id] = index as u32;
                    self.targets.extend(old.is_none().then_some((1, node.kind.spec().alias, Target::Position(index))));
                }
                pending.extend(node.children().rev());
            }
        }
    }

    pub(super) fn write_node(&self, module: &Module, out: &mut Text, id: DebugId) {
        if let Some((id, node)) = self.resolve(module, id) {
            write_alias(out, node.kind.spec().alias, self.nodes[id].unwrap_or_default());
        }
    }

    pub(super) fn define(&self, module: &Module, out: &mut Output) -> Result {
        let string = |id| module.string(id).unwrap_or_default();
        for &(_, stem, target) in &self.targets {
            match target {
                Target::Position(index) => {
                    let Some((&(name, line, column), &number)) = self.positions.get_index(index) else { continue };
                    write_alias(out, stem, number);
                    out.put(" = loc(");
                    out.quoted(Some(string(name)).filter(|name| !name.is_empty()).unwrap_or(b"-"));
                    out.put(":").number(line).put(":").number(column).put(")");
                }
                Target::Node(id) => {
                    self.write_node(module, out, id);
                    out.put(" = ");
                    let Some(node) = module.debug.node(id) else { continue };
                    for piece in selected(node.kind.spec().text, |slot| node.fields[slot] != 0) {
                        match piece {
                            Piece::Text(text) => _ = out.put(text),
                            Piece::Field(slot) => match node.kind.spec().fields[slot].kind {
                                DebugValue::Number => _ = out.number(node.fields[slot]),
                                DebugValue::String => _ = out.quoted(string(StringId(node.fields[slot]))),
                                DebugValue::Node(_) => self.write_node(module, out, DebugId(node.fields[slot])),
                            },
                            _ => write_alias(out, stem, self.positions[self.position_of[id] as usize]),
                        }
                    }
                }
            }
            out.put("\n");
            out.spill()?;
        }
        Ok(())
    }
}

/// Visits the location of a function, and those of the operations that its text shows.
fn shown_locations(module: &Module, function: &Function, body: &Body, visit: &mut impl FnMut(DebugId)) {
    let mut hidden = Table::from(vec![false; body.ops.len()]);
    visit(module.location(function, None).unwrap_or_default());
    for op in body.all_ops() {
        for slot in op.spec.regions() {
            op.blocks_at(slot)
                .iter()
                .filter_map(|block| implicit_terminator(op, slot, block))
                .for_each(|id| hidden[id] = true);
        }
        if !hidden[op.id] {
            visit(module.location(function, Some(op.id)).unwrap_or_default());
        }
    }
}
