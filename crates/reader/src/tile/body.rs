//! Function bodies: one decoder, driven by the row of each operation.

use std::num::NonZeroU32;

use irkit_model::tile::{Arg, Attribute, Block, Body, FunctionId, Module, Op, OpId, ValueId};
use irkit_model::{Place, Span};
use irkit_spec::tile::{FieldKind, FieldSpec, OpSpec, Opcode, rules};

use super::Error;
use super::attributes::Context;
use super::input::{Budget, Input, Result};

struct Reader<'a> {
    module: &'a Module,
    input: Input<'a>,
    body: Body,
    /// The value that each number of the file stands for at this point.
    scope: &'a mut Vec<ValueId>,
    /// How much deeper regions and attributes may nest.
    depth: u32,
    /// The operation whose own fields are being read.
    current: Option<(OpId, Opcode)>,
}

/// Gives as much of the body as could be read.
pub(super) fn read(
    file: &[u8],
    budget: &Budget,
    module: &Module,
    id: FunctionId,
    scope: &mut Vec<ValueId>,
) -> (Body, Result<()>) {
    let function = &module.functions[id];
    let input = Input::new(file, function.extent.clone());
    let mut reader = Reader { module, input, body: Body::default(), scope, depth: budget.depth, current: None };
    let parameters = module.ty(function.signature).map_or(&[][..], |ty| &ty.parameters);
    let outcome = budget.spend(parameters.len(), function.offset, "the parameters of the functions").and_then(|()| {
        // Typical sizes, so that the tables seldom have to grow.
        let (body, ops) = (&mut reader.body, function.extent.len() / 5);
        body.ops.values_mut().reserve_exact(ops);
        body.args.values_mut().reserve_exact(ops * 4);
        body.types.values_mut().reserve_exact(parameters.len() + ops);
        body.types.values_mut().extend(parameters);
        body.parameters = parameters.len() as u32;
        reader.scope.clear();
        reader.scope.extend(body.types.ids());
        while reader.input.left() > 0 {
            reader.op()?;
        }
        Ok(())
    });
    let outcome = outcome.map_err(|mut error| {
        let instruction = reader.current.and_then(|(op, _)| NonZeroU32::new(op.0 + 1));
        error.0.place = Place { function: Some(id.0), instruction, ..error.0.place };
        error.0.source = module.source(error.0.place);
        if let Some((_, opcode)) = reader.current {
            error.0.message.insert_str(0, &format!("`{opcode}`: "));
        }
        error
    });
    (Body { spellings: reader.input.spellings, ..reader.body }, outcome)
}

