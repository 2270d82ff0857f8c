//! What the attributes of older modules mean today.

use irkit_spec::llvm::AttributeShape;

use crate::llvm::*;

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
