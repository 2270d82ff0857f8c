//! Numbers, lists and padding: the pieces that everything else is made of.

use std::cell::Cell;
use std::ops::Range;

use irkit_model::tile::encoding::{Form, Spelling};
use irkit_model::{Idx, Limit, Limits, Rule};
use irkit_spec::tile::{PADDING, rules};
use nom::bytes::complete::{take, take_while_m_n};
use nom::combinator::{recognize, verify};
use nom::number::complete::u8 as byte;
use nom::{IResult, Parser};

use super::Error;

pub(super) type Result<T> = std::result::Result<T, Error>;

/// What is left of the work that a file may cause beyond reading each byte once.
pub(super) struct Budget {
    items: Cell<u64>,
    pub(super) depth: u32,
}

impl Budget {
    pub(super) fn new(limits: &Limits, size: usize) -> Self {
        Self { items: Cell::new(limits.item_budget(size)), depth: limits.nesting_depth }
    }

    pub(super) fn spend(&self, items: usize, offset: u32, what: &str) -> Result<()> {
        let left = self.items.get().checked_sub(items as u64);
        let message = || format!("{what} add up to more than the limit for a file of this size");
        left.map(|left| self.items.set(left))
            .ok_or_else(|| Error::new(&rules::LIMIT_EXCEEDED, offset, message()).past(Limit::ItemsPerByte))
    }
}

/// The bytes of a varint: up to nine with the high bit, and one without.
#[inline]
fn varint_bytes(bytes: &[u8]) -> IResult<&[u8], &[u8], ()> {
    recognize((take_while_m_n(0, 9, |byte| byte >= 0x80), verify(byte, |&byte| byte < 0x80))).parse(bytes)
}

/// A part of the file, read from the front. It notes each spelling that a writer would not choose.
pub(super) struct Input<'a> {
    rest: &'a [u8],
    /// Where the part lies in the file. Padding aligns to its start.
    part: Range<u32>,
    pub(super) spellings: Vec<Spelling>,
}

impl<'a> Input<'a> {
    pub(super) fn new(file: &'a [u8], part: Range<u32>) -> Self {
        Self { rest: &file[part.start as usize..part.end as usize], part, spellings: Vec::new() }
    }

    #[inline]
    pub(super) fn offset(&self) -> u32 {
        self.part.end - self.rest.len() as u32
    }

    #[inline]
    pub(super) fn left(&self) -> usize {
        self.rest.len()
    }

    #[cold]
    pub(super) fn error(&self, rule: &'static Rule, message: impl Into<String>) -> Error {
        Error::new(rule, self.offset(), message)
    }

    #[cold]
    pub(super) fn truncated(&self, what: &str) -> Error {
        self.error(
            &rules::READ_TRUNCATED,
            format!("the {what} does not fit in the {} bytes that are left", self.left()),
        )
    }

    #[inline]
    pub(super) fn parse<T>(
        &mut self,
        what: &str,
        mut parser: impl Parser<&'a [u8], Output = T, Error = ()>,
    ) -> Result<T> {
        let (rest, value) = parser.parse_complete(self.rest).map_err(|_| self.truncated(what))?;
        self.rest = rest;
        Ok(value)
    }

