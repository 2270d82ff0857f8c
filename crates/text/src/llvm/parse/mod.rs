//! From `.ll` text to a module.
//!
//! The parser makes one pass. A name that is used before its definition gets its id at once, and only what the model
//! stores in another place than the text does, such as a location or a group of attributes, waits for the end.

mod attributes;
mod body;
mod call;
mod constants;
mod debug_info;
mod finish;
mod floats;
mod globals;
mod instruction;
mod intrinsics;
mod lexer;
mod metadata;
mod summary;
mod types;
mod use_lists;

use irkit_model::llvm::{Body, Era, Global, Module, Str, TypeId, ValueId, ValueKind};
use irkit_model::{Diagnostic, Limits, Place};
use irkit_spec::llvm::rules::{TEXT_LIMIT, TEXT_NAME, TEXT_TYPE};

use self::lexer::Lexer;
use super::Quoter;
use crate::parsing::{
    Fault, LARGEST_TEXT, Marks, Name, ParseError, Result, Unique, fault, lines_after, start_of, token_at,
};

/// How a text is parsed.
#[derive(Clone, Copy, Debug, Default)]
pub struct ParseOptions<'a> {
    /// The name of the source file, unless the text states one. `llvm-as` takes the path of the text.
    pub name: &'a str,
    /// The release of the module, unless the text has something that only a later one can hold. It is never below
    /// [`Era::BASELINE`]. Without it, the module has the first release from the baseline on whose parser takes the text.
    pub release: Option<Era>,
    /// The bounds on nesting, on size and on the number of errors.
    pub limits: Limits,
}

/// Whether `text` starts like LLVM IR, after any comments.
pub fn is_assembly(text: &[u8]) -> bool {
    let mut lexer = Lexer::new(text, start_of(text));
    match lexer.next {
        b'@' | b'$' | b'^' => lexer.name().is_ok() && lexer.next == b'=',
        b'%' => lexer.name().is_ok() && lexer.eat(b'=') && lexer.word == b"type",
        b'!' => lexer.name().is_ok() && lexer.eat(b'=') && (lexer.next == b'!' || lexer.word == b"distinct"),
        0 => text[start_of(text)..].starts_with(b"; ModuleID"),
        _ => {
            let first = lexer.word;
            lexer.skip_word();
            match first {
                b"module" => lexer.word == b"asm",
                b"target" => matches!(lexer.word, b"triple" | b"datalayout"),
                b"attributes" => lexer.next == b'#',
                _ => matches!(first, b"source_filename" | b"define" | b"declare"),
            }
        }
    }
}

/// The module that a text spells, with all its bodies in memory. Each `offset` in it counts bytes of the text, so the
/// verifier's diagnostics point into the text.
///
/// The parser refuses only what a module cannot hold, so each body passes [`Module::check_body`]. Whether the module is
/// valid is for the verifier to say. After a fault the parser goes on at the next definition.
///
/// The locations of instructions also stay in the store as nodes, which a writer can leave out as unused.
pub fn parse(text: impl AsRef<[u8]>, options: &ParseOptions) -> std::result::Result<Module, ParseError<Module>> {
    let text = text.as_ref();
    if text.len() >= LARGEST_TEXT {
        return Err(ParseError::new(text, vec![*fault(&TEXT_LIMIT, 0, "a text must be smaller than 2 GiB")], None));
    }
    let mut parser = Parser::new(text, options);
    parser.definitions();
    if parser.is_whole {
        parser.finish();
    }
    let Parser { mut module, faults, is_whole, .. } = parser;
    module.mark_summarized();
    if faults.is_empty() { Ok(module) } else { Err(ParseError::new(text, faults, is_whole.then_some(module))) }
}

