//! The report for scripts: one line per file.

use irkit_model::{self as model, Diagnostic, Mention, Place};
use irkit_text::buffer::Text;
use serde_json::{Value, json};

use crate::verdict::{ModuleVerdict, Origin, Verdict};

/// The verdict as one line of JSON, with its line feed.
pub fn json(verdict: &Verdict) -> String {
    let diagnostics = verdict
        .modules
        .iter()
        .flat_map(|module| module.report.diagnostics.iter().map(move |it| diagnostic(module, it)));
    let mut value = json!({
        "path": verdict.path.to_string_lossy(),
        "format": verdict.format.map(|format| format.name()),
        "valid": verdict.is_valid(),
    });
    value["diagnostics"] = diagnostics.collect();
    if verdict.modules.iter().any(|module| module.report.truncated) {
        value["truncated"] = true.into();
    }
    json_line(&value)
}

/// Any value as one line of JSON, in which nothing can steer a terminal.
pub fn json_line(value: &Value) -> String {
    harmless_line(&serde_json::to_vec(value).unwrap_or_default())
}

pub(super) fn harmless_line(json: &[u8]) -> String {
    // JSON itself only has the controls below U+0020 escaped.
    let escape = |out: &mut Text, c| _ = write!(out, "\\u{:04x}", u32::from(c));
    Text::default().harmless(json, escape).put("\n").to_string_lossy()
}

fn diagnostic(module: &ModuleVerdict, diagnostic: &Diagnostic) -> Value {
    let Diagnostic { severity, rule, message, place, vuid, related, source, .. } = diagnostic;
    let origin = module.origin;
    let head = json!({ "severity": severity.to_string(), "rule": rule.id, "message": message });
    let mut value = placed(head, origin, *place);
    value["vuid"] = vuid.map(|vuid| vuid.0).into();
    value["related"] = related.iter().map(|it| placed(json!({ "message": it.message }), origin, it.place)).collect();
    if !diagnostic.mentions.is_empty() {
        value["mentions"] = mentions(diagnostic);
    }
    if let Some(help) = &diagnostic.help {
        value["help"] = help.as_str().into();
    }
    if let Some(name) = &module.member {
        value["member"] = name.as_str().into();
    }
    if let Some(source) = source {
        value["source"] =
            json!({ "file": source.file, "line": source.line, "column": source.column, "text": source.text });
        if let Some(directory) = &source.directory {
            value["source"]["directory"] = directory.as_str().into();
        }
    }
    value
}

/// The ids, types and values that a message speaks of.
pub(super) fn mentions(diagnostic: &Diagnostic) -> Value {
    let describe = |mention: &Mention| {
        let mut value = json!({ "name": mention.name, "text": diagnostic.message.get(mention.range.clone()) });
        match mention.value {
            model::Value::Id(id) => value["id"] = id.into(),
            model::Value::Type(ty) => value["type"] = ty.into(),
            model::Value::Member { of, index } => (value["type"], value["member"]) = (of.into(), index.into()),
            model::Value::Number(number) => value["number"] = serde_json::Number::from_i128(number).into(),
            _ => {}
        }
        value
    };
    diagnostic.mentions.iter().map(describe).collect()
}

fn placed(mut value: Value, origin: Origin, place: Place) -> Value {
    value["offset"] = origin.file_offset(place).into();
    if let Origin::Packed(_) = origin {
        value["unpacked_offset"] = place.offset.into();
    }
    value["instruction"] = json!(place.instruction);
    if let Some(function) = place.function {
        value["function"] = function.into();
    }
    value
}
