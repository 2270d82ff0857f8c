//! The constraints of inline assembly.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Search, excerpt};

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

pub fn constant(cx: &Context, asm: &InlineAsm, store: &Store) -> Check {
    let Some(signature) = cx.types.signature(asm.ty).filter(|signature| !signature.variadic) else {
        return fail!(cx, CALL_ASM, "inline assembly cannot be variadic");
    };
    let text = excerpt(&store.bytes[asm.constraints]);
    let Some(constraints) = parse(&store.bytes[asm.constraints]) else {
        return fail!(cx, CALL_ASM, "the constraints \"{text}\" are malformed", text);
    };
    let stage = |it: &Constraint| match it.role {
        Role::Output => 0,
        Role::Input | Role::Label => 1,
        Role::Clobber => 2,
    };
    let is_ordered = constraints.iter().map(stage).is_sorted();
    ensure!(cx, is_ordered, CALL_ASM, "the constraints \"{text}\" must give outputs, inputs, then clobbers", text)?;
    let outputs = constraints.iter().filter(|it| it.role == Role::Output && !it.is_indirect).count();
    let fits = match &cx.types[signature.result] {
        Type::Struct { fields, .. } => outputs > 1 && fields.len() == outputs,
        Type::Void => outputs < 2,
        _ => outputs == 1,
    };
    let result = cx.name_of(signature.result);
    ensure!(cx, fits, CALL_ASM, "the constraints have {outputs} outputs for the result {result}", outputs, result)?;
    let (inputs, count) = (constraints.iter().filter(|it| it.has_argument()).count(), signature.parameters.len());
    ensure!(cx, inputs == count, CALL_ASM, "the constraints take {inputs} arguments, not {count}", inputs, count)
}

pub fn call(cx: &Context, call: &CallSite, id: InlineAsmId) -> Check {
    let store = cx.scope.store_of(call.called);
    let (asm, is_branch) = (&store.inline_asm[id], call.site.opcode() == Opcode::CallBr);
    ensure!(cx, !is_branch || !asm.can_unwind, CALL_ASM, "the assembly of a callbr cannot unwind")?;
    let Some(constraints) = parse(cx.list(Search::Constraints, &store.bytes[asm.constraints])) else { return Ok(()) };
    for (position, constraint) in (0..call.arguments.len()).zip(constraints.iter().filter(|it| it.has_argument())) {
        if constraint.is_indirect {
            let fits = call.info(position).is(POINTER) && call.element_type(position).is_some();
            ensure!(
                &cx.since(14),
                fits,
                CALL_ASM,
                "indirect argument {position} needs a pointer with elementtype",
                position
            )?;
        } else {
            let fits = !call.has(position, AttributeKind::ELEMENTTYPE);
            ensure!(cx, fits, CALL_ASM, "argument {position} has elementtype, but is not indirect", position)?;
        }
    }
    let labels = constraints.iter().filter(|it| it.role == Role::Label).count();
    let targets = if is_branch { call.site.targets().len() - 1 } else { 0 };
    // Before LLVM 15, the targets were arguments.
    let fits = labels == targets || labels == 0 && cx.era < Era::new(15, 0);
    ensure!(cx, fits, CALL_ASM, "there are {labels} label constraints for {targets} indirect targets", labels, targets)
}
