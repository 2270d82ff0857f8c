//! Constants. They nest to any depth, so those that are still open are kept on a stack.

use foldhash::HashMap;
use indexmap::IndexMap;
use irkit_model::Span;
use irkit_model::llvm::*;
use irkit_spec::llvm::Family;
use irkit_spec::llvm::rules::{TEXT_SYNTAX, TEXT_TYPE};

use super::Parser;
use crate::parsing::{Fault, Integer, Marks, Name, Result, Unique, fault};

/// The store that constants go to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Level {
    #[default]
    Module,
    Body,
}

#[derive(Default)]
pub struct Constants<'t> {
    pub level: Level,
    /// The positions of the constants in the store of each level.
    pub stored: [Unique<u32>; 2],
    /// The bits of some floats, by their spelling.
    pub floats: HashMap<(FloatKind, &'t [u8]), u128>,
    open: Vec<Open>,
    members: Vec<Member>,
    /// The function and the label of each `blockaddress`, with its offset. Until the end of the text, such a constant
    /// has its position here in place of its block.
    pub block_addresses: IndexMap<(ValueId, Name<'t>), usize, foldhash::fast::RandomState>,
    /// The operands of `dso_local_equivalent` and `no_cfi`, which have to be functions, with their offsets.
    pub functions: Vec<(ValueId, usize)>,
}

impl Constants<'_> {
    /// Forgets what a fault has left half read.
    pub fn reset(&mut self) {
        self.level = Level::Module;
        self.open.clear();
        self.members.clear();
    }
}

/// A constant that has been read.
#[derive(Clone, Copy)]
struct Member {
    ty: TypeId,
    value: Held,
}

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Stored(ValueId),
    /// It has no id yet, and needs none if it turns out to be an element of plain data.
    Loose(Constant),
}

/// A constant whose members are being read.
struct Open {
    shape: Shape,
    /// The type that stands before it, or `void` if none does.
    ty: TypeId,
    first_member: usize,
    offset: usize,
}

enum Shape {
    Array,
    Vector,
    Struct { packed: bool },
    Splat,
    PtrAuth,
    Expression(Expression),
}

impl Shape {
    fn closing_mark(&self) -> u8 {
        match self {
            Self::Array => b']',
            Self::Vector => b'>',
            Self::Struct { .. } => b'}',
            Self::Splat | Self::PtrAuth | Self::Expression(_) => b')',
        }
    }
}

