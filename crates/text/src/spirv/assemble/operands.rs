//! Encoding operands as the grammar asks for them.

use irkit_model::spirv::{LiteralString, NumberType, Op};
use irkit_spec::spirv::{Category, Entry, ExtSet, Kind, OperandDef, Quantifier};

use super::lexer::Word;
use super::symbols::{Declaration, Symbol};
use super::{Assembler, Step, Stop};
use irkit_model::spirv::spelling::number;

impl<'a> Assembler<'a> {
    /// Recurses only as deep as enumerants nest in the grammar.
    pub(super) fn sequence(&mut self, operands: &[OperandDef]) -> Step {
        for operand in operands {
            if operand.quantifier == Quantifier::One {
                self.operand(operand.kind, operand)?;
                if operand.kind == Kind::LiteralExtInstInteger {
                    // The extended instruction's own operands stand in for the list that the core grammar gives.
                    break;
                }
                continue;
            }
            while !self.lexer.at_instruction() {
                self.operand(operand.kind, operand)?;
                if operand.quantifier == Quantifier::Optional {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The next word, which must be an operand. A `!` word ends the grammar's say over the instruction.
    #[inline]
    pub(super) fn operand_word(&mut self, operand: &OperandDef) -> Step<Word<'a>> {
        if self.lexer.at_instruction() {
            return Err(self.missing(operand));
        }
        if self.lexer.next.text.starts_with(b"!") {
            return Err(Stop::Raw);
        }
        Ok(self.lexer.take())
    }

    #[cold]
    fn missing(&self, operand: &OperandDef) -> Stop {
        let next = self.lexer.next;
        if operand.kind == Kind::LiteralSpecConstantOpInteger && next.is_opcode() {
            return self.expected("the name of an operation without its `Op`", next);
        }
        self.fail(self.opcode, format!("{} lacks its {} operand", self.opcode.quoted(), operand.name()))
    }

    #[inline]
    fn operand(&mut self, kind: Kind, operand: &OperandDef) -> Step {
        let word = self.operand_word(operand)?;
        match kind {
            Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics | Kind::PairIdRefIdRef => self.id(word).map(drop),
            _ => self.literal(kind, operand, word),
        }
    }

    fn literal(&mut self, kind: Kind, operand: &OperandDef, word: Word<'a>) -> Step {
        match kind {
            Kind::LiteralInteger => self.number(number::U32, word),
            Kind::LiteralFloat => self.number(number::F32, word),
            Kind::LiteralString => self.string(word).map(drop),
            Kind::LiteralContextDependentNumber => {
                let ty = self.first_id.and_then(|ty| self.symbols.number_type(ty));
                self.number(
                    ty.ok_or_else(|| {
                        self.fail(word, "the result type is not an integer or float type that is declared above")
                    })?,
                    word,
                )
            }
            Kind::PairLiteralIntegerIdRef => {
                let ty = self.first_id.and_then(|selector| {
                    let ty = self.symbols.entries[selector].ty;
                    self.symbols
                        .number_type(ty)
                        .filter(|number| ty != selector && matches!(number, NumberType::Int { .. }))
                });
                self.number(
                    ty.ok_or_else(|| self.fail(word, "the selector is not an integer that is defined above"))?,
                    word,
                )?;
                self.operand(Kind::IdRef, operand)
            }
            Kind::PairIdRefLiteralInteger => self.id(word).and_then(|_| self.operand(Kind::LiteralInteger, operand)),
            Kind::LiteralExtInstInteger => self.extended(word),
            Kind::LiteralSpecConstantOpInteger => {
                let entry = Op::named(word.text).filter(|op| op.is_foldable()).and_then(Op::entry);
                let entry =
                    entry.ok_or_else(|| self.expected("an operation that a specialization constant may use", word))?;
                self.words.push(entry.number);
                self.sequence(&entry.operands()[2..])
            }
            _ if kind.category() == Category::BitEnum => {
                let mut names = word.text.split(|&byte| byte == b'|');
                let mask = names.try_fold(0, |mask, name| Some(mask | self.enumerant(kind, name)?.number));
                let mask = mask.ok_or_else(|| self.not_in(kind.name(), kind.enumerants(), word))?;
                self.words.push(mask);
                let mut bits = kind
                    .enumerants()
                    .iter()
                    .take_while(|entry| entry.number <= mask)
                    .filter(|entry| entry.number & mask != 0);
                bits.try_for_each(|entry| self.sequence(entry.operands()))
            }
            _ => {
                let entry =
                    self.enumerant(kind, word.text).ok_or_else(|| self.not_in(kind.name(), kind.enumerants(), word))?;
                self.words.push(entry.number);
                self.sequence(entry.operands())
            }
        }
    }

    fn enumerant(&mut self, kind: Kind, name: &'a [u8]) -> Option<&'static Entry> {
        match self.enumerants.get(&(kind, name)) {
            Some(entry) => Some(entry),
            None => kind.enumerant_named(name).inspect(|entry| _ = self.enumerants.insert((kind, name), entry)),
        }
    }

    #[cold]
    fn not_in(&self, what: &str, entries: &[Entry], word: Word) -> Stop {
        let similar = entries.iter().find(|entry| entry.name().as_bytes().eq_ignore_ascii_case(word.text));
        let hint = similar.map(|entry| format!("; did you mean `{}`?", entry.name())).unwrap_or_default();
        self.fail(word, format!("{} is not a known {what}{hint}", word.quoted()))
    }

    #[inline(always)]
    pub(super) fn id(&mut self, word: Word<'a>) -> Step<Symbol> {
        let symbol = self
            .symbols
            .get(word.text)
            .ok_or_else(|| self.expected("an id, which is `%` and then letters, digits or `_`", word))?;
        self.words.push(self.symbols.entries[symbol].id.0);
        self.first_id.get_or_insert(symbol);
        self.last_id = symbol;
        Ok(symbol)
    }

    fn number(&mut self, ty: NumberType, word: Word) -> Step {
        let bits = number::parse(ty, word.text).ok_or_else(|| match ty.width() {
            1..=64 => self.expected(&number::describe(ty), word),
            _ => self.fail(word, format!("{} can only be given as raw words, such as `!1 !0`", number::describe(ty))),
        })?;
        self.words.push(bits as u32);
        self.words.extend((ty.width() > 32).then_some((bits >> 32) as u32));
        Ok(())
    }

    fn string(&mut self, word: Word<'a>) -> Step<&[u8]> {
        let inner = match word.text {
            [b'"', inner @ .., b'"'] if inner.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 => inner,
            [b'"', ..] => {
                return Err(self.fail(word, "expected this string to end with a quote, and a blank after it"));
            }
            _ => return Err(self.expected("a string in straight double quotes", word)),
        };
        if memchr::memchr(0, inner).is_some() {
            return Err(self.fail(word, "a string cannot hold a NUL"));
        }
        unescape(inner, self.crlf, &mut self.string);
        self.words.extend(LiteralString::encode(&self.string));
        Ok(&self.string)
    }

    pub(super) fn import(&mut self, result: Symbol, operand: &OperandDef) -> Step {
        let word = self.operand_word(operand)?;
        let set =
            ExtSet::named(self.string(word)?).ok_or_else(|| self.not_in("extended instruction set", &[], word))?;
        match self.symbols.declarations.insert(result, Declaration::Import(set)) {
            Some(Declaration::Import(_)) => Err(self.fail(self.opcode, "this id is already that of an import")),
            _ => Ok(()),
        }
    }

    fn extended(&mut self, word: Word) -> Step {
        let Some(&Declaration::Import(set)) = self.symbols.declarations.get(&self.last_id) else {
            return Err(self.fail(word, "the id before this is not that of an `OpExtInstImport` above"));
        };
        let entry = set.instruction_named(word.text);
        let by_number = || str::from_utf8(word.text).ok()?.parse().ok().filter(|_| set.is_non_semantic());
        let number = entry.map(|entry| entry.number).or_else(by_number);
        self.words.push(
            number.ok_or_else(|| self.not_in(&format!("instruction of {}", set.name()), set.instructions(), word))?,
        );
        self.sequence(entry.map_or(&[], Entry::operands))?;
        // Later revisions of a non-semantic set may add operands, which are always ids.
        while set.is_non_semantic() && !self.lexer.at_instruction() {
            if self.lexer.next.text.starts_with(b"!") {
                return Err(Stop::Raw);
            }
            let word = self.lexer.take();
            self.id(word)?;
        }
        Ok(())
    }

    /// Encodes one word by its own look: a `!` word, an id, a string or a 32-bit number.
    pub(super) fn raw(&mut self) -> Step {
        let word = self.lexer.take();
        match word.text {
            [b'!', text @ ..] => self.number(number::U32, Word { text, offset: word.offset + 1 }),
            [b'%', ..] => self.id(word).map(drop),
            [b'"', ..] => self.string(word).map(drop),
            text if text.contains(&b'.') => self.number(number::F32, word),
            [b'-', ..] => self.number(number::I32, word),
            [b'0'..=b'9' | b'+', ..] => self.number(number::U32, word),
            _ => Err(self.expected("a number, a string or an id, since names have no meaning after a raw word", word)),
        }
    }
}

/// Drops each escaping backslash, and in a text with Windows line ends the CR of each line.
fn unescape(mut rest: &[u8], crlf: bool, text: &mut Vec<u8>) {
    text.clear();
    while let Some(at) = memchr::memchr2(b'\\', if crlf { b'\r' } else { b'\\' }, rest) {
        let is_dropped = rest[at] == b'\\' || rest.get(at + 1) == Some(&b'\n');
        let after = (at + 1 + usize::from(is_dropped)).min(rest.len());
        text.extend_from_slice(&rest[..at]);
        text.push(rest[after - 1]);
        rest = &rest[after..];
    }
    text.extend_from_slice(rest);
}
