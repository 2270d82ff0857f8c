//! Shows what the grammar says about a SPIR-V instruction: `cargo run --example look_up OpImageFetch`.

use irkit_spec::spirv::{Op, Quantifier};

fn main() -> Result<(), String> {
    let name = std::env::args().nth(1).unwrap_or("OpImageFetch".into());
    let entry =
        name.strip_prefix("Op").and_then(Op::named).and_then(Op::entry).ok_or(format!("{name} is not known"))?;
    println!("{name} is opcode {}, and needs one of {:?}", entry.number, entry.capabilities());
    for operand in entry.operands() {
        let note = match operand.quantifier {
            Quantifier::One => "",
            Quantifier::Optional => ", optional",
            Quantifier::Any => ", repeated",
        };
        println!("  {}: {}{note}", operand.name(), operand.kind.name());
    }
    Ok(())
}
