//! The size of a global variable, and the lists that LLVM reserves.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::check::*;
use crate::llvm::facts::Search;

pub fn size(cx: &Context, global: &Global) -> Check {
    let (bits, ty) = (cx.layout.pointer(global.space).index_bits, cx.name_of(global.ty));
    let fits = cx.sizes.of(global.ty).is_none_or(|size| size.bytes.unbounded_shr(bits) == 0);
    ensure!(cx, fits, GLOBAL_VARIABLE, "{ty} is too large for addresses of {bits} bits", ty, bits)
}

pub fn reserved(cx: &Context, global: &Global) -> Check {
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
