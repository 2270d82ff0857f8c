//! Lists what a function of a bitcode file calls. Only that one body is read.

use irkit_model::llvm::{Body, Detail};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, path, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: llvm_calls FILE FUNCTION".into());
    };
    let file = std::fs::read(path)?;
    let lazy = irkit_reader::llvm::open(&file)?;
    let module = &lazy.module;

    let mut body = Body::default();
    lazy.read_body(module.find(name).ok_or("the module has no such function")?, &mut body)?;
    for instruction in body.instructions.values() {
        if let (Detail::Call(_), &[callee, ..]) = (instruction.detail, body.operands(instruction))
            && let Some(callee) = module.scope_of(&body).global(callee)
        {
            println!("{}", module.str(callee.name).escape_ascii());
        }
    }
    Ok(())
}
