//! Prints who calls whom, and where: `cargo run --example call_graph FILE.bc`.

use std::collections::BTreeMap;

use irkit::model::llvm::{Module, view};

/// For each function that calls any, its callees with the file and line of each call.
pub fn call_graph(module: &Module) -> BTreeMap<String, Vec<String>> {
    let mut graph = BTreeMap::<_, Vec<_>>::new();
    for function in module.functions() {
        for call in function.instructions().filter(|it| it.view::<view::AnyCall>().is_some()) {
            let callee = call.callee().map_or("a pointer".into(), |callee| callee.name());
            let place = call.source_place().map(|place| format!(" at {}:{}", place.file, place.line));
            let edge = format!("{callee}{}", place.unwrap_or_default());
            graph.entry(function.name().into_owned()).or_default().push(edge);
        }
    }
    graph
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("give a bitcode file")?)?;
    for (caller, edges) in call_graph(&irkit::reader::llvm::read(&bytes)?) {
        edges.iter().for_each(|edge| println!("{} -> {}", caller.escape_debug(), edge.escape_debug()));
    }
    Ok(())
}
