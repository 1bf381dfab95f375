//! What a texel holds.

use crate::{Error, Result, ensure};

/// Numbered as `hipChannelFormatKind` is, which descriptors store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Signed = 0,
    Unsigned = 1,
    Float = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    kind: ChannelKind,
    bits: u32,
    channels: u32,
}

impl Format {
    pub fn new(kind: ChannelKind, bits: u32, channels: u32) -> Result<Self> {
        let has_width = matches!(bits, 16 | 32) || bits == 8 && kind != ChannelKind::Float;
        ensure(has_width && matches!(channels, 1 | 2 | 4), Error::InvalidValue)?;
        Ok(Self { kind, bits, channels })
    }

    pub fn kind(self) -> ChannelKind {
        self.kind
    }

    /// Of one channel.
    pub fn bits(self) -> u32 {
        self.bits
    }

    pub fn channels(self) -> u32 {
        self.channels
    }

    pub fn texel_bytes(self) -> usize {
        (self.bits / 8 * self.channels) as usize
    }

    /// Whether its values can be read as fractions of their range.
    pub fn can_normalize(self) -> bool {
        self.kind != ChannelKind::Float && self.bits < 32
    }
}
