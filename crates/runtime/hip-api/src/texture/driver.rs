//! Texture objects in the driver API's structures, whose enums have the runtime API's values.

use super::format;
use super::object::{self, Definition};
use crate::prelude::*;

/// Makes a structure from another's fields of the same names, with the rest as given or zero.
macro_rules! converted {
    ($from:expr => $to:ident { $($same:ident)* $(; $($field:ident: $value:expr),*)? }) => {{
        let mut converted = $to::default();
        $(converted.$same = $from.$same;)*
        $($(converted.$field = $value;)*)?
        converted
    }};
}

/// The three settings that the driver API packs into flags.
pub struct Flags {
    pub read_mode: hipTextureReadMode,
    pub normalized_coordinates: i32,
    pub srgb: i32,
}

impl Flags {
    pub fn unpack(flags: u32) -> Self {
        let has = |flag: u32| flags & flag != 0;
        Self {
            read_mode: if has(HIP_TRSF_READ_AS_INTEGER) {
                hipReadModeElementType
            } else {
                hipReadModeNormalizedFloat
            },
            normalized_coordinates: has(HIP_TRSF_NORMALIZED_COORDINATES).into(),
            srgb: has(HIP_TRSF_SRGB).into(),
        }
    }

    pub fn pack(self) -> u32 {
        let flag = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
        flag(self.read_mode == hipReadModeElementType, HIP_TRSF_READ_AS_INTEGER)
            | flag(self.normalized_coordinates != 0, HIP_TRSF_NORMALIZED_COORDINATES)
            | flag(self.srgb != 0, HIP_TRSF_SRGB)
    }
}

macro_rules! converted_texture {
    ($from:expr => $to:ident { $($rest:tt)* }) => {
        converted!($from => $to {
            addressMode filterMode borderColor maxAnisotropy mipmapFilterMode mipmapLevelBias minMipmapLevelClamp
            maxMipmapLevelClamp; $($rest)*
        })
    };
}

macro_rules! converted_view {
    ($from:expr => $to:ident) => {
        converted!($from => $to { format width height depth firstMipmapLevel lastMipmapLevel firstLayer lastLayer })
    };
}

fn resource_from(driver: HIP_RESOURCE_DESC) -> Result<hipResourceDesc> {
    // SAFETY: the members hold only numbers.
    let (array, linear, pitched) = unsafe { (driver.res.array, driver.res.linear, driver.res.pitch2D) };
    let desc = || format::from_driver(linear.format, linear.numChannels).map(format::to_channels);
    let mut resource = hipResourceDesc { resType: driver.resType, ..Default::default() };
    match driver.resType {
        hipResourceTypeLinear => {
            resource.res.linear =
                converted!(linear => hipResourceDesc_res_linear { devPtr sizeInBytes; desc: desc()? });
        }
        hipResourceTypePitch2D => {
            resource.res.pitch2D = converted!(pitched => hipResourceDesc_res_pitch2D { devPtr width height pitchInBytes; desc: desc()? });
        }
        // A mipmapped array's handle lies in the same place.
        _ => resource.res.array.array = array.hArray,
    }
    Ok(resource)
}

fn resource_for_driver(resource: hipResourceDesc) -> Result<HIP_RESOURCE_DESC> {
    // SAFETY: the members hold only numbers.
    let (array, linear, pitched) = unsafe { (resource.res.array, resource.res.linear, resource.res.pitch2D) };
    let mut driver = HIP_RESOURCE_DESC { resType: resource.resType, ..Default::default() };
    if matches!(resource.resType, hipResourceTypeArray | hipResourceTypeMipmappedArray) {
        driver.res.array.hArray = array.array;
        return Ok(driver);
    }
    let (format, channels) = format::to_driver(format::from_channels(linear.desc)?);
    if resource.resType == hipResourceTypeLinear {
        driver.res.linear = converted!(linear => HIP_RESOURCE_DESC_res_linear {
            devPtr sizeInBytes; format: format, numChannels: channels
        });
    } else {
        driver.res.pitch2D = converted!(pitched => HIP_RESOURCE_DESC_res_pitch2D {
            devPtr width height pitchInBytes; format: format, numChannels: channels
        });
    }
    Ok(driver)
}

entry_points! {
    fn hipTexObjectCreate(
        object: Out<Address>, resource: In<HIP_RESOURCE_DESC>, texture: In<HIP_TEXTURE_DESC>,
        view: In<HIP_RESOURCE_VIEW_DESC>,
    ) {
        let (resource, texture) = (resource_from(resource.read()?)?, texture.read()?);
        let flags = Flags::unpack(texture.flags);
        let texture = converted_texture!(texture => hipTextureDesc {
            readMode: flags.read_mode, normalizedCoords: flags.normalized_coordinates, sRGB: flags.srgb
        });
        let view = view.read().ok().map(|view| converted_view!(view => hipResourceViewDesc));
        object.fill(|| object::create(Definition { resource, texture, view }))
    }

    fn hipTexObjectDestroy(object: Address) {
        object::destroy(object)
    }

    fn hipTexObjectGetResourceDesc(resource: Out<HIP_RESOURCE_DESC>, object: Address) {
        resource.set(resource_for_driver(object::definition(object)?.resource)?)
    }

    fn hipTexObjectGetTextureDesc(description: Out<HIP_TEXTURE_DESC>, object: Address) {
        let texture = object::definition(object)?.texture;
        let flags =
            Flags { read_mode: texture.readMode, normalized_coordinates: texture.normalizedCoords, srgb: texture.sRGB };
        description.set(converted_texture!(texture => HIP_TEXTURE_DESC { flags: flags.pack() }))
    }

    fn hipTexObjectGetResourceViewDesc(description: Out<HIP_RESOURCE_VIEW_DESC>, object: Address) {
        let view = object::definition(object)?.view.unwrap_or_default();
        description.set(converted_view!(view => HIP_RESOURCE_VIEW_DESC))
    }
}
