//! Typed pointers.
//!
//! Each opaque pointer becomes one to bytes. An operation that needs another pointee casts its operand, and one that
//! gives another has its result cast back. The id of the old value then names that cast, so no use has to change.

use foldhash::HashMap;

use super::casts::Casts;
use crate::Idx;
use crate::llvm::history::converter::Converter;
use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

/// Makes each opaque pointer from the type with this position on one to bytes.
pub fn point_to_bytes(converter: &mut Converter, first: usize) {
    for id in (first..converter.module.types.len()).map(TypeId::from_index) {
        if let Type::Pointer { pointee: None, space } = converter.module.types[id] {
            converter.replace_type(id, Type::Pointer { pointee: Some(TypeId::I8), space });
        }
    }
}

/// A pointer, or a vector of them, with another pointee.
fn with_pointee(types: &Types, pointer: TypeId, pointee: TypeId) -> TypeId {
    match types[pointer] {
        Type::Pointer { space, .. } => types.pointer(Some(pointee), space),
        Type::Vector { element, length, scalable } => {
            types.intern(Type::Vector { element: with_pointee(types, element, pointee), length, scalable })
        }
        _ => pointer,
    }
}

/// The position of each parameter whose attributes state its pointee, with that.
fn stated_pointees(module: &Module, attributes: Option<AttributeListId>) -> impl Iterator<Item = (usize, TypeId)> {
    module.attributes.groups_of(attributes).flat_map(|group| {
        group.attributes.iter().filter_map(|attribute| match (group.target, &attribute.value) {
            (AttributeTarget::Parameter(position), &AttributeValue::Type(pointee)) => {
                Some((position as usize, pointee))
            }
            _ => None,
        })
    })
}

/// The type of a function whose pointers point to what its attributes state.
fn typed_signature(module: &Module, ty: TypeId, attributes: Option<AttributeListId>) -> TypeId {
    let mut typed = None;
    for (position, pointee) in stated_pointees(module, attributes) {
        if let Type::Function { parameters, .. } = typed.get_or_insert_with(|| module.types[ty].clone())
            && let Some(parameter) = parameters.get_mut(position)
        {
            *parameter = with_pointee(&module.types, *parameter, pointee);
        }
    }
    typed.map_or(ty, |typed| module.types.intern(typed))
}

/// What `getelementptr` points to.
fn indexed(scope: Scope, source: TypeId, indices: &[ValueId]) -> TypeId {
    let field = |index| match scope.constant(index) {
        Some(Constant::Data(lanes)) => scope.store_of(index).numbers[lanes].first().copied(),
        Some(Constant::Aggregate(lanes)) => scope.unsigned(*scope.store_of(index).operands[lanes].first()?),
        _ => scope.unsigned(index),
    };
    indices.iter().skip(1).fold(source, |ty, &index| match scope.module.types[ty] {
        Type::Array { element, .. } | Type::Vector { element, .. } => element,
        _ => scope.module.types.member(ty, field(index).unwrap_or(0)).unwrap_or(ty),
    })
}

/// The constants of one store, as they gain casts.
struct Constants<'a> {
    store: &'a mut Store,
    id: fn(usize) -> ValueId,
}

impl Constants<'_> {
    fn add(&mut self, value: Value) -> ValueId {
        self.store.values.push(value);
        (self.id)(self.store.values.len() - 1)
    }

    fn cast_of(&mut self, value: ValueId) -> ValueKind {
        let cast = Expression::new(Opcode::BitCast, self.store.operands.add([value]));
        ValueKind::Constant(Constant::Expression(self.store.expressions.push(cast)))
    }

    fn cast(&mut self, value: ValueId, ty: TypeId) -> ValueId {
        let kind = self.cast_of(value);
        self.add(Value { ty, kind })
    }

    /// Moves an entry to a new one of the type `ty`, and leaves a cast of that in its place.
    fn retype(&mut self, index: usize, ty: TypeId) {
        if self.store.values[index].ty != ty {
            let moved = self.add(Value { ty, ..self.store.values[index] });
            self.store.values[index].kind = self.cast_of(moved);
        }
    }

    /// Gives a constant address the operand and the result that it needs.
    fn retype_address(&mut self, index: usize, Address { base, result }: Address) {
        let ValueKind::Constant(Constant::Expression(id)) = self.store.values[index].kind else { return };
        let mut operands = self.store.operands[self.store.expressions[id].operands].to_vec();
        if let Some(base) = base {
            operands[0] = self.cast(operands[0], base);
            self.store.expressions[id].operands = self.store.operands.add(operands);
        }
        self.retype(index, result);
    }
}

