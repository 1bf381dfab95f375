//! Guesses which units a program will ask for next, so that idle cores can compile them beside the one it wants.

use std::collections::HashSet;

use rosehip_code_object::{Guesses, Manifest, Request};

/// Each is a compiler with its own memory.
const MOST_AT_ONCE: usize = 7;
const MOST_REMEMBERED: usize = 1024;
/// A wrong guess delays a launch. Once guesses have failed, one more is risked for this many launches that compile.
const MISSES_PER_RISK: usize = 8;
/// How long guesses are waited for, in percent of the time that the wanted unit took.
const PATIENCE_WITH_HABITS: u32 = 300;
const PATIENCE_WITH_NEIGHBOURS: u32 = 50;

#[derive(Default)]
pub(crate) struct Foresight {
    asked: Vec<Request>,
    /// Guessed, and not asked for since.
    open: HashSet<Request>,
    right: usize,
    misses: usize,
}

impl Foresight {
    pub fn note(&mut self, request: &Request) {
        self.right += usize::from(self.open.remove(request));
        if self.asked.len() < MOST_REMEMBERED {
            self.asked.push(request.clone());
        }
    }

    /// What a later build of the same kernels is likely to ask for: this run's requests, and then the rest of `earlier`.
    pub fn habits(&self, earlier: &[Request]) -> Vec<Request> {
        let seen: HashSet<_> = self.asked.iter().map(Request::kernel).collect();
        let rest = earlier.iter().filter(|request| !seen.contains(&request.kernel()));
        self.asked.iter().chain(rest).take(MOST_REMEMBERED).cloned().collect()
    }

    pub fn guess(
        &mut self,
        manifest: &Manifest,
        wanted: &Request,
        habits: &[Request],
        idle_cores: usize,
        is_cached: impl Fn(&Request) -> bool,
    ) -> Guesses {
        self.misses += 1;
        let width = idle_cores.min(MOST_AT_ONCE);
        let risk = width + 1 + self.right + self.misses / MISSES_PER_RISK;
        let (likely, patience_percent) = match habits.iter().position(|habit| habit == wanted) {
            Some(place) => (habits[place..].to_vec(), PATIENCE_WITH_HABITS),
            None => (self.neighbours(manifest, wanted), PATIENCE_WITH_NEIGHBOURS),
        };
        let is_new = |guess: &Request| {
            guess != wanted && !self.open.contains(guess) && !self.asked.contains(guess) && !is_cached(guess)
        };
        let room = width.min(risk.saturating_sub(self.open.len()));
        let requests: Vec<_> = likely.into_iter().filter(is_new).take(room).collect();
        self.open.extend(requests.iter().cloned());
        Guesses { requests, patience_percent }
    }

    /// The module's variables, and the kernels that follow the wanted one, for the same block.
    fn neighbours(&self, manifest: &Manifest, wanted: &Request) -> Vec<Request> {
        let Request::CpuKernel { name, block, wide_grid, known, mode, .. } = wanted else {
            return Vec::new();
        };
        let seen: HashSet<_> = self.asked.iter().map(Request::kernel).collect();
        let threads = block.map_or(0, |block| block.iter().product());
        let later = manifest.kernels.iter().skip_while(|kernel| kernel.name != *name);
        let fitting = later.filter(|kernel| {
            !seen.contains(&Some(&*kernel.name))
                && kernel.max_threads.is_none_or(|most| threads <= most)
                && (known.is_empty() || kernel.divisors.is_empty())
        });
        let kernels = fitting.take(MOST_AT_ONCE + self.open.len()).map(|kernel| Request::CpuKernel {
            name: kernel.name.clone(),
            block: *block,
            wide_grid: *wide_grid && kernel.static_shared_bytes == 0,
            parts: None,
            known: Vec::new(),
            mode: *mode,
        });
        let variables = (!manifest.symbols.is_empty()).then_some(Request::CpuModule { mode: *mode });
        variables.into_iter().chain(kernels).collect()
    }
}

#[cfg(test)]
mod tests {
    use rosehip_code_object::{CpuMode, Kernel};

    use super::*;

    fn request(kernel: usize, threads: u32) -> Request {
        let (name, block, mode) = (kernel.to_string(), Some([threads, 1, 1]), CpuMode::Fastest);
        Request::CpuKernel { name, block, wide_grid: false, parts: None, known: Vec::new(), mode }
    }

    /// How many launches wait for the compiler, and how many guesses are made, with three idle cores.
    fn run(requests: &[Request], habits: &[Request]) -> (usize, usize) {
        let kernels = (0..64).map(|name| Kernel { name: name.to_string(), ..Kernel::default() }).collect();
        let manifest = Manifest { kernels, ..Manifest::default() };
        let (mut foresight, mut guessed) = (Foresight::default(), Vec::new());
        for request in requests {
            foresight.note(request);
            if !guessed.contains(request) {
                guessed.extend(foresight.guess(&manifest, request, habits, 3, |_| false).requests);
            }
        }
        (foresight.misses, guessed.len())
    }

    #[test]
    fn kernels_that_share_a_block_compile_together() {
        assert_eq!(run(&(0..64).map(|kernel| request(kernel, 256)).collect::<Vec<_>>(), &[]), (16, 48));
    }

    #[test]
    fn wrong_guesses_soon_stop_and_a_second_build_knows_better() {
        let requests: Vec<_> = (0..64).map(|kernel| request(kernel, 1 + kernel as u32)).collect();
        assert_eq!(run(&requests, &[]), (64, 11));
        assert_eq!(run(&requests, &requests), (16, 48));
    }

    #[test]
    fn a_kernels_new_habit_replaces_its_old_one() {
        let mut foresight = Foresight::default();
        foresight.note(&request(1, 64));
        assert_eq!(foresight.habits(&[request(0, 32), request(1, 32)]), [request(1, 64), request(0, 32)]);
    }
}
