//! Constants and metadata, of the module or of a body.

use irkit_model::llvm::bitstream::{BlockCode, encode_signed};
use irkit_model::llvm::*;
use irkit_spec::llvm::{ConstantCode as Code, Family, MetadataCode, Rest, Slot, UseListCode};

use super::Writer;
use super::numbering::UNUSED;
use crate::llvm::bits::BitWriter;
use crate::llvm::{Error, Result};

pub fn push_range(record: &mut Vec<u64>, range: &IntegerRange) {
    if range.bits > 64 {
        record.push(range.lower.len() as u64 | (range.upper.len() as u64) << 32);
    }
    record.extend(range.lower.iter().chain(&range.upper).map(|&word| encode_signed(word as i64)));
}

impl Writer {
    /// Writes the constants at these positions of `scope.local`.
    pub(super) fn constants(&mut self, scope: Scope, order: &[usize]) -> Result<()> {
        if order.is_empty() {
            return Ok(());
        }
        self.out.enter(BlockCode::CONSTANTS);
        let mut current = None;
        for &Value { ty, kind } in order.iter().map(|&index| &scope.local.values[index]) {
            let ValueKind::Constant(constant) = kind else { continue };
            let number = self.types.of(scope.module, ty);
            if current.replace(number) != Some(number) {
                self.out.record(Code::SET_TYPE.0, &[number]);
            }
            let code = self.constant(scope, ty, constant)?;
            self.flush(code.0);
        }
        self.out.end();
        Ok(())
    }

    fn push_values(&mut self, values: &[ValueId]) {
        self.record.extend(values.iter().map(|&value| u64::from(self.numbers.value(value))));
    }

    /// A type, then an absolute value.
    fn push_pair(&mut self, scope: Scope, value: ValueId) {
        self.push_type(scope, scope.type_of(value));
        self.push_values(&[value]);
    }

    fn constant(&mut self, scope: Scope, ty: TypeId, constant: Constant) -> Result<Code> {
        let store = scope.local;
        match constant {
            Constant::Null | Constant::Undef | Constant::Poison => {}
            Constant::Integer(value) => self.record.push(encode_signed(value)),
            Constant::WideInteger(words) => {
                self.record.extend(store.numbers[words].iter().map(|&word| encode_signed(word as i64)))
            }
            Constant::Float(bits) => self.record.push(bits),
            Constant::WideFloat(words) | Constant::Data(words) => self.record.extend(&store.numbers[words]),
            Constant::Aggregate(values) | Constant::PtrAuth(values) => self.push_values(&store.operands[values]),
            Constant::Bytes(bytes) => {
                let (code, text) = match &store.bytes[bytes] {
                    [text @ .., 0] if !text.is_empty() => (Code::C_STRING, text),
                    text => (Code::STRING, text),
                };
                self.push_bytes(text);
                return Ok(code);
            }
            Constant::Expression(id) => return self.expression(scope, ty, &store.expressions[id]),
            Constant::BlockAddress { function, block } => {
                self.push_pair(scope, function);
                self.record.push(block.0.into());
            }
            Constant::DsoLocalEquivalent(global) | Constant::NoCfi(global) => self.push_pair(scope, global),
            Constant::InlineAsm(id) => {
                let asm = &store.inline_asm[id];
                self.push_type(scope, asm.ty);
                self.record.push(
                    [asm.has_side_effects, asm.aligns_stack, asm.is_intel, asm.can_unwind]
                        .iter()
                        .rfold(0, |bits, &flag| bits << 1 | u64::from(flag)),
                );
                for text in [asm.text, asm.constraints] {
                    self.record.push(text.len() as u64);
                    self.push_bytes(&store.bytes[text]);
                }
            }
        }
        Ok(match constant {
            Constant::Null => Code::NULL,
            Constant::Undef => Code::UNDEF,
            Constant::Poison => Code::POISON,
            Constant::Integer(_) => Code::INTEGER,
            Constant::WideInteger(_) => Code::WIDE_INTEGER,
            Constant::Float(_) | Constant::WideFloat(_) => Code::FLOAT,
            Constant::Data(_) => Code::DATA,
            Constant::PtrAuth(values) if values.len() == 4 => Code::OLD_PTRAUTH,
            Constant::PtrAuth(_) => Code::PTRAUTH,
            Constant::BlockAddress { .. } => Code::BLOCKADDRESS,
            Constant::DsoLocalEquivalent(_) => Code::DSO_LOCAL_EQUIVALENT,
            Constant::NoCfi(_) => Code::NO_CFI,
            Constant::InlineAsm(_) => Code::ASM,
            Constant::Aggregate(_) | Constant::Bytes(_) | Constant::Expression(_) => Code::AGGREGATE,
        })
    }

