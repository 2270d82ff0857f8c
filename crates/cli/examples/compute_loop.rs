//! Builds a compute shader with a loop: `cargo run --example compute_loop > roots.spv`.

use std::io::Write;

use irkit::model::spirv::spec::{
    AddressingModel, Capability, ExecutionModel, FunctionControl, MemoryModel, StorageClass,
};
use irkit::model::spirv::typed::{Decoration, ExecutionMode, LoopControl};
use irkit::model::spirv::{Builder, EditError, Module, Version};

const STORAGE: StorageClass = StorageClass::StorageBuffer;

/// A shader that replaces each of the first 64 floats of a buffer by its square root.
pub fn compute_loop() -> Result<Module<'static>, EditError> {
    let mut b = Builder::new(Version::new(1, 3));
    b.capability(Capability::Shader)?;
    b.memory_model(AddressingModel::Logical, MemoryModel::GLSL450)?;
    let (void, bool, uint, float) = (b.type_void()?, b.type_bool()?, b.type_int(32, 0)?, b.type_float(32, None)?);
    let [zero, one, count] = [b.constant_number(uint, 0)?, b.constant_number(uint, 1)?, b.constant_number(uint, 64)?];

    let floats = b.type_runtime_array(float)?;
    let block = b.type_struct(&[floats])?;
    let (to_block, to_float) = (b.type_pointer(STORAGE, block)?, b.type_pointer(STORAGE, float)?);
    let buffer = b.variable(to_block, STORAGE, None)?;
    b.decorate(floats, Decoration::ArrayStride(4))?;
    b.decorate(block, Decoration::Block)?;
    b.member_decorate(block, 0, Decoration::Offset(0))?;
    b.decorate(buffer, Decoration::DescriptorSet(0))?;
    b.decorate(buffer, Decoration::Binding(0))?;

    let signature = b.type_function(void, &[])?;
    let main = b.function(void, FunctionControl::None, signature)?;
    let [entry, header, body, exit, next] = [b.label()?, b.id(), b.id(), b.id(), b.id()];
    b.branch(header)?;

    b.defining(header).label()?;
    let index = b.phi(uint, &[(zero, entry), (next, body)])?;
    let goes_on = b.u_less_than(bool, index, count)?;
    b.loop_merge(exit, body, LoopControl::default())?;
    b.branch_conditional(goes_on, body, exit, &[])?;

    b.defining(body).label()?;
    let element = b.access_chain(to_float, buffer, &[zero, index])?;
    let value = b.load(float, element, None)?;
    let root = b.glsl().sqrt(float, value)?;
    b.store(element, root, None)?;
    b.defining(next).i_add(uint, index, one)?;
    b.branch(header)?;

    b.defining(exit).label()?;
    b.return_()?;
    b.function_end()?;
    b.entry_point(ExecutionModel::GLCompute, main, "main", &[])?;
    b.execution_mode(main, ExecutionMode::LocalSize(1, 1, 1))?;
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(std::io::stdout().write_all(&irkit::writer::spirv::write(&compute_loop()?))?)
}
