//! The one checker of regular rules. `spec/spirv/terms.spec` explains the language.

use irkit_model::spirv::{Id, Op};
use irkit_spec::Rule;
use irkit_spec::spirv::terms::{Atom, Clause, Constraint, Measure, Path, Setting, Step, Subject, Test};
use irkit_spec::spirv::{AddressingModel, Entry};

use super::analysis::{Facts, Import, Role, Type};
use super::fault::{Check, Fault};

/// The instruction that clauses are applied to.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub facts: &'a Facts<'a>,
    pub result: &'a Type<'a>,
    pub operands: &'a [u32],
    /// The set, for an extended instruction.
    pub import: Option<Import>,
}

impl<'a> Scope<'a> {
    /// For clauses about one id, outside any instruction.
    pub fn bare(facts: &'a Facts<'a>) -> Self {
        Self { facts, result: &facts.types[0], operands: &[], import: None }
    }

    /// Applies the rows of an instruction. `entry` is its row of the grammar, for the message.
    #[inline]
    pub fn check(&self, constraints: &[Constraint], entry: Option<&'static Entry>) -> Check {
        for constraint in constraints {
            let Subject::Operand(first) = constraint.subject else {
                if self.holds(constraint.clause, self.result.id, self.result) {
                    continue;
                }
                return Err(self.explain_constraint(constraint, None, entry));
            };
            let mut position = usize::from(first);
            while let Some(&id) = self.operands.get(position) {
                if !self.holds(constraint.clause, Id(id), self.facts.ty(Id(id))) {
                    return Err(self.explain_constraint(constraint, Some(position), entry));
                } else if !constraint.repeats {
                    break;
                }
                position += 1;
            }
        }
        Ok(())
    }

    /// Applies clauses to `id`, which the message calls `subject`.
    pub fn check_id(&self, rule: &'static Rule, clauses: &[&Clause], id: Id, subject: &dyn std::fmt::Display) -> Check {
        match clauses.iter().find(|clause| !self.holds(clause, id, self.facts.ty(id))) {
            Some(clause) => Err(self.explain(rule, clause, id, &subject.to_string())),
            None => Ok(()),
        }
    }

