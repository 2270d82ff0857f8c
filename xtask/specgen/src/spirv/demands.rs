//! The table of what the rows of one pass demand, which the verifier words its messages from.

use std::fmt::Write;

use anyhow::Result;

/// One thing that a row demands.
#[derive(PartialEq)]
pub struct Demand {
    /// Its index in the catalog.
    pub rule: usize,
    pub vuid: u16,
    pub file: String,
    pub line: u32,
    pub text: String,
    /// The name of each thing that the message shows, and the code of its other fields.
    pub shown: Vec<(String, String)>,
    pub help: String,
}

/// The code of a `Table`, and of the function that reports a breach.
pub fn generate(demands: &[Demand]) -> Result<String> {
    let (mut pool, mut all_shown, mut rows) = (String::new(), Vec::new(), String::new());
    let mut span = |text: &str| {
        let start = pool.find(text).unwrap_or(pool.len());
        if start == pool.len() {
            pool += text;
        }
        format!("Span({start}, {})", start + text.len())
    };
    for Demand { rule, vuid, file, line, text, shown, help } in demands {
        let shown =
            Vec::from_iter(shown.iter().map(|(name, rest)| format!("Shown {{ name: {}, {rest} }}", span(name))));
        let known = (0..all_shown.len()).find(|&start| all_shown[start..].starts_with(&shown));
        let start = known.unwrap_or(all_shown.len());
        let own = format!("Span({start}, {})", start + shown.len());
        all_shown.extend(shown.into_iter().filter(|_| known.is_none()));
        let (path, text, help) = (span(file), span(text), span(help));
        writeln!(rows, "// {file:?}, {line}")?;
        writeln!(
            rows,
            "Demand {{ rule: {rule}, vuid: {vuid}, file: {path}, line: {line}, text: {text}, shown: {own}, help: {help} }},"
        )?;
    }
    let lines = Vec::from_iter(pool.chars());
    let lines = String::from_iter(lines.chunks(120).map(|line| format!("{:?},\n", String::from_iter(line))));
    Ok(format!(
        "\n#[cold]\n#[inline(never)]\nfn breach(facts: &Facts, site: &Site, index: u32, each: usize) -> Check {{\n\
         TABLE.breach(facts, site, index as usize, each)\n}}\n\n\
         static TABLE: Table = Table {{\ntext: concat!(\n{lines}),\nshown: &[\n{}\n],\ndemands: &[\n{rows}],\n}};\n",
        all_shown.join(",\n")
    ))
}
