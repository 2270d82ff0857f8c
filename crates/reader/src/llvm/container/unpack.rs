//! Decompression.

/// How a piece is compressed.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    /// `None` stands for a method that is not known.
    pub method: Option<Method>,
    /// The size that the piece claims to have once it is unpacked.
    pub size: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    Zlib,
    Zstandard,
    Bzip2,
}

impl Packing {
    /// Gives exactly [`Self::size`] bytes, or the reason why not. Memory grows with what really comes out.
    #[cfg(feature = "object")]
    pub fn unpack(self, packed: &[u8]) -> Result<Vec<u8>, String> {
        let unpacked = match self.method.ok_or("it is compressed by a method other than zlib and Zstandard")? {
            Method::Zlib => zlib(packed, self.size),
            Method::Zstandard => zstandard(packed, self.size),
            Method::Bzip2 => bzip2(packed, self.size),
        };
        let bytes = unpacked.map_err(|cause| format!("the compressed data is damaged: {cause}"))?;
        if bytes.len() as u64 != self.size {
            return Err(format!("the compressed data does not hold the {} bytes that its header states", self.size));
        }
        Ok(bytes)
    }

    #[cfg(not(feature = "object"))]
    pub fn unpack(self, _packed: &[u8]) -> Result<Vec<u8>, String> {
        let method = self.method.ok_or("it is compressed by a method other than zlib and Zstandard")?;
        Err(format!("it is compressed with {method:?}, which needs the `object` feature"))
    }
}

#[cfg(feature = "object")]
fn zlib(packed: &[u8], size: u64) -> Result<Vec<u8>, String> {
    let most = usize::try_from(size.saturating_add(1)).unwrap_or(usize::MAX);
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, most).map_err(|error| error.to_string())
}

#[cfg(feature = "object")]
fn zstandard(mut packed: &[u8], size: u64) -> Result<Vec<u8>, String> {
    use std::io::Read;

    use ruzstd::decoding::{DEFAULT_MAX_WINDOW_SIZE, StreamingDecoder};

    // A large frame may use all of its content as its window.
    let window = size.max(DEFAULT_MAX_WINDOW_SIZE);
    let mut bytes = Vec::new();
    // A linker that compresses on several threads writes one frame for each.
    while !packed.is_empty() && (bytes.len() as u64) < size {
        let frame = StreamingDecoder::new_with_max_window_size(&mut packed, window);
        let frame = frame.map_err(|error| error.to_string())?;
        let room = (size - bytes.len() as u64).saturating_add(1);
        frame.take(room).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    }
    Ok(bytes)
}

#[cfg(feature = "object")]
fn bzip2(packed: &[u8], size: u64) -> Result<Vec<u8>, String> {
    use std::io::Read;

    let mut bytes = Vec::new();
    let mut stream = bzip2::bufread::BzDecoder::new(packed).take(size.saturating_add(1));
    stream.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    Ok(bytes)
}
