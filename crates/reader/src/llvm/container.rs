//! Bitcode inside other files: DXBC and, with the `object` feature, archives, rlibs and object files.

use irkit_model::{Format, Limits};
use irkit_spec::llvm::rules;
use nom::bytes::complete::{tag, take};
use nom::multi::{length_count, length_data};
use nom::number::complete::le_u32;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::error::{Error, Result};

/// A bitcode file inside a container.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embedded<'a> {
    /// The member, the section or the part that holds it. A file that is bitcode itself has none.
    pub name: Option<String>,
    /// Its bytes.
    pub bytes: &'a [u8],
    /// Where they start in the container.
    pub offset: u64,
}

const DXBC: &[u8] = b"DXBC";

fn is_bitcode(bytes: &[u8]) -> bool {
    Format::detect(bytes) == Some(Format::Llvm)
}

/// Whether a file that starts like this is bitcode, or of a kind that may hold some.
pub fn may_hold_bitcode(start: &[u8]) -> bool {
    #[cfg(feature = "object")]
    if objects::is_known(start) {
        return true;
    }
    is_bitcode(start) || start.starts_with(DXBC)
}

/// Finds the bitcode in a file, which may be the file itself. A container need not have any.
#[cfg_attr(not(feature = "object"), expect(unused_variables))]
pub fn embedded<'a>(file: &'a [u8], limits: &Limits) -> Result<Vec<Embedded<'a>>> {
    let parts = match file {
        _ if is_bitcode(file) => return Ok(vec![Embedded { name: None, bytes: file, offset: 0 }]),
        _ if file.starts_with(DXBC) => {
            dxbc(file).map_err(|_| damaged("the DXBC container is cut short or points outside itself"))?.1
        }
        #[cfg(feature = "object")]
        _ => objects::parts(file, limits.nesting_depth)?,
        #[cfg(not(feature = "object"))]
        _ => Vec::new(),
    };
    check_overlap(&parts, file)?;
    let offset = |bytes: &[u8]| (bytes.as_ptr().addr() - file.as_ptr().addr()) as u64;
    Ok(parts.into_iter().map(|(name, bytes)| Embedded { name: Some(name), bytes, offset: offset(bytes) }).collect())
}

/// Tables that name the same bytes again and again would multiply the work.
fn check_overlap(parts: &Parts, file: &[u8]) -> Result<()> {
    let total: usize = parts.iter().map(|(_, bytes)| bytes.len()).sum();
    if total > file.len() { Err(damaged("the parts of the container overlap")) } else { Ok(()) }
}

fn damaged(message: impl ToString) -> Error {
    Error::of(&rules::READ_CONTAINER, message.to_string())
}

type Parts<'a> = Vec<(String, &'a [u8])>;

fn dxbc(file: &[u8]) -> IResult<&[u8], Parts<'_>> {
    // After the magic number come a digest, a version and the size.
    let (rest, offsets) = preceded((tag(DXBC), take(24u8)), length_count(le_u32, le_u32)).parse(file)?;
    let mut parts = Vec::new();
    for offset in offsets {
        let (_, (name, part)) = preceded(take(offset), (take(4u8), length_data(le_u32))).parse(file)?;
        // An old STAT part holds numbers, and no program.
        if let (b"DXIL" | b"ILDB" | b"STAT", Some(program @ [b'D', b'X', b'I', b'L', ..])) = (name, part.get(8..)) {
            let (_, (start, size)) = preceded(take(8u8), (le_u32, le_u32)).parse(program)?;
            parts.push((
                String::from_utf8_lossy(name).into_owned(),
                preceded(take(start), take(size)).parse(program)?.1,
            ));
        }
    }
    Ok((rest, parts))
}

#[cfg(feature = "object")]
mod objects {
    use irkit_model::llvm::bitstream::MAGIC;
    use irkit_model::{Limits, excerpt};
    use object::read::archive::ArchiveFile;
    use object::read::macho::{FatArch, MachOFatFile32};
    use object::{FileKind, Object, ObjectSection};

    use super::{Error, Parts, Result, check_overlap, damaged, is_bitcode, rules};
    use crate::llvm::bitstream::{Entry, Record, Stream};

