//! Attributes and constants.

use irkit_model::Limits;
use irkit_model::tile::{Attribute, ConstantId, OpRef, StringId, TypeId, TypeKind, view};

use super::names::Stem;
use super::printer::Printer;
use super::{Result, numbers};
use crate::buffer::Text;

/// Above this many elements, `tileirdisasm` prints a constant as one string of hex digits.
const LISTED_ELEMENTS: u64 = 100;

/// When a number is followed by its type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typing {
    Always,
    /// Unless it is an `i64`, or an `f64` in decimal.
    UnlessDefault,
    Never,
}

/// What a constant is, as the elements of some type.
#[derive(Clone, Copy)]
pub(super) struct Splat {
    /// The bits of every element, if they are all the same.
    bits: Option<u64>,
    stem: Stem,
}

/// The bytes of a constant, as the elements of a tile.
#[derive(Clone, Copy)]
struct Elements<'a> {
    id: ConstantId,
    bytes: &'a [u8],
    kind: TypeKind,
    shape: &'a [i64],
    /// How many the bytes hold: one, or those of the whole tile.
    count: u64,
    /// Whether each is one bit.
    packed: bool,
}

impl Elements<'_> {
    fn get(&self, index: u64) -> u64 {
        let (index, size) = (index as usize, self.kind.spec().bits.div_ceil(8) as usize);
        match self.kind {
            _ if self.packed => (self.bytes[index / 8] >> (index % 8) & 1).into(),
            TypeKind::I1 => (self.bytes[index] & 1).into(),
            _ => self.bytes[index * size..][..size].iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte)),
        }
    }
}