    #[inline(always)]
    fn holds(&self, clause: &Clause, id: Id, ty: &Type) -> bool {
        // A loop, because `Iterator::any` is not inlined around this much code.
        for atom in clause.any {
            if self.answer(atom, id, ty) == atom.expected {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn resolve<'b>(&'b self, path: &Path, id: Id, ty: &'b Type<'b>) -> (Id, &'b Type<'b>) {
        let (id, mut ty) = match path.subject {
            Subject::Itself => (id, ty),
            Subject::Result => (self.result.id, self.result),
            Subject::Operand(index) => {
                let id = Id(self.operands.get(usize::from(index)).copied().unwrap_or(0));
                (id, self.facts.ty(id))
            }
        };
        for step in path.steps {
            ty = self.facts.ty(match step {
                None => break,
                Some(Step::Component) => ty.component,
                Some(Step::Element) if !ty.is_pointer() => ty.element,
                Some(Step::Pointee) if ty.is_pointer() => ty.element,
                Some(Step::Element | Step::Pointee) => Id::NONE,
                Some(Step::First) => ty.member(0),
                Some(Step::Second) => ty.member(1),
            });
        }
        (id, ty)
    }

    #[inline(always)]
    fn answer(&self, atom: &Atom, own_id: Id, own: &Type) -> bool {
        let (facts, (id, ty)) = (self.facts, self.resolve(&atom.path, own_id, own));
        match atom.test {
            Test::Fits(pattern) => ty.traits.0 & !pattern.0 == 0,
            Test::DeclaredBy(ops) => ops.contains(&ty.op),
            Test::Holds(content) => ty.holds(content),
            Test::Matches(measure, ref path, other_measure) => {
                let (other_id, other) = self.resolve(path, own_id, own);
                self.measure(measure, id, ty) == self.measure(other_measure, other_id, other)
            }
            Test::DefinedBy(ops) => ops.iter().any(|&op| op == facts.op(id)),
            Test::PointsInto(classes) => classes.contains(&ty.storage),
            Test::Measures(measure, number) => self.measure(measure, id, ty) == number,
            Test::Constant => facts.op(id).is_constant(),
            Test::Type => facts.def(id).role.has(Role::TYPE),
            Test::Calls(ops) => facts.extended(id).zip(self.import).is_some_and(|((set, op, _), own)| {
                ops.contains(&op)
                    && (facts.fields::<Id>(id) == own.id || set.is_debug_info() && own.set.is_debug_info())
            }),
            Test::Decorated(decoration) => facts.decorations.has(id, decoration),
            Test::Within(low, high) => {
                let within = |value| value >= low.into() && (value <= high.into() || high == u32::MAX);
                facts.unsigned(id).is_none_or(within) && !facts.is_negative(id)
            }
            Test::Capability(capability) => facts.has(capability),
            Test::Extension(extension) => facts.has_extension(extension),
            Test::Since(version) => facts.version >= version,
            // A revision that is no number has been reported at the import.
            Test::Revision(first) => {
                self.import.and_then(|import| import.revision).is_none_or(|revision| revision >= first)
            }
            Test::Setting(setting) => self.setting(setting),
        }
    }

    fn setting(&self, setting: Setting) -> bool {
        let (facts, options, addressing) = (self.facts, self.facts.options, self.facts.preamble.addressing);
        match setting {
            Setting::Vulkan => facts.vulkan,
            Setting::Opencl => facts.opencl,
            Setting::Logical => addressing == AddressingModel::Logical,
            Setting::Physical32 => addressing == AddressingModel::Physical32,
            Setting::Physical64 => addressing == AddressingModel::Physical64,
            Setting::BufferAddresses => addressing == AddressingModel::PhysicalStorageBuffer64,
            Setting::BeforeLegalization => options.before_hlsl_legalization,
            Setting::RelaxedPointers => options.relax_logical_pointer || options.before_hlsl_legalization,
            Setting::AnyBitwiseWidth => options.allow_vulkan_32_bit_bitwise,
        }
    }

    #[inline(always)]
    fn measure(&self, measure: Measure, id: Id, ty: &Type) -> u32 {
        match measure {
            Measure::Type => ty.id.0,
            Measure::Dim | Measure::Columns => ty.dim,
            Measure::Width => ty.width,
            Measure::Storage => ty.storage.0,
            Measure::Bits => ty.width.wrapping_mul(ty.dim),
            Measure::Rows => self.facts.ty(ty.element).dim,
            Measure::Length => self.facts.length(ty).unwrap_or(0) as u32,
            Measure::Members => ty.members().len() as u32,
            Measure::Access => ty.fields(),
            Measure::Literal => id.0,
        }
    }

    #[cold]
    fn explain_constraint(&self, constraint: &Constraint, position: Option<usize>, entry: Option<&Entry>) -> Fault {
        let name = format!("{}{}", if self.import.is_some() { "" } else { "Op" }, entry.map_or("", Entry::name));
        let Some(position) = position else {
            return self.explain(constraint.rule, constraint.clause, self.result.id, &format!("the result of {name}"));
        };
        let named: Vec<_> = entry.map_or(&[][..], Entry::operands).iter().map(|operand| operand.name()).collect();
        let label = named.iter().filter(|name| !name.starts_with("IdResult")).take(position + 1).last().unwrap_or(&"");
        self.explain(constraint.rule, constraint.clause, Id(self.operands[position]), &format!("`{label}` of {name}"))
    }

    #[cold]
    fn explain(&self, rule: &'static Rule, clause: &Clause, id: Id, subject: &str) -> Fault {
        let (facts, ty) = (self.facts, self.facts.ty(id));
        let first = &clause.any[0];
        let mut found = match first.test {
            _ if ty.id == id => format!("; found {ty}"),
            Test::Within(..) => format!(
                "; {id} is {}",
                if facts.is_negative(id) { "negative".to_owned() } else { facts.unsigned(id).unwrap_or(0).to_string() }
            ),
            Test::DefinedBy(_) | Test::Constant | Test::Type | Test::Calls(_) => {
                match facts.extended(id).and_then(|(set, op, _)| set.instruction(op)) {
                    Some(called) => format!("; {id} comes from {}", called.name()),
                    None => format!("; {id} comes from {}", facts.op(id)),
                }
            }
            _ if ty.op == Op::Nop => format!("; {id} has no type"),
            _ => format!("; {id} has the type {ty}"),
        };
        if let Test::Matches(_, path, measure) = first.test
            && measure != Measure::Literal
        {
            found += &format!(", against {}", self.resolve(&path, id, ty).1);
        }
        let message = clause.text.replacen("{}", subject, 1).replace("{}", "it") + &found;
        Fault::new(rule, format_args!("{message}")).vuid(clause.vuid).see(facts.at(id), "defined here")
    }
}
