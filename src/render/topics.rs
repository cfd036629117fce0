//! A rules page as topics that a chat can show: no hard line breaks, tables or relative links.

/// This part of a page is for programmers.
const NOT_A_TOPIC: &str = "Replay JSON";

#[derive(Debug, PartialEq, Eq)]
pub struct Topic {
    pub heading: &'static str,
    /// Markdown.
    pub body: String,
}

pub fn topics(page: &'static str) -> Vec<Topic> {
    let topic = |section: &'static str| {
        let (heading, body) = section.split_once('\n')?;
        (heading.trim() != NOT_A_TOPIC).then(|| Topic { heading: heading.trim(), body: reflow(body) })
    };
    page.split("\n## ").skip(1).filter_map(topic).collect()
}

fn reflow(markdown: &str) -> String {
    let mut lines = Vec::<String>::new();
    let mut in_code = false;
    let mut can_continue = false;
    for line in markdown.lines() {
        let bare = line.trim();
        let is_item = bare.starts_with("- ") || bare.split_once(". ").is_some_and(|(n, _)| n.parse::<u8>().is_ok());
        let stands_alone = in_code || bare.is_empty() || bare.starts_with(['|', '#']) || bare.starts_with("```");
        in_code ^= bare.starts_with("```");
        match lines.last_mut() {
            // A table becomes a list, which drops this `| --- |` line and the header row above it.
            Some(_) if bare.starts_with("| --") => drop(lines.pop()),
            Some(last) if can_continue && !stands_alone && !is_item => *last = format!("{last} {bare}"),
            _ if bare.starts_with('|') && !in_code => {
                let cells = bare.split('|').map(str::trim).filter(|cell| !cell.is_empty());
                lines.push(format!("- {}", cells.collect::<Vec<_>>().join(" · ")));
            }
            _ => lines.push(line.to_owned()),
        }
        can_continue = !stands_alone;
    }
    without_relative_links(lines.join("\n").trim())
}

fn without_relative_links(mut markdown: &str) -> String {
    let mut plain = String::new();
    while let Some((before, rest)) = markdown.split_once("](") {
        let (Some((start, words)), Some((target, after))) = (before.rsplit_once('['), rest.split_once(')')) else {
            break;
        };
        plain.push_str(start);
        plain.push_str(&if target.starts_with("http") { format!("[{words}]({target})") } else { words.to_owned() });
        markdown = after;
    }
    plain + markdown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_becomes_topics_that_read_in_a_chat() {
        let page = "# Game\n\nIntro.\n\n## Bids\n\nOne line\nwrapped, see [end](#end).\n\n- An item\n  goes on.\n- Two\n\n\
                    | Move | Meaning |\n| --- | --- |\n| `pass` | Leave |\n\n## Replay JSON\n\nKeys.\n";
        let body = "One line wrapped, see end.\n\n- An item goes on.\n- Two\n\n- `pass` · Leave".to_owned();
        assert_eq!(topics(page), [Topic { heading: "Bids", body }]);
    }
}
