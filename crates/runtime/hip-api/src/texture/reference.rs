//! Texture references. Binding one makes a texture object, and stores that in the reference's twin on the device.

use std::collections::BTreeMap;
use std::mem::offset_of;

use parking_lot::Mutex;
use rosehip_runtime::code::{Program, registry};
use rosehip_runtime::memory;

use super::driver::Flags;
use super::format;
use super::object::{self, Definition};
use crate::code::module;
use crate::memory::copy::{linear, perform};
use crate::prelude::*;

/// The program's `textureReference*`.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Reference(In<textureReference>);

/// What the C structure has no room for.
#[derive(Default)]
struct Extras {
    border: [f32; 4],
    /// For a reference from `hipModuleGetTexRef`, the variable that it stands for.
    in_module: Option<(Arc<Program>, String)>,
}

/// By the reference's address.
static EXTRAS: Mutex<BTreeMap<Address, Extras>> = Mutex::new(BTreeMap::new());

impl Reference {
    fn read(self) -> Result<textureReference> {
        self.0.read()
    }

    fn edit(self, change: impl FnOnce(&mut textureReference)) -> Result<()> {
        let mut reference = self.read()?;
        change(&mut reference);
        // SAFETY: the pointer was just read through, and HIP writes even to references that it takes as const.
        unsafe { (self.0.address() as *mut textureReference).write_unaligned(reference) };
        Ok(())
    }

    fn extras<T>(self, access: impl FnOnce(&mut Extras) -> T) -> T {
        access(EXTRAS.lock().entry(self.0.address()).or_default())
    }

    fn twin(self) -> Result<Address> {
        let variable = match self.extras(|extras| extras.in_module.clone()) {
            Some((program, name)) => program.variable(thread::device(), &name),
            None => registry::variable(thread::device(), self.0.address()),
        };
        let twin = variable.ok().filter(|variable| variable.bytes >= size_of::<textureReference>());
        twin.map(|variable| variable.address).ok_or(Error::InvalidTexture)
    }

    fn resource(self) -> Result<hipResourceDesc> {
        Ok(object::definition(self.read()?.textureObject.addr())?.resource)
    }

    fn bind(self, resource: hipResourceDesc) -> Result<()> {
        let (reference, twin) = (self.read()?, self.twin()?);
        let texture = hipTextureDesc {
            addressMode: reference.addressMode,
            filterMode: reference.filterMode,
            readMode: reference.readMode,
            sRGB: reference.sRGB,
            borderColor: self.extras(|extras| extras.border),
            normalizedCoords: reference.normalized,
            maxAnisotropy: reference.maxAnisotropy,
            mipmapFilterMode: reference.mipmapFilterMode,
            mipmapLevelBias: reference.mipmapLevelBias,
            minMipmapLevelClamp: reference.minMipmapLevelClamp,
            maxMipmapLevelClamp: reference.maxMipmapLevelClamp,
        };
        self.replace_object(twin, object::create(Definition { resource, texture, view: None })?)
    }

    fn replace_object(self, twin: Address, object: Address) -> Result<()> {
        let old = self.read()?.textureObject.addr();
        // Kernels that were launched before must still see the old object.
        platform::wait_for_all(thread::device())?;
        let field = twin + offset_of!(textureReference, textureObject);
        perform(linear(field, &raw const object as Address, size_of::<Address>(), hipMemcpyHostToDevice)?)?;
        self.edit(|reference| reference.textureObject = object as hipTextureObject_t)?;
        object::definition(old).map_or(Ok(()), |_| object::destroy(old))
    }

    /// A change made through the driver API reaches a bound reference at once.
    fn set(self, change: impl FnOnce(&mut textureReference)) -> Result<()> {
        self.edit(change)?;
        self.resource().map_or(Ok(()), |resource| self.bind(resource))
    }

    fn bind_array(self, resType: hipResourceType, handle: Address) -> Result<()> {
        let mut resource = hipResourceDesc { resType, ..Default::default() };
        resource.res.array.array = handle as hipArray_t;
        self.bind(resource)
    }

    /// The handle or address that the reference is bound to, with which every kind of resource starts.
    fn bound(self, resType: hipResourceType) -> Result<Address> {
        let resource = self.resource()?;
        ensure(resource.resType == resType, Error::InvalidValue)?;
        // SAFETY: the members hold only numbers.
        Ok(unsafe { resource.res.array.array }.addr())
    }

    /// The size is cut to what the allocation has, since it defaults to the largest.
    fn bind_linear(self, address: Address, desc: hipChannelFormatDesc, bytes: usize) -> Result<()> {
        let allocation = memory::find(address).ok_or(Error::InvalidValue)?;
        let sizeInBytes = bytes.min(allocation.address + allocation.bytes - address);
        let mut resource = hipResourceDesc { resType: hipResourceTypeLinear, ..Default::default() };
        resource.res.linear =
            hipResourceDesc_res_linear { devPtr: address as *mut c_void, desc, sizeInBytes };
        self.bind(resource)
    }

