//! Operations: one parser, driven by the text of each row in `spec/tile/ops/`.

use irkit_model::tile::{Arg, Attribute, DYNAMIC, Field, OpId, Opcode, Type, TypeId, TypeKind, ValueId};
use irkit_spec::tile::rules::{TEXT_NAME, TEXT_TYPE};
use irkit_spec::tile::{Aspect, Custom, FieldKind, OpRule, OpSpec, Piece, Slot};

use super::Parser;
use super::attributes::choice;
use super::blocks::{Declaration, Named};
use super::constants::Elements;
use super::lexer::{DIALECT, Literal};
use crate::parsing::{Marks, Result, fault};

/// The names that operations had in earlier versions.
const FORMER_NAMES: [(&str, Opcode); 2] = [("pow", Opcode::Fpowf), ("print", Opcode::PrintTko)];

/// An operation whose text is being read.
pub struct Draft<'t> {
    pub id: OpId,
    pub spec: &'static OpSpec,
    /// One bit for each slot of which it is known whether it is there, and one for each that is.
    decided: u16,
    present: u16,
    /// The types that the text states for the results: those of a list, or one for each slot.
    pub listed_results: Option<Vec<TypeId>>,
    pub results: [Option<TypeId>; OpSpec::MAX_FIELDS],
    /// How many results have names.
    named_results: usize,
    pub elements: Option<(Slot, Elements)>,
    /// The name of the induction variable, and the other arguments of the next region.
    induction: Option<Named<'t>>,
    arguments: Vec<Declaration<'t>>,
    /// The shape and then the strides that the text gives to a tensor view.
    sizes: Vec<Vec<i64>>,
    /// The terminators that its regions leave out, which share its location.
    pub implied: Vec<OpId>,
}

impl<'t> Parser<'t> {
    pub(super) fn op(&mut self) -> Result<Opcode> {
        let start = self.lexer.at;
        let (first_name, other_names) = self.result_names()?;
        let names = || first_name.iter().chain(&other_names);
        let (is_generic, opcode) = (self.lexer.next == b'"', self.opcode()?);
        let mut draft = Draft {
            id: self.push_op(opcode, start),
            spec: opcode.spec(),
            decided: 0,
            present: 0,
            listed_results: None,
            results: [None; _],
            named_results: names().map(|&(_, count)| count as usize).sum(),
            elements: None,
            induction: None,
            arguments: Vec::new(),
            sizes: Vec::new(),
            implied: Vec::new(),
        };
        if is_generic { self.generic_op(&mut draft) } else { self.pieces(&mut draft) }?;
        let mut next = self.body.types.next_id();
        self.add_results(&mut draft, start)?;
        let count = self.body.types.len() - next.0 as usize;
        if first_name.is_some() && count != draft.named_results {
            let message = format!("`{opcode}` has {count} results here, but {} are named", draft.named_results);
            return Err(fault(&TEXT_NAME, start, message));
        }
        for &(named, count) in names() {
            self.define(named, next, count)?;
            next.0 += count;
        }
        if let location @ Some(_) = self.trailing_location()? {
            draft.implied.iter().chain([&draft.id]).for_each(|&op| self.locations.set(Some(op), location));
        }
        Ok(opcode)
    }

    /// `%a, %b:2 =`, as each name with its number of results. The first stands apart, since it is mostly the only one.
    #[inline]
    #[expect(clippy::type_complexity)]
    fn result_names(&mut self) -> Result<(Option<(Named<'t>, u32)>, Vec<(Named<'t>, u32)>)> {
        let (mut first, mut others) = (None, Vec::new());
        let mut continues = self.lexer.next == b'%';
        while continues {
            let named = self.new_name()?;
            let count = if self.lexer.eat(b':') { self.lexer.integer(31)?.max(0) as u32 } else { 1 };
            others.extend(first.is_some().then_some((named, count)));
            first.get_or_insert((named, count));
            continues = self.lexer.continues(b'=')?;
        }
        Ok((first, others))
    }

    #[inline]
    fn opcode(&mut self) -> Result<Opcode> {
        let before = self.lexer;
        let named = |name: &[u8]| {
            let current = Opcode::ALL.iter().map(|&opcode| (opcode.spec().name, opcode));
            let name = name.strip_prefix(DIALECT).unwrap_or(name);
            let found = current.chain(FORMER_NAMES).find(|(known, _)| known.as_bytes() == name);
            found.map(|(_, opcode)| opcode).ok_or_else(|| before.expected("an operation or `}`"))
        };
        if self.lexer.next == b'"' {
            return named(&self.lexer.string()?);
        }
        let word = self.lexer.word();
        let opcode = match self.opcodes.get(word) {
            Some(&opcode) => opcode,
            None => *self.opcodes.entry(word).or_insert(named(word)?),
        };
        self.lexer.skip(word.len());
        Ok(opcode)
    }

