//! Functions, their blocks, and the names of what is in them.

use foldhash::HashMap;
use irkit_model::graph::{Graph, Node};
use irkit_model::llvm::*;
use irkit_model::{Idx, Table};

use super::{Piece, Printer, Text};

/// The column of the comment that lists a block's predecessors.
const COMMENT_COLUMN: usize = 50;

/// The names in one body, each with its `%`.
#[derive(Default)]
pub struct Locals {
    pub text: Text,
    /// Empty for a constant.
    pub values: Vec<Piece>,
    pub blocks: Table<BlockId, Piece>,
    /// For each constant that has been looked at, its name if it had to become an instruction.
    pub expanded: HashMap<ValueId, Option<Piece>>,
    pub is_variadic: bool,
    /// For each block, the blocks that name it as a target.
    predecessors: Graph,
    successors: Graph,
}

impl Locals {
    pub fn first_predecessor(&self, block: BlockId) -> Option<BlockId> {
        (block.index() < self.predecessors.len())
            .then(|| self.predecessors.successors(Node(block.0)).first().map(|node| BlockId(node.0)))?
    }

    /// Gives each argument, block and result its name, or else the next number.
    pub fn assign(&mut self, body: &Body) {
        self.text.clear();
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
                result.index().and_then(|index| self.values.get_mut(index)).into_iter().for_each(&mut number);
            }
        }
        // Room behind the last name lets it be copied like the others.
        self.text.put([0; 32]);
    }
}

impl Printer<'_> {
    pub(super) fn enter(&mut self, id: GlobalId, body: &Body) {
        self.locals.assign(body);
        self.locals.is_variadic =
            self.module.types.signature(self.module.globals[id].ty).is_some_and(|signature| signature.variadic);
        self.slots.enter(body);
        body.fill_flow(&mut self.locals.successors);
        self.locals.predecessors.reverse_of(&self.locals.successors);
    }

    pub(super) fn function(&mut self, id: GlobalId, body: Option<&Body>) {
        let function = &self.module.globals[id];
        self.out.put("\n");
        self.mention(body.and_then(|body| body.unknown_record));
        self.attribute_comment(function.attributes);
        let name = self.module.str(function.name);
        self.out.put_if(
            name.starts_with(b"llvm.")
                && self.module.era >= Era::BASELINE
                && irkit_spec::llvm::Intrinsic::find(name, self.era).is_none(),
            "; Unknown intrinsic\n",
        );
        body.into_iter().for_each(|body| self.enter(id, body));
        self.function_head(id, body);
        if let Some(body) = body {
            self.out.put(" {");
            self.blocks(body);
            self.out.put("}");
        }
        self.out.put("\n");
        if !self.locals.expanded.is_empty() {
            self.locals.expanded = HashMap::default();
        }
        self.set_aside_nodes(body.map_or(self.module.scope(), |body| self.module.scope_of(body)));
    }

    /// The line that declares or defines a function. Without its body, the arguments have no names.
    pub(super) fn function_head(&mut self, id: GlobalId, body: Option<&Body>) {
        let (module, function) = (self.module, &self.module.globals[id]);
        let scope = body.map_or(module.scope(), |body| module.scope_of(body));
        let signature = module.types.signature(function.ty).unwrap_or(Signature {
            result: function.ty,
            parameters: &[],
            variadic: false,
        });
        self.out.put(if function.has_body { "define" } else { "declare" });
        if !function.has_body {
            self.attachments(scope, &function.attachments, " ");
        }
        self.out.put(" ");
        self.linkage(function);
        self.out.retract(1);
        self.convention(function.convention);
        self.attributes_on(function.attributes, AttributeTarget::Result, signature.result);
        self.out.put(" ");
        self.ty(signature.result).put(" ");
        self.out.copy(&self.cache, self.global_names[id]).put("(");
        for (position, &ty) in signature.parameters.iter().enumerate() {
            self.out.comma(position);
            self.ty(ty);
            self.attributes_on(function.attributes, AttributeTarget::Parameter(position as u32), ty);
            if let Some(&name) = self.locals.values.get(position).filter(|_| body.is_some()) {
                self.out.put(" ").copy(&self.locals.text, name);
            }
            if !self.proceed() {
                return;
            }
        }
        if signature.variadic {
            self.out.comma(signature.parameters.len()).put("...");
        }
        self.out.put(")");
        if let (1.., Some(name)) = (function.unnamed_addr.0, function.unnamed_addr.name()) {
            self.out.put(" ").put(name);
        }
        self.program_space(function.space);
        self.group_reference(function.attributes);
        self.clauses(scope, function, " ");
        if let Some(personality) =
            body.filter(|_| function.personality.is_none()).and_then(|it| history::pad_personalities(module, it).next())
        {
            self.out.put(" personality ");
            self.typed(scope, personality);
        }
        if let Some(body) = body {
            self.attachments(scope, &function.attachments, " ");
            self.attachments(scope, &body.attachments[body.function_attachments], " ");
        }
    }

    #[inline]
    pub(super) fn convention(&mut self, convention: Convention) {
        if convention != Convention::CCC {
            self.out.put(" ").put_if(convention.name().is_none(), "cc").named(convention.name(), convention.0);
        }
    }

    #[inline]
    pub(super) fn program_space(&mut self, space: AddressSpace) {
        if space.0 != 0 || self.states_program_space {
            self.out.address_space(" ", space);
        }
    }

    fn blocks(&mut self, body: &Body) {
        let scope = self.module.scope_of(body);
        let block_order =
            |order: &'_ UseListOrder| if let ValueHome::Block(block) = order.value.home() { Some(block) } else { None };
        let orders: HashMap<_, _> =
            body.use_list_orders.iter().filter_map(|order| Some((block_order(order)?, &order.positions[..]))).collect();
        for block in body.blocks() {
            let label = self.locals.blocks[block].tail();
            if block.0 > 0 || !self.locals.text.piece(label)[0].is_ascii_digit() {
                self.out.put("\n").copy(&self.locals.text, label).put(":");
            }
            if block.0 > 0 {
                self.out.spaces(COMMENT_COLUMN.saturating_sub(label.len() + 1).max(1));
                self.predecessors(block, orders.get(&block).copied().unwrap_or_default());
            }
            self.out.put("\n");
            if block.0 == 0 {
                self.expand_retired_constants(body);
            }
            for instruction in body.block(block) {
                body.debug_records[instruction.debug_records]
                    .iter()
                    .for_each(|record| self.debug_record(scope, record));
                self.out.put("  ");
                self.instruction(body, instruction);
                self.out.put("\n");
                if !self.proceed() {
                    return;
                }
            }
        }
    }

    /// LLVM lists the users of a block from the last to the first, unless the file gives their order.
    fn predecessors(&mut self, block: BlockId, positions: &[u32]) {
        let users = self.locals.predecessors.successors(Node(block.0));
        self.out.put(if users.is_empty() { "; No predecessors!" } else { "; preds = " });
        let mut put = |(position, user): (usize, &Node)| {
            _ = self.out.comma(position).copy(&self.locals.text, self.locals.blocks[BlockId::from_index(user.index())])
        };
        // One more position than there are branches belongs to the block's address.
        if positions.len() == users.len() || positions.len() == users.len() + 1 {
            let mut sorted: Vec<_> = positions.iter().zip(users.iter().rev()).collect();
            sorted.sort_unstable_by_key(|&(position, _)| position);
            sorted.into_iter().map(|(_, user)| user).enumerate().for_each(put);
        } else {
            users.iter().rev().enumerate().for_each(&mut put);
        }
    }
}
