//! The names of what is in a function.

use foldhash::HashMap;
use irkit_model::graph::{Graph, Node};
use irkit_model::llvm::*;
use irkit_model::{Idx, Table};

use crate::buffer::{Piece, Text};

/// Text up to this length is copied in one step, if as many bytes can be read from its start.
const SHORT_TEXT: usize = 32;

/// The names in one body, each with its `%`.
#[derive(Default)]
pub struct Locals {
    pub text: Text,
    /// Empty for a constant, unless that is short and has been printed before.
    pub values: Vec<Piece>,
    pub blocks: Table<BlockId, Piece>,
    /// For each constant that has been looked at, its name if it had to become an instruction.
    pub expanded: HashMap<ValueId, Option<Piece>>,
    /// How many such instructions there are so far.
    temporaries: u32,
    /// For each block, the blocks that name it as a target.
    pub predecessors: Graph,
    successors: Graph,
}

impl Locals {
    pub fn first_predecessor(&self, block: BlockId) -> Option<BlockId> {
        (block.index() < self.predecessors.len())
            .then(|| self.predecessors.successors(Node(block.0)).first().map(|node| BlockId(node.0)))?
    }

    /// Works out all that printing a body needs of it.
    pub fn enter(&mut self, body: &Body) {
        self.assign(body);
        body.fill_flow(&mut self.successors);
        self.predecessors.reverse_of(&self.successors);
    }

    /// A name for the instruction that a constant becomes. No compiler puts a colon in one.
    pub fn temporary(&mut self) -> Piece {
        self.temporaries += 1;
        self.text.capture(|text| text.put("%\"constant:").number(self.temporaries).put("\""))
    }

    /// Keeps the text of a constant of the body for its next use, if that is short.
    pub fn remember(&mut self, constant: ValueId, text: &[u8]) {
        if let ValueHome::Local(index) = constant.home()
            && text.len() <= SHORT_TEXT
        {
            self.values[index] = self.text.capture(|kept| kept.put(text));
        }
    }

    /// Gives each argument, block and result its name, or else the next number.
    pub fn assign(&mut self, body: &Body) {
        self.text.clear();
        self.temporaries = 0;
        self.values.clear();
        self.values.resize(body.store.values.len(), Piece::default());
        self.blocks.values_mut().clear();
        self.blocks.values_mut().resize(body.blocks().len(), Piece::default());
        for &(value, name) in body.names.iter().filter(|(_, name)| !name.is_empty()) {
            let is_named = |value: &Value| !matches!(value.kind, ValueKind::Constant(_));
            let slot = match value.home() {
                ValueHome::Local(index) if body.store.values.get(index).is_some_and(is_named) => {
                    self.values.get_mut(index)
                }
                ValueHome::Block(block) => self.blocks.get_mut(block),
                _ => None,
            };
            let Some(slot) = slot else { continue };
            *slot = self.text.capture(|text| text.put("%").name(body.store.bytes.list(name)));
        }
        let mut next = 0u32;
        let mut number = |slot: &mut Piece| {
            if slot.is_empty() {
                *slot = self.text.capture(|text| text.number_after(b"%", next));
                next += 1;
            }
        };
        let arguments =
            body.store.values.iter().take_while(|value| matches!(value.kind, ValueKind::Argument(_))).count();
        self.values[..arguments].iter_mut().for_each(&mut number);
        for block in body.blocks() {
            number(&mut self.blocks[block]);
            for result in body.block(block).iter().filter_map(|instruction| instruction.result()) {
                if let Some(slot) = result.index().and_then(|index| self.values.get_mut(index)) {
                    number(slot);
                }
            }
        }
        // Room behind the last name lets it be copied like the others.
        self.text.put([0; SHORT_TEXT]);
    }
}
