//! Metadata: its definitions, its uses and its attachments.

use std::borrow::Cow;

use foldhash::HashMap;
use irkit_model::Span;
use irkit_model::llvm::*;
use irkit_spec::llvm::rules::{TEXT_SYNTAX, TEXT_TYPE};

use super::Parser;
use crate::parsing::{Marks, Name, Result, Symbols, Unique, fault};

#[derive(Default)]
pub struct Nodes<'t> {
    /// The nodes that have a number. Until one is defined, it is an empty tuple.
    pub numbered: Symbols<'t, MetadataId>,
    /// The strings, values and nodes without a number, of the module and of the body.
    in_module: Unique<MetadataId>,
    pub in_body: Unique<MetadataId>,
    /// The operands of the tuples that are being read.
    pub operands: Vec<Option<MetadataId>>,
    /// The position of each list of named metadata.
    lists: HashMap<Cow<'t, [u8]>, usize>,
    custom_kinds: HashMap<Cow<'t, [u8]>, AttachmentKind>,
    pub has_debug_records: bool,
    pub has_debug_calls: bool,
}

impl Nodes<'_> {
    pub fn new(text: &[u8]) -> Self {
        Self { numbered: Symbols::for_text(text), ..Self::default() }
    }
}

/// What tells one piece of metadata from another.
#[derive(PartialEq, Hash)]
enum Contents<'s> {
    String(&'s [u8]),
    Value(ValueId),
    Node(NodeKind, &'s [Option<MetadataId>], &'s [u64]),
}

impl<'s> Contents<'s> {
    #[inline(always)]
    fn of(metadata: &Metadata, store: &'s Store) -> Self {
        match metadata {
            Metadata::String(text) => Self::String(&store.bytes[*text]),
            Metadata::Value(value) => Self::Value(*value),
            Metadata::Node(node) => {
                Self::Node(node.kind, &store.references[node.references], &store.numbers[node.numbers])
            }
        }
    }
}

#[inline(never)]
fn placeholder(module: &mut Module) -> MetadataId {
    let empty = module.store.new_tuple([]);
    module.add_metadata(Metadata::Node(empty))
}

