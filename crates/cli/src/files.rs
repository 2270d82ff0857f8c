//! Finding, reading and writing files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use walkdir::WalkDir;

use crate::Failure;
pub use crate::contents::Contents;
use crate::formats::{DRIVERS, SNIFFED_BYTES};

/// Whether the path stands for standard input or output.
pub(crate) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Says what could not be done to which path.
pub(crate) fn in_context(error: io::Error, verb: &str, path: &Path) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {verb} {}: {error}", path.display()))
}

/// Reads a file, or `stdin` for `-`.
pub(crate) fn read(path: &Path, stdin: &mut dyn Read) -> io::Result<Contents> {
    let mut bytes = Vec::new();
    let result = if is_standard(path) {
        stdin.read_to_end(&mut bytes).map(|_| bytes.into())
    } else {
        File::open(path).and_then(Contents::of)
    };
    result.map_err(|error| in_context(error, "read", path))
}

/// Whether the file's name promises a module.
pub(crate) fn is_named_as_module(path: &Path) -> bool {
    path.extension().is_some_and(|extension| DRIVERS.iter().any(|driver| extension == driver.extension()))
}

/// Reads a file that a walk found, unless its name and its first bytes both show that it holds no module.
pub fn read_if_module(path: &Path) -> io::Result<Option<Contents>> {
    if is_named_as_module(path) {
        return read(path, &mut io::empty()).map(Some);
    }
    let sniff = || {
        let (mut file, mut bytes) = (File::open(path)?, Vec::with_capacity(SNIFFED_BYTES));
        (&mut file).take(SNIFFED_BYTES as u64).read_to_end(&mut bytes)?;
        let claimed = DRIVERS.iter().any(|driver| driver.claims(&bytes));
        claimed.then(|| file.read_to_end(&mut bytes).map(|_| bytes.into())).transpose()
    };
    sniff().map_err(|error| in_context(error, "read", path))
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

/// A progress bar on standard error, if that is a terminal.
pub fn progress(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// How long a run goes on before it shows its progress.
pub(crate) const PATIENCE: Duration = Duration::from_millis(300);

/// Refuses to replace the input by something of another kind, from which it could not be recovered.
pub(crate) fn protect_input(input: &Path, output: &Path) -> Result<(), Failure> {
    let is_file = !is_standard(input) && !is_standard(output) && output.is_file();
    if is_file && fs::canonicalize(input).ok() == fs::canonicalize(output).ok() {
        return Err(Failure::Usage(format!("the output would replace the input, {}", input.display())));
    }
    Ok(())
}

/// Lets `fill` write to a file, or to `stdout` for `-`, with no buffer between. A file appears whole or not at all.
pub(crate) fn write(
    path: &Path,
    stdout: &mut dyn Write,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let result = if is_standard(path) {
        let filled = fill(stdout);
        filled.and(stdout.flush().map_err(Failure::Io))
    } else {
        replace(path, fill)
    };
    result.map_err(|failure| match failure {
        Failure::Io(error) => {
            in_context(error, "write", if is_standard(path) { "the output".as_ref() } else { path }).into()
        }
        other => other,
    })
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>) -> Result<(), Failure> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe cannot be replaced, and has nothing to lose.
        return fill(&mut File::options().write(true).open(path)?);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    // Write through a link, as opening the path would.
    let folder_of = |path: &Path| path.parent().unwrap_or(path).to_owned();
    let target = fs::canonicalize(path).or_else(|_| fs::read_link(path).map(|to| folder_of(path).join(to)));
    let target = target.unwrap_or_else(|_| path.to_owned());
    let mut file =
        tempfile::Builder::new().prefix(".irkit").make_in(folder_of(&target), |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    fill(file.as_file_mut())?;
    file.persist(target).map_err(|error| error.error)?;
    Ok(())
}
