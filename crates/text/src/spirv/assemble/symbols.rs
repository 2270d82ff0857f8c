//! The `%names` of a text: their ids, and what later operands need to know about them.

use foldhash::{HashMap, HashSet};
use irkit_model::spirv::{Id, NumberType};
use irkit_model::{Table, index_type};
use irkit_spec::spirv::ExtSet;

use super::lexer::Lexer;
use irkit_model::spirv::spelling::number::parse_unsigned;

index_type! {
    /// A name, counted in order of first appearance.
    pub Symbol
}

/// What a name has been defined as, if it is no value.
#[derive(Clone, Copy)]
pub enum Declaration {
    Type(Option<NumberType>),
    Import(ExtSet),
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub id: Id,
    /// The result type of its first definition, or itself.
    pub ty: Symbol,
}

#[derive(Default)]
pub struct Symbols<'a> {
    pub entries: Table<Symbol, Entry>,
    pub declarations: HashMap<Symbol, Declaration>,
    pub bound: u32,
    /// One more than the symbol of each name that is a small decimal number, as most names are.
    numbered: Vec<u32>,
    /// The greatest number for `numbered`, which keeps it in proportion to the text.
    greatest: usize,
    named: HashMap<&'a [u8], Symbol>,
    /// The ids that stay as the text writes them.
    preserved: HashSet<u32>,
    last_fresh: u32,
}

fn numeric_id(name: &[u8]) -> Option<u32> {
    parse_unsigned(name)?.try_into().ok()
}

impl<'a> Symbols<'a> {
    pub fn new(text: &'a [u8], preserve_numeric_ids: bool) -> Self {
        let mut symbols = Self { bound: 1, greatest: text.len(), ..Self::default() };
        let mut lexer = Lexer::new(text);
        while preserve_numeric_ids && !lexer.next.text.is_empty() {
            symbols.preserved.extend(lexer.take().text.strip_prefix(b"%").and_then(numeric_id));
        }
        symbols
    }

    /// The symbol of a word such as `%main`, unless it is no id.
    #[inline(always)]
    pub fn get(&mut self, word: &'a [u8]) -> Option<Symbol> {
        let name = word.strip_prefix(b"%")?;
        if let Some(number) = small_decimal(name).filter(|&number| number <= self.greatest) {
            if number >= self.numbered.len() {
                self.numbered.resize(number + 1024, 0);
            }
            if self.numbered[number] == 0 {
                self.numbered[number] = self.add(name).0 + 1;
            }
            return Some(Symbol(self.numbered[number] - 1));
        }
        self.get_named(name)
    }

    #[inline(never)]
    fn get_named(&mut self, name: &'a [u8]) -> Option<Symbol> {
        self.named.get(name).copied().or_else(|| {
            let is_name = !name.is_empty() && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
            let symbol = is_name.then(|| self.add(name))?;
            self.named.insert(name, symbol);
            Some(symbol)
        })
    }

    #[inline]
    fn add(&mut self, name: &[u8]) -> Symbol {
        let preserved = if self.preserved.is_empty() { None } else { numeric_id(name) };
        let id = preserved.unwrap_or_else(|| {
            loop {
                self.last_fresh += 1;
                if self.preserved.is_empty() || !self.preserved.contains(&self.last_fresh) {
                    break self.last_fresh;
                }
            }
        });
        self.bound = self.bound.max(id.saturating_add(1));
        self.entries.push(Entry { id: Id(id), ty: self.entries.next_id() })
    }

    /// The number type that `symbol` declares.
    pub fn number_type(&self, symbol: Symbol) -> Option<NumberType> {
        match self.declarations.get(&symbol)? {
            Declaration::Type(number) => *number,
            Declaration::Import(_) => None,
        }
    }

    /// The name of each id, without its `%`.
    pub fn names(&self) -> HashMap<Id, String> {
        let numbered = self.numbered.iter().enumerate().filter(|(_, after)| **after != 0);
        let numbered = numbered.map(|(number, after)| (Symbol(after - 1), number.to_string()));
        let named = self.named.iter().map(|(name, symbol)| (*symbol, String::from_utf8_lossy(name).into()));
        numbered.chain(named).map(|(symbol, name)| (self.entries[symbol].id, name)).collect()
    }
}

#[inline]
fn small_decimal(name: &[u8]) -> Option<usize> {
    let digits = matches!(name, [b'1'..=b'9', ..] if name.len() <= 9).then_some(name)?;
    digits.iter().try_fold(0, |sum, digit| digit.is_ascii_digit().then(|| sum * 10 + usize::from(digit - b'0')))
}
