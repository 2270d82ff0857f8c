//! Single edits of a SPIR-V module.

use fastrand::Rng;
use irkit_model::spirv::{Definitions, Id, Instruction, InstructionId, LiteralString, Lookup, Module, Op, Operand};
use irkit_spec::spirv::{Entry, ExtSet, Extension, Kind, Quantifier};

/// What tells one kind of instruction from another: its opcode, and the extended instruction, decoration, built-in,
/// mode or storage class that it names.
pub fn target(instruction: Instruction, definitions: &Definitions) -> u32 {
    let [first, second, third, fourth]: [u32; 4] = instruction.fields();
    let decoration = |kind, value| if kind == irkit_spec::spirv::Decoration::BuiltIn.0 { 0x8000 | value } else { kind };
    let detail = match instruction.op {
        op if op.is_extended() => definitions.ext_set(Id(first)).map_or(0, |set| (set as u32) << 10 | second & 0x3FF),
        Op::Decorate => decoration(second, third),
        Op::MemberDecorate => decoration(third, fourth),
        Op::ExecutionMode | Op::ExecutionModeId => second,
        Op::Variable | Op::EntryPoint => first,
        _ => 0,
    };
    detail << 16 | u32::from(instruction.op.0)
}

/// Edits the instruction at `at` in a copy of `module`, and says how.
pub fn edit<'a>(
    module: &Module<'a>,
    definitions: &Definitions,
    at: InstructionId,
    rng: &mut Rng,
) -> Option<(Module<'a>, &'static str)> {
    let (old, mut edited, after) = (module.get(at)?, module.clone(), InstructionId(at.0 + 1));
    let mut editor = Editor { module, definitions, at, rng };
    let (mut op, mut words) = (old.op, old.words.to_vec());
    let kind = match editor.rng.u8(..20) {
        0 => {
            edited.splice(at..after, []).ok()?;
            return Some((edited, "delete"));
        }
        1 => {
            if old.result().is_some() && editor.rng.u8(..8) > 0 {
                words[usize::from(op.shape().has_type)] = edited.fresh_id().0;
            }
            let to = if editor.rng.bool() { after } else { editor.position() };
            edited.splice(to..to, [Instruction { op, words: &words }]).ok()?;
            return Some((edited, "repeat"));
        }
        2 => {
            edited.splice(at..after, []).ok()?;
            let to = editor.position().min(edited.end());
            edited.splice(to..to, [old]).ok()?;
            return Some((edited, "move"));
        }
        3..=5 => {
            op = editor.opcode(op)?;
            "opcode"
        }
        6 => {
            match editor.rng.u8(..3) {
                0 => words.pop().map(drop)?,
                1 => words.push(editor.rng.u32(..4)),
                _ => words.push(editor.earlier_value()?),
            }
            "length"
        }
        _ => editor.operand(old, &mut words)?,
    };
    edited.splice(at..after, [Instruction { op, words: &words }]).ok()?;
    Some((edited, kind))
}

struct Editor<'a> {
    module: &'a Module<'a>,
    definitions: &'a Definitions<'a>,
    at: InstructionId,
    rng: &'a mut Rng,
}

