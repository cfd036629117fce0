//! What can happen, with every figure that the log and the previews need. A `cash` is what the seat has afterwards.

use super::accounts::Bill;
use super::offer::Terms;
use super::position::{Place, SeatOrder, Tag, Truck};
use crate::game::{Amount, Seat, Seats};
use crate::titles::capital::components::cards::{Lasts, Law, Picked};
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Card, Colour, Colours, Kind, Link, Tech, Techs, Token};

/// A lot, with the details that the log needs to name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Building(Tag),
    Tech(Tech),
    Highway(Link),
    Labor,
}

/// What a deal takes beside its price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    /// What the maker pays to deliver goods, and then what the other side does.
    pub hires: [Money; 2],
    /// Whose executive action is spent.
    pub action: Option<Seat>,
}

impl Costs {
    /// What the deal does to the maker's cash, and then to the other side's.
    pub fn cash_changes(self, price: Money) -> [Money; 2] {
        [price - self.hires[0], -price - self.hires[1]]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub value: Money,
    pub score: Money,
    pub share_price: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Target(Money),
    /// One player or none is left.
    Bankruptcies,
    RoundLimit(Amount),
}

/// Why the rules passed a lot automatically for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unable {
    Cash {
        free: Money,
        least: Money,
    },
    BuildingLimit(usize),
    /// In a Labor War: it has no building but garages.
    NoWorkplace,
    /// In a Labor War: the bid has reached its cap.
    Cap(Money),
}

/// An entry in the log. A variant marked "Reveals" shows the result of a coin, a die or a card draw.
/// Such an event is never the first event of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "an event is also a card of the game")]
pub enum Event {
    SetUp {
        cash: Money,
        target: Money,
    },
    RoundBegan {
        round: Amount,
    },

    Issued {
        seat: Seat,
        count: Amount,
        price: Money,
        shares: Amount,
        cash: Money,
        score: Money,
    },
    BoughtBack {
        seat: Seat,
        count: Amount,
        price: Money,
        shares: Amount,
        cash: Money,
        score: Money,
    },
    /// `interest` is what this bond costs a round.
    Borrowed {
        seat: Seat,
        amount: Money,
        interest: Money,
        tokens: Amount,
        cash: Money,
    },
    Repaid {
        seat: Seat,
        amount: Money,
        interest: Money,
        cash: Money,
    },
    Readied {
        seat: Seat,
    },

    /// Reveals. The coins that may end Irrational Investors.
    InvestorsFlipped {
        card: Card,
        heads: Amount,
        coins: Amount,
        ended: bool,
    },
    /// Reveals. Heads with no technology means that none is left.
    TechFlipped {
        heads: bool,
        tech: Option<Tech>,
    },
    /// Reveals. The coin showed tails, or it showed heads and no event card is left.
    NoEvent {
        heads: bool,
    },
    /// Reveals. The coin showed heads, and this card was drawn with this pick.
    EventDrawn {
        card: Card,
        picked: Picked,
    },
    /// Reveals if it is a `Law::SoleOwner`.
    Enacted {
        card: Card,
        law: Law,
        lasts: Lasts,
    },
    /// Maintenance changed on every building of type `kind`, or of every type if `None`. `buildings` is how many.
    Surcharged {
        kind: Option<Kind>,
        per_level: Money,
        flat: Money,
        buildings: usize,
    },
    StockAdded {
        commodity: Commodity,
        count: Amount,
    },
    StockCleared {
        commodity: Commodity,
    },
    TokensChanged {
        up: bool,
        count: Amount,
    },
    Redistributed {
        paid: Vec<(Seat, Money)>,
        each: Money,
    },
    StrikeCalled {
        kind: Kind,
        per_level: Money,
        owners: Seats,
    },
    Halted {
        seat: Seat,
        kind: Kind,
    },
    /// `total` is what the seat's bill rises by.
    Raised {
        seat: Seat,
        kind: Kind,
        total: Money,
    },

    /// Each lot with its lowest bid.
    AuctionOpened {
        lots: Vec<(Prize, Money)>,
        order: SeatOrder,
    },
    Bid {
        seat: Seat,
        prize: Prize,
        amount: Money,
        outbid: Option<Seat>,
    },
    /// `unable` gives the reason if the rules passed automatically for the seat.
    PassedLot {
        seat: Seat,
        prize: Prize,
        unable: Option<Unable>,
    },
    /// The price of `Prize::Labor` is a surcharge, and is not paid now.
    Won {
        seat: Seat,
        prize: Prize,
        price: Money,
        cash: Money,
    },
    Unsold {
        prize: Prize,
    },
    LaborPlaced {
        seat: Seat,
        building: Tag,
        surcharge: Money,
        maintenance: Money,
    },

