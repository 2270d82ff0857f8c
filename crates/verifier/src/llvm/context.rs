//! The analyses that every pass reads, and the questions that passes ask about values and metadata.

use std::ops::Deref;

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;
use irkit_model::{Idx, Place, Table};
use irkit_spec::llvm::check::Traits;

use super::analysis::{AttributeFacts, Callee, DataLayout, Facts, Integer, Mark, TypeFacts, TypeName};
use super::decorations::parameters_with;
use super::fault::{Outcome, excerpt};
use super::links::Links;
use crate::budget::Budget;
use crate::sink::Sink;
use crate::{Pass, Settings};

pub struct Context<'a> {
    pub module: &'a Module,
    pub types: &'a Types,
    pub settings: &'a Settings,
    pub budget: &'a Budget,
    pub layout: DataLayout,
    pub attributes: AttributeFacts,
    /// The first global of each name.
    pub names: HashMap<&'a [u8], GlobalId>,
    /// What is known of each global whose name starts with `llvm.`.
    pub callees: Table<GlobalId, Option<Box<Callee>>>,
    /// The nodes of `llvm.dbg.cu`.
    pub units: HashSet<MetadataId>,
    /// Whether the module has a constant expression of a kind that LLVM 22 lacks.
    pub has_retired_expression: bool,
    pub links: Links,
    facts: TypeFacts,
    marks: Vec<Mark>,
}

impl<'a> Context<'a> {
    pub fn new(module: &'a Module, settings: &'a Settings, budget: &'a Budget) -> Self {
        let layout = DataLayout::of(module);
        let facts = TypeFacts::new(&module.types, &layout, module.era);
        let expressions = module.store.expressions.values();
        let named = module.globals.iter().rev().filter(|(_, global)| !global.name.is_empty());
        let mut names = HashMap::with_capacity_and_hasher(module.globals.len(), Default::default());
        names.extend(named.map(|(id, global)| (module.str(global.name), id)));
        Self {
            module,
            types: &module.types,
            settings,
            budget,
            layout,
            attributes: AttributeFacts::new(module),
            names,
            callees: module.globals.values().iter().map(|global| Callee::of(module, global)).collect(),
            units: named_nodes(module, b"llvm.dbg.cu").map(|(node, _)| node).collect(),
            has_retired_expression: expressions.iter().any(|it| !it.opcode.definition().is_constant),
            links: Links::new(module),
            facts,
            marks: std::iter::repeat_with(Mark::default).take(module.store.metadata.len()).collect(),
        }
    }

    pub fn view(&self) -> View<'_> {
        View::new(self, None, &[])
    }

    #[inline]
    pub fn runs(&self, pass: Pass) -> bool {
        self.settings.passes.contains(pass)
    }

    /// A list of attributes that is about to be searched, or none if the budget is spent.
    #[inline]
    pub fn afford(&self, list: Option<AttributeListId>) -> Option<AttributeListId> {
        list.filter(|_| self.budget.spend(self.attributes.of(list).size))
    }

    /// The address space of a pointer or a vector of them.
    pub fn space(&self, ty: TypeId) -> Option<AddressSpace> {
        if let Type::Pointer { space, .. } = self.types[self.types.scalar(ty)] { Some(space) } else { None }
    }

    pub fn name_of(&self, ty: TypeId) -> TypeName<'a> {
        TypeName(self.module, ty)
    }

    pub fn global_name(&self, global: &Global) -> String {
        format!("@{}", excerpt(self.module.str(global.name)))
    }

    pub fn global_place(&self, id: GlobalId) -> Place {
        Place { offset: self.module.globals[id].offset.into(), function: Some(id.0), instruction: None }
    }
}

/// The nodes of named metadata, each with the place of its list.
pub fn named_nodes<'a>(module: &'a Module, name: &'a [u8]) -> impl Iterator<Item = (MetadataId, Place)> + 'a {
    let lists = module.named_metadata.iter().filter(move |named| module.str(named.name) == name);
    lists.flat_map(|named| named.nodes.iter().map(|&node| (node, Place::at_offset(named.offset.into()))))
}

