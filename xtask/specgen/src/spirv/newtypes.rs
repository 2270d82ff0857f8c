//! The names of the grammar as Rust items: `Op::IAdd`, `StorageClass::Input`, `glsl::Sqrt`.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;

use super::grammar::{Entry, Grammar, identifier};

pub fn generate(grammar: &Grammar) -> Result<String> {
    let mut code = String::from("#![allow(non_upper_case_globals, non_camel_case_types, missing_docs)]\n\n");
    writeln!(code, "use super::{{ExtOp, Op}};\n\nimpl Op {{")?;
    constants(&mut code, "Op", "Self", &grammar.instructions)?;
    for (bit, group) in grammar.opcode_groups().enumerate() {
        let name = group.name.replace('-', "_");
        writeln!(code, "    /// {}\n    #[inline]", group.meaning)?;
        writeln!(code, "    pub const fn is_{name}(self) -> bool {{ self.groups() & (1 << {bit}) != 0 }}")?;
    }
    writeln!(code, "}}")?;

    for kind in grammar.kinds.iter().filter(|kind| kind.core && !kind.enumerants.is_empty()) {
        let shape = if kind.category == "BitEnum" { "mask" } else { "enumeration" };
        writeln!(code, "\n{shape}!({0});\nimpl {0} {{", kind.name)?;
        constants(&mut code, &kind.name, "Self", &kind.enumerants)?;
        for group in grammar.groups.iter().filter(|group| group.kind.as_ref() == Some(&kind.name)) {
            let members: Vec<_> = group.members.iter().map(|name| format!("Self::{name}")).collect();
            writeln!(code, "    /// {}\n    #[inline]", group.meaning)?;
            writeln!(
                code,
                "    pub fn is_{}(self) -> bool {{ matches!(self, {}) }}",
                group.name.replace('-', "_"),
                members.join(" | ")
            )?;
        }
        writeln!(code, "}}")?;
    }

    for set in &grammar.sets {
        if let Some(module) = set.row.value("module") {
            writeln!(
                code,
                "\n/// The instructions of [`ExtSet::{}`].\npub mod {module} {{\n    use super::ExtOp;",
                set.name
            )?;
            constants(&mut code, "Op", "ExtOp", &set.instructions)?;
            writeln!(code, "}}")?;
        }
    }

    let classes: BTreeSet<_> = grammar.instructions.iter().map(class).collect();
    variants(&mut code, "Kind", "The kind of an operand.", grammar.kinds.iter().map(|kind| &kind.name))?;
    variants(&mut code, "ExtSet", "An extended instruction set.", grammar.sets.iter().map(|set| &set.name))?;
    variants(&mut code, "Extension", "An extension that some rule depends on.", grammar.extensions.keys())?;
    variants(&mut code, "Class", "The chapter of the specification that lists an instruction.", &classes)?;
    Ok(code)
}

pub fn class(entry: &Entry) -> String {
    let class = entry.row.value("class").filter(|class| *class != "exclude").unwrap_or("Reserved");
    class.replace("_and_", "And").replace(['-', '_'], "")
}

fn constants(code: &mut String, prefix: &str, ty: &str, entries: &[Entry]) -> Result<()> {
    for entry in entries {
        for name in entry.names() {
            writeln!(code, "    pub const {}: {ty} = {ty}({});", identifier(prefix, name), entry.number)?;
        }
    }
    Ok(())
}

fn variants<'a>(code: &mut String, name: &str, doc: &str, all: impl IntoIterator<Item = &'a String>) -> Result<()> {
    let all: Vec<_> = all.into_iter().collect();
    writeln!(code, "\n/// {doc}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]")?;
    writeln!(code, "#[non_exhaustive]\npub enum {name} {{")?;
    all.iter().try_for_each(|variant| writeln!(code, "    {variant},"))?;
    writeln!(code, "}}\n\nimpl {name} {{\n    /// Every value, in order.\n    pub const ALL: &[Self] = &[")?;
    all.iter().try_for_each(|variant| writeln!(code, "        Self::{variant},"))?;
    Ok(writeln!(code, "    ];\n}}")?)
}
