//! The text of types, and the order in which LLVM lists the structures that a module uses.

use foldhash::{HashMap, HashSet};
use irkit_model::Idx;
use irkit_model::llvm::history::{element_types, lacks_type};
use irkit_model::llvm::*;

use super::{Piece, Printer, Text};

#[derive(Default)]
pub struct TypeNames {
    texts: Vec<Piece>,
    /// The numbers of the structures that have an identity and no name.
    numbers: HashMap<TypeId, usize>,
}

impl TypeNames {
    fn number(&mut self, ty: TypeId) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(ty).or_insert(next)
    }
}

impl Printer<'_> {
    #[inline(always)]
    pub(super) fn ty(&mut self, ty: TypeId) -> &mut Text {
        let text = self.type_text(ty);
        self.out.copy(&self.cache, text)
    }

    #[inline(always)]
    pub(super) fn type_text(&mut self, ty: TypeId) -> Piece {
        match self.types.texts.get(ty.index()) {
            Some(&text) if !text.is_empty() => text,
            _ => self.new_type_text(ty),
        }
    }

    fn new_type_text(&mut self, id: TypeId) -> Piece {
        let module = self.module;
        let text = match module.types[id].identity() {
            Some(name) if name.is_empty() => self.cache.capture(|text| text.put("%").number(self.types.number(id))),
            Some(name) => self.cache.capture(|text| text.put("%").name(module.str(name))),
            None => self.structure_text(&module.types[id]),
        };
        self.types.texts.resize(self.types.texts.len().max(id.index() + 1), Piece::default());
        self.types.texts[id.index()] = text;
        text
    }

    /// What a type is made of, whether it has a name or not.
    fn structure_text(&mut self, ty: &Type) -> Piece {
        let mut parts: Vec<_> = visible_parts(ty).map(|part| self.type_text(part)).collect();
        let size = parts.iter().map(|part| part.len()).sum::<usize>();
        if !self.may_keep(size) {
            parts.fill(Piece::default());
        }
        let list = |text: &mut Text, parts: &[Piece]| {
            parts.iter().enumerate().for_each(|(position, &part)| _ = text.comma(position).repeat(part))
        };
        self.cache.capture(|text| match *ty {
            Type::Void => text.put("void"),
            Type::Label => text.put("label"),
            Type::Metadata => text.put("metadata"),
            Type::Token => text.put("token"),
            Type::X86Mmx => text.put("<1 x i64>"),
            Type::X86Amx => text.put("x86_amx"),
            Type::Opaque { .. } => text.put("opaque"),
            Type::Integer(bits) => text.put("i").number(bits),
            Type::Byte(bits) => text.put("b").number(bits),
            Type::Float(kind) => {
                text.put(["half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128"][kind as usize])
            }
            Type::Pointer { space: AddressSpace(0), .. } => text.put("ptr"),
            Type::Pointer { space, .. } => text.address_space("ptr ", space),
            Type::Array { length, .. } => text.put("[").number(length).put(" x ").repeat(parts[0]).put("]"),
            Type::Vector { length, scalable, .. } => {
                text.put("<").put_if(scalable, "vscale x ").number(length).put(" x ").repeat(parts[0]).put(">")
            }
            Type::Struct { .. } | Type::Union(_) => {
                let packed = matches!(ty, Type::Struct { packed: true, .. });
                text.put_if(matches!(ty, Type::Union(_)), "union ")
                    .put_if(packed, "<")
                    .put("{")
                    .put_if(!parts.is_empty(), " ");
                list(text, &parts);
                text.put_if(!parts.is_empty(), " ").put("}").put_if(packed, ">")
            }
            Type::Function { variadic, .. } => {
                list(text.repeat(parts[0]).put(" ("), &parts[1..]);
                if variadic { text.comma(parts.len() - 1).put("...)") } else { text.put(")") }
            }
            Type::Target { ref name, ref integers, .. } => {
                let text =
                    parts.iter().fold(text.put("target(").quoted(name), |text, &part| text.put(", ").repeat(part));
                integers.iter().fold(text, |text, &integer| text.put(", ").number(integer)).put(")")
            }
        })
    }

    /// Gives the structures without a name their numbers, in the order in which they were found.
    pub(super) fn number_structures(&mut self, finder: &mut Finder) {
        finder.found[finder.numbered..].iter().for_each(|&ty| _ = self.type_text(ty));
        finder.numbered = finder.found.len();
    }

    pub(super) fn type_definitions(&mut self, mut finder: Finder) {
        let module = self.module;
        self.number_structures(&mut finder);
        let mut structures = finder.found;
        structures.sort_by_key(|&ty| module.types[ty].identity().is_some_and(|name| !name.is_empty()));
        self.out.put_if(!structures.is_empty(), "\n");
        for ty in structures {
            let body = self.structure_text(&module.types[ty]);
            self.ty(ty).put(" = type ");
            self.out.copy(&self.cache, body).put("\n");
            if !self.proceed() {
                break;
            }
        }
    }
}

