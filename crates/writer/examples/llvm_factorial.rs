//! Builds a program that prints 10!, and writes it as bitcode: `clang-22 factorial.bc && ./a.out` runs it.

use irkit_model::llvm::{EditError, Linkage, Module, Predicate, Symbol, TypeId};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: llvm_factorial OUT.bc")?;
    let mut module = Module::new("factorial");
    let factorial = define_factorial(&mut module)?;

    let text = module.add_bytes(b"10! = %lld\n\0");
    let format = module.add_variable("format", text);
    module.globals[format.id].is_constant = true;
    module.globals[format.id].linkage = Linkage::PRIVATE;
    let printf = module.add_function("printf", module.function_type(TypeId::I32, &[TypeId::PTR], true));
    let main = module.add_function("main", module.function_type(TypeId::I32, &[], false));
    let (ten, success) = (module.add_integer(TypeId::I64, 10), module.add_integer(TypeId::I32, 0));

    let mut body = module.define(main);
    let product = body.call(factorial, &[ten]).ok_or("factorial returns a value")?;
    body.call(printf, &[format.address, product]);
    body.ret(Some(success));
    body.finish()?;

    Ok(std::fs::write(path, irkit_writer::llvm::write(&module)?)?)
}

fn define_factorial(module: &mut Module) -> Result<Symbol, EditError> {
    let factorial = module.add_function("factorial", module.function_type(TypeId::I64, &[TypeId::I64], false));
    let one = module.add_integer(TypeId::I64, 1);
    let mut body = module.define(factorial);
    let limit = body.argument(0).expect("the type has one parameter");
    let (entry, again, done) = (body.current_block(), body.add_block(), body.add_block());
    body.jump(again);

    body.switch_to(again);
    let (factor, so_far) = (body.phi(TypeId::I64), body.phi(TypeId::I64));
    let product = body.mul(so_far, factor);
    let next = body.add(factor, one);
    for (phi, later) in [(factor, next), (so_far, product)] {
        body.add_incoming(phi, one, entry);
        body.add_incoming(phi, later, again);
    }
    let has_more = body.compare(Predicate::ULE, next, limit);
    body.branch(has_more, again, done);

    body.switch_to(done);
    body.ret(Some(product));
    body.finish().map(|()| factorial)
}