/// What tells a constant from others of its type.
#[derive(PartialEq, Hash)]
enum Contents<'s> {
    Bits(u64),
    Undef,
    Poison,
    Words(&'s [u64]),
    Bytes(&'s [u8]),
    Parts(&'s [ValueId]),
    Expression(Opcode, Flags, TypeId, Predicate, Option<&'s IntegerRange>, &'s [ValueId]),
    BlockAddress(BlockId),
    DsoLocalEquivalent(ValueId),
    NoCfi(ValueId),
    InlineAsm(InlineAsmId),
}

impl<'s> Contents<'s> {
    #[inline(always)]
    fn of(constant: Constant, store: &'s Store) -> Self {
        match constant {
            Constant::Null => Self::Bits(0),
            Constant::Integer(value) => Self::Bits(value as u64),
            Constant::Float(bits) => Self::Bits(bits),
            Constant::Undef => Self::Undef,
            Constant::Poison => Self::Poison,
            Constant::WideInteger(words) | Constant::WideFloat(words) | Constant::Data(words) => {
                Self::Words(&store.numbers[words])
            }
            Constant::Bytes(bytes) => Self::Bytes(&store.bytes[bytes]),
            Constant::Aggregate(parts) | Constant::PtrAuth(parts) => Self::Parts(&store.operands[parts]),
            Constant::Expression(id) => {
                let Expression { opcode, flags, operands, source, predicate, ref in_range } = store.expressions[id];
                let range = if let Some(InRange::Offsets(range)) = in_range { Some(&**range) } else { None };
                Self::Expression(opcode, flags, source, predicate, range, &store.operands[operands])
            }
            Constant::BlockAddress { block, .. } => Self::BlockAddress(block),
            Constant::DsoLocalEquivalent(global) => Self::DsoLocalEquivalent(global),
            Constant::NoCfi(global) => Self::NoCfi(global),
            Constant::InlineAsm(id) => Self::InlineAsm(id),
        }
    }
}

impl Parser<'_> {
    #[inline]
    pub(super) fn store(&mut self) -> &mut Store {
        match self.constants.level {
            Level::Module => &mut self.module.store,
            Level::Body => &mut self.body.store,
        }
    }

    /// Runs `inside` with the module's store as the place for constants.
    #[inline]
    pub(super) fn in_module<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let level = std::mem::replace(&mut self.constants.level, Level::Module);
        let result = inside(self);
        self.constants.level = level;
        result
    }

    /// The id of a constant, which is the same for equal ones.
    pub(super) fn add_constant(&mut self, ty: TypeId, constant: Constant) -> ValueId {
        let level = self.constants.level;
        let store = if level == Level::Body { &mut self.body.store } else { &mut self.module.store };
        let stored = &mut self.constants.stored[level as usize];
        let found = stored.find((ty, Contents::of(constant, store)), |index| match store.values[index as usize] {
            Value { ty, kind: ValueKind::Constant(other) } => (ty, Contents::of(other, store)),
            _ => (TypeId::VOID, Contents::Undef),
        });
        let index = found.unwrap_or_else(|digest| {
            store.values.push(Value { ty, kind: ValueKind::Constant(constant) });
            stored.insert(digest, store.values.len() as u32 - 1)
        });
        if level == Level::Body { ValueId::local(index as usize) } else { ValueId::module(index as usize) }
    }

    #[inline]
    fn id_of(&mut self, member: Member) -> ValueId {
        match member.value {
            Held::Stored(id) => id,
            Held::Loose(constant) => self.add_constant(member.ty, constant),
        }
    }

    pub(super) fn typed_constant(&mut self) -> Result<ValueId> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    /// A constant or a global of a type. With `void`, it is an expression whose operands give its type.
    #[inline(never)]
    pub(super) fn constant(&mut self, ty: TypeId) -> Result<ValueId> {
        match self.leaf(ty)? {
            Some(value) => Ok(self.id_of(Member { ty, value })),
            None => self.compound(ty),
        }
    }

    /// A constant with members.
    #[inline(never)]
    fn compound(&mut self, mut ty: TypeId) -> Result<ValueId> {
        loop {
            let mut member = match self.leaf(ty)? {
                Some(value) => Member { ty, value },
                None => {
                    let (offset, shape) = (self.lexer.at, self.opening(ty)?);
                    let is_empty = self.lexer.next == shape.closing_mark();
                    let open = Open { shape, ty, first_member: self.constants.members.len(), offset };
                    if !is_empty {
                        self.constants.open.push(open);
                        ty = self.member_start()?;
                        continue;
                    }
                    self.close(open)?
                }
            };
            loop {
                if self.constants.open.is_empty() {
                    return Ok(self.id_of(member));
                }
                self.constants.members.push(member);
                match self.constants.open.pop_if(|_| !self.lexer.eat(b',')) {
                    Some(open) => member = self.close(open)?,
                    None => break,
                }
            }
            ty = self.member_start()?;
        }
    }

    /// The type of the next member. Before LLVM 19 an index could be marked `inrange`, which has no meaning since.
    #[inline]
    fn member_start(&mut self) -> Result<TypeId> {
        self.lexer.eat_word("inrange");
        self.ty()
    }

    /// A constant without members, if one stands here.
    #[inline(always)]
    fn leaf(&mut self, ty: TypeId) -> Result<Option<Held>> {
        let (start, described) = (self.lexer.at, &self.module.types[ty]);
        let is_value = !matches!(described, Type::Void | Type::Label | Type::Metadata | Type::Function { .. });
        let (constant, suits) = match (described, self.lexer.word) {
            _ if self.lexer.next == b'@' => return self.global_address(ty).map(|id| Some(Held::Stored(id))),
            (&(Type::Integer(bits) | Type::Byte(bits)), _) if self.lexer.at_integer() => {
                let integer = self.lexer.integer()?;
                return self.integer(&integer, bits, start).map(|constant| Some(Held::Loose(constant)));
            }
            (&Type::Float(kind), [] | [b'f', b'0', b'x', ..]) => {
                return self.float(kind).map(|it| Some(Held::Loose(it)));
            }
            (_, b"null") => (Constant::Null, matches!(described, Type::Pointer { .. })),
            (_, b"true") => (Constant::Integer(-1), ty == TypeId::I1),
            (_, b"false") => (Constant::Null, ty == TypeId::I1),
            (_, b"none") => (Constant::Null, ty == TypeId::TOKEN),
            (_, b"zeroinitializer") => (Constant::Null, is_value),
            (_, b"undef") => (Constant::Undef, is_value),
            (_, b"poison") => (Constant::Poison, is_value),
            (_, b"c" | b"blockaddress" | b"dso_local_equivalent" | b"no_cfi") => {
                return self.prefixed(ty).map(|constant| Some(Held::Loose(constant)));
            }
            _ => return Ok(None),
        };
        if !suits {
            return Err(self.unsuited(start, ty));
        }
        self.lexer.skip_word();
        Ok(Some(Held::Loose(constant)))
    }

    #[cold]
    fn unsuited(&self, offset: usize, ty: TypeId) -> Fault {
        let message = format!("expected a value of the type {}, found {}", self.type_name(ty), self.token(offset));
        fault(&TEXT_TYPE, offset, message)
    }

    /// The constant for the low bits of an integer.
    #[inline(always)]
    fn integer(&mut self, integer: &Integer, bits: u32, offset: usize) -> Result<Constant> {
        if bits > 64 {
            return self.wide_integer(integer, bits, offset);
        }
        let value = (integer.wrapped() as i64) << (64 - bits) >> (64 - bits);
        Ok(if value == 0 { Constant::Null } else { Constant::Integer(value) })
    }

    fn wide_integer(&mut self, integer: &Integer, bits: u32, offset: usize) -> Result<Constant> {
        let mut words = integer.words(bits);
        self.spend(words.len() as u64, offset)?;
        while words.pop_if(|word| *word == 0).is_some() {}
        Ok(if words.is_empty() { Constant::Null } else { Constant::WideInteger(self.store().numbers.add(words)) })
    }

    /// A string, or a constant that is made from a global.
    fn prefixed(&mut self, ty: TypeId) -> Result<Constant> {
        let (start, keyword) = (self.lexer.at, self.lexer.word);
        self.lexer.skip_word();
        if keyword == b"c" {
            let bytes = self.lexer.string()?;
            return match self.module.types[ty] {
                Type::Array { element, length } if self.is_byte(element) && length == bytes.len() as u64 => {
                    let is_zero = bytes.iter().all(|&byte| byte == 0);
                    Ok(if is_zero { Constant::Null } else { Constant::Bytes(self.store().add_str(bytes)) })
                }
                _ => {
                    let message = format!("this string has {} bytes, and is no {}", bytes.len(), self.type_name(ty));
                    Err(fault(&TEXT_TYPE, start, message))
                }
            };
        }
        if keyword == b"blockaddress" {
            self.lexer.expect(b'(')?;
            let function = self.global_address(ty)?;
            self.lexer.expect(b',')?;
            let (offset, label) = (self.lexer.at, self.lexer.name_after(b'%', "the label of a block")?);
            self.lexer.expect(b')')?;
            let entry = self.constants.block_addresses.entry((function, label));
            let block = BlockId(entry.index() as u32);
            entry.or_insert(offset);
            return Ok(Constant::BlockAddress { function, block });
        }
        let (offset, global) = (self.lexer.at, self.global_address(ty)?);
        if keyword == b"no_cfi" {
            return Ok(Constant::NoCfi(global));
        }
        self.constants.functions.push((global, offset));
        Ok(Constant::DsoLocalEquivalent(global))
    }

    fn is_byte(&self, ty: TypeId) -> bool {
        matches!(self.module.types[ty], Type::Integer(8) | Type::Byte(8))
    }

    /// Reads up to the first member of a constant.
    fn opening(&mut self, ty: TypeId) -> Result<Shape> {
        let start = self.lexer.at;
        let shape = if self.lexer.eat(b'[') {
            return Ok(Shape::Array);
        } else if self.lexer.eat(b'{') {
            return Ok(Shape::Struct { packed: false });
        } else if self.lexer.eat(b'<') {
            return Ok(if self.lexer.eat(b'{') { Shape::Struct { packed: true } } else { Shape::Vector });
        } else if self.lexer.eat_word("splat") {
            Shape::Splat
        } else if self.lexer.eat_word("ptrauth") {
            Shape::PtrAuth
        } else {
            let opcode = self.lexer.eat_known(|word| Opcode::from_name(word).filter(|&it| operand_count(it).is_some()));
            return self.expression_opening(opcode.ok_or_else(|| self.unsuited(start, ty))?);
        };
        self.lexer.expect(b'(')?;
        Ok(shape)
    }

    fn expression_opening(&mut self, opcode: Opcode) -> Result<Shape> {
        let mut expression = Expression::new(opcode, Span::EMPTY);
        match opcode {
            Opcode::ICmp | Opcode::FCmp => expression.predicate = self.predicate(opcode)?,
            _ if opcode.definition().family == Family::Cast => {}
            _ => expression.flags = self.flags(opcode)?,
        }
        if opcode == Opcode::GetElementPtr && self.lexer.eat_word("inrange") {
            // The bounds have the width of an index, to which LLVM's reader does not bring them.
            let range = self.bounds_in_parentheses()?;
            expression.in_range = Some(InRange::Offsets(range.into()));
        }
        self.lexer.expect(b'(')?;
        if opcode == Opcode::GetElementPtr {
            expression.source = self.ty()?;
            self.lexer.expect(b',')?;
        }
        Ok(Shape::Expression(expression))
    }

    /// Reads what follows the last member, and puts the constant together.
    fn close(&mut self, Open { shape, ty, first_member, offset }: Open) -> Result<Member> {
        let mut target = TypeId::VOID;
        if matches!(&shape, Shape::Expression(it) if it.opcode.definition().family == Family::Cast) {
            self.lexer.expect_word("to")?;
            target = self.ty()?;
        }
        if !self.lexer.eat(shape.closing_mark()) {
            return Err(self.lexer.expected_marks(&[b',', shape.closing_mark()]));
        }
        if let Shape::Struct { packed: true } = shape {
            self.lexer.expect(b'>')?;
        }
        let mut all = std::mem::take(&mut self.constants.members);
        let members = &all[first_member..];
        let member = match shape {
            Shape::Expression(expression) => self.expression(expression, target, members, offset)?,
            Shape::PtrAuth => self.pointer_authentication(members, offset)?,
            Shape::Splat => Member { ty, value: self.splat(ty, members, offset)? },
            _ => {
                self.check_members(&shape, ty, members, offset)?;
                Member { ty, value: Held::Loose(self.aggregate(ty, members)) }
            }
        };
        all.truncate(first_member);
        self.constants.members = all;
        if ty != member.ty && ty != TypeId::VOID {
            return Err(self.mistyped(offset, member.ty, ty));
        }
        Ok(member)
    }

    fn check_members(&self, shape: &Shape, ty: TypeId, members: &[Member], offset: usize) -> Result {
        let count = match (shape, &self.module.types[ty]) {
            (Shape::Array, &Type::Array { length, .. }) => length,
            (Shape::Vector, &Type::Vector { length, scalable: false, .. }) => length.into(),
            (Shape::Struct { packed }, Type::Struct { fields, packed: other, .. }) if packed == other => {
                fields.len() as u64
            }
            _ => return Err(self.unsuited(offset, ty)),
        };
        if count != members.len() as u64 {
            let message = format!("{} has {count} members, but this has {}", self.type_name(ty), members.len());
            return Err(fault(&TEXT_TYPE, offset, message));
        }
        let mut pairs = members.iter().zip(self.module.types[ty].parts().cycle()).enumerate();
        match pairs.find(|(_, (member, wanted))| member.ty != *wanted) {
            None => Ok(()),
            Some((position, (member, wanted))) => {
                let (wanted, found) = (self.type_name(wanted), self.type_name(member.ty));
                Err(fault(&TEXT_TYPE, offset, format!("member {position} must be {wanted}, but is {found}")))
            }
        }
    }

    /// The shortest form of an aggregate, which is the one that LLVM stores.
    fn aggregate(&mut self, ty: TypeId, members: &[Member]) -> Constant {
        if members.is_empty() && matches!(self.module.types[ty], Type::Array { .. }) {
            return Constant::Poison;
        }
        let is_every_member = |&it: &Constant| members.iter().all(|member| member.value == Held::Loose(it));
        if let Some(constant) = [Constant::Null, Constant::Poison, Constant::Undef].into_iter().find(is_every_member) {
            return constant;
        }
        let (types, element) = (&self.module.types, members[0].ty);
        let width = match (&types[ty], &types[element]) {
            (Type::Struct { .. }, _) => 0,
            (_, &Type::Integer(bits @ (8 | 16 | 32 | 64)) | &Type::Byte(bits @ (8 | 16 | 32 | 64))) => bits,
            (_, &Type::Float(kind)) if kind.bits() <= 64 => kind.bits(),
            _ => 0,
        };
        let bits = |member: &Member| match member.value {
            Held::Loose(Constant::Null) => Some(0),
            Held::Loose(Constant::Integer(value)) => Some(value as u64 & u64::MAX >> (64 - width)),
            Held::Loose(Constant::Float(bits)) => Some(bits),
            _ => None,
        };
        if width == 0 || members.iter().any(|member| bits(member).is_none()) {
            Constant::Aggregate(self.operands_of(members))
        } else if width == 8 && matches!(types[ty], Type::Array { .. }) {
            Constant::Bytes(self.store().bytes.add(members.iter().filter_map(bits).map(|bits| bits as u8)))
        } else {
            Constant::Data(self.store().numbers.add(members.iter().filter_map(bits)))
        }
    }

    fn operands_of(&mut self, members: &[Member]) -> Span<ValueId> {
        // Giving a constant its id adds no operand, so these stay together.
        let start = self.store().operands.len();
        for &member in members {
            let id = self.id_of(member);
            self.store().operands.push(id);
        }
        self.store().operands.since(start)
    }

    fn splat(&mut self, ty: TypeId, members: &[Member], offset: usize) -> Result<Held> {
        let (&Type::Vector { element, length, scalable }, &[member]) = (&self.module.types[ty], members) else {
            return Err(self.unsuited(offset, ty));
        };
        if member.ty != element {
            return Err(self.mistyped(offset, member.ty, element));
        }
        match member.value {
            Held::Loose(Constant::Null | Constant::Undef | Constant::Poison) => Ok(member.value),
            Held::Loose(Constant::Integer(_) | Constant::WideInteger(_)) => Ok(member.value),
            Held::Loose(Constant::Float(_) | Constant::WideFloat(_)) => Ok(member.value),
            _ if scalable => {
                let loose = |ty, constant| Member { ty, value: Held::Loose(constant) };
                let mask = self.add_type(Type::Vector { element: TypeId::I32, length, scalable }, offset)?;
                let (poison, first) = (loose(ty, Constant::Poison), loose(TypeId::I64, Constant::Null));
                let mut apply = |opcode, operands: [Member; 3]| {
                    self.expression(Expression::new(opcode, Span::EMPTY), TypeId::VOID, &operands, offset)
                };
                let inserted = apply(Opcode::InsertElement, [poison, member, first])?;
                Ok(apply(Opcode::ShuffleVector, [inserted, poison, loose(mask, Constant::Null)])?.value)
            }
            _ => {
                self.spend(length.into(), offset)?;
                let copies = std::iter::repeat_n(self.id_of(member), length as usize);
                Ok(Held::Loose(Constant::Aggregate(self.store().operands.add(copies))))
            }
        }
    }

    fn pointer_authentication(&mut self, members: &[Member], offset: usize) -> Result<Member> {
        let [pointer, _key, optional @ ..] = members else {
            return Err(fault(&TEXT_SYNTAX, offset, "`ptrauth` takes at least a pointer and a key"));
        };
        let defaults =
            [TypeId::I64, TypeId::PTR, TypeId::PTR].map(|ty| Member { ty, value: Held::Loose(Constant::Null) });
        let Some(defaults) = defaults.get(optional.len()..) else {
            return Err(fault(&TEXT_SYNTAX, offset, "`ptrauth` takes at most five operands"));
        };
        let operands = self.operands_of(&[members, defaults].concat());
        Ok(Member { ty: pointer.ty, value: Held::Loose(Constant::PtrAuth(operands)) })
    }

    /// `target` is the type that a cast states.
    fn expression(
        &mut self,
        mut expression: Expression,
        target: TypeId,
        members: &[Member],
        offset: usize,
    ) -> Result<Member> {
        let opcode = expression.opcode;
        let count = operand_count(opcode).unwrap_or_default();
        if members.len() < count || members.len() > count && opcode != Opcode::GetElementPtr {
            let message = format!("`{}` takes {count} operands, but has {}", opcode.name(), members.len());
            return Err(fault(&TEXT_SYNTAX, offset, message));
        }
        let members = if opcode == Opcode::Select { &[members[1], members[2], members[0]] } else { members };
        let types = Vec::from_iter(members.iter().map(|member| member.ty));
        let mut plain = Instruction::new(opcode, Span::EMPTY);
        plain.ty = target;
        let ty = match opcode {
            Opcode::GetElementPtr => self.address_type(&types),
            _ => self.module.scope().result_type(&self.body, &plain, |position| types.get(position).copied()),
        };
        let ty = ty.ok_or_else(|| super::instruction::untyped(opcode, offset))?;
        if opcode == Opcode::BitCast {
            self.check_bitcast(types[0], ty, offset)?;
        }
        if matches!(self.module.types[expression.source], Type::Vector { scalable: true, .. }) {
            return Err(fault(&TEXT_TYPE, offset, "a constant address cannot step over a scalable vector"));
        }
        // Typed pointers needed these two, and LLVM folds them away.
        let is_zero = |index: &Member| index.value == Held::Loose(Constant::Null);
        let is_no_step = opcode == Opcode::GetElementPtr && expression.in_range.is_none();
        let is_first_element = is_no_step && members[1..].iter().all(is_zero) && self.steps_into(&expression, &types);
        if ty == types[0] && (is_first_element || opcode == Opcode::BitCast && self.is_pointer(ty)) {
            return Ok(members[0]);
        }
        if let Some(InRange::Offsets(range)) = &mut expression.in_range {
            range.bits = self.index_bits(types[0]);
        }
        expression.operands = self.operands_of(members);
        Ok(Member { ty, value: Held::Loose(Constant::Expression(self.store().expressions.push(expression))) })
    }

    /// In bitcode, LLVM takes such a cast for one of old times and replaces it, so the verifier does not refuse it.
    pub(super) fn check_bitcast(&self, from: TypeId, to: TypeId, offset: usize) -> Result {
        let (from, to) = (self.module.types.scalar(from), self.module.types.scalar(to));
        match from != to && self.is_pointer(from) && self.is_pointer(to) {
            true => Err(fault(&TEXT_TYPE, offset, "`bitcast` cannot change the address space; `addrspacecast` does")),
            false => Ok(()),
        }
    }

    pub(super) fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(self.module.types[ty], Type::Pointer { .. })
    }

    /// The type of `getelementptr` with operands of these types.
    fn address_type(&self, operands: &[TypeId]) -> Option<TypeId> {
        let types = &self.module.types;
        let element = Some(types.scalar(operands[0])).filter(|&pointer| self.is_pointer(pointer))?;
        let vector = operands.iter().find_map(|&ty| match types[ty] {
            Type::Vector { length, scalable, .. } => Some(Type::Vector { element, length, scalable }),
            _ => None,
        });
        Some(vector.map_or(element, |vector| types.intern(vector)))
    }

    /// Whether indices of zero with the types after the first are right for the source, so that nothing is left to verify.
    fn steps_into(&self, expression: &Expression, operands: &[TypeId]) -> bool {
        let types = &self.module.types;
        let step = |ty: TypeId, &index: &TypeId| match types[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => Some(element),
            _ => types.member(ty, 0).filter(|_| index == TypeId::I32),
        };
        let reached = operands.iter().skip(2).try_fold(expression.source, step);
        let is_sized = |ty| !matches!(types[ty], Type::Opaque { .. } | Type::Function { .. } | Type::Label);
        reached.is_some_and(is_sized) && operands[1..].iter().all(|&index| matches!(types[index], Type::Integer(_)))
    }

    /// The width of the offsets from a pointer.
    fn index_bits(&self, pointer: TypeId) -> u32 {
        let Type::Pointer { space, .. } = self.module.types[self.module.types.scalar(pointer)] else { return 64 };
        self.globals.layout.pointer(space).index_bits.clamp(1, 64)
    }
}

/// How many operands a constant expression has at least, if any release from 15 on has it.
fn operand_count(opcode: Opcode) -> Option<usize> {
    match (opcode.definition().family, opcode) {
        (Family::Unary | Family::Cast, _) | (_, Opcode::GetElementPtr) => Some(1),
        (Family::Binary, _) | (_, Opcode::ICmp | Opcode::FCmp | Opcode::ExtractElement) => Some(2),
        (_, Opcode::Select | Opcode::InsertElement | Opcode::ShuffleVector) => Some(3),
        _ => None,
    }
}