    pub(super) fn bytes(&mut self, length: usize, what: &str) -> Result<&'a [u8]> {
        self.parse(what, take(length))
    }

    pub(super) fn rest(&mut self) -> &'a [u8] {
        std::mem::take(&mut self.rest)
    }

    /// Notes that the bytes which were just read stand for `value`.
    #[cold]
    pub(super) fn note(&mut self, form: Form, value: u64, bytes: &[u8]) {
        self.spellings.push(Spelling { offset: self.offset() - bytes.len() as u32, form, value, bytes: bytes.into() });
    }

    /// A varint, of which `meaning` keeps what counts.
    #[inline(always)]
    pub(super) fn number(&mut self, form: Form, what: &str, meaning: impl Fn(u64) -> u64) -> Result<u64> {
        let (bytes, raw, shortest) = match *self.rest {
            [low @ ..0x80, ..] => (self.advance(1), low.into(), true),
            [low, high @ ..0x80, ..] => (self.advance(2), u64::from(low & 0x7F) | u64::from(high) << 7, high != 0),
            [low, middle, high @ ..0x80, ..] => (
                self.advance(3),
                u64::from(low & 0x7F) | u64::from(middle & 0x7F) << 7 | u64::from(high) << 14,
                high != 0,
            ),
            _ => self.long_varint(what)?,
        };
        let value = meaning(raw);
        if value != raw || !shortest {
            self.note(form, value, bytes);
        }
        Ok(value)
    }

    #[inline(always)]
    fn advance(&mut self, length: usize) -> &'a [u8] {
        let bytes;
        (bytes, self.rest) = self.rest.split_at(length);
        bytes
    }

    /// The bytes of a varint, their value, and whether they are the usual ones for it.
    #[cold]
    fn long_varint(&mut self, what: &str) -> Result<(&'a [u8], u64, bool)> {
        let Ok((_, bytes)) = varint_bytes(self.rest) else {
            let too_long = || self.error(&rules::READ_TRUNCATED, format!("the {what} is longer than 10 bytes"));
            return Err(if self.left() < 10 { self.truncated(what) } else { too_long() });
        };
        let value = bytes.iter().rfold(0, |value, byte| value << 7 | u64::from(byte & 0x7F));
        Ok((self.advance(bytes.len()), value, !matches!(bytes, [.., 0] | [_, _, _, _, _, _, _, _, _, 2..=0x7F])))
    }

    #[inline(always)]
    pub(super) fn varint(&mut self, what: &str) -> Result<u64> {
        self.number(Form::Varint, what, |value| value)
    }

    pub(super) fn signed(&mut self, what: &str) -> Result<i64> {
        self.varint(what).map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    #[inline(always)]
    pub(super) fn low32(&mut self, what: &str) -> Result<u32> {
        self.number(Form::Low32, what, |value| value & u64::from(u32::MAX)).map(|value| value as u32)
    }

    #[inline(always)]
    pub(super) fn index(&mut self, what: &str) -> Result<u32> {
        self.number(Form::Index, what, |value| value.min(u32::MAX.into())).map(|value| value as u32)
    }

    #[inline(always)]
    pub(super) fn id<I: Idx>(&mut self, what: &str) -> Result<I> {
        self.index(what).map(|index| I::from_index(index as usize))
    }

    #[inline(always)]
    pub(super) fn flags(&mut self, known: u32) -> Result<u32> {
        self.number(Form::Flags(known), "flags field", |flags| flags & u64::from(known)).map(|flags| flags as u32)
    }

    pub(super) fn bool(&mut self, what: &str) -> Result<bool> {
        let raw = self.parse(what, byte)?;
        if raw > 1 {
            self.note(Form::Bool, 1, &[raw]);
        }
        Ok(raw != 0)
    }

    /// The number of items that follow, each of at least `size` bytes.
    #[inline]
    pub(super) fn count(&mut self, size: usize, what: &str) -> Result<usize> {
        let offset = self.offset();
        match self.varint("count")? {
            count if count <= (self.left() / size) as u64 => Ok(count as usize),
            count => {
                let message = format!("{count} {what} do not fit in the {} bytes that are left", self.left());
                Err(Error::new(&rules::READ_TRUNCATED, offset, message))
            }
        }
    }

    /// A count, and that many items.
    pub(super) fn list<T>(&mut self, what: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.count(1, what)?).map(|_| item(self)).collect()
    }

    /// `count` items of `N` bytes each.
    pub(super) fn array<const N: usize>(&mut self, count: usize, what: &str) -> Result<&'a [[u8; N]]> {
        Ok(self.bytes(count * N, what)?.as_chunks().0)
    }

    pub(super) fn i32s(&mut self) -> Result<Vec<i64>> {
        let count = self.count(4, "32-bit numbers")?;
        Ok(self.array(count, "list")?.iter().map(|&bytes| i32::from_le_bytes(bytes).into()).collect())
    }

    pub(super) fn i64s(&mut self) -> Result<Vec<i64>> {
        let count = self.count(8, "64-bit numbers")?;
        Ok(self.array(count, "list")?.iter().map(|&bytes| i64::from_le_bytes(bytes)).collect())
    }

    /// Skips to a multiple of `alignment` from the start of the part.
    pub(super) fn align(&mut self, alignment: u64) -> Result<()> {
        let length = u64::from(self.offset() - self.part.start).wrapping_neg() & (alignment - 1);
        let padding = self.bytes(length.try_into().unwrap_or(usize::MAX), "padding")?;
        if padding.iter().any(|&byte| byte != PADDING) {
            self.note(Form::Padding, length, padding);
        }
        Ok(())
    }

    /// Ends a section (0) or an entry of a table (its index plus 1), and hands on the spellings.
    #[inline]
    pub(super) fn finish(mut self, owner: u64, spellings: &mut Vec<Spelling>) {
        if let spare @ [_, ..] = self.rest() {
            self.note(Form::Spare, owner, spare);
        }
        spellings.append(&mut self.spellings);
    }
}
