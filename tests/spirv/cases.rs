//! The modules that `verifiers.rs` holds the verifier to: the fixtures of `verify/`, the files of `cases/`, and `pairs.txt`.
//!
//! A file of `cases/` holds many modules with a blank line between them. Each is cut down to what makes one check
//! fire, so it lacks most of what a valid module has.

use std::fs;

use irkit_text::spirv::{AssembleOptions, assemble, stated_version};
use irkit_verifier::Settings;
use irkit_verifier::spirv::{Environment, Options, verify};

use crate::verifiers::Case;

pub fn all() -> Vec<Case> {
    let mut cases = Vec::from_iter(super::pairs::all().iter().map(|pair| case(&pair.wrong, &pair.wrong)));
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/spirv")).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let text = || fs::read_to_string(&path).unwrap();
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("cases") => cases.extend(text().split("\n\n").map(|text| case(text, text))),
            Some("spvasm") if path.iter().any(|part| part == "verify") => {
                cases.push(case(&path.to_string_lossy(), &text()));
            }
            _ => {}
        }
    }
    cases
}

fn case(name: &str, text: &str) -> Case {
    let mut flags = super::flags(text.as_bytes()).split(' ').skip_while(|&flag| flag != "--target-env");
    let environment = Environment::named(flags.nth(1).unwrap_or("spv1.6")).unwrap();
    let version = stated_version(text.as_bytes()).or(Some(environment.version()));
    let words = assemble(text.as_bytes(), &AssembleOptions { version, ..Default::default() }).unwrap();
    let verify = move |settings: &Settings| {
        let mut options = Options::from(environment);
        options.settings = settings.clone();
        verify(&irkit_reader::spirv::read_words(&words).unwrap(), &options)
    };
    Case { name: name.into(), verify: Box::new(verify) }
}
