//! Verifies a module as a compiler would before writing it: `cargo run --example find_faults`.

use irkit_model::spirv::spec::{AddressingModel, Capability, MemoryModel};
use irkit_model::spirv::{Builder, EditError, Op, Version};
use irkit_verifier::spirv::{Environment, verify};

fn main() -> Result<(), EditError> {
    let mut builder = Builder::new(Version::new(1, 0));
    builder.add(Op::Capability, Capability::Shader);
    builder.add(Op::MemoryModel, (AddressingModel::Logical, MemoryModel::GLSL450));
    // The module declares no capability for 64-bit floats, and has no entry point.
    builder.ty(Op::TypeFloat, 64);

    let report = verify(&builder.finish()?, &Environment::VULKAN_1_0.into());
    for diagnostic in &report.diagnostics {
        println!("{diagnostic}\n  {}", diagnostic.rule.meaning);
    }
    Ok(())
}
