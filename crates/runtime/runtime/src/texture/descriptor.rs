//! The descriptors that texture and surface objects point to.
//!
//! `include/rosehip/texture/descriptor.h` has the same layout, and is compiled into users' programs. Those
//! find the levels straight after the header, so the header grows at its front: an object points past a
//! prefix, in which later fields lie at fixed distances before it.

use rosehip_device::{Command, Copy, Extent, Strided};

use super::storage::Storage;
use super::{ChannelKind, Format};
use crate::{Address, Device, Error, Result, ensure, memory};

/// Zero wherever it has no field yet. It may be made longer.
const PREFIX_BYTES: usize = 64;
const HEADER_BYTES: usize = 72;
const LEVEL_BYTES: usize = 32;

/// Numbered as `hipTextureAddressMode` is, which descriptors store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AddressMode {
    Wrap = 0,
    #[default]
    Clamp = 1,
    Mirror = 2,
    Border = 3,
}

/// How a texture is read. The default reads texels as they are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sampling {
    pub address_modes: [AddressMode; 3],
    pub normalized_coordinates: bool,
    pub normalized_values: bool,
    pub srgb: bool,
    pub linear: bool,
    pub linear_between_levels: bool,
    pub border: [f32; 4],
    pub level_bias: f32,
    pub level_range: [f32; 2],
}

/// One level's texels.
#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub address: Address,
    pub row_pitch: usize,
    pub slice_pitch: usize,
    /// In texels. Unused dimensions are 1.
    pub size: [usize; 3],
}

pub struct Descriptor(Storage);

impl Image {
    /// Rows of texels in memory that the program allocated.
    pub fn pitched(
        address: Address,
        format: Format,
        [width, height]: [usize; 2],
        row_pitch: usize,
    ) -> Result<Self> {
        let texel = format.texel_bytes();
        let is_aligned = address.is_multiple_of(texel) && row_pitch.is_multiple_of(texel);
        let has_size = (1..=row_pitch / texel).contains(&width) && height != 0;
        ensure(is_aligned && has_size && i32::try_from(width.max(height)).is_ok(), Error::InvalidValue)?;
        ensure(height == 1 || row_pitch <= memory::MAX_PITCH, Error::InvalidValue)?;
        let allocation = memory::holding(address, row_pitch * (height - 1) + width * texel)?;
        Ok(Self {
            address: allocation.device_address(address),
            row_pitch,
            slice_pitch: 0,
            size: [width, height, 1],
        })
    }
}

impl Sampling {
    /// Drops the settings that mean nothing for `format`, as a GPU does.
    fn for_format(mut self, format: Format) -> Self {
        self.srgb &= format.kind() == ChannelKind::Unsigned && format.bits() == 8;
        self.normalized_values &= format.can_normalize();
        let reads_floats = self.normalized_values || format.kind() == ChannelKind::Float;
        self.linear &= reads_floats;
        self.linear_between_levels &= reads_floats;
        for mode in &mut self.address_modes {
            if !self.normalized_coordinates && matches!(mode, AddressMode::Wrap | AddressMode::Mirror) {
                *mode = AddressMode::Clamp;
            }
        }
        self
    }
}

impl Descriptor {
    /// `levels` is not empty. Returns once kernels on any stream can use the descriptor.
    pub fn new(device: &Device, format: Format, levels: &[Image], sampling: Sampling) -> Result<Self> {
        let sampling = sampling.for_format(format);
        let table_offset = PREFIX_BYTES + HEADER_BYTES + LEVEL_BYTES * levels.len();
        let table = if sampling.srgb { srgb_table() } else { Vec::new() };
        let storage = Storage::new(device, table_offset + size_of_val(table.as_slice()))?;
        let table_address = if sampling.srgb { storage.address + table_offset } else { 0 };

        let shortcut = shortcut(format, sampling, &levels[0]);
        let mut words = vec![0; PREFIX_BYTES / size_of::<u32>() - shortcut.len()];
        words.extend(shortcut);
        words.extend(header(format, sampling, levels.len()));
        words.extend(split(table_address));
        for level in levels {
            words.extend([level.address, level.slice_pitch].into_iter().flat_map(split));
            words.extend([level.row_pitch].into_iter().chain(level.size).map(|number| number as u32));
        }
        words.extend(table);
        upload(device, storage.address, &words)?;
        Ok(Self(storage))
    }

