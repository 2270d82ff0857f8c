//! The module block: everything but the bodies, whose places it notes.

use foldhash::HashMap;
use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_spec::llvm::{GLOBAL_LAYOUTS, ModuleCode, NameCode, UseListCode};

use super::attributes::{self, GroupNumbers};
use super::bitstream::{Entry, Record, Stream};
use super::constants::{ConstantReader, check_parts};
use super::error::{Error, Result};
use super::globals::{GlobalReader, GlobalRecord};
use super::metadata::{self, MetadataReader, ModuleMetadata};
use super::operands::{Ids, Operands, Tables, string};
use super::string_table::StringTable;
use super::{Options, types};

#[derive(Default)]
pub struct ModuleReader<'r> {
    pub module: Module,
    pub tables: Tables,
    /// The position of each function block's header, and the size of the block.
    pub bodies: Vec<(u64, u32)>,
    pub block_sizes: Vec<(BlockCode, u64)>,
    options: Options,
    ids: Ids,
    groups: GroupNumbers,
    globals: GlobalReader<'r>,
    metadata: ModuleMetadata,
    /// The properties that wait for their assembly.
    asm_properties: Vec<(Str, Str)>,
    guids: Vec<Guid>,
}

impl<'r> ModuleReader<'r> {
    pub fn new(producer: &[u8], string_table: &'r [u8], input_size: usize, options: &Options) -> Self {
        let mut reader = Self { options: *options, ..Self::default() };
        reader.module.era = if producer.is_empty() { Era::OLDEST } else { since::IDENTIFICATION };
        reader.module.producer = reader.module.store.add_str(producer);
        reader.module.input_size = input_size;
        reader.globals.names = StringTable::new(string_table, &mut reader.module, &options.limits);
        reader.tables.is_newer = reader.named_era() > Some(Era::NEWEST);
        reader
    }

    /// Reads the module block that `stream` has entered.
    pub fn read(&mut self, stream: &mut Stream) -> Result<()> {
        let (mut record, start) = (Record::default(), stream.offset());
        loop {
            let entry = stream.next(&mut record)?;
            let offset = stream.offset();
            match entry {
                Entry::Record => self.record(ModuleCode(record.code), Operands(&record.operands), offset),
                Entry::Enter(code) => self.block(code, stream, &mut record),
                Entry::Abbreviation => Ok(()),
                Entry::End => return self.finish().map_err(|error| error.at(start)),
            }
            .map_err(|error| error.at(offset))?;
        }
    }

    fn at_least(&mut self, era: Era) {
        self.module.era = self.module.era.max(era);
    }

