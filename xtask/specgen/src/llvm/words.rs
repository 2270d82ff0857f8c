//! The words of LLVM's rows, as Rust spells them.

use std::fmt::Write;

use anyhow::Result;

use crate::rows::Row;

pub fn rows_of<'a>(rows: &'a [Row], head: &'a str) -> impl Iterator<Item = &'a Row> + Clone {
    rows.iter().filter(move |row| row.is(head))
}

/// `old-weak` as `OLD_WEAK`, and `FwdDecl` as `FWD_DECL`.
pub fn constant(name: &str) -> String {
    let mut text = String::new();
    let mut after_lowercase = false;
    for letter in name.chars() {
        if after_lowercase && letter.is_ascii_uppercase() {
            text.push('_');
        }
        after_lowercase = letter.is_ascii_lowercase();
        text.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_uppercase() } else { '_' });
    }
    text
}

/// `typed-value` as `TypedValue`.
pub fn variant(name: &str) -> String {
    let words = name.split(['-', '_']).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

pub fn option(value: Option<impl std::fmt::Display>) -> String {
    value.map_or("None".to_owned(), |value| format!("Some({value})"))
}

/// The expression for a release such as `3.7` or `15`.
pub fn release(row: &Row, word: &str) -> Result<String> {
    let (major, minor) = word.split_once('.').unwrap_or((word, "0"));
    match (major.parse::<u8>(), minor.parse::<u8>()) {
        (Ok(major), Ok(minor)) => Ok(format!("Era::new({major}, {minor})")),
        _ => Err(row.error(format!("`{word}` is no release"))),
    }
}

/// The release that `key=` gives, or else the oldest.
pub fn era(row: &Row, key: &str) -> Result<String> {
    row.value(key).map_or(Ok("Era::OLDEST".to_owned()), |word| release(row, word))
}

/// Pairs each word with the release of the last `+RELEASE` before it, or else with `first`.
pub fn dated<'a>(row: &Row, words: &[&'a str], first: &str) -> Result<Vec<(&'a str, String)>> {
    let mut since = first.to_owned();
    let mut items = Vec::new();
    for &word in words {
        match word.strip_prefix('+') {
            Some(number) => since = release(row, number)?,
            None => items.push((word, since.clone())),
        }
    }
    Ok(items)
}

/// A piece of an intrinsic's signature, such as `part:0:2` as `Part(0, 2)`.
pub fn pattern(word: &str) -> String {
    let (name, numbers) = word.split_once(':').unwrap_or((word, ""));
    let numbers = numbers.replace(':', ", ");
    match name.strip_prefix("any") {
        Some("") => format!("Any({numbers}, Choice::Type)"),
        Some(choice) => format!("Any({numbers}, Choice::{})", variant(choice)),
        None if numbers.is_empty() => variant(name),
        None => format!("{}({numbers})", variant(name)),
    }
}

/// The method that gives each item for its spelling. Of two items with one spelling, the first counts.
pub fn from_name(items: impl IntoIterator<Item = (String, String)>) -> Result<String> {
    let mut code = String::from("    /// The value that has this spelling.\n");
    writeln!(code, "    pub fn from_name(name: &[u8]) -> Option<Self> {{\n        Some(match name {{")?;
    let mut seen = std::collections::HashSet::new();
    for (text, item) in items.into_iter().filter(|(text, _)| seen.insert(text.clone())) {
        writeln!(code, "            b{:?} => Self::{item},", text.trim_end())?;
    }
    writeln!(code, "            _ => return None,\n        }})\n    }}")?;
    Ok(code)
}
