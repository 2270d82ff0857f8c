//! `ops/`: the fields, rules and text of each operation.

use anyhow::Result;

use super::types::Definitions;
use super::{Variant, camel, plain_enum, row_enum, since, slice, text, version, versioned};
use crate::catalog::{self, Catalog};
use crate::rows::Row;
use crate::rows::condition::{Condition, Path, Test};

const RULES: [&str; 5] = ["same", "pointee", "require", "if", "check"];
const ASPECTS: [&str; 6] = ["type", "shape", "rank", "element", "count", "width"];
/// The aspects that only comparisons take.
const COMPARED: [&str; 9] =
    ["bits", "capacity", "batch", "rows", "columns", "dynamic_sizes", "dynamic_strides", "inner", "mark"];
/// The kinds of field whose rows say nothing more.
const PLAIN_FIELDS: [&str; 12] =
    ["flag", "i32", "i64", "bool", "string", "symbol", "constant", "predicate", "array", "hints", "i32s", "bools"];
/// The bit of a test that stands for an absent field, as in `irkit_spec::tile::Test::ABSENT`.
const ABSENT: usize = 31;

pub struct Field<'a> {
    pub row: &'a Row,
    pub name: &'a str,
    pub optional: bool,
    pub list: bool,
    /// Whether a bit of the operation's flags says if the field is there.
    has_bit: bool,
}

/// The fields of an `op` row.
pub fn fields(op: &Row) -> Result<Vec<Field<'_>>> {
    let is_field = |row: &&Row| !RULES.contains(&row.head()) && !["text", "exit"].contains(&row.head());
    let fields = op.children.iter().filter(is_field).map(|row| {
        let word = row.word(1)?;
        let (name, optional, list) = (word.trim_end_matches(['?', '*']), word.ends_with('?'), word.ends_with('*'));
        let counted = row.head() == "region" || (shares_count(op) && varies(&row));
        Ok(Field { row, name, optional, list, has_bit: row.head() == "flag" || (optional && !counted) })
    });
    fields.collect()
}

fn varies(row: &&Row) -> bool {
    row.head() == "operand" && row.word(1).is_ok_and(|name| name.ends_with(['?', '*']))
}

fn shares_count(op: &Row) -> bool {
    op.children.iter().filter(varies).count() == 1
}

impl Field<'_> {
    pub fn is(&self, head: &str) -> bool {
        self.row.head() == head
    }

    pub fn is_required(&self) -> bool {
        let has_default = ["flag", "bools", "region"].contains(&self.row.head()) || self.row.value("default").is_some();
        !(self.optional || self.list || has_default)
    }
}

/// Operations that differ only in name, opcode and version.
struct Family<'a> {
    row: &'a Row,
    fields: Vec<Field<'a>>,
    /// Whether one count stands before all operands, which is so if only the last one varies in number.
    shares_count: bool,
    definitions: &'a Definitions,
    catalog: &'a Catalog,
    /// The names of all operations.
    opcodes: &'a [&'a str],
}

pub fn generate(rows: &[Row], definitions: &Definitions, catalog: &Catalog) -> Result<String> {
    let mut code = String::from("//! Operations.\n\nuse std::fmt;\n\nuse super::*;\n");
    let (mut variants, mut fields, mut checks) = (Vec::new(), Vec::new(), Vec::new());
    let opcodes = Vec::from_iter(rows.iter().flat_map(Row::settings).map(|(name, _)| name));
    for row in rows.iter().filter(|row| row.is("op")) {
        let family = Family::new(row, definitions, catalog, &opcodes)?;
        let shared = family.generate()?;
        for (name, number) in row.settings() {
            let (number, since) = versioned(number);
            variants.push(Variant { name, number, fields: format!("since: {since}, {shared}") });
        }
        fields.extend(family.fields.iter().map(|field| field.name));
        for check in family.rows("check") {
            checks.push(check.word(1)?);
        }
    }
    variants.sort_by_key(|variant| variant.name);
    fields.sort_unstable();
    checks.sort_unstable();
    row_enum(&mut code, "Opcode", "An operation.", "OpSpec", &variants)?;
    plain_enum(&mut code, "Field", "A result, attribute, operand or region of an operation.", &fields)?;
    plain_enum(&mut code, "Check", "An irregular rule, which is a function of the verifier.", &checks)?;
    Ok(code)
}

