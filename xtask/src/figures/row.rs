//! A row of `docs/figures.md` that a task fills in.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub subject: &'a str,
    pub result: &'a str,
    /// The arguments of `cargo xtask`.
    pub task: &'a str,
}

impl<'a> Row<'a> {
    /// Takes a line of three cells, of which the last is the command of a task.
    pub fn parse(line: &'a str) -> Option<Self> {
        let cells = line.strip_prefix("| ")?.strip_suffix("` |")?;
        let (cells, task) = cells.split_once(" | `xtask ")?;
        let (subject, result) = cells.split_once(" | ")?;
        Some(Self { subject, result, task })
    }

    /// The mean ratio to the reference, if the result is a speed.
    pub fn ratio(&self) -> Option<f64> {
        self.result.split_once('x')?.0.parse().ok()
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "| {} | {} | `xtask {}` |", self.subject, self.result, self.task)
    }
}