    const SECTIONS: [&[u8]; 3] = [b".llvmbc", b".llvm.lto", b"__bitcode"];

    pub fn is_known(start: &[u8]) -> bool {
        FileKind::parse(start).is_ok()
    }

    fn name_of(name: &[u8]) -> String {
        excerpt(name, Limits::QUOTED_LINE).into_owned()
    }

    /// `depth` is how many more archives and universal files may lie inside each other.
    pub fn parts(file: &[u8], depth: u32) -> Result<Parts<'_>> {
        let members: Parts = match FileKind::parse(file) {
            Ok(FileKind::Archive) => {
                let archive = ArchiveFile::parse(file).map_err(damaged)?;
                if archive.is_thin() {
                    return Err(damaged("a thin archive only names its members: give those files themselves"));
                }
                let members = archive
                    .members()
                    .map(|member| member.and_then(|member| Ok((name_of(member.name()), member.data(file)?))));
                members.collect::<object::Result<_>>().map_err(damaged)?
            }
            // A Java class file starts the same way.
            Ok(FileKind::MachOFat32) => {
                let slices = MachOFatFile32::parse(file).map_or(&[][..], |universal| universal.arches());
                slices
                    .iter()
                    .filter_map(|slice| Some((format!("{:?}", slice.architecture()), slice.data(file).ok()?)))
                    .collect()
            }
            Ok(kind) => return sections(file, kind),
            Err(_) => Vec::new(),
        };
        check_overlap(&members, file)?;
        let depth = depth.checked_sub(1).ok_or_else(|| Error::limit("archives nest deeper than the limit"))?;
        let mut found = Vec::new();
        for (name, bytes) in members {
            if is_bitcode(bytes) {
                found.push((name, bytes));
            } else {
                let inner = parts(bytes, depth).map_err(|mut error| {
                    if error.0.rule == &rules::READ_CONTAINER {
                        error
                            .0
                            .message
                            .insert_str(0, &format!("in member {}: ", excerpt(name.as_bytes(), Limits::QUOTED_NAME)));
                    }
                    error
                })?;
                found.extend(
                    inner.into_iter().map(|(part, bytes)| (name_of(format!("{name}:{part}").as_bytes()), bytes)),
                );
            }
        }
        Ok(found)
    }

    fn sections(file: &[u8], kind: FileKind) -> Result<Parts<'_>> {
        let object = match (object::File::parse(file), kind) {
            (Ok(object), _) => object,
            (
                Err(error),
                FileKind::Elf32 | FileKind::Elf64 | FileKind::MachO32 | FileKind::MachO64 | FileKind::Wasm,
            ) => return Err(damaged(error)),
            // The other kinds have magic numbers so short that any file may start with one.
            (Err(_), _) => return Ok(Vec::new()),
        };
        let sections =
            object.sections().filter(|section| section.name_bytes().is_ok_and(|name| SECTIONS.contains(&name)));
        let sections = sections.map(|section| Ok((section.name()?.to_owned(), section.data()?)));
        let sections = sections.collect::<object::Result<Parts>>().map_err(damaged)?;
        check_overlap(&sections, file)?;
        let mut found = Vec::new();
        for (name, mut bytes) in sections {
            while is_bitcode(bytes) {
                let (first, rest) = split_first_file(bytes);
                found.push((name.clone(), first));
                bytes = rest;
            }
        }
        Ok(found)
    }

    /// A linker joins the sections of its inputs, with zeros between them.
    fn split_first_file(bytes: &[u8]) -> (&[u8], &[u8]) {
        let (mut stream, mut record) = (Stream::new(bytes, 0, &Limits::default()), Record::default());
        while let Ok(Entry::Enter(_)) = stream.step(&mut record) {
            stream.skip_block();
            let (first, rest) = bytes.split_at((stream.position() / 8) as usize);
            let rest = &rest[rest.iter().take_while(|&&byte| byte == 0).count()..];
            if rest.is_empty() || rest.starts_with(&MAGIC) {
                return (first, rest);
            }
        }
        (bytes, &[])
    }
}
