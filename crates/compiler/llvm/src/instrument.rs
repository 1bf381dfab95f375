//! What the checker's instrumentation needs beyond the general wrapper.

use std::path::Path;

use llvm_sys::debuginfo::*;

use crate::ffi::copy_text;
use crate::{Metadata, SourceLocation, Value};

impl Value<'_> {
    /// As [`Value::source_locations`], but each file is joined to the folder in which it was compiled.
    pub fn absolute_source_locations(self) -> Vec<SourceLocation> {
        let caller =
            |location: &Metadata<'_>| Metadata::optional(llvm!(LLVMDILocationGetInlinedAt(location.raw)));
        let absolute = |location: Metadata<'_>| {
            let scope = llvm!(LLVMDILocationGetScope(location.raw));
            let file = Metadata::optional(llvm!(LLVMDIScopeGetFile(scope)))?;
            let folder = copy_text(|length| llvm!(LLVMDIFileGetDirectory(file.raw, length)));
            let place = location.source_locations().into_iter().next()?;
            Some(SourceLocation { file: Path::new(&folder).join(&place.file).display().to_string(), ..place })
        };
        std::iter::successors(self.debug_location(), caller).filter_map(absolute).collect()
    }
}
