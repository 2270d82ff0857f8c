//! Single edits of a Tile IR module: of one byte, or of one thing in the model.

use fastrand::Rng;
use irkit_model::Idx;
use irkit_model::tile::{
    Arg, Attribute, Body, DYNAMIC, DebugId, FunctionId, Module, OpId, Opcode, Padding, PtrAttr, Type, TypeId, TypeKind,
    ValueId, Version, Visibility,
};
use irkit_spec::tile::{FieldKind, OpSpec, Slot};

type Edit = fn(&mut Editor) -> Option<()>;

/// Each edit of the model, and how often it is drawn.
const EDITS: &[(&str, usize, Edit)] = &[
    ("result-type", 3, |editor| editor.result_type()),
    ("operand", 4, |editor| editor.operand()),
    ("attribute", 5, |editor| editor.attribute()),
    ("opcode", 2, |editor| editor.opcode()),
    ("type", 5, |editor| editor.shared_type()),
    ("region", 4, |editor| editor.region()),
    ("version", 1, |editor| editor.version()),
    ("symbol", 1, |editor| editor.symbol()),
    ("debug", 1, |editor| editor.debug()),
];

struct Editor<'a> {
    module: Module,
    function: FunctionId,
    /// The operation that edits aim at.
    op: OpId,
    rng: &'a mut Rng,
}

/// Two draws in five differ in one byte: anywhere, or in an operation with the `target` opcode.
pub fn mutate(file: &[u8], target: u32, rng: &mut Rng) -> Option<(Vec<u8>, &'static str)> {
    let module = irkit_reader::tile::read(file).ok()?;
    let ops = module.functions.iter().flat_map(|(id, function)| function.body.all_ops().map(move |op| (id, op)));
    let ops = ops.filter(|(_, op)| op.opcode as u32 == target).map(|(function, op)| (function, op.id));
    let (function, op) = rng.choice(Vec::from_iter(ops))?;
    if rng.u8(..5) < 2 {
        let near = module.functions[function].body.ops[op].offset as usize + rng.usize(..8);
        let (offset, edit) = if rng.u8(..3) == 0 { (near, "op-byte") } else { (rng.usize(..file.len()), "byte") };
        let mut bytes = file.to_vec();
        let byte = bytes.get_mut(offset)?;
        let values = [rng.u8(..), rng.u8(..24), *byte ^ 1 << rng.u8(..8), byte.wrapping_add(1), byte.wrapping_sub(1)];
        *byte = rng.choice(values)?;
        return Some((bytes, edit));
    }
    let &(name, _, edit) = rng.choice(Vec::from_iter(EDITS.iter().flat_map(|edit| vec![edit; edit.1])))?;
    let mut editor = Editor { module, function, op, rng };
    edit(&mut editor)?;
    Some((irkit_writer::tile::write(&editor.module).ok()?, name))
}

fn any_id<I: Idx>(rng: &mut Rng, count: usize) -> I {
    I::from_index(rng.usize(..=count))
}

fn near(rng: &mut Rng, number: i64) -> i64 {
    let (double, next, previous) = (number.wrapping_mul(2), number.wrapping_add(1), number.wrapping_sub(1));
    let numbers = [double, double, number / 2, number / 2, next, previous, 0, 1, -1, 1 << rng.u8(..63), DYNAMIC];
    numbers[rng.usize(..numbers.len())]
}

/// Drops, repeats, swaps or changes an item.
fn edit_list<T: Clone>(rng: &mut Rng, list: &mut Vec<T>, new: T, change: impl FnOnce(&mut Rng, &mut T)) {
    let index = rng.usize(..list.len().max(1));
    match rng.u8(..6) {
        _ if list.is_empty() => list.push(new),
        0 => _ = list.remove(index),
        1 => list.insert(index, new),
        2 => list.rotate_left(1),
        _ => change(rng, &mut list[index]),
    }
}

