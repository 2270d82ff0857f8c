//! The validator of SPIRV-Tools, called in this process.

#![expect(unsafe_code)]

use std::ffi::{CString, c_char, c_int, c_void};
use std::ptr::null_mut;

use anyhow::{Result, bail, ensure};
use libloading::Library;

use crate::batch::{self, Job, Module};

type Handle = *mut c_void;

/// `spv_const_binary_t`.
#[repr(C)]
struct Binary {
    words: *const u32,
    count: usize,
}

/// A preloaded library stands in for that of SPIRV-Tools, as it does in a program that is linked with that.
pub fn open() -> Result<Library> {
    let path = match std::env::var_os("LD_PRELOAD") {
        Some(path) => path.into(),
        None => batch::library_beside("spirv-val", "SPIRV-Tools-shared")?,
    };
    // SAFETY: loading either library runs only its own static constructors.
    Ok(unsafe { Library::new(path) }?)
}

pub fn validate(file: &str, flags: &[&str]) -> Result<()> {
    let flags = if flags.is_empty() { &["--target-env", "spv1.6"] } else { flags };
    let flags = flags.iter().copied().map(String::from).collect();
    let module = Module { path: file.into(), bytes: std::fs::read(file)?, flags };
    ensure!(job(&open()?, &module)?(), "{file} is refused");
    Ok(())
}

/// The context and the options are made beforehand, and live as long as the process.
pub fn job<'a>(library: &'a Library, module: &Module) -> Result<Job<'a>> {
    let [_, environment, features @ ..] = &module.flags[..] else { bail!("{} names no environment", module.path) };
    let environment = CString::new(environment.as_str())?;
    let words = Vec::from_iter(module.bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)));
    // SAFETY: each function has the signature that `libspirv.h` gives it, and each pointer outlives its use.
    unsafe {
        let mut target: c_int = 0;
        let parse = library.get::<unsafe extern "C" fn(*const c_char, *mut c_int) -> bool>("spvParseTargetEnv")?;
        ensure!(parse(environment.as_ptr(), &mut target), "SPIRV-Tools has no environment {environment:?}");
        let context = library.get::<unsafe extern "C" fn(c_int) -> Handle>("spvContextCreate")?(target);
        let options = library.get::<unsafe extern "C" fn() -> Handle>("spvValidatorOptionsCreate")?();
        for feature in features {
            let setter = match feature.as_str() {
                "--scalar-block-layout" => "spvValidatorOptionsSetScalarBlockLayout",
                "--allow-localsizeid" => "spvValidatorOptionsSetAllowLocalSizeId",
                _ => bail!("the benchmark does not know {feature}"),
            };
            library.get::<unsafe extern "C" fn(Handle, bool)>(setter)?(options, true);
        }
        type Validate = unsafe extern "C" fn(Handle, Handle, *const Binary, *mut Handle) -> c_int;
        let validate = library.get::<Validate>("spvValidateWithOptions")?;
        Ok(Box::new(move || {
            let binary = Binary { words: words.as_ptr(), count: words.len() };
            validate(context, options, &binary, null_mut()) == 0
        }))
    }
}
