//! What one move does better than another, as far as the games that were imagined after both show it.

use crate::game::{Figure, Score, Seat, roughly};

/// A difference counts only if its mean is this many standard errors from 0.
const LEAST_CERTAINTY: f32 = 3.0;

/// Each figure's value is how much higher it was, on average, than after the other move.
#[derive(Clone, Debug, Default)]
pub struct Reason {
    /// What the seat had more of, or else a rival's score that was lower.
    pub gain: Option<Figure>,
    /// A figure of a piece, such as a corporation's cash, that differed too.
    pub beside: Option<Figure>,
}

struct Difference {
    /// With the mean difference as its value.
    figure: Figure,
    /// The mean over its standard error.
    certainty: f32,
    /// The mean over the figure's own size.
    proportion: f32,
}

/// `own` and `other` have the figures at the end of each imagined game. Games at the same place had the same luck.
pub fn reason(seat: Seat, own: &[Vec<Figure>], other: &[Vec<Figure>]) -> Reason {
    let mut kinds: Vec<&Figure> = Vec::new();
    for figure in own.iter().chain(other).flatten() {
        if !kinds.iter().any(|known| known.is_same_as(figure)) {
            kinds.push(figure);
        }
    }
    let mut differences: Vec<Difference> = kinds.iter().map(|kind| difference(kind, own, other)).collect();
    differences.retain(|it| it.figure.value != 0 && it.certainty >= LEAST_CERTAINTY);
    let largest = |wanted: &dyn Fn(&Figure) -> bool| {
        let found = differences.iter().filter(|it| wanted(&it.figure));
        found.max_by(|a, b| a.proportion.total_cmp(&b.proportion)).map(|it| it.figure.clone())
    };
    // A title lists each seat's score first.
    let is_a_rivals_score = |figure: &Figure| figure.seat.is_some_and(|it| it != seat) && figure.name == kinds[0].name;
    let gain = largest(&|figure| figure.seat == Some(seat) && figure.is_an_asset && figure.value > 0)
        .or_else(|| largest(&|figure| is_a_rivals_score(figure) && figure.value < 0));
    Reason { gain, beside: largest(&|figure| figure.piece.is_some()) }
}

/// A figure that a position lacks, such as the price of a corporation that was not founded, counts as 0.
#[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
fn difference(kind: &Figure, own: &[Vec<Figure>], other: &[Vec<Figure>]) -> Difference {
    let value =
        |figures: &Vec<Figure>| figures.iter().find(|it| it.is_same_as(kind)).map_or(0.0, |it| roughly(it.value));
    let games = roughly(own.len());
    let gaps = || own.iter().zip(other).map(|(own, other)| value(own) - value(other));
    let mean = gaps().sum::<f32>() / games;
    let variance = gaps().map(|gap| (gap - mean).powi(2)).sum::<f32>() / (games - 1.0).max(1.0);
    let size = own.iter().chain(other).map(|figures| value(figures).abs()).sum::<f32>() / games;
    Difference {
        figure: Figure { value: mean.round() as Score, ..kind.clone() },
        certainty: mean.abs() / (variance / games).sqrt().max(f32::EPSILON),
        proportion: mean.abs() / size.max(1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANA: Seat = Seat::from_index(0);
    const BO: Seat = Seat::from_index(1);

    /// Each game is Ana's score, Ana's bonds and Bo's score.
    fn games(games: [[i64; 3]; 4]) -> Vec<Vec<Figure>> {
        let figures = |[own, bonds, rivals]: [i64; 3]| {
            let bonds = Figure::count(ANA, "bonds", bonds).no_asset();
            vec![Figure::count(ANA, "score", own), bonds, Figure::count(BO, "score", rivals)]
        };
        games.map(figures).into()
    }

    fn gain(own: [[i64; 3]; 4], other: [[i64; 3]; 4]) -> Option<(Option<Seat>, String)> {
        reason(ANA, &games(own), &games(other)).gain.and_then(|gain| Some((gain.seat, gain.change_from(0)?)))
    }

    #[test]
    fn a_steady_gain_is_a_reason_however_much_the_games_differ() {
        let own = [[15, 0, 9], [55, 0, 9], [94, 0, 9], [26, 0, 9]];
        let other = [[10, 0, 9], [50, 0, 9], [90, 0, 9], [20, 0, 9]];
        assert_eq!(gain(own, other), Some((Some(ANA), "score +5".into())));
        assert_eq!(gain(other, own), None);
    }

    #[test]
    fn neither_luck_nor_a_debt_is_a_reason() {
        assert_eq!(gain([[50, 2, 9], [0, 2, 9], [15, 2, 9], [5, 2, 9]], [[10, 0, 9]; 4]), None);
    }

    #[test]
    fn a_move_may_be_good_for_what_it_takes_from_a_rival() {
        assert_eq!(gain([[10, 0, 6]; 4], [[10, 0, 9]; 4]), Some((Some(BO), "score −3".into())));
    }
}
