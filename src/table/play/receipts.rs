//! What each Confirm button did, so that a second tap on it reports that.
//!
//! On a phone, Ana taps Confirm twice. The answer to her second tap takes the place of the first, so it must not say
//! "nothing was changed", nor offer another Confirm.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::game::{Path, Seat, Seats, Text};
use crate::table::wording::play as says;
use crate::table::{Answer, Gesture, Press, Request, Stamp};

/// The latest receipt of each seat's moves, and the latest of all other requests. Its JSON is stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Receipts(Vec<Receipt>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Receipt {
    /// The only seat that may read it. Without one, it tells what the channel was told too.
    seat: Option<Seat>,
    /// A digest of the request, which includes the moment at which its button was made.
    button: String,
    said: Vec<Text>,
}

/// `None` for a request that no Confirm button makes.
fn button_of(request: &Request) -> Option<String> {
    let is_confirmation = matches!(
        request,
        Request::Press(Press { stamp: Stamp::Revision(_), gesture: Gesture::Confirm(_), .. })
            | Request::Admin { confirmed: Some(_), .. }
            | Request::ConfirmEnd { .. }
            | Request::ConfirmLeaving { .. }
    );
    is_confirmation.then(|| hex::encode(&Sha256::digest(format!("{request:?}"))[..8]))
}

impl Receipts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes note of a request that was carried out.
    pub fn keep(&mut self, request: &Request, answer: &Answer) {
        let (seat, said) = match answer {
            Answer::Done(said) => (None, vec![said.clone()]),
            Answer::Played { seat, said, entries, .. } => {
                let first_move =
                    entries.iter().find_map(|entry| Some(says::move_made(entry.lines.first()?, entry.number)));
                (Some(*seat), said.iter().cloned().chain(first_move).collect())
            }
            _ => return,
        };
        let button = button_of(request);
        // An order can be given, cancelled and given again by the same button, so any later move ends its receipt.
        if seat.is_some() || button.is_some() {
            self.0.retain(|receipt| receipt.seat != seat);
        }
        self.0.extend(button.map(|button| Receipt { seat, button, said }));
    }

    /// The answer to a Confirm that has been pressed before, for someone who holds these seats.
    pub fn answer_to(&self, request: &Request, held: Seats) -> Option<Answer> {
        let button = button_of(request)?;
        let is_theirs = |receipt: &&Receipt| receipt.seat.is_none_or(|seat| held.contains(seat));
        let receipt = self.0.iter().filter(is_theirs).find(|receipt| receipt.button == button)?;
        let said: Vec<Text> = [says::DONE_ALREADY.into()].into_iter().chain(receipt.said.iter().cloned()).collect();
        Some(match receipt.seat {
            Some(seat) => Answer::without_a_move(seat, said, Path::new()),
            None => Answer::Private(said.iter().map(Text::to_string).collect::<Vec<_>>().join(" ").into()),
        })
    }

    /// After an undo or a change of players, what they tell is no longer so.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
