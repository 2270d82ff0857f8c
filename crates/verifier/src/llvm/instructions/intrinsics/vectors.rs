//! Splices, subvectors and matrices.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use super::CallSite;
use crate::llvm::decorations;
use crate::llvm::fault::Outcome;

pub fn splice(this: &CallSite, name: &str) -> Outcome {
    let (function, facts, is_predicated) = (this.function, this.result(), name.contains("vp."));
    let range = decorations::integer(function, function.global.attributes, AttributeKind::VSCALE_RANGE);
    let scale = range.filter(|_| is_predicated || facts.is(SCALABLE)).map_or(1, |range| range >> 32);
    let length = i128::from(facts.lanes) * i128::from(scale);
    let (index, allowed) = match name {
        _ if is_predicated => (function.scope.integer(this.arguments[2]).unwrap_or(0).into(), -length..length),
        "vector.splice.left" => (this.number(2).into(), 0..length),
        _ => (this.number(2).into(), 0..length + 1),
    };
    ensure!(allowed.contains(&index), INTRINSIC_ARGUMENT, "the offset {index} lies outside a vector of {length}");
    Ok(())
}

pub fn subvector(this: &CallSite) -> Outcome {
    let last = this.arguments.len() - 1;
    let (whole, part) = (this.facts(0), if last == 2 { this.facts(1) } else { this.result() });
    let (index, length) = (u64::from(this.number(last) as u32), u64::from(part.lanes));
    ensure!(
        index.is_multiple_of(length),
        INTRINSIC_ARGUMENT,
        "the index {index} is no multiple of the subvector's length"
    );
    let fits = whole.is(SCALABLE) != part.is(SCALABLE) || index + length <= whole.lanes.into();
    ensure!(fits, INTRINSIC_ARGUMENT, "{length} elements from {index} on overrun a vector of {}", whole.lanes);
    Ok(())
}

pub fn matrix(this: &CallSite, name: &str) -> Outcome {
    let holds = |lanes: u32, rows, columns| -> Outcome {
        let (rows, columns) = (this.number(rows), this.number(columns));
        ensure!(
            u64::from(lanes) == rows * columns,
            INTRINSIC_ARGUMENT,
            "a vector of {lanes} is no {rows} by {columns} matrix"
        );
        Ok(())
    };
    let (vector, stride) = match name {
        "matrix.multiply" => {
            holds(this.facts(0).lanes, 2, 3)?;
            holds(this.facts(1).lanes, 3, 4)?;
            return holds(this.result().lanes, 2, 4);
        }
        "matrix.transpose" => return holds(this.result().lanes, 1, 2),
        "matrix.column.major.load" => (this.result(), 1),
        _ => (this.facts(0), 2),
    };
    holds(vector.lanes, stride + 2, stride + 3)?;
    let step = this.function.scope.unsigned(this.arguments[stride]);
    let fits = step.is_none_or(|step| step >= this.number(stride + 2) && this.facts(stride).bits <= 64);
    ensure!(fits, INTRINSIC_ARGUMENT, "the stride must have at most 64 bits, and be at least the number of rows");
    Ok(())
}
