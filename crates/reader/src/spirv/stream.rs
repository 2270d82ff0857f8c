//! One instruction at a time.

use std::borrow::Cow;
use std::num::NonZeroU32;

use irkit_model::spirv::{ByteOrder, Header, Instruction, Module};

use super::damage::Damage;
use super::{Error, parser};

/// A file whose header has been read.
#[derive(Clone, Debug)]
pub struct Stream<'a> {
    /// The header.
    pub header: Header,
    words: Cow<'a, [u32]>,
    stray_bytes: u8,
}

impl<'a> Stream<'a> {
    /// Reads the header from bytes. They are copied only if they are unaligned or in the other byte order.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let (whole, stray) = bytes.as_chunks::<4>();
        let copy = |_| whole.iter().map(|&word| u32::from_ne_bytes(word)).collect();
        Self::open(bytemuck::try_cast_slice(whole).map_or_else(copy, Cow::Borrowed), stray.len() as u8)
    }

    /// Reads the header from words.
    pub fn from_words(words: &'a [u32]) -> Result<Self, Error> {
        Self::open(Cow::Borrowed(words), 0)
    }

    fn open(mut words: Cow<'a, [u32]>, stray_bytes: u8) -> Result<Self, Error> {
        let error = |offset, damage: Damage| damage.at(offset, None);
        let length = words.len() as u64 * 4 + u64::from(stray_bytes);
        let first = *words.first().ok_or_else(|| error(length, Damage::ShortHeader))?;
        let byte_order = match u32::from_le(first) {
            Header::MAGIC => ByteOrder::Little,
            magic if magic.swap_bytes() == Header::MAGIC => ByteOrder::Big,
            other => return Err(error(0, Damage::Magic(other))),
        };
        u32::try_from(words.len()).map_err(|_| error(0, Damage::TooLarge))?;
        if first != Header::MAGIC {
            words.to_mut().iter_mut().for_each(|word| *word = word.swap_bytes());
        }
        let header = parser::header(bytemuck::cast_slice(&words), byte_order).map_err(|kind| error(length, kind))?;
        Ok(Self { header, words, stray_bytes })
    }

    /// Each instruction with its byte offset. The first error is the last item.
    pub fn instructions(&self) -> impl Iterator<Item = Result<(u64, Instruction<'_>), Error>> {
        let mut next = Some((Header::WORDS, 0));
        std::iter::from_fn(move || {
            let (position, count) = next.take()?;
            let rest = &self.words[position..];
            let Ok((op, len)) = parser::instruction(bytemuck::cast_slice(rest)) else {
                return damage(rest, self.stray_bytes).map(|damage| Err(place(damage, position, count)));
            };
            let words = &rest[1..][..len.into()];
            next = Some((position + 1 + words.len(), count + 1));
            Some(Ok((position as u64 * 4, Instruction { op, words })))
        })
    }

    /// The module up to the first damage, and that damage if there is any.
    pub fn into_module(self) -> (Module<'a>, Option<Error>) {
        let (length, mut end) = (self.words.len(), None);
        let module = Module::split(self.header, self.words, |rest| {
            let next = parser::instruction(bytemuck::cast_slice(rest)).ok();
            if next.is_none() {
                end = damage(rest, self.stray_bytes).map(|damage| (damage, length - rest.len()));
            }
            next
        });
        let error = end.map(|(damage, position)| place(damage, position, module.len()));
        (module, error)
    }
}

/// Why no instruction starts the last words of a file, unless the file just ends.
#[cold]
fn damage(rest: &[u32], stray_bytes: u8) -> Option<Damage> {
    match stray_bytes {
        _ if !rest.is_empty() => parser::instruction(bytemuck::cast_slice(rest)).err(),
        0 => None,
        stray => Some(Damage::PartialWord(stray)),
    }
}

/// The error for damage at a word, after `count` instructions.
fn place(damage: Damage, position: usize, count: usize) -> Error {
    damage.at(position as u64 * 4, NonZeroU32::new(count as u32 + 1))
}
