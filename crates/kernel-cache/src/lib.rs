//! Runs the compiler in a child process and keeps what it makes.
