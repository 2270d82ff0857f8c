//! The body of a function: its arguments, blocks and local names.

use std::borrow::Cow;

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_model::{Idx, Span, Table};
use irkit_spec::llvm::rules::{TEXT_NAME, TEXT_TYPE};

use super::constants::Level;
use super::{Parser, numbered};
use crate::parsing::{Marks, Name, Result, Symbols, fault};

#[derive(Default)]
pub struct Locals<'t> {
    /// Values and blocks. Until the end of the body, a block has the id of its first mention.
    names: Symbols<'t, ValueId>,
    next_number: u32,
    /// For each mentioned block, its place in the body.
    blocks: Table<BlockId, BlockId>,
    pub is_variadic: bool,
    /// The operands of the instruction that is being read.
    pub operands: Vec<ValueId>,
    /// The offset of the callee of the latest call.
    pub callee: usize,
    pub sync_scopes: HashMap<Cow<'t, [u8]>, SyncScope>,
    pub bundle_tags: HashMap<Cow<'t, [u8]>, BundleTag>,
    /// The function and the number of each block so far that has no name, for `blockaddress`.
    pub numbered_blocks: Vec<(GlobalId, u32, BlockId)>,
    /// The functions whose bodies have a fault.
    pub failed: Vec<GlobalId>,
}

impl Locals<'_> {
    pub fn new(text: &[u8]) -> Self {
        Self { names: Symbols::for_text(text), ..Self::default() }
    }
}

impl<'t> Parser<'t> {
    /// Starts a body with the parameters in parentheses, and gives whether more may follow.
    pub(super) fn parameters(&mut self) -> Result<bool> {
        self.body.clear();
        self.locals.names.clear();
        self.locals.next_number = 0;
        self.lexer.expect(b'(')?;
        let (mut continues, mut variadic) = (self.lexer.next != b')', false);
        while continues {
            variadic = self.lexer.eat_ellipsis();
            if variadic {
                break;
            }
            let (position, ty) = (self.body.store.values.len() as u32, self.ty()?);
            self.value_attributes(AttributeTarget::Parameter(position))?;
            let (start, name) = (self.lexer.at, (self.lexer.next == b'%').then(|| self.lexer.name()).transpose()?);
            self.define_value(name, start, Value { ty, kind: ValueKind::Argument(position) })?;
            continues = self.lexer.eat(b',');
        }
        self.lexer.expect(b')')?;
        Ok(variadic)
    }

    /// Reads the body that [`Self::parameters`] has started. After a fault, the function gets a trivial one.
    pub(super) fn function_body(&mut self, function: GlobalId, is_variadic: bool) {
        let (start, arguments) = (self.lexer.at, self.body.store.values.len());
        self.locals.is_variadic = is_variadic;
        self.locals.blocks.values_mut().clear();
        self.constants.stored[Level::Body as usize].clear();
        self.metadata.in_body.clear();
        self.constants.level = Level::Body;
        let faults = self.faults.len();
        if let Err(fault) = self.blocks(function) {
            self.report(fault);
            self.resume_after(start);
        }
        self.constants.level = Level::Module;
        if self.faults.len() > faults {
            self.locals.failed.push(function);
            let arguments = self.body.store.values[..arguments].to_vec();
            self.body.clear();
            self.body.store.values = arguments;
            self.body.push(Instruction::new(Opcode::Unreachable, Span::EMPTY));
        }
        self.module.globals[function].body = Some(Box::new(self.body.clone()));
    }

    fn blocks(&mut self, function: GlobalId) -> Result {
        while self.lexer.at_metadata_name() {
            let attachment = self.attachment()?;
            self.body.attachments.push(attachment);
        }
        self.body.function_attachments = self.body.attachments.since(0);
        self.lexer.expect(b'{')?;
        loop {
            self.block(function)?;
            let is_order = self.lexer.word == b"uselistorder" && !self.lexer.at_block_label()?;
            if self.lexer.next == b'}' || is_order {
                break;
            }
        }
        self.local_use_list_orders()?;
        self.lexer.expect(b'}')?;
        for entry in self.locals.names.undefined() {
            self.report(self.undefined(entry.offset));
        }
        self.place_blocks();
        Ok(())
    }

    fn block(&mut self, function: GlobalId) -> Result {
        let (start, place) = (self.lexer.at, BlockId(self.body.blocks().len() as u32));
        let name = numbered(self.lexer.block_label()?, &mut self.locals.next_number, start)?;
        match &name {
            Name::Number(number) => self.locals.numbered_blocks.push((function, *number, place)),
            Name::Text(text) => self.body.names.push((place.into(), self.body.store.add_str(text))),
        }
        let id = self.locals.names.define(name, start, || self.locals.blocks.push(place).into());
        let id = id.map_err(|earlier| self.redefined(start, earlier))?;
        let ValueHome::Block(mention) = id.home() else {
            return Err(self.mistyped(start, TypeId::LABEL, self.type_of(id)));
        };
        self.locals.blocks[mention] = place;
        let mut first_record = self.body.debug_records.len();
        loop {
            if self.lexer.next == b'#' {
                self.debug_record()?;
            } else if let Some(opcode) = self.instruction(first_record)? {
                first_record = self.body.debug_records.len();
                if opcode.is_terminator() {
                    return Ok(());
                }
            }
        }
    }