    fn expression(&mut self, scope: Scope, ty: TypeId, expression: &Expression) -> Result<Code> {
        let (opcode, operands) = (expression.opcode, &scope.local.operands[expression.operands]);
        let (definition, flags) = (opcode.definition(), opcode.encode_flags(expression.flags));
        if definition.family != Family::Other {
            self.record.push(definition.number.into());
        }
        Ok(match (definition.family, opcode, operands) {
            (Family::Unary, _, [_]) => {
                self.push_values(operands);
                Code::UNARY
            }
            (Family::Binary, _, [_, _]) => {
                self.push_values(operands);
                self.record.extend((flags != 0).then_some(flags));
                Code::BINARY
            }
            (Family::Cast, _, &[value]) => {
                self.push_pair(scope, value);
                Code::CAST
            }
            (_, Opcode::GetElementPtr, [_, ..]) => {
                self.push_type(scope, expression.source);
                self.record.push(flags);
                if let Some(range) = &expression.in_range {
                    self.record.push(range.bits.into());
                    push_range(&mut self.record, range);
                }
                operands.iter().for_each(|&value| self.push_pair(scope, value));
                if expression.in_range.is_some() { Code::INRANGE_GEP } else { Code::GEP }
            }
            (_, Opcode::Select, &[then, otherwise, condition]) => {
                self.push_values(&[condition, then, otherwise]);
                Code::SELECT
            }
            (_, Opcode::ExtractElement, [_, _]) => {
                operands.iter().for_each(|&value| self.push_pair(scope, value));
                Code::EXTRACTELEMENT
            }
            (_, Opcode::InsertElement, &[vector, element, index]) => {
                self.push_values(&[vector, element]);
                self.push_pair(scope, index);
                Code::INSERTELEMENT
            }
            (_, Opcode::ShuffleVector, &[left, _, _]) if scope.type_of(left) == ty => {
                self.push_values(operands);
                Code::SHUFFLEVECTOR
            }
            (_, Opcode::ShuffleVector, &[left, right, mask]) => {
                self.push_pair(scope, left);
                self.push_values(&[right, mask]);
                Code::RESIZING_SHUFFLEVECTOR
            }
            (_, Opcode::ICmp | Opcode::FCmp, &[left, right]) => {
                self.push_pair(scope, left);
                self.push_values(&[right]);
                self.record.push(expression.predicate.0.into());
                Code::COMPARE
            }
            _ => {
                return Err(Error::Malformed(format!(
                    "no constant expression is a {} of {} operands",
                    opcode.name(),
                    operands.len()
                )));
            }
        })
    }

