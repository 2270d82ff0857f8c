//! The module block: everything but the bodies, whose places it notes.

use foldhash::HashMap;
use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_spec::llvm::{GLOBAL_LAYOUTS, GlobalField, GlobalLayout, ModuleCode, NameCode, UseListCode};

use super::attributes::{self, GroupNumbers};
use super::bitstream::{Entry, Record, Stream};
use super::constants::{ConstantReader, check_nesting};
use super::error::{Error, Result};
use super::metadata::{self, MetadataReader, ModuleMetadata};
use super::operands::{Ids, Operands, Tables, align, narrow, optional_index, string};
use super::{Options, types};

pub struct ModuleReader<'r> {
    pub module: Module,
    pub tables: Tables,
    /// The position of each function block's header, and the size of the block.
    pub bodies: Vec<(u64, u32)>,
    pub block_sizes: Vec<(BlockCode, u64)>,
    options: &'r Options,
    /// The string table, if it is so much larger than the module that only the module's own names are copied from it.
    shared_table: Option<&'r [u8]>,
    ids: Ids,
    program_space: AddressSpace,
    groups: GroupNumbers,
    sections: Vec<Str>,
    collectors: Vec<Str>,
    metadata: ModuleMetadata,
    /// The globals whose linkage stands for a comdat too, as the weak ones did before records had a field for it.
    implicit_comdats: Vec<GlobalId>,
}

