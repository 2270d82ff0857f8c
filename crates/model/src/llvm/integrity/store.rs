//! The constants and the metadata of a module or a body.

use irkit_spec::llvm::{Family, Part};

use super::{Check, FOREIGN_LIST, FOREIGN_METADATA, FOREIGN_TYPE, FOREIGN_VALUE, nesting, require};
use crate::Idx;
use crate::llvm::*;

/// Whose store it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreLevel {
    /// That of the module.
    Module,
    /// That of a body.
    Body,
}

impl Store {
    /// Whether a constant of the store is one of its own parts, however deep.
    pub fn has_circular_constant(&self, level: StoreLevel) -> bool {
        let parts = |index: usize| match &self.values[index].kind {
            ValueKind::Constant(constant) => self.operands_of(constant),
            _ => &[],
        };
        let own = |part: &ValueId| match (part.home(), level) {
            (ValueHome::Local(index), StoreLevel::Body) | (ValueHome::Module(index), StoreLevel::Module) => {
                (index < self.values.len()).then_some(index)
            }
            _ => None,
        };
        let roots = (0..self.values.len()).filter(|&index| !parts(index).is_empty());
        nesting::depth(self.values.len(), roots, |index| parts(index).iter().filter_map(own)).is_none()
    }
}

/// What the ids in a module, or in one of its bodies, may name.
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    pub scope: Scope<'a>,
    pub level: StoreLevel,
    types: usize,
}

impl<'a> Bounds<'a> {
    pub fn new(scope: Scope<'a>, level: StoreLevel) -> Self {
        Self { scope, level, types: scope.module.types.len() }
    }

    #[inline]
    pub fn ty(&self, ty: TypeId) -> Check {
        // Working out the type of a result may have added it since.
        require(ty.index() < self.types || ty.index() < self.scope.module.types.len(), FOREIGN_TYPE)
    }

