//! Types, and their aliases.

use foldhash::HashMap;
use irkit_model::tile::{DYNAMIC, Padding, PtrAttr, SectionKind, Type, TypeId, TypeKind};
use irkit_spec::tile::TypeField;
use irkit_spec::tile::rules::TEXT_NAME;

use super::Parser;
use super::attributes::choice;
use crate::parsing::{Marks, Result, fault};

#[derive(Default)]
pub struct Types<'t> {
    ids: HashMap<Type, TypeId>,
    /// The types by the way they have been spelled. A text spells few, and repeats them on every line.
    spelled: HashMap<&'t [u8], TypeId>,
    aliases: HashMap<&'t [u8], TypeId>,
}

pub fn kind_named(name: &[u8]) -> Option<TypeKind> {
    TypeKind::ALL.iter().copied().find(|kind| kind.spec().name.as_bytes() == name && *kind != TypeKind::Function)
}

/// The start of a text up to the `>` that closes its first `<`, unless that is far away.
#[inline]
fn up_to_closing_angle(text: &[u8]) -> Option<&[u8]> {
    let mut depth = 0;
    let end = text.iter().take(256).position(|&byte| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        byte == b'>' && depth <= 0
    });
    Some(&text[..=end?])
}

impl Parser<'_> {
    /// The id of a type, whose place is `offset` if it is new.
    pub(super) fn add_type(&mut self, ty: Type, offset: usize) -> TypeId {
        *self.types.ids.entry(ty).or_insert_with_key(|ty| {
            let table = &mut self.module.encoding.tables[SectionKind::Types as usize];
            table.data = 0..self.lexer.text.len() as u32;
            table.starts.push(offset as u64);
            self.module.types.push(Ok(ty.clone()))
        })
    }

    /// `!name = type`
    pub(super) fn type_alias(&mut self) -> Result {
        let (start, name) = (self.lexer.at, self.lexer.name_after(b'!', "the name of a type")?);
        self.lexer.expect(b'=')?;
        let ty = self.ty()?;
        match self.types.aliases.insert(name, ty) {
            Some(_) => Err(fault(&TEXT_NAME, start, format!("{} is defined twice", self.token(start)))),
            None => Ok(()),
        }
    }

    #[inline]
    pub(super) fn ty(&mut self) -> Result<TypeId> {
        self.lexer.eat_qualifier(b'!');
        let (start, word) = (self.lexer.at, self.lexer.word());
        let spelling = match self.lexer.rest().get(word.len()) {
            Some(b'<') => up_to_closing_angle(self.lexer.rest()),
            _ => Some(word),
        };
        if let Some((spelling, &id)) = spelling.and_then(|it| Some((it, self.types.spelled.get(it)?))) {
            self.lexer.skip(spelling.len());
            return Ok(id);
        }
        let id = self.nested(Self::new_type)?;
        let is_whole = |spelling: &&[u8]| {
            !spelling.is_empty() && super::Lexer::new(self.lexer.text, start + spelling.len()).at == self.lexer.at
        };
        self.types.spelled.extend(spelling.filter(is_whole).map(|spelling| (spelling, id)));
        Ok(id)
    }

    fn new_type(&mut self) -> Result<TypeId> {
        let start = self.lexer.at;
        if self.lexer.next == b'!' {
            let alias = self.types.aliases.get(self.lexer.name_after(b'!', "a type")?);
            return alias
                .copied()
                .ok_or_else(|| fault(&TEXT_NAME, start, format!("{} is not defined", self.token(start))));
        }
        if self.lexer.next == b'(' {
            let parameters = self.type_list()?;
            self.lexer.expect_phrase("->")?;
            let ty = Type { parameters, results: self.type_list()?, ..Type::new(TypeKind::Function) };
            return Ok(self.add_type(ty, start));
        }
        let mut ty = Type::new(self.lexer.eat_known(kind_named).ok_or_else(|| self.lexer.expected("a type"))?);
        if ty.inner().is_some() {
            self.lexer.expect(b'<')?;
            match ty.kind {
                TypeKind::Ptr | TypeKind::Tile | TypeKind::TensorView => self.elements_type(&mut ty)?,
                _ => self.view_type(&mut ty)?,
            }
            self.lexer.expect(b'>')?;
        }
        Ok(self.add_type(ty, start))
    }

    /// One type, or any number in parentheses.
    pub(super) fn type_list(&mut self) -> Result<Vec<TypeId>> {
        if self.lexer.eat(b'(') { self.list(b')', Self::ty) } else { Ok(vec![self.ty()?]) }
    }

    fn size(&mut self) -> Result<i64> {
        if self.lexer.eat(b'?') { Ok(DYNAMIC) } else { self.lexer.decimal() }
    }

    /// `4x?xf32, strides=[1,?], #cuda_tile.ptr_attr<multicast>`, as far as the kind has those fields.
    fn elements_type(&mut self, ty: &mut Type) -> Result {
        let has = |field| ty.kind.spec().since_of(field).is_some();
        while has(TypeField::Shape) && (self.lexer.at_number() || self.lexer.next == b'?') {
            ty.shape.push(self.size()?);
            self.lexer.expect(b'x')?;
        }
        ty.inner = self.ty()?;
        if has(TypeField::Strides) && self.lexer.eat_phrase(", strides =") {
            ty.strides = self.bracketed(Self::size)?;
        }
        if has(TypeField::PtrAttr) && self.lexer.eat(b',') {
            self.lexer.eat_phrase("#cuda_tile.ptr_attr");
            self.lexer.expect(b'<')?;
            let mark = self.lexer.eat_known(|word| choice(&PtrAttr::SPEC, word));
            ty.ptr_attr = Some(PtrAttr(mark.ok_or_else(|| self.lexer.expected("a mark, such as `multicast`"))?));
            self.lexer.expect(b'>')?;
        }
        Ok(())
    }

    /// `tile=(4x4), traversal_strides=[1,1], padding_value = zero, tensor_view<...>, dim_map=[1, 0]`
    fn view_type(&mut self, ty: &mut Type) -> Result {
        let has = |field| ty.kind.spec().since_of(field).is_some();
        self.lexer.expect_phrase("tile = (")?;
        let mut continues = self.lexer.next != b')';
        while continues {
            ty.shape.push(self.size()?);
            continues = self.lexer.eat(b'x');
        }
        self.lexer.expect_phrase("),")?;
        if has(TypeField::TraversalStrides) {
            self.lexer.expect_phrase("traversal_strides =")?;
            ty.strides = self.bracketed(Self::size)?;
            self.lexer.expect(b',')?;
        }
        if self.lexer.eat_phrase("padding_value =") {
            let value = self.lexer.eat_known(|word| choice(&Padding::SPEC, word));
            ty.padding = Some(Padding(value.ok_or_else(|| self.lexer.expected("a padding value, such as `zero`"))?));
            self.lexer.expect(b',')?;
        }
        ty.inner = self.ty()?;
        if has(TypeField::SparseDim) {
            self.lexer.expect_phrase(", sparse_dim =")?;
            ty.sparse_dim = self.lexer.integer(32)? as u32;
        } else if self.lexer.eat_phrase(", dim_map =") {
            ty.dim_map = self.bracketed(Self::size)?;
        } else {
            ty.dim_map = (0..ty.shape.len() as i64).collect();
        }
        Ok(())
    }
}
