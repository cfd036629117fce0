//! Playing the site's actions on our position.
//!
//! The two do not ask the same questions. In Acquisition and Closing the site asks more people, so its passes there
//! are dropped, and our phase is finished once an action of a later phase comes. The site also records steps at which
//! we give no choice, such as a dividend of $0 by a corporation without cash. Those are dropped too.

use crate::game::site::{Entity, SiteAction, SiteExport, Stop};
use crate::game::{Notation, Quoted, RefusalWording, Rules, Score, Seat, Text, Words, read_amount, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::moves::{self, Move};
use crate::titles::rolling_stock_stars::rules::position::{Position, Task};
use crate::titles::rolling_stock_stars::rules::{Phase, Stage};

const ACQUISITION: &[Stage] = &[Stage::Acquisition];
const ACQUISITION_AND_CLOSING: &[Stage] = &[Stage::Acquisition, Stage::Closing];

pub struct Follower<'a> {
    title: &'a RollingStockStars,
    position: Position,
    moves: Vec<(Seat, Move)>,
    /// The passes in the site's Acquisition and Closing, while it is in one of those. Ours may be over by then.
    dropped_passes: Option<Vec<Seat>>,
}

impl<'a> Follower<'a> {
    pub fn new(title: &'a RollingStockStars, position: Position) -> Self {
        Self { title, position, moves: Vec::new(), dropped_passes: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[(Seat, Move)] {
        &self.moves
    }

    pub fn scores(&self) -> Vec<Score> {
        self.position.books.seats().iter().map(|seat| self.title.score(&self.position, seat)).collect()
    }

    /// Plays all the actions, or those before the first that does not fit.
    pub fn follow(&mut self, export: &SiteExport) -> Result<(), Stop> {
        let mut last_id = 0;
        for action in export.actions.iter().take_while(|action| action.kind != "end_game") {
            last_id = action.id;
            self.take(action).map_err(|cause| Stop { action: action.id, cause })?;
        }
        self.catch_up_with(&export.round.to_lowercase()).map_err(|cause| Stop { action: last_id, cause })
    }

    fn take(&mut self, action: &SiteAction) -> Result<(), Text> {
        match (&action.entity, action.kind.as_str()) {
            (&Entity::Player(seat), "pass") => self.pass(seat),
            (&Entity::Player(seat), "bid" | "buy_shares" | "sell_shares") => self.invest(seat, action),
            (&Entity::Player(seat), "offer") => {
                let offer = Move::Offer(self.corporation(action)?, self.company(action)?, money(action, "price")?);
                self.play(seat, offer)
            }
            (&Entity::Player(seat), "respond") => self.respond(seat, action),
            (&Entity::Player(seat), "sell_company") => self.close(seat, self.company(action)?),
            (Entity::Corporation(code), "dividend" | "sell_shares" | "pass") => {
                self.act_for_corporation(self.corporation_called(code)?, action)
            }
            (Entity::Company(code), "par" | "pass") => self.act_for_company(self.company_called(code)?, action),
            (Entity::Unknown, _) => Err("It is by nobody who is in the game.".into()),
            (_, kind) => Err(text!("We have no move like {}.", Quoted(kind))),
        }
    }

    fn task(&self) -> Option<Task> {
        self.position.task(&self.title.parts)
    }

    fn play(&mut self, seat: Seat, chosen: Move) -> Result<(), Text> {
        let played = self.title.play(&mut self.position, seat, chosen, &mut ());
        played
            .map_err(|refusal| text!("“{}” by {seat}: {}", self.title.print(chosen), self.title.explain(&refusal)))?;
        self.moves.push((seat, chosen));
        Ok(())
    }

    /// Plays for the seat that the game waits for.
    fn play_next(&mut self, chosen: Move) -> Result<(), Text> {
        self.play(self.title.waiting(&self.position).first().unwrap_or_default(), chosen)
    }

    fn play_in_investment(&mut self, seat: Seat, chosen: Move) -> Result<(), Text> {
        let turn = self.position.books.turn;
        self.play(seat, chosen)?;
        let goes_on = matches!(self.position.phase, Phase::Investment(_)) && self.position.books.turn == turn;
        self.dropped_passes = (!goes_on).then(Vec::new);
        Ok(())
    }

    fn pass(&mut self, seat: Seat) -> Result<(), Text> {
        let books = &self.position.books;
        let is_a_players = |company| books.owner(company).and_then(|owner| books.controller(owner)).is_some();
        if !books.owned().iter().any(is_a_players) {
            // The site asks nobody in Acquisition and Closing then, so it is in the next Investment.
            self.leave(ACQUISITION_AND_CLOSING)?;
        }
        match &mut self.dropped_passes {
            None if matches!(self.position.phase, Phase::Investment(_)) => self.play_in_investment(seat, Move::Pass)?,
            passes => passes.get_or_insert_default().push(seat),
        }
        Ok(())
    }

    fn invest(&mut self, seat: Seat, action: &SiteAction) -> Result<(), Text> {
        self.leave(ACQUISITION_AND_CLOSING)?;
        // A share is written like "SI_1".
        let of_share = || {
            let share = action.field("shares")?;
            self.corporation_called(share.rsplit_once('_').map_or(&share, |(code, _)| code))
        };
        let chosen = match action.kind.as_str() {
            "buy_shares" => Move::Buy(of_share()?),
            "sell_shares" => Move::Sell(of_share()?),
            _ if self.task() == Some(Task::Bid(self.company(action)?)) => Move::Bid(money(action, "price")?),
            _ => Move::Auction(self.company(action)?, money(action, "price")?),
        };
        self.play_in_investment(seat, chosen)
    }

    /// The action names the buyer. In a claim that is the claimant, and not the rival who answers.
    fn respond(&mut self, seat: Seat, action: &SiteAction) -> Result<(), Text> {
        let parts = &self.title.parts;
        let buyer = self.corporation(action)?;
        let company = self.company(action)?;
        let accepts = action.field("accept")? == "true";
        let phase = self.position.phase.acquisition();
        let claim = phase.and_then(|phase| phase.question(parts, &self.position.books));
        let claim = claim.filter(|claim| claim.company == company && claim.asked == seat);
        let offer = phase.and_then(|phase| phase.offers.iter().find(|it| it.buyer == buyer && it.company == company));
        let chosen = match (claim, offer, accepts) {
            (Some(claim), _, true) => Move::Intervene(claim.rival, company),
            (Some(claim), _, false) => Move::Decline(claim.rival, company),
            (None, Some(offer), true) => Move::Accept(buyer, company, offer.price),
            (None, Some(_), false) => Move::Reject(buyer, company),
            (None, None, true) => return Err(text!("{seat} accepts a deal for {} that is not open.", parts[company])),
            // Here the offer has lapsed, or this rival was not asked.
            (None, None, false) => return Ok(()),
        };
        self.play(seat, chosen)
    }

    fn close(&mut self, seat: Seat, company: Company) -> Result<(), Text> {
        self.finish(ACQUISITION)?;
        let was_forced = self.position.books.deck.closed.contains(company);
        if was_forced { Ok(()) } else { self.play(seat, Move::Close(company)) }
    }

    fn act_for_corporation(&mut self, corp: Corp, action: &SiteAction) -> Result<(), Text> {
        self.leave(ACQUISITION_AND_CLOSING)?;
        let chosen = match action.kind.as_str() {
            "dividend" => Move::Dividend(corp, money(action, "amount")?),
            "sell_shares" => Move::Issue(corp),
            _ => Move::Pass,
        };
        match chosen {
            Move::Dividend(_, Money::ZERO) if self.task() != Some(Task::PayDividend(corp)) => Ok(()),
            Move::Pass if self.task() != Some(Task::Issue(corp)) => Ok(()),
            _ => self.play_next(chosen),
        }
    }

    fn act_for_company(&mut self, company: Company, action: &SiteAction) -> Result<(), Text> {
        self.leave(ACQUISITION_AND_CLOSING)?;
        if action.kind == "par" {
            self.play_next(Move::Ipo(self.corporation(action)?, company, money(action, "share_price")?))
        } else if self.task() == Some(Task::GoPublic(company)) {
            self.play_next(Move::Pass)
        } else {
            Ok(())
        }
    }

    /// The site is past these phases, so its next pass by a player is one of Investment.
    fn leave(&mut self, stages: &[Stage]) -> Result<(), Text> {
        self.dropped_passes = None;
        self.finish(stages)
    }

    /// Declines, withdraws and says done, for as long as this turn is in one of these phases.
    fn finish(&mut self, stages: &[Stage]) -> Result<(), Text> {
        let turn = self.position.books.turn;
        while self.position.books.turn == turn && self.position.phase.stage().is_some_and(|it| stages.contains(&it)) {
            let phase = self.position.phase.acquisition();
            let claim = phase.and_then(|phase| phase.question(&self.title.parts, &self.position.books));
            match (claim, phase.and_then(|phase| phase.offers.first())) {
                (Some(claim), _) => self.play(claim.asked, Move::Decline(claim.rival, claim.company))?,
                (None, Some(&offer)) => self.play(offer.from, Move::Withdraw(offer.buyer, offer.company))?,
                (None, None) => self.play_next(Move::Done)?,
            }
        }
        Ok(())
    }

    /// After the last action, goes on to the phase that the site stands in, and says done for those who passed there.
    fn catch_up_with(&mut self, round: &str) -> Result<(), Text> {
        let stage = match round {
            "" => return Ok(()),
            _ if round.starts_with("acquisition") => Stage::Acquisition,
            _ if round.starts_with("clos") => self.finish(ACQUISITION).map(|()| Stage::Closing)?,
            _ => return self.finish(ACQUISITION_AND_CLOSING),
        };
        let passes = self.dropped_passes.take().unwrap_or_default();
        for seat in self.position.books.seats().iter() {
            let books = &self.position.books;
            let is_president =
                books.corporations.corps().iter().any(|it| books.controller(Holder::Corporation(it)) == Some(seat));
            // A president has passed once in Acquisition before they can pass in Closing.
            let earlier_passes = usize::from(stage == Stage::Closing && is_president);
            let has_passed = passes.iter().filter(|&&passer| passer == seat).count() > earlier_passes;
            let may_be_done = self.title.legal_entries(&self.position, seat).iter().any(|it| it.first == Move::Done);
            if has_passed && may_be_done && self.position.phase.stage() == Some(stage) {
                self.play(seat, Move::Done)?;
            }
        }
        Ok(())
    }

    fn company(&self, action: &SiteAction) -> Result<Company, Text> {
        self.company_called(&action.field("company")?)
    }

    fn company_called(&self, code: &str) -> Result<Company, Text> {
        moves::company(&self.title.parts, &mut Words::new(code))
    }

    fn corporation(&self, action: &SiteAction) -> Result<Corp, Text> {
        self.corporation_called(&action.field("corporation")?)
    }

    fn corporation_called(&self, code: &str) -> Result<Corp, Text> {
        moves::corp(&self.title.parts, &mut Words::new(code))
    }
}

/// A share's price is written like "12,0,8", with its place on the site's market after it.
fn money(action: &SiteAction, field: &str) -> Result<Money, Text> {
    let written = action.field(field)?;
    read_amount(written.split(',').next().unwrap_or_default()).map(Money::from)
}
