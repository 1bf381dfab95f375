//! What the processor's vector instructions can do.

pub struct Isa {
    /// How many 32-bit lanes a register has.
    pub register_lanes: usize,
    pub registers: usize,
    /// Masks have a bit for each lane, and any load, store, gather or scatter can take one.
    pub mask_registers: bool,
    /// Masked accesses and gathers exist for 32- and 64-bit elements.
    pub avx2: bool,
    /// The intrinsic that orders stores which bypass the caches, where those are worth making.
    pub streaming_fence: Option<&'static str>,
}

impl Isa {
    /// `features` reads like `+avx2,-avx512f`.
    pub fn new(features: &str) -> Self {
        let has = |name: &str| features.split(',').any(|feature| feature.strip_prefix('+') == Some(name));
        let (avx2, avx512) = (has("avx2"), ["avx512f", "avx512bw", "avx512vl"].into_iter().all(has));
        // Code for AVX-512 uses no instruction by name, so LLVM can fit it to any processor for a test.
        let avx512 = avx512 || std::env::var_os("ROSEHIP_COMPILER_AS_AVX512").is_some();
        let (register_lanes, registers) = match () {
            () if avx512 => (16, 32),
            () if avx2 => (8, 16),
            () if has("neon") => (4, 32),
            () => (4, 16),
        };
        // Only AMD's processors have SSE4a. On Intel's servers, one core streams slower than it writes back.
        let streaming_fence = has("sse4a").then_some("llvm.x86.sse.sfence");
        Self { register_lanes, registers, mask_registers: avx512, avx2, streaming_fence }
    }

    pub fn has_masked_access(&self, element_bytes: u32) -> bool {
        self.mask_registers || self.avx2 && element_bytes >= 4
    }
}
