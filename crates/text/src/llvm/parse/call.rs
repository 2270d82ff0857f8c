//! Calls, and the debug records that have taken the place of some.

use irkit_model::llvm::*;
use irkit_spec::llvm::rules::{TEXT_SYNTAX, TEXT_TYPE};

use super::Parser;
use super::lexer::Lexer;
use crate::parsing::{Marks, Name, Result, fault};

/// The name of the debug record that stands for a call of this function.
pub fn debug_intrinsic(name: &[u8]) -> Option<&[u8]> {
    name.strip_prefix(b"llvm.dbg.").filter(|&name| matches!(name, b"value" | b"declare" | b"assign" | b"label"))
}

/// The record with this name after `#dbg_`, if it has these operands before its location.
fn debug_record(name: &[u8], operands: &[MetadataId], location: MetadataId, offset: usize) -> Option<DebugRecord> {
    let (subject, kind) = match (name, operands) {
        (b"label", &[label]) => (label, DebugRecordKind::Label),
        (_, &[value, variable, expression, ref rest @ ..]) => {
            let value = DebugOperand { value, expression };
            let kind = match (name, rest) {
                (b"value", []) => DebugRecordKind::Value(value),
                (b"declare", []) => DebugRecordKind::Declare(value),
                (b"declare_value", []) => DebugRecordKind::DeclareValue(value),
                (b"assign", &[id, address, expression]) => {
                    DebugRecordKind::Assign { value, id, address: DebugOperand { value: address, expression } }
                }
                _ => return None,
            };
            (variable, kind)
        }
        _ => return None,
    };
    Some(DebugRecord { location, subject, kind, offset: offset as u32 })
}

