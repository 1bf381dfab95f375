//! Building debug information.
