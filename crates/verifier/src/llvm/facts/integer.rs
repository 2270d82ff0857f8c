//! Signed integers of any width, as far as rules compare them.

use std::cmp::Ordering;

/// A signed integer in its shortest form, so that equal ones are alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Integer<'a> {
    /// The highest word that says more than the sign.
    top: i64,
    /// The words below that, lowest first.
    rest: &'a [u64],
}

impl From<i64> for Integer<'_> {
    fn from(top: i64) -> Self {
        Self { top, rest: &[] }
    }
}

impl<'a> Integer<'a> {
    /// The integer of `bits` bits with these words, lowest first. Words that are left out are zero.
    pub fn from_words(words: &'a [u64], bits: u32) -> Self {
        let (position, unused) = (bits.saturating_sub(1) as usize / 64, bits.wrapping_neg() % 64);
        let mut top = words.get(position).map_or(0, |&word| (word as i64) << unused >> unused);
        let mut rest = &words[..position.min(words.len())];
        while let [lower @ .., next] = rest
            && top == *next as i64 >> 63
        {
            (top, rest) = (*next as i64, lower);
        }
        Self { top, rest }
    }
}

impl Ord for Integer<'_> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let magnitude = |it: &Self| if it.top < 0 { !(it.rest.len() as isize) } else { it.rest.len() as isize };
        let start = (magnitude(self), self.top).cmp(&(magnitude(other), other.top));
        start.then_with(|| self.rest.iter().rev().cmp(other.rest.iter().rev()))
    }
}

impl PartialOrd for Integer<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[test]
fn integers_compare_as_they_do_in_128_bits() {
    let edges = [0, 1, 1 << 63, 1 << 64, 1 << 98, (1 << 99) - 1];
    let numbers: Vec<i128> = edges.into_iter().flat_map(|it| [it, !it]).collect();
    let words = |number: i128| [number as u64, (number >> 64) as u64 & ((1 << 36) - 1)];
    for (&a, &b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
        assert_eq!(Integer::from_words(&words(a), 100).cmp(&Integer::from_words(&words(b), 100)), a.cmp(&b));
    }
    assert!(Integer::from_words(&[7], 4096) == Integer::from(7));
}
