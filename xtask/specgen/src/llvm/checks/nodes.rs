//! The rows of `debug-info.spec`.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;

use super::code::{Generator, citation, constants, union};
use crate::llvm::words::{constant, rows_of, variant};
use crate::rows::Row;
use crate::rows::condition::{Condition, Path, Test};

/// The kinds of metadata that are no nodes.
const LEAVES: [&str; 4] = ["null", "string", "constant", "value"];

/// A set of kinds, and how a message describes it.
struct Kinds {
    code: String,
    text: String,
}

fn kinds(generator: &Generator, row: &Row, name: &str) -> Result<Kinds> {
    let (code, text) = match generator.find("kinds", name) {
        Some(row) => (format!("KINDS_{}", constant(name)), row.words[2].clone()),
        None if name == "Tuple" => ("Kinds::node(NodeKind::Tuple)".to_owned(), "a tuple".to_owned()),
        None if name.starts_with(char::is_uppercase) => {
            (format!("Kinds::node(NodeKind::{name})"), format!("a DI{name}"))
        }
        None if name == "null" => ("Kinds::NULL".to_owned(), "null".to_owned()),
        None => (format!("Kinds::{}", constant(row.one_of(name, &LEAVES)?)), format!("a {name}")),
    };
    Ok(Kinds { code, text })
}

/// Reads the tests of one row for one kind of node.
struct Reader<'a> {
    generator: &'a Generator<'a>,
    row: &'a Row,
    node: &'a str,
}

impl Reader<'_> {
    fn field(&self, sort: &str, Path { name, .. }: &Path) -> String {
        format!("NodeField::{sort}(NodeKind::{}, {}::{}, {name:?})", self.node, variant(sort), variant(name))
    }

    fn holds(&self, path: &Path, set: &str, text: &str) -> Result<String> {
        let test = match &path.fields[..] {
            [] => "Holds",
            [field] if field == "items" => "Items",
            _ => return Err(self.row.error(format!("`{path}` means nothing"))),
        };
        Ok(format!("NodeTest::{test}({}, AnyOf {{ set: {set}, text: {text:?} }})", self.field("reference", path)))
    }

    /// The union of the kinds with these names. Its description leaves null unsaid beside other kinds.
    fn any_of(&self, names: &[String]) -> Result<Kinds> {
        let all = names.iter().map(|name| kinds(self.generator, self.row, name)).collect::<Result<Vec<_>>>()?;
        let texts = all.iter().map(|it| it.text.as_str()).filter(|&text| text != "null" || all.len() == 1);
        let text = Vec::from_iter(texts).join(" or ");
        Ok(Kinds { code: union("Kinds", all.into_iter().map(|it| it.code)), text })
    }

    fn flag(&self, test: &str, path: &Path, flags: &[String]) -> String {
        format!("NodeTest::{test}({}, {})", self.field("number", path), constants("DebugFlag", flags))
    }

    fn test(&self, condition: &Condition) -> Result<String> {
        match condition {
            Condition::Test(Test::Is(path, tags)) if path.name == "tag" => {
                Ok(format!("NodeTest::Tag({}, &[{}])", self.field("number", path), constants("DwarfTag", tags)))
            }
            Condition::Test(Test::Is(path, names)) => {
                let Kinds { code, text } = self.any_of(names)?;
                self.holds(path, &code, &text)
            }
            Condition::Not(inner) if let Condition::Test(Test::Is(path, names)) = &**inner => {
                let Kinds { code, text } = self.any_of(names)?;
                self.holds(path, &format!("Kinds::ALL.without({code})"), &format!("something other than {text}"))
            }
            Condition::Test(Test::Has(path, flags)) => Ok(self.flag("Flag", path, flags)),
            Condition::Not(inner) if let Condition::Test(Test::Has(path, flags)) = &**inner => {
                Ok(self.flag("NoFlag", path, flags))
            }
            Condition::Test(Test::Compare(path, "!=", zero)) if zero.name == "0" => {
                Ok(format!("NodeTest::Set({})", self.field("number", path)))
            }
            _ => Err(self.row.error("a node cannot have such a test")),
        }
    }

    fn rules(&self) -> Result<Vec<String>> {
        let row = self.row;
        let rule = |premise: &str, demand| {
            Ok(format!("NodeRule {{ row: {}, premise: {premise}, demand: {} }}", citation(row)?, self.test(demand)?))
        };
        if row.is("require") {
            let condition = row.condition(1)?;
            return condition.conjuncts().into_iter().map(|demand| rule("None", demand)).collect();
        }
        match (&row.condition(0)?, &row.texts()[..]) {
            (Condition::If(premise, demand), [text]) => {
                Ok(vec![rule(&format!("Some(({}, {text:?}))", self.test(premise)?), demand)?])
            }
            _ => Err(row.error("a rule is `require CONDITION`, or `if PREMISE then DEMAND` with a text")),
        }
    }
}

pub fn generate(generator: &mut Generator) -> Result<()> {
    for row in rows_of(generator.rows, "kinds") {
        let (name, _text) = (row.word(1)?, row.word(2)?);
        let members = row.rest(3).into_iter().map(|word| Ok(kinds(generator, row, word)?.code));
        let set = union("Kinds", members.collect::<Result<Vec<_>>>()?);
        generator.item(&format!("kinds {name}"), &format!("pub const KINDS_{}: Kinds = {set};", constant(name)))?;
    }
    let mut by_node = BTreeMap::<_, String>::new();
    for owner in rows_of(generator.rows, "node") {
        for (node, row) in owner.rest(1).into_iter().flat_map(|node| owner.children.iter().map(move |row| (node, row)))
        {
            for rule in (Reader { generator, row, node }).rules()? {
                writeln!(by_node.entry(node).or_default(), "            check(const {{ &{rule} }})?;")?;
            }
        }
    }
    let arms = by_node.iter().map(|(node, calls)| format!("        NodeKind::{node} => {{\n{calls}        }}\n"));
    let arms = String::from_iter(arms);
    Ok(writeln!(
        generator.code,
        "/// Shows `check` each condition on a kind of debug-info node. Each call has a constant argument, so that an\n\
         /// inlined `check` shrinks to the one test.\n#[inline(always)]\n\
         pub fn for_each_node_rule<E>(kind: NodeKind, check: impl Fn(&'static NodeRule) -> Result<(), E>) \
         -> Result<(), E> {{\n    match kind {{\n{arms}        _ => {{}}\n    }}\n    Ok(())\n}}"
    )?)
}
