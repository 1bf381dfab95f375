//! Sorts kernels into programs.

use std::ops::Range;
use std::{iter, mem};

use crate::{Kernel, Recipe};

/// Each kernel that calls through a pointer is given the shared memory of every function that it might reach.
const MOST_THAT_HIDE_WAITS: usize = 8;

/// At most `most` kernels at a time. Those that hide waits behind pointers are kept apart, as they would cost
/// the others their vector path.
pub fn batches(seeds: Range<u64>, recipe: Recipe, most: usize) -> impl Iterator<Item = Vec<Kernel>> {
    let mut kernels = seeds.map(move |seed| Kernel::generate(seed, recipe));
    let limits = [most, most.min(MOST_THAT_HIDE_WAITS)];
    let mut unfinished: [Vec<Kernel>; 2] = Default::default();
    iter::from_fn(move || {
        for kernel in &mut kernels {
            let sort = usize::from(kernel.hides_waits);
            unfinished[sort].push(kernel);
            if unfinished[sort].len() >= limits[sort] {
                return Some(mem::take(&mut unfinished[sort]));
            }
        }
        unfinished.iter_mut().find(|batch| !batch.is_empty()).map(mem::take)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kinds, Portability, Size};

    #[test]
    fn each_seed_comes_once_and_among_its_own_sort() {
        let recipe = Recipe { portability: Portability::Cpu, size: Size::Small, kinds: Kinds::Waiting };
        let batches: Vec<Vec<Kernel>> = batches(0..300, recipe, 40).collect();
        assert!(batches.iter().any(|batch| batch[0].hides_waits));
        assert!(
            batches.iter().all(|batch| batch.iter().all(|kernel| kernel.hides_waits == batch[0].hides_waits))
        );
        let mut seeds: Vec<u64> = batches.iter().flatten().map(|kernel| kernel.seed).collect();
        seeds.sort();
        assert_eq!(seeds, Vec::from_iter(0..300));
    }
}
