//! Finding the files under a folder.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::output::in_context;

const MODULES: &[&str] = &[
    #[cfg(feature = "spirv")]
    "spv",
    #[cfg(feature = "llvm")]
    "bc",
    #[cfg(feature = "llvm")]
    "metallib",
    #[cfg(feature = "tile")]
    "tileirbc",
];

const COMPRESSED: &[&str] = &["gz", "zst", "xz", "bz2", "lz4"];

/// Whether the file's name promises a module, as `a.spv` and `a.bc.gz` do.
pub fn is_named_as_module(path: &Path) -> bool {
    let ends_with = |path: &Path, extensions: &[&str]| {
        path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
    };
    ends_with(path, MODULES) || ends_with(path, COMPRESSED) && ends_with(&path.with_extension(""), MODULES)
}

/// The regular files under a folder, in sorted order. Links are followed, except into a folder that is being walked.
pub fn walk(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    // Siblings share all but their names, so whole paths sort alike, and need not be taken apart.
    let entries =
        WalkDir::new(folder).follow_links(true).sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
    entries.into_iter().filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => {
            let path = error.path().map(Path::to_owned).unwrap_or_default();
            let error = error.into_io_error()?;
            let is_stray_link = path.is_symlink() && !path.exists() && !is_named_as_module(&path);
            (!is_stray_link).then(|| Err(in_context(error, "read", &path)))
        }
    })
}
