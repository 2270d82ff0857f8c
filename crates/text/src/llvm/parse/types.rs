//! Types, and their definitions.

use foldhash::HashMap;
use irkit_model::Idx;
use irkit_model::llvm::{AddressSpace, FloatKind, Str, Type, TypeId};
use irkit_spec::llvm::rules::{TEXT_NAME, TEXT_SYNTAX, TEXT_TYPE};

use super::Parser;
use super::lexer::Lexer;
use crate::parsing::{Marks, Name, Result, Symbols, Unique, fault};

/// The width of the widest integer.
const MOST_BITS: u32 = 1 << 23;

/// Up to sixteen bytes of text.
type Spelling = u128;

/// For each length up to sixteen, the bits of a spelling that has it.
const MASKS: [Spelling; 17] = {
    let (mut masks, mut length) = ([0; 17], 1);
    while length <= 16 {
        masks[length] = Spelling::MAX >> (128 - 8 * length);
        length += 1;
    }
    masks
};

/// The keyword at the cursor, or the text up to the first mark that could close its bracket, with its length.
#[inline]
fn spelling(lexer: &Lexer) -> Option<(Spelling, usize)> {
    const ONES: u128 = u128::MAX / 255;
    let bytes = u128::from_le_bytes(*lexer.text[lexer.at..].first_chunk()?);
    let length = match lexer.next {
        // Each of these closes with the character that comes two later.
        open @ (b'<' | b'[' | b'{') => {
            let others = bytes ^ (u128::from(open + 2) * ONES);
            (others.wrapping_sub(ONES) & !others & (0x80 * ONES)).trailing_zeros() as usize / 8 + 1
        }
        _ => lexer.word.len(),
    };
    (1..=16).contains(&length).then(|| (bytes & MASKS[length], length))
}

#[derive(Default)]
pub struct Types<'t> {
    pub names: Symbols<'t, TypeId>,
    /// How deep each type nests. A name for a type lets that grow without any nesting in the text.
    depths: Vec<u32>,
    /// Short types by the way they have been spelled. A text spells few, and repeats them on every line.
    spelled: HashMap<Spelling, TypeId>,
    /// The types of the pointers into each address space, and those of functions.
    pointers: HashMap<AddressSpace, TypeId>,
    signatures: Unique<TypeId>,
    /// The parameters of the function types that are being read.
    pub parameters: Vec<TypeId>,
}

impl Types<'_> {
    pub fn new(text: &[u8]) -> Self {
        Self { names: Symbols::for_text(text), ..Self::default() }
    }
}

impl<'t> Parser<'t> {
    /// Any type but `void`.
    #[inline(always)]
    pub(super) fn ty(&mut self) -> Result<TypeId> {
        let start = self.lexer.at;
        match self.result_type()? {
            TypeId::VOID => Err(fault(&TEXT_TYPE, start, "only the result of a function can be `void`")),
            ty => Ok(ty),
        }
    }

    /// Any type.
    #[inline]
    pub(super) fn result_type(&mut self) -> Result<TypeId> {
        let start = self.lexer.at;
        let common = match self.lexer.word {
            b"ptr" => Some(TypeId::PTR),
            b"i32" => Some(TypeId::I32),
            b"i64" => Some(TypeId::I64),
            b"i8" => Some(TypeId::I8),
            b"i1" => Some(TypeId::I1),
            b"void" => Some(TypeId::VOID),
            b"label" => Some(TypeId::LABEL),
            _ => None,
        };
        let ty = match common {
            Some(ty) => {
                self.lexer.skip_word();
                ty
            }
            None => self.other_type()?,
        };
        match matches!(self.lexer.next, b'*' | b'(') || self.lexer.word == b"addrspace" {
            true => self.suffixes(ty, start),
            false => Ok(ty),
        }
    }

