//! Splices, subvectors and matrices.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::check::*;
use crate::llvm::facts::CallSite;

pub fn splice(cx: &Context, call: &CallSite) -> Check {
    let (vector, is_predicated) = (call.result(), call.intrinsic().contains("vp."));
    let scales = cx.integer_attribute(call.site.function.global.attributes, AttributeKind::VSCALE_RANGE);
    let least_scale = scales.filter(|_| is_predicated || vector.is(SCALABLE)).map_or(1, |range| range >> 32);
    let length = i128::from(vector.lanes) * i128::from(least_scale);
    let (offset, allowed) = match call.intrinsic() {
        "vector.splice.left" => (call.number(2).into(), 0..length),
        "vector.splice.right" => (call.number(2).into(), 0..length + 1),
        _ => (cx.scope.integer(call.arguments[2]).unwrap_or(0).into(), -length..length),
    };
    let (fits, offset, length) = (allowed.contains(&offset), offset as i64, length as u64);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "the offset {offset} lies outside a vector of {length}", offset, length)
}

pub fn subvector(cx: &Context, call: &CallSite) -> Check {
    let (part, index) = match call.intrinsic() {
        "vector.insert" => (call.info(1), call.number(2)),
        _ => (call.result(), call.number(1)),
    };
    // LLVM looks only at the low half of the index.
    let (whole, index, length) = (call.info(0), u64::from(index as u32), u64::from(part.lanes));
    ensure!(
        cx,
        index.is_multiple_of(length),
        INTRINSIC_ARGUMENT,
        "the index {index} is no multiple of the subvector's length",
        index
    )?;
    let fits = whole.is(SCALABLE) != part.is(SCALABLE) || index + length <= whole.lanes.into();
    ensure!(
        cx,
        fits,
        INTRINSIC_ARGUMENT,
        "{length} elements from {index} on overrun a vector of {lanes}",
        length,
        index,
        lanes = whole.lanes
    )
}

pub fn matrix(cx: &Context, call: &CallSite) -> Check {
    // `rows` and `columns` are the positions of arguments.
    let holds = |lanes: u32, rows, columns| {
        let (rows, columns) = (call.number(rows), call.number(columns));
        let fits = u64::from(lanes) == rows.saturating_mul(columns);
        ensure!(
            cx,
            fits,
            INTRINSIC_ARGUMENT,
            "a vector of {lanes} is no {rows} by {columns} matrix",
            lanes,
            rows,
            columns
        )
    };
    let (vector, stride) = match call.intrinsic() {
        "matrix.multiply" => {
            holds(call.info(0).lanes, 2, 3)?;
            holds(call.info(1).lanes, 3, 4)?;
            return holds(call.result().lanes, 2, 4);
        }
        "matrix.transpose" => return holds(call.result().lanes, 1, 2),
        "matrix.column.major.load" => (call.result(), 1),
        _ => (call.info(0), 2),
    };
    let (rows, columns) = (stride + 2, stride + 3);
    holds(vector.lanes, rows, columns)?;
    let step = cx.scope.unsigned(call.arguments[stride]);
    let fits = step.is_none_or(|step| step >= call.number(rows) && call.info(stride).bits <= 64);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "the stride must have at most 64 bits, and be at least the number of rows")
}