struct Parser<'t> {
    lexer: Lexer<'t>,
    limits: Limits,
    /// Whether the release is given, and so rises only for what it cannot hold.
    has_release: bool,
    module: Module,
    /// The body that is being read. Its function gets a copy of the right size.
    body: Body,
    faults: Vec<Diagnostic>,
    /// Whether there has been no fault outside a body.
    is_whole: bool,
    /// How deep the types or the nodes at the cursor nest.
    depth: u32,
    /// How many more entries may be made that the text does not spell one by one.
    budget: u64,
    strings: Unique<Str>,
    types: types::Types<'t>,
    constants: constants::Constants<'t>,
    attributes: attributes::Attributes,
    globals: globals::Globals<'t>,
    locals: body::Locals<'t>,
    metadata: metadata::Nodes<'t>,
    summary: summary::Summary<'t>,
}

impl<'t> Parser<'t> {
    fn new(text: &'t [u8], options: &ParseOptions) -> Self {
        let era = options.release.unwrap_or_default().reference();
        Self {
            lexer: Lexer::new(text, start_of(text)),
            limits: options.limits,
            has_release: options.release.is_some(),
            module: Module { era, input_size: text.len(), ..Module::new(options.name) },
            body: Body::default(),
            faults: Vec::new(),
            is_whole: true,
            depth: 0,
            budget: options.limits.item_budget(text.len()),
            strings: Unique::default(),
            types: types::Types::new(text),
            constants: constants::Constants::default(),
            attributes: attributes::Attributes::default(),
            globals: globals::Globals::new(text),
            locals: body::Locals::new(text),
            metadata: metadata::Nodes::new(text),
            summary: summary::Summary::default(),
        }
    }

    fn definitions(&mut self) {
        while self.lexer.next != 0 && self.has_room_for_faults() {
            let start = self.lexer.at;
            if let Err(fault) = self.definition() {
                self.refuse(fault);
                self.resume_after(start);
            }
        }
        self.is_whole &= self.lexer.next == 0;
    }

    fn definition(&mut self) -> Result {
        if matches!(self.lexer.word, b"source_filename" | b"target") {
            return self.target_property();
        }
        self.globals.has_begun = true;
        match (self.lexer.next, self.lexer.word) {
            (b'!', _) => self.metadata_definition(),
            (b'@', _) => self.global(),
            (b'%', _) => self.type_definition(),
            (b'$', _) => self.comdat_definition(),
            (b'^', _) => self.summary_entry(),
            (_, b"define" | b"declare") => self.function(),
            (_, b"attributes") => self.attribute_group(),
            (_, b"module") => self.module_asm(),
            (_, b"uselistorder" | b"uselistorder_bb") => self.global_use_list_order(),
            _ => Err(self.lexer.expected("a definition or a declaration")),
        }
    }

    /// Goes on at the next line that starts like a definition, after a fault in the one at `start`.
    fn resume_after(&mut self, start: usize) {
        let text = self.lexer.text;
        let starts_definition = |&line: &usize| {
            let indent = text[line..].iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
            let rest = &text[line + indent..];
            let has_sigil = match rest {
                // Only here could it be an instruction instead.
                [b'%', ..] => is_assembly(rest.split(|&byte| byte == b'\n').next().unwrap_or(rest)),
                [b'@' | b'$' | b'!' | b'^', ..] => indent == 0,
                _ => false,
            };
            has_sigil || ["define ", "declare ", "attributes "].iter().any(|word| rest.starts_with(word.as_bytes()))
        };
        // The token that is at fault may itself start the next definition.
        let from = start.max(self.lexer.at.saturating_sub(1)).min(text.len());
        self.lexer.seek(lines_after(text, from).find(starts_definition).unwrap_or(text.len()));
        self.depth = 0;
        self.constants.reset();
    }

    fn has_room_for_faults(&self) -> bool {
        self.faults.len() < self.limits.diagnostics.max(1) as usize
    }

    fn report(&mut self, fault: Fault) {
        if self.has_room_for_faults() {
            self.faults.push(*fault);
        }
    }

    /// Reports a fault that leaves the module incomplete.
    fn refuse(&mut self, fault: Fault) {
        self.is_whole = false;
        self.report(fault);
    }

