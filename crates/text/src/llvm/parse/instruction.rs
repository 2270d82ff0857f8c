//! Instructions, but for calls. Their names and flags are rows of `spec/llvm/instructions.spec`.

use irkit_model::Span;
use irkit_model::llvm::*;
use irkit_spec::llvm::Family;
use irkit_spec::llvm::rules::{TEXT_NAME, TEXT_SYNTAX, TEXT_TYPE};

use super::Parser;
use super::attributes::alignment;
use crate::parsing::{Fault, Marks, Result, fault};

#[cold]
pub fn untyped(opcode: Opcode, offset: usize) -> Fault {
    fault(&TEXT_TYPE, offset, format!("the operands of `{}` give it no result type", opcode.name()))
}

impl Parser<'_> {
    /// Adds an instruction with the debug records from `first_record` on. Gives its opcode, unless it was a call that
    /// became a debug record.
    #[inline]
    pub(super) fn instruction(&mut self, first_record: usize) -> Result<Option<Opcode>> {
        let start = self.lexer.at;
        let name = (self.lexer.next == b'%').then(|| self.lexer.name()).transpose()?;
        if name.is_some() {
            self.lexer.expect(b'=')?;
        }
        let first_target = self.body.targets.len();
        let mut instruction = self.opcode()?;
        instruction.offset = start as u32;
        self.locals.operands.clear();
        self.operands(&mut instruction)?;
        instruction.targets = self.body.targets.since(first_target);
        instruction.operands = self.body.store.operands.add(self.locals.operands.iter().copied());
        let (scope, operands) = (self.module.scope_of(&self.body), &self.locals.operands);
        let ty = scope.result_type(&self.body, &instruction, |position| Some(scope.type_of(*operands.get(position)?)));
        instruction.ty = ty.ok_or_else(|| untyped(instruction.opcode, start))?;
        if instruction.flags.intersects(Flags::FAST) {
            self.check_math_flags(&instruction)?;
        }
        if self.lexer.next == b',' {
            self.instruction_attachments(&mut instruction)?;
        }
        instruction.debug_records = self.body.debug_records.since(first_record);
        if instruction.ty != TypeId::VOID {
            let kind = ValueKind::Instruction(self.body.instructions.next_id());
            let result = self.define_value(name, start, Value { ty: instruction.ty, kind })?;
            self.body.push_as(instruction, result);
        } else if name.is_some() {
            return Err(fault(&TEXT_NAME, start, "an instruction without a result cannot have a name"));
        } else if instruction.opcode == Opcode::Call && self.call_as_debug_record(&instruction)? {
            return Ok(None);
        } else {
            self.body.push(instruction);
        }
        Ok(Some(instruction.opcode))
    }

    /// The opcode, with the flags that stand before and after it.
    #[inline(always)]
    fn opcode(&mut self) -> Result<Instruction> {
        let (opcode, before) = match Opcode::from_name(self.lexer.word) {
            Some(opcode) if !opcode.definition().is_retired => (opcode, Flags::NONE),
            _ => (Opcode::Call, self.tail_marker()?),
        };
        self.lexer.skip_word();
        let mut instruction = Instruction::new(opcode, Span::EMPTY);
        instruction.flags = before | self.flags(opcode)?;
        Ok(instruction)
    }

    fn tail_marker(&mut self) -> Result<Flags> {
        let markers = Flags::TAIL | Flags::MUSTTAIL | Flags::NOTAIL;
        match self.lexer.eat_known(|word| Flags::from_name(word).filter(|&flag| markers.contains(flag))) {
            Some(flag) if self.lexer.word == b"call" => Ok(flag),
            Some(_) => Err(self.lexer.expected("`call`")),
            None if self.lexer.next == b'}' || self.lexer.at_block_label()? => {
                Err(self.lexer.expected("an instruction, since the block has no terminator yet"))
            }
            None => Err(self.lexer.expected("an instruction")),
        }
    }

    /// The flags that the record of an opcode has bits for.
    #[inline(always)]
    pub(super) fn flags(&mut self, opcode: Opcode) -> Result<Flags> {
        let (bits, mut flags) = (opcode.definition().flag_bits, Flags::NONE);
        while !bits.is_empty()
            && let Some(flag) = Flags::from_name(self.lexer.word)
            && let Some(&(_, since)) = bits.iter().find(|&&(known, _)| known == flag)
        {
            if flags.intersects(flag & !Flags::FAST) && opcode != Opcode::GetElementPtr {
                return Err(fault(&TEXT_SYNTAX, self.lexer.at, "this flag is given twice"));
            }
            self.needs(since);
            self.lexer.skip_word();
            flags |= flag | Flags::NUSW.when(flag == Flags::INBOUNDS);
        }
        Ok(flags)
    }

    fn check_math_flags(&self, instruction: &Instruction) -> Result {
        let is_open = matches!(instruction.opcode, Opcode::Call | Opcode::Phi | Opcode::Select);
        if is_open && !self.module.types.holds_floats(instruction.ty) {
            let message = format!("fast-math flags do not apply to {}", self.type_name(instruction.ty));
            return Err(fault(&TEXT_TYPE, instruction.offset as usize, message));
        }
        Ok(())
    }

    pub(super) fn predicate(&mut self, opcode: Opcode) -> Result<Predicate> {
        self.lexer.known("a predicate", |word| match (opcode, word) {
            // Both comparisons have these names, which otherwise stand for those of floats.
            (Opcode::ICmp, b"ugt") => Some(Predicate::UGT),
            (Opcode::ICmp, b"uge") => Some(Predicate::UGE),
            (Opcode::ICmp, b"ult") => Some(Predicate::ULT),
            (Opcode::ICmp, b"ule") => Some(Predicate::ULE),
            _ => Predicate::from_name(word).filter(|&it| (it < Predicate::EQ) == (opcode == Opcode::FCmp)),
        })
    }

    #[inline(always)]
    fn operand(&mut self, ty: TypeId) -> Result {
        let value = self.value(ty)?;
        self.locals.operands.push(value);
        Ok(())
    }

    #[inline]
    fn typed_operand(&mut self) -> Result<TypeId> {
        let ty = self.ty()?;
        self.operand(ty)?;
        Ok(ty)
    }

    #[inline]
    fn typed_operands(&mut self, count: usize) -> Result {
        self.typed_operand()?;
        for _ in 1..count {
            self.lexer.expect(b',')?;
            self.typed_operand()?;
        }
        Ok(())
    }

    /// Two operands that share a type.
    #[inline]
    fn operand_pair(&mut self) -> Result {
        let ty = self.typed_operand()?;
        self.lexer.expect(b',')?;
        self.operand(ty)
    }

    /// The type that an instruction states for its result.
    #[inline]
    fn stated_type(&mut self) -> Result<TypeId> {
        let (start, ty) = (self.lexer.at, self.ty()?);
        match self.module.types[ty] {
            Type::Function { .. } | Type::Label | Type::Metadata => {
                Err(fault(&TEXT_TYPE, start, format!("no instruction can give {}", self.type_name(ty))))
            }
            _ => Ok(ty),
        }
    }

    /// Reads all that follows the flags, up to the attachments.
    #[inline(always)]
    fn operands(&mut self, instruction: &mut Instruction) -> Result {
        let opcode = instruction.opcode;
        match opcode {
            Opcode::Load | Opcode::Store | Opcode::Fence | Opcode::CmpXchg | Opcode::AtomicRmw => {
                self.access(instruction)?
            }
            Opcode::Call | Opcode::Invoke | Opcode::CallBr => self.call(instruction)?,
            Opcode::Alloca => self.allocation(instruction)?,
            Opcode::GetElementPtr => {
                instruction.detail = Detail::Source(self.ty()?);
                self.lexer.expect(b',')?;
                self.typed_operand()?;
                while self.lexer.eat_operand_comma() {
                    self.typed_operand()?;
                }
            }
            Opcode::ICmp | Opcode::FCmp => {
                instruction.detail = Detail::Compare(self.predicate(opcode)?);
                self.operand_pair()?;
            }
            Opcode::Select => {
                self.typed_operands(3)?;
                self.locals.operands.rotate_left(1);
            }
            Opcode::FNeg | Opcode::Freeze | Opcode::Resume => self.typed_operands(1)?,
            Opcode::ExtractElement => self.typed_operands(2)?,
            Opcode::InsertElement | Opcode::ShuffleVector => self.typed_operands(3)?,
            Opcode::ExtractValue | Opcode::InsertValue => self.member_access(instruction)?,
            Opcode::VaArg => {
                self.typed_operand()?;
                self.lexer.expect(b',')?;
                instruction.ty = self.stated_type()?;
            }
            Opcode::Phi => self.phi(instruction)?,
            Opcode::LandingPad => self.landing_pad(instruction)?,
            Opcode::CatchSwitch | Opcode::CatchPad | Opcode::CleanupPad | Opcode::CatchRet | Opcode::CleanupRet => {
                self.funclet(instruction)?
            }
            _ => match opcode.definition().family {
                Family::Binary => self.operand_pair()?,
                Family::Cast => {
                    let source = self.typed_operand()?;
                    self.lexer.expect_word("to")?;
                    instruction.ty = self.stated_type()?;
                    if opcode == Opcode::BitCast {
                        self.check_bitcast(source, instruction.ty, instruction.offset as usize)?;
                    }
                }
                _ => self.branch(opcode)?,
            },
        }
        Ok(())
    }

    fn branch(&mut self, opcode: Opcode) -> Result {
        match opcode {
            Opcode::Ret => match self.result_type()? {
                TypeId::VOID => Ok(()),
                ty => self.operand(ty),
            },
            Opcode::Br if self.lexer.word == b"label" => self.labelled_target(),
            Opcode::Br => {
                self.typed_operand()?;
                self.lexer.expect(b',')?;
                self.labelled_target()?;
                self.lexer.expect(b',')?;
                self.labelled_target()
            }
            Opcode::Switch => {
                self.case()?;
                self.lexer.expect(b'[')?;
                while !self.lexer.eat(b']') {
                    self.case()?;
                }
                Ok(())
            }
            Opcode::IndirectBr => {
                self.typed_operand()?;
                self.lexer.expect(b',')?;
                self.target_list()
            }
            _ => Ok(()),
        }
    }

    fn case(&mut self) -> Result {
        self.typed_operand()?;
        self.lexer.expect(b',')?;
        self.labelled_target()
    }

    /// `[label %a, label %b]`
    pub(super) fn target_list(&mut self) -> Result {
        self.lexer.expect(b'[')?;
        let mut continues = !self.lexer.eat(b']');
        while continues {
            self.labelled_target()?;
            continues = self.lexer.continues(b']')?;
        }
        Ok(())
    }

    fn phi(&mut self, instruction: &mut Instruction) -> Result {
        instruction.ty = self.stated_type()?;
        let mut continues = self.lexer.next == b'[';
        while continues {
            self.lexer.expect(b'[')?;
            self.operand(instruction.ty)?;
            self.lexer.expect(b',')?;
            self.target()?;
            self.lexer.expect(b']')?;
            continues = self.lexer.eat_operand_comma();
        }
        Ok(())
    }

    fn member_access(&mut self, instruction: &mut Instruction) -> Result {
        self.typed_operands(if instruction.opcode == Opcode::InsertValue { 2 } else { 1 })?;
        let first = self.body.indices.len();
        self.lexer.expect(b',')?;
        loop {
            self.body.indices.push(self.lexer.u32()?);
            if !self.lexer.eat_operand_comma() {
                instruction.detail = Detail::Indices(self.body.indices.since(first));
                return Ok(());
            }
        }
    }

    fn landing_pad(&mut self, instruction: &mut Instruction) -> Result {
        instruction.ty = self.stated_type()?;
        instruction.flags |= Flags::CLEANUP.when(self.lexer.eat_word("cleanup"));
        while let clause @ (b"catch" | b"filter") = self.lexer.word {
            let start = self.lexer.at;
            self.lexer.skip_word();
            let ty = self.typed_operand()?;
            if matches!(self.module.types[ty], Type::Array { .. }) != (clause == b"filter") {
                return Err(fault(&TEXT_TYPE, start, "a filter is an array, and a catch is none"));
            }
        }
        Ok(())
    }

    fn funclet(&mut self, instruction: &mut Instruction) -> Result {
        let is_return = matches!(instruction.opcode, Opcode::CatchRet | Opcode::CleanupRet);
        self.lexer.expect_word(if is_return { "from" } else { "within" })?;
        self.operand(TypeId::TOKEN)?;
        match instruction.opcode {
            Opcode::CatchRet => {
                self.lexer.expect_word("to")?;
                return self.labelled_target();
            }
            Opcode::CatchPad | Opcode::CleanupPad => {
                self.lexer.expect(b'[')?;
                return self.pad_arguments();
            }
            Opcode::CatchSwitch => self.target_list()?,
            _ => {}
        }
        self.lexer.expect_word("unwind")?;
        if self.lexer.eat_word("to") {
            return self.lexer.expect_word("caller");
        }
        instruction.flags |= Flags::UNWINDS;
        self.labelled_target()
    }

    /// The arguments of a pad, up to their closing bracket.
    fn pad_arguments(&mut self) -> Result {
        let start = self.lexer.at;
        self.untagged_arguments(b']')?;
        if self.locals.operands.iter().any(|operand| matches!(operand.home(), ValueHome::Metadata(_))) {
            return Err(fault(&TEXT_TYPE, start, "bitcode cannot hold metadata as an argument of a pad"));
        }
        Ok(())
    }

    #[inline]
    fn allocation(&mut self, instruction: &mut Instruction) -> Result {
        instruction.flags |= Flags::INALLOCA.when(self.lexer.eat_word("inalloca"));
        instruction.flags |= Flags::SWIFTERROR.when(self.lexer.eat_word("swifterror"));
        let mut allocation = Allocation { ty: self.ty()?, ..Allocation::default() };
        let mut continues = self.lexer.eat_operand_comma();
        if continues && !matches!(self.lexer.word, b"align" | b"addrspace") {
            self.typed_operand()?;
            continues = self.lexer.eat_operand_comma();
        } else {
            let one = self.add_constant(TypeId::I32, Constant::Integer(1));
            self.locals.operands.push(one);
        }
        if continues && self.lexer.eat_word("align") {
            allocation.align = alignment(&mut self.lexer)?;
            continues = self.lexer.eat_operand_comma();
        }
        if continues {
            allocation.space = self.address_space()?.ok_or_else(|| self.lexer.expected("`align` or `addrspace`"))?;
        }
        instruction.detail = Detail::Allocation(allocation);
        Ok(())
    }

    #[inline(always)]
    fn access(&mut self, instruction: &mut Instruction) -> Result {
        let (opcode, mut access) = (instruction.opcode, Access::default());
        let is_plain = matches!(opcode, Opcode::Load | Opcode::Store);
        let is_atomic = !is_plain || self.lexer.eat_word("atomic");
        instruction.flags |= Flags::WEAK.when(opcode == Opcode::CmpXchg && self.lexer.eat_word("weak"));
        instruction.flags |= Flags::VOLATILE.when(opcode != Opcode::Fence && self.lexer.eat_word("volatile"));
        match opcode {
            Opcode::Load => {
                instruction.ty = self.stated_type()?;
                self.lexer.expect(b',')?;
                self.typed_operand()?;
            }
            Opcode::Store => {
                self.typed_operands(2)?;
                self.locals.operands.swap(0, 1);
            }
            Opcode::CmpXchg => self.typed_operands(3)?,
            Opcode::AtomicRmw => {
                if self.lexer.eat_word("elementwise") {
                    instruction.flags |= Flags::ELEMENTWISE;
                    self.needs(since::VECTOR_ATOMICS);
                }
                access.operation = self.lexer.known("an operation, such as `add`", RmwOperation::from_name)?;
                self.needs(access.operation.since());
                self.typed_operands(2)?;
            }
            _ => {}
        }
        if is_atomic {
            access.scope = self.sync_scope()?;
            access.ordering = self.lexer.known("an ordering, such as `seq_cst`", Ordering::from_name)?;
        }
        if opcode == Opcode::CmpXchg {
            access.failure_ordering = self.lexer.known("the ordering on failure", Ordering::from_name)?;
        }
        while opcode != Opcode::Fence && self.lexer.eat_operand_comma() {
            self.lexer.expect_word("align")?;
            access.align = alignment(&mut self.lexer)?;
        }
        if is_plain && is_atomic && access.align == Align::NONE {
            return Err(self.lexer.expected("`, align`, which an atomic load or store must have"));
        }
        instruction.detail = Detail::Access(access);
        Ok(())
    }

    fn sync_scope(&mut self) -> Result<SyncScope> {
        if !self.lexer.eat_word("syncscope") {
            return Ok(SyncScope::SYSTEM);
        }
        let name = self.lexer.parenthesized(|lexer| lexer.string())?;
        if let Some(&scope) = self.locals.sync_scopes.get(&name) {
            return Ok(scope);
        }
        if self.module.sync_scopes.is_empty() {
            self.module.sync_scopes = vec![self.module.store.add_str("singlethread"), Str::EMPTY].into();
        }
        let scope = match &*name {
            b"singlethread" => SyncScope::SINGLE_THREAD,
            b"" => SyncScope::SYSTEM,
            name => self.module.sync_scopes.push(self.module.store.add_str(name)),
        };
        Ok(*self.locals.sync_scopes.entry(name).or_insert(scope))
    }

    /// Until the end of the text, a location has its node as its scope, and the offset of its use as its line.
    #[inline]
    fn instruction_attachments(&mut self, instruction: &mut Instruction) -> Result {
        let first = self.body.attachments.len();
        while self.lexer.eat(b',') {
            if !self.lexer.at_metadata_name() {
                return Err(self.lexer.expected("an attachment, such as `!dbg !0`"));
            }
            let (start, attachment) = (self.lexer.at, self.attachment()?);
            if attachment.kind != FixedKind::DBG.into() {
                self.body.attachments.push(attachment);
                continue;
            }
            let (locations, scope) = (&mut self.body.locations, Some(attachment.node));
            if locations.values().last().is_none_or(|last| last.scope != scope) {
                locations.push(Location { line: start as u32, scope, ..Location::default() });
            }
            instruction.location = locations.ids().next_back();
        }
        // Of two attachments of one kind, the later one counts.
        if self.body.attachments.len() > first + 1 {
            let mut own = self.body.attachments.values_mut().split_off(first);
            own.reverse();
            own.sort_by_key(|attachment| attachment.kind);
            own.dedup_by_key(|attachment| attachment.kind);
            self.body.attachments.add(own);
        }
        instruction.attachments = self.body.attachments.since(first);
        Ok(())
    }
}
