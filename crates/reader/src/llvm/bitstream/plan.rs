//! Reading the operands of a record.

use std::ops::Deref;

use irkit_model::llvm::bitstream::{Abbreviation, CHAR6, Encoding};

use super::{Cursor, Record};

/// An abbreviation, taken apart so that reading a record does not branch on each encoding.
#[derive(Clone, Debug)]
pub struct Plan {
    pub abbreviation: Abbreviation,
    /// The code, unless no record can be read with the abbreviation.
    code: Option<Encoding>,
    scalars: Vec<Scalar>,
    /// The positions of the scalars that are [`Encoding::Char6`].
    letters: Box<[usize]>,
    /// An array's element, or the blob.
    tail: Option<Encoding>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Scalar {
    literal: u64,
    /// The bits that it takes, or that its first chunk does.
    mask: u64,
    /// The bit that says that more chunks follow.
    more: u64,
    width: u32,
}

impl Scalar {
    fn of(encoding: Encoding) -> Option<Self> {
        let fixed = |width: u8| Self { mask: (1 << width) - 1, width: width.into(), ..Self::default() };
        Some(match encoding {
            Encoding::Literal(literal) => Self { literal, ..Self::default() },
            Encoding::Fixed(width) => fixed(width),
            Encoding::Vbr(width) => Self { more: 1 << width >> 1, ..fixed(width) },
            Encoding::Char6 => fixed(6),
            Encoding::Array | Encoding::Blob => return None,
        })
    }

    #[inline(always)]
    fn read(&self, cursor: &mut Cursor) -> u64 {
        let word = cursor.peek();
        if word & self.more != 0 {
            return if self.width == 6 { cursor.vbr6() } else { cursor.vbr(self.width) };
        }
        cursor.seek(cursor.position() + u64::from(self.width));
        word & self.mask | self.literal
    }
}

impl Plan {
    pub fn new(abbreviation: Abbreviation) -> Self {
        let (&code, operands) = abbreviation.split_first().unwrap_or((&Encoding::Array, &[]));
        let mut scalars = Vec::with_capacity(operands.len());
        scalars.extend(operands.iter().copied().map_while(Scalar::of));
        let letters = (0..scalars.len()).filter(|&position| operands[position] == Encoding::Char6).collect();
        let (code, tail) = match operands[scalars.len()..] {
            [] => (Some(code), None),
            [tail @ Encoding::Blob] => (Some(code), Some(tail)),
            [Encoding::Array, element] if Scalar::of(element).is_some() => (Some(code), Some(element)),
            // An element cannot be an array or a blob, so such an array can be read only if it is empty.
            [Encoding::Array, _] => (Some(code), Some(Encoding::Array)),
            _ => (None, None),
        };
        Self { abbreviation, code, scalars, letters, tail }
    }

    /// Reads the operands into `record`, and returns the code.
    #[inline(always)]
    pub fn read<'a>(&self, cursor: &mut Cursor<'a>, record: &mut Record<'a>) -> Option<u64> {
        let code = if let Some(Encoding::Literal(code)) = self.code { code } else { scalar(cursor, self.code?)? };
        let operands = record.operands.refill(0, self.scalars.len());
        for (operand, scalar) in operands.iter_mut().zip(&self.scalars) {
            *operand = scalar.read(cursor);
        }
        for &position in &self.letters {
            operands[position] = CHAR6[operands[position] as usize].into();
        }
        match self.tail {
            None => {}
            Some(Encoding::Blob) => {
                let length = cursor.vbr6();
                cursor.align();
                record.blob = Some(cursor.bytes(length)?);
                cursor.align();
            }
            Some(element) => {
                let count = cursor.vbr6();
                let elements = record.operands.room_for(count, self.scalars.len(), cursor)?;
                array(cursor, element, elements)?
            }
        }
        Some(code)
    }
}

#[inline(always)]
fn scalar(cursor: &mut Cursor, encoding: Encoding) -> Option<u64> {
    let value = Scalar::of(encoding)?.read(cursor);
    Some(if encoding == Encoding::Char6 { CHAR6[value as usize].into() } else { value })
}

/// Reads the operands of a record without an abbreviation, and returns its code.
#[inline(always)]
pub fn plain(cursor: &mut Cursor, operands: &mut OperandBuffer) -> Option<u64> {
    let [code, count] = cursor.vbr6_pair();
    let operands = operands.room_for(count, 0, cursor)?;
    cursor.vbr6_array(operands);
    Some(code)
}

#[inline(always)]
fn array(cursor: &mut Cursor, element: Encoding, elements: &mut [u64]) -> Option<()> {
    // With the encoding known outside it, each loop is tight.
    match element {
        Encoding::Vbr(6) => cursor.vbr6_array(elements),
        Encoding::Fixed(width) => {
            for operand in elements {
                *operand = cursor.fixed(width.into());
            }
        }
        Encoding::Char6 => {
            for operand in elements {
                *operand = CHAR6[cursor.fixed(6) as usize].into();
            }
        }
        _ => {
            for operand in elements {
                *operand = scalar(cursor, element)?;
            }
        }
    }
    Some(())
}

/// The operands of a record, as a slice.
#[derive(Clone, Debug, Default)]
pub struct OperandBuffer {
    /// As long as the longest record so far, so that no record has to clear or check its room.
    room: Vec<u64>,
    len: usize,
}

impl OperandBuffer {
    /// Keeps the first `start` operands, and gives `count` more to be filled in.
    #[inline(always)]
    fn refill(&mut self, start: usize, count: usize) -> &mut [u64] {
        self.len = start + count;
        if self.len > self.room.len() {
            self.grow();
        }
        &mut self.room[start..self.len]
    }

    /// Does the same for a count that the file states, unless more operands are stated than bits are left.
    #[inline(always)]
    fn room_for(&mut self, count: u64, start: usize, cursor: &Cursor) -> Option<&mut [u64]> {
        if count > cursor.remaining() { None } else { Some(self.refill(start, count as usize)) }
    }

    #[cold]
    fn grow(&mut self) {
        self.room.resize(self.len.next_multiple_of(64), 0);
    }
}

impl Deref for OperandBuffer {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.room[..self.len]
    }
}

impl<'a> IntoIterator for &'a OperandBuffer {
    type Item = &'a u64;
    type IntoIter = std::slice::Iter<'a, u64>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
