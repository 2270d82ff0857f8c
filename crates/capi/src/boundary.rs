//! Taking what C passes, and keeping panics from reaching it.

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use irkit::Diagnostic;

use crate::result::Code;

/// `spv_position_t`
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Position {
    pub line: usize,
    pub column: usize,
    /// An instruction counted from 1, or the byte of a text.
    pub index: usize,
}

/// Why a call does not succeed.
#[derive(Debug)]
pub struct Failure {
    pub code: Code,
    pub position: Position,
    /// A callback that stops the work gives no reason.
    pub message: Option<String>,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, position: Position::default(), message: Some(message.into()) }
    }

    /// A fault of a module, at its instruction.
    pub fn at(code: Code, fault: &Diagnostic) -> Self {
        let index = fault.place.instruction.map_or(0, |number| number.get() as usize);
        let vuid = fault.vuid.map(|vuid| format!("[{vuid}] ")).unwrap_or_default();
        Self::new(code, vuid + &fault.message).at_index(index)
    }

    pub fn at_index(self, index: usize) -> Self {
        Self { position: Position { index, ..self.position }, ..self }
    }
}

impl From<irkit::reader::Error> for Failure {
    fn from(damage: irkit::reader::Error) -> Self {
        Self::at(Code::INVALID_BINARY, damage.diagnostic())
    }
}

/// Runs the body of an exported function. A panic becomes a failure.
pub fn guard<T>(body: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    // Nothing is shared between calls, so a panic leaves no broken state behind.
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|_| Err(Failure::new(Code::INTERNAL, "irkit has a bug")))
}

fn check<T>(pointer: *const T, name: &str) -> Outcome {
    if pointer.is_null() {
        Err(Failure::new(Code::INVALID_POINTER, format!("`{name}` is null")))
    } else if !pointer.is_aligned() {
        Err(Failure::new(Code::INVALID_POINTER, format!("`{name}` is not aligned to {} bytes", align_of::<T>())))
    } else {
        Ok(())
    }
}

/// A parameter that C declares as `const T *`.
#[repr(transparent)]
pub struct In<T>(*const T);

impl<T> In<T> {
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// What it points to. A failure calls it `name`.
    pub fn get(&self, name: &str) -> Outcome<&T> {
        check(self.0, name)?;
        // SAFETY: only C makes an `In`, and promises that it is null or valid for the call, which the borrow cannot outlive.
        Ok(unsafe { &*self.0 })
    }

    /// What it points to, unless it is null.
    pub fn optional(&self, name: &str) -> Outcome<Option<&T>> {
        if self.is_null() { Ok(None) } else { self.get(name).map(Some) }
    }

    /// The array that it starts.
    ///
    /// # Safety
    /// `count` is the length that C passed with it.
    pub unsafe fn array(&self, count: usize, name: &str) -> Outcome<&[T]> {
        // An empty vector of C++ has no data.
        if count == 0 {
            return Ok(&[]);
        }
        check(self.0, name)?;
        if std::alloc::Layout::array::<T>(count).is_err() {
            return Err(Failure::new(Code::INVALID_VALUE, format!("`{name}` cannot have {count} elements")));
        }
        // SAFETY: the pointer and the size were checked above, and C promises that the elements exist.
        Ok(unsafe { std::slice::from_raw_parts(self.0, count) })
    }
}

/// A parameter that C declares as `const char *`, and ends with a zero.
#[repr(transparent)]
pub struct Name(*const c_char);

impl Name {
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub fn bytes(&self, name: &str) -> Outcome<&[u8]> {
        check(self.0, name)?;
        // SAFETY: only C makes a `Name`, and promises the zero at its end.
        Ok(unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }

    pub fn text(&self, name: &str) -> Outcome<&str> {
        str::from_utf8(self.bytes(name)?)
            .map_err(|_| Failure::new(Code::INVALID_VALUE, format!("`{name}` is not UTF-8")))
    }
}

/// A parameter that C declares as `T *`, for the function to change.
#[repr(transparent)]
pub struct InOut<T>(*mut T);

impl<T> InOut<T> {
    pub fn get(&mut self, name: &str) -> Outcome<&mut T> {
        check(self.0, name)?;
        // SAFETY: only C makes an `InOut`, and promises that no other thread uses the object during the call.
        Ok(unsafe { &mut *self.0 })
    }
}

/// A parameter through which a result is returned. What it points to need not be initialized.
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<T: Copy> Out<T> {
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub fn set(&self, value: T, name: &str) -> Outcome {
        check(self.0, name)?;
        // SAFETY: only C makes an `Out`, and promises that it is null or may be written to.
        unsafe { self.0.write(value) };
        Ok(())
    }

    /// The elements of the array that it starts.
    ///
    /// # Safety
    /// `count` is the length that C passed with it.
    pub unsafe fn array(&self, count: usize, name: &str) -> Outcome<Vec<Self>> {
        (0..count).map(|index| check(self.0, name).map(|()| Self(self.0.wrapping_add(index)))).collect()
    }
}

/// A parameter that hands back an object of this library's, which came from [`Box::into_raw`].
#[repr(transparent)]
pub struct Owned<T>(*mut T);

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        if check(self.0, "").is_ok() {
            // SAFETY: only C makes an `Owned`, and promises that it gives each object back once.
            drop(unsafe { Box::from_raw(self.0) });
        }
    }
}

#[test]
fn a_panic_becomes_a_code() {
    assert_eq!(guard::<()>(|| panic!("on purpose")).unwrap_err().code, Code::INTERNAL);
}

#[test]
fn bad_pointers_are_refused() {
    let words = [0u32; 2];
    let unaligned = In(words.as_ptr().wrapping_byte_add(1));
    assert_eq!(unaligned.get("words").unwrap_err().message.unwrap(), "`words` is not aligned to 4 bytes");
    assert_eq!(In::<u32>(std::ptr::null()).get("words").unwrap_err().code, Code::INVALID_POINTER);
}
