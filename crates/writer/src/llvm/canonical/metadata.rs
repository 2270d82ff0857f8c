//! Metadata, of the module or of a body, from the typed nodes of 2.6 to today's debug info.

use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_spec::llvm::{MetadataCode as Code, NodeLayout, Rest, Slot};

use super::Writer;
use crate::llvm::bits::BitWriter;
use crate::llvm::{Error, Result};

/// The code that a record has in a release. Before 2.8, the low codes changed from one release to the next.
pub fn code_in(era: Era, code: Code) -> u32 {
    let (in_2_6, in_2_7) = match code {
        _ if era >= since::NUMBERED_LOCATIONS => return code.0,
        Code::TYPED_TUPLE => (Code::TUPLE_2_6, Code::TUPLE_2_6),
        Code::TYPED_LOCAL_TUPLE => (Code::LOCAL_TUPLE_2_7, Code::LOCAL_TUPLE_2_7),
        Code::NAME => (Code::NAME_2_6, code),
        Code::NAMED => (Code::NAMED_2_6, Code::NAMED_2_7),
        Code::KIND => (Code::KIND_2_6, code),
        Code::ATTACHMENT => (Code::ATTACHMENT_2_6, Code::ATTACHMENT_2_7),
        _ => return code.0,
    };
    if era < since::LOCAL_METADATA { in_2_6.0 } else { in_2_7.0 }
}

impl Writer {
    /// Writes the names of the kinds that attachments have had.
    pub(super) fn kinds(&mut self, module: &Module) {
        let block = if self.era < since::IDENTIFICATION { BlockCode::METADATA } else { BlockCode::METADATA_KINDS };
        let code = code_in(self.era, Code::KIND);
        // A file of 2.7 may show its release by nothing else.
        if self.era == since::LOCAL_METADATA {
            self.used_kinds.insert(FixedKind::DBG.into());
        }
        let record = |&kind: &AttachmentKind| {
            let name = module.kind_name(kind).iter().map(|&byte| byte.into());
            (code, Vec::<u32>::from_iter([kind.0].into_iter().chain(name)))
        };
        self.out.block(block, self.used_kinds.iter().map(record));
    }

    pub(super) fn module_metadata(&mut self, module: &Module) -> Result<()> {
        let order = std::mem::take(&mut self.numbers.module.metadata_order);
        if order.is_empty() && module.named_metadata.is_empty() {
            return Ok(());
        }
        self.out.enter(BlockCode::METADATA);
        self.metadata(module.scope(), &order, self.era)?;
        for named in &module.named_metadata {
            self.out.record(code_in(self.era, Code::NAME), module.str(named.name));
            self.record.extend(named.nodes.iter().map(|&node| self.numbers.metadata(node)));
            self.flush(code_in(self.era, Code::NAMED));
        }
        if self.era < since::NUMBERED_LOCATIONS {
            self.numbers.skip_metadata(module.named_metadata.len());
        }
        for attached in self.numbers.globals(module).iter().filter(|it| !it.global.attachments.is_empty()) {
            self.record.push(attached.number.into());
            self.push_attachments(&attached.global.attachments);
            self.flush(Code::GLOBAL_ATTACHMENT.0);
        }
        self.out.end();
        Ok(())
    }

    pub(super) fn push_attachments(&mut self, attachments: &[Attachment]) {
        for attachment in attachments {
            self.used_kinds.insert(attachment.kind);
            self.record.extend([attachment.kind.0.into(), self.numbers.metadata(attachment.node)]);
        }
    }

    /// Writes the records of the metadata at these positions of `scope.local`, the strings first.
    pub(super) fn metadata(&mut self, scope: Scope, order: &[usize], era: Era) -> Result<()> {
        let store = scope.local;
        let in_blob = if era >= since::STRING_BLOB { self.string_blob(store, order) } else { 0 };
        let is_typed = era < since::UNTYPED_METADATA;
        for &index in &order[in_blob..] {
            let code = match &store.metadata[index] {
                Metadata::Node(node) if is_typed => self.typed_tuple(scope, store.node(node), era)?,
                Metadata::Node(node) => self.node(store.node(node)),
                &Metadata::Value(value) => {
                    self.push_pair(scope, value);
                    code_in(era, if is_typed { Code::TYPED_LOCAL_TUPLE } else { Code::VALUE })
                }
                &Metadata::String(text) => {
                    self.push_bytes(&store.bytes[text]);
                    Code::OLD_STRING.0
                }
            };
            self.flush(code);
        }
        Ok(())
    }

