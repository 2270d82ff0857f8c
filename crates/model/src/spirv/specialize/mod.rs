//! Setting and folding specialization constants, as a driver does when it makes a pipeline.

mod fold;

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use fold::{Scalar, ScalarType, Value, fold};
use foldhash::{HashMap, HashSet};
use irkit_spec::spirv::Capability;

use super::spelling::number;
use super::{Definitions, Id, Instruction, Lookup, Module, NumberType, Op, typed, view};
use crate::{Diagnostic, Limits, Place};

/// The number in a `SpecId` decoration, which is GLSL's `constant_id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpecId(pub u32);

/// A value for a specialization constant. It parses from `true`, `-3`, `0xFF` or `0.5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpecValue {
    /// For a boolean constant.
    Bool(bool),
    /// For an integer or float constant. A boolean takes 0 and 1.
    Int(i128),
    /// For a float constant.
    Float(f64),
}

/// A text is no [`SpecValue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected true, false, or a number that a 64-bit float can come near")]
pub struct ParseSpecValueError;

/// A value does not fit the type of its constant.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{value} does not fit the type of the constant with SpecId {}", .spec_id.0)]
pub struct SpecializeError {
    /// Which constant.
    pub spec_id: SpecId,
    /// The value that it was given.
    pub value: SpecValue,
    /// Where the module defines it.
    pub place: Place,
}

/// A module whose specialization constants have become ordinary ones.
#[derive(Clone, Debug)]
pub struct Specialized {
    /// The module. Its ids are those of the original.
    pub module: Module<'static>,
    /// The given ids that no constant has. Drivers ignore them.
    pub unused: Vec<SpecId>,
    /// The original place of each instruction.
    origins: Vec<Place>,
}

impl Specialized {
    /// Moves a diagnostic about [`Self::module`] to the same instructions of the original.
    pub fn relocate(&self, diagnostic: &mut Diagnostic) {
        for place in diagnostic.related.iter_mut().map(|related| &mut related.place).chain([&mut diagnostic.place]) {
            *place = *place.instruction.and_then(|number| self.origins.get(number.get() as usize - 1)).unwrap_or(place);
        }
    }
}

impl Module<'_> {
    /// Gives specialization constants their values, leaves the others at their defaults, and folds what is computed
    /// from them. Verifying the result checks array sizes, layouts and workgroup sizes as a driver will see them.
    ///
    /// An operation stays as it is if its result is undefined or depends on the device, or is a composite, or if
    /// its operands nest or grow beyond `limits`.
    pub fn specialize(&self, values: &[(SpecId, SpecValue)], limits: &Limits) -> Result<Specialized, SpecializeError> {
        let (definitions, spec_ids) = (Definitions::new(self), self.spec_ids());
        let given: HashMap<_, _> = values.iter().copied().collect();
        let mut capabilities = self.instructions().filter_map(Instruction::view::<view::Capability>);
        let is_kernel = capabilities.any(|it| it.capability() == Capability::Kernel);
        let budget = limits.item_budget(self.word_count() * 4);
        let mut folder = Folder { definitions: &definitions, values: HashMap::default(), budget, limits };
        let (mut module, mut origins, mut open) = (Module::new(self.header), Vec::new(), HashSet::default());

        for ((at, instruction), offset) in self.numbered().zip(self.offsets()) {
            let place = Place { offset, function: None, instruction: NonZeroU32::new(at.0 + 1) };
            let (mut op, mut words) = (instruction.op, None);
            if let Some((ty, id)) = instruction.result_type().zip(instruction.result()).filter(|_| op.is_constant()) {
                let mut value = folder.evaluate(instruction, ty);
                if let Some((&spec_id, &setting)) = spec_ids.get(&id).and_then(|spec_id| given.get_key_value(spec_id)) {
                    let ty = folder.scalar_type(ty).filter(|&ty| is_kernel || !setting.is_negative_for_unsigned(ty));
                    let scalar = ty.and_then(|ty| setting.to_scalar(ty));
                    value = Value::Scalar(scalar.ok_or(SpecializeError { spec_id, value: setting, place })?);
                }
                let is_closed = || !instruction.arguments().iter().any(|&part| open.contains(&Id(part)));
                match (op, &value) {
                    (_, Value::Scalar(scalar)) if op.is_spec_constant() => (op, words) = spell(*scalar, ty, id),
                    (Op::SpecConstant, _) => op = Op::Constant,
                    (Op::SpecConstantComposite, _) if is_closed() => op = Op::ConstantComposite,
                    (Op::SpecConstantCompositeReplicateEXT, _) if is_closed() => op = Op::ConstantCompositeReplicateEXT,
                    _ => open.extend(op.is_spec_constant().then_some(id)),
                }
                folder.values.insert(id, value);
            }
            if spec_id_decoration(instruction).is_none() {
                // No instruction grows beyond four words.
                _ = module.push(Instruction { op, words: words.as_deref().unwrap_or(instruction.words) });
                origins.push(place);
            }
        }
        let present: HashSet<_> = spec_ids.into_values().collect();
        let unused = values.iter().map(|&(spec_id, _)| spec_id).filter(|spec_id| !present.contains(spec_id)).collect();
        Ok(Specialized { module, unused, origins })
    }

    fn spec_ids(&self) -> HashMap<Id, SpecId> {
        let mut spec_ids: HashMap<_, _> = self.instructions().filter_map(spec_id_decoration).collect();
        for group in self.instructions().filter_map(Instruction::view::<view::GroupDecorate>) {
            if let Some(&spec_id) = spec_ids.get(&group.decoration_group()) {
                spec_ids.extend(group.targets().map(|target| (target, spec_id)));
            }
        }
        spec_ids
    }
}

