//! The elements of constants.

use irkit_model::tile::{ConstantId, TypeId, TypeKind};
use irkit_spec::tile::rules::{TEXT_SYNTAX, TEXT_TYPE};

use super::Parser;
use super::lexer::{Lexer, Literal};
use super::types::kind_named;
use crate::parsing::{Marks, Result, Unique, fault};
use crate::tile::numbers;

pub type Constants = Unique<ConstantId>;

/// The elements of a constant, which stand before its type.
pub struct Elements {
    kind: TypeKind,
    /// Each takes whole bytes here, even an `i1`.
    bytes: Vec<u8>,
    /// The shape that its brackets have, if it has any.
    shape: Option<Vec<i64>>,
    offset: usize,
}

/// The bits of a number of some kind. `before` stands at its spelling.
pub fn bits(literal: &Literal, kind: TypeKind, before: Lexer) -> Result<u64> {
    let width = kind.spec().bits;
    let bits = match literal {
        Literal::Truth(truth) => (kind == TypeKind::I1).then_some((*truth).into()),
        Literal::Float(value) => kind.is_float().then(|| numbers::nearest(kind, *value)),
        Literal::Decimal(_) if kind.is_float() => None,
        Literal::Hexadecimal(value) if kind.is_float() && value.is_negative => None,
        Literal::Decimal(value) | Literal::Hexadecimal(value) => value.fits(width).then(|| value.wrapped()),
    };
    let unfit = || {
        let example = if kind.is_float() { ", such as `1.0`" } else { "" };
        let message = before.expected(&format!("a value of {kind}{example}")).message;
        fault(&TEXT_TYPE, before.at, message)
    };
    bits.map(|bits| numbers::truncate(kind, bits)).ok_or_else(unfit)
}

fn size(kind: TypeKind) -> usize {
    kind.spec().bits.div_ceil(8) as usize
}

impl Parser<'_> {
    pub(super) fn number_kind(&mut self) -> Result<TypeKind> {
        let kind = self.lexer.eat_known(|word| kind_named(word).filter(|kind| kind.spec().bits > 0));
        kind.ok_or_else(|| self.lexer.expected("the type of a number"))
    }

    /// `<f32: [1.0, 2.0]>`
    pub(super) fn elements(&mut self) -> Result<Elements> {
        let offset = self.lexer.at;
        self.lexer.expect(b'<')?;
        let mut elements = Elements { kind: self.number_kind()?, bytes: Vec::new(), shape: None, offset };
        self.lexer.expect(b':')?;
        match self.lexer.next {
            b'"' => {
                let (before, text) = (self.lexer, self.lexer.string()?);
                let byte =
                    |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok().filter(|_| pair.len() == 2);
                let bytes = text.strip_prefix(b"0x").and_then(|digits| digits.chunks(2).map(byte).collect());
                elements.bytes = bytes.ok_or_else(|| before.expected("`0x` and pairs of hexadecimal digits"))?;
            }
            b'[' => elements.shape = Some(self.rows(&mut elements)?),
            _ => self.element(&mut elements)?,
        }
        self.lexer.expect(b'>')?;
        Ok(elements)
    }

    fn element(&mut self, elements: &mut Elements) -> Result {
        let (before, literal) = (self.lexer, self.lexer.literal()?);
        elements.bytes.extend(&bits(&literal, elements.kind, before)?.to_le_bytes()[..size(elements.kind)]);
        Ok(())
    }

    /// Elements in brackets of any depth. Gives their shape.
    fn rows(&mut self, elements: &mut Elements) -> Result<Vec<i64>> {
        let (mut count, mut inner) = (0, None);
        self.lexer.expect(b'[')?;
        let mut continues = !self.lexer.eat(b']');
        while continues {
            let start = self.lexer.at;
            let shape = match self.lexer.next {
                b'[' => self.nested(|parser| parser.rows(elements))?,
                _ => self.element(elements).map(|()| Vec::new())?,
            };
            if inner.as_ref().is_some_and(|inner| *inner != shape) {
                return Err(fault(&TEXT_SYNTAX, start, "this does not have the shape of what stands beside it"));
            }
            (count, inner) = (count + 1, Some(shape));
            continues = self.lexer.continues(b']')?;
        }
        Ok([vec![count], inner.unwrap_or_default()].concat())
    }

    /// The constant with these elements, which fill a tile of the type `ty`.
    pub(super) fn constant(&mut self, elements: Elements, ty: TypeId) -> Result<ConstantId> {
        let Elements { kind, mut bytes, shape, offset } = elements;
        let tile = self.module.ty(ty).filter(|tile| tile.kind == TypeKind::Tile);
        let tile = tile.filter(|tile| self.module.ty(tile.inner).is_some_and(|element| element.kind == kind));
        let (size, length) = (size(kind), bytes.len() as u64);
        let fits = tile.is_some_and(|tile| match &shape {
            Some(shape) => *shape == tile.shape,
            None => {
                length == size as u64 || Some(length) == tile.element_count().and_then(|it| it.checked_mul(size as u64))
            }
        });
        if !fits || bytes.is_empty() {
            let message = format!("these elements of {kind} do not fill {}", self.module.type_excerpt(ty));
            return Err(fault(&TEXT_TYPE, offset, message));
        }
        if bytes.chunks(size).all(|element| *element == bytes[..size]) {
            bytes.truncate(size);
        }
        if kind == TypeKind::I1 {
            let packed = |eight: &[u8]| eight.iter().rfold(0, |byte, truth| byte << 1 | truth & 1);
            // One byte stands for all elements only if all its bits agree.
            bytes =
                if let [truth] = *bytes { vec![packed(&[truth; 8])] } else { bytes.chunks(8).map(packed).collect() };
        }
        let found = self.constants.find(Some(&*bytes), |id| self.module.constant(id));
        Ok(found.unwrap_or_else(|digest| self.constants.insert(digest, self.module.constants.push(Ok(bytes.into())))))
    }
}
