//! Lists the entry points of a SPIR-V file: `cargo run --example entry_points samples/blur.frag.spv`.

use irkit_model::spirv::view;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("give a SPIR-V file")?)?;
    let module = irkit_reader::spirv::read(&bytes)?;
    println!("SPIR-V {}, {} instructions", module.header.version, module.len());
    for it in module.instructions().filter_map(|instruction| instruction.view::<view::EntryPoint>()) {
        let (model, name, function) = (it.execution_model(), it.name().to_string(), it.entry_point());
        println!("{model} {name:?} is {function}, with {} interface variables", it.interface().count());
    }
    Ok(())
}
