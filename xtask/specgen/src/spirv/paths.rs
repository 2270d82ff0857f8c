//! What the paths of a condition stand for, such as `pointer.pointee.width`.

use anyhow::Result;

use super::grammar::Operand;
use crate::rows::Row;
use crate::rows::condition::Path;

/// An operand that rows can name.
pub struct Slot {
    /// The name that the row gives it, if any, then that of the grammar.
    pub names: Vec<String>,
    /// The index of its word after the result.
    pub position: usize,
    pub operand: Operand,
}

/// What a path stands for.
#[derive(Clone)]
pub struct Thing {
    pub meaning: Meaning,
    /// What a message calls it.
    pub noun: String,
    /// The part of the instruction that the path starts at.
    pub start: Option<Start>,
}

#[derive(Clone, PartialEq)]
pub struct Start {
    /// The name of its mention.
    pub name: String,
    /// The code of its `At`.
    pub at: String,
    /// The code that tells whether the instruction has it.
    pub is_given: String,
    /// The kind of a literal operand.
    pub literal: Option<String>,
    /// The position of an operand.
    pub position: Option<usize>,
}

/// Each string is Rust code.
#[derive(Clone)]
pub enum Meaning {
    /// An id, and its type. The type of a type is itself.
    Id {
        id: String,
        ty: String,
    },
    /// A `u32`. It is an enumerant if it has a kind.
    Number {
        code: String,
        kind: Option<String>,
    },
    /// An `Option<i128>`: the value of an id, which only a constant has.
    Value {
        code: String,
    },
    /// The execution modes of a function.
    Modes {
        id: String,
    },
    Version(&'static str),
    Revision,
    Module,
    Client,
    Flags,
    Place,
}

/// The fields that lead from a type to another: the name, the words for it, and the code with `#` for the type and `$` for
/// the id.
const PARTS: [(&str, &str, &str); 12] = [
    ("type", "the type", "#"),
    ("held", "the content", "facts.variable_type($)"),
    ("signature", "the function type", "facts.signature($)"),
    ("unarrayed", "the type or element type", "facts.without_array(#)"),
    ("texel", "the sampled type", "facts.ty(facts.image(#).texel)"),
    ("component", "the component type", "facts.ty(#.component)"),
    ("element", "the element type", "facts.element(#)"),
    ("innermost", "the innermost element type", "facts.ty(#.innermost)"),
    ("pointee", "the pointee type", "facts.pointee(#)"),
    ("first", "the first member", "facts.ty(#.member(0))"),
    ("second", "the second member", "facts.ty(#.member(1))"),
    ("last", "the last member", "facts.ty(#.last_member())"),
];

/// The fields that lead to an id which need not be a type, likewise.
const LINKS: [(&str, &str, &str); 10] = [
    ("source", "the source", "facts.loaded_from($)"),
    ("root", "the root", "facts.root($).untyped"),
    ("size", "the length", "#.operand(1)"),
    ("component_count", "the component count", "#.operand(1)"),
    ("rank", "the rank", "#.operand(1)"),
    ("shape", "the shape", "#.operand(2)"),
    ("scope", "the scope", "#.operand(1)"),
    ("row_count", "the row count", "#.operand(2)"),
    ("column_count", "the column count", "#.operand(3)"),
    ("use", "the use", "#.operand(4)"),
];

/// The fields that lead to a number, likewise, and the kind if that is an enumerant.
const MEASURES: [(&str, &str, &str, Option<&str>); 21] = [
    ("id", "the id", "$.0", None),
    ("built_in", "the built-in", "facts.decorations.built_in($).map_or(u32::MAX, u32::from)", Some("BuiltIn")),
    ("models", "the number of execution models", "(facts.preamble.models($).iter().count() as u32)", None),
    ("last_index", "the index of the last member", "(#.members().len() as u32).wrapping_sub(1)", None),
    ("depth", "`Depth`", "facts.image(#).depth", None),
    ("plane", "the number of axes in a layer", "facts.image(#).plane()", None),
    ("axes", "the number of axes", "facts.image(#).axes()", None),
    ("components", "the component count", "#.dim", None),
    ("columns", "the column count", "#.dim", None),
    ("rows", "the row count", "facts.ty(#.element).dim", None),
    ("width", "the bit width", "#.width", None),
    ("bits", "the total bit count", "#.width.wrapping_mul(#.dim)", None),
    ("length", "the length", "(facts.length(#).unwrap_or(0) as u32)", None),
    ("members", "the member count", "(#.members().len() as u32)", None),
    ("storage", "the storage class", "#.storage.0", Some("StorageClass")),
    ("access", "the access qualifier", "#.fields::<u32>()", Some("AccessQualifier")),
    ("dim", "the dimension", "facts.image(#).dim.0", Some("Dim")),
    ("format", "the format", "facts.image(#).format.0", Some("ImageFormat")),
    ("arrayed", "`Arrayed`", "facts.image(#).arrayed", None),
    ("multisampled", "`MS`", "facts.image(#).multisampled", None),
    ("sampled", "`Sampled`", "facts.image(#).sampled", None),
];

/// `Ray Origin` and `RayOrigin` both become `ray_origin`.
pub fn snake_case(name: &str) -> String {
    let letters = Vec::from_iter(name.chars());
    let mut snake = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let follows_lowercase = index > 0 && letters[index - 1].is_lowercase();
        let ends_acronym = index > 0
            && letters[index - 1].is_uppercase()
            && letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && (follows_lowercase || ends_acronym) {
            snake.push('_');
        }
        snake.push(if letter.is_alphanumeric() { letter.to_ascii_lowercase() } else { '_' });
    }
    snake
}

