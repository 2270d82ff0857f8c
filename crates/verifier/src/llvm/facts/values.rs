//! Questions about values.

use irkit_model::llvm::*;

use super::{Integer, Search, View};

/// A constant, with its type and the store of its lists.
#[derive(Clone, Copy)]
pub struct StoredConstant<'a> {
    pub constant: &'a Constant,
    pub ty: TypeId,
    pub store: &'a Store,
}

impl<'a> View<'a> {
    /// Visits the constants of the module or of the body. An idle one belongs to each body that uses it.
    #[inline]
    pub fn for_each_constant(&self, visit: impl Fn(StoredConstant<'a>)) {
        let show = |store: &'a Store, value: &'a Value| {
            if let ValueKind::Constant(constant) = &value.kind {
                visit(StoredConstant { constant, ty: value.ty, store });
            }
        };
        let (own, idle) = (self.scope.local, &self.idle_constants);
        for (position, value) in own.values[..self.constants_end].iter().enumerate() {
            if idle.is_empty() || self.body.is_some() || !idle.contains(&ValueId::module(position)) {
                show(own, value);
            }
        }
        if !idle.is_empty() {
            let used = own.operands.values().iter().filter(|used| idle.contains(used));
            used.filter_map(|&used| self.value(used)).for_each(|value| show(&self.facts.module.store, value));
        }
    }

    /// The instruction whose result a value is.
    #[inline]
    pub fn definition(&self, value: ValueId) -> Option<&'a Instruction> {
        let ValueKind::Instruction(id) = self.value(value)?.kind else { return None };
        Some(&self.body?.1.instructions[id])
    }

    pub fn is_from(&self, value: ValueId, opcodes: &[Opcode]) -> bool {
        self.definition(value).is_some_and(|definition| opcodes.contains(&definition.opcode))
    }

    /// What an `alloca` has room for, if the value is the result of one.
    pub fn allocated_type(&self, value: ValueId) -> Option<TypeId> {
        if let Detail::Allocation(allocation) = self.definition(value)?.detail { Some(allocation.ty) } else { None }
    }

    /// The opcode, flags and operands of an instruction or a constant expression.
    fn operation(&self, value: ValueId) -> Option<(Opcode, Flags, &'a [ValueId])> {
        match self.definition(value) {
            Some(it) => Some((it.opcode, it.flags, self.body?.1.operands(it))),
            None => self.scope.expression(value).map(|(it, operands)| (it.opcode, it.flags, operands)),
        }
    }

    /// What a pointer was made from by casts, by calls that return it, and by those address computations that `is_passed`.
    fn strip(&self, value: ValueId, is_passed: impl Fn(Flags, &[ValueId]) -> bool) -> ValueId {
        let source = |value| match self.operation(value)? {
            (Opcode::BitCast | Opcode::AddrSpaceCast, _, &[source]) => {
                self.space(self.type_of(source)).and(Some(source))
            }
            (Opcode::GetElementPtr, flags, &[base, ref indices @ ..]) => is_passed(flags, indices).then_some(base),
            (Opcode::Call | Opcode::Invoke, _, operands) => self.returned_argument(value, operands),
            _ => None,
        };
        self.chain(Search::Casts, value, source).last().unwrap_or(value)
    }

    /// The argument that a call is known to return.
    fn returned_argument(&self, result: ValueId, operands: &[ValueId]) -> Option<ValueId> {
        let Detail::Call(call) = self.definition(result)?.detail else { return None };
        let (&callee, arguments) = operands.split_first()?;
        let declared = self.function_of(callee).and_then(|(_, it)| it.attributes.filter(|_| it.ty == call.ty));
        let parameters = self.types.signature(call.ty)?.parameters;
        let position = |list| self.parameters_with(list, parameters, AttributeKind::RETURNED).next();
        arguments.get(position(call.attributes).or_else(|| position(declared))?).copied()
    }

    pub fn without_casts(&self, value: ValueId) -> ValueId {
        self.strip(value, |_, indices| self.list(Search::Constants, indices).iter().all(|&index| self.is_zero(index)))
    }

    pub fn without_offsets(&self, value: ValueId) -> ValueId {
        self.strip(value, |flags, indices| {
            flags.contains(Flags::INBOUNDS) || self.list(Search::Constants, indices).iter().all(|&it| self.is_zero(it))
        })
    }

    pub fn without_aliases(&self, value: ValueId) -> ValueId {
        let aliasee = |value| {
            let alias = self.scope.global(value).filter(|global| global.kind == GlobalKind::Alias)?;
            Some(self.without_casts(alias.initializer?))
        };
        self.chain(Search::Casts, self.without_casts(value), aliasee).last().unwrap_or(value)
    }

    #[inline]
    pub fn function_of(&self, value: ValueId) -> Option<(GlobalId, &'a Global)> {
        let ValueKind::Global(id) = self.value(value)?.kind else { return None };
        Some((id, &self.facts.module.globals[id])).filter(|(_, global)| global.kind == GlobalKind::Function)
    }

    /// The name after `llvm.` of the intrinsic that an instruction calls.
    pub fn intrinsic_name(&self, instruction: &Instruction) -> Option<&'static str> {
        let (id, _) = self.function_of(self.body?.1.view::<view::AnyCall>(instruction)?.callee())?;
        self.callees[id].as_ref()?.name
    }

    pub fn is_constant(&self, value: ValueId) -> bool {
        matches!(self.scope.value(value).kind, ValueKind::Global(_) | ValueKind::Constant(_))
    }

    pub fn is_undefined(&self, value: ValueId) -> bool {
        matches!(self.scope.constant(value), Some(Constant::Undef | Constant::Poison))
    }

    /// Whether every bit of a constant is zero. LLVM never stores a zero aggregate member by member.
    pub fn is_zero(&self, value: ValueId) -> bool {
        let store = self.scope.store_of(value);
        match self.scope.constant(value) {
            Some(Constant::Null | Constant::Integer(0) | Constant::Float(0)) => true,
            Some(Constant::WideInteger(words) | Constant::WideFloat(words) | Constant::Data(words)) => {
                self.list(Search::Constants, &store.numbers[words]).iter().all(|&word| word == 0)
            }
            Some(Constant::Bytes(bytes)) => {
                self.list(Search::Constants, &store.bytes[bytes]).iter().all(|&byte| byte == 0)
            }
            Some(Constant::Aggregate(members)) => {
                self.list(Search::Constants, &store.operands[members]).iter().all(|&member| {
                    !matches!(self.scope.constant(member), Some(Constant::Aggregate(_))) && self.is_zero(member)
                })
            }
            _ => false,
        }
    }

    /// The value of a constant of an integer type of any width.
    #[inline]
    pub fn exact_integer(&self, value: ValueId) -> Option<Integer<'a>> {
        match (self.scope.constant(value)?, &self.facts.types[self.type_of(value)]) {
            (Constant::WideInteger(words), &Type::Integer(bits)) => Some(Integer::from_words(
                self.list(Search::Constants, &self.scope.store_of(value).numbers[words]),
                bits,
            )),
            _ => self.scope.integer(value).map(Integer::from),
        }
    }
}

/// The metadata that an argument is.
#[inline]
pub fn as_metadata(value: ValueId) -> Option<MetadataId> {
    if let ValueHome::Metadata(id) = value.home() { Some(id) } else { None }
}
