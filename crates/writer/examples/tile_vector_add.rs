//! Builds a kernel that adds two vectors, and writes it to standard output.
//!
//! ```sh
//! cargo run -p irkit-writer --example tile_vector_add > add.tileirbc
//! tileiras --gpu-name sm_100 -o add.cubin add.tileirbc
//! ```

use std::io::Write;

use irkit_model::tile::{Builder, DYNAMIC, Field, MemoryOrder, Opcode, Padding, TypeKind, Version};

const TILE_SIZE: i64 = 256;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut builder = Builder::new(Version::V13_1);
    let [f32, i32, token] = [TypeKind::F32, TypeKind::I32, TypeKind::Token].map(|kind| builder.scalar(kind));
    let to_f32 = builder.pointer(f32);
    let (pointer, index, tile) = (builder.tile(to_f32, &[]), builder.tile(i32, &[]), builder.tile(f32, &[TILE_SIZE]));
    let vector = builder.tensor_view(f32, &[DYNAMIC], &[1]);
    let tiles = builder.partition_view(vector, &[TILE_SIZE], Some(Padding::ZERO));

    // add(a, b, sum, length): each tile block adds one tile.
    builder.entry("add", &[pointer, pointer, pointer, index], |block, parameters| {
        let [position, _, _] = block.op(Opcode::GetTileBlockId).results([index; 3]);
        let [a, b, sum] = [0, 1, 2].map(|which| {
            let op = block.op(Opcode::MakeTensorView).operand(Field::Base, parameters[which]);
            let whole = op.operands(Field::Shape, &[parameters[3]]).result(vector);
            block.op(Opcode::MakePartitionView).operand(Field::Source, whole).result(tiles)
        });
        let [a, b] = [a, b].map(|view| {
            let op = block.op(Opcode::LoadViewTko).choice(Field::Order, MemoryOrder::WEAK).operand(Field::View, view);
            op.operands(Field::Indices, &[position]).results([tile, token])[0]
        });
        let added = block.op(Opcode::Addf).operand(Field::Lhs, a).operand(Field::Rhs, b).result(tile);
        let op = block.op(Opcode::StoreViewTko).choice(Field::Order, MemoryOrder::WEAK).operand(Field::Tile, added);
        op.operand(Field::View, sum).operands(Field::Indices, &[position]).result(token);
        block.op(Opcode::Return);
    });

    Ok(std::io::stdout().write_all(&irkit_writer::tile::write(&builder.finish())?)?)
}
