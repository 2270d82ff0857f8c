//! Writing a module from its meaning alone.

mod blocks;
mod body;
mod module;
mod numbering;
mod store;
mod types;

use std::collections::BTreeSet;

use foldhash::HashMap;
use irkit_model::llvm::bitstream::{BlockCode, MAGIC};
use irkit_model::llvm::*;
use irkit_spec::llvm::{IdentificationCode, InstructionLayout, MetadataCode, ModuleCode};

use self::{blocks::BlockWriter, numbering::Numbering, types::TypeNumbers};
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
    let mut out = BlockWriter::new(sources.iter().map(|source| source.module().input_size).max().unwrap_or(0));
    out.bits.bytes().extend(MAGIC);
    let mut strings = StringTable::default();
    for &source in sources {
        (out, strings) = write_module(source, options, out, strings)?;
    }
    out.enter(BlockCode::STRING_TABLE);
    out.record_with_blob::<u64>(1, &[], Some(&strings.bytes));
    out.end();
    Ok(std::mem::take(out.bits.bytes()))
}

fn write_module<'m>(
    source: &'m dyn Source,
    options: Options,
    mut out: BlockWriter,
    strings: StringTable<'m>,
) -> Result<(BlockWriter, StringTable<'m>)> {
    let module = source.module();
    let mut numbers = Numbering::new(module, !options.drop_unused);
    let mut buffer = Body::default();
    for (id, _) in module.functions().filter(|(_, function)| function.has_body && options.drop_unused) {
        let body = source.body(id, &mut buffer).map_err(Error::Source)?;
        numbers.reach_from(module.scope_of(body), body);
    }
    numbers.assign_module(module);

    let (stored, own) = (module.str(module.producer), format!("LLVM{}.{}-irkit", module.era.major, module.era.minor));
    let producer = if Era::of_producer(stored) == Some(module.era) { stored } else { own.as_bytes() };
    out.block(
        BlockCode::IDENTIFICATION,
        [(IdentificationCode::PRODUCER.0, producer), (IdentificationCode::EPOCH.0, &[0])],
    );
    out.enter_module(module.types.len());
    let head = out.bits.bytes().len();
    let mut writer = Writer {
        module,
        out,
        strings,
        numbers,
        types: TypeNumbers::new(module),
        used_kinds: (0..module.custom_kinds.len())
            .map(|index| AttachmentKind((FixedKind::ALL.len() + index) as u32))
            .collect(),
        record: Vec::new(),
        layouts: body::current_layouts(),
        alloca_space: module.layout_space(b'A'),
        next_value: 0,
    };
    writer.module(source)?;

    // Only now is it known which abbreviations, types and kinds are used. Blocks start and end at a word, so they can go in front.
    let Writer { mut out, strings, types, used_kinds, .. } = writer;
    let rest = out.bits.detach(head);
    out.record(ModuleCode::VERSION.0, &[2u8]);
    out.lend();
    types.write(&mut out);
    let kind = |kind: AttachmentKind| {
        std::iter::once(kind.0).chain(module.kind_name(kind).iter().map(|&byte| byte.into())).collect::<Vec<u32>>()
    };
    out.block(BlockCode::METADATA_KINDS, used_kinds.into_iter().map(|used| (MetadataCode::KIND.0, kind(used))));
    out.bits.attach(rest);
    out.end();
    Ok((out, strings))
}

/// The names of globals and comdats, each once.
#[derive(Default)]
struct StringTable<'m> {
    bytes: Vec<u8>,
    offsets: HashMap<&'m [u8], u64>,
}

impl<'m> StringTable<'m> {
    /// The offset and the size of a name.
    fn add(&mut self, text: &'m [u8]) -> [u64; 2] {
        let offset = *self.offsets.entry(text).or_insert_with(|| {
            self.bytes.extend_from_slice(text);
            (self.bytes.len() - text.len()) as u64
        });
        [offset, text.len() as u64]
    }
}

struct Writer<'m> {
    module: &'m Module,
    out: BlockWriter,
    strings: StringTable<'m>,
    numbers: Numbering,
    types: TypeNumbers<'m>,
    used_kinds: BTreeSet<AttachmentKind>,
    /// The operands of the record that is being put together.
    record: Vec<u64>,
    layouts: Vec<[Option<&'static InstructionLayout>; 2]>,
    alloca_space: AddressSpace,
    /// The number of the next result, from which operands count back.
    next_value: u32,
}

impl Writer<'_> {
    #[inline]
    fn flush(&mut self, code: u32) {
        self.out.record(code, &self.record);
        self.record.clear();
    }

    #[inline]
    fn push_type(&mut self, ty: TypeId) {
        self.record.push(self.types.of(ty));
    }

    fn push_bytes(&mut self, bytes: &[u8]) {
        self.record.extend(bytes.iter().map(|&byte| u64::from(byte)));
    }
}
