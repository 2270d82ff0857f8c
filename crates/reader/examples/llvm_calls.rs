//! Lists what a function of a bitcode file calls. Only that one body is read.

use irkit_model::llvm::{Body, FunctionRef};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, path, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: llvm_calls FILE FUNCTION".into());
    };
    let file = std::fs::read(path)?;
    let lazy = irkit_reader::llvm::open(&file)?;
    let module = &lazy.module;
    let function = module.find(name).and_then(|id| module.function(id)).ok_or("the module has no such function")?;

    let mut body = Body::default();
    lazy.read_body(function.id, &mut body)?;
    let function = FunctionRef { body: Some(&body), ..function };
    for callee in function.instructions().filter_map(|instruction| instruction.callee()) {
        println!("{}", callee.name().escape_debug());
    }
    Ok(())
}
