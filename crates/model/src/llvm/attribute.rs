//! Attributes, as the file groups them.

use irkit_spec::llvm::{ATTRIBUTE_MASK_BITS, TypeClass};

use super::{AttributeKind, AttributeTarget, Era, IntegerRange, Str, Type, TypeId, Types};
use crate::{Table, index_type};

index_type! {
    /// The attributes of one target.
    pub AttributeGroupId
}

index_type! {
    /// The attributes of a function or a call, with those of its result and its parameters.
    pub AttributeListId
}

/// One attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attribute {
    /// Which it is.
    pub kind: AttributeKind,
    /// What is stored with it. In an old file, `byval`, `sret`, `inalloca` and `uwtable` have none.
    pub value: AttributeValue,
}

impl From<AttributeKind> for Attribute {
    /// The attribute of a kind that takes no value.
    fn from(kind: AttributeKind) -> Self {
        Self { kind, value: AttributeValue::None }
    }
}

impl Attribute {
    /// Whether LLVM reads it as no attribute at all, as it does `align 0`.
    pub fn is_absent(&self) -> bool {
        self.value == AttributeValue::Integer(0) && self.kind.definition().is_some_and(|it| it.zero_is_absent)
    }

    /// The first release that has the attribute with a value such as this.
    pub fn since(&self) -> Era {
        let Some(definition) = self.kind.definition() else { return Era::OLDEST };
        match self.value {
            AttributeValue::None => definition.since,
            _ => definition.since.max(definition.valued_since),
        }
    }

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
    /// An integer. [`MemoryEffects`](super::MemoryEffects) reads that of `memory`.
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

/// Where a mask has the alignment in bytes, and the logarithm plus one of the stack's.
const MASK_ALIGN_SHIFT: u32 = 16;
const MASK_STACK_ALIGN_SHIFT: u32 = 37;

impl AttributeGroup {
    /// The attributes that a mask of a release before 3.3 stands for.
    pub fn from_mask(target: AttributeTarget, mask: u64) -> Self {
        let flags = ATTRIBUTE_MASK_BITS.iter().filter(|(bit, _)| mask >> bit & 1 != 0);
        let mut attributes = Vec::from_iter(flags.map(|&(_, kind)| Attribute { kind, value: AttributeValue::None }));
        let align = mask >> MASK_ALIGN_SHIFT & 0xffff;
        let stack_align = 1 << (mask >> MASK_STACK_ALIGN_SHIFT & 7) >> 1;
        for (kind, bytes) in [(AttributeKind::ALIGN, align), (AttributeKind::ALIGNSTACK, stack_align)] {
            attributes.extend((bytes != 0).then_some(Attribute { kind, value: AttributeValue::Integer(bytes) }));
        }
        Self { target, attributes }
    }

    /// The mask that stands for the attributes, if it has a place for each.
    pub fn to_mask(&self) -> Option<u64> {
        let bits = |attribute: &Attribute| match (attribute.kind, &attribute.value) {
            (AttributeKind::ALIGN, &AttributeValue::Integer(bytes @ ..=0xffff)) => Some(bytes << MASK_ALIGN_SHIFT),
            (AttributeKind::ALIGNSTACK, &AttributeValue::Integer(bytes @ 1..=64)) => {
                Some(u64::from(bytes.ilog2() + 1) << MASK_STACK_ALIGN_SHIFT)
            }
            (kind, AttributeValue::None) => ATTRIBUTE_MASK_BITS.iter().find(|it| it.1 == kind).map(|(bit, _)| 1 << bit),
            _ => None,
        };
        self.attributes.iter().try_fold(0, |mask, attribute| Some(mask | bits(attribute)?))
    }
}

/// Every attribute of a module.
#[derive(Clone, Debug, Default, Hash)]
pub struct Attributes {
    /// The groups, which lists share.
    pub groups: Table<AttributeGroupId, AttributeGroup>,
    /// The lists, which globals and calls share.
    pub lists: Table<AttributeListId, Vec<AttributeGroupId>>,
}

impl Attributes {
    /// The groups of a list.
    pub fn groups_of(&self, list: Option<AttributeListId>) -> impl Iterator<Item = &AttributeGroup> + Clone {
        let groups = list.and_then(|list| self.lists.get(list)).map_or(&[][..], Vec::as_slice);
        groups.iter().filter_map(|&group| self.groups.get(group))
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
