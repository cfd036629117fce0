//! Reading a move by a table of its title's verbs.

use crate::game::{Text, Words, text};

/// A verb, the form of its arguments, and how to read them with the components `C` into a move `M`.
///
/// For example: `("bid", "AMOUNT", |_, words| words.amount("bid").map(Move::Bid))`.
pub type Verb<C, M> = (&'static str, &'static str, fn(&C, &mut Words<'_>) -> Result<M, Text>);

/// Reads a verb and its arguments. If the arguments are wrong, the error ends with the verb's form.
pub fn read_move<C, M>(verbs: &[Verb<C, M>], parts: &C, words: &mut Words<'_>) -> Result<M, Text> {
    let (verb, form, read) = words.choice("move", verbs, |&(verb, ..)| verb)?;
    read(parts, words).map_err(|cause| text!("{cause} Write it as “{verb} {form}”."))
}
