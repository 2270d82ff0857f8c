//! The crate `irkit` as a library.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() { sources(&path, found) } else { found.push(path) }
    }
}

/// Each module of the crate, such as `input::member`, with its text.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/cli/src");
    let mut paths = Vec::new();
    sources(&root, &mut paths);
    let module = |path: PathBuf| {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let names: Vec<_> = relative.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod").collect();
        (names.join("::"), fs::read_to_string(&path).unwrap())
    };
    paths.into_iter().map(module).collect()
}

/// The modules that a module declares, or names in a path that starts with `crate` or `super`.
fn imports(name: &str, modules: &BTreeMap<String, String>) -> BTreeSet<String> {
    let parent = name.rsplit_once("::").map_or("", |(parent, _)| parent);
    let code = modules[name].lines().filter(|line| !line.trim_start().starts_with("//"));
    // `super::{a, b}` becomes `super::a super::b`.
    let spread = |line: &str| match line.split_once("super::{") {
        Some((_, list)) => format!("super::{}", list.replace(", ", " super::")),
        None => line.to_owned(),
    };
    let code: Vec<_> = code.map(spread).collect();
    let words = code.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':'));
    let paths = words.filter_map(|word| match word.split_once("::")? {
        ("crate", rest) => Some(rest.to_owned()),
        ("super", rest) => Some(format!("{parent}::{rest}")),
        _ => None,
    });
    let owner =
        |path: String| modules.keys().filter(|it| format!("{path}::").starts_with(&format!("{it}::"))).max().cloned();
    let children = modules.keys().filter(|other| other.starts_with(&format!("{name}::"))).cloned();
    paths.filter_map(owner).chain(children).collect()
}

#[test]
fn imports_run_one_way() {
    let modules = modules();
    let mut graph: BTreeMap<_, _> = modules.keys().map(|name| (name.clone(), imports(name, &modules))).collect();
    for (name, imports) in &graph {
        let layer = name.split("::").next().unwrap();
        let forbidden: &[&str] = match layer {
            "lib" | "main" => &[],
            "command" => &["input"],
            "input" => &["command", "report"],
            "report" => &["command", "input"],
            _ => &["command", "input", "report"],
        };
        assert!(!imports.iter().any(|it| forbidden.iter().any(|layer| it.starts_with(layer))), "{name}: {imports:?}");
    }
    // Taking away the modules that import none of the rest leaves only circles.
    while let Some(leaf) = graph.iter().find(|(_, imports)| !imports.iter().any(|it| graph.contains_key(it))) {
        let leaf = leaf.0.clone();
        graph.remove(&leaf);
    }
    assert!(graph.is_empty(), "{graph:#?}");
}

#[test]
fn the_command_has_no_back_door() {
    for (name, text) in modules() {
        assert!(!text.contains("pub(crate)") && !text.contains("doc(hidden)"), "{name}");
    }
}

#[cfg(all(feature = "spirv", feature = "llvm", feature = "tile"))]
#[test]
fn a_file_of_any_format_is_detected_opened_and_verified() {
    use irkit::{FileKind, Format, Input, Limits, Module};

    let files = [
        ("../samples/blur.frag.spv", FileKind::Binary(Format::Spirv), Format::Spirv, true),
        ("../samples/maximum.tileirbc", FileKind::Binary(Format::Tile), Format::Tile, true),
        ("spirv/command/undominated.spvasm", FileKind::Text(Format::Spirv), Format::Spirv, false),
        ("llvm/containers/zstd.o", FileKind::Container, Format::Llvm, false),
    ];
    for (path, kind, format, is_valid) in files {
        let input = Input::open(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
        assert_eq!(input.kind(), Some(kind));
        let member = input.members(&Limits::default()).next().unwrap().unwrap();
        let opened = match member.open().unwrap() {
            Module::Spirv(_) => Format::Spirv,
            Module::Llvm(_) => Format::Llvm,
            _ => Format::Tile,
        };
        let verdict = input.verify(&Default::default()).unwrap();
        assert_eq!((opened, verdict.format, verdict.is_valid()), (format, Some(format), is_valid));
        assert_eq!(member.verify(&Default::default()), verdict);
    }
}

#[cfg(feature = "llvm")]
#[test]
fn sarif_has_the_directory_of_debug_info_and_doubled_braces() {
    use irkit::model::SourceLocation;

    let input = irkit::Input::new("a.o", &include_bytes!("llvm/containers/zlib.o")[..]);
    let mut verdict = input.verify(&Default::default()).unwrap();
    let fault = &mut verdict.modules[0].report.diagnostics[0];
    fault.message = "found { ptr } in [a](b)".into();
    let directory = Some("/repo/build".into());
    fault.source = Some(SourceLocation { file: "../a.c".into(), directory, line: 2, column: None, text: None });
    let log: serde_json::Value = serde_json::from_str(&irkit::report::sarif([&verdict, &verdict])).unwrap();
    let result = &log["runs"][0]["results"][1];
    assert_eq!(result["message"]["text"], "found {{ ptr }} in [a] (b)");
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "file:///repo/a.c");
}
