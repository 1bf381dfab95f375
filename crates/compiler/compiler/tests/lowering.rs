//! From source, through clang, to the portable form or an error.

use std::process::Command;

use rosehip_code_object::{CodeObject, SymbolKind};
use rosehip_compiler::Input;

const PRELUDE: &str = r#"
#define __device__ __attribute__((device))
#define __global__ extern "C" __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
extern "C" __device__ void __rosehip_barrier();
#line 1 "test.hip"
"#;

fn input(source: &str, flags: &[&str]) -> Input {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, [PRELUDE, source].concat()).unwrap();
    let mut clang = Command::new(rosehip_layout::clang().unwrap());
    clang.args([
        "-x",
        "hip",
        "--offload-arch=gfx1030",
        "--cuda-device-only",
        "--no-gpu-bundle-output",
        "-nogpulib",
    ]);
    clang.args([
        "-nogpuinc",
        "-O3",
        "-Xclang",
        "-disable-llvm-passes",
        "-gline-tables-only",
        "-emit-llvm",
        "-c",
        "-o-",
    ]);
    let output = clang.args(flags).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Input { name: "test.hip".into(), bitcode: output.stdout }
}

fn lower(source: &str) -> anyhow::Result<CodeObject> {
    rosehip_compiler::build(&[input(source, &[])], "gfx1030", true)
}

fn text(code: &CodeObject) -> String {
    rosehip_compiler::disassemble(code).unwrap()
}

#[test]
fn the_manifest_describes_kernels() {
    let code = lower(
        "struct alignas(32) Wide { char bytes[40]; };
         __device__ __attribute__((noinline)) int helper(int i) { __shared__ short table[5]; return table[i]; }
         __device__ int (*indirect)(int) = helper;
         __global__ void __attribute__((amdgpu_flat_work_group_size(1, 128), amdgpu_waves_per_eu(3)))
         bounded(bool, Wide, short, double* out) { __shared__ double sums[4]; *out = sums[indirect(1)]; }
         __global__ void plain(int* out) { extern __shared__ int dynamic[]; *out = dynamic[1]; }",
    );
    let [bounded, plain] = &code.unwrap().manifest.kernels[..] else { panic!("there are two kernels") };
    let places: Vec<_> =
        bounded.parameters.iter().map(|parameter| (parameter.offset, parameter.bytes)).collect();
    assert_eq!(places, [(0, 1), (32, 64), (96, 2), (104, 8)]);
    assert_eq!(
        (bounded.static_shared_bytes, bounded.max_threads, bounded.min_blocks),
        (42, Some(128), Some(3))
    );
    assert_eq!((&*plain.name, plain.static_shared_bytes, plain.max_threads), ("plain", 0, None));
}

#[test]
fn symbols_are_what_must_exist_once() {
    let code = lower(
        r#"__device__ const char* greeting = "hi";
           __constant__ float weights[3];
           const int folded[] = {1, 2, 3};
           struct Shape { __device__ virtual int sides() { static int calls; return ++calls; } };
           __device__ int never_called() { static int unused; return unused++; }
           __global__ void make(Shape* out, int* i) { Shape shape; __builtin_memcpy((void*)out, (void*)&shape, 8); *i = folded[*i]; }"#,
    );
    let symbols = code.unwrap().manifest.symbols;
    let mut found: Vec<_> = symbols
        .iter()
        .map(|symbol| (symbol.name.trim_end_matches(char::is_numeric), symbol.kind, symbol.bytes))
        .collect();
    found.sort_by_key(|symbol| symbol.0);
    let expected = [
        ("_ZN5Shape5sidesEv", SymbolKind::Function, 0),
        ("_ZTV5Shape", SymbolKind::Variable, 24),
        ("_ZZN5Shape5sidesEvE5calls", SymbolKind::Variable, 4),
        ("__rosehip_constant_", SymbolKind::Constant, 3),
        ("greeting", SymbolKind::Variable, 8),
        ("weights", SymbolKind::Constant, 12),
    ];
    assert_eq!(found, expected);
}

