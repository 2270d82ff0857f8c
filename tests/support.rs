//! Running the command in this process, fixtures by glob, and seeded properties.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use irkit::{Console, Status, Stream};
use quickcheck::{Gen, QuickCheck, Testable};

/// What a run of the command left behind. It displays as all of that, for a snapshot.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// The exit status.
    pub status: Status,
    /// Standard output.
    pub stdout: Vec<u8>,
    /// Standard error.
    pub stderr: String,
}

impl Run {
    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub fn bytes(self) -> Vec<u8> {
        assert_eq!(self.status, Status::Success, "{}", self.stderr);
        self.stdout
    }

    /// Standard output of a run that must have succeeded, as text.
    #[track_caller]
    pub fn text(self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}exit status {}", String::from_utf8_lossy(&self.stdout), self.stderr, self.status as u8)
    }
}

/// Runs `irkit` with arguments that are separated by spaces. The path `-` reads `stdin`.
pub fn irkit(args: &str, stdin: impl AsRef<[u8]>) -> Run {
    run(["irkit"].into_iter().chain(args.split_whitespace()), stdin.as_ref(), false)
}

/// Runs a whole command line, as if standard output were a `terminal` without colour or not.
pub fn run<'a>(args: impl IntoIterator<Item = &'a str>, mut stdin: &[u8], terminal: bool) -> Run {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let stream = Stream { terminal, ..Stream::plain(&mut stdout) };
    let status = irkit::run(args, Console { stdin: &mut stdin, stdout: stream, stderr: Stream::plain(&mut stderr) });
    Run { status, stdout, stderr: String::from_utf8(stderr).unwrap() }
}

/// A temporary folder. In the arguments and the output of a run, it is called `DIR`.
pub struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder with these files.
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            fs::write(folder.path(name), bytes).unwrap();
        }
        folder
    }

    /// The path of an entry.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The content of a file.
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The sorted names in a subfolder.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs `irkit`, whose output must be text.
    pub fn irkit(&self, args: &str) -> Run {
        let root = self.0.path().to_str().unwrap();
        let args: Vec<_> = args.split_whitespace().map(|arg| arg.replace("DIR", root)).collect();
        let Run { status, stdout, stderr } =
            run(["irkit"].into_iter().chain(args.iter().map(String::as_str)), &[], false);
        Run {
            status,
            stdout: String::from_utf8(stdout).unwrap().replace(root, "DIR").into(),
            stderr: stderr.replace(root, "DIR"),
        }
    }
}

/// Holds what `render` makes of each file that matches `pattern` against the snapshot beside that file.
/// `folder` is relative to `tests/`.
pub fn fixtures(folder: &str, pattern: &str, render: impl Fn(&Path, &[u8]) -> String) {
    insta::glob!(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), pattern, |path| {
        let text = render(path, &fs::read(path).unwrap());
        snapshot_in(path.parent().unwrap(), path.file_stem().unwrap().to_str().unwrap(), &text);
    });
}

/// Holds `text` against the snapshot `tests/NAME.snap`, where `name` may have folders in it.
pub fn snapshot(name: &str, text: impl fmt::Display) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    snapshot_in(path.parent().unwrap(), path.file_name().unwrap().to_str().unwrap(), &text.to_string());
}

fn snapshot_in(folder: &Path, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.remove_snapshot_suffix();
    settings.remove_input_file();
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// Checks a quickcheck property on the same `cases` inputs in every run.
pub fn property(cases: u64, property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(cases).quickcheck(property);
}
