//! Reading a bitstream one entry at a time.

use std::sync::Arc;

use foldhash::HashMap;
use irkit_model::Limits;
use irkit_model::llvm::bitstream::{Abbreviation, AbbreviationId, BlockCode, Encoding, RawBlock, RawEntry};
use irkit_spec::llvm::{BlockInfoCode, rules};
use nom::combinator::verify;
use nom::{IResult, Parser};

use super::Cursor;
use super::plan::{OperandBuffer, Plan, plain};
use crate::llvm::error::{Error, Result};

/// The abbreviations that BLOCKINFO lends to each block.
pub(in crate::llvm) type BlockInfo = Option<Arc<HashMap<BlockCode, Arc<Vec<Plan>>>>>;

/// What [`Stream::next`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A block begins. Read on into it, or call [`Stream::skip_block`].
    Enter(BlockCode),
    /// The innermost block ends, or outside any block the stream does.
    End,
    /// An abbreviation was defined: see [`Stream::last_abbreviation`].
    Abbreviation,
    /// A record was read into the buffer.
    Record,
}

/// A buffer for one record.
#[derive(Clone, Debug, Default)]
pub struct Record<'a> {
    /// Its code.
    pub code: u32,
    /// Its operands, with the elements of any array.
    pub operands: OperandBuffer,
    /// The bytes that end it.
    pub blob: Option<&'a [u8]>,
}

#[derive(Clone, Debug)]
struct Frame {
    code: BlockCode,
    width: u32,
    end: u64,
    lent: Option<Arc<Vec<Plan>>>,
    first_own: usize,
}

/// Reads a bitstream one entry at a time, and keeps track of blocks and abbreviations.
#[derive(Clone, Debug)]
pub struct Stream<'a> {
    pub(super) cursor: Cursor<'a>,
    /// The offset in the input of the cursor's first byte.
    base: u64,
    frame: Frame,
    outer: Vec<Frame>,
    own: Vec<Plan>,
    info: BlockInfo,
    /// Inside BLOCKINFO, the block that abbreviations are lent to.
    borrower: Option<BlockCode>,
    entry_start: u64,
    entry_id: AbbreviationId,
    budget: u64,
    max_depth: usize,
}

/// LLVM takes so few bytes after the last block for padding.
const MAX_TAIL_BITS: u64 = 64;

impl<'a> Stream<'a> {
    /// Starts after the four bytes of the magic number. `base` is added to every offset that is reported.
    pub fn new(bytes: &'a [u8], base: u64, limits: &Limits) -> Self {
        let mut cursor = Cursor::new(bytes);
        cursor.seek(32);
        Self {
            cursor,
            base,
            frame: Frame { code: BlockCode(u32::MAX), width: 2, end: bytes.len() as u64 * 8, lent: None, first_own: 0 },
            outer: Vec::new(),
            own: Vec::new(),
            info: BlockInfo::default(),
            borrower: None,
            entry_start: 32,
            entry_id: AbbreviationId::END,
            budget: limits.item_budget(bytes.len()),
            max_depth: limits.nesting_depth as usize,
        }
    }

    /// Starts at the first entry of a file, behind any wrapper header.
    pub fn of_file(file: &'a [u8], limits: &Limits) -> Result<Self> {
        crate::llvm::file::bitstream_of(file).map(|(bytes, base)| Self::new(bytes, base as u64, limits))
    }

    /// The position in bits of the next entry.
    #[inline]
    pub fn position(&self) -> u64 {
        self.cursor.position()
    }

    /// The position in bits of the last entry.
    pub fn entry_position(&self) -> u64 {
        self.entry_start
    }

    /// The offset in bytes of the last entry.
    #[inline]
    pub fn offset(&self) -> u32 {
        (self.base + self.entry_start / 8) as u32
    }

    /// The id that started the last entry.
    #[inline]
    pub fn entry_id(&self) -> AbbreviationId {
        self.entry_id
    }

    /// The number of blocks that are open.
    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    /// The width of the ids in the innermost block.
    pub fn id_width(&self) -> u32 {
        self.frame.width
    }

    /// The number of bits that are left of the innermost block.
    #[inline]
    pub fn remaining(&self) -> u64 {
        self.frame.end.saturating_sub(self.position())
    }

    /// Just after [`Entry::Enter`], the size of the block with its header.
    pub(in crate::llvm) fn block_size(&self) -> u64 {
        (self.frame.end - self.entry_start) / 8
    }

    /// The abbreviation that has this id in the innermost block.
    #[inline]
    pub fn abbreviation(&self, id: AbbreviationId) -> Option<&[Encoding]> {
        self.plan(id).map(|plan| &plan.abbreviation[..])
    }

