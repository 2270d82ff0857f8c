//! Writing a module from its meaning alone.

mod attributes;
mod blocks;
mod body;
mod constants;
mod globals;
mod instruction;
mod metadata;
mod module;
mod numbering;
mod strings;
mod types;

use std::collections::BTreeSet;

use irkit_model::llvm::bitstream::{BlockCode, MAGIC};
use irkit_model::llvm::history::OpaqueTypes;
use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Limits, Place};
use irkit_spec::llvm::{IdentificationCode, ModuleCode, rules};

use self::{blocks::BlockWriter, instruction::Layouts, numbering::Numbering, strings::StringTable, types::TypeNumbers};
use super::{Error, Result};

/// How a module is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Leaves out the module's constants, metadata and debug intrinsics that nothing refers to, for which each body is
    /// looked at twice. Unused types, and what a body does not use of its own, are always left out.
    pub drop_unused: bool,
}

/// Encodes a module, whose bodies may be in memory or not.
///
/// The records are those of the module's own release, so that the release which wrote a module can read it again.
/// Nothing is upgraded.
pub fn write(source: &dyn Source) -> Result<Vec<u8>> {
    write_all(&[source], Options::default())
}

/// Encodes modules as one file, in which they share a string table.
pub fn write_all(sources: &[&dyn Source], options: Options) -> Result<Vec<u8>> {
    let mut writer = Writer::new(sources.iter().map(|source| source.module()));
    sources.iter().try_for_each(|&source| writer.module(source, options))?;
    Ok(writer.finish())
}

/// Writes the modules of a file. It borrows none, so that a module can gain types and attributes from body to body.
#[derive(Default)]
pub(super) struct Writer {
    out: BlockWriter,
    strings: StringTable,
    numbers: Numbering,
    types: TypeNumbers,
    used_kinds: BTreeSet<AttachmentKind>,
    /// The operands of the record that is being put together.
    record: Vec<u64>,
    layouts: Layouts,
    /// The release whose records are written.
    era: Era,
    /// Where the block of each body starts, in bytes, before the front of the module is put in.
    body_starts: Vec<(GlobalId, usize)>,
    /// Where the offset of the names stands, in bits, before the front of the module is put in.
    names_offset: Option<u64>,
    has_string_table: bool,
    has_outdated_summary: bool,
    /// The byte at which the contents of the module block start.
    head: usize,
    /// The byte at which the module's identification block starts.
    origin: usize,
    alloca_space: AddressSpace,
    /// The number of the next result, from which operands count back.
    next_value: u32,
}

