//! A folder of modules, with the reference's verdicts in its `MANIFEST.tsv`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use irkit::{FileKind, Input};
use walkdir::WalkDir;

pub const MANIFEST: &str = "MANIFEST.tsv";

/// One row of a manifest.
#[derive(Clone, Debug, Default)]
pub struct Case {
    pub path: PathBuf,
    /// The reference's verdict, if it has given one.
    pub valid: Option<bool>,
    /// Flags for the verifier.
    pub args: String,
    pub group: String,
    /// The reference's first error.
    pub message: String,
}

/// The cases of a manifest, of a folder that has one, or else of the modules in a folder or file.
pub fn load(path: &Path) -> Result<Vec<Case>> {
    if path.extension().is_some_and(|extension| extension == "tsv") {
        return read_manifest(path);
    }
    if path.join(MANIFEST).is_file() {
        return read_manifest(&path.join(MANIFEST));
    }
    // A part of a corpus takes its rows from the whole.
    if let Some(manifest) = path.ancestors().map(|folder| folder.join(MANIFEST)).find(|manifest| manifest.is_file()) {
        let cases: Vec<_> = read_manifest(&manifest)?.into_iter().filter(|case| case.path.starts_with(path)).collect();
        if !cases.is_empty() {
            return Ok(cases);
        }
    }
    let mut cases = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() && matches!(Input::open(&file)?.kind(), Some(FileKind::Binary(_) | FileKind::Container)) {
            let group = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into();
            cases.push(Case { path: file, group, ..Case::default() });
        }
    }
    Ok(cases)
}

pub fn load_all(paths: &[PathBuf]) -> Result<Vec<Case>> {
    let cases = paths.iter().map(|path| load(path)).collect::<Result<Vec<_>>>()?.concat();
    if cases.is_empty() {
        bail!("found no module");
    }
    Ok(cases)
}

fn read_manifest(path: &Path) -> Result<Vec<Case>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, folder) = (String::from_utf8_lossy(&bytes), path.parent().unwrap_or(path));
    let rows = text.lines().skip(1).filter(|line| !line.is_empty()).map(|line| {
        let mut fields = line.splitn(5, '\t');
        let [file, verdict, args, group, message] = std::array::from_fn(|_| fields.next().unwrap_or_default());
        if !matches!(verdict, "valid" | "invalid") {
            bail!("{}: the verdict of {file} is `{verdict}`, not `valid` or `invalid`", path.display());
        }
        let valid = Some(verdict == "valid");
        Ok(Case { path: folder.join(file), valid, args: args.into(), group: group.into(), message: message.into() })
    });
    rows.collect()
}

/// Writes the manifest of `folder`, which holds the files of `cases`.
pub fn save(folder: &Path, cases: &[Case]) -> Result<()> {
    let mut text = String::from("path\tverdict\targs\trule\tmessage\n");
    for Case { path, valid, args, group, message } in cases {
        let verdict = if *valid == Some(true) { "valid" } else { "invalid" };
        let message = message.replace(['\t', '\n', '\r'], " ");
        writeln!(text, "{}\t{verdict}\t{args}\t{group}\t{message}", path.strip_prefix(folder)?.display())?;
    }
    Ok(fs::write(folder.join(MANIFEST), text)?)
}

impl Case {
    pub fn read(&self) -> Result<Vec<u8>> {
        fs::read(&self.path).with_context(|| format!("cannot read {}", self.path.display()))
    }
}