fn spec_id_decoration(instruction: Instruction) -> Option<(Id, SpecId)> {
    let decorate = instruction.view::<view::Decorate>()?;
    let typed::Decoration::SpecId(number) = decorate.decoration() else { return None };
    Some((decorate.target(), SpecId(number)))
}

/// The opcode and words of an ordinary constant.
fn spell(scalar: Scalar, ty: Id, id: Id) -> (Op, Option<Vec<u32>>) {
    let mut words = vec![ty.0, id.0];
    let ScalarType::Number(number) = scalar.ty else {
        return (if scalar.bits == 0 { Op::ConstantFalse } else { Op::ConstantTrue }, Some(words));
    };
    let bits =
        if matches!(number, NumberType::Int { signed: true, .. }) { scalar.signed() as u64 } else { scalar.bits };
    words.push(bits as u32);
    words.extend((number.width() > 32).then_some((bits >> 32) as u32));
    (Op::Constant, Some(words))
}

struct Folder<'a> {
    definitions: &'a Definitions<'a>,
    values: HashMap<Id, Value>,
    /// How many more parts of composites may be copied.
    budget: u64,
    limits: &'a Limits,
}

impl Folder<'_> {
    fn scalar_type(&self, ty: Id) -> Option<ScalarType> {
        let ty = self.definitions.definition(ty)?;
        if ty.op == Op::TypeBool { Some(ScalarType::Bool) } else { NumberType::declared_by(ty).map(ScalarType::Number) }
    }

    /// The component type and count of a vector type.
    fn vector_type(&self, ty: Id) -> Option<(Id, u32)> {
        let vector = self.definitions.definition(ty)?.view::<view::TypeVector>()?;
        Some((vector.component_type(), vector.component_count())).filter(|&(_, count)| count <= 16)
    }

    fn get(&self, id: u32) -> Value {
        self.values.get(&Id(id)).cloned().unwrap_or_default()
    }

    fn evaluate(&mut self, instruction: Instruction, ty: Id) -> Value {
        let scalar =
            |folder: &Self, ty, bits| folder.scalar_type(ty).and_then(|ty| ty.with_bits(bits)).map(Value::Scalar);
        let value = match instruction.op {
            Op::ConstantTrue | Op::SpecConstantTrue => scalar(self, ty, 1),
            Op::ConstantFalse | Op::SpecConstantFalse => scalar(self, ty, 0),
            Op::Constant | Op::SpecConstant => scalar(self, ty, number::bits_of(instruction.arguments())),
            Op::ConstantNull => Some(Value::Null),
            Op::ConstantComposite | Op::SpecConstantComposite => {
                Some(Value::composite(instruction.arguments().iter().map(|&part| self.get(part))))
            }
            Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT => {
                let part = view::ConstantCompositeReplicateEXT(instruction).value();
                self.vector_type(ty).map(|(_, count)| Value::composite((0..count).map(|_| self.get(part.0))))
            }
            Op::SpecConstantOp => {
                let operation = view::SpecConstantOp(instruction);
                self.operate(operation.opcode(), ty, operation.operands())
            }
            _ => None,
        };
        // Operations need the zeros of scalars and vectors spelled out.
        match (value.unwrap_or_default(), self.vector_type(ty)) {
            (Value::Null, Some((part, count))) => {
                Value::composite((0..count).map(|_| scalar(self, part, 0).unwrap_or_default()))
            }
            (Value::Null, None) => scalar(self, ty, 0).unwrap_or(Value::Null),
            // This bounds every recursion over a value.
            (value, _) if value.depth() > self.limits.nesting_depth => Value::Unknown,
            (value, _) => value,
        }
    }

    fn operate(&mut self, op: Op, ty: Id, operands: &[u32]) -> Option<Value> {
        match (op, operands) {
            (Op::CompositeExtract, [composite, indexes @ ..]) => {
                Some(indexes.iter().fold(self.get(*composite), |value, &index| value.part(index)))
            }
            (Op::CompositeInsert, [object, composite, indexes @ ..]) => {
                Some(self.get(*composite).insert(&self.get(*object), indexes, &mut self.budget))
            }
            (Op::VectorShuffle, [first, second, picks @ ..]) => {
                let (_, split) = self.vector_type(self.definitions.definition(Id(*first))?.result_type()?)?;
                let pick = |&index: &u32| {
                    index
                        .checked_sub(split)
                        .map_or_else(|| self.get(*first).part(index), |index| self.get(*second).part(index))
                };
                Some(Value::composite(picks.iter().map(pick)))
            }
            _ => {
                let operands: Vec<_> = operands.iter().take(3).map(|&id| self.get(id)).collect();
                let apply = |ty, operands: &[Value]| match (op, operands) {
                    (Op::Select, [Value::Scalar(condition), yes, no]) => {
                        Some(if condition.bits != 0 { yes } else { no }.clone())
                    }
                    _ => fold(op, self.scalar_type(ty)?, operands).map(Value::Scalar),
                };
                let Some((part, count)) = self.vector_type(ty) else { return apply(ty, &operands) };
                let lane = |index| apply(part, &operands.iter().map(|operand| operand.part(index)).collect::<Vec<_>>());
                Some(Value::composite((0..count).map(|index| lane(index).unwrap_or_default())))
            }
        }
    }
}

