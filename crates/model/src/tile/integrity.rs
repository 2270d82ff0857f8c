//! Checking that the parts of a module fit together, and that bytecode can hold them.
//!
//! The reader gives only such modules. The verifier, the printer and the writer count on that, and so they first ask it
//! of a module that may have been changed. Ids that name nothing are no concern here, as a file can have them too.

use irkit_spec::tile::{
    DebugFieldSpec, FieldKind, SectionKind, TypeField, TypeKind, Version, Visibility, function_flags, rules,
};

use super::encoding::{Encoding, Form, Spelling};
use super::{Arg, Attribute, Body, Function, FunctionId, Module, OpId, OpRef, Type, ValueId};
use crate::{Diagnostic, Place, Table};

/// What is wrong with a part, as the end of a sentence about it.
type Flaw = &'static str;
type Check = Result<(), Flaw>;

const FOREIGN: Flaw = "has an attribute or a list of arguments that the body lacks";
const TOO_WIDE: Flaw = "has a number that does not fit its width";

#[inline(always)]
fn require(holds: bool, flaw: Flaw) -> Check {
    if holds { Ok(()) } else { Err(flaw) }
}

#[cold]
fn malformed(part: impl std::fmt::Display, flaw: &str, place: Place) -> Box<Diagnostic> {
    Box::new(Diagnostic::error(&rules::READ_MODEL, place, format!("{part} {flaw}")))
}

fn fit_32_bits(numbers: &[i64]) -> Check {
    require(numbers.iter().all(|&number| i32::try_from(number).is_ok()), TOO_WIDE)
}

impl Module {
    /// Checks that everything outside the bodies is something that bytecode can hold.
    ///
    /// Only a module that was built or changed can fail. Whether it is valid is for the verifier to say.
    pub fn check(&self) -> Result<(), Box<Diagnostic>> {
        let in_table = |kind, index: u32, flaw| {
            let entry = if kind == SectionKind::Types { "type" } else { "the debug node at position" };
            malformed(format_args!("{entry} {index}"), flaw, self.entry_place(kind, index))
        };
        for (id, ty) in self.types.iter().filter_map(|(id, ty)| Some((id, ty.as_ref().ok()?))) {
            check_type(ty, self.version).map_err(|flaw| in_table(SectionKind::Types, id.0, flaw))?;
        }
        for (node, index) in self.debug.nodes.iter().zip(0..) {
            let is_too_new = |(row, field): (&DebugFieldSpec, u32)| row.since > self.version && field != 0;
            if node.as_ref().is_ok_and(|node| node.kind.spec().fields.iter().zip(node.fields).any(is_too_new)) {
                return Err(in_table(SectionKind::Debug, index, "has flags that its version lacks"));
            }
        }
        for global in self.globals.iter().filter(|_| self.version < Version::V13_3) {
            if global.constant || global.visibility != Visibility::PUBLIC {
                let (name, place) = (self.excerpt(global.name), global.place());
                return Err(malformed(
                    format_args!("global `{name}`"),
                    "is constant or private, which needs version 13.3",
                    place,
                ));
            }
        }
        for (id, function) in self.functions.iter() {
            self.check_function(function).map_err(|flaw| self.in_function(id, None, flaw))?;
        }
        check_encoding(&self.encoding).map_err(|flaw| malformed("the recorded encoding", flaw, Place::default()))
    }

    /// The body of a function, if it is [consistent](Body::check), fits the function's type and can be encoded.
    pub fn checked_body(&self, id: FunctionId) -> Result<&Body, Box<Diagnostic>> {
        let missing = || malformed(format_args!("function {}", id.0), "does not exist", Place::default());
        let Function { body, signature, .. } = self.functions.get(id).ok_or_else(missing)?;
        let parameters = self.ty(*signature).map_or(&[][..], |ty| &ty.parameters);
        if body.types.values().get(..body.parameters as usize) != Some(parameters) {
            return Err(self.in_function(id, None, "has other parameters than its type"));
        }
        if let Some(refusal) = &body.refusal {
            return Err(self.in_function(id, None, &format!("lacks a change that was refused: {refusal}")));
        }
        let check_attribute = |attribute: &Attribute, kind| match (attribute, kind) {
            (Attribute::Number(number), FieldKind::I32) => fit_32_bits(&[*number]),
            (Attribute::Numbers(numbers), FieldKind::I32s) => fit_32_bits(numbers),
            (_, FieldKind::I64 | FieldKind::Bools) | (Attribute::DivBy { .. } | Attribute::Bounded { .. }, _) => Ok(()),
            _ => self.check_attribute(attribute),
        };
        body.check_with(check_attribute).map_err(|(op, flaw)| self.in_function(id, Some(op), flaw))?;
        check_spellings(&body.spellings).map_err(|flaw| self.in_function(id, None, flaw))?;
        Ok(body)
    }

