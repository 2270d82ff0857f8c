//! The properties of a module, its comdats and its globals, whose clauses `spec/llvm/globals.spec` lists.

use std::borrow::Cow;

use indexmap::IndexMap;
use irkit_model::llvm::*;
use irkit_spec::llvm::rules::{TEXT_SYNTAX, TEXT_TYPE};
use irkit_spec::llvm::{GlobalClause, GlobalLayout, GlobalOperand};

use super::attributes::alignment;
use super::use_lists::StatedOrder;
use super::{Parser, numbered};
use crate::parsing::{Marks, Name, Result, Symbols, fault};

#[derive(Default)]
pub struct Globals<'t> {
    /// The address of each global. Until that is defined, it is a constant.
    pub names: Symbols<'t, ValueId>,
    next_number: u32,
    pub comdats: Symbols<'t, ComdatId>,
    /// Whether anything has been defined, after which the target cannot be stated any more.
    pub has_begun: bool,
    pub layout: DataLayout,
    /// The declarations of `llvm.dbg.*` with their addresses. They are added only if a use of them is left.
    pub debug_declarations: Vec<(ValueId, Global)>,
    /// The orders of the uses of each global, by its address.
    pub orders: IndexMap<ValueId, Vec<StatedOrder>, foldhash::fast::RandomState>,
}

impl Globals<'_> {
    pub fn new(text: &[u8]) -> Self {
        Self { names: Symbols::for_text(text), comdats: Symbols::for_text(text), ..Self::default() }
    }
}

impl<'t> Parser<'t> {
    /// `source_filename`, `target triple` or `target datalayout`.
    pub(super) fn target_property(&mut self) -> Result {
        if self.globals.has_begun {
            return Err(fault(&TEXT_SYNTAX, self.lexer.at, "the source file and the target come before all else"));
        }
        let has_target = self.lexer.eat_word("target");
        let property = self.lexer.word;
        if has_target && !matches!(property, b"triple" | b"datalayout") {
            return Err(self.lexer.expected("`triple` or `datalayout`"));
        }
        self.lexer.skip_word();
        self.lexer.expect(b'=')?;
        let text = self.module.store.add_str(self.lexer.string()?);
        match property {
            b"triple" => self.module.triple = text,
            b"datalayout" => self.set_data_layout(text),
            _ => self.module.source_filename = text,
        }
        Ok(())
    }

    /// Notes what the grammar depends on. The verifier judges the rest.
    fn set_data_layout(&mut self, text: Str) {
        self.module.data_layout = text;
        self.globals.layout = self.module.stated_layout();
    }

    /// `module asm "..."`, which since LLVM 23 may have properties and several lines.
    pub(super) fn module_asm(&mut self) -> Result {
        self.lexer.skip_word();
        self.lexer.expect_word("asm")?;
        let mut properties = Vec::new();
        let mut continues = self.lexer.eat(b'(');
        while continues {
            self.needs(since::ASM_BLOCKS);
            let name = self.lexer.eat_field_label().ok_or_else(|| self.lexer.expected("the name of a property"))?;
            let value = self.lexer.string()?;
            properties.push((self.shared_str(name), self.shared_str(&value)));
            continues = self.lexer.continues(b')')?;
        }
        let mut lines = self.lexer.string()?.into_owned();
        loop {
            if lines.last().is_some_and(|&last| last != b'\n') {
                lines.push(b'\n');
            }
            if self.lexer.next != b'"' {
                break;
            }
            self.is_spelled_since(since::ASM_BLOCKS);
            lines.extend_from_slice(&self.lexer.string()?);
        }
        let text = self.module.store.add_str(lines);
        self.module.inline_asm.push(ModuleAsm { text, properties });
        Ok(())
    }

    /// `$name = comdat any`
    pub(super) fn comdat_definition(&mut self) -> Result {
        let (start, name) = (self.lexer.at, self.comdat_name()?);
        let id = self.globals.comdats.define(Name::Text(name.clone()), start, || new_comdat(&mut self.module, &name));
        let id = id.map_err(|earlier| self.redefined(start, earlier))?;
        self.lexer.expect(b'=')?;
        self.lexer.expect_word("comdat")?;
        self.module.comdats[id].selection = self.lexer.known("a selection, such as `any`", Selection::from_name)?;
        Ok(())
    }

