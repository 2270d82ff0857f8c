//! Cooperative matrices and vectors in memory.

use irkit_model::spirv::{Fields, Id, Op};
use irkit_spec::spirv::{CooperativeMatrixLayout as Layout, StorageClass, TensorAddressingOperands as Addressing};

use super::access::{Direction, memory_operands};
use super::cooperative::Matrix;
use crate::spirv::check::{Check, Site, ensure, rules};
use crate::spirv::facts::{Facts, Type};

fn access(facts: &Facts, site: &Site, words: &mut &[u32]) -> Check {
    let direction = if site.id == Id::NONE { Direction::Write } else { Direction::Read };
    if words.is_empty() {
        Ok(())
    } else {
        memory_operands(facts, site, &[facts.type_of(site.fields())], direction, words)
    }
}

fn moved<'a>(facts: &'a Facts, site: &Site<'a>) -> &'a Type<'a> {
    if site.id == Id::NONE { facts.type_of(site.operand(1)) } else { site.ty }
}

pub(super) fn plain(facts: &Facts, site: &Site) -> Check {
    access(facts, site, &mut site.optional())
}

pub(super) fn strided(facts: &Facts, site: &Site) -> Check {
    let mut words = site.optional();
    let layout = facts.unsigned(site.operand(usize::from(site.op.shape().leading_ids) - 1)).map(|it| Layout(it as u32));
    let stride = facts.unsigned(Id::take(&mut words));
    if let (
        Some(layout @ (Layout::RowBlockedInterleavedARM | Layout::ColumnBlockedInterleavedARM)),
        Some(stride @ 1..=4),
    ) = (layout, stride)
    {
        check_blocked(facts, moved(facts, site), layout, stride)?;
    }
    access(facts, site, &mut words)
}

fn check_blocked(facts: &Facts, ty: &Type, layout: Layout, stride: u64) -> Check {
    let (matrix, [across, down]) =
        (Matrix::of(ty), if layout == Layout::RowBlockedInterleavedARM { [stride, 1] } else { [1, stride] });
    for (what, size, block) in
        [("rows", matrix.rows, 4 * down), ("columns", matrix.columns, u64::from(128 / ty.width.max(8)) * across)]
    {
        ensure!(
            facts,
            facts.unsigned(size).is_none_or(|size| size.is_multiple_of(block)),
            INSTRUCTIONS_COOPERATIVE,
            "the layout {layout} needs a multiple of {block} {what} here",
            layout,
            block,
            what
        )?;
    }
    Ok(())
}

pub(super) fn tensor(facts: &Facts, site: &Site) -> Check {
    let mut words = site.optional();
    access(facts, site, &mut words)?;
    let (addressing, layout) = (Addressing(u32::take(&mut words)), facts.type_of(site.operand(2)));
    if addressing.has(Addressing::TensorView) {
        let view = facts.type_of(Id::take(&mut words));
        ensure!(
            facts,
            view.op == Op::TypeTensorViewNV,
            INSTRUCTIONS_COOPERATIVE,
            "the TensorView must be an OpTypeTensorViewNV, not {view}",
            view
        )?;
    }
    for bit in [Addressing::DecodeFunc, Addressing::DecodeVectorFunc].into_iter().filter(|&bit| addressing.has(bit)) {
        ensure!(facts, site.id != Id::NONE, INSTRUCTIONS_COOPERATIVE, "a store cannot have a {bit}", bit)?;
        ensure!(
            facts,
            addressing.has(Addressing::DecodeFunc),
            INSTRUCTIONS_COOPERATIVE,
            "{bit} needs a DecodeFunc too",
            bit
        )?;
        let function = Id::take(&mut words);
        ensure!(
            facts,
            facts.op(function) == Op::Function,
            INSTRUCTIONS_COOPERATIVE,
            "the {bit} must be a function, but {function} comes from {from}",
            bit,
            function,
            from = facts.op(function)
        )?;
        let [returns, pointer, block, within] =
            [0, 1, 2, 3].map(|index| facts.ty(facts.signature(function).member(index)));
        let shaped = if bit == Addressing::DecodeFunc {
            returns.id == returns.component
        } else {
            returns.is_vector() && matches!(returns.dim, 0 | 2 | 4 | 8)
        };
        ensure!(
            facts,
            shaped && returns.component == site.ty.element,
            INSTRUCTIONS_COOPERATIVE,
            "the {bit} cannot return {returns} for {result}",
            bit,
            returns,
            result = site.ty
        )?;
        let dimensions = facts.unsigned(layout.fields());
        let coordinates = |ty: &Type| {
            ty.op == Op::TypeArray
                && facts.length(ty).zip(dimensions).is_none_or(|(length, dimensions)| length == dimensions)
        };
        ensure!(
            facts,
            pointer.storage == StorageClass::PhysicalStorageBuffer && coordinates(block) && coordinates(within),
            INSTRUCTIONS_COOPERATIVE,
            "the {bit} must take a PhysicalStorageBuffer pointer, and two arrays with an element for each dimension",
            bit
        )?;
    }
    Ok(())
}
