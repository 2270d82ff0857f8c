//! Types, and the table that makes equal types have equal ids.

use std::ops::Index;
use std::sync::{Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use irkit_spec::llvm::TypeCode;

use super::{Era, Str};
use crate::{Idx, index_type};

index_type! {
    /// A type in [`Types`]. Two types are the same exactly if their ids are.
    pub TypeId
}

impl TypeId {
    /// `void`, in every module.
    pub const VOID: Self = Self(0);
    /// `label`, in every module.
    pub const LABEL: Self = Self(1);
    /// `metadata`, in every module.
    pub const METADATA: Self = Self(2);
    /// `token`, in every module.
    pub const TOKEN: Self = Self(3);
    /// `i1`, in every module.
    pub const I1: Self = Self(4);
    /// `i8`, in every module.
    pub const I8: Self = Self(5);
    /// `i32`, in every module.
    pub const I32: Self = Self(6);
    /// `i64`, in every module.
    pub const I64: Self = Self(7);
    /// The opaque `ptr` of address space 0, in every module.
    pub const PTR: Self = Self(8);
}

/// The number of an address space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AddressSpace(pub u32);

/// A floating-point format, by its name in LLVM's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatKind {
    /// `half`
    Half,
    /// `bfloat`
    BFloat,
    /// `float`
    Float,
    /// `double`
    Double,
    /// `x86_fp80`
    X86Fp80,
    /// `fp128`
    Fp128,
    /// `ppc_fp128`
    PpcFp128,
}

impl FloatKind {
    /// The width in bits.
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X86Fp80 => 80,
            Self::Fp128 | Self::PpcFp128 => 128,
        }
    }

    /// The bits of the float that a record stores as these words. A narrow one has only the first.
    pub fn bits_of(self, [first, second]: [u64; 2]) -> u128 {
        let (first, second) = (u128::from(first), u128::from(second));
        match self {
            Self::X86Fp80 => first << 16 | second & 0xffff,
            Self::Fp128 | Self::PpcFp128 => second << 64 | first,
            _ => first & ((1 << self.bits()) - 1),
        }
    }
}

/// A type. Names are in the module's store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// `void`
    Void,
    /// `label`
    Label,
    /// `metadata`
    Metadata,
    /// `token`
    Token,
    /// `x86_mmx`, which LLVM 20 and later read as `<1 x i64>`.
    X86Mmx,
    /// `x86_amx`
    X86Amx,
    /// An integer of this many bits.
    Integer(u32),
    /// This many bits of raw memory, which may hold parts of pointers. LLVM has it since 23.
    Byte(u32),
    /// A floating-point number.
    Float(FloatKind),
    /// A pointer.
    Pointer {
        /// What it points to, unless it is opaque. In a 2.x module, this may lead back to the pointer.
        pointee: Option<TypeId>,
        /// Where it points.
        space: AddressSpace,
    },
    /// An array.
    Array {
        /// The type of each element.
        element: TypeId,
        /// The number of elements.
        length: u64,
    },
    /// A vector.
    Vector {
        /// The type of each element.
        element: TypeId,
        /// The number of elements, or its factor if the vector is scalable.
        length: u32,
        /// Whether the length is a multiple of `vscale`.
        scalable: bool,
    },
    /// A structure.
    Struct {
        /// Set, though perhaps empty, if the structure has an identity. Only such a one can contain itself.
        name: Option<Str>,
        /// The type of each field.
        fields: Box<[TypeId]>,
        /// Whether there is no padding.
        packed: bool,
    },
    /// A structure with an identity and no body.
    Opaque {
        /// Its name.
        name: Str,
    },
    /// A union, which only LLVM 2.7 had.
    Union(Box<[TypeId]>),
    /// The type of a function.
    Function {
        /// What it returns.
        result: TypeId,
        /// The type of each parameter.
        parameters: Box<[TypeId]>,
        /// Whether it takes further arguments.
        variadic: bool,
    },
    /// A type that only a target knows.
    Target {
        /// Its name.
        name: Box<[u8]>,
        /// The parameters that are types.
        types: Box<[TypeId]>,
        /// The parameters that are integers.
        integers: Box<[u32]>,
    },
}

