//! Types and constants are well formed, and nothing uses what can only be called.

mod constants;

use irkit_model::llvm::*;
use irkit_spec::llvm::check::TargetType;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::check::*;
use crate::llvm::facts::{ATTACHED_CALL, Function, Site, excerpt};

pub fn module(cx: &Context) {
    cx.types.iter().for_each(|(id, ty)| cx.report(check_type(cx, id, ty)));
    cx.for_each_constant(|constant| cx.report(constants::check(cx, constant)));
    let mut seen = Default::default();
    for (id, global) in cx.module.globals.iter() {
        cx.look_at(cx.global_place(id));
        cx.report(global.constants().try_for_each(|value| constants::initializer(cx, value, &mut seen)));
    }
}

pub fn function(cx: &Context, _: &Function) {
    cx.for_each_constant(|constant| cx.report(constants::check(cx, constant)));
}

pub fn links(cx: &Context, links: &Links) {
    for &(function, BlockId(block), place) in &links.block_addresses {
        if links.outlines.get(&function).is_some_and(|outline| block as usize >= outline.blocks) {
            let function = cx.global_name(&cx.module.globals[function]);
            cx.report(fail!(cx, ID_BLOCK_ADDRESS, "{function} has no block {block}", function, block).at(place));
        }
    }
}

fn check_type(cx: &Context, id: TypeId, ty: &Type) -> Check {
    let is_function = |part| matches!(cx.types[part], Type::Function { .. });
    let is_storable = |part| !matches!(part, TypeId::VOID | TypeId::LABEL | TypeId::METADATA | TypeId::TOKEN);
    let whole = cx.name_of(id);
    for (position, part) in ty.parts().enumerate() {
        let fits = match ty {
            Type::Vector { .. } => cx.is(part, LANE),
            Type::Array { .. } => is_storable(part) && !is_function(part) && !cx.is(part, AMX),
            Type::Struct { .. } | Type::Union(_) => is_storable(part) && !is_function(part),
            Type::Pointer { .. } => is_storable(part),
            Type::Function { .. } => position == 0 || part != TypeId::VOID && !is_function(part),
            _ => true,
        };
        ensure!(&cx.since(3), fits, ID_TYPE, "{part} cannot be a part of {whole}", part = cx.name_of(part), whole)?;
    }
    ensure!(cx, !matches!(ty, Type::Vector { length: 0, .. }), ID_TYPE, "the vector {whole} has no element", whole)?;
    let is_endless = ty.identity().is_some() && cx.info(id).is_endless;
    ensure!(&cx.since(20), !is_endless, ID_TYPE, "{whole} is or holds a structure that holds itself", whole)?;
    let Type::Target { name, types, integers } = ty else { return Ok(()) };
    let (types, integers, target) = (types.len(), integers.len(), excerpt(name));
    let fits = TargetType::named(name).parameters.is_none_or(|wanted| wanted == (types, integers));
    ensure!(cx, fits, ID_TYPE, "{target} cannot have {types} types and {integers} integers", target, types, integers)
}

/// An operand that is an intrinsic, or one of the lists that LLVM reserves.
pub fn reserved_operand(cx: &Context, site: Site, position: usize, global: GlobalId) -> Check {
    let global = &cx.module.globals[global];
    let is_attached = || {
        let is_function = |bundle: &[ValueId]| matches!(*bundle, [only] if cx.function_of(only).is_some());
        position >= site.operands.len() && site.bundle(cx, ATTACHED_CALL).is_some_and(is_function)
    };
    let is_called = global.kind == GlobalKind::Function && (is_callee(site, position) || is_attached());
    if is_called { Ok(()) } else { constants::misused(cx, global) }
}

pub fn asm_operand(cx: &Context, site: Site, position: usize) -> Check {
    ensure!(cx, is_callee(site, position), ID_ADDRESS_TAKEN, "inline assembly can only be called")
}

fn is_callee(site: Site, position: usize) -> bool {
    position == 0 && matches!(site.instruction.detail, Detail::Call(_))
}
