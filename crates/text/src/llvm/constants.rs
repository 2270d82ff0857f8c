//! Operands and constants.

use foldhash::HashMap;
use irkit_model::Idx;
use irkit_model::llvm::*;
use irkit_spec::llvm::Family;

use super::attributes::bounds;
use super::locals::Locals;
use super::{Piece, Printer, Text, floats};

#[derive(Default)]
pub struct ConstantTexts {
    /// By the format and the stored words. Deciding between decimal and hexadecimal is slow.
    floats: HashMap<(FloatKind, [u64; 2]), Piece>,
    /// The names in each function whose blocks have had their address taken.
    functions: HashMap<GlobalId, Locals>,
    /// Whether the module has an expression that constants have lost, once that has been asked.
    pub module_has_retired: Option<bool>,
    /// The constants whose parts are being printed, the outermost first. They can nest too deep for recursion.
    open: Vec<OpenConstant>,
}

#[derive(Clone, Copy)]
struct OpenConstant {
    id: ValueId,
    /// How many of its parts have been printed, and how many are to be.
    done: usize,
    count: usize,
    closing: &'static str,
}

impl Printer<'_> {
    /// A type and a value.
    #[inline]
    pub(super) fn typed(&mut self, scope: Scope, id: ValueId) -> &mut Text {
        self.ty(scope.type_of(id)).put(" ");
        self.value(scope, id)
    }

    pub(super) fn typed_list(&mut self, scope: Scope, values: &[ValueId]) -> &mut Text {
        for (position, &value) in values.iter().enumerate() {
            if !self.proceed() {
                break;
            }
            self.out.comma(position);
            self.typed(scope, value);
        }
        &mut self.out
    }

    #[inline(always)]
    pub(super) fn value(&mut self, scope: Scope, id: ValueId) -> &mut Text {
        match id.home() {
            ValueHome::Local(index) if !self.locals.values[index].is_empty() => {
                self.out.copy(&self.locals.text, self.locals.values[index])
            }
            _ => self.other_value(scope, id),
        }
    }

    #[inline]
    pub(super) fn block(&mut self, block: BlockId) -> &mut Text {
        self.out.copy(&self.locals.text, self.locals.blocks[block])
    }

    #[inline(never)]
    fn other_value(&mut self, scope: Scope, id: ValueId) -> &mut Text {
        let value = scope.value(id);
        match value.kind {
            ValueKind::Global(global) => self.out.copy(&self.cache, self.global_names[global]),
            ValueKind::Constant(constant @ (Constant::Integer(_) | Constant::Float(_) | Constant::Null)) => {
                let start = self.out.len();
                self.constant(scope, id, value.ty, constant);
                self.locals.remember(id, &self.out[start..]);
                &mut self.out
            }
            ValueKind::Constant(constant) => match self.locals.expanded.get(&id) {
                Some(&Some(name)) => self.out.copy(&self.locals.text, name),
                _ => self.constant(scope, id, value.ty, constant),
            },
            ValueKind::Block(block) => self.block(block),
            ValueKind::Metadata(metadata) => self.metadata(scope, metadata),
            ValueKind::Argument(_) | ValueKind::Instruction(_) | ValueKind::Detached => self.out.put("<badref>"),
        }
    }

    #[inline(never)]
    fn constant(&mut self, scope: Scope, id: ValueId, ty: TypeId, constant: Constant) -> &mut Text {
        let (store, types) = (scope.store_of(id), &self.module.types);
        match constant {
            Constant::Undef => self.out.put("undef"),
            Constant::Poison => self.out.put("poison"),
            Constant::Null => match types[ty] {
                Type::Integer(_) | Type::Byte(_) | Type::Float(_) => self.scalar(ty, &[0, 0]),
                Type::Vector { element, .. }
                    if self.era >= since::NULL_SPLATS && matches!(types[element], Type::Pointer { .. }) =>
                {
                    self.out.put("splat (");
                    self.ty(element).put(" null)")
                }
                Type::Pointer { .. } => self.out.put("null"),
                Type::Token => self.out.put("none"),
                _ => self.out.put("zeroinitializer"),
            },
            Constant::Integer(value) => match types[types.scalar(ty)] {
                Type::Integer(bits @ 65..) | Type::Byte(bits @ 65..) if value < 0 => {
                    self.splat_or_scalar(ty, &[[value as u64].as_slice(), &vec![u64::MAX; bits as usize / 64]].concat())
                }
                _ => self.splat_or_scalar(ty, &[value as u64]),
            },
            Constant::Float(bits) => self.splat_or_scalar(ty, &[bits]),
            Constant::WideInteger(words) | Constant::WideFloat(words) => {
                self.splat_or_scalar(ty, &store.numbers[words])
            }
            Constant::Bytes(bytes) => self.out.put("c").quoted(&store.bytes[bytes]),
            Constant::Data(elements) => self.data(ty, &store.numbers[elements], true),
            Constant::Aggregate(members) => self.aggregate(scope, id, ty, &store.operands[members]),
            Constant::Expression(expression) => {
                let expression = &store.expressions[expression];
                self.expression(scope, id, expression, &store.operands[expression.operands])
            }
            Constant::BlockAddress { .. } => {
                self.out.put("blockaddress(");
                self.parts(scope, id, 1, ")")
            }
            Constant::DsoLocalEquivalent(_) | Constant::NoCfi(_) => {
                self.out.put(if let Constant::NoCfi(_) = constant { "no_cfi " } else { "dso_local_equivalent " });
                self.parts(scope, id, 1, "")
            }
            Constant::PtrAuth(operands) => {
                let operands = &store.operands[operands];
                let last = operands.iter().rposition(|&operand| scope.constant(operand) != Some(Constant::Null));
                self.out.put("ptrauth (");
                self.parts(scope, id, last.map_or(0, |last| last + 1).max(2).min(operands.len()), ")")
            }
            Constant::InlineAsm(asm) => {
                let asm = &store.inline_asm[asm];
                self.out
                    .put("asm ")
                    .put_if(asm.has_side_effects, "sideeffect ")
                    .put_if(asm.aligns_stack, "alignstack ");
                self.out.put_if(asm.is_intel, "inteldialect ").put_if(asm.can_unwind, "unwind ");
                let text = &store.bytes[asm.text];
                match super::retired::marker_comment(text) {
                    Some(position) => self.out.quoted(&[&text[..position], b";", &text[position + 1..]].concat()),
                    None => self.out.quoted(text),
                }
                .put(", ")
                .quoted(&store.bytes[asm.constraints])
            }
        }
    }

    /// Prints the first `count` parts of a constant, and then `closing`. Inside another constant, this happens only after
    /// the caller has returned, so the caller must print nothing more.
    fn parts(&mut self, scope: Scope, id: ValueId, count: usize, closing: &'static str) -> &mut Text {
        self.constants.open.push(OpenConstant { id, done: 0, count, closing });
        if self.constants.open.len() > 1 {
            return &mut self.out;
        }
        while let Some(innermost) = self.constants.open.last_mut() {
            let OpenConstant { id, done, count, closing } = *innermost;
            innermost.done += 1;
            if done < count && self.proceed() {
                self.out.comma(done);
                self.part(scope, id, done);
            } else {
                self.constants.open.pop();
                self.after_parts(scope, id).put(closing);
            }
        }
        &mut self.out
    }

    fn part(&mut self, scope: Scope, whole: ValueId, position: usize) -> &mut Text {
        let (store, Some(constant)) = (scope.store_of(whole), scope.constant(whole)) else { return &mut self.out };
        let parts = store.operands_of(&constant);
        match constant {
            Constant::Expression(id) => match (store.expressions[id].opcode, parts) {
                (Opcode::Select, &[then, otherwise, condition]) => {
                    self.typed(scope, [condition, then, otherwise][position])
                }
                (Opcode::ShuffleVector, &[_, _, mask]) if position == 2 => self.shuffle_mask(scope, mask),
                _ => self.typed(scope, parts[position]),
            },
            Constant::Aggregate(_) | Constant::PtrAuth(_) => self.typed(scope, parts[position]),
            _ => self.value(scope, parts[position]),
        }
    }

    fn after_parts(&mut self, scope: Scope, id: ValueId) -> &mut Text {
        match (scope.constant(id), scope.expression(id)) {
            (Some(Constant::BlockAddress { function, block }), _) => {
                self.out.put(", ");
                self.foreign_block(scope.value(function).kind, block)
            }
            (_, Some((expression, [_]))) if expression.opcode.definition().family == Family::Cast => {
                self.out.put(" to ");
                self.ty(scope.type_of(id))
            }
            _ => &mut self.out,
        }
    }

    fn foreign_block(&mut self, function: ValueKind, block: BlockId) -> &mut Text {
        let ValueKind::Global(function) = function else { return self.out.put("<badref>") };
        let names = self.constants.functions.entry(function).or_insert_with(|| {
            let mut names = Locals::default();
            if let Ok(body) = self.source.body(function, &mut Body::default()) {
                names.assign(body);
            }
            names
        });
        match names.blocks.values().get(block.index()) {
            Some(&name) => self.out.copy(&names.text, name),
            None => self.out.put("<badref>"),
        }
    }

    #[inline]
    fn splat_or_scalar(&mut self, ty: TypeId, words: &[u64]) -> &mut Text {
        let Type::Vector { element, .. } = self.module.types[ty] else { return self.scalar(ty, words) };
        self.out.put("splat (");
        self.ty(element).put(" ");
        self.scalar(element, words).put(")")
    }

    /// An integer or a float from its words.
    #[inline]
    fn scalar(&mut self, ty: TypeId, words: &[u64]) -> &mut Text {
        let [first, second] = [0, 1].map(|index| words.get(index).copied().unwrap_or(0));
        match self.module.types[ty] {
            Type::Integer(1) => self.out.put(if first & 1 == 1 { "true" } else { "false" }),
            Type::Integer(bits) | Type::Byte(bits) => self.out.wide(words, bits, true, &self.limits),
            Type::Float(kind) => {
                let spell = || self.cache.capture(|text| floats::spell(text, kind, [first, second], self.era));
                let text = *self.constants.floats.entry((kind, [first, second])).or_insert_with(spell);
                self.out.copy(&self.cache, text)
            }
            _ => self.out.number(first),
        }
    }

    fn data(&mut self, ty: TypeId, elements: &[u64], may_splat: bool) -> &mut Text {
        let (element, open, close) = match self.module.types[ty] {
            Type::Vector { .. } if may_splat && elements.iter().all(|&other| other == elements[0]) => {
                return self.splat_or_scalar(ty, &elements[..elements.len().min(1)]);
            }
            Type::Array { element, .. } if matches!(self.module.types[element], Type::Integer(8) | Type::Byte(8)) => {
                return self.out.put("c").quoted(&elements.iter().map(|&byte| byte as u8).collect::<Vec<_>>());
            }
            Type::Vector { element, .. } => (element, "<", ">"),
            Type::Array { element, .. } => (element, "[", "]"),
            _ => (TypeId::I64, "[", "]"),
        };
        self.out.put(open);
        for (position, &bits) in elements.iter().enumerate() {
            self.out.comma(position);
            self.ty(element).put(" ");
            self.scalar(element, &[bits]);
            if !self.proceed() {
                break;
            }
        }
        self.out.put(close)
    }

    fn splat(&mut self, scope: Scope, element: ValueId) -> &mut Text {
        self.out.put("splat (");
        self.typed(scope, element).put(")")
    }

    fn aggregate(&mut self, scope: Scope, id: ValueId, ty: TypeId, members: &[ValueId]) -> &mut Text {
        let (open, close) = match (&self.module.types[ty], members) {
            (Type::Vector { .. }, &[first, ..])
                if is_number(scope, first) && members.iter().all(|&other| other == first) =>
            {
                return self.splat(scope, first);
            }
            (Type::Vector { .. }, _) => ("<", ">"),
            (Type::Array { .. }, _) => ("[", "]"),
            (Type::Struct { packed: true, .. }, _) => ("<{ ", " }>"),
            _ => ("{ ", " }"),
        };
        self.out.put(open);
        self.parts(scope, id, members.len(), close)
    }

    fn expression(&mut self, scope: Scope, id: ValueId, expression: &Expression, operands: &[ValueId]) -> &mut Text {
        if let (Opcode::ShuffleVector, &[vector, _, mask]) = (expression.opcode, operands)
            && scope.constant(mask) == Some(Constant::Null)
            && let Some((Expression { opcode: Opcode::InsertElement, .. }, &[_, element, index])) =
                scope.expression(vector)
            && scope.integer(index) == Some(0)
            && is_number(scope, element)
        {
            return self.splat(scope, element);
        }
        if let Some(value) = history::folded(scope, expression.opcode, operands) {
            return self.scalar(scope.type_of(id), &[value]);
        }
        self.expression_head(expression);
        if let Some(InRange::Offsets(range)) = &expression.in_range {
            bounds(self.out.put(" inrange("), range, &self.limits).put(")");
        }
        self.out.put(" (");
        self.expression_operands(scope, id, expression, ")")
    }

    pub(super) fn expression_head(&mut self, expression: &Expression) {
        self.out.put(expression.opcode.name());
        self.flags(expression.flags);
        if matches!(expression.opcode, Opcode::ICmp | Opcode::FCmp) {
            self.out.put(" ").named(expression.predicate.name(), expression.predicate.0);
        }
    }

    pub(super) fn expression_operands(
        &mut self,
        scope: Scope,
        id: ValueId,
        expression: &Expression,
        closing: &'static str,
    ) -> &mut Text {
        if expression.opcode == Opcode::GetElementPtr {
            self.ty(expression.source).put(", ");
        }
        self.parts(scope, id, expression.operands.len(), closing)
    }

    /// A mask is never a splat, and says `poison` for `undef`.
    pub(super) fn shuffle_mask(&mut self, scope: Scope, mask: ValueId) -> &mut Text {
        let (ty, store) = (scope.type_of(mask), scope.store_of(mask));
        self.ty(ty).put(" ");
        match scope.constant(mask) {
            Some(Constant::Undef) => self.out.put("poison"),
            Some(Constant::Data(elements)) => self.data(ty, &store.numbers[elements], false),
            Some(Constant::Aggregate(elements)) => {
                self.out.put("<");
                for (position, &element) in store.operands[elements].iter().enumerate() {
                    self.out.comma(position).put("i32 ");
                    match scope.integer(element) {
                        Some(index) if index != -1 => self.out.number(index),
                        _ => self.out.put("poison"),
                    };
                }
                self.out.put(">")
            }
            _ => self.value(scope, mask),
        }
    }
}

fn is_number(scope: Scope, id: ValueId) -> bool {
    let is_numeric = matches!(scope.module.types[scope.type_of(id)], Type::Integer(_) | Type::Byte(_) | Type::Float(_));
    let is_literal = |constant| {
        scope.store_of(id).operands_of(&constant).is_empty() && !matches!(constant, Constant::Undef | Constant::Poison)
    };
    is_numeric && scope.constant(id).is_some_and(is_literal)
}
