//! `irkit explain`.

use clap::Args;
use irkit_model::Rule;

use super::Session;
use crate::formats::{DRIVERS, TOO_LARGE, UNKNOWN_FORMAT};
use crate::{Failure, files};

/// List the rules, or give one rule's meaning and its clause of the specification
#[derive(Args)]
#[command(after_help = "Examples:\n  irkit explain\n  irkit explain spirv/cfg")]
pub struct Explain {
    /// A rule id, or its leading part
    rule: Option<String>,
}

/// Every rule that a diagnostic can cite.
pub fn all_rules() -> impl Iterator<Item = &'static Rule> {
    DRIVERS.iter().flat_map(|driver| driver.rules()).copied().chain([&UNKNOWN_FORMAT, &TOO_LARGE])
}

/// The rule with this id, or those in this group.
pub fn rules_under(prefix: &str) -> Result<Vec<&'static Rule>, Failure> {
    let prefix = prefix.trim_end_matches('/');
    let is_under =
        |rule: &&Rule| rule.id.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    let rules: Vec<_> = all_rules().filter(is_under).collect();
    if rules.is_empty() {
        let hint = all_rules().find(|rule| rule.id.contains(prefix)).map(|rule| format!("did you mean {}?", rule.id));
        let hint = hint.unwrap_or("`irkit explain` lists them".into());
        return Err(Failure::Usage(format!("there is no rule or group `{prefix}`; {hint}")));
    }
    Ok(rules)
}

impl Explain {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        let rules = self.rule.as_deref().map_or_else(|| Ok(all_rules().collect()), rules_under)?;
        files::write("-".as_ref(), session.console.stdout.writer, |out| {
            if let [Rule { id, meaning, clause }] = rules[..] {
                return Ok(writeln!(out, "{id}\n\n{meaning}\n\nSpecification: {clause}")?);
            }
            let width = rules.iter().map(|rule| rule.id.len()).max().unwrap_or(0);
            Ok(rules.iter().try_for_each(|rule| writeln!(out, "{:width$}  {}", rule.id, rule.meaning))?)
        })
    }
}