impl SpecValue {
    fn is_negative_for_unsigned(self, ty: ScalarType) -> bool {
        matches!((self, ty), (Self::Int(..0), ScalarType::Number(NumberType::Int { signed: false, .. })))
    }

    fn to_scalar(self, ty: ScalarType) -> Option<Scalar> {
        match (self, ty) {
            (Self::Bool(value), ScalarType::Bool) => ty.with_bits(value.into()),
            (Self::Int(value @ (0 | 1)), ScalarType::Bool) => ty.with_bits(value as u64),
            (Self::Int(value), ScalarType::Number(NumberType::Int { signed, .. })) => {
                // The integers of a kernel have no signedness, so they take negative values too.
                let fits = |it: &Scalar| i128::from(it.signed()) == value || !signed && i128::from(it.bits) == value;
                ty.with_bits(value as u64).filter(fits)
            }
            (Self::Int(value), _) => Self::Float(value as f64).to_scalar(ty),
            (Self::Float(value), _) => {
                // Rounding is fine, but not to infinity or to zero.
                let is_near =
                    |rounded: f64| rounded.is_finite() == value.is_finite() && (rounded == 0.0) == (value == 0.0);
                ty.with_float(value).filter(|scalar| scalar.float().is_some_and(is_near))
            }
            (Self::Bool(_), _) => None,
        }
    }
}

impl FromStr for SpecValue {
    type Err = ParseSpecValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(value) = text.parse() {
            return Ok(Self::Bool(value));
        }
        let (sign, magnitude) = text.strip_prefix('-').map_or(("", text), |magnitude| ("-", magnitude));
        let integer = match magnitude.strip_prefix("0x").or_else(|| magnitude.strip_prefix("0X")) {
            Some(digits) => i128::from_str_radix(&format!("{sign}{digits}"), 16),
            None => text.parse(),
        };
        if let Ok(value) = integer {
            return Ok(Self::Int(value));
        }
        // Parsing rounds digits that are out of range to infinity or to zero.
        let value: f64 = text.parse().map_err(|_| ParseSpecValueError)?;
        let mut digits = text.bytes().take_while(|byte| !byte.eq_ignore_ascii_case(&b'e'));
        let is_lost = (value.is_infinite() || value == 0.0) && digits.any(|digit| matches!(digit, b'1'..=b'9'));
        if is_lost { Err(ParseSpecValueError) } else { Ok(Self::Float(value)) }
    }
}

impl fmt::Display for SpecValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => write!(f, "{value:?}"),
        }
    }
}
