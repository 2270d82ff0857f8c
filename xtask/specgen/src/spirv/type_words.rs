//! Words for numeric types, such as `float32x3` or `ints`. `spec/spirv/README.md` explains them.

/// The word, what a message calls it, and its bits in `irkit_spec::spirv::traits::Traits`.
type Part = (&'static str, &'static str, &'static [&'static str]);

/// A longer word comes before one that it starts with.
const COMPONENTS: [Part; 8] = [
    ("bool", "Boolean", &["BOOL"]),
    ("int", "integer", &["UNSIGNED", "SIGNED"]),
    ("uint", "unsigned integer", &["UNSIGNED"]),
    ("float", "float", &["IEEE", "BFLOAT", "MINIFLOAT"]),
    ("ieee-float", "IEEE float", &["IEEE"]),
    ("bfloat", "bfloat", &["BFLOAT"]),
    ("number", "integer or float", &["UNSIGNED", "SIGNED", "IEEE", "BFLOAT", "MINIFLOAT"]),
    ("pointer", "pointer", &["POINTER"]),
];

const WIDTHS: [Part; 5] = [
    ("8", "8-bit ", &["WIDTH_8"]),
    ("16", "16-bit ", &["WIDTH_16"]),
    ("32", "32-bit ", &["WIDTH_32"]),
    ("64", "64-bit ", &["WIDTH_64"]),
    ("", "", &["ANY_WIDTH"]),
];

const SHAPES: [Part; 11] = [
    ("", "", &["SCALAR"]),
    ("s", " scalar or vector", &["SCALAR", "ANY_VECTOR"]),
    ("-vector", " vector", &["ANY_VECTOR"]),
    ("x2", " vector of 2 components", &["VECTOR_2"]),
    ("x3", " vector of 3 components", &["VECTOR_3"]),
    ("x4", " vector of 4 components", &["VECTOR_4"]),
    ("-matrix", " matrix", &["MATRIX"]),
    ("-nv-matrix", " OpTypeCooperativeMatrixNV", &["COOPERATIVE_NV"]),
    ("-khr-matrix", " OpTypeCooperativeMatrixKHR", &["COOPERATIVE_KHR"]),
    ("-cooperative-matrix", " cooperative matrix", &["COOPERATIVE_NV", "COOPERATIVE_KHR"]),
    (
        "-elements",
        " scalar, vector or cooperative matrix",
        &["SCALAR", "ANY_VECTOR", "COOPERATIVE_NV", "COOPERATIVE_KHR"],
    ),
];

pub struct TypeWord {
    /// The code of its `Traits`.
    pub code: String,
    /// A noun phrase with its article.
    pub phrase: String,
}

impl TypeWord {
    pub fn parse(word: &str) -> Option<Self> {
        let starting = |parts: &'static [Part], word: &'_ str| parts.iter().find(|part| word.starts_with(part.0));
        let component = starting(&COMPONENTS, word)?;
        let word = &word[component.0.len()..];
        let width = starting(&WIDTHS, word)?;
        let shape = SHAPES.iter().find(|shape| shape.0 == &word[width.0.len()..])?;

        let bits = [component.2, width.2, shape.2].concat();
        let bits = Vec::from_iter(bits.iter().map(|bit| format!("Traits::{bit}.0")));
        let phrase = [width.1, component.1, shape.1].concat();
        let article = if phrase.starts_with(['i', 'u', 'I', '8']) { "an" } else { "a" };
        Some(Self { code: format!("Traits({})", bits.join(" | ")), phrase: format!("{article} {phrase}") })
    }
}