    #[inline]
    fn pieces(&mut self, draft: &mut Draft<'t>) -> Result {
        let mut pieces = draft.spec.text.iter();
        while let Some(&piece) = pieces.next() {
            match piece {
                Piece::Text(text) => self.lexer.expect_phrase(text)?,
                Piece::Group { field, present, len } => {
                    if draft.decided >> field & 1 == 0 {
                        let is_there = self.begins(draft.spec, &pieces.as_slice()[..len])
                            && !self.belongs_to_next(draft.spec, field);
                        draft.decided |= 1 << field;
                        draft.present |= u16::from(is_there == present) << field;
                    }
                    if (draft.present >> field & 1 == 1) != present {
                        pieces.nth(len - 1);
                    }
                }
                Piece::Field(slot) => {
                    self.field(draft, slot)?;
                    draft.decided |= 1 << slot;
                }
                Piece::Types(slot) => self.stated_types(draft, slot)?,
                Piece::FirstType(_) => self.repeated_result(draft)?,
                Piece::Custom(custom) => self.custom(draft, custom)?,
            }
        }
        Ok(())
    }

    /// Whether the text goes on as the pieces of a group begin.
    #[inline]
    fn begins(&self, spec: &OpSpec, pieces: &[Piece]) -> bool {
        let mut ahead = self.lexer;
        match pieces.iter().find(|piece| !matches!(piece, Piece::Text(" "))) {
            Some(Piece::Text(text)) => ahead.eat_phrase(text),
            Some(&Piece::Field(slot)) => match spec.fields[slot].kind {
                FieldKind::Flag => ahead.word() == spec.fields[slot].name.as_bytes(),
                FieldKind::Enum(values, _) => choice(values, ahead.word()).is_some(),
                // A name that is followed by `=` belongs to the next operation.
                _ => ahead.name_after(b'%', "").is_ok() && ahead.next != b'=',
            },
            _ => ahead.next != b'{',
        }
    }

    #[inline]
    fn field(&mut self, draft: &mut Draft<'t>, slot: Slot) -> Result {
        let row = &draft.spec.fields[slot];
        let arg = match row.kind {
            FieldKind::Operand(_) if !row.list => Arg::Value(self.value()?),
            FieldKind::Operand(_) | FieldKind::Result(..) => {
                let first = self.body.values.len();
                let mut continues = self.lexer.next == b'%';
                while continues {
                    let value = self.value()?;
                    self.body.values.push(value);
                    continues = self.lexer.eat(b',');
                }
                Arg::Values(self.body.lists.push(self.body.values.since(first)))
            }
            FieldKind::Region(implicit, _) => {
                let mut arguments = std::mem::take(&mut draft.arguments);
                if let (Some(named), &[lower]) = (draft.induction.take(), self.body.op(draft.id).values(Field::Lower)) {
                    arguments.insert(0, Declaration { named, ty: self.body.types[lower] });
                }
                self.region(arguments, implicit, &mut draft.implied)?
            }
            FieldKind::Flag => self.lexer.expect_phrase(row.name).map(|()| Arg::Set)?,
            _ => return self.attribute_field(draft, slot),
        };
        self.body.set(draft.id, slot, arg);
        Ok(())
    }

    /// Whether the operand after a comma is not for this slot but for the next. Where one of two optional operands is
    /// given, as with a mask and a padding, only its type tells which.
    fn belongs_to_next(&mut self, spec: &OpSpec, slot: Slot) -> bool {
        let before = self.lexer;
        let last = self.lexer.eat(b',').then(|| self.value().ok()).flatten().filter(|_| self.lexer.next != b',');
        self.lexer = before;
        let element = last.and_then(|value| self.module.ty(self.module.ty(self.body.types[value])?.inner()?));
        let suits = |slot: Slot| match (spec.fields.get(slot).map(|row| row.kind), element) {
            (Some(FieldKind::Operand(class)), Some(element)) => {
                class.kinds().contains(TypeKind::Tile) && class.elements().contains(element.kind)
            }
            _ => false,
        };
        !suits(slot) && suits(slot + 1)
    }

