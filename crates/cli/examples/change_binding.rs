//! Moves binding 1 to 7: `cargo run --example change_binding samples/blur.frag.spv > moved.spv`.

use std::io::Write;

use irkit::model::spirv::typed::Decoration;
use irkit::model::spirv::{EditError, Module, view};

/// Gives each variable with the binding `from` the binding `to`.
pub fn change_binding(module: &mut Module, from: u32, to: u32) -> Result<(), EditError> {
    let decorations = module.instructions().filter_map(|instruction| instruction.view::<view::Decorate>());
    let bindings = decorations.filter(|it| it.decoration() == Decoration::Binding(from));
    let variables: Vec<_> = bindings.map(|it| it.target()).collect();
    let mut editor = module.edit();
    variables.into_iter().try_for_each(|variable| editor.decorate(variable, Decoration::Binding(to)))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("give a SPIR-V file")?)?;
    let mut module = irkit::reader::spirv::read(&bytes)?;
    change_binding(&mut module, 1, 7)?;
    Ok(std::io::stdout().write_all(&irkit::writer::spirv::write(&module))?)
}
