//! The tables of `spec/tile/`.

mod api;
mod ops;
mod outcomes;
mod text;
mod types;

use std::fmt::Write;

use anyhow::Result;

use crate::File;
use crate::catalog::Catalog;
use crate::naming::camel;
use crate::rows::{Folder, Row};

pub fn generate(spec: &Folder, catalog: &Catalog) -> Result<Vec<File>> {
    let definitions = types::Definitions(spec.read("types")?);
    let ops = spec.read_all(&["ops/arithmetic", "ops/tiles", "ops/memory", "ops/control"])?;
    check_versions(&definitions.0, &definitions.version_names()?)?;
    check_versions(&ops, &definitions.version_names()?)?;
    let mut files =
        vec![("types.rs", definitions.generate()?), ("ops.rs", ops::generate(&ops, &definitions, catalog)?)];
    files.extend(api::generate(&ops, &definitions)?);
    Ok(files)
}

/// Refuses a `since=VERSION` or a `NAME@VERSION` whose version has no row.
fn check_versions(rows: &[Row], known: &[&str]) -> Result<()> {
    for row in rows.iter().filter(|row| row.words[0] != "text") {
        for word in row.words.iter().filter(|word| !word.contains(' ')) {
            let version = word.strip_prefix("since=").or(word.split_once('@').map(|(_, version)| version));
            version.map(|version| row.one_of(version, known)).transpose()?;
        }
        check_versions(&row.children, known)?;
    }
    Ok(())
}

fn version(since: Option<&str>) -> String {
    since.map_or("Version::FIRST".into(), |since| format!("Version::V{}", since.replace('.', "_")))
}

fn since(row: &Row) -> String {
    version(row.value("since"))
}

/// Splits `name@13.2` into the name and the code for its version.
fn versioned(word: &str) -> (&str, String) {
    word.split_once('@').map_or((word, version(None)), |(name, since)| (name, version(Some(since))))
}

fn slice(items: impl IntoIterator<Item = String>) -> String {
    format!("&[{}]", Vec::from_iter(items).join(", "))
}

/// Declares an enum with one variant for each distinct name.
fn plain_enum(code: &mut String, name: &str, doc: &str, variants: &[&str]) -> Result<()> {
    writeln!(
        code,
        "\n/// {doc}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]\npub enum {name} {{"
    )?;
    for (index, variant) in variants.iter().enumerate() {
        if !variants[..index].contains(variant) {
            writeln!(code, "    /// `{variant}`\n    {},", camel(variant))?;
        }
    }
    Ok(writeln!(code, "}}")?)
}

/// A variant of an enum that stands for a row.
struct Variant<'a> {
    name: &'a str,
    /// Its number in the bytes.
    number: &'a str,
    /// The fields of its row's struct, after `name` and `code`.
    fields: String,
}

/// Declares an enum, the row of each of its variants, and the mapping from their numbers.
fn row_enum(code: &mut String, name: &str, doc: &str, spec: &str, variants: &[Variant]) -> Result<()> {
    plain_enum(code, name, doc, &Vec::from_iter(variants.iter().map(|variant| variant.name)))?;
    let all = slice(variants.iter().map(|variant| format!("Self::{}", camel(variant.name))));
    writeln!(code, "\nimpl {name} {{\n    /// Every variant, in order.\n    pub const ALL: &[Self] = {all};\n")?;
    writeln!(code, "    /// The variant that has this number in the bytes.\n    #[inline]")?;
    writeln!(code, "    pub fn from_code(code: u64) -> Option<Self> {{\n        Some(match code {{")?;
    for variant in variants {
        writeln!(code, "            {} => Self::{},", variant.number, camel(variant.name))?;
    }
    writeln!(code, "            _ => return None,\n        }})\n    }}\n\n    /// Its row.\n    #[inline]")?;
    writeln!(
        code,
        "    pub fn spec(self) -> &'static {spec} {{\n        static ROWS: [{spec}; {}] = [",
        variants.len()
    )?;
    for Variant { name, number, fields } in variants {
        writeln!(code, "            {spec} {{ name: {name:?}, code: {number}, {fields} }},")?;
    }
    writeln!(code, "        ];\n        &ROWS[self as usize]\n    }}\n}}\n\nimpl fmt::Display for {name} {{")?;
    writeln!(code, "    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {{")?;
    Ok(writeln!(code, "        f.write_str(self.spec().name)\n    }}\n}}")?)
}
