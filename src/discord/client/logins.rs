//! How often the bot may log in. Discord resets a token after 1,000 logins in a day, and takes one every 5 seconds.

use std::time::Duration;

use tokio::time::Instant;

const BETWEEN_LOGINS: Duration = Duration::from_secs(5);
/// In the long run there is one login in this time, which makes 864 a day.
const LONG_RUN_PERIOD: Duration = Duration::from_secs(100);
/// How many logins may come sooner than that, beside the first of each shard.
const SPARE_LOGINS: u32 = 10;
const FIRST_PAUSE: Duration = Duration::from_secs(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// The pause before the next try, after so many have failed in a row.
pub fn pause_after(failures: u32) -> Duration {
    match failures.checked_sub(1) {
        None => Duration::ZERO,
        Some(doublings) => FIRST_PAUSE.saturating_mul(2_u32.saturating_pow(doublings)).min(LONGEST_PAUSE),
    }
}

/// The logins of all shards together.
#[derive(Default)]
pub struct Logins {
    last: Option<Instant>,
    /// When the logins so far would have ended, had each taken [`LONG_RUN_PERIOD`].
    paid_off_at: Option<Instant>,
}

impl Logins {
    /// How long the next login must wait.
    pub fn wait(&self, shards: u32, now: Instant) -> Duration {
        let after_last = self.last.map(|last| (last + BETWEEN_LOGINS).saturating_duration_since(now));
        let owed = self.paid_off_at.map(|paid_off| paid_off.saturating_duration_since(now)).unwrap_or_default();
        after_last.unwrap_or_default().max(owed.saturating_sub(LONG_RUN_PERIOD * (SPARE_LOGINS + shards - 1)))
    }

    pub fn count(&mut self, now: Instant) {
        self.last = Some(now);
        self.paid_off_at = Some(self.paid_off_at.map_or(now, |paid_off| paid_off.max(now)) + LONG_RUN_PERIOD);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds at which a shard logs in during a day, if each session ends at once.
    fn logins_in_a_day(counts_as_failure: bool) -> Vec<u64> {
        let start = Instant::now();
        let mut now = start;
        let mut logins = Logins::default();
        let mut times = Vec::new();
        for failures in 0.. {
            now += pause_after(if counts_as_failure { failures } else { 0 });
            now += logins.wait(1, now);
            if now - start > Duration::from_hours(24) {
                break;
            }
            logins.count(now);
            times.push((now - start).as_secs());
        }
        times
    }

    #[test]
    fn rejected_logins_back_off() {
        assert_eq!(logins_in_a_day(true)[..7], [0, 5, 11, 23, 47, 77, 107]);
    }

    #[test]
    fn no_day_has_a_thousand_logins() {
        for counts_as_failure in [true, false] {
            assert!((860..900).contains(&logins_in_a_day(counts_as_failure).len()));
        }
    }
}
