//! Linkages and initializers, and the globals that come and go.

use foldhash::{HashMap, HashSet};

use crate::Idx;
use crate::llvm::history::converter::Converter;
use crate::llvm::*;

impl Converter {
    pub fn respell_linkages(&mut self) {
        for global in self.module.globals.values_mut() {
            (global.linkage, global.dll_storage) = (global.linkage.current(), global.current_dll_storage());
        }
    }

    /// Today an alias needs a definition. The assembler gave the uses of a weak or local one without it to the
    /// declaration, which is how `weakref` worked. This does the same.
    pub fn dissolve_aliases(&mut self) {
        let (scope, mut ends) = (self.module.scope(), HashMap::default());
        let aliases = self.module.globals.iter().filter(|(_, global)| global.kind == GlobalKind::Alias);
        let ends = aliases.filter_map(|(id, alias)| Some((id, end_of_aliases(scope, alias.initializer?, &mut ends)?)));
        let dangling = Vec::from_iter(ends.filter(|&(_, end)| scope.global(end).is_some_and(Global::is_declaration)));
        for &(id, _) in &dangling {
            let Global { linkage, offset, .. } = self.module.globals[id];
            match linkage.current() {
                Linkage::INTERNAL | Linkage::PRIVATE => {}
                Linkage::WEAK | Linkage::WEAK_ODR => {
                    self.warn(offset, "weak aliases of declarations are replaced by those")
                }
                _ => {
                    _ = self.refuse(offset, |this| {
                        format!(
                            "{} is an alias of a declaration, and LLVM now needs a definition",
                            this.module.describe(id)
                        )
                    })
                }
            }
        }
        let (dangling, store) = (HashMap::from_iter(dangling), &mut self.module.store);
        for value in &mut store.values {
            if let ValueKind::Global(id) = value.kind
                && let Some(&declaration) = dangling.get(&id)
            {
                let cast = Expression::new(Opcode::BitCast, store.operands.add([declaration]));
                value.kind = ValueKind::Constant(Constant::Expression(store.expressions.push(cast)));
            }
        }
        self.dissolved = dangling.into_keys().collect();
    }

    /// The address of the global that other modules know by this name. If there is none, `new` gives it.
    pub fn symbol(&mut self, name: &[u8], new: impl FnOnce(&mut Module) -> Global) -> ValueId {
        let module = &mut self.module;
        if self.symbols.is_empty() {
            for (index, value) in module.store.values.iter().enumerate() {
                if let ValueKind::Global(id) = value.kind {
                    self.symbols.insert(module.str(module.globals[id].name).to_vec(), ValueId::module(index));
                }
            }
        }
        // With typed pointers, a cast may have taken the place of an address.
        if let Some(address) = self.symbols.get(name).map(|&known| module.scope().without_casts(known))
            && let ValueKind::Global(id) = module.scope().value(address).kind
        {
            if !module.globals[id].is_local() {
                return address;
            }
            // A local global only happens to have the name, and does as well without one.
            module.globals[id].name = Str::EMPTY;
        }
        let global = Global { name: module.store.add_str(name), ..new(module) };
        let (_, address) = module.add_global(global);
        self.symbols.insert(name.to_vec(), address);
        address
    }

    pub fn declare(&mut self, name: &[u8], ty: TypeId) -> ValueId {
        self.symbol(name, |_| Global { kind: GlobalKind::Function, ty, ..Global::default() })
    }

    /// In a body, LLVM turns an operator that constants have lost into an instruction. Elsewhere nothing can.
    pub fn refuse_initializers(&mut self) {
        let mut seen = HashSet::default();
        for id in self.module.globals.ids() {
            let (scope, global) = (self.module.scope(), &self.module.globals[id]);
            let reached = reach(scope, global.constants(), &mut seen);
            let mut opcodes = reached.into_iter().filter_map(|value| Some(scope.expression(value)?.0.opcode));
            if let Some(opcode) = opcodes.find(|opcode| !opcode.definition().is_constant) {
                self.refuse(global.offset, |this| {
                    format!(
                        "the value of {} needs `{}`, which constants no longer have",
                        this.module.describe(id),
                        opcode.name()
                    )
                });
            }
        }
    }