impl<'a> Printer<'a> {
    pub(super) fn bracketed<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        print: impl FnMut(&mut Self, T) -> Result,
    ) -> Result {
        self.out.put("[");
        self.list(items, print)?;
        self.out.put("]");
        Ok(())
    }

    pub(super) fn attribute(&mut self, attribute: &Attribute, typing: Typing) -> Result {
        match *attribute {
            Attribute::Integer(id, bits) | Attribute::Float(id, bits) => {
                let kind = self.module.ty(id).map_or(TypeKind::I64, |ty| ty.kind);
                let start = self.out.len();
                self.number(kind, bits);
                let default = matches!(kind, TypeKind::I64 | TypeKind::F64) && !self.out[start..].starts_with(b"0x");
                if kind != TypeKind::I1 && (typing == Typing::Always || (typing == Typing::UnlessDefault && !default)) {
                    self.out.put(" : ");
                    self.out.put(kind.spec().name);
                }
            }
            Attribute::Bool(value) => self.number(TypeKind::I1, value.into()),
            Attribute::Number(number) => _ = self.out.number(number),
            Attribute::Numbers(ref numbers) => self.integers(numbers)?,
            Attribute::String(id) => self.string(id, Text::quoted),
            Attribute::Type(id) => {
                let builtin =
                    self.module.ty(id).is_none_or(|ty| ty.kind.spec().bits > 0 || ty.kind == TypeKind::Function);
                self.out.put_if(!builtin, "!cuda_tile.");
                self.ty(id)?;
            }
            Attribute::Array(ref items) => {
                self.nested(|printer| {
                    printer.bracketed(items, |printer, item| printer.attribute(item, Typing::UnlessDefault))
                })?;
            }
            Attribute::Dictionary(_) => {
                self.out.put("{");
                self.entries(
                    attribute,
                    |printer, key| printer.string(key, Text::identifier),
                    |printer, value| printer.attribute(value, Typing::Always),
                )?;
                self.out.put("}");
            }
            Attribute::Hints(_) => {
                self.out.put("#cuda_tile.optimization_hints");
                self.hints(attribute)?;
            }
            Attribute::DivBy { .. } | Attribute::SameElements(_) | Attribute::Bounded { .. } => {
                self.out.put("#cuda_tile.");
                self.predicate(attribute)?;
            }
        }
        Ok(())
    }

    fn integers(&mut self, numbers: &[i64]) -> Result {
        self.bracketed(numbers, |printer, &number| printer.attribute(&Attribute::Number(number), Typing::Never))
    }

    /// The entries of a dictionary, sorted by key.
    fn entries(
        &mut self,
        dictionary: &Attribute,
        key: impl Fn(&mut Self, StringId),
        value: impl Fn(&mut Self, &Attribute) -> Result,
    ) -> Result {
        let mut entries = Vec::from_iter(dictionary.entries());
        // Sorting compares the keys, so it is left out where they are too long to be printed anyway.
        let length = entries.iter().filter_map(|entry| self.module.string(entry.0)).map(|key| key.len() as u64);
        if length.sum::<u64>() <= self.out.room().max(Limits::QUOTED_LINE as u64) {
            entries.sort_by_key(|entry| self.module.string(entry.0));
        }
        self.nested(|printer| {
            printer.list(entries, |printer, entry| {
                key(printer, entry.0);
                printer.out.put(" = ");
                value(printer, &entry.1)
            })
        })
    }

    pub(super) fn hints(&mut self, hints: &Attribute) -> Result {
        self.out.put("<");
        self.entries(hints, Self::bare, |printer, dictionary| {
            if !matches!(dictionary, Attribute::Dictionary(_)) {
                return printer.attribute(dictionary, Typing::Always);
            }
            printer.out.put("{");
            printer.entries(dictionary, Self::bare, |printer, value| printer.attribute(value, Typing::Never))?;
            printer.out.put("}");
            Ok(())
        })?;
        self.out.put(">");
        Ok(())
    }

    pub(super) fn predicate(&mut self, predicate: &Attribute) -> Result {
        match *predicate {
            Attribute::DivBy { divisor, every, along } => {
                self.out.put("div_by<");
                self.out.number(divisor);
                if let Some(every) = every {
                    write!(self.out, ", every {every} along {}", along.unwrap_or_default());
                }
            }
            Attribute::SameElements(ref block) => {
                self.out.put("same_elements<");
                self.integers(block)?;
            }
            Attribute::Bounded { lower, upper } => {
                for (before, bound) in [("bounded<", lower), (", ", upper)] {
                    self.out.put(before);
                    match bound {
                        Some(bound) => _ = self.out.number(bound),
                        None => _ = self.out.put("?"),
                    }
                }
            }
            _ => return self.attribute(predicate, Typing::Always),
        }
        self.out.put(">");
        Ok(())
    }

    fn number(&mut self, kind: TypeKind, bits: u64) {
        match kind {
            TypeKind::I1 => self.out.put(if bits == 0 { "false" } else { "true" }),
            _ if kind.is_float() => {
                self.out.put(self.floats.entry((kind, bits)).or_insert_with(|| numbers::float(kind, bits)))
            }
            _ => self.out.number(numbers::signed(kind, bits)),
        };
    }

    /// `None` unless the constant has the size of one element of the type, or of all.
    fn elements(&self, id: ConstantId, ty: TypeId) -> Option<Elements<'a>> {
        let (bytes, tile) = (self.module.constant(id)?, self.module.ty(ty)?);
        let (kind, shape) = (self.module.ty(tile.inner()?)?.kind, &tile.shape[..]);
        let all = (shape.len() <= self.options.limits.nesting_depth as usize).then(|| tile.element_count())??;
        let (size, length) = (u64::from(kind.spec().bits.div_ceil(8)), bytes.len() as u64);
        let packed = kind == TypeKind::I1 && length == all.div_ceil(8);
        let count = if packed || Some(length) == all.checked_mul(size) { all } else { u64::from(length == size) };
        (count > 0 && size > 0).then_some(Elements { id, bytes, kind, shape, count, packed })
    }

    fn splat(&mut self, elements: Elements) -> Splat {
        let Elements { id, kind, count, .. } = elements;
        *self.splats.entry((id, kind, count)).or_insert_with(|| {
            let bits = Some(elements.get(0)).filter(|&first| (1..count).all(|index| elements.get(index) == first));
            Splat { bits, stem: self.names.stem(&stem(kind, bits)) }
        })
    }

    pub(super) fn constant_stem(&mut self, op: OpRef) -> Option<Stem> {
        let constant = op.view::<view::Constant>()?;
        Some(self.splat(self.elements(constant.data()?, op.body.type_of(constant.result())?)?).stem)
    }

    /// `<f32: [1.0, 2.0]>`
    pub(super) fn constant(&mut self, id: ConstantId, ty: TypeId) -> Result {
        let Some(elements) = self.elements(id, ty) else {
            write!(self.out, "<<constant {}>>", id.0);
            return Ok(());
        };
        let Elements { kind, count, .. } = elements;
        self.out.put("<").put(kind.spec().name).put(": ");
        if let Some(bits) = self.splat(elements).bits {
            self.number(kind, bits);
        } else if count <= LISTED_ELEMENTS {
            self.list(0..count, |printer, index| {
                (0..boundaries(elements.shape, index)).for_each(|_| _ = printer.out.put("["));
                printer.number(kind, elements.get(index));
                (0..boundaries(elements.shape, index + 1)).for_each(|_| _ = printer.out.put("]"));
                Ok(())
            })?;
        } else {
            self.out.put("\"0x");
            for index in 0..if elements.packed { count } else { elements.bytes.len() as u64 } {
                self.out
                    .hex(if elements.packed { elements.get(index) } else { elements.bytes[index as usize].into() }, 2);
                self.out.spill()?;
            }
            self.out.put("\"");
        }
        self.out.put(">");
        Ok(())
    }
}

/// How many nested rows start at an element.
fn boundaries(shape: &[i64], index: u64) -> usize {
    let lengths = shape.iter().rev().scan(1, |length, &side| {
        *length *= side as u64;
        Some(*length)
    });
    lengths.take_while(|&length| index.is_multiple_of(length)).count()
}

/// The name of a constant, which has its value in it if that is one whole number.
fn stem(kind: TypeKind, splat: Option<u64>) -> String {
    let value = splat.and_then(|bits| match numbers::value(kind, bits) {
        _ if !kind.is_float() => Some(numbers::signed(kind, bits).to_string()),
        value if value.is_nan() => Some("NaN".into()),
        value => (value.is_sign_positive() && value.fract() == 0.0 && value < 2f64.powi(64))
            .then(|| (value as u64).to_string()),
    });
    match (splat, value) {
        (Some(bits), _) if kind == TypeKind::I1 => (bits != 0).to_string(),
        (_, Some(value)) => format!("cst_{value}_{kind}"),
        _ => format!("cst_{kind}"),
    }
}