    /// The value of a field that is neither a value, a region nor a flag.
    pub(super) fn attribute_field(&mut self, draft: &mut Draft, slot: Slot) -> Result {
        let truth = |parser: &mut Self| match (parser.lexer, parser.lexer.literal()) {
            (_, Ok(Literal::Truth(truth))) => Ok(truth),
            (before, _) => Err(before.expected("`true` or `false`")),
        };
        let arg = match draft.spec.fields[slot].kind {
            FieldKind::Enum(values, _) => {
                let names = || Vec::from_iter(values.values.iter().map(|value| format!("`{}`", value.0))).join(", ");
                let value = self.lexer.eat_known(|word| choice(values, word));
                Arg::Enum(value.ok_or_else(|| self.lexer.expected(&format!("one of {}", names())))?)
            }
            FieldKind::String => Arg::String(self.string()?),
            FieldKind::Symbol => Arg::String(self.symbol()?),
            FieldKind::Constant => return self.elements().map(|elements| draft.elements = Some((slot, elements))),
            kind => {
                let i32 = |parser: &mut Self| parser.lexer.integer(32).map(|number| i64::from(number as i32));
                let attribute = match kind {
                    FieldKind::I32 => Attribute::Number(i32(self)?),
                    FieldKind::I64 => Attribute::Number(self.lexer.integer(64)?),
                    FieldKind::Bool => Attribute::Bool(truth(self)?),
                    FieldKind::I32s => Attribute::Numbers(self.bracketed(i32)?),
                    FieldKind::Bools => Attribute::Numbers(self.bracketed(|parser| truth(parser).map(i64::from))?),
                    FieldKind::Hints => self.hints()?,
                    FieldKind::Predicate => self.predicate()?,
                    _ => Attribute::Array(self.bracketed(Self::attribute)?),
                };
                Arg::Attribute(self.body.attributes.push(attribute))
            }
        };
        self.body.set(draft.id, slot, arg);
        Ok(())
    }

    /// The types of the values in a slot.
    #[inline]
    fn stated_types(&mut self, draft: &mut Draft, slot: Slot) -> Result {
        if !draft.spec.results().contains(&slot) {
            for position in 0..self.body.op(draft.id).values_at(slot).len() {
                if position > 0 {
                    self.lexer.expect(b',')?;
                }
                self.expect_type_of(self.body.op(draft.id).values_at(slot)[position])?;
            }
        } else if draft.spec.fields[slot].list {
            let (types, mut continues) = (draft.listed_results.insert(Vec::new()), self.lexer.next != b')');
            while continues {
                types.push(self.ty()?);
                continues = self.lexer.eat(b',');
            }
        } else {
            draft.results[slot] = Some(self.ty()?);
        }
        Ok(())
    }

    /// One type for all results. Unless they are named, there is one for each dimension of the operand.
    fn repeated_result(&mut self, draft: &mut Draft) -> Result {
        let source =
            self.body.op(draft.id).operands().next().and_then(|source| self.module.ty(self.body.types[source]));
        let rank = source.map_or(0, |source| source.shape.len());
        let most = self.limits.nesting_depth as usize;
        let count = if draft.named_results > 0 { draft.named_results } else { rank }.min(most);
        let ty =
            if count > 0 || self.lexer.next == b'!' || self.lexer.word() == b"tile" { Some(self.ty()?) } else { None };
        draft.listed_results = Some(ty.map_or_else(Vec::new, |ty| vec![ty; count]));
        Ok(())
    }

    fn custom(&mut self, draft: &mut Draft<'t>, custom: Custom) -> Result {
        match custom {
            Custom::Arguments => draft.arguments = self.declarations()?.0,
            Custom::Induction => draft.induction = Some(self.new_name()?),
            Custom::Carried => {
                let (mut initial, mut continues) = (Vec::new(), self.lexer.next == b'%');
                while continues {
                    let named = self.new_name()?;
                    self.lexer.expect(b'=')?;
                    let value = *initial.push_mut(self.value()?);
                    draft.arguments.push(Declaration { named, ty: self.body.types[value] });
                    continues = self.lexer.eat(b',');
                }
                self.set_list(draft, Field::Operands, initial);
            }
            Custom::IndexTypes => self.index_types(draft)?,
            Custom::Shape | Custom::Strides => {
                let (mut sizes, mut operands, mut continues) = (Vec::new(), Vec::new(), self.lexer.next != b']');
                while continues {
                    let is_dynamic = self.lexer.next == b'%';
                    operands.extend(is_dynamic.then(|| self.value()).transpose()?);
                    sizes.push(if is_dynamic { DYNAMIC } else { self.lexer.decimal()? });
                    continues = self.lexer.eat(b',');
                }
                draft.sizes.push(sizes);
                self.set_list(draft, if custom == Custom::Shape { Field::Shape } else { Field::Strides }, operands);
            }
            Custom::ViewSources => self.view_sources(draft)?,
            Custom::Position => {}
        }
        Ok(())
    }

