//! What the generated methods of a [`BlockBuilder`] do: they add an operation whole, and work out its result types.

use irkit_spec::tile::{Field, Opcode, TypeKind};

use super::{BlockBuilder, Content, Result};
use crate::tile::{Attribute, OpId, Type, TypeId, ValueId, sides};
use crate::{EditError, EditErrorKind, Literal};

/// What fills a region.
pub type Region<'r> = Box<dyn FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()> + 'r>;

/// Where the types of some results come from.
#[derive(Clone, Copy)]
pub enum Outcome<'a> {
    Given(&'a [TypeId]),
    /// They are those of the values of a field.
    Like(Field),
    Token,
    Tile(Element, Shape<'a>),
    /// There is a scalar of this kind for each dimension of a field's type.
    PerDimension(TypeKind, Field),
    /// Each operand loses the dimension that is reduced.
    Reduced,
}

#[derive(Clone, Copy)]
pub enum Element {
    Given(TypeKind),
    Of(Field),
    PointeeOf(Field),
}

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Given(&'a [i64]),
    Of(Field),
    Concatenated,
    Permuted,
}

impl BlockBuilder<'_> {
    /// Adds `constant`. The numbers take the encoding of the tile type `ty`, and one alone fills the whole tile.
    pub fn constant(&mut self, ty: TypeId, values: &[impl Into<Literal> + Copy]) -> Result<ValueId> {
        let elements = self.builder.elements(ty, values)?;
        Ok(self.make(Opcode::Constant, [Content::Constant(&elements)], &[Outcome::Given(&[ty])], [])?[0])
    }

    /// `contents` has each attribute and operand in the order of the row, and `outcomes` each field of results.
    pub(in crate::tile) fn make<const FIELDS: usize, const REGIONS: usize>(
        &mut self,
        opcode: Opcode,
        contents: [Content; FIELDS],
        outcomes: &[Outcome],
        regions: [Region; REGIONS],
    ) -> Result<Vec<ValueId>> {
        let (before, op) = (self.point, self.push(opcode));
        self.fill(op, &mut contents.into_iter(), outcomes, &mut regions.into_iter()).inspect_err(|_| {
            self.draft.erase(op);
            self.point = before;
        })
    }

    fn fill(
        &mut self,
        op: OpId,
        contents: &mut dyn Iterator<Item = Content>,
        outcomes: &[Outcome],
        regions: &mut dyn Iterator<Item = Region>,
    ) -> Result<Vec<ValueId>> {
        let (spec, version) = (self.draft.body.op(op).spec, self.builder.module.version);
        (spec.attributes().start..).zip(contents).try_for_each(|(slot, content)| self.set(op, slot, content))?;
        self.draft.body.op(op).operands().try_for_each(|operand| self.type_of(operand).map(drop))?;
        let mut types = Vec::new();
        for (_, &outcome) in spec.fields.iter().zip(outcomes).filter(|(row, _)| row.since <= version) {
            self.infer(op, outcome, &mut types)?;
        }
        for (slot, build) in spec.regions().zip(regions) {
            let arguments = self.argument_types(op)?;
            self.set_region(op, slot, &arguments, build)?;
        }
        Ok(self.set_results(op, &types))
    }

    fn types_of(&self, op: OpId, field: Field) -> Result<Vec<TypeId>> {
        self.draft.body.op(op).values(field).iter().map(|&value| self.type_of(value)).collect()
    }

    /// The type of a field that has one value.
    fn ty_of(&self, op: OpId, field: Field) -> Result<(TypeId, &Type)> {
        let id = self.type_of(self.draft.body.op(op).values(field).first().copied().unwrap_or(ValueId::MISSING))?;
        Ok((id, self.builder.module.ty(id).ok_or_else(|| self.no_result_type(op))?))
    }

    fn no_result_type(&self, op: OpId) -> EditError {
        let opcode = self.draft.body.op(op).opcode;
        EditError::new(EditErrorKind::Type, format!("the operands of `{opcode}` give it no result type"))
    }

    fn infer(&mut self, op: OpId, outcome: Outcome, types: &mut Vec<TypeId>) -> Result<()> {
        match outcome {
            Outcome::Given(given) => types.extend(given),
            Outcome::Like(field) => types.extend(self.types_of(op, field)?),
            Outcome::Token => types.push(self.builder.scalar(TypeKind::Token)),
            Outcome::Tile(element, shape) => {
                let (element, shape) = (self.element(op, element)?, self.shape(op, shape)?);
                types.push(self.builder.tile(element, &shape));
            }
            Outcome::PerDimension(kind, field) => {
                let rank = self.ty_of(op, field)?.1.shape.len();
                types.extend(std::iter::repeat_n(self.builder.tile_of(kind, &[]), rank));
            }
            Outcome::Reduced => {
                let dim = self.draft.body.op(op).number(Field::Dim).unwrap_or_default();
                for operand in self.types_of(op, Field::Operands)? {
                    let tile = self.builder.module.ty(operand).ok_or_else(|| self.no_result_type(op))?;
                    let (element, shape) = (tile.inner, Vec::from_iter(sides::reduced(&tile.shape, dim)));
                    types.push(self.builder.tile(element, &shape));
                }
            }
        }
        Ok(())
    }

    fn element(&mut self, op: OpId, element: Element) -> Result<TypeId> {
        let module = &self.builder.module;
        match element {
            Element::Given(kind) => Ok(self.builder.scalar(kind)),
            Element::Of(field) => Ok(module.element_of(self.ty_of(op, field)?.0)),
            Element::PointeeOf(field) => {
                let pointer = module.ty(module.element_of(self.ty_of(op, field)?.0));
                pointer.and_then(Type::inner).ok_or_else(|| self.no_result_type(op))
            }
        }
    }

    fn shape(&self, op: OpId, shape: Shape) -> Result<Vec<i64>> {
        let (fields, of) = (self.draft.body.op(op), |field| self.ty_of(op, field).map(|(_, ty)| &ty.shape[..]));
        Ok(match shape {
            Shape::Given(shape) => shape.to_vec(),
            Shape::Of(field) => of(field)?.to_vec(),
            Shape::Concatenated => {
                sides::concatenated(of(Field::Lhs)?, of(Field::Rhs)?, fields.number(Field::Dim).unwrap_or_default())
                    .collect()
            }
            Shape::Permuted => {
                sides::permuted(of(Field::Source)?, fields.numbers(Field::Permutation).unwrap_or_default()).collect()
            }
        })
    }

    /// A reduction's block takes two elements of each operand. Any other takes the counter and what is carried.
    fn argument_types(&mut self, op: OpId) -> Result<Vec<TypeId>> {
        let operands = self.types_of(op, Field::Operands)?;
        if !self.draft.body.op(op).spec.reduces() {
            return Ok([self.types_of(op, Field::Lower)?, operands].concat());
        }
        let pair = |operand| [self.builder.tile(self.builder.module.element_of(operand), &[]); 2];
        Ok(operands.into_iter().flat_map(pair).collect())
    }
}

macro_rules! contents {
    ($($ty:ty => |$value:ident| $content:expr;)*) => {$(
        impl<'a> From<$ty> for Content<'a> {
            fn from($value: $ty) -> Self {
                $content
            }
        }
    )*};
}

contents! {
    ValueId => |value| Self::Value(value);
    &'a [ValueId] => |values| Self::Values(values);
    &'a str => |text| Self::String(text.as_bytes());
    Attribute => |attribute| Self::Attribute(attribute);
    i64 => |number| Self::Attribute(Attribute::Number(number));
    &[i64] => |numbers| Self::Attribute(Attribute::Numbers(numbers.into()));
    &[bool] => |flags| Self::Attribute(Attribute::Numbers(flags.iter().map(|&flag| flag.into()).collect()));
    &[Attribute] => |items| Self::Attribute(Attribute::Array(items.into()));
}

impl<'a, T: Into<Content<'a>>> From<Option<T>> for Content<'a> {
    fn from(content: Option<T>) -> Self {
        content.map_or(Self::Absent, Into::into)
    }
}
