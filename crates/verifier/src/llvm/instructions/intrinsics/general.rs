//! The irregular rules of intrinsics that belong to no family.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{ASSUMPTIONS, Item, SHAPE_ONE_SCOPE};
use irkit_spec::llvm::{AttributeShape, BOOLEAN_ATTRIBUTES, rules};

use super::CallSite;
use crate::llvm::context::{as_metadata, is_interposable};
use crate::llvm::fault::{Outcome, excerpt};
use crate::llvm::instructions::call::bundle_operands;
use crate::llvm::links::Link;
use crate::llvm::metadata;

pub fn assume(this: &CallSite) -> Outcome {
    let function = this.function;
    for (tag, operands) in function.bundles(this.site.instruction) {
        if let Some(row) = ASSUMPTIONS.iter().find(|row| row.tag.as_bytes() == tag) {
            bundle_operands(function, row, operands, &rules::INTRINSIC_ARGUMENT)?;
            continue;
        }
        let mut known =
            AttributeKind::all().filter(|&kind| kind != AttributeKind::NOCAPTURE).filter_map(AttributeKind::definition);
        let (fits, wanted) = match known.find(|definition| definition.name.as_bytes() == tag) {
            None if BOOLEAN_ATTRIBUTES.iter().any(|name| name.as_bytes() == tag) => {
                (operands.len() <= 2, "at most two operands")
            }
            None => (false, "the name of an attribute as its tag"),
            Some(it) if it.shape == AttributeShape::Integer => {
                let fits = matches!(*operands, [_, number] if function.scope.integer(number).is_some());
                (fits, "a value and a constant integer")
            }
            Some(it) if it.on_parameter => (operands.len() == 1, "one operand"),
            Some(_) => (operands.is_empty(), "to be empty"),
        };
        ensure!(fits, INTRINSIC_ARGUMENT, "the assumption \"{}\" needs {wanted}", excerpt(tag));
    }
    let fits = this.call.bundles.is_empty() || this.number(0) == 1;
    ensure!(since 22, fits, INTRINSIC_ARGUMENT, "with bundles, the condition of llvm.assume must be true");
    Ok(())
}

pub fn lifetime(this: &CallSite) -> Outcome {
    let (function, object) = (this.function, this.arguments[0]);
    let fits = function.is_from(object, &[Opcode::Alloca]) || function.scope.constant(object) == Some(Constant::Poison);
    ensure!(fits, INTRINSIC_ARGUMENT, "the argument of {} must be an alloca itself, or poison", this.name());
    Ok(())
}

pub fn element_size(this: &CallSite, name: &str) -> Outcome {
    let size = this.number(3);
    ensure!(size.is_power_of_two(), INTRINSIC_ARGUMENT, "the element size {size} is no power of two");
    for position in 0..if name.starts_with("memset") { 1 } else { 2 } {
        let fits = matches!(this.attribute(position, AttributeKind::ALIGN), Some(&AttributeValue::Integer(align)) if align >= size);
        ensure!(fits, INTRINSIC_ARGUMENT, "argument {position} must be aligned to the element size {size}");
    }
    Ok(())
}

pub fn scope_declaration(this: &CallSite) -> Outcome {
    let fits = metadata::fits(this.function, None, as_metadata(this.arguments[0]), &Item::Tuple(&SHAPE_ONE_SCOPE));
    ensure!(fits, INTRINSIC_ARGUMENT, "the argument of {} must be {}", this.name(), SHAPE_ONE_SCOPE.text);
    Ok(())
}

pub fn coroutine(this: &CallSite) -> Outcome {
    let (function, info) = (this.function, this.function.without_casts(this.arguments[3]));
    let table = function
        .scope
        .global(info)
        .filter(|it| it.is_constant && !is_interposable(it) && !it.is_externally_initialized);
    let is_table =
        matches!(table.and_then(|it| function.scope.constant(it.initializer?)), Some(Constant::Aggregate(_)));
    ensure!(
        is_table || function.is_zero(info),
        INTRINSIC_ARGUMENT,
        "argument 3 must be null, or a constant array or structure"
    );
    Ok(())
}

pub fn callbr_pad(this: &CallSite) -> Outcome {
    let (function, block) = (this.function, this.site.block);
    let from = function.flow.only_predecessor(block).map(|from| function.terminator(from).instruction.opcode);
    let targets = function.definition(this.arguments[0]).map_or(&[][..], |it| &function.body.targets[it.targets]);
    let fits = from == Some(Opcode::CallBr)
        && function.budget.list(targets).iter().skip(1).any(|&it| it == block)
        && function.body.block_range(block).start == this.site.id.0 as usize;
    ensure!(fits, INTRINSIC_CONTEXT, "{} must open an indirect target that only its callbr leads to", this.name());
    Ok(())
}

pub fn escape(this: &CallSite, is_repeat: bool) -> Outcome {
    let function = this.function;
    let fits = this.site.block == BlockId(0) && !is_repeat;
    ensure!(fits, INTRINSIC_CONTEXT, "llvm.localescape can be called only once, in the entry block");
    for (position, &argument) in this.arguments.iter().enumerate() {
        let is_static = match function.scope.value(function.without_casts(argument)).kind {
            ValueKind::Instruction(id) => {
                let site = function.site(id);
                site.instruction.opcode == Opcode::Alloca
                    && site.block == BlockId(0)
                    && function.scope.integer(site.operands[0]).is_some()
                    && !site.instruction.flags.contains(Flags::INALLOCA)
            }
            _ => function.is(function.type_of(argument), POINTER) && function.is_zero(argument),
        };
        ensure!(
            is_static,
            INTRINSIC_ARGUMENT,
            "argument {position} must be an alloca of fixed size in the entry block"
        );
    }
    Ok(())
}

pub fn recover(this: &CallSite) -> Outcome {
    let function = this.function;
    let parent = function.function_of(function.without_casts(this.arguments[0])).filter(|(_, parent)| parent.has_body);
    let (parent, _) = require!(parent, INTRINSIC_ARGUMENT, "llvm.localrecover needs a function that is defined here");
    function.links.add(Link::Recovers(parent, this.number(2), function.place(this.site.id)));
    Ok(())
}

pub fn deoptimize(this: &CallSite) -> Outcome {
    let ret = this.function.next(this.site).filter(|next| next.instruction.opcode == Opcode::Ret);
    let fits = ret.is_some_and(|ret| ret.operands == this.site.instruction.result.as_slice());
    ensure!(fits, INTRINSIC_CONTEXT, "{} must be followed by a ret of its result", this.name());
    Ok(())
}