fn edit_numbers(rng: &mut Rng, numbers: &mut Vec<i64>) {
    edit_list(rng, numbers, 1, |rng, number| *number = near(rng, *number));
}

fn edit_attribute(rng: &mut Rng, attribute: &mut Attribute, module: &Module) {
    let optional = |rng: &mut Rng, number: &mut Option<i64>| {
        let changed = near(rng, number.unwrap_or(1));
        *number = (rng.u8(..4) > 0).then_some(changed);
    };
    let (ty, string) = (any_id(rng, module.types.len()), any_id(rng, module.strings.len()));
    let (div_by, bounded) = (
        Attribute::DivBy { divisor: 4, every: Some(1), along: Some(0) },
        Attribute::Bounded { lower: Some(0), upper: None },
    );
    let others = [Attribute::Bool(true), Attribute::Type(ty), Attribute::String(string), Attribute::Array(Vec::new())];
    let others = others.into_iter().chain([
        Attribute::Dictionary(Vec::new()),
        Attribute::SameElements(vec![1]),
        div_by,
        bounded,
    ]);
    let other = rng.choice(Vec::from_iter(others)).unwrap_or(Attribute::Bool(false));
    match attribute {
        Attribute::Number(number) => *number = near(rng, *number),
        Attribute::Numbers(numbers) => edit_numbers(rng, numbers),
        _ if rng.u8(..5) == 0 => *attribute = other,
        Attribute::SameElements(numbers) => edit_numbers(rng, numbers),
        Attribute::Integer(id, _) | Attribute::Float(id, _) if rng.bool() => *id = ty,
        Attribute::Integer(_, bits) | Attribute::Float(_, bits) => {
            *bits = rng.u64(..) >> rng.choice([0, 32, 48, 56]).unwrap_or(0)
        }
        Attribute::Bool(value) => *value ^= true,
        Attribute::Array(items) => edit_list(rng, items, other, |rng, item| edit_attribute(rng, item, module)),
        Attribute::Dictionary(entries) | Attribute::Hints(entries) => {
            edit_list(rng, entries, (string, other), |rng, entry| edit_attribute(rng, &mut entry.1, module));
        }
        Attribute::DivBy { divisor, .. } if rng.bool() => *divisor = near(rng, *divisor as i64) as u64,
        Attribute::DivBy { every: first, along: second, .. } | Attribute::Bounded { lower: first, upper: second } => {
            let which = rng.u8(1..4);
            [(1, first), (2, second)].into_iter().filter(|it| which & it.0 != 0).for_each(|it| optional(rng, it.1));
        }
        Attribute::Type(_) | Attribute::String(_) => *attribute = other,
    }
}

