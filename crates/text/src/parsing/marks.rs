//! The punctuation that every grammar has.

use irkit_model::Rule;

use super::{Fault, Result, fault, token_at};

/// A cursor that stands at the start of a token, and so can take one that is a single character.
pub trait Marks {
    /// The rule that an unexpected token breaks.
    const SYNTAX: &'static Rule;

    /// The whole text, and the offset of the token.
    fn position(&self) -> (&[u8], usize);

    /// Takes the mark if it stands here, and says whether it did.
    fn eat(&mut self, mark: u8) -> bool;

    #[cold]
    fn expected(&self, what: &str) -> Fault {
        let (text, at) = self.position();
        fault(Self::SYNTAX, at, format!("expected {what}, found {}", token_at(text, at)))
    }

    #[cold]
    #[inline(never)]
    fn expected_marks(&self, marks: &[u8]) -> Fault {
        self.expected(&Vec::from_iter(marks.iter().map(|&mark| format!("`{}`", char::from(mark)))).join(" or "))
    }

    #[inline(always)]
    fn expect(&mut self, mark: u8) -> Result {
        if self.eat(mark) { Ok(()) } else { Err(self.expected_marks(&[mark])) }
    }

    /// After an item of a list: takes a comma and gives true, or takes the mark that closes the list.
    #[inline(always)]
    fn continues(&mut self, close: u8) -> Result<bool> {
        match self.eat(b',') {
            true => Ok(true),
            false if self.eat(close) => Ok(false),
            false => Err(self.expected_marks(&[b',', close])),
        }
    }
}
