//! What the attributes and nodes of older modules mean today.

use irkit_spec::llvm::{AttributeShape, ELEMENT_TYPED, MemoryLocation};

use super::*;

/// How the names of loop hints began before 3.5.
pub const OLD_LOOP_HINT: &[u8] = b"llvm.vectorizer.";

/// Whether an old file leaves the attribute's type to the pointer that it is on.
pub fn lacks_type(attribute: &Attribute) -> bool {
    attribute.value == AttributeValue::None
        && attribute.kind.definition().is_some_and(|definition| definition.shape == AttributeShape::Type)
}

/// The `memory` value of version 1 with this access to each location.
fn memory(access: impl Fn(MemoryLocation) -> u64) -> u64 {
    MemoryLocation::ALL.iter().map(|&location| access(location) << (2 * location.0)).sum::<u64>() | 1 << 56
}

/// What a function attribute from before LLVM 16 allows.
fn old_memory(kind: AttributeKind) -> Option<u64> {
    let only = |locations: &[MemoryLocation]| memory(|location| if locations.contains(&location) { 3 } else { 0 });
    Some(match kind {
        AttributeKind::READNONE => memory(|_| 0),
        AttributeKind::READONLY => memory(|_| 1),
        AttributeKind::WRITEONLY => memory(|_| 2),
        AttributeKind::ARGMEMONLY => only(&[MemoryLocation::ARGMEM]),
        AttributeKind::INACCESSIBLEMEMONLY => only(&[MemoryLocation::INACCESSIBLEMEM]),
        AttributeKind::INACCESSIBLEMEM_OR_ARGMEMONLY => {
            only(&[MemoryLocation::ARGMEM, MemoryLocation::INACCESSIBLEMEM])
        }
        _ => return None,
    })
}

/// The attributes of one target as LLVM 22 would hold them, in its order.
pub fn current_attributes<'m>(
    module: &Module,
    stored: impl Iterator<Item = &'m Attribute>,
    on_function: bool,
) -> Vec<Attribute> {
    let (mut attributes, mut allowed) = (Vec::new(), None);
    for attribute in stored {
        match old_memory(attribute.kind).filter(|_| on_function) {
            Some(access) => allowed = Some(access & allowed.unwrap_or(u64::MAX)),
            _ if attribute.kind == AttributeKind::NOCAPTURE => {
                attributes.push(Attribute { kind: AttributeKind::CAPTURES, value: AttributeValue::Integer(0) })
            }
            _ => attributes.push(attribute.clone()),
        }
    }
    attributes.extend(
        allowed.map(|access| Attribute { kind: AttributeKind::MEMORY, value: AttributeValue::Integer(access) }),
    );
    attributes.sort_by_key(|attribute| match attribute.value {
        AttributeValue::String { key, .. } => (u8::MAX, module.str(key)),
        _ => (attribute.kind.definition().map_or(u8::MAX, |definition| definition.order), &[][..]),
    });
    attributes
}

/// The positions of the arguments of a call whose pointee an `elementtype` attribute has to state.
pub fn element_types(scope: Scope, operands: &[ValueId]) -> std::vec::IntoIter<usize> {
    let positions: Vec<_> = match operands.first().map(|&callee| (callee, scope.value(callee).kind)) {
        Some((callee, ValueKind::Constant(Constant::InlineAsm(asm)))) => {
            let store = scope.store_of(callee);
            let constraints = store.bytes[store.inline_asm[asm].constraints].split(|&byte| byte == b',');
            let with_argument = constraints.filter(|constraint| {
                !matches!(constraint, [b'~' | b'!', ..])
                    && (!constraint.starts_with(b"=") || constraint.starts_with(b"=*"))
            });
            with_argument
                .enumerate()
                .filter(|(_, constraint)| matches!(constraint, [b'*', ..] | [b'=', b'*', ..]))
                .map(|(position, _)| position)
                .collect()
        }
        Some((_, ValueKind::Global(callee))) => {
            let name = scope.module.str(scope.module.globals[callee].name).strip_prefix(b"llvm.");
            let rows = name.into_iter().flat_map(|name| {
                ELEMENT_TYPED
                    .iter()
                    .filter(|row| name.first() == row.0.as_bytes().first() && name.starts_with(row.0.as_bytes()))
            });
            rows.map(|row| row.1).collect()
        }
        _ => Vec::new(),
    };
    positions.into_iter()
}

/// Whether a node has an argument or a result among its operands, as it could before 3.6. LLVM now empties it.
pub fn holds_local_value(scope: Scope, node: NodeRef) -> bool {
    let mut values = node.references.iter().filter_map(|&reference| scope.wrapped(reference?));
    values.any(|value| matches!(scope.value(value).kind, ValueKind::Argument(_) | ValueKind::Instruction(_)))
}

impl Global {
    /// Its DLL storage class, which before 3.5 was a linkage.
    pub fn current_dll_storage(&self) -> DllStorage {
        match self.linkage {
            Linkage::DLLIMPORT => DllStorage::DLLIMPORT,
            Linkage::DLLEXPORT => DllStorage::DLLEXPORT,
            _ => self.dll_storage,
        }
    }
}
