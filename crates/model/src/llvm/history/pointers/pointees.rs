//! The attributes that state what typed pointers once did.

use std::collections::BTreeMap;

use irkit_spec::llvm::ELEMENT_TYPED;

use crate::llvm::history::attributes::meaning::lacks_type;
use crate::llvm::history::converter::Converter;
use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::history::state::Typing;
use crate::llvm::*;

/// The positions of the arguments of a call whose pointee an `elementtype` attribute has to state.
pub fn element_types(scope: Scope, operands: &[ValueId]) -> std::vec::IntoIter<usize> {
    let positions: Vec<_> = match operands.first().map(|&callee| (callee, scope.value(callee).kind)) {
        Some((callee, ValueKind::Constant(Constant::InlineAsm(asm)))) => {
            let store = scope.store_of(callee);
            let constraints = store
                .bytes
                .list(store.inline_asm.get(asm).copied().unwrap_or_default().constraints)
                .split(|&byte| byte == b',');
            let with_argument = constraints.filter(|constraint| {
                !matches!(constraint, [b'~' | b'!', ..])
                    && (!constraint.starts_with(b"=") || constraint.starts_with(b"=*"))
            });
            with_argument
                .enumerate()
                .filter(|(_, constraint)| matches!(constraint, [b'*', ..] | [b'=', b'*', ..]))
                .map(|(position, _)| position)
                .collect()
        }
        Some((_, ValueKind::Global(callee))) => {
            let name = scope.module.globals.get(callee).and_then(|it| scope.module.str(it.name).strip_prefix(b"llvm."));
            let rows = name.into_iter().flat_map(|name| {
                ELEMENT_TYPED
                    .iter()
                    .filter(|row| name.first() == row.0.as_bytes().first() && name.starts_with(row.0.as_bytes()))
            });
            rows.map(|row| row.1).collect()
        }
        _ => Vec::new(),
    };
    positions.into_iter()
}

impl Typing {
    fn of(attributes: &Attributes, list: Option<AttributeListId>) -> Self {
        let mut typing = Self::default();
        for group in attributes.groups_of(list) {
            let AttributeTarget::Parameter(position) = group.target else { continue };
            for attribute in &group.attributes {
                typing.untyped.extend(lacks_type(attribute).then_some((position, attribute.kind)));
                typing.elements.extend((attribute.kind == AttributeKind::ELEMENTTYPE).then_some(position));
            }
        }
        typing.untyped.sort_unstable();
        typing.untyped.dedup();
        typing
    }
}

impl Rewriter<'_> {
    /// Makes the attributes of each call state the pointees that opaque pointers will not.
    pub fn state_pointees(&mut self) {
        let taken = std::mem::take(&mut self.body.store);
        let store = &taken;
        for Instruction { detail, operands, offset, .. } in self.body.instructions_mut() {
            let (Detail::Call(call), operands @ [callee, arguments @ ..]) = (detail, &store.operands[*operands]) else {
                continue;
            };
            let Converter { module, pointees, .. } = &mut *self.converter;
            let key = (*callee, matches!(callee.home(), ValueHome::Local(_)).then_some(self.function));
            let scope = Scope { module, local: store };
            let elements = match scope.value(*callee).kind {
                ValueKind::Constant(_) => {
                    let all = pointees.elements.entry(key).or_insert_with(|| element_types(scope, operands).collect());
                    all.iter().copied().take(arguments.len()).collect()
                }
                _ => Vec::from_iter(element_types(scope, operands)),
            };
            let type_of = |module: &Module, position: usize| {
                Some(Scope { module, local: store }.type_of(*arguments.get(position)?))
            };
            call.attributes = self.converter.state_pointees(call.attributes, type_of, &elements, *offset);
        }
        self.body.store = taken;
    }
}

impl Converter {
    /// Makes the attributes of each function state the pointees that opaque pointers will not.
    pub fn state_declared_pointees(&mut self) {
        for id in self.module.globals.ids() {
            let Global { ty, attributes: attributes @ Some(_), offset, .. } = self.module.globals[id] else { continue };
            let type_of =
                |module: &Module, position: usize| module.types.signature(ty)?.parameters.get(position).copied();
            self.module.globals[id].attributes = self.state_pointees(attributes, type_of, &[], offset);
        }
    }

    /// A list for parameters whose types `type_of` gives, in which attributes state the pointees that opaque pointers will not.
    /// The parameters at `elements` gain `elementtype`.
    pub fn state_pointees(
        &mut self,
        list: Option<AttributeListId>,
        type_of: impl Fn(&Module, usize) -> Option<TypeId>,
        elements: &[usize],
        offset: u32,
    ) -> Option<AttributeListId> {
        if !self.pointees.lists.contains_key(&list) {
            if !self.spend_on(list, offset) {
                return list;
            }
            self.pointees.lists.insert(list, Typing::of(&self.module.attributes, list));
        }
        let (module, typing) = (&self.module, &self.pointees.lists[&list]);
        let typed =
            |(position, kind): (u32, AttributeKind)| Some((position, kind, type_of(module, position as usize)?));
        let elements =
            elements.iter().map(|&position| position as u32).filter(|position| !typing.elements.contains(position));
        let elements = elements.filter_map(|position| typed((position, AttributeKind::ELEMENTTYPE)));
        let pointees = typing.untyped.iter().copied().map_while(typed).chain(elements);
        let pointees = Vec::from_iter(
            pointees.filter_map(|(position, kind, ty)| Some((position, kind, module.types.pointee(ty)?))),
        );
        if pointees.is_empty() {
            return list;
        }
        let key = (list, pointees);
        if let Some(&known) = self.pointees.typed.get(&key) {
            return Some(known);
        } else if !self.spend_on(list, offset) {
            return list;
        }
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for group in self.module.attributes.groups_of(list) {
            let typed = group.attributes.iter().filter(|attribute| !lacks_type(attribute));
            sets.entry(group.target).or_default().extend(typed.cloned());
        }
        for &(position, kind, ty) in &key.1 {
            let attribute = Attribute { kind, value: AttributeValue::Type(ty) };
            sets.entry(AttributeTarget::Parameter(position)).or_default().push(attribute);
        }

        let groups = sets.into_iter().map(|(target, attributes)| AttributeGroup { target, attributes });
        let typed = self.module.attributes.add(groups);
        self.pointees.typed.insert(key, typed);
        Some(typed)
    }

    /// Whether there is room to go through a list. Lists share groups, so they can be far longer than their records.
    fn spend_on(&mut self, list: Option<AttributeListId>, offset: u32) -> bool {
        let size = |group: &AttributeGroup| 1 + group.attributes.len();
        self.spend(if self.budget == 0 { 1 } else { self.module.attributes.groups_of(list).map(size).sum() }, offset)
    }

    /// Empties the attributes that still lack a type, since LLVM would look for it in a pointer.
    pub fn drop_untyped_attributes(&mut self) {
        for group in self.module.attributes.groups.values_mut() {
            group.attributes.retain(|attribute| !lacks_type(attribute));
        }
    }
}
