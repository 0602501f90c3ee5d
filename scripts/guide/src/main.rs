//! Prints the guide as a page of the site. It runs in the repository's root.

use std::{fs, io};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// Where the guide's own text expects the site.
const LOCAL_SITE: &str = "http://127.0.0.1:8080/";

/// The one file of the repository that the site has too.
const EXAMPLE: &str = "../examples/ida_star.rs";

/// `None` for a link to the rest of the repository, which the site does not have.
fn on_site(link: &str) -> Option<String> {
    match link.strip_prefix(LOCAL_SITE) {
        Some(fragment) => Some(format!("./{fragment}")),
        None if link == EXAMPLE => Some("ida_star.rs".into()),
        None => (link.starts_with('#') || link.starts_with("https://")).then(|| link.into()),
    }
}

/// The anchor that a repository's host gives the heading which these events begin with.
fn anchor(events: &[Event]) -> String {
    let heading = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let text: String = heading
        .filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None })
        .collect();
    text.to_lowercase()
        .replace(' ', "-")
        .replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

fn main() -> io::Result<()> {
    let guide = fs::read_to_string("docs/guide.md")?;
    let events: Vec<_> = Parser::new_ext(&guide, Options::ENABLE_TABLES).collect();
    let mut is_linked = false;
    let adapted = events.iter().cloned().enumerate().filter_map(|(place, mut event)| {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor(&events[place..]).into()),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let link = on_site(dest_url);
                is_linked = link.is_some();
                *dest_url = link?.into();
            }
            Event::End(TagEnd::Link) if !is_linked => return None,
            _ => {}
        }
        Some(event)
    });
    let mut body = String::new();
    html::push_html(&mut body, adapted);
    // What may scroll sideways must be in reach of the keyboard.
    let body = body.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">");
    let style = fs::read_to_string("static/theme.css")? + &fs::read_to_string("static/guide.css")?;
    print!(
        "{}",
        fs::read_to_string("static/guide.html")?
            .replace("/* style */", &style)
            .replace("<!-- guide -->", &body)
    );
    Ok(())
}
