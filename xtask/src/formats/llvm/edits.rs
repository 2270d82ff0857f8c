//! Single edits of a module that LLVM 22 wrote. Older ones are left out: the reference does not judge them by their era.

use fastrand::Rng;
use irkit_model::llvm::*;
use irkit_model::{Idx, Span};
use irkit_spec::llvm::check::INTRINSICS;
use irkit_spec::llvm::{AttributeShape, DwarfTag, Family, Intrinsic};

/// The upper half of a target says what its lower half numbers.
const OPCODE: u32 = 0;
const INTRINSIC: u32 = 1 << 16;
const ATTACHMENT: u32 = 2 << 16;
const NODE: u32 = 3 << 16;
const GLOBAL: u32 = 4 << 16;
const ATTRIBUTE: u32 = 5 << 16;
const RECORD: u32 = 6 << 16;

/// What an edit changes. `None` is the module's store.
#[derive(Clone, Copy)]
enum Spot {
    Instruction(GlobalId, InstructionId),
    Node(Option<GlobalId>, usize),
    Global(GlobalId),
    Attribute(AttributeGroupId),
}

type Edit = Option<&'static str>;

fn read(file: &[u8]) -> Option<Module> {
    irkit_reader::llvm::read(file).ok().filter(|module| module.era >= Era::BASELINE)
}

fn spots(module: &Module) -> Vec<(u32, Spot)> {
    let nodes = |owner, store: &Store| {
        let kind = |(index, metadata): (_, &Metadata)| match metadata {
            Metadata::Node(node) => Some((NODE | node.kind as u32, Spot::Node(owner, index))),
            _ => None,
        };
        Vec::from_iter(store.metadata.iter().enumerate().filter_map(kind))
    };
    let mut spots = nodes(None, &module.store);
    for (id, group) in module.attributes.groups.iter() {
        spots.extend(group.attributes.iter().map(|attribute| (ATTRIBUTE | attribute.kind.0, Spot::Attribute(id))));
    }
    for (function, global) in module.globals.iter() {
        spots.push((GLOBAL | (u32::from(global.linkage.0) * 4 + global.kind as u32), Spot::Global(function)));
        let Some(body) = &global.body else { continue };
        spots.extend(nodes(Some(function), &body.store));
        for (id, instruction) in body.instructions.iter() {
            let callee = body.operands(instruction).first().and_then(|&callee| module.scope_of(body).global(callee));
            let intrinsic = callee.and_then(|callee| Intrinsic::find(module.str(callee.name), module.era));
            let row = intrinsic.map(|it| INTRINSICS.iter().position(|row| row.contains(it)).unwrap_or(999) as u32);
            let targets = [OPCODE | instruction.opcode as u32].into_iter().chain(row.map(|row| INTRINSIC | row));
            let targets = targets
                .chain(body.attachments[instruction.attachments].iter().map(|it| ATTACHMENT | it.kind.0.min(99)));
            let targets = targets.chain((!instruction.debug_records.is_empty()).then_some(RECORD));
            spots.extend(targets.map(|target| (target, Spot::Instruction(function, id))));
        }
    }
    spots
}

pub fn targets(file: &[u8]) -> Vec<u32> {
    let mut targets = Vec::from_iter(read(file).iter().flat_map(spots).map(|(target, _)| target));
    targets.sort_unstable();
    targets.dedup();
    targets
}

pub fn mutate(file: &[u8], target: u32, rng: &mut Rng) -> Option<(Vec<u8>, &'static str)> {
    let mut module = read(file)?;
    let before = irkit_writer::llvm::write(&module).ok()?;
    let (_, spot) = rng.choice(Vec::from_iter(spots(&module).into_iter().filter(|spot| spot.0 == target)))?;
    let edit = match spot {
        Spot::Global(id) => global(&mut module, id, rng),
        Spot::Attribute(id) => attribute(&mut module, id, rng),
        Spot::Node(None, index) => node(&mut module, None, index, rng),
        Spot::Node(Some(function), index) => {
            in_body(&mut module, function, |module, body| node(module, Some(body), index, rng))
        }
        Spot::Instruction(function, id) => in_body(&mut module, function, |module, body| match target & !0xffff {
            ATTACHMENT => attachment(module, body, id, rng),
            RECORD => record(module, body, id, rng),
            INTRINSIC if rng.u8(..8) == 0 => rename(module, body.operands(&body.instructions[id])[0], rng),
            _ => instruction(module, body, id, rng),
        }),
    }?;
    (module.hash, module.kept, module.use_list_orders) = Default::default();
    module.globals.values_mut().iter_mut().filter_map(|it| it.body.as_mut()).for_each(|it| it.use_list_orders.clear());
    irkit_writer::llvm::write(&module).ok().filter(|bytes| *bytes != before).map(|bytes| (bytes, edit))
}

