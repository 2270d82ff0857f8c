//! The predicates of `assume`.

use irkit_model::tile::{Attribute, Field, TypeKind};

use super::Typed;
use crate::tile::fault::Outcome;

/// The largest divisor that the format allows.
const MAX_DIVISOR: u64 = 1 << 62;

pub(super) fn check(op: &Typed) -> Outcome {
    let value = op.get(Field::Value);
    let integers = value.is_tile() && value.element.is_integer();
    let addresses = integers || (value.is_tile() && value.element == TypeKind::Ptr);
    let applies = |applies: bool, name| {
        ensure!(applies, OPERAND_ASSUMPTION, "`{name}` does not apply to {}", op.text(value));
        Ok(())
    };
    match op.op.attribute(Field::Predicate) {
        Some(&Attribute::DivBy { divisor, every, along }) => {
            applies(addresses || value.ty.kind == TypeKind::TensorView, "div_by")?;
            let fits = divisor.is_power_of_two() && divisor <= MAX_DIVISOR;
            ensure!(fits, OPERAND_ASSUMPTION, "the divisor {divisor} is not a power of two up to 2^62");
            ensure!(every.is_some() == along.is_some(), OPERAND_ASSUMPTION, "`every` and `along` need each other");
            let Some((every, along)) = every.zip(along) else { return Ok(()) };
            applies(value.is_tile(), "every")?;
            let side = usize::try_from(along).ok().and_then(|along| value.shape().get(along));
            let fits = side.is_some_and(|&side| (0..=side).contains(&every));
            ensure!(fits, OPERAND_ASSUMPTION, "{} has no run of {every} along dimension {along}", op.text(value));
        }
        Some(Attribute::SameElements(block)) => {
            applies(addresses, "same_elements")?;
            let inside = block.iter().zip(value.shape()).all(|(length, &side)| (0..=side).contains(length));
            let fits = inside && block.len() == value.rank();
            ensure!(fits, OPERAND_ASSUMPTION, "the block of `same_elements` does not fit {}", op.text(value));
        }
        Some(&Attribute::Bounded { lower, upper }) => {
            applies(integers, "bounded")?;
            let (element, range) = (value.element, -1 << (value.bits() - 1)..=!(-1 << (value.bits() - 1)));
            for bound in lower.into_iter().chain(upper) {
                ensure!(range.contains(&bound), OPERAND_ASSUMPTION, "the bound {bound} is not a signed {element}");
            }
            if let Some((lower, upper)) = lower.zip(upper) {
                ensure!(lower <= upper, OPERAND_ASSUMPTION, "the lower bound {lower} is above the upper bound {upper}");
            }
        }
        _ => {}
    }
    Ok(())
}
