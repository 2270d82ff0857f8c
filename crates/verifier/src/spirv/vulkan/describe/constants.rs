//! Specialization constants.

use irkit_model::spirv::{Op, SpecId, SpecValue};
use irkit_spec::spirv::Decoration;

use super::types::Types;
use crate::spirv::facts::sort;
use crate::spirv::vulkan::reflection::SpecializationConstant;
use crate::spirv::vulkan::shader::Shader;
use crate::spirv::vulkan::types::Scalar;

pub fn describe(shader: &Shader, types: &Types) -> Vec<SpecializationConstant> {
    let decorated = shader.decorations().filter(|it| it.decoration == Decoration::SpecId);
    let mut constants =
        Vec::from_iter(decorated.filter(|it| shader.definition(it.target).op.is_spec_constant()).map(|it| {
            let (constant, ty) = (shader.definition(it.target), types.scalar(shader.type_of(it.target)));
            let [low, high]: [u32; 2] = constant.fields();
            let bits = u64::from(high) << 32 | u64::from(low);
            let default = match ty {
                Scalar::Bool => Some(SpecValue::Bool(constant.op == Op::SpecConstantTrue)),
                Scalar::Uint(_) => Some(SpecValue::Int(bits.into())),
                Scalar::Int(_) => shader.integer(it.target).map(|value| SpecValue::Int(value.into())),
                Scalar::Float(16) => Some(SpecValue::Float(half(low))),
                Scalar::Float(32) => Some(SpecValue::Float(f32::from_bits(low).into())),
                Scalar::Float(64) => Some(SpecValue::Float(f64::from_bits(bits))),
                Scalar::Float(_) | Scalar::OtherFloat(_) => None,
            };
            SpecializationConstant { id: SpecId(it.value), name: types.name(it.target, None), ty, default }
        }));
    sort(&mut constants, |constant| [constant.id.0]);
    constants
}

/// The value of a 16-bit float.
fn half(bits: u32) -> f64 {
    let (exponent, fraction) = ((bits >> 10 & 0x1F).cast_signed(), f64::from(bits & 0x3FF) / 1024.0);
    let magnitude = match exponent {
        0 => fraction * 2f64.powi(-14),
        0x1F if fraction == 0.0 => f64::INFINITY,
        0x1F => f64::NAN,
        _ => (1.0 + fraction) * 2f64.powi(exponent - 15),
    };
    if bits & 0x8000 == 0 { magnitude } else { -magnitude }
}
