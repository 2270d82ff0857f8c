//! Taking a file apart.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use irkit_model::{Diagnostic, Format, Limits, Place, Severity};

use super::detect::{FileKind, detect};
use super::member::Member;
use super::storage::Storage;
use super::{hex, unknown};
use crate::rules::UNKNOWN_FORMAT;
use crate::verdict::Origin;

/// A part that has been found, and may not have been read.
struct Found<'a> {
    name: Option<String>,
    origin: Origin,
    content: Content<'a>,
}

enum Content<'a> {
    Read(Format, Cow<'a, [u8]>),
    Text(Format, &'a [u8]),
    #[cfg(feature = "llvm")]
    Unread {
        format: Format,
        offset: u64,
        size: u64,
    },
    Fault(Box<Diagnostic>),
}

impl<'a> Found<'a> {
    fn whole(content: Content<'a>) -> Self {
        Self { name: None, origin: Origin::default(), content }
    }

    #[cfg_attr(not(feature = "llvm"), expect(unused_variables))]
    fn read(self, path: &'a Path, storage: &'a Storage, limits: Limits) -> io::Result<Member<'a>> {
        let member = match self.content {
            Content::Read(format, bytes) => Member::whole(path, format, bytes, limits),
            Content::Text(format, text) => Member::text(path, format, text, limits),
            #[cfg(feature = "llvm")]
            Content::Unread { format, offset, size } => {
                Member::whole(path, format, storage.range(offset, size)?, limits)
            }
            Content::Fault(fault) => Member::faulty(path, *fault),
        };
        Ok(member.within(self.name, self.origin))
    }
}

/// The parts of a file. There is at least one.
pub fn of<'a>(path: &'a Path, storage: &'a Storage, limits: Limits) -> impl Iterator<Item = io::Result<Member<'a>>> {
    let (found, error) = match find(storage, &limits) {
        Ok(found) => (found, None),
        Err(error) => (Vec::new(), Some(Err(error))),
    };
    found.into_iter().map(move |found| found.read(path, storage, limits)).chain(error)
}

/// The parts of data that a module carries in a variable called `name`. There need not be any.
pub fn carried<'a>(
    host: &'a Member,
    name: &str,
    storage: &'a Storage,
    limits: Limits,
) -> impl Iterator<Item = io::Result<Member<'a>>> {
    search(storage, &limits).into_iter().map(move |mut found| {
        let names = [host.name(), Some(name), found.name.as_deref()];
        found.name = Some(names.into_iter().flatten().collect::<Vec<_>>().join(":"));
        found.origin = Origin::Packed(host.origin().start());
        found.read(host.path(), storage, limits)
    })
}

fn find<'a>(storage: &'a Storage, limits: &Limits) -> io::Result<Vec<Found<'a>>> {
    let head = storage.head();
    // A text may start with a long comment, but a large file that is no text is not worth reading.
    let kind = match detect(head) {
        None if !head.contains(&0) => {
            detect(storage.whole()?).or_else(|| unknown::faulty_text(head).map(FileKind::Text))
        }
        kind => kind,
    };
    let mut found = match kind {
        None => vec![Found::whole(Content::Fault(unknown::fault(head).into()))],
        // Several wrapped modules may have been joined.
        Some(FileKind::Binary(Format::Llvm)) if cfg!(feature = "llvm") => search(storage, limits),
        Some(FileKind::Container) => search(storage, limits),
        Some(FileKind::Binary(format)) => vec![Found::whole(Content::Read(format, storage.whole()?.into()))],
        Some(FileKind::Text(format)) => vec![Found::whole(Content::Text(format, storage.whole()?))],
        Some(FileKind::Hexadecimal(_)) => {
            let content = |module| match module {
                Ok(hex::Spelled { format, bytes }) => Content::Read(format, Cow::Owned(bytes)),
                Err(fault) => Content::Fault(fault),
            };
            hex::modules(storage.whole()?).into_iter().map(content).map(Found::whole).collect()
        }
    };
    if found.len() > 1 {
        for (index, found) in found.iter_mut().enumerate() {
            found.name.get_or_insert_with(|| format!("part {index}"));
        }
    }
    let is_warning =
        |found: &Found| matches!(&found.content, Content::Fault(fault) if fault.severity == Severity::Warning);
    if found.iter().all(is_warning) {
        let fault = Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), "this is a container with no module in it");
        found.push(Found::whole(Content::Fault(fault.into())));
    }
    Ok(found)
}

#[cfg(feature = "llvm")]
fn search(storage: &Storage, limits: &Limits) -> Vec<Found<'static>> {
    use irkit_reader::llvm::{self as reader, Part};

    let found = |Part { name, offset, content }| {
        let (origin, content) = match content {
            reader::Content::Stored { format, size } => {
                (Origin::Stored(offset), Content::Unread { format, offset, size })
            }
            reader::Content::Unpacked { format, bytes } => {
                (Origin::Packed(offset), Content::Read(format, bytes.into()))
            }
            reader::Content::Unopened(fault) => (Origin::Stored(offset), Content::Fault(fault)),
        };
        Found { name, origin, content }
    };
    storage.search(limits).into_iter().map(found).collect()
}

/// Containers come with the `llvm` feature.
#[cfg(not(feature = "llvm"))]
fn search(_: &Storage, _: &Limits) -> Vec<Found<'static>> {
    Vec::new()
}
