//! The report of `--json`: one line per file.

use std::path::Path;

use irkit_model::{Diagnostic, Place};
use irkit_text::buffer::Text;
use serde_json::{Value, json};

use crate::formats::Member;
use crate::judge::Verdict;

pub fn verdict(path: &Path, verdict: &Verdict) -> String {
    let diagnostics = verdict
        .modules
        .iter()
        .flat_map(|(member, report)| report.diagnostics.iter().map(move |d| diagnostic(member, d)));
    let mut value = json!({
        "path": path.to_string_lossy(),
        "format": verdict.driver.map(|driver| driver.format().name()),
        "valid": verdict.is_valid(),
    });
    value["diagnostics"] = diagnostics.collect();
    if verdict.modules.iter().any(|(_, report)| report.truncated) {
        value["truncated"] = true.into();
    }
    line(&value)
}

/// One line of JSON, in which nothing can steer a terminal.
pub fn line(value: &Value) -> String {
    // JSON itself only has the controls below U+0020 escaped.
    let escape = |out: &mut Text, c| _ = write!(out, "\\u{:04x}", u32::from(c));
    Text::default().harmless(&serde_json::to_vec(value).unwrap_or_default(), escape).put("\n").to_string_lossy()
}

fn diagnostic(member: &Member, diagnostic: &Diagnostic) -> Value {
    let Diagnostic { severity, rule, message, place, vuid, related, source, .. } = diagnostic;
    let head = json!({ "severity": severity.to_string(), "rule": rule.id, "message": message });
    let mut value = placed(head, member, *place);
    value["vuid"] = vuid.map(|vuid| vuid.0).into();
    value["related"] = related.iter().map(|it| placed(json!({ "message": it.message }), member, it.place)).collect();
    if let Some(name) = &member.name {
        value["member"] = name.as_str().into();
    }
    if let Some(source) = source {
        value["source"] =
            json!({ "file": source.file, "line": source.line, "column": source.column, "text": source.text });
    }
    value
}

fn placed(mut value: Value, member: &Member, place: Place) -> Value {
    value["offset"] = (member.offset + place.offset).into();
    value["instruction"] = json!(place.instruction);
    if let Some(function) = place.function {
        value["function"] = function.into();
    }
    value
}
