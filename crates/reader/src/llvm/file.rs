//! The top level of a file: the wrapper header, and where its modules and their tables are.

use std::ops::Range;

use irkit_model::Limits;
use irkit_model::llvm::bitstream::{BlockCode, MAGIC, WRAPPER_MAGIC, Wrapper};
use irkit_spec::llvm::{IdentificationCode, rules};
use nom::number::complete::le_u32;
use nom::{IResult, Parser};

use super::bitstream::{BlockInfo, Entry, Record, Stream};
use super::error::{Error, Result};

/// One module of a file, found but not yet read.
#[derive(Clone, Debug)]
pub struct ModuleEntry<'a> {
    /// The bitstream that holds it, and the offset of that in the file.
    pub(super) bytes: &'a [u8],
    pub(super) base: u64,
    /// Just inside its block.
    pub(super) stream: Stream<'a>,
    pub(super) producer: Vec<u8>,
    pub(super) string_table: Option<&'a [u8]>,
    /// The [share of the file](ModulePlace::size) that is this module's.
    pub(super) size: usize,
}

impl ModuleEntry<'_> {
    /// What wrote it, such as `LLVM22.1.8`. Releases before 3.8 do not say.
    pub fn producer(&self) -> &[u8] {
        &self.producer
    }
}

/// Where a module is in its file. It borrows nothing, and leads back to the module without a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModulePlace {
    /// The position in bits of its block's header.
    header: u64,
    producer: Vec<u8>,
    /// Within the bitstream.
    string_table: Option<Range<usize>>,
    size: usize,
}

impl ModulePlace {
    /// The module's share of the file: all of it if it is alone, and else its block and its part of the string table.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The module at this place of the file in which it was found.
    pub fn entry<'a>(&self, file: &'a [u8], limits: &Limits) -> Result<ModuleEntry<'a>> {
        let (bytes, base) = bitstream_of(file)?;
        let base = base as u64;
        let mut stream = Stream::inside(bytes, base, limits, self.header, &BlockInfo::default())?;
        stream.set_budget(limits.item_budget(self.size));
        let string_table = self.string_table.clone().and_then(|range| bytes.get(range));
        Ok(ModuleEntry { bytes, base, stream, producer: self.producer.clone(), string_table, size: self.size })
    }
}

/// The fields of the wrapper header, each of one word.
const WRAPPER_BYTES: usize = 20;

/// The bitstream of a file and its offset, which is not 0 behind a wrapper header.
pub(super) fn bitstream_of(file: &[u8]) -> Result<(&[u8], usize)> {
    if u32::try_from(file.len()).is_err() {
        return Err(Error::limit("the file is larger than 4 GiB"));
    }
    let Some(header) = wrapper_header(file)? else { return Ok((file, 0)) };
    let offset = header.offset as usize;
    let stream = file.get(offset..).filter(|_| offset >= WRAPPER_BYTES).and_then(|it| it.get(..header.size as usize));
    let stream =
        stream.ok_or_else(|| Error::of(&rules::READ_CONTAINER, "the wrapper header points outside the file"))?;
    Ok((stream, offset))
}

/// All that a file has around its bitstream.
pub(super) fn wrapper_of(file: &[u8]) -> Result<Option<Wrapper>> {
    let (stream, offset) = bitstream_of(file)?;
    Ok(wrapper_header(file)?.map(|WrapperHeader { version, processor, .. }| Wrapper {
        version,
        processor,
        gap: file[WRAPPER_BYTES..offset].to_vec(),
        padding: file[offset + stream.len()..].to_vec(),
    }))
}

struct WrapperHeader {
    version: u32,
    offset: u32,
    size: u32,
    processor: u32,
}

fn wrapper_header(file: &[u8]) -> Result<Option<WrapperHeader>> {
    let Some(fields) = file.strip_prefix(&WRAPPER_MAGIC) else { return Ok(None) };
    let fields: IResult<_, _> = (le_u32, le_u32, le_u32, le_u32).parse(fields);
    let (_, (version, offset, size, processor)) =
        fields.map_err(|_| Error::of(&rules::READ_CONTAINER, "the wrapper header is cut short"))?;
    Ok(Some(WrapperHeader { version, offset, size, processor }))
}

/// Finds the modules of a bitcode file. Most files have one.
pub fn modules<'a>(file: &'a [u8], limits: &Limits) -> Result<Vec<ModuleEntry<'a>>> {
    places(file, limits)?.iter().map(|place| place.entry(file, limits)).collect()
}

/// Finds where the modules of a bitcode file are. There is at least one.
pub fn places(file: &[u8], limits: &Limits) -> Result<Vec<ModulePlace>> {
    let (bytes, base) = bitstream_of(file)?;
    if !bytes.starts_with(&MAGIC) {
        return Err(Error::of(&rules::READ_CONTAINER, "this does not start like LLVM bitcode").at(base as u64));
    }
    let mut stream = Stream::new(bytes, base as u64, limits);
    let mut record = Record::default();
    let mut places = Vec::<ModulePlace>::new();
    let mut producer = Vec::new();
    // A string table serves every module since the last one.
    let mut first_without_table = 0;
    loop {
        match stream.step(&mut record)? {
            Entry::End => break,
            Entry::Enter(BlockCode::IDENTIFICATION) => producer = read_producer(&mut stream)?,
            Entry::Enter(BlockCode::MODULE) => {
                let (header, size) = (stream.header(), stream.block_size() as usize);
                places.push(ModulePlace { header, producer: std::mem::take(&mut producer), string_table: None, size });
                stream.skip_block();
            }
            Entry::Enter(BlockCode::STRING_TABLE) => stream.for_each_record(&mut record, |record, _| {
                if let Some(table) = record.blob {
                    let start = table.as_ptr().addr() - bytes.as_ptr().addr();
                    share(start..start + table.len(), &mut places[first_without_table..]);
                    first_without_table = places.len();
                }
                Ok(())
            })?,
            Entry::Enter(_) => stream.skip_block(),
            Entry::Abbreviation | Entry::Record => {
                return Err(Error::structure("a record stands outside any block").at(stream.offset()));
            }
        }
    }
    match &mut places[..] {
        [] => return Err(Error::structure("the file holds no module").at(stream.offset())),
        [only] => only.size = bytes.len(),
        _ => {}
    }
    Ok(places)
}

fn share(table: Range<usize>, users: &mut [ModulePlace]) {
    let count = users.len();
    for user in users {
        user.size += table.len() / count;
        user.string_table = Some(table.clone());
    }
}

/// Reads the identification block that `stream` has entered.
fn read_producer(stream: &mut Stream) -> Result<Vec<u8>> {
    let mut producer = Vec::new();
    stream.for_each_record(&mut Record::default(), |record, _| {
        match (IdentificationCode(record.code), &record.operands[..]) {
            (IdentificationCode::PRODUCER, text) => producer = text.iter().map(|&byte| byte as u8).collect(),
            (IdentificationCode::EPOCH, [epoch @ (1..), ..]) => {
                return Err(Error::record(format!("the file is of epoch {epoch}, and only epoch 0 is known")));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(producer)
}
