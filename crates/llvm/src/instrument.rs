//! What the checker's instrumentation needs beyond the general wrapper.
