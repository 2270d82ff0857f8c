//! Replacing the members of an `ar` archive, such as a static library or an rlib.

use foldhash::HashMap;

use super::{Error, Result};

const MAGIC: &[u8] = b"!<arch>\n";
const HEADER_LENGTH: usize = 60;
const SIZE_FIELD: std::ops::Range<usize> = 48..58;

/// An archive in the common format, whose members can get new contents.
///
/// The new contents must define the same symbols. The table of symbols then only needs the new places of its members.
#[derive(Clone, Debug)]
pub struct Archive<'a> {
    /// Its members in order, with its own tables.
    pub members: Vec<ArchiveMember<'a>>,
}

/// One member of an [`Archive`].
#[derive(Clone, Debug)]
pub struct ArchiveMember<'a> {
    /// What it holds.
    pub contents: std::borrow::Cow<'a, [u8]>,
    /// Where its header started, in bytes.
    pub offset: usize,
    header: &'a [u8],
    /// The name that BSD puts between the header and the contents.
    inner_name: &'a [u8],
}

/// How a table of symbols is stored.
#[derive(Clone, Copy)]
enum SymbolTable {
    /// A count and then the offsets, big-endian and of this many bytes each.
    Gnu(usize),
    /// Windows' second table, which is the same in little-endian.
    Windows,
    /// A size, and then pairs of a name and an offset, little-endian and of this many bytes each.
    Bsd(usize),
}

fn number(text: &[u8]) -> Option<usize> {
    str::from_utf8(text).ok()?.trim().parse().ok()
}

impl<'a> Archive<'a> {
    /// Whether the file starts like such an archive. A thin archive, or one of AIX or z/OS, does not.
    pub fn is_start_of(file: &[u8]) -> bool {
        file.starts_with(MAGIC)
    }

    /// Takes an archive apart.
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        let (mut members, mut offset) = (Vec::new(), MAGIC.len());
        while offset < file.len() {
            let member = ArchiveMember::at(file, offset).filter(|_| Self::is_start_of(file));
            let member = member.ok_or_else(|| Error::Malformed(format!("the archive is damaged at byte {offset}")))?;
            offset += HEADER_LENGTH + (member.inner_name.len() + member.contents.len()).next_multiple_of(2);
            members.push(member);
        }
        Ok(Self { members })
    }

    /// Puts the archive together again.
    pub fn write(&self) -> Result<Vec<u8>> {
        let (mut out, mut places, mut tables) = (MAGIC.to_vec(), HashMap::default(), Vec::new());
        for (position, member) in self.members.iter().enumerate() {
            places.insert(member.offset as u64, out.len() as u64);
            let mut size = member.inner_name.len() + member.contents.len();
            // Apple's linker needs each member at a multiple of 8.
            if !member.inner_name.is_empty() && matches!(member.contents, std::borrow::Cow::Owned(_)) {
                size = (HEADER_LENGTH + size).next_multiple_of(8) - HEADER_LENGTH;
            }
            let mut header = member.header.to_vec();
            header.splice(SIZE_FIELD, format!("{size:<10}").into_bytes());
            out.extend(header);
            let end = out.len() + size.next_multiple_of(2);
            out.extend(member.inner_name);
            tables
                .extend(member.symbol_table(position).map(|form| (form, out.len()..out.len() + member.contents.len())));
            out.extend(&*member.contents);
            out.resize(end, b'\n');
        }
        for (form, range) in tables {
            let refusal = || Error::Malformed("the archive's table of symbols does not fit its members".into());
            form.relocate(&mut out[range], &places).ok_or_else(refusal)?;
        }
        Ok(out)
    }
}

impl<'a> ArchiveMember<'a> {
    fn at(file: &'a [u8], offset: usize) -> Option<Self> {
        let (header, rest) = file.get(offset..)?.split_at_checked(HEADER_LENGTH)?;
        let name_length = header[..16].strip_prefix(b"#1/").map_or(Some(0), number)?;
        let (inner_name, contents) = rest.get(..number(&header[SIZE_FIELD])?)?.split_at_checked(name_length)?;
        header.ends_with(b"`\n").then_some(Self { contents: contents.into(), offset, header, inner_name })
    }

    fn symbol_table(&self, position: usize) -> Option<SymbolTable> {
        let name = if self.inner_name.is_empty() { self.header[..16].trim_ascii_end() } else { self.inner_name };
        match (name, position) {
            (b"/", 0) => Some(SymbolTable::Gnu(4)),
            (b"/", 1) => Some(SymbolTable::Windows),
            (b"/SYM64/", 0) => Some(SymbolTable::Gnu(8)),
            (_, 0) if name.starts_with(b"__.SYMDEF_64") => Some(SymbolTable::Bsd(8)),
            (_, 0) if name.starts_with(b"__.SYMDEF") => Some(SymbolTable::Bsd(4)),
            _ => None,
        }
    }
}

impl SymbolTable {
    /// `places` has the new offset of each member by its old one.
    fn relocate(self, table: &mut [u8], places: &HashMap<u64, u64>) -> Option<()> {
        let width = if let Self::Gnu(width) | Self::Bsd(width) = self { width } else { 4 };
        let shift = |position: usize| 8 * if let Self::Gnu(_) = self { width - 1 - position } else { position };
        let read = |bytes: &[u8]| bytes.iter().enumerate().map(|(at, &byte)| u64::from(byte) << shift(at)).sum::<u64>();
        let (length, entries) = table.split_at_mut_checked(width)?;
        let (length, step) =
            (usize::try_from(read(length)).ok()?, if let Self::Bsd(_) = self { 2 * width } else { width });
        let size = if let Self::Bsd(_) = self { length } else { length.checked_mul(width)? };
        for entry in entries.get_mut(..size)?.chunks_exact_mut(step) {
            let offset = &mut entry[step - width..];
            let place = *places.get(&read(offset)).filter(|&&place| place.unbounded_shr(8 * width as u32) == 0)?;
            offset.iter_mut().enumerate().for_each(|(at, byte)| *byte = (place >> shift(at)) as u8);
        }
        Some(())
    }
}
