//! The tables of `spec/vulkan/`.

mod import;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use anyhow::Result;

pub use self::import::import;
use crate::File;
use crate::catalog::Catalog;
use crate::rows::{Folder, Row};

/// What a device is asked for by code, and not by a row.
const ASKED: [&str; 7] = [
    "scalarBlockLayout",
    "uniformBufferStandardLayout",
    "workgroupMemoryExplicitLayoutScalarBlockLayout",
    "maintenance8",
    "maintenance9",
    "VK_KHR_relaxed_block_layout",
    "VK_KHR_spirv_1_4",
];

/// The names that the tables use, in the order of their first use.
struct Keys {
    known: HashSet<String>,
    used: Vec<String>,
    /// The shape of each that is no Boolean.
    shapes: BTreeMap<String, &'static str>,
}

impl Keys {
    fn key(&mut self, row: &Row, name: &str) -> Result<String> {
        if !name.starts_with("VK_") && !self.known.contains(name) {
            return Err(row.error(format!("no structure of the registry has `{name}`")));
        }
        if !self.used.iter().any(|used| used == name) {
            self.used.push(name.into());
        }
        Ok(format!("Key({})", self.used.iter().take_while(|&used| used != name).count()))
    }

    fn shaped(&mut self, row: &Row, name: &str, shape: &'static str) -> Result<String> {
        self.shapes.insert(name.into(), shape);
        self.key(row, name)
    }

    fn optional(&mut self, row: &Row, setting: &str) -> Result<String> {
        Ok(optional(row.value(setting).map(|name| self.shaped(row, name, "Number")).transpose()?))
    }

    fn support(&mut self, row: &Row, word: &str) -> Result<String> {
        match word.split_once(":VK_") {
            Some((name, flag)) => Ok(format!("Support::Flag({}, \"VK_{flag}\")", self.shaped(row, name, "Flags")?)),
            None => Ok(format!("Support::Has({})", self.key(row, word)?)),
        }
    }

    fn supports(&mut self, row: &Row, words: &[&str]) -> Result<String> {
        let supports = words.iter().map(|word| self.support(row, word)).collect::<Result<Vec<_>>>()?;
        Ok(format!("&[{}]", supports.join(", ")))
    }
}

fn optional(code: Option<String>) -> String {
    code.map_or("None".into(), |code| format!("Some({code})"))
}

pub fn generate(spec: &Folder, _: &Catalog) -> Result<Vec<File>> {
    let mut keys = Keys { known: HashSet::new(), used: ASKED.map(Into::into).into(), shapes: BTreeMap::new() };
    for kind in ["sampler", "image", "buffer", "tensor"] {
        for name in [format!("{kind}DescriptorSize"), format!("{kind}DescriptorAlignment")] {
            keys.shapes.insert(name.clone(), "Number");
            keys.used.push(name);
        }
    }
    let mut qualified = Vec::new();
    for row in spec.read("imported/members")? {
        let structure = row.word(1)?;
        let is_qualified = row.one_of(row.head(), &["structure", "qualified"])? == "qualified";
        let prefix = if is_qualified { format!("{structure}::") } else { String::new() };
        keys.known.extend(row.rest(2).iter().map(|member| format!("{prefix}{member}")));
        qualified.extend(is_qualified.then(|| structure.to_owned()));
    }
    let mut code =
        String::from("use super::*;\nuse crate::spirv::{ExecutionMode, ExecutionModel, Op, StorageClass};\n\n");
    enables(spec, &mut keys, &mut code)?;
    needs(spec, &mut keys, &mut code)?;
    minimums(spec, &mut keys, &mut code)?;
    unchecked(spec, &mut code)?;
    let mut by_name = Vec::from_iter(0..keys.used.len());
    by_name.sort_by_key(|&index| &keys.used[index]);
    writeln!(code, "pub(super) static QUALIFIED: &[&str] = &{qualified:#?};")?;
    writeln!(code, "pub(super) static NAMES: &[&str] = &{:#?};", keys.used)?;
    let shapes =
        Vec::from_iter(keys.used.iter().map(|name| format!("Shape::{}", keys.shapes.get(name).unwrap_or(&"Boolean"))));
    writeln!(code, "pub(super) static SHAPES: &[Shape] = &[{}];", shapes.join(", "))?;
    writeln!(code, "pub(super) static BY_NAME: &[u16] = &{by_name:?};")?;
    Ok(vec![("tables.rs", code)])
}

fn enables(spec: &Folder, keys: &mut Keys, code: &mut String) -> Result<()> {
    let mut tables = BTreeMap::<String, BTreeMap<String, String>>::new();
    for row in spec.read("imported/enables")?.into_iter().chain(spec.read("enables")?) {
        let table = if row.one_of(row.head(), &["capability", "extension"])? == "capability" {
            "CAPABILITIES"
        } else {
            "EXTENSIONS"
        };
        tables.entry(table.into()).or_default().insert(row.word(1)?.into(), keys.supports(&row, &row.rest(2))?);
    }
    for (table, rows) in tables {
        writeln!(code, "pub(super) static {table}: &[(&str, &[Support])] = &[")?;
        rows.iter().try_for_each(|(name, supports)| writeln!(code, "    ({name:?}, {supports}),"))?;
        writeln!(code, "];\n")?;
    }
    Ok(())
}

