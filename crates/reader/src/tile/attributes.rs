//! Attributes.

use irkit_model::tile::encoding::Form;
use irkit_model::tile::{Attribute, Dictionary, Module};
use irkit_spec::tile::{AttributeKind, TypeKind, rules};
use nom::number::complete::u8 as byte;

use super::Error;
use super::input::{Input, Result};

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) module: &'a Module,
    /// How much deeper attributes may nest.
    pub(super) depth: u32,
}

impl Context<'_> {
    pub(super) fn tagged(self, input: &mut Input) -> Result<Attribute> {
        let too_deep = || {
            input
                .error(&rules::LIMIT_EXCEEDED, "attributes nest deeper than the limit")
                .past(irkit_model::Limit::NestingDepth)
        };
        let inner = Self { depth: self.depth.checked_sub(1).ok_or_else(too_deep)?, ..self };
        let (offset, tag) = (input.offset(), input.varint("tag of the attribute")?);
        let error = |message| Error::new(&rules::READ_ATTRIBUTE, offset, message);
        Ok(
            match AttributeKind::from_code(tag).ok_or_else(|| error(format!("there is no attribute with tag {tag}")))? {
                AttributeKind::Integer => self.scalar(input, false)?,
                AttributeKind::Float => self.scalar(input, true)?,
                AttributeKind::Bool => Attribute::Bool(input.bool("truth value")?),
                AttributeKind::Type => Attribute::Type(input.id("type")?),
                AttributeKind::String => Attribute::String(input.id("string")?),
                AttributeKind::Array => inner.array(input)?,
                AttributeKind::Dictionary => Attribute::Dictionary(inner.dictionary(input)?),
                AttributeKind::Hints => Attribute::Hints(inner.dictionary(input)?),
                AttributeKind::SameElements => Attribute::SameElements(input.i64s()?),
                AttributeKind::DivBy => {
                    let (divisor, [every, along]) = (input.varint("divisor")?, optional_pair(input)?);
                    Attribute::DivBy { divisor, every, along }
                }
                AttributeKind::Bounded => {
                    let [lower, upper] = optional_pair(input)?;
                    Attribute::Bounded { lower, upper }
                }
                AttributeKind::Dense => {
                    return Err(error("only `constant` and globals can hold dense elements".into()));
                }
            },
        )
    }

    pub(super) fn array(self, input: &mut Input) -> Result<Attribute> {
        input.list("attributes", |input| self.tagged(input)).map(Attribute::Array)
    }

    pub(super) fn dictionary(self, input: &mut Input) -> Result<Dictionary> {
        input.list("entries", |input| Ok((input.id("key")?, self.tagged(input)?)))
    }

    fn scalar(self, input: &mut Input, float: bool) -> Result<Attribute> {
        let (offset, id) = (input.offset(), input.id("type of the number")?);
        let error = |message| Error::new(&rules::READ_ATTRIBUTE, offset, message);
        let fits = |kind: &TypeKind| if float { kind.is_float() } else { kind.is_integer() };
        let kind = self.module.ty(id).map(|ty| ty.kind).filter(fits).ok_or_else(|| {
            error(format!(
                "{} cannot be of type {}",
                if float { "a float" } else { "an integer" },
                self.module.type_excerpt(id)
            ))
        })?;
        let bits = match (float, kind.spec().bits) {
            (false, 1) => input.bool("integer")?.into(),
            (false, _) => input.varint("integer")?,
            (true, ..=8) => input.parse("float", byte)?.into(),
            (true, _) => input.signed("float")? as u64,
        };
        if u64::BITS - bits.leading_zeros() > kind.spec().bits {
            return Err(error(format!("{bits:#x} does not fit in {kind}")));
        }
        Ok(if float { Attribute::Float(id, bits) } else { Attribute::Integer(id, bits) })
    }
}

fn optional_pair(input: &mut Input) -> Result<[Option<i64>; 2]> {
    let present = input.number(Form::Predicate, "flags field of the predicate", |flags| flags & 3)?;
    let mut number = |bit: u64| (present & bit != 0).then(|| input.signed("number of the predicate")).transpose();
    Ok([number(1)?, number(2)?])
}
