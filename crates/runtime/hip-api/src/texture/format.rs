//! The three ways in which C names a texel's format.

use rosehip_runtime::texture::ChannelKind::{self, Float, Signed, Unsigned};
use rosehip_runtime::texture::Format;

use crate::entry::{plain_entry_points, unsupported};
use crate::prelude::*;

/// In the order of `hipResourceViewFormat`.
const CHANNELS: [(hipArray_Format, ChannelKind, u32); 8] = [
    (HIP_AD_FORMAT_UNSIGNED_INT8, Unsigned, 8),
    (HIP_AD_FORMAT_SIGNED_INT8, Signed, 8),
    (HIP_AD_FORMAT_UNSIGNED_INT16, Unsigned, 16),
    (HIP_AD_FORMAT_SIGNED_INT16, Signed, 16),
    (HIP_AD_FORMAT_UNSIGNED_INT32, Unsigned, 32),
    (HIP_AD_FORMAT_SIGNED_INT32, Signed, 32),
    (HIP_AD_FORMAT_HALF, Float, 16),
    (HIP_AD_FORMAT_FLOAT, Float, 32),
];

pub fn from_channels(hipChannelFormatDesc { x, y, z, w, f }: hipChannelFormatDesc) -> Result<Format> {
    let kind = [Signed, Unsigned, Float].get(f as usize).copied().ok_or(Error::InvalidValue)?;
    let widths = [x, y, z, w];
    let channels = widths.iter().take_while(|&&bits| bits == x).count();
    ensure(widths[channels..].iter().all(|&bits| bits == 0), Error::InvalidValue)?;
    Format::new(kind, x as u32, channels as u32)
}

pub fn to_channels(format: Format) -> hipChannelFormatDesc {
    let [x, y, z, w] =
        [0, 1, 2, 3].map(|index| if index < format.channels() { format.bits() as i32 } else { 0 });
    hipChannelFormatDesc { x, y, z, w, f: format.kind() as hipChannelFormatKind }
}

pub fn from_driver(format: hipArray_Format, channels: u32) -> Result<Format> {
    let &(_, kind, bits) = CHANNELS.iter().find(|(name, ..)| *name == format).ok_or(Error::InvalidValue)?;
    Format::new(kind, bits, channels)
}

/// With the number of channels.
pub fn to_driver(format: Format) -> (hipArray_Format, u32) {
    let named = CHANNELS.iter().find(|&&(_, kind, bits)| (kind, bits) == (format.kind(), format.bits()));
    (named.expect("every format has a name").0, format.channels())
}

/// The format as which a view reads texels that are stored as `stored`.
pub fn from_view(view: hipResourceViewFormat, stored: Format) -> Result<Format> {
    match view {
        hipResViewFormatNone => Ok(stored),
        hipResViewFormatUnsignedChar1..=hipResViewFormatFloat4 => {
            let index = (view - hipResViewFormatUnsignedChar1) as usize;
            let format = from_driver(CHANNELS[index / 3].0, 1 << (index % 3))?;
            ensure(format.texel_bytes() == stored.texel_bytes(), Error::InvalidValue).map(|()| format)
        }
        hipResViewFormatUnsignedBlockCompressed1..=hipResViewFormatUnsignedBlockCompressed7 => {
            Err(unsupported("a block-compressed texture"))
        }
        _ => Err(Error::InvalidValue),
    }
}

plain_entry_points! {
    fn hipCreateChannelDesc(x: i32, y: i32, z: i32, w: i32, f: hipChannelFormatKind) -> hipChannelFormatDesc {
        hipChannelFormatDesc { x, y, z, w, f }
    } else {
        hipChannelFormatDesc::default()
    }
}
