//! Instructions and debug records.

use irkit_model::llvm::history::element_types;
use irkit_model::llvm::*;
use irkit_spec::llvm::Family;

use super::{Printer, Text};

/// The flags that follow the opcode in the order of their bits.
const LEADING: Flags = Flags(Flags::VOLATILE.0 - 1);
const CONTINUATION: &str = "\n          ";

impl Printer<'_> {
    #[inline(always)]
    pub(super) fn flags(&mut self, flags: Flags) {
        if flags.intersects(LEADING) {
            self.leading_flags(flags);
        }
    }

    fn leading_flags(&mut self, flags: Flags) {
        let mut flags = flags & LEADING & !Flags::NUSW.when(flags.contains(Flags::INBOUNDS));
        if flags.contains(Flags::FAST) {
            self.out.put(" fast");
            flags = flags & !Flags::FAST;
        }
        while flags != Flags::NONE {
            self.out.put(" ").put(Flags::NAMES[flags.0.trailing_zeros() as usize]);
            flags.0 &= flags.0 - 1;
        }
    }

    #[inline]
    fn label(&mut self, block: BlockId) -> &mut Text {
        self.out.put("label ");
        self.block(block)
    }

    fn labels(&mut self, blocks: &[BlockId]) -> &mut Text {
        for (position, &block) in blocks.iter().enumerate() {
            self.out.comma(position);
            self.label(block);
            if !self.proceed() {
                break;
            }
        }
        &mut self.out
    }

    fn unwind_target(&mut self, target: Option<BlockId>) -> &mut Text {
        self.out.put(" unwind ");
        match target {
            Some(target) => self.label(target),
            None => self.out.put("to caller"),
        }
    }

    /// An instruction with its attachments, without indentation or the end of its line.
    pub(super) fn instruction(&mut self, body: &Body, instruction: &Instruction) {
        let (scope, flags) = (self.module.scope_of(body), instruction.flags);
        let (opcode, operands) = (instruction.opcode, body.operands(instruction));
        if let Some(result) = instruction.result() {
            self.value(scope, result).put(" = ");
        }
        if opcode == Opcode::Call {
            self.out
                .put_if(flags.contains(Flags::MUSTTAIL), "musttail ")
                .put_if(flags.contains(Flags::TAIL), "tail ")
                .put_if(flags.contains(Flags::NOTAIL), "notail ");
        }
        self.out.put(opcode.name());
        self.flags(flags);
        match instruction.detail {
            Detail::Call(call) => self.call(body, instruction, &call),
            Detail::Access(access) => self.access(scope, instruction, operands, &access),
            Detail::Allocation(allocation) => self.allocation(scope, flags, operands, &allocation),
            _ => self.operands(body, instruction, operands),
        }
        if let Some(location) = instruction.location {
            self.out.put(", !dbg !");
            let number = self.slots.location_number(scope, body, location);
            self.out.number(number);
        }
        if !instruction.attachments.is_empty() {
            self.attachments(scope, &body.attachments[instruction.attachments], ", ");
        }
        if opcode == Opcode::Call && operands.len() == 4 {
            self.relocation_comment(body, operands);
        }
    }

    /// Two operands, with their type stated once if they share it.
    #[inline]
    pub(super) fn pair(&mut self, scope: Scope, left: ValueId, right: ValueId) -> &mut Text {
        self.typed(scope, left).put(", ");
        if scope.type_of(left) == scope.type_of(right) { self.value(scope, right) } else { self.typed(scope, right) }
    }

    #[inline]
    fn operands(&mut self, body: &Body, instruction: &Instruction, operands: &[ValueId]) {
        let (scope, targets, opcode) =
            (self.module.scope_of(body), &body.targets[instruction.targets], instruction.opcode);
        if matches!(opcode, Opcode::Unreachable | Opcode::Unwind) {
            return;
        }
        self.out.put(" ");
        match (opcode, operands, instruction.detail) {
            (_, &[left, right], _) if opcode.definition().family == Family::Binary => self.pair(scope, left, right),
            (_, &[value], _) if opcode.definition().family == Family::Cast || opcode == Opcode::VaArg => {
                self.typed(scope, value).put_if(opcode == Opcode::VaArg, ", ").put_if(opcode != Opcode::VaArg, " to ");
                self.ty(instruction.ty)
            }
            (_, &[left, right], Detail::Compare(predicate)) => {
                self.out.named(predicate.name(), predicate.0).put(" ");
                self.pair(scope, left, right)
            }
            (_, _, Detail::Source(source)) => {
                self.ty(source).put(", ");
                self.typed_list(scope, operands)
            }
            (_, _, Detail::Indices(indices)) => body.indices[indices]
                .iter()
                .fold(self.typed_list(scope, operands), |text, &index| text.put(", ").number(index)),
            (Opcode::Ret, [], _) => self.out.put("void"),
            (Opcode::Br, _, _) => {
                self.typed_list(scope, operands).comma(operands.len());
                self.labels(targets)
            }
            (Opcode::Select, &[then, otherwise, condition], _) => self.typed_list(scope, &[condition, then, otherwise]),
            (Opcode::ShuffleVector, &[left, right, mask], _) => {
                self.typed_list(scope, &[left, right]).put(", ");
                self.shuffle_mask(scope, mask)
            }
            (Opcode::Phi, _, _) => {
                self.ty(instruction.ty).put(" ");
                for (position, (&value, &block)) in operands.iter().zip(targets).enumerate() {
                    self.out.comma(position).put("[ ");
                    self.value(scope, value).put(", ");
                    self.block(block).put(" ]");
                    if !self.proceed() {
                        break;
                    }
                }
                &mut self.out
            }
            (Opcode::Switch, _, _) => {
                for (position, (&value, &block)) in operands.iter().zip(targets).enumerate() {
                    self.out.put_if(position > 0, "\n    ");
                    self.typed(scope, value).put(", ");
                    self.label(block).put_if(position == 0, " [");
                    if !self.proceed() {
                        break;
                    }
                }
                self.out.put("\n  ]")
            }
            (Opcode::IndirectBr, _, _) => {
                self.typed_list(scope, operands).put(", [");
                self.labels(targets).put("]")
            }
            (Opcode::LandingPad, _, _) => {
                let has_cleanup = instruction.flags.contains(Flags::CLEANUP);
                self.ty(instruction.ty).put_if(has_cleanup, CONTINUATION).put_if(has_cleanup, "cleanup");
                for &clause in operands {
                    let is_filter = matches!(self.module.types[scope.type_of(clause)], Type::Array { .. });
                    self.out.put(CONTINUATION).put(if is_filter { "filter " } else { "catch " });
                    self.typed_list(scope, &[clause]);
                }
                &mut self.out
            }
            (Opcode::CatchSwitch | Opcode::CatchPad | Opcode::CleanupPad, &[parent, ref arguments @ ..], _) => {
                let (handlers, unwind) =
                    targets.split_at(targets.len().saturating_sub(instruction.flags.contains(Flags::UNWINDS).into()));
                self.out.put("within ");
                self.value(scope, parent).put(" [");
                self.typed_list(scope, arguments);
                self.labels(handlers).put("]");
                if opcode == Opcode::CatchSwitch { self.unwind_target(unwind.first().copied()) } else { &mut self.out }
            }
            (Opcode::CatchRet | Opcode::CleanupRet, &[pad], _) => {
                self.out.put("from ");
                self.value(scope, pad).put_if(opcode == Opcode::CatchRet, " to ");
                if opcode == Opcode::CatchRet {
                    self.labels(targets)
                } else {
                    self.unwind_target(targets.first().copied())
                }
            }
            _ => self.typed_list(scope, operands),
        };
    }

    fn allocation(&mut self, scope: Scope, flags: Flags, operands: &[ValueId], allocation: &Allocation) {
        self.out
            .put(" ")
            .put_if(flags.contains(Flags::INALLOCA), "inalloca ")
            .put_if(flags.contains(Flags::SWIFTERROR), "swifterror ");
        self.ty(allocation.ty);
        for &count in
            operands.iter().filter(|&&count| scope.type_of(count) != TypeId::I32 || scope.integer(count) != Some(1))
        {
            self.out.put(", ");
            self.typed(scope, count);
        }
        self.out.align(", ", allocation.align);
        if allocation.space.0 != 0 {
            self.out.address_space(", ", allocation.space);
        }
    }

    #[inline]
    fn access(&mut self, scope: Scope, instruction: &Instruction, operands: &[ValueId], access: &Access) {
        let (opcode, is_atomic) = (instruction.opcode, access.ordering != Ordering::NOT_ATOMIC);
        self.out.put_if(is_atomic && matches!(opcode, Opcode::Load | Opcode::Store), " atomic");
        self.out
            .put_if(instruction.flags.contains(Flags::WEAK), " weak")
            .put_if(instruction.flags.contains(Flags::VOLATILE), " volatile")
            .put_if(instruction.flags.contains(Flags::ELEMENTWISE), " elementwise");
        self.out.put_if(opcode != Opcode::Fence, " ");
        match (opcode, operands) {
            (Opcode::Load, &[pointer]) => {
                self.ty(instruction.ty).put(", ");
                self.typed(scope, pointer)
            }
            (Opcode::Store, &[pointer, value]) => {
                self.typed(scope, value).put(", ");
                self.typed(scope, pointer)
            }
            (Opcode::AtomicRmw, _) => {
                self.out.named(access.operation.name(), access.operation.0).put(" ");
                self.typed_list(scope, operands)
            }
            _ => self.typed_list(scope, operands),
        };
        if is_atomic {
            if access.scope != SyncScope::SYSTEM {
                self.out.put(" syncscope(").quoted(self.module.sync_scope_name(access.scope)).put(")");
            }
            for ordering in
                std::iter::once(access.ordering).chain((opcode == Opcode::CmpXchg).then_some(access.failure_ordering))
            {
                self.out.put(" ").named(ordering.name(), ordering.0);
            }
        }
        self.out.align(", ", access.align);
    }

    /// Names the classes in the mask of `llvm.is.fpclass`.
    fn class_comment(&mut self, scope: Scope, callee: ValueId, mask: ValueId) {
        let is_class_test =
            scope.global(callee).is_some_and(|it| self.module.str(it.name).starts_with(b"llvm.is.fpclass"));
        if let Some(mask) = scope.unsigned(mask).filter(|_| is_class_test) {
            let names = irkit_spec::llvm::FloatClass::ALL.iter().map(|bits| (bits.0, bits.name()));
            self.out.put("/* (").put_if(mask == 0, "none").bit_names(mask, names, " ").put(") */ ");
        }
    }

    fn call(&mut self, body: &Body, instruction: &Instruction, call: &Call) {
        let (scope, types, operands) = (self.module.scope_of(body), &self.module.types, body.operands(instruction));
        let Some((&callee, arguments)) = operands.split_first() else { return };
        self.convention(call.convention);
        self.attributes_on(call.attributes, AttributeTarget::Result, instruction.ty);
        if let (Type::Pointer { space, .. }, Opcode::Call | Opcode::Invoke) =
            (&types[scope.type_of(callee)], instruction.opcode)
        {
            self.program_space(*space);
        }
        self.out.put(" ");
        self.ty(types
            .signature(call.ty)
            .filter(|signature| !signature.variadic)
            .map_or(call.ty, |signature| signature.result))
            .put(" ");
        self.value(scope, callee).put("(");
        let mut with_element_type = self.module.has_typed_pointers.then(|| element_types(scope, operands).peekable());
        for (position, &argument) in arguments.iter().enumerate() {
            let ty = scope.type_of(argument);
            self.out.comma(position);
            if position == 1 && self.era >= since::EXACT_FLOAT_TEXT {
                self.class_comment(scope, callee, argument);
            }
            self.ty(ty);
            self.attributes_on(call.attributes, AttributeTarget::Parameter(position as u32), ty);
            if with_element_type.as_mut().and_then(|positions| positions.next_if_eq(&position)).is_some() {
                self.implied_element_type(call.attributes, position, ty);
            }
            self.out.put(" ");
            self.value(scope, argument);
            if !self.proceed() {
                return;
            }
        }
        if instruction.flags.contains(Flags::MUSTTAIL) && self.is_in_variadic {
            self.out.comma(arguments.len()).put("...");
        }
        self.out.put(")");
        self.group_reference(call.attributes);
        let module = self.module;
        let bundles = body.bundles[call.bundles].iter().filter(|bundle| !history::is_retired_bundle(module, bundle));
        for (position, bundle) in bundles.clone().enumerate() {
            self.out
                .put(if position == 0 { " [ " } else { ", " })
                .quoted(self.module.str(self.module.bundle_tags[bundle.tag]))
                .put("(");
            self.typed_list(scope, &body.store.operands[bundle.operands]).put(")");
            if !self.proceed() {
                return;
            }
        }
        self.out.put_if(bundles.count() > 0, " ]");
        if let Some((&first, others)) = body.targets[instruction.targets].split_first() {
            let is_invoke = instruction.opcode == Opcode::Invoke;
            self.out.put(CONTINUATION).put("to ");
            self.label(first).put(if is_invoke { " unwind " } else { " [" });
            self.labels(others).put_if(!is_invoke, "]");
        }
    }

    /// After a `gc.relocate`, names the base and the derived pointer that it stands for.
    fn relocation_comment(&mut self, body: &Body, operands: &[ValueId]) -> Option<()> {
        let (module, scope) = (self.module, self.module.scope_of(body));
        let &[callee, token, base, derived] = operands else { return None };
        module.str(scope.global(callee)?.name).strip_prefix(b"llvm.experimental.gc.relocate")?;
        let ValueKind::Instruction(id) = scope.value(token).kind else {
            self.out.put(" ; (undef, undef)");
            return None;
        };
        let mut statepoint = &body.instructions[id];
        if statepoint.opcode == Opcode::LandingPad {
            statepoint = body.block(self.locals.first_predecessor(body.block_of(id))?).last()?;
        }
        let live =
            body.bundles_of(statepoint).iter().find(|bundle| module.str(module.bundle_tags[bundle.tag]) == b"gc-live");
        let pointers = live.map_or(body.operands(statepoint).get(1..)?, |bundle| &body.store.operands[bundle.operands]);
        let [base, derived] = [base, derived].map(|index| pointers.get(scope.unsigned(index)? as usize).copied());
        let (base, derived) = base.zip(derived)?;
        self.out.put(" ; (");
        self.value(scope, base).put(", ");
        self.value(scope, derived).put(")");
        Some(())
    }

    pub(super) fn debug_record(&mut self, scope: Scope, record: &DebugRecord) {
        let (subject, location) = (record.subject, record.location);
        let (name, operands): (_, &[MetadataId]) = match record.kind {
            DebugRecordKind::Value(value) => ("    #dbg_value(", &[value.value, subject, value.expression, location]),
            DebugRecordKind::Declare(value) => {
                ("    #dbg_declare(", &[value.value, subject, value.expression, location])
            }
            DebugRecordKind::DeclareValue(value) => {
                ("    #dbg_declare_value(", &[value.value, subject, value.expression, location])
            }
            DebugRecordKind::Assign { value, id, address } => (
                "    #dbg_assign(",
                &[value.value, subject, value.expression, id, address.value, address.expression, location],
            ),
            DebugRecordKind::Label => ("    #dbg_label(", &[subject, location]),
        };
        self.out.put(name);
        for (position, &operand) in operands.iter().enumerate() {
            self.out.comma(position);
            self.metadata(scope, operand);
        }
        self.out.put(")\n");
    }
}