impl Writer {
    pub fn new<'m>(modules: impl Iterator<Item = &'m Module>) -> Self {
        let mut out = BlockWriter::new(modules.map(|module| module.input_size).max().unwrap_or(0));
        out.bits.bytes().extend(MAGIC);
        Self { out, ..Self::default() }
    }

    pub fn module(&mut self, source: &dyn Source, options: Options) -> Result<()> {
        let (module, mut buffer) = (source.module(), Body::default());
        module.check(&Limits::without_depth()).map_err(Error::Source)?;
        let defined = module.functions().filter(|function| function.global.has_body).map(|function| function.id);
        let era = era_of_records(module);
        self.numbers = Numbering::new(module, era, !options.drop_unused);
        for id in defined.clone().filter(|_| options.drop_unused) {
            let body = source.body(id, &mut buffer).map_err(Error::Source)?;
            self.numbers.reach_from(module.scope_of(body), body);
        }
        self.begin(module, era, module.producer, TypeNumbers::default())?;
        for id in defined {
            self.body(module, id, source.body(id, &mut buffer).map_err(Error::Source)?)?;
        }
        self.end(module)
    }

    /// Starts a module as one of `target`. [`Self::body`] and [`Self::end`] write the rest.
    pub fn begin_converted(&mut self, module: &Module, target: Era, types: Option<Box<OpaqueTypes>>) -> Result<()> {
        self.numbers = Numbering::new(module, target, true);
        self.begin(module, target, Str::EMPTY, types.map(|types| TypeNumbers::through(*types)).unwrap_or_default())
    }

    fn begin(&mut self, module: &Module, era: Era, producer: Str, types: TypeNumbers) -> Result<()> {
        refuse_unknown(module.unknown_record, module.era)?;
        if era >= since::IDENTIFICATION {
            let (stored, own) = (module.str(producer), format!("LLVM{}.{}-irkit", era.major, era.minor));
            let is_kept = !stored.is_empty() && Era::of_producer(stored).is_none_or(|named| named == era);
            let producer = if is_kept { stored } else { own.as_bytes() };
            let records = [(IdentificationCode::PRODUCER.0, producer), (IdentificationCode::EPOCH.0, &[0][..])];
            self.origin = self.out.bits.bytes().len();
            self.out.block(BlockCode::IDENTIFICATION, records);
        }
        self.out.enter_module(types.table(module).len());
        (self.era, self.types, self.head) = (era, types, self.out.bits.bytes().len());
        self.types.set_era(era);
        self.layouts = Layouts::of(era);
        self.has_string_table |= era >= since::STRING_TABLE;
        self.has_outdated_summary = module.has_outdated_summary();
        self.body_starts.clear();
        self.alloca_space = module.stated_layout().stack_space;
        let custom_kinds = FixedKind::ALL.len()..FixedKind::ALL.len() + module.custom_kinds.len();
        self.used_kinds = custom_kinds.map(|kind| AttachmentKind(kind as u32)).collect();
        self.numbers.assign_module(module);
        self.before_bodies(module)
    }

    pub fn end(&mut self, module: &Module) -> Result<()> {
        self.kept_blocks(module);
        // Only now is it known which abbreviations, types and kinds are used. Blocks end at a word, so they can go in
        // front.
        let rest = self.out.bits.set_aside();
        if self.era >= since::RELATIVE_OPERANDS {
            self.out.record(ModuleCode::VERSION.0, &[if self.era >= since::STRING_TABLE { 2u8 } else { 1 }]);
        }
        self.out.lend();
        self.number_attribute_types(module);
        self.types.write(module, &mut self.out);
        self.attributes(module)?;
        self.kinds(module);
        let front = self.out.bits.bytes().len();
        self.out.bits.insert_into(rest, self.head);
        if let Some(position) = self.names_offset.take() {
            self.late_names(module, position + 8 * front as u64, front);
        }
        if let Some(hash) = module.hash.filter(|_| !self.has_outdated_summary) {
            self.out.record(ModuleCode::HASH.0, &hash);
        }
        self.out.end();
        Ok(())
    }

    pub fn finish(mut self) -> Vec<u8> {
        if self.has_string_table {
            self.out.enter(BlockCode::STRING_TABLE);
            self.out.record_with_blob::<u64>(1, &[], Some(&self.strings.bytes));
            self.out.end();
        }
        std::mem::take(self.out.bits.bytes())
    }

    #[inline]
    fn flush(&mut self, code: u32) {
        self.out.record(code, &self.record);
        self.record.clear();
    }

    #[inline]
    fn push_type(&mut self, scope: Scope, ty: TypeId) {
        self.record.push(self.types.of(scope.module, ty));
    }

    fn push_bytes(&mut self, bytes: &[u8]) {
        self.record.extend(bytes.iter().map(|&byte| u64::from(byte)));
    }
}

/// The release whose records a module is written in.
///
/// Which LLVM stands behind another producer is not known. It gets the oldest records that go with its pointers, since
/// later releases read those too, and newer ones only for what those cannot say.
fn era_of_records(module: &Module) -> Era {
    match module.has_foreign_producer() {
        true if module.has_typed_pointers => module.era.min(since::STRING_TABLE),
        true => module.era.min(since::OPAQUE_POINTERS),
        false => module.era,
    }
}

fn refuse_unknown(record: Option<UnknownRecord>, era: Era) -> Result<()> {
    let Some(UnknownRecord { offset, part }) = record else { return Ok(()) };
    let place = Place::at_offset(offset.into());
    let message = format!("{part} is unknown, and only an exact copy would keep it");
    Err(Error::Source(Box::new(match era > Era::NEWEST {
        true => newer_release(era, place, &message),
        false => Diagnostic::error(&rules::READ_RECORD, place, message),
    })))
}
