//! The LLVM library of the Rust toolchain, which is newer than any whose programs can be installed.

#![expect(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::ptr::{null, null_mut};

use anyhow::{Context, Result, bail};
use libloading::Library;

use crate::batch::{Job, Module};

type Handle = *mut c_void;
type Message = *mut c_char;

/// `LLVMReturnStatusAction`
const RETURN_STATUS: c_int = 2;

pub struct Llvm(Library);

/// A module with the context that owns it.
struct Loaded {
    context: Handle,
    module: Handle,
}

/// The library of the toolchain that built this program.
fn path() -> Result<PathBuf> {
    let sysroot = Path::new(env!("CARGO")).ancestors().nth(2).context("cargo is in no toolchain")?;
    let mut files = std::fs::read_dir(sysroot.join("lib"))?.flatten();
    let library = files.find(|file| file.file_name().as_encoded_bytes().starts_with(b"libLLVM.so."));
    Ok(library.context("the Rust toolchain has no libLLVM")?.path())
}

/// Turns the status and the message of a call into a result.
///
/// # Safety
/// If the status is not zero, the message is a C string.
unsafe fn outcome(status: c_int, message: Message) -> Result<()> {
    if status != 0 {
        // SAFETY: the caller promises it.
        bail!("{}", unsafe { CStr::from_ptr(message) }.to_string_lossy());
    }
    Ok(())
}

impl Llvm {
    /// Loads the library, and has it keep broken debug info so that its verifier sees that.
    pub fn open() -> Result<Self> {
        // SAFETY: loading LLVM runs only its own static constructors.
        let library = unsafe { Library::new(path()?) }?;
        let flags = [c"llvm".as_ptr(), c"-disable-auto-upgrade-debug-info".as_ptr()];
        type Parse = unsafe extern "C" fn(c_int, *const *const c_char, *const c_char);
        // SAFETY: the function has this signature, and the strings are static.
        unsafe { library.get::<Parse>("LLVMParseCommandLineOptions")?(2, flags.as_ptr(), null()) };
        Ok(Self(library))
    }

    /// Does what `opt -passes=verify`, `llvm-dis` or `llvm-as -disable-verify` does, on bitcode or text.
    pub fn run(&self, verb: &str, file: &str, output: &str) -> Result<()> {
        let loaded = self.load(&std::fs::read(file)?, file)?;
        let output = CString::new(output)?;
        let mut message = null_mut();
        type Print = unsafe extern "C" fn(Handle, *const c_char, *mut Message) -> c_int;
        type Write = unsafe extern "C" fn(Handle, *const c_char) -> c_int;
        // SAFETY: each function has the signature of the C interface, and each pointer outlives its use.
        unsafe {
            match verb {
                "read" => Ok(()),
                "verify" => self.verify(&loaded),
                "print" => {
                    let status =
                        self.0.get::<Print>("LLVMPrintModuleToFile")?(loaded.module, output.as_ptr(), &mut message);
                    outcome(status, message)
                }
                "write" => match self.0.get::<Write>("LLVMWriteBitcodeToFile")?(loaded.module, output.as_ptr()) {
                    0 => Ok(()),
                    _ => bail!("cannot write {output:?}"),
                },
                _ => bail!("no such call"),
            }
        }
    }

    /// Reads and verifies a module in a context of its own, as a compiler does with each unit.
    pub fn job<'a>(&'a self, module: &'a Module) -> Result<Job<'a>> {
        // SAFETY: the function has this signature.
        let dispose = unsafe { self.0.get::<unsafe extern "C" fn(Handle)>("LLVMContextDispose") }?;
        Ok(Box::new(move || {
            let Ok(loaded) = self.load(&module.bytes, &module.path) else { return false };
            let is_valid = self.verify(&loaded).is_ok();
            // SAFETY: nothing uses the context or its module afterwards.
            unsafe { dispose(loaded.context) };
            is_valid
        }))
    }

    fn load(&self, bytes: &[u8], name: &str) -> Result<Loaded> {
        let name = CString::new(name)?;
        let (mut module, mut message) = (null_mut(), null_mut());
        type Buffer = unsafe extern "C" fn(*const u8, usize, *const c_char) -> Handle;
        type Parse = unsafe extern "C" fn(Handle, Handle, *mut Handle, *mut Message) -> c_int;
        // SAFETY: each function has the signature of the C interface. The parser takes over the buffer.
        unsafe {
            let context = self.0.get::<unsafe extern "C" fn() -> Handle>("LLVMContextCreate")?();
            let copy = self.0.get::<Buffer>("LLVMCreateMemoryBufferWithMemoryRangeCopy")?;
            let buffer = copy(bytes.as_ptr(), bytes.len(), name.as_ptr());
            let status = self.0.get::<Parse>("LLVMParseIRInContext")?(context, buffer, &mut module, &mut message);
            outcome(status, message)?;
            Ok(Loaded { context, module })
        }
    }

    fn verify(&self, loaded: &Loaded) -> Result<()> {
        let mut message = null_mut();
        type Verify = unsafe extern "C" fn(Handle, c_int, *mut Message) -> c_int;
        // SAFETY: the function has this signature, and the module is alive.
        unsafe {
            let status = self.0.get::<Verify>("LLVMVerifyModule")?(loaded.module, RETURN_STATUS, &mut message);
            outcome(status, message)
        }
    }
}
