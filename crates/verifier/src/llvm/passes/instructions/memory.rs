//! Addresses, loads, stores and atomics.

use irkit_model::llvm::*;

use super::rows;
use crate::llvm::check::*;
use crate::llvm::facts::Site;

/// The rules of `getelementptr` that constant expressions do not have.
#[inline]
pub fn address(cx: &Context, site: Site) -> Check {
    rows::physical(cx, site.opcode())?;
    let (Detail::Source(mut whole), [_, _, indices @ ..]) = (site.instruction.detail, site.operands) else {
        return Ok(());
    };
    for &index in indices {
        whole = match cx.types[whole] {
            Type::Vector { element, .. } => {
                let (fits, ty) = (cx.info(element).bits.is_multiple_of(8), cx.name_of(element));
                return ensure!(
                    &cx.since(23),
                    fits,
                    INSTRUCTION_INDEX,
                    "an element {ty} of a vector has no address",
                    ty
                );
            }
            Type::Array { element, .. } => element,
            _ => cx.scope.unsigned(index).and_then(|index| cx.types.member(whole, index)).unwrap_or_default(),
        };
    }
    Ok(())
}

#[inline]
pub fn access(cx: &Context, site: Site, access: Access) -> Check {
    let ty = cx.scope.accessed_type(site.function.body, site.instruction);
    if let Some(&pointer) = site.operands.first().filter(|_| cx.module.has_typed_pointers) {
        rows::pointee(cx, cx.type_of(pointer), ty)?;
    }
    rows::access(cx, site, access, ty)
}
