//! What holds for every input.

use fastrand::Rng;
use irkit::Status;
use irkit_model::spirv::{ByteOrder, Generator, Header, Instruction, Module, Op, Version};
use irkit_reader::spirv::{read, read_words};
use irkit_text::spirv::{AssembleOptions, PrintOptions, assemble, print};
use irkit_writer::spirv::{write, write_words};

use super::sample;
use crate::support::{irkit, property};

const SAMPLES: [&str; 3] = ["triangle.vert.spv", "blur.frag.spv", "reduce.comp.spv"];

#[test]
fn what_is_written_reads_back() {
    fn holds(header: (bool, u32, u32, u32, u32), instructions: Vec<(u16, Vec<u32>)>) -> bool {
        let (big, version, generator, bound, schema) = header;
        let byte_order = if big { ByteOrder::Big } else { ByteOrder::Little };
        let mut module = Module::new(Header {
            byte_order,
            version: Version(version),
            generator: Generator(generator),
            bound,
            schema,
        });
        for (op, words) in &instructions {
            module.push(Instruction { op: Op(*op), words }).unwrap();
        }
        read(&write(&module)).unwrap() == module
            && read_words(&write_words(&module)).unwrap().instructions().eq(module.instructions())
    }
    property(100, holds as fn(_, _) -> _);
}

fn survives_as_text(ty: &str, width: u32, bits: u64) -> bool {
    let raw = match width {
        64 => format!("!{} !{}", bits as u32, bits >> 32),
        _ => format!("!{}", bits & ((1 << width) - 1)),
    };
    let words = assemble(format!("%1 = {ty}\n%2 = OpConstant %1 {raw}"), &AssembleOptions::default()).unwrap();
    let mut text = Vec::new();
    print(&read_words(&words).unwrap(), &PrintOptions::default(), &mut text).unwrap();
    !text.contains(&b'!') && assemble(text, &AssembleOptions::default()) == Ok(words)
}

#[test]
fn every_number_survives_as_text() {
    fn holds(bits: u64, shift: u8) -> bool {
        // Shifting gives the subnormal floats, and inverting that the infinities and NaNs.
        [bits, bits >> (shift % 64), !(bits >> (shift % 64))].into_iter().all(|bits| {
            let wide =
                ["OpTypeFloat 64", "OpTypeInt 64 0", "OpTypeInt 64 1"].iter().all(|ty| survives_as_text(ty, 64, bits));
            let narrow = [
                ("OpTypeFloat 32", 32),
                ("OpTypeInt 32 1", 32),
                ("OpTypeFloat 16", 16),
                ("OpTypeFloat 16 BFloat16KHR", 16),
            ];
            wide && narrow.iter().all(|&(ty, width)| survives_as_text(ty, width, bits >> (64 - width)))
        })
    }
    property(500, holds as fn(_, _) -> _);
}

#[test]
fn every_small_float_survives_as_text() {
    let encodings = [
        (8, "Float8E4M3EXT"),
        (8, "Float8E5M2EXT"),
        (8, "Float8UnsignedE8M0EXT"),
        (8, "MXInt8EXT"),
        (6, "Float6E2M3EXT"),
        (6, "Float6E3M2EXT"),
        (4, "Float4E2M1EXT"),
    ];
    for (width, encoding) in encodings {
        for bits in 0..1 << width {
            assert!(survives_as_text(&format!("OpTypeFloat {width} {encoding}"), width, bits), "{encoding} {bits:#x}");
        }
    }
}

#[test]
fn every_string_survives_as_text() {
    fn holds(mut bytes: Vec<u8>) -> bool {
        bytes
            .iter_mut()
            .for_each(|byte| *byte = *b"\r\n\\\"; x".get(usize::from(*byte) % 16).unwrap_or(&(*byte).max(1)));
        let mut module = Module::new(Header::new(Version::LATEST));
        let words: Vec<_> = irkit_model::spirv::LiteralString::encode(&bytes).collect();
        module.push(Instruction { op: Op::SourceExtension, words: &words }).unwrap();
        let binary = write(&module);
        super::assemble(irkit("print -", &binary).bytes()) == binary
    }
    property(200, holds as fn(_) -> _);
}

