//! What each intrinsic was in each release, as the imported files state it.
//!
//! ```text
//! releases 5 6 7           The releases that have been imported.
//! HEAD WORD...             What the intrinsics below have in common.
//!   NAME [since=] [until=]   The first and the last release in which it is so, unless that is the first or last of all.
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::Result;

use crate::rows::Row;

/// The major number of a release.
pub type Release = u8;

/// The words of a row after its head.
pub type Fact = Vec<String>;

#[derive(Default)]
pub struct History {
    pub releases: BTreeSet<Release>,
    /// By the name of the intrinsic.
    pub facts: BTreeMap<String, BTreeMap<Release, Fact>>,
}

/// Releases that follow each other and agree.
pub struct Run<T> {
    pub since: Release,
    pub until: Release,
    pub fact: T,
}

pub fn runs<T: PartialEq>(facts: impl IntoIterator<Item = (Release, T)>) -> Vec<Run<T>> {
    let mut runs = Vec::<Run<T>>::new();
    for (release, fact) in facts {
        match runs.last_mut() {
            Some(last) if last.until + 1 == release && last.fact == fact => last.until = release,
            _ => runs.push(Run { since: release, until: release, fact }),
        }
    }
    runs
}

impl History {
    pub fn read(rows: &[Row], head: &str) -> Result<Self> {
        let mut history = Self::default();
        for row in rows {
            let number = |word: &str| word.parse().map_err(|_| row.error(format!("`{word}` is no release")));
            if row.is("releases") {
                history.releases = row.rest(1).into_iter().map(number).collect::<Result<_>>()?;
            } else if row.is(head) {
                let fact = (1..row.words.len()).map(|at| Ok(row.word(at)?.to_owned())).collect::<Result<Fact>>()?;
                for child in &row.children {
                    let since = child.value("since").map_or(Ok(0), number)?;
                    let until = child.value("until").map_or(Ok(Release::MAX), number)?;
                    let facts = history.facts.entry(child.head().to_owned()).or_default();
                    facts.extend(history.releases.range(since..=until).map(|&release| (release, fact.clone())));
                }
            }
        }
        Ok(history)
    }

    /// Replaces what is known of one release.
    pub fn set(&mut self, release: Release, facts: impl IntoIterator<Item = (String, Fact)>) {
        self.releases.insert(release);
        self.facts.values_mut().for_each(|known| _ = known.remove(&release));
        for (name, fact) in facts {
            self.facts.entry(name).or_default().insert(release, fact);
        }
    }

    pub fn write(&self, head: &str) -> Result<String> {
        let mut groups = BTreeMap::<&Fact, String>::new();
        for (name, facts) in &self.facts {
            for Run { since, until, fact } in runs(facts.iter().map(|(&release, fact)| (release, fact))) {
                let lines = groups.entry(fact).or_default();
                write!(lines, "  {name}")?;
                if Some(&since) != self.releases.first() {
                    write!(lines, " since={since}")?;
                }
                if Some(&until) != self.releases.last() {
                    write!(lines, " until={until}")?;
                }
                lines.push('\n');
            }
        }
        let releases = Vec::from_iter(self.releases.iter().map(Release::to_string));
        let mut text = format!("releases {}\n", releases.join(" "));
        for (fact, lines) in groups {
            let quoted = |word: &String| if word.contains(' ') { format!(" {word:?}") } else { format!(" {word}") };
            write!(text, "{head}{}\n{lines}", String::from_iter(fact.iter().map(quoted)))?;
        }
        Ok(text)
    }
}
