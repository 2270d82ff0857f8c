//! Function blocks, and the records in them that are not instructions.

use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_spec::llvm::{FunctionCode as Code, MetadataCode, NameCode};

use super::instruction::Layouts;
use super::metadata::code_in;
use super::numbering::{UNUSED, direct_value};
use super::{Writer, refuse_unknown};
use crate::llvm::{Error, Result};

impl Writer {
    pub fn body(&mut self, module: &Module, function: GlobalId, body: &Body) -> Result<()> {
        refuse_unknown(body.unknown_record, module.era)?;
        if self.names_offset.is_some() && self.out.bits.position().is_multiple_of(32) {
            self.body_starts.push((function, self.out.bits.position() as usize / 8));
        }
        // Only its own records tell the release of a body from 2.x.
        let era = if self.era < since::NAMED_STRUCTS { self.era.max(body.era) } else { self.era };
        if era != self.layouts.era {
            self.layouts = Layouts::of(era);
        }
        let function = &module.globals[function];
        let scope = module.scope_of(body);
        self.numbers.reach_from(scope, body);
        self.next_value = self
            .numbers
            .assign_body(body, module.types.signature(function.ty).map_or(0, |signature| signature.parameters.len()));
        self.out.enter(BlockCode::FUNCTION);
        self.out.record(Code::BLOCK_COUNT.0, &[body.blocks().len() as u64]);
        let (constants, metadata) = (
            std::mem::take(&mut self.numbers.local.constant_order),
            std::mem::take(&mut self.numbers.local.metadata_order),
        );
        self.constants(scope, &constants)?;
        if !metadata.is_empty() {
            self.out.enter(BlockCode::METADATA);
            self.metadata(scope, &metadata, era)?;
            self.out.end();
        }
        if era < since::NUMBERED_LOCATIONS {
            let is_node = |&&index: &&usize| !matches!(body.store.metadata[index], Metadata::String(_));
            self.numbers.skip_metadata(metadata.iter().filter(is_node).count());
        }
        (self.numbers.local.constant_order, self.numbers.local.metadata_order) = (constants, metadata);
        let mut last_location = None;
        for (id, instruction) in body.instructions.iter() {
            self.instruction(scope, body, instruction).ok_or_else(|| {
                let (name, opcode) = (module.excerpt(function.name), instruction.opcode.name());
                Error::Malformed(format!("instruction {} of @{name} has operands that no {opcode} has", id.0 + 1))
            })?;
            if let Some(location) = instruction.location.map(|location| &body.locations[location]) {
                self.location(location, last_location.replace(location) == Some(location));
            }
            if !instruction.debug_records.is_empty() {
                let records = &body.debug_records[instruction.debug_records];
                records.iter().for_each(|record| self.debug_record(scope, record, id));
            }
        }
        let users = body.block_address_users.iter().map(|&user| self.numbers.value(user));
        self.record.extend(users.filter(|&number| number != UNUSED).map(u64::from));
        if !self.record.is_empty() {
            self.flush(Code::BLOCKADDRESS_USERS.0);
        }
        self.names(body);
        self.attachments(body);
        self.use_list_orders(&body.use_list_orders);
        body.kept.iter().for_each(|block| self.out.raw(block));
        self.out.end();
        Ok(())
    }

    fn names(&mut self, body: &Body) {
        if body.names.is_empty() {
            return;
        }
        self.out.enter(BlockCode::VALUE_NAMES);
        for &(value, name) in &body.names {
            let code = if let ValueHome::Block(_) = value.home() { NameCode::BLOCK } else { NameCode::VALUE };
            if self.numbers.value(value) != UNUSED {
                self.record.push(self.numbers.value(value).into());
                self.push_bytes(&body.store.bytes[name]);
                self.flush(code.0);
            }
        }
        self.out.end();
    }

    fn attachments(&mut self, body: &Body) {
        if body.attachments.is_empty() {
            return;
        }
        let of_instructions =
            body.instructions.iter().map(|(id, instruction)| (Some(id.0.into()), instruction.attachments));
        let mut lists = std::iter::once((None::<u64>, body.function_attachments))
            .chain(of_instructions)
            .filter(|(_, list)| !list.is_empty())
            .peekable();
        if lists.peek().is_some() {
            self.out.enter(BlockCode::ATTACHMENTS);
            for (owner, list) in lists {
                self.record.extend(owner);
                self.push_attachments(&body.attachments[list]);
                self.flush(code_in(self.layouts.era, MetadataCode::ATTACHMENT));
            }
            self.out.end();
        }
    }

    fn location(&mut self, location: &Location, is_repeated: bool) {
        if is_repeated {
            return self.flush(Code::LOCATION_AGAIN.0);
        }
        self.record.extend([
            location.line.into(),
            location.column.into(),
            self.numbers.nullable(location.scope),
            self.numbers.nullable(location.inlined_at),
        ]);
        if location.atom_group != 0 || location.atom_rank != 0 {
            self.record.extend([location.is_implicit.into(), location.atom_group, location.atom_rank.into()]);
        } else if location.is_implicit {
            self.record.push(1);
        }
        self.flush(Code::LOCATION.0);
    }

    fn debug_record(&mut self, scope: Scope, record: &DebugRecord, instruction: InstructionId) {
        let direct = direct_value(scope, record, instruction);
        self.record.extend(
            record
                .metadata()
                .take(if direct.is_some() { 3 } else { usize::MAX })
                .map(|node| self.numbers.metadata(node)),
        );
        direct.into_iter().for_each(|value| self.push_typed(scope, value));
        let code = match record.kind {
            DebugRecordKind::Value(_) if direct.is_some() => Code::SIMPLE_DBG_VALUE,
            DebugRecordKind::Value(_) => Code::DBG_VALUE,
            DebugRecordKind::Declare(_) => Code::DBG_DECLARE,
            DebugRecordKind::DeclareValue(_) => Code::DBG_DECLARE_VALUE,
            DebugRecordKind::Assign { .. } => Code::DBG_ASSIGN,
            DebugRecordKind::Label => Code::DBG_LABEL,
        };
        self.flush(code.0);
    }
}
