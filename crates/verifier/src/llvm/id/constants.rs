//! Each constant against its type.

use foldhash::HashSet;
use irkit_model::Place;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::context::View;
use crate::llvm::fault::Outcome;
use crate::llvm::instructions::{self, Operation};
use crate::llvm::links::Link;
use crate::sink::Sink;

/// Checks the constants of the module or of the body. They have no place of their own.
pub fn constants(view: &View, place: Place, sink: &mut Sink) {
    for value in &view.scope.local.values {
        if let ValueKind::Constant(constant) = &value.kind {
            view.report(sink, place, check(view, constant, value.ty, place));
        }
    }
}

/// A value that a global holds. In a body, LLVM turns expressions that it no longer has into instructions.
pub fn initializer(view: &View, value: ValueId, seen: &mut HashSet<ValueId>) -> Outcome {
    member(view, value)?;
    let store = &view.module.store;
    let mut stack = Vec::from_iter(view.has_retired_expression.then_some(value));
    while let Some(value) = stack.pop() {
        if let Some((expression, _)) =
            view.scope.expression(value).filter(|(it, _)| !it.opcode.definition().is_constant)
        {
            return Err(fault!(since 21, ID_CONSTANT, "an initializer cannot compute {}", expression.opcode.name()));
        }
        if let Some(constant) = &view.scope.constant(value) {
            stack.extend(store.operands_of(constant).iter().filter(|&&operand| seen.insert(operand)));
        }
    }
    Ok(())
}

/// A value that a constant or a global holds.
#[inline]
fn member(view: &View, value: ValueId) -> Outcome {
    match view.scope.value(value).kind {
        ValueKind::Global(id) if view.callees[id].is_some() => {
            super::misused(view, &view.module.globals[id]).map_err(|fault| fault.since(Era::new(3, 0)))
        }
        _ => Ok(()),
    }
}

fn check(view: &View, constant: &Constant, ty: TypeId, place: Place) -> Outcome {
    let (store, name) = (view.scope.local, view.name_of(ty));
    let operands = store.operands_of(constant);
    operands.iter().try_for_each(|&operand| member(view, operand))?;
    let has_elements = |count: usize| match view.types[ty] {
        Type::Array { element, length } => (length == count as u64).then_some(element),
        Type::Vector { element, length, scalable: false } => (length as usize == count).then_some(element),
        _ => None,
    };
    let (fits, form) = match *constant {
        Constant::Undef | Constant::Poison => (true, ""),
        Constant::Null => {
            let has_none = matches!(view.types[ty], Type::Void | Type::Label | Type::Metadata | Type::Function { .. });
            (!has_none && !view.is(ty, NO_ZERO), "zero")
        }
        Constant::Integer(_) | Constant::WideInteger(_) => {
            (view.is(ty, INTEGER | INTEGER_VECTOR | BYTES), "an integer")
        }
        Constant::Float(_) | Constant::WideFloat(_) => (view.is(ty, FLOAT | FLOAT_VECTOR), "a float"),
        Constant::Bytes(bytes) => {
            let is_letter = |element| matches!(view.types[element], Type::Integer(8) | Type::Byte(8));
            (has_elements(bytes.len()).is_some_and(is_letter), "a string of this length")
        }
        Constant::Data(data) => {
            (has_elements(data.len()).is_some_and(|it| view.is(it, INTEGER | FLOAT | BYTES)), "this many numbers")
        }
        Constant::Aggregate(_) => {
            let types = operands.iter().map(|&operand| view.type_of(operand));
            let fits = match (&view.types[ty], has_elements(operands.len())) {
                (Type::Struct { fields, .. }, _) => types.eq(fields.iter().copied()),
                (Type::Union(_), _) => operands.len() == 1,
                (_, element) => element.is_some() && types.into_iter().all(|ty| Some(ty) == element),
            };
            (fits, "a list of these members")
        }
        Constant::Expression(id) => {
            let Expression { opcode, source, predicate, .. } = store.expressions[id];
            let detail = match opcode {
                Opcode::GetElementPtr => Detail::Source(source),
                Opcode::ICmp | Opcode::FCmp => Detail::Compare(predicate),
                _ => Detail::None,
            };
            return instructions::operation(view, Operation { opcode, ty, operands, detail: &detail });
        }
        Constant::BlockAddress { function, block } => {
            let Some((function, _)) = view.function_of(function).filter(|(_, global)| global.has_body) else {
                return Err(fault!(ID_BLOCK_ADDRESS, "a blockaddress names something that is no defined function"));
            };
            ensure!(block != BlockId(0), ID_BLOCK_ADDRESS, "a blockaddress names the entry block");
            view.links.add(Link::BlockAddress(function, block, place));
            (true, "")
        }
        Constant::DsoLocalEquivalent(global) | Constant::NoCfi(global) => {
            (view.scope.global(global).is_some(), "the stand-in for something that is no global")
        }
        Constant::PtrAuth(_) => (is_signed_pointer(view, operands, ty), "a ptrauth of these operands"),
        Constant::InlineAsm(id) => return instructions::asm::constant(view, &store.inline_asm[id]),
    };
    ensure!(fits, ID_CONSTANT, "a constant of the type {name} cannot be {form}");
    Ok(())
}

fn is_signed_pointer(view: &View, operands: &[ValueId], ty: TypeId) -> bool {
    let is_integer = |value, ty| view.type_of(value) == ty && view.scope.integer(value).is_some();
    let is_pointer = |value| view.is(view.type_of(value), POINTER);
    let &[pointer, key, discriminator, address, ref symbol @ ..] = operands else { return false };
    is_pointer(pointer)
        && view.type_of(pointer) == ty
        && is_integer(key, TypeId::I32)
        && is_integer(discriminator, TypeId::I64)
        && is_pointer(address)
        && symbol.iter().all(|&it| is_pointer(it) && (view.scope.global(it).is_some() || view.is_zero(it)))
}
