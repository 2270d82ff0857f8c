//! `spv_diagnostic`, and ending a call with one.

use std::ffi::{CStr, c_char};
use std::io::Write;
use std::ptr::null_mut;

use crate::boundary::{In, Name, Out, Outcome, Position, guard};
use crate::heap::{Block, Holder, Returned};
use crate::result::Code;

/// `spv_diagnostic_t`
#[repr(C)]
pub struct CDiagnostic {
    position: Position,
    error: *mut c_char,
    is_text_source: bool,
}

impl Holder for CDiagnostic {
    fn content(&self) -> *mut u8 {
        self.error.cast()
    }
}

/// Where a caller wants the diagnostic of a call, if it wants one.
pub type DiagnosticOut = Out<*mut CDiagnostic>;

fn allocate(position: Position, message: &[u8], is_text_source: bool) -> Outcome<*mut CDiagnostic> {
    let mut text = Block::of(message)?;
    text.append(&[0])?;
    CDiagnostic::allocate(text, |error| CDiagnostic { position, error: error.cast(), is_text_source })
}

/// Runs the body of a function that has a diagnostic. That is null unless the call fails.
pub fn report(out: &DiagnosticOut, body: impl FnOnce() -> Outcome) -> Code {
    if !out.is_null() && out.set(null_mut(), "diagnostic").is_err() {
        return Code::INVALID_POINTER;
    }
    let Err(failure) = guard(body) else { return Code::SUCCESS };
    if let Some(message) = failure.message.filter(|_| !out.is_null()) {
        let diagnostic = allocate(failure.position, message.as_bytes(), failure.code == Code::INVALID_TEXT);
        _ = out.set(diagnostic.unwrap_or_default(), "diagnostic");
    }
    failure.code
}

#[unsafe(export_name = symbol!("spvDiagnosticCreate"))]
extern "C" fn create(position: In<Position>, message: Name) -> *mut CDiagnostic {
    guard(|| allocate(*position.get("position")?, message.bytes("message")?, false)).unwrap_or_default()
}

#[unsafe(export_name = symbol!("spvDiagnosticDestroy"))]
extern "C" fn destroy(_diagnostic: Returned<CDiagnostic>) {}

#[unsafe(export_name = symbol!("spvDiagnosticPrint"))]
extern "C" fn print(diagnostic: In<CDiagnostic>) -> Code {
    let Some(diagnostic) = diagnostic.get("diagnostic").ok().filter(|it| !it.error.is_null()) else {
        return Code::INVALID_DIAGNOSTIC;
    };
    let place = match diagnostic.position {
        Position { line, column, .. } if diagnostic.is_text_source => {
            format!("{}: {}: ", line.saturating_add(1), column.saturating_add(1))
        }
        Position { index: 0, .. } => String::new(),
        Position { index, .. } => format!("{index}: "),
    };
    // SAFETY: the text is not null, and that of every diagnostic ends with a zero.
    let message = unsafe { CStr::from_ptr(diagnostic.error) }.to_string_lossy();
    _ = writeln!(std::io::stderr(), "error: {place}{message}");
    Code::SUCCESS
}
