//! The message of a rule: its own text, or else the usual one for its test.

use anyhow::Result;

use super::conditions::Reader;
use super::items::either;
use super::kinds::any_of;
use super::vocabulary::{Reach, Sort, shown};
use crate::rows::condition::{Condition, Path, Test};

pub struct Message {
    /// With `{}` for each value.
    pub text: String,
    /// The name and the code of each value.
    pub values: Vec<(String, String)>,
}

impl Message {
    /// Each `{PATH}` in the text shows what the path leads to, unless `extras` has that name and its code.
    pub fn new(reader: Reader, text: &str, extras: &[(&str, String)]) -> Result<Self> {
        let mut pieces = text.split('{');
        let mut message = Self { text: pieces.next().unwrap_or_default().into(), values: Vec::new() };
        for piece in pieces {
            let (name, rest) = piece.split_once('}').ok_or_else(|| reader.row.error("a brace is not closed"))?;
            let extra = extras.iter().find(|(own, _)| *own == name).map(|(_, code)| Ok(code.clone()));
            message.values.push((name.into(), extra.unwrap_or_else(|| show(reader, name))?));
            message.text.extend(["{}", rest]);
        }
        Ok(message)
    }

    /// The usual message for a test below a row with this head.
    pub fn usual(reader: Reader, head: &str, condition: &Condition) -> Result<Self> {
        let message = match head {
            "operation" | "intrinsic" | "bundle" | "assumption" => of_operand(reader, head, condition)?,
            "attachment" | "global" | "named" | "flag" => of_metadata(reader, head, condition)?,
            "node" => of_node(reader, condition)?,
            _ => None,
        };
        message.ok_or_else(|| reader.row.error("this rule needs a message"))
    }
}

fn show(reader: Reader, path: &str) -> Result<String> {
    let views = reader.scope.term(reader.row, path)?.views();
    let found = views.iter().find_map(|view| Some((view, shown(view.sort)?)));
    let (term, code) = found.ok_or_else(|| reader.row.error(format!("a message cannot show `{path}`")))?;
    Ok(match (term.reach, term.sort) {
        (Reach::Always, _) => code.replace('@', &term.code),
        (_, Sort::Type) => code.replace('@', &format!("{}.unwrap_or_default()", term.code)),
        _ => format!("{}.unwrap_or_default()", term.apply(Reach::Always, Sort::Text, code).code),
    })
}

/// `a`, `a or b`, or `a, b or c`.
fn alternatives(names: &[String]) -> String {
    match names {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} or {last}", earlier.join(", ")),
        _ => names.concat(),
    }
}

/// The words of the row that defines a name, from the third on.
fn definition<'a>(reader: Reader<'a>, head: &str, name: &str) -> Option<&'a [String]> {
    Some(&reader.generator.find(head, name)?.words[2..])
}

fn of_operand(reader: Reader, head: &str, condition: &Condition) -> Result<Option<Message>> {
    let mut extras = Vec::new();
    let (path, demand) = match condition {
        Condition::And(parts) => match &parts[..] {
            [Condition::Test(Test::Compare(path, _, low)), Condition::Test(Test::Compare(_, _, high))] => {
                (path, Some(format!("must be a constant from {low} to {high}")))
            }
            _ => return Ok(None),
        },
        Condition::Test(Test::Is(path, names)) if path.fields == ["node"] => {
            extras.push(("form", format!("describe(&{})", either(reader.generator, reader.row, names)?)));
            (path, Some("must be {form}".to_owned()))
        }
        Condition::Test(Test::Is(path, names)) => (path, membership(reader, path, names)),
        Condition::Test(Test::Has(path, factors)) if path.fields == ["value", "factors"] => {
            (path, Some(format!("must be a multiple of {}", alternatives(factors))))
        }
        Condition::Test(Test::Compare(path, comparison, other)) => (path, relation(path, comparison, other)),
        _ => return Ok(None),
    };
    let owner = match head {
        "operation" => "{opcode}",
        "intrinsic" => "{call}",
        _ => "the \"{tag}\" bundle",
    };
    let part = match reader.scope.position(&path.name) {
        _ if path.name == "result" => "the result".to_owned(),
        Some(position) if head == "intrinsic" => format!("argument {position} (`{}`)", path.name),
        _ => format!("`{}`", path.name),
    };
    demand.map(|demand| Message::new(reader, &format!("{part} of {owner} {demand}"), &extras)).transpose()
}

