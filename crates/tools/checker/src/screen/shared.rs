//! A block's shared memory under the screen. Each barrier starts a phase, in which the last one's tags no longer count.

use std::ops::Range;

use rosehip_code_object::cpu_abi::check::site_flags::WRITES;
use rosehip_code_object::cpu_abi::check::{Probe, Site, Window};
use rosehip_device::{Address, Result};

use super::Doubt;
use super::tags::{self, Era, Run, SLACK};
use crate::memory::{Shadow, WORD};
use crate::watch::objects::Objects;

#[derive(Clone, Default)]
struct Variable {
    /// All of it has been written in this block.
    is_whole: bool,
    /// In this phase it has been written, or found not to be whole.
    is_tagged: bool,
    /// The sites that have a window on it.
    readers: Vec<u32>,
}

pub struct Shared {
    /// Only says what has been written.
    shadow: Shadow,
    first_word: usize,
    tags: Vec<u32>,
    /// The owners of this phase's tags.
    owners: Range<u64>,
    variables: Vec<Variable>,
    block: Option<u64>,
    phase: u32,
    /// The barrier that started this phase, and each gang's own count of phases.
    barrier: *const Site,
    phases: Vec<u32>,
}

impl Shared {
    pub fn new(objects: &Objects) -> Result<Self> {
        Ok(Self {
            shadow: Shadow::new(objects.shared.clone(), true)?,
            first_word: objects.shared.start / WORD,
            tags: vec![0; objects.shared.len().div_ceil(WORD)],
            owners: 1..1,
            variables: vec![Variable::default(); objects.shared_variables.len()],
            block: None,
            phase: 0,
            barrier: std::ptr::null(),
            phases: Vec::new(),
        })
    }

    /// `close` empties a site's window.
    pub fn start_block(&mut self, probe: &Probe, close: impl Fn(u32)) {
        if self.block.replace(probe.block) != Some(probe.block) {
            self.shadow.mark_all_unwritten();
            self.variables.iter_mut().for_each(|variable| variable.is_whole = false);
            self.phases.clear();
            self.phase = 0;
            self.start_phase(probe, close);
        }
    }

    pub fn pass_barrier(&mut self, probe: &Probe, close: impl Fn(u32)) -> std::result::Result<(), Doubt> {
        // A kernel with no shared memory does not say when a block starts.
        self.start_block(probe, &close);
        self.phases.resize(probe.gangs as usize, 0);
        self.phases[probe.gang as usize] += 1;
        if self.phases[probe.gang as usize] > self.phase {
            (self.phase, self.barrier) = (self.phase + 1, probe.site);
            self.start_phase(probe, close);
        }
        (self.barrier == probe.site && self.phases[probe.gang as usize] == self.phase)
            .then_some(())
            .ok_or(Doubt::Unclean)
    }

    /// How many barriers the block has passed.
    #[inline]
    pub fn phase(&self, block: u64) -> u32 {
        if self.block == Some(block) { self.phase } else { 0 }
    }

    fn start_phase(&mut self, probe: &Probe, close: impl Fn(u32)) {
        let count = u64::from(probe.gangs * probe.width) + SLACK;
        if self.owners.end + count >= tags::owners::<u32>() {
            self.tags.fill(0);
            self.owners = 1..1;
        }
        self.owners = self.owners.end..self.owners.end + count;
        for variable in &mut self.variables {
            variable.is_tagged = false;
            variable.readers.drain(..).for_each(&close);
        }
    }

    /// A window on a variable that lies at `bounds`, if it may be treated as only read in this phase.
    pub fn open(
        &mut self,
        index: usize,
        bounds: &Range<Address>,
        site: u32,
        base: Address,
    ) -> Option<Window> {
        let variable = &mut self.variables[index];
        variable.is_whole =
            variable.is_whole || !variable.is_tagged && self.shadow.is_written(bounds.clone());
        variable.is_tagged |= !variable.is_whole;
        if variable.is_tagged {
            return None;
        }
        if variable.readers.last() != Some(&site) {
            variable.readers.push(site);
        }
        Some(Window { start: bounds.start, end: bounds.end, base })
    }

    #[inline(always)]
    pub fn tag(
        &mut self,
        index: usize,
        flags: u32,
        runs: impl Iterator<Item = Run>,
    ) -> std::result::Result<(), Doubt> {
        let variable = &mut self.variables[index];
        if flags & WRITES != 0 {
            if !variable.readers.is_empty() {
                return Err(Doubt::WindowsOf(variable.readers.clone()));
            }
            variable.is_tagged = true;
        }
        let mut is_clean = true;
        for mut run in runs {
            run.first_thread += self.owners.start + SLACK;
            let words = run.words();
            let tags = &mut self.tags[words.start - self.first_word..words.end - self.first_word];
            is_clean &= run.record(tags, Era::new(self.owners.start, 0), &self.shadow);
        }
        is_clean.then_some(()).ok_or(Doubt::Unclean)
    }
}
