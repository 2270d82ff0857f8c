//! Locations and scopes, whose syntax is the text of their rows in `spec/tile/types.spec`.
//!
//! An operation may name an alias that is defined after it, so its location is read only at the end of the text.

use std::num::NonZeroU32;

use foldhash::HashMap;
use irkit_model::tile::{DebugField, DebugId, DebugKind, DebugNode, OpId, SectionKind, StringId};
use irkit_spec::tile::rules::{TEXT_NAME, TEXT_SYNTAX};
use irkit_spec::tile::{DebugValue, Piece};

use super::Parser;
use crate::parsing::{Marks, Result, fault};

/// Where the `loc` of an operation or a function stands, if it has one.
pub type Mention = Option<NonZeroU32>;

#[derive(Default)]
pub struct Locations<'t> {
    aliases: HashMap<&'t [u8], Located>,
    /// One for each function, and after it one for each of its operations.
    mentions: Vec<Mention>,
    starts: Vec<u32>,
}

impl Locations<'_> {
    pub fn begin_function(&mut self) {
        self.starts.push(self.mentions.len() as u32);
        self.mentions.push(None);
    }

    fn start(&self) -> usize {
        self.starts.last().map_or(0, |&start| start as usize)
    }

    /// Drops what has been noted of the current function.
    pub fn forget_function(&mut self) {
        self.mentions.truncate(self.start());
        self.mentions.push(None);
    }

    #[inline]
    pub fn add_op(&mut self) {
        self.mentions.push(None);
    }

    /// Notes the location of an operation, or else of the current function.
    #[inline]
    pub fn set(&mut self, op: Option<OpId>, mention: Mention) {
        let position = self.start() + op.map_or(0, |op| op.0 as usize + 1);
        self.mentions[position] = mention;
    }
}

#[derive(Clone, Copy)]
enum Located {
    Node(DebugId),
    /// A file, a line and a column. Bytecode has a place for them only together with a scope.
    Position(StringId, u32, u32),
}

impl Located {
    fn node(self) -> DebugId {
        if let Self::Node(id) = self { id } else { DebugId::UNKNOWN }
    }
}