    fn in_function(&self, id: FunctionId, op: Option<OpId>, flaw: &str) -> Box<Diagnostic> {
        let Function { name, body, .. } = &self.functions[id];
        match op.and_then(|op| Some((op, body.ops.get(op)?.opcode))) {
            Some((op, opcode)) => malformed(format_args!("`{opcode}`"), flaw, body.place(id, op)),
            None => malformed(format_args!("function `{}`", self.excerpt(*name)), flaw, self.place(id)),
        }
    }

    fn check_function(&self, function: &Function) -> Check {
        use function_flags::{ENTRY, HINTS, PRIVATE};
        let is_modern = self.version >= Version::V13_5;
        let known = PRIVATE | ENTRY | if function.entry && !is_modern { HINTS } else { 0 };
        require(function.reserved_flags & known == 0, "has reserved flags that have a meaning")?;
        require(function.entry || function.hints.is_none(), "has hints, but is not an entry")?;
        require(
            is_modern || function.argument_attributes.is_none(),
            "has attributes of arguments, which need version 13.5",
        )?;
        function.hints.iter().chain(&function.argument_attributes).try_for_each(|root| self.check_attribute(root))
    }

    /// Checks an attribute that is written with its tag.
    fn check_attribute(&self, root: &Attribute) -> Check {
        root.nested().try_for_each(|attribute| match *attribute {
            Attribute::Number(_) | Attribute::Numbers(_) => Err("has a number without a type where it needs one"),
            Attribute::Integer(id, bits) | Attribute::Float(id, bits) => {
                let is_suited = |kind: &TypeKind| match attribute {
                    Attribute::Float(..) => kind.is_float(),
                    _ => kind.is_integer(),
                };
                let kind = self.ty(id).map(|ty| ty.kind).filter(is_suited);
                require(
                    u64::BITS - bits.leading_zeros() <= kind.ok_or("has a number of another type")?.spec().bits,
                    TOO_WIDE,
                )
            }
            _ => Ok(()),
        })
    }
}

fn check_type(ty: &Type, version: Version) -> Check {
    use TypeField::*;
    let has = |field| ty.kind.spec().since_of(field).is_some_and(|since| since <= version);
    let fields = [
        (ty.shape.is_empty(), &[Shape, TileShape][..]),
        (ty.strides.is_empty(), &[Strides, TraversalStrides]),
        (ty.dim_map.is_empty(), &[DimMap]),
        (ty.sparse_dim == 0, &[SparseDim]),
        (ty.padding.is_none(), &[Padding]),
        (ty.ptr_attr.is_none(), &[PtrAttr]),
        (ty.parameters.is_empty() && ty.results.is_empty(), &[Parameters]),
    ];
    let fit = fields.iter().all(|(is_empty, rows)| *is_empty || rows.iter().copied().any(has));
    require(fit, "has a field that its kind lacks in this version")?;
    let narrow = [&ty.shape, &ty.strides, &ty.dim_map];
    narrow.into_iter().filter(|_| has(TileShape)).try_for_each(|numbers| fit_32_bits(numbers))
}

fn check_encoding(encoding: &Encoding) -> Check {
    for section in &encoding.sections {
        let alignment = section.alignment.unwrap_or(1);
        let reach = u64::from(encoding.size).max(section.kind.spec().alignment);
        let is_aligned = alignment.is_power_of_two() && (section.kind.spec().alignment..=reach).contains(&alignment);
        require(is_aligned, "has a section with an alignment that no file of its size can have")?;
    }
    let mut counting = SectionKind::ALL.iter().filter_map(|&kind| encoding.section(kind));
    require(counting.all(|section| section.hidden.is_none()), "hides a section that counts")?;
    for (table, &kind) in encoding.tables.iter().zip(SectionKind::ALL) {
        let fit = kind == SectionKind::Constants || table.starts.iter().all(|&start| start <= u32::MAX.into());
        let is_whole = |data: &[u8]| fit && data.len() == table.data.len();
        require(table.tangled.as_deref().is_none_or(is_whole), "has a table that does not fit its data")?;
    }
    check_spellings(&encoding.spellings)
}

