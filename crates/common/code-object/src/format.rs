//! The stored form of a code object. All numbers are little-endian.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | `ROSEHIP\0` |
//! | 4 | format version |
//! | 4 | length of the index |
//! | 8 | length of the whole code object |
//! | | the index, in JSON: the manifest, and each image's kind and length |
//! | | the images, back to back |
//! | 4 | CRC-32 of all that came before |
//!
//! The version covers this layout, the portable form and the CPU launch ABI. Within a version, a reader
//! passes over fields that it does not know, and over images of unknown kinds beside the portable form.

use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Manifest, SymbolKind};

/// What this release writes. It reads every version up to this one.
pub const FORMAT_VERSION: u32 = 2;
pub const HEADER_BYTES: usize = 24;
const MOST_BYTES: usize = 1 << 34;
const CHECKSUM_BYTES: usize = 4;
const MAGIC: &[u8] = b"ROSEHIP\0";
const AMD_MAGICS: [&[u8]; 3] = [b"\x7fELF", b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB"];

#[derive(Clone, Debug, PartialEq)]
pub struct CodeObject {
    /// The format version that it was stored in, whose rules its images follow. What is compiled from
    /// the portable form at run time follows this release's.
    pub version: u32,
    pub manifest: Manifest,
    pub images: Vec<Image>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub kind: ImageKind,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImageKind {
    /// LLVM bitcode in the portable form.
    Portable,
    Ptx {
        sm: u32,
    },
    /// One shared object with the symbols and every kernel, for any block shape. It runs on a
    /// processor that has all of `features` (LLVM's names, such as `avx2`).
    Cpu {
        processor: String,
        features: Vec<String>,
    },
    /// One of AMD's code objects, for a card such as `gfx942`.
    Amd {
        card: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("this code object was built for an AMD GPU; rebuild it with rosehip's hipcc")]
    Foreign,
    #[error("this is not a rosehip code object")]
    Unrecognised,
    #[error(
        "this code object has format version {0}, and this runtime reads up to {FORMAT_VERSION}; upgrade rosehip"
    )]
    TooNew(u32),
    #[error("this code object has {0}, which this release does not know; upgrade rosehip")]
    Unknown(String),
    #[error("this code object is damaged: {0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Index<M, K> {
    manifest: M,
    images: Vec<(K, usize)>,
}

impl CodeObject {
    /// For what this release has compiled.
    pub fn new(manifest: Manifest, images: Vec<Image>) -> Self {
        Self { version: FORMAT_VERSION, manifest, images }
    }

    /// The length of the code object that starts with `header`, for callers that hold only a pointer.
    pub fn stored_length(header: &[u8; HEADER_BYTES]) -> Result<usize, FormatError> {
        if !header.starts_with(MAGIC) {
            let foreign = AMD_MAGICS.iter().any(|magic| header.starts_with(magic));
            return Err(if foreign { FormatError::Foreign } else { FormatError::Unrecognised });
        }
        match version_in(header) {
            0 => Err(FormatError::Damaged("its version is 0".into())),
            version if version > FORMAT_VERSION => Err(FormatError::TooNew(version)),
            _ => Some(number(&header[16..24]))
                .filter(|length| (HEADER_BYTES + CHECKSUM_BYTES..=MOST_BYTES).contains(length))
                .ok_or_else(|| FormatError::Damaged("its length is impossible".into())),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let cut_short = || FormatError::Damaged("it is cut short".into());
        let too_short = || if bytes.starts_with(MAGIC) { cut_short() } else { FormatError::Unrecognised };
        let header = bytes.first_chunk().ok_or_else(too_short)?;
        let whole = bytes.get(..Self::stored_length(header)?).ok_or_else(cut_short)?;
        let (covered, checksum) = whole.split_at(whole.len() - CHECKSUM_BYTES);
        if checksum != crc32fast::hash(covered).to_le_bytes() {
            return Err(FormatError::Damaged("its checksum is wrong".into()));
        }
        let mut rest = &covered[HEADER_BYTES..];
        let text = rest.split_off(..number(&header[12..16])).ok_or_else(cut_short)?;
        let index: Index<Manifest, Value> = serde_json::from_slice(text)
            .map_err(|error| unknown_symbol(text).unwrap_or_else(|| damaged(error)))?;
        index.manifest.validate().map_err(FormatError::Damaged)?;

        let mut code = Self { version: version_in(header), manifest: index.manifest, images: Vec::new() };
        let mut skipped = None;
        for (kind, length) in index.images {
            let bytes = rest.split_off(..length).ok_or_else(cut_short)?;
            match unknown_name::<ImageKind>(&kind) {
                Some(name) => skipped = Some(format!("code of the kind {name:?}")),
                None => code.images.push(Image {
                    kind: ImageKind::deserialize(kind).map_err(damaged)?,
                    bytes: bytes.into(),
                }),
            }
        }
        // Every other image can be made from the portable form.
        skipped.filter(|_| code.portable().is_none()).map_or(Ok(code), |what| Err(FormatError::Unknown(what)))
    }

    pub fn write(&self) -> Vec<u8> {
        let images = self.images.iter().map(|image| (&image.kind, image.bytes.len())).collect();
        let index = serde_json::to_vec(&Index { manifest: &self.manifest, images })
            .expect("the index holds only strings, numbers and lists");
        let image_bytes: usize = self.images.iter().map(|image| image.bytes.len()).sum();
        let length = HEADER_BYTES + index.len() + image_bytes + CHECKSUM_BYTES;
        let mut bytes = Vec::with_capacity(length);
        bytes.extend(MAGIC);
        bytes.extend(self.version.to_le_bytes());
        bytes.extend((index.len() as u32).to_le_bytes());
        bytes.extend((length as u64).to_le_bytes());
        bytes.extend(index);
        self.images.iter().for_each(|image| bytes.extend(&image.bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn portable(&self) -> Option<&[u8]> {
        self.images.iter().find(|image| image.kind == ImageKind::Portable).map(|image| &*image.bytes)
    }
}

fn damaged(error: serde_json::Error) -> FormatError {
    FormatError::Damaged(error.to_string())
}

/// No symbol is optional: kernels may use any, and find it by its place in the list.
fn unknown_symbol(index: &[u8]) -> Option<FormatError> {
    let index: Value = serde_json::from_slice(index).ok()?;
    index["manifest"]["symbols"].as_array()?.iter().find_map(|symbol| {
        let kind = unknown_name::<SymbolKind>(&symbol["kind"])?;
        Some(FormatError::Unknown(format!("the symbol {} of the kind {kind:?}", symbol["name"])))
    })
}

/// The name of a stored `kind`, if the enumeration `K` lacks it. A kind with fields is an object with one key.
fn unknown_name<K: DeserializeOwned>(kind: &Value) -> Option<&str> {
    let name = kind.as_str().or_else(|| Some(kind.as_object()?.keys().next()?))?;
    K::deserialize(StrDeserializer::<NameError>::new(name))
        .err()
        .filter(|error| *error == NameError::Unknown)
        .map(|_| name)
}

/// Tells a name that an enumeration lacks from one that comes without its fields.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{self:?}")]
enum NameError {
    Unknown,
    Other,
}

impl serde::de::Error for NameError {
    fn custom<T>(_: T) -> Self {
        Self::Other
    }

    fn unknown_variant(_: &str, _: &[&str]) -> Self {
        Self::Unknown
    }
}

fn version_in(header: &[u8; HEADER_BYTES]) -> u32 {
    number(&header[8..12]) as u32
}

fn number(little_endian: &[u8]) -> usize {
    little_endian.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}