impl Parser<'_> {
    /// `#name = ...`
    pub(super) fn location_alias(&mut self) -> Result {
        let (start, name) = (self.lexer.at, self.lexer.name_after(b'#', "the name of an alias")?);
        self.lexer.expect(b'=')?;
        let located = self.located()?;
        match self.locations.aliases.insert(name, located) {
            Some(_) => Err(fault(&TEXT_NAME, start, format!("{} is defined twice", self.token(start)))),
            None => Ok(()),
        }
    }

    /// Passes over `loc(...)`, if it stands here.
    #[inline]
    pub(super) fn trailing_location(&mut self) -> Result<Mention> {
        let start = self.lexer.at;
        if self.lexer.next != b'l' || !self.lexer.eat_phrase("loc(") {
            return Ok(None);
        }
        let mut depth = 1usize;
        while depth > 0 {
            match self.lexer.next {
                0 | b'{' | b'}' | b'%' => return Err(self.lexer.expected("the `)` of the location")),
                b'"' => _ = self.lexer.string()?,
                mark => {
                    depth = depth + usize::from(mark == b'(') - usize::from(mark == b')');
                    self.lexer.skip(self.lexer.word().len().max(1));
                }
            }
        }
        Ok(NonZeroU32::new(start as u32))
    }

    pub(super) fn finish_locations(&mut self) {
        let mentions = std::mem::take(&mut self.locations.mentions);
        if mentions.iter().all(Option::is_none) {
            return;
        }
        for mention in mentions {
            let located = mention.map_or(Ok(Located::Node(DebugId::UNKNOWN)), |offset| {
                self.lexer.seek(offset.get() as usize);
                self.located()
            });
            match located {
                Ok(located) => self.module.debug.locations.push(located.node()),
                Err(fault) if self.has_room_for_faults() => {
                    self.is_whole = false;
                    self.faults.push(*fault);
                }
                Err(_) => return self.is_whole = false,
            }
        }
        self.module.debug.starts = std::mem::take(&mut self.locations.starts);
        for (function, list) in self.module.functions.values_mut().iter_mut().zip(1..) {
            function.debug_list = NonZeroU32::new(list);
        }
    }

    /// A location or a scope, in any of MLIR's forms.
    fn located(&mut self) -> Result<Located> {
        self.nested(|parser| {
            let (start, lexer) = (parser.lexer.at, &mut parser.lexer);
            if lexer.rest().starts_with(b"#cuda_tile.") {
                return parser.debug_node();
            } else if lexer.next == b'#' {
                let alias = parser.locations.aliases.get(lexer.name_after(b'#', "the name of an alias")?).copied();
                return alias
                    .ok_or_else(|| fault(&TEXT_NAME, start, format!("{} is not defined", parser.token(start))));
            } else if lexer.next == b'"' {
                return parser.position_or_name();
            } else if lexer.eat_phrase("unknown") {
                return Ok(Located::Node(DebugId::UNKNOWN));
            } else if lexer.eat_phrase("fused[") {
                // Bytecode keeps one location, so the first with a scope counts.
                let parts = parser.list(b']', Self::located)?.into_iter().map(Located::node);
                return Ok(Located::Node({ parts }.find(|&part| part != DebugId::UNKNOWN).unwrap_or_default()));
            }
            let located = if lexer.eat_phrase("callsite(") {
                let callee = parser.located()?.node().0;
                parser.lexer.expect_phrase("at")?;
                let fields = [(DebugField::Callee, callee), (DebugField::Caller, parser.located()?.node().0)];
                parser.add_debug_node(DebugNode::new(DebugKind::CallSite, &fields), start)
            } else if lexer.eat_phrase("loc(") {
                parser.located()?
            } else {
                return Err(lexer.expected("a location or a scope"));
            };
            parser.lexer.expect(b')').map(|()| located)
        })
    }

    /// `"file":1:2`, or a name that may have a location behind it.
    fn position_or_name(&mut self) -> Result<Located> {
        let name = self.string()?;
        if self.lexer.eat(b':') {
            let line = self.lexer.integer(32)? as u32;
            let column = if self.lexer.eat(b':') { self.lexer.integer(32)? as u32 } else { 0 };
            return Ok(Located::Position(name, line, column));
        } else if !self.lexer.eat(b'(') {
            return Ok(Located::Node(DebugId::UNKNOWN));
        }
        let located = self.located()?;
        self.lexer.expect(b')').map(|()| located)
    }

    /// `#cuda_tile.di_...<...>`
    fn debug_node(&mut self) -> Result<Located> {
        let start = self.lexer.at;
        let mut begins =
            |kind: &DebugKind| matches!(kind.spec().text, [Piece::Text(first), ..] if self.lexer.eat_phrase(first));
        let kind = DebugKind::ALL.iter().copied().find(&mut begins);
        let kind = kind.ok_or_else(|| self.lexer.expected("a location or a scope, with its fields in order"))?;
        let (mut node, mut pieces) = (DebugNode::new(kind, &[]), kind.spec().text[1..].iter());
        while let Some(&piece) = pieces.next() {
            match piece {
                Piece::Text(text) => self.lexer.expect_phrase(text)?,
                Piece::Group { field, len, .. } => match pieces.as_slice() {
                    // A group of text alone stands for a field that is 1.
                    [Piece::Text(text), ..] if { self.lexer }.eat_phrase(text) => node.fields[field] = 1,
                    _ => _ = pieces.nth(len - 1),
                },
                Piece::Field(slot) => {
                    node.fields[slot] = match kind.spec().fields[slot].kind {
                        DebugValue::Number => self.lexer.integer(32)? as u32,
                        DebugValue::String => self.string()?.0,
                        DebugValue::Node(_) => self.located()?.node().0,
                    }
                }
                _ => {
                    let Located::Position(name, line, column) = self.located()? else {
                        return Err(fault(&TEXT_SYNTAX, start, "this needs a file, a line and a column before `in`"));
                    };
                    node = DebugNode::new(
                        kind,
                        &[(DebugField::Name, name.0), (DebugField::Line, line), (DebugField::Column, column)],
                    );
                }
            }
        }
        Ok(self.add_debug_node(node, start))
    }

    fn add_debug_node(&mut self, node: DebugNode, offset: usize) -> Located {
        let table = &mut self.module.encoding.tables[SectionKind::Debug as usize];
        table.data = 0..self.lexer.text.len() as u32;
        table.starts.push(offset as u64);
        self.module.debug.nodes.push(Ok(node));
        Located::Node(DebugId(self.module.debug.nodes.len() as u32))
    }
}
