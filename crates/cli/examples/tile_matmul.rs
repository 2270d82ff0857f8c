//! Builds a kernel that multiplies matrices, and writes it to standard output.
//!
//! ```sh
//! cargo run --example tile_matmul > matmul.tileirbc
//! tileiras --gpu-name sm_100 -o matmul.cubin matmul.tileirbc
//! ```

use std::io::Write;

use irkit::model::tile::{Builder, DYNAMIC, EditError, MemoryOrder, Module, Padding, TypeKind, Version};

/// `matmul(a, b, product, size)` for square matrices. Each tile block computes one tile of the product.
pub fn matmul() -> Result<Module, EditError> {
    let mut builder = Builder::new(Version::V13_1);
    let (half, index) = (builder.scalar(TypeKind::F16), builder.tile_of(TypeKind::I32, &[]));
    let to_half = builder.pointer(half);
    let (pointer, sums) = (builder.tile(to_half, &[]), builder.tile_of(TypeKind::F32, &[64, 64]));
    let matrix = builder.tensor_view(half, &[DYNAMIC, DYNAMIC], &[DYNAMIC, 1]);
    let tiles = builder.partition_view(matrix, &[64, 64], Some(Padding::ZERO));

    builder.try_entry("matmul", &[pointer, pointer, pointer, index], |b, parameters| {
        let &[lhs, rhs, product, size] = parameters else { unreachable!() };
        let mut cut = |base| {
            let whole = b.make_tensor_view(matrix, base, &[size, size], &[size])?;
            b.make_partition_view(tiles, whole)
        };
        let (lhs, rhs, product) = (cut(lhs)?, cut(rhs)?, cut(product)?);
        let (row, column, _) = b.get_tile_block_id()?;
        let &[_, steps] = &b.get_index_space_shape(TypeKind::I32, lhs)?[..] else { unreachable!() };
        let (zero, one, zeros) = (b.constant(index, &[0])?, b.constant(index, &[1])?, b.constant(sums, &[0.0])?);
        let results = b.for_(zero, steps, one, &[zeros], |b, arguments| {
            let &[step, sum] = arguments else { unreachable!() };
            let (left, _) = b.load_view_tko(MemoryOrder::WEAK, lhs, &[row, step])?;
            let (right, _) = b.load_view_tko(MemoryOrder::WEAK, rhs, &[step, column])?;
            let sum = b.mmaf(left, right, sum)?;
            b.continue_(&[sum])
        })?;
        let &[sum] = &results[..] else { unreachable!() };
        let rounded = b.ftof(TypeKind::F16, sum)?;
        b.store_view_tko(MemoryOrder::WEAK, rounded, product, &[row, column])?;
        b.return_(&[])
    })?;
    Ok(builder.finish())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(std::io::stdout().write_all(&irkit::writer::tile::write(&matmul()?)?)?)
}
