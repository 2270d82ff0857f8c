//! Writing a module from its meaning alone.

mod blocks;
mod body;
mod module;
mod numbering;
mod store;
mod strings;
mod types;

use std::collections::BTreeSet;

use irkit_model::llvm::bitstream::{BlockCode, MAGIC};
use irkit_model::llvm::*;
use irkit_model::{Diagnostic, Place};
use irkit_spec::llvm::{IdentificationCode, InstructionLayout, MetadataCode, ModuleCode, rules};

use self::{blocks::BlockWriter, numbering::Numbering, strings::StringTable, types::TypeNumbers};
use super::convert::OpaqueTypes;
use super::{Error, Result};

/// How a module is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Leaves out the module's constants and metadata that nothing refers to, for which each body is looked at twice.
    /// Unused types, and what a body does not use of its own, are always left out.
    pub drop_unused: bool,
}

/// Encodes a module, whose bodies may be in memory or not.
///
/// The records are those of LLVM 22, except where only an older one can say what the module has. Nothing is upgraded,
/// and the producer string keeps the module's era.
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
    layouts: Vec<[Option<&'static InstructionLayout>; 2]>,
    /// The release that the module is written for.
    era: Era,
    /// The byte at which the contents of the module block start.
    head: usize,
    alloca_space: AddressSpace,
    /// The number of the next result, from which operands count back.
    next_value: u32,
}

impl Writer {
    pub fn new<'m>(modules: impl Iterator<Item = &'m Module>) -> Self {
        let mut out = BlockWriter::new(modules.map(|module| module.input_size).max().unwrap_or(0));
        out.bits.bytes().extend(MAGIC);
        Self { out, layouts: body::current_layouts(), ..Self::default() }
    }

    pub fn module(&mut self, source: &dyn Source, options: Options) -> Result<()> {
        let (module, mut buffer) = (source.module(), Body::default());
        let defined = module.functions().filter(|(_, function)| function.has_body);
        self.numbers = Numbering::new(module, !options.drop_unused);
        for (id, _) in defined.clone().filter(|_| options.drop_unused) {
            let body = source.body(id, &mut buffer).map_err(Error::Source)?;
            self.numbers.reach_from(module.scope_of(body), body);
        }
        self.begin(module, module.era, TypeNumbers::default())?;
        for (id, _) in defined {
            self.body(module, id, source.body(id, &mut buffer).map_err(Error::Source)?)?;
        }
        self.end(module);
        Ok(())
    }

    /// Starts a module as one of LLVM 22, with opaque pointers. [`Self::body`] and [`Self::end`] write the rest.
    pub fn begin_converted(&mut self, module: &Module) -> Result<()> {
        self.numbers = Numbering::new(module, true);
        self.begin(module, Era::CURRENT, TypeNumbers::through(OpaqueTypes::of(&module.types)))
    }

    fn begin(&mut self, module: &Module, era: Era, types: TypeNumbers) -> Result<()> {
        refuse_unknown(module.unknown_record)?;
        let (stored, own) = (module.str(module.producer), format!("LLVM{}.{}-irkit", era.major, era.minor));
        let producer = if Era::of_producer(stored) == Some(era) { stored } else { own.as_bytes() };
        self.out.block(
            BlockCode::IDENTIFICATION,
            [(IdentificationCode::PRODUCER.0, producer), (IdentificationCode::EPOCH.0, &[0])],
        );
        self.out.enter_module(types.table(module).len());
        (self.era, self.types, self.head) = (era, types, self.out.bits.bytes().len());
        self.alloca_space = module.layout_space(b'A');
        let custom_kinds = FixedKind::ALL.len()..FixedKind::ALL.len() + module.custom_kinds.len();
        self.used_kinds = custom_kinds.map(|kind| AttachmentKind(kind as u32)).collect();
        self.numbers.assign_module(module);
        self.before_bodies(module)
    }

    pub fn end(&mut self, module: &Module) {
        self.after_bodies(module);
        // Only now is it known which abbreviations, types and kinds are used. Blocks end at a word, so they can go in front.
        let rest = self.out.bits.set_aside();
        self.out.record(ModuleCode::VERSION.0, &[2u8]);
        self.out.lend();
        self.number_attribute_types(module);
        self.types.write(module, &mut self.out);
        let kind = |kind: AttachmentKind| {
            std::iter::once(kind.0).chain(module.kind_name(kind).iter().map(|&byte| byte.into())).collect::<Vec<u32>>()
        };
        self.out
            .block(BlockCode::METADATA_KINDS, self.used_kinds.iter().map(|&used| (MetadataCode::KIND.0, kind(used))));
        self.attributes(module);
        self.out.bits.insert_into(rest, self.head);
        self.out.end();
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.out.enter(BlockCode::STRING_TABLE);
        self.out.record_with_blob::<u64>(1, &[], Some(&self.strings.bytes));
        self.out.end();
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

fn refuse_unknown(record: Option<u32>) -> Result<()> {
    let Some(offset) = record else { return Ok(()) };
    let message = "this record says something that no known release writes, and only an exact copy would keep it";
    Err(Error::Source(Box::new(Diagnostic::error(&rules::READ_RECORD, Place::at_offset(offset.into()), message))))
}