    /// Removes the dissolved aliases, the retired intrinsics, and the globals of old debug info that nothing else uses.
    pub fn remove_leftovers(&mut self) {
        if self.module.era >= since::NAMED_STRUCTS && self.retired.is_empty() && self.dissolved.is_empty() {
            return;
        }
        let module = &self.module;
        let is_debug = |global: &Global| {
            module.str(global.name).starts_with(b"llvm.dbg.")
                || global.is_local() && module.str(global.section) == b"llvm.metadata"
        };
        let mut is_kept: Vec<_> = module
            .globals
            .iter()
            .map(|(id, global)| !is_debug(global) && !self.retired.contains_key(&id) && !self.dissolved.contains(&id))
            .collect();
        let mut work: Vec<_> = module.globals.ids().filter(|id| is_kept[id.index()]).collect();
        let (mut seen, mut misused) = (HashSet::default(), Vec::new());
        while let Some(user) = work.pop() {
            let global = &module.globals[user];
            let mut roots: Vec<_> = global.constants().collect();
            if let Some(body) = &global.body {
                let operands = body.instructions.values().iter().flat_map(|instruction| body.operands(instruction));
                let scope = module.scope_of(body);
                let is_constant =
                    |&value: &ValueId| matches!(scope.value(value).kind, ValueKind::Global(_) | ValueKind::Constant(_));
                let used = reach(scope, operands.copied().filter(is_constant), &mut HashSet::default());
                roots.extend(used.into_iter().filter(|value| matches!(value.home(), ValueHome::Module(_))));
            }
            for value in reach(module.scope(), roots.into_iter(), &mut seen) {
                if let ValueKind::Global(id) = module.scope().value(value).kind
                    && !std::mem::replace(&mut is_kept[id.index()], true)
                {
                    work.push(id);
                    misused.extend(self.retired.get(&id).map(|&(name, _)| (user, name)));
                }
            }
        }
        for (user, name) in misused {
            self.refuse(self.module.globals[user].offset, |this| {
                format!("{} uses @{} other than by calling it", this.module.describe(user), this.module.excerpt(name))
            });
        }
        self.retain_globals(|id| is_kept[id.index()]);
    }

    /// Removes the other globals. Their addresses become null.
    pub fn retain_globals(&mut self, is_kept: impl Fn(GlobalId) -> bool) {
        self.module.retain_globals(is_kept, ValueKind::Constant(Constant::Null));
    }
}

/// What a constant is behind all aliases and casts, unless they form a cycle. `known` remembers each on the way.
fn end_of_aliases(scope: Scope, start: ValueId, known: &mut HashMap<ValueId, Option<ValueId>>) -> Option<ValueId> {
    let inner = |value| match scope.global(value) {
        Some(global) => global.initializer.filter(|_| global.kind == GlobalKind::Alias),
        None => scope.expression(value).filter(|(cast, _)| cast.opcode == Opcode::BitCast)?.1.first().copied(),
    };
    let (mut path, mut value) = (Vec::new(), start);
    let end = loop {
        if let Some(&end) = known.get(&value) {
            break end;
        }
        let Some(next) = inner(value) else { break Some(value) };
        known.insert(value, None);
        path.push(std::mem::replace(&mut value, next));
    };
    known.extend(path.into_iter().map(|value| (value, end)));
    end
}

/// The values that the roots are made of, themselves included, except for those already `seen`. Within a body, the
/// module's constants are not taken apart.
fn reach(scope: Scope, roots: impl Iterator<Item = ValueId>, seen: &mut HashSet<ValueId>) -> Vec<ValueId> {
    let mut found: Vec<_> = roots.filter(|&root| seen.insert(root)).collect();
    let mut done = 0;
    while let Some(&value) = found.get(done) {
        done += 1;
        if let Some(constant) = scope.constant(value).filter(|_| std::ptr::eq(scope.store_of(value), scope.local)) {
            found.extend(scope.local.operands_of(&constant).iter().filter(|&&operand| seen.insert(operand)));
        }
    }
    found
}
