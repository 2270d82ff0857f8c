//! Assembly and disassembly.

use std::ffi::{c_char, c_int};
use std::io;
use std::ptr::null_mut;

use irkit::text::spirv::{AssembleOptions, PrintOptions, assemble, print};

use crate::boundary::{Failure, In, Out, Outcome, Position};
use crate::diagnostic::{DiagnosticOut, report};
use crate::environment::ContextIn;
use crate::heap::{Block, Holder, Returned};
use crate::result::Code;

/// `spv_binary_t`
#[repr(C)]
struct Binary {
    code: *mut u32,
    word_count: usize,
}

impl Holder for Binary {
    fn content(&self) -> *mut u8 {
        self.code.cast()
    }
}

/// `spv_text_t`
#[repr(C)]
pub struct Text {
    start: *mut c_char,
    length: usize,
}

impl Holder for Text {
    fn content(&self) -> *mut u8 {
        self.start.cast()
    }
}

impl Text {
    /// Ends the text with a zero, which its length does not count.
    pub fn of(mut content: Block) -> Outcome<*mut Self> {
        let length = content.length();
        content.append(&[0])?;
        Self::allocate(content, |start| Self { start: start.cast(), length })
    }
}

/// `spv_text_to_binary_options_t`, as bits.
mod to_binary {
    pub const PRESERVE_NUMERIC_IDS: u32 = 1 << 1;
    pub const ALL: u32 = (1 << 2) - 1;
}

/// `spv_binary_to_text_options_t`, as bits.
mod to_text {
    pub const PRINT: u32 = 1 << 1;
    pub const COLOR: u32 = 1 << 2;
    pub const INDENT: u32 = 1 << 3;
    pub const SHOW_BYTE_OFFSET: u32 = 1 << 4;
    pub const NO_HEADER: u32 = 1 << 5;
    pub const FRIENDLY_NAMES: u32 = 1 << 6;
    pub const COMMENT: u32 = 1 << 7;
    pub const NESTED_INDENT: u32 = 1 << 8;
    pub const REORDER_BLOCKS: u32 = 1 << 9;
    pub const HANDLE_UNKNOWN_OPCODES: u32 = 1 << 10;
    pub const ALL: u32 = (1 << 11) - 1;
}

fn check_bits(options: u32, known: u32) -> Outcome {
    match options & !known {
        0 => Ok(()),
        unknown => Err(Failure::new(Code::INVALID_VALUE, format!("`options` has the unknown bits {unknown:#x}"))),
    }
}

#[unsafe(export_name = symbol!("spvTextToBinary"))]
extern "C" fn text_to_binary(
    context: ContextIn,
    text: In<u8>,
    length: usize,
    binary: Out<*mut Binary>,
    diagnostic: DiagnosticOut,
) -> Code {
    text_to_binary_with_options(context, text, length, 0, binary, diagnostic)
}

#[unsafe(export_name = symbol!("spvTextToBinaryWithOptions"))]
extern "C" fn text_to_binary_with_options(
    context: ContextIn,
    text: In<u8>,
    length: usize,
    bits: u32,
    binary: Out<*mut Binary>,
    diagnostic: DiagnosticOut,
) -> Code {
    report(&diagnostic, || {
        binary.set(null_mut(), "binary")?;
        check_bits(bits, to_binary::ALL)?;
        let version = Some(context.environment()?.version());
        let preserve_numeric_ids = bits & to_binary::PRESERVE_NUMERIC_IDS != 0;
        let options = AssembleOptions { version, preserve_numeric_ids, ..AssembleOptions::default() };
        if text.is_null() {
            return Err(Failure::new(Code::INVALID_TEXT, "`text` is null"));
        }
        // SAFETY: the length belongs to the pointer.
        let text = unsafe { text.array(length, "text") }?;
        // Many callers count the zero that ends the text.
        let text = &text[..memchr::memchr(0, text).unwrap_or(length)];
        let words = assemble(text, &options).map_err(|error| {
            let (line, column) = (error.line as usize - 1, error.column as usize - 1);
            let position = Position { line, column, index: error.offset };
            Failure { position, ..Failure::new(Code::INVALID_TEXT, error.message) }
        })?;
        let content = Block::of(bytemuck::cast_slice(&words))?;
        binary.set(Binary::allocate(content, |code| Binary { code: code.cast(), word_count: words.len() })?, "binary")
    })
}

fn print_options(bits: u32) -> PrintOptions {
    let has = |bit| bits & bit != 0;
    PrintOptions {
        color: has(to_text::COLOR),
        no_indent: !has(to_text::INDENT),
        offsets: has(to_text::SHOW_BYTE_OFFSET),
        no_header: has(to_text::NO_HEADER),
        raw_ids: !has(to_text::FRIENDLY_NAMES),
        comments: has(to_text::COMMENT),
        nested_indent: has(to_text::NESTED_INDENT),
        reorder_blocks: has(to_text::REORDER_BLOCKS),
        handle_unknown_opcodes: has(to_text::HANDLE_UNKNOWN_OPCODES),
        ..PrintOptions::default()
    }
}

/// C's standard output, so that the text keeps its place among what the program prints itself.
struct Stdout;

impl io::Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = c_int::try_from(bytes.len()).unwrap_or(c_int::MAX);
        // SAFETY: the format reads at most `length` bytes.
        let written = unsafe { libc::printf(c"%.*s".as_ptr(), length, bytes.as_ptr()) };
        if written < 0 { Err(io::Error::last_os_error()) } else { Ok(length as usize) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn disassemble(words: &[u32], bits: u32, out: &mut dyn io::Write) -> Outcome {
    let module = irkit::reader::spirv::read_words(words)?;
    print(&module, &print_options(bits), out).map_err(|error| match error {
        irkit::text::Error::Invalid(fault) => Failure::at(Code::INVALID_BINARY, &fault),
        irkit::text::Error::Io(error) if error.kind() == io::ErrorKind::OutOfMemory => {
            Failure::new(Code::OUT_OF_MEMORY, error.to_string())
        }
        other => Failure::new(Code::INTERNAL, other.to_string()),
    })
}

#[unsafe(export_name = symbol!("spvBinaryToText"))]
extern "C" fn binary_to_text(
    context: ContextIn,
    words: In<u32>,
    word_count: usize,
    bits: u32,
    text: Out<*mut Text>,
    diagnostic: DiagnosticOut,
) -> Code {
    report(&diagnostic, || {
        context.environment()?;
        check_bits(bits, to_text::ALL)?;
        // SAFETY: the count belongs to the pointer.
        let words = unsafe { words.array(word_count, "binary") }?;
        if bits & to_text::PRINT != 0 {
            return disassemble(words, bits, &mut Stdout);
        }
        text.set(null_mut(), "text")?;
        let mut content = Block::new();
        disassemble(words, bits, &mut content)?;
        text.set(Text::of(content)?, "text")
    })
}

#[unsafe(export_name = symbol!("spvBinaryDestroy"))]
extern "C" fn destroy_binary(_binary: Returned<Binary>) {}

#[unsafe(export_name = symbol!("spvTextDestroy"))]
extern "C" fn destroy_text(_text: Returned<Text>) {}
