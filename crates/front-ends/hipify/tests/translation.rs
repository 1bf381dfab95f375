use std::path::Path;

use rosehip_hipify::{Options, Translation, translate};

fn translated(source: &[u8], options: &Options) -> Translation {
    let translation = translate(source, options).unwrap();
    let again = translate(&translation.text, options).unwrap();
    assert_eq!(
        again.text.escape_ascii().to_string(),
        translation.text.escape_ascii().to_string(),
        "second run"
    );
    translation
}

#[track_caller]
fn check_with(options: &Options, source: &str, expected: &str) {
    assert_eq!(String::from_utf8(translated(source.as_bytes(), options).text).unwrap(), expected);
}

/// The text is given the runtime's header, so that none is added.
#[track_caller]
fn check(source: &str, expected: &str) {
    let header = "#include <hip/hip_runtime.h>\n";
    check_with(&Options::default(), &format!("{header}{source}"), &format!("{header}{expected}"));
}

#[track_caller]
fn unchanged(source: &str) {
    check(source, source);
}

#[track_caller]
fn check_file(name: &str, source: &str, expected: &str) {
    check_with(&Options { path: Some(Path::new(name)), ..Options::default() }, source, expected);
}

fn findings(source: &str) -> Vec<String> {
    let report = translated(source.as_bytes(), &Options::default()).report;
    report
        .findings
        .iter()
        .map(|found| format!("{} {} {}", found.line, <&str>::from(found.kind), found.subject))
        .collect()
}

#[test]
fn names_change_in_code_macros_and_every_branch() {
    check("cudaError_t e = cuInit(0);", "hipError_t e = hipInit(0);");
    check(
        "#if 0\ncudaFree(p);\n#else\n#define F \\\n cudaSuccess\n#endif",
        "#if 0\nhipFree(p);\n#else\n#define F \\\n hipSuccess\n#endif",
    );
    check(
        "struct CUuuid_st id; __nv_bfloat162 b; cuCabsf(z);",
        "struct hipUUID_t id; __hip_bfloat162 b; hipCabsf(z);",
    );
    check("int cub = 1; cub::Sum s; namespace c = cub;", "int cub = 1; hipcub::Sum s; namespace c = hipcub;");
    check("n = 1'000; cudaFree(p); c = '\"'; cudaFree(q);", "n = 1'000; hipFree(p); c = '\"'; hipFree(q);");
    check("#if 0\nit's prose\n#endif\ncudaFree(p);", "#if 0\nit's prose\n#endif\nhipFree(p);");
    check("void CUDART_CB f();", "void  f();");
    unchanged("#ifndef CUDART_CB\n#define CUDART_CB\n#endif\nvoid CUDART_CB f();");
}

#[test]
fn text_that_is_not_a_cuda_name_stays() {
    unchanged(
        "// cudaFree \\\n cudaFree\n/* cudaFree\n k<<<1 */ \"cudaFree \\\" cudaFree\" u8R\"x(\" cudaFree )\" <<<)x\"",
    );
    unchanged("mycudaFree(cudaFreeList, cudaStatus, écudaFree, cudaFree$1);\n#error cudaFree isn't <<< here");
    unchanged("friend ostream& operator<<<T>(ostream&, A<B<C<T>>>);");
    unchanged("#define CALL(x) cuda##x\n#define KIND(x) cudaMemcpy##x");
    let saved = b"\xef\xbb\xbf#include <cuda.h>\r\n// caf\xe9\r\ncudaFree(\"\xff\");";
    let expected = b"\xef\xbb\xbf#include <hip/hip_runtime.h>\r\n// caf\xe9\r\nhipFree(\"\xff\");";
    assert_eq!(translated(saved, &Options::default()).text, expected);
}

