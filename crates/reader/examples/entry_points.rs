//! Lists the entry points of a SPIR-V file: `cargo run --example entry_points samples/blur.frag.spv`.

use irkit_model::spirv::spec::ExecutionModel;
use irkit_model::spirv::{Id, LiteralString, Op};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("give a SPIR-V file")?)?;
    let module = irkit_reader::spirv::read(&bytes)?;
    println!("SPIR-V {}, {} instructions", module.header.version, module.len());
    for instruction in module.instructions().filter(|instruction| instruction.op == Op::EntryPoint) {
        let (model, function, name, interface): (ExecutionModel, Id, LiteralString, &[u32]) = instruction.fields();
        println!("{model} {:?} is {function}, with {} interface variables", name.to_string(), interface.len());
    }
    Ok(())
}
