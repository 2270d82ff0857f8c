//! Makes each function announce itself: `cargo run --example trace_calls samples/blur.frag.spv > traced.spv`.

use std::io::Write;

use irkit::model::spirv::{EditError, Module, Position};

/// Adds a `DebugPrintf` at the start of each function that has a body.
pub fn trace_calls(module: &mut Module) -> Result<(), EditError> {
    let mut editor = module.edit();
    for function in editor.functions() {
        let Some(&entry) = editor.blocks(function)?.first() else { continue };
        let b = editor.at(Position::Start(entry))?;
        let format = b.string("entering function %u")?;
        let uint = b.type_int(32, 0)?;
        let number = b.constant_number(uint, function.0)?;
        b.debug_printf().debug_printf(format, &[number])?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("give a SPIR-V file")?)?;
    let mut module = irkit::reader::spirv::read(&bytes)?;
    trace_calls(&mut module)?;
    Ok(std::io::stdout().write_all(&irkit::writer::spirv::write(&module))?)
}
