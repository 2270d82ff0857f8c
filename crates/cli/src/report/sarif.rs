//! The report for code review tools: one SARIF 2.1.0 log for any number of files.

use std::collections::BTreeMap;
use std::io::{self, Write};

use irkit_model::{Diagnostic, Level, Place, Rule, Severity, SourceLocation};
use serde_json::{Value, json};

use super::json::json_line;
use super::uri;
use crate::verdict::{ModuleVerdict, Quote, Verdict};

/// What stands before the first result.
const OPENING: &str = "{\"version\":\"2.1.0\",\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\
    \"runs\":[{\"columnKind\":\"unicodeCodePoints\",\"results\":[\n";

/// One log for some verdicts.
pub fn sarif<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> String {
    let mut log = SarifLog::default();
    let mut bytes = Vec::new();
    // A vector takes whatever is written to it.
    verdicts.into_iter().for_each(|verdict| _ = log.add(verdict, &mut bytes));
    _ = log.finish(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A log that is written file by file, so that memory does not grow with the run.
#[derive(Debug, Default)]
pub struct SarifLog {
    /// The rules that results have cited. While there is none, nothing has been written.
    rules: BTreeMap<&'static str, &'static Rule>,
    notifications: Vec<(Severity, String)>,
}

impl SarifLog {
    /// Writes the results for one file.
    pub fn add(&mut self, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
        for module in &verdict.modules {
            let scene = Scene { verdict, module };
            for diagnostic in &module.report.diagnostics {
                let separator = if self.rules.is_empty() { OPENING } else { "," };
                self.rules.insert(diagnostic.rule.id, diagnostic.rule);
                write!(out, "{separator}{}", json_line(&scene.result(diagnostic)))?;
            }
        }
        Ok(())
    }

    /// Notes something about the run itself, such as a file that could not be read. An error marks the run as failed.
    pub fn notify(&mut self, severity: Severity, message: impl Into<String>) {
        self.notifications.push((severity, message.into()));
    }

    /// Writes the end of the log.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        let opening = if self.rules.is_empty() { OPENING } else { "" };
        let rules: Value = self.rules.into_values().map(describe).collect();
        let tool = json!({ "driver": { "name": "irkit", "version": env!("CARGO_PKG_VERSION"), "rules": rules } });

        let has_failed = self.notifications.iter().any(|(severity, _)| *severity == Severity::Error);
        let mut invocation = json!({ "executionSuccessful": !has_failed });
        if !self.notifications.is_empty() {
            let notification = |(severity, text): &(Severity, String)| json!({ "level": severity.to_string(), "message": message(text) });
            invocation["toolExecutionNotifications"] = self.notifications.iter().map(notification).collect();
        }
        let invocation = json_line(&invocation);
        writeln!(out, "{opening}],\"tool\":{tool},\"invocations\":[{}]}}]}}", invocation.trim_end())
    }
}

/// In SARIF, a single brace starts a placeholder and `[text](target)` is a link.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}

fn describe(rule: &Rule) -> Value {
    let whole = format!("{} Specification: {}.", rule.meaning, rule.clause);
    json!({
        "id": rule.id,
        "shortDescription": message(rule.meaning),
        "fullDescription": message(&whole),
        "help": message(&whole),
        "defaultConfiguration": { "level": if rule.level == Level::Warning { "warning" } else { "error" } },
    })
}

/// The module that results are about.
struct Scene<'a> {
    verdict: &'a Verdict,
    module: &'a ModuleVerdict,
}

impl Scene<'_> {
    fn result(&self, diagnostic: &Diagnostic) -> Value {
        // Review tools show the first location, and people edit the source rather than the module.
        let first = match &diagnostic.source {
            Some(source) => self.in_source(source),
            // GitHub shows no result without a line, which a binary file does not have.
            None => {
                let start = json!({ "startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 1 });
                location(uri::of_path(&self.verdict.path), start)
            }
        };
        let is_in_text = diagnostic.source.as_ref().is_some_and(|source| source.file.is_empty());
        let own = (!is_in_text).then_some((diagnostic.place, "the place in the module"));
        let related = diagnostic.related.iter().map(|related| (related.place, related.message.as_str()));
        let related = own.into_iter().chain(related).enumerate().map(|(id, (place, text))| {
            let mut location = self.in_module(place);
            location["message"] = message(text);
            location["id"] = id.into();
            location
        });
        let help = diagnostic.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        json!({
            "ruleId": diagnostic.rule.id,
            "level": diagnostic.severity.to_string(),
            "message": message(&format!("{}{help}", diagnostic.message)),
            "locations": [first],
            "relatedLocations": related.collect::<Value>(),
            "properties": {
                "instruction": diagnostic.place.instruction,
                "vuid": diagnostic.vuid.map(|vuid| vuid.0),
                "member": self.module.member,
            },
        })
    }

    fn in_module(&self, place: Place) -> Value {
        if let Some(Quote::Line(line)) = self.module.quotes.get(&place) {
            return self.in_source(line);
        }
        location(uri::of_path(&self.verdict.path), json!({ "byteOffset": self.module.origin.file_offset(place) }))
    }

    fn in_source(&self, source: &SourceLocation) -> Value {
        let line = source.line.max(1);
        let column = source.column.map_or(1, |column| column.get() as usize);
        let mut region = json!({ "startLine": line, "startColumn": column, "endLine": line });
        // Without an end, a region reaches to the end of its line.
        if let Some(text) = &source.text {
            region["endColumn"] = column.max(text.chars().count() + 1).into();
        }
        location(if source.file.is_empty() { uri::of_path(&self.verdict.path) } else { uri::of_source(source) }, region)
    }
}

fn location(uri: String, region: Value) -> Value {
    json!({ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": region } })
}
