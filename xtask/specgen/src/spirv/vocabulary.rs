//! What the tests of a condition mean, as Rust code and in English. `spec/spirv/README.md` lists them.

use std::collections::HashMap;

use anyhow::Result;

use super::grammar::{Entry, Grammar};
use super::paths::{Meaning, Slot, Start, Thing};
use super::type_words::TypeWord;
use super::wording::{Statement, Verb, either};
use crate::catalog::constant;
use crate::rows::condition::{Condition, Path, Test};
use crate::rows::{Folder, Row};

/// The kinds of `irkit_spec::spirv::traits::Content` that rows can ask for, and what a message calls them.
const CONTENTS: [(&str, &str); 21] = [
    ("specialized-array", "an array whose length is a specialization constant"),
    ("block", "a block"),
    ("bfloat", "a bfloat"),
    ("buffer-address", "a PhysicalStorageBuffer pointer"),
    ("small", "an 8- or 16-bit type that the module can only store"),
    ("float8", "an 8-bit float"),
    ("microscaling", "a microscaling float"),
    ("sub-byte", "a float of under 8 bits"),
    ("opaque", "an opaque type"),
    ("resource", "an image, a sampler or an acceleration structure"),
    ("descriptor", "a descriptor"),
    ("cooperative-matrix", "a cooperative matrix"),
    ("vector-id", "a vector whose length is an id"),
    ("specialized-vector", "a vector whose length is a specialization constant"),
    ("long-vector", "a vector of more than 4 components"),
    ("bool", "a Boolean"),
    ("user-bool", "a Boolean that is no built-in"),
    ("runtime-array", "a runtime array"),
    ("logical-pointer", "a logical pointer"),
    ("fixed-pointer", "a logical pointer that is not variable"),
    ("nonnull", "a type that has no null value"),
];

/// What only the verifier can tell of an id: the word, what a message calls it, and the code with `#` for the id.
const PROPERTIES: [(&str, &str, &str); 4] = [
    ("imported", "imported", "facts.decorations.is_imported(#)"),
    ("type", "a type", "facts.def(#).role.has(Role::TYPE)"),
    ("in-uniform-block", "a pointer into a uniform block", "facts.def(#).role.has(Role::READ_ONLY)"),
    ("in-descriptor-heap", "in a descriptor heap", "facts.is_in_descriptor_heap(#)"),
];

/// The flags that rows can ask for, the code that tells whether each is given, and the device feature that it stands for.
const FLAGS: [(&str, &str, Option<&str>); 5] = [
    ("before-hlsl-legalization", "facts.options.before_hlsl_legalization", None),
    ("relax-logical-pointer", "(facts.options.relax_logical_pointer || facts.options.before_hlsl_legalization)", None),
    ("allow-vulkan-32-bit-bitwise", "facts.options.allow_vulkan_32_bit_bitwise", Some("maintenance9")),
    ("allow-offset-texture-operand", "facts.options.allow_offset_texture_operand", Some("maintenance8")),
    ("allow-localsizeid", "facts.options.allow_local_size_id", Some("maintenance4")),
];

/// The kinds whose enumerants an instruction takes as constants.
const CONSTANT_KINDS: [&str; 7] = [
    "Scope",
    "MemorySemantics",
    "RayFlags",
    "FPFastMathMode",
    "CooperativeMatrixLayout",
    "CooperativeMatrixUse",
    "ComponentType",
];

/// One test, compiled.
#[derive(Clone)]
pub struct Atom {
    pub code: String,
    pub statement: Statement,
    /// What a message shows of the instruction, if this is what it fails.
    pub shown: Vec<(Start, Aspect)>,
    /// The help for each flag that the answer depends on.
    pub flags: Vec<String>,
}

/// The variants of the verifier's `Aspect`.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Type,
    Origin,
    /// With the kind of enumerant that it stands for.
    Value(Option<&'static str>),
}

impl Aspect {
    pub fn code(self) -> String {
        match self {
            Self::Type => "Type".into(),
            Self::Origin => "Origin".into(),
            Self::Value(kind) => format!("Value(Kind::{})", kind.unwrap_or("LiteralInteger")),
        }
    }
}

/// The rows of `terms.spec`: by name, the phrase and the condition.
pub struct Terms(HashMap<String, (String, Condition)>);

impl Terms {
    pub fn read(spec: &Folder) -> Result<Self> {
        let term = |row: &Row| {
            row.one_of(row.head(), &["term"])?;
            row.one_of(row.word(3)?, &[":"])?;
            Ok((row.word(1)?.to_owned(), (row.word(2)?.to_owned(), row.condition(4)?)))
        };
        Ok(Self(spec.read("terms")?.iter().map(term).collect::<Result<_>>()?))
    }
}