#[test]
fn launches_are_rewritten() {
    let ggl = |source: &str, expected: &str| {
        check(source, &expected.replace("GGL", "hipLaunchKernelGGL").replace("NAME", "HIP_KERNEL_NAME"))
    };
    ggl("k<<<g,b>>>();", "GGL(k, dim3(g), dim3(b), 0, 0);");
    ggl("k << < dim3(1, 2), n >> 1, s >> > ( a );", "GGL(k, dim3(1, 2), dim3(n >> 1), s, 0, a );");
    ggl(
        "k<<<dim3(1).x, a < b ? 1 : 2, c > (d)>>>(x);",
        "GGL(k, dim3(dim3(1).x), dim3(a < b ? 1 : 2), c > (d), 0, x);",
    );
    ggl(
        "k<<<min<int, 2>(a, b), 1, size<A, B>>>>(x);",
        "GGL(k, dim3(min<int, 2>(a, b)), dim3(1), (size<A, B>), 0, x);",
    );
    ggl(
        "if (x) (*f)<<<1, 1>>>(); else ::k<<<1, 1>>>();",
        "if (x) GGL((*f), dim3(1), dim3(1), 0, 0); else GGL(::k, dim3(1), dim3(1), 0, 0);",
    );
    ggl("t[i].get(2)->k<<<1, 1>>>();", "GGL(t[i].get(2)->k, dim3(1), dim3(1), 0, 0);");
    ggl(
        "A<T>::template k<(1 > 2), 1 << 2><<<1, 1>>>();",
        "GGL(NAME(A<T>::template k<(1 > 2), 1 << 2>), dim3(1), dim3(1), 0, 0);",
    );
    ggl("#define L(x) (x)<<<1, 1>>>()", "#define L(x) GGL((x), dim3(1), dim3(1), 0, 0)");
    ggl(
        "#define L(x) k_##x<<<1, 1, 0, cudaStreamPerThread>>>(1)",
        "#define L(x) GGL(k_##x, dim3(1), dim3(1), 0, hipStreamPerThread, 1)",
    );
    ggl("k\n  <<<g, // grid\n  b>>>(\n  x);", "GGL(k,\n  dim3(g), // grid\n  dim3(b), 0, 0,\n  x);");
}

#[test]
fn a_launch_that_the_macro_cannot_hold_keeps_its_chevrons() {
    for source in [
        "#define START k<<<1, 1>>>",
        "#define CONFIGURE <<<1, 1>>>()",
        "#define BOTH 1, 1\nk<<<BOTH, 0>>>();",
        "k<<<1, 1>>>(\n#if A\n1\n#endif\n);",
    ] {
        unchanged(source);
        assert!(findings(source)[0].contains("launch-kept"), "{source}");
    }
    let keep = Options { keep_launch_syntax: true, ..Options::default() };
    check_with(&keep, "k << <1, 1>> >();", "#include <hip/hip_runtime.h>\nk <<<1, 1>>>();");
}

#[test]
fn an_unbalanced_launch_is_refused_with_its_place() {
    for source in ["\nf(); k<<<1, 1>>(x);", "\nf(); k<<<1, 1", "\nf(); k<<<1, k<<<1, 1>>>();"] {
        let error = translate(source.as_bytes(), &Options::default()).unwrap_err();
        assert_eq!(error.to_string(), "2:7: this `<<<` has no matching `>>>`");
    }
    assert!(translate(b"\xff\xfec\0u\0", &Options::default()).unwrap_err().message.contains("UTF-16"));
}

#[test]
fn arguments_follow_hip() {
    check(
        "cudaFuncSetAttribute(k<A, B>, a, 1);",
        "hipFuncSetAttribute(reinterpret_cast<const void*>(k<A, B>), a, 1);",
    );
    check("cudaLaunchKernel((void*)k, g);", "hipLaunchKernel((void*)k, g);");
    check("cudaMemcpyFromSymbol(f(a, b), s, 4);", "hipMemcpyFromSymbol(f(a, b), HIP_SYMBOL(s), 4);");
    check("return cudaMallocHost(&p, n);", "return hipHostMalloc(&p, n, hipHostMallocDefault);");
    check("#define E cudaEventCreate(&e, 1)", "#define E hipEventCreateWithFlags(&e, 1)");
    check("cudaGraphInstantiate(&e, g);", "hipGraphInstantiateWithFlags(&e, g, 0);");
    check("cuMemcpyAsync(a, b, n, s);", "hipMemcpyAsync(a, b, n, hipMemcpyDefault, s);");
    check("int cudaMemcpyToSymbol(void* s, void* p);", "int hipMemcpyToSymbol(void* s, void* p);");
}