    /// The entry of a store that an id names, be it detached or not.
    #[inline(always)]
    pub fn entry(&self, id: ValueId) -> Option<&'a Value> {
        match (id.home(), self.level) {
            (ValueHome::Module(index), _) => self.scope.module.store.values.get(index),
            (ValueHome::Local(index), StoreLevel::Body) => self.scope.local.values.get(index),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn value(&self, id: ValueId) -> Check {
        match self.entry(id) {
            Some(Value { kind: ValueKind::Detached, .. }) => Err("uses something that has been removed"),
            entry => require(entry.is_some(), FOREIGN_VALUE),
        }
    }

    #[inline]
    pub fn metadata(&self, id: MetadataId) -> Check {
        require(self.scope.has(id), FOREIGN_METADATA)
    }

    #[inline]
    pub fn text(&self, text: Str) -> Check {
        require(self.scope.local.bytes.get(text).is_some(), FOREIGN_LIST)
    }

    pub fn attributes(&self, list: Option<AttributeListId>) -> Check {
        let lists = &self.scope.module.attributes.lists;
        require(list.is_none_or(|list| lists.get(list).is_some()), "has attributes that the module does not have")
    }

    pub fn attachments(&self, attachments: &[Attachment]) -> Check {
        let kinds = FixedKind::ALL.len() + self.scope.module.custom_kinds.len();
        attachments.iter().try_for_each(|attachment| {
            require((attachment.kind.0 as usize) < kinds, "has an attachment of a kind that the module does not have")?;
            self.metadata(attachment.node)
        })
    }

    pub fn constant(&self, ty: TypeId, constant: &Constant) -> Check {
        let (store, types) = (self.scope.local, &self.scope.module.types);
        require(ty != TypeId::VOID, "is void")?;
        let scalar = || &types[types.scalar(ty)];
        let is_wide = || matches!(scalar(), Type::Float(kind) if kind.bits() > 64);
        let (fits, flaw) = match *constant {
            Constant::Null | Constant::Undef | Constant::Poison => return Ok(()),
            Constant::Integer(_) => (constant.fitted(scalar()) == *constant, "is too large for its type"),
            Constant::Float(_) => {
                (!is_wide() && constant.fitted(scalar()) == *constant, "has the bits of another float than its type")
            }
            Constant::WideFloat(words) => {
                (is_wide() && store.numbers.list(words).len() == 2, "has the bits of another float than its type")
            }
            Constant::WideInteger(words) | Constant::Data(words) => (store.numbers.get(words).is_some(), FOREIGN_LIST),
            Constant::Bytes(bytes) => return self.text(bytes),
            Constant::Aggregate(members) => (store.operands.get(members).is_some(), FOREIGN_LIST),
            Constant::PtrAuth(parts) => (matches!(store.operands.list(parts).len(), 4 | 5), "lacks a part of ptrauth"),
            Constant::BlockAddress { .. } | Constant::DsoLocalEquivalent(_) | Constant::NoCfi(_) => (true, ""),
            Constant::InlineAsm(id) => return self.inline_asm(store.inline_asm.get(id).ok_or(FOREIGN_LIST)?),
            Constant::Expression(id) => {
                let expression = store.expressions.get(id).ok_or(FOREIGN_LIST)?;
                self.ty(expression.source)?;
                (is_shaped(expression, store), "does not have the operands or the flags of a constant expression")
            }
        };
        require(fits, flaw)?;
        store.operands_of(constant).iter().try_for_each(|&part| {
            self.value(part)?;
            let is_constant = matches!(self.scope.value(part).kind, ValueKind::Constant(_) | ValueKind::Global(_));
            require(is_constant, "contains a value that is not constant")
        })
    }

    fn inline_asm(&self, asm: &InlineAsm) -> Check {
        self.text(asm.text)?;
        self.text(asm.constraints)?;
        require(self.scope.module.types.signature(asm.ty).is_some(), "is assembly without a function type")
    }

    #[inline]
    pub fn metadata_entry(&self, metadata: &Metadata) -> Check {
        let node = match metadata {
            Metadata::String(text) => return self.text(*text),
            Metadata::Value(value) => return self.value(*value),
            Metadata::Node(node) => self.scope.local.node(node),
        };
        let definition = node.kind.definition();
        let has_lists = node.references.len() == node.node.references.len().max(definition.references.len())
            && node.numbers.len() == node.node.numbers.len().max(definition.numbers.len());
        require(has_lists, "does not have the fields of its kind")?;
        match definition.layouts.get(usize::from(node.node.layout)) {
            Some(layout) => require(node.fits(layout), "has a field set for which its layout has no place")?,
            None => require(definition.layouts.is_empty(), "has a layout that its kind lacks")?,
        }
        let lacks_operand = match node.kind {
            NodeKind::Location => node.reference(Reference::Scope).is_none(),
            NodeKind::ArgList => node.references.contains(&None),
            _ => false,
        };
        require(!lacks_operand, "has null where its record cannot")?;
        node.references.iter().flatten().try_for_each(|&reference| self.metadata(reference))
    }
}

fn is_shaped(expression: &Expression, store: &Store) -> bool {
    let definition = expression.opcode.definition();
    let has_record = definition.family != Family::Other
        || definition.is_constant
        || matches!(expression.opcode, Opcode::Select | Opcode::ICmp | Opcode::FCmp);
    let has_operands = Part::allow(definition.operands, store.operands.list(expression.operands).len());
    let has_range = match &expression.in_range {
        Some(InRange::Offsets(range)) => is_range(range),
        _ => true,
    };
    has_record && has_operands && has_range && definition.flags.contains(expression.flags)
}

pub fn is_width(bits: u32) -> bool {
    (1..=Type::WIDEST).contains(&bits)
}

pub fn is_range(range: &IntegerRange) -> bool {
    is_width(range.bits) && (range.bits > 64 || range.lower.len() == 1 && range.upper.len() == 1)
}
