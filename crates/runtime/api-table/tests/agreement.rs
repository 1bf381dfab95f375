//! The table, the committed headers and the Rust types say the same.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rosehip_api_table::model::Kind;
use rosehip_api_table::types::*;
use rosehip_api_table::{cuda_names, entries, generate};

const ALL_HEADERS: &str = "#include <cuda.h>\n#include <cuda_runtime.h>\n#include <nvrtc.h>\n";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

/// Compiles with the system's compiler, as a program that does not use hipcc would.
fn assert_compiles(flags: &[&str], source: &str) {
    let mut compiler = Command::new("cc")
        .args(["-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror", "-I"])
        .arg(root().join("include"))
        .args(flags)
        .arg("-")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    compiler.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    assert!(compiler.wait().unwrap().success(), "the compiler's messages are above");
}

fn assert_values_in_c<'a>(values: impl IntoIterator<Item = (&'a str, usize)>) {
    let assertion = |(expression, value)| format!("_Static_assert({expression} == {value}, \"\");\n");
    let assertions: String = values.into_iter().map(assertion).collect();
    assert_compiles(&["-xc", "-std=c11"], &format!("{ALL_HEADERS}{assertions}"));
}

#[test]
fn generated_files_are_current() {
    for file in generate::files(&root()) {
        assert!(
            std::fs::read_to_string(&file.path).is_ok_and(|text| text == file.text),
            "{} is stale: run `cargo run -p rosehip-api-table --example generate`",
            file.path.display()
        );
    }
}

#[test]
fn every_record_has_the_same_layout_in_c_and_in_rust() {
    assert_values_in_c(include!(concat!(env!("OUT_DIR"), "/layouts.rs")));
}

/// The figures are those of AMD's HIP 7.1 headers.
#[test]
fn layouts_and_values_are_amds() {
    assert_values_in_c([
        ("sizeof(hipDeviceProp_t)", 1472),
        ("offsetof(hipDeviceProp_t, gcnArchName)", 1160),
        ("sizeof(hipMemcpy3DParms)", 160),
        ("offsetof(hipKernelNodeParams, func)", 24),
        ("offsetof(hipMemsetParams, value)", 32),
        ("sizeof(hipGraphNodeParams)", 256),
        ("sizeof(hipResourceDesc)", 64),
        ("sizeof(hipLaunchAttribute)", 72),
        ("hipDeviceAttributeWarpSize", 87),
        ("hipDeviceAttributeWallClockRate", 10017),
        ("hipErrorNotSupported", 801),
    ]);
    assert_eq!(error_name(hipErrorMemoryAllocation), Some(c"hipErrorOutOfMemory"));
    assert_eq!(error_name(10), None);
}

#[test]
fn no_name_is_listed_twice() {
    let mut seen = HashSet::new();
    for (cuda, _) in cuda_names() {
        assert!(seen.insert(cuda.name), "{}", cuda.name);
    }
    // A renamed function keeps its old symbol, for old programs.
    for entry in entries().filter(|entry| !matches!(entry.kind, Kind::Rename { .. })) {
        assert!(seen.insert(entry.name), "{}", entry.name);
    }
}

#[test]
fn the_host_compiler_takes_cuda_in_c_and_in_cpp() {
    let program = format!(
        "{ALL_HEADERS}
        CUresult allocate(CUdeviceptr* address) {{ return cuMemAlloc(address, 8); }}
        cudaError_t pin(void** address) {{ return cudaMallocHost(address, 8); }}
        cudaError_t make(cudaGraphExec_t* made, cudaGraph_t graph) {{ return cudaGraphInstantiate(made, graph, 0); }}
        struct cudaDeviceProp properties;
        #ifdef __cplusplus
        void check(CUresult) {{}}
        void check(cudaError_t) {{}}
        void map(float** device, float* host) {{ check(cudaHostGetDevicePointer(device, host, 0)); }}
        #endif
        #ifdef __CUDACC__
        #error only hipcc is a CUDA compiler
        #endif\n"
    );
    assert_compiles(&["-xc", "-std=c99"], &program);
    assert_compiles(&["-xc++", "-std=c++11"], &program);
    assert_compiles(&["-xc++", "-std=c++20", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM"], &program);
}