    /// Notes something that no earlier release can hold.
    #[inline]
    fn needs(&mut self, era: Era) {
        self.module.era = self.module.era.max(era);
    }

    /// Notes a spelling that no earlier release reads, of something that those can hold.
    fn is_spelled_since(&mut self, era: Era) {
        if !self.has_release {
            self.needs(era);
        }
    }

    /// Runs `inside` one level deeper.
    #[inline]
    fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= self.limits.nesting_depth {
            return Err(self.too_deep(self.lexer.at));
        }
        self.depth += 1;
        let result = inside(self);
        self.depth -= 1;
        result
    }

    #[cold]
    fn too_deep(&self, offset: usize) -> Fault {
        fault(&TEXT_LIMIT, offset, format!("this nests more than {} deep", self.limits.nesting_depth))
    }

    fn spend(&mut self, items: u64, offset: usize) -> Result {
        let too_large = || fault(&TEXT_LIMIT, offset, "the module would be too large for the size of its text");
        self.budget = self.budget.checked_sub(items).ok_or_else(too_large)?;
        Ok(())
    }

    /// Stores a string in the module, once.
    fn shared_str(&mut self, text: &[u8]) -> Str {
        let found = self.strings.find(text, |stored| self.module.str(stored));
        found.unwrap_or_else(|digest| self.strings.insert(digest, self.module.store.add_str(text)))
    }

    #[cold]
    fn type_name(&self, ty: TypeId) -> String {
        format!("`{}`", irkit_model::excerpt(Quoter::new(&self.module).ty(ty).as_bytes(), Limits::QUOTED_NAME))
    }

    /// The fault of the value at `offset`, whose type is not the one that its use states.
    #[cold]
    fn mistyped(&self, offset: usize, actual: TypeId, stated: TypeId) -> Fault {
        let (value, actual, stated) = (self.token(offset), self.type_name(actual), self.type_name(stated));
        fault(&TEXT_TYPE, offset, format!("{value} has the type {actual}, but is used as {stated}"))
    }

    #[cold]
    fn token(&self, offset: usize) -> String {
        token_at(self.lexer.text, offset)
    }

    #[cold]
    fn redefined(&self, offset: usize, earlier: u32) -> Fault {
        let fault = fault(&TEXT_NAME, offset, format!("{} is defined twice", self.token(offset)));
        fault.with_related(Place::at_offset(earlier.into()), "first defined here").into()
    }

    #[cold]
    fn undefined(&self, offset: u32) -> Fault {
        fault(&TEXT_NAME, offset as usize, format!("{} is not defined", self.token(offset as usize)))
    }
}

/// The name under which a definition at `offset` is known. One without a name takes the next number, and numbers may
/// skip but not go back.
#[inline(always)]
fn numbered<'t>(name: Option<Name<'t>>, next: &mut u32, offset: usize) -> Result<Name<'t>> {
    let number = match name {
        Some(Name::Text(text)) if !text.is_empty() => return Ok(Name::Text(text)),
        Some(Name::Number(number)) if number < *next => {
            return Err(fault(&TEXT_NAME, offset, format!("expected a number from {next} on, found {number}")));
        }
        Some(Name::Number(number)) => number,
        _ => *next,
    };
    *next = number.saturating_add(1);
    Ok(Name::Number(number))
}

/// The values that constants and globals hold.
fn held_values(module: &Module) -> impl Iterator<Item = ValueId> {
    let bodies = module.globals.values().iter().filter_map(|global| global.body.as_deref());
    let in_constants = bodies.map(|body| &body.store).chain([&module.store]).flat_map(|store| {
        store.values.iter().flat_map(|value| match &value.kind {
            ValueKind::Constant(constant) => store.operands_of(constant),
            _ => &[],
        })
    });
    in_constants.copied().chain(module.globals.values().iter().flat_map(Global::constants))
}
