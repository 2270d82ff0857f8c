//! The bitstream layer alone.

use fastrand::Rng;
use irkit_model::Limits;
use irkit_model::llvm::bitstream::*;
use irkit_reader::llvm::bitstream::{Cursor, read_tree};
use irkit_writer::llvm::write_tree;

use super::text::{DEBUG_INFO, SUMMARY};
use crate::support::{irkit, property};

fn read(file: &[u8]) -> Tree {
    read_tree(file, &Limits::default()).unwrap()
}

fn number(rng: &mut Rng) -> u64 {
    rng.u64(..) >> rng.u32(0..64)
}

fn scalar_encoding(rng: &mut Rng) -> Encoding {
    [
        Encoding::Literal(number(rng) >> 32),
        Encoding::Fixed(rng.u8(0..=32)),
        Encoding::Vbr(rng.u8(2..=32)),
        Encoding::Vbr(0),
        Encoding::Char6,
    ][rng.usize(..5)]
}

fn operand(encoding: Encoding, rng: &mut Rng) -> u64 {
    match encoding {
        Encoding::Literal(value) => value,
        Encoding::Fixed(width) => rng.u64(..1 << width),
        Encoding::Vbr(0) => 0,
        Encoding::Char6 => CHAR6[rng.usize(..64)].into(),
        _ => number(rng),
    }
}

fn random_abbreviation(rng: &mut Rng) -> Abbreviation {
    let mut encodings = vec![Encoding::Fixed(rng.u8(0..=32))];
    encodings.extend((0..rng.usize(..5)).map(|_| scalar_encoding(rng)));
    let ends: [&[Encoding]; 3] = [&[], &[Encoding::Blob], &[Encoding::Array, scalar_encoding(rng)]];
    encodings.extend(ends[rng.usize(..3)]);
    encodings
}

fn add_record(tree: &mut Tree, id: AbbreviationId, encodings: &[Encoding], rng: &mut Rng) {
    let (mut operands, mut blob) = (Vec::new(), None);
    for (position, &encoding) in encodings.iter().enumerate() {
        match encoding {
            Encoding::Blob => blob = Some((0..rng.usize(..9)).map(|_| rng.u8(..)).collect()),
            Encoding::Array => {
                operands.extend((0..rng.usize(..9)).map(|_| operand(encodings[position + 1], rng)));
                break;
            }
            _ => operands.push(operand(encoding, rng)),
        }
    }
    let (code, narrow) = (
        operands.remove(0) as u32,
        operands.iter().map(|&operand| u32::try_from(operand)).collect::<Result<Vec<_>, _>>(),
    );
    let entry = match narrow {
        Ok(narrow) if blob.is_none() => {
            TreeEntry::Record { abbreviation: id.0 as u16, code, operands: tree.operands.add(narrow) }
        }
        _ => TreeEntry::Large(tree.large_records.push(LargeRecord { abbreviation: id, code, operands, blob })),
    };
    tree.entries.push(entry);
}

fn define(tree: &mut Tree, rng: &mut Rng) -> Abbreviation {
    let abbreviation = random_abbreviation(rng);
    tree.entries.push(TreeEntry::Define(tree.abbreviations.push(abbreviation.clone())));
    abbreviation
}

/// Block 8 borrows `lent`.
fn add_block(tree: &mut Tree, lent: &[Abbreviation], depth: u32, rng: &mut Rng) {
    let code = BlockCode(rng.u32(8..11));
    let mut known = if code.0 == 8 { lent.to_vec() } else { Vec::new() };
    tree.entries.push(TreeEntry::Enter { code, id_width: rng.u8(5..=32) });
    for _ in 0..rng.usize(..20) {
        match rng.usize(..known.len() + 3) {
            0 if depth < 3 => add_block(tree, lent, depth + 1, rng),
            0 | 1 => known.push(define(tree, rng)),
            2 => {
                add_record(tree, AbbreviationId::PLAIN, &[Encoding::Fixed(32), Encoding::Array, Encoding::Vbr(6)], rng)
            }
            choice => add_record(tree, AbbreviationId(choice as u32 + 1), &known[choice - 3], rng),
        }
    }
    tree.entries.push(TreeEntry::End);
}

fn random_tree(rng: &mut Rng) -> Tree {
    let wrapper = rng.bool().then(|| Wrapper {
        version: 0,
        processor: rng.u32(..),
        gap: vec![7; rng.usize(..3)],
        padding: vec![0; rng.usize(..16)],
    });
    let mut tree =
        Tree { magic: *b"TEST", wrapper, tail: (0..rng.usize(..=8)).map(|_| rng.u8(..)).collect(), ..Tree::default() };
    tree.entries.push(TreeEntry::Enter { code: BlockCode::BLOCKINFO, id_width: 2 });
    add_record(&mut tree, AbbreviationId::PLAIN, &[Encoding::Literal(1), Encoding::Literal(8)], rng);
    let lent: Vec<_> = (0..rng.usize(..4)).map(|_| define(&mut tree, rng)).collect();
    tree.entries.push(TreeEntry::End);
    (0..rng.usize(..3)).for_each(|_| add_block(&mut tree, &lent, 0, rng));
    tree
}

#[test]
fn random_trees_survive_writing_and_reading() {
    let survives = |seed: u64| {
        let tree = random_tree(&mut Rng::with_seed(seed));
        read(&write_tree(&tree).unwrap()) == tree
    };
    property(300, survives as fn(u64) -> bool);
}

/// Flipped bits also make padding that is not zero, numbers with surplus chunks, and offsets that point at nothing.
#[test]
fn whatever_is_read_is_written_back() {
    let (mut rng, mut quirky) = (Rng::with_seed(1), 0);
    for _ in 0..2000 {
        let mut file = if rng.bool() { SUMMARY.to_vec() } else { write_tree(&random_tree(&mut rng)).unwrap() };
        let bit = rng.usize(..file.len() * 8);
        file[bit / 8] ^= 1 << (bit % 8);
        if let Ok(tree) = read_tree(&file, &Limits::default()) {
            assert_eq!(write_tree(&tree).unwrap(), file);
            quirky += usize::from(tree.quirks.iter().any(|(_, quirk)| matches!(quirk, Quirk::Chunks(_))));
        }
    }
    assert!(quirky > 0);
}

#[test]
fn offsets_are_measured_anew() {
    let mut tree = read(DEBUG_INFO);
    let kinds: Vec<_> = tree.links.iter().map(|link| std::mem::discriminant(&link.measure)).collect();
    assert_eq!(kinds.iter().collect::<std::collections::HashSet<_>>().len(), 3);
    // Wider ids move everything.
    for entry in tree.entries.values_mut() {
        if let TreeEntry::Enter { id_width, .. } = entry {
            *id_width += 3;
        }
    }
    let moved = write_tree(&tree).unwrap();
    assert!(moved.len() > DEBUG_INFO.len());
    assert_eq!(read(&moved).links, tree.links);
    assert_eq!(irkit("print -", moved).text(), irkit("print -", DEBUG_INFO).text());
}

#[test]
fn the_cursor_reads_fields_and_notices_the_end() {
    let mut cursor = Cursor::new(&[0b1010_0101, 0b0000_0011]);
    assert_eq!((cursor.fixed(2), cursor.vbr(6)), (1, 3 << 5 | 9));
    assert!(Cursor::parser(|bits| bits.fixed(2))(cursor).is_ok());
    assert!(Cursor::parser(|bits| bits.fixed(3))(cursor).is_err());
}
