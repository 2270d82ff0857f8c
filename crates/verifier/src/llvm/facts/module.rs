//! The facts about the module as a whole.

use std::borrow::Cow;
use std::sync::{Mutex, OnceLock};

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::*;
use irkit_model::{Limits, Place, Table};

use super::attributes::AttributeFacts;
use super::types::TypeInfos;
use super::{Callee, ListCheck, Mark, Search, TypeName};
use crate::budget::Budget;

/// A piece of metadata, with the function whose store has it.
pub(super) type MetadataKey = (Option<GlobalId>, MetadataId);

pub struct Facts<'a> {
    pub module: &'a Module,
    /// The release whose rules count as errors, unless a body is of a later one.
    pub release: Era,
    pub types: &'a Types,
    pub target: Triple<'a>,
    pub layout: DataLayout,
    pub sizes: Sizes<'a>,
    pub attributes: AttributeFacts,
    /// The first global of each name.
    pub names: HashMap<&'a [u8], GlobalId>,
    /// What is known of each global whose name starts with `llvm.`.
    pub callees: Table<GlobalId, Option<Box<Callee>>>,
    /// The nodes of `llvm.dbg.cu`.
    pub units: HashSet<MetadataId>,
    /// Whether the module has a constant expression of a kind that LLVM has retired.
    pub has_retired_expression: bool,
    /// Whether a module flag forbids `alloca` and `getelementptr`.
    pub has_logical_pointers: bool,
    /// Constants whose rules hold only where code or an initializer uses them, and that no initializer uses.
    pub(super) idle_constants: HashSet<ValueId>,
    has_semantic_interposition: bool,
    pub(super) type_infos: TypeInfos,
    pub(super) marks: Vec<Mark>,
    pub(super) budget: Budget,
    /// The first search that the budget could not pay for, and where it was.
    pub unpaid: OnceLock<(Search, Place)>,
    /// The long lists that have passed a check.
    pub(super) passed_lists: Mutex<HashSet<(MetadataKey, ListCheck)>>,
    /// Where the lines end in each embedded source that has been quoted.
    pub(super) line_ends: Mutex<HashMap<MetadataKey, Vec<usize>>>,
}

impl<'a> Facts<'a> {
    pub fn new(module: &'a Module, budget: Budget) -> Self {
        // `opt` fills in a missing data layout, and the library that stands for the later releases does not.
        let layout = if module.era > Era::BASELINE { module.stated_layout() } else { module.layout() };
        let sizes = Sizes::new(&module.types, &layout);
        let mut expressions = module.store.expressions.values().iter();
        let mut facts = Self {
            module,
            release: module.era,
            types: &module.types,
            target: module.target(),
            type_infos: TypeInfos::new(module, &layout, &sizes),
            layout,
            sizes,
            attributes: AttributeFacts::new(module),
            names: HashMap::with_capacity_and_hasher(module.globals.len(), Default::default()),
            callees: module.globals.values().iter().map(|global| Callee::of(module, global)).collect(),
            units: named_nodes(module, b"llvm.dbg.cu").map(|(node, _)| node).collect(),
            has_retired_expression: expressions.any(|it| !it.opcode.definition().is_constant),
            has_logical_pointers: is_flag_set(module, b"require-logical-pointer"),
            idle_constants: idle_constants(module),
            has_semantic_interposition: is_flag_set(module, b"SemanticInterposition"),
            marks: Mark::for_each_in(module.scope()).collect(),
            budget,
            unpaid: OnceLock::new(),
            passed_lists: Mutex::default(),
            line_ends: Mutex::default(),
        };
        for (id, global) in module.globals.iter().filter(|(_, global)| !global.name.is_empty()) {
            // Names can overlap in the string table, and so be far longer than the file.
            if !facts.budget.spend(global.name.len()) {
                _ = facts.unpaid.set((Search::Names, facts.global_place(id)));
                break;
            }
            facts.names.entry(module.str(global.name)).or_insert(id);
        }
        facts
    }

    /// The address space of a pointer or a vector of them.
    pub fn space(&self, ty: TypeId) -> Option<AddressSpace> {
        if let Type::Pointer { space, .. } = self.types[self.types.scalar(ty)] { Some(space) } else { None }
    }

    pub fn name_of(&self, ty: TypeId) -> TypeName<'a> {
        TypeName(self.module, ty)
    }

    pub fn global_name(&self, global: &Global) -> String {
        format!("@{}", self.module.excerpt(global.name))
    }

    pub fn global_place(&self, id: GlobalId) -> Place {
        Place { offset: self.module.globals[id].offset.into(), function: Some(id.0), instruction: None }
    }

    /// Whether the linker or the loader may put another definition in its place.
    pub fn is_interposable(&self, global: &Global) -> bool {
        let is_bound_here = global.dso_local || global.is_local() || global.visibility != Visibility::DEFAULT;
        matches!(global.linkage.current(), Linkage::WEAK | Linkage::LINKONCE | Linkage::COMMON | Linkage::EXTERN_WEAK)
            || self.has_semantic_interposition && !is_bound_here
    }
}

/// Whether the linker finds its definition elsewhere.
pub fn is_defined_elsewhere(global: &Global) -> bool {
    global.is_declaration() || global.linkage == Linkage::AVAILABLE_EXTERNALLY
}

/// The nodes of named metadata, each with the place of its list.
pub fn named_nodes<'a>(module: &'a Module, name: &'a [u8]) -> impl Iterator<Item = (MetadataId, Place)> + 'a {
    let lists = module.named_metadata.iter().filter(move |named| module.str(named.name) == name);
    lists.flat_map(|named| named.nodes.iter().map(|&node| (node, Place::at_offset(named.offset.into()))))
}

fn is_flag_set(module: &Module, name: &[u8]) -> bool {
    let scope = module.scope();
    module.flag(name).and_then(|value| scope.integer(scope.wrapped(value)?)).is_some_and(|value| value != 0)
}

fn idle_constants(module: &Module) -> HashSet<ValueId> {
    let store = &module.store;
    let is_judged_by_use = |value: &Value| match value.kind {
        ValueKind::Constant(Constant::BlockAddress { block, .. }) => block == BlockId(0),
        ValueKind::Constant(Constant::Expression(id)) => store.expressions[id].opcode == Opcode::PtrToAddr,
        _ => false,
    };
    let positions = (0..store.values.len()).filter(|&position| is_judged_by_use(&store.values[position]));
    let mut idle = HashSet::from_iter(positions.map(ValueId::module));
    if !idle.is_empty() {
        let initializers = module.globals.values().iter().flat_map(Global::constants);
        initializers.chain(store.operands.values().iter().copied()).for_each(|used| _ = idle.remove(&used));
    }
    idle
}

/// A name or a string of the module, for a message.
pub fn excerpt(text: &[u8]) -> Cow<'_, str> {
    irkit_model::excerpt(text, Limits::QUOTED_NAME)
}
