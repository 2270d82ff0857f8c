//! Reading a whole bitstream into a tree.

use irkit_model::llvm::bitstream::*;
use irkit_model::{Idx, Limits};
use irkit_spec::llvm::{MetadataCode, ModuleCode, NameCode, rules};

use super::cursor::QuirkLog;
use super::{Entry, Record, Stream};
use crate::llvm::error::{Error, Result};
use crate::llvm::file::{bitstream_of, wrapper_of};

/// Reads a bitstream, bare or behind a wrapper header, with all that its encoding leaves free.
pub fn read_tree(file: &[u8], limits: &Limits) -> Result<Tree> {
    let (bytes, base) = bitstream_of(file)?;
    let wrapper = wrapper_of(file)?;
    let magic = *bytes
        .first_chunk()
        .ok_or_else(|| Error::of(&rules::READ_BITSTREAM, "the file is too short for a magic number"))?;
    let (quirks, mut tree) = (QuirkLog::default(), Tree { wrapper, magic, ..Tree::default() });
    // Untouched memory costs nothing, and growing would copy.
    tree.entries.values_mut().reserve(bytes.len() / 4);
    tree.operands.values_mut().reserve(bytes.len());
    let (mut stream, mut record) = (Stream::new(bytes, base as u64, limits), Record::default());
    stream.cursor.quirks = Some(&quirks);
    let (mut open, mut linker) = (Vec::new(), Linker::default());
    loop {
        let is_linkable =
            matches!(open[..], [] | [_]) || matches!(open[..], [_, inner] if inner != BlockCode::FUNCTION);
        if is_linkable {
            linker.positions.push((stream.position(), tree.entries.next_id()));
        }
        let entry = match stream.next(&mut record)? {
            Entry::Enter(code) => {
                if open.is_empty() {
                    linker.enter_top_level(code);
                }
                open.push(code);
                TreeEntry::Enter { code, id_width: stream.id_width() as u8 }
            }
            Entry::End if open.pop().is_some() => TreeEntry::End,
            Entry::End => break,
            Entry::Abbreviation => TreeEntry::Define(tree.abbreviations.push(stream.last_abbreviation().to_vec())),
            Entry::Record => {
                if is_linkable && magic == MAGIC {
                    linker.note(&open, &record, stream.abbreviation(stream.entry_id()).unwrap_or_default());
                }
                store(&mut tree, stream.entry_id(), &record)
            }
        };
        tree.entries.push(entry);
    }
    if !stream.position().is_multiple_of(32) {
        return Err(Error::of(&rules::READ_BITSTREAM, "the stream does not end with a block").at(stream.offset()));
    }
    tree.tail = bytes[(stream.position() / 8) as usize..].to_vec();
    tree.quirks = quirks.take();
    linker.link(&mut tree);
    Ok(tree)
}

#[inline]
fn store(tree: &mut Tree, id: AbbreviationId, record: &Record) -> TreeEntry {
    let is_small =
        record.blob.is_none() && record.operands.iter().fold(0, |all, operand| all | operand) <= u32::MAX.into();
    match u16::try_from(id.0) {
        Ok(abbreviation) if is_small => TreeEntry::Record {
            abbreviation,
            code: record.code,
            operands: tree.operands.add(record.operands.iter().map(|&operand| operand as u32)),
        },
        _ => {
            let (operands, blob) = (record.operands.to_vec(), record.blob.map(Vec::from));
            TreeEntry::Large(tree.large_records.push(LargeRecord {
                abbreviation: id,
                code: record.code,
                operands,
                blob,
            }))
        }
    }
}

/// A record of LLVM bitcode that should measure the stream.
enum Claim {
    Words { operand: usize },
    Bits,
    Steps,
}

/// Finds the entries that offsets point at. An offset that points at none stays a plain number.
#[derive(Default)]
struct Linker {
    positions: Vec<(u64, EntryId)>,
    /// Each with the places in `positions` of its record and of its origin.
    claims: Vec<(Claim, usize, usize)>,
    module_start: usize,
    is_identified: bool,
    index_start: Option<usize>,
}

impl Linker {
    fn enter_top_level(&mut self, code: BlockCode) {
        if !std::mem::replace(&mut self.is_identified, code == BlockCode::IDENTIFICATION) {
            self.module_start = self.positions.len() - 1;
        }
    }

    fn note(&mut self, open: &[BlockCode], record: &Record, abbreviation: &[Encoding]) {
        let here = self.positions.len() - 1;
        let is_patchable = |words: usize| {
            record.operands.len() == words && abbreviation.get(1..) == Some(&[Encoding::Fixed(32); 2][..words])
        };
        let (claim, origin) = match (open, record.code) {
            ([BlockCode::MODULE], code) if code == ModuleCode::NAMES_OFFSET.0 && is_patchable(1) => {
                (Claim::Words { operand: 0 }, self.module_start)
            }
            ([BlockCode::MODULE, BlockCode::VALUE_NAMES], code) if code == NameCode::FUNCTION.0 => {
                (Claim::Words { operand: 1 }, self.module_start)
            }
            ([BlockCode::MODULE, BlockCode::METADATA], code)
                if code == MetadataCode::INDEX_OFFSET.0 && is_patchable(2) =>
            {
                (Claim::Bits, *self.index_start.insert(here + 1))
            }
            ([BlockCode::MODULE, BlockCode::METADATA], code) if code == MetadataCode::INDEX.0 => {
                let Some(origin) = self.index_start.take() else { return };
                (Claim::Steps, origin)
            }
            _ => return,
        };
        self.claims.push((claim, here, origin));
    }

    fn link(&self, tree: &mut Tree) {
        for (claim, record, origin) in &self.claims {
            let (record, (start, origin)) = (self.positions[*record].1, self.positions[*origin]);
            let TreeEntry::Record { operands, .. } = tree.entries[record] else { continue };
            if let Some(measure) = self.measure(claim, record, start, &mut tree.operands[operands]) {
                tree.links.push(Link { record, origin, measure });
            }
        }
    }

    /// Clears the operands if they measure something.
    fn measure(&self, claim: &Claim, record: EntryId, start: u64, operands: &mut [u32]) -> Option<Measure> {
        let entry_at = |bits: u64| {
            let found = self.positions.binary_search_by_key(&start.checked_add(bits)?, |&(position, _)| position);
            found.ok().map(|index| self.positions[index].1)
        };
        let (measure, cleared) = match *claim {
            Claim::Words { operand } => {
                let target = entry_at(u64::from(operands.get(operand)?.checked_sub(1)?) * 32)?;
                // Only the table of names is ahead of its offset.
                ((operand == 0) == (target.index() > record.index()))
                    .then_some((Measure::Words { operand, target }, operand..operand + 1))?
            }
            Claim::Bits => (Measure::Bits(entry_at(u64::from(operands[0]) | u64::from(operands[1]) << 32)?), 0..2),
            Claim::Steps => {
                let mut bits = 0;
                let step = |&step: &u32| {
                    bits += u64::from(step);
                    entry_at(bits).filter(|&target| target <= record)
                };
                (Measure::Steps(operands.iter().map(step).collect::<Option<_>>()?), 0..operands.len())
            }
        };
        operands[cleared].fill(0);
        Some(measure)
    }
}
