//! Functions and their blocks.

use foldhash::HashMap;
use irkit_model::Idx;
use irkit_model::graph::Node;
use irkit_model::llvm::*;

use super::Printer;

/// The column of the comment that lists a block's predecessors.
const COMMENT_COLUMN: usize = 50;

impl Printer<'_> {
    /// Starts on a body whose names are in `self.locals`.
    pub(super) fn enter(&mut self, id: GlobalId, body: &Body) {
        let signature = self.module.types.signature(self.module.globals[id].ty);
        self.is_in_variadic = signature.is_some_and(|signature| signature.variadic);
        self.slots.enter(body);
    }

    /// A declaration, or a definition whose names are in `self.locals`.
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
        if let Some(body) = body {
            self.enter(id, body);
        }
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
                if !instruction.debug_records.is_empty() {
                    let records = &body.debug_records[instruction.debug_records];
                    records.iter().for_each(|record| self.debug_record(scope, record));
                }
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
