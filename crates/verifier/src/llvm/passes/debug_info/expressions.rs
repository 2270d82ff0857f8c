//! `DIExpression`, and what it says of a variable.

use irkit_model::llvm::*;
use irkit_spec::llvm::DwarfOperation;

use crate::llvm::check::*;
use crate::llvm::facts::{Function, Search};

pub fn check(cx: &Context, node: NodeRef) -> Check {
    let is_valid = is_well_formed_expression(&node.expression_elements());
    ensure!(cx, is_valid, DEBUG_INFO_EXPRESSION, "the expression has an unknown, misplaced or incomplete operation")
}

pub fn global_variable(cx: &Context, node: NodeRef) -> Check {
    let variable = cx.node_of(node.reference(Reference::Var), NodeKind::GlobalVariable);
    let expression = cx.node_of(node.reference(Reference::Expr), NodeKind::Expression);
    match variable.zip(expression.filter(|it| cx.afford(Search::Nodes, it.numbers.len()))) {
        Some((variable, expression)) => fragment(cx, variable, &expression.expression_elements()),
        None => Ok(()),
    }
}

/// A fragment at the end of an expression is a proper part of the variable.
pub fn fragment(cx: &Context, variable: NodeRef, elements: &[u64]) -> Check {
    let found = expression_operations(elements).find(|(operation, _)| *operation == DwarfOperation::LLVM_FRAGMENT);
    let (Some((_, &[offset, size])), Some(ty)) = (found, variable.reference(Reference::Type)) else { return Ok(()) };
    let base = |ty| cx.node_of(ty, NodeKind::DerivedType)?.reference(Reference::BaseType);
    let bits = |ty: NodeRef| cx.unsigned(ty.reference(Reference::Size)).unwrap_or(ty.number(Number::Size));
    let mut sizes = cx.chain(Search::Scopes, ty, base).filter_map(|ty| cx.node(ty)).map(bits);
    let Some(whole) = sizes.find(|&bits| bits != 0) else { return Ok(()) };
    // LLVM counts in 32 bits.
    let fits = u64::from((offset as u32).wrapping_add(size as u32)) <= whole && u64::from(size as u32) != whole;
    ensure!(
        cx,
        fits,
        DEBUG_INFO_EXPRESSION,
        "{size} bits from {offset} on are no proper part of a variable of {whole} bits",
        size,
        offset,
        whole
    )
}

pub fn entry_value(cx: &Context, function: &Function, elements: &[u64], value: Option<ValueId>) -> Check {
    let elements = elements.strip_prefix(&[DwarfOperation::LLVM_ARG.0.into(), 0]).unwrap_or(elements);
    if elements.first() != Some(&DwarfOperation::LLVM_ENTRY_VALUE.0.into()) {
        return Ok(());
    }
    let is_context = |value| function.argument_has(cx, value, AttributeKind::SWIFTASYNC) == Some(true);
    let fits = value.is_some_and(|value| cx.is_undefined(value) || is_context(value));
    ensure!(&cx.since(12), fits, DEBUG_INFO_EXPRESSION, "only a swiftasync argument has an entry value")
}
