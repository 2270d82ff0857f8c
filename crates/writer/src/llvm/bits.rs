//! Writing bits, records and blocks.

use irkit_model::llvm::bitstream::{AbbreviationId, BlockCode, CHAR6, Encoding, Quirk};

/// The value of each byte as a 6-bit character, or 64.
const CHAR6_VALUES: [u8; 256] = {
    let (mut values, mut value) = ([64; 256], 0);
    while value < 64 {
        values[CHAR6[value] as usize] = value as u8;
        value += 1;
    }
    values
};

/// The one or two chunks of six bits that hold each small number, and in the low four bits their length.
static SHORT_VBR6: [u16; 1 << 10] = {
    let (mut table, mut value) = ([0; 1 << 10], 0);
    while value < 1 << 10 {
        table[value as usize] = if value < 32 { value << 4 | 6 } else { (value >> 5 << 6 | 32 | value & 31) << 4 | 12 };
        value += 1;
    }
    table
};

/// Writes bits to the low end of each byte.
#[derive(Default)]
pub struct BitWriter<'q> {
    /// Whole words. The bits after them are pending.
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
    id_width: u32,
    /// For each open block, the byte after its length and the width of the ids outside it.
    open: Vec<(usize, u32)>,
    quirks: &'q [(u64, Quirk)],
}

impl<'q> BitWriter<'q> {
    pub fn new(capacity: usize, quirks: &'q [(u64, Quirk)]) -> Self {
        Self { bytes: Vec::with_capacity(capacity), id_width: 2, quirks, ..Self::default() }
    }

    #[inline]
    pub fn position(&self) -> u64 {
        self.bytes.len() as u64 * 8 + u64::from(self.pending_bits)
    }

