//! A function block: its inner blocks, and the records that are not instructions.

use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_model::{Idx, Span};
use irkit_spec::llvm::{FunctionCode as Code, InstructionLayout, METADATA_MARKER, NameCode, rules};

use super::bitstream::{Entry, Record, Stream};
use super::constants::{ConstantReader, check_parts};
use super::error::{Error, Result};
use super::instruction::ReadInstruction;
use super::metadata::{self, MetadataReader};
use super::module::read_use_lists;
use super::operands::{Ids, Numbering, Operands, Tables, narrow, string};

pub struct BodyReader<'r> {
    pub module: &'r Module,
    pub tables: &'r Tables,
    pub body: &'r mut Body,
    pub ids: Ids,
    pub offset: u32,
    pub block_count: usize,
    /// Whether an operand names a value by the distance back, as it does since 3.2.
    pub is_relative: bool,
    /// How many values there were at the end of the last block of constants.
    constants_end: usize,
    /// The bundles that wait for their call start here in the pool.
    pub first_bundle: usize,
    /// Values that were used before their definition, with the type that the use gave and its offset.
    expected: Vec<(ValueId, TypeId, u32)>,
    /// Case values that have no number, by their position in the pool of operands.
    pub cases: Vec<(usize, Value)>,
    /// Debug records that hold a value directly, by their position in the pool.
    unwrapped: Vec<(usize, ValueId)>,
}

impl<'r> BodyReader<'r> {
    pub fn new(module: &'r Module, tables: &'r Tables, body: &'r mut Body, first_metadata: usize) -> Self {
        let (values, metadata) =
            (Numbering::of_body(tables.values, tables.values), Numbering::of_body(tables.metadata, first_metadata));
        let ids = Ids { values, metadata, unwrapped: Vec::new() };
        Self {
            module,
            tables,
            body,
            ids,
            offset: 0,
            block_count: 0,
            is_relative: tables.version > Some(0),
            constants_end: 0,
            first_bundle: 0,
            expected: Vec::new(),
            cases: Vec::new(),
            unwrapped: Vec::new(),
        }
    }

    /// Reads the function block that `stream` has entered.
    pub fn read(mut self, stream: &mut Stream, function: &Global) -> Result<()> {
        self.body.clear();
        self.body.era = self.module.era;
        let parameters = self.module.types.signature(function.ty).map_or(&[][..], |signature| signature.parameters);
        self.body
            .store
            .values
            .extend(parameters.iter().zip(0..).map(|(&ty, index)| Value { ty, kind: ValueKind::Argument(index) }));
        let (mut record, start) = (Record::default(), stream.offset());
        loop {
            let entry = stream.next(&mut record)?;
            self.offset = stream.offset();
            match entry {
                Entry::Record => match InstructionLayout::of_record(Code(record.code), record.operands.len()) {
                    Some(layout) => layout.run(ReadInstruction(&mut self, Operands(&record.operands))),
                    None => self.record(Code(record.code), Operands(&record.operands), stream.remaining()),
                },
                Entry::Enter(code) => self.block(code, stream, &mut record),
                Entry::Abbreviation => Ok(()),
                Entry::End => return self.finish().map_err(|error| error.at(start)),
            }
            .map_err(|error| error.at(self.offset))?;
        }
    }