impl Type {
    /// The most bits that bitcode can give an integer.
    pub const WIDEST: u32 = 1 << 24;

    /// The types whose record has no operand, each with the code of that.
    pub const PLAIN: &[(TypeCode, Self)] = &[
        (TypeCode::VOID, Self::Void),
        (TypeCode::LABEL, Self::Label),
        (TypeCode::METADATA, Self::Metadata),
        (TypeCode::TOKEN, Self::Token),
        (TypeCode::X86_MMX, Self::X86Mmx),
        (TypeCode::X86_AMX, Self::X86Amx),
        (TypeCode::HALF, Self::Float(FloatKind::Half)),
        (TypeCode::BFLOAT, Self::Float(FloatKind::BFloat)),
        (TypeCode::FLOAT, Self::Float(FloatKind::Float)),
        (TypeCode::DOUBLE, Self::Float(FloatKind::Double)),
        (TypeCode::X86_FP80, Self::Float(FloatKind::X86Fp80)),
        (TypeCode::FP128, Self::Float(FloatKind::Fp128)),
        (TypeCode::PPC_FP128, Self::Float(FloatKind::PpcFp128)),
    ];

    /// The types that it is made of, with a pointer's pointee, and a function's result before its parameters.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = TypeId> + Clone + '_ {
        let (first, rest): (_, &[TypeId]) = match self {
            Self::Pointer { pointee, .. } => (*pointee, &[]),
            Self::Array { element, .. } | Self::Vector { element, .. } => (Some(*element), &[]),
            Self::Struct { fields: types, .. } | Self::Union(types) | Self::Target { types, .. } => (None, types),
            Self::Function { result, parameters, .. } => (Some(*result), parameters),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest.iter().copied())
    }

    /// The same as [`Self::parts`], to be changed.
    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut TypeId> {
        let (first, rest): (_, &mut [TypeId]) = match self {
            Self::Pointer { pointee, .. } => (pointee.as_mut(), &mut []),
            Self::Array { element, .. } | Self::Vector { element, .. } => (Some(element), &mut []),
            Self::Struct { fields: types, .. } | Self::Union(types) | Self::Target { types, .. } => (None, types),
            Self::Function { result, parameters, .. } => (Some(result), parameters),
            _ => (None, &mut []),
        };
        first.into_iter().chain(rest)
    }

    /// The first release that has this kind of type.
    pub fn since(&self) -> Era {
        match self {
            Self::Byte(_) => TypeCode::BYTE.since(),
            Self::Target { .. } => TypeCode::TARGET.since(),
            Self::Pointer { pointee: None, .. } => TypeCode::POINTER.since(),
            _ => Self::PLAIN.iter().find(|(_, plain)| plain == self).map_or(Era::OLDEST, |(code, _)| code.since()),
        }
    }

    /// The name, perhaps empty, of a structure that has an identity.
    #[inline]
    pub fn identity(&self) -> Option<Str> {
        match *self {
            Self::Struct { name, .. } => name,
            Self::Opaque { name } => Some(name),
            _ => None,
        }
    }
}

/// The types of a module.
///
/// A file need not list the type of each instruction's result, and bodies are read through a shared reference. So
/// [`Types::intern`] takes `&self`, and a table that was sized by [`Types::len`] may later meet a larger id.
/// An id that names nothing is looked up as `void`.
#[derive(Debug)]
pub struct Types {
    listed: Vec<Type>,
    ids: HashMap<Type, TypeId>,
    /// The types that came through a shared reference. Chunk `n` has room for `2^n` of them.
    late: [OnceLock<Box<[OnceLock<Type>]>>; 32],
    late_ids: Mutex<HashMap<Type, TypeId>>,
}

impl Types {
    /// What the constants of [`TypeId`] stand for.
    pub(super) const FIXED: &[Type] = &[
        Type::Void,
        Type::Label,
        Type::Metadata,
        Type::Token,
        Type::Integer(1),
        Type::Integer(8),
        Type::Integer(32),
        Type::Integer(64),
        Type::Pointer { pointee: None, space: AddressSpace(0) },
    ];