fn needs(spec: &Folder, keys: &mut Keys, code: &mut String) -> Result<()> {
    let mut occasions = BTreeMap::<String, Vec<String>>::new();
    for row in spec.read("needs")? {
        occasions.entry(row.head().into()).or_default().push(requirement(&row, keys)?);
    }
    writeln!(
        code,
        "/// The requirements for each occasion of `spec/vulkan/needs.spec`.\npub mod occasions {{\n    use super::*;\n"
    )?;
    let mut all = Vec::new();
    for (occasion, requirements) in occasions {
        let name = occasion.to_uppercase().replace('-', "_");
        writeln!(code, "    /// `{occasion}`\n    pub static {name}: &[Requirement] = &[")?;
        requirements.iter().try_for_each(|requirement| writeln!(code, "        {requirement},"))?;
        writeln!(code, "    ];")?;
        all.push(name);
    }
    writeln!(
        code,
        "    /// Those of every occasion.\n    pub static ALL: &[&[Requirement]] = &[{}];\n}}\n",
        all.join(", ")
    )?;
    Ok(())
}

fn requirement(row: &Row, keys: &mut Keys) -> Result<String> {
    let [wording, demand] = &row.children[..] else { return Err(row.error("an occasion has two rows below it")) };
    let (&[subject], Some(vuid)) = (&wording.texts()[..], wording.value("vuid")) else {
        return Err(wording.error("expected a text and a `vuid`"));
    };
    let list = |setting, ty: &str| Vec::from_iter(row.list(setting).map(|name| format!("{ty}::{name}"))).join(", ");
    let width = optional(row.value("width").map(Into::into));
    let scope = format!(
        "Scope {{ ops: &[{}], modes: &[{}], storage: &[{}], models: &[{}], width: {width} }}",
        list("op", "Op"),
        list("mode", "ExecutionMode"),
        list("storage", "StorageClass"),
        list("in", "ExecutionModel"),
    );
    let follows = demand.has("follows");
    let condition = optional(demand.value("if").map(|word| keys.support(demand, word)).transpose()?);
    let demand = match demand
        .one_of(demand.head(), &["never", "needs", "at-most", "at-least", "multiple-of", "stage-in"])?
    {
        "never" => "Demand::AnyOf(&[])".into(),
        "needs" => {
            let words = Vec::from_iter(demand.rest(1).into_iter().filter(|&word| word != "follows"));
            format!("Demand::AnyOf({})", keys.supports(demand, &words)?)
        }
        "stage-in" => format!("Demand::StageIn({})", keys.shaped(demand, demand.word(1)?, "Flags")?),
        bound => format!(
            "Demand::{}(Limit {{ key: {}, index: {}, alternative: {}, reserved: {} }})",
            match bound {
                "at-most" => "AtMost",
                "at-least" => "AtLeast",
                _ => "MultipleOf",
            },
            keys.shaped(demand, demand.word(1)?, if demand.value("index").is_some() { "Vector" } else { "Number" })?,
            optional(demand.value("index").map(Into::into)),
            keys.optional(demand, "or")?,
            keys.optional(demand, "less")?,
        ),
    };
    Ok(format!(
        "Requirement {{ subject: {subject:?}, vuid: \"VUID-{vuid}\", scope: {scope}, demand: {demand}, condition: {condition}, follows: {follows} }}"
    ))
}

/// Keeps what a version or an extension guarantees, as far as any table asks for it.
fn minimums(spec: &Folder, keys: &mut Keys, code: &mut String) -> Result<()> {
    writeln!(code, "pub(super) static GUARANTEES: &[Guarantee] = &[")?;
    let asked = keys.used.clone();
    let mut write = |row: &Row, owner: &str, name: &str, value: String| -> Result<()> {
        let (owner, key) = (keys.key(row, owner)?, keys.key(row, name)?);
        Ok(writeln!(code, "    Guarantee {{ owner: {owner}, key: {key}, value: {value} }},")?)
    };
    for row in spec.read("imported/required")? {
        let owner = row.head();
        for feature in row.rest(1).into_iter().filter(|feature| asked.iter().any(|it| it == feature)) {
            write(&row, owner, feature, "Guaranteed::Numbers(&[1])".into())?;
        }
    }
    for version in spec.read("minimums")? {
        version.one_of(version.head(), &["version"])?;
        for row in &version.children {
            let value = match &row.rest(1)[..] {
                [numbers] if !numbers.starts_with("VK_") => format!("Guaranteed::Numbers(&[{numbers}])"),
                flags => format!("Guaranteed::Flags(&{flags:?})"),
            };
            write(row, version.word(1)?, row.head(), value)?;
        }
    }
    Ok(writeln!(code, "];\n")?)
}

fn unchecked(spec: &Folder, code: &mut String) -> Result<()> {
    writeln!(code, "pub(super) static UNCHECKED: &[(&str, &str)] = &[")?;
    for reason in spec.read("unchecked")? {
        let (true, &[text]) = (reason.is("reason"), &reason.texts()[..]) else {
            return Err(reason.error("expected a reason"));
        };
        let mut vuids = Vec::new();
        for row in &reason.children {
            for position in 1..row.words.len() {
                vuids.push(format!("VUID-{}-{:05}", row.head(), row.number(position)?));
            }
        }
        writeln!(code, "    ({text:?}, {:?}),", vuids.join(" "))?;
    }
    Ok(writeln!(code, "];\n")?)
}
