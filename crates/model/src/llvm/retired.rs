//! What the attributes and nodes of older modules mean today.

use irkit_spec::llvm::{AttributeShape, ELEMENT_TYPED};

use super::*;

/// How the names of loop hints began before 3.5.
pub const OLD_LOOP_HINT: &[u8] = b"llvm.vectorizer.";

/// Whether an old file leaves the attribute's type to the pointer that it is on.
pub fn lacks_type(attribute: &Attribute) -> bool {
    attribute.value == AttributeValue::None
        && attribute.kind.definition().is_some_and(|definition| definition.shape == AttributeShape::Type)
}

/// The attributes of one target as the module's [reference](Era::reference) would hold them, in its order.
pub fn current_attributes<'m>(
    module: &Module,
    stored: impl Iterator<Item = &'m Attribute>,
    on_function: bool,
) -> Vec<Attribute> {
    let reference = module.era.reference();
    let (mut attributes, mut allowed) = (Vec::new(), None);
    for attribute in stored.filter(|attribute| !attribute.is_absent()) {
        match (attribute.kind, MemoryEffects::of_attribute(attribute)) {
            (AttributeKind::MEMORY, _) => attributes.push(attribute.clone()),
            (_, Some(effects)) if on_function => allowed = Some(effects & allowed.unwrap_or(MemoryEffects::ANY)),
            (AttributeKind::NOCAPTURE, _) => {
                attributes.push(Attribute { kind: AttributeKind::CAPTURES, value: AttributeValue::Integer(0) })
            }
            _ => attributes.push(attribute.clone()),
        }
    }
    attributes.extend(allowed.map(|effects| effects.to_attribute(Era::BASELINE)));
    attributes.sort_by_key(|attribute| match (&attribute.value, attribute.kind.definition()) {
        (&AttributeValue::String { key, .. }, _) => (u8::MAX, module.str(key)),
        (_, Some(definition)) if reference < definition.valued_since => (definition.flag_order, &[][..]),
        (_, definition) => (definition.map_or(u8::MAX, |definition| definition.order), &[][..]),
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

/// What a `cmpxchg` before 3.5 does when it fails.
pub fn strongest_failure(success: Ordering) -> Ordering {
    match success {
        Ordering::RELEASE => Ordering::MONOTONIC,
        Ordering::ACQ_REL => Ordering::ACQUIRE,
        _ => success,
    }
}