    /// The number of types.
    pub fn len(&self) -> usize {
        self.listed.len() + self.late_ids.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// Never true: every table starts with the constants of [`TypeId`].
    pub fn is_empty(&self) -> bool {
        false
    }

    /// Every type with its id, in order.
    pub fn iter(&self) -> impl Iterator<Item = (TypeId, &Type)> {
        (0..self.len()).map(TypeId::from_index).map(|id| (id, &self[id]))
    }

    /// Every type, each after those that it holds in place. Of a structure that holds itself, one part comes too late.
    pub fn parts_first(&self) -> Vec<TypeId> {
        enum Step {
            Enter(TypeId),
            Leave(TypeId),
        }
        let count = self.len();
        let (mut order, mut is_seen) = (Vec::with_capacity(count), vec![false; count]);
        let mut steps = Vec::from_iter((0..count).rev().map(|index| Step::Enter(TypeId::from_index(index))));
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(ty) => order.push(ty),
                Step::Enter(ty) if is_seen.get_mut(ty.index()).is_none_or(|it| std::mem::replace(it, true)) => {}
                Step::Enter(ty) => {
                    steps.push(Step::Leave(ty));
                    if !matches!(self[ty], Type::Pointer { .. } | Type::Function { .. }) {
                        steps.extend(self[ty].parts().map(Step::Enter));
                    }
                }
            }
        }
        order
    }

    /// The id of a type without an identity, which is added if it is new.
    pub fn intern(&self, ty: Type) -> TypeId {
        if let Some(&id) = self.ids.get(&ty) {
            return id;
        }
        let mut ids = self.late_ids.lock().unwrap_or_else(PoisonError::into_inner);
        let index = ids.len();
        *ids.entry(ty).or_insert_with_key(|ty| {
            let (chunk, slot) = late_position(index);
            self.late[chunk].get_or_init(|| vec![OnceLock::new(); 1 << chunk].into())[slot].get_or_init(|| ty.clone());
            TypeId::from_index(self.listed.len() + index)
        })
    }

    /// The id of a type. One with an identity is always new.
    pub fn add(&mut self, ty: Type) -> TypeId {
        self.settle();
        self.ids.get(&ty).copied().unwrap_or_else(|| {
            let id = self.reserve();
            self.replace(id, ty);
            id
        })
    }

    /// A new opaque structure without a name, to be [replaced](Self::replace) by a type that is used before it is known.
    pub fn reserve(&mut self) -> TypeId {
        self.settle();
        self.listed.push(Type::Opaque { name: Str::EMPTY });
        TypeId::from_index(self.listed.len() - 1)
    }

    /// Changes what an id means. If another id has that meaning already, the two stay different types.
    pub fn replace(&mut self, id: TypeId, ty: Type) {
        self.settle();
        let Some(old) = self.listed.get(id.index()) else { return };
        if old.identity().is_none() && self.ids.get(old) == Some(&id) {
            self.ids.remove(old);
        }
        if ty.identity().is_none() {
            self.ids.entry(ty.clone()).or_insert(id);
        }
        self.listed[id.index()] = ty;
    }

    fn settle(&mut self) {
        if self.late[0].get().is_some() {
            let chunks = std::mem::take(&mut self.late).into_iter().filter_map(OnceLock::into_inner);
            self.listed.extend(chunks.flatten().filter_map(OnceLock::into_inner));
            self.ids.extend(self.late_ids.get_mut().unwrap_or_else(PoisonError::into_inner).drain());
        }
    }

    #[cold]
    fn late(&self, id: TypeId) -> &Type {
        let (chunk, slot) = late_position(id.index() - self.listed.len());
        self.late[chunk].get().and_then(|types| types[slot].get()).unwrap_or(&Type::Void)
    }

    /// The element of a vector, and any other type itself.
    #[inline]
    pub fn scalar(&self, id: TypeId) -> TypeId {
        if let Type::Vector { element, .. } = self[id] { element } else { id }
    }

    /// Whether it is a floating-point type, or a vector of one.
    #[inline]
    pub fn is_float(&self, id: TypeId) -> bool {
        matches!(self[self.scalar(id)], Type::Float(_))
    }

    /// Whether fast-math flags and `nofpclass` apply to it: it is a float or a vector of them, an array of such, or a
    /// literal structure whose fields are all one such type.
    pub fn holds_floats(&self, id: TypeId) -> bool {
        let element = |&id: &TypeId| if let Type::Array { element, .. } = self[id] { Some(element) } else { None };
        match &self[id] {
            Type::Struct { name: None, fields, .. } => {
                fields.first().is_some_and(|&first| self.is_float(first) && fields.iter().all(|&field| field == first))
            }
            Type::Array { .. } => {
                // An array that an edit has made its own element has no innermost one.
                let nested = std::iter::successors(Some(id), element).take(self.len());
                nested.last().is_some_and(|innermost| self.is_float(innermost))
            }
            _ => self.is_float(id),
        }
    }

    /// What a typed pointer points to.
    #[inline]
    pub fn pointee(&self, id: TypeId) -> Option<TypeId> {
        if let Type::Pointer { pointee, .. } = self[id] { pointee } else { None }
    }

    /// A pointer, typed if there is a pointee.
    #[inline]
    pub fn pointer(&self, pointee: Option<TypeId>, space: AddressSpace) -> TypeId {
        if pointee.is_none() && space.0 == 0 { TypeId::PTR } else { self.intern(Type::Pointer { pointee, space }) }
    }

    /// A vector of `element` that is as long as `shape` if that is a vector, and otherwise `element` itself.
    #[inline]
    pub(super) fn shaped_like(&self, shape: TypeId, element: TypeId) -> TypeId {
        match self[shape] {
            Type::Vector { length, scalable, .. } => self.intern(Type::Vector { element, length, scalable }),
            _ => element,
        }
    }

    /// The member of a structure, a union or an array at an index that is in range.
    pub fn member(&self, id: TypeId, index: u64) -> Option<TypeId> {
        match &self[id] {
            Type::Struct { fields, .. } | Type::Union(fields) => fields.get(usize::try_from(index).ok()?).copied(),
            Type::Array { element, length } => (index < *length).then_some(*element),
            _ => None,
        }
    }

    /// The result, the parameters and the variadic flag of a function type.
    #[inline]
    pub fn signature(&self, id: TypeId) -> Option<Signature<'_>> {
        match &self[id] {
            Type::Function { result, parameters, variadic } => {
                Some(Signature { result: *result, parameters, variadic: *variadic })
            }
            _ => None,
        }
    }
}

/// A view of a function type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature<'a> {
    /// What it returns.
    pub result: TypeId,
    /// The type of each parameter.
    pub parameters: &'a [TypeId],
    /// Whether it takes further arguments.
    pub variadic: bool,
}

fn late_position(index: usize) -> (usize, usize) {
    let chunk = (index + 1).ilog2() as usize;
    (chunk, index + 1 - (1 << chunk))
}

impl Index<TypeId> for Types {
    type Output = Type;

    #[inline]
    fn index(&self, id: TypeId) -> &Type {
        self.listed.get(id.index()).unwrap_or_else(|| self.late(id))
    }
}

impl Default for Types {
    fn default() -> Self {
        let mut types =
            Self { listed: Vec::new(), ids: HashMap::default(), late: Default::default(), late_ids: Mutex::default() };
        for ty in Self::FIXED {
            types.add(ty.clone());
        }
        types
    }
}

impl Clone for Types {
    fn clone(&self) -> Self {
        let late_ids = self.late_ids.lock().unwrap_or_else(PoisonError::into_inner);
        let (listed, ids) = (self.listed.clone(), self.ids.clone());
        Self { listed, ids, late: self.late.clone(), late_ids: Mutex::new(late_ids.clone()) }
    }
}
