//! The constraints of inline assembly.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;

use super::call::CallSite;
use crate::llvm::context::View;
use crate::llvm::fault::{Outcome, excerpt};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Output,
    Input,
    Label,
    Clobber,
}

#[derive(Clone, Copy)]
struct Constraint {
    role: Role,
    is_indirect: bool,
    /// For an output, the input that shares its place.
    tied: Option<usize>,
}

impl Constraint {
    fn has_argument(&self) -> bool {
        self.role == Role::Input || self.role == Role::Output && self.is_indirect
    }
}

fn parse(text: &[u8]) -> Option<Vec<Constraint>> {
    let mut constraints = Vec::new();
    for part in text.split(|&byte| byte == b',').filter(|_| !text.is_empty()) {
        let constraint = parse_one(part, &mut constraints)?;
        constraints.push(constraint);
    }
    Some(constraints)
}

fn parse_one(text: &[u8], earlier: &mut [Constraint]) -> Option<Constraint> {
    let (role, rest) = match text {
        [b'~', rest @ ..] => (Role::Clobber, rest.starts_with(b"{").then_some(rest)?),
        [b'=', rest @ ..] => (Role::Output, rest),
        [b'!', rest @ ..] => (Role::Label, rest),
        _ => (Role::Input, text),
    };
    let is_indirect = rest.starts_with(b"*");
    let rest = &rest[usize::from(is_indirect)..];
    let (modifiers, mut codes) = rest.split_at(rest.iter().position(|byte| !b"&%#*".contains(byte))?);
    match (modifiers, role) {
        (b"" | b"%", _) | (b"&" | b"&%" | b"%&", Role::Output) => {}
        _ => return None,
    }
    let (has_alternatives, position) = (codes.contains(&b'|'), earlier.len());
    while let Some(&first) = codes.first() {
        let length = match first {
            b'{' => codes.iter().position(|&byte| byte == b'}')? + 1,
            b'^' => 3,
            b'@' => 2 + usize::from(codes.get(1)?.wrapping_sub(b'0')),
            b'0'..=b'9' => {
                let length = codes.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let output = earlier.get_mut(str::from_utf8(&codes[..length]).ok()?.parse::<usize>().ok()?)?;
                let is_free = has_alternatives || *output.tied.get_or_insert(position) == position;
                (output.role == Role::Output && role == Role::Input && is_free).then_some(length)?
            }
            _ => 1,
        };
        codes = codes.get(length..)?;
    }
    Some(Constraint { role, is_indirect, tied: None })
}

/// Releases before 15 took these from bitcode unseen.
pub fn constant(view: &View, asm: &InlineAsm) -> Outcome {
    constraints(view, asm).map_err(|fault| fault.since(Era::new(15, 0)))
}

fn constraints(view: &View, asm: &InlineAsm) -> Outcome {
    let text = &view.scope.local.bytes[asm.constraints];
    let quoted = || format!("the constraints \"{}\"", excerpt(text));
    let signature = view.types.signature(asm.ty).filter(|signature| !signature.variadic);
    let signature = require!(signature, CALL_ASM, "inline assembly cannot be variadic");
    let constraints = require!(parse(text), CALL_ASM, "{} are malformed", quoted());
    let stage = |it: &Constraint| match it.role {
        Role::Output => 0,
        Role::Input | Role::Label => 1,
        Role::Clobber => 2,
    };
    let is_ordered = constraints.iter().map(stage).is_sorted();
    ensure!(is_ordered, CALL_ASM, "{} must give outputs, then inputs, then clobbers", quoted());
    let outputs = constraints.iter().filter(|it| it.role == Role::Output && !it.is_indirect).count();
    let fits = match &view.types[signature.result] {
        Type::Struct { fields, .. } => outputs > 1 && fields.len() == outputs,
        Type::Void => outputs < 2,
        _ => outputs == 1,
    };
    ensure!(fits, CALL_ASM, "{} have {outputs} outputs for the result {}", quoted(), view.name_of(signature.result));
    let (inputs, count) = (constraints.iter().filter(|it| it.has_argument()).count(), signature.parameters.len());
    ensure!(inputs == count, CALL_ASM, "{} take {inputs} arguments, but the type has {count}", quoted());
    Ok(())
}

pub fn call(this: &CallSite, id: InlineAsmId) -> Outcome {
    let (function, site) = (this.function, this.site);
    let store = function.scope.store_of(site.operands[0]);
    let asm = &store.inline_asm[id];
    let is_branch = site.instruction.opcode == Opcode::CallBr;
    ensure!(!is_branch || !asm.can_unwind, CALL_ASM, "the assembly of a callbr cannot unwind");
    let Some(constraints) = parse(function.budget.list(&store.bytes[asm.constraints])) else { return Ok(()) };
    for (position, (constraint, &argument)) in
        constraints.iter().filter(|it| it.has_argument()).zip(this.arguments).enumerate()
    {
        if constraint.is_indirect {
            let fits = function.is(function.type_of(argument), POINTER) && this.element_type(position).is_some();
            ensure!(since 14, fits, CALL_ASM, "argument {position} is indirect, so it must be a pointer with elementtype");
        } else {
            let fits = !this.has(position, AttributeKind::ELEMENTTYPE);
            ensure!(fits, CALL_ASM, "argument {position} has elementtype, but its constraint is not indirect");
        }
    }
    // Before 15, the targets were arguments.
    let labels = constraints.iter().filter(|it| it.role == Role::Label).count();
    let targets = if is_branch { function.targets(site).len() - 1 } else { 0 };
    let fits = labels == targets || labels == 0 && function.era < Era::new(15, 0);
    ensure!(fits, CALL_ASM, "there are {labels} label constraints for {targets} indirect targets");
    Ok(())
}
