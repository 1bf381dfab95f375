//! The pseudorandom generators. `include/rosehip/random/engines.h` has the same for kernels.

use std::array::from_fn;

pub const TWO_TO_MINUS_32: f64 = 1.0 / (1u64 << 32) as f64;
pub const TWO_TO_MINUS_53: f64 = 1.0 / (1u64 << 53) as f64;

pub fn single_of(bits: u32, is_cuda: bool) -> f32 {
    let unit = TWO_TO_MINUS_32 as f32;
    bits as f32 * unit + if is_cuda { unit / 2.0 } else { unit }
}

/// The vendors make different numbers of the same draws.
pub trait Engine: Copy + Send + 'static {
    /// Whether cuRAND takes four outputs at a time from each subsequence.
    const IS_GROUPED: bool = false;

    fn draw(&mut self) -> u32;
    fn skip(&mut self, draws: u64);
    fn next_subsequence(&mut self);

    #[inline(always)]
    fn bits(&mut self, _is_cuda: bool) -> u32 {
        self.draw()
    }

    #[inline(always)]
    fn single(&mut self, is_cuda: bool) -> f32 {
        single_of(self.draw(), is_cuda)
    }

    #[inline(always)]
    fn double(&mut self, is_cuda: bool) -> f64 {
        if is_cuda {
            return self.double_for_normal(is_cuda);
        }
        let (low, high) = (u64::from(self.draw()), u64::from(self.draw()));
        ((high >> 11 << 32 | low) + 1) as f64 * TWO_TO_MINUS_53
    }

    #[inline(always)]
    fn double_for_normal(&mut self, is_cuda: bool) -> f64 {
        let bits = u64::from(self.draw()) ^ u64::from(self.draw()) << 21;
        bits as f64 * TWO_TO_MINUS_53 + if is_cuda { TWO_TO_MINUS_53 / 2.0 } else { TWO_TO_MINUS_53 }
    }
}

#[derive(Clone, Copy)]
pub struct Xorwow {
    words: [u32; 5],
    weyl: u32,
}

/// Over GF(2), of degree below 160. Advancing by n draws is evaluating x^n, modulo the step's own polynomial, at the step.
type Polynomial = [u32; 5];

impl Xorwow {
    const WEYL_STEP: u32 = 362437;
    /// Without its leading term.
    const CHARACTERISTIC: Polynomial = [0x60001, 0x8610030, 0x62121, 0xf3c0035, 0xf0e];
    /// x^(2^67)
    const SUBSEQUENCE: Polynomial = [0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2];

    pub fn new(seed: u64, is_cuda: bool) -> Self {
        let salts = if is_cuda {
            [0xaad26b49, 1099087573, 0xf7dcefdd, 2591861531]
        } else {
            [0x2c7f967f, 1228688033, 0xa03697cb, 2073658381u32]
        };
        let (a, b) = (
            (seed as u32 ^ salts[0]).wrapping_mul(salts[1]),
            ((seed >> 32) as u32 ^ salts[2]).wrapping_mul(salts[3]),
        );
        let words = [
            a.wrapping_add(123456789),
            a ^ 362436069,
            b.wrapping_add(521288629),
            b ^ 88675123,
            a.wrapping_add(5783321),
        ];
        Self { words, weyl: a.wrapping_add(b).wrapping_add(6615241) }
    }

    #[inline(always)]
    fn step([a, b, c, d, e]: [u32; 5]) -> [u32; 5] {
        let mixed = a ^ a >> 2;
        [b, c, d, e, e ^ e << 4 ^ mixed ^ mixed << 1]
    }

    fn times_x(words: Polynomial) -> Polynomial {
        let overflow = (words[4] >> 31).wrapping_neg();
        from_fn(|at| {
            (words[at] << 1 | if at > 0 { words[at - 1] >> 31 } else { 0 })
                ^ Self::CHARACTERISTIC[at] & overflow
        })
    }

    #[inline(always)]
    fn evaluate(
        polynomial: Polynomial,
        mut power: [u32; 5],
        step: impl Fn([u32; 5]) -> [u32; 5],
    ) -> [u32; 5] {
        let mut sum = [0; 5];
        for bit in 0..160 {
            let taken = (polynomial[bit / 32] >> (bit % 32) & 1).wrapping_neg();
            (sum, power) = (from_fn(|at| sum[at] ^ power[at] & taken), step(power));
        }
        sum
    }
}

impl Engine for Xorwow {
    #[inline(always)]
    fn draw(&mut self) -> u32 {
        (self.words, self.weyl) = (Self::step(self.words), self.weyl.wrapping_add(Self::WEYL_STEP));
        self.words[4].wrapping_add(self.weyl)
    }

    fn skip(&mut self, draws: u64) {
        let mut power = [2, 0, 0, 0, 0];
        for bit in 0..64 - draws.leading_zeros() {
            if draws >> bit & 1 == 1 {
                self.words = Self::evaluate(power, self.words, Self::step);
            }
            power = Self::evaluate(power, power, Self::times_x);
        }
        self.weyl = self.weyl.wrapping_add(Self::WEYL_STEP.wrapping_mul(draws as u32));
    }

    fn next_subsequence(&mut self) {
        self.words = Self::evaluate(Self::SUBSEQUENCE, self.words, Self::step);
    }
}

/// MRG32k3a's two recurrences, each with its oldest value first.
#[derive(Clone, Copy)]
pub struct Mrg([[u32; 3]; 2]);