    ActionsBegan {
        order: SeatOrder,
    },
    /// A `price` or `cost` includes its `tax`.
    Built {
        seat: Seat,
        building: Tag,
        token: Token,
        price: Money,
        maintenance: Money,
        cash: Money,
    },
    Upgraded {
        seat: Seat,
        building: Tag,
        token: Token,
        price: Money,
        tax: Money,
        maintenance: Money,
        cash: Money,
    },
    Demolished {
        seat: Seat,
        building: Tag,
        token: Token,
        cost: Money,
        value: Money,
        goods: Goods,
        cash: Money,
    },
    Used {
        seat: Seat,
        building: Tag,
        token: Token,
        tax: Money,
    },
    ColourChosen {
        seat: Seat,
        building: Tag,
        colour: Colour,
    },
    /// Reveals. `roll` is what the die counts for, 1 to 3.
    Mined {
        seat: Seat,
        building: Tag,
        roll: Amount,
        colour: Colour,
        count: Amount,
    },
    /// Reveals.
    Refined {
        seat: Seat,
        building: Tag,
        roll: Amount,
        colour: Colour,
        count: Amount,
    },
    /// Reveals. `total` is the seat's research points, before any are spent on a technology.
    Researched {
        seat: Seat,
        roll: Amount,
        points: Amount,
        total: Amount,
    },
    /// Reveals.
    Discovered {
        seat: Seat,
        tech: Tech,
    },
    /// Research paid cash, because no technology was left to discover.
    ResearchSold {
        seat: Seat,
        amount: Money,
    },
    Made {
        seat: Seat,
        building: Tag,
        colours: Colours,
        product: Commodity,
        /// For the whole batch.
        royalties: Money,
    },
    Exported {
        seat: Seat,
        commodity: Commodity,
        count: Amount,
        takings: Money,
        cash: Money,
    },
    Imported {
        seat: Seat,
        commodity: Commodity,
        count: Amount,
        cost: Money,
        cash: Money,
    },
    /// The seat played `stop` at a manufacturer or a train station.
    WorkStopped {
        seat: Seat,
        building: Tag,
    },
    /// `points` are those left.
    TruckBought {
        seat: Seat,
        garage: Tag,
        number: Amount,
        truck: Truck,
        points: Amount,
    },
    TruckImproved {
        seat: Seat,
        garage: Tag,
        number: Amount,
        truck: Truck,
        points: Amount,
    },
    /// `capacity` and `movement` are with technology.
    Hired {
        seat: Seat,
        from: Place,
        token: Token,
        cost: Money,
        capacity: Amount,
        movement: Amount,
        cash: Money,
    },
    Drove {
        seat: Seat,
        garage: Tag,
        number: Amount,
        from: Place,
        token: Token,
        capacity: Amount,
        movement: Amount,
    },
    /// Loading at a market is a purchase for `cost`. At a building, `cost` is 0.
    Loaded {
        seat: Seat,
        at: Place,
        commodity: Commodity,
        count: Amount,
        cost: Money,
        cash: Money,
    },
    /// Unloading at a market is a sale for `takings`.
    /// At a building, `takings` is 0. The end of a trip logs one of these for each commodity aboard.
    Unloaded {
        seat: Seat,
        at: Place,
        commodity: Commodity,
        count: Amount,
        takings: Money,
        cash: Money,
    },
    Went {
        seat: Seat,
        to: Place,
        used: Amount,
        left: Amount,
    },
    /// Logged before the cargo is unloaded. `by_itself` means that no movement or no other move was left.
    TripEnded {
        seat: Seat,
        at: Place,
        by_itself: bool,
    },
    TurnEnded {
        seat: Seat,
    },
    TurnPassed {
        seat: Seat,
    },
    /// `by_itself` means that the seat had no legal action. `executive` is the executive actions it has left for deals.
    Done {
        seat: Seat,
        by_itself: bool,
        executive: Amount,
    },

    UpkeepBegan,
    Subsidised {
        seat: Seat,
        card: Card,
        amount: Money,
    },
    /// `bill` is what is still due.
    Foreclosed {
        seat: Seat,
        building: Tag,
        proceeds: Money,
        bill: Money,
        cash: Money,
    },
    /// `by_itself` means that the bill was paid automatically, because the seat has no building.
    Paid {
        seat: Seat,
        bill: Bill,
        by_itself: bool,
        cash: Money,
    },
    /// `cash` is what the seat had before it went bankrupt.
    Bankrupt {
        seat: Seat,
        bill: Money,
        cash: Money,
    },
    Taxed {
        seat: Seat,
        card: Card,
        growth: Money,
        tax: Money,
    },
    LicencesLapsed {
        seat: Seat,
        techs: Techs,
    },
    /// The standings of the seats that are not bankrupt, in seat order.
    Valued {
        standings: Vec<Standing>,
    },
    Ended(Ending),

    FinanceBegan,
    /// A step in writing an offer, or its `cancel`. Nobody is told.
    EditedOffer {
        seat: Seat,
    },
    /// `counters` is the number of the other side's offer that this one answers.
    Offered {
        terms: Terms,
        costs: Costs,
        counters: Option<Amount>,
    },
    /// `cash` is what the seat that accepted then has.
    Accepted {
        terms: Terms,
        costs: Costs,
        cash: Money,
    },
    Declined {
        terms: Terms,
    },
    /// `by_itself` means that the rules withdrew the offer, because it could no longer be accepted.
    Withdrawn {
        terms: Terms,
        by_itself: bool,
    },

    /// Reveals. The die, 1 to 6, that may end an Economic Downturn.
    DownturnRolled {
        card: Card,
        face: Amount,
        ended: bool,
    },
    Refreshed {
        consumed: bool,
        tokens: Amount,
    },
}
