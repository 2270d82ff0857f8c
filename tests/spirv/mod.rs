//! SPIR-V. Each fixture is assembly text, whose first line may be a comment with flags: `; --target-env vulkan1.2`.

pub mod cases;
mod command;
mod editing;
mod files;
mod library;
mod pairs;
mod properties;
mod random_edits;
mod stand_ins;
mod verifier;
mod vulkan;

use crate::support::{fixtures, irkit};

fn flags(fixture: &[u8]) -> &str {
    let first = str::from_utf8(fixture).unwrap().lines().next().unwrap_or_default();
    first.strip_prefix("; ").filter(|flags| flags.starts_with("--")).unwrap_or_default()
}

fn assemble(text: impl AsRef<[u8]>) -> Vec<u8> {
    irkit("assemble - -o -", text).bytes()
}

/// A file of the folder `samples`.
fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The snapshot is what the module prints as, which must assemble to the same module again.
#[test]
fn text() {
    fixtures("spirv/text", "*.spvasm", |_, text| {
        let module = assemble(text);
        assert_eq!(irkit("copy - -o -", &module).bytes(), module);
        let raw = irkit("print --raw-id --handle-unknown-opcodes -", &module).bytes();
        assert_eq!(irkit("assemble --preserve-numeric-ids - -o -", raw).bytes(), module);
        irkit(&format!("print {} -", flags(text)), module).text()
    });
}
