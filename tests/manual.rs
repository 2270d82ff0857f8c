//! Runs the command lines of the manual in a folder of their own, and holds them to the output that it shows.
//!
//! This is a program apart from the other tests, because it changes the current directory.

#[allow(dead_code)]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use irkit::Status;
use serde_json::Value;
use support::{Folder, irkit};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const BITCODE: &str = "tests/llvm/text/instructions.bc";

fn files_in(folder: &str) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
    entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
}

/// The path and the text of each page.
fn pages() -> impl Iterator<Item = (String, String)> {
    let others = ["README.md", "CHANGELOG.md", "spec/README.md"].map(String::from);
    let paths = files_in("docs").filter(|path| path.ends_with(".md")).chain(others);
    paths.map(|path| (path.clone(), fs::read_to_string(Path::new(ROOT).join(path)).unwrap()))
}

/// A folder with the files that the examples name.
fn workplace() -> Folder {
    let names = files_in("samples").chain([BITCODE, "tests/spirv/command/undominated.spvasm"].map(String::from));
    let files: Vec<_> = names.map(|name| (fs::read(Path::new(ROOT).join(&name)).unwrap(), name)).collect();
    let mut files: Vec<_> = files.iter().map(|(bytes, name)| (name.as_str(), &bytes[..])).collect();
    // The pages on bitcode speak of files of the reader's own.
    let faulty = irkit_text::llvm::parse(include_str!("llvm/verify/two-variables.ll"), &Default::default()).unwrap();
    let faulty = irkit_writer::llvm::write(&faulty).unwrap();
    files.extend([("app.bc", &faulty[..]), ("libfoo.rlib", include_bytes!("llvm/containers/aix.a"))]);
    files.push(("new.bc", include_bytes!("llvm/text/debug_info.bc")));
    Folder::with(&files)
}

/// A command line up to any comment, pipe, redirection or second command.
fn first_command(line: &str) -> &str {
    line.split(['#', '|', '>', '&']).next().unwrap().trim()
}

/// The lines of each `sh` block, and the language and text of the output that directly follows it, if any does.
fn sessions(page: &str) -> Vec<(&str, Option<(&str, &str)>)> {
    let parts: Vec<_> = page.split("```").collect();
    let blocks = (1..parts.len()).step_by(2).filter_map(|index| Some((index, parts[index].strip_prefix("sh\n")?)));
    let shown = |index: usize| {
        let next = parts.get(index + 2).filter(|_| parts[index + 1].trim().is_empty())?;
        next.split_once('\n').filter(|(language, _)| matches!(*language, "text" | "json"))
    };
    blocks.map(|(index, lines)| (lines, shown(index))).collect()
}

#[test]
fn commands_do_what_the_manual_shows() {
    let (folder, mut commands, mut outputs) = (workplace(), 0, 0);
    std::env::set_current_dir(folder.path("")).unwrap();
    for (path, page) in pages() {
        for (lines, shown) in sessions(&page) {
            let mut output = String::new();
            for line in lines.lines().map(first_command) {
                let Some(args) = line.strip_prefix("irkit ") else { continue };
                let run = irkit(&args.replace("~/", "home/"), "");
                let may_find_faults = shown.is_some_and(|(_, shown)| shown.contains("error"));
                let is_expected = run.status == Status::Success || may_find_faults && run.status == Status::Invalid;
                assert!(is_expected, "{path}: {line}\n{run}");
                output.extend([str::from_utf8(&run.stdout).unwrap(), &run.stderr]);
                commands += 1;
            }
            let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
            match shown {
                Some(("json", shown)) => assert_eq!(json(&output), json(shown), "{path}: {lines}"),
                Some((_, shown)) if path == "README.md" => assert_eq!(output, shown),
                Some((_, shown)) => assert!(output.contains(shown), "{path}: {lines}\n{output}"),
                None => continue,
            }
            outputs += 1;
        }
    }
    assert!(commands > 10 && outputs > 2, "only {commands} commands and {outputs} outputs were found");
    std::env::set_current_dir(ROOT).unwrap();
}

#[test]
fn every_page_with_rust_is_a_doctest() {
    for (path, _) in pages().filter(|(_, page)| page.contains("```rust")) {
        assert!(include_str!("docs.rs").contains(&format!("include_str!(\"../{path}\")")), "docs.rs lacks {path}");
    }
}

/// The anchor that GitHub gives to a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&it| it.is_alphanumeric() || it == '-').collect()
}

#[test]
fn links_lead_somewhere() {
    for (path, page) in pages() {
        let path = Path::new(ROOT).join(path);
        let links = page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https:") && !link.ends_with(".svg")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read_to_string(target).unwrap_or_else(|error| panic!("{path:?}: {link}: {error}"));
            let mut anchors = text.lines().filter(|line| line.starts_with('#')).map(anchor);
            assert!(section.is_empty() || anchors.any(|it| it == section), "{path:?}: {link}");
        }
    }
}

#[test]
#[ignore = "runs cargo, which builds the examples of every crate"]
fn example_programs_run() {
    let (folder, manifest, mut count) = (workplace(), PathBuf::from(ROOT).join("Cargo.toml"), 0);
    for (path, page) in pages() {
        for line in page.split('`').filter_map(|span| span.strip_prefix("cargo run --example ")) {
            let line = first_command(line).replace("FILE", BITCODE).replace("FUNCTION", "flow");
            let mut cargo = Command::new(env!("CARGO"));
            cargo.current_dir(folder.path("")).args(["run", "--quiet", "--manifest-path"]).arg(&manifest);
            let run = cargo.arg("--example").args(line.split_whitespace()).output().unwrap();
            assert!(run.status.success(), "{path}: {line}\n{}", String::from_utf8_lossy(&run.stderr));
            count += 1;
        }
    }
    assert!(count > 5, "only {count} examples were found");
}
