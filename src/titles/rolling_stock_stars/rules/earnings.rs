//! Income and stars: what a holder's companies give, with synergies, costs of ownership and abilities.

use super::books::{Books, Holder};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company, Corp};
use crate::titles::rolling_stock_stars::components::{Ability, Components, Cost, Stars};

impl Books {
    pub fn income(&self, parts: &Components, holder: Holder) -> Money {
        self.income_with(parts, holder, self.companies(holder))
    }

    /// What the holder would earn if these were its companies.
    pub fn income_with(&self, parts: &Components, holder: Holder, companies: Companies) -> Money {
        revenue(parts, holder, companies) - upkeep(parts, holder, companies, self.cost(parts))
    }

    /// A company's printed income less its cost of ownership.
    pub fn net_income(&self, parts: &Components, company: Company) -> Money {
        parts[company].income - self.cost(parts).of(Companies::only(company))
    }

    /// Those of the companies that lose money. Synergies and abilities play no part.
    pub fn losing(&self, parts: &Components, companies: Companies) -> Companies {
        companies.filter(|company| self.net_income(parts, company) < Money::ZERO)
    }

    pub fn stars(&self, parts: &Components, corp: Corp) -> Stars {
        stars_with(parts, corp, self[corp].companies, self[corp].cash)
    }

    /// The stars that the corporation needs to keep its share price. `None` at the highest price.
    pub fn required_stars(&self, parts: &Components, corp: Corp) -> Option<Stars> {
        parts[self[corp].card].required_stars(self[corp].issued)
    }
}

/// The stars that the corporation would count with these companies and this cash.
pub fn stars_with(parts: &Components, corp: Corp, companies: Companies, cash: Money) -> Stars {
    let printed: Stars = companies.iter().map(|company| parts[company].stars).sum();
    let extra = if let Ability::ExtraStars { stars } = parts[corp].ability { stars } else { 0 };
    printed + cash.0 / parts.cash_per_star.0 + extra
}

/// The holder's income from these companies, before their cost of ownership.
pub fn revenue(parts: &Components, holder: Holder, companies: Companies) -> Money {
    let printed: Money = companies.iter().map(|company| parts[company].income).sum();
    match holder {
        Holder::Player(_) => printed,
        Holder::ForeignInvestor => printed + parts.foreign_investor.income,
        Holder::Corporation(corp) => printed + corporate_bonus(parts, corp, companies),
    }
}

/// What the holder pays for owning these companies.
pub fn upkeep(parts: &Components, holder: Holder, companies: Companies, cost: Cost) -> Money {
    let full = cost.of(companies);
    if let Holder::Corporation(corp) = holder
        && let Ability::CostRelief { amount } = parts[corp].ability
    {
        return full - amount.min(full);
    }
    full
}

/// What synergies and its ability add to a corporation's revenue.
fn corporate_bonus(parts: &Components, corp: Corp, companies: Companies) -> Money {
    let mut synergies = Money::ZERO;
    let mut count = 0;
    for company in companies.iter() {
        for partner in (companies & parts[company].partners).below(company).iter() {
            synergies += parts[company].synergy(partner);
            count += 1_u32;
        }
    }
    let ability = match parts[corp].ability {
        Ability::SynergyBonus { bonus, pairs } => bonus * (count / pairs),
        Ability::CompanyBonus { bonus } => bonus * companies.count(),
        Ability::DoubleIncome => companies.last().map_or(Money::ZERO, |dearest| parts[dearest].income),
        Ability::CostRelief { .. }
        | Ability::Scrapping { .. }
        | Ability::ForeignPriority
        | Ability::SteadyIssue
        | Ability::ExtraStars { .. } => Money::ZERO,
    };
    synergies + ability
}
