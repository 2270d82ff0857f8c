//! Function bodies: one decoder, driven by the row of each operation.

use std::num::NonZeroU32;

use irkit_model::tile::{Arg, Attribute, Block, Body, FunctionId, Module, Op, OpId, ValueId};
use irkit_model::{Limit, Limits, Place, Span};
use irkit_spec::tile::{FieldKind, FieldSpec, OpSpec, Opcode, rules};

use super::Error;
use super::attributes::Context;
use super::input::{Input, Result};

/// The value that each number of the file stands for at this point.
struct Scope {
    /// Up to the first region, each value has its own id as its number.
    plain: u32,
    rest: Vec<ValueId>,
}

impl Scope {
    #[inline(always)]
    fn get(&self, number: u64) -> Option<ValueId> {
        match number.checked_sub(self.plain.into()) {
            None => Some(ValueId(number as u32)),
            Some(index) => self.rest.get(usize::try_from(index).ok()?).copied(),
        }
    }

    #[inline(always)]
    fn push(&mut self, value: ValueId) {
        if value.0 == self.plain && self.rest.is_empty() {
            self.plain += 1;
        } else {
            self.rest.push(value);
        }
    }
}

struct Reader<'a> {
    module: &'a Module,
    input: Input<'a>,
    body: Body,
    scope: Scope,
    /// How much deeper regions and attributes may nest.
    depth: u32,
    /// The operation whose own fields are being read.
    current: Option<(OpId, Opcode)>,
}

/// Puts as much of the function's body in `body` as can be read.
pub(super) fn read(file: &[u8], limits: &Limits, module: &Module, id: FunctionId, body: &mut Body) -> Result<()> {
    let function = &module.functions[id];
    let parameters = module.ty(function.signature).map_or(&[][..], |ty| &ty.parameters);
    // Typical sizes, so that the tables seldom have to grow.
    let ops = function.extent.len() / 6;
    body.clear();
    body.ops.values_mut().reserve(ops);
    body.fields.reserve(ops * 4);
    body.types.values_mut().reserve(parameters.len() + ops);
    body.types.values_mut().extend(parameters);
    body.parameters = parameters.len() as u32;
    let scope = Scope { plain: body.parameters, rest: Vec::new() };

    let (input, depth) = (Input::new(file, function.extent.clone()), limits.nesting_depth);
    let mut reader = Reader { module, input, body: std::mem::take(body), scope, depth, current: None };
    let outcome = reader.ops(None);
    *body = reader.body;
    body.spellings = reader.input.spellings;
    outcome.map_err(|mut error| {
        let instruction = reader.current.and_then(|(op, _)| NonZeroU32::new(op.0 + 1));
        error.0.place = Place { function: Some(id.0), instruction, ..error.0.place };
        error.0.source = module.source(error.0.place, limits);
        if let Some((_, opcode)) = reader.current {
            error.0.message.insert_str(0, &format!("`{opcode}`: "));
        }
        error
    })
}

