//! The committed files that are made from the table.

mod coverage;
mod cuda_driver;
mod cuda_header;
mod cuda_names;
mod hip_header;
mod hip_over_cuda;

use std::path::{Path, PathBuf};

use crate::model::CudaApi;

pub struct File {
    pub path: PathBuf,
    pub text: String,
}

/// What each generated file in the repository at `root` should hold.
pub fn files(root: &Path) -> Vec<File> {
    let mut bodies = vec![
        ("hip/hip_version.h".to_owned(), hip_header::version()),
        (generated("cuda_runtime_names"), cuda_names::header(CudaApi::Runtime)),
        (generated("nvrtc_names"), cuda_names::header(CudaApi::Rtc)),
        (generated("cuda_driver"), cuda_driver::header()),
        (generated("cuda_abi_runtime"), cuda_header::header(CudaApi::Runtime)),
        (generated("cuda_abi_driver"), cuda_header::header(CudaApi::Driver)),
        (generated("hip_over_cuda"), hip_over_cuda::header()),
    ];
    bodies.extend(crate::topics().iter().map(|topic| (generated(topic.name), hip_header::header(topic))));

    let mut bodies: Vec<_> =
        bodies.into_iter().map(|(path, body)| (path, format!("#pragma once\n\n{body}"))).collect();
    bodies.push((generated("borrow_hip_names"), hip_over_cuda::borrow_names()));
    bodies.push((generated("return_hip_names"), hip_over_cuda::return_names()));

    let header = |(path, body): (String, String)| File {
        path: root.join("include").join(path),
        text: format!("/* Generated from crates/runtime/api-table/table. Do not edit. */\n{body}"),
    };
    let page = File { path: root.join("docs/api-coverage.md"), text: coverage::page() };
    bodies.into_iter().map(header).chain([page]).collect()
}

fn generated(name: &str) -> String {
    format!("rosehip/generated/{name}.h")
}