#[test]
fn the_runtime_is_included_once_and_only_where_needed() {
    let runtime = "#include <hip/hip_runtime.h>\n";
    check_file("a.cu", "// Title\n  cudaFree(p);", &format!("// Title\n{runtime}  hipFree(p);"));
    check_file(
        "a.cu",
        "#include <cuda.h>\n#include \"cuda_runtime.h\" // why\n",
        &format!("{runtime} // why\n"),
    );
    check_file("a.cu", "int plain;", "int plain;");
    check_file("a.cpp", "cudaFree(p);", "hipFree(p);");
    check_file(
        "a.h",
        "#pragma once\r\n__global__ void k();",
        "#pragma once\r\n#include <hip/hip_runtime.h>\r\n__global__ void k();",
    );
    check_file(
        "a.h",
        "#ifndef A\n#define A\n__device__ int x;\n#endif",
        &format!("#ifndef A\n#define A\n{runtime}__device__ int x;\n#endif"),
    );
    check_file("a.h", "#ifdef GPU\n__device__ int x;\n#endif", "#ifdef GPU\n__device__ int x;\n#endif");
    check_file(
        "a.h",
        "#if A\n#include <cuda.h>\n#else\n#include <cuda.h>\n#endif",
        &format!("#if A\n{runtime}#else\n{runtime}#endif"),
    );
}

#[test]
fn a_header_beside_the_file_is_the_projects_own() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("vector_types.h"), "").unwrap();
    let path = folder.path().join("a.cpp");
    check_with(
        &Options { path: Some(&path), ..Options::default() },
        "#include \"vector_types.h\"\n#include <vector_types.h>",
        "#include \"vector_types.h\"\n#include <hip/hip_vector_types.h>",
    );
}

#[test]
fn only_the_test_for_the_device_pass_is_translated() {
    check("#if defined(__CUDA_ARCH__)\n", "#if defined(__HIP_DEVICE_COMPILE__)\n");
    unchanged("#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600\n");
}

#[test]
fn the_report_says_what_needs_a_person() {
    let source = r#"#include <mma.h>
        cudaGraphConditionalHandle h; cublasHandle_t cublasH; f(cublasH, cudaStatus, CUDA_CHECK(x));
        asm volatile("mov.u32 %0, %%laneid;" : "=r"(x)); asm("v_mov_b32 %0, 1"); asm("" ::: "memory");
        #if CUDART_VERSION > 9000 && __CUDA_ARCH__ > 500
        #define CALL(x) cuda##x
        #define WARP_SIZE 32
        lane = threadIdx.x & 31; v = __shfl_sync(0xffffffff, v, 0);
        void f(cudaError_t); void f(enum cudaError);
        void f(CUresult);"#;
    let expected = [
        "1 no-equivalent mma.h",
        "2 no-equivalent cudaGraphConditionalHandle",
        "3 inline-ptx asm",
        "4 version-test CUDART_VERSION",
        "4 architecture-test __CUDA_ARCH__",
        "5 token-pasting cuda",
        "6 warp-size WARP_SIZE",
        "7 warp-size __shfl_sync",
        "7 warp-size threadIdx",
        "9 merged-names CUresult",
    ];
    assert_eq!(findings(source), expected);
}

#[test]
fn random_token_soup_translates_once_and_keeps_its_comments() {
    #[rustfmt::skip]
    let pieces = [
        "k", "<<<", ">>>", "<", ">", "(", ")", "(", ")", ",", ",", ";", "::", "##", "[", "]", "{", "}", "1", "\n", "\r\n",
        "\\\n", "\n#define ", "\n#if ", "\n#endif\n", "\n#include <cuda.h>\n", "\n#pragma once\n", "cudaFree", "cub",
        "cudaMallocHost", "cudaMemcpyToSymbol", "__global__", "template", "k<<<1, 2>>>(", "/*é*/", "\"cudaFree\"",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let source: Vec<&str> = (0..random.usize(..24)).map(|_| random.choice(pieces).unwrap()).collect();
        let source = source.join(" ");
        let options = Options { path: None, keep_launch_syntax: random.bool(), like_hipify_clang: false };
        let Ok(once) = translate(source.as_bytes(), &options) else { continue };
        let text = String::from_utf8(once.text).unwrap();
        for kept in ["/*é*/", "\"cudaFree\"", "\r\n"] {
            assert!(text.matches(kept).count() >= source.matches(kept).count(), "{source:?} became {text:?}");
        }
        let twice = translate(text.as_bytes(), &options).map(|twice| String::from_utf8(twice.text).unwrap());
        assert_eq!(twice.as_ref(), Ok(&text), "{source:?}");
        accepted += 1;
    }
    assert!(accepted > 10_000);
}
