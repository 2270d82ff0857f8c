//! What NVIDIA's compilers expect of a module of an older release.

use irkit_model::llvm::*;

use super::Converter;

/// The version of NVVM IR and of its debug info that goes with LLVM 7, which libNVVM refuses a module without.
const NVVM_VERSION: [i64; 4] = [2, 0, 3, 1];

impl Converter {
    /// Before LLVM 20, named metadata told which functions are kernels.
    pub(super) fn annotate_kernels(&mut self) {
        if !self.lacks(20) || !self.module.target().processor.starts_with("nvptx") {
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
    let tuple = module.store.new_tuple(operands);
    let node = module.add_metadata(Metadata::Node(tuple));
    match module.named_metadata.iter().rposition(|named| module.str(named.name) == name.as_bytes()) {
        Some(position) => module.named_metadata[position].nodes.push(node),
        None => {
            module.named_metadata.push(NamedMetadata { name: module.store.add_str(name), nodes: vec![node], offset: 0 })
        }
    }
}
