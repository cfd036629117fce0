//! Making moves: by a press, by a standing order or a plan, and by a computer.

mod automatic;
mod computers;
mod freshness;
mod moves;
mod orders;
mod plans;
mod pressing;
mod receipts;
#[cfg(any(test, feature = "bench"))]
pub mod rehearsal;
mod runs;

pub(super) use automatic::{automatic_moves, cancel_orders};
pub use automatic::{could_order, take_order_news};
pub(super) use computers::Computers;
pub(super) use freshness::Freshness;
pub(super) use moves::make_move;
pub(super) use orders::SeatOrders;
pub use orders::StandingOrders;
pub(super) use plans::give_plan;
pub(super) use pressing::press;
pub(super) use receipts::Receipts;
pub use runs::{Decision, Run, computer_to_move, computers_rest_until};
pub(super) use runs::{decision, wake_computers};