/// The types that a constant `getelementptr` needs.
struct Address {
    /// That of its base, unless it has that.
    base: Option<TypeId>,
    result: TypeId,
}

fn addresses(scope: Scope, id: fn(usize) -> ValueId) -> Vec<(usize, Address)> {
    let types = &scope.module.types;
    let address = |index| match scope.expression(id(index))? {
        (&Expression { opcode: Opcode::GetElementPtr, source, .. }, &[base, ref indices @ ..]) => {
            let base = Some(with_pointee(types, scope.type_of(base), source)).filter(|&ty| ty != scope.type_of(base));
            let result = with_pointee(types, scope.type_of(id(index)), indexed(scope, source, indices));
            Some((index, Address { base, result }))
        }
        _ => None,
    };
    (0..scope.local.values.len()).filter_map(address).collect()
}

impl Converter {
    pub fn type_pointers(&mut self) {
        self.module.has_typed_pointers = true;
        for id in self.module.globals.ids() {
            self.type_global(id);
        }
        let found = addresses(self.module.scope(), ValueId::module);
        let Module { store, globals, types, .. } = &mut self.module;
        let mut constants = Constants { store, id: ValueId::module };
        for index in 0..constants.store.values.len() {
            let ValueKind::Global(id) = constants.store.values[index].kind else { continue };
            let typed = types.pointer(Some(globals[id].ty), globals[id].space);
            // What is LLVM's own is only called, or not used at all, and no cast of it may be left.
            if constants.store.bytes[globals[id].name].starts_with(b"llvm.") {
                constants.store.values[index].ty = typed;
            } else {
                constants.retype(index, typed);
            }
        }
        found.into_iter().for_each(|(index, address)| constants.retype_address(index, address));
        uncast_names(&mut self.module, None);
    }

    fn type_global(&mut self, id: GlobalId) {
        let module = &mut self.module;
        let Global { kind, ty, space, attributes, initializer, name, .. } = module.globals[id];
        let pointer = |module: &Module, pointee| module.types.pointer(Some(pointee), space);
        let wanted = match kind {
            GlobalKind::Function => return module.globals[id].ty = typed_signature(module, ty, attributes),
            GlobalKind::Alias => pointer(module, ty),
            GlobalKind::IFunc => pointer(module, module.function_type(pointer(module, ty), &[], false)),
            GlobalKind::Variable if matches!(module.str(name), b"llvm.global_ctors" | b"llvm.global_dtors") => {
                type_constructors(module, id);
                return;
            }
            GlobalKind::Variable => return,
        };
        module.globals[id].initializer =
            initializer.map(|it| Constants { store: &mut module.store, id: ValueId::module }.cast(it, wanted));
    }
}

/// Each entry of a list of constructors has to point to a function without parameters.
fn type_constructors(module: &mut Module, id: GlobalId) -> Option<()> {
    let Type::Array { element, length } = module.types[module.globals[id].ty] else { return None };
    let mut fields = Vec::from_iter(module.types[element].parts());
    let function = with_pointee(&module.types, *fields.get(1)?, module.function_type(TypeId::VOID, &[], false));
    fields[1] = function;
    let element = module.types.intern(Type::Struct { name: None, fields: fields.into(), packed: false });
    let members = |module: &Module, value| match module.scope().constant(value) {
        Some(Constant::Aggregate(members)) => module.store.operands[members].to_vec(),
        _ => Vec::new(),
    };
    let aggregate = |module: &mut Module, ty, members: &[ValueId]| match members {
        [] => module.add_constant(ty, Constant::Null),
        _ => module.add_aggregate(ty, members),
    };
    let ty = module.types.intern(Type::Array { element, length });
    module.globals[id].ty = ty;
    let mut entries = members(module, module.globals[id].initializer?);
    for entry in &mut entries {
        let mut parts = members(module, *entry);
        if let Some(address) = parts.get_mut(1) {
            *address = Constants { store: &mut module.store, id: ValueId::module }.cast(*address, function);
        }
        *entry = aggregate(module, element, &parts);
    }
    module.globals[id].initializer = Some(aggregate(module, ty, &entries));
    Some(())
}

