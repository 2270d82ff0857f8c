//! The type table, in its form since 3.0 and in that of 2.x.

use irkit_model::llvm::*;
use irkit_model::{Idx, Limits};
use irkit_spec::llvm::{TypeCode, rules};

use super::bitstream::{Record, Stream};
use super::error::{Error, Result};
use super::operands::{Operands, Tables, integer_width, narrow, string};

/// Reads a table of either form, and returns the id of each of its entries.
pub fn read(stream: &mut Stream, module: &mut Module, tables: &Tables, limits: &Limits) -> Result<Vec<TypeId>> {
    let is_2x = tables.is_2x;
    // The entries first refer to each other by their numbers in the file.
    let mut entries = Vec::new();
    let (mut name, mut count) = (Vec::new(), None);
    stream.for_each_record(&mut Record::default(), |record, offset| {
        match TypeCode(record.code) {
            TypeCode::COUNT => count = Some(Operands(&record.operands).next()?),
            TypeCode::STRUCT_NAME => record.operands[..].clone_into(&mut name),
            code if tables.is_newer && code.name().is_none() => {
                UnknownRecord::note(&mut module.unknown_record, offset, "a type");
                let name = format!("unknown type {}", code.0).into_bytes().into();
                entries
                    .push((Type::Target { name, types: [].into(), integers: [entries.len() as u32].into() }, offset));
            }
            code => {
                entries.push((entry(code, Operands(&record.operands), &mut name, &mut module.store, is_2x)?, offset))
            }
        }
        Ok(())
    })?;
    if let Some(count) = count.filter(|&count| count != entries.len() as u64) {
        return Err(Error::structure(format!("the type table announces {count} types and has {}", entries.len())));
    }
    for (number, (ty, offset)) in entries.iter().enumerate() {
        let is_known = |part: &TypeId| {
            part.index() < number || entries.get(part.index()).is_some_and(|(ty, _)| is_2x || ty.identity().is_some())
        };
        if let Some(part) = ty.parts().find(|part| !is_known(part)) {
            return Err(
                Error::of(&rules::READ_REFERENCE, format!("type {} is not defined before its use", part.0)).at(*offset)
            );
        }
        module.has_typed_pointers |= matches!(ty, Type::Pointer { pointee: Some(_), .. });
    }
    if is_2x {
        identify_recursive_structs(&mut entries);
    }
    intern(entries, &mut module.types, limits)
}

fn entry(code: TypeCode, mut operands: Operands, name: &mut Vec<u64>, store: &mut Store, is_2x: bool) -> Result<Type> {
    let id = |number| narrow(number, "type").map(TypeId);
    let list = |numbers: &[u64]| numbers.iter().map(|&number| id(number)).collect::<Result<Box<[TypeId]>>>();
    let mut take_name = || string(store, &std::mem::take(name));
    let space = |number: Option<u64>| narrow(number.unwrap_or(0), "address space").map(AddressSpace);
    Ok(match code {
        TypeCode::OLD_STRUCT if is_2x => {
            Type::Struct { name: None, packed: operands.next()? != 0, fields: list(operands.rest())? }
        }
        TypeCode::OLD_UNION if !operands.is_empty() => Type::Union(list(operands.rest())?),
        TypeCode::INTEGER => Type::Integer(integer_width(operands.next()?)?),
        TypeCode::BYTE => Type::Byte(integer_width(operands.next()?)?),
        TypeCode::TYPED_POINTER => {
            Type::Pointer { pointee: Some(id(operands.next()?)?), space: space(operands.optional())? }
        }
        TypeCode::POINTER => Type::Pointer { pointee: None, space: space(Some(operands.next()?))? },
        TypeCode::ARRAY => Type::Array { length: operands.next()?, element: id(operands.next()?)? },
        TypeCode::VECTOR => Type::Vector {
            length: operands.narrow("vector length")?,
            element: id(operands.next()?)?,
            scalable: operands.optional().is_some_and(|flag| flag != 0),
        },
        TypeCode::OPAQUE => Type::Opaque { name: take_name() },
        TypeCode::LITERAL_STRUCT | TypeCode::NAMED_STRUCT => {
            let name = (code == TypeCode::NAMED_STRUCT).then(take_name);
            Type::Struct { name, packed: operands.next()? != 0, fields: list(operands.rest())? }
        }
        TypeCode::FUNCTION | TypeCode::OLD_FUNCTION => {
            let variadic = operands.next()? != 0;
            operands.take(u64::from(code == TypeCode::OLD_FUNCTION))?;
            Type::Function { variadic, result: id(operands.next()?)?, parameters: list(operands.rest())? }
        }
        TypeCode::TARGET => Type::Target {
            name: name.drain(..).map(|byte| byte as u8).collect(),
            types: list(operands.counted()?)?,
            integers: operands
                .rest()
                .iter()
                .map(|&integer| narrow(integer, "type parameter"))
                .collect::<Result<_>>()?,
        },
        _ => match Type::PLAIN.iter().find(|plain| plain.0 == code) {
            Some((_, ty)) => ty.clone(),
            None => return Err(Error::record(format!("{} is no known type code", code.0))),
        },
    })
}