    /// Writes a value that fits `width` bits, of which there are fewer than 64.
    #[inline(always)]
    pub fn fixed(&mut self, value: u64, width: u32) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += width;
        if self.pending_bits >= 64 {
            self.bytes.extend_from_slice(&self.pending.to_le_bytes());
            self.pending_bits -= 64;
            self.pending = value >> (width - self.pending_bits);
        }
    }

    #[inline(always)]
    pub fn vbr(&mut self, value: u64, width: u32) {
        if width == 6 && value < 1 << 10 && self.quirks.is_empty() {
            let known = SHORT_VBR6[value as usize];
            return self.fixed((known >> 4).into(), (known & 15).into());
        } else if width == 6 && value < 1 << 20 && self.quirks.is_empty() {
            // The length is hard to predict, so no branch depends on it.
            let before_last = 6 * ((value | 1).ilog2() / 5);
            let spread = (0..4).fold(0, |spread, chunk| spread | (value & 31 << (5 * chunk)) << chunk);
            return self.fixed(spread | 0x2_0820 & ((1 << before_last) - 1), before_last + 6);
        }
        self.chunks(value, width)
    }

    /// Writes a VBR chunk by chunk.
    #[inline(never)]
    fn chunks(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        let mut surplus = if self.quirks.is_empty() { 0 } else { self.quirky_chunks() };
        while value >= more || surplus > 1 {
            self.fixed(value & (more - 1) | more, width);
            (value, surplus) = (value >> (width - 1), surplus.saturating_sub(1));
        }
        self.fixed(value, width);
    }

    fn quirk(&self) -> Option<Quirk> {
        self.quirks
            .binary_search_by_key(&self.position(), |&(position, _)| position)
            .ok()
            .map(|index| self.quirks[index].1)
    }

    #[cold]
    fn quirky_chunks(&self) -> u32 {
        if let Some(Quirk::Chunks(chunks)) = self.quirk() { chunks.min(64) } else { 0 }
    }

    /// Pads to a word, and gives the bytes so far.
    pub fn bytes(&mut self) -> &mut Vec<u8> {
        let width = self.pending_bits.wrapping_neg() % 32;
        let padding =
            if let Some(Quirk::Padding(bits)) = self.quirk() { u64::from(bits) & ((1 << width) - 1) } else { 0 };
        self.fixed(padding, width);
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..self.pending_bits as usize / 8]);
        (self.pending, self.pending_bits) = (0, 0);
        &mut self.bytes
    }

    /// Takes away everything so far, so that whole words can be written that belong inside it.
    pub fn set_aside(&mut self) -> Self {
        std::mem::replace(self, Self { id_width: self.id_width, ..Self::default() })
    }

    /// Goes on after what was [set aside](Self::set_aside), with the words that were written since at byte `position`.
    pub fn insert_into(&mut self, earlier: Self, position: usize) {
        let words = std::mem::take(std::mem::replace(self, earlier).bytes());
        self.bytes.splice(position..position, words);
    }

    /// Sets 32 bits that were written as zeros, and are no longer pending.
    pub fn patch(&mut self, position: u64, value: u32) {
        let shifted = (u64::from(value) << (position % 8)).to_le_bytes();
        self.bytes[(position / 8) as usize..].iter_mut().zip(shifted).for_each(|(byte, bits)| *byte |= bits);
    }

    #[inline(always)]
    fn id(&mut self, id: AbbreviationId) {
        self.fixed(id.0.into(), self.id_width);
    }

    /// Whether the ids of the innermost block are wide enough for this one.
    #[inline]
    pub fn can_name(&self, id: AbbreviationId) -> bool {
        u64::from(id.0) >> self.id_width == 0
    }

    pub fn enter(&mut self, code: BlockCode, id_width: u32) {
        self.id(AbbreviationId::ENTER);
        self.vbr(code.0.into(), 8);
        self.vbr(id_width.into(), 4);
        self.bytes().extend([0; 4]);
        self.open.push((self.bytes.len(), std::mem::replace(&mut self.id_width, id_width)));
    }

    /// Ends the innermost block, and fills in its length.
    pub fn end(&mut self) {
        self.id(AbbreviationId::END);
        let end = self.bytes().len();
        if let Some((start, id_width)) = self.open.pop() {
            self.patch((start as u64 - 4) * 8, ((end - start) / 4) as u32);
            self.id_width = id_width;
        }
    }

    pub fn define(&mut self, abbreviation: &[Encoding]) {
        self.id(AbbreviationId::DEFINE);
        self.vbr(abbreviation.len() as u64, 5);
        for &encoding in abbreviation {
            let (kind, width) = match encoding {
                Encoding::Literal(value) => {
                    self.fixed(1, 1);
                    self.vbr(value, 8);
                    continue;
                }
                Encoding::Fixed(width) => (1, Some(width)),
                Encoding::Vbr(width) => (2, Some(width)),
                Encoding::Array => (3, None),
                Encoding::Char6 => (4, None),
                Encoding::Blob => (5, None),
            };
            self.fixed(kind << 1, 4);
            width.into_iter().for_each(|width| self.vbr(width.into(), 5));
        }
    }

    #[inline]
    pub fn plain<T: Copy + Into<u64>>(&mut self, code: u32, operands: &[T]) {
        self.id(AbbreviationId::PLAIN);
        self.vbr(code.into(), 6);
        self.vbr(operands.len() as u64, 6);
        operands.iter().for_each(|&operand| self.vbr(operand.into(), 6));
    }

    /// Writes one operand, unless the encoding cannot hold it.
    #[inline(always)]
    fn scalar(&mut self, encoding: Encoding, value: u64) -> Option<()> {
        if encoding == Encoding::Vbr(6) {
            self.vbr(value, 6);
        } else if let Encoding::Fixed(width @ ..=32) = encoding {
            (value >> width == 0).then(|| self.fixed(value, width.into()))?;
        } else {
            self.other_scalar(encoding, value)?;
        }
        Some(())
    }

    #[inline(never)]
    fn other_scalar(&mut self, encoding: Encoding, value: u64) -> Option<()> {
        match encoding {
            _ if !holds(encoding, value) => return None,
            Encoding::Vbr(width @ 1..) => self.vbr(value, width.into()),
            Encoding::Char6 => self.fixed(CHAR6_VALUES[value as usize].into(), 6),
            _ => {}
        }
        Some(())
    }

    /// Writes a record with an abbreviation. If that does not [fit](fits), it writes nothing and gives `None`.
    #[inline]
    pub fn abbreviated<T: Copy + Into<u64>>(
        &mut self,
        id: AbbreviationId,
        abbreviation: &[Encoding],
        code: u32,
        operands: &[T],
        blob: Option<&[u8]>,
    ) -> Option<()> {
        let start = (self.bytes.len(), self.pending, self.pending_bits);
        self.id(id);
        self.operands(abbreviation, code, operands, blob).or_else(|| {
            self.bytes.truncate(start.0);
            (_, self.pending, self.pending_bits) = start;
            None
        })
    }

    #[inline(always)]
    fn operands<T: Copy + Into<u64>>(
        &mut self,
        abbreviation: &[Encoding],
        code: u32,
        operands: &[T],
        blob: Option<&[u8]>,
    ) -> Option<()> {
        let (&first, encodings) = abbreviation.split_first()?;
        if first != Encoding::Literal(code.into()) {
            self.scalar(first, code.into())?;
        }
        let (scalars, tail) = match encodings {
            [scalars @ .., Encoding::Array, _] | [scalars @ .., Encoding::Blob] => encodings.split_at(scalars.len()),
            _ => (encodings, &[][..]),
        };
        let (leading, rest) = operands.split_at_checked(scalars.len())?;
        for (&encoding, &operand) in scalars.iter().zip(leading) {
            self.scalar(encoding, operand.into())?;
        }
        match (tail, rest, blob) {
            ([], [], None) => Some(()),
            (&[_, element], _, None) => {
                self.vbr(rest.len() as u64, 6);
                rest.iter().try_for_each(|&operand| self.scalar(element, operand.into()))
            }
            ([_], [], Some(blob)) => {
                self.blob(blob);
                Some(())
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn blob(&mut self, blob: &[u8]) {
        self.vbr(blob.len() as u64, 6);
        let (words, rest) = blob.split_at(blob.len() / 4 * 4);
        self.bytes().extend_from_slice(words);
        rest.iter().for_each(|&byte| self.fixed(byte.into(), 8));
        self.bytes();
    }
}

#[inline(always)]
fn holds(encoding: Encoding, value: u64) -> bool {
    match encoding {
        Encoding::Literal(literal) => value == literal,
        Encoding::Fixed(width) => width <= 32 && value >> width == 0,
        Encoding::Vbr(width) => width <= 32 && (width > 1 || value == 0),
        Encoding::Char6 => CHAR6_VALUES.get(value as usize).is_some_and(|&value| value < 64),
        Encoding::Array | Encoding::Blob => false,
    }
}

/// Whether the encodings that follow an abbreviation's code can hold these operands.
#[inline]
pub fn fits<T: Copy + Into<u64>>(encodings: &[Encoding], operands: &[T]) -> bool {
    let all_held = |encodings: &[Encoding]| {
        encodings.iter().zip(operands).all(|(&encoding, &operand)| holds(encoding, operand.into()))
    };
    match encodings {
        [scalars @ .., Encoding::Array, element] => {
            all_held(scalars)
                && operands
                    .get(scalars.len()..)
                    .is_some_and(|rest| rest.iter().all(|&operand| holds(*element, operand.into())))
        }
        _ => encodings.len() == operands.len() && all_held(encodings),
    }
}
