//! `irkit explain`.

use clap::Args;
use irkit_model::Rule;
use irkit_text::TOO_LARGE;

use super::Session;
use crate::Failure;
use crate::formats::{DRIVERS, UNKNOWN_FORMAT};

#[derive(Args)]
pub struct Explain {
    /// A rule id, or its leading part
    rule: Option<String>,
}

/// Every rule that a diagnostic can cite.
fn all_rules() -> impl Iterator<Item = &'static Rule> {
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
        let width = rules.iter().map(|rule| rule.id.len()).max().unwrap_or(0);
        let text = match rules[..] {
            [Rule { id, meaning, clause, .. }] => format!("{id}\n\n{meaning}\n\nSpecification: {clause}\n"),
            _ => rules.iter().map(|rule| format!("{:width$}  {}\n", rule.id, rule.meaning)).collect(),
        };
        session.print(text.as_bytes())
    }
}