    /// Writes the records of the metadata at these positions of `scope.local`, the strings first.
    pub(super) fn metadata(&mut self, scope: Scope, order: &[usize]) {
        let store = scope.local;
        let strings = order
            .iter()
            .map_while(|&index| if let Metadata::String(text) = store.metadata[index] { Some(text) } else { None });
        // LLVM upgrades the old names of loop hints only if it meets one in the record of their time.
        let is_old = |text| self.era < Era::new(3, 9) && store.bytes[text].starts_with(OLD_LOOP_HINT);
        let count = if strings.clone().any(is_old) { 0 } else { strings.clone().count() };
        if count > 0 {
            let mut lengths = BitWriter::default();
            strings.clone().for_each(|text| lengths.vbr(text.len() as u64, 6));
            let blob = lengths.bytes();
            let header = [count as u64, blob.len() as u64];
            strings.for_each(|text| blob.extend_from_slice(&store.bytes[text]));
            self.out.record_with_blob(MetadataCode::STRINGS.0, &header, Some(blob));
        }
        for &index in &order[count..] {
            let code = match &store.metadata[index] {
                Metadata::Node(node @ Node { kind: NodeKind::Tuple, .. })
                    if self.era < Era::new(3, 6) && holds_local_value(scope, store.node(node)) =>
                {
                    self.typed_tuple(scope, store.node(node))
                }
                Metadata::Node(node) => self.node(store.node(node)),
                &Metadata::Value(value) => {
                    self.push_pair(scope, value);
                    MetadataCode::VALUE.0
                }
                &Metadata::String(text) => {
                    self.push_bytes(&store.bytes[text]);
                    MetadataCode::OLD_STRING.0
                }
            };
            self.flush(code);
        }
    }

    /// Only the record from before 3.6 can put an argument or a result in a node.
    fn typed_tuple(&mut self, scope: Scope, node: NodeRef) -> u32 {
        for &reference in node.references {
            match reference {
                Some(id) => self.push_pair(scope, id.into()),
                None => self.record.extend([self.types.of(scope.module, TypeId::VOID), 0]),
            }
        }
        MetadataCode::TYPED_LOCAL_TUPLE.0
    }

    fn node(&mut self, node: NodeRef) -> u32 {
        let (definition, numbers) = (node.kind.definition(), &self.numbers);
        let Some(layout) = definition.layouts.get(usize::from(node.node.layout)).or(definition.layouts.first()) else {
            let is_tuple = node.kind == NodeKind::Tuple;
            self.record.extend(
                node.references.iter().map(|&reference| numbers.nullable(reference).wrapping_sub((!is_tuple).into())),
            );
            return match (is_tuple, node.node.distinct) {
                (true, false) => MetadataCode::TUPLE.0,
                (true, true) => MetadataCode::DISTINCT_TUPLE.0,
                (false, _) => MetadataCode::ARGUMENT_LIST.0,
            };
        };
        let bit = layout.header_bit.map_or(0, |slot| node.numbers[usize::from(slot)] & 1);
        self.record.push(layout.header | bit << 1 | u64::from(node.node.distinct));
        self.record.extend(layout.slots.iter().map(|&slot| match slot {
            Slot::Reference(slot) => numbers.nullable(node.references[usize::from(slot)]),
            Slot::Required(slot) => {
                numbers.nullable(node.references[usize::from(slot)]).wrapping_sub(1) & u64::from(u32::MAX)
            }
            Slot::Number(slot) => node.numbers[usize::from(slot)],
            Slot::Bits(slot, shift, width) => node.numbers[usize::from(slot)] >> shift & ((1 << width) - 1),
            Slot::Unused => 0,
        }));
        match layout.rest {
            Rest::None => {}
            Rest::References => {
                self.record.extend(node.other_references().iter().map(|&reference| numbers.nullable(reference)))
            }
            Rest::Numbers => self.record.extend(node.other_numbers()),
        }
        definition.code
    }

    pub(super) fn push_attachments(&mut self, attachments: &[Attachment]) {
        for attachment in attachments {
            self.used_kinds.insert(attachment.kind);
            self.record.extend([attachment.kind.0.into(), self.numbers.metadata(attachment.node)]);
        }
    }

    pub(super) fn use_list_orders(&mut self, orders: &[UseListOrder]) {
        let records = orders.iter().filter_map(|order| {
            let is_block = matches!(order.value.home(), ValueHome::Block(_));
            let code = if is_block { UseListCode::BLOCK } else { UseListCode::VALUE };
            let number = Some(self.numbers.value(order.value)).filter(|&number| number != UNUSED)?;
            Some((code.0, [&order.positions[..], &[number]].concat()))
        });
        self.out.block(BlockCode::USE_LISTS, records);
    }
}