    fn comdat_name(&mut self) -> Result<Cow<'t, [u8]>> {
        let before = self.lexer;
        match self.lexer.name_after(b'$', "the name of a comdat")? {
            Name::Text(name) => Ok(name),
            Name::Number(_) => Err(before.expected("the name of a comdat")),
        }
    }

    /// The address of a global, which is used with the type `ty`.
    #[inline]
    pub(super) fn global_address(&mut self, ty: TypeId) -> Result<ValueId> {
        let (start, name) = (self.lexer.at, self.lexer.name_after(b'@', "the name of a global")?);
        if !self.is_pointer(ty) {
            let message = format!("{} is a pointer, but is used as {}", self.token(start), self.type_name(ty));
            return Err(fault(&TEXT_TYPE, start, message));
        }
        let id = self.globals.names.mention(name, start, || self.module.add_constant(ty, Constant::Poison));
        match self.module.scope().type_of(id) {
            actual if actual == ty => Ok(id),
            actual => Err(self.mistyped(start, actual, ty)),
        }
    }

    /// Defines the name of a global that stands at `offset`, and gives its address.
    fn define_global(&mut self, name: Name<'t>, space: AddressSpace, offset: usize) -> Result<ValueId> {
        let ty = self.pointer(space);
        let name = numbered(Some(name), &mut self.globals.next_number, offset)?;
        let id = self.globals.names.define(name, offset, || self.module.add_constant(ty, Constant::Poison));
        let id = id.map_err(|earlier| self.redefined(offset, earlier))?;
        match self.module.scope().type_of(id) {
            stated if stated == ty => Ok(id),
            stated => Err(self.mistyped(offset, ty, stated)),
        }
    }

    /// Adds a global whose address has its id already.
    pub(super) fn add_global(&mut self, address: ValueId, global: Global) -> GlobalId {
        let id = self.module.globals.push(global);
        if let ValueHome::Module(index) = address.home() {
            self.module.store.values[index].kind = ValueKind::Global(id);
        }
        id
    }

    fn stored_name(&mut self, name: &Name) -> Str {
        if let Name::Text(text) = name { self.module.store.add_str(text) } else { Str::EMPTY }
    }

    /// Linkage, preemption, visibility and DLL storage. Gives whether the linkage is stated.
    fn linkage(&mut self, global: &mut Global) -> Result<bool> {
        let (start, lexer) = (self.lexer.at, &mut self.lexer);
        let linkage = lexer.eat_known(Linkage::from_name);
        global.linkage = linkage.unwrap_or(Linkage::EXTERNAL);
        global.dso_local = !lexer.eat_word("dso_preemptable") && lexer.eat_word("dso_local");
        global.visibility = lexer.eat_known(Visibility::from_name).unwrap_or_default();
        let storage = lexer.eat_known(|word| DllStorage::from_name(word).filter(|&it| it != DllStorage::DEFAULT));
        global.dll_storage = storage.unwrap_or_default();
        let is_hidden = global.visibility != Visibility::DEFAULT;
        if global.is_local() && (is_hidden || storage.is_some()) {
            return Err(fault(&TEXT_SYNTAX, start, "a global with local linkage has no visibility and no DLL storage"));
        }
        global.dso_local |= global.is_local() || is_hidden && global.linkage != Linkage::EXTERN_WEAK;
        Ok(linkage.is_some())
    }

    /// A keyword that may have one more token in parentheses as part of its spelling.
    fn spelled_with_argument<T>(&mut self, what: &str, meaning: impl Fn(&[u8]) -> Option<T>) -> Result<T> {
        let (before, mut spelling) = (self.lexer, self.lexer.word.to_vec());
        self.lexer.skip_word();
        if self.lexer.eat(b'(') {
            let argument = match self.lexer.eat_known(|word| Some(word.to_vec())) {
                Some(word) => word,
                None => self.lexer.u32()?.to_string().into_bytes(),
            };
            self.lexer.expect(b')')?;
            spelling.extend([b"(", &*argument, b")"].concat());
        }
        let meant = meaning(&spelling);
        meant.ok_or_else(|| before.expected(what))
    }

    fn unnamed_addr(&mut self) -> UnnamedAddr {
        let known = |word: &[u8]| UnnamedAddr::from_name(word).filter(|&it| it != UnnamedAddr::NONE);
        self.lexer.eat_known(known).unwrap_or_default()
    }

    #[inline]
    pub(super) fn convention(&mut self) -> Result<Convention> {
        match self.lexer.word {
            [b'c', b'c', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => {
                self.lexer.seek(self.lexer.at + 2);
                Ok(Convention(self.lexer.unsigned(10)? as u16))
            }
            b"riscv_vls_cc" => self.spelled_with_argument("a length from 32 to 65536", |spelling| match spelling {
                b"riscv_vls_cc" => Some(Convention::RISCV_VLS_CC_128),
                _ => Convention::from_name(spelling),
            }),
            _ => Ok(self.lexer.eat_known(Convention::from_name).unwrap_or_default()),
        }
    }

    /// A variable, an alias or an ifunc.
    pub(super) fn global(&mut self) -> Result {
        let (start, name) = (self.lexer.at, self.lexer.name()?);
        let mut global = Global { name: self.stored_name(&name), offset: start as u32, ..Global::default() };
        self.lexer.expect(b'=')?;
        let has_linkage = self.linkage(&mut global)?;
        if self.lexer.word == b"thread_local" {
            global.thread_local =
                self.spelled_with_argument("a model of thread-local storage", ThreadLocal::from_name)?;
        }
        global.unnamed_addr = self.unnamed_addr();
        if matches!(self.lexer.word, b"alias" | b"ifunc") {
            self.alias(&mut global)?;
        } else {
            let is_declaration = has_linkage && matches!(global.linkage, Linkage::EXTERNAL | Linkage::EXTERN_WEAK);
            self.variable(&mut global, is_declaration)?;
        }
        let address = self.define_global(name, global.space, start)?;
        while self.lexer.eat(b',') {
            if self.lexer.at_metadata_name() && global.kind != GlobalKind::Alias {
                global.attachments.push(self.attachment()?);
                continue;
            }
            let mut clauses = global.kind.clauses().iter();
            while !self.clause(*clauses.next().ok_or_else(|| self.lexer.expected("a property"))?, &mut global)? {}
        }
        if global.kind == GlobalKind::Variable {
            self.begin_attribute_list();
            global.attributes = self.end_attribute_list(None)?;
        }
        self.add_global(address, global);
        Ok(())
    }

    fn variable(&mut self, global: &mut Global, is_declaration: bool) -> Result {
        global.space = self.address_space()?.unwrap_or_default();
        global.is_externally_initialized = self.lexer.eat_word("externally_initialized");
        global.is_constant = self.lexer.known("`global`, `constant`, `alias` or `ifunc`", |word| match word {
            b"global" => Some(false),
            b"constant" => Some(true),
            _ => None,
        })?;
        let start = self.lexer.at;
        global.ty = self.ty()?;
        if matches!(
            self.module.types[global.ty],
            Type::Function { .. } | Type::Label | Type::Metadata | Type::Token | Type::X86Amx
        ) {
            return Err(fault(&TEXT_TYPE, start, format!("a variable cannot hold {}", self.type_name(global.ty))));
        }
        if !is_declaration {
            global.initializer = Some(self.constant(global.ty)?);
        }
        Ok(())
    }

    fn alias(&mut self, global: &mut Global) -> Result {
        global.kind = if self.lexer.word == b"alias" { GlobalKind::Alias } else { GlobalKind::IFunc };
        self.lexer.skip_word();
        global.ty = self.ty()?;
        self.lexer.expect(b',')?;
        let start = self.lexer.at;
        let is_untyped = Opcode::from_name(self.lexer.word).is_some();
        let target = if is_untyped { self.constant(TypeId::VOID)? } else { self.typed_constant()? };
        let Type::Pointer { space, .. } = self.module.types[self.module.scope().type_of(target)] else {
            return Err(fault(&TEXT_TYPE, start, "an alias or an ifunc stands for a pointer"));
        };
        (global.space, global.initializer) = (space, Some(target));
        Ok(())
    }

    /// Reads a clause if it stands here, and says whether it did.
    fn clause(&mut self, clause: GlobalClause, global: &mut Global) -> Result<bool> {
        let mut begins = |before: &str| self.lexer.eat_word(before.trim_end_matches([' ', '(', '"']));
        let (field, value) = match clause {
            GlobalClause::Comdat if begins("comdat") => return self.comdat_clause(global).map(|()| true),
            GlobalClause::Quoted { before, field } if begins(before) => {
                let text = self.lexer.string()?;
                *global.text_mut(field) = self.shared_str(&text);
                return Ok(true);
            }
            GlobalClause::Typed { before, field } if begins(before) => {
                *global.constant_mut(field) = Some(self.typed_constant()?);
                return Ok(true);
            }
            GlobalClause::Alignment { before, field, after } if begins(before) => {
                let align =
                    if after.is_empty() { alignment(&mut self.lexer) } else { self.lexer.parenthesized(alignment) };
                (field, align?.0.into())
            }
            GlobalClause::Named { before, field, names, .. } if begins(before) => {
                let (at_name, name) = (self.lexer, self.lexer.string()?);
                let value = (1..=u8::MAX.into()).find(|&value| names(value).is_some_and(|it| it.as_bytes() == &*name));
                (
                    field,
                    value.ok_or_else(|| {
                        at_name.expected(&format!("a known value of `{}`", before.trim_end_matches([' ', '"'])))
                    })?,
                )
            }
            GlobalClause::Bits { field, names }
                if let Some(bit) =
                    (0..u8::BITS).map(|bit| 1 << bit).find(|&bit| names(bit).is_some_and(&mut begins)) =>
            {
                (field, global.number(field) | bit)
            }
            _ => return Ok(false),
        };
        global.set_number(field, value);
        let operands = GlobalLayout::in_release(global.kind, Era::NEWEST).map_or(&[][..], |layout| layout.operands);
        let added = operands.iter().find(|&&(operand, _)| operand == GlobalOperand::Number(field));
        self.needs(added.map_or(Era::OLDEST, |&(_, since)| since));
        Ok(true)
    }

    fn comdat_clause(&mut self, global: &mut Global) -> Result {
        let mut start = global.offset as usize;
        let name = if self.lexer.eat(b'(') {
            start = self.lexer.at;
            let name = self.comdat_name()?;
            self.lexer.expect(b')')?;
            name
        } else if global.name.is_empty() {
            return Err(self.lexer.expected("the name of a comdat, since the global has none"));
        } else {
            self.module.str(global.name).to_vec().into()
        };
        let key = Name::Text(name.clone());
        global.comdat = Some(self.globals.comdats.mention(key, start, || new_comdat(&mut self.module, &name)));
        Ok(())
    }

    /// `declare` or `define`.
    pub(super) fn function(&mut self) -> Result {
        let (start, has_body) = (self.lexer.at, self.lexer.word == b"define");
        self.lexer.skip_word();
        let mut function = Global { kind: GlobalKind::Function, has_body, offset: start as u32, ..Global::default() };
        while !has_body && self.lexer.at_metadata_name() {
            function.attachments.push(self.attachment()?);
        }
        self.linkage(&mut function)?;
        if has_body && matches!(function.linkage, Linkage::EXTERN_WEAK) {
            return Err(fault(&TEXT_SYNTAX, start, "only a declaration can be `extern_weak`"));
        }
        function.convention = self.convention()?;
        self.begin_attribute_list();
        self.value_attributes(AttributeTarget::Result)?;
        let result = self.result_type()?;
        let (name_start, name) = (self.lexer.at, self.lexer.name_after(b'@', "the name of a function")?);
        function.name = self.stored_name(&name);
        let (variadic, first) = (self.parameters()?, self.types.parameters.len());
        self.types.parameters.extend(self.body.store.values.iter().map(|argument| argument.ty));
        function.ty = self.signature(result, first, variadic, name_start)?;
        function.unnamed_addr = self.unnamed_addr();
        function.space = self.address_space()?.unwrap_or(self.globals.layout.program_space);
        function.attributes = self.end_attribute_list(Some(&mut function.align))?;
        let address = self.define_global(name, function.space, name_start)?;
        for &clause in function.kind.clauses() {
            self.clause(clause, &mut function)?;
        }
        if has_body {
            let id = self.add_global(address, function);
            self.function_body(id, variadic);
        } else if super::call::debug_intrinsic(self.module.str(function.name)).is_some() {
            self.globals.debug_declarations.push((address, function));
        } else {
            self.add_global(address, function);
        }
        Ok(())
    }
}

fn new_comdat(module: &mut Module, name: &[u8]) -> ComdatId {
    let name = module.store.add_str(name);
    module.comdats.push(Comdat { name, selection: Selection::ANY })
}
