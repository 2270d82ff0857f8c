//! The report of `--sarif`: one SARIF 2.1.0 log, written piece by piece so that memory does not grow with the run.

use std::path::Path;

use irkit_model::{Diagnostic, Place, Rule, SourceLocation};
use serde_json::{Value, json};

use super::json::line;
use crate::formats::Member;
use crate::judge::Verdict;

/// What stands before the first result.
pub const OPENING: &str = "{\"version\":\"2.1.0\",\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\
    \"runs\":[{\"columnKind\":\"unicodeCodePoints\",\"results\":[\n";

/// The results for one file, separated by commas.
pub fn results(path: &Path, verdict: &Verdict) -> String {
    let results = verdict.modules.iter().flat_map(|(member, report)| {
        report.diagnostics.iter().map(move |diagnostic| line(&result(path, member, diagnostic)))
    });
    results.collect::<Vec<_>>().join(",")
}

/// What stands after the last result.
pub fn closing<'a>(rules: impl Iterator<Item = &'a Rule>, complete: bool) -> String {
    let describe = |rule: &Rule| json!({ "id": rule.id, "shortDescription": { "text": rule.meaning }, "help": { "text": rule.clause } });
    let driver = json!({ "name": "irkit", "version": env!("CARGO_PKG_VERSION"), "rules": rules.map(describe).collect::<Value>() });
    format!("],\"tool\":{{\"driver\":{driver}}},\"invocations\":[{{\"executionSuccessful\":{complete}}}]}}]}}\n")
}

fn result(path: &Path, member: &Member, diagnostic: &Diagnostic) -> Value {
    let path = path.to_string_lossy();
    let in_module = |place: Place, message: &str| {
        let mut location = location(&path, json!({ "byteOffset": member.offset + place.offset }));
        location["message"] = json!({ "text": message });
        location
    };
    let in_source = |source: &SourceLocation| {
        let mut region = json!({ "startLine": source.line.max(1) });
        if let Some(column) = source.column {
            region["startColumn"] = column.get().into();
        }
        location(if source.file.is_empty() { &path } else { &source.file }, region)
    };
    // Review tools show the first location, and people edit the source rather than the module.
    let own = in_module(diagnostic.place, "the instruction");
    let (first, second) = match &diagnostic.source {
        Some(source) => (in_source(source), Some(own)),
        None => (own, None),
    };
    let related = diagnostic.related.iter().map(|related| in_module(related.place, &related.message));
    let related = second.into_iter().chain(related).enumerate().map(|(id, mut location)| {
        location["id"] = id.into();
        location
    });
    json!({
        "ruleId": diagnostic.rule.id,
        "level": diagnostic.severity.to_string(),
        "message": { "text": diagnostic.message },
        "locations": [first],
        "relatedLocations": related.collect::<Value>(),
        "properties": { "instruction": diagnostic.place.instruction, "vuid": diagnostic.vuid.map(|vuid| vuid.0), "member": member.name },
    })
}

fn location(path: &str, region: Value) -> Value {
    let mut uri = String::from(if path.starts_with('/') { "file://" } else { "" });
    for byte in path.bytes() {
        match byte {
            b'/' | b'\\' => uri.push('/'),
            _ if byte.is_ascii_alphanumeric() || b"-._~".contains(&byte) => uri.push(byte.into()),
            _ => uri += &format!("%{byte:02X}"),
        }
    }
    json!({ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": region } })
}