impl Parser<'_> {
    /// `!0 = ...` or `!name = !{...}`
    pub(super) fn metadata_definition(&mut self) -> Result {
        if self.lexer.at_metadata_name() {
            return self.named_metadata();
        }
        let start = self.lexer.at;
        self.lexer.eat(b'!');
        let id =
            self.metadata.numbered.define(Name::Number(self.lexer.u32()?), start, || placeholder(&mut self.module));
        let id = id.map_err(|earlier| self.redefined(start, earlier))?;
        self.lexer.expect(b'=')?;
        let distinct = self.lexer.eat_word("distinct");
        let mut node = self.node(distinct)?;
        node.offset = start as u32;
        // A node that holds itself cannot equal another.
        node.distinct |= self.module.store.references[node.references].contains(&Some(id));
        self.module.store.metadata[id.index()] = Metadata::Node(node);
        Ok(())
    }

    fn named_metadata(&mut self) -> Result {
        let (offset, name) = (self.lexer.at as u32, self.lexer.metadata_name());
        let position = *self.metadata.lists.entry(name).or_insert_with_key(|name| {
            let name = self.module.store.add_str(name);
            self.module.named_metadata.push(NamedMetadata { name, nodes: Vec::new(), offset });
            self.module.named_metadata.len() - 1
        });
        b"=!{".iter().try_for_each(|&mark| self.lexer.expect(mark))?;
        let mut continues = !self.lexer.eat(b'}');
        while continues {
            let rest = &self.lexer.text[self.lexer.at..];
            if !rest.starts_with(b"!DIExpression") && !matches!(rest, [b'!', b'0'..=b'9' | b' ', ..]) {
                return Err(self.lexer.expected("the number of a node, such as `!0`"));
            }
            let node = self.node_reference()?;
            self.module.named_metadata[position].nodes.push(node);
            continues = self.lexer.continues(b'}')?;
        }
        Ok(())
    }

    /// `!{...}` or `!DIName(...)`, whose lists go to the module's store.
    #[inline]
    fn node(&mut self, distinct: bool) -> Result<Node> {
        let start = self.lexer.at;
        let node = if self.lexer.at_metadata_name() {
            let before = self.lexer;
            let kind = NodeKind::from_name(&self.lexer.metadata_name());
            self.debug_node(kind.ok_or_else(|| before.expected("a kind of node, such as `!DIFile`"))?, distinct, start)?
        } else if self.lexer.eat(b'!') {
            let first = self.node_operands()?;
            self.module.store.new_tuple(self.metadata.operands.drain(first..))
        } else {
            return Err(self.lexer.expected("a node, such as `!{}`"));
        };
        Ok(Node { distinct, offset: start as u32, ..node })
    }

    /// Adds the operands in `{...}` to those that are being read, and gives the position of the first.
    pub(super) fn node_operands(&mut self) -> Result<usize> {
        let first = self.metadata.operands.len();
        self.lexer.expect(b'{')?;
        let mut continues = !self.lexer.eat(b'}');
        while continues {
            let operand = self.nullable_metadata()?;
            self.metadata.operands.push(operand);
            continues = self.lexer.continues(b'}')?;
        }
        Ok(first)
    }

    /// A node by its number, or one that is spelled in place.
    #[inline]
    pub(super) fn node_reference(&mut self) -> Result<MetadataId> {
        let start = self.lexer.at;
        match self.lexer.eat_node_number()? {
            Some(number) => {
                Ok(self.metadata.numbered.mention(Name::Number(number), start, || placeholder(&mut self.module)))
            }
            None => self.node_in_place(),
        }
    }

    #[inline(never)]
    fn node_in_place(&mut self) -> Result<MetadataId> {
        let store = &self.module.store;
        let (references, numbers, entries) = (store.references.len(), store.numbers.len(), store.metadata.len());
        let node = self.nested(|parser| parser.node(false))?;
        let id = self.add_metadata(Metadata::Node(node));
        let store = &mut self.module.store;
        // The node and all in it were there already.
        if store.metadata.len() == entries {
            store.references.values_mut().truncate(references);
            store.numbers.values_mut().truncate(numbers);
        }
        Ok(id)
    }

    /// The id in the module of a value or of a node that is not distinct, which is the same for equal ones.
    #[inline]
    pub(super) fn add_metadata(&mut self, metadata: Metadata) -> MetadataId {
        let store = &self.module.store;
        let known = &mut self.metadata.in_module;
        let found = known.find(Contents::of(&metadata, store), |id| Contents::of(&store.metadata[id.index()], store));
        found.unwrap_or_else(|digest| known.insert(digest, self.module.add_metadata(metadata)))
    }

    pub(super) fn add_string(&mut self, text: &[u8]) -> MetadataId {
        let store = &self.module.store;
        let known = &mut self.metadata.in_module;
        known.find(Contents::String(text), |id| Contents::of(&store.metadata[id.index()], store)).unwrap_or_else(
            |digest| {
                let text = self.module.store.add_str(text);
                known.insert(digest, self.module.add_metadata(Metadata::String(text)))
            },
        )
    }

    #[inline]
    pub(super) fn nullable_metadata(&mut self) -> Result<Option<MetadataId>> {
        if self.lexer.eat_word("null") { Ok(None) } else { self.metadata().map(Some) }
    }

    /// Metadata that does not depend on a function.
    #[inline]
    pub(super) fn metadata(&mut self) -> Result<MetadataId> {
        if self.lexer.next != b'!' {
            let ty = self.wrapped_type()?;
            return self.wrapped_constant(ty);
        }
        if self.lexer.byte(self.lexer.at + 1) != b'"' {
            return self.node_reference();
        }
        self.lexer.eat(b'!');
        let text = self.lexer.string()?;
        Ok(self.add_string(&text))
    }

    fn wrapped_type(&mut self) -> Result<TypeId> {
        match (self.lexer.at, self.ty()?) {
            (start, TypeId::METADATA) => {
                Err(fault(&TEXT_TYPE, start, "metadata within metadata has no type before it"))
            }
            (_, ty) => Ok(ty),
        }
    }

    fn wrapped_constant(&mut self, ty: TypeId) -> Result<MetadataId> {
        if self.lexer.next == b'%' {
            return Err(fault(&TEXT_SYNTAX, self.lexer.at, "a node cannot hold a value of a function"));
        }
        let value = self.in_module(|parser| parser.constant(ty))?;
        Ok(self.add_metadata(Metadata::Value(value)))
    }

    /// Metadata as an operand in a function, where it may hold local values.
    pub(super) fn local_metadata(&mut self) -> Result<MetadataId> {
        if self.lexer.next != b'!' {
            return self.wrapped_value();
        }
        if !self.lexer.text[self.lexer.at..].starts_with(b"!DIArgList") {
            return self.metadata();
        }
        let offset = self.lexer.at as u32;
        self.lexer.seek(self.lexer.at + "!DIArgList".len());
        self.lexer.expect(b'(')?;
        let first = self.body.store.references.len();
        let mut continues = !self.lexer.eat(b')');
        while continues {
            let value = self.wrapped_value()?;
            self.body.store.references.push(Some(value));
            continues = self.lexer.continues(b')')?;
        }
        let references = self.body.store.references.since(first);
        let list =
            Node { kind: NodeKind::ArgList, distinct: false, layout: 0, references, numbers: Span::EMPTY, offset };
        Ok(self.add_local_metadata(Metadata::Node(list)))
    }

    fn wrapped_value(&mut self) -> Result<MetadataId> {
        let ty = self.wrapped_type()?;
        if self.lexer.next != b'%' {
            return self.wrapped_constant(ty);
        }
        let value = self.value(ty)?;
        Ok(self.add_local_metadata(Metadata::Value(value)))
    }

    fn add_local_metadata(&mut self, metadata: Metadata) -> MetadataId {
        let (store, known) = (&self.body.store, &mut self.metadata.in_body);
        let found = known.find(Contents::of(&metadata, store), |id| Contents::of(&store.metadata[id.index()], store));
        found.unwrap_or_else(|digest| known.insert(digest, self.body.add_metadata(metadata)))
    }

    /// `!kind !0`
    #[inline]
    pub(super) fn attachment(&mut self) -> Result<Attachment> {
        let name = self.lexer.metadata_name();
        let kind = FixedKind::from_name(&name).map(AttachmentKind::from).unwrap_or_else(|| {
            *self.metadata.custom_kinds.entry(name).or_insert_with_key(|name| {
                self.module.custom_kinds.push(self.module.store.add_str(name));
                AttachmentKind((FixedKind::ALL.len() + self.module.custom_kinds.len() - 1) as u32)
            })
        });
        Ok(Attachment { kind, node: self.node_reference()? })
    }
}
