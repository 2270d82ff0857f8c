//! Which entries of a module's tables mean the same.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash};

use foldhash::{HashMap, HashMapExt};

use irkit_spec::tile::{DebugKind, DebugValue};

use super::{DebugId, DebugNode, Module, StringId, Type, TypeId};
use crate::{Idx, Table};

/// For each entry of a table whose entries refer to each other, one entry that stands for all that are equal to it.
#[derive(Clone, Debug)]
pub struct Classes<I> {
    representatives: Table<I, Result<I, I>>,
    order: Vec<I>,
}

impl<I: Idx> Classes<I> {
    /// The entry that stands for this one, or else the entry that keeps it from having a meaning: one that is out of
    /// range, cannot be decoded, is part of a cycle, or refers to something of the wrong kind.
    #[inline]
    pub fn get(&self, id: I) -> Result<I, I> {
        self.representatives.get(id).copied().unwrap_or(Err(id))
    }

    /// Every entry, each after those that it refers to unless they form a cycle.
    pub fn order(&self) -> &[I] {
        &self.order
    }

    /// `key` gives an entry with representatives in place of the entries that it refers to, or nothing if the
    /// entry is to stand for itself.
    fn new<K: Eq + Hash, C: Iterator<Item = I>>(
        count: usize,
        children: impl Fn(I) -> C,
        key: impl Fn(I, &Self) -> Result<Option<K>, I>,
    ) -> Self {
        let ids = (0..count).map(I::from_index);
        let order = post_order(count, ids.clone(), children);
        let mut classes = Self { representatives: ids.map(Err).collect(), order: Vec::new() };
        // Only ids are kept, so that the table stays in the caches. An entry whose hash is taken moves on to the next.
        let mut seen = HashMap::<u32, I>::with_capacity(count);
        for &id in &order {
            let mut first_equal = |own: K| {
                let mut hash = seen.hasher().hash_one(&own) as u32;
                loop {
                    match seen.entry(hash) {
                        Entry::Vacant(free) => {
                            free.insert(id);
                            return id;
                        }
                        Entry::Occupied(first)
                            if key(*first.get(), &classes).is_ok_and(|key| key.as_ref() == Some(&own)) =>
                        {
                            return *first.get();
                        }
                        Entry::Occupied(_) => hash = hash.wrapping_add(1),
                    }
                }
            };
            classes.representatives[id] = key(id, &classes).map(|own| own.map_or(id, &mut first_equal));
        }
        Self { order, ..classes }
    }
}

/// The ids below `count` that `roots` lead to, each after its children, without recursion.
pub(super) fn post_order<I: Idx, C: Iterator<Item = I>>(
    count: usize,
    roots: impl IntoIterator<Item = I>,
    children: impl Fn(I) -> C,
) -> Vec<I> {
    let (mut order, mut stack, mut seen) = (Vec::new(), Vec::new(), vec![false; count]);
    let mut is_new = |id: &I| seen.get_mut(id.index()).is_some_and(|seen| !std::mem::replace(seen, true));
    for root in roots {
        stack.extend(is_new(&root).then(|| (root, children(root))));
        while let Some((id, rest)) = stack.last_mut() {
            match rest.find(&mut is_new) {
                Some(child) => stack.push((child, children(child))),
                None => {
                    order.push(*id);
                    stack.pop();
                }
            }
        }
    }
    order
}

/// Which strings, types and debug nodes of a module are equal. Producers may repeat any of them.
#[derive(Clone, Debug)]
pub struct Identities {
    /// For each string, the first that is equal to it.
    pub strings: Table<StringId, StringId>,
    /// The types.
    pub types: Classes<TypeId>,
}

impl Identities {
    /// Compares the strings and the types.
    pub fn of(module: &Module) -> Self {
        let mut seen = HashMap::with_capacity(module.strings.len());
        let strings = module.strings.iter().map(|(id, string)| *seen.entry(string).or_insert(id)).collect();
        let children = |id| module.ty(id).into_iter().flat_map(|ty| ty.children());
        let types = Classes::new(module.types.len(), children, |id, classes| {
            let ty @ Type {
                kind,
                shape,
                strides,
                dim_map,
                sparse_dim,
                padding,
                ptr_attr,
                parameters,
                results,
                inner: _,
            } = module.ty(id).ok_or(id)?;
            let inner = ty.inner().map(|inner| classes.get(inner)).transpose()?;
            let listed =
                parameters.iter().chain(results).map(|&child| classes.get(child)).collect::<Result<Box<_>, _>>()?;
            Ok(Some((
                *kind,
                inner,
                (shape, strides, dim_map),
                (*sparse_dim, *padding, *ptr_attr),
                parameters.len(),
                listed,
            )))
        });
        Self { strings, types }
    }

    /// Compares the debug nodes of the kinds that `compare` picks. Any other stands for itself.
    pub fn debug_nodes(&self, module: &Module, compare: impl Fn(DebugKind) -> bool) -> Classes<DebugId> {
        let debug = &module.debug;
        let children = |id| debug.node(id).map_or(DebugNode::UNKNOWN, |node| *node).children();
        Classes::new(debug.nodes.len() + 1, children, |id, classes| {
            let mut node = *debug.node(id).ok_or(id)?;
            for (row, field) in node.kind.spec().fields.iter().zip(&mut node.fields) {
                match row.kind {
                    DebugValue::Number => {}
                    DebugValue::String => *field = self.strings.get(StringId(*field)).ok_or(id)?.0,
                    DebugValue::Node(kinds) => {
                        let child = classes.get(DebugId(*field))?;
                        debug.node(child).filter(|child| kinds.contains(&child.kind)).ok_or(id)?;
                        *field = child.0;
                    }
                }
            }
            Ok(Some(node).filter(|node| compare(node.kind)))
        })
    }
}
