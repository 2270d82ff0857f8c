//! Gives the Rust for a condition.

use anyhow::Result;

use super::code::Generator;
use super::items::item;
use super::kinds::any_of;
use super::paths::{Scope, Term};
use super::vocabulary::{PREDICATES, Reach, Sort};
use crate::llvm::instructions::opcode;
use crate::llvm::words::constant;
use crate::rows::Row;
use crate::rows::condition::{Condition, Path, Test};

/// Reads the conditions of one row.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub generator: &'a Generator<'a>,
    pub scope: &'a Scope<'a>,
    pub row: &'a Row,
}

impl Reader<'_> {
    pub fn term(self, path: &Path) -> Result<Term> {
        self.scope.term(self.row, &path.to_string())
    }

    pub fn condition(self, condition: &Condition) -> Result<String> {
        let join = |parts: &[Condition], operator| {
            let parts = parts.iter().map(|part| self.condition(part)).collect::<Result<Vec<_>>>()?;
            Ok(format!("({})", parts.join(operator)))
        };
        match condition {
            _ if let Some((list, kinds)) = self.list_test(condition)? => {
                Ok(format!("cx.stray_item({list}, {kinds}).is_none()"))
            }
            Condition::Test(test) => self.test(test),
            Condition::Not(part) => Ok(format!("!{}", self.condition(part)?)),
            Condition::And(parts) => join(parts, " && "),
            Condition::Or(parts) => join(parts, " || "),
            Condition::If(premise, demand) => {
                Ok(format!("(!{} || {})", self.condition(premise)?, self.condition(demand)?))
            }
        }
    }

    /// For a test of all items of a tuple, the tuple and the kinds that they may have.
    pub fn list_test(self, condition: &Condition) -> Result<Option<(String, String)>> {
        let test = if let Condition::Not(test) = condition { test } else { condition };
        let Condition::Test(Test::Is(path, names)) = test else { return Ok(None) };
        let list = self.term(path)?;
        if list.sort != Sort::Items {
            return Ok(None);
        }
        let kinds = any_of(self.generator, self.row, names)?.code;
        Ok(Some((list.code, if test == condition { kinds } else { format!("Kinds::ALL.without({kinds})") })))
    }

    fn test(self, test: &Test) -> Result<String> {
        let (path, verb, names) = match test {
            Test::Compare(left, comparison, right) => return self.comparison(left, comparison, right),
            Test::Is(path, names) => (path, "is", names),
            Test::Has(path, names) => (path, "has", names),
        };
        let views = self.term(path)?.views();
        let one = |name: &String| {
            let test =
                views.iter().find_map(|view| if verb == "is" { self.is(view, name) } else { self.has(view, name) });
            test.ok_or_else(|| self.row.error(format!("`{path} {verb} {name}` means nothing")))
        };
        Ok(format!("({})", names.iter().map(one).collect::<Result<Vec<_>>>()?.join(" || ")))
    }

    fn is(self, term: &Term, name: &str) -> Option<String> {
        let Self { generator, row, .. } = self;
        let code = match term.sort {
            _ if term.reach == Reach::Perhaps && name == "present" => return Some(format!("{}.is_some()", term.code)),
            _ if term.reach == Reach::Perhaps && name == "absent" => return Some(format!("{}.is_none()", term.code)),
            sort if let Some(&(.., code)) = PREDICATES.iter().find(|it| (it.0, it.1) == (sort, name)) => code.into(),
            Sort::Enum(_) if name == "known" => "@.name().is_some()".into(),
            Sort::Enum(ty) => format!("@ == {ty}::{}", constant(name)),
            Sort::Opcode => format!("@ == {}", opcode(generator.instructions, row, name).ok()?),
            Sort::Number => format!("@ == {}", name.parse::<u64>().ok()?),
            Sort::Intrinsic => format!("@ == {name:?}"),
            Sort::Text => format!("{}.matches(@)", generator.cite(row, "words", name).ok()?),
            Sort::Type if let Some(Ok(bits)) = name.strip_prefix('i').map(str::parse::<u32>) => {
                format!("cx.types[@] == Type::Integer({bits})")
            }
            Sort::Type => format!("cx.is(@, {})", generator.cite(row, "set", name).ok()?),
            Sort::Metadata if let Ok(kinds) = any_of(generator, row, &[name.to_owned()]) => {
                format!("{}.intersects({})", term.kind.as_deref().unwrap_or("cx.kind_of(@)"), kinds.code)
            }
            Sort::Metadata => format!("fits(cx, @, &{})", item(generator, row, name).ok()?),
            _ => return None,
        };
        Some(term.test(&code))
    }

    fn has(self, term: &Term, name: &str) -> Option<String> {
        let Sort::Set(code) = term.sort else { return None };
        let number = self.scope.term(self.row, name).ok().filter(|it| it.sort == Sort::Number);
        let text = number.map_or_else(|| format!("{name:?}"), |number| number.code);
        Some(term.test(&code.replace('#', &constant(name)).replace('$', &text)))
    }

    /// Both sides are taken for the first sort that they share. A comparison fails if a path leads nowhere.
    fn comparison(self, left: &Path, comparison: &str, right: &Path) -> Result<String> {
        let (lefts, rights) = (self.term(left)?.views(), self.term(right)?.views());
        let are_alike = |a: &Term, b: &Term| a.sort == b.sort || (a.sort, b.sort) == (Sort::Signed, Sort::Number);
        let pair = lefts.iter().find_map(|a| Some((a, rights.iter().find(|b| are_alike(a, b))?)));
        let (a, b) = pair.ok_or_else(|| self.row.error(format!("`{left}` cannot be compared with `{right}`")))?;
        Ok(match b.reach {
            Reach::Always => a.test(&format!("@ {comparison} {}", b.code)),
            Reach::Perhaps => {
                format!("{}.zip({}).is_some_and(|(left, right)| left {comparison} right)", a.as_option(), b.code)
            }
        })
    }
}
