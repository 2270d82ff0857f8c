//! Writing a bitstream as it was read.

use std::rc::Rc;

use foldhash::HashMap;
use irkit_model::llvm::bitstream::*;
use irkit_spec::llvm::BlockInfoCode;

use super::bits::BitWriter;
use super::{Error, Result};

/// Encodes a tree. The lengths of blocks and the operands of its links are measured anew.
pub fn write_tree(tree: &Tree) -> Result<Vec<u8>> {
    let blobs: usize = tree.large_records.values().iter().map(|record| record.blob.as_ref().map_or(0, Vec::len)).sum();
    let bits = BitWriter::new(2 * tree.operands.len() + 2 * tree.entries.len() + blobs, &tree.quirks);
    let mut writer = TreeWriter {
        tree,
        bits,
        lent: HashMap::default(),
        known: Vec::new(),
        open: Vec::new(),
        borrower: None,
        positions: Vec::new(),
        patches: Vec::new(),
    };
    writer.bits.bytes().extend(tree.magic);
    let mut links = tree.links.iter().peekable();
    for (id, &entry) in tree.entries.iter() {
        let link = links.next_if(|link| link.record == id);
        writer.entry(id, entry, link).ok_or_else(|| {
            Error::Malformed(format!("entry {} does not fit its block, its abbreviation or its link", id.0))
        })?;
    }
    writer.finish().ok_or_else(|| Error::Malformed("a block is not closed, or a link has no target".to_owned()))
}

struct Frame<'t> {
    code: BlockCode,
    lent: Option<Rc<Vec<&'t [Encoding]>>>,
    /// Where its own abbreviations start in `known`.
    first_own: usize,
}

struct TreeWriter<'t> {
    tree: &'t Tree,
    bits: BitWriter<'t>,
    lent: HashMap<BlockCode, Rc<Vec<&'t [Encoding]>>>,
    /// The abbreviations that the open blocks define.
    known: Vec<&'t [Encoding]>,
    open: Vec<Frame<'t>>,
    borrower: Option<BlockCode>,
    /// The start of each entry that a link can reach.
    positions: Vec<(EntryId, u64)>,
    /// The links whose target was still to come, with the end of their record.
    patches: Vec<(&'t Link, u64)>,
}

impl<'t> TreeWriter<'t> {
    #[inline]
    fn entry(&mut self, id: EntryId, entry: TreeEntry, link: Option<&'t Link>) -> Option<()> {
        if self.open.len() < 2 || self.open.len() == 2 && self.open[1].code != BlockCode::FUNCTION {
            self.positions.push((id, self.bits.position()));
        }
        let tree = self.tree;
        match entry {
            TreeEntry::Record { abbreviation, code, operands } => match link {
                None => self.record(AbbreviationId(abbreviation.into()), code, &tree.operands[operands], None)?,
                Some(link) => {
                    self.linked_record(link, AbbreviationId(abbreviation.into()), code, &tree.operands[operands])?
                }
            },
            TreeEntry::Large(record) => {
                let record = tree.large_records.get(record)?;
                self.record(record.abbreviation, record.code, &record.operands, record.blob.as_deref())?;
            }
            TreeEntry::Enter { code, id_width } => {
                (1..=32).contains(&id_width).then(|| self.bits.enter(code, id_width.into()))?;
                if code == BlockCode::BLOCKINFO {
                    (self.lent, self.borrower) = Default::default();
                }
                self.open.push(Frame { code, lent: self.lent.get(&code).cloned(), first_own: self.known.len() });
            }
            TreeEntry::End => {
                self.known.truncate(self.open.pop()?.first_own);
                self.bits.end();
            }
            TreeEntry::Define(definition) => {
                let abbreviation =
                    tree.abbreviations.get(definition).filter(|_| self.bits.can_name(AbbreviationId::DEFINE))?;
                self.bits.define(abbreviation);
                match self.open.last() {
                    Some(Frame { code: BlockCode::BLOCKINFO, .. }) => {
                        Rc::make_mut(self.lent.entry(self.borrower?).or_default()).push(abbreviation)
                    }
                    _ => self.known.push(abbreviation),
                }
            }
        }
        Some(())
    }

