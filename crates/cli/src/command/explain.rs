//! `irkit explain`.

use clap::Args;

use super::session::Session;
use crate::model::Rule;
use crate::{Error, rules};

#[derive(Args)]
pub struct Explain {
    /// A rule id, or its leading part
    rule: Option<String>,
    /// List Vulkan's VUIDs for shaders: each as checked, or with the reason why it is not
    #[cfg(feature = "spirv")]
    #[arg(long, conflicts_with = "rule")]
    coverage: bool,
}

/// Refuses a name that is no rule, no group of rules, and no VUID that a diagnostic can cite.
pub fn check_name(name: &str) -> Result<(), Error> {
    if !name.starts_with("VUID-") {
        return rules_under(name).map(drop);
    }
    let number = name.rsplit('-').next().unwrap_or_default();
    match rules::vuids().find(|vuid| vuid.ends_with(&format!("-{number:0>5}"))) {
        Some(vuid) if vuid == name => Ok(()),
        Some(vuid) => Err(Error::Usage(format!("irkit cites no `{name}`; did you mean {vuid}?"))),
        None => Err(Error::Usage(format!("irkit cites no `{name}`"))),
    }
}

/// The rule with this id, or those in this group.
fn rules_under(prefix: &str) -> Result<Vec<&'static Rule>, Error> {
    let prefix = prefix.trim_end_matches('/');
    let rules: Vec<_> = rules::all().filter(|rule| rule.is_under(prefix)).collect();
    if rules.is_empty() {
        let hint = rules::all().find(|rule| rule.id.contains(prefix)).map(|rule| format!("did you mean {}?", rule.id));
        let hint = hint.unwrap_or("`irkit explain` lists them".into());
        return Err(Error::Usage(format!("there is no rule or group `{prefix}`; {hint}")));
    }
    Ok(rules)
}

#[cfg(feature = "spirv")]
fn coverage() -> String {
    let unchecked = crate::spec::vulkan::Unchecked::all().map(|it| (it.vuid, format!("not checked: {}", it.reason)));
    let all =
        std::collections::BTreeMap::from_iter(unchecked.chain(rules::vuids().map(|vuid| (vuid, "checked".into()))));
    all.iter().map(|(vuid, status)| format!("{vuid}  {status}\n")).collect()
}

impl Explain {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        #[cfg(feature = "spirv")]
        if self.coverage {
            return session.print(coverage().as_bytes());
        }
        let rules = self.rule.as_deref().map_or_else(|| Ok(rules::all().collect()), rules_under)?;
        let width = rules.iter().map(|rule| rule.id.len()).max().unwrap_or(0);
        let text = match rules[..] {
            [Rule { id, meaning, clause, .. }] => format!("{id}\n\n{meaning}\n\nSpecification: {clause}\n"),
            _ => rules.iter().map(|rule| format!("{:width$}  {}\n", rule.id, rule.meaning)).collect(),
        };
        session.print(text.as_bytes())
    }
}
