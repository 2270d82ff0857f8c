//! The rows of `spec/llvm/checks/`, each of which explains its own syntax.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;

use super::words::{constant, option, pattern, rows_of, variant};
use crate::catalog;
use crate::rows::Row;

/// `rows` are those of every file in the folder, and `instructions` those of `instructions.spec`.
pub fn generate(rows: &[Row], instructions: &[Row]) -> Result<String> {
    let code = "//! The verifier's regular rules.\n\nuse super::*;\nuse crate::llvm::{Choice, Convention, rules};\n\n";
    let mut generator = Generator { rows, instructions, code: code.to_owned() };
    generator.operations()?;
    generator.intrinsics()?;
    generator.attributes()?;
    generator.metadata()?;
    generator.debug_info()?;
    Ok(generator.code)
}

struct Generator<'a> {
    rows: &'a [Row],
    instructions: &'a [Row],
    code: String,
}

fn era(row: &Row, key: &str) -> String {
    row.value(key).map_or("Era::OLDEST".to_owned(), |major| format!("Era::new({major}, 0)"))
}

fn prefixed<'a>(prefix: &str, names: impl IntoIterator<Item = &'a str>, separator: &str) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("{prefix}{}", constant(name)))).join(separator)
}

fn words(row: &Row, first: usize) -> impl Iterator<Item = &str> {
    row.words.iter().skip(first).map(String::as_str)
}

fn union(set: &str, members: impl Iterator<Item = String>) -> String {
    members.reduce(|all, member| format!("{all}.or({member})")).unwrap_or_else(|| format!("{set}::NONE"))
}

fn traits(row: &Row, first: usize) -> String {
    let names = words(row, first).filter(|word| !word.contains('='));
    union("Traits", names.map(|name| format!("traits::{}", constant(name))))
}

/// The names in a row's second word, each after the prefix that `under` gives.
fn names(row: &Row) -> Result<String> {
    let under = row.value("under").unwrap_or("");
    Ok(format!("Names(&{:?})", Vec::from_iter(row.word(1)?.split(',').map(|name| format!("{under}{name}")))))
}

