//! How the runtime finds things in a module's PTX. Programs embed PTX, so these rules are stored.

use std::fmt::Write;

use crate::{CodeObject, ImageKind, Kernel};

/// The oldest compute capability that kernels are compiled for. It has independent thread scheduling.
pub const OLDEST_SM: u32 = 70;
/// Later GPUs run this one's PTX.
pub const NEWEST_SM: u32 = 90;

/// The most static shared memory that a kernel may have, and the most of any without opting in.
pub const DEFAULT_SHARED_BYTES: u32 = 48 << 10;
pub const APPENDED_SHARED_ALIGNMENT: u32 = 128;

/// A user's own PTX. A code object of such images has no others; they are linked, and keep their names.
pub const VERBATIM: ImageKind = ImageKind::Ptx { sm: 0 };

pub fn is_verbatim(code: &CodeObject) -> bool {
    code.images.first().is_some_and(|image| image.kind == VERBATIM)
}

/// What a launch adds to the dynamic shared memory, once that is aligned, for a kernel with more static
/// shared memory than NVIDIA allows.
pub fn appended_shared_bytes(kernel: &Kernel) -> u32 {
    if kernel.static_shared_bytes > DEFAULT_SHARED_BYTES { kernel.static_shared_bytes } else { 0 }
}

/// A kernel keeps its name, for profilers, but for the characters that PTX does not allow.
pub fn kernel_name(name: &str) -> String {
    name.bytes().fold(String::new(), |mut escaped, byte| {
        if byte.is_ascii_alphanumeric() || byte == b'_' {
            escaped.push(byte.into());
        } else {
            let _ = write!(escaped, "${byte:02x}");
        }
        escaped
    })
}

/// Whether this is text that may be PTX, which starts with a directive or a comment.
pub fn is_ptx(image: &[u8]) -> bool {
    matches!(image.trim_ascii_start(), [b'/', b'/' | b'*', ..] | [b'.', b'a'..=b'z', ..])
}

/// The variable at `index` in the manifest's symbols.
pub fn symbol_name(index: usize) -> String {
    format!("__rosehip_symbol_{index}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_ptx_refuses_is_escaped() {
        assert_eq!(super::kernel_name("_Z3addPf"), "_Z3addPf");
        assert_eq!(super::kernel_name("_ZL1k.intern.é$"), "_ZL1k$2eintern$2e$c3$a9$24");
    }
}