fn in_body(module: &mut Module, function: GlobalId, edit: impl FnOnce(&mut Module, &mut Body) -> Edit) -> Edit {
    let mut body = module.globals[function].body.take()?;
    let edit = edit(module, &mut body);
    module.globals[function].body = Some(body);
    edit
}

fn any_type(module: &Module, rng: &mut Rng) -> TypeId {
    TypeId::from_index(rng.usize(..module.types.len()))
}

/// A value of the module or the body, which most often has the type `like`.
fn any_value(module: &mut Module, body: Option<&Body>, like: TypeId, rng: &mut Rng) -> Option<ValueId> {
    if rng.u8(..4) == 0 && matches!(module.types[like], Type::Integer(..=64)) {
        let number = rng.choice([0, 1, 2, 3, 4, 7, 8, 16, 33, 64, 1024, -1, -2])?;
        let Type::Integer(bits) = module.types[like] else { return None };
        return Some(module.add_integer(like, number << (64 - bits) >> (64 - bits)));
    }
    let (scope, is_typed) = (body.map_or(module.scope(), |body| module.scope_of(body)), rng.u8(..3) != 0);
    let locals = (0..body.map_or(0, |body| body.store.values.len())).map(ValueId::local);
    let values = locals.chain((0..module.store.values.len()).map(ValueId::module));
    rng.choice(Vec::from_iter(values.filter(|&value| !is_typed || scope.type_of(value) == like)))
}

/// Metadata other than a value of the function, which is often of the same kind as `like`.
fn any_metadata(module: &Module, body: Option<&Body>, like: Option<MetadataId>, rng: &mut Rng) -> Option<MetadataId> {
    let (scope, is_alike) = (body.map_or(module.scope(), |body| module.scope_of(body)), like.is_some() && rng.bool());
    let kind = |id| (std::mem::discriminant(scope.metadata(id)), scope.node(id).map(|node| node.kind));
    let locals = (0..body.map_or(0, |body| body.store.metadata.len())).map(MetadataId::local);
    let locals = locals.filter(|&id| scope.node(id).is_some_and(|node| node.kind != NodeKind::ArgList));
    let all = locals.chain((0..module.store.metadata.len()).map(MetadataId::module));
    rng.choice(Vec::from_iter(all.filter(|&id| !is_alike || like.map(kind) == Some(kind(id)))))
}

fn any_node(module: &Module, body: &Body, like: Option<MetadataId>, rng: &mut Rng) -> Option<MetadataId> {
    any_metadata(module, Some(body), like, rng).filter(|&id| module.scope_of(body).node(id).is_some())
}

fn any_list(module: &Module, rng: &mut Rng) -> Option<AttributeListId> {
    rng.choice(module.attributes.lists.ids())
}

