use data_encoding::BASE64URL_NOPAD;
use super_plumber::level::built_in_ids;
use super_plumber::tools::{Link, LinkError};

use super::solution;
use crate::harness::*;

const SITE: &str = "https://example.org/plumber/";

fn sample() -> (Link, String) {
    let link = Link::Level(Level::from_ron(include_str!("../../samples/level-v2.ron")).unwrap().into());
    (link.clone(), link.to_url(SITE).unwrap())
}

#[test]
fn the_stored_samples_of_version_1_open_whole() {
    let links: Vec<Link> =
        include_str!("../../samples/links-v1.txt").lines().map(|line| Link::read(line).unwrap()).collect();
    let [level, Link::Race(race), Link::Replay(replay)] = &links[..] else { panic!("{links:?}") };
    assert_eq!((level, race.verify(), replay.verify()), (&sample().0, Ok(()), Ok(())));
}

#[test]
fn every_built_in_level_and_its_solution_come_back_equal_and_the_median_link_is_short() {
    let mut lengths = Vec::new();
    for id in built_in_ids() {
        let links =
            [Link::Level(Level::open(id).unwrap().into()), Link::Race(solution(id)), Link::Replay(solution(id))];
        let urls = links.each_ref().map(|link| link.to_url(SITE).unwrap());
        assert_eq!(urls.each_ref().map(|url| Link::read(url).unwrap()), links);
        lengths.push(urls[0].len());
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] < 2_000, "{lengths:?}");
}

#[test]
fn a_link_is_read_out_of_a_message_however_that_was_wrapped() {
    let (link, url) = sample();
    let wrapped = format!("{}\r\n  {}", &url[..120], &url[120..]);
    for text in [format!("Try <{url}>."), format!("\u{feff}{url} is mine\n"), wrapped] {
        assert_eq!(Link::read(&text).as_ref(), Ok(&link), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let (_, url) = sample();
    for end in SITE.len() + "#level-".len()..url.len() {
        assert_eq!(Link::read(&url[..end]), Err(LinkError::Truncated), "at {end}");
    }
}

#[test]
fn a_link_that_is_damaged_newer_or_too_large_is_refused_with_the_cause() {
    let (_, url) = sample();
    let holding = |bytes: &[u8]| {
        format!("#level-1-{}", BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1)))
    };
    assert_eq!(Link::read(&format!("{}AA{}", &url[..url.len() - 4], &url[url.len() - 2..])), Err(LinkError::Damaged));
    assert_eq!(Link::read(&url.replace("#level-1", "#level-2")), Err(LinkError::Newer(2)));
    assert_eq!(Link::read(&holding(&vec![b' '; 20 << 20])), Err(LinkError::TooLarge(16)));
    assert_eq!(Link::read(&format!("#level-1-{}", "A".repeat(3 << 20))), Err(LinkError::TooLarge(2)));
    assert!(matches!(Link::read(&holding(b"(version: 2)")), Err(LinkError::Faulty(_))));
    assert_eq!(Link::read(SITE), Err(LinkError::NotALink));
}
