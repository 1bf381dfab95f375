//! The committed files that are made from the table.

mod coverage;
mod cuda_driver;
mod cuda_names;
mod hip_header;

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
    ];
    bodies.extend(crate::topics().iter().map(|topic| (generated(topic.name), hip_header::header(topic))));

    let header = |(path, body): (String, String)| File {
        path: root.join("include").join(path),
        text: format!("/* Generated from crates/api-table/table. Do not edit. */\n#pragma once\n\n{body}"),
    };
    let page = File { path: root.join("docs/api-coverage.md"), text: coverage::page() };
    bodies.into_iter().map(header).chain([page]).collect()
}

fn generated(name: &str) -> String {
    format!("rosehip/generated/{name}.h")
}