    /// Gives each mention of a block the id that the block's place gives it.
    fn place_blocks(&mut self) {
        let (body, blocks) = (&mut self.body, &self.locals.blocks);
        body.targets.values_mut().iter_mut().for_each(|target| *target = blocks[*target]);
        for order in &mut body.use_list_orders {
            if let ValueHome::Block(block) = order.value.home() {
                order.value = blocks[block].into();
            }
        }
    }

    #[inline(always)]
    pub(super) fn type_of(&self, value: ValueId) -> TypeId {
        self.module.scope_of(&self.body).type_of(value)
    }

    /// Defines an argument or a result. Its name, if it has one, stands at `offset`.
    #[inline(always)]
    pub(super) fn define_value(&mut self, name: Option<Name<'t>>, offset: usize, value: Value) -> Result<ValueId> {
        let name = numbered(name, &mut self.locals.next_number, offset)?;
        let text = if let Name::Text(text) = &name { self.body.store.add_str(text) } else { Str::EMPTY };
        let id = self.locals.names.define(name, offset, || self.body.add_value(value.ty, value.kind));
        let id = id.map_err(|earlier| self.redefined(offset, earlier))?;
        // An earlier use may have stated another type.
        if self.type_of(id) != value.ty {
            return Err(self.mistyped(offset, value.ty, self.type_of(id)));
        }
        if !text.is_empty() {
            self.body.names.push((id, text));
        }
        Ok(id)
    }

    /// The value or the block at the cursor, which is used with the type `ty`.
    #[inline(always)]
    pub(super) fn local(&mut self, ty: TypeId) -> Result<ValueId> {
        let (start, name) = (self.lexer.at, self.lexer.name()?);
        let id = self.locals.names.mention(name, start, || match ty {
            TypeId::LABEL => self.locals.blocks.push(BlockId(0)).into(),
            _ => self.body.add_value(ty, ValueKind::Instruction(InstructionId(0))),
        });
        let actual = if let ValueHome::Block(_) = id.home() { TypeId::LABEL } else { self.type_of(id) };
        if actual == ty { Ok(id) } else { Err(self.mistyped(start, actual, ty)) }
    }

    /// An operand of a known type.
    #[inline]
    pub(super) fn value(&mut self, ty: TypeId) -> Result<ValueId> {
        if self.lexer.next != b'%' {
            return self.constant(ty);
        }
        if ty == TypeId::LABEL {
            return Err(fault(&TEXT_TYPE, self.lexer.at, "a block can be a target, but not an operand"));
        }
        self.local(ty)
    }

    /// `%block`, which is added to the targets of the body.
    #[inline]
    pub(super) fn target(&mut self) -> Result {
        if self.lexer.next != b'%' {
            return Err(self.lexer.expected("the name of a block"));
        }
        if let ValueHome::Block(block) = self.local(TypeId::LABEL)?.home() {
            self.body.targets.push(block);
        }
        Ok(())
    }

    /// `label %block`
    #[inline]
    pub(super) fn labelled_target(&mut self) -> Result {
        self.lexer.expect_word("label")?;
        self.target()
    }

    /// Gives each `blockaddress` its block.
    pub(super) fn finish_block_addresses(&mut self) {
        let mut labels = HashMap::<GlobalId, HashMap<Name, BlockId>>::default();
        let mut blocks = Vec::new();
        for ((function, label), &offset) in &self.constants.block_addresses {
            let ValueKind::Global(function) = self.module.scope().value(*function).kind else {
                blocks.push(Err(Some(offset)));
                continue;
            };
            let block = labels.entry(function).or_insert_with(|| self.labels_of(function)).get(label);
            let has_failed = self.locals.failed.binary_search(&function).is_ok();
            blocks.push(block.copied().ok_or((!has_failed).then_some(offset)));
        }
        for offset in blocks.iter().filter_map(|block| block.err()) {
            self.is_whole = false;
            if let Some(offset) = offset {
                self.report(fault(&TEXT_NAME, offset, format!("the function has no block {}", self.token(offset))));
            }
        }
        if blocks.is_empty() {
            return;
        }
        let bodies = self.module.globals.values_mut().iter_mut().filter_map(|global| global.body.as_mut());
        for value in bodies.flat_map(|body| &mut body.store.values).chain(&mut self.module.store.values) {
            if let ValueKind::Constant(Constant::BlockAddress { block, .. }) = &mut value.kind {
                *block = blocks[block.index()].unwrap_or_default();
            }
        }
    }

    fn labels_of(&self, function: GlobalId) -> HashMap<Name<'_>, BlockId> {
        let Some(body) = &self.module.globals[function].body else { return HashMap::default() };
        let named = body.names.iter().filter_map(|&(value, name)| match value.home() {
            ValueHome::Block(block) => Some((Name::Text(body.store.bytes[name].into()), block)),
            _ => None,
        });
        let all = &self.locals.numbered_blocks;
        let own = all[all.partition_point(|entry| entry.0 < function)..].iter().take_while(|entry| entry.0 == function);
        let numbered = own.filter(|entry| (entry.2.0 as usize) < body.blocks().len());
        named.chain(numbered.map(|&(_, number, block)| (Name::Number(number), block))).collect()
    }
}
