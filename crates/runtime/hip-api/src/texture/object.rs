//! Texture and surface objects. An object's value is the address of its descriptor.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use rosehip_runtime::memory::Kind;
use rosehip_runtime::texture::{AddressMode, Array, Descriptor, Format, Image, Layout, Sampling};

use super::{array, format};
use crate::device::properties::{MAX_LINEAR_TEXELS, describe};
use crate::prelude::*;

/// What an object was made from.
#[derive(Clone, Copy, Default)]
pub struct Definition {
    pub resource: hipResourceDesc,
    pub texture: hipTextureDesc,
    pub view: Option<hipResourceViewDesc>,
}

/// The texels that a resource names.
struct Source {
    format: Format,
    levels: Vec<Image>,
    layout: Layout,
}

static OBJECTS: Mutex<BTreeMap<Address, (Arc<Descriptor>, Definition)>> = Mutex::new(BTreeMap::new());

impl Source {
    fn new(resource: &hipResourceDesc) -> Result<Self> {
        let union = &resource.res;
        // SAFETY: the members hold only numbers.
        let (array, mipmap, linear, pitched) =
            unsafe { (union.array, union.mipmap, union.linear, union.pitch2D) };
        match resource.resType {
            hipResourceTypeArray => Ok(Self::of_arrays(&[array::resolve(array.array)?])),
            hipResourceTypeMipmappedArray => {
                Ok(Self::of_arrays(&array::resolve_mipmap(mipmap.mipmap)?.levels))
            }
            hipResourceTypeLinear => {
                let format = format::from_channels(linear.desc)?;
                let mut bytes = linear.sizeInBytes;
                let is_possible = bytes / format.texel_bytes() <= MAX_LINEAR_TEXELS as usize;
                // A GPU lets the size overstate the allocation.
                let allocation = rosehip_runtime::memory::find(linear.devPtr.addr()).filter(|_| is_possible);
                if let Some(allocation) = allocation.filter(|it| it.kind == Kind::Device) {
                    bytes = bytes.min(allocation.address + allocation.bytes - linear.devPtr.addr());
                }
                let width = bytes / format.texel_bytes();
                Self::of_memory(linear.devPtr, format, [width, 1], width * format.texel_bytes())
            }
            hipResourceTypePitch2D => {
                let format = format::from_channels(pitched.desc)?;
                Self::of_memory(pitched.devPtr, format, [pitched.width, pitched.height], pitched.pitchInBytes)
            }
            _ => Err(Error::InvalidValue),
        }
    }

    fn of_arrays(levels: &[Arc<Array>]) -> Self {
        let shape = levels[0].shape;
        Self {
            format: shape.format,
            layout: shape.layout,
            levels: levels.iter().map(|level| level.image()).collect(),
        }
    }

    fn of_memory(address: *mut c_void, format: Format, size: [usize; 2], pitch: usize) -> Result<Self> {
        Ok(Self {
            format,
            layout: Layout::Plain,
            levels: vec![Image::pitched(address.addr(), format, size, pitch)?],
        })
    }

    /// Narrows the source to a view's format, levels and layers.
    fn apply(&mut self, view: &hipResourceViewDesc) -> Result<()> {
        self.format = format::from_view(view.format, self.format)?;
        let levels = self.levels.get(view.firstMipmapLevel as usize..=view.lastMipmapLevel as usize);
        self.levels = levels.filter(|levels| !levels.is_empty()).ok_or(Error::InvalidValue)?.to_vec();
        let slices_per_layer = match self.layout {
            Layout::Layered => 1,
            Layout::LayeredCubemap => 6,
            Layout::Plain | Layout::Cubemap => return Ok(()),
        };
        let (first, end) =
            (view.firstLayer as usize * slices_per_layer, (view.lastLayer as usize + 1) * slices_per_layer);
        for level in &mut self.levels {
            ensure(first < end && end <= level.size[2], Error::InvalidValue)?;
            level.address += first * level.slice_pitch;
            level.size[2] = end - first;
        }
        Ok(())
    }
}

