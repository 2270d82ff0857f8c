//! The name that `"vector-function-abi-variant"` gives to a vector form of a function.
//!
//! It is `_ZGV`, an instruction set, a mask, a length, the parameters, `_`, the scalar name, and perhaps the vector
//! name in parentheses.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::check::decimal;
use crate::llvm::facts::{Search, View};

/// What is wrong with a name.
type Verdict<T = ()> = Result<T, &'static str>;

pub fn check(view: &View, mut name: &[u8], signature: Signature) -> Verdict {
    let rest = &mut name;
    take(rest, b"_ZGV").then_some(()).ok_or("must start with _ZGV")?;
    let set = if take(rest, b"_LLVM_") { None } else { rest.split_off_first() };
    (take(rest, b"M") || take(rest, b"N")).then_some(()).ok_or("needs M or N after its instruction set")?;
    let is_scalable = matches!(set, Some(b's' | b'r')) && take(rest, b"x");
    if !is_scalable && number(rest).is_none_or(|length| length == 0) {
        return Err("needs a length above 0, or x for a scalable instruction set");
    }
    let mut widened = Vec::new();
    for &ty in view.list(Search::Parameters, signature.parameters) {
        widened.extend(parameter(rest)?.then_some(ty));
    }
    if signature.parameters.is_empty() || !take(rest, b"_") {
        return Err(PARAMETERS);
    }
    match &view.types[signature.result] {
        Type::Void => {}
        Type::Struct { name: None, fields, packed: false } if view.era >= Era::new(20, 0) => {
            widened.extend(view.list(Search::Parameters, fields))
        }
        _ => widened.push(signature.result),
    }
    let is_lane = |&ty: &TypeId| {
        let info = view.info(ty);
        info.is(POINTER) || info.is(INTEGER | FLOAT) && matches!(info.bits, 8 | 16 | 32 | 64)
    };
    if is_scalable && (widened.is_empty() || !widened.iter().all(is_lane)) {
        return Err("is scalable, so it needs vectors of scalars of 8 to 64 bits");
    }
    match rest.split_at(rest.iter().position(|&byte| byte == b'(').unwrap_or(rest.len())) {
        ([_, ..], [_, _, .., b')']) => Ok(()),
        ([_, ..], []) if set.is_some() => Ok(()),
        _ => Err("must end in the scalar name, and the vector name in parentheses"),
    }
}

const PARAMETERS: &str = "needs one description for each parameter, and at least one";

/// Takes the description of a parameter, and says whether that becomes a vector.
fn parameter(rest: &mut &[u8]) -> Verdict<bool> {
    let letter = *rest.split_off_first().ok_or(PARAMETERS)?;
    match letter {
        b'v' | b'u' => {}
        b'l' | b'R' | b'L' | b'U' if take(rest, b"s") => _ = number(rest).ok_or("lacks the position of a step")?,
        b'l' | b'R' | b'L' | b'U' => _ = (take(rest, b"n"), number(rest)),
        _ => return Err(PARAMETERS),
    }
    if take(rest, b"a") && !number(rest).is_some_and(u32::is_power_of_two) {
        return Err("has an alignment that is no power of two");
    }
    Ok(letter == b'v')
}

fn take(rest: &mut &[u8], start: &[u8]) -> bool {
    rest.strip_prefix(start).map(|after| *rest = after).is_some()
}

fn number(rest: &mut &[u8]) -> Option<u32> {
    decimal(rest.split_off(..rest.iter().take_while(|byte| byte.is_ascii_digit()).count())?)
}
