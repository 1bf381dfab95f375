//! What `--offload-arch` asks for: one AMD GPU to behave as, and any finished code to embed.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use rosehip_code_object::amd_abi::CARDS;
use rosehip_isa::InstructionSet;
use serde::{Deserialize, Serialize};

/// It has 32 lanes, as NVIDIA's GPUs do, and no matrix units.
pub const DEFAULT_ARCHITECTURE: &str = "gfx1030";

/// Relocatable objects store this, so fields may be added but not changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Targets {
    /// `gfxNNN`, or `sm_NN` under nvcc.
    pub architecture: String,
    /// `sm_NN`, `gfxNNN`, a processor's level or `native`.
    pub embedded: BTreeSet<String>,
    pub optimise: bool,
}

impl Targets {
    pub fn from_lists(lists: &[String]) -> Result<Self> {
        let mut gpus = Vec::new();
        let mut embedded = BTreeSet::new();
        for name in names(lists) {
            match name {
                "" | "cpu" | "gfx000" | "amdgcnspirv" => {}
                _ if name == "native" || InstructionSet::of_level(name).is_some() => {
                    _ = embedded.insert(name.into())
                }
                _ if name.starts_with("gfx") => gpus.push(name),
                _ => match compute_capability(name) {
                    Some(number) => _ = embedded.insert(format!("sm_{number}")),
                    None => bail!(
                        "--offload-arch={name} is not gfxNNN, sm_NN, {} or native",
                        Vec::from_iter(InstructionSet::level_names()).join(", ")
                    ),
                },
            }
        }
        // A program that is built for several GPUs is right on each, so take the one that suits us best.
        let best = gpus.into_iter().min_by_key(|&gpu| (gpu != DEFAULT_ARCHITECTURE, warp_size(gpu)));
        Ok(Self { architecture: best.unwrap_or(DEFAULT_ARCHITECTURE).into(), embedded, optimise: true })
    }

    /// Also embeds finished code for each AMD GPU in `lists`, or for the default one.
    pub fn embed_amd_code(&mut self, lists: &[String]) -> Result<()> {
        let named = names(lists).filter(|name| name.starts_with("gfx") && *name != "gfx000");
        for card in named.chain([&*self.architecture]) {
            ensure!(
                CARDS.contains(&card),
                "--amd-code makes no code for {card}, only for {}",
                CARDS.join(", ")
            );
            self.embedded.insert(card.into());
        }
        Ok(())
    }

    /// The architecture's number, if device code is CUDA's and not AMD's.
    pub fn sm(&self) -> Option<u32> {
        compute_capability(&self.architecture)
    }

    pub fn warp_size(&self) -> u32 {
        warp_size(&self.architecture)
    }
}

/// Without their features, as in `gfx90a:xnack-`. Our code suits a card in any such mode.
fn names(lists: &[String]) -> impl Iterator<Item = &str> {
    let targets = lists.iter().flat_map(|list| list.split([',', ';', ' ']));
    targets.map(|target| target.split_once(':').map_or(target, |(name, _)| name))
}

fn warp_size(architecture: &str) -> u32 {
    if architecture.starts_with("gfx1") || architecture.starts_with("sm_") { 32 } else { 64 }
}

fn compute_capability(name: &str) -> Option<u32> {
    let number = name.strip_prefix("sm_").or_else(|| name.strip_prefix("compute_"))?;
    number.trim_end_matches(['a', 'f']).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(list: &str) -> Result<Targets> {
        Targets::from_lists(&[list.into()])
    }

    #[test]
    fn one_gpu_is_chosen_from_several() {
        assert_eq!(targets("").unwrap().architecture, "gfx1030");
        assert_eq!(targets("gfx90a:xnack-,gfx906").unwrap().architecture, "gfx90a");
        assert_eq!(targets("gfx906,gfx1100").unwrap().architecture, "gfx1100");
        assert_eq!(targets("gfx1100;gfx1030").unwrap().architecture, "gfx1030");
    }

    #[test]
    fn other_targets_are_embedded() {
        let targets = targets("sm_90a,native,gfx942,compute_90").unwrap();
        assert_eq!(targets.warp_size(), 64);
        assert_eq!(Vec::from_iter(targets.embedded), ["native", "sm_90"]);
        let arm = self::targets("armv8.2-a,armv8-a").unwrap();
        assert_eq!(Vec::from_iter(arm.embedded), ["armv8-a", "armv8.2-a"]);
    }

    #[test]
    fn amd_code_is_embedded_for_each_known_card() {
        let embedded = |list: &str| {
            let mut targets = targets(list)?;
            targets.embed_amd_code(&[list.into()]).map(|()| Vec::from_iter(targets.embedded))
        };
        assert_eq!(embedded("").unwrap(), ["gfx1030"]);
        assert_eq!(embedded("gfx942:xnack-,gfx1100").unwrap(), ["gfx1100", "gfx942"]);
        assert!(embedded("gfx906").unwrap_err().to_string().contains("no code for gfx906, only for gfx90a"));
    }

    #[test]
    fn an_unknown_target_is_named() {
        assert!(targets("sm_new").unwrap_err().to_string().starts_with("--offload-arch=sm_new is not"));
    }
}
