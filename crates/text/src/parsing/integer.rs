//! Integers of any width.

/// An integer as a text spells it: a sign and a magnitude.
#[derive(Clone, Debug, Default)]
pub struct Integer {
    pub is_negative: bool,
    /// The lowest word of the magnitude.
    pub low: u64,
    /// Its other words, lowest first. The last is not zero.
    high: Vec<u64>,
}

impl Integer {
    /// Reading decimal digits takes time by the square of their number, so they are bounded. This many spell every
    /// integer of 32,768 bits, and wider ones can be spelled in hexadecimal.
    pub const MOST_DIGITS: usize = 10_000;

    /// The integer with a magnitude of one word.
    #[inline]
    pub fn from_word(is_negative: bool, low: u64) -> Self {
        Self { is_negative, low, high: Vec::new() }
    }

    /// The value of decimal digits, unless they are too many.
    #[inline]
    pub fn from_decimal(is_negative: bool, digits: &[u8]) -> Option<Self> {
        const DIGITS_PER_WORD: usize = 19;
        let value = |digits: &[u8]| digits.iter().fold(0, |value, digit| value * 10 + u64::from(digit & 15));
        let (first, rest) = digits.split_at(digits.len().min(DIGITS_PER_WORD));
        let mut integer = Self::from_word(is_negative, value(first));
        if digits.len() > Self::MOST_DIGITS {
            return None;
        }
        for group in rest.chunks(DIGITS_PER_WORD) {
            integer.multiply_add(10u64.pow(group.len() as u32), value(group));
        }
        Some(integer)
    }

    fn multiply_add(&mut self, factor: u64, mut carry: u64) {
        for word in std::iter::once(&mut self.low).chain(&mut self.high) {
            (*word, carry) = word.carrying_mul(factor, carry);
        }
        self.high.extend((carry != 0).then_some(carry));
    }

    /// The value of hexadecimal digits, if there are some and nothing else.
    pub fn from_hexadecimal(digits: &[u8]) -> Option<Self> {
        let append = |word: u64, &digit: &u8| Some(word << 4 | u64::from(char::from(digit).to_digit(16)?));
        let mut words = digits.rchunks(16).map(|group| group.iter().try_fold(0, append));
        let (low, mut high) = (words.next()??, words.collect::<Option<Vec<_>>>()?);
        while high.pop_if(|word| *word == 0).is_some() {}
        Some(Self { is_negative: false, low, high })
    }

    /// How many bits the magnitude has.
    pub fn magnitude_bits(&self) -> u64 {
        64 * self.high.len() as u64 + u64::from(self.high.last().unwrap_or(&self.low).bit_width())
    }

    /// Whether it is the signed or the unsigned value of some integer of this width.
    pub fn fits(&self, bits: u32) -> bool {
        let ones = || self.high.iter().fold(self.low.count_ones(), |ones, word| ones + word.count_ones());
        self.magnitude_bits() + u64::from(self.is_negative && ones() > 1) <= bits.into()
    }

    /// The value, if the magnitude has one word.
    #[inline]
    pub fn small(&self) -> Option<i128> {
        let magnitude = i128::from(self.low);
        self.high.is_empty().then_some(if self.is_negative { -magnitude } else { magnitude })
    }

    /// The lowest word in two's complement.
    #[inline]
    pub fn wrapped(&self) -> u64 {
        if self.is_negative { self.low.wrapping_neg() } else { self.low }
    }

    /// The words of the value in two's complement of this width, lowest first. Zeros at the top may be left out.
    pub fn words(&self, bits: u32) -> Vec<u64> {
        let count = bits.div_ceil(64) as usize;
        let mut words = Vec::from_iter(std::iter::once(self.low).chain(self.high.iter().copied()).take(count));
        if self.is_negative {
            words.resize(count, 0);
            let mut carry = true;
            for word in &mut words {
                (*word, carry) = (!*word).overflowing_add(carry.into());
            }
        }
        if let Some(top) = words.get_mut(count.wrapping_sub(1)) {
            *top &= u64::MAX >> (bits.wrapping_neg() % 64);
        }
        words
    }

    /// The negative value that these bits have if the highest that is set is their sign.
    pub fn with_top_bit_as_sign(self) -> Self {
        let bits = self.magnitude_bits().max(1) as u32;
        let mut high = Self { is_negative: true, ..self }.words(bits);
        let low = high.remove(0);
        while high.pop_if(|word| *word == 0).is_some() {}
        Self { is_negative: true, low, high }
    }
}
