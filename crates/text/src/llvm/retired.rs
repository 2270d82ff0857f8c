//! Today's spelling of what older modules say in ways that LLVM's parser no longer knows.

use irkit_model::llvm::*;
use irkit_spec::llvm::Family;

use super::{Piece, Printer};

/// Where LLVM changes the `#` that once began the comment in Objective-C's marker on AArch64 to `;`.
pub fn marker_comment(asm: &[u8]) -> Option<usize> {
    let is_marker =
        asm.starts_with(b"mov\tfp") && memchr::memmem::find(asm, b"objc_retainAutoreleaseReturnValue").is_some();
    memchr::memmem::find(asm, b"# marker").filter(|_| is_marker)
}

impl Printer<'_> {
    pub(super) fn implied_element_type(&mut self, list: Option<AttributeListId>, position: usize, pointer: TypeId) {
        let stated =
            self.module.attributes.get(list, AttributeTarget::Parameter(position as u32), AttributeKind::ELEMENTTYPE);
        if let (None, Some(pointee)) = (stated, self.module.types.pointee(pointer)) {
            self.out.put(" elementtype(");
            self.ty(pointee).put(")");
        }
    }

    /// Prints the type and the value of `llvm.global_ctors` or `llvm.global_dtors` with the third field that they have
    /// had since 3.5, if the variable is one of those without it.
    pub(super) fn old_constructor_list(&mut self, global: &Global) -> bool {
        let (module, scope) = (self.module, self.module.scope());
        let members = |value| {
            if let Some(Constant::Aggregate(members)) = scope.constant(value) {
                &module.store.operands[members]
            } else {
                &[]
            }
        };
        let Type::Array { element, length } = module.types[global.ty] else { return false };
        let is_list = matches!(module.str(global.name), b"llvm.global_ctors" | b"llvm.global_dtors");
        let Some(list) = global.initializer.filter(|_| is_list && module.types[element].parts().count() == 2) else {
            return false;
        };
        self.out.put("[").number(length).put(" x { i32, ptr, ptr }] ");
        let entries = members(list);
        if entries.is_empty() {
            self.value(scope, list);
            return true;
        }
        for (position, &entry) in entries.iter().enumerate() {
            self.out.put(if position == 0 { "[" } else { ", " }).put("{ i32, ptr, ptr } ");
            match members(entry) {
                [] => self.value(scope, entry),
                fields => {
                    self.out.put("{ ");
                    self.typed_list(scope, fields).put(", ptr null }")
                }
            };
        }
        self.out.put("]");
        true
    }

    /// Computes, at the start of a body, each constant it uses that has an operator which constants have since lost.
    pub(super) fn expand_retired_constants(&mut self, body: &Body) {
        let scope = self.module.scope_of(body);
        let has_retired = |store: &Store| {
            store.expressions.values().iter().any(|expression| !expression.opcode.definition().is_constant)
        };
        if *self.constants.module_has_retired.get_or_insert_with(|| has_retired(&self.module.store))
            || has_retired(&body.store)
        {
            let bundled = |instruction| {
                body.bundles_of(instruction).iter().flat_map(|bundle| &body.store.operands[bundle.operands])
            };
            let operands = body
                .instructions
                .values()
                .iter()
                .flat_map(|instruction| body.operands(instruction).iter().chain(bundled(instruction)));
            let wrapped = body
                .store
                .metadata
                .iter()
                .filter_map(|metadata| if let Metadata::Value(value) = metadata { Some(value) } else { None });
            operands.chain(wrapped).for_each(|&operand| self.expand(scope, operand));
        }
    }

    /// Makes instructions of a constant, if it or any of its parts has such an operator.
    fn expand(&mut self, scope: Scope, root: ValueId) {
        let is_new = |this: &Self, id| {
            let is_compound = matches!(scope.constant(id), Some(Constant::Expression(_) | Constant::Aggregate(_)));
            is_compound && !this.locals.expanded.contains_key(&id)
        };
        // Each constant comes with the number of its parts that have been looked at.
        let mut path = Vec::from_iter(is_new(self, root).then_some((root, 0)));
        while let Some((id, seen)) = path.pop() {
            let Some(constant) = scope.constant(id) else { continue };
            let parts = scope.store_of(id).operands_of(&constant);
            if let Some(&part) = parts.get(seen) {
                path.push((id, seen + 1));
                path.extend(is_new(self, part).then_some((part, 0)));
                continue;
            }
            let expression = scope.expression(id).map(|(expression, _)| expression);
            let is_retired = expression.is_some_and(|expression| !expression.opcode.definition().is_constant);
            let is_needed =
                is_retired || parts.iter().any(|part| matches!(self.locals.expanded.get(part), Some(Some(_))));
            let name = is_needed.then(|| match expression {
                Some(expression) => self.expand_expression(scope, id, expression, parts),
                None => self.expand_aggregate(scope, scope.type_of(id), parts),
            });
            self.locals.expanded.insert(id, name);
        }
    }

    fn define_temporary(&mut self) -> Piece {
        let name = self.locals.temporary();
        self.out.put("  ").copy(&self.locals.text, name).put(" = ");
        name
    }

    fn expand_expression(&mut self, scope: Scope, id: ValueId, expression: &Expression, operands: &[ValueId]) -> Piece {
        let name = self.define_temporary();
        self.expression_head(expression);
        self.out.put(" ");
        let shares_type = expression.opcode.definition().family == Family::Binary
            || matches!(expression.opcode, Opcode::ICmp | Opcode::FCmp);
        match *operands {
            [left, right] if shares_type => self.pair(scope, left, right),
            _ => self.expression_operands(scope, id, expression, ""),
        }
        .put("\n");
        name
    }

    fn expand_aggregate(&mut self, scope: Scope, ty: TypeId, members: &[ValueId]) -> Piece {
        let is_vector = matches!(self.module.types[ty], Type::Vector { .. });
        members.iter().enumerate().fold(Piece::default(), |so_far, (index, &member)| {
            let name = self.define_temporary();
            self.out.put(if is_vector { "insertelement " } else { "insertvalue " });
            self.ty(ty).put(" ").put_if(index == 0, "poison");
            self.out.copy(&self.locals.text, so_far).put(", ");
            self.typed_list(scope, &[member]).put(", ").put_if(is_vector, "i32 ").number(index).put("\n");
            name
        })
    }
}