fn membership(reader: Reader, path: &Path, names: &[String]) -> Option<String> {
    let (operand, all) = (&path.name, alternatives(names));
    Some(match (path.fields.join(".").as_str(), all.as_str()) {
        ("value", _) => format!("must be the constant {all}"),
        ("opcode" | "uncast.opcode", _) => format!("must come from {all}"),
        ("intrinsic", _) => format!("must come from a call of llvm.{all}"),
        ("text", words) => format!("must be the string {}", alternatives(definition(reader, "words", words)?)),
        ("element", "present") => "needs elementtype".to_owned(),
        ("" | "uncast", "function") => "must be a function".to_owned(),
        ("", "constant" | "number") => "must be a constant".to_owned(),
        ("", "string") => "must be a metadata string".to_owned(),
        ("", set) if let Some([text, ..]) = definition(reader, "set", set) => {
            format!("is {{{operand}}}, but must be {text}")
        }
        ("", integer) if integer.starts_with('i') => format!("is {{{operand}}}, but must be `{integer}`"),
        _ => return None,
    })
}

fn relation(left: &Path, comparison: &str, right: &Path) -> Option<String> {
    let other = &right.name;
    let demand = match (left.fields.join(".").as_str(), comparison, right.fields.join(".").as_str()) {
        ("value" | "signed", ">=", "") => return Some(format!("must be a constant of at least {other}")),
        ("type", "==", "type") => format!("must be {{{other}}}"),
        ("scalar", "==", "scalar") => format!("must have the elements of {{{other}}}"),
        ("type", "==", "scalar") => format!("must be an element of {{{other}}}"),
        ("lanes", "==", "lanes") => format!("must have as many elements as {{{other}}}"),
        ("bits", "<", "bits") => format!("must be narrower than {{{other}}}"),
        ("bits", ">", "bits") => format!("must be wider than {{{other}}}"),
        ("bits", ">=", "") => format!("needs at least {other} bits"),
        ("bits", "<=", "") => format!("can have at most {other} bits"),
        _ => return None,
    };
    Some(format!("is {{{}}}, but {demand}", left.name))
}

fn of_metadata(reader: Reader, head: &str, condition: &Condition) -> Result<Option<Message>> {
    let Condition::Test(Test::Is(path, names)) = condition else { return Ok(None) };
    let text = match (head, path.to_string().as_str()) {
        (_, "opcode") => format!("!{{kind}} can only be on {}", alternatives(names)),
        (_, "result") if let Some([set, ..]) = definition(reader, "set", &names[0]) => {
            format!("!{{kind}} needs a result that is {set}, not {{result}}")
        }
        (_, part) => {
            let subject = match head {
                "named" => "entry {position} of !{name}".to_owned(),
                "flag" => format!("the {part} of \"{{name}}\""),
                _ => "!{kind}".to_owned(),
            };
            let form = format!("describe(&{})", either(reader.generator, reader.row, names)?);
            return Message::new(reader, &format!("{subject} must be {{form}}"), &[("form", form)]).map(Some);
        }
    };
    Message::new(reader, &text, &[]).map(Some)
}

fn of_node(reader: Reader, condition: &Condition) -> Result<Option<Message>> {
    let test = if let Condition::Not(test) = condition { test } else { condition };
    let (path, names) = match test {
        Condition::Test(Test::Is(path, _)) if path.name == "tag" => {
            return Message::new(reader, "a {kind} cannot have {tag}", &[]).map(Some);
        }
        Condition::Test(Test::Is(path, names)) => (path, names),
        _ => return Ok(None),
    };
    let field = &path.name;
    let demand = match test == condition {
        true => format!("must be {}, not {{found}}", any_of(reader.generator, reader.row, names)?.text),
        false => "cannot be {found}".to_owned(),
    };
    let message = match reader.list_test(condition)? {
        Some((list, kinds)) => {
            let position = format!("cx.stray_item({list}, {kinds}).unwrap_or(0)");
            let found = format!("cx.describe(cx.operands({list}).and_then(|items| items[{position}]))");
            let text = format!("entry {{position}} of `{field}` of a {{kind}} {demand}");
            Message::new(reader, &text, &[("position", position), ("found", found)])
        }
        None => Message::new(reader, &format!("`{field}` of a {{kind}} {demand}"), &[("found", show(reader, field)?)]),
    };
    message.map(Some)
}
