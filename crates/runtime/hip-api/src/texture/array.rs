//! Making, describing and freeing arrays and mipmapped arrays.

use rosehip_runtime::memory::ArrayMemory;
use rosehip_runtime::texture::{Array, ArrayShape, Format, Layout, Mipmap};

use super::format;
use crate::arguments::only_flags;
use crate::device::properties::describe;
use crate::prelude::*;

static ARRAYS: Table<Array> = Table::new();
static MIPMAPS: Table<Mipmap> = Table::new();

pub fn resolve(handle: hipArray_const_t) -> Result<Arc<Array>> {
    ARRAYS.get(handle).filter(|array| array.is_live()).ok_or(Error::InvalidHandle)
}

pub fn resolve_mipmap(handle: hipMipmappedArray_const_t) -> Result<Arc<Mipmap>> {
    MIPMAPS.get(handle).filter(|mipmap| mipmap.levels[0].is_live()).ok_or(Error::InvalidHandle)
}

pub fn array_memory(handle: hipArray_t) -> Result<ArrayMemory> {
    Ok(resolve(handle)?.memory(handle.addr()))
}

fn shape(format: Format, size: [usize; 3], flags: u32) -> Result<ArrayShape> {
    only_flags(flags, hipArrayLayered | hipArraySurfaceLoadStore | hipArrayCubemap | hipArrayTextureGather)?;
    let layout = match (flags & hipArrayCubemap != 0, flags & hipArrayLayered != 0) {
        (false, false) => Layout::Plain,
        (false, true) => Layout::Layered,
        (true, false) => Layout::Cubemap,
        (true, true) => Layout::LayeredCubemap,
    };
    let shape = ArrayShape { format, size, layout, flags };
    let may_gather = layout == Layout::Plain && shape.rank() == 2;
    ensure(may_gather || flags & hipArrayTextureGather == 0, Error::InvalidValue)?;
    let fits = size.into_iter().zip(largest_size(&shape)).all(|(size, limit)| size <= limit as usize);
    ensure(fits, Error::InvalidValue).map(|()| shape)
}

fn largest_size(shape: &ArrayShape) -> [i32; 3] {
    let limits = describe(thread::device());
    let [cube_side, cube_layers] = limits.maxTextureCubemapLayered;
    match (shape.layout, shape.rank()) {
        (Layout::Plain, 1) => [limits.maxTexture1D, 0, 0],
        (Layout::Plain, 2) => [limits.maxTexture2D[0], limits.maxTexture2D[1], 0],
        (Layout::Plain, _) => limits.maxTexture3D,
        (Layout::Layered, 1) => [limits.maxTexture1DLayered[0], 0, limits.maxTexture1DLayered[1]],
        (Layout::Layered, _) => limits.maxTexture2DLayered,
        (Layout::Cubemap | Layout::LayeredCubemap, _) => [cube_side, cube_side, cube_layers],
    }
}

fn runtime_shape(channels: In<hipChannelFormatDesc>, size: hipExtent, flags: u32) -> Result<ArrayShape> {
    shape(format::from_channels(channels.read()?)?, [size.width, size.height, size.depth], flags)
}

fn driver_shape(given: HIP_ARRAY3D_DESCRIPTOR) -> Result<ArrayShape> {
    let HIP_ARRAY3D_DESCRIPTOR { Width, Height, Depth, Format, NumChannels, Flags } = given;
    shape(format::from_driver(Format, NumChannels)?, [Width, Height, Depth], Flags)
}

fn driver_description(handle: hipArray_t) -> Result<HIP_ARRAY3D_DESCRIPTOR> {
    let ArrayShape { format, size: [Width, Height, Depth], flags: Flags, .. } = resolve(handle)?.shape;
    let (Format, NumChannels) = format::to_driver(format);
    Ok(HIP_ARRAY3D_DESCRIPTOR { Width, Height, Depth, Format, NumChannels, Flags })
}

fn create(array: Out<hipArray_t>, shape: ArrayShape) -> Result<()> {
    array.fill(|| Ok(ARRAYS.insert(Array::new(thread::device(), shape)?)))
}

fn destroy(handle: hipArray_t) -> Result<()> {
    ensure(!handle.is_null(), Error::InvalidValue)?;
    ARRAYS.get(handle).ok_or(Error::ContextIsDestroyed)?.free()?;
    ARRAYS.remove(handle).map(drop).ok_or(Error::ContextIsDestroyed)
}