/// The module as it is seen from outside any function, or from inside one.
pub struct View<'a> {
    pub context: &'a Context<'a>,
    pub scope: Scope<'a>,
    pub era: Era,
    pub body: Option<(GlobalId, &'a Body)>,
    local_marks: &'a [Mark],
    // What nearly every rule reads, without the pointers that lead to it.
    module_values: &'a [Value],
    local_values: &'a [Value],
    listed_facts: &'a [Facts],
}

impl<'a> Deref for View<'a> {
    type Target = Context<'a>;

    #[inline]
    fn deref(&self) -> &Context<'a> {
        self.context
    }
}

impl<'a> View<'a> {
    pub fn new(context: &'a Context<'a>, body: Option<(GlobalId, &'a Body)>, local_marks: &'a [Mark]) -> Self {
        let module = context.module;
        let (scope, era) = body.map_or((module.scope(), module.era), |(_, body)| (module.scope_of(body), body.era));
        let (module_values, local_values) = (&module.store.values[..], &scope.local.values[..]);
        Self {
            context,
            scope,
            era,
            body,
            local_marks,
            module_values,
            local_values,
            listed_facts: context.facts.listed(),
        }
    }

    #[inline]
    pub fn report(&self, sink: &mut Sink, place: Place, outcome: Outcome) {
        if let Err(fault) = outcome {
            sink.push(fault.at(self.era, place));
        }
    }

    /// What an operand is, unless it is a block or metadata.
    #[inline(always)]
    pub fn value(&self, id: ValueId) -> Option<&'a Value> {
        match id.home() {
            ValueHome::Local(index) => self.local_values.get(index),
            ValueHome::Module(index) => self.module_values.get(index),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn type_of(&self, value: ValueId) -> TypeId {
        self.value(value).map_or_else(|| self.unstored_type(value), |value| value.ty)
    }

    #[cold]
    fn unstored_type(&self, value: ValueId) -> TypeId {
        self.scope.type_of(value)
    }

    #[inline(always)]
    pub fn facts(&self, ty: TypeId) -> Facts {
        self.listed_facts.get(ty.index()).copied().unwrap_or_else(|| self.facts.late(ty, self.types, &self.layout))
    }

    /// Whether a type has any of some traits.
    #[inline(always)]
    pub fn is(&self, ty: TypeId, traits: Traits) -> bool {
        self.facts(ty).is(traits)
    }

    #[inline]
    pub fn mark(&self, id: MetadataId) -> &'a Mark {
        if id.is_local() { &self.local_marks[id.index()] } else { &self.context.marks[id.index()] }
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
        self.budget.chain(value, source).last().unwrap_or(value)
    }

    /// The argument that a call is known to return.
    fn returned_argument(&self, result: ValueId, operands: &[ValueId]) -> Option<ValueId> {
        let Detail::Call(call) = self.definition(result)?.detail else { return None };
        let declared = self.function_of(operands[0]).and_then(|(_, it)| it.attributes.filter(|_| it.ty == call.ty));
        let parameters = self.types.signature(call.ty)?.parameters;
        let position = |list| parameters_with(self, list, parameters, AttributeKind::RETURNED).next();
        operands.get(1 + position(call.attributes).or_else(|| position(declared))?).copied()
    }

    pub fn without_casts(&self, value: ValueId) -> ValueId {
        self.strip(value, |_, indices| self.budget.list(indices).iter().all(|&index| self.is_zero(index)))
    }

    pub fn without_offsets(&self, value: ValueId) -> ValueId {
        self.strip(value, |flags, indices| {
            flags.contains(Flags::INBOUNDS) || self.budget.list(indices).iter().all(|&it| self.is_zero(it))
        })
    }

    pub fn without_aliases(&self, value: ValueId) -> ValueId {
        let aliasee = |value| {
            let alias = self.scope.global(value).filter(|global| global.kind == GlobalKind::Alias)?;
            Some(self.without_casts(alias.initializer?))
        };
        self.budget.chain(self.without_casts(value), aliasee).last().unwrap_or(value)
    }

    #[inline]
    pub fn function_of(&self, value: ValueId) -> Option<(GlobalId, &'a Global)> {
        let ValueKind::Global(id) = self.value(value)?.kind else { return None };
        Some((id, &self.context.module.globals[id])).filter(|(_, global)| global.kind == GlobalKind::Function)
    }

    /// The name after `llvm.` of the intrinsic that an instruction calls.
    pub fn intrinsic_name(&self, instruction: &Instruction) -> Option<&'static str> {
        let Detail::Call(_) = instruction.detail else { return None };
        let (id, _) = self.function_of(self.body?.1.operands(instruction)[0])?;
        self.callees[id].as_ref()?.name
    }

