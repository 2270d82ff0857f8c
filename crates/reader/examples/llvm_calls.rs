//! Lists the functions of a bitcode file, and what one of them calls. Only that one body is read.

use irkit_model::llvm::{Body, Detail};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = std::fs::read(arguments.next().ok_or("usage: llvm_calls FILE [FUNCTION]")?)?;
    let lazy = irkit_reader::llvm::open(&file)?;
    let module = &lazy.module;
    let Some(name) = arguments.next() else {
        module.functions().for_each(|(_, function)| println!("{}", module.str(function.name).escape_ascii()));
        return Ok(());
    };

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