    fn block<'a>(&mut self, code: BlockCode, stream: &mut Stream<'a>, record: &mut Record<'a>) -> Result<()> {
        let (body, ids, tables) = (&mut *self.body, &mut self.ids, self.tables);
        match code {
            BlockCode::CONSTANTS => {
                let reader = ConstantReader {
                    types: &self.module.types,
                    tables,
                    store: &mut body.store,
                    values: &mut ids.values,
                    unknown_record: &mut body.unknown_record,
                    offset: 0,
                };
                reader.read(stream, record)?;
                self.constants_end = body.store.values.len();
                Ok(())
            }
            BlockCode::METADATA => MetadataReader {
                tables,
                store: &mut body.store,
                ids,
                module: &mut Default::default(),
                era: &mut body.era,
                unknown_record: &mut body.unknown_record,
                offset: 0,
            }
            .read(stream, record),
            BlockCode::ATTACHMENTS => {
                stream.for_each_record(record, |record, offset| self.attach(&record.operands, offset))
            }
            BlockCode::VALUE_NAMES => stream.for_each_record(record, |record, offset| {
                self.name(NameCode(record.code), Operands(&record.operands), offset)
            }),
            BlockCode::USE_LISTS => read_use_lists(stream, record, ids, self.block_count, &mut body.use_list_orders),
            _ => {
                if tables.is_newer {
                    UnknownRecord::note(&mut body.unknown_record, stream.offset(), "a block");
                }
                stream.read_block().map(|block| body.kept.push(block))
            }
        }
    }

    fn name(&mut self, code: NameCode, mut operands: Operands, offset: u32) -> Result<()> {
        let value = match code {
            NameCode::VALUE => self.ids.values.value(operands.next()?, offset)?,
            NameCode::BLOCK => self.basic_block(operands.next()?)?.into(),
            _ => return Ok(()),
        };
        let name = string(&mut self.body.store, operands.rest());
        self.body.names.push((value, name));
        Ok(())
    }

    fn attach(&mut self, operands: &[u64], offset: u32) -> Result<()> {
        let (owner, pairs) = operands.as_rchunks();
        let body = &mut *self.body;
        let start = body.attachments.len();
        for attachment in metadata::attachments(pairs, self.tables, &mut self.ids, offset) {
            body.attachments.push(attachment?);
        }
        let attachments = body.attachments.since(start);
        let list = match owner.first() {
            Some(&number) => {
                let instruction = body.instructions_mut().get_mut(number as usize);
                &mut instruction.ok_or_else(|| Error::undefined("instruction", number))?.attachments
            }
            None => &mut body.function_attachments,
        };
        if !std::mem::replace(list, attachments).is_empty() {
            return Err(Error::record("an instruction or a function has two records of attachments"));
        }
        Ok(())
    }

    #[inline]
    fn last_instruction(&mut self) -> Result<&mut Instruction> {
        self.body
            .instructions_mut()
            .last_mut()
            .ok_or_else(|| Error::record("debug info stands before the first instruction"))
    }

    fn record(&mut self, code: Code, mut operands: Operands, bits_left: u64) -> Result<()> {
        match code {
            Code::LOCATION | Code::OLD_LOCATION => {
                let (line, column) = (operands.next()? as u32, operands.next()? as u32);
                let scope = self.ids.metadata.nullable(operands.next()?, self.offset)?;
                let inlined_at = self.ids.metadata.nullable(operands.next()?, self.offset)?;
                // Later releases added these fields.
                let mut later = || operands.optional().unwrap_or(0);
                let (implicit, atom_group, atom_rank) = (later(), later(), later());
                let location = Location {
                    line,
                    column,
                    scope,
                    inlined_at,
                    atom_group,
                    atom_rank: atom_rank as u8,
                    is_implicit: implicit != 0,
                };
                self.last_instruction()?.location = Some(self.body.locations.push(location));
                self.pass_over(operands, "a field of a location");
            }
            Code::LOCATION_AGAIN => self.last_instruction()?.location = self.body.locations.ids().next_back(),
            Code::BLOCK_COUNT => match operands.next()? {
                count if count == 0 || count > bits_left || self.block_count != 0 => {
                    return Err(Error::record(format!("a body cannot declare {count} blocks here")));
                }
                count => self.block_count = count as usize,
            },
            Code::BUNDLE => self.bundle(operands)?,
            Code::BLOCKADDRESS_USERS => {
                for &number in operands.rest() {
                    self.body.block_address_users.push(self.ids.values.value(number, self.offset)?);
                }
            }
            Code::DBG_VALUE
            | Code::DBG_DECLARE
            | Code::DBG_DECLARE_VALUE
            | Code::DBG_ASSIGN
            | Code::DBG_LABEL
            | Code::SIMPLE_DBG_VALUE => self.debug_record(code, operands)?,
            Code(code) => return Err(Error::record(format!("{code} is no known instruction code"))),
        }
        Ok(())
    }

    /// Notes the operands that are left over, unless they are all zero and so say nothing.
    #[inline]
    pub fn pass_over(&mut self, rest: Operands, part: &'static str) {
        if rest.0.iter().any(|&operand| operand != 0) {
            UnknownRecord::note(&mut self.body.unknown_record, self.offset, part);
        }
    }

    fn bundle(&mut self, mut operands: Operands) -> Result<()> {
        let tag = BundleTag(narrow(operands.next()?, "bundle tag")?);
        self.module.bundle_tags.get(tag).ok_or_else(|| Error::undefined("bundle tag", tag.0.into()))?;
        let start = self.body.store.operands.len();
        while let Some(&first) = operands.0.first() {
            let value = if first == METADATA_MARKER {
                self.metadata_value(operands.take(2)?[1])?
            } else {
                self.typed_value(&mut operands)?.0
            };
            self.body.store.operands.push(value);
        }
        self.body.bundles.push(Bundle { tag, operands: self.body.store.operands.since(start) });
        Ok(())
    }

    fn debug_record(&mut self, code: Code, mut operands: Operands) -> Result<()> {
        let offset = self.offset;
        let mut next = || self.ids.metadata.metadata(operands.next()?, offset);
        let (location, subject) = (next()?, next()?);
        let mut operand = || Ok(DebugOperand { expression: next()?, value: next()? });
        let kind = match code {
            Code::DBG_LABEL => DebugRecordKind::Label,
            Code::DBG_VALUE => DebugRecordKind::Value(operand()?),
            Code::DBG_DECLARE => DebugRecordKind::Declare(operand()?),
            Code::DBG_DECLARE_VALUE => DebugRecordKind::DeclareValue(operand()?),
            Code::DBG_ASSIGN => DebugRecordKind::Assign {
                value: operand()?,
                id: next()?,
                address: DebugOperand { expression: next()?, value: next()? },
            },
            _ => {
                let expression = next()?;
                let (value, _) = self.typed_value(&mut operands)?;
                self.unwrapped.push((self.body.debug_records.len(), value));
                DebugRecordKind::Value(DebugOperand { expression, value: expression })
            }
        };
        self.pass_over(operands, "a field of a debug record");
        let start = self.body.debug_records.len() - self.last_instruction()?.debug_records.len();
        self.body.debug_records.push(DebugRecord { location, subject, kind, offset });
        self.last_instruction()?.debug_records = self.body.debug_records.since(start);
        Ok(())
    }

    fn finish(mut self) -> Result<()> {
        let body = self.body;
        if self.block_count == 0 {
            return Err(Error::structure("a body declares no block"));
        } else if self.first_bundle != body.bundles.len() {
            return Err(Error::record("an operand bundle has no call"));
        }
        body.end_blocks(self.block_count as u32);
        self.ids.finish(&mut body.store)?;
        for (position, case) in self.cases {
            body.store.operands.values_mut()[position] = body.add_value(case.ty, case.kind);
        }
        for (position, value) in self.unwrapped {
            let wrapped = body.add_metadata(Metadata::Value(value));
            if let DebugRecordKind::Value(operand) = &mut body.debug_records.values_mut()[position].kind {
                operand.value = wrapped;
            }
        }
        let scope = self.module.scope_of(body);
        if let Some(&(.., offset)) = self.expected.iter().find(|&&(value, ty, _)| scope.type_of(value) != ty) {
            return Err(Error::of(
                &rules::READ_RESULT_TYPE,
                "a value is used before its definition, with a type that it turns out not to have",
            )
            .at(offset));
        }
        check_parts(&body.store, self.constants_end, StoreLevel::Body)
    }

    #[inline]
    pub fn basic_block(&self, number: u64) -> Result<BlockId> {
        if number < self.block_count as u64 {
            Ok(BlockId::from_index(number as usize))
        } else {
            Err(Error::undefined("block", number))
        }
    }

    /// The number that the next result will get.
    #[inline]
    pub fn next_number(&self) -> u32 {
        (self.tables.values + self.body.store.values.len()) as u32
    }

    /// The number of a value that an operand names.
    #[inline]
    pub fn absolute(&self, operand: u64) -> u64 {
        if self.is_relative { self.next_number().wrapping_sub(operand as u32).into() } else { operand }
    }

    pub fn metadata_value(&mut self, operand: u64) -> Result<ValueId> {
        Ok(self.ids.metadata.metadata(self.absolute(operand), self.offset)?.into())
    }

    #[inline(always)]
    pub fn typed_value(&mut self, operands: &mut Operands) -> Result<(ValueId, TypeId)> {
        let number = self.absolute(operands.next()?) as usize;
        match number.checked_sub(self.tables.values) {
            None => Ok((ValueId::module(number), self.module.store.values[number].ty)),
            Some(index) => match self.body.store.values.get(index) {
                Some(value) => Ok((ValueId::local(index), value.ty)),
                None => self.forward_value(number as u64, operands.next()?),
            },
        }
    }

    fn forward_value(&mut self, number: u64, ty: u64) -> Result<(ValueId, TypeId)> {
        let ty = self.tables.ty(ty)?;
        if ty == TypeId::METADATA {
            return Ok((self.ids.metadata.metadata(number, self.offset)?.into(), ty));
        }
        let value = self.ids.values.value(number, self.offset)?;
        self.expected.push((value, ty, self.offset));
        Ok((value, ty))
    }

    /// The bundles since the last call.
    #[inline]
    pub fn take_bundles(&mut self) -> Span<Bundle> {
        self.body.bundles.since(std::mem::replace(&mut self.first_bundle, self.body.bundles.len()))
    }
}
