//! `irkit cfg`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use irkit_model::graph::{Dominators, Graph, Node};
use irkit_verifier::Report;

use super::Session;
use crate::formats::{Block, FlowGraph, VerifyOptions};
use crate::{Failure, printable};

/// Draw control flow as Graphviz DOT, marking the blocks that errors concern
#[derive(Args)]
#[command(after_help = "Example:\n  irkit cfg shader.spv --function main | dot -Tsvg -o main.svg")]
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
    options: VerifyOptions,
}

impl Cfg {
    pub fn run(self, session: &mut Session) -> Result<(), Failure> {
        let bare = |name: &'_ str| name.trim_start_matches(['%', '@']).to_owned();
        let wanted = |name: &str| self.function.as_ref().is_none_or(|function| bare(function) == bare(name));
        let mut found = false;
        session.describe(&self.file, &self.output, |driver, member, out| {
            let functions = driver.cfg(member, &wanted)?;
            found |= !functions.is_empty();
            match &self.function {
                Some(_) if functions.is_empty() && member.name.is_some() => return Ok(()),
                Some(name) if functions.is_empty() => return Err(no_such_function(name)),
                _ => {}
            }
            let report = driver.verify(member, &self.options);
            writeln!(out, "digraph {{\n  fontname=monospace\n  node [shape=box fontname=monospace]")?;
            writeln!(out, "  edge [fontname=monospace fontsize=10]")?;
            functions.iter().enumerate().try_for_each(|(index, function)| self.draw(index, function, &report, out))?;
            Ok(writeln!(out, "}}")?)
        })?;
        self.function.filter(|_| !found).map_or(Ok(()), |name| Err(no_such_function(&name)))
    }

    fn draw(&self, index: usize, function: &FlowGraph, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let name = |node: Node| format!("f{index}b{}", node.0);
        let exists = |node: &Node| (node.0 as usize) < function.blocks.len();
        let (mut graph, mut reverse, mut dominators) = (Graph::default(), Graph::default(), Dominators::default());
        for block in &function.blocks {
            graph.push(block.successors.iter().copied().filter(exists));
        }
        if graph.is_empty() {
            return Ok(());
        }
        reverse.reverse_of(&graph);
        dominators.compute(&graph, &reverse, Node(0));

        writeln!(out, "  subgraph cluster{index} {{\n    label=\"{}\"", escape(&function.name))?;
        for (node, block) in graph.nodes().zip(&function.blocks) {
            writeln!(out, "    {} [{}]", name(node), attributes(block, dominators.is_reachable(node), report))?;
            if self.dominators {
                if let Some(parent) = dominators.immediate(node).filter(|&parent| parent != node) {
                    writeln!(out, "    {} -> {}", name(parent), name(node))?;
                }
                continue;
            }
            for &successor in graph.successors(node) {
                writeln!(out, "    {} -> {}", name(node), name(successor))?;
            }
            for &(target, label) in block.structure.iter().filter(|(target, _)| exists(target)) {
                let style = "style=dashed color=gray50 fontcolor=gray50";
                writeln!(out, "    {} -> {} [label=\"{label}\" {style}]", name(node), name(target))?;
            }
        }
        writeln!(out, "  }}")
    }
}

fn no_such_function(name: &str) -> Failure {
    Failure::Usage(format!("no function with a body is named {name}; `irkit info --all` lists them"))
}

fn attributes(block: &Block, reachable: bool, report: &Report) -> String {
    let mut rules: Vec<_> =
        report.errors().filter(|it| block.places.contains(&it.place)).map(|it| it.rule.id).collect();
    rules.sort_unstable();
    rules.dedup();
    let style = if !rules.is_empty() {
        " style=filled fillcolor=\"#ffc9c9\" color=red"
    } else if report.errors().flat_map(|error| &error.related).any(|related| block.places.contains(&related.place)) {
        " style=filled fillcolor=\"#fff3bf\""
    } else if !reachable {
        " style=dotted"
    } else {
        ""
    };
    let label = rules.iter().fold(escape(&block.label), |label, rule| label + "\\n" + rule);
    format!("label=\"{label}\"{style}")
}

/// The inside of a DOT string. Graphviz reads entities in it, and refuses very long ones.
fn escape(text: &str) -> String {
    let text: String = text.chars().take(200).collect();
    printable(&text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