#[test]
fn nothing_of_amds_is_left_and_the_result_is_reproducible() {
    let source = r#"
        extern "C" __device__ double __ocml_lgamma_f64(double);
        __global__ void all(float* out, int i) {
          float table[9] = {};
          table[i] = __builtin_amdgcn_workgroup_size_x() + __builtin_sinf(*out) + __ocml_lgamma_f64(i);
          asm("v_add_f32 %0, %0, 1.0" : "+v"(table[2]));
          __hip_atomic_fetch_add(out, table[i / 2], __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
          __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup", "local");
        }"#;
    let inputs = [input(source, &[])];
    let [code, again] = [(); 2].map(|()| rosehip_compiler::build(&inputs, "gfx1030", true).unwrap());
    assert_eq!(code, again);
    let text = text(&code);
    assert!(text.contains(r#"syncscope("device")"#) && text.contains(r#"syncscope("block")"#));
    let code_lines: Vec<_> = text.lines().skip(1).filter(|line| !line.starts_with('!')).collect();
    for foreign in ["amdgcn", "amdgpu", "gfx", " asm ", "llvm.sin", ", addrspace(5)", "inttoptr"] {
        assert_eq!(code_lines.iter().find(|line| line.contains(foreign)), None);
    }
}

#[test]
fn a_barrier_ends_restrict_for_pointers_that_are_written() {
    let code = lower(
        "__device__ void wait() { __rosehip_barrier(); }
         __global__ void shares(const int* __restrict__ in, int* __restrict__ out) { out[*in] = 1; wait(); out[1] = out[0]; }
         __global__ void alone(const int* __restrict__ in, int* __restrict__ out) { *out = *in; }",
    );
    let text = text(&code.unwrap());
    let signatures = text.lines().filter(|line| line.starts_with("define"));
    assert_eq!(signatures.map(|line| line.matches("noalias").count()).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn variadic_arguments_claim_only_the_alignment_of_their_slots() {
    let code = lower(
        "__device__ __attribute__((noinline)) void first(double* out, ...) {
           __builtin_va_list rest;
           __builtin_va_start(rest, out);
           *out = __builtin_va_arg(rest, int);
         }
         __global__ void kernel(double* out) { first(out, 1, 2.0); }",
    );
    let text = text(&code.unwrap());
    let store = text.lines().find(|line| line.contains("store double 2.0")).unwrap();
    assert!(store.contains("align 4"), "{store}");
}

#[test]
fn errors_name_the_thing_and_its_line() {
    let source = "__device__ int missing(float); extern __device__ int elsewhere;
        __device__ int inner() { return __builtin_amdgcn_s_getreg(1); }
        __global__ void kernel(int* out) {
          out[0] = missing(1) + elsewhere;
          out[1] = inner();
        }";
    let message = lower(source).unwrap_err().to_string();
    for expected in [
        "test.hip:2:41: error: __builtin_amdgcn_s_getreg",
        "test.hip:5:20: note: called from here",
        "test.hip:4:20: error: undefined device function 'missing(float)'",
        "test.hip:4:33: error: undefined device variable 'elsewhere'",
    ] {
        assert!(message.contains(expected), "{message}");
    }
    let message = lower("__global__ void kernel() {\n asm(\"s_endpgm\"); }").unwrap_err().to_string();
    assert_eq!(message, "test.hip:2:2: error: the assembly instruction 's_endpgm' is not supported");
    let message =
        lower("struct Huge { char bytes[70000]; }; __global__ void kernel(Huge) {}").unwrap_err().to_string();
    assert!(message.contains("'kernel' take more than 65536 bytes"), "{message}");
}

#[test]
fn dead_code_is_not_reported() {
    let source = r#"__device__ int missing();
        __device__ int unreachable() { asm("nonsense"); return missing(); }
        __device__ int choose(bool wide) { if (wide) asm volatile("mov.u32 a, b;"); return wide ? missing() : 1; }
        __global__ void kernel(int* out) { *out = choose(__builtin_amdgcn_wavefrontsize() == 64); }"#;
    assert!(text(&lower(source).unwrap()).contains("store i32 1,"));
}

#[test]
fn inputs_must_agree_on_the_warp_size() {
    let inputs = [("a", "-mno-wavefrontsize64"), ("b", "-mwavefrontsize64")]
        .map(|(name, flag)| input(&format!("__global__ void {name}() {{}}"), &["-fgpu-rdc", flag]));
    assert_eq!(rosehip_compiler::build(&inputs[1..], "gfx1030", true).unwrap().manifest.warp_size, 64);
    assert!(
        rosehip_compiler::build(&inputs, "gfx1030", true)
            .unwrap_err()
            .to_string()
            .contains("another warp size")
    );
}

#[test]
fn variables_are_where_gdb_can_find_them() {
    let source = "__global__ void kernel(int* out) { __shared__ int tile; int local = *out; tile = local; }";
    let code = rosehip_compiler::build(&[input(source, &["-O0", "-g"])], "gfx1030", false).unwrap();
    let text = text(&code);
    assert_eq!(text.matches("#dbg_declare(ptr %").count(), 2);
    assert!(!text.contains("xderef"));
}