    /// The call of the intrinsic `name` whose result a value is.
    pub fn call_of(&self, value: ValueId, name: &str) -> Option<&'a Instruction> {
        self.definition(value).filter(|call| self.intrinsic_name(call) == Some(name))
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
                self.budget.list(&store.numbers[words]).iter().all(|&word| word == 0)
            }
            Some(Constant::Bytes(bytes)) => self.budget.list(&store.bytes[bytes]).iter().all(|&byte| byte == 0),
            Some(Constant::Aggregate(members)) => self.budget.list(&store.operands[members]).iter().all(|&member| {
                !matches!(self.scope.constant(member), Some(Constant::Aggregate(_))) && self.is_zero(member)
            }),
            _ => false,
        }
    }

    /// The value of a constant of an integer type of any width.
    #[inline]
    pub fn exact_integer(&self, value: ValueId) -> Option<Integer<'a>> {
        match (self.scope.constant(value)?, &self.context.types[self.type_of(value)]) {
            (Constant::WideInteger(words), &Type::Integer(bits)) => {
                Some(Integer::from_words(self.budget.list(&self.scope.store_of(value).numbers[words]), bits))
            }
            _ => self.scope.integer(value).map(Integer::from),
        }
    }

    /// The node that metadata is, with the store of its lists.
    #[inline(always)]
    fn stored_node(&self, id: Option<MetadataId>) -> Option<(&'a Node, &'a Store)> {
        let store = self.scope.metadata_store(id?);
        if let Metadata::Node(node) = &store.metadata[id?.index()] { Some((node, store)) } else { None }
    }

    #[inline(always)]
    pub fn node(&self, id: impl Into<Option<MetadataId>>) -> Option<NodeRef<'a>> {
        self.stored_node(id.into()).map(|(node, store)| store.node(node))
    }

    /// The operands of a node.
    #[inline(always)]
    pub fn operands(&self, id: impl Into<Option<MetadataId>>) -> Option<&'a [Option<MetadataId>]> {
        self.stored_node(id.into()).map(|(node, store)| &store.references[node.references])
    }

    #[inline(always)]
    pub fn node_of(&self, id: impl Into<Option<MetadataId>>, kind: NodeKind) -> Option<NodeRef<'a>> {
        self.stored_node(id.into()).filter(|(node, _)| node.kind == kind).map(|(node, store)| store.node(node))
    }

    pub fn string(&self, id: Option<MetadataId>) -> Option<&'a [u8]> {
        self.scope.string(id?)
    }

    /// The constant or global that metadata wraps.
    pub fn constant(&self, id: Option<MetadataId>) -> Option<ValueId> {
        self.scope.wrapped(id?).filter(|&value| self.is_constant(value))
    }

    /// The integer that metadata wraps, extended by its sign, and its type.
    pub fn integer(&self, id: Option<MetadataId>) -> Option<(i64, TypeId)> {
        let value = self.constant(id)?;
        Some((self.scope.integer(value)?, self.type_of(value)))
    }
}

/// The metadata that an argument is.
#[inline]
pub fn as_metadata(value: ValueId) -> Option<MetadataId> {
    if let ValueHome::Metadata(id) = value.home() { Some(id) } else { None }
}

/// Whether the linker may put another definition in its place.
pub fn is_interposable(global: &Global) -> bool {
    matches!(global.linkage.current(), Linkage::WEAK | Linkage::LINKONCE | Linkage::COMMON | Linkage::EXTERN_WEAK)
}
