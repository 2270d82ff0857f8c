//! Constants.

use irkit_model::spirv::Op;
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

pub(super) fn composite(facts: &Facts, site: &Site) -> Check {
    match site.ty.op {
        Op::TypeTensorARM => tensors::constant(facts, site),
        Op::TypeRuntimeArray => Ok(()),
        _ => composites::constituents(facts, site),
    }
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