    fn bind_pitched(self, pitch2D: hipResourceDesc_res_pitch2D) -> Result<()> {
        self.bind(hipResourceDesc { resType: hipResourceTypePitch2D, res: hipResourceDesc_res { pitch2D } })
    }
}

fn axis(dimension: i32) -> Result<usize> {
    usize::try_from(dimension).ok().filter(|&axis| axis < 3).ok_or(Error::InvalidValue)
}

fn filter(mode: hipTextureFilterMode) -> Result<hipTextureFilterMode> {
    ensure(mode <= hipFilterModeLinear, Error::InvalidValue).map(|()| mode)
}

// Any aligned address can be bound, so the offsets that these calls report are zero.
entry_points! {
    fn hipBindTexture(
        offset: Out<usize>, reference: Reference, address: Address, channels: In<hipChannelFormatDesc>, bytes: usize,
    ) {
        offset.set_if_given(0);
        reference.bind_linear(address, channels.read()?, bytes)
    }

    fn hipBindTexture2D(
        offset: Out<usize>, reference: Reference, devPtr: *mut c_void, channels: In<hipChannelFormatDesc>,
        width: usize, height: usize, pitchInBytes: usize,
    ) {
        offset.set_if_given(0);
        reference.bind_pitched(hipResourceDesc_res_pitch2D { devPtr, desc: channels.read()?, width, height, pitchInBytes })
    }

    fn hipBindTextureToArray(reference: Reference, array: Address, channels: In<hipChannelFormatDesc>) {
        format::from_channels(channels.read()?)?;
        reference.bind_array(hipResourceTypeArray, array)
    }

    fn hipBindTextureToMipmappedArray(reference: Reference, mipmap: Address, channels: In<hipChannelFormatDesc>) {
        format::from_channels(channels.read()?)?;
        reference.bind_array(hipResourceTypeMipmappedArray, mipmap)
    }

    fn hipUnbindTexture(reference: Reference) {
        reference.read()?;
        reference.replace_object(reference.twin()?, 0)
    }

    fn hipGetTextureAlignmentOffset(offset: Out<usize>, reference: Reference) {
        reference.read().and(offset.set(0))
    }

    fn hipGetTextureReference(reference: Out<Address>, symbol: Reference) {
        reference.fill(|| symbol.twin().map(|_| symbol.0.address()))
    }

    /// Each variable has one reference, which lasts as long as the process.
    fn hipModuleGetTexRef(reference: Out<Address>, module: hipModule_t, name: Text) {
        reference.check()?;
        let (name, program) = (name.name()?, module::resolve(module)?.program.clone());
        program.variable(thread::device(), name)?;
        let mut extras = EXTRAS.lock();
        let is_same = |(known, known_name): &(Arc<Program>, String)| Arc::ptr_eq(known, &program) && known_name == name;
        if let Some((&address, _)) = extras.iter().find(|(_, extras)| extras.in_module.as_ref().is_some_and(is_same)) {
            return reference.set(address);
        }
        let fresh = textureReference { addressMode: [hipAddressModeClamp; 3], ..Default::default() };
        let address = Box::into_raw(Box::new(fresh)) as Address;
        extras.insert(address, Extras { in_module: Some((program, name.to_owned())), ..Default::default() });
        reference.set(address)
    }

    fn hipTexRefSetAddress(offset: Out<usize>, reference: Reference, address: Address, bytes: usize) {
        offset.set_if_given(0);
        reference.bind_linear(address, reference.read()?.channelDesc, bytes)
    }

    fn hipTexRefSetAddress2D(
        reference: Reference, shape: In<HIP_ARRAY_DESCRIPTOR>, devPtr: *mut c_void, pitchInBytes: usize,
    ) {
        let HIP_ARRAY_DESCRIPTOR { Width: width, Height: height, Format, NumChannels } = shape.read()?;
        let desc = format::to_channels(format::from_driver(Format, NumChannels)?);
        reference.bind_pitched(hipResourceDesc_res_pitch2D { devPtr, desc, width, height, pitchInBytes })
    }

    fn hipTexRefGetAddress(address: Out<Address>, reference: Reference) {
        address.set(reference.bound(hipResourceTypeLinear).or(reference.bound(hipResourceTypePitch2D))?)
    }

    fn hipTexRefSetArray(reference: Reference, array: Address, flags: u32) {
        ensure(flags == HIP_TRSA_OVERRIDE_FORMAT, Error::InvalidValue)?;
        reference.bind_array(hipResourceTypeArray, array)
    }

    fn hipTexRefGetArray(array: Out<Address>, reference: Reference) {
        array.set(reference.bound(hipResourceTypeArray)?)
    }

    fn hipTexRefSetMipmappedArray(reference: Reference, mipmap: Address, flags: u32) {
        ensure(flags == HIP_TRSA_OVERRIDE_FORMAT, Error::InvalidValue)?;
        reference.bind_array(hipResourceTypeMipmappedArray, mipmap)
    }

    fn hipTexRefGetMipMappedArray(mipmap: Out<Address>, reference: Reference) {
        mipmap.set(reference.bound(hipResourceTypeMipmappedArray)?)
    }

    fn hipTexRefSetFormat(reference: Reference, format: hipArray_Format, channels: u32) {
        let desc = format::to_channels(format::from_driver(format, channels)?);
        reference.edit(|it| (it.channelDesc, it.format, it.numChannels) = (desc, format, channels as i32))
    }

    fn hipTexRefGetFormat(format: Out<hipArray_Format>, channels: Out<u32>, reference: Reference) {
        let described = format::to_driver(format::from_channels(reference.read()?.channelDesc)?);
        format.set_if_given(described.0);
        channels.set_if_given(described.1);
        Ok(())
    }

    fn hipTexRefSetFlags(reference: Reference, flags: u32) {
        let Flags { read_mode, normalized_coordinates, srgb } = Flags::unpack(flags);
        reference.set(|it| (it.readMode, it.normalized, it.sRGB) = (read_mode, normalized_coordinates, srgb))
    }

    fn hipTexRefGetFlags(flags: Out<u32>, reference: Reference) {
        let textureReference { readMode, normalized, sRGB, .. } = reference.read()?;
        flags.set(Flags { read_mode: readMode, normalized_coordinates: normalized, srgb: sRGB }.pack())
    }

    fn hipTexRefSetAddressMode(reference: Reference, dimension: i32, mode: hipTextureAddressMode) {
        ensure(mode <= hipAddressModeBorder, Error::InvalidValue)?;
        let axis = axis(dimension)?;
        reference.set(|it| it.addressMode[axis] = mode)
    }

    fn hipTexRefGetAddressMode(mode: Out<hipTextureAddressMode>, reference: Reference, dimension: i32) {
        mode.set(reference.read()?.addressMode[axis(dimension)?])
    }

    fn hipTexRefSetBorderColor(reference: Reference, colour: In<[f32; 4]>) {
        let colour = reference.read().and(colour.read())?;
        reference.extras(|extras| extras.border = colour);
        reference.set(|_| ())
    }

    fn hipTexRefGetBorderColor(colour: Out<[f32; 4]>, reference: Reference) {
        reference.read()?;
        colour.set(reference.extras(|extras| extras.border))
    }

    fn hipTexRefSetFilterMode(reference: Reference, mode: hipTextureFilterMode) {
        let mode = filter(mode)?;
        reference.set(|it| it.filterMode = mode)
    }

    fn hipTexRefGetFilterMode(mode: Out<hipTextureFilterMode>, reference: Reference) {
        mode.set(reference.read()?.filterMode)
    }

    fn hipTexRefSetMipmapFilterMode(reference: Reference, mode: hipTextureFilterMode) {
        let mode = filter(mode)?;
        reference.set(|it| it.mipmapFilterMode = mode)
    }

    fn hipTexRefGetMipmapFilterMode(mode: Out<hipTextureFilterMode>, reference: Reference) {
        mode.set(reference.read()?.mipmapFilterMode)
    }

    fn hipTexRefSetMaxAnisotropy(reference: Reference, ratio: u32) {
        reference.set(|it| it.maxAnisotropy = ratio)
    }

    fn hipTexRefGetMaxAnisotropy(ratio: Out<u32>, reference: Reference) {
        ratio.set(reference.read()?.maxAnisotropy)
    }

    fn hipTexRefSetMipmapLevelBias(reference: Reference, bias: f32) {
        reference.set(|it| it.mipmapLevelBias = bias)
    }

    fn hipTexRefGetMipmapLevelBias(bias: Out<f32>, reference: Reference) {
        bias.set(reference.read()?.mipmapLevelBias)
    }

    fn hipTexRefSetMipmapLevelClamp(reference: Reference, least: f32, greatest: f32) {
        reference.set(|it| (it.minMipmapLevelClamp, it.maxMipmapLevelClamp) = (least, greatest))
    }

    fn hipTexRefGetMipmapLevelClamp(least: Out<f32>, greatest: Out<f32>, reference: Reference) {
        let reference = reference.read()?;
        least.set(reference.minMipmapLevelClamp).and(greatest.set(reference.maxMipmapLevelClamp))
    }
}