/// The entries in an order where each follows its parts, except for the parts of those that are `cut`. Entries that
/// lead to a cycle are left out.
fn parts_first(entries: &[(Type, u32)], cut: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut users = vec![Vec::new(); entries.len()];
    let mut waiting = vec![0; entries.len()];
    for (number, (ty, _)) in entries.iter().enumerate().filter(|&(number, _)| !cut(number)) {
        ty.parts().for_each(|part| users[part.index()].push(number));
        waiting[number] = ty.parts().count();
    }
    let mut order: Vec<_> = (0..entries.len()).filter(|&number| waiting[number] == 0).collect();
    let mut done = 0;
    while let Some(&part) = order.get(done) {
        done += 1;
        for &user in &users[part] {
            waiting[user] -= 1;
            if waiting[user] == 0 {
                order.push(user);
            }
        }
    }
    order
}

/// In 2.x any type may contain itself. Today only a structure with an identity can, so those that need one get one.
fn identify_recursive_structs(entries: &mut [(Type, u32)]) {
    let mut is_finite = vec![false; entries.len()];
    parts_first(entries, |_| false).into_iter().for_each(|number| is_finite[number] = true);
    for ((ty, _), is_finite) in entries.iter_mut().zip(is_finite) {
        if let (Type::Struct { name, .. }, false) = (ty, is_finite) {
            *name = Some(Str::EMPTY);
        }
    }
}

fn intern(mut entries: Vec<(Type, u32)>, types: &mut Types, limits: &Limits) -> Result<Vec<TypeId>> {
    // An entry that is used before it is built gets its id in advance.
    let mut is_early: Vec<_> = entries.iter().map(|(ty, _)| ty.identity().is_some()).collect();
    let in_order = entries
        .iter()
        .enumerate()
        .all(|(number, (ty, _))| ty.parts().all(|part| part.index() < number || is_early[part.index()]));
    let mut order =
        if in_order { (0..entries.len()).collect() } else { parts_first(&entries, |number| is_early[number]) };
    if order.len() < entries.len() {
        let mut is_built = vec![false; entries.len()];
        order.iter().for_each(|&number| is_built[number] = true);
        (0..entries.len()).for_each(|number| {
            is_early[number] |= !is_built[number] && matches!(entries[number].0, Type::Pointer { .. })
        });
        order = parts_first(&entries, |number| is_early[number]);
    }
    if order.len() < entries.len() {
        return Err(Error::structure("a type contains itself, and not through a pointer"));
    }
    let mut ids: Vec<_> = is_early.iter().map(|&early| if early { types.reserve() } else { TypeId::VOID }).collect();
    let mut depths = vec![0; entries.len()];
    order.sort_by_key(|&number| is_early[number]);
    for number in order {
        let (mut ty, offset) = std::mem::replace(&mut entries[number], (Type::Void, 0));
        if !is_early[number] {
            depths[number] = ty.parts().map(|part| depths[part.index()] + 1).max().unwrap_or(0);
        }
        if depths[number] > limits.nesting_depth {
            return Err(Error::limit(format!("types nest more than {} deep", limits.nesting_depth)).at(offset));
        }
        ty.parts_mut().for_each(|part| *part = ids[part.index()]);
        if is_early[number] { types.replace(ids[number], ty) } else { ids[number] = types.add(ty) }
    }
    Ok(ids)
}

/// Reads the names of a 2.x module's types. A structure takes its first name as its identity.
pub fn read_names(stream: &mut Stream, module: &mut Module, tables: &Tables) -> Result<()> {
    stream.for_each_record(&mut Record::default(), |record, _| {
        let mut operands = Operands(&record.operands);
        let (id, name) = (tables.ty(operands.next()?)?, string(&mut module.store, operands.rest()));
        module.type_names.push((id, name));
        match &module.types[id] {
            ty if name.is_empty() || ty.identity().is_some_and(|name| !name.is_empty()) => {}
            Type::Opaque { .. } => module.types.replace(id, Type::Opaque { name }),
            Type::Struct { fields, packed, .. } => {
                module.types.replace(id, Type::Struct { name: Some(name), fields: fields.clone(), packed: *packed })
            }
            _ => {}
        }
        Ok(())
    })
}