/// Lets the metadata and the block addresses of a store name globals themselves, and not their casts.
fn uncast_names(module: &mut Module, body: Option<&mut Body>) {
    let scope = body.as_deref().map_or(module.scope(), |body| module.scope_of(body));
    let wrapped = |(index, it): (usize, &Metadata)| {
        if let &Metadata::Value(value) = it { Some((index, scope.without_casts(value))) } else { None }
    };
    let metadata = Vec::from_iter(scope.local.metadata.iter().enumerate().filter_map(wrapped));
    let addressed = |(index, value): (usize, &Value)| match value.kind {
        ValueKind::Constant(Constant::BlockAddress { function, block }) => {
            Some((index, Constant::BlockAddress { function: scope.without_casts(function), block }))
        }
        _ => None,
    };
    let blocks = Vec::from_iter(scope.local.values.iter().enumerate().filter_map(addressed));
    let store = body.map_or(&mut module.store, |body| &mut body.store);
    metadata.into_iter().for_each(|(index, value)| store.metadata[index] = Metadata::Value(value));
    blocks.into_iter().for_each(|(index, constant)| store.values[index].kind = ValueKind::Constant(constant));
}

impl Rewriter<'_> {
    /// The pointer, or the vector of them, with another pointee.
    pub fn point_to(&mut self, pointer: ValueId, pointee: TypeId) -> ValueId {
        let ty = with_pointee(self.types(), self.scope().type_of(pointer), pointee);
        match self.scope().value(pointer) {
            value if value.ty == ty => pointer,
            Value { kind: ValueKind::Global(_) | ValueKind::Constant(_), .. } => {
                match self.scope().without_casts(pointer) {
                    inner if self.scope().type_of(inner) == ty => inner,
                    inner => Constants { store: &mut self.body.store, id: ValueId::local }.cast(inner, ty),
                }
            }
            _ => self.cast(Opcode::BitCast, pointer, ty),
        }
    }

    pub fn type_pointers(&mut self) {
        // What was refused has left a gap.
        if !self.converter.faults.is_empty() {
            return;
        }
        for (index, address) in addresses(self.scope(), ValueId::local) {
            Constants { store: &mut self.body.store, id: ValueId::local }.retype_address(index, address);
        }
        uncast_names(&mut self.converter.module, Some(self.body));
        let stand_ins = self.type_arguments();
        let mut casts = Casts::of(self.body);
        let instructions = self.body.take_instructions();
        self.old.location = None;
        for (argument, stand_in) in stand_ins {
            self.cast_back(argument, stand_in, &mut casts);
        }
        for instruction in instructions {
            self.old = instruction;
            self.type_instruction(&mut casts);
        }
        // A debugger needs the variable itself, and so does the name.
        let wrapped = self
            .body
            .store
            .metadata
            .iter_mut()
            .filter_map(|it| if let Metadata::Value(value) = it { Some(value) } else { None });
        for value in wrapped.chain(self.body.names.iter_mut().map(|(value, _)| value)) {
            *value = casts.typed(*value);
        }
    }

    /// Lets a new value take the place of an old one, through a cast if any use needs the old type.
    fn cast_back(&mut self, new: ValueId, old: ValueId, casts: &mut Casts) {
        if casts.is_needed(old) {
            let cast = self.instruction_of(Opcode::BitCast, self.scope().type_of(old), &[new], Detail::None);
            self.body.push_as(cast, old);
        }
        casts.replace(old, new);
    }

    /// An argument keeps its id, so here the uses have to change. Gives each with the value that they use instead.
    fn type_arguments(&mut self) -> Vec<(ValueId, ValueId)> {
        let signature = self.types().signature(self.converter.module.globals[self.function].ty);
        let parameters = signature.map_or(Vec::new(), |signature| signature.parameters.to_vec());
        let mut stand_ins = Vec::new();
        for (index, typed) in parameters.into_iter().enumerate() {
            let old = std::mem::replace(&mut self.body.store.values[index].ty, typed);
            if old != typed {
                stand_ins.push((ValueId::local(index), self.body.add_value(old, ValueKind::Detached)));
            }
        }
        if !stand_ins.is_empty() {
            let by_argument = HashMap::from_iter(stand_ins.iter().copied());
            for operand in self.body.store.operands.values_mut() {
                *operand = by_argument.get(operand).copied().unwrap_or(*operand);
            }
        }
        stand_ins
    }

    /// Gives an operand of the old instruction another pointee.
    fn retype_operand(&mut self, position: usize, pointee: TypeId, casts: &Casts) {
        let Some(&pointer) = self.body.operands(&self.old).get(position) else { return };
        let typed = self.point_to(casts.typed(pointer), pointee);
        self.body.store.operands[self.old.operands][position] = typed;
    }

    fn type_instruction(&mut self, casts: &mut Casts) {
        let mut new = self.old;
        let pointee = match (new.opcode, new.detail) {
            (Opcode::Alloca, Detail::Allocation(allocation)) => Some(allocation.ty),
            (Opcode::GetElementPtr, Detail::Source(source)) => {
                let indices = self.body.view(&new).map_or(&[][..], view::GetElementPtr::indices);
                let element = indexed(self.scope(), source, indices);
                self.retype_operand(0, source, casts);
                Some(element)
            }
            (_, Detail::Access(_)) => {
                self.retype_operand(0, self.scope().accessed_type(self.body, &new), casts);
                None
            }
            (_, Detail::Call(call)) => {
                new.detail = Detail::Call(Call { ty: self.type_call(call, casts), ..call });
                None
            }
            _ => None,
        };
        let typed = pointee.map(|pointee| with_pointee(self.types(), new.ty, pointee)).filter(|&typed| typed != new.ty);
        let (Some(ty), Some(old)) = (typed, new.result()) else {
            self.body.push(new);
            return;
        };
        new.ty = ty;
        let result = self.push_new(new);
        self.cast_back(result, old, casts);
    }

    /// Casts the callee and the arguments, and gives the type of the call.
    fn type_call(&mut self, call: Call, casts: &Casts) -> TypeId {
        let Some(callee) = self.body.view(&self.old).map(view::AnyCall::callee) else { return call.ty };
        let module = &self.converter.module;
        // The attributes of a callee count for its direct calls too.
        let declared =
            self.scope().global(self.scope().without_casts(callee)).filter(|it| it.kind == GlobalKind::Function);
        let direct = declared
            .map(|it| typed_signature(module, call.ty, it.attributes))
            .filter(|&ty| Some(ty) == declared.map(|it| it.ty));
        let ty = typed_signature(module, direct.unwrap_or(call.ty), call.attributes);
        let lists = [declared.and_then(|it| it.attributes).filter(|_| direct.is_some()), call.attributes];
        let stated = Vec::from_iter(lists.into_iter().flat_map(|list| stated_pointees(module, list)));
        stated.into_iter().for_each(|(position, pointee)| self.retype_operand(1 + position, pointee, casts));
        match self.scope().constant(callee) {
            // Inline assembly cannot be cast, so each call gets its own.
            Some(Constant::InlineAsm(id)) => {
                let store = self.scope().store_of(callee);
                let asm = store.inline_asm[id];
                let [text, constraints] = [asm.text, asm.constraints].map(|text| store.bytes[text].to_vec());
                let (text, constraints) = (self.body.store.add_str(text), self.body.store.add_str(constraints));
                let id = self.body.store.inline_asm.push(InlineAsm { ty, text, constraints, ..asm });
                let asm = self.constant(self.types().pointer(Some(ty), AddressSpace(0)), Constant::InlineAsm(id));
                self.body.store.operands[self.old.operands][0] = asm;
            }
            _ => self.retype_operand(0, ty, casts),
        }
        ty
    }
}