/// What the names of one row mean for one instruction.
#[derive(Clone)]
pub struct Scope<'a> {
    pub grammar: &'a Grammar,
    pub terms: &'a Terms,
    pub row: &'a Row,
    pub slots: &'a [Slot],
    /// The instructions of the extended set, if the instruction is of one.
    pub set: &'a [Entry],
    pub it: Option<Thing>,
}

/// The Rust expression of a condition.
pub fn code(condition: &Condition<Atom>) -> String {
    let join = |parts: &[Condition<Atom>], by| format!("({})", Vec::from_iter(parts.iter().map(code)).join(by));
    match condition {
        Condition::Test(atom) => format!("({})", atom.code),
        Condition::Not(part) => format!("!{}", code(part)),
        Condition::And(parts) => join(parts, " && "),
        Condition::Or(parts) => join(parts, " || "),
        Condition::If(premise, demand) => format!("(!{} || {})", code(premise), code(demand)),
    }
}

/// The tests of a condition, in order.
pub fn tests<T>(condition: &Condition<T>) -> Vec<&T> {
    match condition {
        Condition::Test(test) => vec![test],
        Condition::Not(part) => tests(part),
        Condition::And(parts) | Condition::Or(parts) => parts.iter().flat_map(tests).collect(),
        Condition::If(premise, demand) => [tests(premise), tests(demand)].concat(),
    }
}

fn atom(thing: &Thing, aspect: Aspect, code: String, verb: Verb, object: impl Into<String>) -> Atom {
    let shown = Vec::from_iter(thing.start.clone().map(|start| (start, aspect)));
    Atom {
        code,
        statement: Statement { subject: thing.noun.clone(), verb, object: object.into() },
        shown,
        flags: Vec::new(),
    }
}

fn numbers(entries: &[&Entry], separator: &str) -> String {
    Vec::from_iter(entries.iter().map(|entry| entry.number.to_string())).join(separator)
}

fn names(entries: &[&Entry], prefix: &str) -> String {
    either(entries.iter().map(|entry| format!("{prefix}{}", entry.name)))
}

