//! From Tile IR text to a module: globals and functions, with or without the module around them.

mod attributes;
mod blocks;
mod constants;
mod generic;
mod lexer;
mod locations;
mod ops;
mod types;

use std::borrow::Cow;

use foldhash::HashMap;
use irkit_model::tile::{
    Attribute, Body, Function, Global, Module, Opcode, StringId, Type, TypeKind, Version, Visibility,
};
use irkit_model::{Diagnostic, Limits};
use irkit_spec::tile::rules::{LIMIT_EXCEEDED, TEXT_SYNTAX};

use self::lexer::{DIALECT, Lexer};
use crate::parsing::{Fault, LARGEST_TEXT, Marks, ParseError, Result, fault, lines_after, start_of, token_at};

/// The comment in which `tileirdisasm` names the producer.
const PRODUCER: &[u8] = b"// Producer: ";

/// What stands at the top level of a text.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Module,
    Global,
    Entry,
    Function,
}

impl Item {
    fn at(lexer: &Lexer) -> Option<Self> {
        let word = lexer.word();
        Some(match word.strip_prefix(DIALECT).unwrap_or(word) {
            b"module" | b"builtin.module" => Self::Module,
            b"global" => Self::Global,
            b"entry" => Self::Entry,
            // The second is how NVIDIA's tests spell a function that is no kernel.
            b"func" | b"testing$func" => Self::Function,
            _ => return None,
        })
    }
}

/// Whether `text` starts like Tile IR, after any comments.
pub fn is_assembly(text: &[u8]) -> bool {
    let mut lexer = Lexer::new(text, start_of(text));
    // Aliases and a plain module could belong to any dialect of MLIR.
    let has_dialect = || memchr::memmem::find(text, DIALECT).is_some();
    match Item::at(&lexer) {
        None if lexer.is_at_end() => text[start_of(text)..].starts_with(PRODUCER),
        None => {
            let sigil = lexer.next;
            matches!(sigil, b'#' | b'!') && lexer.name_after(sigil, "").is_ok() && lexer.next == b'=' && has_dialect()
        }
        Some(Item::Module) => has_dialect(),
        Some(item) => {
            lexer.skip(lexer.word().len());
            lexer.next == b'@' || item == Item::Global && matches!(lexer.word(), b"public" | b"private" | b"constant")
        }
    }
}

/// The module that a text spells. Each `offset` in it counts bytes of the text, so the verifier's diagnostics point
/// into the text.
///
/// A text states no version, so the module has the latest. `irkit_writer::tile::oldest_version` says which ones can
/// hold it. The parser refuses only what a module cannot hold, and after a fault it goes on at the next function.
pub fn parse(text: impl AsRef<[u8]>, limits: &Limits) -> std::result::Result<Module, ParseError<Module>> {
    let text = text.as_ref();
    if text.len() >= LARGEST_TEXT {
        return Err(ParseError::new(text, vec![*fault(&LIMIT_EXCEEDED, 0, "a text must be smaller than 2 GiB")], None));
    }
    let mut parser = Parser::new(text, limits);
    parser.items();
    if parser.is_whole {
        parser.finish_locations();
    }
    let Parser { module, faults, is_whole, .. } = parser;
    if faults.is_empty() { Ok(module) } else { Err(ParseError::new(text, faults, is_whole.then_some(module))) }
}

struct Parser<'t> {
    lexer: Lexer<'t>,
    limits: Limits,
    module: Module,
    /// The body that is being read.
    body: Body,
    faults: Vec<Diagnostic>,
    /// Whether there has been no fault outside a body.
    is_whole: bool,
    /// How deep the regions, types, attributes and locations at the cursor nest.
    depth: u32,
    /// How many modules are open, and whether one of the dialect has been.
    open_modules: usize,
    has_module: bool,
    strings: HashMap<Cow<'t, [u8]>, StringId>,
    types: types::Types<'t>,
    constants: constants::Constants,
    values: blocks::Values<'t>,
    locations: locations::Locations<'t>,
    opcodes: HashMap<&'t [u8], Opcode>,
}

