//! The only source of chance: a seed, and the stream of draws that it gives in every release.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Quoted, Text, read_amount, text};

/// 256 bits that fix every shuffle and die of a game. Written as 64 hex digits, or as a short decimal number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed([u8; 32]);

impl Seed {
    /// The SHA-256 of the seed's 64 hex digits, which can be shown while the seed is secret.
    pub fn fingerprint(&self) -> String {
        hex::encode(Sha256::digest(self.to_string()))
    }
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[24..].copy_from_slice(&number.to_be_bytes());
        Self(bytes)
    }
}

impl FromStr for Seed {
    type Err = Text;

    fn from_str(written: &str) -> Result<Self, Text> {
        let mut bytes = [0; 32];
        if hex::decode_to_slice(written, &mut bytes).is_ok() {
            return Ok(Self(bytes));
        }
        written.parse::<u64>().map(Self::from).map_err(|_| {
            text!("A seed is 64 hex digits or a whole number of up to 19 digits, not {}.", Quoted(written))
        })
    }
}

impl TryFrom<String> for Seed {
    type Error = Text;

    fn try_from(written: String) -> Result<Self, Text> {
        written.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Hides the value, so that no log shows the seed of a running game.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// A stream of draws. They are made here from the raw `ChaCha8` output, because `rand` does not promise the same
/// results across versions and records must replay for ever.
#[derive(Clone)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha8Rng::from_seed(seed.0))
    }

    /// One of many independent streams from one seed.
    pub fn branch(seed: Seed, number: u64) -> Self {
        let mut chance = Self::new(seed);
        chance.0.set_stream(number);
        chance
    }

    /// One of `0..count`, each as likely.
    pub fn below(&mut self, count: usize) -> usize {
        let count = u32::try_from(count).expect("no game draws among billions");
        let fair = u32::MAX - u32::MAX % count;
        loop {
            let drawn = self.0.next_u32();
            if drawn < fair {
                return (drawn % count) as usize;
            }
        }
    }

    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        let [high, low, ..] = self.0.next_u32().to_be_bytes();
        f32::from(u16::from_be_bytes([high, low])) / 65_536.0
    }

    /// A seed for an independent stream.
    pub fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.0.fill_bytes(&mut bytes);
        Seed(bytes)
    }

    /// Fisher–Yates, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A stream of draws that a position can store, for a title that goes on drawing after its setup. A record's
/// header can fix the first draws, as `chance: 3 1` does. The rest come from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draws {
    seed: Seed,
    /// How many 32-bit words of the seed's stream are used up.
    used: u64,
    /// The fixed numbers that are left, in reverse order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fixed: Vec<u32>,
}

/// A fixed number that is too large for the draw which reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misdraw {
    pub number: u32,
    pub among: usize,
}

impl Draws {
    /// `fixed` is the header's list of numbers, each counted from 1.
    pub fn new(seed: Seed, fixed: &str) -> Result<Self, Text> {
        let read = |word| match read_amount(word)? {
            0 => Err(Text::from("The numbers of a draw start at 1, not 0.")),
            number => Ok(number),
        };
        Ok(Self { seed, used: 0, fixed: fixed.split_whitespace().rev().map(read).collect::<Result<_, _>>()? })
    }

    /// A stream with nothing fixed, as a redeal needs.
    pub fn afresh(chance: &mut Chance) -> Self {
        Self { seed: chance.seed(), used: 0, fixed: Vec::new() }
    }

    /// Whether fixed numbers are left, so that a draw can fail.
    pub fn is_fixed(&self) -> bool {
        !self.fixed.is_empty()
    }

    /// One of `0..among`. It uses a fixed number even if `among` is 1.
    pub fn below(&mut self, among: usize) -> Result<usize, Misdraw> {
        match self.fixed.pop() {
            Some(number) if number as usize > among => Err(Misdraw { number, among }),
            Some(number) => Ok(number as usize - 1),
            None => Ok(self.seeded(|chance| chance.below(among))),
        }
    }

    /// A draw among 100 that succeeds on 1 to `percent`.
    pub fn roll(&mut self, percent: u8) -> Result<bool, Misdraw> {
        Ok(self.below(100)? < percent.into())
    }

    /// Uses the seed, even while fixed numbers are left.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.seeded(|chance| chance.shuffle(items));
    }

    fn seeded<T>(&mut self, draw: impl FnOnce(&mut Chance) -> T) -> T {
        let mut chance = Chance::new(self.seed);
        chance.0.set_word_pos(self.used.into());
        let drawn = draw(&mut chance);
        self.used = u64::try_from(chance.0.get_word_pos()).expect("no game draws that often");
        drawn
    }
}

impl fmt::Display for Misdraw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The next fixed number of chance is {}, but this draw is among {}.", self.number, self.among)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_draws_give_the_fixed_numbers_and_then_the_seeds_stream() {
        let mut draws = Draws::new(Seed::from(7), "3 1").unwrap();
        let mut chance = Chance::new(Seed::from(7));
        assert_eq!([draws.below(3), draws.below(1)], [Ok(2), Ok(0)]);
        for _ in 0..100 {
            draws = serde_json::from_value(serde_json::to_value(draws).unwrap()).unwrap();
            assert_eq!(draws.below(1000), Ok(chance.below(1000)));
        }
    }

    #[test]
    fn a_fixed_number_must_fit_its_draw() {
        assert_eq!(Draws::new(Seed::default(), "4").unwrap().below(3), Err(Misdraw { number: 4, among: 3 }));
        assert!(Draws::new(Seed::default(), "0").is_err());
    }

    /// `ChaCha8`'s published stream for the zero key starts 3e00ef2f 895f40d6 7f5bb8e8 1f09a5a1. As little-endian
    /// words, those leave 3, 1, 1 and 1 when divided by 5, 4, 3 and 2.
    #[test]
    fn the_shuffle_never_changes() {
        let mut cards = ['a', 'b', 'c', 'd', 'e'];
        Chance::new(Seed::from(0)).shuffle(&mut cards);
        assert_eq!(cards, ['a', 'c', 'e', 'b', 'd']);
    }

    #[test]
    fn a_short_seed_is_the_same_as_its_long_form() {
        let long = format!("{:064x}", 255);
        assert_eq!("255".parse::<Seed>(), long.parse());
        assert_eq!(Seed::from(255).to_string(), long);
    }

    #[test]
    fn the_fingerprint_is_what_sha256sum_prints_for_the_hex_digits() {
        assert_eq!(Seed::from(0).fingerprint(), "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55");
    }
}