    #[inline]
    fn record<T: Copy + Into<u64>>(
        &mut self,
        id: AbbreviationId,
        code: u32,
        operands: &[T],
        blob: Option<&[u8]>,
    ) -> Option<()> {
        if code == BlockInfoCode::SET_BLOCK.0
            && self.open.last().is_some_and(|frame| frame.code == BlockCode::BLOCKINFO)
        {
            self.borrower = operands.first().map(|&code| BlockCode(code.into() as u32));
        }
        match id {
            _ if !self.bits.can_name(id) => None,
            AbbreviationId::PLAIN => blob.is_none().then(|| self.bits.plain(code, operands)),
            _ => self.bits.abbreviated(id, self.abbreviation(id)?, code, operands, blob),
        }
    }

    #[inline]
    fn abbreviation(&self, id: AbbreviationId) -> Option<&'t [Encoding]> {
        let (index, frame) = (id.0.checked_sub(AbbreviationId::FIRST.0)? as usize, self.open.last());
        let lent = frame.and_then(|frame| frame.lent.as_deref()).map_or(&[][..], Vec::as_slice);
        lent.get(index)
            .or_else(|| self.known.get(frame.map_or(0, |frame| frame.first_own) + index - lent.len()))
            .copied()
    }

    /// The bits from one entry to another, once both are written.
    fn distance(&self, from: EntryId, to: EntryId) -> Option<u64> {
        let position = |entry| {
            self.positions.binary_search_by_key(&entry, |&(id, _)| id).ok().map(|index| self.positions[index].1)
        };
        position(to)?.checked_sub(position(from)?)
    }

    #[cold]
    fn linked_record(&mut self, link: &'t Link, id: AbbreviationId, code: u32, operands: &[u32]) -> Option<()> {
        let mut operands: Vec<u64> = operands.iter().map(|&operand| operand.into()).collect();
        match link.measure {
            Measure::Words { operand, target } if target <= link.record => {
                *operands.get_mut(operand)? = self.distance(link.origin, target)? / 32 + 1
            }
            Measure::Steps(ref targets) => {
                let starts = std::iter::once(&link.origin).chain(targets);
                operands = starts.zip(targets).map(|(&from, &to)| self.distance(from, to)).collect::<Option<_>>()?;
            }
            Measure::Words { .. } | Measure::Bits(_) => {
                self.record(id, code, &operands, None)?;
                self.patches.push((link, self.bits.position()));
                return Some(());
            }
        }
        self.record(id, code, &operands, None)
    }

    fn finish(mut self) -> Option<Vec<u8>> {
        self.positions.push((self.tree.entries.next_id(), self.bits.position()));
        self.bits.bytes().extend(&self.tree.tail);
        for &(link, end) in &self.patches {
            let (value, words) = match link.measure {
                Measure::Words { target, .. } => (self.distance(link.origin, target)? / 32 + 1, 1),
                Measure::Bits(target) => (self.distance(link.origin, target)?, 2),
                Measure::Steps(_) => continue,
            };
            let start = end.checked_sub(32 * words)?;
            (0..words).for_each(|word| self.bits.patch(start + 32 * word, (value >> (32 * word)) as u32));
        }
        let stream = self.open.is_empty().then(|| std::mem::take(self.bits.bytes()))?;
        let Some(Wrapper { version, processor, gap, padding }) = &self.tree.wrapper else { return Some(stream) };
        let header = [*version, 20 + gap.len() as u32, stream.len() as u32, *processor].map(u32::to_le_bytes);
        Some([&WRAPPER_MAGIC, header.as_flattened(), gap, &stream, padding].concat())
    }
}
