//! What companies are good for: income, with synergies, costs and abilities, and stars.

use super::books::{Books, Holder};
use super::components::{Ability, Components, Stars};
use super::money::Money;
use super::pieces::{Companies, Company, Corp};

impl Books {
    pub fn income(&self, parts: &Components, holder: Holder) -> Money {
        self.income_with(parts, holder, self.companies(holder))
    }

    /// What the holder would earn if these were its companies.
    pub fn income_with(&self, parts: &Components, holder: Holder, companies: Companies) -> Money {
        let printed: Money = companies.iter().map(|company| parts[company].income).sum();
        let cost = self.cost(parts).of(companies);
        let extra = match holder {
            Holder::Player(_) => Money::ZERO,
            Holder::ForeignInvestor => parts.foreign_investor.income,
            Holder::Corporation(corp) => corporate_bonus(parts, corp, companies, cost),
        };
        printed + extra - cost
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
        let printed: Stars = self[corp].companies.iter().map(|company| parts[company].stars).sum();
        let extra = if let Ability::ExtraStars { stars } = parts[corp].ability { stars } else { 0 };
        printed + self[corp].cash.0 / parts.cash_per_star.0 + extra
    }

    /// The stars that keep the price where it is; `None` at the top of the row.
    pub fn required_stars(&self, parts: &Components, corp: Corp) -> Option<Stars> {
        parts[self[corp].card].required_stars(self[corp].issued)
    }
}

/// What synergies and its ability add to a corporation's income.
fn corporate_bonus(parts: &Components, corp: Corp, companies: Companies, cost: Money) -> Money {
    let (mut synergies, mut count) = (Money::ZERO, 0);
    for company in companies.iter() {
        for partner in (companies & parts[company].partners).below(company).iter() {
            synergies += parts[company].synergy(partner);
            count += 1_u32;
        }
    }
    let ability = match parts[corp].ability {
        Ability::SynergyBonus { bonus, pairs } => bonus * (count / pairs),
        Ability::CompanyBonus { bonus } => bonus * companies.count(),
        Ability::DoubleIncome => companies.highest().map_or(Money::ZERO, |dearest| parts[dearest].income),
        Ability::CostRelief { amount } => amount.min(cost),
        Ability::Scrapping { .. } | Ability::ForeignPriority | Ability::SteadyIssue | Ability::ExtraStars { .. } => {
            Money::ZERO
        }
    };
    synergies + ability
}
