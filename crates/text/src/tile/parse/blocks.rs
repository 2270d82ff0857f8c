//! Regions and blocks, and the values that are in scope in them.

use foldhash::HashMap;
use irkit_model::Place;
use irkit_model::tile::{Arg, Attribute, Block, OpId, Opcode, TypeId, ValueId};
use irkit_spec::tile::rules::{TEXT_NAME, TEXT_TYPE};

use super::Parser;
use crate::parsing::{Marks, Result, fault};

/// What a name stands for: values that follow each other.
#[derive(Clone, Copy)]
struct Group {
    first: ValueId,
    count: u32,
    offset: u32,
}

pub struct Values<'t> {
    named: HashMap<&'t [u8], Group>,
    /// Those whose name is a number, by that number.
    numbered: Vec<Option<Group>>,
    /// A larger number is kept as a name, so that the table stays in proportion to the text.
    largest_number: usize,
    /// The names in scope, oldest first.
    scope: Vec<&'t [u8]>,
}

impl<'t> Values<'t> {
    pub fn for_text(text: &[u8]) -> Self {
        Self { named: HashMap::default(), numbered: Vec::new(), largest_number: text.len() / 16, scope: Vec::new() }
    }

    /// A name that starts with a digit has only digits. `%01` is not `%1`.
    #[inline(always)]
    fn number(&self, name: &[u8]) -> Option<usize> {
        let is_number = matches!(name, [b'1'..=b'9', ..] | b"0") && name.len() < 10;
        let number = is_number.then(|| name.iter().fold(0, |number, digit| number * 10 + usize::from(digit & 15)));
        number.filter(|&number| number <= self.largest_number)
    }

    #[inline(always)]
    fn get(&self, name: &[u8]) -> Option<Group> {
        match self.number(name) {
            Some(number) => *self.numbered.get(number)?,
            None => self.named.get(name).copied(),
        }
    }

    /// Gives what the name stood for before.
    #[inline(always)]
    fn insert(&mut self, name: &'t [u8], group: Group) -> Option<Group> {
        self.scope.push(name);
        let Some(number) = self.number(name) else { return self.named.insert(name, group) };
        self.numbered.resize(self.numbered.len().max(number + 1), None);
        self.numbered[number].replace(group)
    }

    pub fn clear(&mut self) {
        self.leave(0);
    }

    fn leave(&mut self, outer: usize) {
        // Clearing takes as long as the map has ever been large.
        if outer == 0 && self.named.capacity() < 8 * self.scope.len() {
            self.named.clear();
        }
        for position in outer..self.scope.len() {
            match self.number(self.scope[position]) {
                Some(number) => self.numbered[number] = None,
                None if self.named.is_empty() => {}
                None => _ = self.named.remove(self.scope[position]),
            }
        }
        self.scope.truncate(outer);
    }
}

/// A name that is about to be defined, and where it stands.
#[derive(Clone, Copy)]
pub struct Named<'t> {
    pub name: &'t [u8],
    pub offset: usize,
}

/// A parameter, or an argument of a block.
#[derive(Clone, Copy)]
pub struct Declaration<'t> {
    pub named: Named<'t>,
    pub ty: TypeId,
}