fn sampling(texture: &hipTextureDesc, layout: Layout) -> Result<Sampling> {
    use AddressMode::{Border, Clamp, Mirror, Wrap};
    let mode = |axis: usize| [Wrap, Clamp, Mirror, Border].get(texture.addressMode[axis] as usize).copied();
    let modes = mode(0).zip(mode(1)).zip(mode(2)).map(|((x, y), z)| [x, y, z]).ok_or(Error::InvalidValue)?;
    let are_known = texture.filterMode.max(texture.mipmapFilterMode) <= hipFilterModeLinear;
    ensure(are_known && texture.readMode <= hipReadModeNormalizedFloat, Error::InvalidValue)?;
    // A direction becomes a fraction of a face, whatever the description says.
    let is_cube = matches!(layout, Layout::Cubemap | Layout::LayeredCubemap);
    Ok(Sampling {
        address_modes: if is_cube { [Clamp; 3] } else { modes },
        normalized_coordinates: is_cube || texture.normalizedCoords != 0,
        normalized_values: texture.readMode == hipReadModeNormalizedFloat,
        srgb: texture.sRGB != 0,
        linear: texture.filterMode == hipFilterModeLinear,
        linear_between_levels: texture.mipmapFilterMode == hipFilterModeLinear,
        border: texture.borderColor,
        level_bias: texture.mipmapLevelBias,
        level_range: [texture.minMipmapLevelClamp, texture.maxMipmapLevelClamp],
    })
}

pub fn create(definition: Definition) -> Result<Address> {
    let mut source = Source::new(&definition.resource)?;
    if let Some(view) = &definition.view {
        let is_array =
            matches!(definition.resource.resType, hipResourceTypeArray | hipResourceTypeMipmappedArray);
        ensure(is_array, Error::InvalidValue)?;
        source.apply(view)?;
    }
    let sampling = sampling(&definition.texture, source.layout)?;
    let descriptor = Descriptor::new(thread::device(), source.format, &source.levels, sampling)?;
    let object = descriptor.address();
    OBJECTS.lock().insert(object, (Arc::new(descriptor), definition));
    Ok(object)
}

pub fn destroy(object: Address) -> Result<()> {
    if object == 0 {
        return Ok(());
    }
    let (descriptor, definition) = OBJECTS.lock().remove(&object).ok_or(Error::InvalidValue)?;
    descriptor.free().inspect_err(|_| drop(OBJECTS.lock().insert(object, (descriptor.clone(), definition))))
}

pub fn definition(object: Address) -> Result<Definition> {
    let objects = OBJECTS.lock();
    let live = objects.get(&object).filter(|(descriptor, _)| descriptor.is_live());
    live.map(|&(_, definition)| definition).ok_or(Error::InvalidValue)
}

entry_points! {
    fn hipCreateTextureObject(
        object: Out<Address>, resource: In<hipResourceDesc>, texture: In<hipTextureDesc>,
        view: In<hipResourceViewDesc>,
    ) {
        let definition = Definition { resource: resource.read()?, texture: texture.read()?, view: view.read().ok() };
        object.fill(|| create(definition))
    }

    fn hipDestroyTextureObject(object: Address) {
        destroy(object)
    }

    fn hipGetTextureObjectResourceDesc(resource: Out<hipResourceDesc>, object: Address) {
        resource.set(definition(object)?.resource)
    }

    fn hipGetTextureObjectTextureDesc(texture: Out<hipTextureDesc>, object: Address) {
        texture.set(definition(object)?.texture)
    }

    fn hipGetTextureObjectResourceViewDesc(view: Out<hipResourceViewDesc>, object: Address) {
        view.set(definition(object)?.view.unwrap_or_default())
    }

    fn hipCreateSurfaceObject(object: Out<Address>, resource: In<hipResourceDesc>) {
        let resource = resource.read()?;
        ensure(resource.resType == hipResourceTypeArray, Error::InvalidValue)?;
        object.fill(|| create(Definition { resource, ..Default::default() }))
    }

    fn hipDestroySurfaceObject(object: Address) {
        destroy(object)
    }

    fn hipDeviceGetTexture1DLinearMaxWidth(width: Out<usize>, channels: In<hipChannelFormatDesc>, device: i32) {
        format::from_channels(channels.read()?)?;
        width.set(describe(platform::device(device)?).maxTexture1DLinear as usize)
    }
}
