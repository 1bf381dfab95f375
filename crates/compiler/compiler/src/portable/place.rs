//! Where in the user's own source an instruction comes from.

use rosehip_llvm::{Metadata, SourceLocation};

const OUR_FOLDERS: [&str; 4] = ["include/rosehip/", "include/hip/", "include/cuda_", "device-lib/"];

/// The innermost place that is outside our headers.
pub fn users_place(location: Option<Metadata<'_>>) -> Option<SourceLocation> {
    let mut places = location?.source_locations().into_iter();
    places.find(|place| !OUR_FOLDERS.iter().any(|folder| place.file.contains(folder)))
}
