//! The predicates of `assume`.

use irkit_model::tile::{Attribute, Field, TypeKind};

use super::typed::Typed;
use crate::tile::check::{Check, ensure, rules};

/// The largest divisor that the format allows.
const MAX_DIVISOR: u64 = 1 << 62;

pub fn check(typed: &Typed) -> Check {
    let (op, ty) = (typed.op, typed.get(Field::Value));
    let integers = ty.is_tile() && ty.element.is_integer();
    let addresses = integers || (ty.is_tile() && ty.element == TypeKind::Ptr);
    let applies =
        |fits: bool, name: &str| ensure!(op, fits, OPERAND_ASSUMPTION, "`{name}` does not apply to {ty}", name, ty);
    match op.attribute(Field::Predicate) {
        Some(&Attribute::DivBy { divisor, every, along }) => {
            applies(addresses || ty.ty.kind == TypeKind::TensorView, "div_by")?;
            let fits = divisor.is_power_of_two() && divisor <= MAX_DIVISOR;
            ensure!(op, fits, OPERAND_ASSUMPTION, "the divisor {divisor} is not a power of two up to 2^62", divisor)?;
            ensure!(op, every.is_some() == along.is_some(), OPERAND_ASSUMPTION, "`every` and `along` need each other")?;
            let Some((every, along)) = every.zip(along) else { return Ok(()) };
            applies(ty.is_tile(), "every")?;
            let side = usize::try_from(along).ok().and_then(|along| ty.shape().get(along));
            let fits = side.is_some_and(|&side| (0..=side).contains(&every));
            ensure!(op, fits, OPERAND_ASSUMPTION, "{ty} has no run of {every} on axis {along}", ty, every, along)
        }
        Some(Attribute::SameElements(block)) => {
            applies(addresses, "same_elements")?;
            let inside = block.iter().zip(ty.shape()).all(|(length, &side)| (0..=side).contains(length));
            let fits = inside && block.len() == ty.rank();
            ensure!(op, fits, OPERAND_ASSUMPTION, "the block of `same_elements` does not fit {ty}", ty)
        }
        Some(&Attribute::Bounded { lower, upper }) => {
            applies(integers, "bounded")?;
            let (element, least) = (ty.element, -1 << ty.bits().saturating_sub(1));
            for bound in lower.into_iter().chain(upper) {
                let fits = (least..=!least).contains(&bound);
                ensure!(op, fits, OPERAND_ASSUMPTION, "the bound {bound} is not a signed {element}", bound, element)?;
            }
            let Some((lower, upper)) = lower.zip(upper) else { return Ok(()) };
            ensure!(op, lower <= upper, OPERAND_ASSUMPTION, "the lower bound {lower} is above {upper}", lower, upper)
        }
        _ => Ok(()),
    }
}
