//! Attribute groups and lists, and the masks of releases before 3.3.

use irkit_model::llvm::bitstream::BlockCode;
use irkit_model::llvm::*;
use irkit_spec::llvm::{AttributeCode, AttributeForm as Form};

use super::Writer;
use super::constants::push_range;
use crate::llvm::{Error, Result};

impl Writer {
    pub(super) fn number_attribute_types(&mut self, module: &Module) {
        for attribute in module.attributes.groups.values().iter().flat_map(|group| &group.attributes) {
            if let AttributeValue::Type(ty) = attribute.value {
                self.types.of(module, ty);
            }
        }
    }

    pub(super) fn attributes(&mut self, module: &Module) -> Result<()> {
        if self.era < since::ATTRIBUTE_GROUPS {
            let lists = module.attributes.lists.values().iter().map(|list| masks(module, list));
            let records = lists.collect::<Result<Vec<_>>>()?.into_iter().map(|it| (AttributeCode::MASK_LIST.0, it));
            self.out.block(BlockCode::ATTRIBUTE_LISTS, records);
            return Ok(());
        }
        let groups = || module.attributes.groups.iter().filter(|(_, group)| !group.attributes.is_empty());
        if groups().next().is_some() {
            self.out.enter(BlockCode::ATTRIBUTE_GROUPS);
            for (id, group) in groups() {
                self.record.extend([id.0 + 1, group.target.to_wire()].map(u64::from));
                group.attributes.iter().for_each(|attribute| self.push_attribute(module, attribute));
                self.flush(AttributeCode::GROUP.0);
            }
            self.out.end();
        }
        let numbers = |list: &Vec<AttributeGroupId>| {
            list.iter()
                .filter(|&&id| !module.attributes.groups[id].attributes.is_empty())
                .map(|id| id.0 + 1)
                .collect::<Vec<_>>()
        };
        self.out.block(
            BlockCode::ATTRIBUTE_LISTS,
            module.attributes.lists.values().iter().map(|list| (AttributeCode::LIST.0, numbers(list))),
        );
        Ok(())
    }

    fn push_attribute(&mut self, module: &Module, attribute: &Attribute) {
        let kind = attribute.kind.0.into();
        match attribute.value {
            AttributeValue::None => self.record.extend([Form::FLAG.0, kind]),
            AttributeValue::Integer(value) => self.record.extend([Form::INTEGER.0, kind, value]),
            AttributeValue::Type(ty) => self.record.extend([Form::TYPE.0, kind, self.types.of(module, ty)]),
            AttributeValue::Range(ref range) => {
                self.record.extend([Form::RANGE.0, kind, range.bits.into()]);
                push_range(&mut self.record, range);
            }
            AttributeValue::Ranges(ref ranges) => {
                self.record.extend([
                    Form::RANGES.0,
                    kind,
                    ranges.len() as u64,
                    ranges.first().map_or(64, |range| range.bits.into()),
                ]);
                ranges.iter().for_each(|range| push_range(&mut self.record, range));
            }
            AttributeValue::String { key, value } => {
                self.record.push(if value.is_empty() { Form::KEY.0 } else { Form::KEY_AND_VALUE.0 });
                for text in std::iter::once(key).chain(Some(value).filter(|value| !value.is_empty())) {
                    self.push_bytes(module.str(text));
                    self.record.push(0);
                }
            }
        }
    }
}

/// The target and the mask of each group of a list.
fn masks(module: &Module, list: &[AttributeGroupId]) -> Result<Vec<u64>> {
    let refusal = || Error::Malformed(format!("LLVM {} has no place for one of the attributes", module.era));
    let pair = |&id: &AttributeGroupId| {
        let group = &module.attributes.groups[id];
        Ok([group.target.to_wire().into(), group.to_mask().ok_or_else(refusal)?])
    };
    Ok(list.iter().map(pair).collect::<Result<Vec<_>>>()?.concat())
}