impl Reader<'_> {
    #[cold]
    fn miscount(&self, what: &str, expected: &str, count: usize, found: u64) -> Error {
        self.input.error(&rules::READ_OPERATION, format!("the number of {what} is {found}, not {expected}{count}"))
    }

    /// Reads this many operations, or else all that are left.
    fn ops(&mut self, mut count: Option<usize>) -> Result<()> {
        while count.unwrap_or(self.input.left()) > 0 {
            self.op()?;
            count = count.map(|count| count - 1);
        }
        Ok(())
    }

    #[inline(always)]
    fn op(&mut self) -> Result<()> {
        self.current = None;
        let (id, offset, code) = (self.body.ops.next_id(), self.input.offset(), self.input.varint("opcode")?);
        let unknown = || Error::new(&rules::READ_OPERATION, offset, format!("{code} is no opcode of a function body"));
        let opcode = Opcode::from_code(code).ok_or_else(unknown)?;
        self.current = Some((id, opcode));

        let (spec, fields, first_result) = (opcode.spec(), self.body.fields.len() as u32, self.body.types.next_id());
        let present = self.results(spec, spec.slots_in(self.module.version))?;
        let results = (first_result.0..self.body.types.next_id().0).map(ValueId);
        let present = self.attributes(spec, present)?;
        let present = self.operands(spec, present)?;
        // Regions become present as they are read.
        self.body.ops.push(Op { opcode, present: present & ((1 << spec.regions().start) - 1), fields, offset });
        if !spec.regions().is_empty() {
            spec.regions().for_each(|_| self.field(0));
            self.regions(id, opcode)?;
        }
        results.for_each(|result| self.scope.push(result));
        Ok(())
    }

    /// Appends the next field of the current operation.
    #[inline(always)]
    fn field(&mut self, word: u32) {
        self.body.fields.push(ValueId(word));
    }

    #[inline(always)]
    fn define(&mut self) -> Result<ValueId> {
        Ok(self.body.types.push(self.input.id("type")?))
    }

    #[inline(always)]
    fn operand(&mut self) -> Result<ValueId> {
        let number = self.input.varint("operand")?;
        let undefined =
            || self.input.error(&rules::DOMINANCE_USE_BEFORE_DEFINITION, format!("there is no value {number}"));
        self.scope.get(number).or_else(|| ValueId::undefined(number)).ok_or_else(undefined)
    }

    fn values(&mut self, count: usize, value: impl Fn(&mut Self) -> Result<ValueId>) -> Result<Span<ValueId>> {
        let start = self.body.values.len();
        for _ in 0..count {
            let value = value(self)?;
            self.body.values.push(value);
        }
        Ok(self.body.values.since(start))
    }

    /// Appends a list as the next field, and says if it has any value.
    #[inline(never)]
    fn list(&mut self, count: usize, value: impl Fn(&mut Self) -> Result<ValueId>) -> Result<bool> {
        let values = self.values(count, value)?;
        let word = if count > 0 { self.body.lists.push(values).0 } else { 0 };
        self.field(word);
        Ok(count > 0)
    }

    /// This and the next two take one bit for each slot that may be present, and clear those that turn out absent.
    #[inline(always)]
    fn results(&mut self, spec: &OpSpec, present: u16) -> Result<u16> {
        if spec.counts_results {
            let count = self.input.count(1, "results")?;
            if spec.fields[spec.results()].first().is_some_and(|row| row.list) {
                return Ok(present & !u16::from(!self.list(count, Self::define)?));
            }
            let expected = spec.results().filter(|slot| present >> slot & 1 != 0).count();
            if count != expected {
                return Err(self.miscount("results", "", expected, count as u64));
            }
        }
        for slot in spec.results() {
            let word = if present >> slot & 1 != 0 { self.define()?.0 } else { 0 };
            self.field(word);
        }
        Ok(present)
    }

    #[inline(always)]
    fn attributes(&mut self, spec: &OpSpec, mut present: u16) -> Result<u16> {
        if present & spec.flag_slots != 0 {
            let (mut flags, mut slots) = (self.input.flags(spec.flag_bits)?, spec.flag_slots);
            while slots != 0 {
                let lowest = slots.isolate_lowest_one();
                present &= if flags & 1 == 0 { !lowest } else { u16::MAX };
                (flags, slots) = (flags >> 1, slots ^ lowest);
            }
        }
        for slot in spec.attributes() {
            let word = if present >> slot & 1 != 0 { self.attribute(&spec.fields[slot])? } else { 0 };
            self.field(word);
        }
        Ok(present)
    }

    #[inline(always)]
    fn operands(&mut self, spec: &OpSpec, mut present: u16) -> Result<u16> {
        let slots = spec.operands();
        let listed = if spec.shares_count { Some(self.shared_count(slots.len() - 1)?) } else { None };
        if let Some(count) = listed.filter(|_| spec.list_slots >> slots.start == 0) {
            if count > 1 {
                return Err(self.miscount("operands", "at most ", slots.len(), count as u64));
            }
            present &= !(u16::from(count == 0) << (slots.end - 1));
        }
        for slot in slots {
            if spec.list_slots >> slot & 1 != 0 {
                let count = listed.map_or_else(|| self.input.count(1, "operands"), Ok)?;
                present &= !(u16::from(!self.list(count, Self::operand)?) << slot);
            } else {
                let word = if present >> slot & 1 != 0 { self.operand()?.0 } else { 0 };
                self.field(word);
            }
        }
        Ok(present)
    }

    /// How many operands there are besides the `fixed` ones.
    fn shared_count(&mut self, fixed: usize) -> Result<usize> {
        let count = self.input.count(1, "operands")?;
        count.checked_sub(fixed).ok_or_else(|| self.miscount("operands", "at least ", fixed, count as u64))
    }

    #[inline]
    fn attribute(&mut self, row: &FieldSpec) -> Result<u32> {
        match row.kind {
            FieldKind::Flag => Ok(0),
            FieldKind::Enum(..) => self.input.low32(row.name),
            FieldKind::String | FieldKind::Symbol | FieldKind::Constant => self.input.index(row.name),
            _ => self.stored_attribute(row).map(|attribute| self.body.attributes.push(attribute).0),
        }
    }

    #[inline(never)]
    fn stored_attribute(&mut self, row: &FieldSpec) -> Result<Attribute> {
        let (input, context) = (&mut self.input, Context { module: self.module, depth: self.depth });
        Ok(match row.kind {
            FieldKind::I64 => Attribute::Number(input.varint(row.name)? as i64),
            FieldKind::I32 => {
                let number = u32::try_from(input.varint(row.name)?);
                let too_wide = |_| input.error(&rules::READ_ATTRIBUTE, format!("`{}` does not fit in i32", row.name));
                Attribute::Number((number.map_err(too_wide)? as i32).into())
            }
            FieldKind::Bool => Attribute::Bool(input.bool(row.name)?),
            FieldKind::Array => context.array(input)?,
            FieldKind::Hints => Attribute::Hints(context.dictionary(input)?),
            FieldKind::I32s => Attribute::Numbers(input.i32s()?),
            FieldKind::Bools => Attribute::Numbers(input.list("flags", |input| input.bool(row.name).map(i64::from))?),
            _ => context.tagged(input)?,
        })
    }

    #[inline(never)]
    fn regions(&mut self, id: OpId, opcode: Opcode) -> Result<()> {
        let (slots, count) = (opcode.spec().regions(), self.input.varint("number of regions")?);
        if count != slots.len() as u64 {
            return Err(self.miscount("regions", "", slots.len(), count));
        }
        let too_deep =
            || self.input.error(&rules::LIMIT_EXCEEDED, "regions nest deeper than the limit").past(Limit::NestingDepth);
        self.depth = self.depth.checked_sub(1).ok_or_else(too_deep)?;
        for slot in slots {
            let count = self.input.count(2, "blocks")?;
            let mut blocks = Vec::with_capacity(count.min(1));
            for _ in 0..count {
                blocks.push(self.block()?);
                self.current = Some((id, opcode));
            }
            let region = Arg::Region(self.body.regions.push(blocks));
            self.body.set(id, slot, region);
        }
        self.depth += 1;
        Ok(())
    }

    fn block(&mut self) -> Result<Block> {
        let (outer, count) = ((self.scope.plain, self.scope.rest.len()), self.input.count(1, "block arguments")?);
        let (arguments, start) = (self.values(count, Self::define)?, self.body.ops.next_id());
        self.body.values[arguments].iter().for_each(|&argument| self.scope.push(argument));
        let count = self.input.count(1, "operations")?;
        self.ops(Some(count))?;
        self.scope.plain = outer.0;
        self.scope.rest.truncate(outer.1);
        Ok(Block { arguments, ops: start..self.body.ops.next_id() })
    }
}