impl Reader<'_> {
    #[cold]
    fn miscount(&self, what: &str, expected: &str, count: usize, found: u64) -> Error {
        self.input.error(&rules::READ_OPERATION, format!("the number of {what} is {found}, not {expected}{count}"))
    }

    fn op(&mut self) -> Result<()> {
        self.current = None;
        let (id, offset, code) = (self.body.ops.next_id(), self.input.offset(), self.input.varint("opcode")?);
        let unknown = || Error::new(&rules::READ_OPERATION, offset, format!("{code} is no opcode of a function body"));
        let opcode = Opcode::from_code(code).ok_or_else(unknown)?;
        self.current = Some((id, opcode));

        let (spec, first_arg, first_result) = (opcode.spec(), self.body.args.len(), self.body.types.next_id());
        self.results(spec)?;
        let results = (first_result.0..self.body.types.next_id().0).map(ValueId);
        self.attributes_and_operands(spec)?;
        spec.regions().for_each(|_| self.body.args.push(Arg::Absent));
        let args = self.body.args.since(first_arg);
        self.body.ops.push(Op { opcode, args, end: OpId(id.0 + 1), offset });
        if !spec.regions().is_empty() {
            self.regions(id, opcode, args)?;
        }
        self.scope.extend(results);
        Ok(())
    }

    #[inline]
    fn define(&mut self) -> Result<ValueId> {
        Ok(self.body.types.push(self.input.id("type")?))
    }

    #[inline(always)]
    fn operand(&mut self) -> Result<ValueId> {
        let number = self.input.varint("operand")?;
        let value = usize::try_from(number).ok().and_then(|number| self.scope.get(number).copied());
        let undefined =
            || self.input.error(&rules::DOMINANCE_USE_BEFORE_DEFINITION, format!("there is no value {number}"));
        value.or_else(|| ValueId::undefined(number)).ok_or_else(undefined)
    }

    fn values(&mut self, count: usize, value: impl Fn(&mut Self) -> Result<ValueId>) -> Result<Span<ValueId>> {
        let start = self.body.values.len();
        for _ in 0..count {
            let value = value(self)?;
            self.body.values.push(value);
        }
        Ok(self.body.values.since(start))
    }

    fn list(&mut self, count: usize, value: impl Fn(&mut Self) -> Result<ValueId>) -> Result<Arg> {
        let values = self.values(count, value)?;
        Ok(if count == 0 { Arg::Absent } else { Arg::Values(self.body.lists.push(values)) })
    }

    #[inline]
    fn results(&mut self, spec: &OpSpec) -> Result<()> {
        let (rows, version) = (&spec.fields[spec.results()], self.module.version);
        if spec.counts_results {
            let count = self.input.count(1, "results")?;
            if rows.first().is_some_and(|row| row.list) {
                return self.list(count, Self::define).map(|list| self.body.args.push(list));
            }
            let expected = rows.iter().filter(|row| row.since <= version).count();
            if count != expected {
                return Err(self.miscount("results", "", expected, count as u64));
            }
        }
        for row in rows {
            let result = if row.since <= version { Arg::Value(self.define()?) } else { Arg::Absent };
            self.body.args.push(result);
        }
        Ok(())
    }

    #[inline]
    fn attributes_and_operands(&mut self, spec: &OpSpec) -> Result<()> {
        let version = self.module.version;
        let flags =
            if spec.flags.is_some_and(|since| since <= version) { self.input.flags(spec.flag_bits)? } else { 0 };
        let is_present = |row: &FieldSpec| row.since <= version && flags & row.bit == row.bit;
        for row in &spec.fields[spec.attributes()] {
            let arg = if is_present(row) { self.attribute(row)? } else { Arg::Absent };
            self.body.args.push(arg);
        }

        let rows = &spec.fields[spec.operands()];
        let listed = spec.shares_count.then(|| self.shared_count(rows.len() - 1)).transpose()?;
        for row in rows {
            let arg = if row.list {
                let count = listed.map_or_else(|| self.input.count(1, "operands"), Ok)?;
                self.list(count, Self::operand)?
            } else if let Some(count) = listed.filter(|&count| row.optional && count != 1) {
                if count > 1 {
                    return Err(self.miscount("operands", "at most ", rows.len(), count as u64));
                }
                Arg::Absent
            } else if is_present(row) {
                Arg::Value(self.operand()?)
            } else {
                Arg::Absent
            };
            self.body.args.push(arg);
        }
        Ok(())
    }

    /// How many operands there are besides the `fixed` ones.
    fn shared_count(&mut self, fixed: usize) -> Result<usize> {
        let count = self.input.count(1, "operands")?;
        count.checked_sub(fixed).ok_or_else(|| self.miscount("operands", "at least ", fixed, count as u64))
    }

    #[inline]
    fn attribute(&mut self, row: &FieldSpec) -> Result<Arg> {
        Ok(match row.kind {
            FieldKind::Flag => Arg::Set,
            FieldKind::Enum(..) => Arg::Enum(self.input.low32(row.name)?),
            FieldKind::String | FieldKind::Symbol => Arg::String(self.input.id(row.name)?),
            FieldKind::Constant => Arg::Constant(self.input.id(row.name)?),
            _ => self.stored_attribute(row).map(|attribute| Arg::Attribute(self.body.attributes.push(attribute)))?,
        })
    }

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

    fn regions(&mut self, id: OpId, opcode: Opcode, args: Span<Arg>) -> Result<()> {
        let (slots, count) = (opcode.spec().regions(), self.input.varint("number of regions")?);
        if count != slots.len() as u64 {
            return Err(self.miscount("regions", "", slots.len(), count));
        }
        let too_deep = || self.input.error(&rules::LIMIT_EXCEEDED, "regions nest deeper than the limit");
        self.depth = self.depth.checked_sub(1).ok_or_else(too_deep)?;
        for slot in slots {
            let count = self.input.count(2, "blocks")?;
            let mut blocks = Vec::with_capacity(count.min(1));
            for _ in 0..count {
                blocks.push(self.block()?);
                self.current = Some((id, opcode));
            }
            self.body.args[args][slot] = Arg::Region(self.body.regions.push(blocks));
        }
        self.depth += 1;
        self.body.ops[id].end = self.body.ops.next_id();
        Ok(())
    }

    fn block(&mut self) -> Result<Block> {
        let (outer, count) = (self.scope.len(), self.input.count(1, "block arguments")?);
        let (arguments, start) = (self.values(count, Self::define)?, self.body.ops.next_id());
        self.scope.extend(&self.body.values[arguments]);
        for _ in 0..self.input.count(1, "operations")? {
            self.op()?;
        }
        self.scope.truncate(outer);
        Ok(Block { arguments, ops: start..self.body.ops.next_id() })
    }
}
