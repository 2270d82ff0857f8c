//! Global variables, with the lists that LLVM reserves.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::check::*;
use crate::llvm::facts::Search;

pub fn check(cx: &Context, id: GlobalId, global: &Global) -> Check {
    let (info, ty) = (cx.info(global.ty), cx.name_of(global.ty));
    if let Some(initializer) = global.initializer {
        let (fits, found) = (cx.type_of(initializer) == global.ty, cx.name_of(cx.type_of(initializer)));
        ensure!(cx, fits, GLOBAL_VARIABLE, "the initializer is {found}, not {ty}", found, ty)?;
        if global.linkage == Linkage::COMMON {
            ensure!(cx, cx.is_zero(initializer), GLOBAL_LINKAGE, "a common variable must start as zero")?;
            ensure!(cx, !global.is_constant, GLOBAL_LINKAGE, "a common variable cannot be constant")?;
            ensure!(cx, global.comdat.is_none(), GLOBAL_COMDAT, "a common variable cannot be in a comdat")?;
        }
        ensure!(&cx.since(21), info.is(SIZED), GLOBAL_VARIABLE, "{ty} has no size, so it cannot be initialized", ty)?;
    }
    let model = u64::from(global.code_model.0);
    ensure!(cx, global.code_model.name().is_some(), GLOBAL_VARIABLE, "{model} is no code model", model)?;
    let since = if info.is(VECTOR) { 9 } else { 17 };
    ensure!(
        &cx.since(since),
        !info.is(SCALABLE),
        GLOBAL_VARIABLE,
        "a variable cannot have the scalable type {ty}",
        ty
    )?;
    ensure!(cx, !info.is(NOT_GLOBAL), GLOBAL_VARIABLE, "the target does not allow {ty} in a variable", ty)?;
    let bits = cx.layout.pointer(global.space).index_bits;
    let fits = cx.sizes.of(global.ty).is_none_or(|size| size.bytes.unbounded_shr(bits) == 0);
    ensure!(&cx.since(23), fits, GLOBAL_VARIABLE, "{ty} is too large for addresses of {bits} bits", ty, bits)?;
    if cx.callees[id].is_some() { cx.since(3).excuse(reserved(cx, global)) } else { Ok(()) }
}

fn reserved(cx: &Context, global: &Global) -> Check {
    let is_appended = global.initializer.is_none() || global.linkage == Linkage::APPENDING;
    ensure!(cx, is_appended, GLOBAL_RESERVED, "{name} must have appending linkage", name = cx.global_name(global))?;
    let Type::Array { element, .. } = cx.types[global.ty] else { return Ok(()) };
    let ty = cx.name_of(element);
    if cx.module.str(global.name).ends_with(b"tors") {
        let fits = is_structor(cx, global, element);
        return ensure!(
            cx,
            fits,
            GLOBAL_RESERVED,
            "each entry must be a priority, a function and a pointer, not {ty}",
            ty
        );
    }
    ensure!(cx, cx.is(element, POINTER), GLOBAL_RESERVED, "each entry must be a pointer, not {ty}", ty)?;
    let Some(list) = global.initializer else { return Ok(()) };
    let Some(Constant::Aggregate(entries)) = cx.scope.constant(list) else {
        return fail!(&cx.since(4), GLOBAL_RESERVED, "the initializer must list globals");
    };
    for (position, &entry) in cx.list(Search::Constants, &cx.module.store.operands[entries]).iter().enumerate() {
        let kept = cx.scope.global(cx.without_casts(entry));
        let fits = kept.is_some_and(|global| global.kind != GlobalKind::IFunc && !global.name.is_empty());
        ensure!(cx, fits, GLOBAL_RESERVED, "entry {position} is no named variable, function or alias", position)?;
    }
    Ok(())
}

/// Whether a type suits the entries of `llvm.global_ctors` or `llvm.global_dtors`.
fn is_structor(cx: &Context, list: &Global, entry: TypeId) -> bool {
    let is_code = |ty| cx.is(ty, POINTER) && cx.space(ty) == Some(cx.layout.program_space);
    let Type::Struct { fields, .. } = &cx.types[entry] else { return false };
    match **fields {
        // LLVM adds the third field to a list that is defined.
        [TypeId::I32, code] => is_code(code) && (list.initializer.is_some() || cx.era < Era::new(9, 0)),
        [TypeId::I32, code, data] => is_code(code) && cx.is(data, POINTER),
        _ => false,
    }
}
