//! The irregular rules of AMDGPU's intrinsics.

use foldhash::HashSet;
use irkit_model::llvm::{AttributeKind as Kind, *};

use crate::llvm::check::*;
use crate::llvm::facts::CallSite;

fn is_dead_end(cx: &Context, instruction: &Instruction) -> bool {
    instruction.opcode == Opcode::Unreachable || cx.intrinsic_name(instruction) == Some("amdgcn.unreachable")
}

/// The one intrinsic that `callbr` can call.
pub fn kill(cx: &Context, call: &CallSite) -> Check {
    let is_kill = call.intrinsic() == "amdgcn.kill" && call.detail.bundles.is_empty();
    ensure!(
        cx,
        is_kill,
        INTRINSIC_CONTEXT,
        "callbr can call only inline assembly, and llvm.amdgcn.kill without bundles"
    )?;
    let fits =
        matches!(*call.site.targets(), [_, target] if is_dead_end(cx, &call.site.function.body.block(target)[0]));
    ensure!(cx, fits, INTRINSIC_CONTEXT, "llvm.amdgcn.kill needs one indirect target, which is unreachable")
}

pub fn whole_wave(cx: &Context, call: &CallSite) -> Check {
    let callee = cx.function_of(call.arguments[0]).filter(|(_, it)| it.convention == Convention::AMDGPU_GFX_WHOLE_WAVE);
    let Some((_, callee)) = callee else {
        return fail!(cx, INTRINSIC_ARGUMENT, "argument 0 must be an amdgpu_gfx_whole_wave function");
    };
    let parameters = cx.types.signature(callee.ty).map_or(&[][..], |signature| signature.parameters);
    let in_registers = HashSet::from_iter(cx.parameters_with(callee.attributes, parameters, Kind::INREG));
    let matches = |position: usize| {
        call.type_of(position) == parameters[position]
            && call.has(position, Kind::INREG) == in_registers.contains(&position)
    };
    let fits = parameters.len() == call.arguments.len() && (1..parameters.len()).all(matches);
    ensure!(
        cx,
        fits,
        INTRINSIC_ARGUMENT,
        "the arguments must match the callee's parameters after the first, with their inreg"
    )
}

/// Each of two matrices is a vector of words, and another argument names its format.
pub fn matrix_format(cx: &Context, call: &CallSite) -> Check {
    let (matrices, formats, unit) =
        if call.intrinsic().contains("mfma") { ([0, 1], [3, 4], 2) } else { ([1, 3], [0, 2], 4) };
    for (position, format) in matrices.into_iter().zip(formats) {
        // The formats have 8, 8, 6, 6 and 4 bits.
        let (least, most) = (unit * 4u64.saturating_sub(call.number(format) / 2), unit * 4);
        let (lanes, element) = (u64::from(call.info(position).lanes), cx.types.scalar(call.type_of(position)));
        let fits = element == TypeId::I32 && lanes.is_multiple_of(unit) && (least..=most).contains(&lanes);
        ensure!(
            cx,
            fits,
            INTRINSIC_ARGUMENT,
            "for its format, argument {position} must be {least} to {most} of i32",
            position,
            least,
            most
        )?;
    }
    Ok(())
}
