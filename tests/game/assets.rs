//! Every file in `assets` can be drawn or played.

use super_plumber::art::{Art, Font, Theme};
use super_plumber::assets::names;
use super_plumber::view::scene::Tileset;

#[test]
fn every_clip_paints_in_every_palette_and_shows_something() {
    let mut art = Art::new().unwrap();
    for name in names("art") {
        let sheet = art.sheet(name).unwrap();
        for clip in sheet.clips() {
            for palette in sheet.palettes().chain([""]) {
                let frames = art.clip(name, clip, palette).unwrap().frames;
                // A platform may stand on posts at its ends alone.
                let is_inked = frames.iter().flat_map(|frame| &frame.pixels).any(|pixel| pixel[3] > 0);
                assert!(is_inked || clip == "support_middle", "{name}: {clip}");
            }
        }
    }
}

#[test]
fn every_theme_has_all_its_parts_and_fits_one_array_texture() {
    let mut art = Art::new().unwrap();
    for theme in names("themes").into_iter().map(|name| Theme::load(name).unwrap()) {
        assert!(Tileset::new(&theme, &mut art).unwrap().pictures.len() < 256);
        assert!(names("music").contains(&theme.music.as_str()));
        let sky = theme.paint_sky(240, &art).unwrap();
        assert!(theme.layers.iter().all(|layer| theme.paint_layer(layer, &sky, &mut art).is_ok()));
        assert!(theme.scenery.iter().all(|clip| art.clip(&theme.sheet("scenery"), clip, "").is_ok()));
    }
}

#[test]
fn the_font_has_all_of_printable_ascii() {
    let font = Font::regular(&mut Art::new().unwrap()).unwrap();
    let write = |character: char| font.write(&character.to_string(), [255; 4]);
    assert!((' '..='~').filter(|character| *character != '?').all(|character| write(character) != write('?')));
    assert_eq!(write('é'), write('?'));
}

#[cfg(all(feature = "physics", feature = "player", feature = "enemies"))]
#[test]
fn every_figure_of_every_stored_solution_has_a_picture() {
    for id in super_plumber::level::built_in_ids() {
        let replay = crate::tools::solution(id);
        let mut shown = crate::harness::Shown::new(super_plumber::level::Level::clone(&replay.level));
        let mut renderer = super_plumber::view::cpu::FrameRenderer::new(replay.level, replay.setup).unwrap();
        let mut seen = std::collections::HashSet::new();
        for buttons in replay.inputs.iter().chain([Default::default(); 300]) {
            renderer.step(buttons);
            let figures = shown.step(buttons).all::<super_plumber::view::Figure>();
            // Drawing fails if a figure has no picture, so a frame is drawn whenever one is new.
            if figures
                .into_iter()
                .map(|it| seen.insert((it.sheet, it.clip, it.palette)))
                .filter(|is_new| *is_new)
                .count()
                > 0
            {
                assert!(renderer.frame().unwrap().pixels.iter().all(|pixel| pixel[3] == 255), "{id}");
            }
        }
        assert!(seen.len() > 5, "{id}");
    }
}

#[cfg(feature = "sound")]
mod sound {
    use super_plumber::view::sound::{Mixer, SAMPLE_RATE, Score};

    use super::names;

    fn render(mixer: &mut Mixer, seconds: f64) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * f64::from(SAMPLE_RATE)) as usize];
        mixer.fill(&mut samples);
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn every_tune_is_heard_throughout_without_clipping_and_goes_round_without_a_click() {
        let leap = |samples: &[f32]| peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>());
        for name in names("music") {
            let score = std::sync::Arc::new(Score::load(&format!("music/{name}")).unwrap());
            assert!(!score.loops || score.seconds >= 30.0, "{name} is short");
            let mut mixer = Mixer::default();
            mixer.play_music(Some(score.clone()), 1.0);
            let samples = render(&mut mixer, score.seconds + 0.1);
            let seam = (score.seconds * f64::from(SAMPLE_RATE)) as usize;
            assert!((0.1..0.7).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
            let mut passages = samples[..seam].chunks_exact(2 * SAMPLE_RATE as usize);
            assert!(passages.all(|passage| peak(passage) > 0.03), "{name} falls silent");
            assert!(leap(&samples[seam - 4..seam + 4]) < 0.03, "{name} clicks");
        }
    }

    #[test]
    fn every_effect_is_heard_and_all_at_once_do_not_clip() {
        let mut all = Mixer::default();
        for name in names("effects") {
            let score = std::sync::Arc::new(Score::load(&format!("effects/{name}")).unwrap());
            let mut alone = Mixer::default();
            alone.play_effect(score.clone());
            let loudest = peak(&render(&mut alone, score.seconds + 0.01));
            assert!((0.03..0.8).contains(&loudest), "{name} peaks at {loudest}");
            assert!(peak(&render(&mut alone, 0.01)) < 0.001, "{name} does not end");
            all.play_effect(score);
        }
        assert!(peak(&render(&mut all, 0.5)) < 1.0);
    }

    #[test]
    fn a_note_has_its_pitch() {
        let mut mixer = Mixer::default();
        mixer.play_effect(Score::load("effects/coin").unwrap().into());
        // It begins with 40 ms of G5, which is 784 Hz.
        let crossings = render(&mut mixer, 0.04).windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert_eq!(crossings, 31);
    }
}