impl<'t> Parser<'t> {
    fn new(text: &'t [u8], limits: &Limits) -> Self {
        Self {
            lexer: Lexer::new(text, start_of(text)),
            limits: *limits,
            module: Module { version: Version::LATEST, ..Module::default() },
            body: Body::default(),
            faults: Vec::new(),
            is_whole: true,
            depth: 0,
            open_modules: 0,
            has_module: false,
            strings: HashMap::default(),
            types: Default::default(),
            constants: Default::default(),
            values: blocks::Values::for_text(text),
            locations: Default::default(),
            opcodes: HashMap::default(),
        }
    }

    fn items(&mut self) {
        let (text, start) = (self.lexer.text, start_of(self.lexer.text));
        if text[start..].starts_with(PRODUCER) {
            self.module.producer =
                Some(self.string_id(text[start + PRODUCER.len()..self.lexer.end_of_line(start)].into()));
        }
        while !self.lexer.is_at_end() && self.has_room_for_faults() {
            let start = self.lexer.at;
            if let Err(fault) = self.item() {
                self.is_whole = false;
                self.report(fault, start);
            }
        }
        self.is_whole &= self.lexer.is_at_end();
        if self.open_modules > 0 && self.faults.is_empty() {
            self.faults.push(*self.lexer.expected("the `}` of the module"));
        }
    }

    fn has_room_for_faults(&self) -> bool {
        self.faults.len() < self.limits.diagnostics.max(1) as usize
    }

    /// Reports a fault in the item at `start`, and goes on at the next line that starts like one.
    fn report(&mut self, fault: Fault, start: usize) {
        self.faults.push(*fault);
        let text = self.lexer.text;
        let starts_item = |&line: &usize| {
            let at = line + text[line..].iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
            let is_alias = at == line && text.get(at) == Some(&b'#');
            is_alias || Item::at(&Lexer { text, at, next: 0 }).is_some_and(|item| item != Item::Module)
        };
        // The token that is at fault may itself start the next item.
        let from = start.max(self.lexer.at.saturating_sub(1));
        self.lexer.seek(lines_after(text, from).find(starts_item).unwrap_or(text.len()));
        self.depth = 0;
    }

    fn item(&mut self) -> Result {
        let start = self.lexer.at;
        let Some(item) = Item::at(&self.lexer) else {
            return match self.lexer.next {
                b'#' => self.location_alias(),
                b'!' => self.type_alias(),
                b'}' if self.open_modules > 0 => {
                    self.open_modules -= 1;
                    self.lexer.skip(1);
                    self.trailing_location().map(drop)
                }
                _ => Err(self.lexer.expected("`entry`, `global` or the definition of an alias")),
            };
        };
        let word = self.lexer.word();
        self.lexer.skip(word.len());
        match item {
            Item::Module => self.module_head(word.starts_with(DIALECT), start),
            Item::Global => self.global(start),
            Item::Entry | Item::Function => self.function(item == Item::Entry, start),
        }
    }

    fn module_head(&mut self, is_of_dialect: bool, start: usize) -> Result {
        if is_of_dialect && std::mem::replace(&mut self.has_module, true) {
            return Err(fault(&TEXT_SYNTAX, start, "a text holds one module, and this is a second"));
        }
        // Bytecode has no place for the name.
        if self.lexer.next == b'@' {
            self.symbol()?;
        }
        if self.lexer.eat_phrase("attributes") {
            let attributes = self.dictionary()?;
            if let Some(&Attribute::String(producer)) = self.entry_of(&attributes, "producer") {
                self.module.producer = Some(producer);
            }
        }
        self.open_modules += 1;
        self.lexer.expect(b'{')
    }

