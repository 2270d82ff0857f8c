//! The fields of debug-info nodes, as `spec/llvm/metadata.spec` lists them.

use irkit_model::llvm::bitstream::encode_signed;
use irkit_model::llvm::*;
use irkit_spec::llvm::rules::TEXT_SYNTAX;
use irkit_spec::llvm::{
    ChecksumKind, DebugFlag, DwarfEncoding, DwarfLanguage, DwarfLanguageName, DwarfOperation, FixedPointKind,
    MacroKind, Need, SubprogramFlag, TextField, TextFormat,
};

use super::Parser;
use super::lexer::Lexer;
use crate::llvm::debug_info::VERSIONED_LANGUAGE;
use crate::parsing::{Fault, Integer, Marks, Result, fault};

/// A label that is not the one of its row: a field that is printed with another, or one of older releases.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Checksum,
    LanguageName,
    LanguageVersion,
    Numerator,
    Denominator,
    MacroKind,
    /// Some bits of the pointer authentication: the lowest, and their number.
    PointerAuth(u32, u32),
    Virtuality,
    SubprogramFlag(SubprogramFlag),
}

const EXTRAS: &[(NodeKind, &str, Extra)] = &[
    (NodeKind::File, "checksum", Extra::Checksum),
    (NodeKind::CompileUnit, "sourceLanguageName", Extra::LanguageName),
    (NodeKind::CompileUnit, "sourceLanguageVersion", Extra::LanguageVersion),
    (NodeKind::FixedPointType, "numerator", Extra::Numerator),
    (NodeKind::FixedPointType, "denominator", Extra::Denominator),
    (NodeKind::MacroFile, "type", Extra::MacroKind),
    (NodeKind::DerivedType, "ptrAuthIsAddressDiscriminated", Extra::PointerAuth(4, 1)),
    (NodeKind::DerivedType, "ptrAuthExtraDiscriminator", Extra::PointerAuth(5, 16)),
    (NodeKind::DerivedType, "ptrAuthIsaPointer", Extra::PointerAuth(21, 1)),
    (NodeKind::DerivedType, "ptrAuthAuthenticatesNullValues", Extra::PointerAuth(22, 1)),
    (NodeKind::Subprogram, "virtuality", Extra::Virtuality),
    (NodeKind::Subprogram, "isLocal", Extra::SubprogramFlag(SubprogramFlag::LOCAL_TO_UNIT)),
    (NodeKind::Subprogram, "isDefinition", Extra::SubprogramFlag(SubprogramFlag::DEFINITION)),
    (NodeKind::Subprogram, "isOptimized", Extra::SubprogramFlag(SubprogramFlag::OPTIMIZED)),
];

/// A node whose fields are being read.
struct Draft {
    node: Node,
    /// A bit for each row that has been given, and for each of [`EXTRAS`].
    rows: u32,
    extras: u32,
    /// What the fields from before `spFlags` add up to.
    old_flags: u32,
    /// The value of an enumerator, or a numerator and a denominator.
    integers: [Integer; 2],
}

impl Draft {
    fn has(&self, label: &str) -> bool {
        let mut rows = self.node.kind.definition().text.iter().zip(0..);
        let mut extras = EXTRAS.iter().zip(0..);
        rows.any(|(field, bit)| is_labelled(field, label.as_bytes()) && self.rows >> bit & 1 == 1)
            || extras.any(|(extra, bit)| extra.1 == label && self.extras >> bit & 1 == 1)
    }
}

/// Whether a field has this label. That of its row ends with a colon and a space.
#[inline(always)]
fn is_labelled(field: &TextField, label: &[u8]) -> bool {
    field.label.len() == label.len() + ": ".len() && field.label.as_bytes().starts_with(label)
}

