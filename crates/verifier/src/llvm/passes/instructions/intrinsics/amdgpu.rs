//! The irregular rules of AMDGPU's intrinsics.

use foldhash::HashSet;
use irkit_model::llvm::{AttributeKind as Kind, *};
use irkit_spec::llvm::check::{CHAINED_CONVENTIONS, CHAINING_CONVENTIONS};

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

pub fn chain(cx: &Context, call: &CallSite) -> Check {
    let can_chain = CHAINING_CONVENTIONS.contains(&call.site.function.global.convention);
    ensure!(cx, can_chain, INTRINSIC_CONTEXT, "a function with this convention cannot chain")?;
    let fits = call.has(2, Kind::INREG) && !call.has(3, Kind::INREG);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "argument 2 must be inreg, and argument 3 must not")?;
    let ends = call.site.next().is_some_and(|next| is_dead_end(cx, next.instruction));
    ensure!(&cx.since(21), ends, INTRINSIC_CONTEXT, "{name} must be followed by unreachable", name = call.name())
}

pub fn inactive_lanes(cx: &Context, call: &CallSite) -> Check {
    let function = call.site.function;
    let is_chained = CHAINED_CONVENTIONS.contains(&function.global.convention);
    ensure!(cx, is_chained, INTRINSIC_CONTEXT, "{name} needs a chain function", name = call.name())?;
    let fits = function.argument_has(cx, call.arguments[1], Kind::INREG) == Some(false) && !call.has(1, Kind::INREG);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "argument 1 must be a parameter of the function, without inreg")
}

pub fn register_input(cx: &Context, call: &CallSite) -> Check {
    let fits = call.site.function.argument_has(cx, call.arguments[0], Kind::INREG) == Some(true);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "argument 0 must be an inreg parameter of the function")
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

pub fn global_memory(cx: &Context, call: &CallSite) -> Check {
    let AddressSpace(space) = cx.space(call.type_of(0)).unwrap_or_default();
    let fits = space <= 1 || call.intrinsic().ends_with("prefetch.data") && matches!(space, 4 | 10..);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "{name} cannot reach address space {space}", name = call.name(), space)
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
