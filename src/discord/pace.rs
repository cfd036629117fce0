//! Keeps the bot's requests below Discord's global limit, with pings first. Answers to interactions do not count.
//!
//! With a limit of 45 there are 45 slots. A request takes one before it is sent, and frees it a second after its
//! answer. So no second has more than 45 requests, however long each takes to arrive.

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::channels::{Channels, DiscordError};
use crate::table::{GameId, UserId};

const WINDOW: Duration = Duration::from_secs(1);
/// A request that takes longer is waiting out its own channel's limit, and must not keep its slot from others.
const LONGEST_HOLD: Duration = Duration::from_secs(1);
/// Every tenth slot goes to whoever has waited longest, so that an edit is late but never left out.
const OLDEST_EVERY: u64 = 10;

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Someone is to be told that it is their move.
    Ping,
    /// The channel is behind its game, or someone waits for the answer.
    Update,
    /// An edit of an earlier message.
    Tidying,
}

/// Discord's channels, behind the limit.
#[derive(Clone)]
pub struct Paced {
    channels: Arc<dyn Channels>,
    queue: Arc<Mutex<Queue>>,
}

struct Queue {
    free_slots: u32,
    /// By urgency, and then by the number of their arrival.
    waiting: BTreeMap<(Urgency, u64), Waiter>,
    arrivals: u64,
    served: u64,
}

struct Waiter {
    game: Option<GameId>,
    grant: oneshot::Sender<Slot>,
}

struct Slot(Arc<Mutex<Queue>>);

impl Drop for Slot {
    fn drop(&mut self) {
        let queue = Arc::clone(&self.0);
        tokio::spawn(async move {
            sleep(WINDOW).await;
            let next = queue.lock().next_waiter();
            if let Some(waiter) = next {
                // If it has stopped waiting, the slot is dropped again.
                waiter.grant.send(Slot(queue)).ok();
            }
        });
    }
}

impl Queue {
    /// Whoever gets a slot that has come free. With nobody waiting, it stays free.
    fn next_waiter(&mut self) -> Option<Waiter> {
        let first_of = |urgency: Urgency| self.waiting.range((urgency, 0)..).next().map(|(&key, _)| key);
        let firsts = [Urgency::Ping, Urgency::Update, Urgency::Tidying].into_iter().filter_map(first_of);
        let is_turn_of_oldest = self.served % OLDEST_EVERY == OLDEST_EVERY - 1;
        let next = if is_turn_of_oldest { firsts.min_by_key(|&(_, arrival)| arrival) } else { firsts.min() };
        let Some(key) = next else {
            self.free_slots += 1;
            return None;
        };
        self.served += 1;
        self.waiting.remove(&key)
    }
}

impl Paced {
    pub fn new(channels: Arc<dyn Channels>, requests_per_second: u32) -> Self {
        let queue = Queue { free_slots: requests_per_second, waiting: BTreeMap::new(), arrivals: 0, served: 0 };
        Self { channels, queue: Arc::new(Mutex::new(queue)) }
    }

    /// Makes one request, once its turn has come. `game` is the one whose later pings would have to wait for it.
    pub async fn request<'a, F: Future>(
        &'a self,
        urgency: Urgency,
        game: Option<GameId>,
        request: impl FnOnce(&'a dyn Channels) -> F,
    ) -> F::Output {
        let slot = self.take_slot(urgency, game).await;
        let mut request = pin!(request(&*self.channels));
        if let Ok(answer) = timeout(LONGEST_HOLD, &mut request).await {
            return answer;
        }
        drop(slot);
        request.await
    }

    async fn take_slot(&self, urgency: Urgency, game: Option<GameId>) -> Option<Slot> {
        let (grant, granted) = oneshot::channel();
        {
            let mut queue = self.queue.lock();
            if queue.free_slots > 0 {
                queue.free_slots -= 1;
                return Some(Slot(Arc::clone(&self.queue)));
            }
            queue.arrivals += 1;
            let key = (urgency, queue.arrivals);
            queue.waiting.insert(key, Waiter { game, grant });
        }
        granted.await.ok()
    }

    /// The game now owes a ping, so the request that this must wait for is as urgent.
    pub fn hurry(&self, game: GameId) {
        let waiting = &mut self.queue.lock().waiting;
        let mut updates = waiting.range((Urgency::Update, 0)..(Urgency::Tidying, 0));
        let found = updates.find(|(_, waiter)| waiter.game == Some(game)).map(|(&key, _)| key);
        if let Some(((_, arrival), waiter)) = found.and_then(|key| waiting.remove_entry(&key)) {
            waiting.insert((Urgency::Ping, arrival), waiter);
        }
    }

    /// False if Discord does not say.
    pub async fn has_left(&self, server: u64, user: UserId) -> bool {
        self.request(Urgency::Update, None, |discord| discord.is_member(server, user.0)).await == Ok(false)
    }

    /// Files come from another host, which has no such limit.
    pub async fn download(&self, url: &str, enough: u64) -> Result<Vec<u8>, DiscordError> {
        self.channels.download(url, enough).await
    }
}
