//! CSV files for a spreadsheet.

/// Tells a spreadsheet that the file is UTF-8.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Every row must have every column.
pub fn csv_file(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut file =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(BYTE_ORDER_MARK.to_vec());
    for row in rows {
        file.write_record(row).expect("every row has every column");
    }
    file.into_inner().expect("writing to memory cannot fail")
}

/// A cell that a user has written. Unless it begins with a letter, an apostrophe keeps a spreadsheet from taking it
/// for a formula, a number or a date.
pub fn as_text(typed: &str) -> String {
    if typed.starts_with(char::is_alphabetic) { typed.to_owned() } else { format!("'{typed}") }
}
