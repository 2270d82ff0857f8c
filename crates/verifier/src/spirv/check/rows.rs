//! The fault of a row of `spec/spirv/`. `cargo xtask codegen` compiles the rows themselves into each pass.

use irkit_model::spirv::{Id, Op};
use irkit_model::{Origin, Value};
use irkit_spec::spirv::{Entry, Kind};

use super::{About, Blame, Check, Site, rules};
use crate::fault::Fault;
use crate::message::Message;
use crate::spirv::facts::Facts;

/// The compiled rows of one instruction, decoration or built-in.
pub type Rows = fn(&Facts, &Site) -> Check;

/// The demands of one pass. They hold offsets and no pointers, so the loader has nothing to relocate.
pub struct Table {
    pub text: &'static str,
    pub shown: &'static [Shown],
    pub demands: &'static [Demand],
}

/// A start and an end in a list of the [`Table`].
#[derive(Clone, Copy)]
pub struct Span(pub u32, pub u32);

/// One thing that a row demands.
pub struct Demand {
    /// The index into [`rules::ALL`].
    pub rule: u16,
    pub vuid: u16,
    pub file: Span,
    pub line: u32,
    pub text: Span,
    /// What the message adds about the instruction at hand.
    pub shown: Span,
    /// It is empty if there is none.
    pub help: Span,
}

pub struct Shown {
    pub name: Span,
    pub at: At,
    pub aspect: Aspect,
}

/// A part of an instruction.
#[derive(Clone, Copy)]
pub enum At {
    Result,
    /// The id that it defines.
    Declared,
    /// What its variable holds.
    Held,
    Operand(u8),
    /// That operand of a list which breaks the row.
    Each,
}

#[derive(Clone, Copy)]
pub enum Aspect {
    Type,
    /// The instruction that defines it.
    Origin,
    /// The value of a constant, as an operand of this kind.
    Value(Kind),
    Literal(Kind),
}

impl Table {
    fn text(&self, Span(start, end): Span) -> &'static str {
        &self.text[start as usize..end as usize]
    }

    /// The fault for the demand with this index. `each` is the position of the operand, if the row is about a list.
    pub fn breach(&self, facts: &Facts, site: &Site, index: usize, each: usize) -> Check {
        let demand = &self.demands[index];
        let (message, text) = (Message::default(), self.text(demand.text));
        match site.about {
            About::Instruction => message.write(format_args!("{}: {text}", message.mention("op", &site.op))),
            About::Call(call) => {
                let name = call.import.set.instruction(call.op).map_or("", Entry::name);
                message.write(format_args!("{}: {text}", message.mention("op", &name)));
            }
            About::Decoration(name) => message.write(format_args!("{}: {text}", message.mention("decoration", &name))),
            About::BuiltIn(name) => message.write(format_args!("{}: {text}", message.mention("built_in", &name))),
            About::Interface(entry) => {
                let variable = site.operand(0);
                let (variable, name) = (message.mention("variable", &variable), message.mention("name", &entry.name));
                message.write(format_args!("{variable} in the interface of `{name}`: {text}"));
            }
        }
        let shown = self.shown[demand.shown.0 as usize..demand.shown.1 as usize].iter();
        let ids = Vec::from_iter(shown.filter_map(|it| it.write(facts, site, self.text(it.name), each, &message)));
        let origin = Origin { file: self.text(demand.file), line: demand.line };
        let mut check = Fault::raise(facts, rules::ALL[usize::from(demand.rule)], demand.vuid, origin, &message);
        if !matches!(site.about, About::Decoration(_) | About::Interface(_)) {
            // A result type that an operand is only compared with needs no note.
            let noted = ids.iter().enumerate().filter(|&(index, &id)| index == 0 || id != site.ty.id);
            check = noted.fold(check, |check, (_, &id)| check.see(facts.at(id), "defined here"));
        }
        let help = self.text(demand.help);
        if help.is_empty() { check } else { check.help(help) }
    }
}

impl Shown {
    /// Adds to the message, and gives the id that it has spoken of.
    fn write(&self, facts: &Facts, site: &Site, name: &'static str, each: usize, message: &Message) -> Option<Id> {
        let id = match self.at {
            At::Result => site.ty.id,
            At::Declared => return None,
            At::Held => site.held(facts).id,
            At::Operand(position) => Id(*site.operands.get(usize::from(position))?),
            At::Each => site.operand(each),
        };
        let (ty, opcode) = (facts.ty(id), facts.op(id));
        let (label, own, own_type) = (name.replace('_', " "), message.mention(name, &id), message.mention("type", &ty));
        match self.aspect {
            Aspect::Literal(kind) => {
                message.write(format_args!("; `{label}` is "));
                add_number(message, name, kind, id.0.into());
                return None;
            }
            _ if matches!(self.at, At::Result) => message.write(format_args!("; the result has the type {own_type}")),
            _ if matches!(self.at, At::Held) => message.write(format_args!("; the variable holds {own_type}")),
            _ if ty.id == id => message.write(format_args!("; `{label}` is {}", message.mention(name, &ty))),
            Aspect::Value(kind) if let Some(value) = facts.value(id) => {
                message.write(format_args!("; {own} is "));
                add_number(message, "value", kind, value);
            }
            Aspect::Type if ty.op != Op::Nop => message.write(format_args!("; {own} has the type {own_type}")),
            _ => match facts.extended(id).and_then(|(set, op, _)| set.instruction(op)) {
                Some(called) => message.write(format_args!("; {own} comes from {}", called.name())),
                None => message.write(format_args!("; {own} comes from {opcode}")),
            },
        }
        Some(id)
    }
}

fn add_number(message: &Message, name: &'static str, kind: Kind, number: i128) {
    match u32::try_from(number) {
        Ok(word) => message.add(name, Value::Number(number), &std::fmt::from_fn(|f| kind.display(word, f))),
        Err(_) => message.add(name, Value::Number(number), &number),
    }
}
