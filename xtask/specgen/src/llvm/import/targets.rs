//! What a triple implies. Only LLVM's code has that, so `opt` is shown a module for each triple of interest.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

/// The spellings of processors that are not the names of their enumerators in `Triple.h`.
const OTHER_PROCESSORS: &str = "i386 i486 i586 i686 i786 i886 i986 amd64 arm64 arm64_32 arm64ec xscale powerpc powerpcle \
    powerpc64 powerpc64le ppc32 ppu s390x sparc64 bpf mipsallegrex mipsisa32r6 mipsisa32r6el mipsisa64r6 mipsisa64r6el \
    mipsn32 mipsn32el";
const SYSTEMS: [&str; 12] =
    ["linux", "windows", "win32", "uefi", "darwin", "macos", "ios", "watchos", "aix", "zos", "lv2", "elfiamcu"];
const ENVIRONMENTS: [&str; 5] = ["gnux32", "muslx32", "gnuabin32", "muslabin32", "gnu_ilp32"];

/// `headers` is the folder that holds `TargetParser/`.
pub fn import(headers: &Path, opt: &str) -> Result<String> {
    let header = std::fs::read_to_string(headers.join("TargetParser/Triple.h"))?;
    let (_, rest) = header.split_once("enum ArchType {").context("Triple.h lists no processors")?;
    let lines = rest.lines().take_while(|line| !line.contains('}'));
    let enumerators = lines.filter_map(|line| Some(line.trim().split_once(',')?.0));
    let mut names = Vec::from_iter(enumerators.chain(OTHER_PROCESSORS.split(' ')));
    names.sort_unstable();

    let mut rows = String::new();
    for name in names {
        let Some(usual) = layout(opt, name)? else { continue };
        writeln!(rows, "processor {name} {usual:?}")?;
        let systems = SYSTEMS.map(|system| ("system", system, format!("{name}-unknown-{system}")));
        let environments = ENVIRONMENTS.map(|it| ("environment", it, format!("{name}-unknown-linux-{it}")));
        for (part, word, triple) in environments.into_iter().chain(systems) {
            let Some(own) = layout(opt, &triple)? else { continue };
            let own = if own == usual { String::new() } else { format!(" {own:?}") };
            let format = if is_coff(opt, &triple)? { " coff" } else { "" };
            if !own.is_empty() || !format.is_empty() {
                writeln!(rows, "  {part} {word}{own}{format}")?;
            }
        }
    }
    Ok(rows)
}

/// The text of a module with this triple, unless `opt` refuses it.
fn ask(opt: &str, triple: &str, globals: &str) -> Result<Option<String>> {
    let child = Command::new(opt).arg("-S").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = child.with_context(|| format!("cannot run {opt}"))?;
    writeln!(child.stdin.take().context("opt has no input")?, "target triple = {triple:?}\n{globals}")?;
    let output = child.wait_with_output()?;
    Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned()))
}

/// The entries of the target's data layout that sizes and address spaces depend on.
fn layout(opt: &str, triple: &str) -> Result<Option<String>> {
    let text = ask(opt, triple, "")?.unwrap_or_default();
    let layout = text.lines().find_map(|line| line.strip_prefix("target datalayout = "));
    let entries = layout.map(|layout| layout.trim_matches('"').split('-'));
    Ok(entries.map(|all| Vec::from_iter(all.filter(|it| it.starts_with(['p', 'i', 'f', 'A', 'G', 'P']))).join("-")))
}

/// Only in COFF is it a fault for a private global to name a comdat.
fn is_coff(opt: &str, triple: &str) -> Result<bool> {
    Ok(ask(opt, triple, "$c = comdat any\n@c = private global i8 0, comdat")?.is_none())
}
