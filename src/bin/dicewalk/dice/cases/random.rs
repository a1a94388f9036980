use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Choices use only PCG's raw output, which is the same on every platform and library version.
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 14499))
    }

    /// Draws from `0..bound`. The bound must fit in 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Draws a cell that is 0 in `zeros` percent of draws, and otherwise 1 to 9.
    pub fn cell(&mut self, zeros: usize) -> u8 {
        if self.percent(zeros) { 0 } else { self.between(1, 9) as u8 }
    }
}
