//! Each constant against its type. Expressions and inline assembly follow the rules for instructions.

use foldhash::HashSet;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::check::*;
use crate::llvm::facts::StoredConstant;

/// A value that a global holds. In a body, LLVM turns expressions that it no longer has into instructions.
pub fn initializer(cx: &Context, value: ValueId, seen: &mut HashSet<ValueId>) -> Check {
    member(cx, value)?;
    let mut pending = Vec::from_iter(cx.has_retired_expression.then_some(value));
    while let Some(value) = pending.pop() {
        if let Some((&Expression { opcode, .. }, _)) = cx.scope.expression(value)
            && !opcode.definition().is_constant
        {
            let check = fail!(&cx.since(21), ID_CONSTANT, "an initializer cannot compute {opcode}", opcode);
            // Which LLVM stands behind another producer is not known.
            let excuse = format_args!("an older LLVM allowed this, but LLVM {} does not", cx.era.reference());
            return if cx.module.has_foreign_producer() { check.tolerate(excuse) } else { check };
        }
        if let Some(constant) = &cx.scope.constant(value) {
            pending.extend(cx.module.store.operands_of(constant).iter().filter(|&&operand| seen.insert(operand)));
        }
    }
    Ok(())
}

/// A value that a constant or a global holds.
#[inline]
fn member(cx: &Context, value: ValueId) -> Check {
    match cx.scope.value(value).kind {
        ValueKind::Global(id) if cx.callees[id].is_some() => cx.since(3).excuse(misused(cx, &cx.module.globals[id])),
        _ => Ok(()),
    }
}

/// The fault of using a global whose name LLVM reserves.
pub fn misused(cx: &Context, global: &Global) -> Check {
    let name = cx.global_name(global);
    match global.kind {
        GlobalKind::Function => fail!(cx, ID_ADDRESS_TAKEN, "{name} is an intrinsic, which can only be called", name),
        _ => fail!(&cx.since(17), ID_ADDRESS_TAKEN, "{name} is read only by LLVM, and cannot be used", name),
    }
}

pub fn check(cx: &Context, StoredConstant { constant, ty, store }: StoredConstant) -> Check {
    let operands = store.operands_of(constant);
    operands.iter().try_for_each(|&operand| member(cx, operand))?;
    let element_of = |count: usize| match cx.types[ty] {
        Type::Array { element, length } => (length == count as u64).then_some(element),
        Type::Vector { element, length, scalable: false } => (length as usize == count).then_some(element),
        _ => None,
    };
    let (fits, form) = match *constant {
        Constant::Undef | Constant::Poison | Constant::Expression(_) | Constant::InlineAsm(_) => return Ok(()),
        Constant::Null => {
            let has_none = matches!(cx.types[ty], Type::Void | Type::Label | Type::Metadata | Type::Function { .. });
            (!has_none && !cx.is(ty, NO_ZERO), "zero")
        }
        Constant::Integer(_) | Constant::WideInteger(_) => (cx.is(ty, INTEGER | INTEGER_VECTOR | BYTES), "an integer"),
        Constant::Float(_) | Constant::WideFloat(_) => (cx.is(ty, FLOAT | FLOAT_VECTOR), "a float"),
        Constant::Bytes(bytes) => {
            let is_letter = |element| matches!(cx.types[element], Type::Integer(8) | Type::Byte(8));
            (element_of(bytes.len()).is_some_and(is_letter), "a string of this length")
        }
        Constant::Data(data) => {
            (element_of(data.len()).is_some_and(|it| cx.is(it, INTEGER | FLOAT | BYTES)), "this many numbers")
        }
        Constant::Aggregate(_) => {
            let types = operands.iter().map(|&operand| cx.type_of(operand));
            let fits = match (&cx.types[ty], element_of(operands.len())) {
                (Type::Struct { fields, .. }, _) => types.eq(fields.iter().copied()),
                (Type::Union(_), _) => operands.len() == 1,
                (_, element) => element.is_some() && types.into_iter().all(|ty| Some(ty) == element),
            };
            (fits, "a list of these members")
        }
        Constant::BlockAddress { function, block } => return block_address(cx, function, block),
        Constant::DsoLocalEquivalent(global) | Constant::NoCfi(global) => {
            (cx.scope.global(global).is_some(), "the stand-in for something that is no global")
        }
        Constant::PtrAuth(_) => (is_signed_pointer(cx, operands, ty), "a ptrauth of these operands"),
    };
    ensure!(cx, fits, ID_CONSTANT, "a constant of the type {ty} cannot be {form}", ty = cx.name_of(ty), form)
}

fn block_address(cx: &Context, function: ValueId, block: BlockId) -> Check {
    let Some((function, _)) = cx.function_of(function).filter(|(_, global)| global.has_body) else {
        return fail!(cx, ID_BLOCK_ADDRESS, "a blockaddress names something that is no defined function");
    };
    cx.links().block_addresses.push((function, block, cx.place()));
    ensure!(cx, block != BlockId(0), ID_BLOCK_ADDRESS, "a blockaddress names the entry block")
}

fn is_signed_pointer(cx: &Context, operands: &[ValueId], ty: TypeId) -> bool {
    let is_integer = |value, ty| cx.type_of(value) == ty && cx.scope.integer(value).is_some();
    let is_pointer = |value| cx.is(cx.type_of(value), POINTER);
    let &[pointer, key, discriminator, address, ref symbol @ ..] = operands else { return false };
    is_pointer(pointer)
        && cx.type_of(pointer) == ty
        && is_integer(key, TypeId::I32)
        && is_integer(discriminator, TypeId::I64)
        && is_pointer(address)
        && symbol.iter().all(|&it| is_pointer(it) && (cx.scope.global(it).is_some() || cx.is_zero(it)))
}