impl Slot {
    pub fn is_id(&self) -> bool {
        self.operand.kind.starts_with("Id")
    }

    /// The operand, under one of its names.
    pub fn thing(&self, name: &str) -> Thing {
        let (position, kind) = (self.position, &self.operand.kind);
        let meaning = match self.is_id() {
            true => Meaning::Id { id: format!("site.operand({position})"), ty: format!("type_{position}_") },
            false => Meaning::Number { code: format!("site.operand({position}).0"), kind: Some(kind.clone()) },
        };
        let start = Start {
            name: name.to_owned(),
            at: format!("At::Operand({position})"),
            is_given: format!("site.operands.len() > {position}"),
            literal: (!self.is_id()).then(|| kind.clone()),
            position: Some(position),
        };
        Thing { meaning, noun: format!("`{}`", name.replace('_', " ")), start: Some(start) }
    }
}

impl Thing {
    /// What a name stands for in every instruction.
    pub fn named(name: &str) -> Option<Self> {
        let part = |noun: &str, at: &str, id: &str, ty: &str| {
            let is_given = format!("{ty}.id != Id::NONE");
            let start =
                Start { name: name.to_owned(), at: format!("At::{at}"), is_given, literal: None, position: None };
            Self { meaning: Meaning::Id { id: id.into(), ty: ty.into() }, noun: noun.into(), start: Some(start) }
        };
        let enumerant = |code: &str, kind: &str| Meaning::Number { code: code.into(), kind: Some(kind.into()) };
        let (noun, meaning) = match name {
            "result" => return Some(part("the result", "Result", "site.ty.id", "site.ty")),
            "declared" => return Some(part("what is declared", "Declared", "site.id", "facts.ty(site.id)")),
            "held" => return Some(part("what the variable holds", "Held", "held_.id", "held_")),
            "texel" => return Some(part("the texel", "Result", "texel_.id", "texel_")),
            "module" => ("the module", Meaning::Module),
            "client" => ("the client", Meaning::Client),
            "flags" => ("the command line", Meaning::Flags),
            "place" => ("its place", Meaning::Place),
            "version" => ("the version of SPIR-V", Meaning::Version("facts.version")),
            "release" => ("the release of the client", Meaning::Version("facts.options.environment.release()")),
            "revision" => ("the revision of the import", Meaning::Revision),
            "addressing" => ("the addressing model", enumerant("facts.preamble.addressing.0", "AddressingModel")),
            "memory_model" => ("the memory model", enumerant("facts.preamble.memory_model.0", "MemoryModel")),
            _ => return None,
        };
        Some(Self { meaning, noun: noun.into(), start: None })
    }

    /// What the fields of `path` lead to from here.
    pub fn follow(&self, row: &Row, path: &Path) -> Result<Self> {
        let mut thing = self.clone();
        for field in &path.fields {
            let no_such_field = || row.error(format!("`{field}` has no meaning in `{path}`"));
            if field == "count" {
                let position = thing.start.and_then(|start| start.position).ok_or_else(no_such_field)?;
                let code = format!("(site.operands.len().saturating_sub({position}) as u32)");
                let noun = format!("the number of {}", thing.noun);
                thing = Self { meaning: Meaning::Number { code, kind: None }, noun, start: None };
                continue;
            }
            let Meaning::Id { id, ty } = &thing.meaning else { return Err(no_such_field()) };
            let fill = |code: &str| code.replace('#', ty).replace('$', id);
            let (noun, meaning) = if field == "value" {
                ("the value", Meaning::Value { code: fill("facts.value($)") })
            } else if field == "word" {
                ("the value", Meaning::Value { code: fill("facts.int32($).map(i128::from)") })
            } else if field == "modes" {
                ("", Meaning::Modes { id: id.clone() })
            } else if let Some((_, noun, code)) = LINKS.iter().find(|link| link.0 == field) {
                (*noun, Meaning::Id { ty: format!("facts.ty({})", fill(code)), id: fill(code) })
            } else if let Some((_, noun, code)) = PARTS.iter().find(|part| part.0 == field) {
                (*noun, Meaning::Id { id: format!("{}.id", fill(code)), ty: fill(code) })
            } else {
                let (_, noun, code, kind) = MEASURES.iter().find(|it| it.0 == field).ok_or_else(no_such_field)?;
                (*noun, Meaning::Number { code: fill(code), kind: kind.map(Into::into) })
            };
            // An id that only counts as a number has nothing to show.
            thing.start.take_if(|_| field == "id");
            // "The value of the rank" says no more than "the rank".
            let is_implied = field == "modes" || path.fields.len() > 1 && matches!(meaning, Meaning::Value { .. });
            let noun = if is_implied { thing.noun } else { format!("{noun} of {}", thing.noun) };
            thing = Self { meaning, noun, start: thing.start };
        }
        Ok(thing)
    }
}

#[test]
fn names_of_the_grammar_become_snake_case() {
    let names = ["Ray Origin", "RayTMin", "SBT Offset", "FPEncoding", "PrintfID", "Operand 1"];
    assert_eq!(
        names.map(snake_case),
        ["ray_origin", "ray_t_min", "sbt_offset", "fp_encoding", "printf_id", "operand_1"]
    );
}