    fn set_list(&mut self, draft: &Draft, field: Field, values: Vec<ValueId>) {
        let list = self.body.list(values);
        draft.spec.slot(field).into_iter().for_each(|slot| self.body.set(draft.id, slot, list));
    }

    /// The type of each index, or one for all.
    fn index_types(&mut self, draft: &Draft) -> Result {
        let mut stated = None;
        for position in 0..self.body.op(draft.id).values(Field::Indices).len() {
            let mut ahead = self.lexer;
            if position == 0 || ahead.eat(b',') && !ahead.eat_phrase("token") {
                self.lexer.expect(b',')?;
                stated = Some((self.lexer.at, self.ty()?));
            }
            let index = self.body.op(draft.id).values(Field::Indices)[position];
            stated.map_or(Ok(()), |(offset, ty)| self.check_type(index, ty, offset))?;
        }
        Ok(())
    }

    /// The types of the base and of the sizes, as far as they stand before that of the view.
    fn view_sources(&mut self, draft: &Draft) -> Result {
        let mut continues = !{ self.lexer }.eat_phrase("tensor_view");
        while continues {
            let (start, ty) = (self.lexer.at, self.ty()?);
            let op = self.body.op(draft.id);
            let is_pointer = self
                .module
                .ty(ty)
                .and_then(|tile| self.module.ty(tile.inner()?))
                .is_some_and(|it| it.kind == TypeKind::Ptr);
            let source = op.operands().nth(usize::from(!is_pointer));
            source.map_or(Ok(()), |source| self.check_type(source, ty, start))?;
            continues = self.lexer.eat(b',');
            if !continues {
                self.lexer.expect_phrase("->")?;
            }
        }
        Ok(())
    }

    /// Gives the operation its results, and then checks what depends on their types.
    #[inline]
    fn add_results(&mut self, draft: &mut Draft, start: usize) -> Result {
        let mut last = None;
        for slot in draft.spec.results() {
            let arg = if draft.spec.fields[slot].list {
                // Only a `for` states none, and has those of the values that it carries.
                let op = self.body.op(draft.id);
                let carried = op.values(Field::Operands).iter().filter(|_| op.opcode == Opcode::For);
                let types =
                    draft.listed_results.take().unwrap_or_else(|| carried.map(|&it| self.body.types[it]).collect());
                let values = Vec::from_iter(types.into_iter().map(|ty| self.body.types.push(ty)));
                self.body.list(values)
            } else {
                let ty = draft.results[slot].or_else(|| self.implied_type(draft, slot)).or(last);
                let ty = ty.unwrap_or_else(|| self.add_type(Type::new(TypeKind::Token), start));
                last = Some(ty);
                Arg::Value(self.body.types.push(ty))
            };
            self.body.set(draft.id, slot, arg);
        }
        if let (Some((slot, elements)), Some(ty)) = (draft.elements.take(), last) {
            let constant = self.constant(elements, ty)?;
            self.body.set(draft.id, slot, Arg::Constant(constant));
        }
        if let ([shape, strides], Some(ty)) = (&draft.sizes[..], last)
            && self.module.ty(ty).is_some_and(|view| view.shape != *shape || view.strides != *strides)
        {
            let message = format!("the shape and the strides are not those of {}", self.module.type_excerpt(ty));
            return Err(fault(&TEXT_TYPE, start, message));
        }
        Ok(())
    }

    /// The type of an operand that a result has to share.
    fn implied_type(&self, draft: &Draft, result: Slot) -> Option<TypeId> {
        let op = self.body.op(draft.id);
        draft.spec.rules.iter().find_map(|(rule, _)| match rule {
            OpRule::Same(Aspect::Type, slots) if slots.contains(&result) => {
                slots.iter().find_map(|&slot| op.values_at(slot).first()).map(|&value| self.body.types[value])
            }
            _ => None,
        })
    }
}