impl Parser<'_> {
    /// What follows the flags of `call`, `invoke` or `callbr`.
    pub(super) fn call(&mut self, instruction: &mut Instruction) -> Result {
        let mut call = Call { convention: self.convention()?, ..Call::default() };
        self.begin_attribute_list();
        self.value_attributes(AttributeTarget::Result)?;
        let stated_space = if instruction.opcode == Opcode::CallBr { None } else { self.address_space()? };
        let pointer = self.pointer(stated_space.unwrap_or(self.globals.layout.program_space));
        let stated = self.result_type()?;
        let start = self.lexer.at;
        let asm = self.lexer.eat_word("asm").then(|| self.inline_asm()).transpose()?;
        let callee = match asm {
            Some(asm) => self.add_constant(TypeId::PTR, Constant::InlineAsm(asm)),
            None => self.value(pointer)?,
        };
        self.locals.callee = start;
        self.locals.operands.push(callee);
        self.arguments(instruction.flags)?;
        call.ty = self.callee_type(stated, start)?;
        if let Some(asm) = asm {
            self.body.store.inline_asm[asm].ty = call.ty;
        }
        call.attributes = self.end_attribute_list(None)?;
        let first_bundle = self.body.bundles.len();
        let mut continues = self.lexer.eat(b'[');
        while continues {
            self.bundle()?;
            continues = self.lexer.continues(b']')?;
        }
        call.bundles = self.body.bundles.since(first_bundle);
        instruction.detail = Detail::Call(call);
        if instruction.opcode == Opcode::Call {
            return Ok(());
        }
        self.lexer.expect_word("to")?;
        self.labelled_target()?;
        if instruction.opcode == Opcode::CallBr {
            return self.target_list();
        }
        self.lexer.expect_word("unwind")?;
        self.labelled_target()
    }

    fn inline_asm(&mut self) -> Result<InlineAsmId> {
        let flags = ["sideeffect", "alignstack", "inteldialect", "unwind"].map(|word| self.lexer.eat_word(word));
        let [has_side_effects, aligns_stack, is_intel, can_unwind] = flags;
        let text = self.body.store.add_str(self.lexer.string()?);
        self.lexer.expect(b',')?;
        let constraints = self.body.store.add_str(self.lexer.string()?);
        let asm =
            InlineAsm { ty: TypeId::VOID, text, constraints, has_side_effects, aligns_stack, is_intel, can_unwind };
        Ok(self.body.store.inline_asm.push(asm))
    }

    fn arguments(&mut self, flags: Flags) -> Result {
        // A variadic function hands its own further arguments on in such a call, and says so.
        let forwards = flags.contains(Flags::MUSTTAIL) && self.locals.is_variadic;
        self.lexer.expect(b'(')?;
        let mut continues = forwards || !self.lexer.eat(b')');
        while continues {
            if forwards && self.lexer.eat_ellipsis() {
                return self.lexer.expect(b')');
            }
            let (position, ty) = (self.locals.operands.len() as u32 - 1, self.ty()?);
            if ty != TypeId::METADATA {
                self.value_attributes(AttributeTarget::Parameter(position))?;
            }
            self.argument(ty)?;
            continues = if forwards { self.lexer.expect(b',').map(|()| true)? } else { self.lexer.continues(b')')? };
        }
        Ok(())
    }

    #[inline(always)]
    fn argument(&mut self, ty: TypeId) -> Result {
        let value = if ty == TypeId::METADATA { self.local_metadata()?.into() } else { self.value(ty)? };
        self.locals.operands.push(value);
        Ok(())
    }

    /// Arguments without attributes, up to a closing mark.
    pub(super) fn untagged_arguments(&mut self, close: u8) -> Result {
        let mut continues = !self.lexer.eat(close);
        while continues {
            let ty = self.ty()?;
            self.argument(ty)?;
            continues = self.lexer.continues(close)?;
        }
        Ok(())
    }

    /// The function type of a call that states either that or only its result.
    fn callee_type(&mut self, stated: TypeId, offset: usize) -> Result<TypeId> {
        let arguments = &self.locals.operands[1..];
        let Some(signature) = self.module.types.signature(stated) else {
            let (scope, first) = (self.module.scope_of(&self.body), self.types.parameters.len());
            self.types.parameters.extend(arguments.iter().map(|&argument| scope.type_of(argument)));
            return self.signature(stated, first, false, offset);
        };
        let (wanted, given) = (signature.parameters.len(), arguments.len());
        if given < wanted || given > wanted && !signature.variadic {
            let message = format!("{} takes {wanted} arguments, but the call has {given}", self.type_name(stated));
            return Err(fault(&TEXT_TYPE, offset, message));
        }
        // Bitcode tells metadata from other values only by the type of their parameter.
        let is_metadata = |position| signature.parameters.get(position) == Some(&TypeId::METADATA);
        let differs = |&(position, &value): &_| (self.type_of(value) == TypeId::METADATA) != is_metadata(position);
        match arguments.iter().enumerate().find(differs) {
            None => Ok(stated),
            Some((position, _)) => {
                Err(fault(&TEXT_TYPE, offset, format!("only one of argument {position} and its parameter is metadata")))
            }
        }
    }

    fn bundle(&mut self) -> Result {
        let (name, first) = (self.lexer.string()?, self.locals.operands.len());
        let new_tag = |name: &_| self.module.bundle_tags.push(self.module.store.add_str(name));
        let tag = *self.locals.bundle_tags.entry(name).or_insert_with_key(new_tag);
        self.lexer.expect(b'(')?;
        self.untagged_arguments(b')')?;
        let operands = self.body.store.operands.add(self.locals.operands.drain(first..));
        self.body.bundles.push(Bundle { tag, operands });
        Ok(())
    }

    /// `#dbg_value(...)` and its kin.
    pub(super) fn debug_record(&mut self) -> Result {
        let before = self.lexer;
        self.lexer.eat(b'#');
        let name = self.lexer.word.strip_prefix(b"dbg_").filter(|_| self.lexer.at == before.at + 1).unwrap_or_default();
        let count = match name {
            b"label" => 1,
            b"value" | b"declare" | b"declare_value" => 3,
            b"assign" => 6,
            _ => return Err(before.expected("an instruction or a debug record")),
        };
        self.lexer.skip_word();
        self.lexer.expect(b'(')?;
        let mut operands = [MetadataId::module(0); 6];
        for (position, operand) in operands[..count].iter_mut().enumerate() {
            let is_value = count > 1 && position % 4 == 0;
            *operand = if is_value { self.local_metadata()? } else { self.node_reference()? };
            self.lexer.expect(b',')?;
        }
        let location = self.node_reference()?;
        self.lexer.expect(b')')?;
        self.body.debug_records.add(debug_record(name, &operands[..count], location, before.at));
        self.metadata.has_debug_records = true;
        self.refuse_mixed_debug_forms(before.at)
    }

    /// Turns a call of `llvm.dbg.*` into a debug record, and says whether it did. A malformed one stays a call.
    #[inline]
    pub(super) fn call_as_debug_record(&mut self, call: &Instruction) -> Result<bool> {
        if !self.lexer.text[self.locals.callee..].starts_with(b"@llvm.dbg.") {
            return Ok(false);
        }
        let Name::Text(name) = Lexer::new(self.lexer.text, self.locals.callee).name()? else { return Ok(false) };
        let metadata = |value: &ValueId| if let ValueHome::Metadata(id) = value.home() { Some(id) } else { None };
        let mut arguments = self.locals.operands[1..].to_vec();
        // Before LLVM 6, a value had an offset into its variable. LLVM drops the call unless that is 0.
        let offset = (arguments.len() == 4 && name.ends_with(b"value")).then(|| arguments.remove(1));
        let is_kept = offset.is_none_or(|offset| self.module.scope_of(&self.body).integer(offset) == Some(0));
        let operands = arguments.iter().map(metadata).collect::<Option<Vec<_>>>();
        let location = call.location.and_then(|location| self.body.locations[location].scope);
        let (Some(name), Some(operands), Some(location)) = (debug_intrinsic(&name), operands, location) else {
            return Ok(false);
        };
        let Some(record) = debug_record(name, &operands, location, call.offset as usize) else { return Ok(false) };
        self.body.debug_records.add(is_kept.then_some(record));
        let pool = self.body.store.operands.values_mut();
        pool.truncate(pool.len() - call.operands.len());
        self.metadata.has_debug_calls = true;
        self.refuse_mixed_debug_forms(call.offset as usize).map(|()| true)
    }

    fn refuse_mixed_debug_forms(&self, offset: usize) -> Result {
        match self.metadata.has_debug_calls && self.metadata.has_debug_records {
            true => Err(fault(&TEXT_SYNTAX, offset, "a text has debug records or calls of `llvm.dbg.*`, but not both")),
            false => Ok(()),
        }
    }
}
