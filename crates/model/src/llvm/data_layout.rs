//! How a target lays types out in memory.

use std::collections::BTreeMap;

use super::{AddressSpace, Module, Triple};
use crate::{Limits, excerpt};

/// The pointers of one address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerLayout {
    /// The width of a pointer.
    pub bits: u32,
    /// Its alignment in bits.
    pub align_bits: u32,
    /// The width of an address, and so of an index.
    pub index_bits: u32,
}

/// The alignment in bits for each width of one kind of type.
type Alignments = BTreeMap<u32, u32>;

/// What a data layout says about sizes and address spaces. [`Sizes`](super::Sizes) applies it to a module's types.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataLayout {
    /// Whether the most significant byte comes first.
    pub is_big_endian: bool,
    /// The address space of allocas.
    pub stack_space: AddressSpace,
    /// The address space that variables have unless they state one.
    pub global_space: AddressSpace,
    /// The address space of functions.
    pub program_space: AddressSpace,
    space_names: BTreeMap<String, AddressSpace>,
    pointers: BTreeMap<u32, PointerLayout>,
    integers: Alignments,
    pub(super) floats: Alignments,
    pub(super) vectors: Alignments,
    pub(super) aggregate_align_bits: u32,
}

/// An entry of a data layout that LLVM cannot read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{entry}` in the data layout is malformed")]
pub struct MalformedLayout {
    /// The entry, or the start of a long one.
    pub entry: String,
}

const DEFAULT_POINTER: PointerLayout = PointerLayout { bits: 64, align_bits: 64, index_bits: 64 };

impl Default for DataLayout {
    /// What LLVM takes an empty data layout to mean.
    fn default() -> Self {
        Self {
            is_big_endian: false,
            stack_space: AddressSpace(0),
            global_space: AddressSpace(0),
            program_space: AddressSpace(0),
            space_names: BTreeMap::new(),
            pointers: BTreeMap::new(),
            integers: [(8, 8), (16, 16), (32, 32), (64, 32)].into(),
            floats: Alignments::new(),
            vectors: Alignments::new(),
            aggregate_align_bits: 8,
        }
    }
}

impl DataLayout {
    /// Reads a text such as `e-p:32:32-i64:64`.
    pub fn parse(text: &[u8]) -> Result<Self, MalformedLayout> {
        match Self::parse_leniently(text) {
            (layout, None) => Ok(layout),
            (_, Some(malformed)) => Err(malformed),
        }
    }

    /// Reads the entries that are well formed, and gives the first that is not.
    pub fn parse_leniently(text: &[u8]) -> (Self, Option<MalformedLayout>) {
        let (mut layout, mut first_malformed) = (Self::default(), None);
        for entry in Self::entries(&String::from_utf8_lossy(text)) {
            if layout.read_entry(entry).is_none() {
                let quoted = || excerpt(entry.as_bytes(), Limits::QUOTED_NAME).into();
                first_malformed.get_or_insert_with(|| MalformedLayout { entry: quoted() });
            }
        }
        (layout, first_malformed)
    }

    /// The entries of a text, well formed or not.
    pub fn entries(text: &str) -> impl Iterator<Item = &str> {
        text.split('-').filter(move |_| !text.is_empty())
    }

    /// The address space of a name. `A`, `G` and `P` are those of the stack, the variables and the functions.
    pub fn named_space(&self, name: &[u8]) -> Option<AddressSpace> {
        match name {
            b"A" => Some(self.stack_space),
            b"G" => Some(self.global_space),
            b"P" => Some(self.program_space),
            _ => self.space_names.get(str::from_utf8(name).ok()?).copied(),
        }
    }

    /// The pointers of an address space. A space that the layout does not name is like space 0.
    pub fn pointer(&self, space: AddressSpace) -> PointerLayout {
        self.pointers.get(&space.0).or(self.pointers.get(&0)).copied().unwrap_or(DEFAULT_POINTER)
    }

    /// The pointers of each address space that the layout names.
    pub fn pointers(&self) -> impl Iterator<Item = PointerLayout> {
        self.pointers.values().copied()
    }

    /// The alignment in bits of an integer: that of the next wider one that is listed, or else of the widest.
    pub fn integer_align_bits(&self, bits: u32) -> u32 {
        self.integers.range(bits..).next().or(self.integers.last_key_value()).map_or(8, |(_, &align)| align)
    }

