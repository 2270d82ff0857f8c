//! Assembles SPIR-V text and shows its words: `cargo run --example assemble_words`.

use irkit_text::spirv::{AssembleError, AssembleOptions, assemble};

const TEXT: &str = "
    OpCapability Shader
    OpCapability Linkage
    OpMemoryModel Logical GLSL450
    %float = OpTypeFloat 32
    %tenth = OpConstant %float 0.1
";

fn main() -> Result<(), AssembleError> {
    for word in assemble(TEXT, &AssembleOptions::default())? {
        println!("{word:#010x}");
    }
    Ok(())
}