    #[inline(never)]
    fn other_type(&mut self) -> Result<TypeId> {
        if self.lexer.next == b'%' {
            return self.named_type();
        }
        let (start, spelling) = (self.lexer.at, spelling(&self.lexer));
        if let Some((&id, length)) = spelling.and_then(|(key, length)| Some((self.types.spelled.get(&key)?, length))) {
            self.lexer.seek(start + length);
            return Ok(id);
        }
        self.newly_spelled_type(spelling)
    }

    #[inline(never)]
    fn newly_spelled_type(&mut self, spelling: Option<(Spelling, usize)>) -> Result<TypeId> {
        let (start, id) = (self.lexer.at, self.new_type()?);
        let is_whole =
            |&(_, length): &(Spelling, usize)| Lexer::new(self.lexer.text, start + length).at == self.lexer.at;
        self.types.spelled.extend(spelling.filter(is_whole).map(|(key, _)| (key, id)));
        Ok(id)
    }

    fn new_type(&mut self) -> Result<TypeId> {
        let start = self.lexer.at;
        let ty = match self.lexer.next {
            b'[' | b'<' | b'{' => self.nested(Self::bracketed_type)?,
            _ if self.lexer.word == b"target" => self.nested(Self::target_type)?,
            _ => self.lexer.known("a type", keyword_type)?,
        };
        if let Type::Byte(_) = ty {
            self.needs(ty.since());
        }
        self.add_type(ty, start)
    }

    pub(super) fn add_type(&mut self, ty: Type, offset: usize) -> Result<TypeId> {
        let depths = &mut self.types.depths;
        let depth = ty.parts().map(|part| depths.get(part.index()).map_or(1, |depth| depth + 1)).max().unwrap_or(0);
        if depth > self.limits.nesting_depth {
            return Err(self.too_deep(offset));
        }
        let id = self.module.types.add(ty);
        depths.resize(depths.len().max(id.index() + 1), 0);
        depths[id.index()] = depth;
        Ok(id)
    }

    #[inline]
    pub(super) fn pointer(&mut self, space: AddressSpace) -> TypeId {
        if space == AddressSpace(0) {
            return TypeId::PTR;
        }
        *self
            .types
            .pointers
            .entry(space)
            .or_insert_with(|| self.module.types.add(Type::Pointer { pointee: None, space }))
    }

    /// The address space of a pointer.
    pub(super) fn space_of(&self, pointer: TypeId) -> AddressSpace {
        if let Type::Pointer { space, .. } = self.module.types[pointer] { space } else { AddressSpace(0) }
    }

    #[inline(never)]
    fn named_type(&mut self) -> Result<TypeId> {
        let (start, name) = (self.lexer.at, self.lexer.name()?);
        let module = &mut self.module;
        Ok(self.types.names.mention(name.clone(), start, || {
            let name = if let Name::Text(text) = &name { module.store.add_str(text) } else { Str::EMPTY };
            module.types.add(Type::Opaque { name })
        }))
    }

    /// What follows a type to make a pointer to it, or a function that returns it.
    #[inline(never)]
    fn suffixes(&mut self, mut ty: TypeId, start: usize) -> Result<TypeId> {
        if self.lexer.text[start..].starts_with(b"ptr") {
            ty = self.address_space()?.map_or(ty, |space| self.pointer(space));
            if self.lexer.next == b'*' {
                return Err(fault(&TEXT_SYNTAX, self.lexer.at, "`ptr` is a pointer already, and takes no `*`"));
            }
        }
        loop {
            if self.lexer.next == b'(' {
                ty = self.nested(|parser| parser.function_type(ty, start))?;
            } else if self.lexer.next == b'*' || self.lexer.word == b"addrspace" {
                if matches!(ty, TypeId::VOID | TypeId::LABEL | TypeId::METADATA | TypeId::TOKEN) {
                    return Err(fault(&TEXT_TYPE, start, format!("nothing can point to {}", self.type_name(ty))));
                }
                let space = self.address_space()?.unwrap_or_default();
                self.lexer.expect(b'*')?;
                ty = self.pointer(space);
            } else {
                return Ok(ty);
            }
        }
    }