fn check_spellings(spellings: &[Spelling]) -> Check {
    let means_its_value = |&Spelling { form, value, ref bytes, .. }: &Spelling| {
        let is_varint =
            bytes.len() <= 10 && bytes.iter().position(|byte| byte & 0x80 == 0) == Some(bytes.len().wrapping_sub(1));
        let varint = is_varint.then(|| bytes.iter().rfold(0, |all: u64, byte| all << 7 | u64::from(byte & 0x7F)));
        let meaning = match form {
            Form::Spare => Some(value),
            Form::Padding => Some(bytes.len() as u64),
            Form::Bool => (bytes.len() <= 1).then(|| bytes.iter().any(|&byte| byte != 0).into()),
            Form::WideIndex => (**bytes).try_into().ok().map(|wide| u64::from_le_bytes(wide).min(u32::MAX.into())),
            Form::Varint => varint,
            Form::Low32 => varint.map(|number| number & u64::from(u32::MAX)),
            Form::Index => varint.map(|number| number.min(u32::MAX.into())),
            Form::Tag => varint.map(|tag| if value == 0 && is_unknown_debug_tag(tag) { 0 } else { tag & 0xFF }),
            Form::Flags(known) => varint.map(|flags| flags & u64::from(known)),
            Form::VarintBool => varint.map(|number| number.min(1)),
            Form::Predicate => varint.map(|flags| flags & 3),
        };
        meaning == Some(value)
    };
    require(spellings.iter().all(means_its_value), "has a spelling that stands for another number")
}

fn is_unknown_debug_tag(tag: u64) -> bool {
    irkit_spec::tile::DebugKind::from_code(tag & 0xFF).is_none()
}

impl Body {
    /// Checks that the tables fit together: each attribute suits its field, each value is defined once, and blocks nest.
    ///
    /// A list or a region that the body lacks is empty to every reader, so it is no flaw.
    pub fn check(&self) -> Result<(), Box<Diagnostic>> {
        let refuse = |(op, flaw): (OpId, _)| malformed(format_args!("operation {}", op.0), flaw, Place::default());
        self.check_with(|_, _| Ok(())).map_err(refuse)
    }

    fn check_with(&self, check_attribute: impl Fn(&Attribute, FieldKind) -> Check) -> Result<(), (OpId, Flaw)> {
        let mut checker = Checker { is_defined: vec![false; self.types.len()].into(), ends: vec![self.ops.next_id()] };
        (0..self.parameters).try_for_each(|value| checker.define(ValueId(value))).map_err(|flaw| (OpId(0), flaw))?;
        for (id, stored) in self.ops.iter() {
            let op = self.get(id).filter(|op| stored.present >> op.spec.fields.len() == 0);
            let op = op.ok_or((id, "has other fields than its opcode"))?;
            checker.op(op, &check_attribute).map_err(|flaw| (id, flaw))?;
        }
        Ok(())
    }
}

struct Checker {
    is_defined: Table<ValueId, bool>,
    /// Where each block ends that has been seen and not left, the nearest last.
    ends: Vec<OpId>,
}

impl Checker {
    #[inline(always)]
    fn define(&mut self, value: ValueId) -> Check {
        let is_new = self.is_defined.get_mut(value).is_some_and(|is_defined| !std::mem::replace(is_defined, true));
        require(is_new, "defines a value that has no type, or is defined already")
    }

    #[inline(always)]
    fn op(&mut self, op: OpRef, check_attribute: &impl Fn(&Attribute, FieldKind) -> Check) -> Check {
        for slot in op.spec.results() {
            op.values_at(slot).iter().try_for_each(|&result| self.define(result))?;
        }
        if op.spec.flat { Ok(()) } else { self.attributes_and_regions(op, check_attribute) }
    }

    fn attributes_and_regions(
        &mut self,
        op: OpRef,
        check_attribute: &impl Fn(&Attribute, FieldKind) -> Check,
    ) -> Check {
        let body = op.body;
        for slot in op.spec.attributes().filter(|&slot| op.has(slot)) {
            if let Arg::Attribute(id) = op.arg_at(slot) {
                let kind = op.spec.fields[slot].kind;
                check_attribute(body.attributes.get(id).filter(|it| it.suits(kind)).ok_or(FOREIGN)?, kind)?;
            }
        }
        if op.spec.regions().is_empty() {
            return Ok(());
        }
        while self.ends.pop_if(|end| *end <= op.id).is_some() {}
        let (outer, mut next) = (self.ends.len(), OpId(op.id.0 + 1));
        let limit = self.ends.last().copied().unwrap_or_default();
        for block in op.blocks() {
            let is_next = block.ops.start == next && (next..=limit).contains(&block.ops.end);
            require(is_next, "has a block that does not directly follow it, or reaches out of its own")?;
            body.values.get(block.arguments).ok_or(FOREIGN)?.iter().try_for_each(|&argument| self.define(argument))?;
            next = block.ops.end;
            self.ends.push(next);
        }
        self.ends[outer..].reverse();
        Ok(())
    }
}