impl Generator<'_> {
    /// Writes the documentation of an item that the rows with these first words give.
    fn document(&mut self, start: &str) -> Result<()> {
        Ok(writeln!(self.code, "/// See `{start}` in `spec/llvm/checks/`.")?)
    }

    /// Writes `static NAME: &[TYPE]`, with the entries that each row with this head gives.
    fn table(&mut self, declaration: &str, head: &str, entry: impl Fn(&Self, &Row) -> Result<String>) -> Result<()> {
        let entries = rows_of(self.rows, head).map(|row| Ok(format!("    {},\n", entry(self, row)?)));
        let entries = entries.collect::<Result<String>>()?;
        self.document(head)?;
        Ok(writeln!(self.code, "{declaration} = &[\n{entries}];")?)
    }

    fn opcodes<'n>(&self, row: &Row, names: impl Iterator<Item = &'n str>, separator: &str) -> Result<String> {
        let opcode = |name| {
            let known = rows_of(self.instructions, "instruction").find(|known| known.words[1] == name);
            Ok(format!("Opcode::{}", known.ok_or_else(|| row.error(format!("{name} is no opcode")))?.word(2)?))
        };
        Ok(names.map(opcode).collect::<Result<Vec<_>>>()?.join(separator))
    }

    fn terms(&self, row: &Row) -> Result<String> {
        Ok(format!("&[{}]", self.term_list(row)?.join(", ")))
    }

    fn term_list(&self, row: &Row) -> Result<Vec<String>> {
        let subject =
            |word| if word == "result" { "Subject::Result".into() } else { format!("Subject::Operand({word})") };
        let mut terms = Vec::new();
        for (slot, test) in words(row, 2).filter_map(|word| word.split_once(':')) {
            let test = match test.split_once('=') {
                None if test == "text" => "Text(&[])".to_owned(),
                None if test == "constant" || test == "function" => variant(test),
                None => format!("Is(&SET_{})", constant(test)),
                Some(("text", list)) => format!("Text(WORDS_{})", constant(list)),
                Some(("from", names)) => format!("From(&[{}])", self.opcodes(row, names.split(','), ", ")?),
                Some(("call", name)) => format!("Call({name:?})"),
                Some(("within", range)) => {
                    let (low, high) = range.split_once("..").ok_or_else(|| row.error("a range is LOW..HIGH"))?;
                    let or = |bound: &str, open: &str| if bound.is_empty() { open } else { bound }.to_owned();
                    format!("Within({}, {})", or(low, "i64::MIN"), or(high, "i64::MAX"))
                }
                Some((name @ ("bits" | "least-bits" | "multiple"), number)) => format!("{}({number})", variant(name)),
                Some((name, other)) => format!("{}({})", variant(name), subject(other)),
            };
            terms.push(format!("Term({}, Test::{test})", subject(slot)));
        }
        Ok(terms)
    }

    fn bundle(&self, row: &Row) -> Result<String> {
        let (tag, since, terms) = (row.word(1)?, era(row, "since"), self.terms(row)?);
        let count = row.value("count").unwrap_or("0..usize::MAX");
        let (least, most) = count.split_once("..").unwrap_or((count, count));
        Ok(format!("BundleRule {{ tag: {tag:?}, since: {since}, count: {least}..={most}, terms: {terms} }}"))
    }

    fn operations(&mut self) -> Result<()> {
        for row in rows_of(self.rows, "set") {
            let (name, text, set) = (constant(row.word(1)?), row.word(2)?, traits(row, 3));
            writeln!(self.code, "const SET_{name}: AnyOf<Traits> = AnyOf {{ set: {set}, text: {text:?} }};")?;
        }
        self.table("pub(super) static TARGET_TYPES: &[TargetType]", "target", |_, row| {
            let parameters = option(row.value("parameters").map(|counts| format!("({counts})")));
            let (names, traits) = (names(row)?, traits(row, 2));
            Ok(format!("TargetType {{ names: {names}, traits: {traits}, parameters: {parameters} }}"))
        })?;
        for row in rows_of(self.rows, "words") {
            self.document(&row.words[..2].join(" "))?;
            writeln!(self.code, "pub const WORDS_{}: &[&str] = &{:?};", constant(row.word(1)?), &row.words[2..])?;
        }
        let mut arms = String::new();
        for row in rows_of(self.rows, "operation") {
            let (opcodes, rule) = (self.opcodes(row, row.word(1)?.split(','), " | ")?, catalog::constant(row.word(2)?));
            let calls =
                self.term_list(row)?.into_iter().map(|term| format!("check(&rules::{rule}, const {{ &{term} }})?; "));
            writeln!(arms, "        {opcodes} => {{ {}}}", String::from_iter(calls))?;
        }
        writeln!(
            self.code,
            "/// Shows `check` each condition on the operands of an opcode, with its rule. Each call has constant\n\
             /// arguments, so that an inlined `check` shrinks to the one test.\n#[inline(always)]\n\
             pub fn for_each_operation_term<E>(opcode: Opcode, check: impl Fn(&'static Rule, &'static Term) -> Result<(), E>) \
             -> Result<(), E> {{\n    match opcode {{\n{arms}        _ => {{}}\n    }}\n    Ok(())\n}}"
        )?;
        self.table("pub static BUNDLES: &[BundleRule]", "bundle", Self::bundle)?;
        self.table("pub static ASSUMPTIONS: &[BundleRule]", "assumption", Self::bundle)?;
        let conventions = rows_of(self.rows, "convention");
        for demand in BTreeSet::from_iter(conventions.clone().flat_map(|row| words(row, 2))) {
            let names = conventions.clone().filter(|row| row.has(demand)).flat_map(|row| row.words[1].split(','));
            let names = prefixed("Convention::", names, ", ");
            self.document(&format!("convention ... {demand}"))?;
            writeln!(self.code, "pub const {}_CONVENTIONS: &[Convention] = &[{names}];", constant(demand))?;
        }
        self.table("pub static ASSUMED_LAYOUTS: &[(&str, &str)]", "layout", |_, row| {
            Ok(format!("{:?}", (row.word(1)?, row.word(2)?)))
        })
    }

    fn intrinsics(&mut self) -> Result<()> {
        fn checks(row: &Row) -> impl Iterator<Item = &str> {
            words(row, 2).filter_map(|word| word.strip_prefix("check="))
        }
        writeln!(self.code, "/// An irregular rule of some intrinsics, which is a function of the verifier.")?;
        writeln!(self.code, "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum IntrinsicCheck {{")?;
        for check in BTreeSet::from_iter(rows_of(self.rows, "intrinsic").flat_map(checks)) {
            writeln!(self.code, "    /// `check={check}`\n    {},", variant(check))?;
        }
        writeln!(self.code, "}}")?;
        self.table("pub static INTRINSICS: &[IntrinsicRule]", "intrinsic", |this, row| {
            let checks = Vec::from_iter(checks(row).map(|it| format!("IntrinsicCheck::{}", variant(it)))).join(", ");
            let (names, since, terms) = (names(row)?, era(row, "since"), this.terms(row)?);
            Ok(format!("IntrinsicRule {{ names: {names}, since: {since}, terms: {terms}, checks: &[{checks}] }}"))
        })?;
        for row in rows_of(self.rows, "names") {
            let (list, names) = (constant(row.word(1)?), &row.words[2..]);
            self.document(&row.words[..2].join(" "))?;
            writeln!(self.code, "pub const {list}_INTRINSICS: Names = Names(&{names:?});")?;
        }
        self.table("pub static RENAMED_INTRINSICS: &[(&str, &str)]", "renamed", |_, row| {
            Ok(format!("{:?}", (row.word(1)?, row.word(2)?)))
        })?;
        self.table("pub static FORMER_INTRINSICS: &[FormerRule]", "former", |_, row| {
            let patterns = words(row, 2).filter(|word| !word.contains('='));
            let signature = String::from_iter(patterns.map(|word| format!("Pattern::{}, ", pattern(word))));
            let (names, constants) = (names(row)?, row.value("constants").unwrap_or(""));
            let before = option(row.value("before").map(|_| era(row, "before")));
            Ok(format!(
                "FormerRule {{ names: {names}, signature: &[{signature}Pattern::End], constants: &[{constants}], \
                 before: {before} }}"
            ))
        })
    }

    fn attributes(&mut self) -> Result<()> {
        let set =
            |row: &Row, first| format!("AttributeSet::of(&[{}])", prefixed("AttributeKind::", words(row, first), ", "));
        self.table("pub static EXCLUSIVE: &[AttributeSet]", "exclusive", |_, row| Ok(set(row, 1)))?;
        for row in rows_of(self.rows, "mask") {
            self.document(&row.words[..2].join(" "))?;
            writeln!(self.code, "pub const {}_ATTRIBUTES: AttributeSet = {};", constant(row.word(1)?), set(row, 2))?;
        }
        self.table("pub static STRING_ATTRIBUTES: &[(&[&str], Era, StringForm)]", "string", |_, row| {
            let values = Vec::from_iter(words(row, 2).filter(|word| !word.starts_with("since=")));
            let form = if let [form] = values[..] { variant(form) } else { format!("OneOf(&{values:?})") };
            Ok(format!("(&{:?}, {}, StringForm::{form})", Vec::from_iter(row.word(1)?.split(',')), era(row, "since")))
        })?;
        self.table("pub static EXCLUSIVE_STRINGS: &[&[&str]]", "exclusive-strings", |_, row| {
            Ok(format!("&{:?}", &row.words[1..]))
        })
    }

    fn item(&self, word: &str) -> String {
        if let Some((first, second)) = word.split_once('|') {
            return format!("Item::Either(&{}, &{})", self.item(first), self.item(second));
        }
        match (word.split_once('='), word.strip_prefix('i').and_then(|bits| bits.parse::<u32>().ok())) {
            (Some(("words", list)), _) => format!("Item::Words(WORDS_{})", constant(list)),
            (Some((name, text)), _) => format!("Item::{}({text:?})", variant(name)),
            (_, Some(bits)) => format!("Item::Bits({bits})"),
            _ if word == "self" => "Item::Itself".to_owned(),
            _ if rows_of(self.rows, "shape").any(|row| row.words[1] == word) => {
                format!("Item::Tuple(&SHAPE_{})", constant(word))
            }
            _ => format!("Item::{}", variant(word)),
        }
    }

    fn attachment(&self, row: &Row) -> Result<String> {
        let (since, on) = (era(row, "since"), self.opcodes(row, row.list("on"), ", ")?);
        let result = option(row.value("result").map(|set| format!("&SET_{}", constant(set))));
        let shape = self.item(row.value("shape").unwrap_or("any"));
        Ok(format!("AttachmentRule {{ since: {since}, on: &[{on}], result: {result}, shape: {shape} }}"))
    }

    fn metadata(&mut self) -> Result<()> {
        for (position, row) in rows_of(self.rows, "shape").enumerate() {
            let fixed = || words(row, 3).filter(|word| !word.ends_with("..."));
            let items = Vec::from_iter(fixed().map(|word| self.item(word.trim_end_matches('?')))).join(", ");
            let required = fixed().filter(|word| !word.ends_with('?')).count();
            let rest = option(words(row, 3).find_map(|word| word.strip_suffix("...")).map(|word| self.item(word)));
            let (name, text) = (constant(row.word(1)?), row.word(2)?);
            self.document(&row.words[..2].join(" "))?;
            writeln!(
                self.code,
                "pub const SHAPE_{name}: Shape = Shape {{ position: {position}, text: {text:?}, items: &[{items}], \
                 required: {required}, rest: {rest} }};"
            )?;
        }
        let mut arms = String::new();
        for kind in BTreeSet::from_iter(rows_of(self.rows, "attachment").map(|row| &row.words[1])) {
            let rules = rows_of(self.rows, "attachment").filter(|row| row.words[1] == *kind);
            let rules = rules.map(|row| self.attachment(row)).collect::<Result<Vec<_>>>()?.join(", ");
            writeln!(arms, "        FixedKind::{} => const {{ &[{rules}] }},", constant(kind))?;
        }
        writeln!(
            self.code,
            "/// The conditions on an attachment of an instruction.\n\
             pub fn attachment_rules(kind: FixedKind) -> &'static [AttachmentRule] {{\n    \
             match kind {{\n{arms}        _ => &[],\n    }}\n}}"
        )?;
        self.table("pub(super) static GLOBAL_ATTACHMENTS: &[(FixedKind, AttachmentRule)]", "global", |this, row| {
            Ok(format!("(FixedKind::{}, {})", constant(row.word(1)?), this.attachment(row)?))
        })?;
        let shaped = |this: &Self, row: &Row| {
            Ok(format!("({:?}, {})", row.word(1)?, this.item(row.value("shape").unwrap_or("any"))))
        };
        self.table("pub static NAMED_METADATA: &[(&str, Item)]", "named", shaped)?;
        self.table("pub static MODULE_FLAGS: &[(&str, Item)]", "flag", shaped)
    }

    /// The expression for a set of kinds, and its description.
    fn kind(&self, name: &str) -> (String, String) {
        match rows_of(self.rows, "kinds").find(|row| row.words[1] == name) {
            Some(row) => (format!("KINDS_{}", constant(name)), row.words[2].clone()),
            None if name == "Tuple" => ("Kinds::node(NodeKind::Tuple)".to_owned(), "a tuple".to_owned()),
            None if name.starts_with(char::is_uppercase) => {
                (format!("Kinds::node(NodeKind::{name})"), format!("a DI{name}"))
            }
            None => (format!("Kinds::{}", constant(name)), format!("a {name}")),
        }
    }

    fn kinds(&self, word: &str) -> String {
        let (set, text) = self.kind(word.trim_end_matches('!'));
        format!("AnyOf {{ set: {set}{}, text: {text:?} }}", if word.ends_with('!') { "" } else { ".or(Kinds::NULL)" })
    }

    fn debug_info(&mut self) -> Result<()> {
        for row in rows_of(self.rows, "kinds") {
            let set = union("Kinds", words(row, 3).map(|word| self.kind(word).0));
            self.document(&row.words[..2].join(" "))?;
            writeln!(self.code, "pub const KINDS_{}: Kinds = {set};", constant(row.word(1)?))?;
        }
        let mut arms = String::new();
        for row in rows_of(self.rows, "node") {
            let (kinds, tags) =
                (row.word(1)?.replace(',', " | NodeKind::"), prefixed("DwarfTag::", row.list("tags"), ", "));
            writeln!(arms, "        NodeKind::{kinds} => const {{ &NodeRule {{ tags: &[{tags}], fields: &[")?;
            for field in &row.children {
                let (name, kinds) = (field.head(), self.kinds(field.word(1)?));
                let items = option(field.value("items").map(|word| self.kinds(word)));
                let only = option(field.value("only").map(|tag| format!("DwarfTag::{}", constant(tag))));
                let (variant, from, since) = (variant(name), era(field, "from"), era(field, "since"));
                let before = option(field.value("before").map(|_| era(field, "before")));
                writeln!(
                    arms,
                    "            FieldRule {{ field: Reference::{variant}, name: {name:?}, kinds: {kinds}, \
                     items: {items}, only: {only}, from: {from}, before: {before}, since: {since} }},"
                )?;
            }
            writeln!(arms, "        ] }} }},")?;
        }
        Ok(writeln!(
            self.code,
            "/// The conditions on a debug-info node.\n#[inline]\n\
             pub fn node_rule(kind: NodeKind) -> &'static NodeRule {{\n    \
             match kind {{\n{arms}        _ => &NodeRule {{ tags: &[], fields: &[] }},\n    }}\n}}"
        )?)
    }
}