impl Parser<'_> {
    /// What follows the name of a node, which stands at `start`.
    pub(super) fn debug_node(&mut self, kind: NodeKind, distinct: bool, start: usize) -> Result<Node> {
        self.lexer.expect(b'(')?;
        if kind == NodeKind::Expression {
            return self.expression_node();
        }
        let node = Node { distinct, ..self.module.store.new_node(kind) };
        let old_flags = SubprogramFlag::DEFINITION.0;
        let mut draft = Draft { node, rows: 0, extras: 0, old_flags, integers: Default::default() };
        let (fields, mut next) = (kind.definition().text, 0);
        let mut continues = !self.lexer.eat(b')');
        while continues {
            let at_label = self.lexer.at;
            let label = self.lexer.eat_field_label().ok_or_else(|| self.lexer.expected("the label of a field"))?;
            // Most texts give the fields in the order of the rows.
            let is_repeated = match (next..fields.len()).chain(0..next).find(|&it| is_labelled(&fields[it], label)) {
                Some(row) => {
                    self.field(&fields[row], &mut draft)?;
                    next = row + 1;
                    mark(&mut draft.rows, row)
                }
                None => {
                    let row = EXTRAS.iter().position(|extra| extra.0 == kind && extra.1.as_bytes() == label);
                    let row = row.ok_or_else(|| self.unknown_field(kind, at_label))?;
                    self.extra_field(EXTRAS[row].2, &mut draft)?;
                    mark(&mut draft.extras, row)
                }
            };
            if is_repeated {
                return Err(fault(&TEXT_SYNTAX, at_label, format!("{} is given twice", self.token(at_label))));
            }
            continues = self.lexer.continues(b')')?;
        }
        for (_, field) in fields.iter().enumerate().filter(|(row, _)| draft.rows >> row & 1 == 0) {
            let is_replaced = || matches!(field.format, TextFormat::Language) && draft.has("sourceLanguageName");
            if field.need != Need::Nothing && !is_replaced() {
                let message =
                    format!("`!{}` needs the field `{}`", kind.definition().name, field.label.trim_end_matches(": "));
                return Err(fault(&TEXT_SYNTAX, start, message));
            }
            if let (Some(slot), Some(default @ 1..)) = (field.number, field.omitted) {
                self.module.store.numbers[node.numbers][usize::from(slot)] = default;
            }
        }
        self.complete(&mut draft).map_err(|message| fault(&TEXT_SYNTAX, start, message))?;
        Ok(draft.node)
    }

    #[cold]
    fn unknown_field(&self, kind: NodeKind, offset: usize) -> Fault {
        Lexer::new(self.lexer.text, offset).expected(&format!("a field of `!{}`", kind.definition().name))
    }

    #[inline(always)]
    fn field(&mut self, field: &TextField, draft: &mut Draft) -> Result {
        let (lexer, bits) = (&mut self.lexer, u32::from(field.bits));
        let number = match field.format {
            TextFormat::Number | TextFormat::VirtualIndex => lexer.unsigned(bits)?,
            TextFormat::Signed | TextFormat::Scale => lexer.signed(32)? as u64,
            TextFormat::LessOne => lexer.u32()?.wrapping_add(1).into(),
            TextFormat::Bool => boolean(lexer)?.into(),
            TextFormat::Named(_, meaning) => named(lexer, bits, meaning)?,
            TextFormat::Flags => flag_set(lexer, |word| Some(DebugFlag::from_name(word)?.0))?,
            TextFormat::SubprogramFlags => flag_set(lexer, |word| Some(SubprogramFlag::from_name(word)?.0))?,
            TextFormat::Checksum => lexer.known("a kind of checksum", ChecksumKind::from_name)?.0.into(),
            TextFormat::Language => named(lexer, bits, |word| Some(DwarfLanguage::from_name(word)?.0))?,
            TextFormat::PointerAuth => {
                lexer.unsigned(3)? | self.module.store.node(&draft.node).number(Number::PointerAuth)
            }
            TextFormat::Enumerator => return lexer.integer().map(|value| draft.integers[0] = value),
            TextFormat::Rest => {
                let first = self.node_operands()?;
                let references = &mut self.module.store.references;
                let named = references[draft.node.references].to_vec();
                draft.node.references = references.add(named.into_iter().chain(self.metadata.operands.drain(first..)));
                return Ok(());
            }
            _ => {
                let reference = self.reference_field(field)?;
                if let (Some(slot), Some(_)) = (field.reference, reference) {
                    self.module.store.references[draft.node.references][usize::from(slot)] = reference;
                    self.needs(field.since);
                }
                return Ok(());
            }
        };
        if let Some(slot) = field.number {
            self.module.store.numbers[draft.node.numbers][usize::from(slot)] = number;
            self.needs(field.since);
        }
        Ok(())
    }

    #[inline(always)]
    fn reference_field(&mut self, field: &TextField) -> Result<Option<MetadataId>> {
        match field.format {
            TextFormat::String | TextFormat::PresentString => {
                let text = self.lexer.string()?;
                let is_present = !text.is_empty() || matches!(field.format, TextFormat::PresentString);
                Ok(is_present.then(|| self.add_string(&text)))
            }
            TextFormat::Size | TextFormat::Bound | TextFormat::GenericBound if self.lexer.at_integer() => {
                self.integer_field(field.format).map(Some)
            }
            TextFormat::Bound if self.lexer.word == b"null" => Err(self.lexer.expected("a number or a node")),
            _ if field.need == Need::NonNull && self.lexer.word == b"null" => Err(self.lexer.expected("a node")),
            _ => self.nullable_metadata(),
        }
    }

    /// A number where other metadata could stand.
    fn integer_field(&mut self, format: TextFormat) -> Result<MetadataId> {
        let value =
            if let TextFormat::Size = format { self.lexer.unsigned(64)? as i64 } else { self.lexer.signed(64)? };
        let metadata = if let TextFormat::GenericBound = format {
            let node = self.module.store.new_node(NodeKind::Expression);
            let numbers = self.module.store.numbers.add([DwarfOperation::CONSTS.0.into(), value as u64]);
            Metadata::Node(Node { numbers, ..node })
        } else {
            let constant = if value == 0 { Constant::Null } else { Constant::Integer(value) };
            Metadata::Value(self.in_module(|parser| parser.add_constant(TypeId::I64, constant)))
        };
        Ok(self.add_metadata(metadata))
    }

    #[inline(never)]
    fn extra_field(&mut self, extra: Extra, draft: &mut Draft) -> Result {
        let lexer = &mut self.lexer;
        let (field, bits) = match extra {
            Extra::Checksum => {
                let text = lexer.string()?;
                let checksum = self.add_string(&text);
                self.module.store.reference_mut(&draft.node, Reference::Checksum).map(|slot| slot.replace(checksum));
                return Ok(());
            }
            Extra::Numerator | Extra::Denominator => {
                return lexer.integer().map(|value| draft.integers[usize::from(extra == Extra::Denominator)] = value);
            }
            Extra::Virtuality => {
                let kinds = ["DW_VIRTUALITY_none", "DW_VIRTUALITY_virtual", "DW_VIRTUALITY_pure_virtual"];
                let meaning = |word: &[u8]| kinds.iter().position(|kind| kind.as_bytes() == word).map(|it| it as u32);
                return named(lexer, 2, meaning).map(|kind| draft.old_flags |= kind as u32);
            }
            Extra::SubprogramFlag(flag) => {
                draft.old_flags = if boolean(lexer)? { draft.old_flags | flag.0 } else { draft.old_flags & !flag.0 };
                return Ok(());
            }
            Extra::LanguageName => {
                let name = named(lexer, 16, |word| Some(DwarfLanguageName::from_name(word)?.0))?;
                (Number::Language, VERSIONED_LANGUAGE | name)
            }
            Extra::LanguageVersion => (Number::LanguageVersion, lexer.unsigned(32)?),
            Extra::MacroKind => (Number::MacroKind, named(lexer, 8, |word| Some(MacroKind::from_name(word)?.0))?),
            Extra::PointerAuth(shift, 1) => (Number::PointerAuth, u64::from(boolean(lexer)?) << shift),
            Extra::PointerAuth(shift, width) => (Number::PointerAuth, lexer.unsigned(width)? << shift),
        };
        if let Some(slot) = self.module.store.number_mut(&draft.node, field) {
            *slot |= bits;
        }
        Ok(())
    }

    fn set_number(&mut self, node: &Node, field: Number, value: u64) {
        if let Some(slot) = self.module.store.number_mut(node, field) {
            *slot = value;
        }
    }

    fn append_numbers(&mut self, node: &mut Node, others: impl IntoIterator<Item = u64>) {
        let numbers = &mut self.module.store.numbers;
        let named = numbers[node.numbers].to_vec();
        node.numbers = numbers.add(named.into_iter().chain(others));
    }

    /// Settles what depends on several fields, or says what is wrong with them.
    #[inline]
    fn complete(&mut self, draft: &mut Draft) -> std::result::Result<(), &'static str> {
        let node = draft.node;
        let number = |parser: &Self, field| parser.module.store.node(&node).number(field);
        match node.kind {
            NodeKind::File if draft.has("checksumkind") != draft.has("checksum") => {
                return Err("`checksumkind` and `checksum` go together");
            }
            NodeKind::CompileUnit if draft.has("language") && draft.extras != 0 => {
                return Err("a unit has either `language`, or `sourceLanguageName` with any version");
            }
            NodeKind::CompileUnit | NodeKind::AssignID if !node.distinct => return Err("this node must be `distinct`"),
            NodeKind::Subprogram => {
                if !draft.has("spFlags") {
                    self.set_number(&node, Number::SpFlags, draft.old_flags.into());
                }
                if !node.distinct && number(self, Number::SpFlags) & u64::from(SubprogramFlag::DEFINITION.0) != 0 {
                    return Err("a subprogram that is a definition must be `distinct`");
                }
            }
            NodeKind::GlobalVariable if !draft.has("isDefinition") => self.set_number(&node, Number::IsDefinition, 1),
            NodeKind::MacroFile if draft.extras == 0 => {
                self.set_number(&node, Number::MacroKind, MacroKind::START_FILE.0.into())
            }
            NodeKind::Enumerator => {
                let value = &draft.integers[0];
                let is_unsigned = number(self, Number::IsUnsigned) != 0;
                if is_unsigned && value.is_negative {
                    return Err("an unsigned enumerator cannot be negative");
                }
                let (bits, words) = stored_words(value, is_unsigned);
                self.set_number(&node, Number::BitWidth, bits);
                self.append_numbers(&mut draft.node, words);
            }
            NodeKind::FixedPointType => {
                let is_unsigned = number(self, Number::Encoding) != DwarfEncoding::SIGNED_FIXED.0.into();
                if number(self, Number::Kind) > FixedPointKind::RATIONAL.0.into() {
                    return Err("the kind of a fixed-point type is `Binary`, `Decimal` or `Rational`");
                }
                for (bits, words) in draft.integers.each_ref().map(|value| stored_words(value, is_unsigned)) {
                    self.append_numbers(&mut draft.node, [(words.len() as u64) << 32 | bits].into_iter().chain(words));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The elements of a `DIExpression`, and its closing parenthesis.
    fn expression_node(&mut self) -> Result<Node> {
        let node = self.module.store.new_node(NodeKind::Expression);
        let first = self.module.store.numbers.len();
        let mut continues = !self.lexer.eat(b')');
        while continues {
            let meaning = |word: &[u8]| {
                DwarfOperation::from_name(word).map(|it| it.0).or_else(|| Some(DwarfEncoding::from_name(word)?.0))
            };
            self.module.store.numbers.push(named(&mut self.lexer, 64, meaning)?);
            continues = self.lexer.continues(b')')?;
        }
        Ok(Node { numbers: self.module.store.numbers.since(first), ..node })
    }
}

/// Sets a bit, and says whether it was set before.
#[inline(always)]
fn mark(bits: &mut u32, position: usize) -> bool {
    std::mem::replace(bits, *bits | 1 << position) >> position & 1 == 1
}

/// The width of an integer in whole words, and those words as a record has them.
fn stored_words(value: &Integer, is_unsigned: bool) -> (u64, Vec<u64>) {
    let is_lowest = value.is_negative && value.fits(value.magnitude_bits() as u32);
    let bits = (value.magnitude_bits() + u64::from(!is_unsigned && !is_lowest)).max(1).next_multiple_of(64);
    (bits, value.words(bits as u32).into_iter().map(|word| encode_signed(word as i64)).collect())
}

fn boolean(lexer: &mut Lexer) -> Result<bool> {
    lexer.known("`true` or `false`", |word| matches!(word, b"true" | b"false").then_some(word == b"true"))
}

/// A name that `meaning` knows, or a number.
fn named(lexer: &mut Lexer, bits: u32, meaning: impl FnOnce(&[u8]) -> Option<u32>) -> Result<u64> {
    match lexer.at_integer() {
        true => lexer.unsigned(bits),
        false => lexer.known("a number, or a name that the field knows", meaning).map(u64::from),
    }
}

/// Names and numbers between `|`.
fn flag_set(lexer: &mut Lexer, meaning: impl Fn(&[u8]) -> Option<u32>) -> Result<u64> {
    let mut bits = named(lexer, 32, &meaning)?;
    while lexer.eat(b'|') {
        bits |= named(lexer, 32, &meaning)?;
    }
    Ok(bits)
}
