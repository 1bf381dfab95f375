//! Each example, built as its first comment says.

use crate::project::Project;

const CMAKE: &str = "cmake -B build && cmake --build build && build/example";
const MAKE: &str = "make && ./example";
const WITH_NVCC: &str = r#"PATH="$ROOT/cuda/bin:$PATH""#;

#[track_caller]
fn passes(example: &str, set_up: &str, build_and_run: &str) -> String {
    let script =
        format!("cp -R \"$REPOSITORY/examples\" .\ncd examples/{example}\n{set_up}\n{build_and_run}");
    let printed = Project::with(&[]).run(&script);
    assert!(printed.contains("PASSED"), "{printed}");
    printed
}

#[test]
fn cmake_enables_the_hip_language() {
    passes("cmake-language", "", CMAKE);
}

#[test]
fn cmake_finds_the_hip_package() {
    passes("cmake-package", "export CXX=hipcc", CMAKE);
}

#[test]
fn cmake_finds_the_maths_libraries() {
    passes("libraries", "", CMAKE);
}

#[test]
fn cmake_finds_the_older_module() {
    passes("cmake-module", "", CMAKE);
}

#[test]
fn gcc_links_with_pkg_config() {
    passes("pkg-config", r#"export PKG_CONFIG_PATH="$ROOT/lib/pkgconfig""#, MAKE);
}

#[test]
fn a_cuda_makefile_builds() {
    passes("cuda", WITH_NVCC, MAKE);
}

#[test]
fn cmake_enables_the_cuda_language() {
    passes("cuda", WITH_NVCC, CMAKE);
}

#[test]
fn mpi_ranks_keep_to_their_cores_and_share_an_empty_cache() {
    let set_up = r#"export XDG_CACHE_HOME="$PWD/cache" ROSEHIP_DEVICE=cpu"#;
    let run = "mpirun --allow-run-as-root --oversubscribe --bind-to hwthread:overload-allowed -n 2 ./example";
    let printed = passes("mpi", set_up, &format!("make && {run}"));
    assert_eq!(printed.matches("of 2, multiprocessors 1: PASSED").count(), 2, "{printed}");
}

/// As CMake links ggml: by g++, with no run path.
#[test]
fn a_shared_library_may_have_files_without_kernels_and_use_cublas() {
    let source = "#include <cublas_v2.h>\nint status() { return cublasDestroy(nullptr); }";
    let project = Project::with(&[
        ("part.cu", source),
        ("main.cpp", "int status();\nint main() { return status() != 1; }"),
    ]);
    let printed = project.run(&format!(
        r#"{WITH_NVCC}
        nvcc -Xcompiler --version .c
        nvcc -O3 -Xcompiler -fPIC -c part.cu
        g++ -shared part.o -L"$ROOT/cuda/lib64" -lcublas -lcudart -o libpart.so
        g++ main.cpp ./libpart.so && ./a.out"#
    ));
    assert!(printed.contains("clang version"), "{printed}");
}
