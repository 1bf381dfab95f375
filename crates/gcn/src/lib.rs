//! Parses GCN inline assembly.