impl Scope<'_> {
    /// Whether the instruction has each operand that the condition names.
    pub fn applies(&self, condition: &Condition) -> bool {
        let is_known = |path: &Path| path.name == "it" || is_number(&path.name) || self.start(&path.name).is_some();
        tests(condition).into_iter().all(|test| match test {
            Test::Is(path, _) | Test::Has(path, _) => is_known(path),
            Test::Compare(left, _, right) => is_known(left) && is_known(right),
        })
    }

    pub fn compile(&self, condition: &Condition) -> Result<Condition<Atom>> {
        condition.resolve(&|test| {
            let atoms = match test {
                Test::Is(path, words) => words.iter().map(|word| self.is(&self.thing(path)?, word)).collect(),
                Test::Has(path, words) => words.iter().map(|word| self.has(&self.thing(path)?, word)).collect(),
                Test::Compare(left, operator, right) => self.compare(left, operator, right).map(|atom| vec![atom]),
            };
            Ok(Condition::Or(atoms?.into_iter().map(Condition::Test).collect()))
        })
    }

    fn start(&self, name: &str) -> Option<Thing> {
        let operand = || Some(self.slots.iter().find(|slot| slot.names.iter().any(|own| own == name))?.thing(name));
        match name {
            "it" => self.it.clone(),
            "texel" => operand().or_else(|| Thing::named(name)),
            _ => Thing::named(name).or_else(operand),
        }
    }

    fn thing(&self, path: &Path) -> Result<Thing> {
        let start = self.start(&path.name).ok_or_else(|| self.row.error(format!("`{}` names nothing", path.name)))?;
        start.follow(self.row, path)
    }

    fn select<'a>(&self, entries: &'a [Entry], pattern: &str) -> Result<Vec<&'a Entry>> {
        Ok(self.grammar.select(entries, self.row, &[pattern])?.collect())
    }

    fn unknown(&self, thing: &Thing, word: &str) -> anyhow::Error {
        self.row.error(format!("`{word}` has no meaning for {}", thing.noun))
    }

    fn is(&self, thing: &Thing, word: &str) -> Result<Atom> {
        let be = |code: String, object: &str| atom(thing, Aspect::Type, code, Verb::Be, object);
        if let Some((phrase, condition)) = self.terms.0.get(word) {
            let meaning = Scope { it: Some(thing.clone()), ..self.clone() }.compile(condition)?;
            let (mut atom, parts) = (be(code(&meaning), phrase), tests(&meaning));
            atom.shown = parts.iter().flat_map(|part| part.shown.clone()).collect();
            atom.flags = parts.iter().flat_map(|part| part.flags.clone()).collect();
            return Ok(atom);
        }
        Ok(match (&thing.meaning, word) {
            (_, "given") if let Some(start) = &thing.start => {
                Atom { shown: Vec::new(), ..be(start.is_given.clone(), word) }
            }
            (Meaning::Id { id, ty }, _) => self.id_is(thing, id, ty, word)?,
            (Meaning::Number { code, .. }, _) if word.parse::<u32>().is_ok() => be(format!("{code} == {word}"), word),
            (Meaning::Number { code, .. }, "power-of-two") => be(format!("{code}.is_power_of_two()"), "a power of two"),
            (Meaning::Value { code }, _) => self.value_is(thing, code, word)?,
            (Meaning::Number { code, kind: Some(kind) }, _) => {
                let chosen = self.select(self.grammar.enumerants(kind), word)?;
                be(format!("matches!({code}, {})", numbers(&chosen, " | ")), &names(&chosen, ""))
            }
            (Meaning::Client, "Vulkan" | "OpenCL") => be(format!("facts.{}", word.to_lowercase()), word),
            (Meaning::Place, "function") => be("site.function.is_some()".into(), "a function"),
            _ => return Err(self.unknown(thing, word)),
        })
    }

    fn value_is(&self, thing: &Thing, code: &str, word: &str) -> Result<Atom> {
        let (test, object, kind) = match word {
            "unknown" => ("is_none()".to_owned(), word.to_owned(), None),
            "power-of-two" => ("is_some_and(|value| value.count_ones() == 1)".into(), "a power of two".into(), None),
            _ if word.parse::<u32>().is_ok() => (format!("eq(&Some({word}))"), word.to_owned(), None),
            _ => {
                let (kind, chosen) = self.constants(thing, word)?;
                let test = format!("is_some_and(|value| matches!(value, {}))", numbers(&chosen, " | "));
                (test, names(&chosen, ""), Some(kind))
            }
        };
        Ok(atom(thing, Aspect::Value(kind), format!("{code}.{test}"), Verb::Be, object))
    }

    /// The enumerants that `word` names as the value of a constant, and their kind.
    fn constants(&self, thing: &Thing, word: &str) -> Result<(&'static str, Vec<&Entry>)> {
        let named = |kind| Some((kind, self.select(self.grammar.enumerants(kind), word).ok()?));
        CONSTANT_KINDS.into_iter().find_map(named).ok_or_else(|| self.unknown(thing, word))
    }

    fn id_is(&self, thing: &Thing, id: &str, ty: &str, word: &str) -> Result<Atom> {
        let come_from = |code, object: String| atom(thing, Aspect::Origin, code, Verb::ComeFrom, object);
        let opcodes = |pattern| self.select(&self.grammar.instructions, pattern);
        Ok(if let Some(TypeWord { code, phrase }) = TypeWord::parse(word) {
            atom(thing, Aspect::Type, format!("{ty}.fits({code})"), Verb::Be, phrase)
        } else if let Some((_, phrase, code)) = PROPERTIES.iter().find(|property| property.0 == word) {
            atom(thing, Aspect::Origin, code.replace('#', id), Verb::Be, *phrase)
        } else if let Some(group) = word.strip_prefix('@') {
            come_from(format!("facts.op({id}).is_{}()", group.replace('-', "_")), names(&opcodes(word)?, "Op"))
        } else if let Some(pattern) = word.strip_prefix("Op") {
            let chosen = opcodes(pattern)?;
            come_from(format!("matches!(facts.op({id}).0, {})", numbers(&chosen, " | ")), names(&chosen, "Op"))
        } else if word.starts_with("Type") {
            let chosen = opcodes(word)?;
            let code = format!("matches!({ty}.op.0, {})", numbers(&chosen, " | "));
            atom(thing, Aspect::Type, code, Verb::Be, names(&chosen, "an Op"))
        } else {
            let chosen = self.select(self.set, word)?;
            come_from(
                format!("matches!(site.called(facts, {id}), Some({}))", numbers(&chosen, " | ")),
                names(&chosen, ""),
            )
        })
    }

    fn has(&self, thing: &Thing, word: &str) -> Result<Atom> {
        let have = |code: String, object: String| atom(thing, Aspect::Type, code, Verb::Have, object);
        Ok(match &thing.meaning {
            Meaning::Id { ty, .. } if let Some((_, phrase)) = CONTENTS.iter().find(|content| content.0 == word) => {
                atom(thing, Aspect::Type, format!("{ty}.holds(Content::{})", constant(word)), Verb::Contain, *phrase)
            }
            Meaning::Id { id, .. } => {
                let chosen = self.select(self.grammar.enumerants("Decoration"), word)?;
                let tests = chosen.iter().map(|it| format!("facts.decorations.has({id}, Decoration({}))", it.number));
                let code = Vec::from_iter(tests).join(" || ");
                Atom { shown: Vec::new(), ..have(code, names(&chosen, "the decoration ")) }
            }
            Meaning::Number { code, kind: Some(kind) } if self.grammar.is_mask(kind) => {
                let chosen = self.select(self.grammar.enumerants(kind), word)?;
                have(format!("{code} & ({}) != 0", numbers(&chosen, " | ")), names(&chosen, ""))
            }
            Meaning::Value { code } => {
                let (kind, chosen) = self.constants(thing, word)?;
                let code = format!("{code}.unwrap_or(0) & ({}) != 0", numbers(&chosen, " | "));
                atom(thing, Aspect::Value(Some(kind)), code, Verb::Have, names(&chosen, ""))
            }
            Meaning::Modes { id } => {
                let chosen = self.select(self.grammar.enumerants("ExecutionMode"), word)?;
                let tests =
                    chosen.iter().map(|it| format!("facts.preamble.has_mode({id}, ExecutionMode({}))", it.number));
                Atom { shown: Vec::new(), ..have(Vec::from_iter(tests).join(" || "), names(&chosen, "the mode ")) }
            }
            Meaning::Module if self.grammar.extensions.contains_key(word) => {
                have(format!("facts.has_extension(Extension::{word})"), format!("the extension {word}"))
            }
            Meaning::Module => {
                let chosen = self.select(self.grammar.enumerants("Capability"), word)?;
                let tests = chosen.iter().map(|it| format!("facts.has(Capability({}))", it.number));
                have(Vec::from_iter(tests).join(" || "), names(&chosen, "the capability "))
            }
            Meaning::Flags if let Some((_, code, feature)) = FLAGS.iter().find(|flag| flag.0 == word) => {
                let device = feature.map(|feature| format!(", for a device with the feature {feature}"));
                let help = format!("--{word} allows this{}", device.unwrap_or_default());
                Atom { flags: vec![help], ..have((*code).to_owned(), format!("--{word}")) }
            }
            _ => return Err(self.unknown(thing, word)),
        })
    }

    fn compare(&self, left: &Path, operator: &str, right: &Path) -> Result<Atom> {
        let relations = [("==", ""), ("!=", "other than "), ("<", "below "), ("<=", "at most "), (">", "above ")];
        let relation = relations.iter().find(|relation| relation.0 == operator).map_or("at least ", |it| it.1);
        let thing = self.thing(left)?;
        if is_number(&right.name) {
            let number = &right.name;
            let (code, aspect) = match (&thing.meaning, number.split_once('.')) {
                (Meaning::Number { code, .. }, None) => (format!("{code} {operator} {number}"), Aspect::Type),
                (Meaning::Value { code }, None) => {
                    (format!("{code}.is_none_or(|value| value {operator} {number})"), Aspect::Value(None))
                }
                (Meaning::Revision, None) => {
                    (format!("site.revision().is_none_or(|revision| revision {operator} {number})"), Aspect::Type)
                }
                (Meaning::Version(code), Some((major, minor))) => {
                    (format!("{code} {operator} Version::new({major}, {minor})"), Aspect::Type)
                }
                _ => return Err(self.unknown(&thing, number)),
            };
            return Ok(atom(&thing, aspect, code, Verb::Be, format!("{relation}{number}")));
        }
        let other = self.thing(right)?;
        let (code, verb, object) = match (&thing.meaning, &other.meaning, operator) {
            (Meaning::Number { code: own, .. }, Meaning::Number { code, .. }, _) => {
                (format!("{own} {operator} {code}"), Verb::Be, format!("{relation}{}", other.noun))
            }
            (Meaning::Value { code: own }, Meaning::Value { code }, _) => {
                let code = format!("{own}.zip({code}).is_none_or(|(own, other)| own {operator} other)");
                (code, Verb::Be, format!("{relation}{}", other.noun))
            }
            (Meaning::Id { ty: own, .. }, Meaning::Id { ty, .. }, "==" | "!=") => {
                let wanted = if right.fields.is_empty() { format!("the type of {}", other.noun) } else { other.noun };
                let verb = if left.fields.is_empty() && relation.is_empty() { Verb::Have } else { Verb::Be };
                let relation = if relation.is_empty() { "" } else { "of another type than " };
                (format!("{own}.id {operator} {ty}.id"), verb, format!("{relation}{wanted}"))
            }
            _ => return Err(self.row.error(format!("`{left}` and `{right}` cannot be compared by `{operator}`"))),
        };
        let mut atom = atom(&thing, Aspect::Type, code, verb, object);
        atom.shown.extend(other.start.map(|start| (start, Aspect::Type)));
        Ok(atom)
    }
}

fn is_number(word: &str) -> bool {
    word.split('.').all(|part| part.parse::<u32>().is_ok())
}