type Step = [[u32; 3]; 3];
const M1: u64 = 4294967087;
const M2: u64 = 4294944443;

fn apply<const M: u64>(step: &Step, to: [u32; 3]) -> [u32; 3] {
    step.map(|row| {
        (row.iter().zip(to).map(|(&a, b)| u64::from(a) * u64::from(b) % M).sum::<u64>() % M) as u32
    })
}

fn advance<const M: u64>(mut step: Step, times: u64, state: &mut [u32; 3]) {
    for bit in 0..64 - times.leading_zeros() {
        if times >> bit & 1 == 1 {
            *state = apply::<M>(&step, *state);
        }
        let columns: Step = from_fn(|col| apply::<M>(&step, step.map(|row| row[col])));
        step = from_fn(|row| columns.map(|column| column[row]));
    }
}

impl Mrg {
    pub fn new(seed: u64, is_cuda: bool) -> Self {
        let own = if is_cuda || seed != 0 { seed } else { 12345 };
        let halves =
            if own == 0 { [1, 1] } else { [own as u32 ^ 0x55555555, (own >> 32) as u32 ^ 0xaaaaaaaa] };
        let factor = if is_cuda { 12345 } else { own };
        let mixed =
            |half: usize, modulus: u64| (u64::from(halves[half]) * (factor % modulus) % modulus) as u32;
        Self([[0, 1, 0].map(|half| mixed(half, M1)), [1, 0, 1].map(|half| mixed(half, M2))])
    }

    #[inline(always)]
    fn fraction(&mut self) -> f64 {
        f64::from(self.draw()) * (1.0 / M1 as f64)
    }
}

impl Engine for Mrg {
    /// From 1 to M1.
    #[inline(always)]
    fn draw(&mut self) -> u32 {
        let [x, y] = self.0.map(|values| values.map(u64::from));
        let first = (1403580 * x[1] + 810728 * (M1 - x[0])) % M1;
        let second = (527612 * y[2] + 1370589 * (M2 - y[0])) % M2;
        self.0 = [[x[1], x[2], first], [y[1], y[2], second]].map(|values| values.map(|value| value as u32));
        (if first > second { first - second } else { first + M1 - second }) as u32
    }

    fn skip(&mut self, draws: u64) {
        advance::<M1>([[0, 1, 0], [0, 0, 1], [M1 as u32 - 810728, 1403580, 0]], draws, &mut self.0[0]);
        advance::<M2>([[0, 1, 0], [0, 0, 1], [M2 as u32 - 1370589, 0, 527612]], draws, &mut self.0[1]);
    }

    fn next_subsequence(&mut self) {
        // The steps to the power of 2^76.
        let first = [
            [82758667, 1871391091, 4127413238],
            [3672831523, 69195019, 1871391091],
            [3672091415, 3528743235, 69195019],
        ];
        let second = [
            [1511326704, 3759209742, 1610795712],
            [4292754251, 1511326704, 3889917532],
            [3859662829, 4292754251, 3708466080],
        ];
        self.0 = [apply::<M1>(&first, self.0[0]), apply::<M2>(&second, self.0[1])];
    }

    #[inline(always)]
    fn bits(&mut self, is_cuda: bool) -> u32 {
        let draw = f64::from(self.draw());
        (if is_cuda { draw * 1.000000048662 } else { (draw - 1.0) * 1.000000048661607 }) as u32
    }

    #[inline(always)]
    fn single(&mut self, _: bool) -> f32 {
        self.fraction() as f32
    }

    #[inline(always)]
    fn double(&mut self, _: bool) -> f64 {
        self.fraction()
    }

    #[inline(always)]
    fn double_for_normal(&mut self, _: bool) -> f64 {
        self.fraction()
    }
}

#[derive(Clone, Copy)]
pub struct Philox {
    seed: u64,
    subsequence: u64,
    position: u64,
    /// Valid unless the position starts a block.
    block: [u32; 4],
}

impl Philox {
    pub fn new(seed: u64) -> Self {
        Self { seed, subsequence: 0, position: 0, block: [0; 4] }
    }

    #[inline(always)]
    fn encrypt(&mut self) {
        let halves = |word: u64| [word as u32, (word >> 32) as u32];
        let ([mut a, mut b], [mut c, mut d], mut key) =
            (halves(self.position / 4), halves(self.subsequence), halves(self.seed));
        for _ in 0..10 {
            let (p, q) = (halves(0xd2511f53 * u64::from(a)), halves(0xcd9e8d57 * u64::from(c)));
            [a, b, c, d] = [q[1] ^ b ^ key[0], q[0], p[1] ^ d ^ key[1], p[0]];
            key = [key[0].wrapping_add(0x9e3779b9), key[1].wrapping_add(0xbb67ae85)];
        }
        self.block = [a, b, c, d];
    }
}

impl Engine for Philox {
    const IS_GROUPED: bool = true;

    #[inline(always)]
    fn draw(&mut self) -> u32 {
        let place = self.position as usize % 4;
        if place == 0 {
            self.encrypt();
        }
        self.position = self.position.wrapping_add(1);
        self.block[place]
    }

    fn skip(&mut self, draws: u64) {
        self.position = self.position.wrapping_add(draws);
        self.encrypt();
    }

    /// Only from the start of a block.
    fn next_subsequence(&mut self) {
        self.subsequence += 1;
    }
}
