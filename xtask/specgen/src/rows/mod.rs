//! The language of every file under `spec/`, which `spec/README.md` describes.
//!
//! A row remembers which of its words a generator has taken. [`Folder::finish`] refuses the others, so a typo cannot
//! change the tables in silence.

pub mod condition;
mod lexer;

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Error, Result, anyhow, bail};

use self::condition::Condition;
use self::lexer::Form;

/// A line of words, and the indented rows below it. A copy shares the record of what has been taken.
#[derive(Clone, Debug)]
pub struct Row {
    /// Never empty. A word that is only looked at here does not count as taken.
    pub words: Vec<String>,
    pub children: Vec<Row>,
    /// The path from the root of the workspace.
    pub file: Rc<str>,
    pub line: u32,
    forms: Vec<Form>,
    taken: Rc<[Cell<bool>]>,
    indent: usize,
}

impl Row {
    fn take(&self, index: usize) -> &str {
        self.taken[index].set(true);
        &self.words[index]
    }

    /// Takes the first word.
    pub fn head(&self) -> &str {
        self.take(0)
    }

    /// Takes the first word if it is `head`, and tells whether it is.
    pub fn is(&self, head: &str) -> bool {
        self.words[0] == head && self.take(0) == head
    }

    /// Takes the word at a position.
    pub fn word(&self, index: usize) -> Result<&str> {
        match index < self.words.len() {
            true => Ok(self.take(index)),
            false => Err(self.error(format!("word {} is missing", index + 1))),
        }
    }

    /// Takes the word at a position, which must be a number.
    pub fn number(&self, index: usize) -> Result<u32> {
        let word = self.word(index)?;
        let number = word.strip_prefix("0x").map_or_else(|| word.parse(), |hex| u32::from_str_radix(hex, 16));
        number.map_err(|_| self.error(format!("`{word}` is not a number")))
    }

    /// Takes the words from a position on that are neither quoted nor `key=value`.
    pub fn rest(&self, first: usize) -> Vec<&str> {
        let plain = (first..self.words.len()).filter(|&index| self.forms[index] == Form::Plain);
        plain.map(|index| self.take(index)).collect()
    }

    /// Takes the quoted words.
    pub fn texts(&self) -> Vec<&str> {
        let quoted = (0..self.words.len()).filter(|&index| self.forms[index] == Form::Quoted);
        quoted.map(|index| self.take(index)).collect()
    }

    /// Takes every `key=value`.
    pub fn settings(&self) -> Vec<(&str, &str)> {
        let settings = (0..self.words.len()).filter(|&index| self.forms[index] == Form::Setting);
        settings.filter_map(|index| self.take(index).split_once('=')).collect()
    }

    /// Takes the word `key=value`, and gives the value.
    pub fn value(&self, key: &str) -> Option<&str> {
        let value = |index: usize| self.words[index].strip_prefix(key)?.strip_prefix('=');
        let index = (0..self.words.len()).find(|&index| value(index).is_some())?;
        self.take(index);
        value(index)
    }

    /// Takes the word `key=a,b,c`, if there is one, and gives its items.
    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.value(key).into_iter().flat_map(|items| items.split(','))
    }

    /// Takes the word `flag` from after the first, and tells whether it is there.
    pub fn has(&self, flag: &str) -> bool {
        let index = (1..self.words.len()).find(|&index| self.words[index] == flag);
        index.map(|index| self.take(index)).is_some()
    }

    /// Gives `word`, which the row has and which must be one of `known`.
    pub fn one_of<'a>(&self, word: &'a str, known: &[&str]) -> Result<&'a str> {
        match known.contains(&word) {
            true => Ok(word),
            false => Err(self.error(format!("`{word}` is none of {}", known.join(", ")))),
        }
    }

    /// Takes the [rest](Self::rest) of the row as a condition.
    pub fn condition(&self, first: usize) -> Result<Condition> {
        Condition::parse(&self.rest(first).join(" ")).map_err(|message| self.error(message))
    }

    /// An error that names the row's file and line.
    pub fn error(&self, message: impl Display) -> Error {
        anyhow!("{}:{}: {message}", self.file, self.line)
    }

    fn check_taken(&self) -> Result<()> {
        match self.taken.iter().position(|taken| !taken.get()) {
            Some(index) => Err(self.error(format!("`{}` has no meaning here", self.words[index]))),
            None => self.children.iter().try_for_each(Row::check_taken),
        }
    }
}

/// The files of one format.
pub struct Folder {
    pub path: PathBuf,
    read: RefCell<Vec<(PathBuf, Vec<Row>)>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, read: RefCell::default() }
    }

    /// The rows of the file `NAME.spec`.
    pub fn read(&self, name: &str) -> Result<Vec<Row>> {
        let path = self.path.join(name).with_extension("spec");
        if let Some((_, rows)) = self.read.borrow().iter().find(|(known, _)| *known == path) {
            return Ok(rows.clone());
        }
        let rows = read(&path)?;
        self.read.borrow_mut().push((path, rows.clone()));
        Ok(rows)
    }

    /// The rows of several files, in order.
    pub fn read_all(&self, names: &[impl AsRef<str>]) -> Result<Vec<Row>> {
        Ok(names.iter().map(|name| self.read(name.as_ref())).collect::<Result<Vec<_>>>()?.concat())
    }

    /// Refuses a file that was not read, and a word that was not taken.
    pub fn finish(self) -> Result<()> {
        let read = self.read.into_inner();
        for entry in walkdir::WalkDir::new(&self.path) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|it| it == "spec") && !read.iter().any(|(known, _)| *known == path) {
                bail!("{}: no generator reads this file", path.display());
            }
        }
        read.iter().flat_map(|(_, rows)| rows).try_for_each(Row::check_taken)
    }
}

/// The rows of a file that no [`Folder`] keeps track of.
pub fn read(path: &Path) -> Result<Vec<Row>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let name = path.strip_prefix(crate::workspace()).unwrap_or(path);
    parse(&name.to_string_lossy().replace('\\', "/"), &text)
}

fn parse(file: &str, text: &str) -> Result<Vec<Row>> {
    let file = Rc::<str>::from(file);
    let mut rows = Vec::new();
    for (line, text) in lexer::lines(text) {
        let words = lexer::words(&text).with_context(|| format!("{file}:{line}: a quote is not closed"))?;
        if words.is_empty() {
            continue;
        }
        let taken = words.iter().map(|_| Cell::new(false)).collect();
        let (words, forms) = words.into_iter().unzip();
        let indent = text.len() - text.trim_start().len();
        attach(&mut rows, Row { words, children: Vec::new(), file: file.clone(), line, forms, taken, indent });
    }
    Ok(rows)
}

fn attach(siblings: &mut Vec<Row>, row: Row) {
    match siblings.last_mut() {
        Some(last) if last.indent < row.indent => attach(&mut last.children, row),
        _ => siblings.push(row),
    }
}

#[test]
fn a_word_that_is_not_taken_is_refused_with_its_place() {
    let rows = parse("ops.spec", "# A comment.\nop add since=2 pure\n  flag exact sinse=3\n").unwrap();
    let (op, flag) = (&rows[0], &rows[0].children[0]);
    assert!(op.is("op") && !op.is("type") && op.has("pure") && flag.is("flag"));
    assert_eq!((op.word(1).unwrap(), op.value("since")), ("add", Some("2")));
    assert_eq!((flag.rest(1), flag.value("since")), (vec!["exact"], None));
    assert_eq!(op.check_taken().unwrap_err().to_string(), "ops.spec:3: `sinse=3` has no meaning here");
}
