//! Numbers in the encoding of their type.

use irkit_spec::tile::{Special, TypeKind};

use super::{Builder, Result};
use crate::literal::FloatFormat;
use crate::tile::{Attribute, TypeId};
use crate::{EditError, EditErrorKind, Literal};

impl Builder {
    /// A number of a type as an attribute, such as the identity of a `reduce`.
    pub fn number(&mut self, kind: TypeKind, value: impl Into<Literal>) -> Result<Attribute> {
        let (bits, ty) = (bits(kind, value.into())?, self.scalar(kind));
        Ok(if kind.is_float() { Attribute::Float(ty, bits) } else { Attribute::Integer(ty, bits) })
    }

    /// The bytes of a constant or a global of the tile type `ty`. One number alone fills the whole tile.
    pub fn elements(&self, ty: TypeId, values: &[impl Into<Literal> + Copy]) -> Result<Vec<u8>> {
        let tile = self.module.ty(ty).filter(|tile| tile.kind == TypeKind::Tile);
        let fits = values.len() == 1 || tile.and_then(|tile| tile.element_count()) == Some(values.len() as u64);
        let Some(kind) = tile.and_then(|tile| self.module.ty(tile.inner)).map(|element| element.kind).filter(|_| fits)
        else {
            let message = format!("{} numbers do not fill {}", values.len(), self.module.type_excerpt(ty));
            return Err(EditError::new(EditErrorKind::Type, message));
        };
        let all = values.iter().map(|&value| bits(kind, value.into())).collect::<Result<Vec<_>>>()?;
        let packed = |truths: &[u64]| truths.iter().rfold(0, |byte, &truth| byte << 1 | truth as u8);
        Ok(match (kind, &all[..]) {
            // One byte stands for all elements only if all its bits agree.
            (TypeKind::I1, &[truth]) => vec![packed(&[truth; 8])],
            (TypeKind::I1, _) => all.chunks(8).map(packed).collect(),
            _ => all
                .iter()
                .flat_map(|bits| bits.to_le_bytes().into_iter().take(kind.spec().bits.div_ceil(8) as usize))
                .collect(),
        })
    }
}

fn bits(kind: TypeKind, value: Literal) -> Result<u64> {
    let width = kind.spec().bits;
    let bits = match kind.spec().float {
        _ if width == 0 => None,
        // Integers have no signedness, so they take either reading of their bits.
        None => value.within(-1 << (width - 1), (1 << width) - 1).map(|number| number.rem_euclid(1 << width) as u64),
        Some(format) if format.exponent == width => value.to_power_of_two(),
        Some(format) => {
            let magnitude = width - u32::from(format.signed);
            let largest = match format.special {
                Special::Ieee => None,
                Special::AllOnes => Some(((1u32 << magnitude) - 2) as u8),
                Special::Nothing => Some(((1u32 << magnitude) - 1) as u8),
            };
            let layout = FloatFormat { exponent: format.exponent, fraction: magnitude - format.exponent, largest };
            value.to_float(layout).filter(|bits| format.signed || bits >> magnitude == 0)
        }
    };
    bits.ok_or_else(|| EditError::new(EditErrorKind::Literal, format!("{value} is not a value of {kind}")))
}
