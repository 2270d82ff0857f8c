//! Where a command's result goes: a stream, a device, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::console::{Console, Stream};
use super::replacement::Replacement;
use crate::Error;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Says what could not be done to which path.
pub fn in_context(error: io::Error, verb: &str, path: &Path) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {verb} {}: {error}", path.display()))
}

/// Refuses to replace the input by something of another kind, from which it could not be recovered.
pub fn protect_input(input: &Path, output: &Path) -> Result<(), Error> {
    let is_file = input.as_os_str() != "-" && output.as_os_str() != "-" && output.is_file();
    if is_file && fs::canonicalize(input).ok() == fs::canonicalize(output).ok() {
        return Err(Error::Usage(format!("the output would replace the input, {}", input.display())));
    }
    Ok(())
}

/// Who reads an output.
#[derive(Clone, Copy, Default)]
#[cfg_attr(not(feature = "spirv"), allow(dead_code))]
pub struct Audience {
    /// If so, no string of a module may steer it.
    pub is_terminal: bool,
    pub wants_color: bool,
    /// Whether it is anything but a standard stream.
    pub is_named_file: bool,
}

/// An open output, without a buffer. If it is dropped before [`Self::finish`], a file stays as it was.
pub struct Output<'a> {
    /// What messages call it.
    name: &'a Path,
    sink: Sink<'a>,
    pub audience: Audience,
}

enum Sink<'a> {
    Standard(&'a mut dyn Write),
    /// What cannot be replaced, and is written to as it is.
    Direct(File),
    Replacement(Replacement),
}

/// What a path leads to.
enum Target {
    /// A file that this process has open, such as `/dev/stdout`.
    Descriptor(i32),
    /// A file that another process has open.
    ForeignDescriptor,
    /// The end of any chain of links. It need not exist.
    Path(PathBuf),
}

impl<'a> Output<'a> {
    pub fn open(path: &'a Path, console: &'a mut Console) -> io::Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::standard("the output".as_ref(), &mut console.stdout));
        }
        let sink = match follow_links(path) {
            Target::Descriptor(1) => return Ok(Self::standard(path, &mut console.stdout)),
            Target::Descriptor(2) => return Ok(Self::standard(path, &mut console.stderr)),
            Target::Descriptor(number) => share_descriptor(number).map(Sink::Direct),
            Target::ForeignDescriptor => File::options().append(true).open(path).map(Sink::Direct),
            Target::Path(target) => open_path(&target),
        };
        let sink = sink.map_err(|error| in_context(error, "write", path))?;
        let is_terminal = matches!(&sink, Sink::Direct(file) if file.is_terminal());
        Ok(Self { name: path, sink, audience: Audience { is_terminal, wants_color: false, is_named_file: true } })
    }

    fn standard(name: &'a Path, stream: &'a mut Stream) -> Self {
        let audience = Audience { is_terminal: stream.terminal, wants_color: stream.color, is_named_file: false };
        Self { name, sink: Sink::Standard(stream.writer), audience }
    }

    /// Puts a file in its place, once it is safely on the disk.
    pub fn finish(mut self) -> io::Result<()> {
        match self.sink {
            Sink::Replacement(file) => file.commit().map_err(|error| in_context(error, "write", self.name)),
            _ => self.flush(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Standard(writer) => writer,
            Sink::Direct(file) => file,
            Sink::Replacement(replacement) => &mut replacement.file,
        }
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes).map_err(|error| in_context(error, "write", self.name))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush().map_err(|error| in_context(error, "write", self.name))
    }
}

/// Follows links one by one, because that of a descriptor must not be followed to the file behind it.
fn follow_links(path: &Path) -> Target {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if let Some(descriptor) = as_descriptor(&path) {
            return descriptor;
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    Target::Path(path)
}

fn as_descriptor(path: &Path) -> Option<Target> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(path.parent()?).ok()?;
    let is_in_proc = folder.starts_with("/proc") && folder.ends_with("fd");
    if folder == Path::new("/dev/fd") || is_in_proc && folder.starts_with(fs::canonicalize("/proc/self").ok()?) {
        Some(Target::Descriptor(number))
    } else {
        is_in_proc.then_some(Target::ForeignDescriptor)
    }
}

/// Opening the path again would give the file a second position, and the script's next line would overwrite ours.
#[cfg(unix)]
fn share_descriptor(number: i32) -> io::Result<File> {
    let shared = filedescriptor::FileDescriptor::dup(&number).and_then(|shared| shared.as_file());
    shared.map_err(|_| io::Error::other("no such descriptor is open"))
}

#[cfg(not(unix))]
fn share_descriptor(_: i32) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

fn open_path<'a>(path: &Path) -> io::Result<Sink<'a>> {
    match fs::metadata(path) {
        // A device or a pipe has nothing to lose.
        Ok(old) if !old.is_file() => File::options().write(true).open(path).map(Sink::Direct),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
        }
        // Links that go round in a circle lead to no file.
        Err(error) if path.is_symlink() => Err(error),
        // A name that ends with a slash is that of a folder.
        Err(error) if path.as_os_str().as_encoded_bytes().ends_with(b"/") => Err(error),
        _ => Replacement::open(path).map(Sink::Replacement),
    }
}
