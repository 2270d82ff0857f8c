//! Hooks each function, and replaces one by another: `cargo run --example instrument FILE.bc OLD NEW > out.bc`.

use std::error::Error;
use std::io::Write;

use irkit::model::llvm::{Module, Position, TypeId};

/// Makes each function call `hook` with its own address, and deletes `old` after its uses have gone to `new`.
pub fn instrument(module: &mut Module, old: &str, new: &str) -> Result<(), Box<dyn Error>> {
    let entries = Vec::from_iter(module.functions().filter_map(|function| Some(function.entry()?.key)));
    let hook_type = module.function_type(TypeId::VOID, &[TypeId::PTR], false);
    let mut editor = module.edit();
    let hook = editor.get_or_declare("hook", hook_type)?;
    for entry in entries.into_iter().filter(|entry| entry.function != hook.id) {
        let function = editor.module().symbol(entry.function).ok_or("no such function")?;
        editor.at(Position::Start(entry))?.call(hook, &[function.address]);
    }
    let old = editor.find(old).ok_or("there is no function to replace")?;
    let new = editor.get_or_declare(new, old.ty)?;
    editor.replace_all_uses(old, new)?;
    editor.remove_global(old.id)?;
    Ok(editor.finish()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, old, new] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give a bitcode file and the names of two functions".into());
    };
    let mut module = irkit::reader::llvm::read(&std::fs::read(path)?)?;
    instrument(&mut module, old, new)?;
    Ok(std::io::stdout().write_all(&irkit::writer::llvm::write(&module)?)?)
}
