//! What can be settled only at the end of the text.

use irkit_model::llvm::*;
use irkit_spec::llvm::rules::{TEXT_NAME, TEXT_TYPE};

use super::Parser;
use crate::parsing::{Result, fault};

impl Parser<'_> {
    pub(super) fn finish(&mut self) {
        self.declare_intrinsics();
        let types = self.types.names.undefined().into_iter().map(|entry| entry.offset);
        let globals = self.globals.names.undefined().into_iter().map(|entry| entry.offset);
        let nodes = self.metadata.numbered.undefined().into_iter().map(|entry| entry.offset);
        for offset in types.chain(globals).chain(nodes).take(self.limits.diagnostics.max(1) as usize) {
            self.refuse(self.undefined(offset));
        }
        for entry in self.globals.comdats.undefined() {
            let name = self.module.excerpt(self.module.comdats[entry.value].name);
            self.refuse(fault(&TEXT_NAME, entry.offset as usize, format!("the comdat `${name}` is not defined")));
        }
        if !self.is_whole {
            return;
        }
        for (address, offset) in std::mem::take(&mut self.constants.functions) {
            if self.module.scope().global(address).is_none_or(|it| self.module.types.signature(it.ty).is_none()) {
                self.refuse(fault(&TEXT_TYPE, offset, format!("{} is no function", self.token(offset))));
            }
        }
        self.finish_block_addresses();
        if let Err(fault) = self.finish_lists() {
            self.refuse(fault);
        }
        self.finish_bodies();
    }

    fn finish_lists(&mut self) -> Result {
        self.finish_use_list_orders()?;
        self.finish_summary()?;
        self.finish_attributes()
    }

    /// Gives each location the fields of its node, and each body the release.
    fn finish_bodies(&mut self) {
        let Module { globals, store, era, .. } = &mut self.module;
        let mut misplaced = Vec::new();
        for body in globals.values_mut().iter_mut().filter_map(|global| global.body.as_mut()) {
            body.era = *era;
            for location in body.locations.values_mut() {
                match location.scope.map(|node| &store.metadata[node.index()]) {
                    Some(Metadata::Node(node)) if node.kind == NodeKind::Location => {
                        *location = store.node(node).as_location().unwrap_or_default()
                    }
                    _ => misplaced.push(location.line as usize),
                }
            }
        }
        for offset in misplaced {
            self.refuse(fault(&TEXT_TYPE, offset, "the `!dbg` of an instruction must be a `!DILocation`"));
        }
    }
}
