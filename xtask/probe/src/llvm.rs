//! LLVM bitcode: a C program from `clang-22`, and the libraries' calls.

use std::io::sink;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fastrand::Rng;
use irkit_model::Limits;
use irkit_model::llvm::{Module, Opcode, Position, TypeId};
use irkit_reader::llvm::{bitstream, open, read};
use irkit_writer::llvm::{convert, write, write_converted, write_tree};

use crate::batch::{self, Job};
use crate::keep;
use crate::source::{self, Language};

const C: Language = Language {
    prelude: "typedef struct State { float weights[4]; int count; struct State *next; } State;
        extern State start(float), *shared;
        extern float totals[], sinf(float);
        extern int printf(const char *, ...);
        _Atomic int visits;\n",
    floats: &["sinf(F)", "(float)I", "shared->next->weights[I & 3]", "totals[I]"],
    statements: &["totals[I] = F;", "printf(\"stage ###: %f\", F);", "visits += I;", "*shared = s;"],
};

pub fn generate(functions: usize, rng: &mut Rng, out: &str) -> Result<()> {
    let flags = ["-w", "-g", "-O1", "-fno-inline", "-emit-llvm", "-c", "-xc", "-", "-o", out];
    source::compile("clang-22", &flags, &source::program(&C, functions, rng))
}

pub fn job(module: &batch::Module) -> Result<Job<'_>> {
    let verify = |lazy| irkit_verifier::llvm::verify(&lazy, &Default::default()).is_valid();
    Ok(Box::new(move || open(&module.bytes).is_ok_and(verify)))
}

pub fn call(name: &str, file: &[u8]) -> Result<()> {
    let limits = &Limits::default();
    match name {
        "open" => keep(open(file)?),
        "read" => keep(read(file)?),
        "write_tree" => keep(write_tree(&bitstream::read_tree(file, limits)?)?),
        "write" => keep(write(&open(file)?)?),
        "verify" => ensure!(irkit_verifier::llvm::verify(&open(file)?, &Default::default()).is_valid()),
        "print" => irkit_text::llvm::print(&open(file)?, &Default::default(), &mut sink())?,
        "parse" => keep(irkit_text::llvm::parse(file, &Default::default())?),
        "strip_debug" => {
            let mut module = read(file)?;
            module.strip_debug().map_err(|malformed| anyhow!("{malformed}"))?;
            keep(write(&module)?);
        }
        "convert" => keep(write(&convert(read(file)?, limits).map_err(|faults| anyhow!("{faults:?}"))?.module)?),
        "write_converted" => keep(write_converted(&mut [open(file)?], limits).map_err(|faults| anyhow!("{faults:?}"))?),
        "edit" => keep(write(&hook_functions(read(file)?)?)?),
        "build" => keep(write(&build(file.len() / 1000 + 1)?)?),
        _ => bail!("no such call"),
    }
    Ok(())
}

fn hook_functions(mut module: Module) -> Result<Module> {
    let entries = Vec::from_iter(module.functions().filter_map(|function| Some(function.entry()?.key)));
    let hook_type = module.function_type(TypeId::VOID, &[], false);
    let mut editor = module.edit();
    let hook = editor.get_or_declare("hook", hook_type)?;
    for entry in entries {
        editor.at(Position::Start(entry))?.call(hook, &[]);
    }
    editor.finish()?;
    Ok(module)
}

/// Each function has the 40 instructions that 1,000 bytes of a generated program hold.
fn build(functions: usize) -> Result<Module> {
    let mut module = Module::new("built");
    for index in 0..functions {
        let ty = module.function_type(TypeId::I64, &[TypeId::I64], false);
        let (function, step) = (module.add_function(&format!("f{index}"), ty), module.add_integer(TypeId::I64, 3));
        let mut body = module.define(function);
        let mut value = body.argument(0).context("no argument")?;
        for opcode in [Opcode::Add, Opcode::Mul, Opcode::Xor].into_iter().cycle().take(39) {
            value = body.operation(opcode, &[value, step]);
        }
        body.ret(Some(value));
        body.finish()?;
    }
    Ok(module)
}
