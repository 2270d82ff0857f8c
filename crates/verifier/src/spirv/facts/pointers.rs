//! Pointers that are derived from other pointers.

use irkit_model::spirv::{Id, IdMap, Op};
use irkit_spec::spirv::{BuiltIn, Capability};

use super::{Facts, Type};

/// The operands of any access chain.
pub struct Chain<'a> {
    pub base: Id,
    /// The type that the indexes start from.
    pub start: &'a Type<'a>,
    pub indexes: &'a [u32],
}

impl<'a> Chain<'a> {
    #[inline]
    pub fn new(facts: &'a Facts, op: Op, mut indexes: &'a [u32]) -> Self {
        let mut next = || indexes.split_off_first().map_or(Id::NONE, |&id| Id(id));
        let named = op.is_untyped_chain().then(&mut next);
        let base = next();
        // The first index of a pointer chain steps over whole pointees, so it leads into none.
        op.is_pointer_chain().then(&mut next);
        let start = named.map_or_else(|| facts.pointee(facts.type_of(base)), |ty| facts.ty(ty));
        Self { base, start, indexes }
    }
}

/// Where a pointer leads back to.
#[derive(Clone, Copy)]
pub struct Root {
    /// Through typed access chains and copies.
    pub typed: Id,
    /// Through untyped access chains, and loads through untyped pointers.
    pub untyped: Id,
    /// Through copies.
    pub copied: Id,
}

/// A pointer that is not derived has no entry.
pub(super) type Roots = IdMap<Option<Root>>;

fn root_in(roots: &Roots, id: Id) -> Root {
    roots[id].unwrap_or(Root { typed: id, untyped: id, copied: id })
}

impl Facts<'_> {
    /// The pointer that `value` is loaded through, or [`Id::NONE`].
    pub fn loaded_from(&self, value: Id) -> Id {
        if self.op(value) == Op::Load { self.fields(value) } else { Id::NONE }
    }

    pub fn root(&self, pointer: Id) -> Root {
        root_in(self.lazy().roots.get_or_init(|| self.find_roots()), pointer)
    }

    fn find_roots(&self) -> Roots {
        let mut roots = Roots::for_module(self.module);
        for instruction in self.module.instructions() {
            let (op, id) = (instruction.op, instruction.result().unwrap_or_default());
            let own = Root { typed: id, untyped: id, copied: id };
            let of = |position: usize| root_in(&roots, instruction.fields::<[Id; 2]>()[position]);
            let root = match op {
                Op::CopyObject => Root { untyped: id, ..of(0) },
                Op::Load if self.type_of(instruction.fields()).op == Op::TypeUntypedPointerKHR => {
                    Root { untyped: of(0).untyped, ..own }
                }
                _ if op.is_untyped_chain() => Root { untyped: of(1).untyped, ..own },
                _ if op.is_access_chain() => Root { typed: of(0).typed, ..own },
                _ => continue,
            };
            *roots.entry(id) = Some(root);
        }
        roots
    }

    /// Whether `pointer` leads back to a descriptor heap, or to a buffer from one.
    pub fn is_in_descriptor_heap(&self, pointer: Id) -> bool {
        self.has(Capability::DescriptorHeapEXT) && {
            let root = self.root(pointer).untyped;
            let is_heap =
                matches!(self.decorations.built_in(root), Some(BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT));
            self.op(root) == Op::BufferPointerEXT || self.op(root) == Op::UntypedVariableKHR && is_heap
        }
    }
}