impl Editor<'_> {
    fn body(&mut self) -> &mut Body {
        &mut self.module.functions[self.function].body
    }

    fn spec(&self) -> &'static OpSpec {
        self.module.functions[self.function].body.ops[self.op].opcode.spec()
    }

    fn arg(&self, slot: Slot) -> Arg {
        self.module.functions[self.function].body.op(self.op).arg_at(slot)
    }

    fn set(&mut self, slot: Slot, arg: Arg) -> Option<()> {
        let (op, row) = (self.op, &self.spec().fields[slot]);
        self.body().accepts(row, arg).then(|| self.body().set(op, slot, arg))
    }

    fn values(&self, slot: Slot) -> Vec<ValueId> {
        self.module.functions[self.function].body.op(self.op).values_at(slot).into()
    }

    /// A type that differs from this one in one thing.
    fn variant(&mut self, id: TypeId) -> Option<Type> {
        let mut ty = self.module.ty(id)?.clone();
        match (ty.inner(), self.rng.u8(..10)) {
            (None, _) => ty = Type::new(*self.rng.choice(TypeKind::ALL).filter(|kind| kind.spec().fields.is_empty())?),
            (Some(inner), 0..3) => {
                let inner = self.variant(inner)?;
                ty.inner = self.module.types.push(Ok(inner));
            }
            (_, 3..6) => edit_numbers(self.rng, &mut ty.shape),
            (_, 6) => edit_numbers(self.rng, &mut ty.strides),
            (_, 7) => edit_numbers(self.rng, &mut ty.dim_map),
            (_, 8) if ty.kind.is_view() && ty.kind != TypeKind::TensorView => {
                ty.padding = Some(Padding(self.rng.u32(..6)))
            }
            (_, 8) if ty.kind != TypeKind::Tile => ty.ptr_attr = Some(PtrAttr(self.rng.u32(..4))),
            _ => ty.sparse_dim = self.rng.u32(..3),
        }
        Some(ty)
    }

    fn retype(&mut self, value: ValueId) -> Option<()> {
        let old = self.body().types[value];
        let new = if self.rng.bool() {
            any_id(self.rng, self.module.types.len())
        } else {
            self.variant(old).map(|ty| self.module.types.push(Ok(ty)))?
        };
        self.body().types[value] = new;
        Some(())
    }

    fn result_type(&mut self) -> Option<()> {
        let slot = self.rng.choice(self.spec().results())?;
        let results = self.values(slot);
        let result = self.rng.choice(results)?;
        self.retype(result)
    }

    /// Changes the type of one of the operation's values, or a part of that type, wherever it is used.
    fn shared_type(&mut self) -> Option<()> {
        let slot = self.rng.choice(0..self.spec().fields.len())?;
        let values = self.values(slot);
        let mut id = self.module.functions[self.function].body.type_of(self.rng.choice(values)?)?;
        while let Some(inner) = self.module.ty(id)?.inner().filter(|_| self.rng.bool()) {
            id = inner;
        }
        self.module.types[id] = Ok(self.variant(id)?);
        Some(())
    }

    fn operand(&mut self) -> Option<()> {
        let slot = self.rng.choice(self.spec().operands())?;
        let (row, mut values, count) = (&self.spec().fields[slot], self.values(slot), self.body().types.len());
        let nearby = values.first().map(|value| ValueId(value.0.saturating_sub(self.rng.u32(..6))));
        let other = nearby.filter(|_| self.rng.bool()).unwrap_or_else(|| any_id(self.rng, count));
        let arg = if row.list {
            edit_list(self.rng, &mut values, other, |_, value| *value = other);
            self.body().list(values)
        } else if row.optional && self.rng.bool() {
            Arg::Absent
        } else {
            Arg::Value(other)
        };
        self.set(slot, arg)
    }

    fn attribute(&mut self) -> Option<()> {
        let slot = self.rng.choice(self.spec().attributes())?;
        let (row, old) = (&self.spec().fields[slot], self.arg(slot));
        let arg = match (old, row.kind) {
            (Arg::Absent, FieldKind::Flag) => Arg::Set,
            _ if row.optional && self.rng.u8(..3) == 0 => Arg::Absent,
            (_, FieldKind::Enum(values, _)) => Arg::Enum(self.rng.u32(..=values.values.len() as u32)),
            (Arg::String(_), _) => Arg::String(any_id(self.rng, self.module.strings.len())),
            (Arg::Constant(id), _) => {
                let length = near(self.rng, self.module.constant(id)?.len() as i64).clamp(0, 1024);
                Arg::Constant(self.module.constants.push(Ok((0..length).map(|_| self.rng.u8(..)).collect())))
            }
            (Arg::Attribute(id), _) => {
                let mut attribute = self.body().attributes[id].clone();
                edit_attribute(self.rng, &mut attribute, &self.module);
                Arg::Attribute(self.body().attributes.push(attribute))
            }
            _ => return None,
        };
        self.set(slot, arg)
    }

    /// Takes another opcode with as many results and operands, and gives it random attributes.
    fn opcode(&mut self) -> Option<()> {
        let old = self.spec();
        let outline = |spec: &OpSpec| (spec.results().len(), spec.operands().len(), spec.regions().len());
        let opcode: Opcode =
            *self.rng.choice(Vec::from_iter(Opcode::ALL.iter().filter(|it| outline(it.spec()) == outline(old))))?;
        let kept = Vec::from_iter((0..old.fields.len()).map(|slot| self.arg(slot)));
        let attributes = opcode.spec().fields[opcode.spec().attributes()].iter().map(|row| match row.kind {
            FieldKind::Enum(values, default) if default.is_none() || self.rng.bool() => {
                Arg::Enum(self.rng.u32(..values.values.len() as u32))
            }
            _ => old.slot(row.field).map_or(Arg::Absent, |slot| kept[slot]),
        });
        let args = [&kept[old.results()], &Vec::from_iter(attributes), &kept[old.operands().start..]].concat();
        let op = self.op;
        self.body().replace(op, opcode);
        args.into_iter().enumerate().try_for_each(|(slot, arg)| self.set(slot, arg))
    }

    fn region(&mut self) -> Option<()> {
        let slot = self.rng.choice(self.spec().regions())?;
        let Arg::Region(region) = self.arg(slot) else { return None };
        let (choice, body) = (self.rng.u8(..6), &mut self.module.functions[self.function].body);
        let block = body.regions[region].first_mut()?;
        let mut arguments = body.values[block.arguments].to_vec();
        match choice {
            0 => body.regions[region].clear(),
            1 => block.ops.end.0 -= 1,
            2 => {
                let new = body.types.push(any_id(self.rng, self.module.types.len()));
                edit_list(self.rng, &mut arguments, new, |_, _| {});
                block.arguments = body.values.add(arguments);
            }
            3 => {
                let last = &mut body.ops[OpId(block.ops.end.0 - 1)];
                last.opcode = self.rng.choice([Opcode::Break, Opcode::Continue, Opcode::Return, Opcode::Yield])?;
            }
            _ => return self.rng.choice(arguments).and_then(|argument| self.retype(argument)),
        }
        Some(())
    }

    /// Writes the module in an older version if that has its fields, whether or not it has its opcodes and types.
    fn version(&mut self) -> Option<()> {
        let current = self.module.version;
        let same_tools = |version: &&Version| (**version >= Version::V13_5) == (current >= Version::V13_5);
        self.module.version = *self.rng.choice(Vec::from_iter(Version::ALL.iter().filter(same_tools)))?;
        self.module.encoding = Default::default();
        Some(())
    }

    fn symbol(&mut self) -> Option<()> {
        let Self { module, function, rng, .. } = self;
        let (name, ty) = (any_id(rng, module.strings.len()), any_id(rng, module.types.len()));
        let (mut hints, global) = (module.functions[*function].hints.clone(), rng.usize(..module.globals.len().max(1)));
        hints.iter_mut().for_each(|hints| edit_attribute(rng, hints, module));
        let (function, global) = (&mut module.functions[*function], module.globals.get_mut(global));
        match rng.u8(..9) {
            0 => function.name = name,
            1 => function.private = true,
            2 => function.entry = false,
            3 | 4 => function.hints = hints,
            5 => *rng.choice(&mut module.types[function.signature].as_mut().ok()?.parameters)? = ty,
            6 => global?.name = name,
            7 => global?.ty = ty,
            _ => global?.visibility = Visibility(rng.u32(..3)),
        }
        Some(())
    }

    fn debug(&mut self) -> Option<()> {
        let (debug, rng) = (&mut self.module.debug, &mut *self.rng);
        let other: DebugId = any_id(rng, debug.nodes.len() + 1);
        match rng.u8(..4) {
            0 => *rng.choice(&mut debug.locations)? = other,
            1 => *debug.locations.first_mut()? = other,
            _ => {
                let node = rng.choice(&mut debug.nodes)?.as_mut().ok()?;
                node.fields[rng.choice(0..node.kind.spec().fields.len())?] = other.0;
            }
        }
        Some(())
    }
}
