//! cuSPARSE's products, whose descriptors and buffer are made afresh for each call.

use std::ffi::{CStr, CString};
use std::sync::LazyLock;

use super::{Arguments, Made, Twin, Vendor};
use crate::call::Call;
use crate::failure::{Failure, Result};
use crate::objects::{self, Fields};
use crate::queue::Queue;

fn descriptor(vendor: &'static Vendor, fields: &Fields) -> Result<Made> {
    let words = |names: &str| names.split(' ').map(|name| fields.get(name)).collect::<Vec<_>>();
    let compressed = "rows cols nnz offsets indices values offsetType indexType base valueType";
    let (create, given, set_batch, strides): (_, _, &CStr, _) = match fields.find("format") {
        Some(1) => (
            c"cusparseCreateCsr",
            compressed,
            c"cusparseCsrSetStridedBatch",
            "batchCount offsetsStride batchStride",
        ),
        Some(2) => (
            c"cusparseCreateCsc",
            compressed,
            c"cusparseCsrSetStridedBatch",
            "batchCount offsetsStride batchStride",
        ),
        Some(_) => {
            let given = "rows cols nnz rowIndices indices values indexType base valueType";
            (c"cusparseCreateCoo", given, c"cusparseCooSetStridedBatch", "batchCount batchStride")
        }
        None if fields.find("ld").is_some() => (
            c"cusparseCreateDnMat",
            "rows cols ld values valueType order",
            c"cusparseDnMatSetStridedBatch",
            "batchCount batchStride",
        ),
        None => {
            return vendor
                .make([c"cusparseCreateDnVec", c"cusparseDestroyDnVec"], &words("size values valueType"));
        }
    };
    let destroy =
        if fields.find("format").is_some() { c"cusparseDestroySpMat" } else { c"cusparseDestroyDnMat" };
    let made = vendor.make([create, destroy], &words(given))?;
    if fields.get("batchCount") > 1 {
        vendor.call(set_batch, &[vec![made.word], words(strides)].concat())?;
    }
    Ok(made)
}

/// Lends `work` some of the device's memory, in the order of the stream.
fn with_buffer(stream: u64, bytes: u64, work: impl FnOnce(u64) -> Result<()>) -> Result<()> {
    static DRIVER: LazyLock<Option<Vendor>> = LazyLock::new(|| Vendor::open("libcuda.so.1".as_ref()));
    let (driver, mut address) = (DRIVER.as_ref().ok_or(Failure::Fault)?, 0u64);
    driver
        .call(c"cuMemAllocAsync", &[&raw mut address as u64, bytes.max(1), stream])
        .map_err(|_| Failure::NoMemory)?;
    let outcome = work(address);
    driver.call(c"cuMemFreeAsync", &[address, stream]).map_err(|_| Failure::Fault).and(outcome)
}

pub fn forward(call: &Call, queue: Queue) -> Option<Result<()>> {
    let (vendor, name) = Vendor::of(call, queue)?;
    let submit = || {
        let (twin, arguments) =
            (objects::with(call, "handle", |handle| handle.state::<Twin>())?, Arguments::of(call)?);
        let parameters = call.function.parameters.iter().enumerate();
        let operands = parameters
            .filter(|(_, parameter)| ["mat", "vec"].iter().any(|kind| parameter.name.starts_with(kind)));
        let operands: Vec<_> = operands
            .map(|(place, parameter)| Ok((place, objects::fields(call, parameter.name)?)))
            .collect::<Result<_>>()?;
        let measure = CString::new([name.to_bytes(), b"_bufferSize"].concat()).map_err(|_| Failure::Fault)?;
        let last = call.function.parameters.len() - 1;
        queue.submit(move |site| {
            let made: Vec<_> =
                operands.iter().map(|(_, fields)| descriptor(vendor, fields)).collect::<Result<_>>()?;
            let run = |handle: u64| {
                vendor.call(c"cusparseSetStream", &[handle, site.driver_stream()])?;
                vendor.call(c"cusparseSetPointerMode", &[handle, queue.device_scalars.into()])?;
                arguments.with(|words| {
                    let mut bytes = 0u64;
                    operands.iter().zip(&made).for_each(|((place, _), made)| words[*place] = made.word);
                    (words[0], words[last]) = (handle, &raw mut bytes as u64);
                    vendor.call(&measure, words)?;
                    with_buffer(site.driver_stream(), bytes, |buffer| {
                        words[last] = buffer;
                        vendor.call(name, words)
                    })
                })
            };
            twin.with(|| vendor.make([c"cusparseCreate", c"cusparseDestroy"], &[]), run)
        })
    };
    Some(submit())
}