impl Editor<'_> {
    /// Mostly near the edited instruction.
    fn position(&mut self) -> InstructionId {
        let reach = if self.rng.u8(..4) == 0 { u32::MAX } else { 6 };
        InstructionId(
            self.rng.u32(self.at.0.saturating_sub(reach)..=self.at.0.saturating_add(reach).min(self.module.end().0)),
        )
    }

    /// Another opcode that takes the same kinds of operands, mostly from the same chapter.
    fn opcode(&mut self, old: Op) -> Option<Op> {
        let kinds = |op: Op| {
            op.entry()
                .into_iter()
                .flat_map(Entry::operands)
                .filter(|it| it.quantifier == Quantifier::One)
                .map(|it| it.kind)
        };
        let any_class = self.rng.u8(..4) == 0;
        let fits =
            |op: &Op| *op != old && (any_class || op.shape().class == old.shape().class) && kinds(*op).eq(kinds(old));
        self.rng.choice(Op::all().filter(fits).collect::<Vec<_>>())
    }

    fn defined(&mut self, before: InstructionId, fits: impl Fn(Instruction) -> bool) -> Option<u32> {
        let ids =
            self.module.range(InstructionId(0)..before).filter(|(_, it)| fits(*it)).filter_map(|(_, it)| it.result());
        self.rng.choice(ids.collect::<Vec<_>>()).map(u32::from)
    }

    fn earlier_value(&mut self) -> Option<u32> {
        self.defined(self.at, |it| it.op.is_constant() || it.op.is_variable())
    }

    /// Mostly an id like the old one, since any other is refused by the first and simplest rule.
    fn id(&mut self, old: Id) -> Option<u32> {
        let old = self.definitions.definition(old)?;
        let is_forward = old.result().and_then(|id| self.definitions.position(id)) > Some(self.at);
        let before = if is_forward { self.module.end() } else { self.at };
        match self.rng.u8(..10) {
            0 => self.defined(self.module.end(), |_| true),
            1..=3 => self.defined(before, |it| it.op == old.op),
            4..=6 if old.op.shape().has_type => self.defined(before, |it| it.op.is_constant() || it.op.is_variable()),
            _ => self.defined(before, |it| {
                it.op.is_type() == old.op.is_type() && it.op.shape().has_type == old.op.shape().has_type
            }),
        }
    }

    fn number(&mut self, old: u32) -> u32 {
        match self.rng.u8(..8) {
            0 => old.wrapping_add(1),
            1 => old.wrapping_sub(1),
            2 => old ^ 1 << self.rng.u32(..16),
            3 => [u32::MAX, 1 << 31, old / 2, old.wrapping_mul(2)][self.rng.usize(..4)],
            4 => 1 << self.rng.u32(..8),
            _ => self.rng.u32(..8),
        }
    }

    /// Operands for an enumerant that was not there before.
    fn parameters(&mut self, entry: &Entry) -> Option<Vec<u32>> {
        let needed = entry.operands().iter().filter(|operand| operand.quantifier == Quantifier::One);
        let words = needed.map(|operand| match operand.kind {
            Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics => self.earlier_value(),
            kind => {
                Some(self.rng.choice(kind.enumerants()).map_or_else(|| self.number(4) & 0xFF, |entry| entry.number))
            }
        });
        words.collect()
    }

    fn operand(&mut self, old: Instruction, words: &mut Vec<u32>) -> Option<&'static str> {
        let mut operands = Vec::new();
        old.visit_operands(self.definitions, |index, operand| operands.push((index, operand))).ok()?;
        let (index, operand) = self.rng.choice(operands)?;
        let (word, kind) = match operand {
            Operand::Result(_) if self.rng.u8(..8) > 0 => return None,
            Operand::Result(_) => (self.rng.u32(..=self.module.header.bound), "result"),
            Operand::ResultType(id) => (self.id(id)?, "type"),
            Operand::Id(id) => (self.id(id)?, "id"),
            Operand::Integer(_) | Operand::Float(_) | Operand::Number(..) => (self.number(words[index]), "literal"),
            Operand::SpecOp(op) => (self.opcode(op)?.0.into(), "opcode"),
            Operand::ExtOp(set, _) => (self.rng.choice(set.instructions())?.number, "opcode"),
            Operand::String(string) => {
                let text = match old.op {
                    Op::Extension => self.rng.choice(Extension::ALL)?.name(),
                    Op::ExtInstImport => self.rng.choice(ExtSet::ALL)?.name(),
                    _ => self.rng.choice(["", "main", "other"])?,
                };
                words.splice(index..index + string.0.len(), LiteralString::encode(text.as_bytes()));
                return Some("string");
            }
            Operand::Enumerant(kind, before) => {
                // The low values are the common ones.
                let among = if self.rng.bool() { kind.enumerants().len().min(48) } else { kind.enumerants().len() };
                let entry = self.rng.choice(&kind.enumerants()[..among])?;
                let kinds = |entry: &Entry| entry.operands().iter().map(|operand| operand.kind);
                if !kinds(entry).eq(kinds(before)) {
                    words.truncate(index + 1);
                    words.extend(self.parameters(entry)?);
                }
                (entry.number, "enumerant")
            }
            Operand::Mask(kind, mask) => {
                let bit = self.rng.choice(kind.enumerants())?;
                let lower =
                    kind.enumerants().iter().filter(|entry| entry.number < bit.number && entry.number & mask != 0);
                let start = (index + 1 + lower.map(|entry| entry.operands().len()).sum::<usize>()).min(words.len());
                if mask & bit.number == 0 {
                    words.splice(start..start, self.parameters(bit)?);
                } else {
                    words.drain(start..words.len().min(start + bit.operands().len()));
                }
                (mask ^ bit.number, "mask")
            }
        };
        words[index] = word;
        Some(kind)
    }
}