/// Every command ends with a verdict, and not with a panic or a usage error.
fn is_judged(file: &[u8]) -> bool {
    let commands = [
        "verify",
        "verify --json --target-env vulkan1.3 --specialize 0=8",
        "print --comment --nested-indent --handle-unknown-opcodes",
        "info",
        "dump",
        "cfg",
    ];
    commands.iter().all(|command| irkit(&format!("{command} -"), file).status != Status::Trouble)
}

#[test]
fn arbitrary_bytes_are_judged() {
    fn holds(bytes: Vec<u8>) -> bool {
        is_judged(&bytes) && is_judged(&[&Header::MAGIC.to_le_bytes()[..], &bytes].concat())
    }
    property(50, holds as fn(_) -> _);
}

#[test]
fn damaged_modules_are_judged() {
    fn holds(seed: u64) -> bool {
        let mut rng = Rng::with_seed(seed);
        let mut file = sample(SAMPLES[rng.usize(..SAMPLES.len())]);
        for _ in 0..rng.u8(1..4) {
            let word = rng.usize(1..file.len() / 4) * 4;
            file[word + [0, 0, 0, 0, 1, 2, 3][rng.usize(..7)]] = rng.u8(..);
        }
        let copy = irkit("copy - -o -", &file);
        is_judged(&file) && (copy.status == Status::Invalid || copy.stdout == file)
    }
    property(150, holds as fn(_) -> _);
}

#[test]
fn every_prefix_of_a_module_is_invalid() {
    let file = sample(SAMPLES[0]);
    for length in (0..file.len()).step_by(3) {
        assert_eq!(irkit("verify -", &file[..length]).status, Status::Invalid, "{length} bytes");
    }
}

#[test]
fn damaged_text_assembles_or_is_refused_at_a_place() {
    fn holds(edits: Vec<(u16, u8)>, cut: u16) -> bool {
        let mut text = include_bytes!("text/structured.spvasm").to_vec();
        text.extend(include_bytes!("text/raw-words.spvasm"));
        for (at, byte) in edits.into_iter().take(3) {
            let at = usize::from(at) % text.len();
            text[at] = *b"\"\\!%= \n(|-".get(usize::from(byte) % 16).unwrap_or(&byte);
        }
        text.truncate(usize::from(cut) % (2 * text.len()));
        assemble(&text, &AssembleOptions::default())
            .map_or_else(|error| error.offset <= text.len(), |words| words[0] == Header::MAGIC)
    }
    property(1000, holds as fn(_, _) -> _);
}

#[test]
fn whatever_is_printed_assembles() {
    fn holds(seed: u64) -> bool {
        let mut rng = Rng::with_seed(seed);
        let texts = [include_str!("text/numbers.spvasm"), include_str!("text/structured.spvasm")];
        let mut words = assemble(texts[rng.usize(..texts.len())], &AssembleOptions::default()).unwrap();
        let at = rng.usize(1..words.len());
        words[at] = [rng.u32(..40), words[at] ^ 1 << rng.u8(..32)][rng.usize(..2)];
        let Ok(module) = read_words(&words) else { return true };
        let options = PrintOptions { comments: rng.bool(), reorder_blocks: rng.bool(), ..PrintOptions::default() };
        let mut text = Vec::new();
        print(&module, &options, &mut text).is_err()
            || assemble(text, &AssembleOptions::default()).is_ok_and(|again| again.len() == words.len())
    }
    property(2000, holds as fn(_) -> _);
}

#[test]
fn a_module_without_instructions_survives_as_text() {
    let module = write(&Module::new(Header::new(Version::LATEST)));
    assert_eq!(super::assemble(irkit("print -", &module).bytes()), module);
}
