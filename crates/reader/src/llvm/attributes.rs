//! Attribute groups and lists, and the masks of files before 3.3.

use foldhash::HashMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::{AttributeCode, AttributeForm as Form};

use super::bitstream::{Record, Stream};
use super::error::{Error, Result};
use super::operands::{Operands, Tables, integer_width, narrow, out_of_range, string};

/// The groups by their numbers in the file.
pub type GroupNumbers = HashMap<u64, AttributeGroupId>;

/// Reads a block of groups or of lists. Types keep their numbers until [`resolve_types`].
pub fn read(stream: &mut Stream, module: &mut Module, numbers: &mut GroupNumbers) -> Result<()> {
    stream.for_each_record(&mut Record::default(), |record, offset| {
        let mut operands = Operands(&record.operands);
        match AttributeCode(record.code) {
            AttributeCode::GROUP => {
                let number = operands.next()?;
                let target = AttributeTarget::from_wire(operands.next()? as u32);
                let mut attributes = Vec::new();
                while !operands.is_empty() {
                    attributes.push(attribute(&mut operands, &mut module.store)?);
                }
                if attributes.iter().any(|it| it.kind != AttributeKind::STRING && it.kind.definition().is_none()) {
                    UnknownRecord::note(&mut module.unknown_record, offset, "an attribute");
                }
                numbers.insert(number, module.attributes.groups.push(AttributeGroup { target, attributes }));
            }
            AttributeCode::LIST => {
                let group = |number: &u64| {
                    numbers.get(number).copied().ok_or_else(|| Error::undefined("attribute group", *number))
                };
                module.attributes.lists.push(operands.rest().iter().map(group).collect::<Result<_>>()?);
            }
            AttributeCode::MASK_LIST => {
                let (pairs, []) = operands.rest().as_chunks() else {
                    return Err(Error::record("an attribute mask lacks its target"));
                };
                module.attributes.add(
                    pairs.iter().map(|&[target, mask]| {
                        AttributeGroup::from_mask(AttributeTarget::from_wire(target as u32), mask)
                    }),
                );
            }
            _ => UnknownRecord::note(&mut module.unknown_record, offset, "a record of attributes"),
        }
        Ok(())
    })
}

fn attribute(operands: &mut Operands, store: &mut Store) -> Result<Attribute> {
    let form = Form(operands.next()?);
    if let Form::KEY | Form::KEY_AND_VALUE = form {
        let key = string(store, operands.terminated()?);
        let value = if form == Form::KEY_AND_VALUE { string(store, operands.terminated()?) } else { Str::EMPTY };
        return Ok(Attribute { kind: AttributeKind::STRING, value: AttributeValue::String { key, value } });
    }
    let kind = AttributeKind(operands.narrow("attribute")?);
    let value = match form {
        Form::FLAG | Form::ABSENT_TYPE => AttributeValue::None,
        Form::INTEGER => AttributeValue::Integer(operands.next()?),
        Form::TYPE => AttributeValue::Type(TypeId(narrow(operands.next()?, "type")?)),
        Form::RANGE => {
            let bits = integer_width(operands.next()?)?;
            AttributeValue::Range(Box::new(operands.range(bits)?))
        }
        Form::RANGES => {
            let (count, bits) = (operands.next()?, integer_width(operands.next()?)?);
            AttributeValue::Ranges((0..count).map(|_| operands.range(bits)).collect::<Result<_>>()?)
        }
        _ => return Err(out_of_range(form.0, "form of attribute")),
    };
    Ok(Attribute { kind, value })
}

/// Some releases write the attributes before the types that they name.
pub fn resolve_types(attributes: &mut Attributes, tables: &Tables) -> Result<()> {
    for attribute in attributes.groups.values_mut().iter_mut().flat_map(|group| &mut group.attributes) {
        if let AttributeValue::Type(ty) = &mut attribute.value {
            *ty = tables.ty(ty.0.into())?;
        }
    }
    Ok(())
}