impl<'r> ModuleReader<'r> {
    pub fn new(producer: &[u8], string_table: &'r [u8], input_size: usize, options: &'r Options) -> Self {
        let mut module =
            Module { era: if producer.is_empty() { Era::OLDEST } else { Era::new(3, 8) }, ..Module::default() };
        module.producer = module.store.add_str(producer);
        module.input_size = input_size;
        let shared_table = Some(string_table).filter(|table| table.len() / 4 > input_size);
        if shared_table.is_none() {
            module.string_table = module.store.add_str(string_table);
        }
        let (tables, bodies, block_sizes, ids, program_space, groups, sections, collectors, metadata) =
            Default::default();
        Self {
            module,
            tables,
            bodies,
            block_sizes,
            options,
            shared_table,
            ids,
            program_space,
            groups,
            sections,
            collectors,
            metadata,
            implicit_comdats: Vec::new(),
        }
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

    fn at_least(&mut self, major: u8, minor: u8) {
        self.module.era = self.module.era.max(Era::new(major, minor));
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
                tables.types = types::read(stream, module, is_old_types, &self.options.limits)?;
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
                    self.at_least(3, 3);
                }
                Ok(())
            }
            BlockCode::CONSTANTS => ConstantReader {
                types: &module.types,
                tables,
                store: &mut module.store,
                values: &mut ids.values,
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
            _ => stream.read_block().map(|block| module.kept.push(block)),
        }
    }

    /// A table without pointers leaves their sort to the producer.
    fn note_pointers(&mut self) {
        if !self.tables.is_2x {
            self.at_least(3, 0);
        }
        let is_opaque = |&ty: &TypeId| matches!(self.module.types[ty], Type::Pointer { pointee: None, .. });
        if self.tables.types.iter().any(is_opaque) {
            self.module.has_typed_pointers &= self.tables.version < Some(2) || self.named_era() < Some(Era::new(3, 0));
        } else {
            self.module.has_typed_pointers |=
                self.tables.version < Some(2) || self.named_era().is_some_and(|era| era.major < 15);
        }
    }

    fn named_era(&self) -> Option<Era> {
        Era::of_producer(self.module.str(self.module.producer))
    }

    fn global_names<'a>(&mut self, stream: &mut Stream<'a>, record: &mut Record<'a>) -> Result<()> {
        let module = &mut self.module;
        stream.for_each_record(record, |record, _| {
            let mut operands = Operands(&record.operands);
            let number = match NameCode(record.code) {
                NameCode::VALUE => operands.next()?,
                NameCode::FUNCTION => operands.take(2)?[0],
                _ => return Ok(()),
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
                self.program_space = module.layout_space(b'P');
            }
            ModuleCode::ASM => module.inline_asm = text(),
            ModuleCode::SOURCE_FILENAME => module.source_filename = text(),
            ModuleCode::DEPENDENT_LIBRARY => module.dependent_libraries.push(text()),
            ModuleCode::SECTION_NAME => self.sections.push(text()),
            ModuleCode::GC_NAME => self.collectors.push(text()),
            ModuleCode::HASH => {
                module.hash = operands.take(5)?.first_chunk().map(|words| words.map(|word| word as u32))
            }
            ModuleCode::VERSION => {
                self.tables.version = Some(operands.next()?);
                match self.tables.version {
                    Some(0) => self.at_least(3, 0),
                    Some(1) => self.at_least(3, 2),
                    Some(2) => self.at_least(5, 0),
                    _ => {
                        return Err(Error::record("the module is in a version after 2, which no known release writes"));
                    }
                }
            }
            ModuleCode::COMDAT => {
                let name = self.leading_name(&mut operands)?;
                let selection = Selection(operands.narrow("comdat selection")?);
                let name = if self.tables.version == Some(2) {
                    name
                } else {
                    string(&mut self.module.store, operands.counted()?)
                };
                self.module.comdats.push(Comdat { name, selection });
                self.at_least(3, 5);
            }
            ModuleCode::NAMES_OFFSET | ModuleCode::METADATA_COUNT => {}
            _ => match GLOBAL_LAYOUTS.iter().find(|layout| layout.code == code) {
                Some(layout) => {
                    let global = self.global(layout, operands, offset)?;
                    self.module.add_global(global);
                }
                None => _ = module.unknown_record.get_or_insert(offset),
            },
        }
        Ok(())
    }

    fn table_string(&mut self, operands: &mut Operands) -> Result<Str> {
        let (start, length) = (operands.narrow("offset")?, operands.narrow("length")?);
        let outside = || Error::record("a name lies outside the string table");
        let Some(table) = self.shared_table else {
            return self.module.string_table.slice(start, length).ok_or_else(outside);
        };
        self.copy_shared(table.get(start..).and_then(|rest| rest.get(..length)).ok_or_else(outside)?)
    }

    fn copy_shared(&mut self, text: &[u8]) -> Result<Str> {
        if (self.module.store.bytes.len() + text.len()) as u64 > self.options.limits.item_budget(self.module.input_size)
        {
            return Err(Error::limit("the module takes far more from a shared string table than it has bytes"));
        }
        Ok(self.module.store.add_str(text))
    }

    /// A summary keeps its offsets into the string table, so it needs the whole table.
    pub fn keep_table_for_summary(&mut self) -> Result<()> {
        if let Some(table) = self.shared_table.filter(|_| !self.module.kept.is_empty()) {
            self.module.string_table = self.copy_shared(table)?;
        }
        Ok(())
    }

    fn leading_name(&mut self, operands: &mut Operands) -> Result<Str> {
        if self.tables.version == Some(2) { self.table_string(operands) } else { Ok(Str::EMPTY) }
    }

    fn global(&mut self, layout: &GlobalLayout, mut operands: Operands, offset: u32) -> Result<Global> {
        let mut global =
            Global { kind: layout.kind, name: self.leading_name(&mut operands)?, offset, ..Global::default() };
        if layout.kind == GlobalKind::Function {
            global.space = self.program_space;
        }
        for (position, &field) in layout.fields.iter().enumerate() {
            if operands.is_empty() && position >= layout.required {
                let is_old_weak = matches!(
                    global.linkage,
                    Linkage::OLD_WEAK | Linkage::OLD_WEAK_ODR | Linkage::OLD_LINKONCE | Linkage::OLD_LINKONCE_ODR
                );
                if is_old_weak
                    && self.tables.version != Some(2)
                    && layout.fields[position..].contains(&GlobalField::Comdat)
                {
                    self.implicit_comdats.push(self.module.globals.next_id());
                }
                break;
            }
            self.global_field(field, &mut operands, &mut global)?;
        }
        if operands.rest().iter().any(|&operand| operand != 0) {
            self.module.unknown_record.get_or_insert(offset);
        }
        Ok(global)
    }

    fn global_field(&mut self, field: GlobalField, operands: &mut Operands, global: &mut Global) -> Result<()> {
        if field == GlobalField::Partition {
            // Some releases wrote this for functions before they had the address space in front of it.
            global.partition = self.table_string(operands).unwrap_or_default();
            return Ok(());
        }
        let operand = operands.next()?;
        let (types, offset) = (&self.module.types, global.offset);
        let mut value = |number: Option<u64>| number.map(|number| self.ids.values.value(number, offset)).transpose();
        let named = |table: &[Str], what| {
            Ok(optional_index(operand, table.len(), what)?.map_or(Str::EMPTY, |index| table[index as usize]))
        };
        let pointee = |pointer| match types[pointer] {
            Type::Pointer { pointee: Some(pointee), space } => Ok((pointee, space)),
            _ => Err(Error::record("the type of a global is no pointer")),
        };
        match field {
            GlobalField::Type => global.ty = self.tables.ty(operand)?,
            GlobalField::PointerType => (global.ty, global.space) = pointee(self.tables.ty(operand)?)?,
            GlobalField::FunctionType => {
                let ty = self.tables.ty(operand)?;
                global.ty = types.pointee(ty).unwrap_or(ty);
                types
                    .signature(global.ty)
                    .ok_or_else(|| Error::record("the type of a function is no function type"))?;
                if global.ty == ty {
                    self.at_least(3, 7);
                }
            }
            GlobalField::VariableBits => {
                global.is_constant = operand & 1 != 0;
                (global.ty, global.space) = if operand & 2 == 0 {
                    pointee(global.ty)?
                } else {
                    (global.ty, AddressSpace(narrow(operand >> 2, "address space")?))
                };
            }
            GlobalField::Initializer => global.initializer = value(operand.checked_sub(1))?,
            GlobalField::Target => global.initializer = value(Some(operand))?,
            GlobalField::Prologue => global.prologue = value(operand.checked_sub(1))?,
            GlobalField::Prefix => global.prefix = value(operand.checked_sub(1))?,
            GlobalField::Personality => global.personality = value(operand.checked_sub(1))?,
            GlobalField::Declaration => global.has_body = operand == 0,
            GlobalField::Linkage => global.linkage = Linkage(narrow(operand, "linkage")?),
            GlobalField::Align => global.align = align(operand)?,
            GlobalField::Section => global.section = named(&self.sections, "section")?,
            GlobalField::Gc => global.gc = named(&self.collectors, "garbage collector")?,
            GlobalField::Visibility => global.visibility = Visibility(narrow(operand, "visibility")?),
            GlobalField::ThreadLocal => global.thread_local = ThreadLocal(narrow(operand, "thread-local model")?),
            GlobalField::UnnamedAddr => global.unnamed_addr = UnnamedAddr(narrow(operand, "unnamed_addr")?),
            GlobalField::ExternallyInitialized => global.is_externally_initialized = operand != 0,
            GlobalField::DllStorage => global.dll_storage = DllStorage(narrow(operand, "DLL storage class")?),
            GlobalField::Comdat => {
                global.comdat = optional_index(operand, self.module.comdats.len(), "comdat")?.map(ComdatId)
            }
            GlobalField::Attributes if self.options.symbols_only => {}
            GlobalField::Attributes => {
                global.attributes =
                    optional_index(operand, self.module.attributes.lists.len(), "attribute list")?.map(AttributeListId)
            }
            GlobalField::DsoLocal => global.dso_local = operand == 1,
            GlobalField::Sanitizer => global.sanitizers = narrow(operand, "set of sanitizer flags")?,
            GlobalField::CodeModel => global.code_model = CodeModel(narrow(operand, "code model")?),
            GlobalField::Convention => global.convention = Convention(narrow(operand, "calling convention")?),
            GlobalField::AddressSpace => global.space = AddressSpace(narrow(operand, "address space")?),
            GlobalField::Partition => {}
        }
        Ok(())
    }

    fn add_implicit_comdats(&mut self) {
        let module = &mut self.module;
        let triple = String::from_utf8_lossy(module.str(module.triple));
        // Mach-O, XCOFF and DXBC have no comdats.
        let lacks_comdats =
            |part: &str| ["darwin", "macos", "ios", "macho", "aix", "dxil"].iter().any(|name| part.starts_with(name));
        if self.implicit_comdats.is_empty() || triple.split('-').any(lacks_comdats) {
            return;
        }
        let stated: foldhash::HashMap<_, _> =
            module.comdats.iter().map(|(id, comdat)| (&module.store.bytes[comdat.name], id)).collect();
        for &id in &self.implicit_comdats {
            let global = &mut module.globals[id];
            if !global.name.is_empty() && !global.is_declaration() {
                let known = stated.get(&module.store.bytes[global.name]).copied();
                global.comdat = known
                    .or_else(|| Some(module.comdats.push(Comdat { name: global.name, selection: Selection::ANY })));
            }
        }
    }

    fn finish(&mut self) -> Result<()> {
        let is_from_another_producer = !self.module.producer.is_empty() && self.tables.version == Some(2);
        let guess = if self.module.has_typed_pointers { Era::new(14, 0) } else { Era::CURRENT };
        self.module.era = self.named_era().or(is_from_another_producer.then_some(guess)).unwrap_or(self.module.era);
        if self.options.symbols_only {
            return Ok(());
        }
        self.add_implicit_comdats();
        self.resolve_kinds()?;
        let Self { module, tables, ids, .. } = self;
        attributes::resolve_types(&mut module.attributes, tables)?;
        for (operands, offset) in std::mem::take(&mut self.metadata.attachments) {
            attach_to_global(&operands, module, tables, ids, offset).map_err(|error| error.at(offset))?;
        }
        module.named_metadata = std::mem::take(&mut self.metadata.named);
        (tables.values, tables.metadata) = (module.store.values.len(), module.store.metadata.len());
        tables.attribute_lists = module.attributes.lists.len();
        tables.alloca_space = module.layout_space(b'A');
        ids.finish(&mut module.store)?;
        check_nesting(&module.store, false, &self.options.limits)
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
