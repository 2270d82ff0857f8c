//! The instructions of older releases.

use irkit_spec::llvm::NEWER_BUNDLES;

use crate::Span;
use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

impl Rewriter<'_> {
    pub fn lower_body(&mut self) {
        let era = self.converter.target;
        let emptied = self.converter.lower_local_nodes(self.body);
        self.body.function_attachments =
            self.converter.lower_attachments(self.body, self.body.function_attachments, &self.old);
        self.body.use_list_orders.clear();
        self.body.kept.clear();
        if era.major < 19 {
            self.body.block_address_users.clear();
        }
        let instructions = self.body.take_instructions();
        let (mut records, mut follows_musttail) = (Vec::new(), false);
        for instruction in instructions {
            self.old = instruction;
            self.old.debug_records = Span::EMPTY;
            for position in 0..instruction.debug_records.len() {
                records
                    .extend(self.lower_record(self.body.debug_records[instruction.debug_records][position], &emptied));
            }
            if era < since::DEBUG_RECORDS {
                records.drain(..).filter(|_| !follows_musttail).for_each(|record| self.record_as_call(record));
            }
            follows_musttail = instruction.flags.contains(Flags::MUSTTAIL);
            let first = self.body.instructions.next_id();
            match self.foreign_part() {
                Some(what) => self.refuse_use(&what),
                None => self.lower_instruction(&emptied),
            }
            // The records of an instruction that is gone move to the next.
            if !records.is_empty() && first != self.body.instructions.next_id() {
                self.body.instructions_mut()[first.0 as usize].debug_records =
                    self.body.debug_records.add(records.drain(..));
            }
        }
        for location in self.body.locations.values_mut() {
            location.is_implicit &= era.major >= 8;
            if era.major < 21 {
                (location.atom_group, location.atom_rank) = (0, 0);
            }
        }
        if let Some(what) = self.converter.lower_constants(&mut self.body.store, ValueId::local) {
            self.old.location = None;
            self.refuse_use(&what);
        }
        self.use_replacements();
    }

    /// What the target cannot express of the old instruction.
    fn foreign_part(&self) -> Option<String> {
        let (this, era, old) = (&*self.converter, self.converter.target, &self.old);
        if let Some(name) = this.descent.foreign_types.get(&old.ty) {
            return Some(name.clone());
        }
        let has_pointers_typed = era < since::OPAQUE_POINTERS;
        match old.detail {
            Detail::Allocation(_) if old.flags.contains(Flags::SWIFTERROR) && has_pointers_typed => {
                Some("swifterror".into())
            }
            Detail::Allocation(Allocation { space, .. })
                if this.lacks(15) && space != this.descent.layout.stack_space =>
            {
                Some("an alloca outside the address space of the stack".into())
            }
            Detail::None if old.opcode == Opcode::BitCast && this.lacks(10) => {
                let types = [old.ty, self.scope().type_of(self.body.view::<view::BitCast>(old)?.value())];
                let is_pointer = types.map(|ty| matches!(self.types()[ty], Type::Pointer { .. }));
                (is_pointer[0] != is_pointer[1]).then(|| "a cast between a pointer and a vector".into())
            }
            Detail::Allocation(Allocation { align, .. }) if align > this.largest_align() => {
                Some("so large an alignment".into())
            }
            Detail::Allocation(Allocation { ty, .. }) => this.foreign_in_memory(ty),
            Detail::Source(ty) => this.foreign_element(ty),
            Detail::Access(_) if old.flags.contains(Flags::ELEMENTWISE) => Some("an elementwise atomicrmw".into()),
            Detail::Access(access) if old.opcode == Opcode::AtomicRmw && access.operation.since() > era => {
                Some(format!("atomicrmw {}", access.operation.name()?))
            }
            Detail::Access(_) => this.foreign_in_memory(self.scope().accessed_type(self.body, old)),
            Detail::Call(_) if old.opcode == Opcode::CallBr && has_pointers_typed => Some("callbr".into()),
            Detail::Call(call) if call.convention.since() > era => call.convention.name().map(Into::into),
            Detail::Call(call) => {
                let mut tags =
                    self.body.bundles[call.bundles].iter().map(|it| this.module.str(this.module.bundle_tags[it.tag]));
                let bundle =
                    tags.find_map(|tag| NEWER_BUNDLES.iter().find(|row| row.since > era && row.what.as_bytes() == tag));
                let bundle = bundle.map(|row| format!("the bundle \"{}\"", row.what));
                bundle.or_else(|| this.foreign_attribute(call.attributes).map(Into::into))
            }
            _ => None,
        }
    }

    fn lower_instruction(&mut self, emptied: &foldhash::HashSet<MetadataId>) {
        let era = self.converter.target;
        let flags = self.old.opcode.flags_in(self.old.flags, era);
        if std::mem::replace(&mut self.old.flags, flags) & !Flags::NUSW != flags & !Flags::NUSW {
            self.converter.descent.drop("flags of instructions");
        }
        if !self.old.attachments.is_empty() {
            self.old.attachments = self.converter.lower_attachments(self.body, self.old.attachments, &self.old);
        }
        if let Detail::Access(access) = &mut self.old.detail {
            access.align = access.align.min(self.converter.largest_align());
        }
        let mut new = self.old;
        match (new.opcode, new.detail, self.body.operands(&new)) {
            (Opcode::PtrToAddr, ..) if era.major < 22 => new.opcode = Opcode::PtrToInt,
            (Opcode::Freeze, _, &[value]) if era.major < 10 => return self.replace_with(value),
            (Opcode::FNeg, _, &[value]) if era.major < 8 => {
                let operands = [self.negative_zero(new.ty), value];
                (new.opcode, new.operands) = (Opcode::FSub, self.body.store.operands.add(operands));
            }
            (Opcode::AtomicRmw | Opcode::CmpXchg, Detail::Access(access), _) => return self.lower_atomic(access),
            (_, Detail::Call(_), &[callee, ..]) if self.converter.descent.intrinsics.old.contains_key(&callee) => {
                return self.lower_intrinsic(emptied);
            }
            _ => {}
        }
        self.body.push(new);
    }

    fn negative_zero(&mut self, ty: TypeId) -> ValueId {
        const SIGN: u64 = 1 << 63;
        let constant = match self.types()[self.types().scalar(ty)] {
            Type::Float(FloatKind::Fp128) => Constant::WideFloat(self.body.store.numbers.add([0, SIGN])),
            Type::Float(FloatKind::X86Fp80 | FloatKind::PpcFp128) => {
                Constant::WideFloat(self.body.store.numbers.add([SIGN, 0]))
            }
            Type::Float(kind) => Constant::Float(1 << (kind.bits() - 1)),
            _ => Constant::Undef,
        };
        self.constant(ty, constant)
    }

    fn lower_atomic(&mut self, mut access: Access) {
        let &[pointer, value, ..] = self.body.operands(&self.old) else { return };
        let (ty, is_exchange) = (self.scope().type_of(value), self.old.opcode == Opcode::AtomicRmw);
        let bits = match self.types()[ty] {
            Type::Integer(bits) => bits,
            Type::Float(kind) => kind.bits(),
            Type::Pointer { space, .. } => self.converter.descent.layout.pointer(space).bits,
            _ if self.converter.lacks(19) => return self.refuse_use("an atomic vector"),
            _ => 0,
        };
        if self.converter.lacks(13) {
            if access.align.bytes().is_some_and(|bytes| bytes * 8 < bits.into()) {
                return self.refuse_use("an atomic access that is not aligned");
            }
            access.align = Align::NONE;
            // The ordering on failure could not be the stronger one.
            access.ordering = match (access.ordering, access.failure_ordering) {
                (_, Ordering::SEQ_CST) => Ordering::SEQ_CST,
                (Ordering::MONOTONIC, Ordering::ACQUIRE) => Ordering::ACQUIRE,
                (Ordering::RELEASE, Ordering::ACQUIRE) => Ordering::ACQ_REL,
                (ordering, _) => ordering,
            };
        }
        let casts = match self.types()[ty] {
            Type::Pointer { .. } if is_exchange && self.converter.lacks(15) => [Opcode::PtrToInt, Opcode::IntToPtr],
            Type::Float(_) if is_exchange && self.converter.lacks(9) => [Opcode::BitCast; 2],
            _ => {
                self.old.detail = Detail::Access(access);
                self.body.push(self.old);
                return;
            }
        };
        // Only integers could be exchanged.
        let integer = self.types().intern(Type::Integer(bits));
        let value = self.cast(casts[0], value, integer);
        let found = self.value(Opcode::AtomicRmw, integer, &[pointer, value], Detail::Access(access));
        self.body.instructions_mut().last_mut().into_iter().for_each(|it| it.flags = self.old.flags);
        let found = self.cast(casts[1], found, ty);
        self.replace_with(found);
    }

    /// Lets a value stand in for the result of the old instruction.
    pub fn replace_with(&mut self, value: ValueId) {
        let Some(result) = self.old.result() else { return };
        let value = self.replacement(value);
        // In unreachable code, an instruction may use its own result.
        let value = if value == result { self.constant(self.old.ty, Constant::Undef) } else { value };
        self.converter.descent.replaced.insert(result, value);
    }

    fn replacement(&mut self, start: ValueId) -> ValueId {
        let replaced = &mut self.converter.descent.replaced;
        let path = Vec::from_iter(std::iter::successors(Some(start), |value| replaced.get(value).copied()));
        let (&end, passed) = path.split_last().unwrap_or((&start, &[]));
        replaced.extend(passed.iter().map(|&value| (value, end)));
        end
    }

    fn use_replacements(&mut self) {
        if self.converter.descent.replaced.is_empty() {
            return;
        }
        for value in Vec::from_iter(self.converter.descent.replaced.keys().copied()) {
            self.replacement(value);
        }
        let replaced = std::mem::take(&mut self.converter.descent.replaced);
        let Store { operands, metadata, .. } = &mut self.body.store;
        let wrapped =
            metadata.iter_mut().filter_map(|it| if let Metadata::Value(value) = it { Some(value) } else { None });
        for value in operands.values_mut().iter_mut().chain(wrapped) {
            *value = replaced.get(value).copied().unwrap_or(*value);
        }
        self.body.names.retain(|(value, _)| !replaced.contains_key(value));
    }
}
