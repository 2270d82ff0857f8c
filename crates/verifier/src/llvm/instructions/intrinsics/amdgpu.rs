//! The irregular rules of AMDGPU's intrinsics.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{CHAINED_CONVENTIONS, CHAINING_CONVENTIONS};

use super::CallSite;
use crate::llvm::context::as_metadata;
use crate::llvm::decorations::parameters_with;
use crate::llvm::fault::Outcome;
use crate::llvm::function::Function;

fn is_dead_end(function: &Function, instruction: &Instruction) -> bool {
    instruction.opcode == Opcode::Unreachable || function.intrinsic_name(instruction) == Some("amdgcn.unreachable")
}

/// The one intrinsic that `callbr` can call.
pub fn kill(this: &CallSite) -> Outcome {
    let function = this.function;
    let is_kill = function.intrinsic_name(this.site.instruction) == Some("amdgcn.kill") && this.call.bundles.is_empty();
    ensure!(is_kill, INTRINSIC_CONTEXT, "callbr can call only inline assembly, and llvm.amdgcn.kill without bundles");
    let fits =
        matches!(*function.targets(this.site), [_, target] if is_dead_end(function, &function.body.block(target)[0]));
    ensure!(fits, INTRINSIC_CONTEXT, "llvm.amdgcn.kill needs one indirect target, which is unreachable");
    Ok(())
}

pub fn chain(this: &CallSite) -> Outcome {
    let function = this.function;
    let can_chain = CHAINING_CONVENTIONS.contains(&function.global.convention);
    ensure!(can_chain, INTRINSIC_CONTEXT, "a function with this convention cannot chain");
    let fits = this.has(2, AttributeKind::INREG) && !this.has(3, AttributeKind::INREG);
    ensure!(fits, INTRINSIC_ARGUMENT, "argument 2 must be inreg, and argument 3 must not");
    let ends = function.next(this.site).is_some_and(|next| is_dead_end(function, next.instruction));
    ensure!(since 21, ends, INTRINSIC_CONTEXT, "{} must be followed by unreachable", this.name());
    Ok(())
}

pub fn inactive_lanes(this: &CallSite) -> Outcome {
    ensure!(
        CHAINED_CONVENTIONS.contains(&this.function.global.convention),
        INTRINSIC_CONTEXT,
        "{} needs a chain function",
        this.name()
    );
    let fits = this.function.argument_has(this.arguments[1], AttributeKind::INREG) == Some(false)
        && !this.has(1, AttributeKind::INREG);
    ensure!(fits, INTRINSIC_ARGUMENT, "argument 1 must be a parameter of the function, without inreg");
    Ok(())
}

pub fn register_input(this: &CallSite) -> Outcome {
    let fits = this.function.argument_has(this.arguments[0], AttributeKind::INREG) == Some(true);
    ensure!(since 21, fits, INTRINSIC_ARGUMENT, "argument 0 must be an inreg parameter of the function");
    Ok(())
}

pub fn whole_wave(this: &CallSite) -> Outcome {
    let function = this.function;
    let callee =
        function.function_of(this.arguments[0]).filter(|(_, it)| it.convention == Convention::AMDGPU_GFX_WHOLE_WAVE);
    let (_, callee) = require!(callee, INTRINSIC_ARGUMENT, "argument 0 must be an amdgpu_gfx_whole_wave function");
    let parameters = function.types.signature(callee.ty).map_or(&[][..], |signature| signature.parameters);
    let in_registers =
        foldhash::HashSet::from_iter(parameters_with(function, callee.attributes, parameters, AttributeKind::INREG));
    let matches = |position: usize| {
        this.type_of(position) == parameters[position]
            && this.has(position, AttributeKind::INREG) == in_registers.contains(&position)
    };
    let fits = parameters.len() == this.arguments.len() && (1..parameters.len()).all(matches);
    ensure!(
        fits,
        INTRINSIC_ARGUMENT,
        "the arguments must match the callee's parameters after the first, with their inreg"
    );
    Ok(())
}

pub fn global_memory(this: &CallSite, name: &str) -> Outcome {
    let (function, space) = (this.function, this.function.space(this.type_of(0)).unwrap_or_default().0);
    let is_prefetch = name.ends_with("prefetch.data");
    let fits = space <= 1 || is_prefetch && matches!(space, 4 | 6 | 10..);
    ensure!(fits, INTRINSIC_ARGUMENT, "{} cannot reach address space {space}", this.name());
    let scope = function.operands(this.arguments.last().copied().and_then(as_metadata));
    let fits = is_prefetch || matches!(scope, Some(&[name]) if function.string(name).is_some());
    ensure!(fits, INTRINSIC_ARGUMENT, "the last argument must be a node with one string");
    Ok(())
}

pub fn matrix_format(this: &CallSite, name: &str) -> Outcome {
    let (sources, unit) = if name.contains("mfma") { ([(0, 3), (1, 4)], 2) } else { ([(1, 0), (3, 2)], 4) };
    for (source, format) in sources {
        let (facts, least) = (this.facts(source), unit * (4 - this.number(format) as u32 / 2));
        let is_words = this.function.types.scalar(this.type_of(source)) == TypeId::I32;
        let fits = is_words && facts.lanes % unit == 0 && (least..=4 * unit).contains(&facts.lanes);
        ensure!(
            fits,
            INTRINSIC_ARGUMENT,
            "for its format, argument {source} must be at least {least} and at most {} of i32",
            4 * unit
        );
    }
    Ok(())
}
