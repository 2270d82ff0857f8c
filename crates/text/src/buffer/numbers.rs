//! Numbers as text. They are most of it, so their digits are worked out and copied a word at a time.

use core::fmt::NumBuffer;

use super::Text;

/// An integer of any type.
pub trait Integer: Copy + TryInto<u32> {
    /// Adds all the digits, however many they are.
    fn put_digits(self, text: &mut Text);
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {
            fn put_digits(self, text: &mut Text) {
                text.put(self.format_into(&mut NumBuffer::new()));
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128);

const GROUP: u32 = 10_000;

/// The digits of each group, with the first in the lowest byte. The top two bits count those after the first.
static GROUPS: [u32; GROUP as usize] = {
    let (mut table, mut n) = ([0; GROUP as usize], 0);
    while n < GROUP {
        let (digits, later) =
            ((n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24, (n | 1).ilog10());
        table[n as usize] = (digits | 0x3030_3030) >> (8 * (3 - later)) | later << 30;
        n += 1;
    }
    table
};

/// The digits of a number that has at most eight, with the first in the lowest byte, and how many they are.
#[inline(always)]
pub fn decimal(value: impl Integer) -> Option<(u64, usize)> {
    let group =
        |value: u32| GROUPS.get(value as usize).map(|entry| (u64::from(entry << 2 >> 2), (entry >> 30) as usize + 1));
    let value = value.try_into().ok()?;
    if value < GROUP {
        return group(value);
    }
    let ((high, count), (low, low_count)) = (group(value / GROUP)?, group(value % GROUP)?);
    Some((high | (low << (8 * (4 - low_count)) | 0x3030_3030) << (8 * count), count + 4))
}

/// The eight hexadecimal digits of a word, where `ten` is `a` or `A`.
#[inline(always)]
pub fn hex_word(word: u32, ten: u8) -> [u8; 8] {
    const ONES: u64 = u64::MAX / 255;
    let halves = (u64::from(word) << 16 | u64::from(word)) & 0x0000_ffff_0000_ffff;
    let bytes = (halves << 8 | halves) & 0x00ff_00ff_00ff_00ff;
    let digits = (bytes << 4 | bytes) & (15 * ONES);
    let letters = (digits + 6 * ONES) >> 4 & ONES;
    (digits + u64::from(b'0') * ONES + letters * u64::from(ten - b'9' - 1)).to_be_bytes()
}

impl Text {
    /// Adds a number in decimal.
    #[inline]
    pub fn number(&mut self, value: impl Integer) -> &mut Self {
        self.number_after(b"", value)
    }

    /// Adds up to eight bytes and then a number, in one step.
    #[inline(always)]
    pub fn number_after<const N: usize>(&mut self, before: &[u8; N], value: impl Integer) -> &mut Self {
        let Some((digits, count)) = decimal(value) else { return self.put(before).long_number(value) };
        let text = before.iter().rfold(u128::from(digits), |text, &byte| text << 8 | u128::from(byte));
        self.put_first(N + count, &text.to_le_bytes())
    }

    #[cold]
    fn long_number(&mut self, value: impl Integer) -> &mut Self {
        value.put_digits(self);
        self
    }

    /// Adds a number at the right of a column that is eight or more wide.
    #[inline(always)]
    pub fn padded(&mut self, value: u64, width: usize) -> &mut Self {
        let Some((digits, count)) = decimal(value) else { return write!(self, "{value:width$}") };
        self.extend(std::iter::repeat_n(b' ', width - 8));
        self.put((digits << (8 * (8 - count)) | 0x2020_2020_2020_2020).to_le_bytes())
    }

    /// Adds a name, or the number if it has none.
    #[inline]
    pub fn named(&mut self, name: Option<&str>, number: impl Integer) -> &mut Self {
        match name {
            Some(name) => self.put(name),
            None => self.number(number),
        }
    }

    /// Adds the lowest 1 to 16 hexadecimal digits of a number, in upper case.
    #[inline]
    pub fn hex(&mut self, value: u64, digits: u32) -> &mut Self {
        let aligned = value << (64 - 4 * digits);
        let halves = [aligned >> 32, aligned].map(|half| hex_word(half as u32, b'A'));
        let end = self.len() + digits as usize;
        self.put(halves.as_flattened()).truncate(end);
        self
    }
}

#[test]
fn numbers_are_decimal() {
    let edges = (0..64).flat_map(|shift| (0..2000).map(move |step: u64| (step << shift).wrapping_sub(1)));
    for number in edges.chain((0..=u32::MAX.into()).step_by(9_991)).chain([99_999_999, 100_000_000]) {
        let text = write!(Text::default().padded(number, 9).number_after(b" %", number), " ")
            .hex(number, 16)
            .to_string_lossy();
        assert_eq!(text, format!("{number:9} %{number} {number:016X}"));
    }
}