    fn block<'a>(&mut self, code: BlockCode, stream: &mut Stream<'a>, record: &mut Record<'a>) -> Result<()> {
        match self.block_sizes.last_mut() {
            Some((last, size)) if *last == code => *size += stream.block_size(),
            _ => self.block_sizes.push((code, stream.block_size())),
        }
        let Self { module, tables, ids, .. } = self;
        let is_old_types = code == BlockCode::OLD_TYPES && tables.version.is_none() && tables.types.is_empty();
        match code {
            BlockCode::BLOCKINFO => stream.for_each_record(record, |_, _| Ok(())),
            BlockCode::FUNCTION => {
                self.bodies.push((stream.header(), stream.block_size() as u32));
                stream.skip_block();
                Ok(())
            }
            _ if is_old_types || code == BlockCode::TYPES => {
                if !tables.types.is_empty() {
                    return Err(Error::structure("the module has two type tables"));
                }
                tables.is_2x = is_old_types;
                tables.types = types::read(stream, module, tables, &self.options.limits)?;
                self.note_pointers();
                Ok(())
            }
            BlockCode::VALUE_NAMES if tables.version < Some(2) => self.global_names(stream, record),
            _ if self.options.symbols_only || code == BlockCode::VALUE_NAMES => {
                stream.skip_block();
                Ok(())
            }
            BlockCode::OLD_TYPE_NAMES if tables.is_2x => types::read_names(stream, module, tables),
            BlockCode::ATTRIBUTE_GROUPS | BlockCode::ATTRIBUTE_LISTS => {
                attributes::read(stream, module, &mut self.groups)?;
                if code == BlockCode::ATTRIBUTE_GROUPS {
                    self.at_least(since::ATTRIBUTE_GROUPS);
                }
                Ok(())
            }
            BlockCode::CONSTANTS => ConstantReader {
                types: &module.types,
                tables,
                store: &mut module.store,
                values: &mut ids.values,
                unknown_record: &mut module.unknown_record,
                offset: 0,
            }
            .read(stream, record),
            BlockCode::METADATA | BlockCode::METADATA_KINDS => MetadataReader {
                tables,
                store: &mut module.store,
                ids,
                module: &mut self.metadata,
                era: &mut module.era,
                unknown_record: &mut module.unknown_record,
                offset: 0,
            }
            .read(stream, record),
            BlockCode::BUNDLE_TAGS => stream.for_each_record(record, |record, _| {
                module.bundle_tags.push(string(&mut module.store, &record.operands));
                Ok(())
            }),
            BlockCode::SYNC_SCOPES => stream.for_each_record(record, |record, _| {
                module.sync_scopes.push(string(&mut module.store, &record.operands));
                Ok(())
            }),
            BlockCode::USE_LISTS => read_use_lists(stream, record, ids, 0, &mut module.use_list_orders),
            _ => {
                if tables.is_newer && code.name().is_none() {
                    UnknownRecord::note(&mut module.unknown_record, stream.offset(), "a block");
                }
                stream.read_block().map(|block| module.kept.push(block))
            }
        }
    }

    /// A table without pointers leaves their sort to the producer.
    fn note_pointers(&mut self) {
        if !self.tables.is_2x {
            self.at_least(since::NAMED_STRUCTS);
        }
        let is_opaque = |&ty: &TypeId| matches!(self.module.types[ty], Type::Pointer { pointee: None, .. });
        if self.tables.types.iter().any(is_opaque) {
            self.module.has_typed_pointers &=
                self.tables.version < Some(2) || self.named_era() < Some(since::NAMED_STRUCTS);
        } else {
            self.module.has_typed_pointers |=
                self.tables.version < Some(2) || self.named_era().is_some_and(|era| era < since::OPAQUE_POINTERS);
        }
    }

    fn named_era(&self) -> Option<Era> {
        Era::of_producer(self.module.str(self.module.producer))
    }

    fn global_names<'a>(&mut self, stream: &mut Stream<'a>, record: &mut Record<'a>) -> Result<()> {
        let module = &mut self.module;
        stream.for_each_record(record, |record, offset| {
            let mut operands = Operands(&record.operands);
            let number = match NameCode(record.code) {
                NameCode::VALUE => operands.next()?,
                NameCode::FUNCTION => operands.take(2)?[0],
                _ => {
                    UnknownRecord::note(&mut module.unknown_record, offset, "a name");
                    return Ok(());
                }
            };
            match module.store.values.get(number as usize) {
                Some(&Value { kind: ValueKind::Global(id), .. }) => {
                    module.globals[id].name = string(&mut module.store, operands.rest())
                }
                Some(_) => {}
                None => return Err(Error::undefined("value", number)),
            }
            Ok(())
        })
    }

    fn record(&mut self, code: ModuleCode, mut operands: Operands, offset: u32) -> Result<()> {
        let module = &mut self.module;
        let mut text = || string(&mut module.store, operands.0);
        match code {
            ModuleCode::TRIPLE => module.triple = text(),
            ModuleCode::DATA_LAYOUT => {
                module.data_layout = text();
                self.globals.program_space = module.stated_layout().program_space;
            }
            ModuleCode::ASM => {
                let asm = ModuleAsm { text: text(), properties: std::mem::take(&mut self.asm_properties) };
                module.inline_asm.push(asm);
            }
            ModuleCode::ASM_PROPERTY => {
                let name = string(&mut module.store, operands.terminated()?);
                self.asm_properties.push((name, string(&mut module.store, operands.rest())));
            }
            ModuleCode::GUIDS => {
                self.guids = operands.rest().as_chunks().0.iter().map(|&[high, low]| Guid(high << 32 | low)).collect()
            }
            ModuleCode::SOURCE_FILENAME => module.source_filename = text(),
            ModuleCode::DEPENDENT_LIBRARY => module.dependent_libraries.push(text()),
            ModuleCode::SECTION_NAME | ModuleCode::GC_NAME => self.globals.list(code, text()),
            ModuleCode::HASH => {
                module.hash = operands.take(5)?.first_chunk().map(|words| words.map(|word| word as u32))
            }
            ModuleCode::VERSION => {
                self.tables.version = Some(operands.next()?);
                match self.tables.version {
                    Some(0) => self.at_least(since::NAMED_STRUCTS),
                    Some(1) => self.at_least(since::RELATIVE_OPERANDS),
                    Some(2) => self.at_least(since::STRING_TABLE),
                    _ => {
                        return Err(Error::record("the module is in a version after 2, which no known release writes"));
                    }
                }
            }
            ModuleCode::COMDAT => {
                let name = self.globals.names.leading_name(module, &self.tables, &mut operands)?;
                let selection = Selection(operands.narrow("comdat selection")?);
                let name = if self.tables.version == Some(2) {
                    name
                } else {
                    string(&mut self.module.store, operands.counted()?)
                };
                self.module.comdats.push(Comdat { name, selection });
                self.at_least(since::COMDATS);
            }
            ModuleCode::NAMES_OFFSET | ModuleCode::METADATA_COUNT => {}
            _ => match GLOBAL_LAYOUTS.iter().find(|layout| layout.code == code) {
                Some(layout) => {
                    let operands = GlobalRecord { layout, operands, offset };
                    self.globals.read(operands, module, &self.tables, &mut self.ids, &self.options)?;
                }
                None => UnknownRecord::note(&mut module.unknown_record, offset, "a record of the module"),
            },
        }
        Ok(())
    }

    /// A release that can read what a producer other than LLVM has written.
    fn guessed_era(&self) -> Era {
        let module = &self.module;
        let types = self.tables.types.iter().map(|&ty| module.types[ty].since());
        let attributes = module.attributes.groups.values().iter().flat_map(|group| &group.attributes);
        let last_typed = Era::new(since::OPAQUE_POINTERS.major - 1, 0);
        let guess = if module.has_typed_pointers { last_typed } else { Era::BASELINE };
        types.chain(attributes.map(Attribute::since)).fold(guess, Era::max)
    }

    fn finish(&mut self) -> Result<()> {
        match self.named_era() {
            Some(era) => self.module.era = era,
            None if self.module.has_foreign_producer() && self.tables.version == Some(2) => {
                self.module.era = self.guessed_era()
            }
            None => {}
        }
        if self.options.symbols_only {
            return Ok(());
        }
        self.globals.names.keep_for_summary(&mut self.module)?;
        self.globals.add_implied_comdats(&mut self.module);
        for (global, &guid) in self.module.globals.values_mut().iter_mut().zip(&self.guids) {
            global.guid = guid;
        }
        self.resolve_kinds()?;
        let Self { module, tables, ids, .. } = self;
        attributes::resolve_types(&mut module.attributes, tables)?;
        for (operands, offset) in std::mem::take(&mut self.metadata.attachments) {
            attach_to_global(&operands, module, tables, ids, offset).map_err(|error| error.at(offset))?;
        }
        module.named_metadata = std::mem::take(&mut self.metadata.named);
        (tables.values, tables.metadata) = (module.store.values.len(), module.store.metadata.len());
        tables.attribute_lists = module.attributes.lists.len();
        tables.alloca_space = module.stated_layout().stack_space;
        ids.finish(&mut module.store)?;
        check_parts(&module.store, module.store.values.len(), StoreLevel::Module)
    }

    /// Gives each kind the number that LLVM would, by its name.
    fn resolve_kinds(&mut self) -> Result<()> {
        let fixed = FixedKind::ALL.iter().filter_map(|&kind| Some((kind.name()?.as_bytes(), kind.into())));
        let mut by_name: HashMap<&[u8], AttachmentKind> = fixed.collect();
        for (number, name) in &self.metadata.kinds {
            let next = AttachmentKind(by_name.len() as u32);
            let kind = *by_name.entry(name).or_insert(next);
            if kind == next {
                self.module.custom_kinds.push(self.module.store.add_str(name));
            }
            if self.tables.kinds.insert(*number, kind).is_some() {
                return Err(Error::record(format!("metadata kind {number} is defined twice")));
            }
        }
        Ok(())
    }
}