    fn function_type(&mut self, result: TypeId, start: usize) -> Result<TypeId> {
        let (first, mut variadic) = (self.types.parameters.len(), false);
        self.lexer.expect(b'(')?;
        let mut continues = self.lexer.next != b')';
        while continues {
            variadic = self.lexer.eat_ellipsis();
            if !variadic {
                let parameter = self.ty()?;
                self.types.parameters.push(parameter);
            }
            continues = !variadic && self.lexer.eat(b',');
        }
        self.lexer.expect(b')')?;
        self.signature(result, first, variadic, start)
    }

    /// The type of a function, which takes the parameters from `first` on out of those that are being read.
    pub(super) fn signature(&mut self, result: TypeId, first: usize, variadic: bool, offset: usize) -> Result<TypeId> {
        let contents_of = |id| self.module.types.signature(id).map(|it| (it.result, it.parameters, it.variadic));
        let found = self.types.signatures.find(Some((result, &self.types.parameters[first..], variadic)), contents_of);
        let id = found.or_else(|digest| {
            let id = self.new_signature(result, self.types.parameters[first..].into(), variadic, offset)?;
            Ok(self.types.signatures.insert(digest, id))
        });
        self.types.parameters.truncate(first);
        id
    }

    fn new_signature(
        &mut self,
        result: TypeId,
        parameters: Box<[TypeId]>,
        variadic: bool,
        offset: usize,
    ) -> Result<TypeId> {
        let is_function = |ty: TypeId| matches!(self.module.types[ty], Type::Function { .. });
        if is_function(result) || matches!(result, TypeId::LABEL | TypeId::METADATA) {
            return Err(fault(&TEXT_TYPE, offset, format!("a function cannot return {}", self.type_name(result))));
        }
        if let Some(&ty) = parameters.iter().find(|&&ty| is_function(ty) || ty == TypeId::LABEL) {
            return Err(fault(&TEXT_TYPE, offset, format!("a parameter cannot be {}", self.type_name(ty))));
        }
        self.add_type(Type::Function { result, parameters, variadic }, offset)
    }

    /// An array, a vector or a structure.
    fn bracketed_type(&mut self) -> Result<Type> {
        if self.lexer.eat(b'[') {
            let length = self.lexer.unsigned(64)?;
            self.lexer.expect_word("x")?;
            let element = self.member_type()?;
            self.lexer.expect(b']')?;
            return Ok(Type::Array { element, length });
        }
        let packed = self.lexer.eat(b'<');
        let ty = if self.lexer.eat(b'{') {
            let mut fields = Vec::new();
            let mut continues = !self.lexer.eat(b'}');
            while continues {
                fields.push(self.member_type()?);
                continues = self.lexer.continues(b'}')?;
            }
            Type::Struct { name: None, fields: fields.into(), packed }
        } else {
            self.vector_type()?
        };
        if packed {
            self.lexer.expect(b'>')?;
        }
        Ok(ty)
    }

    fn vector_type(&mut self) -> Result<Type> {
        let scalable = self.lexer.eat_word("vscale");
        if scalable {
            self.lexer.expect_word("x")?;
        }
        let (start, length) = (self.lexer.at, self.lexer.u32()?);
        self.lexer.expect_word("x")?;
        let element = self.ty()?;
        let is_scalar = matches!(
            self.module.types[element],
            Type::Integer(_) | Type::Byte(_) | Type::Float(_) | Type::Pointer { .. } | Type::Target { .. }
        );
        if length == 0 || !is_scalar {
            return Err(fault(&TEXT_TYPE, start, "a vector holds one or more numbers or pointers"));
        }
        Ok(Type::Vector { element, length, scalable })
    }

