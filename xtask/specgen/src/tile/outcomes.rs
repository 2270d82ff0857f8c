//! How the type of each result follows from the rules of its operation.

use anyhow::Result;

use super::ops::Field;
use super::types::Definitions;
use crate::naming::camel;
use crate::rows::Row;

/// The code of an `Outcome`, and the parameter by which the caller gives what the rules leave open.
pub struct Outcome {
    pub code: String,
    pub parameter: Option<&'static str>,
}

pub fn outcome(op: &Row, name: &str, fields: &[Field], result: &Field, definitions: &Definitions) -> Result<Outcome> {
    let inferred = |code: &str| Ok(Outcome { code: code.into(), parameter: None });
    let given = |code: &str, parameter| Ok(Outcome { code: code.into(), parameter: Some(parameter) });
    let checks = |check| op.children.iter().any(|row| row.is("check") && row.word(1).is_ok_and(|it| it == check));
    let is_operand = |name: &&str| fields.iter().any(|it| it.name == *name && it.is("operand") && it.is_required());
    // The operand that a rule ties to the result.
    let partner = |rule: &[&str]| {
        let mut rows = op.children.iter().map(|row| row.rest(0)).filter(|words| words.starts_with(rule));
        let words = rows.find(|words| words[rule.len()..].contains(&result.name))?;
        words[rule.len()..].iter().copied().find(is_operand).map(|name| format!("Field::{}", camel(name)))
    };
    if result.list {
        return match name {
            "for" | "scan" => inferred("Outcome::Like(Field::Operands)"),
            "reduce" => inferred("Outcome::Reduced"),
            "get_index_space_shape" | "get_tensor_shape" => {
                given("Outcome::PerDimension(element, Field::Source)", "element: TypeKind")
            }
            _ => given("Outcome::Given(result_types)", "result_types: &[TypeId]"),
        };
    }
    if let Some(operand) = partner(&["same", "type"]) {
        return inferred(&format!("Outcome::Like({operand})"));
    }
    let class = definitions.find("class", result.row.word(2)?).ok_or_else(|| result.row.error("no such class"))?;
    if class.word(2)? == "token" {
        return inferred("Outcome::Token");
    }
    let is_tile = class.word(2)? == "tile";
    let holds_pointers = class.value("of") == Some("ptr");
    let only_element = class.value("of").filter(|&of| !holds_pointers && definitions.find("type", of).is_some());
    let element = (only_element.map(|kind| format!("Element::Given(TypeKind::{})", camel(kind))))
        .or_else(|| partner(&["same", "element"]).map(|operand| format!("Element::Of({operand})")))
        .or_else(|| partner(&["pointee"]).map(|operand| format!("Element::PointeeOf({operand})")));
    let shape = match partner(&["same", "shape"]) {
        Some(operand) => Some(format!("Shape::Of({operand})")),
        None if class.has("scalar") => Some("Shape::Given(&[])".into()),
        None if checks("concatenation") => Some("Shape::Concatenated".into()),
        None => checks("permutation").then(|| "Shape::Permuted".into()),
    };
    match (element.filter(|_| is_tile), shape) {
        (Some(element), Some(shape)) => inferred(&format!("Outcome::Tile({element}, {shape})")),
        (Some(element), None) => given(&format!("Outcome::Tile({element}, Shape::Given(shape))"), "shape: &[i64]"),
        (None, Some(shape)) if is_tile && !holds_pointers => {
            given(&format!("Outcome::Tile(Element::Given(element), {shape})"), "element: TypeKind")
        }
        _ => given("Outcome::Given(&[result_type])", "result_type: TypeId"),
    }
}
