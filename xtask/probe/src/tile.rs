//! Tile IR: random kernels from the builder, and the libraries' calls.

use std::io::sink;

use anyhow::{Result, anyhow, bail, ensure};
use fastrand::Rng;
use irkit_model::Limits;
use irkit_model::tile::{
    BlockBuilder, Builder, DYNAMIC, Field, MemoryOrder, Module, Opcode, Position, TypeId, TypeKind, ValueId, Version,
};
use irkit_reader::tile::{LazyModule, read};
use irkit_writer::tile::{convert, write};

use crate::batch::{self, Job};
use crate::keep;

/// About what [`build`] writes for each.
const KERNEL_BYTES: usize = 2000;

pub fn generate(functions: usize, rng: &mut Rng, out: &str) -> Result<()> {
    Ok(std::fs::write(out, write(&build(functions, rng))?)?)
}

pub fn job(module: &batch::Module) -> Result<Job<'_>> {
    let settings = Default::default();
    Ok(Box::new(move || {
        read(&module.bytes).is_ok_and(|module| irkit_verifier::tile::verify(&module, &settings).is_valid())
    }))
}

pub fn call(name: &str, file: &[u8]) -> Result<()> {
    let limits = &Limits::default();
    let rewrite = |edit: fn(&mut Module)| -> Result<_> {
        let mut module = read(file)?;
        edit(&mut module);
        Ok(write(&module)?)
    };
    match name {
        "outline" => keep(LazyModule::read(file, limits)?),
        "read" => keep(read(file)?),
        "write" => keep(rewrite(|_| {})?),
        "canonicalize" => keep(rewrite(Module::canonicalize)?),
        "strip_debug" => keep(rewrite(Module::strip_debug)?),
        "verify" => {
            ensure!(irkit_verifier::tile::verify(&LazyModule::read(file, limits)?, &Default::default()).is_valid())
        }
        "print" => irkit_text::tile::print(&LazyModule::read(file, limits)?, &Default::default(), &mut sink())?,
        "parse" => keep(irkit_text::tile::parse(file, limits)?),
        "convert" => {
            keep(write(&convert(read(file)?, Version::LATEST, limits).map_err(|faults| anyhow!("{faults:?}"))?)?)
        }
        "edit" => keep(write(&mark_functions(read(file)?)?)?),
        "build" => keep(write(&build(file.len() / KERNEL_BYTES + 1, &mut Rng::with_seed(0)))?),
        _ => bail!("no such call"),
    }
    Ok(())
}

fn mark_functions(mut module: Module) -> Result<Module> {
    let mut editor = module.edit();
    for function in editor.functions() {
        if let Some(&entry) = editor.blocks(function)?.first() {
            editor.at(Position::Start(entry))?.make_token()?;
        }
    }
    editor.finish();
    Ok(module)
}

fn build(kernels: usize, rng: &mut Rng) -> Module {
    let mut builder = Builder::new(Version::V13_3);
    let [f32, i32, token] = [TypeKind::F32, TypeKind::I32, TypeKind::Token].map(|kind| builder.scalar(kind));
    let to_f32 = builder.pointer(f32);
    let [pointer, index] = [to_f32, i32].map(|element| builder.tile(element, &[]));
    let matrix = builder.tensor_view(f32, &[DYNAMIC, DYNAMIC], &[4096, 1]);
    for number in 0..kernels {
        let shape = [16 << rng.u8(..4); 2];
        let (tile, tiles) = (builder.tile(f32, &shape), builder.partition_view(matrix, &shape, None));
        builder.entry(&format!("kernel{number}"), &[pointer, index], |block, parameters| {
            let file = format!("kernels{}.py", number / 16);
            block.locate(&file, 1, 1);
            let op = block.op(Opcode::MakeTensorView).operand(Field::Base, parameters[0]);
            let whole = op.operands(Field::Shape, &[parameters[1]; 2]).result(matrix);
            let view = block.op(Opcode::MakePartitionView).operand(Field::Source, whole).result(tiles);
            let [row, column, _] = block.op(Opcode::GetTileBlockId).results([index; 3]);
            let mut kernel = Kernel { rng, file, line: 1, view, row, column, tile, index, token };
            let start = kernel.load(block, column);
            let result = kernel.statements(block, start, 2);
            let op =
                block.op(Opcode::StoreViewTko).choice(Field::Order, MemoryOrder::WEAK).operand(Field::Tile, result);
            op.operand(Field::View, view).operands(Field::Indices, &[row, column]).result(token);
            block.op(Opcode::Return);
        });
    }
    builder.finish()
}

struct Kernel<'a> {
    rng: &'a mut Rng,
    file: String,
    line: u32,
    view: ValueId,
    row: ValueId,
    column: ValueId,
    tile: TypeId,
    index: TypeId,
    token: TypeId,
}

impl Kernel<'_> {
    fn load(&self, block: &mut BlockBuilder, column: ValueId) -> ValueId {
        let op = block.op(Opcode::LoadViewTko).choice(Field::Order, MemoryOrder::WEAK).operand(Field::View, self.view);
        op.operands(Field::Indices, &[self.row, column]).results([self.tile, self.token])[0]
    }

    /// Computes a tile from `start`, with loops that nest `depth` deep.
    fn statements(&mut self, block: &mut BlockBuilder, start: ValueId, depth: u32) -> ValueId {
        let mut values = vec![start];
        for _ in 0..self.rng.u32(8..24) {
            self.line += 1;
            block.locate(&self.file, self.line, 5);
            let (last, other, tile) = (values[values.len() - 1], values[self.rng.usize(..values.len())], self.tile);
            values.push(match self.rng.u8(..12) {
                0 if depth > 0 => self.repeat(block, last, depth - 1),
                0 | 1 => self.load(block, self.column),
                2 => block.op(Opcode::Constant).data(&f32::from(self.rng.u8(..)).to_le_bytes()).result(tile),
                3 => block.op(Opcode::Exp).operand(Field::Source, last).result(tile),
                4 => {
                    let op = block.op(Opcode::Mmaf).operand(Field::Lhs, last).operand(Field::Rhs, other);
                    op.operand(Field::Acc, start).result(tile)
                }
                choice => {
                    let opcode = [Opcode::Addf, Opcode::Mulf, Opcode::Subf, Opcode::Maxf][usize::from(choice % 4)];
                    block.op(opcode).operand(Field::Lhs, last).operand(Field::Rhs, other).result(tile)
                }
            });
        }
        values[values.len() - 1]
    }

    fn repeat(&mut self, block: &mut BlockBuilder, start: ValueId, depth: u32) -> ValueId {
        let (index, tile) = (self.index, self.tile);
        let [zero, one] = [0i32, 1].map(|value| block.op(Opcode::Constant).data(&value.to_le_bytes()).result(index));
        let op =
            block.op(Opcode::For).operand(Field::Lower, zero).operand(Field::Upper, self.row).operand(Field::Step, one);
        let op = op.operands(Field::Operands, &[start]).region(Field::Body, &[index, tile], |block, carried| {
            let loaded = self.load(block, carried[0]);
            let sum = block.op(Opcode::Addf).operand(Field::Lhs, loaded).operand(Field::Rhs, carried[1]).result(tile);
            let next = self.statements(block, sum, depth);
            block.op(Opcode::Continue).operands(Field::Operands, &[next]);
        });
        op.result(tile)
    }
}