fn instruction(module: &mut Module, body: &mut Body, id: InstructionId, rng: &mut Rng) -> Edit {
    let mut it = body.instructions[id];
    let edit = match rng.u8(..12) {
        0..4 => {
            let position = rng.choice(0..it.operands.len())?;
            let old = body.operands(&it)[position];
            body.store.operands[it.operands][position] = match old.home() {
                ValueHome::Metadata(like) => any_metadata(module, Some(body), Some(like), rng)?.into(),
                _ => any_value(module, Some(body), module.scope_of(body).type_of(old), rng)?,
            };
            "operand"
        }
        4 | 5 => {
            body.targets[it.targets][rng.choice(0..it.targets.len())?] = rng.choice(body.blocks())?;
            "target"
        }
        6 if !it.opcode.is_terminator() => {
            let position = rng.choice(0..body.instructions.len() - 1)?;
            let mut instructions = body.take_instructions();
            instructions.remove(id.index());
            instructions.insert(position, it);
            instructions.into_iter().for_each(|instruction| _ = body.push(instruction));
            return Some("move");
        }
        7 => {
            let family = it.opcode.definition().family;
            let is_float = family != Family::Cast && module.types.is_float(it.ty);
            it.opcode = Opcode::of_family(family, rng.u64(..14), is_float).filter(|_| family != Family::Other)?;
            it.flags = Flags::NONE;
            "opcode"
        }
        8 => {
            let kind = (*rng.choice(&FixedKind::ALL[1..])?).into();
            let attached = Attachment { kind, node: any_node(module, body, None, rng)? };
            let others = body.attachments[it.attachments].iter().copied().filter(|other| other.kind != kind);
            it.attachments = body.attachments.add(Vec::from_iter(others.chain([attached])));
            "attach"
        }
        9 => {
            let old = body.locations[it.location?];
            let new = match rng.bool() {
                true => Location { scope: Some(any_node(module, body, old.scope, rng)?), ..old },
                false => Location { inlined_at: any_node(module, body, old.inlined_at, rng), ..old },
            };
            it.location = (rng.u8(..4) != 0).then(|| body.locations.push(new));
            "location"
        }
        _ => detail(module, body, &mut it, rng)?,
    };
    let mut instructions = body.take_instructions();
    instructions[id.index()] = it;
    instructions.into_iter().for_each(|instruction| _ = body.push(instruction));
    Some(edit)
}

fn detail(module: &mut Module, body: &mut Body, it: &mut Instruction, rng: &mut Rng) -> Edit {
    let has_type = it.opcode.definition().family == Family::Cast
        || matches!(it.opcode, Opcode::Load | Opcode::Phi | Opcode::LandingPad);
    let ty = Some(any_type(module, rng)).filter(|&ty| ty != TypeId::VOID)?;
    match (&mut it.detail, rng.u8(..4)) {
        (_, 0) if has_type => it.ty = ty,
        (Detail::Compare(predicate), _) => *predicate = *rng.choice(Predicate::ALL)?,
        (Detail::Access(access), 1) => access.operation = *rng.choice(RmwOperation::ALL)?,
        (Detail::Access(access), 2) => access.failure_ordering = *rng.choice(Ordering::ALL)?,
        (Detail::Access(access), _) => access.ordering = *rng.choice(Ordering::ALL)?,
        (Detail::Allocation(_), 0) => it.flags = rng.choice([Flags::INALLOCA, Flags::SWIFTERROR, Flags::NONE])?,
        (Detail::Allocation(Allocation { ty: stated, .. }) | Detail::Source(stated), _) => *stated = ty,
        (Detail::Indices(indices), _) => *body.indices[*indices].last_mut()? = rng.u32(..4),
        (Detail::Call(call), 0) => call.convention = *rng.choice(Convention::ALL)?,
        (Detail::Call(call), 1) => call.attributes = any_list(module, rng).filter(|_| rng.u8(..4) != 0),
        (Detail::Call(call), 2) => {
            let tag = rng.choice(module.bundle_tags.ids())?;
            let values = Vec::from_iter((0..rng.u8(..3)).filter_map(|_| any_value(module, Some(body), ty, rng)));
            let bundle = Bundle { tag, operands: body.store.operands.add(values) };
            let bundles = [&body.bundles[call.bundles], &[bundle]].concat();
            call.bundles = if call.bundles.is_empty() || rng.bool() { body.bundles.add(bundles) } else { Span::EMPTY };
            return Some("bundle");
        }
        (Detail::Call(_), _) if it.opcode == Opcode::Call => it.flags = Flags::MUSTTAIL,
        _ => return None,
    }
    Some("detail")
}

