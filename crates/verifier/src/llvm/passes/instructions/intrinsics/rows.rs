//! Applies the rows of one intrinsic, and finds the irregular rules that they name.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{IntrinsicCheck, IntrinsicRule};

use super::super::state::State;
use super::{amdgpu, arguments, collector, frames, vectors};
use crate::llvm::check::*;
use crate::llvm::facts::CallSite;

pub fn check(cx: &Context, call: &CallSite, rule: &IntrinsicRule, since: Era, state: &mut State) -> Check {
    let terms = Terms { whose: Whose::Call(call), result: call.signature.result, operands: call.arguments };
    let judge = cx.since_era(since);
    // The irregular rules rely on the regular ones, even where those only warn.
    if !cx.is_clean(|| judge.excuse(terms.check_all(cx, &rules::INTRINSIC_ARGUMENT, rule.terms))) {
        return Ok(());
    }
    judge.excuse(
        rule.checks.iter().try_for_each(|(row, check)| cx.irregular(row, || irregular(cx, call, *check, state))),
    )
}

fn irregular(cx: &Context, call: &CallSite, check: IntrinsicCheck, state: &mut State) -> Check {
    use IntrinsicCheck::*;
    let (function, layout) = (call.site.function, &cx.layout);
    let argument =
        |holds, need: &str| ensure!(cx, holds, INTRINSIC_ARGUMENT, "{name} needs {need}", name = call.name(), need);
    let context =
        |holds, need: &str| ensure!(cx, holds, INTRINSIC_CONTEXT, "{name} needs {need}", name = call.name(), need);
    let result_space = || cx.space(call.signature.result);
    match check {
        Assume => arguments::assume(cx, call),
        CoroutineParts => arguments::coroutine_parts(cx, call),
        CoroutineTable => arguments::coroutine_table(cx, call),
        ElementSize => arguments::element_size(cx, call),
        Lifetime => arguments::lifetime(cx, call),
        SmallFloat => arguments::small_float(cx, call),
        StructuredAddress => arguments::structured_address(cx, call),
        CallbrPad => frames::callbr_pad(cx, call),
        Deoptimize => frames::deoptimize(cx, call),
        Escape => frames::escape(cx, call),
        Recover => frames::recover(cx, call),
        Relocate => collector::relocate(cx, call),
        Root => collector::root(cx, call),
        Statepoint => collector::statepoint(cx, call),
        StatepointResult => collector::result(cx, call),
        Matrix => vectors::matrix(cx, call),
        Splice => vectors::splice(cx, call),
        Subvector => vectors::subvector(cx, call),
        Chain => amdgpu::chain(cx, call),
        GlobalMemory => amdgpu::global_memory(cx, call),
        InactiveLanes => amdgpu::inactive_lanes(cx, call),
        MatrixFormat => amdgpu::matrix_format(cx, call),
        RegisterInput => amdgpu::register_input(cx, call),
        WholeWave => amdgpu::whole_wave(cx, call),

        EvenBytes => argument(call.result().bits.is_multiple_of(16), "an even number of bytes"),
        SignedScale => argument(call.number(2) < call.info(0).bits.into(), "a scale below the width"),
        UnsignedScale => argument(call.number(2) <= call.info(0).bits.into(), "a scale of at most the width"),
        PartialReduction => {
            let divides = call.info(1).lanes.is_multiple_of(call.info(0).lanes);
            argument(divides, "an input whose length is a multiple of the sum's")
        }
        PointerMask => {
            let index_bits = layout.pointer(cx.space(call.type_of(0)).unwrap_or_default()).index_bits;
            argument(index_bits == call.info(1).bits, "a mask as wide as the pointer's index")
        }
        AreaOffset => argument(
            layout.pointer(layout.stack_space).bits == call.result().bits,
            "a result as wide as a stack pointer",
        ),
        StackPointer => {
            argument(result_space() == Some(layout.stack_space), "a result in the address space of the stack")
        }
        ThreadPointer => {
            argument(result_space() == Some(layout.global_space), "a result in the address space of globals")
        }
        IntrinsicCheck::ThreadLocal => {
            let mode = cx.scope.global(call.arguments[0]).map(|global| global.thread_local);
            argument(mode.is_some_and(|mode| mode != Default::default()), "a thread-local global")
        }
        Patchpoint => {
            let is_single = call.result().is(INTEGER | FLOAT | POINTER | VECTOR | AMX);
            let fits = is_single || call.detail.convention != Convention::ANYREGCC;
            argument(fits, "a scalar or vector result under anyregcc")
        }
        TypedFirst => argument(call.element_type(0).is_some(), "elementtype on argument 0"),
        TypedSecond => argument(call.element_type(1).is_some(), "elementtype on argument 1"),
        TypedResult => {
            let mut attributes = cx.attributes_on(call.detail.attributes, AttributeTarget::Result);
            argument(attributes.any(|it| it.kind == AttributeKind::ELEMENTTYPE), "elementtype on its result")
        }
        Variadic => context(function.signature.variadic, "a variadic function"),
        Collector => context(!function.global.gc.is_empty(), "a function that names its gc"),
        DeoptBundle => context(call.bundle("deopt").is_some(), "a \"deopt\" bundle"),
        PreallocatedArgument => context(call.is(AttributeKind::PREALLOCATED), "preallocated on the call"),
        RestrictedToken => {
            state.has_restricted = true;
            Ok(())
        }
    }
}