    #[inline(always)]
    fn plan(&self, id: AbbreviationId) -> Option<&Plan> {
        let index =
            id.0.checked_sub(AbbreviationId::FIRST.0).filter(|_| self.frame.code != BlockCode::BLOCKINFO)? as usize;
        let lent = self.frame.lent.as_ref().map_or(&[][..], |lent| lent);
        lent.get(index).or_else(|| self.own.get(self.frame.first_own + index - lent.len()))
    }

    /// The abbreviation that was defined last.
    pub fn last_abbreviation(&self) -> &[Encoding] {
        self.own.last().map_or(&[], |plan| &plan.abbreviation)
    }

    /// Reads the next entry.
    #[inline(always)]
    pub fn next(&mut self, record: &mut Record<'a>) -> Result<Entry> {
        self.entry_start = self.cursor.position();
        if self.outer.is_empty() && self.cursor.remaining() <= MAX_TAIL_BITS {
            return Ok(Entry::End);
        }
        self.entry_id = AbbreviationId(self.cursor.fixed(self.frame.width) as u32);
        if self.entry_id.0 >= AbbreviationId::PLAIN.0 {
            return self.record(record);
        }
        match self.entry_id {
            AbbreviationId::END => self.end_block(),
            AbbreviationId::ENTER => self.enter_block(),
            _ => self.define(),
        }
    }

    /// [`Self::next`] without a copy of its code, for where few records are read.
    #[inline(never)]
    pub(in crate::llvm) fn step(&mut self, record: &mut Record<'a>) -> Result<Entry> {
        self.next(record)
    }

    /// Reads the next record of the innermost block, passing over blocks inside it. False means that the block ended.
    #[inline(never)]
    pub fn next_record(&mut self, record: &mut Record<'a>) -> Result<bool> {
        loop {
            match self.next(record)? {
                Entry::Record => return Ok(true),
                Entry::End => return Ok(false),
                Entry::Enter(_) => self.skip_block(),
                Entry::Abbreviation => {}
            }
        }
    }

    /// Leaves the innermost block without reading the rest of it.
    pub fn skip_block(&mut self) {
        if let Some(outer) = self.outer.pop() {
            self.cursor.seek(self.frame.end);
            self.own.truncate(self.frame.first_own);
            self.frame = outer;
        }
    }

    /// Reads the rest of the innermost block, without its abbreviations.
    pub fn read_block(&mut self) -> Result<RawBlock> {
        let mut block = RawBlock { code: self.frame.code, entries: Vec::new() };
        let mut record = Record::default();
        loop {
            block.entries.push(match self.step(&mut record)? {
                Entry::End => return Ok(block),
                Entry::Abbreviation => continue,
                Entry::Enter(_) => RawEntry::Block(self.read_block()?),
                Entry::Record => RawEntry::Record {
                    code: record.code,
                    operands: record.operands.to_vec(),
                    blob: record.blob.map(Vec::from),
                },
            });
        }
    }

