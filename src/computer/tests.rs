//! Training, the evaluator and the shipped networks.

use std::num::NonZeroUsize;

use super::*;
use crate::game::{
    Chance, Features, Judgement, Learning, Listing, Match, OffersMade, Options, Playable, Record, Seat, Seed,
};
use crate::titles::acquire::Acquire;
use crate::titles::toy::OnceAround;
use crate::titles::{TITLES, with_titles};

const LEARNER: &str = "
    [learner]
    effort = 0
    breadth = 4
    hopeless = 1.0
    depth = 2
    horizon = 1
    played_by = 'network'
    worth_of_a_win = 0.75
    faith = 0.5
    noise = 0.0
    blunder = 5.0
    trust = 0.0
    training_games = 130
";

/// Trains the toy. With `stops`, the run is saved and read again after every round.
fn trained(seed: u64, threads: usize, stops: bool) -> Training {
    let trainee =
        Shipped::<OnceAround>::load(&format!("{}{LEARNER}", OnceAround::WEIGHTS), &Options::default()).unwrap();
    let course = Course {
        seed: seed.into(),
        games: trainee.usual_games(),
        options: Options::default(),
        features: String::new(),
    };
    let mut training = Training::begin(course);
    while !training.is_finished() {
        training.next_round(&trainee, NonZeroUsize::new(threads).unwrap()).unwrap();
        if stops {
            training = Training::read(&training.to_bytes()).unwrap();
        }
    }
    training
}

#[test]
fn a_seed_gives_the_same_weights_whatever_the_threads_and_the_stops() {
    let straight = trained(1, 1, false);
    assert!(straight.network != Training::begin(straight.course.clone()).network);
    assert!(straight == trained(1, 3, true));
    assert!(straight.network != trained(2, 1, false).network);
}

#[test]
fn a_saved_run_that_is_cut_short_is_not_read() {
    let saved =
        Training::begin(Course { seed: 1.into(), games: 1, options: Options::default(), features: String::new() })
            .to_bytes();
    assert!(Training::read(&saved).is_some());
    assert!(Training::read(&saved[..saved.len() - 1]).is_none() && Training::read(&[]).is_none());
}

#[test]
fn the_tuned_evaluator_agrees_with_the_plain_loop_to_the_last_bit() {
    let network = NetworkFile::read(Acquire::NETWORKS[0]).unwrap().network;
    let mut chance = Chance::new(Seed::from(1));
    let mut evaluator = Evaluator::new(&network);
    let mut plain = forecast_plainly(&network);
    for _ in 0..50 {
        // Few values, so that many parts are the same as in the position before.
        let values: Vec<usize> = (0..3 + chance.below(3)).map(|_| chance.below(2)).collect();
        let tuned = evaluator.forecast(2, |features: &mut Features| {
            features.common().one_of(values[0], 2);
            for (place, &value) in values.iter().enumerate() {
                let mut part = features.part(1);
                part.stake(Seat::from_index(place % 2), 1.0);
                part.one_of(value, 2);
            }
        });
        assert_eq!(tuned, plain(evaluator.features()));
    }
}

fn check_network<T: Playable>() {
    let id = T::ABOUT.id;
    assert_eq!(T::NETWORKS.len(), (Listing::of::<T>().load)(T::COMPONENTS).unwrap().newest());
    assert!(T::NETWORKS.concat().len() <= 1_000_000);
    for (edition, &bytes) in (1..).zip(T::NETWORKS) {
        let file = NetworkFile::read(bytes).unwrap();
        let trainee = Shipped::<T>::load(T::WEIGHTS, &Options::of_edition(edition)).unwrap();
        let options = if edition > 1 { format!(" --options 'edition:{edition}'") } else { String::new() };
        let command = format!("boardroom train {id} --games {} --seed 1{options}", trainee.usual_games());
        assert!(file.to_bytes() == bytes);
        assert_eq!(file.provenance.command, command);
        assert_eq!(file.provenance.features, trainee.features_digest().unwrap(), "run {command} again");
    }
}

macro_rules! networks {
    ($($module:ident::$title:ident,)*) => {$(
        mod $module {
            #[test]
            fn its_network_was_trained_on_these_rules_and_features() {
                super::check_network::<crate::titles::$module::$title>();
            }
        }
    )*};
}
with_titles!(networks);

fn started(header: &str, edit: impl Fn(&str) -> String) -> (Box<dyn Match>, std::sync::Arc<dyn Opponent>) {
    let record = Record::read(format!("{header}\nplayers: A, B, C\nseed: 1").as_bytes(), TITLES).unwrap();
    let is_the_title = |(listing, _): &(&Listing, _)| listing.about.id == record.listing.about.id;
    let (_, computers) = TITLES.iter().zip(OPPONENTS).find(is_the_title).unwrap();
    (record.start(&edit(record.listing.components)).unwrap().0, (computers.load)(computers.weights).unwrap())
}

#[test]
fn a_network_is_used_only_for_the_components_and_the_games_that_it_knows() {
    let has_network = |header: &str, edit: fn(&str) -> String| {
        let (game, opponent) = started(header, edit);
        opponent.chances(&*game, Seat::from_index(0)).is_some()
    };
    assert!(has_network("game: acquire", |file| format!("# A comment of the operator's.\n{file}")));
    assert!(!has_network("game: acquire", |file| file.replace("start_cash = 6000", "start_cash = 7000")));
    // A game that began before there was a third bonus keeps components without its table.
    let without_variants = |file: &str| {
        let mut components: toml::Table = toml::from_str(file).unwrap();
        components.remove("variant").unwrap();
        components.to_string()
    };
    assert!(has_network("game: acquire", without_variants));
    assert!(!has_network("game: acquire\nbonuses: three", str::to_owned));
    assert!(has_network("game: capital", str::to_owned));
    assert!(!has_network("game: capital\nlength: long", str::to_owned));
    let with_a_second_edition = |file: &str| format!("{file}[edition.2]\nsummary = ''\ngame.start_cash = 7000");
    assert!(has_network("game: acquire", with_a_second_edition));
    assert!(!has_network("game: acquire\nedition: 2", with_a_second_edition));
}

#[test]
fn advice_has_three_legal_moves_in_the_order_of_their_chances() {
    let (game, opponent) = started("game: acquire", str::to_owned);
    let seat = game.waiting().first().unwrap();
    let offers_made = &OffersMade::default();
    let query =
        MoveQuery { seat, level: Level::Strong, offers_made, seed: 1.into(), effort: Some(0), is_late: &|| true };
    let advised = opponent.advise(&*game, query);
    let chances: Vec<i64> = advised.iter().map(|advice| in_percent(advice.chance.unwrap())).collect();
    assert!(
        chances.len() == 3 && chances.is_sorted_by(|a, b| a >= b) && chances[2] > 10 && chances[0] < 70,
        "{chances:?}"
    );
    assert!(advised.iter().all(|advice| game.copy().play(seat, &advice.notation).is_ok()));
}
