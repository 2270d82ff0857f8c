//! Attributes, hints and predicates.

use irkit_model::tile::{Attribute, Dictionary, StringId, Type, TypeKind};
use irkit_spec::tile::EnumSpec;

use super::Parser;
use super::lexer::Literal;
use crate::parsing::{Marks, Result};

/// The value of an enumeration that has this name.
pub fn choice(values: &EnumSpec, name: &[u8]) -> Option<u32> {
    values.values.iter().position(|value| value.0.as_bytes() == name).map(|position| position as u32)
}

impl Parser<'_> {
    pub(super) fn attribute(&mut self) -> Result<Attribute> {
        self.nested(|parser| match parser.lexer.next {
            b'"' => parser.string().map(Attribute::String),
            b'[' => parser.bracketed(Self::attribute).map(Attribute::Array),
            b'{' => parser.dictionary().map(Attribute::Dictionary),
            b'#' if parser.lexer.rest().starts_with(b"#cuda_tile.optimization_hints") => parser.hints(),
            b'#' => parser.predicate(),
            _ if parser.lexer.at_number() || matches!(parser.lexer.word(), b"true" | b"false") => {
                parser.number(TypeKind::I64)
            }
            _ => parser.ty().map(Attribute::Type),
        })
    }

    /// A number with its type. Without one, a whole number has the kind `whole`.
    fn number(&mut self, whole: TypeKind) -> Result<Attribute> {
        let (before, literal) = (self.lexer, self.lexer.literal()?);
        let kind = match literal {
            Literal::Truth(_) => TypeKind::I1,
            _ if self.lexer.eat(b':') => self.number_kind()?,
            Literal::Float(_) => TypeKind::F64,
            _ => whole,
        };
        let (bits, ty) = (super::constants::bits(&literal, kind, before)?, self.add_type(Type::new(kind), before.at));
        Ok(if kind.is_float() { Attribute::Float(ty, bits) } else { Attribute::Integer(ty, bits) })
    }

    /// `key = value` up to a closing mark.
    fn entries(&mut self, close: u8, value: impl Fn(&mut Self) -> Result<Attribute>) -> Result<Dictionary> {
        self.list(close, |parser| {
            let key = parser.lexer.bare_key()?;
            parser.lexer.expect(b'=')?;
            Ok((parser.string_id(key), value(parser)?))
        })
    }

    pub(super) fn dictionary(&mut self) -> Result<Dictionary> {
        self.lexer.expect(b'{')?;
        self.entries(b'}', Self::attribute)
    }

    pub(super) fn entry_of<'d>(&self, dictionary: &'d [(StringId, Attribute)], key: &str) -> Option<&'d Attribute> {
        dictionary.iter().find(|entry| *self.module.strings[entry.0] == *key.as_bytes()).map(|entry| &entry.1)
    }

    /// `<sm_100 = {occupancy = 2}>`
    pub(super) fn hints(&mut self) -> Result<Attribute> {
        let hint = |parser: &mut Self| match parser.lexer.word() {
            word @ (b"true" | b"false") => {
                parser.lexer.skip(word.len());
                Ok(Attribute::Bool(word == b"true"))
            }
            _ if parser.lexer.at_number() => parser.number(TypeKind::I32),
            _ => parser.attribute(),
        };
        let of_architecture = |parser: &mut Self| match parser.lexer.eat(b'{') {
            true => parser.entries(b'}', hint).map(Attribute::Dictionary),
            false => parser.attribute(),
        };
        self.lexer.eat_phrase("#cuda_tile.optimization_hints");
        self.lexer.expect(b'<')?;
        self.entries(b'>', of_architecture).map(Attribute::Hints)
    }

    pub(super) fn predicate(&mut self) -> Result<Attribute> {
        self.lexer.eat_qualifier(b'#');
        let lexer = &mut self.lexer;
        let predicate = if lexer.eat_phrase("div_by<") {
            let (divisor, mut every, mut along) = (lexer.integer(64)? as u64, None, None);
            if lexer.eat(b',') {
                lexer.expect_phrase("every")?;
                every = Some(lexer.decimal()?);
                lexer.expect_phrase("along")?;
                along = Some(lexer.decimal()?);
            }
            Attribute::DivBy { divisor, every, along }
        } else if lexer.eat_phrase("bounded<") {
            let bound = |lexer: &mut super::Lexer| (!lexer.eat(b'?')).then(|| lexer.decimal()).transpose();
            let lower = bound(lexer)?;
            lexer.expect(b',')?;
            Attribute::Bounded { lower, upper: bound(lexer)? }
        } else if lexer.eat_phrase("same_elements<") {
            Attribute::SameElements(self.bracketed(|parser| parser.lexer.decimal())?)
        } else {
            return Err(lexer.expected("`div_by`, `bounded` or `same_elements`"));
        };
        self.lexer.expect(b'>')?;
        Ok(predicate)
    }
}
