//! The conditions on operands.

use anyhow::Result;

use super::code::{Generator, citation};
use super::items::item;
use crate::llvm::instructions::Part;
use crate::llvm::words::rows_of;
use crate::rows::Row;
use crate::rows::condition::{Condition, Path, Test};

/// The terms of the `require` rows below `owner`, which has these operands.
pub fn terms(generator: &Generator, owner: &Row, operands: &[Part]) -> Result<Vec<String>> {
    let mut terms = Vec::new();
    for row in rows_of(&owner.children, "require") {
        let (reader, condition) = (Reader { generator, row, operands }, row.condition(1)?);
        let conjuncts = condition.conjuncts();
        let mut rest = &conjuncts[..];
        while let Some(first) = rest.split_off_first() {
            let Condition::Test(test) = first else { return Err(row.error("only `and` can join these tests")) };
            let (Test::Is(path, _) | Test::Has(path, _) | Test::Compare(path, ..)) = test;
            // Two bounds of one value make one term, whose message names both.
            let test = match (test, rest.first()) {
                (Test::Compare(_, ">=", low), Some(Condition::Test(Test::Compare(again, "<=", high))))
                    if again == path && path.fields == ["value"] =>
                {
                    rest = &rest[1..];
                    format!("Within({}, {})", reader.number(&low.name)?, reader.number(&high.name)?)
                }
                _ => reader.test(test)?,
            };
            let (row, subject, name) = (citation(row)?, reader.subject(path)?, &path.name);
            terms.push(format!("Term {{ row: {row}, subject: {subject}, name: {name:?}, test: Test::{test} }}"));
        }
    }
    Ok(terms)
}

struct Reader<'a> {
    generator: &'a Generator<'a>,
    row: &'a Row,
    operands: &'a [Part<'a>],
}

/// The one field of a path, or nothing if it has none.
fn field(path: &Path) -> String {
    path.fields.join(".")
}

impl Reader<'_> {
    fn subject(&self, path: &Path) -> Result<String> {
        let position = |name: &str| self.operands.iter().position(|operand| operand.name == name);
        Ok(match position(&path.name) {
            None if path.name == "result" => "Subject::Result".to_owned(),
            None => return Err(self.row.error(format!("`{}` is no operand", path.name))),
            Some(own) if position("...").is_some_and(|gap| gap < own) => {
                format!("Subject::FromEnd({})", self.operands.len() - 1 - own)
            }
            Some(own) => format!("Subject::Operand({own})"),
        })
    }

    fn number(&self, word: &str) -> Result<i64> {
        word.parse().map_err(|_| self.row.error(format!("`{word}` is not a number")))
    }

    fn test(&self, test: &Test) -> Result<String> {
        match test {
            Test::Is(path, names) => self.membership(path, names),
            Test::Has(path, names) if field(path) == "factors" && names.len() == 1 => {
                Ok(format!("Multiple({})", self.number(&names[0])?))
            }
            Test::Has(path, _) => Err(self.row.error(format!("`{path} has` means nothing"))),
            Test::Compare(left, comparison, right) => self.comparison(left, comparison, right),
        }
    }

    fn membership(&self, path: &Path, names: &[String]) -> Result<String> {
        let (generator, row) = (self.generator, self.row);
        Ok(match (field(path).as_str(), names) {
            ("value", _) => {
                format!("Among(&{:?})", names.iter().map(|it| self.number(it)).collect::<Result<Vec<_>>>()?)
            }
            ("opcode", _) => format!("From(&[{}])", generator.opcodes(row, names)?.join(", ")),
            ("intrinsic", _) => format!("Call(&{names:?})"),
            ("text", [words]) => format!("Text({}.0)", generator.cite(row, "words", words)?),
            ("node", [shape]) => format!("Node(&{})", item(generator, row, shape)?),
            ("", [name]) => match (name.as_str(), name.strip_prefix('i').map(str::parse::<u32>)) {
                ("string", _) => "Text(&[])".to_owned(),
                ("number", _) => "Within(i64::MIN, i64::MAX)".to_owned(),
                ("constant", _) => "Constant".to_owned(),
                ("function", _) => "Function".to_owned(),
                (_, Some(Ok(bits))) => format!("Bits({bits})"),
                _ => format!("Is(&{})", generator.cite(row, "set", name)?),
            },
            _ => return Err(row.error(format!("`{path} is {}` means nothing", names.join(" or ")))),
        })
    }

    fn comparison(&self, left: &Path, comparison: &str, right: &Path) -> Result<String> {
        let relation = |name: &str| Ok(format!("{name}({})", self.subject(right)?));
        match (field(left).as_str(), comparison, field(right).as_str()) {
            ("type", "==", "type") => relation("Same"),
            ("scalar", "==", "scalar") => relation("Element"),
            ("type", "==", "scalar") => relation("Member"),
            ("lanes", "==", "lanes") => relation("Shaped"),
            ("bits", "<", "bits") => relation("Narrower"),
            ("bits", ">", "bits") => relation("Wider"),
            ("bits", ">=", "") => Ok(format!("LeastBits({})", self.number(&right.name)?)),
            ("bits", "<=", "") => Ok(format!("MostBits({})", self.number(&right.name)?)),
            ("value", ">=", "") => Ok(format!("Within({}, i64::MAX)", self.number(&right.name)?)),
            _ => Err(self.row.error(format!("`{left} {comparison} {right}` means nothing"))),
        }
    }
}
