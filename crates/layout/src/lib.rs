//! Finds the parts of a rosehip installation and the tools that it needs.
