//! What the vector path needs beyond plain instructions.

use llvm_sys::debuginfo::{LLVMMetadataReplaceAllUsesWith, LLVMTemporaryMDNode};

use crate::{Context, Metadata};

impl Context {
    /// The `llvm.loop` node of a loop with one property, such as `llvm.loop.unroll.full`.
    pub fn loop_hint(&self, property: &str) -> Metadata<'_> {
        // Such a node starts with a reference to itself.
        let itself = Metadata::new(llvm!(LLVMTemporaryMDNode(self.raw, std::ptr::null_mut(), 0)));
        let node = self.metadata_node(&[itself, self.metadata_node(&[self.metadata_string(property)])]);
        llvm!(LLVMMetadataReplaceAllUsesWith(itself.raw, node.raw));
        node
    }
}
