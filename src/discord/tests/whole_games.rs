//! Every title, played to its end by pressing at random, with the most seats and the longest names.
//! The channel in memory holds every message to Discord's limits.

use super::club::{Club, controls};
use crate::discord::control::{Look, Style};
use crate::discord::handler::Input;
use crate::game::{About, Chance, OptionKind, Seed};
use crate::titles::TITLES;

/// Presses on from the seat's prompt until a move is made or the way ends.
pub async fn press_at_random(club: &mut Club, name: &str, chance: &mut Chance, gives_orders: bool) {
    let before = club.table().await.journal.last_number();
    let mut message = club.look(name, Look::Status).await;
    for _ in 0..8 {
        let mut playable = controls(&message);
        playable
            .retain(|(label, id)| id.starts_with("play:") && label != "Back" && (gives_orders || !id.contains(":+")));
        let ends = |label: &str| ["Pass", "Done", "End", "Ready"].iter().any(|word| label.starts_with(word));
        let closing = playable.iter().find(|(label, _)| ends(label)).filter(|_| chance.below(3) == 0);
        let Some((label, id)) = closing.or(playable.get(chance.below(playable.len().max(1)))) else { return };
        let least = message.content.split(' ').next().unwrap().to_owned();
        let input = if label == "Submit" { Input::Typed(least) } else { Input::None };
        message = club.press(name, id, input, Some(1)).await;
        if club.table().await.journal.last_number() > before {
            return;
        }
    }
}

/// A seed, and the smallest usual value of each number, without which a game of rounds would never end.
fn brief_options(about: &About) -> String {
    let numbers = about.options.iter().filter_map(|spec| match spec.kind {
        OptionKind::Number { usual, .. } => Some(format!(" {}:{}", spec.key, usual.iter().min()?)),
        _ => None,
    });
    format!("seed:1{}", numbers.collect::<String>())
}

#[tokio::test]
async fn every_title_plays_to_its_end_and_its_record_replays() {
    for listing in TITLES {
        let names: Vec<String> =
            (10..10 + listing.about.seats.end()).map(|n| format!("{n}{}", "_🎲".repeat(15))).collect();
        let mut club = Club::new().await;
        club.start(
            listing.about.id,
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
            &brief_options(listing.about),
        )
        .await;
        let mut chance = Chance::new(Seed::from(1));
        while let waiting @ [_, ..] = &Vec::from(club.table().await.waiting())[..] {
            let name = &names[waiting[chance.below(waiting.len())].index()];
            press_at_random(&mut club, name, &mut chance, true).await;
            if chance.below(20) == 0 {
                for look in [
                    Look::Board(Style::Text(2)),
                    Look::Board(Style::Picture(1)),
                    Look::Me,
                    Look::Log(None),
                    Look::Since(None),
                ] {
                    club.look(name, look).await;
                }
            }
        }

        let table = club.table().await;
        let text = club.text();
        let mut numbers: Vec<u32> =
            text.lines().filter_map(|line| line.strip_prefix('#')?.split(' ').next()?.parse().ok()).collect();
        // An entry that grows past the end of a message goes on in the next.
        numbers.dedup_by(|later, earlier| later == earlier && has_grown(&text, *later));
        assert_eq!(
            numbers,
            (1..=table.journal.last_number()).collect::<Vec<_>>(),
            "each entry is in the channel once, in order"
        );
        assert!(club.last().content.contains("Game over"));
        assert!(club.channel().iter().flat_map(controls).all(|(_, id)| !id.starts_with("play:")));

        let record = club.look("Di", Look::Export).await.files.remove(0).bytes;
        assert!(club.last().picture.is_some() && club.last().files[0].bytes == record);
        assert_eq!(crate::Game::from_record(record).unwrap().position(), table.game.unwrap().replay_json());
    }
}

/// Whether each line with this number is longer than the one before, and begins with it.
fn has_grown(text: &str, number: u32) -> bool {
    let lines: Vec<&str> = text.lines().filter(|line| line.starts_with(&format!("#{number} "))).collect();
    lines.is_sorted_by(|earlier, later| later.len() > earlier.len() && later.starts_with(*earlier))
}
