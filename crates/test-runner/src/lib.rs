//! Finds, builds and runs HIT and CHECK tests.