fn attach_to_global(operands: &[u64], module: &mut Module, tables: &Tables, ids: &mut Ids, offset: u32) -> Result<()> {
    let ([number], pairs) = operands.as_rchunks() else { return Err(Error::record("an attachment lacks its global")) };
    let Some(&Value { kind: ValueKind::Global(global), .. }) = module.store.values.get(*number as usize) else {
        return Err(Error::undefined("global", *number));
    };
    metadata::attachments(pairs, tables, ids, offset)
        .try_for_each(|attachment| attachment.map(|attachment| module.globals[global].attachments.push(attachment)))
}

pub fn read_use_lists<'a>(
    stream: &mut Stream<'a>,
    record: &mut Record<'a>,
    ids: &mut Ids,
    blocks: usize,
    orders: &mut Vec<UseListOrder>,
) -> Result<()> {
    stream.for_each_record(record, |record, offset| {
        let Some((&number, positions)) = record.operands.split_last() else { return Ok(()) };
        let value = match UseListCode(record.code) {
            UseListCode::VALUE => ids.values.value(number, offset)?,
            UseListCode::BLOCK if number < blocks as u64 => BlockId(number as u32).into(),
            UseListCode::BLOCK => return Err(Error::undefined("block", number)),
            _ => return Ok(()),
        };
        orders.push(UseListOrder { value, positions: positions.iter().map(|&position| position as u32).collect() });
        Ok(())
    })
}
