//! A file that takes the place of another only once it is whole and on the disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;

/// File systems allow 255 bytes, and the temporary file's name is eight longer than the final one.
const LONGEST_NAME: usize = 247;

pub struct Replacement {
    pub file: AtomicWriteFile,
    /// For a long name, the short one that the file has first, and the long one.
    detour: Option<(PathBuf, PathBuf)>,
}

impl Replacement {
    pub fn open(path: &Path) -> io::Result<Self> {
        if path.file_name().is_none_or(|name| name.len() <= LONGEST_NAME) {
            return Ok(Self { file: AtomicWriteFile::open(path)?, detour: None });
        }
        let short = path.with_file_name(format!(".irkit-{}", std::process::id()));
        let file = AtomicWriteFile::open(&short)?;
        if let Ok(old) = fs::metadata(path) {
            // Only some users may give a file away.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
            }
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, detour: Some((short, path.into())) })
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.commit()?;
        let Some((short, long)) = self.detour else { return Ok(()) };
        fs::rename(&short, long).inspect_err(|_| _ = fs::remove_file(&short))
    }
}
