//! The instructions that LLVM itself changes as it loads a body.

use crate::llvm::*;

/// `getresult` is what became `extractvalue`.
pub fn extract_results(_: &Module, body: &mut Body) {
    let retired = body.instructions_mut().iter_mut().filter(|instruction| instruction.opcode == Opcode::GetResult);
    retired.for_each(|instruction| instruction.opcode = Opcode::ExtractValue);
}

impl Scope<'_> {
    /// Whether it is a `cmpxchg` from before 3.5, which gives the old value alone and not a pair.
    #[inline]
    pub fn is_old_exchange(self, body: &Body, instruction: &Instruction) -> bool {
        let exchange = body.view::<view::CmpXchg>(instruction);
        exchange.is_some_and(|exchange| self.type_of(exchange.expected()) == instruction.ty)
    }
}

/// Lets each old `cmpxchg` give a pair, and takes its result from that.
pub fn give_pairs(module: &Module, body: &mut Body) {
    let is_old = |body: &Body, instruction: &Instruction| module.scope_of(body).is_old_exchange(body, instruction);
    if !body.instructions.values().iter().any(|instruction| is_old(body, instruction)) {
        return;
    }
    let blocks = body.blocks().len() as u32;
    for mut instruction in body.take_instructions() {
        if is_old(body, &instruction) {
            let fields = [instruction.ty, TypeId::I1].into();
            let ty = module.types.intern(Type::Struct { name: None, fields, packed: false });
            let pair = body.add_value(ty, ValueKind::Detached);
            body.push_as(Instruction { ty, ..instruction }, pair);
            // With a name, it leaves the numbers of the other values as they are. No compiler puts a colon in one.
            body.names.push((pair, body.store.add_str(format!("pair:{}", body.instructions.len()))));
            let detail = Detail::Indices(body.indices.add([0]));
            let Instruction { ty, result, location, offset, .. } = instruction;
            let plain = Instruction::new(Opcode::ExtractValue, body.store.operands.add([pair]));
            instruction = Instruction { ty, result, location, offset, detail, ..plain };
        }
        body.push(instruction);
    }
    body.end_blocks(blocks);
}

/// What a `cmpxchg` before 3.5 does when it fails.
pub fn strongest_failure(success: Ordering) -> Ordering {
    match success {
        Ordering::RELEASE => Ordering::MONOTONIC,
        Ordering::ACQ_REL => Ordering::ACQUIRE,
        _ => success,
    }
}

/// The personalities that the landing pads of a body name, as they did before 3.7.
pub fn pad_personalities<'b>(module: &Module, body: &'b Body) -> impl Iterator<Item = ValueId> + use<'b> {
    let instructions = if module.era < since::IDENTIFICATION { body.instructions.values() } else { &[] };
    instructions.iter().filter_map(|instruction| match instruction.detail {
        Detail::Personality(personality) => Some(personality),
        _ => None,
    })
}

/// Whether LLVM drops the bundle, as it does this one in its old form without an operand.
pub fn is_retired_bundle(module: &Module, bundle: &Bundle) -> bool {
    bundle.operands.is_empty()
        && module.bundle_tags.get(bundle.tag).is_some_and(|&tag| module.str(tag) == b"clang.arc.attachedcall")
}
