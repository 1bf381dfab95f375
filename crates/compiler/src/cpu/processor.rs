//! The processor that code is made for.

use anyhow::{Result, bail};
use rosehip_llvm::{OptLevel, TargetMachine, set_options};

/// The x86-64 levels, each with the features that it adds. The runtime can test for each of these.
const LEVELS: [(&str, &[&str]); 4] = [
    ("x86-64", &["sse2"]),
    ("x86-64-v2", &["sse4.2", "popcnt", "cx16"]),
    ("x86-64-v3", &["avx", "avx2", "fma", "f16c", "bmi", "bmi2", "lzcnt", "movbe"]),
    ("x86-64-v4", &["avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl"]),
];

pub struct Processor {
    pub name: String,
    /// Such as `+avx2,-avx512f`.
    pub features: String,
    pub optimising: TargetMachine,
    /// For code that must stay debuggable.
    pub plain: TargetMachine,
}

impl Processor {
    /// This machine's, or the level in `ROSEHIP_COMPILER_PROCESSOR`, with which tests try older ones.
    pub fn host() -> Result<Self> {
        match std::env::var("ROSEHIP_COMPILER_PROCESSOR") {
            Ok(name) => Self::named(&name),
            Err(_) => Self::new(TargetMachine::host_processor(), TargetMachine::host_features()),
        }
    }

    /// A level, or `native` for the highest that this machine has.
    pub fn named(name: &str) -> Result<Self> {
        let host = TargetMachine::host_features();
        let supported =
            LEVELS.iter().take_while(|(_, features)| features.iter().all(|name| has(&host, name)));
        let levels = match LEVELS.iter().position(|(level, _)| *level == name) {
            _ if !cfg!(target_arch = "x86_64") => bail!("CPU code is built ahead of time only on x86-64"),
            Some(index) => &LEVELS[..=index],
            None if name == "native" => &LEVELS[..supported.count().max(1)],
            None => bail!("unknown processor {name}: use native, x86-64, x86-64-v2, x86-64-v3 or x86-64-v4"),
        };
        let features = levels.iter().flat_map(|(_, features)| *features).map(|name| format!("+{name}"));
        Self::new(levels[levels.len() - 1].0.into(), features.collect::<Vec<_>>().join(","))
    }

    fn new(name: String, features: String) -> Result<Self> {
        if has(&features, "avx512f") {
            // LLVM 22 folds a masked load into a shuffle with the same mask, which then reads masked-off lanes.
            set_options(&["-disable-peephole"]);
        }
        let machine = |level| TargetMachine::new(&TargetMachine::host_triple(), &name, &features, level);
        Ok(Self { optimising: machine(OptLevel::Default)?, plain: machine(OptLevel::None)?, name, features })
    }

    pub fn required_features(&self) -> Vec<String> {
        self.features.split(',').filter_map(|feature| feature.strip_prefix('+')).map(String::from).collect()
    }

    pub fn has_fma(&self) -> bool {
        !cfg!(target_arch = "x86_64") || has(&self.features, "fma")
    }
}

fn has(features: &str, name: &str) -> bool {
    features.split(',').any(|feature| feature.strip_prefix('+') == Some(name))
}