fn create_mipmap(mipmap: Out<hipMipmappedArray_t>, shape: ArrayShape, levels: u32) -> Result<()> {
    mipmap.fill(|| Ok(MIPMAPS.insert(Arc::new(Mipmap::new(thread::device(), shape, levels)?))))
}

fn destroy_mipmap(handle: hipMipmappedArray_t) -> Result<()> {
    ensure(!handle.is_null(), Error::InvalidValue)?;
    let mipmap = MIPMAPS.get(handle).ok_or(Error::ContextIsDestroyed)?;
    mipmap.free()?;
    for level in &mipmap.levels {
        ARRAYS.remove(ARRAYS.insert::<hipArray>(level.clone()));
    }
    MIPMAPS.remove(handle).map(drop).ok_or(Error::ContextIsDestroyed)
}

fn level(mipmap: hipMipmappedArray_const_t, index: u32) -> Result<hipArray_t> {
    let level = resolve_mipmap(mipmap)?.levels.get(index as usize).cloned();
    Ok(ARRAYS.insert(level.ok_or(Error::InvalidValue)?))
}

entry_points! {
    fn hipMallocArray(
        array: Out<hipArray_t>, channels: In<hipChannelFormatDesc>, width: usize, height: usize, flags: u32,
    ) {
        create(array, runtime_shape(channels, hipExtent { width, height, depth: 0 }, flags)?)
    }

    fn hipMalloc3DArray(array: Out<hipArray_t>, channels: In<hipChannelFormatDesc>, size: hipExtent, flags: u32) {
        create(array, runtime_shape(channels, size, flags)?)
    }

    fn hipArrayCreate(array: Out<hipArray_t>, description: In<HIP_ARRAY_DESCRIPTOR>) {
        let HIP_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels } = description.read()?;
        create(array, shape(format::from_driver(Format, NumChannels)?, [Width, Height, 0], 0)?)
    }

    fn hipArray3DCreate(array: Out<hipArray_t>, description: In<HIP_ARRAY3D_DESCRIPTOR>) {
        create(array, driver_shape(description.read()?)?)
    }

    fn hipFreeArray(array: hipArray_t) {
        destroy(array)
    }

    fn hipArrayDestroy(array: hipArray_t) {
        destroy(array)
    }

    fn hipGetChannelDesc(channels: Out<hipChannelFormatDesc>, array: hipArray_const_t) {
        channels.fill(|| Ok(format::to_channels(resolve(array)?.shape.format)))
    }

    fn hipArrayGetInfo(channels: Out<hipChannelFormatDesc>, size: Out<hipExtent>, flags: Out<u32>, array: hipArray_t) {
        let shape = resolve(array)?.shape;
        let [width, height, depth] = shape.size;
        channels.set_if_given(format::to_channels(shape.format));
        size.set_if_given(hipExtent { width, height, depth });
        flags.set_if_given(shape.flags);
        Ok(())
    }

    fn hipArrayGetDescriptor(description: Out<HIP_ARRAY_DESCRIPTOR>, array: hipArray_t) {
        let HIP_ARRAY3D_DESCRIPTOR { Width, Height, Format, NumChannels, .. } = driver_description(array)?;
        description.set(HIP_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels })
    }

    fn hipArray3DGetDescriptor(description: Out<HIP_ARRAY3D_DESCRIPTOR>, array: hipArray_t) {
        description.set(driver_description(array)?)
    }

    fn hipMallocMipmappedArray(
        mipmap: Out<hipMipmappedArray_t>, channels: In<hipChannelFormatDesc>, size: hipExtent, levels: u32, flags: u32,
    ) {
        create_mipmap(mipmap, runtime_shape(channels, size, flags)?, levels)
    }

    fn hipMipmappedArrayCreate(mipmap: Out<hipMipmappedArray_t>, description: In<HIP_ARRAY3D_DESCRIPTOR>, levels: u32) {
        create_mipmap(mipmap, driver_shape(description.read()?)?, levels)
    }

    fn hipFreeMipmappedArray(mipmap: hipMipmappedArray_t) {
        destroy_mipmap(mipmap)
    }

    fn hipMipmappedArrayDestroy(mipmap: hipMipmappedArray_t) {
        destroy_mipmap(mipmap)
    }

    fn hipGetMipmappedArrayLevel(array: Out<hipArray_t>, mipmap: hipMipmappedArray_const_t, index: u32) {
        array.fill(|| level(mipmap, index))
    }

    fn hipMipmappedArrayGetLevel(array: Out<hipArray_t>, mipmap: hipMipmappedArray_const_t, index: u32) {
        array.fill(|| level(mipmap, index))
    }
}
