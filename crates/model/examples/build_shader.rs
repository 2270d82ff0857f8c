//! Builds a fragment shader that paints everything orange: `cargo run --example build_shader`.

use irkit_model::spirv::spec::{
    AddressingModel, Capability, Decoration, ExecutionMode, ExecutionModel, FunctionControl, MemoryModel, StorageClass,
};
use irkit_model::spirv::{Builder, EditError, Op, Version};

fn main() -> Result<(), EditError> {
    let mut builder = Builder::new(Version::new(1, 0));
    builder.add(Op::Capability, Capability::Shader);
    builder.add(Op::MemoryModel, (AddressingModel::Logical, MemoryModel::GLSL450));

    let float = builder.ty(Op::TypeFloat, 32);
    let vec4 = builder.ty(Op::TypeVector, (float, 4));
    let pointer = builder.ty(Op::TypePointer, (StorageClass::Output, vec4));
    let color = builder.value(Op::Variable, pointer, StorageClass::Output);
    builder.add(Op::Decorate, (color, Decoration::Location, 0));

    let void = builder.ty(Op::TypeVoid, ());
    let signature = builder.ty(Op::TypeFunction, void);
    let main = builder.value(Op::Function, void, (FunctionControl::None, signature));
    builder.define(Op::Label, ());
    let channels = [1.0, 0.5, 0.0, 1.0f32].map(|value| builder.constant(Op::Constant, float, value));
    let orange = builder.constant(Op::ConstantComposite, vec4, channels);
    builder.add(Op::Store, (color, orange));
    builder.add(Op::Return, ());
    builder.add(Op::FunctionEnd, ());

    builder.add(Op::EntryPoint, (ExecutionModel::Fragment, main, "main", color));
    builder.add(Op::ExecutionMode, (main, ExecutionMode::OriginUpperLeft));
    for instruction in builder.finish()?.instructions() {
        println!("{} {:?}", instruction.op, instruction.words);
    }
    Ok(())
}
