//! Attributes, as the file groups them.

use irkit_spec::llvm::TypeClass;

use super::{AttributeKind, IntegerRange, Str, Type, TypeId, Types};
use crate::{Table, index_type};

index_type! {
    /// The attributes of one target.
    pub AttributeGroupId
}

index_type! {
    /// The attributes of a function or a call, with those of its result and its parameters.
    pub AttributeListId
}

/// What attributes apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AttributeTarget {
    /// The function, the call or the variable.
    Function,
    /// The return value.
    Result,
    /// A parameter, counted from 0.
    Parameter(u32),
}

impl AttributeTarget {
    /// The target that has this number in bitcode.
    pub fn from_wire(index: u32) -> Self {
        match index {
            u32::MAX => Self::Function,
            0 => Self::Result,
            _ => Self::Parameter(index - 1),
        }
    }

    /// Its number in bitcode.
    pub fn to_wire(self) -> u32 {
        match self {
            Self::Function => u32::MAX,
            Self::Result => 0,
            Self::Parameter(index) => index.wrapping_add(1),
        }
    }
}

/// One attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attribute {
    /// Which it is.
    pub kind: AttributeKind,
    /// What is stored with it. In an old file, `byval`, `sret`, `inalloca` and `uwtable` have none.
    pub value: AttributeValue,
}

impl Attribute {
    /// Whether a parameter or a result of this type can have the attribute. LLVM drops it on load if not.
    #[inline]
    pub fn suits(&self, ty: TypeId, types: &Types) -> bool {
        match (self.kind.definition().map_or(TypeClass::Any, |definition| definition.needs), &self.value) {
            (TypeClass::Any, _) => true,
            (TypeClass::Value, _) => ty != TypeId::VOID,
            (TypeClass::Integer, _) => matches!(types[ty], Type::Integer(_)),
            (TypeClass::Integers, AttributeValue::Range(range)) => types[types.scalar(ty)] == Type::Integer(range.bits),
            (TypeClass::Integers, _) => matches!(types[types.scalar(ty)], Type::Integer(_)),
            (TypeClass::Pointer, _) => matches!(types[ty], Type::Pointer { .. }),
            (TypeClass::Pointers, _) => matches!(types[types.scalar(ty)], Type::Pointer { .. }),
            (TypeClass::Floats, _) => types.holds_floats(ty),
        }
    }
}

/// What is stored with an attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttributeValue {
    /// Nothing.
    None,
    /// An integer. For `memory`, the top byte is a version, and version 0 has no bits for `errnomem`.
    Integer(u64),
    /// A type.
    Type(TypeId),
    /// A range.
    Range(Box<IntegerRange>),
    /// A list of ranges of one width.
    Ranges(Box<[IntegerRange]>),
    /// The strings, in the module's store, of an attribute of the kind [`AttributeKind::STRING`].
    String {
        /// Its name.
        key: Str,
        /// Its value.
        value: Str,
    },
}

/// The attributes of one target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AttributeGroup {
    /// What they apply to.
    pub target: AttributeTarget,
    /// The attributes, as stored.
    pub attributes: Vec<Attribute>,
}

/// Every attribute of a module.
#[derive(Clone, Debug, Default)]
pub struct Attributes {
    /// The groups, which lists share.
    pub groups: Table<AttributeGroupId, AttributeGroup>,
    /// The lists, which globals and calls share.
    pub lists: Table<AttributeListId, Vec<AttributeGroupId>>,
}

impl Attributes {
    /// The groups of a list.
    pub fn groups_of(&self, list: Option<AttributeListId>) -> impl Iterator<Item = &AttributeGroup> + Clone {
        list.map_or(&[][..], |list| &self.lists[list]).iter().map(|&group| &self.groups[group])
    }

    /// The attributes that a list gives to one target.
    pub fn on(
        &self,
        list: Option<AttributeListId>,
        target: AttributeTarget,
    ) -> impl Iterator<Item = &Attribute> + Clone {
        self.groups_of(list).filter(move |group| group.target == target).flat_map(|group| &group.attributes)
    }

    /// The value of one attribute of one target, if the list has it.
    pub fn get(
        &self,
        list: Option<AttributeListId>,
        target: AttributeTarget,
        kind: AttributeKind,
    ) -> Option<&AttributeValue> {
        self.on(list, target).find(|attribute| attribute.kind == kind).map(|attribute| &attribute.value)
    }

    /// Adds a list of new groups.
    pub fn add(&mut self, groups: impl IntoIterator<Item = AttributeGroup>) -> AttributeListId {
        let groups = groups.into_iter().map(|group| self.groups.push(group)).collect();
        self.lists.push(groups)
    }
}