/// Today's pointers show nothing of what they point to.
fn visible_parts(ty: &Type) -> impl DoubleEndedIterator<Item = TypeId> {
    ty.parts().filter(move |_| !matches!(ty, Type::Pointer { .. }))
}

/// Finds the structures with an identity, in the order in which a walk of the module first meets them.
pub struct Finder<'a> {
    module: &'a Module,
    found: Vec<TypeId>,
    numbered: usize,
    total: usize,
    seen_types: Vec<bool>,
    /// Constants and metadata, of the module and of the current body.
    seen: [HashSet<ValueId>; 2],
    seen_lists: Vec<bool>,
    /// Whether metadata holds any constant that could lead to a structure.
    module_has_compounds: bool,
    follows_metadata: bool,
    /// Whether a constant of the module that no global holds could lead to a structure.
    module_has_unseen: bool,
}

impl<'a> Finder<'a> {
    /// Starts with what comes before the functions.
    pub fn new(module: &'a Module) -> Self {
        let total = module.types.iter().filter(|(_, ty)| ty.identity().is_some()).count();
        let mut finder = Self {
            module,
            found: Vec::new(),
            numbered: 0,
            total,
            seen_types: Vec::new(),
            seen: Default::default(),
            seen_lists: vec![false; module.attributes.lists.len()],
            module_has_compounds: total > 0 && wraps_compounds(module.scope()),
            follows_metadata: false,
            module_has_unseen: false,
        };
        for kind in [GlobalKind::Variable, GlobalKind::Alias, GlobalKind::IFunc] {
            for global in module.globals.values().iter().filter(|global| global.kind == kind) {
                finder.ty(global.ty);
                if let Some(initializer) = global.initializer {
                    finder.value(module.scope(), initializer);
                }
            }
        }
        finder.module_has_unseen = finder.has_unseen_constant(&module.store);
        finder
    }

    /// Whether a constant of a store could lead to a structure that has not been found.
    fn has_unseen_constant(&self, store: &Store) -> bool {
        let types = &self.module.types;
        let is_unseen = |ty: TypeId| {
            let is_plain = matches!(
                types[types.scalar(ty)],
                Type::Void | Type::Integer(_) | Type::Float(_) | Type::Pointer { .. }
            );
            !is_plain && self.seen_types.get(ty.index()) != Some(&true)
        };
        store.values.iter().any(|value| matches!(value.kind, ValueKind::Constant(_)) && is_unseen(value.ty))
            || store.expressions.values().iter().any(|expression| is_unseen(expression.source))
    }

    /// Whether every structure that the module has is found.
    pub fn is_done(&self) -> bool {
        self.found.len() == self.total
    }

    pub fn function(&mut self, function: &Global, body: Option<&Body>) {
        let module = self.module;
        self.ty(function.ty);
        self.attributes(function.attributes, module.types[function.ty].parts().skip(1));
        [function.personality, function.prefix, function.prologue]
            .into_iter()
            .flatten()
            .for_each(|value| self.value(module.scope(), value));
        if let Some(body) = body {
            self.follows_metadata = self.module_has_compounds || wraps_compounds(module.scope_of(body));
            self.body(body);
        }
    }

    /// Ends with what comes after the functions.
    pub fn finish(&mut self) {
        let module = self.module;
        self.follows_metadata = self.module_has_compounds;
        let attached =
            module.globals.values().iter().flat_map(|global| &global.attachments).map(|attachment| &attachment.node);
        module
            .named_metadata
            .iter()
            .flat_map(|named| &named.nodes)
            .chain(attached)
            .for_each(|&node| self.value(module.scope(), node.into()));
    }

    fn body(&mut self, body: &Body) {
        let scope = self.module.scope_of(body);
        self.seen[1] = HashSet::default();
        let follows_operands = self.follows_metadata || self.module_has_unseen || self.has_unseen_constant(&body.store);
        for instruction in body.instructions.values() {
            self.ty(instruction.ty);
            if follows_operands {
                self.operands(body, instruction);
            }
            match instruction.detail {
                Detail::Source(ty) | Detail::Allocation(Allocation { ty, .. }) => self.ty(ty),
                Detail::Call(call) => {
                    let operands = body.operands(instruction);
                    let arguments = &operands[1..];
                    self.attributes(call.attributes, arguments.iter().map(|&argument| scope.type_of(argument)));
                    if self.module.has_typed_pointers {
                        let pointees = element_types(scope, operands).filter_map(|position| {
                            scope.module.types.pointee(scope.type_of(*arguments.get(position)?))
                        });
                        pointees.for_each(|ty| self.ty(ty));
                    }
                }
                _ => {}
            }
            if self.follows_metadata {
                body.attachments[instruction.attachments]
                    .iter()
                    .for_each(|attachment| self.value(scope, attachment.node.into()));
                let wrapped =
                    body.debug_records[instruction.debug_records].iter().flat_map(|record| record.metadata().skip(2));
                wrapped.for_each(|metadata| self.value(scope, metadata.into()));
            }
        }
    }

