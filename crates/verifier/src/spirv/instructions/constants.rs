//! Constants.

use irkit_model::spirv::{Id, Op};

use super::{composites, tensors};
use crate::spirv::analysis::{Facts, Type};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

pub(super) fn number(_: &Facts, site: &Site) -> Check {
    literal(site.ty, site.operands)
}

/// The bits of a literal's last word that its type does not use repeat the sign, or are 0.
#[inline]
pub(super) fn literal(ty: &Type, words: &[u32]) -> Check {
    let (spare, last) = (ty.width.wrapping_neg() % 32, words.last().copied().unwrap_or(0));
    let extended = if ty.is_signed() { ((last << spare) as i32 >> spare) as u32 } else { last << spare >> spare };
    ensure!(
        last == extended,
        INSTRUCTIONS_CONSTANT,
        "the literal word {last:#x} has bits beyond its type {ty}, and should be {extended:#x}"
    );
    Ok(())
}

fn constituents_are_constant(facts: &Facts, site: &Site) -> Check {
    for id in site.operands.iter().map(|&id| Id(id)) {
        let (op, from) = (site.op, facts.op(id));
        ensure!(
            from.is_constant() || matches!(from, Op::Undef | Op::PoisonKHR),
            INSTRUCTIONS_CONSTANT,
            "{op} is made of constants, but {id} comes from {from}"
        );
        ensure!(
            op.is_spec_constant() || !from.is_spec_constant(),
            INSTRUCTIONS_CONSTANT,
            "{op} cannot be made of the specialization constant {id}"
        );
    }
    Ok(())
}

pub(super) fn composite(facts: &Facts, site: &Site) -> Check {
    match site.ty.op {
        Op::TypeTensorARM => tensors::constant(facts, site)?,
        Op::TypeRuntimeArray => {}
        _ => composites::constituents(facts, site)?,
    }
    constituents_are_constant(facts, site)
}

pub(super) fn replicate(facts: &Facts, site: &Site) -> Check {
    composites::replicate(facts, site).and_then(|()| constituents_are_constant(facts, site))
}

pub(super) fn function_pointer(facts: &Facts, site: &Site) -> Check {
    let (function, pointee) = (site.fields::<Id>(), facts.pointee(site.ty));
    let (_, signature): (u32, Id) = facts.fields(function);
    ensure!(
        site.ty.op != Op::TypePointer || pointee.id == signature,
        INSTRUCTIONS_CONSTANT,
        "the result points to {pointee}, but {function} has the type {signature}"
    );
    Ok(())
}

pub(super) fn data(facts: &Facts, site: &Site) -> Check {
    let (found, bytes) = (site.operands.len() as u64, u64::from(facts.ty(site.ty.element).width / 8));
    let expected = facts
        .length(site.ty)
        .filter(|_| site.op == Op::ConstantDataKHR)
        .map_or(found.max(1), |length| length.saturating_mul(bytes).div_ceil(4));
    ensure!(
        found == expected,
        INSTRUCTIONS_CONSTANT,
        "the type {} needs {expected} word(s) of data, not {found}",
        site.ty
    );
    Ok(())
}
