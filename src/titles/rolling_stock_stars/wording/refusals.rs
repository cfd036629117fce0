//! Refusals in words: the rule, and the numbers that break it.

use super::phrases::names;
use crate::game::kit::Set;
use crate::game::{RefusalWording, Seats, Text, listed, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company};
use crate::titles::rolling_stock_stars::rules::position::Task;
use crate::titles::rolling_stock_stars::rules::refusals::Refusal;

impl RefusalWording for RollingStockStars {
    fn explain(&self, refusal: &Refusal) -> Text {
        explain(&self.parts, *refusal)
    }
}

pub fn explain(parts: &Components, refusal: Refusal) -> Text {
    use Refusal as R;
    match refusal {
        R::GameOver => text!("The game has ended."),
        R::OutOfTurn { waiting, task } => text!("It is not your move. {}", awaited(parts, waiting, task)),
        R::NotNow { waiting, task } => text!("That cannot be played now. {}", awaited(parts, waiting, task)),
        R::NotInPlay(corp) => text!("{} ({}) is not in play.", parts[corp].name, parts[corp]),
        R::NotOwned(company) => text!("Nobody owns {}.", parts[company]),
        R::LastCompany(corp, company) => text!("{} must keep {}, its last company.", parts[corp], parts[company]),

        R::NotInOffering(company) => text!("{} is not in the offering.", parts[company]),
        R::DrawnThisTurn(company) => text!("{} was drawn this turn; it can be auctioned next turn.", parts[company]),
        R::BelowFace { company, bid } => {
            text!("Bids for {} start at its face value of {}, not {bid}.", parts[company], parts[company].face)
        }
        R::NoRaise { standing } => text!("The bid stands at {standing}; a raise is {} or more.", standing + Money(1)),
        R::BidBeyondCash { bid, cash } => text!("You have {cash}, so you cannot bid {bid}."),
        R::NoShareInBank(corp) => text!("The bank has no share of {} to sell.", parts[corp]),
        R::ShareBeyondCash { corp, price, cash } => {
            text!("A share of {} costs the next free price, {price}; you have {cash}.", parts[corp])
        }
        R::NoShareHeld(corp) => text!("You hold no share of {}.", parts[corp]),

        R::ReceiverMakesNoDeals(corp) => text!("{} is in receivership, so nobody can deal for it.", parts[corp]),
        R::AlreadyOwns(corp, company) => text!("{} already owns {}.", parts[corp], parts[company]),
        R::NeitherSide(corp, company) => {
            text!("You neither preside over {} nor control {}, so the deal is not yours.", parts[corp], parts[company])
        }
        R::AlreadySold(company) => text!("{} has changed hands in this phase, and can only once.", parts[company]),
        R::OutsideSpan { company, price } => {
            text!("{} sells for {}, not {price}.", parts[company], parts.span(company))
        }
        R::BeyondFreeCash { corp, company, price, free } => {
            text!("{} has {free} free; {} would cost {price}.", parts[corp], parts[company])
        }
        R::NoSuchOffer(corp, company) => text!("No offer is open for {} to buy {}.", parts[corp], parts[company]),
        R::NotYoursToAnswer { asked } => text!("That offer is for {asked} to answer."),
        R::NotYoursToWithdraw { proposer } => text!("Only {proposer}, who made that offer, can withdraw it."),
        R::PriceDiffers { named, open } => text!("The open offer is at {open}, not {named}."),
        R::NotPresident { corp, president } => {
            text!("Only {president}, its president, can have {} buy from the Foreign Investor.", parts[corp])
        }
        R::WrongClaimPrice { corp, company, price } => {
            text!("The Foreign Investor sells {} to {} for exactly {price}.", parts[company], parts[corp])
        }
        R::AnotherClaimOpen(corp, company) => {
            text!("Only one claim is open at a time, and {}'s on {} is not settled.", parts[corp], parts[company])
        }
        R::NoClaimOn(company) => text!("No claim on {} is open.", parts[company]),
        R::OtherRivalAsked { rival, president } => {
            text!("That claim is for {president} to answer, for {}.", parts[rival])
        }
        R::AlreadyDone => text!("You are already done in this phase."),
        R::OwesAnswer(corp, company) => {
            text!("First give your answer about {} buying {}.", parts[corp], parts[company])
        }
        R::NoDealToMake => text!("You have no deal to make, so the game is not waiting for you."),

        R::NotYoursToClose(company) => {
            text!("{} belongs neither to you nor to a corporation of yours.", parts[company])
        }
        R::MustClose { cash, loss } => text!("Your companies lose {loss} and you have {cash}, so you must close one."),

        R::AboveMaxDividend { corp, card } => {
            text!(
                "At a price of {}, {} may pay at most {} a share.",
                parts[card],
                parts[corp],
                parts[card].max_dividend
            )
        }
        R::DividendBeyondCash { corp, cash, issued } => {
            text!(
                "{} has {cash} for {issued} shares, so it can pay at most {} a share.",
                parts[corp],
                cash.split(issued)
            )
        }

        R::CharterInUse(corp) => text!("{} ({}) is already in play.", parts[corp].name, parts[corp]),
        R::NoIpoPrice { company, price, free } => no_ipo_price(parts, company, price, free),
        R::IpoBeyondCash { price, payment, cash } => text!("Going public at {price} costs {payment}; you have {cash}."),
    }
}

fn no_ipo_price(parts: &Components, company: Company, price: Money, free: Set<Card>) -> Text {
    let free = listed(free.iter().map(|card| &parts[card]), "or");
    text!("{} cannot go public at {price}. The free prices for its colour are {free}.", parts[company])
}

fn awaited(parts: &Components, waiting: Seats, task: Task) -> String {
    let task = match task {
        Task::Invest => "auction a company, buy or sell a share, or pass".to_owned(),
        Task::Bid(company) => format!("raise or leave the auction of {}", parts[company]),
        Task::Deal => "make or answer offers for companies, or say done".to_owned(),
        Task::AnswerReceiver(question) => {
            format!("intervene in the claim of {} on {}, or decline", parts[question.buyer], parts[question.company])
        }
        Task::Close => "close companies or say done".to_owned(),
        Task::PayDividend(corp) => format!("set the dividend of {}", parts[corp]),
        Task::Issue(corp) => format!("issue a share of {} or pass", parts[corp]),
        Task::GoPublic(company) => format!("take {} public or pass", parts[company]),
    };
    format!("The game waits for {} to {task}.", names(waiting))
}