    fn operands(&mut self, body: &Body, instruction: &Instruction) {
        let (scope, operands) = (self.module.scope_of(body), body.operands(instruction));
        // LLVM holds the first operands of these last.
        let (last, others) = match instruction.opcode {
            Opcode::Call | Opcode::Invoke | Opcode::CallBr | Opcode::Store => operands.split_at(1),
            Opcode::Select => operands.split_at(2),
            _ => operands.split_at(0),
        };
        others.iter().for_each(|&value| self.value(scope, value));
        for bundle in body.bundles_of(instruction) {
            body.store.operands[bundle.operands].iter().for_each(|&value| self.value(scope, value));
        }
        last.iter().for_each(|&value| self.value(scope, value));
    }

    #[inline]
    fn ty(&mut self, ty: TypeId) {
        if self.seen_types.get(ty.index()) != Some(&true) {
            self.new_type(ty);
        }
    }

    fn mark(&mut self, ty: TypeId) -> bool {
        self.seen_types.resize(self.seen_types.len().max(ty.index() + 1), false);
        !std::mem::replace(&mut self.seen_types[ty.index()], true)
    }

    #[inline(never)]
    fn new_type(&mut self, ty: TypeId) {
        self.mark(ty);
        let (module, mut stack) = (self.module, vec![ty]);
        while let Some(ty) = stack.pop() {
            self.found.extend(module.types[ty].identity().map(|_| ty));
            stack.extend(visible_parts(&module.types[ty]).rev().filter(|&part| self.mark(part)));
        }
    }

    fn attributes(&mut self, list: Option<AttributeListId>, parameters: impl Iterator<Item = TypeId> + Clone) {
        let module = self.module;
        let Some(list) = list else { return };
        if std::mem::replace(&mut self.seen_lists[list.index()], true) {
            return;
        }
        let mut groups: Vec<_> = module.attributes.groups_of(Some(list)).collect();
        groups.sort_by_key(|group| group.target);
        for (target, attribute) in
            groups.iter().flat_map(|group| group.attributes.iter().map(|attribute| (group.target, attribute)))
        {
            match (&attribute.value, target) {
                (&AttributeValue::Type(ty), _) => self.ty(ty),
                (_, AttributeTarget::Parameter(index)) if lacks_type(attribute) => {
                    // The type comes from the parameter, and so differs from one use of the list to the next.
                    self.seen_lists[list.index()] = false;
                    let pointer = parameters.clone().nth(index as usize);
                    if let Some(pointee) = pointer.and_then(|pointer| module.types.pointee(pointer)) {
                        self.ty(pointee);
                    }
                }
                _ => {}
            }
        }
    }

    #[inline]
    fn value(&mut self, scope: Scope, id: ValueId) {
        let value = scope.value(id);
        match value.kind {
            ValueKind::Constant(Constant::Aggregate(_) | Constant::Expression(_) | Constant::PtrAuth(_)) => {
                self.compound(scope, id)
            }
            ValueKind::Constant(_) => self.ty(value.ty),
            ValueKind::Metadata(_) if self.follows_metadata => self.compound(scope, id),
            _ => {}
        }
    }

    #[inline(never)]
    fn compound(&mut self, scope: Scope, id: ValueId) {
        let mut stack = vec![id];
        while let Some(id) = stack.pop() {
            let (value, is_local) = (scope.value(id), matches!(id.home(), ValueHome::Local(_)));
            match &value.kind {
                ValueKind::Constant(constant) => {
                    self.ty(value.ty);
                    let operands = scope.store_of(id).operands_of(constant);
                    if !operands.is_empty() && self.seen[usize::from(is_local)].insert(id) {
                        if let Some((expression, _)) = scope.expression(id) {
                            self.ty(expression.source);
                        }
                        stack.extend(operands.iter().rev());
                    }
                }
                &ValueKind::Metadata(metadata) if self.seen[usize::from(metadata.is_local())].insert(id) => {
                    stack.extend(scope.wrapped(metadata));
                    if let Some(node) = scope.node(metadata) {
                        stack.extend(node.references.iter().rev().flatten().map(|&inner| ValueId::from(inner)));
                    }
                }
                _ => {}
            }
        }
    }
}

/// Whether the local store of a scope has metadata that wraps a constant other than a plain number or pointer.
fn wraps_compounds(scope: Scope) -> bool {
    scope.local.metadata.iter().any(|metadata| {
        let &Metadata::Value(id) = metadata else { return false };
        let is_scalar =
            matches!(scope.module.types[scope.type_of(id)], Type::Integer(_) | Type::Float(_) | Type::Pointer { .. });
        scope.constant(id).is_some_and(|constant| !is_scalar || matches!(constant, Constant::Expression(_)))
    })
}
