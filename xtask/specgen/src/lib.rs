//! Imports facts into `spec/`, and turns `spec/` into the tables of `irkit-spec`.
//!
//! This crate uses no other crate of the workspace, so it still runs when the generated code does not compile.

mod catalog;
mod llvm;
mod naming;
mod rows;
mod spirv;
mod tile;
mod vulkan;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use self::catalog::Catalog;
use self::rows::Folder;

/// A file name, or a path from the root of the workspace, and the text that belongs in it.
type File = (&'static str, String);

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Rewrites the imported files of `spec/<format>/` from the format's own definitions in the folder `source`.
pub fn import(format: &str, source: &Path) -> Result<()> {
    let files = match format {
        "spirv" => spirv::import(source)?,
        "llvm" => llvm::import(source, &Folder::new(workspace().join("spec/llvm")))?,
        "vulkan" => vulkan::import(source)?,
        _ => bail!("only `spirv`, `vulkan` and `llvm` have definitions to import, not `{format}`"),
    };
    let folder = workspace().join("spec").join(format).join("imported");
    files.into_iter().try_for_each(|(name, text)| write_if_changed(&folder.join(name), &text))
}

/// Rewrites the generated code of `irkit-spec` from `spec/`.
pub fn codegen() -> Result<()> {
    generate()?.into_iter().try_for_each(|(path, text)| write_if_changed(&path, &text))
}

fn generate() -> Result<Vec<(PathBuf, String)>> {
    type Generator = fn(&Folder, &Catalog) -> Result<Vec<File>>;
    let generators: [(&str, Generator); 4] =
        [("spirv", spirv::generate), ("llvm", llvm::generate), ("tile", tile::generate), ("vulkan", vulkan::generate)];
    let mut outputs = Vec::new();
    for (format, generator) in generators {
        let spec = Folder::new(workspace().join("spec").join(format));
        let catalog = Catalog::read(&spec)?;
        let folder = workspace().join("crates/spec/src").join(format).join("generated");
        for (name, code) in generator(&spec, &catalog)?.into_iter().chain([catalog.generate(format)?]) {
            let notice = format!("// Generated from spec/{format}/ by `cargo xtask codegen`. Do not edit.\n");
            let path = if name.starts_with("crates/") { workspace().join(name) } else { folder.join(name) };
            outputs.push((path, if name.ends_with(".rs") { notice + &code } else { code }));
        }
        spec.finish()?;
    }
    Ok(outputs)
}

/// Leaves an up-to-date file alone, so that cargo does not rebuild it.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, text)).with_context(|| format!("cannot write {}", path.display()))
}

#[test]
fn generated_code_is_fresh() {
    for (path, text) in generate().unwrap() {
        assert!(fs::read_to_string(&path).unwrap() == text, "{} is stale: run `cargo xtask codegen`", path.display());
    }
}
