//! Records a timeline of API calls, copies and kernels.
//!
//! `rosehip trace` names a log in the program's environment. The runtime appends a line to it for
//! each span as it ends, so child processes share it and a crash loses little. The command then
//! turns the log into a Chrome trace and a table.

mod chrome;
mod log;
mod queue;
mod summary;

pub use chrome::write_chrome_trace;
pub use log::{ApiCall, LOG_VARIABLE, Span, api_call, read_log};
pub use queue::wrap_queue;
pub use summary::kernel_table;
