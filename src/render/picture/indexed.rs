//! Encodes a picture with a palette. A board has a few flat colours and the blends at their edges, so this looks the
//! same as full colour, and is both smaller and quicker.

use std::cmp::Reverse;

use png::{ColorType, DeflateCompression, Encoder, Filter};
use resvg::tiny_skia::Pixmap;

type Colour = [u8; 3];

const MOST_COLOURS: usize = 256;
/// The bits of each channel that tell colours apart.
const BITS: usize = 5;

/// Colours that are too alike to need an entry each.
#[derive(Clone, Copy, Default)]
struct Bin {
    /// The colour of its longest run of pixels, so that a flat colour is kept exactly.
    colour: Colour,
    longest_run: usize,
    pixels: usize,
    entry: u8,
}

fn bin_of(colour: Colour) -> usize {
    colour.iter().fold(0, |bin, &channel| bin << BITS | usize::from(channel) >> (8 - BITS))
}

fn distance(one: Colour, other: Colour) -> u32 {
    one.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

/// The pixels must be opaque.
pub fn encode(pixmap: &Pixmap) -> Vec<u8> {
    let runs = runs(pixmap.data());
    let mut bins = vec![Bin::default(); 1 << (3 * BITS)];
    for &(colour, length) in &runs {
        let bin = &mut bins[bin_of(colour)];
        bin.pixels += length;
        if length > bin.longest_run {
            bin.colour = colour;
            bin.longest_run = length;
        }
    }
    let palette = assign_entries(&mut bins);
    let mut entries = Vec::with_capacity(pixmap.pixels().len());
    for (colour, length) in runs {
        entries.resize(entries.len() + length, bins[bin_of(colour)].entry);
    }

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_filter(Filter::NoFilter);
    encoder.set_deflate_compression(DeflateCompression::Level(4));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&entries));
    written.expect("there is an entry for each pixel, and memory takes any write");
    file
}

/// Each stretch of equal pixels, with its length.
fn runs(rgba: &[u8]) -> Vec<(Colour, usize)> {
    let mut runs = Vec::new();
    let mut rest = rgba.as_chunks::<4>().0;
    while let Some(&[red, green, blue, _]) = rest.first() {
        // Comparing a slice with itself shifted by one crosses the flat stretches many pixels at a time.
        const STRIDE: usize = 16;
        let mut length = 1;
        while length + STRIDE <= rest.len() && rest[length - 1..length - 1 + STRIDE] == rest[length..length + STRIDE] {
            length += STRIDE;
        }
        while length < rest.len() && rest[length] == rest[0] {
            length += 1;
        }
        runs.push(([red, green, blue], length));
        rest = &rest[length..];
    }
    runs
}

/// Gives the commonest colours an entry each and the others the nearest, and returns the palette.
fn assign_entries(bins: &mut [Bin]) -> Vec<Colour> {
    let mut used: Vec<&mut Bin> = bins.iter_mut().filter(|bin| bin.pixels > 0).collect();
    used.sort_by_key(|bin| Reverse(bin.pixels));
    let palette: Vec<Colour> = used.iter().take(MOST_COLOURS).map(|bin| bin.colour).collect();
    for bin in used {
        let nearest = (0..=u8::MAX).zip(&palette).min_by_key(|&(_, &colour)| distance(colour, bin.colour));
        bin.entry = nearest.map_or(0, |(entry, _)| entry);
    }
    palette
}