    /// The value of the object.
    pub fn address(&self) -> Address {
        self.0.address + PREFIX_BYTES
    }

    /// False once it is freed, or its device reset.
    pub fn is_live(&self) -> bool {
        self.0.is_live()
    }

    pub fn free(&self) -> Result<()> {
        self.0.free()
    }
}

fn flags(sampling: Sampling) -> u32 {
    let Sampling { normalized_coordinates, linear, linear_between_levels, normalized_values, .. } = sampling;
    let switches = [normalized_coordinates, linear, linear_between_levels, normalized_values];
    switches.iter().enumerate().map(|(bit, &is_on)| u32::from(is_on) << bit).sum()
}

/// The header's `TextureShortcut`.
fn shortcut(format: Format, sampling: Sampling, first: &Image) -> Vec<u32> {
    const MOST_ALONG_AXIS: usize = 1 << 23;
    let texel = format.texel_bytes();
    let [row, slice] = [first.row_pitch, first.slice_pitch].map(|pitch| pitch / texel);
    let exists = !sampling.normalized_coordinates
        && !sampling.srgb
        && (first.row_pitch | first.slice_pitch).is_multiple_of(texel)
        && first.size.iter().all(|size| (1..=MOST_ALONG_AXIS).contains(size))
        && i32::try_from(row * first.size[1] + slice * (first.size[2] - 1)).is_ok();
    let flags = flags(Sampling { linear_between_levels: false, ..sampling });
    let form = flags | (format.kind() as u32) << 8 | format.bits() << 16 | (texel as u32) << 24;
    let is_clamped =
        |rank: usize| sampling.address_modes[..rank].iter().all(|&mode| mode == AddressMode::Clamp);
    let forms = [1, 2, 3].map(|rank| if exists && is_clamped(rank) { form } else { 0 });
    let last = first.size.map(|size| (size as f32 - 1.0).to_bits());
    forms.into_iter().chain(last).chain([row as u32, slice as u32]).collect()
}

/// All of the header but its last field.
fn header(format: Format, sampling: Sampling, level_count: usize) -> Vec<u32> {
    let [least, greatest] = sampling.level_range.map(|level| level.max(0.0).min((level_count - 1) as f32));

    let mut words = vec![flags(sampling), format.kind() as u32, format.bits(), format.texel_bytes() as u32];
    words.extend(sampling.address_modes.map(|mode| mode as u32));
    words.push(level_count as u32);
    words.extend(sampling.border.into_iter().chain([sampling.level_bias, least, greatest]).map(f32::to_bits));
    words.push(PREFIX_BYTES as u32);
    words
}

fn split(number: usize) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

/// The linear intensity of each sRGB byte, as a float's bits.
fn srgb_table() -> Vec<u32> {
    let decode = |byte: u8| match f64::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    (0..=u8::MAX).map(|byte| (decode(byte) as f32).to_bits()).collect()
}

/// Goes through a queue of its own, so that it waits for none of the program's work.
fn upload(device: &Device, to: Address, words: &[u32]) -> Result<()> {
    let bytes = size_of_val(words);
    let row = |address: Address| Strided { address, row_pitch: bytes, slice_pitch: bytes };
    let extent = Extent { row_bytes: bytes, rows: 1, slices: 1 };
    let queue = device.backend().create_queue(0)?;
    // SAFETY: the destination was just allocated, and `words` outlives the wait.
    unsafe {
        queue.submit(Command::Copy(Copy { to: row(to), from: row(words.as_ptr() as Address), extent }))
    }?;
    Ok(queue.synchronize()?)
}