/// Makes a callee one of the intrinsics that have rules of their own.
fn rename(module: &mut Module, callee: ValueId, rng: &mut Rng) -> Edit {
    let ValueKind::Global(id) = module.scope().value(callee).kind else { return None };
    let names = rng.choice(INTRINSICS)?.0;
    let name = rng.choice(names)?;
    let name = Some(format!("llvm.{name}")).filter(|name| !name.ends_with('*') && module.find(name).is_none())?;
    module.globals[id].name = module.store.add_str(name);
    Some("intrinsic")
}

fn attachment(module: &mut Module, body: &mut Body, id: InstructionId, rng: &mut Rng) -> Edit {
    let list = body.instructions[id].attachments;
    let position = rng.choice(0..list.len())?;
    let mut target = body.attachments[list][position].node;
    match rng.u8(..4) {
        0 => body.attachments[list][position].node = any_node(module, body, Some(target), rng)?,
        1 => rng.choice(body.instructions_mut())?.attachments = list,
        _ => {
            while let Some(inner) = rng.choice(module.scope_of(body).node(target)?.references).copied().flatten() {
                if rng.bool() || module.scope_of(body).node(inner).is_none() {
                    break;
                }
                target = inner;
            }
            return node(module, target.is_local().then_some(body), target.index(), rng);
        }
    }
    Some("attachment")
}

fn record(module: &Module, body: &mut Body, id: InstructionId, rng: &mut Rng) -> Edit {
    let list = body.instructions[id].debug_records;
    let position = rng.choice(0..list.len())?;
    let mut record = body.debug_records[list][position];
    let field = match (&mut record.kind, rng.u8(..5)) {
        (_, 0) => &mut record.location,
        (DebugRecordKind::Assign { id, .. }, 1) => id,
        (DebugRecordKind::Label, _) | (_, 1 | 2) => &mut record.subject,
        (DebugRecordKind::Value(it) | DebugRecordKind::Declare(it) | DebugRecordKind::DeclareValue(it), part)
        | (DebugRecordKind::Assign { address: it, .. }, part) => {
            if part == 3 {
                &mut it.value
            } else {
                &mut it.expression
            }
        }
    };
    *field = any_node(module, body, Some(*field), rng)?;
    body.debug_records[list][position] = record;
    Some("record")
}

fn node(module: &mut Module, body: Option<&mut Body>, index: usize, rng: &mut Rng) -> Edit {
    let store = body.as_deref().map_or(&module.store, |body| &body.store);
    let Metadata::Node(mut node) = store.metadata[index] else { return None };
    let (mut references, mut numbers) =
        (store.references[node.references].to_vec(), store.numbers[node.numbers].to_vec());
    let edit = match (node.kind, rng.u8(..8)) {
        (NodeKind::ArgList, _) => return None,
        (_, 0) => {
            node.distinct ^= true;
            "distinct"
        }
        (NodeKind::Tuple, 1 | 2) => {
            match rng.bool() {
                true => {
                    references.push(any_metadata(module, body.as_deref(), references.last().copied().flatten(), rng))
                }
                false => _ = references.remove(rng.choice(0..references.len())?),
            }
            "length"
        }
        (_, 1 | 2) => {
            let slot = rng.choice(0..numbers.len())?;
            numbers[slot] = match node.kind.definition().numbers.get(slot) {
                Some(Number::Tag) => rng.choice(&DwarfTag::ALL[..70])?.0.into(),
                Some(Number::Flags) => numbers[slot] ^ 1 << rng.u8(..30),
                Some(Number::SpFlags) => numbers[slot] ^ 1 << rng.u8(..5),
                _ => rng.choice([0, 1, 2, 3, 6, 8, 16, 32, 64, 0x9f, 0x1000])?,
            };
            "number"
        }
        _ => {
            let slot = rng.choice(0..references.len())?;
            let scope = body.as_deref().map_or(module.scope(), |body| module.scope_of(body));
            let is_string = |id: Option<MetadataId>| id.is_some_and(|id| scope.string(id).is_some());
            let new = any_metadata(module, body.as_deref(), references[slot], rng).filter(|_| rng.u8(..6) != 0);
            // The reference takes any name for a string unseen, and then reads wild memory.
            if node.kind != NodeKind::Tuple && is_string(references[slot]) && new.is_some() && !is_string(new) {
                return None;
            }
            references[slot] = new;
            if node.kind == NodeKind::Tuple { "tuple" } else { "field" }
        }
    };
    let store = body.map_or(&mut module.store, |body| &mut body.store);
    (node.references, node.numbers) = (store.references.add(references), store.numbers.add(numbers));
    store.metadata[index] = Metadata::Node(node);
    Some(edit)
}

