//! SPIR-V: a fragment shader from `glslang`, and the libraries' calls.

use std::io::sink;

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use irkit_model::spirv::{Builder, Module, Op, Position, SpecId, SpecValue};
use irkit_reader::spirv::{Stream, read};
use irkit_verifier::spirv::{Environment, Options, verify};

use crate::batch::{self, Job};
use crate::keep;
use crate::source::{self, Language};

const GLSL: Language = Language {
    prelude: "#version 450
        layout(constant_id = 0) const int taps = 4;
        layout(binding = 0) uniform Scene { mat4 view; vec4 lights[8]; } scene;
        layout(binding = 1) buffer Totals { float values[]; } totals;
        layout(binding = 2) uniform sampler2D albedo;
        layout(location = 0) in vec3 normal;
        layout(location = 0) out vec4 color;
        struct State { float weights[4]; int count; };
        State start(float x) { return State(float[](x, 1.0, 2.0, x), taps * 2); }\n",
    floats: &[
        "sin(F)",
        "mix(F, F, 0.#)",
        "float(I)",
        "texture(albedo, vec2(F, F)).g",
        "dot(normalize(normal), scene.lights[I & 7].xyz)",
        "(scene.view * vec4(normal, F)).z",
    ],
    statements: &["totals.values[I] = F;", "color.rgb += cross(normal, vec3(F, y, x));", "x = dFdx(F);"],
};

pub fn generate(functions: usize, rng: &mut Rng, out: &str) -> Result<()> {
    let source = source::program(&GLSL, functions, rng) + "void main() { color.a = f0(normal.x, taps); }\n";
    source::compile("glslang", &["--quiet", "-V", "--stdin", "-S", "frag", "-o", out], &source)
}

pub fn call(name: &str, file: &[u8], flags: &[&str]) -> Result<()> {
    match name {
        "stream" => keep(Stream::new(file)?.instructions().try_for_each(|item| item.map(keep))?),
        "read" => keep(read(file)?),
        "write" => keep(irkit_writer::spirv::write(&read(file)?)),
        "verify" => ensure!(verify(&read(file)?, &options(flags)?).is_valid()),
        "print" => irkit_text::spirv::print(&read(file)?, &Default::default(), &mut sink())?,
        "assemble" => keep(irkit_text::spirv::assemble(file, &Default::default())?),
        "strip_debug" => {
            let mut module = read(file)?;
            module.strip_debug();
            keep(irkit_writer::spirv::write(&module));
        }
        "specialize" => keep(read(file)?.specialize(&[(SpecId(0), SpecValue::Int(1))], &Default::default())?),
        "edit" => keep(irkit_writer::spirv::write(&mark_functions(read(file)?)?)),
        "build" => keep(irkit_writer::spirv::write(&rebuild(&read(file)?)?)),
        _ => bail!("no such call"),
    }
    Ok(())
}

fn options(flags: &[&str]) -> Result<Options> {
    let environment = match flags {
        ["--target-env", name, ..] => name.parse()?,
        _ => Environment::default(),
    };
    Ok(Options {
        scalar_block_layout: flags.contains(&"--scalar-block-layout"),
        allow_local_size_id: flags.contains(&"--allow-localsizeid"),
        ..environment.into()
    })
}

pub fn job(module: &batch::Module) -> Result<Job<'_>> {
    // Every rule is still checked. The modules are those that the reference accepts.
    let options = Options { as_spirv_val: true, ..options(&Vec::from_iter(module.flags.iter().map(String::as_str)))? };
    Ok(Box::new(move || read(&module.bytes).is_ok_and(|module| verify(&module, &options).is_valid())))
}

fn mark_functions(mut module: Module) -> Result<Module> {
    let mut editor = module.edit();
    for function in editor.functions() {
        if let Some(&entry) = editor.blocks(function)?.first() {
            editor.at(Position::Start(entry))?.insert(Op::Nop, None, ())?;
        }
    }
    editor.finish();
    Ok(module)
}

fn rebuild(module: &Module) -> Result<Module<'static>> {
    let mut builder = Builder::new(module.header.version);
    (1..module.header.bound).for_each(|_| keep(builder.id()));
    module.instructions().for_each(|instruction| builder.add(instruction.op, instruction.words));
    Ok(builder.finish()?)
}
