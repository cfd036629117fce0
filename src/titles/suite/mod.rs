//! What must hold for every title, checked on seeded random games at every number of seats.

pub mod computers;
mod documents;
pub mod order_runner;
mod orders;
mod pictures;
pub mod playout;
mod records;
mod rules;
pub mod script;
mod secrets;
mod spending;

use super::with_titles;
use crate::game::Listing;

/// Lists these titles, and gives each its own module of tests, one for each check.
macro_rules! suite {
    ($($module:ident::$title:ident,)*) => {
        /// The registered titles and the toy.
        pub static TESTED_TITLES: &[Listing] = &[$(Listing::of::<crate::titles::$module::$title>()),*];

        $(suite!($module::$title:
            rules::random_games_end_with_everyone_ranked,
            rules::every_listed_move_is_accepted_and_reads_back,
            rules::any_other_move_is_refused_and_changes_nothing,
            rules::a_seed_gives_one_game,
            rules::a_stored_position_plays_on_the_same,
            rules::a_written_record_replays_the_same,
            secrets::a_redeal_changes_the_secrets_and_nothing_its_viewer_is_sent,
            secrets::a_preview_is_what_the_move_then_does,
            pictures::every_page_holds_its_shapes_figures_and_alt_text,
            pictures::only_what_has_changed_is_marked,
            pictures::the_fullest_pages_are_light,
            documents::routes_form_a_tree,
            documents::a_shortcut_is_legal_until_it_reveals_and_has_a_short_preview,
            spending::a_choice_that_spends_something_says_so,
            spending::a_seats_own_prompt_has_no_two_choices_that_read_alike,
            pictures::no_piece_has_the_colour_of_a_seat,
            documents::every_button_leads_to_a_legal_move,
            documents::a_deal_that_vanishes_is_told_as_settled,
            documents::the_log_is_in_shape,
            orders::random_orders_play_legal_moves_and_never_loop,
            orders::the_harmless_move_is_legal_and_moves_the_game_on,
            orders::orders_form_a_tree_and_survive_their_json,
            orders::every_order_button_leads_to_an_order,
            orders::a_redeal_changes_nothing_about_its_viewers_orders,
            computers::every_move_that_a_computer_considers_is_legal,
            computers::a_computer_makes_the_same_move_whatever_is_hidden_from_it,
            computers::a_position_has_the_same_features_whatever_is_hidden,
            computers::a_further_move_is_never_an_offer_or_a_call_to_end,
            computers::computers_end_their_game_and_pester_nobody,
            computers::wild_weights_still_end_a_game
        );)*
    };
    ($module:ident::$title:ident: $($file:ident::$check:ident),*) => {
        mod $module {
            $(
                #[test]
                fn $check() {
                    super::playout::Playout::<crate::titles::$module::$title>::check_all(super::$file::$check);
                }
            )*
        }
    };
}

with_titles!(suite, toy::OnceAround);
