//! The shapes that operations give. A builder works result types out by these, and the verifier checks them.

/// Two shapes joined along a dimension.
pub fn concatenated(lhs: &[i64], rhs: &[i64], dim: i64) -> impl Iterator<Item = i64> + Clone {
    let sides = lhs.iter().zip(rhs).zip(0..);
    sides.map(move |((&left, &right), index)| if index == dim { left.saturating_add(right) } else { left })
}

/// The sides of a shape in another order.
pub fn permuted(shape: &[i64], order: &[i64]) -> impl Iterator<Item = i64> + Clone {
    order.iter().filter_map(|&from| shape.get(from as usize).copied())
}

/// A shape without one dimension.
pub fn reduced(shape: &[i64], dim: i64) -> impl Iterator<Item = i64> + Clone {
    shape.iter().zip(0..).filter(move |&(_, index)| index != dim).map(|(&side, _)| side)
}