fn global(module: &mut Module, id: GlobalId, rng: &mut Rng) -> Edit {
    let mut it = std::mem::take(&mut module.globals[id]);
    let mut value = |module: &mut Module, like: Option<ValueId>| {
        let like = like.map_or(TypeId::PTR, |value| module.scope().type_of(value));
        any_value(module, None, like, &mut rng.fork())
    };
    let (initializer, personality) = (value(module, it.initializer), value(module, it.personality));
    match (rng.u8(..12), it.kind) {
        (0 | 1, _) => it.linkage = *rng.choice(&Linkage::ALL[..11])?,
        (2, _) => (it.visibility, it.dll_storage) = (*rng.choice(Visibility::ALL)?, *rng.choice(DllStorage::ALL)?),
        (3, _) => it.comdat = rng.choice(module.comdats.ids()).filter(|_| it.comdat.is_none()),
        (4, _) => {
            let node = any_metadata(module, None, None, rng).filter(|&id| module.scope().node(id).is_some())?;
            let kinds = [
                FixedKind::DBG,
                FixedKind::PROF,
                FixedKind::ASSOCIATED,
                FixedKind::ABSOLUTE_SYMBOL,
                FixedKind::KCFI_TYPE,
            ];
            let attached = Attachment { kind: rng.choice(kinds)?.into(), node };
            match &mut it.body {
                Some(body) => body.function_attachments = body.attachments.add([attached]),
                None => it.attachments = vec![attached],
            }
        }
        (5 | 6, GlobalKind::Function) => it.convention = *rng.choice(Convention::ALL)?,
        (7, GlobalKind::Function) => it.personality = personality.filter(|_| it.personality.is_none()),
        (8, GlobalKind::Function) => (it.gc, it.unnamed_addr) = Default::default(),
        (_, GlobalKind::Function) => it.attributes = any_list(module, rng),
        (5, GlobalKind::Variable) => it.ty = any_type(module, rng),
        (6, GlobalKind::Variable) => (it.is_constant, it.thread_local) = (!it.is_constant, ThreadLocal::NONE),
        (7, GlobalKind::Variable) => it.initializer = None,
        _ => it.initializer = Some(initializer?),
    }
    module.globals[id] = it;
    Some("global")
}

fn attribute(module: &mut Module, id: AttributeGroupId, rng: &mut Rng) -> Edit {
    let (ty, word) = (any_type(module, rng), rng.choice(["", "true", "all", "7", "-1", "+x,y"])?);
    let (word, group) = (module.store.add_str(word), &mut module.attributes.groups[id]);
    let position = rng.choice(0..group.attributes.len())?;
    match (rng.u8(..6), &mut group.attributes[position]) {
        (0, _) => _ = group.attributes.remove(position),
        (1, Attribute { value: AttributeValue::String { value, .. }, .. }) => *value = word,
        (1, Attribute { value: AttributeValue::Type(named), .. }) => *named = ty,
        _ => {
            let is_function = group.target == AttributeTarget::Function;
            let is_apt = |kind: &AttributeKind| kind.definition().is_some_and(|it| it.on_function == is_function);
            let kind =
                rng.choice(Vec::from_iter(AttributeKind::all())).filter(|kind| is_apt(kind) || rng.u8(..6) == 0)?;
            let value = match kind.definition()?.shape {
                // The reference writes this one, but cannot read it.
                AttributeShape::Flag if kind != AttributeKind::HYBRID_PATCHABLE => AttributeValue::None,
                AttributeShape::Type => AttributeValue::Type(ty),
                AttributeShape::Integer => AttributeValue::Integer(1 << rng.u8(..5)),
                _ => return None,
            };
            group.attributes.retain(|attribute| attribute.kind != kind);
            group.attributes.push(Attribute { kind, value });
        }
    }
    Some("attribute")
}
