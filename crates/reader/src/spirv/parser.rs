//! The nom parsers. Their input is whole words in this machine's byte order, seen as bytes.

use irkit_model::spirv::{ByteOrder, Generator, Header, Op, Version};
use nom::{Finish, IResult, Parser};

use super::damage::Damage;

#[inline]
fn word(input: &[u8]) -> IResult<&[u8], u32, ()> {
    // nom's own `take` is a call unless the whole program is optimised as one, and this is the reader's inner loop.
    let (bytes, rest) = input.split_first_chunk().ok_or(nom::Err::Error(()))?;
    Ok((rest, u32::from_ne_bytes(*bytes)))
}

pub(super) fn header(input: &[u8], byte_order: ByteOrder) -> Result<Header, Damage> {
    let (_, (_magic, version, generator, bound, schema)) =
        (word, word.map(Version), word.map(Generator), word, word).parse(input).map_err(|_| Damage::ShortHeader)?;
    Ok(Header { byte_order, version, generator, bound, schema })
}

/// Gives the opcode of the first instruction, and the number of words that follow its first.
#[inline(always)]
pub(super) fn instruction(input: &[u8]) -> Result<(Op, u16), Damage> {
    let (_, first) = word(input).finish().map_err(|()| Damage::PartialWord(input.len() as u8))?;
    let (op, stated) = (Op(first as u16), (first >> 16) as u16);
    if stated == 0 {
        std::hint::cold_path();
        return Err(Damage::ZeroWordCount(op));
    } else if input.len() / 4 < stated.into() {
        std::hint::cold_path();
        return Err(Damage::Truncated { op, stated, left: (input.len() / 4) as u16 });
    }
    Ok((op, stated - 1))
}