    /// Calls `read` on each record of the innermost block, and gives its errors the record's offset.
    #[inline]
    pub(in crate::llvm) fn for_each_record(
        &mut self,
        record: &mut Record<'a>,
        mut read: impl FnMut(&Record<'a>, u32) -> Result<()>,
    ) -> Result<()> {
        while self.next_record(record)? {
            read(record, self.offset()).map_err(|error| error.at(self.offset()))?;
        }
        Ok(())
    }

    /// A stream inside a block that another one found: see [`Self::header`] and [`Self::block_info`].
    ///
    /// Its budget has no large free part, which a file could otherwise claim once for each of its functions.
    pub(in crate::llvm) fn inside(
        bytes: &'a [u8],
        base: u64,
        limits: &Limits,
        header: u64,
        info: &BlockInfo,
    ) -> Result<Self> {
        let mut stream = Self { info: info.clone(), entry_start: header, ..Self::new(bytes, base, limits) };
        stream.cursor.seek(header);
        stream.enter_block()?;
        stream.budget = stream.block_size() * u64::from(limits.items_per_byte);
        Ok(stream)
    }

    /// Sets how many more operands may be read.
    pub(in crate::llvm) fn set_budget(&mut self, budget: u64) {
        self.budget = budget;
    }

    /// Just after [`Entry::Enter`], the position to pass to [`Self::inside`].
    pub(in crate::llvm) fn header(&self) -> u64 {
        self.entry_start + u64::from(self.outer.last().map_or(0, |outer| outer.width))
    }

    pub(in crate::llvm) fn block_info(&self) -> BlockInfo {
        self.info.clone()
    }

    #[cold]
    fn fault(&self, message: impl Into<String>) -> Error {
        Error::of(&rules::READ_BITSTREAM, message).at(self.offset())
    }

    #[inline(never)]
    fn end_block(&mut self) -> Result<Entry> {
        self.cursor.align();
        if self.outer.is_empty() {
            return Err(self.fault("a block ends where none is open"));
        } else if self.position() != self.frame.end {
            return Err(self.fault("a block does not end where its length says"));
        }
        self.skip_block();
        Ok(Entry::End)
    }

    #[inline(never)]
    fn enter_block(&mut self) -> Result<Entry> {
        let (rest, (code, width, words)) =
            block_header(self.cursor).map_err(|_| self.fault("the header of a block is cut short or malformed"))?;
        let (code, end) = (BlockCode(code as u32), rest.position() + words * 32);
        if words * 32 > rest.remaining() {
            return Err(self.fault(format!(
                "the file is cut short: a block needs {} more bytes",
                words * 4 - rest.remaining() / 8
            )));
        } else if end > self.frame.end {
            return Err(self.fault("a block is longer than the one around it"));
        } else if self.outer.len() >= self.max_depth {
            return Err(Error::limit(format!("blocks nest more than {} deep", self.max_depth)).at(self.offset()));
        }
        self.cursor = rest;
        if code == BlockCode::BLOCKINFO {
            (self.info, self.borrower) = (BlockInfo::default(), None);
        }
        let lent = self.info.as_ref().and_then(|info| info.get(&code)).cloned();
        let frame = Frame { code, width: width as u32, end, lent, first_own: self.own.len() };
        self.outer.push(std::mem::replace(&mut self.frame, frame));
        Ok(Entry::Enter(code))
    }

    #[inline(never)]
    fn define(&mut self) -> Result<Entry> {
        let count = self.cursor.vbr(5);
        if count == 0 || count > self.remaining() {
            return Err(self.fault(format!("an abbreviation cannot have {count} operands")));
        }
        let abbreviation = abbreviation(&mut self.cursor, count)
            .filter(|_| self.position() <= self.frame.end)
            .map(Plan::new)
            .ok_or_else(|| self.fault("an abbreviation is malformed"))?;
        if self.frame.code == BlockCode::BLOCKINFO {
            let borrower =
                self.borrower.ok_or_else(|| self.fault("BLOCKINFO defines an abbreviation before it names a block"))?;
            Arc::make_mut(Arc::make_mut(self.info.get_or_insert_default()).entry(borrower).or_default())
                .push(abbreviation.clone());
        }
        self.own.push(abbreviation);
        Ok(Entry::Abbreviation)
    }

    #[inline(always)]
    fn record(&mut self, record: &mut Record<'a>) -> Result<Entry> {
        record.blob = None;
        // A copy of the cursor stays in registers.
        let mut cursor = self.cursor;
        let code = if self.entry_id == AbbreviationId::PLAIN {
            plain(&mut cursor, &mut record.operands)
        } else if let Some(plan) = self.plan(self.entry_id) {
            plan.read(&mut cursor, record)
        } else {
            return Err(self.fault(format!("abbreviation {} is not defined", self.entry_id.0)));
        };
        self.cursor.seek(cursor.position());
        match code.and_then(|code| u32::try_from(code).ok()) {
            Some(code) if cursor.position() <= self.frame.end => record.code = code,
            _ => return Err(self.fault("a record is malformed, or runs past the end of its block")),
        }
        self.budget = self
            .budget
            .checked_sub(record.operands.len() as u64)
            .ok_or_else(|| Error::limit("records have far more operands than the file has bytes").at(self.offset()))?;
        if self.frame.code == BlockCode::BLOCKINFO && record.code == BlockInfoCode::SET_BLOCK.0 {
            self.borrower = record.operands.first().map(|&code| BlockCode(code as u32));
        }
        Ok(Entry::Record)
    }
}

/// The code of a block, the width of its ids and its length in words.
fn block_header(input: Cursor) -> IResult<Cursor, (u64, u64, u64)> {
    let code = verify(Cursor::parser(|bits| bits.vbr(8)), |&code| code < u32::MAX.into());
    let width = verify(Cursor::parser(|bits| bits.vbr(4)), |width| (1..=32).contains(width));
    let words = nom::sequence::preceded(Cursor::parser(Cursor::align), Cursor::parser(|bits| bits.fixed(32)));
    (code, width, words).parse(input)
}

fn abbreviation(cursor: &mut Cursor, count: u64) -> Option<Abbreviation> {
    const USUAL_LENGTH: usize = 16;
    let mut abbreviation = Vec::with_capacity(USUAL_LENGTH);
    for _ in 0..count {
        abbreviation.push(encoding(cursor)?);
    }
    Some(abbreviation)
}

fn encoding(cursor: &mut Cursor) -> Option<Encoding> {
    if cursor.fixed(1) == 1 {
        return Some(Encoding::Literal(cursor.vbr(8)));
    }
    let width = |cursor: &mut Cursor| u8::try_from(cursor.vbr(5)).ok().filter(|&width| width <= 32);
    Some(match cursor.fixed(3) {
        1 => Encoding::Fixed(width(cursor)?),
        2 => Encoding::Vbr(width(cursor)?),
        3 => Encoding::Array,
        4 => Encoding::Char6,
        5 => Encoding::Blob,
        _ => return None,
    })
}
