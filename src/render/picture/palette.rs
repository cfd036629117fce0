//! The colour of each ink.

use crate::game::drawing::{Hue, Ink};

const PAPER: u32 = 0x14_18_21;
const TEXT: u32 = 0xf4_f6_fa;

/// For each hue: its solid colour, the text on that, and its tint. The pairs that colour-blind eyes confuse, such as
/// red and green or blue and purple, are far apart in lightness.
const HUES: [[u32; 3]; Hue::NAMES.len()] = [
    [0xd0_34_2c, TEXT, 0xf5_8f_8a],
    [0x4c_d0_8a, PAPER, 0x8f_dc_aa],
    [0x25_68_e0, TEXT, 0x8f_bc_fa],
    [0xff_dd_40, PAPER, 0xfb_ee_8c],
    [0xc4_9c_ff, PAPER, 0xd5_bc_fa],
    [0x0b_7d_80, TEXT, 0x8a_d8_d6],
    [0xf5_8e_24, PAPER, 0xfb_bd_74],
    [0xff_b8_d4, PAPER, 0xfc_d0_e2],
    [0x93_5f_36, TEXT, 0xd2_b0_92],
    [0xc8_f5_8a, PAPER, 0xdc_f5_b4],
    [0x48_50_a8, TEXT, 0xaa_b0_e6],
    [0x9a_a0_aa, PAPER, 0xcc_d0_d8],
    [0xc2_25_8f, TEXT, 0xf0_9a_d4],
    [0xf4_f6_fa, PAPER, 0xf4_f6_fa],
];

/// As 0xRRGGBB.
pub fn colour(ink: Ink, seat_colours: &[&str]) -> u32 {
    match ink {
        Ink::Paper => PAPER,
        Ink::Panel => 0x22_28_36,
        Ink::Raised => 0x36_3f_53,
        Ink::Text => TEXT,
        Ink::Muted => 0xa9_b3_c6,
        Ink::Changed => 0x5c_e1_ff,
        Ink::Good => 0x8f_ec_b0,
        Ink::Bad => 0xff_9a_90,
        Ink::Seat(seat) => HUES[Hue::of(seat, seat_colours).index()][0],
        Ink::OnSeat(seat) => HUES[Hue::of(seat, seat_colours).index()][1],
        Ink::Tint(hue) => HUES[hue.index()][2],
    }
}
