//! One-line messages on standard error, prefixed `rosehip: `.

use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;

/// Whether `ROSEHIP_LOG=info` is set.
pub fn info_enabled() -> bool {
    static ENABLED: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("ROSEHIP_LOG").is_some_and(|level| level == "info"));
    *ENABLED
}

/// Says what the runtime chose, under `ROSEHIP_LOG=info`. Pass `format_args!`: it costs nothing otherwise.
pub fn info(message: impl Display) {
    if info_enabled() {
        error(message);
    }
}

/// Explains a failure.
pub fn error(message: impl Display) {
    // One write keeps the lines of several threads apart. A closed stream must not end the program.
    let _ = std::io::stderr().write_all(format!("rosehip: {message}\n").as_bytes());
}
