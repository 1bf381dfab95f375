//! Arrays and mipmapped arrays.

use std::sync::Arc;

use super::storage::Storage;
use super::{Format, Image};
use crate::memory::ArrayMemory;
use crate::{Device, Error, Result, ensure, graph};

/// A surface may be accessed with a wider type than its texels.
const ROW_ALIGNMENT: usize = 16;

/// What the third dimension counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Plain,
    Layered,
    Cubemap,
    LayeredCubemap,
}

#[derive(Clone, Copy, Debug)]
pub struct ArrayShape {
    pub format: Format,
    /// In texels, with zero for a dimension that the array lacks.
    pub size: [usize; 3],
    pub layout: Layout,
    /// As the program gave them.
    pub flags: u32,
}

pub struct Array {
    pub shape: ArrayShape,
    pub device: &'static Device,
    storage: Storage,
    row_pitch: usize,
}

pub struct Mipmap {
    /// There is at least one.
    pub levels: Vec<Arc<Array>>,
}

impl ArrayShape {
    /// How many dimensions each layer has.
    pub fn rank(&self) -> usize {
        match self.size {
            [_, 0, _] => 1,
            [_, _, depth] if depth == 0 || self.layout != Layout::Plain => 2,
            _ => 3,
        }
    }

    pub fn check(&self) -> Result<()> {
        let [width, height, depth] = self.size;
        let has_layout = match self.layout {
            Layout::Plain => height != 0 || depth == 0,
            Layout::Layered => depth != 0,
            Layout::Cubemap => width == height && depth == 6,
            Layout::LayeredCubemap => width == height && depth != 0 && depth.is_multiple_of(6),
        };
        ensure(width != 0 && has_layout, Error::InvalidValue)
    }

    fn extent(&self) -> [usize; 3] {
        self.size.map(|size| size.max(1))
    }

    /// The shape of a mipmap's next level. Layers and faces do not shrink.
    fn halved(mut self) -> Self {
        let rank = self.rank();
        self.size[..rank].iter_mut().for_each(|size| *size = (*size / 2).max(1));
        self
    }
}

impl Array {
    pub fn new(device: &'static Device, shape: ArrayShape) -> Result<Arc<Self>> {
        graph::check_unsafe_call()?;
        shape.check()?;
        let [width, height, depth] = shape.extent();
        let row_bytes = width.checked_mul(shape.format.texel_bytes());
        let row_pitch = row_bytes.and_then(|bytes| bytes.checked_next_multiple_of(ROW_ALIGNMENT));
        let row_pitch = row_pitch.ok_or(Error::InvalidValue)?;
        let bytes = row_pitch.checked_mul(height).and_then(|slice| slice.checked_mul(depth));
        let storage = Storage::new(device, bytes.ok_or(Error::InvalidValue)?)?;
        Ok(Arc::new(Self { shape, device, storage, row_pitch }))
    }

    /// False once it is freed, or its device reset.
    pub fn is_live(&self) -> bool {
        self.storage.is_live()
    }

    pub fn free(&self) -> Result<()> {
        self.storage.free()
    }

    /// `handle` is what the program calls the array.
    pub fn memory(&self, handle: usize) -> ArrayMemory {
        let Image { address, row_pitch, slice_pitch, size: extent } = self.image();
        let element_bytes = self.shape.format.texel_bytes();
        ArrayMemory { handle, address, row_pitch, slice_pitch, extent, element_bytes }
    }

    pub fn image(&self) -> Image {
        let size = self.shape.extent();
        Image {
            address: self.storage.address,
            row_pitch: self.row_pitch,
            slice_pitch: self.row_pitch * size[1],
            size,
        }
    }
}

impl Mipmap {
    /// The number of levels is clamped to what the shape allows, which is at least one.
    pub fn new(device: &'static Device, mut shape: ArrayShape, levels: u32) -> Result<Self> {
        shape.check()?;
        let longest_side = shape.size[..shape.rank()].iter().fold(1, |longest, &side| side.max(longest));
        let mut mipmap = Self { levels: Vec::new() };
        for _ in 0..levels.clamp(1, longest_side.ilog2() + 1) {
            match Array::new(device, shape) {
                Ok(level) => mipmap.levels.push(level),
                Err(error) => return mipmap.free().and(Err(error)),
            }
            shape = shape.halved();
        }
        Ok(mipmap)
    }

    pub fn free(&self) -> Result<()> {
        self.levels.iter().try_for_each(|level| level.free())
    }
}
