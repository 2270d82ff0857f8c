//! Attributes, on the way up.

use foldhash::HashMap;

use crate::llvm::history::attributes::meaning::current_attributes;
use crate::llvm::history::converter::Converter;
use crate::llvm::*;

impl Converter {
    /// Before 2.4 a function's attributes stood with those of its result.
    pub fn separate_function_attributes(&mut self) {
        let Attributes { groups, lists } = &mut self.module.attributes;
        let is_misplaced = |attribute: &mut Attribute| {
            use AttributeKind as Kind;
            matches!(attribute.kind, Kind::NORETURN | Kind::NOUNWIND | Kind::READNONE | Kind::READONLY)
        };
        let mut separated = HashMap::default();
        for id in groups.ids() {
            let is_result = groups[id].target == AttributeTarget::Result;
            let attributes =
                Vec::from_iter(groups[id].attributes.extract_if(.., |attribute| is_result && is_misplaced(attribute)));
            if !attributes.is_empty() {
                separated.insert(id, groups.push(AttributeGroup { target: AttributeTarget::Function, attributes }));
            }
        }
        for list in lists.values_mut() {
            list.extend(Vec::from_iter(list.iter().filter_map(|id| separated.get(id).copied())));
        }
    }

    pub fn respell_attributes(&mut self) {
        for id in self.module.attributes.groups.ids() {
            let group = &self.module.attributes.groups[id];
            let on_function = group.target == AttributeTarget::Function;
            self.module.attributes.groups[id].attributes =
                current_attributes(&self.module, group.attributes.iter(), on_function);
        }
    }
}

pub fn respell_strings(module: &mut Module, _budget: &mut u64) {
    for group in module.attributes.groups.values_mut() {
        respell(&mut group.attributes, &mut module.store);
        // LLVM reads this attribute into 32 bits, and so loses the largest alignment.
        let largest = Attribute { kind: AttributeKind::ALIGN, value: AttributeValue::Integer(1 << 32) };
        group.attributes.retain(|attribute| *attribute != largest);
    }
}

/// Gives three string attributes of old releases today's spelling.
fn respell(attributes: &mut Vec<Attribute>, store: &mut Store) {
    let is_named = |attribute: &Attribute, name: &str| match attribute.value {
        AttributeValue::String { key, .. } => store.bytes.list(key) == name.as_bytes(),
        _ => false,
    };
    let mut take = |name: &str| {
        let taken = attributes.extract_if(.., |attribute| is_named(attribute, name)).last()?;
        Some(matches!(taken.value, AttributeValue::String { value, .. } if store.bytes.list(value) == b"true"))
    };
    let (everywhere, outside_leaves, is_null_valid) =
        (take("no-frame-pointer-elim"), take("no-frame-pointer-elim-non-leaf"), take("null-pointer-is-valid"));
    attributes.extend(
        (is_null_valid == Some(true))
            .then_some(Attribute { kind: AttributeKind::NULL_POINTER_IS_VALID, value: AttributeValue::None }),
    );
    let frame_pointer = match (everywhere, outside_leaves) {
        (Some(true), _) => "all",
        (_, Some(_)) => "non-leaf",
        (Some(false), None) => "none",
        (None, None) => return,
    };
    attributes.retain(|attribute| !is_named(attribute, "frame-pointer"));
    let value = AttributeValue::String { key: store.add_str("frame-pointer"), value: store.add_str(frame_pointer) };
    attributes.push(Attribute { kind: AttributeKind::STRING, value });
}