impl<'t> Parser<'t> {
    #[inline]
    pub(super) fn new_name(&mut self) -> Result<Named<'t>> {
        Ok(Named { offset: self.lexer.at, name: self.lexer.name_after(b'%', "the name of a value")? })
    }

    #[inline]
    pub(super) fn define(&mut self, Named { name, offset }: Named<'t>, first: ValueId, count: u32) -> Result {
        let Some(earlier) = self.values.insert(name, Group { first, count, offset: offset as u32 }) else {
            return Ok(());
        };
        let fault = fault(&TEXT_NAME, offset, format!("{} is defined twice", self.token(offset)));
        Err(fault.with_related(Place::at_offset(earlier.offset.into()), "first defined here").into())
    }

    /// `%name` or `%name#1`
    #[inline]
    pub(super) fn value(&mut self) -> Result<ValueId> {
        let (start, name) = (self.lexer.at, self.lexer.name_after(b'%', "a value")?);
        let group = self.values.get(name);
        let is_member = self.lexer.next == b'#' && self.lexer.rest().get(1).is_some_and(u8::is_ascii_digit);
        let member = if is_member && self.lexer.eat(b'#') { self.lexer.decimal()? } else { 0 };
        match group {
            Some(Group { first, count, .. }) if member < count.into() => Ok(ValueId(first.0 + member as u32)),
            Some(Group { count, .. }) => {
                Err(fault(&TEXT_NAME, start, format!("{} stands for only {count}", self.token(start))))
            }
            None => Err(fault(&TEXT_NAME, start, format!("{} is not defined at this point", self.token(start)))),
        }
    }

    /// Reads a type that a text states for an operand, which has to be the operand's own.
    #[inline]
    pub(super) fn expect_type_of(&mut self, value: ValueId) -> Result {
        let (start, stated) = (self.lexer.at, self.ty()?);
        self.check_type(value, stated, start)
    }

    #[inline]
    pub(super) fn check_type(&self, value: ValueId, stated: TypeId, offset: usize) -> Result {
        let actual = self.body.types[value];
        if actual == stated {
            return Ok(());
        }
        let (actual, stated) = (self.module.type_excerpt(actual), self.module.type_excerpt(stated));
        Err(fault(&TEXT_TYPE, offset, format!("the operand has the type {actual}, but is used as {stated}")))
    }

    /// `(%a: type {attributes}, ...)`, as the declarations and a dictionary for each.
    pub(super) fn declarations(&mut self) -> Result<(Vec<Declaration<'t>>, Vec<Attribute>)> {
        self.lexer.expect(b'(')?;
        let declarations = self.list(b')', |parser| {
            let named = parser.new_name()?;
            parser.lexer.expect(b':')?;
            let ty = parser.ty()?;
            let attributes = if parser.lexer.next == b'{' { parser.dictionary()? } else { Vec::new() };
            parser.trailing_location()?;
            Ok((Declaration { named, ty }, Attribute::Dictionary(attributes)))
        });
        Ok(declarations?.into_iter().unzip())
    }

    #[inline]
    pub(super) fn push_op(&mut self, opcode: Opcode, offset: usize) -> OpId {
        let id = self.body.push(opcode);
        self.body.ops[id].offset = offset as u32;
        self.locations.add_op();
        id
    }

    /// The operations up to a `}` or a label. If the last is no terminator, `implicit` is added, and its id is given too.
    pub(super) fn block(
        &mut self,
        arguments: &[Declaration<'t>],
        implicit: Option<Opcode>,
    ) -> Result<(Block, Option<OpId>)> {
        let (outer, first_op, first_value) = (self.values.scope.len(), self.body.ops.next_id(), self.body.types.len());
        for argument in arguments {
            let value = self.body.types.push(argument.ty);
            self.define(argument.named, value, 1)?;
        }
        let arguments = self.body.values.add((first_value..self.body.types.len()).map(|index| ValueId(index as u32)));
        let mut is_terminated = false;
        while !matches!(self.lexer.next, b'}' | b'^') {
            is_terminated = self.op()?.spec().exit.is_some();
        }
        let implied = implicit.filter(|_| !is_terminated).map(|opcode| self.push_op(opcode, self.lexer.at));
        self.values.leave(outer);
        Ok((Block { arguments, ops: first_op..self.body.ops.next_id() }, implied))
    }

    /// `{ ... }`. The terminators that it leaves out are added to `implied`.
    pub(super) fn region(
        &mut self,
        mut arguments: Vec<Declaration<'t>>,
        implicit: Option<Opcode>,
        implied: &mut Vec<OpId>,
    ) -> Result<Arg> {
        self.lexer.expect(b'{')?;
        let mut blocks = Vec::new();
        loop {
            if self.lexer.next == b'^' {
                self.lexer.name_after(b'^', "the label of a block")?;
                if self.lexer.next == b'(' {
                    arguments.append(&mut self.declarations()?.0);
                }
                self.lexer.expect(b':')?;
            }
            let (block, terminator) = self.nested(|parser| parser.block(&std::mem::take(&mut arguments), implicit))?;
            blocks.push(block);
            implied.extend(terminator);
            if self.lexer.eat(b'}') {
                return Ok(Arg::Region(self.body.regions.push(blocks)));
            }
        }
    }
}