impl<'a> Family<'a> {
    fn new(row: &'a Row, definitions: &'a Definitions, catalog: &'a Catalog, opcodes: &'a [&'a str]) -> Result<Self> {
        Ok(Self { row, fields: fields(row)?, shares_count: shares_count(row), definitions, catalog, opcodes })
    }

    fn rows(&self, head: &'static str) -> impl Iterator<Item = &'a Row> + use<'a> {
        self.row.children.iter().filter(move |row| row.head() == head)
    }

    fn position(&self, row: &Row, name: &str) -> Result<usize> {
        let position = self.fields.iter().position(|field| field.name == name);
        position.ok_or_else(|| row.error(format!("there is no field `{name}`")))
    }

    fn generate(&self) -> Result<String> {
        let count = |test: &dyn Fn(&Field) -> bool| self.fields.iter().filter(|field| test(field)).count();
        let (results, regions) = (count(&|field| field.is("result")), count(&|field| field.is("region")));
        let operands = count(&|field| field.is("operand"));
        let bounds = [results, self.fields.len() - regions - operands, self.fields.len() - regions];

        let (counts_results, shares_count) = (count(&|field| field.list) > 0, self.shares_count);
        let flags = self.fields.iter().filter(|field| field.has_bit).map(|field| field.row.value("since")).min();
        let flags = flags.map_or("None".into(), |since| format!("Some({})", version(since)));
        let mask =
            |test: &dyn Fn(&Field) -> bool| self.fields.iter().rfold(0, |mask, it| mask << 1 | u16::from(test(it)));
        let (values, lists) = (mask(&|field| field.is("result") || field.is("operand")), mask(&|field| field.list));
        let flag_slots = mask(&|field| field.has_bit);
        let required = mask(&|field| field.is_required());
        let complete = version(self.fields.iter().filter_map(|field| field.row.value("since")).max());
        let kinds = ["result", "operand", "flag", "enum", "string", "symbol", "constant"];
        let flat = self.fields.iter().all(|field| !field.list && kinds.contains(&field.row.head()));
        let flag_bits = (1 << count(&|field| field.has_bit)) - 1;

        let fields = (0..self.fields.len()).map(|index| self.field(index)).collect::<Result<Vec<_>>>()?;
        let rules = self.row.children.iter().filter(|row| RULES.contains(&row.head())).map(|row| self.rule(row));
        let exit = self.rows("exit").next().map_or(Ok("None".into()), |row| self.exit(row))?;
        let row = self.rows("text").next().ok_or_else(|| self.row.error("the text is missing"))?;
        let space = if row.word(1)?.starts_with(['{', ' ']) { "" } else { " " };
        let names = Vec::from_iter(self.fields.iter().map(|field| field.name));
        let text = text::compile(row, &format!("{space}{}", row.word(1)?), &names)?;
        let (pure, preview) = (self.row.has("pure"), self.row.has("preview"));
        Ok(format!(
            "pure: {pure}, preview: {preview}, bounds: {bounds:?}, counts_results: {counts_results}, \
             shares_count: {shares_count}, flags: {flags}, flag_bits: {flag_bits}, value_slots: {values:#x}, \
             list_slots: {lists:#x}, required_slots: {required:#x}, complete_since: {complete}, flat: {flat}, \
             flag_slots: {flag_slots:#x}, \
             exit: {exit}, fields: {}, rules: {}, text: {text}",
            slice(fields),
            slice(rules.collect::<Result<Vec<_>>>()?.concat()),
        ))
    }

    fn field(&self, index: usize) -> Result<String> {
        let Field { row, name, optional, list, has_bit } = &self.fields[index];
        let kind = match row.head() {
            "result" => format!("Result({}, {:?})", self.definitions.class(row, row.word(2)?)?, row.value("name")),
            "operand" => format!("Operand({})", self.definitions.class(row, row.word(2)?)?),
            "enum" => {
                let values = self.definitions.values(row, row.word(2)?)?;
                let default =
                    row.value("default").map(|value| self.definitions.mask(row, value, &values)).transpose()?;
                format!("Enum(&{}::SPEC, {:?})", camel(row.word(2)?), default.map(u32::trailing_zeros))
            }
            "region" => {
                let implicit = row.value("implicit").map(|name| self.opcode(row, name)).transpose()?;
                let implicit = implicit.map_or("None".into(), |opcode| format!("Some({opcode})"));
                let names = row.one_of(row.value("names").unwrap_or("plain"), &["plain", "loop", "pairs"])?;
                format!("Region({implicit}, ArgumentNames::{})", camel(names))
            }
            other => camel(row.one_of(other, &PLAIN_FIELDS)?),
        };
        let bit = u32::from(*has_bit) << self.fields[..index].iter().filter(|field| field.has_bit).count();
        Ok(format!(
            "FieldSpec {{ field: Field::{}, name: {name:?}, kind: FieldKind::{kind}, optional: {}, list: {list}, \
             bit: {bit}, since: {} }}",
            camel(name),
            *optional || *has_bit,
            since(row),
        ))
    }

    /// A row that joins comparisons with `and` gives a rule for each.
    fn rule(&self, row: &Row) -> Result<Vec<String>> {
        let field = |index| self.position(row, row.word(index)?);
        let aspect = || row.one_of(row.word(1)?, &ASPECTS).map(camel);
        let rules = match row.head() {
            "same" => {
                let fields = (2..row.words.len()).map(field).collect::<Result<Vec<_>>>()?;
                vec![format!("Same(Aspect::{}, &{fields:?})", aspect()?)]
            }
            "check" => vec![format!("Check(Check::{})", camel(row.word(1)?))],
            "require" => {
                row.condition(1)?.conjuncts().into_iter().map(|it| self.requirement(row, it)).collect::<Result<_>>()?
            }
            "if" => vec![self.requirement(row, &row.condition(0)?)?],
            // What is left is `pointee A B`.
            _ => {
                let pointee = format!("Term::Aspect(Aspect::Pointee, {})", field(1)?);
                let element = format!("Term::Aspect(Aspect::ElementKind, {})", field(2)?);
                vec![format!("Compare(&rules::MEMORY_POINTEE, {pointee}, Relation::Equal, {element})")]
            }
        };
        let origin = format!("crate::Origin {{ file: {:?}, line: {} }}", row.file, row.line);
        Ok(rules.iter().map(|rule| format!("(OpRule::{rule}, {origin})")).collect())
    }

    fn term(&self, row: &Row, path: &Path) -> Result<String> {
        if let Ok(number) = path.name.parse::<i64>() {
            return Ok(format!("Term::Number({number})"));
        }
        let slot = self.position(row, &path.name)?;
        Ok(match (self.fields[slot].row.head(), &path.fields[..]) {
            ("i32" | "i64", []) => format!("Term::Field({slot})"),
            ("operand" | "result" | "array" | "bools", [part]) if part == "length" => format!("Term::Length({slot})"),
            ("operand" | "result", [part]) => {
                format!(
                    "Term::Aspect(Aspect::{}, {slot})",
                    camel(row.one_of(part, &[&ASPECTS[..], &COMPARED].concat())?)
                )
            }
            _ => return Err(row.error(format!("`{path}` is not a number"))),
        })
    }

    fn opcode(&self, row: &Row, name: &str) -> Result<String> {
        match self.opcodes.contains(&name) {
            true => Ok(format!("Opcode::{}", camel(name))),
            false => Err(row.error(format!("there is no operation `{name}`"))),
        }
    }

    fn exit(&self, row: &Row) -> Result<String> {
        let targets = row.rest(1).into_iter().flat_map(|word| word.split(','));
        let targets = slice(targets.map(|name| self.opcode(row, name)).collect::<Result<Vec<_>>>()?);
        let through = slice(row.list("through").map(|name| self.opcode(row, name)).collect::<Result<Vec<_>>>()?);
        Ok(format!("Some(Exit {{ targets: {targets}, through: {through} }})"))
    }

    fn requirement(&self, row: &Row, condition: &Condition) -> Result<String> {
        let rule = self.catalog.rule(row, row.value("rule").ok_or_else(|| row.error("`rule=` is missing"))?)?;
        let rule = catalog::constant(&rule.id);
        let (premises, demand) = match condition {
            Condition::Test(Test::Compare(left, sign, right)) => {
                let relation = match *sign {
                    "==" => "Equal",
                    "!=" => "Unequal",
                    "<" => "Less",
                    "<=" => "AtMost",
                    ">" => "Greater",
                    _ => "AtLeast",
                };
                let (left, right) = (self.term(row, left)?, self.term(row, right)?);
                return Ok(format!("Compare(&rules::{rule}, {left}, Relation::{relation}, {right})"));
            }
            Condition::If(premise, demand) => (premise.conjuncts(), &**demand),
            demand => (Vec::new(), demand),
        };
        let premises = premises.into_iter().map(|test| self.test(row, test)).collect::<Result<Vec<_>>>()?;
        Ok(format!("Need(&rules::{rule}, {}, {})", slice(premises), self.test(row, demand)?))
    }

    fn test(&self, row: &Row, condition: &Condition) -> Result<String> {
        let (test, negated) = match condition {
            Condition::Not(test) => (&**test, true),
            test => (test, false),
        };
        let Condition::Test(Test::Is(path, members)) = test else {
            return Err(row.error("a test of an operation is `FIELD is ...` or `FIELD is not ...`"));
        };
        let position = self.position(row, &path.name)?;
        let field = self.fields[position].row;
        let mut universe = match (field.head(), &path.fields[..]) {
            ("enum", []) => self.definitions.values(row, field.word(2)?)?,
            ("flag", []) => vec!["set"],
            ("operand" | "result", [part]) if part == "element" => self.definitions.type_names()?,
            _ => return Err(row.error(format!("`{path}` is no enum, flag or element type"))),
        };
        universe.resize(ABSENT, "");
        universe.push("absent");
        let mask = self.definitions.mask(row, &members.join(","), &universe)?;
        Ok(format!("Test {{ field: {position}, mask: {:#x} }}", if negated { !mask } else { mask }))
    }
}
