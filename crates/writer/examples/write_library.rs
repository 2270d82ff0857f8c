//! Writes the smallest valid SPIR-V module to a file: `cargo run --example write_library empty.spv`.

use irkit_model::spirv::spec::{AddressingModel, Capability, MemoryModel};
use irkit_model::spirv::{Builder, Op, Version};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("give the file to write")?;
    let mut builder = Builder::new(Version::LATEST);
    builder.add(Op::Capability, Capability::Shader);
    builder.add(Op::Capability, Capability::Linkage);
    builder.add(Op::MemoryModel, (AddressingModel::Logical, MemoryModel::GLSL450));
    Ok(std::fs::write(path, irkit_writer::spirv::write(&builder.finish()?))?)
}
