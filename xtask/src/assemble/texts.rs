//! The texts of a corpus, and the reference tools for each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use irkit::{FileKind, Format, Input, Limits, PrintOptions, Target};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::corpus;
use crate::formats::Template;
use crate::reference::run;

pub struct Tools {
    pub extension: &'static str,
    /// The version that they read.
    pub target: Target,
    /// Makes `{module}` of the text `{file}`, if there is such a tool.
    pub assemble: Option<Template>,
    pub print: Template,
}

pub const LLVM_22: Tools = Tools {
    extension: "ll",
    target: Target::Llvm { major: 22 },
    assemble: Some("llvm-as-22 -disable-auto-upgrade-debug-info {file} -o {module}"),
    print: "llvm-dis-22 -disable-auto-upgrade-debug-info {file} -o -",
};
const LLVM_23: Tools = Tools {
    extension: "ll",
    target: Target::Llvm { major: 23 },
    assemble: Some("{probe} libllvm write {file} {module}"),
    print: "{probe} libllvm print {file} -",
};
const TILE: Tools = Tools {
    extension: "mlir",
    target: Target::Tile { major: 13, minor: 4 },
    assemble: None,
    print: "tileirdisasm {file}",
};
const TILE_WITH_LOCATIONS: Tools = Tools { print: "tileirdisasm -g {file}", ..TILE };

pub struct Text {
    /// The file that it is, or that it was made from.
    pub origin: PathBuf,
    pub bytes: Vec<u8>,
    pub tools: &'static Tools,
}

pub fn load(paths: &[PathBuf]) -> Result<Vec<Text>> {
    let mut texts = Vec::new();
    for path in paths {
        for entry in WalkDir::new(path).sort_by_file_name() {
            let origin = entry?.into_path();
            let tools = match origin.to_string_lossy() {
                name if name.ends_with(".ll") => &LLVM_22,
                name if name.ends_with(".g.mlir") => &TILE_WITH_LOCATIONS,
                name if name.ends_with(".tileirbc.mlir") => &TILE,
                _ => continue,
            };
            texts.push(Text { bytes: fs::read(&origin)?, origin, tools });
        }
        let modules = corpus::load(path)?.into_par_iter().filter(|case| case.valid != Some(false));
        texts.extend(modules.map(|case| of_bitcode(case.path)).collect::<Result<Vec<_>>>()?.into_iter().flatten());
    }
    Ok(texts)
}

/// What its own release prints for a module of 22 or 23, and what irkit prints for one from 3.0 on.
fn of_bitcode(origin: PathBuf) -> Result<Option<Text>> {
    let input = Input::open(&origin)?;
    let member =
        input.members(&Limits::default()).next().filter(|_| input.kind() == Some(FileKind::Binary(Format::Llvm)));
    let Some(member) = member.transpose()? else { return Ok(None) };
    let version = member.info().map(|info| info.version).unwrap_or_default();
    let release = version.split(['.', ' ']).next().and_then(|major| major.parse().ok()).unwrap_or(0);
    let (tools, mut own) = (if release > 22 { &LLVM_23 } else { &LLVM_22 }, Vec::new());
    let bytes = match release {
        22.. => run(tools.print, &origin, Path::new(""))?.output().ok(),
        3.. => member.print(&PrintOptions::default(), &mut own).is_ok().then_some(own),
        _ => None,
    };
    Ok(bytes.map(|bytes| Text { origin, bytes, tools }))
}
