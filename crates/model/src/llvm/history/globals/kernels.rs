//! What NVIDIA's compilers expect of a module of an older release.

use crate::llvm::history::converter::Converter;
use crate::llvm::*;

/// The version of NVVM IR and of its debug info that goes with LLVM 7, which libNVVM refuses a module without.
const NVVM_VERSION: [i64; 4] = [2, 0, 3, 1];

impl Converter {
    /// Before LLVM 20, named metadata told which functions are kernels.
    pub fn annotate_kernels(&mut self) {
        if !self.module.target().processor.starts_with("nvptx") {
            return;
        }
        let module = &mut self.module;
        for address in (0..module.store.values.len()).map(ValueId::module) {
            if let ValueKind::Global(id) = module.scope().value(address).kind
                && module.globals[id].convention == Convention::PTX_KERNEL
                && module.globals[id].has_body
            {
                module.globals[id].convention = Convention::CCC;
                let (key, one) = (module.store.add_str("kernel"), module.add_integer(TypeId::I32, 1));
                list(
                    module,
                    "nvvm.annotations",
                    [Metadata::Value(address), Metadata::String(key), Metadata::Value(one)],
                );
            }
        }
        if self.target.major == 7
            && !module.named_metadata.iter().any(|named| module.str(named.name) == b"nvvmir.version")
        {
            let numbers = NVVM_VERSION.map(|number| Metadata::Value(module.add_integer(TypeId::I32, number)));
            list(module, "nvvmir.version", numbers);
        }
    }
}

/// Adds a tuple to the named metadata of this name.
fn list<const N: usize>(module: &mut Module, name: &str, operands: [Metadata; N]) {
    let operands = operands.map(|operand| Some(module.add_metadata(operand)));
    let node = module.add_tuple(operands);
    module.add_named_metadata(name, node);
}