    fn member_type(&mut self) -> Result<TypeId> {
        let (start, ty) = (self.lexer.at, self.ty()?);
        match self.module.types[ty] {
            Type::Label | Type::Metadata | Type::Token | Type::Function { .. } => {
                Err(fault(&TEXT_TYPE, start, format!("an aggregate cannot hold {}", self.type_name(ty))))
            }
            _ => Ok(ty),
        }
    }

    fn target_type(&mut self) -> Result<Type> {
        self.lexer.skip_word();
        self.lexer.expect(b'(')?;
        let (name, mut types, mut integers) = (self.lexer.string()?, Vec::new(), Vec::new());
        while self.lexer.continues(b')')? {
            match self.lexer.at_integer() || !integers.is_empty() {
                true => integers.push(self.lexer.u32()?),
                false => types.push(self.result_type()?),
            }
        }
        Ok(Type::Target { name: name.into(), types: types.into(), integers: integers.into() })
    }

    /// `addrspace(...)`, if it stands here.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<AddressSpace>> {
        if !self.lexer.eat_word("addrspace") {
            return Ok(None);
        }
        self.lexer.expect(b'(')?;
        let space = match self.lexer.next {
            b'"' => {
                let before = self.lexer;
                let space = self.globals.layout.named_space(&self.lexer.string()?);
                space.ok_or_else(|| before.expected("the name of an address space of the data layout"))?
            }
            _ => AddressSpace(self.lexer.unsigned(24)? as u32),
        };
        self.lexer.expect(b')')?;
        Ok(Some(space))
    }

    /// `%name = type ...`
    pub(super) fn type_definition(&mut self) -> Result {
        let (start, name) = (self.lexer.at, self.lexer.name()?);
        self.lexer.expect(b'=')?;
        self.lexer.expect_word("type")?;
        let mut ahead = self.lexer;
        ahead.eat(b'<');
        if ahead.next != b'{' && self.lexer.word != b"opaque" {
            // This is only another name for a type, and so has to come before its uses.
            let ty = self.ty()?;
            return match self.types.names.define(name, start, || ty) {
                Ok(defined) if defined == ty => Ok(()),
                Ok(_) => Err(fault(&TEXT_NAME, start, "only a structure can be used before its definition")),
                Err(earlier) => Err(self.redefined(start, earlier)),
            };
        }
        let stored = if let Name::Text(text) = &name { self.module.store.add_str(text) } else { Str::EMPTY };
        let id = self.types.names.define(name, start, || self.module.types.add(Type::Opaque { name: stored }));
        let id = id.map_err(|earlier| self.redefined(start, earlier))?;
        if !self.lexer.eat_word("opaque")
            && let Type::Struct { fields, packed, .. } = self.bracketed_type()?
        {
            self.module.types.replace(id, Type::Struct { name: Some(stored), fields, packed });
        }
        Ok(())
    }
}

fn keyword_type(word: &[u8]) -> Option<Type> {
    let width = |digits: &[u8]| str::from_utf8(digits).ok()?.parse().ok().filter(|it| (1..=MOST_BITS).contains(it));
    Some(match word {
        b"float" => Type::Float(FloatKind::Float),
        b"double" => Type::Float(FloatKind::Double),
        b"half" => Type::Float(FloatKind::Half),
        b"bfloat" => Type::Float(FloatKind::BFloat),
        b"x86_fp80" => Type::Float(FloatKind::X86Fp80),
        b"fp128" => Type::Float(FloatKind::Fp128),
        b"ppc_fp128" => Type::Float(FloatKind::PpcFp128),
        b"metadata" => Type::Metadata,
        b"token" => Type::Token,
        b"x86_amx" => Type::X86Amx,
        b"x86_mmx" => Type::Vector { element: TypeId::I64, length: 1, scalable: false },
        [b'i', digits @ ..] => Type::Integer(width(digits)?),
        [b'b', digits @ ..] => Type::Byte(width(digits)?),
        _ => return None,
    })
}
