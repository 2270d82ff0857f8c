//! Builds a program with debug info: `cargo run --example debug_program > sum.bc && clang-22 sum.bc && gdb a.out`.
//!
//! It is this `sum.c`, and ends with the status 45:
//!
//! ```c
//! struct tally { char mark; long total; };
//! int main(void) {
//!     struct tally tally = {'x', 0};
//!     for (long i = 0; i < 10; i++)
//!         tally.total += i;
//!     return tally.total;
//! }
//! ```

use std::error::Error;
use std::io::Write;

use irkit::model::llvm::debug::{DwarfEncoding, DwarfLanguage, Member};
use irkit::model::llvm::{Module, Predicate, Sizes, TypeId};

/// The module of `sum.c`, for x86-64 Linux.
pub fn debug_program() -> Result<Module, Box<dyn Error>> {
    let mut module = Module::new("sum.c");
    module.triple = module.store.add_str("x86_64-pc-linux-gnu");
    module.data_layout = module.store.add_str("e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128");
    let tally_type = module.add_struct("tally", &[TypeId::I8, TypeId::I64]);
    let sizes = Sizes::new(&module.types, &module.layout());
    let size = sizes.of(tally_type).ok_or("the structure has no size")?;
    let offsets = Vec::from_iter(sizes.field_offsets(tally_type));

    let unit = module.add_compile_unit(DwarfLanguage::C11, "sum.c", ".");
    let mut debug = module.debug_info(unit);
    let char = debug.basic_type("char", 8, DwarfEncoding::SIGNED_CHAR);
    let int = debug.basic_type("int", 32, DwarfEncoding::SIGNED);
    let long = debug.basic_type("long", 64, DwarfEncoding::SIGNED);
    let structure = debug.struct_type("tally", 1, size.bytes);
    let members = [("mark", char), ("total", long)].into_iter().zip(offsets);
    debug.set_members(structure, &Vec::from_iter(members.map(|((name, ty), offset)| Member { name, ty, offset })))?;
    let subprogram = debug.function("main", 2, Some(int), &[]);
    let loop_scope = debug.block(subprogram, 4, 5);
    let tally_variable = debug.variable(subprogram, "tally", 3, structure);
    let i_variable = debug.variable(loop_scope, "i", 4, long);

    let main = module.add_function("main", module.function_type(TypeId::I32, &[], false));
    let mut b = module.define(main);
    let [zero, one, ten] = [0, 1, 10].map(|number| b.constant(TypeId::I64, number));
    let [test, step, done] = [b.add_block(), b.add_block(), b.add_block()];
    let (tally, i) = (b.alloca(tally_type), b.alloca(TypeId::I64));
    b.set_subprogram(subprogram);
    b.locate(3, 18);
    b.declare_variable(tally_variable, tally);
    let [mark, total] = [0, 1].map(|field| b.field_address(tally_type, tally, field));
    let letter = b.constant(TypeId::I8, b'x');
    b.store(letter, mark);
    b.store(zero, total);
    b.enter_scope(loop_scope);
    b.declare_variable(i_variable, i);
    b.store(zero, i);
    b.jump(test);

    b.switch_to(test);
    let count = b.load(TypeId::I64, i);
    let has_more = b.icmp(Predicate::SLT, count, ten);
    b.branch(has_more, step, done);

    b.switch_to(step);
    b.locate(5, 9);
    let so_far = b.load(TypeId::I64, total);
    let sum = b.add(so_far, count);
    b.store(sum, total);
    b.locate(4, 30);
    let next = b.add(count, one);
    b.store(next, i);
    b.jump(test);

    b.switch_to(done);
    b.enter_scope(subprogram);
    b.locate(6, 5);
    let sum = b.load(TypeId::I64, total);
    let status = b.trunc(TypeId::I32, sum);
    b.ret(Some(status));
    b.finish()?;
    Ok(module)
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(std::io::stdout().write_all(&irkit::writer::llvm::write(&debug_program()?)?)?)
}