    /// Writes the strings that `order` starts with as one record, and returns how many they are.
    fn string_blob(&mut self, store: &Store, order: &[usize]) -> usize {
        let as_string = |&index: &usize| match store.metadata[index] {
            Metadata::String(text) => Some(text),
            _ => None,
        };
        let strings = order.iter().map_while(as_string);
        let count = strings.clone().count();
        if count > 0 {
            let mut lengths = BitWriter::default();
            strings.clone().for_each(|text| lengths.vbr(text.len() as u64, 6));
            let blob = lengths.bytes();
            let header = [count as u64, blob.len() as u64];
            strings.for_each(|text| blob.extend_from_slice(&store.bytes[text]));
            self.out.record_with_blob(Code::STRINGS.0, &header, Some(blob));
        }
        count
    }

    /// Before 3.6 each operand of a node has a type, and a value stands in the node itself.
    fn typed_tuple(&mut self, scope: Scope, node: NodeRef, era: Era) -> Result<u32> {
        if node.kind != NodeKind::Tuple || node.node.distinct {
            return Err(Error::Malformed(format!("LLVM {era} has no distinct node, and none for debug info")));
        }
        for &reference in node.references {
            match reference {
                Some(id) => self.push_pair(scope, scope.wrapped(id).unwrap_or(id.into())),
                None => self.record.extend([self.types.of(scope.module, TypeId::VOID), 0]),
            }
        }
        let is_local = !std::ptr::eq(scope.local, &scope.module.store) && node.references.len() != 1;
        Ok(code_in(era, if is_local { Code::TYPED_LOCAL_TUPLE } else { Code::TYPED_TUPLE }))
    }

    fn node(&mut self, node: NodeRef) -> u32 {
        let (definition, numbers) = (node.kind.definition(), &self.numbers);
        match definition.layouts.get(usize::from(node.node.layout)).or(definition.layouts.first()) {
            Some(layout) => {
                self.debug_node(node, layout);
                definition.code
            }
            None if node.kind == NodeKind::Tuple => {
                self.record.extend(node.references.iter().map(|&reference| numbers.nullable(reference)));
                if node.node.distinct { Code::DISTINCT_TUPLE.0 } else { Code::TUPLE.0 }
            }
            None => {
                self.record.extend(node.references.iter().map(|&it| numbers.nullable(it).wrapping_sub(1)));
                Code::ARGUMENT_LIST.0
            }
        }
    }

    fn debug_node(&mut self, node: NodeRef, layout: &NodeLayout) {
        let bit = layout.header_bit.map_or(0, |slot| node.numbers[usize::from(slot)] & 1);
        self.record.push(layout.header | bit << 1 | u64::from(node.node.distinct));
        self.push_slots(node, layout.slots);
        match layout.rest {
            Rest::None | Rest::Ignored => {}
            Rest::References => self.record.extend(node.other_references().iter().map(|&it| self.numbers.nullable(it))),
            Rest::Numbers | Rest::Fraction => self.record.extend(node.other_numbers()),
        }
        self.push_slots(node, layout.last_slots);

        // A release refuses a record that is longer than its own, so later slots are written only if they are set.
        let defaults = node.kind.definition().defaults;
        let is_unset = |slot| match slot {
            Slot::Reference(slot) => node.references[usize::from(slot)].is_none(),
            Slot::Number(slot) => node.numbers[usize::from(slot)] == defaults[usize::from(slot)],
            Slot::Required(_) | Slot::Bits(..) | Slot::Unused => false,
        };
        // Up to LLVM 15, a file whose source is stored as null crashes the verifier.
        let era =
            if node.kind == NodeKind::File { self.era.min(since::STRING_TABLE) } else { self.era.max(layout.since) };
        let slots = layout.slots.iter().chain(layout.last_slots).rev().zip(layout.slots_since.iter().rev());
        let surplus = slots.take_while(|&(&slot, &since)| since > era && is_unset(slot)).count();
        self.record.truncate(self.record.len() - surplus);
    }

    #[inline]
    fn push_slots(&mut self, node: NodeRef, slots: &[Slot]) {
        let numbers = &self.numbers;
        self.record.extend(slots.iter().map(|&slot| match slot {
            Slot::Reference(slot) => numbers.nullable(node.references[usize::from(slot)]),
            Slot::Required(slot) => {
                numbers.nullable(node.references[usize::from(slot)]).wrapping_sub(1) & u64::from(u32::MAX)
            }
            Slot::Number(slot) => node.numbers[usize::from(slot)],
            Slot::Bits(slot, shift, width) => node.numbers[usize::from(slot)] >> shift & ((1 << width) - 1),
            Slot::Unused => 0,
        }));
    }
}
