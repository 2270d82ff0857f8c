//! The syntax of every file under `spec/`.
//!
//! A row is a line of words. `"` quotes a word that has spaces, `#` starts a comment, a `\` at the end continues the
//! row on the next line, and an indented row is a child of the row above it.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};

#[derive(Clone, Debug)]
pub struct Row {
    /// Never empty.
    pub words: Vec<String>,
    pub children: Vec<Row>,
    origin: String,
    indent: usize,
}

impl Row {
    /// The first word, which says what kind of row this is.
    pub fn head(&self) -> &str {
        &self.words[0]
    }

    pub fn word(&self, index: usize) -> Result<&str> {
        self.words.get(index).map(String::as_str).ok_or_else(|| self.error(format!("word {} is missing", index + 1)))
    }

    /// The value of the word `key=value`.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.words.iter().find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }

    /// The items of the word `key=a,b,c`, if there is one.
    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.value(key).into_iter().flat_map(|items| items.split(','))
    }

    /// Whether a word after the first is `flag`.
    pub fn has(&self, flag: &str) -> bool {
        self.words[1..].iter().any(|word| word == flag)
    }

    /// An error that names the row's file and line.
    pub fn error(&self, message: impl Display) -> Error {
        anyhow!("{}: {message}", self.origin)
    }
}

pub fn read(path: &Path) -> Result<Vec<Row>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut rows = Vec::new();
    let mut lines = text.lines().zip(1..);
    while let Some((line, number)) = lines.next() {
        let mut line = line.to_owned();
        while line.ends_with('\\') {
            line.pop();
            line.push_str(lines.next().map_or("", |(next, _)| next));
        }
        let origin = format!("{}:{number}", path.display());
        let words = split(&line).with_context(|| format!("{origin}: a quote is not closed"))?;
        if !words.is_empty() {
            let indent = line.len() - line.trim_start().len();
            attach(&mut rows, Row { words, children: Vec::new(), origin, indent });
        }
    }
    Ok(rows)
}

fn attach(siblings: &mut Vec<Row>, row: Row) {
    match siblings.last_mut() {
        Some(last) if last.indent < row.indent => attach(&mut last.children, row),
        _ => siblings.push(row),
    }
}

fn split(line: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quoted) = (Vec::new(), None::<String>, false);
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match character {
            '"' => {
                quoted = !quoted;
                word.get_or_insert_default();
            }
            '\\' if quoted => word.get_or_insert_default().push(characters.next()?),
            '#' if !quoted && word.is_none() => break,
            ' ' | '\t' if !quoted => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    (!quoted).then_some(words)
}
