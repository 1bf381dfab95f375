//! The processor that code is made for.

use anyhow::{Context, Result};
use rosehip_isa::{Abilities, Features, InstructionSet, Level, host};
use rosehip_llvm::{OptLevel, TargetMachine, set_options};

pub struct Processor {
    pub name: String,
    pub set: &'static InstructionSet,
    pub abilities: Abilities,
    /// Such as `+avx2,-avx512f`.
    features: String,
    pub optimising: TargetMachine,
    /// For code that must stay debuggable.
    pub plain: TargetMachine,
}

impl Processor {
    /// This machine's, or the level in `ROSEHIP_COMPILER_PROCESSOR`, with which tests try others.
    pub fn host() -> Result<Self> {
        match std::env::var("ROSEHIP_COMPILER_PROCESSOR") {
            Ok(name) => Self::named(&name),
            Err(_) if host::SET.trusts_llvms_detection => {
                let name = TargetMachine::host_processor();
                Self::new(host::SET, &name, &name, TargetMachine::host_features())
            }
            Err(_) => Self::with(host::SET, host::SET.levels, host::has),
        }
    }

    /// A level of any instruction set, or `native` for the highest that this machine has.
    pub fn named(name: &str) -> Result<Self> {
        if name == "native" {
            let is_present = |level: &&Level| level.features.iter().all(|name| host::has(name));
            let count = host::SET.levels.iter().take_while(is_present).count();
            return Self::named(host::SET.levels[count.max(1) - 1].name);
        }
        let (set, levels) = InstructionSet::of_level(name).with_context(|| {
            let names: Vec<_> = InstructionSet::level_names().collect();
            format!("unknown processor {name}: use {} or native", names.join(", "))
        })?;
        Self::with(set, levels, |_| true)
    }

    fn with(set: &'static InstructionSet, levels: &[Level], has: fn(&str) -> bool) -> Result<Self> {
        let features = levels.iter().flat_map(|level| level.features).filter(|name| has(name));
        let features: Vec<_> = features.map(|name| format!("+{name}")).collect();
        let highest = &levels[levels.len() - 1];
        Self::new(set, highest.name, highest.processor, features.join(","))
    }

    fn new(set: &'static InstructionSet, name: &str, llvm_name: &str, features: String) -> Result<Self> {
        let abilities = (set.abilities)(Features(&features));
        // The last scheduler takes time in the square of a block's loads and stores, and gains nothing measurable.
        set_options(&[&["-disable-post-ra"], abilities.llvm_options].concat());
        let triple = format!("{}-unknown-linux-gnu", set.architecture);
        let machine = |level| TargetMachine::new(&triple, llvm_name, &features, level);
        let (optimising, plain) = (machine(OptLevel::Default)?, machine(OptLevel::None)?);
        Ok(Self { name: name.into(), set, abilities, features, optimising, plain })
    }

    pub fn required_features(&self) -> Vec<String> {
        Features(&self.features).present().map(String::from).collect()
    }

    pub fn has_fma(&self) -> bool {
        self.abilities.fma
    }
}