    fn read_entry(&mut self, entry: &str) -> Option<()> {
        let (letter, rest) = entry.split_at_checked(1)?;
        match (letter, &Vec::from_iter(rest.split(':'))[..]) {
            ("e" | "E", [""]) => self.is_big_endian = letter == "E",
            ("s", _) | ("m", ["", "e" | "l" | "o" | "m" | "x" | "w" | "a"]) | ("v", ["e"]) => {}
            ("A", [space]) => self.stack_space = AddressSpace(number(space)?),
            ("G", [space]) => self.global_space = AddressSpace(number(space)?),
            ("P", [space]) => self.program_space = AddressSpace(number(space)?),
            ("S", [bits]) => _ = alignment(bits)?,
            ("F", [bits]) => _ = alignment(bits.strip_prefix(['i', 'n'])?)?,
            ("n", ["i"]) => return None,
            ("n", ["i", widths @ ..] | widths) => widths.iter().try_for_each(|word| width(word).map(drop))?,
            ("a", ["" | "0", abi, preferred @ ..]) => {
                self.aggregate_align_bits = alignments(if number(abi)? == 0 { "8" } else { abi }, preferred)?;
            }
            ("i", [bits, abi, preferred @ ..]) => _ = self.integers.insert(width(bits)?, alignments(abi, preferred)?),
            ("f", [bits, abi, preferred @ ..]) => _ = self.floats.insert(width(bits)?, alignments(abi, preferred)?),
            ("v", [bits, abi, preferred @ ..]) => _ = self.vectors.insert(width(bits)?, alignments(abi, preferred)?),
            ("p", [space, bits, abi, rest @ ..]) if rest.len() < 3 => {
                let (space, bits) = (address_space(space, &mut self.space_names)?, width(bits)?);
                let index_bits = rest.get(1).map_or(Some(bits), |word| width(word)).filter(|&index| index <= bits)?;
                let align_bits = alignments(abi, &rest[..rest.len().min(1)])?;
                self.pointers.insert(space, PointerLayout { bits, align_bits, index_bits });
            }
            _ => return None,
        }
        Some(())
    }
}

impl Module {
    /// The module's target.
    pub fn target(&self) -> Triple<'_> {
        Triple::new(self.str(self.triple))
    }

    /// The well-formed entries of the module's data layout.
    pub fn stated_layout(&self) -> DataLayout {
        DataLayout::parse_leniently(self.str(self.data_layout)).0
    }

    /// The module's data layout, or if it has none, what its target implies.
    pub fn layout(&self) -> DataLayout {
        match self.target().assumed_layout().filter(|_| self.data_layout.is_empty()) {
            Some(assumed) => DataLayout::parse_leniently(assumed.as_bytes()).0,
            None => self.stated_layout(),
        }
    }
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok().filter(|&number| number < 1 << 24 && !word.starts_with('+'))
}

fn width(word: &str) -> Option<u32> {
    number(word).filter(|&bits| bits > 0)
}

fn alignment(word: &str) -> Option<u32> {
    number(word).filter(|&bits| (8..1 << 16).contains(&bits) && bits.is_power_of_two())
}

/// The alignment that the ABI demands. A preferred one may follow, and is no less.
fn alignments(abi: &str, preferred: &[&str]) -> Option<u32> {
    match preferred {
        [] => alignment(abi),
        [preferred] => alignment(abi).filter(|&abi| alignment(preferred) >= Some(abi)),
        _ => None,
    }
}

/// What follows `p`: any marks, a number, and a name in parentheses that no other space has.
fn address_space(word: &str, names: &mut BTreeMap<String, AddressSpace>) -> Option<u32> {
    let unmarked = word.trim_start_matches(['u', 'e', 'z', 'o']);
    let (digits, name) = match unmarked.split_once('(') {
        Some((digits, rest)) => (digits, Some(rest.strip_suffix(')')?)),
        None => (unmarked, None),
    };
    let space = if digits.is_empty() { 0 } else { number(digits)? };
    if let Some(name) = name {
        let is_free = !matches!(name, "" | "A" | "G" | "P") && !names.contains_key(name);
        is_free.then(|| names.insert(name.into(), AddressSpace(space)))?;
    }
    // Only other spaces can have unstable pointers, or pointers with state outside them.
    let is_special = word[..word.len() - unmarked.len()].contains(['u', 'e']);
    (space != 0 || !is_special).then_some(space)
}