    fn global(&mut self, start: usize) -> Result {
        let visibility = self.lexer.eat_known(|word| attributes::choice(&Visibility::SPEC, word)).map(Visibility);
        let (constant, name) = (self.lexer.eat_phrase("constant"), self.symbol()?);
        let alignment = if self.lexer.eat_phrase("alignment =") { self.lexer.integer(64)? as u64 } else { 0 };
        let elements = self.elements()?;
        self.lexer.expect(b':')?;
        let ty = self.ty()?;
        let (value, visibility) = (self.constant(elements, ty)?, visibility.unwrap_or_default());
        self.module.globals.push(Global { name, ty, value, alignment, visibility, constant, offset: start as u32 });
        // Bytecode has no place for it.
        self.trailing_location().map(drop)
    }

    fn function(&mut self, entry: bool, start: usize) -> Result {
        let mut function = Function { entry, name: self.symbol()?, offset: start as u32, ..Function::default() };
        self.body.clear();
        self.values.clear();
        let mut signature = Type::new(TypeKind::Function);
        let (parameters, attributes) = self.declarations()?;
        signature.parameters = parameters.iter().map(|parameter| parameter.ty).collect();
        let has_attributes = attributes.iter().any(|dictionary| !dictionary.entries().is_empty());
        function.argument_attributes = has_attributes.then_some(Attribute::Array(attributes));
        if self.lexer.eat_phrase("->") {
            signature.results = self.type_list()?;
        }
        function.signature = self.add_type(signature, start);
        if self.lexer.eat_phrase("optimization_hints =") {
            function.hints = Some(self.hints()?);
        }
        self.body.parameters = parameters.len() as u32;
        self.locations.begin_function();
        if let Err(fault) = self.function_body(&mut function, &parameters) {
            self.report(fault, start);
            self.body.clear();
            self.body.parameters = parameters.len() as u32;
            self.body.types = parameters.iter().map(|parameter| parameter.ty).collect();
            self.locations.forget_function();
            self.push_op(Opcode::Return, start);
        }
        function.body = self.body.clone();
        self.module.functions.push(function);
        Ok(())
    }

    fn function_body(&mut self, function: &mut Function, parameters: &[blocks::Declaration<'t>]) -> Result {
        self.lexer.expect(b'{')?;
        let (_, implied) = self.block(parameters, Some(Opcode::Return))?;
        self.lexer.expect(b'}')?;
        if self.lexer.next == b'{' {
            let attributes = self.dictionary()?;
            let visibility = self.entry_of(&attributes, "sym_visibility");
            function.private =
                matches!(visibility, Some(&Attribute::String(it)) if *self.module.strings[it] == *b"private");
        }
        let location = self.trailing_location()?;
        self.locations.set(None, location);
        implied.into_iter().for_each(|op| self.locations.set(Some(op), location));
        Ok(())
    }

    /// `@name`
    fn symbol(&mut self) -> Result<StringId> {
        if !self.lexer.eat(b'@') {
            return Err(self.lexer.expected("a name after `@`"));
        }
        self.lexer.identifier().map(|name| self.string_id(name))
    }

    fn string(&mut self) -> Result<StringId> {
        self.lexer.string().map(|text| self.string_id(text))
    }

    fn string_id(&mut self, text: Cow<'t, [u8]>) -> StringId {
        *self.strings.entry(text).or_insert_with_key(|text| self.module.strings.push(text[..].into()))
    }

    /// Runs `inside` one level deeper.
    #[inline]
    fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > self.limits.nesting_depth {
            let message = format!("this nests more than {} deep", self.limits.nesting_depth);
            return Err(fault(&LIMIT_EXCEEDED, self.lexer.at, message));
        }
        self.depth += 1;
        let result = inside(self);
        self.depth -= 1;
        result
    }

    /// Items with commas between them, up to a closing mark.
    fn list<T>(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let (mut items, mut continues) = (Vec::new(), !self.lexer.eat(close));
        while continues {
            items.push(item(self)?);
            continues = self.lexer.continues(close)?;
        }
        Ok(items)
    }

    /// `[a, b]`
    fn bracketed<T>(&mut self, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.lexer.expect(b'[')?;
        self.list(b']', item)
    }

    #[cold]
    fn token(&self, offset: usize) -> String {
        token_at(self.lexer.text, offset)
    }
}
