//! What the execution modes of an entry point need.

use irkit_model::spirv::{Id, NumberType};
use irkit_spec::spirv::ExecutionMode;
use irkit_spec::vulkan::{Requirement, occasions};

use super::declarations::keeps_special_values;
use super::occasion::{Note, Occasion};
use crate::spirv::vulkan::shader::{Entry, Mode, Shader};

pub fn of_modes(shader: &Shader, entry: Entry, occasion: Occasion, note: Note) {
    for Mode { at, mode, operands } in shader.modes(entry) {
        // The first operand is a width for some modes, and a count for others.
        let first = operands.first().copied().unwrap_or(0);
        let here = Occasion { mode: Some(mode), ..occasion.moved(at) };
        here.of_width(first).amounting_to(first).meet(occasions::EXECUTION_MODE, note);
        if let (ExecutionMode::TileShadingRateQCOM, &[x, y, _]) = (mode, operands) {
            here.amounting_to(x).meet(occasions::TILE_RATE_X, note);
            here.amounting_to(y).meet(occasions::TILE_RATE_Y, note);
        }
        if let (ExecutionMode::FPFastMathDefault, &[ty, flags]) = (mode, operands)
            && let Some(NumberType::Float { width, .. }) = shader.number(Id(ty))
            && shader.integer(Id(flags)).is_some_and(|flags| keeps_special_values(flags as u32))
        {
            here.of_width(width).meet(occasions::EXACT_DEFAULT, note);
        }
    }
    let mut independence = |rivals: [ExecutionMode; 2], [of_16_and_64, of_any]: [&'static [Requirement]; 2]| {
        let stated = |wanted| shader.modes(entry).filter(move |mode| mode.mode == wanted).take(3);
        for (one, other) in stated(rivals[0]).flat_map(|one| stated(rivals[1]).map(move |other| (one, other))) {
            let here = occasion.moved(one.at.max(other.at));
            here.meet(of_any, note);
            if one.operands != [32] && other.operands != [32] {
                here.meet(of_16_and_64, note);
            }
        }
    };
    let denormals = [ExecutionMode::DenormPreserve, ExecutionMode::DenormFlushToZero];
    independence(denormals, [occasions::DENORMALS_OF_16_AND_64, occasions::DENORMALS_OF_ANY]);
    let rounding = [ExecutionMode::RoundingModeRTE, ExecutionMode::RoundingModeRTZ];
    independence(rounding, [occasions::ROUNDING_OF_16_AND_64, occasions::ROUNDING_OF_ANY]);
}
