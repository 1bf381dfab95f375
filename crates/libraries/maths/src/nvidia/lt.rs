//! cuBLASLt, whose descriptors are made afresh from ours for each call.

use std::ffi::CStr;
use std::sync::LazyLock;

use super::{Arguments, Made, Twin, Vendor};
use crate::call::Call;
use crate::failure::Result;
use crate::functions::{FACES, Library};
use crate::objects::{self, Fields, attribute_bytes};
use crate::queue::Queue;

struct Descriptor {
    create_and_destroy: [&'static CStr; 2],
    set: &'static CStr,
    /// The fields that creating it takes.
    given: &'static [&'static str],
    attributes: &'static str,
}

const LAYOUT: Descriptor = Descriptor {
    create_and_destroy: [c"cublasLtMatrixLayoutCreate", c"cublasLtMatrixLayoutDestroy"],
    set: c"cublasLtMatrixLayoutSetAttribute",
    given: &["type", "rows", "cols", "ld"],
    attributes: "MatrixLayoutAttribute_t",
};
const OPERATION: Descriptor = Descriptor {
    create_and_destroy: [c"cublasLtMatmulDescCreate", c"cublasLtMatmulDescDestroy"],
    set: c"cublasLtMatmulDescSetAttribute",
    given: &["compute_type", "scale_type"],
    attributes: "MatmulDescAttributes_t",
};
const TRANSFORM: Descriptor = Descriptor {
    create_and_destroy: [c"cublasLtMatrixTransformDescCreate", c"cublasLtMatrixTransformDescDestroy"],
    set: c"cublasLtMatrixTransformDescSetAttribute",
    given: &["scale_type"],
    attributes: "MatrixTransformDescAttributes_t",
};

impl Descriptor {
    fn make(&self, vendor: &'static Vendor, fields: &Fields) -> Result<Made> {
        let made = vendor.make(
            self.create_and_destroy,
            &self.given.iter().map(|name| fields.get(name)).collect::<Vec<_>>(),
        )?;
        let face = FACES
            .iter()
            .find(|face| face.library == Library::Lt && face.is_cuda)
            .expect("the table has cuBLASLt");
        for attribute in
            face.choice(self.attributes).members.iter().filter(|member| !self.given.contains(&member.key))
        {
            // All ones leaves a type to the library.
            if let Some(value) = fields.find(attribute.key).filter(|&value| value != u64::MAX) {
                let bytes = attribute_bytes(attribute.key) as u64;
                vendor
                    .call(self.set, &[made.word, attribute.value as u64, &raw const value as u64, bytes])?;
            }
        }
        Ok(made)
    }
}

fn forward(call: &Call, queue: Queue, operation: &'static Descriptor) -> Option<Result<()>> {
    // Programs often pass a cuBLAS handle here, and NVIDIA's holds nothing of one program's, so one serves.
    static HANDLE: LazyLock<Twin> = LazyLock::new(Twin::default);
    let (vendor, name) = Vendor::of(call, queue)?;
    let submit = || {
        let (parameters, arguments) = (call.function.parameters, Arguments::of(call)?);
        let mut descriptors = vec![(1, operation, objects::fields(call, parameters[1].name)?)];
        for (place, parameter) in
            parameters.iter().enumerate().filter(|(_, parameter)| parameter.name.ends_with("desc"))
        {
            descriptors.extend(objects::fields(call, parameter.name).map(|fields| (place, &LAYOUT, fields)));
        }
        let algorithm = parameters.iter().position(|parameter| parameter.name == "algo");
        queue.submit(move |site| {
            let made: Vec<_> = descriptors
                .iter()
                .map(|(_, kind, fields)| kind.make(vendor, fields))
                .collect::<Result<_>>()?;
            let run = |handle: u64| {
                arguments.with(|words| {
                    descriptors.iter().zip(&made).for_each(|((place, ..), made)| words[*place] = made.word);
                    // With none, it chooses its own.
                    algorithm.into_iter().for_each(|place| words[place] = 0);
                    (words[0], words[parameters.len() - 1]) = (handle, site.driver_stream());
                    vendor.call(name, words)
                })
            };
            HANDLE.with(|| vendor.make([c"cublasLtCreate", c"cublasLtDestroy"], &[]), run)
        })
    };
    Some(submit())
}

pub fn forward_matmul(call: &Call, queue: Queue) -> Option<Result<()>> {
    forward(call, queue, &OPERATION)
}

pub fn forward_transform(call: &Call, queue: Queue) -> Option<Result<()>> {
    forward(call, queue, &TRANSFORM)
}
