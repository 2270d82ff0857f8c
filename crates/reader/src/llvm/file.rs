//! The top level of a file: the wrapper header, and where its modules and their tables are.

use irkit_model::Limits;
use irkit_model::llvm::bitstream::{BlockCode, MAGIC, WRAPPER_MAGIC, Wrapper};
use irkit_spec::llvm::{IdentificationCode, rules};
use nom::bytes::complete::{tag, take};
use nom::number::complete::le_u32;
use nom::{IResult, Parser};

use super::bitstream::{Entry, Record, Stream};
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
}

/// The bitstream of a file, its offset, and any wrapper header in front of it.
pub(super) fn unwrap(file: &[u8]) -> Result<(&[u8], usize, Option<Wrapper>)> {
    let refuse = |message| Error::of(&rules::READ_CONTAINER, message);
    if u32::try_from(file.len()).is_err() {
        return Err(Error::limit("the file is larger than 4 GiB"));
    } else if !file.starts_with(&WRAPPER_MAGIC) {
        return Ok((file, 0, None));
    }
    let header: IResult<_, _> = (tag(&WRAPPER_MAGIC[..]), le_u32, le_u32, le_u32, le_u32).parse(file);
    let (rest, (_, version, offset, size, processor)) =
        header.map_err(|_| refuse("the wrapper header is cut short"))?;
    let gap = offset.checked_sub((file.len() - rest.len()) as u32).unwrap_or(u32::MAX);
    let parts: IResult<_, _> = (take(gap), take(size)).parse(rest);
    let (padding, (gap, stream)) = parts.map_err(|_| refuse("the wrapper header points outside the file"))?;
    Ok((stream, offset as usize, Some(Wrapper { version, processor, gap: gap.to_vec(), padding: padding.to_vec() })))
}

/// Finds the modules of a bitcode file. Most files have one.
pub fn modules<'a>(file: &'a [u8], limits: &Limits) -> Result<Vec<ModuleEntry<'a>>> {
    let (bytes, base, _) = unwrap(file)?;
    if !bytes.starts_with(&MAGIC) {
        return Err(Error::of(&rules::READ_CONTAINER, "this does not start like LLVM bitcode").at(base as u64));
    }
    let (mut stream, mut record) = (Stream::new(bytes, base as u64, limits), Record::default());
    let (mut modules, mut producer) = (Vec::<ModuleEntry>::new(), Vec::new());
    loop {
        match stream.step(&mut record)? {
            Entry::End if modules.is_empty() => {
                return Err(Error::structure("the file holds no module").at(stream.offset()));
            }
            Entry::End => {
                // Each module is found by passing the others, and takes a copy of the string table that they share.
                let work: usize =
                    modules.iter().map(|module| modules.len() + module.string_table.map_or(0, <[u8]>::len)).sum();
                let refusal =
                    || Error::limit(format!("{} modules are too many for a file of this size", modules.len()));
                return if work as u64 > limits.item_budget(file.len()) { Err(refusal()) } else { Ok(modules) };
            }
            Entry::Enter(BlockCode::IDENTIFICATION) => stream.for_each_record(&mut record, |record, _| {
                match (IdentificationCode(record.code), &record.operands[..]) {
                    (IdentificationCode::PRODUCER, text) => producer = text.iter().map(|&byte| byte as u8).collect(),
                    (IdentificationCode::EPOCH, [epoch @ (1..), ..]) => {
                        return Err(Error::record(format!("the file is of epoch {epoch}, and only epoch 0 is known")));
                    }
                    _ => {}
                }
                Ok(())
            })?,
            Entry::Enter(BlockCode::MODULE) => {
                let producer = std::mem::take(&mut producer);
                modules.push(ModuleEntry {
                    bytes,
                    base: base as u64,
                    stream: stream.clone(),
                    producer,
                    string_table: None,
                });
                stream.skip_block();
            }
            Entry::Enter(BlockCode::STRING_TABLE) => stream.for_each_record(&mut record, |record, _| {
                modules
                    .iter_mut()
                    .rev()
                    .take_while(|module| module.string_table.is_none())
                    .for_each(|module| module.string_table = record.blob);
                Ok(())
            })?,
            Entry::Enter(_) => stream.skip_block(),
            Entry::Abbreviation | Entry::Record => {
                return Err(Error::structure("a record stands outside any block").at(stream.offset()));
            }
        }
    }
}
