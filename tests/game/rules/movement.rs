use crate::harness::*;

fn plain() -> String {
    format!("{}@{}\n{}", ".".repeat(30), ".".repeat(49), "#".repeat(80))
}

#[test]
fn the_traces_match_to_the_subpixel_under_both_rule_sets() {
    let traces: Vec<_> = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/traces")).unwrap().collect();
    assert_eq!(traces.len(), 16);
    for trace in traces.into_iter().map(|entry| entry.unwrap().path()) {
        for rules in [RuleSet::Modern, RuleSet::Classic] {
            let mut level = level(&format!("{}{}", ". ".repeat(9), plain()));
            level.areas[0].water = trace.file_name().unwrap().to_string_lossy().contains("swim").then_some(0);
            let mut game = Game::new(level, setup(rules, Power::Small));
            let start = game.position();
            for line in std::fs::read_to_string(&trace).unwrap().lines().skip(1) {
                let fields: Vec<&str> = line.split(',').collect();
                let expected: Vec<f64> = fields[2..].iter().map(|field| field.parse().unwrap()).collect();
                let at = game.run(fields[1]).position();
                let (velocity, contacts) = (game.hero::<Velocity>().unwrap(), game.hero::<Contacts>().unwrap());
                let actual = [
                    (at.x - start.x).to_f64(),
                    (start.y - at.y).to_f64(),
                    velocity.x.0.into(),
                    velocity.y.0.into(),
                    contacts.floor.into(),
                ];
                assert_eq!(actual[..], expected, "{trace:?} under {rules:?}, tick {}", fields[0]);
            }
        }
    }
}

const LEDGE: &str = "@..... ##.... ...... ...... ...... ...... ......";

fn jumps_after_leaving_a_ledge(mut game: Game, ticks_late: u32) -> bool {
    game.until("R", |game| !game.hero::<Contacts>().unwrap().floor);
    game.run(&format!("R*{} AR", ticks_late - 1)).heard(Happening::Jump) == 1
}

#[test]
fn modern_rules_allow_a_jump_for_five_ticks_after_a_ledge() {
    assert!(jumps_after_leaving_a_ledge(small(LEDGE), 5));
    assert!(!jumps_after_leaving_a_ledge(small(LEDGE), 6));
    assert!(!jumps_after_leaving_a_ledge(classic(LEDGE, Power::Small), 1));
}

#[test]
fn modern_rules_keep_an_early_jump_for_six_ticks() {
    // A tapped jump lands on tick 21, so tick 22 is the first that could take off.
    let jumps = |mut game: Game, early: u32| game.run(&format!("A -*{} A*20", 20 - early)).heard(Happening::Jump);
    assert_eq!(jumps(small(&plain()), 6), 2);
    assert_eq!(jumps(small(&plain()), 7), 1);
    assert_eq!(jumps(classic(&plain(), Power::Small), 1), 1);
    assert_eq!(jumps(classic(&plain(), Power::Small), 0), 2);
}

#[test]
fn only_modern_rules_scroll_back() {
    let (mut modern, mut strict) = (small(&plain()), classic(&plain(), Power::Small));
    assert!(modern.run("BR*100 BL*400").status().x < 1.0);
    let fence = strict.run("BR*100 BL*400").get::<Scroll>().left;
    assert!(fence > Px::tiles(30));
    assert_eq!(strict.status().x, fence.to_f64());
}

#[test]
fn a_ducking_hero_slides_into_a_low_tunnel_and_can_crawl_out() {
    let mut game = big("........######.... @................. ##################");
    game.run("BR*66 D*60");
    assert!((8..14).contains(&game.position().cell().column));
    assert!(game.run("-*5").hero::<Hero>().unwrap().ducking);
    assert_eq!(game.run("R*150").hero(), Some(Body::SUPER_HERO));
}

#[test]
fn a_skid_is_announced_once() {
    assert_eq!(small(&plain()).run("BR*60 L*30").heard(Happening::Skid), 1);
}
