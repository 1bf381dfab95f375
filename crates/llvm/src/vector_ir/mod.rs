//! What the vector path needs beyond the general wrapper.
