//! Graphs of work: built node by node or captured from streams, then instantiated and launched.

mod capture;
mod condition;
mod dot;
mod executable;
mod id;
mod memory;
mod plan;
mod streams;
mod topology;
mod user_object;
mod work;

pub use capture::{
    CaptureInfo, CaptureMode, EventCapture, StreamCapture, begin_capture, capture_info, end_capture,
    exchange_capture_mode, update_capture_dependencies,
};
pub(crate) use capture::{
    capture_allocation, capture_free, capture_operation, capture_record, capture_wait, check_device_wait,
    check_event_wait, check_stream_wait, check_unsafe_call, stream_destroyed,
};
pub use condition::{Conditional, Control};
pub use dot::dot;
pub use executable::Executable;
pub use id::Id;
pub(crate) use memory::device_reset;
pub use memory::{Block, Usage, change_usage, release_unused_memory, usage};
pub use plan::{Mismatch, MismatchKind};
pub use topology::{Graph, Node};
pub use user_object::UserObject;
pub use work::{Action, NodeKind, Work};
