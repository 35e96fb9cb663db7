//! Gives each seat its player's colour.

use dots_engine::Seat;
use dots_state::library::Colour;
use sycamore::prelude::*;

use super::controls::set_style;

/// For an element in which the seats are to have these colours. A seat's tiles are as light as they always are, so
/// any two colours are told apart in grey.
pub fn tinted(colours: impl Fn() -> [Colour; 4] + 'static) -> NodeRef {
    let (node, colours) = (create_node_ref(), create_selector(colours));
    create_effect(move || {
        for (seat, colour) in Seat::ALL.into_iter().zip(colours.get()) {
            let seat = seat.letter().to_lowercase();
            for (part, shade) in
                [("", ""), ("-pale", "-pale"), ("-card", "-card"), ("-tile", &format!("-{seat}"))]
            {
                set_style(node, &format!("--{seat}{part}"), &format!("var(--{colour}{shade})"));
            }
        }
    });
    node
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    const STYLES: &str =
        concat!(include_str!("../../styles/1-tokens.css"), include_str!("../../styles/1-colours.css"));

    /// A token that the dark theme sets too is there twice, the light one first.
    fn luminance(token: &str, is_dark: bool) -> f64 {
        let values: Vec<&str> = STYLES.split(&format!("--{token}: #")).skip(1).collect();
        let hex =
            if is_dark { values.last() } else { values.first() }.unwrap_or_else(|| panic!("no {token}"));
        let channel = |at: usize| f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap()) / 255.0;
        let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        0.2126 * linear(channel(0)) + 0.7152 * linear(channel(2)) + 0.0722 * linear(channel(4))
    }

    fn assert_contrast(one: &str, other: &str, least: f64) {
        for is_dark in [false, true] {
            let [one_light, other_light] = [one, other].map(|token| luminance(token, is_dark) + 0.05);
            let ratio = one_light.max(other_light) / one_light.min(other_light);
            assert!(ratio >= least, "{one} on {other} has {ratio:.2}; dark: {is_dark}");
        }
    }

    #[test]
    fn every_colour_has_the_contrast_of_text_and_of_lines_in_every_seat() {
        for colour in Colour::VARIANTS.iter().map(Colour::to_string) {
            let card = format!("{colour}-card");
            ["felt-from", "felt-to"].into_iter().for_each(|felt| assert_contrast(&colour, felt, 3.0));
            ["page", "surface", &card].into_iter().for_each(|ground| assert_contrast(&colour, ground, 4.5));
            ["text", "muted"].into_iter().for_each(|text| assert_contrast(text, &card, 4.5));
            for seat in ["a", "b", "c", "d"] {
                assert_contrast(&format!("{seat}-letter"), &format!("{colour}-{seat}"), 4.5);
            }
        }
    }

    #[test]
    fn any_two_colours_in_any_two_seats_differ_in_grey() {
        let tiles =
            Colour::VARIANTS.iter().flat_map(|colour| ["a", "b", "c", "d"].map(|seat| (colour, seat)));
        for (one, seat) in tiles.clone() {
            for (other, other_seat) in tiles.clone().filter(|&(_, other_seat)| other_seat != seat) {
                assert_contrast(&format!("{one}-{seat}"), &format!("{other}-{other_seat}"), 1.6);
            }
        }
    }
}
