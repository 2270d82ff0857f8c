//! ThinLTO summaries. An entry may name a later one, so each is read as a tree, and the trees become records at the end.

mod records;

use std::borrow::Cow;

use irkit_spec::llvm::rules::TEXT_SYNTAX;

use super::Parser;
use crate::parsing::{Fault, Marks, Name, Result, Symbols, fault};

#[derive(Default)]
pub struct Summary<'t> {
    /// The position in `entries` of each `^N`. It is made with the first one.
    numbers: Option<Symbols<'t, usize>>,
    entries: Vec<Item<'t>>,
}

/// A value, with the label that stands before it, if any.
struct Item<'t> {
    label: &'t [u8],
    offset: usize,
    value: Value<'t>,
}

enum Value<'t> {
    /// A negative one is in two's complement.
    Number(u64),
    Word(&'t [u8]),
    String(Cow<'t, [u8]>),
    Entry(u32),
    List(Vec<Item<'t>>),
}

impl<'t> Item<'t> {
    #[cold]
    fn expected(&self, what: &str) -> Fault {
        fault(&TEXT_SYNTAX, self.offset, format!("expected {what} here"))
    }

    fn list(&self) -> Result<&[Self]> {
        if let Value::List(items) = &self.value { Ok(items) } else { Err(self.expected("a list in parentheses")) }
    }

    /// Refuses a list with a label that is not among these.
    fn allow(&self, labels: &[&str]) -> Result {
        match self.list()?.iter().find(|item| !labels.iter().any(|label| label.as_bytes() == item.label)) {
            Some(item) => Err(item.expected(&format!("one of `{}`", labels.join("`, `")))),
            None => Ok(()),
        }
    }

    fn optional(&self, label: &str) -> Option<&Self> {
        let Value::List(items) = &self.value else { return None };
        items.iter().find(|item| item.label == label.as_bytes())
    }

    fn field(&self, label: &str) -> Result<&Self> {
        self.optional(label).ok_or_else(|| self.expected(&format!("a list with `{label}`")))
    }

    /// The items of a field that may be left out.
    fn items(&self, label: &str) -> Result<&[Self]> {
        self.optional(label).map_or(Ok(&[]), Self::list)
    }

    fn number(&self) -> Result<u64> {
        if let Value::Number(number) = self.value { Ok(number) } else { Err(self.expected("a number")) }
    }

    /// The number of a field that may be left out.
    fn number_or_zero(&self, label: &str) -> Result<u64> {
        self.optional(label).map_or(Ok(0), Self::number)
    }

    fn numbers(&self) -> Result<Vec<u64>> {
        self.list()?.iter().map(Self::number).collect()
    }

    fn string(&self) -> Result<&[u8]> {
        if let Value::String(text) = &self.value { Ok(text) } else { Err(self.expected("a string")) }
    }

    /// The position of the word among some.
    fn choice(&self, words: &[&str]) -> Result<u64> {
        let position = words.iter().position(|word| matches!(self.value, Value::Word(own) if own == word.as_bytes()));
        position.map(|it| it as u64).ok_or_else(|| self.expected(&format!("one of `{}`", words.join("`, `"))))
    }

    /// One bit for each of these fields that is there and not 0.
    fn bits(&self, labels: &[&str]) -> Result<u64> {
        labels.iter().try_rfold(0, |bits, label| Ok(bits << 1 | u64::from(self.number_or_zero(label)? != 0)))
    }
}

impl<'t> Parser<'t> {
    /// `^0 = kind: ...`
    pub(super) fn summary_entry(&mut self) -> Result {
        let (start, number) = (self.lexer.at, self.summary_number()?);
        let (text, position) = (self.lexer.text, self.summary.entries.len());
        let numbers = self.summary.numbers.get_or_insert_with(|| Symbols::for_text(text));
        numbers.define(Name::Number(number), start, || position).map_err(|earlier| self.redefined(start, earlier))?;
        self.lexer.expect(b'=')?;
        let entry = self.summary_item()?;
        self.summary.entries.push(entry);
        Ok(())
    }

    fn summary_number(&mut self) -> Result<u32> {
        self.lexer.expect(b'^')?;
        self.lexer.u32()
    }

    fn summary_item(&mut self) -> Result<Item<'t>> {
        let (offset, word) = (self.lexer.at, self.lexer.word);
        let mut ahead = self.lexer;
        ahead.skip_word();
        // `readonly` and `writeonly` stand before a reference without a colon.
        let has_label =
            !word.is_empty() && (ahead.eat(b':') || matches!(word, b"readonly" | b"writeonly") && ahead.next == b'^');
        if has_label {
            self.lexer = ahead;
        }
        let value = match (self.lexer.next, self.lexer.word) {
            (b'^', _) => Value::Entry(self.summary_number()?),
            (b'"', _) => Value::String(self.lexer.string()?),
            (b'-', _) => Value::Number(self.lexer.signed(64)? as u64),
            (b'0'..=b'9', _) => Value::Number(self.lexer.unsigned(64)?),
            (b'(', _) => self.nested(|parser| parser.summary_list(b')'))?,
            (b'[', _) => self.nested(|parser| parser.summary_list(b']'))?,
            (_, []) => return Err(self.lexer.expected("a value")),
            (_, word) => {
                self.lexer.skip_word();
                Value::Word(word)
            }
        };
        Ok(Item { label: if has_label { word } else { &[] }, offset, value })
    }

    fn summary_list(&mut self, close: u8) -> Result<Value<'t>> {
        self.lexer.seek(self.lexer.at + 1);
        let mut items = vec![self.summary_item()?];
        while self.lexer.continues(close)? {
            items.push(self.summary_item()?);
        }
        Ok(Value::List(items))
    }

    pub(super) fn finish_summary(&mut self) -> Result {
        let Summary { numbers: Some(numbers), entries } = std::mem::take(&mut self.summary) else { return Ok(()) };
        if records::add_summary(&mut self.module, &entries, numbers)? {
            self.is_spelled_since(irkit_model::llvm::since::STORED_GUIDS);
        }
        Ok(())
    }
}
