//! `irkit cfg`.

use std::path::PathBuf;

use clap::Args;

use super::flags::VerifyFlags;
use super::session::Session;
use crate::model::excerpt;
use crate::model::graph::{Dominators, Graph, Node};
use crate::text::buffer::{Output, Text};
use crate::{Block, Error, Flow, FlowGraph, Limits, Report, text};

#[derive(Args)]
pub struct Cfg {
    /// The module, or a container of modules
    file: PathBuf,
    /// Draw only this function
    #[arg(short, long, value_name = "NAME")]
    function: Option<String>,
    /// Draw the dominator tree instead
    #[arg(long)]
    dominators: bool,
    /// Where to write the graph
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    flags: VerifyFlags,
}

impl Cfg {
    pub fn run(self, session: &mut Session) -> Result<(), Error> {
        let function = self.function.as_deref().map(without_sigil);
        let wanted = |name: &str| function.is_none_or(|function| function == without_sigil(name));
        let mut found = false;
        let options = self.flags.options(session.limits);
        session.describe(&self.file, &self.output, |member, out| {
            let Flow { functions, report } = member.flow(&options, wanted)?;
            found |= !functions.is_empty();
            match &self.function {
                Some(_) if functions.is_empty() && member.name().is_some() => return Ok(()),
                Some(name) if functions.is_empty() => return Err(no_such_function(name)),
                _ => {}
            }
            member.list(out, |out| {
                let mut drawing = Drawing { report, shows_dominators: self.dominators, ..Drawing::default() };
                out.put("digraph {\n  fontname=monospace\n  node [shape=box fontname=monospace]\n");
                out.put("  edge [fontname=monospace fontsize=10]\n");
                for (index, function) in functions.iter().enumerate().filter(|(_, it)| !it.blocks.is_empty()) {
                    drawing.function(index, function, out)?;
                }
                out.put("}\n");
                Ok(())
            })
        })?;
        self.function.filter(|_| !found).map_or(Ok(()), |name| Err(no_such_function(&name)))
    }
}

fn without_sigil(name: &str) -> &str {
    name.trim_start_matches(['%', '@'])
}

fn no_such_function(name: &str) -> Error {
    Error::Usage(format!("no function with a body is named {name}; `irkit info --all` lists them"))
}

/// What the functions of one module are drawn with.
#[derive(Default)]
struct Drawing {
    report: Report,
    shows_dominators: bool,
    predecessors: Graph,
    dominators: Dominators,
    label: Text,
}

impl Drawing {
    fn function(&mut self, index: usize, function: &FlowGraph, out: &mut Output) -> Result<(), text::Error> {
        let graph = &function.successors;
        self.predecessors.reverse_of(graph);
        self.dominators.compute(graph, &self.predecessors, Node(0));

        self.label(&function.name, out.put("  subgraph cluster").number(index).put(" {\n    label=\"")).put("\"\n");
        let name = |out: &mut Text, node: Node| _ = out.put("f").number(index).put("b").number(node.0);
        let edge = |out: &mut Text, from, to| {
            name(out.put("    "), from);
            name(out.put(" -> "), to);
        };
        for (node, block) in graph.nodes().zip(&function.blocks) {
            name(out.put("    "), node);
            self.attributes(node, block, out.put(" [")).put("]\n");
            if !self.shows_dominators {
                for &successor in graph.successors(node) {
                    edge(out, node, successor);
                    out.put("\n");
                }
                for &(target, label) in &block.structure {
                    edge(out, node, target);
                    out.put(" [label=\"").put(label).put("\" style=dashed color=gray50 fontcolor=gray50]\n");
                }
            } else if let Some(parent) = self.dominators.immediate(node).filter(|&parent| parent != node) {
                edge(out, parent, node);
                out.put("\n");
            }
            out.spill()?;
        }
        out.put("  }\n");
        Ok(())
    }

    fn attributes<'t>(&mut self, node: Node, block: &Block, out: &'t mut Text) -> &'t mut Text {
        let errors = self.report.errors().filter(|error| block.places.contains(&error.place));
        let mut rules: Vec<_> = errors.map(|error| error.rule.id).collect();
        rules.sort_unstable();
        rules.dedup();
        let style = if !rules.is_empty() {
            " style=filled fillcolor=\"#ffc9c9\" color=red"
        } else if self.report.errors().flat_map(|error| &error.related).any(|it| block.places.contains(&it.place)) {
            " style=filled fillcolor=\"#fff3bf\""
        } else if !self.dominators.is_reachable(node) {
            " style=dotted"
        } else {
            ""
        };
        let label = self.label(&block.label, out.put("label=\""));
        rules.iter().fold(label, |label, rule| label.put("\\n").put(rule)).put("\"").put(style)
    }

    /// Adds the inside of a DOT string. Graphviz reads entities in it, and refuses very long ones.
    fn label<'t>(&mut self, text: &str, out: &'t mut Text) -> &'t mut Text {
        self.label.clear();
        self.label.printable(&*excerpt(text.as_bytes(), Limits::QUOTED_NAME));
        out.escaping(
            &self.label,
            |byte| !matches!(byte, b'\\' | b'"' | b'&'),
            |out, rest| {
                _ = if rest[0] == b'&' { out.put("&amp;") } else { out.put([b'\\', rest[0]]) };
                1
            },
        )
    }
}
