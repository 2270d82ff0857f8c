//! Follows the paths of a row, and gives the Rust for each.

use std::cell::Cell;

use anyhow::Result;

use super::vocabulary::{FIELDS, NUMBERS, Reach, Sort, Step, VIEWS};
use crate::llvm::instructions::Part;
use crate::llvm::words::variant;
use crate::rows::Row;

/// What a path leads to.
#[derive(Clone)]
pub struct Term {
    pub code: String,
    pub sort: Sort,
    pub reach: Reach,
    /// For a reference of the node that is being checked, its kind as the walk over nodes has found it.
    pub kind: Option<String>,
}

impl Term {
    pub fn new(code: impl Into<String>, sort: Sort) -> Self {
        Self { code: code.into(), sort, reach: Reach::Always, kind: None }
    }

    pub fn follow(&self, (reach, sort, code): Step) -> Self {
        self.apply(reach, sort, code)
    }

    pub fn apply(&self, reach: Reach, sort: Sort, code: &str) -> Self {
        if self.reach == Reach::Always {
            return Self { reach, ..Self::new(code.replace('@', &self.code), sort) };
        }
        let method = if reach == Reach::Always { "map" } else { "and_then" };
        let code = format!("{}.{method}(|own| {})", self.code, code.replace('@', "own"));
        Self { reach: Reach::Perhaps, ..Self::new(code, sort) }
    }

    /// A test, which fails if the path leads nowhere.
    pub fn test(&self, code: &str) -> String {
        match self.reach {
            Reach::Always => format!("({})", code.replace('@', &self.code)),
            Reach::Perhaps => format!("{}.is_some_and(|own| {})", self.code, code.replace('@', "own")),
        }
    }

    /// Itself, and then all that it is also taken for.
    pub fn views(&self) -> Vec<Self> {
        let others = VIEWS.iter().filter(|(from, _)| *from == self.sort);
        [self.clone()].into_iter().chain(others.flat_map(|&(_, step)| self.follow(step).views())).collect()
    }

    pub fn as_option(&self) -> String {
        if self.reach == Reach::Always { format!("Some({})", self.code) } else { self.code.clone() }
    }
}

/// What the rows below one owner can speak of.
pub struct Scope<'a> {
    /// The parameters of the generated function. `it` is the first, and a field of any can stand alone.
    pub givens: &'a [(&'a str, Sort)],
    pub operands: &'a [Part<'a>],
    /// `Argument` for those of an intrinsic, and otherwise `Value`.
    pub operand_sort: Sort,
    /// The kind of the debug node that is being checked.
    pub node: Option<&'a str>,
    /// How many operands there must be for those that paths have named since this was last taken.
    pub needed: Cell<usize>,
}

/// The Rust name of a given.
pub fn variable(name: &str) -> &str {
    if name == "type" { "ty" } else { name }
}

impl Scope<'_> {
    /// `text` is a number, a path, or a sum or product of those.
    pub fn term(&self, row: &Row, text: &str) -> Result<Term> {
        for (sign, method) in [('+', "saturating_add"), ('*', "saturating_mul")] {
            if let Some((left, right)) = text.split_once(sign) {
                let [left, right] = [self.term(row, left)?, self.term(row, right)?].map(|it| it.as_option());
                let code = format!("{left}.zip({right}).map(|(left, right)| left.{method}(right))");
                return Ok(Term { reach: Reach::Perhaps, ..Term::new(code, Sort::Number) });
            }
        }
        if text.parse::<i64>().is_ok() {
            return Ok(Term::new(text, Sort::Number));
        }
        let mut names = text.split('.');
        let root = names.next().and_then(|name| self.root(name));
        let term = root.and_then(|root| names.try_fold(root, |term, name| self.field(&term, name)));
        term.ok_or_else(|| row.error(format!("`{text}` means nothing here")))
    }

    /// The position of an operand, if it counts from the start.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.operands.iter().take_while(|operand| operand.name != "...").position(|operand| operand.name == name)
    }

    fn root(&self, name: &str) -> Option<Term> {
        let mut givens = self.givens.iter().map(|&(own, sort)| (own, Term::new(variable(own), sort)));
        let given = givens.clone().find(|(own, _)| *own == name || name == "it").map(|(_, term)| term);
        let module = (name == "module").then(|| Term::new("cx", Sort::Module));
        self.operand(name).or(given).or(module).or_else(|| givens.find_map(|(_, term)| self.field(&term, name)))
    }

    fn operand(&self, name: &str) -> Option<Term> {
        let later = self.operands.iter().rev().position(|operand| operand.name == name)?;
        let (position, needed) = match self.position(name) {
            Some(position) => (position.to_string(), position + 1),
            None => (format!("operands.len() - {}", later + 1), later + 1),
        };
        self.needed.update(|most| most.max(needed));
        Some(match self.operand_sort {
            Sort::Argument => Term::new(position, Sort::Argument),
            sort => Term::new(format!("operands[{position}]"), sort),
        })
    }

    fn field(&self, term: &Term, name: &str) -> Option<Term> {
        term.views().iter().find_map(|view| match view.sort {
            sort if let Some(&(.., step)) = FIELDS.iter().find(|it| (it.0, it.1) == (sort, name)) => {
                Some(view.follow(step))
            }
            Sort::Enum(_) if name == "number" => Some(view.follow((Reach::Always, Sort::Number, "u64::from(@.0)"))),
            Sort::Node => Some(self.node_field(view, name)),
            _ => None,
        })
    }

    /// The slots of the node that is being checked are constants, so the compiler refuses a field that it lacks.
    fn node_field(&self, node: &Term, name: &str) -> Term {
        let (own_kind, field) = (self.node.filter(|_| node.code == "node"), variant(name));
        if let Some(&(_, sort, code)) = NUMBERS.iter().find(|(own, ..)| *own == name) {
            let number = match own_kind {
                Some(kind) => format!("@.numbers[const {{ NodeKind::{kind}.number_slot(Number::{field}).unwrap() }}]"),
                None => format!("@.number(Number::{field})"),
            };
            return node.apply(Reach::Always, sort, &code.replace('@', &number));
        }
        let Some(kind) = own_kind else {
            let reference = node.apply(Reach::Perhaps, Sort::Metadata, &format!("@.reference(Reference::{field})"));
            return Term::new(reference.code, Sort::Metadata);
        };
        let slot = format!("const {{ NodeKind::{kind}.reference_slot(Reference::{field}).unwrap() }}");
        Term { kind: Some(format!("kinds[{slot}]")), ..Term::new(format!("node.references[{slot}]"), Sort::Metadata) }
    }
}
