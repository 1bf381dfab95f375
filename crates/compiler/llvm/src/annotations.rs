//! What the PTX back end needs beyond the general wrapper.
