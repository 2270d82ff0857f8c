//! Constants.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Extension};

use super::{composites, rows, tensors};
use crate::spirv::check::{Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Type};

pub(super) fn number(facts: &Facts, site: &Site) -> Check {
    literal(facts, site.ty, site.operands)
}

/// The bits of a literal's last word that its type does not use repeat the sign, or are 0.
#[inline]
pub(super) fn literal(facts: &Facts, ty: &Type, words: &[u32]) -> Check {
    let (spare, last) = (ty.width.wrapping_neg() % 32, words.last().copied().unwrap_or(0));
    let extended = if ty.is_signed() { ((last << spare) as i32 >> spare) as u32 } else { last << spare >> spare };
    if last == extended {
        return Ok(());
    }
    let (word, wanted) = (format!("{last:#x}"), format!("{extended:#x}"));
    fail!(
        facts,
        INSTRUCTIONS_CONSTANT,
        "the literal word {word} has bits beyond its type {ty}, and should be {wanted}",
        word,
        ty,
        wanted
    )
}

fn constituents_are_constant(facts: &Facts, site: &Site) -> Check {
    for id in site.operands.iter().map(|&id| Id(id)) {
        let (op, from) = (site.op, facts.op(id));
        ensure!(
            facts,
            from.is_constant() || matches!(from, Op::Undef | Op::PoisonKHR),
            INSTRUCTIONS_CONSTANT,
            "{op} is made of constants, but {id} comes from {from}",
            op,
            id,
            from
        )?;
        ensure!(
            facts,
            op.is_spec_constant() || !from.is_spec_constant(),
            INSTRUCTIONS_CONSTANT,
            "{op} cannot be made of the specialization constant {id}",
            op,
            id
        )?;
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
        facts,
        site.ty.op != Op::TypePointer || pointee.id == signature,
        INSTRUCTIONS_CONSTANT,
        "the result points to {pointee}, but {function} has the type {signature}",
        pointee,
        function,
        signature
    )
}

pub(super) fn data(facts: &Facts, site: &Site) -> Check {
    let (found, bytes) = (site.operands.len() as u64, u64::from(facts.ty(site.ty.element).width / 8));
    let expected = facts
        .length(site.ty)
        .filter(|_| site.op == Op::ConstantDataKHR)
        .map_or(found.max(1), |length| length.saturating_mul(bytes).div_ceil(4));
    ensure!(
        facts,
        found == expected,
        INSTRUCTIONS_CONSTANT,
        "the type {result} needs {expected} word(s) of data, not {found}",
        result = site.ty,
        expected,
        found
    )
}

/// `OpSpecConstantOp` follows the rules of the operation that it names.
pub(super) fn folded(facts: &Facts, site: &Site) -> Check {
    let (op, operands): (Op, &[u32]) = site.fields();
    let kernel = facts.has(Capability::Kernel);
    let (allowed, needs) = match op {
        Op::QuantizeToF16 => (facts.shader, "the Shader capability"),
        Op::UConvert => (
            kernel || facts.since(4) || facts.has_extension(Extension::SPV_AMD_gpu_shader_int16),
            "SPIR-V 1.4 or the Kernel capability",
        ),
        _ => (kernel || !op.is_kernel_foldable(), "the Kernel capability"),
    };
    ensure!(facts, allowed, INSTRUCTIONS_CONSTANT, "OpSpecConstantOp can do {op} only with {needs}", op, needs)?;
    if op.is_access_chain() { Ok(()) } else { rows::core(op.0.into())(facts, &Site { op, operands, ..*site }) }
}
