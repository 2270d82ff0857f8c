//! The head of a module, and its comdats, variables, aliases and ifuncs.

use indexmap::IndexSet;
use irkit_model::llvm::*;
use irkit_spec::llvm::GlobalClause;

use super::{Piece, Printer, Text};

impl Printer<'_> {
    pub(super) fn name_globals(&mut self) {
        let (module, mut next) = (self.module, 0u32..);
        self.global_names = vec![Piece::default(); module.globals.len()].into();
        for kind in [GlobalKind::Variable, GlobalKind::Alias, GlobalKind::IFunc, GlobalKind::Function] {
            for (id, global) in module.globals.iter().filter(|(_, global)| global.kind == kind) {
                // Names may overlap in the string table, and so add up to far more than the file has.
                let may_keep = self.may_keep(global.name.len());
                self.global_names[id] = self.cache.capture(|text| match module.str(global.name) {
                    name if name.is_empty() || !may_keep => text.put("@").number(next.next().unwrap_or(0)),
                    name => text.put("@").name(name),
                });
            }
        }
    }

    pub(super) fn header(&mut self, name: &str) {
        let module = self.module;
        self.out.put("; ModuleID = '").escaped(name.as_bytes()).put("'\n");
        self.mention(module.unknown_record);
        let source =
            if module.source_filename.is_empty() { name.as_bytes() } else { module.str(module.source_filename) };
        for (label, text) in [
            ("source_filename", source),
            ("target datalayout", module.str(module.data_layout)),
            ("target triple", module.str(module.triple)),
        ] {
            if !text.is_empty() {
                self.out.put(label).put(" = ").quoted(text).put("\n");
            }
        }
        self.assembly();
    }

    /// Says in a comment that something has been left out.
    pub(super) fn mention(&mut self, unknown: Option<UnknownRecord>) {
        if let Some(UnknownRecord { offset, part }) = unknown {
            writeln!(
                self.out,
                "; This text is not whole: {part} at byte {offset} is unknown to irkit, and is left out."
            );
        }
    }

    fn assembly(&mut self) {
        let module = self.module;
        let mut previous = None;
        for block in module.inline_asm.iter().filter(|block| !block.text.is_empty()) {
            let properties =
                Vec::from_iter(block.properties.iter().map(|&(key, it)| (module.str(key), module.str(it))));
            let has_head = self.era >= since::ASM_BLOCKS || !properties.is_empty();
            self.out.put_if(previous.is_none(), "\n");
            // LLVM joins the blocks that follow each other with the same properties.
            if has_head && previous.as_ref() != Some(&properties) {
                self.out.put("module asm").put_if(!properties.is_empty(), "(");
                for (position, (name, value)) in properties.iter().enumerate() {
                    self.out.comma(position).escaped(name).put(": ").quoted(value);
                }
                self.out.put_if(!properties.is_empty(), ")").put("\n");
            }
            let text = module.str(block.text);
            for line in text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n') {
                self.out.put(if has_head { "    " } else { "module asm " }).quoted(line).put("\n");
            }
            previous = Some(properties);
        }
    }

    pub(super) fn comdats(&mut self) {
        let module = self.module;
        let of = |kind| {
            module.globals.values().iter().filter(move |global| global.kind == kind).filter_map(|global| global.comdat)
        };
        let used: IndexSet<_, foldhash::fast::RandomState> =
            of(GlobalKind::Function).chain(of(GlobalKind::Variable)).collect();
        for Comdat { name, selection } in used.into_iter().map(|comdat| module.comdats[comdat]) {
            self.out.put("\n$").name(module.str(name)).put(" = comdat ").named(selection.name(), selection.0).put("\n");
            if !self.proceed() {
                break;
            }
        }
    }

    /// Linkage, preemption, visibility and DLL storage, each followed by a space.
    pub(super) fn linkage(&mut self, global: &Global) {
        let (linkage, is_local) = (global.linkage.current(), global.is_local());
        let dll_storage = global.current_dll_storage();
        let is_implied = is_local || global.visibility != Visibility::DEFAULT && linkage != Linkage::EXTERN_WEAK;
        word(&mut self.out, linkage.0, linkage.name());
        self.out.put_if(global.dso_local && !is_implied, "dso_local ");
        if !is_local {
            word(&mut self.out, global.visibility.0, global.visibility.name());
            word(&mut self.out, dll_storage.0, dll_storage.name());
        }
    }

    /// The clauses that follow the type and the value, each after `separator`.
    pub(super) fn clauses(&mut self, scope: Scope, global: &Global, separator: &str) {
        let module = self.module;
        for &clause in global.kind.clauses() {
            match clause {
                GlobalClause::Comdat if let Some(comdat) = global.comdat => {
                    let name = module.str(module.comdats[comdat].name);
                    self.out.put(separator).put("comdat");
                    if name != module.str(global.name) {
                        self.out.put("($").name(name).put(")");
                    }
                }
                GlobalClause::Alignment { before, field, after }
                    if let Some(bytes) = Align(global.number(field) as u8).bytes() =>
                {
                    self.out.put(separator).put(before).number(bytes).put(after);
                }
                GlobalClause::Named { before, field, names, after } if let value @ 1.. = global.number(field) => {
                    self.out.put(separator).put(before).named(names(value), value).put(after);
                }
                GlobalClause::Bits { field, names } if let bits @ 1.. = global.number(field) => {
                    for name in (0..u64::BITS).map(|bit| bits & 1 << bit).filter_map(names) {
                        self.out.put(separator).put(name);
                    }
                }
                GlobalClause::Quoted { before, field } if !global.text(field).is_empty() => {
                    self.out.put(separator).put(before).quoted(module.str(global.text(field)));
                }
                GlobalClause::Typed { before, field } if let Some(value) = global.constant(field) => {
                    self.out.put(separator).put(before);
                    self.typed(scope, value);
                }
                _ => {}
            }
        }
    }

    /// A variable, an alias or an ifunc, without the end of its line.
    pub(super) fn global(&mut self, id: GlobalId) {
        let (global, scope) = (&self.module.globals[id], self.module.scope());
        self.out.copy(&self.cache, self.global_names[id]).put(" = ");
        self.out.put_if(global.initializer.is_none() && global.linkage.current() == Linkage::EXTERNAL, "external ");
        self.linkage(global);
        word(&mut self.out, global.thread_local.0, global.thread_local.name());
        word(&mut self.out, global.unnamed_addr.0, global.unnamed_addr.name());
        if global.kind == GlobalKind::Variable {
            if global.space.0 != 0 {
                self.out.address_space("", global.space).put(" ");
            }
            self.out.put_if(global.is_externally_initialized, "externally_initialized ").put(if global.is_constant {
                "constant "
            } else {
                "global "
            });
            if !self.old_constructor_list(global) {
                self.ty(global.ty);
                if let Some(initializer) = global.initializer {
                    self.out.put(" ");
                    self.value(scope, initializer);
                }
            }
        } else {
            self.out.put(if global.kind == GlobalKind::Alias { "alias " } else { "ifunc " });
            self.ty(global.ty).put(", ");
            if let Some(target) = global.initializer {
                if scope.expression(target).is_some() {
                    self.value(scope, target)
                } else {
                    self.typed(scope, target)
                };
            }
        }
        self.clauses(scope, global, ", ");
        self.attachments(scope, &global.attachments, ", ");
        self.group_reference(global.attributes);
    }
}

/// The name of a value other than the default, and a space. LLVM reads an unknown value as the default.
pub fn word(text: &mut Text, value: u8, name: Option<&str>) {
    if let (1.., Some(name)) = (value, name) {
        text.put(name).put(" ");
    }
}
